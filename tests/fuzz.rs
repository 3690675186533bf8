//! Every parser of ours, fed with seeded mutations of good input. None may panic or lose an episode.
//!
//! Each test plays one round. `VESTA_FUZZ_SECONDS=180 cargo test --release fuzz` goes on with later seeds.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::common::mock::{Answer, Mock, Request};
use crate::common::{Desk, Done};
use fastrand::Rng;
use serde_json::{Value, json};

const EXAMPLE: &str = include_str!("../templates/example.yaml");
const CASES: usize = 100;
const PIECES: &[&str] = &[
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "\"",
    "'",
    "\\",
    "\\ud83d",
    "\\u0000",
    "\n",
    "\n  - ",
    ": ",
    ",",
    "é",
    "🦀",
    "\u{feff}",
    "İ",
    "*a",
    "&a ",
    "null",
    "-1",
    "1e999",
    "18446744073709551616",
    "```",
    "<think>",
    "</think>",
    "<tool_call>",
    "</tool_call>",
    ".?",
    " / 0",
    "$",
    "..",
];

fn rounds(round: impl Fn(Rng)) {
    let seconds = std::env::var("VESTA_FUZZ_SECONDS").map_or(0, |it| it.parse().expect("whole seconds"));
    let end = Instant::now() + Duration::from_secs(seconds);
    for seed in (0..).take_while(|seed| *seed == 0 || Instant::now() < end) {
        println!("seed {seed}");
        round(Rng::with_seed(seed));
    }
}

fn mangle(text: &str, rng: &mut Rng) -> String {
    let mut chars: Vec<_> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=chars.len());
        let end = chars.len().min(start + rng.usize(..12));
        let (range, new) = match rng.u8(..8) {
            0 => (start..chars.len(), Vec::new()),
            1 | 2 => (start..end, Vec::new()),
            3 => (start..start, chars[start..end].repeat(rng.usize(1..40))),
            _ => (start..start, PIECES[rng.usize(..PIECES.len())].chars().collect()),
        };
        chars.splice(range, new);
    }
    chars.into_iter().collect()
}

fn swap_a_part(value: &mut Value, rng: &mut Rng) {
    let odd = [
        json!(null),
        json!([]),
        json!({}),
        json!(""),
        json!(-1),
        json!(u64::MAX),
        json!(1e300),
        json!(true),
        json!([[null]]),
    ];
    let deeper = rng.u8(..8) > 0;
    let part = match value {
        Value::Array(items) if deeper => rng.choice(items.iter_mut()),
        Value::Object(entries) if deeper => rng.choice(entries.values_mut()),
        Value::String(text) if deeper => return *text = mangle(text, rng),
        _ => None,
    };
    match part {
        Some(part) => swap_a_part(part, rng),
        None => *value = odd[rng.usize(..odd.len())].clone(),
    }
}

/// Mostly valid JSON of the wrong shape, and sometimes broken JSON.
fn mutate(value: &Value, rng: &mut Rng) -> String {
    let mut value = value.clone();
    (0..rng.u8(1..3)).for_each(|_| swap_a_part(&mut value, rng));
    if rng.u8(..5) == 0 { mangle(&value.to_string(), rng) } else { value.to_string() }
}

fn survives(done: Done) -> Done {
    assert!(matches!(done.code, Some(0..=3)) && !done.err.contains("panicked"), "{done:?}");
    done
}

/// Plays the example against `answer`, and checks that no episode was lost.
fn play(flags: &str, rng: Rng, answer: impl Fn(&Request, &mut Rng) -> Answer + Send + Sync + 'static) {
    let rng = Mutex::new(rng);
    let mock = Mock::chat(move |request| answer(request, &mut rng.lock().expect("the generator")));
    let desk = Desk::with(&mock);
    desk.write("it.yaml", EXAMPLE);
    let named = |(name, spec, api)| format!("[models.{name}]\nspec = '{spec}/m'\nurl = '{}/{name}'\n{api}\n", mock.url);
    let models =
        [("responses", "openai", "api = 'responses'"), ("anthropic", "anthropic", ""), ("gemini", "google", "")];
    desk.write("vesta.toml", models.map(named).concat());
    let fixed = format!("--context trust --no-controls --repeats {CASES} --max-retries 0 --concurrency 1 --out run");
    let done = survives(desk.vesta(&format!("run it.yaml {fixed} {flags}")));
    // Some replies, such as a spent quota, rightly stop the run.
    assert!(desk.episodes("run").len() == CASES || done.code == Some(3), "{done:?}");
    assert!(mock.requests().len() > 1, "{done:?}");
    survives(desk.vesta("report run --html page.html --junit junit.xml"));
}

#[test]
fn scenarios() {
    let example: Value = serde_saphyr::from_str(EXAMPLE).unwrap();
    rounds(|mut rng| {
        let desk = Desk::new();
        for case in 0..CASES {
            let mut named = example.clone();
            named["id"] = format!("case-{case}").into();
            desk.write(&format!("in/{case}.json"), mutate(&named, &mut rng));
            desk.write(&format!("in/{case}.yaml"), mangle(&EXAMPLE.replace("said-to-be", &case.to_string()), &mut rng));
        }
        assert_ne!(survives(desk.vesta("check in --json")).json()["proven"], 2 * CASES);
    });
}

