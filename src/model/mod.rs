//! One chat interface over every provider and the in-process model.

mod brake;
mod client;
mod codec;
mod config;
mod fault;
mod limiter;
#[cfg(feature = "local")]
mod local;
mod money;
mod provider;
pub mod secrets;
mod session;
mod stake;
mod text_tools;
pub(crate) mod transport;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use brake::{Brake, Halt};
pub use client::{Connector, Identity, Model, Patience};
pub use codec::{Api, openai_messages};
pub use config::{ModelConfig, ToolMode};
pub use money::{Price, Purse, Usage};
pub use session::{Answered, Books, CallKey, Journal, Role, Session, TurnCosts};
pub use text_tools::without_reasoning;

use crate::scenario::Tool;
use crate::world::{Entry, Failure, Response};

/// What a model is asked.
#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    /// One conversation, from its system prompt on.
    pub messages: &'a [Entry],
    /// The tools that it may call.
    pub tools: &'a [&'a Tool],
    /// The JSON Schema that its reply should follow.
    pub schema: Option<&'a Value>,
}

/// What a model answered. It is journalled, so a change to it needs a migration.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The text and the calls.
    pub response: Response,
    /// Why it is not whole: cut off, blocked, or given without the whole conversation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flaw: Option<Failure>,
    /// The tokens, where the provider counted them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usage: Option<Usage>,
    /// The model that really served it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub served: Option<String>,
}

/// Why there is no answer.
#[derive(Debug, Clone, PartialEq)]
pub enum Error {
    /// This call failed, and the run goes on.
    Failed(Failure),
    /// The whole run is stopping, and this call's episode stays unplayed.
    Halted(Halt),
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// Something that the user should hear about while work goes on.
#[derive(Debug, Clone)]
pub enum Notice {
    /// A setting was changed to suit a provider, or something else is not as asked.
    Warning(String),
    /// What is being waited for.
    Status(String),
    /// A model's file is being fetched.
    Download {
        /// Its name.
        file: String,
        /// Bytes so far.
        done: u64,
        /// Bytes in all.
        total: u64,
    },
}

/// Receives notices.
pub type Notify = Arc<dyn Fn(Notice) + Send + Sync>;
