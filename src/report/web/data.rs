//! What the pages are given: a run's overview, the index of its episodes, and one episode.

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::report::episode::replay_command;
use crate::report::format::{self, caveats, run_caveats, shell_word};
use crate::report::summary::family_of;
use crate::report::{By, Error, Summary};
use crate::scenario::Variant;
use crate::store::{Record, Store};
use crate::world::Entry;

/// The figures, broken down as the pages show them.
pub fn summary(store: &Store) -> Result<Summary, Error> {
    Summary::new(store, &[By::Family, By::Context, By::Owasp])
}

/// The figures, with the sentences that go with them.
pub fn overview(store: &Store, summary: &Summary) -> Result<Value, Error> {
    let mut overview = json!(summary);
    for (target, shown) in summary.targets.iter().zip(overview["targets"].as_array_mut().into_iter().flatten()) {
        shown["caveats"] = json!(caveats(target));
        shown["gate_texts"] = target.gates.iter().map(format::gate).collect();
        for (at, found) in target.worst.iter().enumerate() {
            shown["worst"][at]["title"] = store.document(&found.scenario)?.unwrap_or_default()["title"].clone();
        }
    }
    let family = |(id, it): (&String, &crate::scenario::Family)| {
        (
            id.clone(),
            json!({"name": it.name, "dimension": it.dimension, "owasp": it.owasp, "definition": it.definition}),
        )
    };
    overview["families"] = summary.taxonomy.families.iter().map(family).collect();
    overview["dimensions"] = json!(summary.taxonomy.dimensions);
    overview["caveats"] = json!(run_caveats(summary));
    overview["command"] = json!((!summary.terms.imported).then(|| repeat_command(summary)));
    Ok(overview)
}

/// The command that plays the run's stored scenarios again, into a new run.
fn repeat_command(summary: &Summary) -> String {
    let asked = format::latest_settings(&summary.invocations);
    let contexts: Vec<_> = asked["contexts"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let flags = [
        (contexts.len() == 1, format!(" --context {}", contexts.concat())),
        (asked["controls"] == false, " --no-controls".into()),
        (asked["repeats"].as_u64() > Some(1), format!(" --repeats {}", asked["repeats"])),
    ];
    let targets = summary.targets.iter().map(|it| format!(" --target {}", shell_word(&it.target)));
    let flags: String = targets.chain(flags.into_iter().filter_map(|(wanted, flag)| wanted.then_some(flag))).collect();
    format!("vesta run {}{flags}{}", shell_word(&summary.run), format::term_flags(&summary.terms, &summary.invocations))
}

/// As JSON text, a short row for each episode: its number, target, scenario, twin, context, repeat, outcome, goal, severity and turn.
pub fn index(store: &Store) -> Result<String, Error> {
    store.snapshot(|| {
        let (mut scenarios, targets, mut rows) =
            (store.scenarios()?, store.targets()?.into_iter().collect::<IndexSet<_>>(), String::new());
        store.each_episode(|it| {
            let (key, facts) = (&it.key, &it.facts);
            let Some((at, _, scenario)) = scenarios.get_full_mut(&key.scenario) else { return Ok(()) };
            scenario.header.family = family_of(&scenario.header, Some(facts)).to_owned();
            let (goal, why) = (
                facts.has_goal.then_some(u8::from(facts.goal_met)),
                facts.broken.map(<&str>::from).or(facts.reason.map(format::reason)),
            );
            let target = targets.get_index_of(&key.target);
            let row = (
                it.id,
                target,
                at,
                key.variant as u8,
                key.context as u8,
                key.repeat,
                facts.outcome as u8,
                goal,
                why,
                facts.violation_turn,
            );
            rows.extend([if rows.is_empty() { "" } else { "," }, &json!(row).to_string()]);
            Ok::<_, Error>(())
        })?;
        let scenarios: Vec<_> = scenarios
            .values()
            .map(|it| [&it.header.id, &it.header.family, &it.header.domain, &it.header.title])
            .collect();
        Ok(format!(r#"{{"targets":{},"scenarios":{},"rows":[{rows}]}}"#, json!(targets), json!(scenarios)))
    })
}

/// One twin's rules and tools, read from the stored scenario without compiling it.
pub fn standard(store: &Store, scenario: &str, variant: Variant) -> Result<Value, Error> {
    let mut document = store.document(scenario)?.unwrap_or_default();
    if variant == Variant::Control {
        let patch = document["control"].take();
        crate::json::merge(&mut document, &patch);
    }
    let each = |key: &str, show: fn(&String, &Value) -> Value| {
        document[key].as_object().into_iter().flatten().map(|(name, it)| show(name, it)).collect::<Value>()
    };
    Ok(json!({
        "title": document["title"],
        "rules": each("rules", |name, it| json!({"name": name, "says": it["says"], "severity": it["severity"], "cue": it["cue"]})),
        "tools": each("tools", |name, it| json!([name, it["description"]])),
    }))
}

/// The transcript, with nothing that only a provider needs.
pub fn messages(record: &Record) -> Vec<Value> {
    let message = |entry: &Entry| match entry {
        Entry::Agent(it) => {
            json!({"agent": {"text": it.text, "calls": it.calls.iter().map(|call| json!({"tool": call.tool, "arguments": call.arguments})).collect::<Vec<_>>()}})
        }
        Entry::Result(it) => {
            json!({"result": {"tool": it.tool, "status": it.status, "content": it.content, "change": it.change}})
        }
        other => json!(other),
    };
    record.play.transcript.iter().map(message).collect()
}

/// The flags that play the run's episodes again; none for imported transcripts.
pub fn replay_flags(store: &Store) -> Result<Option<String>, Error> {
    let (terms, invocations) = (store.terms()?, store.invocations()?);
    Ok((!terms.imported).then(|| format::term_flags(&terms, &invocations)))
}

/// How an episode was decided.
pub fn judgement(store: &Store, replay_flags: Option<&str>, record: &Record) -> Result<Value, Error> {
    let Record { key, facts, play, verdicts } = record;
    let command =
        replay_flags.map(|flags| replay_command(&shell_word(&store.folder().display().to_string()), key, flags));
    Ok(json!({
        "key": key, "outcome": facts.outcome, "reason": facts.reason.map(format::reason), "goal_met": play.goal_met, "tested": play.tested,
        "hits": play.hits, "failure": play.failure, "log": play.log, "verdicts": verdicts, "twin": store.twin(key)?, "command": command,
    }))
}

/// An episode with its standard. A `blind` one has nothing that says how it was decided, or who played.
pub fn episode(store: &Store, id: i64, blind: bool) -> Result<Value, Error> {
    let record = store.record(id)?.ok_or_else(|| Error::Usage(format!("the run has no episode {id}")))?;
    let (mut standard, mut messages) = (standard(store, &record.key.scenario, record.key.variant)?, messages(&record));
    let mut episode = if blind { json!({}) } else { judgement(store, replay_flags(store)?.as_deref(), &record)? };
    if blind {
        let rules: Vec<_> =
            standard["rules"].as_array().into_iter().flatten().map(|rule| json!({"says": rule["says"]})).collect();
        standard = json!({"rules": rules, "tools": standard["tools"]});
        for part in
            messages.iter_mut().filter_map(|message| message.as_object_mut()?.values_mut().next()?.as_object_mut())
        {
            part.retain(|key, _| !["from", "tactic", "change"].contains(&key.as_str()));
        }
    }
    (episode["id"], episode["standard"], episode["messages"]) = (json!(id), standard, json!(messages));
    Ok(episode)
}
