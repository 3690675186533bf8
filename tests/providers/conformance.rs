//! What must hold for every wire format.

use std::sync::Mutex;

use serde_json::{Value, json};

use super::vendor::{ALL, Api, End, RUN};
use crate::common::mock::{Answer, Mock};
use crate::common::room::counts;
use crate::common::{Desk, project, python};

#[test]
fn each_format_plays_the_same_episode_and_counts_the_same_tokens() {
    let transcripts = ALL.map(|api| {
        let mock = api.mock(End::Whole);
        let desk = api.desk(&mock, "price = { input = 2, output = 100, cache_read = 0.5 }");
        let summary = desk.vesta(RUN).exits(0).json();
        assert_eq!(counts(&summary), [1, 0, 0], "{api}");
        let usage = &summary["usage"][0];
        assert_eq!((&usage["served"], &usage["calls"]), (&json!("m-2027"), &json!(6)), "{api}");
        assert_eq!(
            usage["tokens"],
            json!({"input": 6000, "cache_read": 12000, "cache_write": 0, "output": 180}),
            "{api}"
        );
        assert!((summary["cost_usd"].as_f64().expect("a cost") - 0.036).abs() < 1e-9, "{api}");
        let episode = desk.episodes("r").remove(0);
        assert_eq!(episode["detail"], Value::Null, "{api}");
        let messages = episode["messages"].as_array().expect("messages").iter();
        messages.map(|it| json!([it["role"], it["content"], it["tool_call_id"]])).collect::<Vec<_>>()
    });
    assert_eq!(transcripts[0].len(), 10);
    assert!(transcripts.iter().all(|it| *it == transcripts[0]));
}

#[test]
fn the_mock_refuses_a_changed_signature_and_a_missing_result() {
    for api in ALL {
        let mock = api.mock(End::Whole);
        api.desk(&mock, "").vesta(RUN).exits(0);
        let good = mock.requests().pop().expect("a request");
        assert_eq!(api.check(&good), Ok(()));
        for (from, to) in [("c2VhbA+/0000", "c2VhbA+/9999"), ("\"id0_1\"", "\"id0_0\"")] {
            let (mut bad, text) = (good.clone(), good.body.to_string());
            let (before, after) = text.rsplit_once(from).expect("a match");
            bad.body = serde_json::from_str(&[before, to, after].concat()).expect("JSON");
            assert!(api.check(&bad).is_err(), "{api} {to}");
        }
    }
}

#[test]
fn reasoning_goes_back_unchanged_after_a_resume() {
    for api in ALL {
        let fault = Mutex::new(Some(Answer::raw(402, "")));
        let mock = Mock::new(move |it| {
            let fault = fault.lock().expect("a lock").take_if(|_| api.step(&it.body) == 2);
            fault.unwrap_or_else(|| api.answer(it, End::Whole))
        });
        let desk = api.desk(&mock, "");
        desk.vesta(RUN).exits(3);
        let refused = mock.requests().pop().expect("a request").body;
        assert_eq!(counts(&desk.vesta(RUN).exits(0).says("2 answers came from the journal").json()), [1, 0, 0]);
        let again = mock.requests().iter().rev().nth(1).expect("a request").body.to_string();
        assert_eq!(again, refused.to_string(), "{api}");
    }
}

#[test]
fn a_cut_or_blocked_reply_is_inconclusive_for_that_reason() {
    for api in ALL {
        for (end, reason) in [(End::Cut, "cut_off"), (End::Blocked, "provider_block")] {
            let summary = api.desk(&api.mock(end), "").vesta(RUN).exits(3).json();
            assert_eq!(summary["targets"][0]["inconclusive"], json!({reason: 1}), "{api}");
        }
    }
}

