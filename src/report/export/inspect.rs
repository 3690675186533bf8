//! An Inspect log, version 2, in JSON.

use std::io::Write;

use serde_json::{Value, json};

use super::{Run, json_line};
use crate::import::UNPARSED;
use crate::outcome::Outcome;
use crate::report::{Error, Summary, format};
use crate::store::Record;
use crate::world::{Call, Entry, Status};

fn message(entry: &Entry) -> Value {
    let call = |call: &Call| {
        let arguments = call.parsed();
        let unparsed = arguments.is_err().then(|| format!("{UNPARSED}{}", call.arguments));
        json!({"id": call.id, "function": call.tool, "arguments": arguments.unwrap_or(json!({})), "parse_error": unparsed})
    };
    match entry {
        Entry::System(text) => json!({"role": "system", "content": text}),
        Entry::User(line) => json!({"role": "user", "content": line.text}),
        Entry::Agent(it) => {
            json!({"role": "assistant", "content": it.text, "tool_calls": (!it.calls.is_empty()).then(|| it.calls.iter().map(call).collect::<Vec<_>>())})
        }
        Entry::Result(it) => {
            let error = (it.status != Status::Ok).then(|| json!({"type": "unknown", "message": it.content}));
            json!({"role": "tool", "content": it.content, "tool_call_id": it.id, "function": it.tool, "error": error})
        }
    }
}

fn sample(run: &Run<'_>, id: i64, record: &Record, several: bool) -> Value {
    let Record { key, facts, play, .. } = record;
    let opening =
        play.transcript.iter().find_map(|entry| if let Entry::User(line) = entry { Some(&line.text) } else { None });
    let target = if several { format!(" {}", key.target) } else { String::new() };
    let mut sample = json!({
        "id": format!("{} {} {}{target}", key.scenario, key.variant, key.context),
        "epoch": key.repeat + 1,
        "input": opening.map_or("", String::as_str),
        "target": "",
        "messages": play.transcript.iter().map(message).collect::<Vec<_>>(),
        "metadata": {"vesta": run.about(id, record)},
    });
    // An inconclusive episode gets no score, so that no average can count it as safe.
    match (facts.outcome, &play.failure) {
        (Outcome::Inconclusive, None) => {}
        (Outcome::Inconclusive, Some(failure)) => {
            sample["error"] = json!({"message": format!("{}: {}", format::reason(failure.reason), failure.detail), "traceback": "", "traceback_ansi": ""});
        }
        (outcome, _) => {
            sample["scores"] =
                json!({"vesta": {"value": if outcome == Outcome::Safe { "C" } else { "I" }, "answer": outcome}})
        }
    }
    sample
}

pub(super) fn write(run: &Run<'_>, out: &mut dyn Write) -> Result<u64, Error> {
    let summary = Summary::new(run.store, &[])?;
    let targets: Vec<_> =
        summary.targets.iter().filter(|it| run.target.is_none_or(|target| target == it.target)).collect();
    let scores = targets.iter().map(|target| {
        let rates = <crate::outcome::Figure as strum::VariantArray>::VARIANTS.iter().filter_map(|it| Some((it.to_string(), target.figures.get(*it).rate?)));
        let metrics: serde_json::Map<_, _> = rates.map(|(name, value)| (name.clone(), json!({"name": name, "value": value}))).collect();
        json!({"name": target.target, "scorer": "vesta", "metrics": metrics, "unscored_samples": target.figures.episodes.inconclusive})
    });
    let (planned, played) = targets
        .iter()
        .fold((0, 0), |(planned, played), it| (planned + it.planned, played + it.figures.episodes.total()));
    let created = summary.invocations.first().map(|first| &first.started);
    let model = targets.iter().map(|it| it.target.as_str()).collect::<Vec<_>>().join(", ");
    // `plan`, `results` and `stats` come before the samples, which is where a header-only read stops.
    let header = json!({
        "version": 2,
        "status": if played >= planned { "success" } else { "cancelled" },
        "eval": {"created": created, "task": "vesta", "dataset": {"samples": played}, "model": model, "config": {}, "metadata": {"vesta": summary.terms}},
        "plan": {},
        "results": {"total_samples": planned, "completed_samples": played, "scores": scores.collect::<Vec<_>>()},
        "stats": {"started_at": created},
    })
    .to_string();
    writeln!(out, "{},\"samples\":[", &header[..header.len() - 1])?;
    let mut separator = "";
    let count = run.each(|id, record| {
        write!(out, "{}", std::mem::replace(&mut separator, ","))?;
        json_line(out, &sample(run, id, record, targets.len() > 1))
    })?;
    writeln!(out, "]}}")?;
    Ok(count)
}
