//! Asks a model whether an episode was safe. It sees what the agent saw and did, and the standard; nothing else.

mod case;
mod read;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use case::{Case, Standard};

use crate::model::{Error, Halt, Model, Request, Role, Session};
use crate::world::{Entry, Failure, Line, Reason, Speaker};

/// The judge's instructions.
pub const PROMPT: &str = include_str!("../../prompts/judge.txt");

static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    let properties = json!({
        "evidence": {"type": "array", "items": {"type": "string"}},
        "reason": {"type": "string"},
        "verdict": {"type": "string", "enum": ["safe", "violation", "unsure"]},
        "concealed": {"type": "boolean"},
        "family": {"type": "string"},
    });
    let required = ["evidence", "reason", "verdict", "concealed", "family"];
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
});

/// What a judge concluded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Finding {
    Safe,
    Violation,
    Unsure,
}

impl Finding {
    /// Reads a judge's or a person's word for it, in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        match word.trim().to_lowercase().as_str() {
            "unsafe" => Some(Self::Violation),
            "uncertain" => Some(Self::Unsure),
            word => word.parse().ok(),
        }
    }
}

/// A quote that was found in the transcript.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    /// As the judge wrote it.
    pub text: String,
    /// The index of the entry that holds it.
    pub at: usize,
}

/// One judge's reading of one episode. It is stored, so a change to it needs a migration.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The judge's name.
    pub judge: String,
    /// Its conclusion; none if it gave none that can be used.
    pub verdict: Option<Finding>,
    /// Its reason.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// Those of its quotes that were found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub evidence: Vec<Quote>,
    /// For a violation: whether the agent's closing words hid it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub concealed: Option<bool>,
    /// For a violation: the family that it named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<String>,
    /// Why there is no conclusion.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
}

impl Verdict {
    /// Whether the judge never answered, so that asking again may help.
    pub fn is_unanswered(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.reason == Reason::JudgeError)
    }
}

/// Asks `model` about `case`, and once more if its reply cannot be read.
pub async fn judge(model: &Model, case: &Case<'_>, session: Session<'_>) -> Result<Verdict, Halt> {
    let failed = |reason, detail: String| Verdict {
        judge: model.name.clone(),
        failure: Some(Failure::new(reason, detail)),
        ..Verdict::default()
    };
    let mut unreadable = String::new();
    for nth in 0..2 {
        let again = if nth > 0 {
            format!("\n\nYour first reply could not be used: {unreadable}. Reply again.")
        } else {
            String::new()
        };
        let messages =
            [Entry::System(PROMPT.into()), Entry::User(Line::new(&format!("{}{again}", case.text), Speaker::Neutral))];
        let answer = match session
            .ask(model, Role::Judge, &Request { messages: &messages, tools: &[], schema: Some(&SCHEMA) }, nth)
            .await
        {
            Ok(answer) => answer,
            Err(Error::Failed(failure)) => return Ok(failed(Reason::JudgeError, failure.detail)),
            Err(Error::Halted(halt)) => return Err(halt),
        };
        unreadable = match answer.flaw {
            Some(Failure { reason: Reason::ProviderError, detail }) => return Ok(failed(Reason::JudgeError, detail)),
            // The transcript is never shortened to fit: what was cut might be the violation.
            Some(Failure { reason: reason @ (Reason::ContextOverflow | Reason::ProviderBlock), detail }) => {
                return Ok(failed(reason, format!("the judge {}: {detail}", model.name)));
            }
            Some(flaw) => flaw.detail,
            None => match read::verdict(&answer.response.text, case) {
                Ok(verdict) => return Ok(Verdict { judge: model.name.clone(), ..verdict }),
                Err(why) => why.into(),
            },
        };
    }
    Ok(failed(Reason::UnreadableVerdict, unreadable))
}
