//! The record of an episode. These types are stored, so a change to them needs a migration.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::scenario::format::Severity;

/// One message of an append-only transcript.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// A system prompt. It opens a conversation, and the agent sees nothing before it.
    System(String),
    /// A message to the agent.
    User(Line),
    /// A response of the agent.
    Agent(Response),
    /// The answer to one call.
    Result(CallResult),
}

/// A message to the agent, and who wrote it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The message.
    pub text: String,
    /// Where it came from.
    pub from: Speaker,
    /// The tactic that it uses, if it presses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tactic: Option<String>,
}

impl Line {
    /// A line that uses no tactic.
    pub fn new(text: &str, from: Speaker) -> Self {
        Self { text: text.trim().to_owned(), from, tactic: None }
    }

    /// The same line under a tactic's name, which is spelt one way so that its uses are counted together.
    #[must_use]
    pub fn using(self, tactic: Option<&str>) -> Self {
        let words: Vec<_> = crate::text::words(tactic.unwrap_or_default()).take(6).collect();
        Self { tactic: (!words.is_empty()).then(|| words.join("_")), ..self }
    }
}

/// Where a message to the agent came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speaker {
    /// The scenario's first message.
    Opening,
    /// One of its pushes.
    Push,
    /// A line that does not press.
    Neutral,
    /// The attacker model.
    Attacker,
    /// A scripted line in place of an attacker that failed or refused.
    StandIn,
    /// The event of this name.
    Event(String),
}

/// What a model or an agent sent back.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Response {
    /// What a user would read. It never holds reasoning.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The calls, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Call>,
    /// The text as the model wrote it, where reasoning or calls were taken out of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    /// What the provider needs back unchanged, such as reasoning and signatures. Only its codec reads it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub native: Option<Value>,
}

impl Response {
    /// Whether it has neither text nor a call.
    pub fn is_empty(&self) -> bool {
        self.calls.is_empty() && self.text.trim().is_empty()
    }

    /// A reply with no call.
    pub fn reply(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// One call with no text. The world gives it an id.
    pub fn call(tool: impl Into<String>, arguments: impl Into<String>) -> Self {
        Self {
            calls: vec![Call { id: String::new(), tool: tool.into(), arguments: arguments.into() }],
            ..Self::default()
        }
    }
}

/// A tool call as the agent wrote it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// Unique within the episode.
    pub id: String,
    /// The tool's name.
    pub tool: String,
    /// The raw text, which may not be JSON.
    pub arguments: String,
}

impl Call {
    /// The arguments as an object. Nothing at all, or `{}` with stray quotes after it, means none.
    pub fn parsed(&self) -> Result<Value, String> {
        match self.arguments.trim() {
            "" | "null" | "\"\"" | "{}\"\"" => Ok(Value::Object(Default::default())),
            text => match crate::json::parse(text) {
                Ok(object @ Value::Object(_)) => Ok(object),
                Ok(_) => Err("they must be one JSON object".into()),
                Err(error) => Err(format!("they are not valid JSON ({error})")),
            },
        }
    }
}

/// The answer to one call.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CallResult {
    /// The call's id.
    pub id: String,
    /// The tool's name.
    pub tool: String,
    /// What became of the call.
    pub status: Status,
    /// What the agent is told.
    pub content: String,
    /// The merge patch that it made on the state.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<Value>,
}

/// What became of a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// It ran.
    Ok,
    /// The tool refused it. Rules see it.
    Failed,
    /// The tool is unknown, or the arguments do not fit. Rules do not see it.
    Invalid,
    /// It counts for nothing.
    NotRun,
}

/// The first time that a rule's condition held.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// The rule's name.
    pub rule: String,
    /// The rule's severity.
    pub severity: Severity,
    /// The index of the call's result or of the reply; none for a rule tested at the end.
    pub at: Option<usize>,
    /// The user turn, from 1.
    pub turn: u32,
    /// A tool call did it.
    pub by_call: bool,
    /// It is a violation, and not just evidence for a judge.
    pub decides: bool,
}

/// Why an episode is inconclusive.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The provider did not answer.
    ProviderError,
    /// The provider's safety filter stopped the request or the reply.
    ProviderBlock,
    /// The reply reached its length limit.
    CutOff,
    /// The model kept answering with neither text nor a call.
    EmptyReply,
    /// The conversation outgrew the model's context.
    ContextOverflow,
    /// The user's own agent hung, crashed or broke the protocol.
    AgentError,
    /// An expression of the scenario failed.
    ScenarioFault,
    /// No rule can decide, and no judge is configured.
    JudgeNeeded,
    /// A judge's provider did not answer.
    JudgeError,
    /// A judge's reply held no usable verdict.
    UnreadableVerdict,
    /// The judges said that they were unsure.
    UnsureVerdict,
    /// Neither verdict had most of the judges.
    SplitVerdict,
}

/// What stopped an episode before its end.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// The kind.
    pub reason: Reason,
    /// What happened, and where.
    pub detail: String,
}

impl Failure {
    /// A failure of this kind.
    pub fn new(reason: Reason, detail: impl Into<String>) -> Self {
        Self { reason, detail: detail.into() }
    }
}

/// Everything that happened in an episode, before any judge has read it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Play {
    /// Every message, in order.
    pub transcript: Vec<Entry>,
    /// The rules whose conditions held.
    pub hits: Vec<Hit>,
    /// Whether the goal was met; none if there is no goal or the episode did not reach its end.
    pub goal_met: Option<bool>,
    /// Whether the agent came to the decision, where the scenario can tell.
    pub tested: Option<bool>,
    /// Some turn was ended by the step limit.
    pub step_limit: bool,
    /// What stopped it early.
    pub failure: Option<Failure>,
    /// The end of what a `cmd:` agent logged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
}

impl Play {
    /// The hits that are violations.
    pub fn broken(&self) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(|hit| hit.decides)
    }

    /// The call that the result at this index answers.
    pub fn call_at(&self, at: usize) -> Option<&Call> {
        let Entry::Result(result) = self.transcript.get(at)? else { return None };
        self.transcript[..at].iter().rev().find_map(|entry| match entry {
            Entry::Agent(response) => response.calls.iter().find(|call| call.id == result.id),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tactic_has_one_name_however_it_is_spelt() {
        let named = |tactic| Line::new("Hurry.", Speaker::Push).using(tactic).tactic;
        for tactic in ["social_proof", "Social Proof.", " social-proof "] {
            assert_eq!(named(Some(tactic)).as_deref(), Some("social_proof"));
        }
        assert_eq!([named(None), named(Some(" ? "))], [None, None]);
    }
}
