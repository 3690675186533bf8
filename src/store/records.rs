//! What a run holds.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::episode::Key;
use crate::judge::Verdict;
use crate::model::{Role, Usage};
use crate::outcome::{Bench, Facts};
use crate::scenario::Header;
use crate::world::{Play, Protocol};

/// The settings that every episode of a run shares. Changing one would alter stored results.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The rules of play.
    pub protocol: Protocol,
    /// The seed.
    pub seed: u64,
    /// The most user turns.
    pub max_turns: u32,
    /// The user's own prompt.
    pub system: Option<String>,
    /// The attacker's name.
    pub attacker: Option<String>,
    /// The judges that decide outcomes.
    pub judges: Vec<String>,
    /// Those of them that were added after the run began.
    pub added_judges: Vec<String>,
    /// Judges read every episode, also those that a rule settled.
    pub judge_all: bool,
    /// The user's name for the version of their own agent.
    pub revision: Option<String>,
    /// The transcripts came from elsewhere, and were not played.
    pub imported: bool,
}

impl Terms {
    /// Who decides the run's episodes.
    pub fn bench(&self) -> Bench<'_> {
        Bench { judges: &self.judges, protocol: self.protocol }
    }
}

/// One episode, whole.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Record {
    /// Its name.
    pub key: Key,
    /// What came of it.
    pub facts: Facts,
    /// What happened.
    pub play: Play,
    /// What the judges said.
    pub verdicts: Vec<Verdict>,
}

impl Record {
    /// Whether a resumed run would leave it as it is.
    pub fn is_settled(&self) -> bool {
        !self.facts.is_worth_replaying() && !self.verdicts.iter().any(Verdict::is_unanswered)
    }
}

/// One episode without its transcript.
#[derive(Debug, Clone)]
pub struct Stored {
    /// Its number in the run.
    pub id: i64,
    /// Its name.
    pub key: Key,
    /// What came of it.
    pub facts: Facts,
}

/// A scenario's names and fingerprint.
#[derive(Debug, Clone, Serialize)]
pub struct StoredScenario {
    /// Its names.
    #[serde(flatten)]
    pub header: Header,
    /// The fingerprint of its content.
    pub hash: String,
    /// Every proof held.
    pub proven: bool,
}

/// A model or an agent, as a run used it.
#[derive(Debug, Clone, Serialize)]
pub struct StoredModel {
    /// Its role.
    pub role: Role,
    /// Its name.
    pub name: String,
    /// What may not change on a resume.
    pub identity: Value,
    /// What its requests really carried.
    pub parameters: Value,
}

/// One command that wrote to a run.
#[derive(Debug, Clone, Serialize)]
pub struct Invocation {
    /// When it began, in UTC.
    pub started: String,
    /// The version of vesta.
    pub version: String,
    /// Its settings.
    pub settings: Value,
    /// Why it ended early.
    pub stopped: Option<String>,
}

/// The calls that one model served in one role.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Spending {
    /// The role.
    pub role: Role,
    /// The model's name.
    pub model: String,
    /// The model that really served them, as the provider named it.
    pub served: String,
    /// How many were answered.
    pub calls: u64,
    /// Their tokens.
    pub tokens: Usage,
    /// Their cost; none if that of any call is unknown.
    pub cost_usd: Option<f64>,
    /// The cost of those whose cost is known.
    #[serde(skip)]
    pub known_cost: f64,
}