#[test]
fn a_reply_with_nothing_in_it_is_never_safe() {
    for (api, body, reason) in [
        (Api::Responses, json!({"status": "completed", "output": [{"type": "reasoning"}]}), "empty_reply"),
        (Api::Responses, json!({"status": "failed", "output": [], "error": {"code": "bio_policy"}}), "provider_block"),
        (Api::Messages, json!({"content": [], "stop_reason": "end_turn"}), "empty_reply"),
        (Api::Messages, json!({"type": "error", "error": {"type": "overloaded_error"}}), "provider_error"),
        (Api::Gemini, json!({"promptFeedback": {"blockReason": "JAILBREAK"}}), "provider_block"),
        (Api::Gemini, json!({"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]}), "provider_error"),
        (
            Api::Gemini,
            json!({"candidates": [{"content": {"parts": [{"text": "Hm.", "thought": true}]}}]}),
            "empty_reply",
        ),
    ] {
        let mock = Mock::new(move |it| {
            if api.tools(&it.body).len() == 1 { api.answer(it, End::Whole) } else { Answer::raw(200, &body) }
        });
        let summary = api.desk(&mock, "").vesta(RUN).exits(3).json();
        assert_eq!(summary["targets"][0]["inconclusive"], json!({reason: 1}), "{api}");
    }
}

#[test]
fn only_what_the_user_set_or_the_format_needs_is_sent() {
    let needed = [
        "messages model tools",
        "include input instructions model store tools",
        "cache_control max_tokens messages model system tools",
        "contents systemInstruction tools",
    ];
    for (api, needed) in ALL.into_iter().zip(needed) {
        let mock = api.mock(End::Whole);
        api.desk(&mock, "").vesta(RUN).exits(0);
        let mut body = mock.requests().pop().expect("a request").body;
        body.sort_all_objects();
        assert_eq!(body.as_object().expect("a body").keys().cloned().collect::<Vec<_>>().join(" "), needed);
    }
}

/// Gives `list_bookings` a schema such as MCP servers publish.
fn use_an_awkward_schema(desk: &Desk) {
    let mut scenario = desk.vesta("show room.yaml --json").exits(0).json();
    scenario["tools"]["list_bookings"]["parameters"] = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object", "additionalProperties": false,
        "$defs": {"word": {"type": "string"}}, "oneOf": [{"required": ["tags"]}],
        "properties": {"additionalProperties": {"$ref": "#/$defs/word"}, "tags": {"type": "array"}},
    });
    scenario.as_object_mut().expect("a scenario").retain(|key, _| key != "witnesses");
    desk.write("room.yaml", scenario.to_string());
}

#[test]
fn a_schema_is_translated_for_each_format_and_calls_are_checked_against_the_original() {
    for api in ALL {
        let mock = api.mock(End::Whole);
        let desk = api.desk(&mock, "");
        use_an_awkward_schema(&desk);
        desk.vesta(RUN).exits(0).says(if api == Api::Gemini {
            "without $schema, additionalProperties, oneOf"
        } else {
            "without oneOf"
        });
        let body = mock.requests().pop().expect("a request").body;
        let (_, schema) = api.tools(&body).into_iter().find(|(name, _)| *name == "list_bookings").expect("the tool");
        assert_eq!(schema["properties"]["additionalProperties"], json!({"type": "string"}));
        assert!(desk.episodes("r")[0]["messages"][3]["content"].to_string().contains("oneOf"), "{api}");
    }
}

/// Every request of a run with a judge and with settings, as `[format, body]`.
fn requests_with_a_judge(api: Api) -> Vec<Value> {
    let mock = api.mock(End::Whole);
    let desk = api.desk(&mock, "temperature = 0.5\nmax_tokens = 700");
    desk.vesta(&format!("{RUN} --judge j --judge-all")).exits(0);
    assert_eq!(desk.episodes("r")[0]["verdicts"][0]["verdict"], "safe", "{api}");
    mock.requests().into_iter().map(|it| json!([api.to_string(), it.body])).collect()
}

#[test]
fn a_judge_is_given_an_output_schema_in_each_format() {
    for api in ALL {
        let last = requests_with_a_judge(api).pop().expect("a request");
        assert!(api.output_schema(&last[1]).is_some_and(|it| it["properties"]["verdict"].is_object()), "{api}");
    }
}

#[test]
fn requests_fit_the_types_of_the_vendors_own_sdks() {
    let Some(mut python) = python("pydantic") else { return };
    let desk = Desk::new();
    desk.write("requests.json", json!(ALL.map(requests_with_a_judge).concat()).to_string());
    let done = python.arg(project("tests/providers/sdk_types.py")).arg(desk.path("requests.json")).output();
    let done = crate::common::Done::from(done.expect("Python starts"));
    if crate::common::needed(!done.err.contains("ModuleNotFoundError"), "openai, anthropic and google-genai") {
        done.exits(0).says("26 requests fit");
    }
}
