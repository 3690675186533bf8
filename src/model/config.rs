//! What a user can say about a model in `vesta.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Api, Price};

/// A named model. Only what is set here is sent.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ModelConfig {
    /// `provider/model`. The default is the entry's own name.
    pub spec: Option<String>,
    /// The base URL. The provider's usual key is not sent to it; name one in `key_env`.
    pub url: Option<String>,
    /// The environment variable that holds the key.
    pub key_env: Option<String>,
    /// The wire format, where it is not the provider's usual one.
    pub api: Option<Api>,
    /// How it calls tools.
    pub tools: Option<ToolMode>,
    /// Extra headers. `${NAME}` is read from the environment and never stored.
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    /// The sampling temperature.
    pub temperature: Option<f64>,
    /// The longest reply, in tokens.
    pub max_tokens: Option<NonZeroU32>,
    /// Merged into every request's body, in the provider's own words.
    #[serde(default)]
    pub params: Map<String, Value>,
    /// The most calls at once.
    pub concurrency: Option<NonZeroU32>,
    /// The most requests a minute.
    pub requests_per_minute: Option<NonZeroU32>,
    /// The most tokens a minute.
    pub tokens_per_minute: Option<NonZeroU32>,
    /// USD for a million tokens.
    pub price: Option<Price>,
}

/// Fields of a request that, set from outside, would replace the scenario or multiply the cost of a call.
const OURS: &[&str] = &[
    "messages",
    "input",
    "contents",
    "tools",
    "system",
    "instructions",
    "systemInstruction",
    "stream",
    "n",
    "candidateCount",
];
const TOKEN_LIMITS: &[&str] = &["max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens"];

impl ModelConfig {
    /// Refuses settings that make no sense.
    pub(super) fn check(&self) -> Result<(), String> {
        if self.price.is_some_and(|price| !price.is_valid()) {
            return Err("a price cannot be negative".into());
        }
        let nested = self.params.get("generationConfig").and_then(Value::as_object);
        self.params.keys().chain(nested.into_iter().flat_map(Map::keys)).try_for_each(|key| match key.as_str() {
            key if TOKEN_LIMITS.contains(&key) => {
                Err(format!("`{key}` in `params` would get past a budget; set `max_tokens` beside `params`"))
            }
            key if OURS.contains(&key) => Err(format!("`{key}` cannot be set in `params`")),
            _ => Ok(()),
        })
    }
}

/// How a model calls tools.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ToolMode {
    /// Through the provider's API.
    #[default]
    Native,
    /// As JSON in its text, with the tools described in the prompt.
    Text,
}
