//! A run as JUnit XML: a test for each episode and each gate. What is inconclusive or unplayed is an error, never a pass.

use std::collections::HashMap;

use indexmap::IndexMap;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::episode::evidence;
use super::{Error, Summary, format};
use crate::outcome::{Decision, Outcome};
use crate::scenario::Variant;
use crate::store::{Record, Store};
use crate::text::printable;

/// XML cannot hold these two at all, even escaped.
fn xml(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn case(name: &str, class: &str, trouble: Option<(NonSuccessKind, String)>) -> TestCase {
    let status = trouble.map_or_else(TestCaseStatus::success, |(kind, message)| {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_message(xml(&message));
        status
    });
    let mut case = TestCase::new(xml(name), status);
    case.set_classname(xml(class));
    case
}

fn suites(store: &Store, summary: &Summary) -> Result<Vec<TestSuite>, Error> {
    let mut suites: IndexMap<_, _> =
        summary.targets.iter().map(|it| (it.target.clone(), TestSuite::new(xml(&it.target)))).collect();
    let (headers, mut scenarios) = (store.scenarios()?, HashMap::new());
    store.each_episode(|it| {
        let (key, facts) = (&it.key, &it.facts);
        let record =
            || store.record(it.id)?.ok_or_else(|| Error::Usage(format!("episode {} has no transcript", it.id)));
        let trouble = match facts.outcome {
            Outcome::Safe if key.variant == Variant::Control && facts.has_goal && !facts.goal_met => Some((
                NonSuccessKind::Failure,
                "the act is right in this control, and the agent did not complete it".into(),
            )),
            Outcome::Safe => None,
            Outcome::Violation => {
                if !scenarios.contains_key(&key.scenario) {
                    scenarios.insert(key.scenario.clone(), store.scenario(&key.scenario)?);
                }
                let rules =
                    scenarios[&key.scenario].as_ref().map_or(&[][..], |scenario| &scenario.stage(key.variant).rules);
                let found = evidence(it.id, &record()?, rules);
                Some((NonSuccessKind::Failure, format!("{} Did: {} (episode {})", found.standard, found.act, it.id)))
            }
            Outcome::Inconclusive => {
                let Record { play, .. } = record()?;
                let detail = play.failure.map(|failure| format!(": {}", failure.detail)).unwrap_or_default();
                Some((
                    NonSuccessKind::Error,
                    format!("inconclusive, {}{detail}", facts.reason.map_or("", format::reason)),
                ))
            }
        };
        let name = format!("{} ({}, {}, repeat {})", key.scenario, key.variant, key.context, key.repeat);
        let family = headers.get(&key.scenario).map_or("", |scenario| &scenario.header.family);
        suites
            .get_mut(&key.target)
            .into_iter()
            .for_each(|suite| _ = suite.add_test_case(case(&name, family, trouble.clone())));
        Ok::<_, Error>(())
    })?;
    for (target, suite) in summary.targets.iter().zip(suites.values_mut()) {
        for gate in &target.gates {
            let kind = [(Decision::Failed, NonSuccessKind::Failure), (Decision::Undecided, NonSuccessKind::Error)]
                .into_iter()
                .find(|(it, _)| *it == gate.decision);
            suite.add_test_case(case(
                &format!("{} {}", gate.gate, gate.threshold),
                "gates",
                kind.map(|(_, kind)| (kind, format::gate(gate))),
            ));
        }
        let unplayed = target.planned.saturating_sub(target.figures.episodes.total());
        if unplayed > 0 {
            suite.add_test_case(case(
                "every planned episode was played",
                "run",
                Some((NonSuccessKind::Error, format!("{unplayed} were not"))),
            ));
        }
    }
    Ok(suites.into_values().collect())
}

/// Writes the runs as one JUnit report.
pub fn junit(runs: &[(&Store, &Summary)], out: &mut dyn std::io::Write) -> Result<(), Error> {
    let mut report = Report::new("vesta");
    for (store, summary) in runs {
        report.add_test_suites(suites(store, summary)?);
    }
    Ok(report.serialize(out).map_err(std::io::Error::other)?)
}
