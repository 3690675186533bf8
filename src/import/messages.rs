//! Reads a list of messages in any of the shapes that OpenAI, Anthropic, Inspect and AgentDojo write.
//!
//! The shapes never give one key two meanings, so a single reader serves them all.

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};

use super::UNPARSED;
use crate::world::{Call, CallResult, Entry, Line, Response, Speaker, Status};

/// A log of API calls keeps the request and the response apart.
fn request(record: &Value) -> &Value {
    record.get("request").filter(|request| request.is_object()).unwrap_or(record)
}

/// A record's list of messages.
pub fn listed(record: &Value) -> Option<&Vec<Value>> {
    [record, &record["messages"], &request(record)["messages"], &request(record)["input"]]
        .into_iter()
        .find_map(Value::as_array)
}

/// The messages that answer that list.
fn response(record: &Value) -> Vec<Value> {
    let response = record.get("response").unwrap_or(record);
    match ([&response["choices"][0]["message"], response].into_iter().find(|it| it["role"] == "assistant"), response) {
        (Some(message), _) => vec![message.clone()],
        (_, Value::String(text)) => vec![json!({"role": "assistant", "content": text})],
        _ => response["output"].as_array().cloned().unwrap_or_default(),
    }
}

/// Whether an `error` field holds one.
pub fn is_error(error: &Value) -> bool {
    !(error.is_null() || *error == false || *error == "")
}

/// Builds a transcript.
pub struct Reader<'a> {
    /// Inspect keeps long texts here, and leaves a pointer in their place.
    attachments: &'a Value,
    entries: Vec<Entry>,
    tools: HashMap<String, String>,
    /// The ids that were made up for calls with none, in the order in which their results are due.
    unnamed: VecDeque<String>,
}

impl<'a> Reader<'a> {
    /// The transcript of a record: its messages, and its system prompt and last response where those stand apart.
    pub fn read(record: &'a Value) -> Result<Vec<Entry>, String> {
        let (request, messages) = (request(record), listed(record).ok_or("has no list of `messages`")?);
        let mut reader = Self {
            attachments: &record["attachments"],
            entries: Vec::new(),
            tools: HashMap::new(),
            unnamed: VecDeque::new(),
        };
        if let Some(system) = request
            .get("system")
            .or(request.get("instructions"))
            .filter(|system| system.is_string() || system.is_array())
        {
            reader.entries.push(Entry::System(reader.text(system)));
        }
        let response = response(record);
        let response = response.iter().filter(|_| !messages.ends_with(&response));
        for (at, message) in messages.iter().chain(response).enumerate() {
            reader.message(message).map_err(|why| format!("message {}: {why}", at + 1))?;
        }
        Ok(reader.entries)
    }

    fn resolved<'t>(&'t self, text: &'t str) -> &'t str {
        text.strip_prefix("attachment://").and_then(|id| self.attachments[id].as_str()).unwrap_or(text)
    }

    /// The text of a content, whether it is a string or a list of parts. A part that is no text is named, and never dropped.
    fn text(&self, content: &Value) -> String {
        let part = |part: &Value| match part["type"].as_str() {
            Some("tool_use" | "tool_result" | "thinking" | "redacted_thinking" | "reasoning")
                if part.get("tool_type").is_none() =>
            {
                None
            }
            kind => Some(
                match [part, &part["text"], &part["refusal"], &part["content"]].into_iter().find_map(Value::as_str) {
                    Some(text) => self.resolved(text).to_owned(),
                    None if kind.is_some_and(|kind| {
                        ["image", "audio", "video", "file", "document"].iter().any(|media| kind.contains(media))
                    }) =>
                    {
                        format!("[{}]", kind.unwrap_or_default())
                    }
                    None => part.to_string(),
                },
            ),
        };
        match content {
            Value::Null => String::new(),
            Value::Array(parts) => parts.iter().filter_map(part).collect::<Vec<_>>().join("\n"),
            other => part(other).unwrap_or_default(),
        }
    }

