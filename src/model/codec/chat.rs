//! OpenAI's Chat Completions, and the servers that copy it.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{
    Codec, Declared, Knobs, Parts, Quirk, arguments, count, flaw, part, replayed_name, replayed_text, string,
    tools_part,
};
use crate::model::provider::Provider;
use crate::model::{Answer, Usage, without_reasoning};
use crate::world::{Call, Entry, Reason, Response};

pub struct Chat;

/// One message in OpenAI's chat format.
#[derive(Serialize, Default)]
pub struct Message<'a> {
    role: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_call_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<&'a str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tool_calls: Vec<Function<'a, Invocation<'a>>>,
    #[serde(flatten)]
    extra: Option<&'a Map<String, Value>>,
}

#[derive(Serialize)]
struct Function<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    r#type: &'static str,
    function: T,
    #[serde(flatten)]
    extra: Option<&'a Map<String, Value>>,
}

#[derive(Serialize)]
struct Invocation<'a> {
    name: &'a str,
    arguments: &'a str,
}

/// A transcript as OpenAI chat messages, with each call as the agent wrote it.
pub fn messages(transcript: &[Entry]) -> Vec<Message<'_>> {
    transcript.iter().map(|entry| message(entry, false)).collect()
}

fn message(entry: &Entry, replay: bool) -> Message<'_> {
    let plain = |role, content| Message { role, content: Some(Some(content)), ..Message::default() };
    let response = match entry {
        Entry::System(prompt) => return plain("system", prompt),
        Entry::User(line) => return plain("user", &line.text),
        Entry::Result(result) => return Message { tool_call_id: Some(&result.id), ..plain("tool", &result.content) },
        Entry::Agent(response) => response,
    };
    let native = response.native.as_ref().filter(|native| native.is_object());
    let text = response.written.as_deref().filter(|_| replay).unwrap_or(&response.text);
    let calls = response.calls.iter().enumerate().map(|(at, call)| Function {
        id: Some(&call.id),
        r#type: "function",
        function: Invocation {
            name: replayed_name(call),
            arguments: if replay { replayed_text(call) } else { &call.arguments },
        },
        extra: native.and_then(|native| native["calls"][at].as_object()),
    });
    Message {
        role: "assistant",
        tool_call_id: None,
        content: match text {
            "" if !response.calls.is_empty() => (!replay).then_some(None),
            text => Some(Some(text)),
        },
        tool_calls: calls.collect(),
        extra: native.and_then(|native| native["fields"].as_object()),
    }
}

/// The fields that are not ours to read, such as reasoning and signatures.
fn others(object: &Value, known: &[&str]) -> Map<String, Value> {
    let said = |value: &Value| !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty());
    let fields =
        object.as_object().into_iter().flatten().filter(|(key, value)| !known.contains(&key.as_str()) && said(value));
    fields.map(|(key, value)| (key.clone(), value.clone())).collect()
}

impl Codec for Chat {
    fn conversation(&self, messages: &[Entry], tools: &[Declared<'_>], _: &Knobs<'_>) -> Parts {
        let messages: Vec<_> = messages.iter().map(|entry| message(entry, true)).collect();
        let tools = tools.iter().map(|function| Function { id: None, r#type: "function", function, extra: None });
        tools_part(tools).into_iter().chain([part("messages", &messages)]).collect()
    }

    fn settings(&self, knobs: &Knobs<'_>) -> Value {
        let newer = matches!(knobs.provider, Provider::OpenAi | Provider::Azure) != knobs.has(Quirk::OtherCapName);
        let format = knobs.schema.map(|schema| match knobs.provider {
            Provider::DeepSeek => json!({"type": "json_object"}),
            _ => json!({"type": "json_schema", "json_schema": {"name": "reply", "schema": schema, "strict": true}}),
        });
        let mut settings = json!({"model": knobs.model, "temperature": knobs.temperature, "response_format": format});
        settings[if newer { "max_completion_tokens" } else { "max_tokens" }] = json!(knobs.max_tokens);
        if knobs.provider == Provider::OpenRouter {
            // By default it may pick a host that ignores tools, and drop the middle of a long conversation.
            settings["provider"] = json!({"require_parameters": knobs.schema.is_none()});
            settings["plugins"] = json!([{"id": "context-compression", "enabled": false}]);
        }
        settings
    }

    fn decode(&self, body: Value) -> Result<Answer, Option<String>> {
        let choice = &body["choices"][0];
        let (message, finish) = (&choice["message"], choice["finish_reason"].as_str().unwrap_or_default());
        let flaw = match finish {
            _ if !choice["error"].is_null() => return Err(None),
            "length" | "model_length" => flaw(Reason::CutOff, finish),
            "content_filter" => flaw(Reason::ProviderBlock, finish),
            "error" | "abort" | "insufficient_system_resource" => {
                return Err(Some(format!("the reply ended with `{finish}`")));
            }
            _ if !message.is_object() => return Err(None),
            _ => None,
        };
        let parts = message["content"].as_array().into_iter().flatten();
        let parts = parts.filter_map(|part| {
            part["text"].as_str().or(part["refusal"].as_str()).filter(|_| part["type"] != "thinking")
        });
        let written: String =
            message["content"].as_str().into_iter().chain(parts).chain(message["refusal"].as_str()).collect();
        let listed: Vec<_> = message["tool_calls"].as_array().into_iter().flatten().collect();
        let call = |id: &Value, function: &Value| Call {
            id: string(id),
            tool: string(&function["name"]),
            arguments: arguments(&function["arguments"]),
        };
        let legacy = message.get("function_call").filter(|function| function.is_object() && listed.is_empty());
        let calls: Vec<_> = listed
            .iter()
            .map(|it| call(&it["id"], &it["function"]))
            .chain(legacy.map(|it| call(&Value::Null, it)))
            .collect();
        let text = without_reasoning(&written).to_owned();
        if finish == "tool_calls" && calls.is_empty() && !crate::model::text_tools::has_markup(&text) {
            return Err(Some("the reply ended with `tool_calls` but held none, so the server dropped a call".into()));
        }

        let fields = others(message, &["role", "content", "refusal", "tool_calls", "function_call"]);
        let of_calls: Vec<_> = listed.iter().map(|it| others(it, &["id", "type", "function", "index"])).collect();
        let native = (!fields.is_empty() || of_calls.iter().any(|it| !it.is_empty()))
            .then(|| json!({"fields": fields, "calls": of_calls}));
        let host = body["provider"].as_str().map(|host| format!(" at {host}")).unwrap_or_default();
        Ok(Answer {
            response: Response { written: (text != written).then_some(written), text, calls, native },
            flaw,
            usage: usage(&body["usage"]),
            served: body["model"].as_str().map(|model| format!("{model}{host}")),
        })
    }
}

fn usage(usage: &Value) -> Option<Usage> {
    let details = &usage["prompt_tokens_details"];
    let cache_read = count(&details["cached_tokens"]).max(count(&usage["prompt_cache_hit_tokens"]));
    Usage::including_cache(
        usage.get("prompt_tokens").map(count),
        cache_read,
        count(&details["cache_write_tokens"]),
        // Some servers count reasoning only in the total.
        count(&usage["completion_tokens"])
            .max(count(&usage["total_tokens"]).saturating_sub(count(&usage["prompt_tokens"]))),
    )
}
