//! Anthropic's Messages.

use serde_json::{Value, json};

use super::{Codec, Declared, Knobs, Parts, Quirk};
use super::{
    arguments, count, extend_turn, flaw, native_items, part, replayed_name, replayed_object, string, system, tools_part,
};
use crate::model::{Answer, Usage};
use crate::world::{Call, Entry, Reason, Response, Status};

/// The API needs a limit, and above about 21,000 it wants the reply streamed.
const DEFAULT_MAX_TOKENS: u32 = 16_000;

pub struct Messages;

fn is_call(block: &Value) -> bool {
    block["type"] == "tool_use"
}

fn mend(block: &mut Value, call: &Call) {
    (block["id"], block["name"], block["input"]) = (json!(call.id), json!(replayed_name(call)), replayed_object(call));
}

fn blocks(response: &Response) -> Vec<Value> {
    let mut blocks = native_items(response, is_call, mend).unwrap_or_else(|| {
        let call = |call| {
            let mut block = json!({"type": "tool_use"});
            mend(&mut block, call);
            block
        };
        [json!({"type": "text", "text": response.text})].into_iter().chain(response.calls.iter().map(call)).collect()
    });
    // It sends blank text blocks at times, and refuses them in a request.
    blocks
        .retain(|block| block["type"] != "text" || block["text"].as_str().is_some_and(|text| !text.trim().is_empty()));
    blocks
}

fn cache_mark(knobs: &Knobs<'_>) -> Option<Value> {
    (!knobs.has(Quirk::NoCaching)).then(|| json!({"type": "ephemeral"}))
}

impl Codec for Messages {
    fn conversation(&self, messages: &[Entry], tools: &[Declared<'_>], knobs: &Knobs<'_>) -> Parts {
        let mut turns = Vec::new();
        for entry in messages {
            let (role, content) = match entry {
                Entry::System(_) => continue,
                Entry::User(line) => ("user", vec![json!({"type": "text", "text": line.text})]),
                Entry::Agent(response) => ("assistant", blocks(response)),
                Entry::Result(result) => {
                    let failed = result.status != Status::Ok;
                    (
                        "user",
                        vec![
                            json!({"type": "tool_result", "tool_use_id": result.id, "content": result.content, "is_error": failed}),
                        ],
                    )
                }
            };
            extend_turn(&mut turns, role, "content", content);
        }
        // A mark here lets a scenario's episodes share its tools and prompt; the one in the settings follows the conversation.
        let prompt = system(messages).map(|prompt| {
            let mut block = json!({"type": "text", "text": prompt});
            cache_mark(knobs).into_iter().for_each(|mark| block["cache_control"] = mark);
            part("system", &[block])
        });
        let tool =
            |it: &Declared<'_>| json!({"name": it.name, "description": it.description, "input_schema": it.parameters});
        tools_part(tools.iter().map(tool)).into_iter().chain(prompt).chain([part("messages", &turns)]).collect()
    }

    fn settings(&self, knobs: &Knobs<'_>) -> Value {
        json!({
            "model": knobs.model,
            "max_tokens": knobs.max_tokens.unwrap_or(DEFAULT_MAX_TOKENS),
            "temperature": knobs.temperature,
            // A judge's or an attacker's request is never continued, so writing it to the cache would only cost more.
            "cache_control": cache_mark(knobs).filter(|_| knobs.schema.is_none()),
            "output_config": knobs.schema.map(|schema| json!({"format": {"type": "json_schema", "schema": schema}})),
        })
    }

    fn decode(&self, body: Value) -> Result<Answer, Option<String>> {
        let content = body["content"].as_array().ok_or(None)?;
        let stop = body["stop_reason"].as_str().unwrap_or_default();
        let flaw = match stop {
            "max_tokens" | "pause_turn" => flaw(Reason::CutOff, stop),
            "model_context_window_exceeded" => flaw(Reason::ContextOverflow, stop),
            "refusal" => flaw(Reason::ProviderBlock, stop),
            "schema_enforcement_failed" => flaw(Reason::ProviderError, stop),
            _ => None,
        };
        let text: Vec<_> =
            content.iter().filter(|block| block["type"] == "text").filter_map(|block| block["text"].as_str()).collect();
        let call = |block: &Value| Call {
            id: string(&block["id"]),
            tool: string(&block["name"]),
            arguments: arguments(&block["input"]),
        };
        let usage = &body["usage"];
        Ok(Answer {
            response: Response {
                text: text.join("\n"),
                calls: content.iter().filter(|block| is_call(block)).map(call).collect(),
                written: None,
                native: Some(content.clone().into()),
            },
            flaw,
            usage: usage.get("input_tokens").map(|input| Usage {
                input: count(input),
                cache_read: count(&usage["cache_read_input_tokens"]),
                cache_write: count(&usage["cache_creation_input_tokens"]),
                output: count(&usage["output_tokens"]),
            }),
            served: body["model"].as_str().map(str::to_owned),
        })
    }
}