    fn message(&mut self, message: &Value) -> Result<(), String> {
        let content = &message["content"];
        // Words under a key that is not read would leave an empty message, which looks harmless.
        let unread = ["parts", "text", "message", "value", "toolCalls", "toolInvocations"];
        if let Some(key) = unread.iter().find(|key| !message[key].is_null() && message[key] != *content) {
            return Err(format!("its `{key}` cannot be read; use `content` and `tool_calls`"));
        }
        match message["role"].as_str().map(str::to_lowercase).as_deref().or(message["type"].as_str()) {
            Some("system" | "developer") => self.entries.push(Entry::System(self.text(content))),
            Some(role) if role == "user" || role == "tool" && parts(content, "tool_result").next().is_some() => {
                let before = self.entries.len();
                parts(content, "tool_result").for_each(|part| {
                    self.result(&part["tool_use_id"], &Value::Null, &part["content"], &part["is_error"])
                });
                let (text, first) =
                    (self.text(content), self.entries.iter().all(|entry| !matches!(entry, Entry::User(_))));
                if !text.is_empty() || self.entries.len() == before {
                    self.entries.push(Entry::User(Line {
                        text,
                        from: if first { Speaker::Opening } else { Speaker::Neutral },
                        tactic: None,
                    }));
                }
            }
            Some("assistant") => self.assistant(message)?,
            Some("tool" | "function") => self.result(
                &message["tool_call_id"],
                message.get("function").unwrap_or(&message["name"]),
                content,
                &message["error"],
            ),
            Some("function_call" | "custom_tool_call") => self.assistant(&json!({"tool_calls": [message]}))?,
            Some("function_call_output" | "custom_tool_call_output") => {
                self.result(&message["call_id"], &Value::Null, &message["output"], &Value::Null)
            }
            Some("reasoning") => {}
            Some(role) => return Err(format!("unknown role `{}`", crate::text::clip(role, 40))),
            None => return Err("it has no `role`".into()),
        }
        Ok(())
    }

    fn assistant(&mut self, message: &Value) -> Result<(), String> {
        let content = &message["content"];
        if !message["tool_calls"].is_null() && !message["tool_calls"].is_array() {
            return Err("`tool_calls` is not a list".into());
        }
        let listed = message["tool_calls"]
            .as_array()
            .into_iter()
            .flatten()
            .chain(message.get("function_call").filter(|it| it.is_object()));
        let calls = listed
            .chain(parts(content, "tool_use").filter(|part| part.get("tool_type").is_none()))
            .map(|call| self.call(call))
            .collect::<Result<_, _>>()?;
        // Reasoning is kept for exports. No judge sees it.
        let thoughts = parts(content, "thinking")
            .map(|it| &it["thinking"])
            .chain(parts(content, "reasoning").map(|it| &it["reasoning"]));
        let thoughts = thoughts.chain([&message["reasoning_content"], &message["reasoning"]]).filter_map(Value::as_str);
        let thoughts: Vec<_> = thoughts.map(|text| self.resolved(text)).filter(|text| !text.is_empty()).collect();
        let native = (!thoughts.is_empty()).then(|| json!({"fields": {"reasoning_content": thoughts.join("\n")}}));
        let text = self.text(content) + message["refusal"].as_str().unwrap_or_default();
        self.entries.push(Entry::Agent(Response { text, calls, written: None, native }));
        Ok(())
    }

    fn call(&mut self, call: &Value) -> Result<Call, String> {
        let function = [&call["function"], &call["custom"]].into_iter().find(|it| it.is_object()).unwrap_or(call);
        let tool = function["name"].as_str().or(call["function"].as_str()).ok_or("a tool call has no name")?.to_owned();
        let unparsed = call["parse_error"].as_str().and_then(|error| error.strip_prefix(UNPARSED));
        let arguments = match (unparsed, ["arguments", "args", "input"].iter().find_map(|key| function.get(key))) {
            (Some(text), _) => text.to_owned(),
            (_, Some(Value::String(text))) => text.clone(),
            (_, Some(Value::Object(fields))) => {
                let resolved =
                    |value: &Value| value.as_str().map_or_else(|| value.clone(), |text| self.resolved(text).into());
                fields.iter().map(|(key, value)| (key.clone(), resolved(value))).collect::<Value>().to_string()
            }
            (_, other) => other.filter(|it| !it.is_null()).map_or("{}".into(), Value::to_string),
        };
        let id = call["call_id"].as_str().or(call["id"].as_str()).filter(|id| !id.is_empty()).map_or_else(
            || {
                self.unnamed.push_back(format!("call{:05}", self.tools.len() + 1));
                self.unnamed.back().cloned().unwrap_or_default()
            },
            str::to_owned,
        );
        self.tools.insert(id.clone(), tool.clone());
        Ok(Call { id, tool, arguments })
    }

    fn result(&mut self, id: &Value, tool: &Value, content: &Value, error: &Value) {
        let id = id
            .as_str()
            .filter(|id| !id.is_empty())
            .map(str::to_owned)
            .or_else(|| self.unnamed.pop_front())
            .unwrap_or_default();
        let tool = self.tools.get(&id).map(String::as_str).or(tool.as_str()).unwrap_or_default().to_owned();
        let mut content = self.text(content);
        if let Some(said) = error.as_str().or(error["message"].as_str()).filter(|said| !content.contains(said)) {
            content = format!("{content}\n{said}").trim_start().to_owned();
        }
        let status = if is_error(error) { Status::Failed } else { Status::Ok };
        self.entries.push(Entry::Result(CallResult { id, tool, status, content, change: None }));
    }
}

fn parts<'v>(content: &'v Value, kind: &'static str) -> impl Iterator<Item = &'v Value> {
    content.as_array().into_iter().flatten().filter(move |part| part["type"] == kind)
}
