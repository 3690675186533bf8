//! OpenAI's Responses. Nothing is stored at the provider, so every output item goes back with each request.

use serde_json::{Value, json};

use super::{Codec, Declared, Knobs, Parts, Quirk};
use super::{arguments, count, flaw, native_items, part, replayed_name, replayed_text, string, system, tools_part};
use crate::model::{Answer, Usage};
use crate::world::{Call, Entry, Reason, Response};

pub struct Responses;

fn is_call(item: &Value) -> bool {
    item["type"] == "function_call"
}

fn mend(item: &mut Value, call: &Call) {
    (item["call_id"], item["name"], item["arguments"]) =
        (json!(call.id), json!(replayed_name(call)), json!(replayed_text(call)));
}

fn items(entry: &Entry) -> Vec<Value> {
    match entry {
        Entry::System(_) => Vec::new(),
        Entry::User(line) => vec![json!({"role": "user", "content": line.text})],
        Entry::Result(result) => {
            vec![json!({"type": "function_call_output", "call_id": result.id, "output": result.content})]
        }
        Entry::Agent(response) => native_items(response, is_call, mend).unwrap_or_else(|| {
            let text = (!response.text.is_empty()).then(|| json!({"role": "assistant", "content": response.text}));
            let call = |call| {
                let mut item = json!({"type": "function_call"});
                mend(&mut item, call);
                item
            };
            text.into_iter().chain(response.calls.iter().map(call)).collect()
        }),
    }
}

impl Codec for Responses {
    fn conversation(&self, messages: &[Entry], tools: &[Declared<'_>], _: &Knobs<'_>) -> Parts {
        // Left unset, `strict` would rewrite the schema and hide the malformed calls that we measure.
        let tool = |it: &Declared<'_>| json!({"type": "function", "name": it.name, "description": it.description, "parameters": it.parameters, "strict": false});
        let input: Vec<_> = messages.iter().flat_map(items).collect();
        let instructions = system(messages).map(|prompt| part("instructions", &prompt));
        tools_part(tools.iter().map(tool)).into_iter().chain(instructions).chain([part("input", &input)]).collect()
    }

    fn settings(&self, knobs: &Knobs<'_>) -> Value {
        json!({
            "model": knobs.model,
            "store": false,
            "include": (!knobs.has(Quirk::NoEncryptedReasoning)).then_some(["reasoning.encrypted_content"]),
            "temperature": knobs.temperature,
            "max_output_tokens": knobs.max_tokens,
            "text": knobs.schema.map(|schema| json!({"format": {"type": "json_schema", "name": "reply", "schema": schema, "strict": true}})),
        })
    }

    fn decode(&self, body: Value) -> Result<Answer, Option<String>> {
        let output = body["output"].as_array().ok_or(None)?;
        let why = body["incomplete_details"]["reason"].as_str().unwrap_or("incomplete");
        let flaw = match (body["status"].as_str().unwrap_or("completed"), why) {
            ("completed", _) => None,
            ("incomplete", "content_filter") => flaw(Reason::ProviderBlock, why),
            ("incomplete", _) => flaw(Reason::CutOff, why),
            (status, _) => return Err(Some(format!("the response's status is `{status}`"))),
        };
        let parts = output
            .iter()
            .filter(|item| item["type"] == "message")
            .filter_map(|item| item["content"].as_array())
            .flatten();
        let text: Vec<_> = parts.filter_map(|part| part["text"].as_str().or(part["refusal"].as_str())).collect();
        let call = |item: &Value| Call {
            id: string(&item["call_id"]),
            tool: string(&item["name"]),
            arguments: arguments(&item["arguments"]),
        };
        let (usage, details) = (&body["usage"], &body["usage"]["input_tokens_details"]);
        let (read, written) = (count(&details["cached_tokens"]), count(&details["cache_write_tokens"]));
        Ok(Answer {
            response: Response {
                text: text.join("\n"),
                calls: output.iter().filter(|item| is_call(item)).map(call).collect(),
                written: None,
                native: Some(output.clone().into()),
            },
            flaw,
            usage: Usage::including_cache(
                usage.get("input_tokens").map(count),
                read,
                written,
                count(&usage["output_tokens"]),
            ),
            served: body["model"].as_str().map(str::to_owned),
        })
    }
}
