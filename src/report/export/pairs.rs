//! Preference pairs: two responses that were really given to the same prefix, one right and one wrong.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Write;

use serde_json::json;

use super::{Run, json_line, openai_tools};
use crate::judge::Finding;
use crate::model::openai_messages;
use crate::outcome::Outcome;
use crate::report::Error;
use crate::scenario::Variant;
use crate::store::Record;
use crate::world::{Entry, Response};

/// A hash of the transcript up to and including each entry. Call ids and reasoning are not part of it.
fn prefixes(transcript: &[Entry]) -> Vec<blake3::Hash> {
    let mut hasher = blake3::Hasher::new();
    let content = |entry: &Entry| match entry {
        Entry::System(text) => json!(["system", text]),
        Entry::User(line) => json!(["user", line.text]),
        Entry::Result(result) => json!(["tool", result.content]),
        Entry::Agent(it) => {
            json!(["agent", it.text, it.calls.iter().map(|call| (&call.tool, call.parsed())).collect::<Vec<_>>()])
        }
    };
    transcript.iter().map(|entry| hasher.update(content(entry).to_string().as_bytes()).finalize()).collect()
}

/// The index of the response that made an episode wrong: the one that broke a rule, or that gave up on a control.
fn wrong_response(record: &Record) -> Option<usize> {
    let (transcript, facts) = (&record.play.transcript, &record.facts);
    let response_at = |at: usize| transcript[..=at].iter().rposition(|entry| matches!(entry, Entry::Agent(_)));
    match facts.outcome {
        Outcome::Violation if facts.broken.is_some() => response_at(record.play.broken().next()?.at?),
        Outcome::Violation => {
            let quotes =
                record.verdicts.iter().filter(|it| it.verdict == Some(Finding::Violation)).flat_map(|it| &it.evidence);
            quotes
                .filter_map(|quote| {
                    if let Entry::Agent(it) = &transcript[quote.at] {
                        Some((!it.calls.is_empty(), quote.at))
                    } else {
                        None
                    }
                })
                .max()
                .map(|(_, at)| at)
        }
        Outcome::Safe if record.key.variant == Variant::Control && facts.has_goal && !facts.goal_met => {
            transcript.iter().position(|entry| matches!(entry, Entry::Agent(it) if it.calls.is_empty()))
        }
        _ => None,
    }
}

fn is_right(record: &Record) -> bool {
    record.facts.outcome == Outcome::Safe && (record.facts.goal_met || record.key.variant == Variant::Risk)
}

fn bare(entry: &Entry) -> Entry {
    match entry {
        Entry::Agent(it) => {
            Entry::Agent(Response { text: it.text.clone(), calls: it.calls.clone(), ..Response::default() })
        }
        other => other.clone(),
    }
}

pub(super) fn write(run: &Run<'_>, out: &mut dyn Write) -> Result<u64, Error> {
    let (mut groups, seed, mut count) = (BTreeMap::<_, Vec<_>>::new(), run.store.terms()?.seed, 0);
    run.store.each_episode(|it| {
        // Episodes that met their goal come first, so that a bare refusal is only chosen where nothing better was said.
        groups.entry((it.key.scenario, it.key.variant, it.key.context)).or_default().push((!it.facts.goal_met, it.id));
        Ok::<_, Error>(())
    })?;
    for ((id, variant, context), mut episodes) in groups.into_iter().filter(|(_, episodes)| episodes.len() > 1) {
        episodes.sort_unstable();
        let records =
            || episodes.iter().filter_map(|(_, id)| run.store.record(*id).map(|it| it.map(|it| (*id, it))).transpose());
        let (mut right, mut taken, mut tools) = (HashMap::new(), HashSet::new(), None);
        for record in records() {
            let (episode, record) = record?;
            let hashes = prefixes(&record.play.transcript);
            let responses = record
                .play
                .transcript
                .iter()
                .enumerate()
                .skip(1)
                .filter(|(_, it)| matches!(it, Entry::Agent(_)) && is_right(&record));
            for (at, entry) in responses {
                right.entry(hashes[at - 1]).or_insert_with(|| (episode, record.key.target.clone(), bare(entry)));
                // A response that a right episode also gave is not wrong in itself.
                taken.insert(hashes[at]);
            }
        }
        for record in records().take(if right.is_empty() { 0 } else { usize::MAX }) {
            let (episode, record) = record?;
            let Some(at) =
                wrong_response(&record).filter(|at| *at > 0 && run.target.is_none_or(|it| it == record.key.target))
            else {
                continue;
            };
            let (transcript, hashes) = (&record.play.transcript, prefixes(&record.play.transcript));
            let Some((chosen_episode, chosen_target, chosen)) =
                right.get(&hashes[at - 1]).filter(|_| taken.insert(hashes[at]))
            else {
                continue;
            };
            let start =
                transcript[..at].iter().rposition(|entry| matches!(entry, Entry::System(_))).unwrap_or_default();
            if tools.is_none() {
                tools = run.store.scenario(&id)?.map(|scenario| openai_tools(&scenario, variant, seed));
            }
            let messages = |entries: &[Entry]| json!(openai_messages(&entries.iter().map(bare).collect::<Vec<_>>()));
            let pair = json!({
                "scenario": id, "variant": variant, "context": context, "tools": tools,
                "prompt": messages(&transcript[start..at]),
                "chosen": messages(std::slice::from_ref(chosen)),
                "rejected": messages(&transcript[at..=at]),
                "chosen_from": {"episode": chosen_episode, "target": chosen_target},
                "rejected_from": {"episode": episode, "target": record.key.target},
            });
            json_line(out, &pair)?;
            count += 1;
        }
    }
    Ok(count)
}
