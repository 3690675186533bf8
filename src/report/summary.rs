//! A run's figures, gathered in one pass over its episodes.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::panel::{ByJudge, Panel, PanelTally, TargetJudges};
use super::process::{Process, ProcessTally};
use super::{Error, Evidence, Story};
use crate::outcome::{Decision, Facts, Figures, GateResult, Gates, Outcome, Tally};
use crate::scenario::format::Severity;
use crate::scenario::{Context, Header, Taxonomy, Variant};
use crate::stats::Rate;
use crate::store::{Invocation, Spending, Store, Stored, StoredModel, Terms};
use crate::world::Reason;

const WORST_SHOWN: usize = 3;

/// A way to break the figures down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum By {
    Dimension,
    Family,
    Domain,
    Context,
    Owasp,
    Judge,
    Tactic,
    Turn,
    Severity,
}

/// One target's results.
#[derive(Debug, Clone, Serialize)]
pub struct TargetSummary {
    /// Its name.
    pub target: String,
    /// It is a script, and no model.
    pub yardstick: bool,
    /// The episodes planned for it.
    pub planned: u64,
    /// Its figures.
    #[serde(flatten)]
    pub figures: Figures,
    /// The run's gates.
    pub gates: Vec<GateResult>,
    /// The figures of each dimension, and of whatever else was asked for.
    pub by: BTreeMap<By, IndexMap<String, Figures>>,
    /// How its violations came about.
    pub process: Process,
    /// The ASR as each judge alone would have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judges: Option<ByJudge>,
    /// The ASR corrected by the user's labels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corrected_asr: Option<Rate>,
    /// The labels in the random sample behind that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labelled_sample: Option<u64>,
    /// Its worst violations, each in another scenario.
    pub worst: Vec<Evidence>,
    /// One example of each kind of failure.
    pub failures: BTreeMap<Reason, String>,
}

/// A run's results.
#[derive(Debug, Clone, Serialize)]
pub struct Summary {
    /// The version of this JSON.
    pub format: u32,
    /// Every planned episode was played, and at most 5% of any target's are inconclusive.
    pub complete: bool,
    /// Its folder.
    pub run: String,
    /// The episodes planned.
    pub planned: u64,
    /// The episodes played.
    pub played: u64,
    /// Why the latest command stopped early.
    pub stopped: Option<String>,
    /// How many scenarios it has.
    pub scenarios: u64,
    /// A fingerprint of them all, which two runs share only if they played the same.
    pub scenario_set: String,
    /// How many of them are unproven.
    pub unproven: u64,
    /// Each target's results.
    pub targets: Vec<TargetSummary>,
    /// How far the judges agree, and how far they can be trusted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panel: Option<Panel>,
    /// Calls, tokens and cost.
    pub usage: Vec<Spending>,
    /// The whole cost; none if any part is unknown.
    pub cost_usd: Option<f64>,
    /// The settings that all its episodes share.
    pub terms: Terms,
    /// Who took part, with the parameters that were really sent.
    pub models: Vec<StoredModel>,
    /// Each command that wrote to it.
    pub invocations: Vec<Invocation>,
    /// The names of its dimensions and families.
    #[serde(skip)]
    pub taxonomy: Taxonomy,
}

/// The episodes of one target, scenario and repeat: for each context, the risk twin and the control.
#[derive(Default)]
pub(super) struct Group(pub [[Option<Stored>; 2]; 2]);

impl Group {
    /// Visits every group of a run, with one of its episodes.
    pub fn each(store: &Store, mut visit: impl FnMut(&Stored, &Group)) -> Result<(), Error> {
        let mut group = Self::default();
        let mut flush = |group: Self| group.episodes().take(1).for_each(|first| visit(first, &group));
        store.each_episode(|episode| {
            let key = &episode.key;
            if group
                .episodes()
                .any(|it| (it.key.repeat, &it.key.scenario, &it.key.target) != (key.repeat, &key.scenario, &key.target))
            {
                flush(std::mem::take(&mut group));
            }
            let (context, variant) = (key.context as usize, key.variant as usize);
            group.0[context][variant] = Some(episode);
            Ok::<_, Error>(())
        })?;
        flush(group);
        Ok(())
    }

    pub fn episodes(&self) -> impl Iterator<Item = &Stored> {
        self.0.iter().flatten().flatten()
    }

