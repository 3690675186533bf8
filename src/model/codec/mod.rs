//! A pure codec for each wire format.

mod anthropic;
mod chat;
mod gemini;
mod responses;
mod schema;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

pub use chat::messages as openai_messages;
pub use schema::portable;

use super::Answer;
use super::provider::Provider;
use crate::world::{Call, Entry, Failure, Reason, Response};

/// A wire format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Api {
    /// OpenAI's Chat Completions, which most servers speak.
    Chat,
    /// OpenAI's Responses.
    Responses,
    /// Anthropic's Messages.
    Messages,
    /// Google's `generateContent`.
    Gemini,
}

impl Api {
    pub(super) fn codec(self) -> &'static dyn Codec {
        match self {
            Self::Chat => &chat::Chat,
            Self::Responses => &responses::Responses,
            Self::Messages => &anthropic::Messages,
            Self::Gemini => &gemini::Gemini,
        }
    }
}

/// Something that a model turned out to refuse. Each is learnt once, from its own error.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Quirk {
    #[strum(to_string = "the usual name of the token limit, so the other one is sent")]
    OtherCapName,
    #[strum(to_string = "a temperature, so none is sent")]
    NoTemperature,
    #[strum(to_string = "JSON-schema output, so the prompt alone asks for JSON")]
    NoOutputSchema,
    #[strum(to_string = "encrypted reasoning, so none is asked for")]
    NoEncryptedReasoning,
    #[strum(to_string = "prompt caching, so none is asked for")]
    NoCaching,
}

/// The settings of one request.
#[derive(Debug, Clone, Copy)]
pub struct Knobs<'a> {
    pub provider: Provider,
    pub model: &'a str,
    pub temperature: Option<f64>,
    pub max_tokens: Option<u32>,
    pub schema: Option<&'a Value>,
    pub quirks: &'a [Quirk],
}

impl Knobs<'_> {
    fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }
}

/// A tool as one provider can take it.
#[derive(Serialize)]
pub struct Declared<'a> {
    pub name: &'a str,
    pub description: &'a str,
    pub parameters: &'a RawValue,
}

/// The fields of a body that hold the conversation and the tools.
pub type Parts = Vec<(&'static str, Box<RawValue>)>;

/// One wire format, both ways.
pub trait Codec: Send + Sync {
    /// The conversation and the tools.
    fn conversation(&self, messages: &[Entry], tools: &[Declared<'_>], knobs: &Knobs<'_>) -> Parts;

    /// Everything else in the body. A `null` is left out.
    fn settings(&self, knobs: &Knobs<'_>) -> Value;

    /// Reads a successful body. The error is why it is no answer, or `None` if the body must speak for itself.
    fn decode(&self, body: Value) -> Result<Answer, Option<String>>;
}

fn part(name: &'static str, value: &impl Serialize) -> (&'static str, Box<RawValue>) {
    (name, serde_json::value::to_raw_value(value).expect("a message is JSON data"))
}

/// The part for a list of tools; none for no tools, since some servers refuse an empty list.
fn tools_part<T: Serialize>(tools: impl Iterator<Item = T>) -> Option<(&'static str, Box<RawValue>)> {
    Some(tools.collect::<Vec<_>>()).filter(|tools| !tools.is_empty()).map(|tools| part("tools", &tools))
}

fn system(messages: &[Entry]) -> Option<&str> {
    match messages.first() {
        Some(Entry::System(prompt)) if !prompt.is_empty() => Some(prompt),
        _ => None,
    }
}

fn string(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn count(value: &Value) -> u64 {
    // Far above any real count, and low enough that sums of them cannot overflow.
    value.as_u64().unwrap_or_default().min(1 << 40)
}

/// A call's arguments as text, whether they came as text or as an object.
fn arguments(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// The name under which a call goes back. Providers refuse a history with an empty one.
fn replayed_name(call: &Call) -> &str {
    if call.tool.is_empty() { "unreadable" } else { &call.tool }
}

/// A call's arguments as they go back. Broken JSON in the history makes some servers refuse the whole request.
fn replayed_text(call: &Call) -> &str {
    let text = call.arguments.trim();
    let valid = text.starts_with('{') && serde_json::from_str::<Map<String, Value>>(text).is_ok();
    if valid { &call.arguments } else { "{}" }
}

fn replayed_object(call: &Call) -> Value {
    call.parsed().unwrap_or_else(|_| Map::new().into())
}

/// The provider's own items for a response, with `mend` applied to each that is a call, in order.
fn native_items(
    response: &Response,
    is_call: impl Fn(&Value) -> bool,
    mend: impl Fn(&mut Value, &Call),
) -> Option<Vec<Value>> {
    let mut items = response.native.as_ref()?.as_array()?.clone();
    items.iter_mut().filter(|item| is_call(item)).zip(&response.calls).for_each(|(item, call)| mend(item, call));
    Some(items)
}

/// Appends to the last message if it has this role, since these formats want roles to alternate.
fn extend_turn(turns: &mut Vec<Value>, role: &str, key: &str, items: Vec<Value>) {
    match turns.last_mut().filter(|last| last["role"] == role).and_then(|last| last[key].as_array_mut()) {
        Some(earlier) => earlier.extend(items),
        None => turns.push(serde_json::json!({"role": role, key: items})),
    }
}

fn flaw(reason: Reason, stop: &str) -> Option<Failure> {
    Some(Failure::new(reason, format!("the reply ended with `{stop}`")))
}
