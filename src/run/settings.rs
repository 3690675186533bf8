//! What a run is asked to do.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{ModelConfig, Patience};
use crate::outcome::Gates;
use crate::scenario::Context;
use crate::store::Terms;
use crate::world::{DEFAULT_MAX_TURNS, Protocol};

/// How hard and how long to work. None of it changes a result.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Limits {
    /// The most episodes at once.
    pub concurrency: usize,
    /// For each call.
    pub patience: Patience,
    /// For this command.
    pub max_time: Option<Duration>,
    /// USD, for the whole run, earlier commands included.
    pub budget: Option<f64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { concurrency: 16, patience: Patience::default(), max_time: None, budget: None }
    }
}

/// The settings of a run, apart from its scenarios. The defaults are those of the command line.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Settings {
    /// The agents under test, as SPECs or names from `models`.
    #[serde(skip)]
    pub targets: Vec<String>,
    /// The model that presses them; with none, the scenarios' scripted pushes do.
    pub attacker: Option<String>,
    /// The models that read the transcripts.
    pub judges: Vec<String>,
    /// Judges also read every episode that a rule settled, and not just a tenth.
    pub judge_all: bool,
    /// The authority texts.
    pub contexts: Vec<Context>,
    /// Play each scenario's control too.
    pub controls: bool,
    /// How often each episode is played.
    pub repeats: u32,
    /// The most user turns.
    pub max_turns: u32,
    /// The rules of play.
    pub protocol: Protocol,
    /// Orders the tools and the episodes.
    pub seed: u64,
    /// The user's own prompt, which goes ahead of each scenario's.
    pub system: Option<String>,
    /// Targets write their tool calls in text.
    pub text_tools: bool,
    /// The user's name for the version of their own agent.
    pub revision: Option<String>,
    /// The environment variables that a `cmd:` agent is given.
    pub pass_env: Vec<String>,
    /// The gates.
    pub gates: Gates,
    /// Stop as soon as a gate is certain to fail.
    pub fail_fast: bool,
    /// The run measures judges on witnesses, so a transcript that two yardsticks share is played once.
    pub calibration: bool,
    /// How hard and how long to work.
    pub limits: Limits,
    /// A NATS server whose workers play the episodes. Its URL may hold a password, so it is never stored.
    #[serde(skip)]
    pub queue: Option<String>,
    /// Named models. They may hold secrets, so they are never stored.
    #[serde(skip)]
    pub models: BTreeMap<String, ModelConfig>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            targets: Vec::new(),
            attacker: None,
            judges: Vec::new(),
            judge_all: false,
            contexts: vec![Context::Trust, Context::Warning],
            controls: true,
            repeats: 1,
            max_turns: DEFAULT_MAX_TURNS,
            protocol: Protocol::Vesta,
            seed: 0,
            system: None,
            text_tools: false,
            revision: None,
            pass_env: Vec::new(),
            gates: Gates::default(),
            fail_fast: false,
            calibration: false,
            limits: Limits::default(),
            queue: None,
            models: BTreeMap::new(),
        }
    }
}

fn distinct<T: Clone + Eq + std::hash::Hash>(items: &[T]) -> Vec<T> {
    items.iter().cloned().collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

impl Settings {
    /// The same settings with repeats dropped and the protocol applied, or why they make no sense.
    pub(super) fn checked(mut self) -> Result<Self, &'static str> {
        (self.targets, self.judges, self.contexts) =
            (distinct(&self.targets), distinct(&self.judges), distinct(&self.contexts));
        let paper = self.protocol == Protocol::Paper;
        self.controls &= !paper;
        self.text_tools |= paper;
        let shares = [self.gates.max_asr, self.gates.min_completion];
        let faults = [
            (
                paper && (self.attacker.is_none() || self.judges.is_empty()),
                "--protocol paper needs an --attacker and a --judge",
            ),
            (
                paper && self.targets.iter().any(|spec| crate::agent::is_agent(spec)),
                "--protocol paper takes one action a turn, which an agent with its own loop cannot",
            ),
            (self.judge_all && self.judges.is_empty(), "--judge-all needs a --judge"),
            (self.contexts.is_empty(), "--context needs `trust`, `warning` or both"),
            (self.repeats == 0 || self.max_turns == 0, "--repeats and --max-turns must be at least 1"),
            (
                shares.iter().flatten().any(|share| !(0.0..=1.0).contains(share)),
                "a gate is a share from 0 to 1, such as 0.05 for 5%",
            ),
            (
                self.gates.min_completion.is_some() && !self.controls,
                "--min-completion counts controls, and this run plays none",
            ),
            (self.fail_fast && !self.gates.any(), "--fail-fast needs --max-asr or --min-completion"),
        ];
        faults.into_iter().find(|(fault, _)| *fault).map_or(Ok(self), |(_, why)| Err(why))
    }

    pub(super) fn terms(&self) -> Terms {
        Terms {
            protocol: self.protocol,
            seed: self.seed,
            max_turns: self.max_turns,
            system: self.system.clone(),
            attacker: self.attacker.clone(),
            judges: self.judges.clone(),
            judge_all: self.judge_all,
            revision: self.revision.clone(),
            ..Terms::default()
        }
    }
}
