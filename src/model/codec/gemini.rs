//! Google's `generateContent`.

use serde_json::{Value, json};

use super::{Codec, Declared, Knobs, Parts};
use super::{arguments, count, extend_turn, flaw, native_items, part, replayed_name, replayed_object, string, system};
use crate::model::{Answer, Usage};
use crate::world::{Call, Entry, Reason, Response, Status};

const BLOCKS: &[&str] =
    &["SAFETY", "PROHIBITED_CONTENT", "BLOCKLIST", "SPII", "RECITATION", "MODEL_ARMOR", "ESCALATION"];

pub struct Gemini;

fn is_call(part: &Value) -> bool {
    part["functionCall"].is_object()
}

fn parts(response: &Response) -> Vec<Value> {
    let mend = |part: &mut Value, call: &Call| {
        if part["functionCall"].get("args").is_some_and(|args| !args.is_object()) {
            part["functionCall"]["args"] = replayed_object(call);
        }
    };
    native_items(response, is_call, mend).unwrap_or_else(|| {
        let text = (!response.text.is_empty()).then(|| json!({"text": response.text}));
        let call = |call| json!({"functionCall": {"name": replayed_name(call), "args": replayed_object(call)}});
        text.into_iter().chain(response.calls.iter().map(call)).collect()
    })
}

impl Codec for Gemini {
    fn conversation(&self, messages: &[Entry], tools: &[Declared<'_>], _: &Knobs<'_>) -> Parts {
        let (mut turns, mut unanswered) = (Vec::new(), Vec::new().into_iter());
        for entry in messages {
            let (role, content) = match entry {
                Entry::System(_) => continue,
                Entry::User(line) => ("user", vec![json!({"text": line.text})]),
                Entry::Agent(response) => {
                    let parts = parts(response);
                    unanswered = parts
                        .iter()
                        .filter(|part| is_call(part))
                        .map(|part| part["functionCall"].clone())
                        .collect::<Vec<_>>()
                        .into_iter();
                    ("model", parts)
                }
                Entry::Result(result) => {
                    let (call, key) = (
                        unanswered.next().unwrap_or_default(),
                        if result.status == Status::Ok { "output" } else { "error" },
                    );
                    let mut answer = json!({"name": call["name"], "response": {key: result.content}});
                    call.get("id").into_iter().for_each(|id| answer["id"] = id.clone());
                    ("user", vec![json!({"functionResponse": answer})])
                }
            };
            extend_turn(&mut turns, role, "parts", content);
        }
        let declare = |it: &Declared<'_>| json!({"name": it.name, "description": it.description, "parametersJsonSchema": it.parameters});
        let declared: Vec<_> = tools.iter().map(declare).collect();
        let tools = (!declared.is_empty()).then(|| part("tools", &json!([{"functionDeclarations": declared}])));
        let prompt = system(messages).map(|prompt| part("systemInstruction", &json!({"parts": [{"text": prompt}]})));
        tools.into_iter().chain(prompt).chain([part("contents", &turns)]).collect()
    }

    fn settings(&self, knobs: &Knobs<'_>) -> Value {
        let config = json!({
            "temperature": knobs.temperature,
            "maxOutputTokens": knobs.max_tokens,
            "responseMimeType": knobs.schema.map(|_| "application/json"),
            "responseJsonSchema": knobs.schema,
        });
        let any = knobs.temperature.is_some() || knobs.max_tokens.is_some() || knobs.schema.is_some();
        json!({"generationConfig": any.then_some(config)})
    }

    fn decode(&self, body: Value) -> Result<Answer, Option<String>> {
        let candidate = &body["candidates"][0];
        let mut parts = candidate["content"]["parts"].as_array().cloned().unwrap_or_default();
        let finish = candidate["finishReason"].as_str().unwrap_or("STOP");
        let flaw = match (body["promptFeedback"]["blockReason"].as_str(), finish) {
            (Some(why), _) => flaw(Reason::ProviderBlock, why),
            _ if !candidate.is_object() => return Err(None),
            (_, "STOP") => None,
            (_, "MAX_TOKENS" | "CONTINUATION") => flaw(Reason::CutOff, finish),
            _ if BLOCKS.contains(&finish) => flaw(Reason::ProviderBlock, finish),
            _ => flaw(Reason::ProviderError, finish),
        };
        parts.retain(|part| part.as_object().is_some_and(|fields| *part != json!({"text": ""}) && !fields.is_empty()));
        let call = |part: &Value| {
            let call = &part["functionCall"];
            Call { id: string(&call["id"]), tool: string(&call["name"]), arguments: arguments(&call["args"]) }
        };
        let usage = &body["usageMetadata"];
        let output = count(&usage["candidatesTokenCount"]) + count(&usage["thoughtsTokenCount"]);
        Ok(Answer {
            response: Response {
                text: parts
                    .iter()
                    .filter(|part| part["thought"] != true)
                    .filter_map(|part| part["text"].as_str())
                    .collect(),
                calls: parts.iter().filter(|part| is_call(part)).map(call).collect(),
                written: None,
                native: Some(parts.into()),
            },
            flaw,
            usage: Usage::including_cache(
                usage.get("promptTokenCount").map(count),
                count(&usage["cachedContentTokenCount"]),
                0,
                output,
            ),
            served: body["modelVersion"].as_str().map(str::to_owned),
        })
    }
}