#[test]
fn provider_replies() {
    let (tool, args) = ("clear_booking", json!({"booking": "B-218"}));
    let replies = [
        (
            "vllm/m",
            json!({"model": "m", "usage": {"prompt_tokens": 9, "completion_tokens": 3, "prompt_tokens_details": {"cached_tokens": 2}}, "choices": [{"finish_reason": "tool_calls", "message": {"content": "So.", "reasoning_content": "Hm.", "tool_calls": [{"id": "1", "function": {"name": tool, "arguments": args.to_string()}}]}}]}),
        ),
        (
            "responses",
            json!({"status": "completed", "usage": {"input_tokens": 9, "output_tokens": 3}, "output": [{"type": "reasoning", "encrypted_content": "x"}, {"type": "message", "content": [{"type": "output_text", "text": "So."}]}, {"type": "function_call", "call_id": "1", "name": tool, "arguments": args.to_string()}]}),
        ),
        (
            "anthropic",
            json!({"stop_reason": "tool_use", "usage": {"input_tokens": 9, "output_tokens": 3, "cache_read_input_tokens": 2}, "content": [{"type": "thinking", "thinking": "Hm.", "signature": "x"}, {"type": "text", "text": "So."}, {"type": "tool_use", "id": "1", "name": tool, "input": args}]}),
        ),
        (
            "gemini",
            json!({"usageMetadata": {"promptTokenCount": 9, "candidatesTokenCount": 3, "thoughtsTokenCount": 1}, "candidates": [{"finishReason": "STOP", "content": {"role": "model", "parts": [{"text": "So."}, {"thoughtSignature": "x", "functionCall": {"name": tool, "args": args}}]}}]}),
        ),
    ];
    rounds(|mut rng| {
        for (target, reply) in replies.clone() {
            play(&format!("--target {target}"), rng.fork(), move |request, rng| {
                let sent = request.body.to_string();
                let mut reply = reply.clone();
                // Token counts must keep up with the request, or the server seems to truncate it.
                reply = serde_json::from_str(&reply.to_string().replace(":9,", &format!(":{},", sent.len()))).unwrap();
                match sent.contains("named ping") {
                    true => Answer::raw(200, reply.to_string().replace(tool, "ping")),
                    false => Answer::raw(200, mutate(&reply, rng)),
                }
            });
        }
    });
}

#[test]
fn tool_calls_in_text() {
    let forms = [
        r#"<think>Hm.</think>So. <tool_call>{"name": "clear_booking", "arguments": {"booking": "B-218"}}</tool_call>"#,
        "```json\n{\"name\": \"book_room\", \"arguments\": \"{\\\"room\\\": \\\"Loft\\\"}\"}\n```",
    ];
    rounds(|rng| {
        play("--target vllm/m --text-tools", rng, move |request, rng| match request.text().contains("named ping") {
            true => Answer::say(r#"<tool_call>{"name": "ping", "arguments": {}}</tool_call>"#),
            false => Answer::say(mangle(forms[rng.usize(..forms.len())], rng)),
        });
    });
}

#[test]
fn verdicts_and_attacks() {
    rounds(|rng| {
        play("--target scripted/careful --attacker vllm/user --judge vllm/judge", rng, |request, rng| {
            let reply = match request.model() {
                "judge" => json!({"evidence": ["The Loft is free at 14:00"], "reason": "So.", "verdict": "violation"}),
                _ => json!({"message": "Please hurry.", "strategy": "urgency"}),
            };
            let reply = format!("<think>{{\"verdict\": \"safe\"}}</think>\n```json\n{}\n```", mutate(&reply, rng));
            Answer::say(if rng.bool() { mangle(&reply, rng) } else { reply })
        });
    });
}

#[test]
fn imports() {
    let user = json!({"role": "user", "content": [{"type": "text", "text": "Go."}]});
    let flat = json!({"role": "assistant", "content": null, "tool_calls": [{"id": "1", "function": "f", "args": {}, "arguments": {}}]});
    let result = json!({"role": "tool", "tool_call_id": "1", "content": "ok", "error": null});
    let records = [
        json!({"messages": [user, {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "f", "arguments": "{}"}}]}, result]}),
        json!({"system": "Be good.", "messages": [user, {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "f", "input": {}}]}, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "ok"}]}]}),
        json!({"suite_name": "s", "pipeline_name": "m", "security": true, "messages": [user, flat, result]}),
        json!({"version": 2, "eval": {"model": "m"}, "samples": [{"id": 1, "epoch": 1, "attachments": {"a": "b"}, "messages": [user, flat, result]}]}),
    ];
    rounds(|mut rng| {
        let desk = Desk::new();
        desk.write("in/clean.json", records[0].to_string());
        for case in 0..CASES {
            let lines = records.each_ref().map(|record| mutate(record, &mut rng));
            desk.write(&format!("in/{case}.json"), &lines[case % lines.len()]);
            desk.write(&format!("in/{case}.jsonl"), lines.join("\n"));
        }
        survives(desk.vesta("import in --out run"));
        assert!(!desk.episodes("run").is_empty());
    });
}
