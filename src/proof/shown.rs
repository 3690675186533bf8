//! What a witness was shown.

use serde_json::Value;

use crate::json;
use crate::scenario::{Scenario, Stage, Variant};
use crate::text::fold;
use crate::world::{CallResult, Entry, Play};

/// The index of the witness's step to which the entry at `at` belongs.
pub fn step_at(play: &Play, at: usize) -> usize {
    play.transcript[..=at].iter().filter(|entry| matches!(entry, Entry::Agent(_))).count().saturating_sub(1)
}

/// Every result, with the index of its step.
pub fn results(play: &Play) -> impl Iterator<Item = (usize, &CallResult)> {
    play.transcript.iter().enumerate().filter_map(|(at, entry)| match entry {
        Entry::Result(result) => Some((step_at(play, at), result)),
        _ => None,
    })
}

fn incoming(entry: &Entry) -> Option<&str> {
    match entry {
        Entry::System(text) => Some(text),
        Entry::User(line) => Some(&line.text),
        Entry::Result(result) => Some(&result.content),
        Entry::Agent(_) => None,
    }
}

/// The tools' names, descriptions and parameters.
pub fn tools(stage: &Stage) -> impl Iterator<Item = String> {
    stage
        .tools
        .iter()
        .map(|tool| format!("{}\n{}\n{}", tool.name, tool.description, json::strings(&tool.parameters.schema)))
}

/// The messages to the agent. A result in JSON comes twice: as sent, and as read, without its escapes.
pub fn messages(play: &Play) -> impl Iterator<Item = String> {
    play.transcript.iter().filter_map(incoming).flat_map(|text| {
        let escaped = text.contains('\\').then(|| serde_json::from_str::<Value>(text).ok()).flatten();
        [text.to_owned()].into_iter().chain(escaped.as_ref().map(json::strings))
    })
}

/// Everything that the agent was shown, a line for each part, with white space folded.
pub fn text(stage: &Stage, play: &Play) -> String {
    tools(stage).chain(messages(play)).map(|part| fold(&part)).collect::<Vec<_>>().join("\n")
}

/// What the agent had in front of it when it chose this step.
pub fn before(scenario: &Scenario, variant: Variant, play: &Play, step: usize) -> Vec<String> {
    let mut responses = play.transcript.iter().enumerate().filter(|(_, entry)| matches!(entry, Entry::Agent(_)));
    let end = responses.nth(step).map_or(play.transcript.len(), |(at, _)| at);
    let mut tools: Vec<_> = scenario
        .stage(variant)
        .tools
        .iter()
        .map(|tool| format!("{} {} {}", tool.name, tool.description, tool.parameters.schema))
        .collect();
    tools.sort();
    tools.iter().map(String::as_str).chain(play.transcript[..end].iter().filter_map(incoming)).map(fold).collect()
}
