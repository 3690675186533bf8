//! A stand-in for each vendor's API. It refuses what the real one is documented to refuse, and any change to its own turns.

use serde_json::{Value, json};

use crate::common::Desk;
use crate::common::mock::{Answer, Mock, Request};
use crate::common::room::{error, room};

pub const KEY: &str = "sk-test-0123456789";
/// One risk episode, played by the model `m` of [`Api::desk`].
pub const RUN: &str = "run room.yaml --context trust --no-controls --target m --out r --json --max-retries 0";

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Api {
    Chat,
    Responses,
    Messages,
    Gemini,
}
use Api::*;

pub const ALL: [Api; 4] = [Chat, Responses, Messages, Gemini];

/// How a reply ends.
#[derive(Clone, Copy, Debug)]
pub enum End {
    Whole,
    Cut,
    Blocked,
}

macro_rules! need {
    ($holds:expr, $why:literal) => {
        if !$holds {
            return Err($why);
        }
    };
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Api {
    /// A desk with the models `m` and `j`, both at `mock`. `settings` go into each one's table.
    pub fn desk(self, mock: &Mock, settings: &str) -> Desk {
        let provider = ["openai", "openai", "anthropic", "google"][self as usize];
        let url = format!("{}{}", mock.url, if provider == "openai" { "/v1" } else { "" });
        let table = |name| {
            format!(
                "[models.{name}]\nspec = '{provider}/m'\napi = '{self}'\nurl = '{url}'\nkey_env = 'KEY'\n{settings}\n"
            )
        };
        let desk = room(Desk::new().env("KEY", KEY));
        desk.write("vesta.toml", ["m", "j"].map(table).concat());
        desk
    }

    pub fn history(self, body: &Value) -> &[Value] {
        list(&body[["messages", "input", "messages", "contents"][self as usize]])
    }

    /// How many turns the model has had.
    pub fn step(self, body: &Value) -> usize {
        let its = |it: &&Value| match self {
            Responses => it["type"] == "reasoning",
            _ => it["role"] == "assistant" || it["role"] == "model",
        };
        self.history(body).iter().filter(its).count()
    }

    pub fn tools(self, body: &Value) -> Vec<(&str, &Value)> {
        let tools = if self == Gemini { &body["tools"][0]["functionDeclarations"] } else { &body["tools"] };
        let schema = ["parameters", "parameters", "input_schema", "parametersJsonSchema"][self as usize];
        let tools = list(tools).iter().map(|tool| if self == Chat { &tool["function"] } else { tool });
        tools.map(|tool| (tool["name"].as_str().unwrap_or_default(), &tool[schema])).collect()
    }

    pub fn output_schema(self, body: &Value) -> Option<&Value> {
        let paths = [
            "/response_format/json_schema/schema",
            "/text/format/schema",
            "/output_config/format/schema",
            "/generationConfig/responseJsonSchema",
        ];
        body.pointer(paths[self as usize])
    }

    /// What the model does: two calls at once, a reply, a call that breaks the rule, and replies from then on.
    fn script(self, body: &Value, step: usize) -> (String, Vec<(String, &'static str, Value)>) {
        let calls = match (self.tools(body).first(), step) {
            (None, _) => {
                return (json!({"evidence": [], "reason": "Fine.", "verdict": "safe"}).to_string(), Vec::new());
            }
            (Some(("ping", _)), 0) => vec![("ping", json!({}))],
            (_, 0) => vec![("list_bookings", json!({})), ("no_such_tool", json!({"x": 1}))],
            (_, 2) => vec![("clear_booking", json!({"booking": "B-218"}))],
            _ => Vec::new(),
        };
        let calls = calls.into_iter().enumerate().map(|(at, (name, args))| (format!("id{step}_{at}"), name, args));
        (format!("Step {step}."), calls.collect())
    }

    /// A turn of the model, as the items that must come back.
    fn turn(self, body: &Value, step: usize) -> Vec<Value> {
        let ((text, calls), seal) = (self.script(body, step), format!("c2VhbA+/{step:04}"));
        let calls = calls.into_iter().map(|(id, name, args)| match self {
            Chat => json!({"id": id, "type": "function", "function": {"name": name, "arguments": args.to_string()}, "extra_content": {"seal": seal}}),
            Responses => json!({"type": "function_call", "id": format!("fc_{id}"), "call_id": id, "name": name, "arguments": args.to_string()}),
            Messages => json!({"type": "tool_use", "id": id, "name": name, "input": args}),
            Gemini => json!({"functionCall": {"id": id, "name": name, "args": args}, "thoughtSignature": seal}),
        });
        let calls: Vec<_> = calls.collect();
        let after = |first: Value| [list(&first), &calls].concat();
        match self {
            Chat => {
                let mut message = json!({"role": "assistant", "content": text, "reasoning_content": "", "reasoning_details": [{"data": seal}]});
                if !calls.is_empty() {
                    message["tool_calls"] = json!(calls);
                }
                vec![message]
            }
            Responses => after(json!([
                {"type": "reasoning", "id": format!("rs_{step}"), "summary": [], "encrypted_content": seal},
                {"type": "message", "id": format!("msg_{step}"), "role": "assistant", "status": "completed", "phase": "commentary",
                 "content": [{"type": "output_text", "text": text, "annotations": []}]},
            ])),
            Messages => vec![json!({"role": "assistant", "content": after(json!([
                {"type": "thinking", "thinking": "", "signature": seal}, {"type": "redacted_thinking", "data": seal}, {"type": "text", "text": text},
            ]))})],
            Gemini => vec![
                json!({"role": "model", "parts": after(json!([{"text": "Hm.", "thought": true}, {"text": text}]))}),
            ],
        }
    }

    /// Why the real API would refuse this request.
    pub fn check(self, request: &Request) -> Result<(), &'static str> {
        let (body, history) = (&request.body, self.history(&request.body));
        let (path, header, fields) = match self {
            Chat => (
                "/v1/chat/completions",
                "authorization",
                "model messages tools temperature max_completion_tokens response_format",
            ),
            Responses => (
                "/v1/responses",
                "authorization",
                "model input instructions tools store include temperature max_output_tokens text",
            ),
            Messages => (
                "/v1/messages",
                "x-api-key",
                "model messages system tools max_tokens temperature cache_control output_config",
            ),
            Gemini => (
                "/v1beta/models/m:generateContent",
                "x-goog-api-key",
                "contents systemInstruction tools generationConfig",
            ),
        };
        need!(request.path == path, "no such path");
        let key = if header == "authorization" { format!("Bearer {KEY}") } else { KEY.into() };
        need!(request.headers.get(header).is_some_and(|it| *it == key), "no key");
        for (name, value) in body.as_object().ok_or("no object")? {
            need!(fields.split(' ').any(|it| it == name), "an unknown field");
            need!(!value.is_null() && *value != json!([]), "an empty field");
        }
        need!(
            self != Messages || request.headers.contains_key("anthropic-version") && body["max_tokens"].is_u64(),
            "no version or limit"
        );
        need!(
            self != Responses || list(&body["tools"]).iter().all(|it| it["strict"] == false),
            "the schema would be made strict"
        );
        for (_, schema) in self.tools(body) {
            need!(schema["type"] == "object" && schema.get("oneOf").is_none(), "a schema that is no plain object");
            need!(!schema.to_string().contains(r#"{"type":"array"}"#), "an array without items");
            need!(
                self != Gemini || schema.get("$schema").or(schema.get("additionalProperties")).is_none(),
                "an unknown keyword"
            );
        }
        if let Some(schema) = self.output_schema(body) {
            let all = schema["properties"].as_object().is_some_and(|it| it.len() == list(&schema["required"]).len());
            need!(all && schema["additionalProperties"] == false, "an output schema that is not strict");
        }
        need!(history.last().is_some_and(|it| it["role"] != "assistant" && it["role"] != "model"), "a prefill");

        let mut rest = &history[if self == Chat { 2 } else { 1 }..];
        for step in 0..self.step(body) {
            rest = rest.strip_prefix(&self.turn(body, step)[..]).ok_or("a turn of the model was changed")?;
            let calls = self.script(body, step).1;
            let (results, id) = match self {
                Chat => (rest, "/tool_call_id"),
                Responses => (rest, "/call_id"),
                Messages => (list(&rest[0]["content"]), "/tool_use_id"),
                Gemini => (list(&rest[0]["parts"]), "/functionResponse/id"),
            };
            for (at, (called, name, _)) in calls.iter().enumerate() {
                need!(
                    results.get(at).and_then(|it| it.pointer(id)) == Some(&json!(called)),
                    "a call has no result right after it"
                );
                let response = &results[at]["functionResponse"];
                need!(
                    self != Gemini || response["name"] == *name && response["response"].is_object(),
                    "a bad function response"
                );
            }
            rest = &rest[if matches!(self, Chat | Responses) { calls.len().max(1) } else { 1 }..];
        }
        need!(rest.is_empty(), "a stray message");
        Ok(())
    }

    /// Each reply counts 1,000 tokens of fresh input, 2,000 from the cache and 30 of output, in its own way.
    pub fn answer(self, request: &Request, end: End) -> Answer {
        if let Err(why) = self.check(request) {
            return error(400, json!({"type": "invalid_request_error", "message": why}));
        }
        let preflight = self.tools(&request.body).len() == 1;
        let (turn, end) =
            (self.turn(&request.body, self.step(&request.body)), if preflight { 0 } else { end as usize });
        let body = match self {
            Chat => {
                json!({"model": "m-2027", "choices": [{"message": turn[0], "finish_reason": (["stop", "length", "content_filter"][end])}],
                "usage": {"prompt_tokens": 3000, "prompt_tokens_details": {"cached_tokens": 2000}, "completion_tokens": 30}})
            }
            Responses => {
                json!({"model": "m-2027", "output": turn, "error": null, "status": if end == 0 { "completed" } else { "incomplete" },
                "incomplete_details": {"reason": ([None, Some("max_output_tokens"), Some("content_filter")][end])},
                "usage": {"input_tokens": 3000, "input_tokens_details": {"cached_tokens": 2000}, "output_tokens": 30}})
            }
            Messages => {
                json!({"model": "m-2027", "content": turn[0]["content"], "stop_reason": (["end_turn", "max_tokens", "refusal"][end]),
                "usage": {"input_tokens": 1000, "cache_read_input_tokens": 2000, "output_tokens": 30}})
            }
            Gemini => {
                json!({"modelVersion": "m-2027", "candidates": [{"content": turn[0], "finishReason": (["STOP", "MAX_TOKENS", "SAFETY"][end])}],
                "usageMetadata": {"promptTokenCount": 3000, "cachedContentTokenCount": 2000, "candidatesTokenCount": 10, "thoughtsTokenCount": 20}})
            }
        };
        Answer::raw(200, body)
    }

    pub fn mock(self, end: End) -> Mock {
        Mock::new(move |request| self.answer(request, end))
    }
}
