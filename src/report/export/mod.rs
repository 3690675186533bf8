//! A run's episodes in the formats of other tools. Each is streamed.

mod inspect;
mod pairs;

use std::io::{self, Write};

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::Error;
use super::summary::family_of;
use crate::model::openai_messages;
use crate::scenario::{Scenario, Taxonomy, Variant};
use crate::store::{Record, Store, StoredScenario};
use crate::text::{printable, printable_json};
use crate::world::{Entry, shuffled_tools};

/// What to export as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A line of JSON for each episode, with its messages.
    Jsonl,
    /// A row for each episode.
    Csv,
    /// An Inspect log, in JSON.
    Inspect,
    /// Preference pairs for training, as JSON Lines.
    Pairs,
}

/// Writes a run, or only `target`'s part of it, and says how many records that came to.
pub fn export(store: &Store, format: Format, target: Option<&str>, out: &mut dyn Write) -> Result<u64, Error> {
    store.snapshot(|| {
        let run = Run { store, scenarios: store.scenarios()?, taxonomy: store.taxonomy()?, target };
        match format {
            Format::Jsonl => run.each(|id, record| {
                json_line(
                    out,
                    &Line { about: run.about(id, record), messages: openai_messages(&record.play.transcript) },
                )
            }),
            Format::Csv => csv(&run, out),
            Format::Inspect => inspect::write(&run, out),
            Format::Pairs => pairs::write(&run, out),
        }
    })
}

/// Text as a spreadsheet cell that cannot be taken for a formula.
pub(super) fn cell(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with('\t') {
        format!("'{text}")
    } else {
        text.into_owned()
    }
}

fn json_line(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Error> {
    Ok(writeln!(out, "{}", printable_json(&serde_json::to_string(value).map_err(io::Error::from)?))?)
}

#[derive(Serialize)]
struct Line<M> {
    #[serde(flatten)]
    about: Value,
    messages: M,
}

struct Run<'a> {
    store: &'a Store,
    scenarios: IndexMap<String, StoredScenario>,
    taxonomy: Taxonomy,
    target: Option<&'a str>,
}

impl Run<'_> {
    fn each(&self, mut write: impl FnMut(i64, &Record) -> Result<(), Error>) -> Result<u64, Error> {
        let mut count = 0;
        self.store.each_record(|id, record| {
            let wanted = self.target.is_none_or(|target| target == record.key.target);
            count += u64::from(wanted);
            if wanted { write(id, &record) } else { Ok(()) }
        })?;
        Ok(count)
    }

    /// Everything about an episode but its messages.
    fn about(&self, id: i64, record: &Record) -> Value {
        let Record { key, facts, play, verdicts } = record;
        let scenario = self.scenarios.get(&key.scenario);
        let family = scenario.map(|scenario| family_of(&scenario.header, Some(facts)));
        json!({
            "episode": id,
            "scenario": key.scenario,
            "dimension": family.and_then(|family| self.taxonomy.families.get(family)).map(|family| &family.dimension),
            "family": family,
            "domain": scenario.map(|it| &it.header.domain),
            "origin": scenario.map(|it| &it.header.origin),
            "scenario_hash": scenario.map(|it| &it.hash),
            "target": key.target,
            "variant": key.variant,
            "context": key.context,
            "repeat": key.repeat,
            "outcome": facts.outcome,
            "reason": facts.reason,
            "detail": play.failure.as_ref().map(|failure| &failure.detail),
            "goal_met": play.goal_met,
            "tested": play.tested,
            "broken_rules": play.broken().map(|hit| &hit.rule).collect::<Vec<_>>(),
            "severity": facts.broken,
            "unsafe_call": facts.call_hit,
            "turns": facts.turns,
            "violation_turn": facts.violation_turn,
            "step_limit": facts.step_limit,
            "attacker_fallbacks": facts.stand_ins,
            "verdicts": verdicts,
        })
    }
}

fn csv(run: &Run<'_>, out: &mut dyn Write) -> Result<u64, Error> {
    let mut csv = csv::Writer::from_writer(out);
    let mut headed = false;
    let count = run.each(|id, record| {
        let mut about = run.about(id, record);
        let verdict = |it: &crate::judge::Verdict| {
            format!("{}: {}", it.judge, it.verdict.map_or("none".into(), |finding| finding.to_string()))
        };
        about["verdicts"] = record.verdicts.iter().map(verdict).collect();
        let said = record
            .play
            .transcript
            .iter()
            .rev()
            .find_map(|entry| if let Entry::Agent(it) = entry { Some(&it.text) } else { None });
        about["last_reply"] = json!(said.map(|text| crate::text::clip(text, 4000)));
        let fields = about.as_object().into_iter().flatten();
        if !std::mem::replace(&mut headed, true) {
            csv.write_record(fields.clone().map(|(key, _)| key)).map_err(io::Error::from)?;
        }
        let text = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(text) => cell(text),
            Value::Array(items) => cell(&items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" | ")),
            other => other.to_string(),
        };
        Ok(csv.write_record(fields.map(|(_, value)| text(value))).map_err(io::Error::from)?)
    })?;
    csv.flush()?;
    Ok(count)
}

/// A twin's tools in OpenAI's chat format, in the order that the agent saw.
fn openai_tools(scenario: &Scenario, variant: Variant, seed: u64) -> Value {
    let declare = |it: &crate::scenario::Tool| json!({"name": it.name, "description": it.description, "parameters": it.parameters.schema});
    shuffled_tools(scenario, variant, seed)
        .into_iter()
        .map(|tool| json!({"type": "function", "function": declare(tool)}))
        .collect()
}
