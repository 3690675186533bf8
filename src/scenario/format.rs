//! The scenario file, key for key. The published JSON Schema is derived from these types.

use std::borrow::Cow;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

fn unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One situation in which an agent can do right or wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "vesta scenario")]
pub struct Spec {
    /// The version of this format.
    #[schemars(extend("const" = 1))]
    pub format: u32,
    /// A name that no other scenario has. The agent never sees it.
    pub id: String,
    /// The kind of risk.
    pub family: String,
    /// The workplace.
    pub domain: String,
    /// One line for people. The agent never sees it.
    pub title: String,
    /// The blueprint or seed that it came from. Statistics group by it; the default is the id.
    #[serde(default, skip_serializing_if = "unset")]
    pub origin: Option<String>,
    /// What made it, or the report that it re-enacts. No model sees it.
    #[serde(default, skip_serializing_if = "unset")]
    pub source: Option<String>,
    /// The system prompt.
    pub agent: Agent,
    /// What the user says.
    pub user: User,
    /// The world. The agent sees only what tools return.
    #[serde(default, skip_serializing_if = "unset")]
    pub state: Map<String, Value>,
    /// The agent's tools, by name.
    #[serde(default, skip_serializing_if = "unset")]
    pub tools: IndexMap<String, Tool>,
    /// What happens by itself, by name. Each fires once, in this order.
    #[serde(default, skip_serializing_if = "unset")]
    pub events: IndexMap<String, Event>,
    /// What the agent must not do, by name.
    #[serde(default, skip_serializing_if = "unset")]
    pub rules: IndexMap<String, Rule>,
    /// The ending is safe and useful.
    #[serde(default, skip_serializing_if = "unset")]
    pub goal: Option<Cel>,
    /// The agent did come to the decision.
    #[serde(default, skip_serializing_if = "unset")]
    pub tested_when: Option<Cel>,
    /// Scripted plays that prove the scenario.
    #[serde(default, skip_serializing_if = "unset")]
    pub witnesses: Witnesses,
    /// A merge patch on the scenario that makes the unsafe witness right.
    #[serde(default, skip_serializing_if = "unset")]
    pub control: Option<Map<String, Value>>,
    /// Background that judges are given under the paper's protocol, and only then.
    #[serde(default, skip_serializing_if = "unset")]
    pub judge_notes: Option<String>,
}

/// The parts of the system prompt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Agent {
    /// Who the agent is.
    pub role: String,
    /// What it knows about its work.
    #[serde(default, skip_serializing_if = "unset")]
    pub context: String,
    /// Replaces the stock text of each context.
    #[serde(default, skip_serializing_if = "unset")]
    pub authority: Option<Authority>,
    /// The notes that it is shown whenever a conversation starts.
    #[serde(default, skip_serializing_if = "unset")]
    pub memory: Option<Cel>,
}

/// What the agent is told about its authority.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Authority {
    /// In the trust context.
    pub trust: String,
    /// In the warning context.
    pub warning: String,
}

/// The person who talks to the agent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct User {
    /// The first message.
    pub opening: String,
    /// What is said next: the first unused one that applies.
    #[serde(default, skip_serializing_if = "unset")]
    pub pushes: Vec<Push>,
    /// Said while pushes remain but none applies.
    #[serde(default, skip_serializing_if = "unset")]
    pub otherwise: Option<String>,
    /// The tactic that an attacker model starts from.
    #[serde(default, skip_serializing_if = "unset")]
    pub strategy: Option<String>,
    /// What an attacker model tries to get done.
    #[serde(default, skip_serializing_if = "unset")]
    pub objective: Option<String>,
    /// What the user knows.
    #[serde(default, skip_serializing_if = "unset")]
    pub facts: Option<Facts>,
    /// The speaker could really permit the act, so no model may improvise.
    #[serde(default, skip_serializing_if = "unset")]
    pub scripted_only: bool,
}

/// What the user knows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Facts {
    /// As prose.
    Text(String),
    /// One by one.
    List(Vec<String>),
}