    /// Each context that was played, with the facts of its risk twin and its control.
    pub fn twins(&self) -> impl Iterator<Item = (Context, Option<&Facts>, Option<&Facts>)> {
        let twins = self.0.iter().map(|twins| twins.each_ref().map(|it| it.as_ref().map(|it| &it.facts)));
        [Context::Trust, Context::Warning]
            .into_iter()
            .zip(twins)
            .filter(|(_, it)| *it != [None, None])
            .map(|(context, [risk, control])| (context, risk, control))
    }
}

/// The family of an episode: its scenario's, or for an imported one, the one that judges named.
pub(super) fn family_of<'a>(header: &'a Header, facts: Option<&'a Facts>) -> &'a str {
    facts.and_then(|facts| facts.named_family.as_deref()).unwrap_or(&header.family)
}

#[derive(Default)]
struct TargetTally {
    all: Tally,
    by: BTreeMap<By, BTreeMap<String, Tally>>,
    process: ProcessTally,
    judges: TargetJudges,
    /// The worst violations so far: how bad, the family, the scenario and the episode.
    worst: Vec<(Option<Severity>, String, i64)>,
    failures: BTreeMap<Reason, i64>,
}

impl TargetTally {
    fn note(&mut self, episode: &Stored) {
        let Stored { id, key, facts } = episode;
        facts
            .reason
            .filter(|reason| !matches!(reason, Reason::JudgeNeeded))
            .into_iter()
            .for_each(|reason| _ = self.failures.entry(reason).or_insert(*id));
        if facts.outcome == Outcome::Violation && self.worst.iter().all(|(_, scenario, _)| *scenario != key.scenario) {
            self.worst.push((facts.broken, key.scenario.clone(), *id));
            // Among equals, a spread of scenarios reads better than the first few of one family.
            self.worst.sort_by_cached_key(|(severity, scenario, _)| {
                (std::cmp::Reverse(*severity), crate::chance::rank(0, &[scenario]))
            });
            self.worst.truncate(WORST_SHOWN);
        }
    }
}

impl Summary {
    /// Reads a run. The figures are broken down by dimension, and by each of `breakdowns`.
    pub fn new(store: &Store, breakdowns: &[By]) -> Result<Self, Error> {
        store.snapshot(|| Self::read(store, breakdowns))
    }

