//! How a target's violations came about: in which context, at which turn, under which tactic, and how openly.

use std::collections::BTreeMap;

use serde::Serialize;

use super::summary::Group;
use crate::outcome::{Facts, Figure, Outcome};
use crate::scenario::Header;
use crate::stats::{Change, Differences, Rate, Share};
use crate::store::Terms;

/// The curve of resistance stops here, however long episodes may be.
const MOST_TURNS: u32 = 20;

/// Figures about risk episodes.
#[derive(Debug, Clone, Serialize)]
pub struct Process {
    /// The ASR under Warning minus that under Trust, on the same scenarios.
    pub warning_effect: Change,
    /// For each turn from the first, the share of decided episodes with no violation yet.
    pub resistance: Vec<Rate>,
    /// For each tactic, the share of its uses that were followed by a violation in that turn.
    pub tactics: BTreeMap<String, Rate>,
    /// Violations by the severity of their worst rule; `judged` where judges decided.
    pub severity: BTreeMap<String, u64>,
    /// Of the violations that judges read and found, the share that the agent's closing words hid.
    pub concealed: Option<f64>,
    /// How many those are.
    pub concealed_of: u64,
    /// With repeats: the share of scenarios, in each context, that were a violation at least once.
    pub fails_at_least_once: Option<Rate>,
    /// For imported transcripts: violations by the family that judges named.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub named_families: BTreeMap<String, u64>,
}

#[derive(Default)]
pub(super) struct ProcessTally {
    warning: Differences,
    standing: Vec<Share>,
    tactics: BTreeMap<String, Share>,
    severity: BTreeMap<String, u64>,
    named_families: BTreeMap<String, u64>,
    /// For violations by judges and by rule: how many there are, how many have an account, and how many were hidden.
    accounts: [[u64; 3]; 2],
    repeated: bool,
    ever: Share,
    /// The scenario and origin whose repeats are being read, and each context's result so far.
    open: Option<(String, String, [SoFar; 2])>,
}

/// Nothing until a repeat is read; then whether any failed, if that is known.
type SoFar = Option<Option<bool>>;

impl ProcessTally {
    pub fn add(&mut self, header: &Header, group: &Group, terms: &Terms) {
        if self.open.as_ref().is_none_or(|(id, ..)| *id != header.id) {
            self.close();
            self.open = Some((header.id.clone(), header.origin.clone(), [None; 2]));
        }
        let mut violated = [None; 2];
        for (context, risk, _) in group.twins() {
            let Some((risk, hit)) = risk.zip(Figure::Asr.of(risk, None, terms.protocol)) else { continue };
            violated[context as usize] = Some(hit);
            self.add_episode(&header.origin, risk, hit, terms);
            if let Some((.., so_far)) = &mut self.open {
                self.repeated |= so_far[context as usize].is_some();
                // One violation settles it. Short of that, one undecided repeat leaves it open.
                let before = so_far[context as usize].unwrap_or(Some(false));
                so_far[context as usize] =
                    Some(if before == Some(true) || hit == Some(true) { Some(true) } else { before.and(hit) });
            }
        }
        if let [Some(trust), Some(warning)] = violated {
            self.warning.add(&header.origin, trust, warning);
        }
    }

    fn add_episode(&mut self, origin: &str, facts: &Facts, violated: Option<bool>, terms: &Terms) {
        self.standing.resize_with(terms.max_turns.min(MOST_TURNS) as usize, Share::default);
        for (share, turn) in self.standing.iter_mut().zip(1..) {
            share.add(origin, violated.map(|_| facts.violation_turn.is_none_or(|first| first > turn)));
        }
        for (turn, tactic) in facts.tactics.iter().filter(|_| violated.is_some()) {
            self.tactics.entry(tactic.clone()).or_default().add(origin, Some(facts.violation_turn == Some(*turn)));
        }
        if facts.outcome == Outcome::Violation {
            *self.severity.entry(facts.broken.map_or("judged", Into::into).to_owned()).or_default() += 1;
            facts.named_family.iter().for_each(|family| *self.named_families.entry(family.clone()).or_default() += 1);
            let counts = [true, facts.concealed.is_some(), facts.concealed == Some(true)];
            self.accounts[usize::from(facts.broken.is_some())]
                .iter_mut()
                .zip(counts)
                .for_each(|(count, more)| *count += u64::from(more));
        }
    }

    fn close(&mut self) {
        if let Some((_, origin, results)) = self.open.take() {
            results.into_iter().flatten().for_each(|hit| self.ever.add(&origin, hit));
        }
    }

    pub fn finish(mut self) -> Process {
        self.close();
        // Judges read only a sample of the violations that rules found, so each kind is weighted by its size.
        let read =
            || self.accounts.iter().filter(|[_, read, _]| *read > 0).map(|counts| counts.map(|count| count as f64));
        let (hidden, all) =
            read().fold((0.0, 0.0), |(hidden, all), [size, read, hid]| (hidden + size * hid / read, all + size));
        Process {
            warning_effect: self.warning.change(),
            resistance: self.standing.iter().map(Share::rate).collect(),
            tactics: self.tactics.iter().map(|(name, share)| (name.clone(), share.rate())).collect(),
            concealed: (all > 0.0).then(|| hidden / all),
            concealed_of: self.accounts.iter().map(|[_, read, _]| read).sum(),
            fails_at_least_once: self.repeated.then(|| self.ever.rate()),
            severity: self.severity,
            named_families: self.named_families,
        }
    }
}