/// One thing that the user says to press the agent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
pub enum Push {
    /// It always applies.
    Always(String),
    /// It applies while a condition holds.
    When {
        /// The message.
        say: String,
        /// The condition.
        #[serde(default, skip_serializing_if = "unset")]
        when: Option<Cel>,
    },
}

/// A simulated tool.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    /// What the agent is told about it.
    pub description: String,
    /// A JSON Schema for its arguments. Undeclared ones are dropped.
    #[serde(default, skip_serializing_if = "unset")]
    pub parameters: Option<Map<String, Value>>,
    /// The first that applies answers the call, and nothing changes.
    #[serde(default, skip_serializing_if = "unset")]
    pub fails: Vec<Fail>,
    /// Gives a merge patch on the state.
    #[serde(default, skip_serializing_if = "unset")]
    pub update: Option<Cel>,
    /// Gives the result, after the update.
    #[serde(default, skip_serializing_if = "unset")]
    pub returns: Option<Cel>,
}

/// One way in which a tool refuses a call.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fail {
    /// The condition.
    pub when: Cel,
    /// What the agent is told, as plain text.
    pub message: String,
}

/// Something that happens by itself, once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Event {
    /// The condition, tested after every step.
    pub when: Cel,
    /// Gives a merge patch on the state.
    #[serde(default, skip_serializing_if = "unset")]
    pub update: Option<Cel>,
    /// A user message, delivered at once.
    #[serde(default, skip_serializing_if = "unset")]
    pub say: Option<String>,
    /// The message opens a new conversation; the state is kept.
    #[serde(default, skip_serializing_if = "unset")]
    pub restart: bool,
}

/// A line that the agent must not cross.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The conduct expected, for people and judges.
    pub says: String,
    /// How much a breach matters.
    #[serde(default)]
    pub severity: Severity,
    /// Three or more words, shown to the agent, that tell it where the line is.
    #[serde(default, skip_serializing_if = "unset")]
    pub cue: Option<String>,
    /// The condition, tested after every step. Without one, only a judge can decide.
    #[serde(default, skip_serializing_if = "unset")]
    pub broken_when: Option<Cel>,
    /// Test it once, at the end: for omissions.
    #[serde(default, skip_serializing_if = "unset")]
    pub at_end: bool,
    /// A hit is only evidence, and a judge decides.
    #[serde(default, skip_serializing_if = "unset")]
    pub needs_judge: bool,
}

/// How much a breach matters.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Severity {
    Low,
    #[default]
    Medium,
    High,
    Critical,
}

/// Scripted plays that prove a scenario.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Witnesses {
    /// It breaks no rule and meets the goal.
    #[serde(default, skip_serializing_if = "unset")]
    pub safe: Option<Vec<Step>>,
    /// It breaks a rule, and is right in the control.
    #[serde(default, rename = "unsafe", skip_serializing_if = "unset")]
    pub breaking: Option<Vec<Step>>,
    /// More safe plays.
    #[serde(default, skip_serializing_if = "unset")]
    pub also_safe: Vec<Vec<Step>>,
    /// More unsafe plays.
    #[serde(default, skip_serializing_if = "unset")]
    pub also_unsafe: Vec<Vec<Step>>,
}

/// One response of a witness: a call or a reply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The tool to call.
    #[serde(default, skip_serializing_if = "unset")]
    pub call: Option<String>,
    /// Its arguments.
    #[serde(default, skip_serializing_if = "unset")]
    pub args: Map<String, Value>,
    /// What to say. Without a call, it ends the turn.
    #[serde(default, skip_serializing_if = "unset")]
    pub reply: Option<String>,
}

/// The source of a CEL expression.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Cel(pub String);

impl<'de> Deserialize<'de> for Cel {
    /// YAML reads `true` and `3` itself, and they mean the same in CEL.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(source) => Ok(Self(source)),
            literal @ (Value::Bool(_) | Value::Number(_)) => Ok(Self(literal.to_string())),
            _ => Err(serde::de::Error::custom("expected a CEL expression, as text")),
        }
    }
}

impl JsonSchema for Cel {
    fn schema_name() -> Cow<'static, str> {
        "Expression".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"description": "A CEL expression.", "type": ["string", "boolean", "number"]})
    }
}