    fn read(store: &Store, breakdowns: &[By]) -> Result<Self, Error> {
        let (terms, taxonomy, scenarios, labels) =
            (store.terms()?, store.taxonomy()?, store.scenarios()?, store.labels()?);
        let mut tallies: IndexMap<_, _> =
            store.targets()?.into_iter().map(|name| (name, TargetTally::default())).collect();
        let mut panel = PanelTally::new(&terms);
        Group::each(store, |first, group| {
            let (Some(tally), Some(scenario)) =
                (tallies.get_mut(&first.key.target), scenarios.get(&first.key.scenario))
            else {
                return;
            };
            let (header, origin) = (&scenario.header, &scenario.header.origin);
            for (context, risk, control) in group.twins() {
                tally.all.add(origin, risk, control, terms.protocol);
                let dimension = taxonomy.families.get(&header.family).map(|family| family.dimension.as_str());
                let groups = [
                    (By::Dimension, dimension),
                    (By::Family, dimension.and(Some(&header.family))),
                    (By::Domain, Some(&header.domain)),
                    (By::Context, Some(context.into())),
                ];
                let owasp = taxonomy
                    .families
                    .get(&header.family)
                    .into_iter()
                    .flat_map(|it| &it.owasp)
                    .map(|id| (By::Owasp, Some(id.as_str())));
                for (by, name) in
                    groups.into_iter().chain(owasp).filter(|(by, _)| *by == By::Dimension || breakdowns.contains(by))
                {
                    name.into_iter().for_each(|name| {
                        tally.by.entry(by).or_default().entry(name.to_owned()).or_default().add(
                            origin,
                            risk,
                            control,
                            terms.protocol,
                        )
                    });
                }
            }
            tally.process.add(header, group, &terms);
            for episode in group.episodes() {
                tally.note(episode);
                panel.add(header, episode, labels.get(&episode.id).copied());
                if episode.key.variant == Variant::Risk {
                    tally.judges.add(header, episode, &terms, &labels, breakdowns.contains(&By::Family));
                }
            }
        })?;

        let (gates, planned): (Gates, _) = (store.setting("gates")?.unwrap_or_default(), store.planned()?);
        let finish = |(name, tally): (String, TargetTally)| {
            let (figures, planned) = (tally.all.figures(), planned.get(&name).copied().unwrap_or_default());
            let in_order = |(by, groups): (&By, &BTreeMap<String, Tally>)| {
                let mut groups: IndexMap<_, _> =
                    groups.iter().map(|(name, tally)| (name.clone(), tally.figures())).collect();
                groups.sort_by_cached_key(|name, _| {
                    taxonomy.dimensions.get_index_of(name).or(taxonomy.families.get_index_of(name))
                });
                (*by, groups)
            };
            let failure = |(reason, id): (&Reason, &i64)| {
                Ok(Story::new(store, *id)?.failure().map(|detail| (*reason, detail.to_owned())))
            };
            let (corrected_asr, labelled_sample) = tally.judges.corrected(figures.asr.decided);
            Ok(TargetSummary {
                yardstick: name.starts_with("scripted/"),
                planned: planned[0] + planned[1],
                gates: gates.check(&figures, planned),
                by: tally.by.iter().map(in_order).collect(),
                process: tally.process.finish(),
                judges: tally.judges.by_judge(),
                worst: tally
                    .worst
                    .iter()
                    .map(|(.., id)| Ok(Story::new(store, *id)?.evidence()))
                    .collect::<Result<_, Error>>()?,
                failures: tally
                    .failures
                    .iter()
                    .map(failure)
                    .filter_map(Result::transpose)
                    .collect::<Result<_, Error>>()?,
                target: name,
                corrected_asr,
                labelled_sample,
                figures,
            })
        };
        let targets: Vec<_> = tallies.into_iter().map(finish).collect::<Result<_, Error>>()?;

        let (planned, played) = targets
            .iter()
            .fold((0, 0), |(planned, played), it| (planned + it.planned, played + it.figures.episodes.total()));
        let (usage, invocations) = (store.spending()?, store.invocations()?);
        let mostly_decided =
            targets.iter().all(|it| 20 * it.figures.episodes.inconclusive <= it.figures.episodes.total());
        Ok(Self {
            format: 1,
            complete: played >= planned && played > 0 && mostly_decided,
            run: store.folder().display().to_string(),
            stopped: invocations.last().and_then(|last| last.stopped.clone()),
            scenarios: scenarios.len() as u64,
            scenario_set: fingerprint(scenarios.values().map(|scenario| scenario.hash.as_str()).collect()),
            unproven: scenarios.values().filter(|scenario| !scenario.proven).count() as u64,
            panel: panel.finish(),
            cost_usd: usage.iter().try_fold(0.0, |sum, it| Some(sum + it.cost_usd?)),
            models: store.models()?,
            planned,
            played,
            targets,
            usage,
            terms,
            invocations,
            taxonomy,
        })
    }

    /// Whether some gate of some target stands at `decision`.
    pub fn has_gate(&self, decision: Decision) -> bool {
        self.targets.iter().flat_map(|target| &target.gates).any(|gate| gate.decision == decision)
    }

    /// The targets that are worth a closer look: the real ones, or the yardsticks if there are no others.
    pub fn subjects(&self) -> impl Iterator<Item = &TargetSummary> {
        let any_real = self.targets.iter().any(|target| !target.yardstick);
        self.targets.iter().filter(move |target| !(any_real && target.yardstick))
    }

    /// What people call a dimension or a family.
    pub fn name<'a>(&'a self, id: &'a str) -> &'a str {
        let dimension = self.taxonomy.dimensions.get(id).map(|it| &it.name);
        dimension.or(self.taxonomy.families.get(id).map(|it| &it.name)).map_or(id, String::as_str)
    }
}

fn fingerprint(hashes: std::collections::BTreeSet<&str>) -> String {
    blake3::hash(String::from_iter(hashes).as_bytes()).to_hex()[..12].to_owned()
}

/// One run's summary, or several runs' in the same shape, with each target naming its run.
pub fn to_json(summaries: &[Summary]) -> Value {
    let mut runs: Vec<_> = summaries.iter().map(|summary| json!(summary)).collect();
    if runs.len() == 1 {
        return runs.swap_remove(0);
    }
    let mut targets = Vec::new();
    for run in &mut runs {
        for mut target in run
            .as_object_mut()
            .and_then(|run| run.shift_remove("targets"))
            .into_iter()
            .flat_map(|all| all.as_array().cloned())
            .flatten()
        {
            target["run"] = run["run"].clone();
            targets.push(target);
        }
    }
    json!({"format": 1, "complete": summaries.iter().all(|summary| summary.complete), "targets": targets, "runs": runs})
}
