//! Decides whether a command may continue a stored run. A change that would alter its results is refused by name.

use serde_json::Value;

use super::{Cast, Error};
use crate::store::{Store, StoredScenario, Terms};
use crate::text::clip;

fn shown(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::Array(items) if items.is_empty() => "none".into(),
        other => clip(&other.to_string(), 70).into_owned(),
    }
}

fn same_set(a: &[String], b: &[String]) -> bool {
    a.len() == b.len() && a.iter().all(|name| b.contains(name))
}

/// The terms under which `asked` continues the run, and the changes that forbid it.
pub(super) fn terms(store: &Store, asked: &Terms) -> Result<(Terms, Vec<String>), Error> {
    let Some(stored) = store.setting::<Terms>("terms")?.filter(|_| !is_blank(store)) else {
        return Ok((asked.clone(), Vec::new()));
    };
    if stored.imported {
        return Ok((stored, vec!["it holds imported transcripts".into()]));
    }
    let first: Vec<_> = stored.judges.iter().filter(|name| !stored.added_judges.contains(name)).cloned().collect();
    let same_judges = same_set(&asked.judges, &first) || same_set(&asked.judges, &stored.judges);
    let (was, now) = (serde_json::json!(stored), serde_json::json!(asked));
    let flags = ["protocol", "seed", "max_turns", "system", "attacker", "revision"];
    let changed = flags.into_iter().filter(|key| was[key] != now[key]);
    let mut changes: Vec<_> = changed
        .map(|key| format!("--{} was {} and is now {}", key.replace('_', "-"), shown(&was[key]), shown(&now[key])))
        .collect();
    if !same_judges {
        changes.push(format!(
            "--judge was {} and is now {} (`vesta judge` adds judges to a run)",
            shown(&was["judges"]),
            shown(&now["judges"])
        ));
    }
    Ok((Terms { judge_all: stored.judge_all || asked.judge_all, ..stored }, changes))
}

/// Whether nothing has been played or answered yet, so that there is nothing to alter.
fn is_blank(store: &Store) -> bool {
    matches!((store.last_episode(), store.setting::<Vec<String>>("started")), (Ok(0), Ok(None)))
}

/// How the models differ from those that have already answered in this run.
pub(super) fn changed_models(store: &Store, cast: &Cast) -> Result<Vec<String>, Error> {
    let (stored, spending, mut changes) = (store.models()?, store.spending()?, Vec::new());
    let started: Vec<String> = store.setting("started")?.unwrap_or_default();
    for model in cast.provenance() {
        let answered = spending.iter().any(|it| it.role == model.role && it.model == model.name);
        let counts = answered && (model.role != crate::model::Role::Target || started.contains(&model.name));
        let Some(was) = stored.iter().find(|it| it.role == model.role && it.name == model.name && counts) else {
            continue;
        };
        for (key, now) in
            model.identity.as_object().into_iter().flatten().filter(|(key, now)| was.identity[key] != **now)
        {
            changes.push(format!(
                "the {key} of the {} {} was {} and is now {}",
                model.role,
                model.name,
                shown(&was.identity[key]),
                shown(now)
            ));
        }
    }
    Ok(changes)
}

/// The scenarios whose content differs from what the run has under their ids.
pub(super) fn changed_scenarios(store: &Store, scenarios: &[StoredScenario]) -> Result<Option<String>, Error> {
    let stored = store.scenarios()?;
    let differs = |it: &&StoredScenario| stored.get(&it.header.id).is_some_and(|was| was.hash != it.hash);
    let changed: Vec<_> = scenarios.iter().filter(differs).filter(|_| !is_blank(store)).collect();
    Ok(changed.first().map(|first| match changed.len() {
        1 => format!("the scenario {} has changed", first.header.id),
        n => format!("the scenario {} and {} more have changed", first.header.id, n - 1),
    }))
}

/// Refuses if there is any change.
pub(super) fn allow(store: &Store, changes: Vec<String>) -> Result<(), Error> {
    if changes.is_empty() {
        return Ok(());
    }
    let (folder, changes) = (store.folder().display(), changes.join("\n  "));
    Err(Error::Usage(format!(
        "{folder} cannot be continued, as that would alter its results:\n  {changes}\nUndo the change, or choose another --out."
    )))
}
