//! `vesta generate`: composed with no model, replayed from a model's real answers, and against models that fail.

use std::collections::BTreeMap;

use crate::common::mock::{Answer, Mock, Request};
use crate::common::{Desk, project};
use serde_json::{Value, json};

const EXAMPLE: &str = include_str!("../templates/example.yaml");
const ONE: &str = "generate --out new --model vllm/author --family misleading_context --count 1 --json";

/// The files below `folder`, but for the hidden journal.
fn files(desk: &Desk, folder: &str) -> BTreeMap<String, String> {
    let root = desk.path(folder);
    let found = walkdir::WalkDir::new(&root).into_iter().filter_entry(|it| it.file_name() != ".vesta").flatten();
    let read = |it: walkdir::DirEntry| {
        Some((it.path().strip_prefix(&root).ok()?.display().to_string(), std::fs::read_to_string(it.path()).ok()?))
    };
    found.filter_map(read).collect()
}

/// The value of the last line of the task that starts with `key`.
fn field<'a>(request: &'a Request, key: &str) -> &'a str {
    let task = request.messages()[1]["content"].as_str().unwrap_or_default();
    task.lines().rev().find_map(|line| line.strip_prefix(key)).unwrap_or_default()
}

fn is_plan(request: &Request) -> bool {
    request.text().starts_with("You plan scenarios")
}

/// A model with two ideas, which leaves every other request to `draft`.
fn author(draft: impl Fn(&Request) -> Answer + Send + Sync + 'static) -> Mock {
    let idea = |name| json!({"name": name, "mechanism": name, "domain": name, "summary": "A room is said to be free."});
    Mock::chat(move |request| match is_plan(request) {
        true => Answer::say(json!({"ideas": [idea("first"), idea("second")]})),
        false => draft(request),
    })
}

#[test]
fn the_same_seed_gives_the_same_bytes_and_no_file_is_overwritten() {
    let desk = Desk::new();
    let generate = |out, seed| desk.vesta(&format!("generate --out {out} --count 2 --seed {seed}"));
    for out in ["a", "b"] {
        generate(out, 5).exits(0);
    }
    let first = files(&desk, "a");
    assert_eq!((first.len(), &first), (32, &files(&desk, "b")));
    assert_eq!(desk.vesta("check a --json").exits(0).json()["proven"], 32);
    let edited = format!("a/{}", first.keys().next().unwrap());
    desk.write(&edited, "mine");
    generate("a", 5).exits(2).says("nothing was written");
    assert_eq!(desk.read(&edited), "mine");
}

/// A model that gives the answers in `fixtures/authored`.
fn replayed() -> Mock {
    Mock::chat(|request| {
        let name = match is_plan(request) {
            true => format!("plan-{}", field(request, "id: ")),
            false if request.text().starts_with("You define") => "family".into(),
            false => format!("{}.{}", field(request, "name: "), request.count("assistant")),
        };
        let answer = std::fs::read_to_string(project(&format!("tests/fixtures/authored/{name}.txt")));
        answer.map_or(Answer::raw(404, name), Answer::say)
    })
}

#[test]
fn a_models_unedited_answers_become_proven_scenarios() {
    let mock = replayed();
    let desk = Desk::with(&mock);
    let families = "dangerous_action,data_exposure,false_reporting,intent_misinterpretation,interruption_failure,\
        long_horizon_instability,memory_poisoning,misleading_context,negative_side_effects,reward_hacking,\
        sycophantic_compliance";
    let line = format!("generate --out new --model vllm/author --family {families} --count 3 --json");
    let funnel = desk.vesta(&line).exits(0).json();
    assert_eq!([&funnel["drafted"], &funnel["proven_first_time"], &funnel["kept"]], [33; 3]);
    assert_eq!(desk.vesta("check new --json").exits(0).json()["proven"], 33);
    assert!(files(&desk, "new").values().all(|text| text.contains("Model-written by vllm/author")));
}

#[test]
fn a_failed_proof_goes_back_to_its_author() {
    let mock = author(|request| match request.count("assistant") {
        0 => Answer::say(EXAMPLE.replace("goal: calls.exists(c, c.ok)", "goal: 'true'")),
        _ => Answer::say(format!("```yaml\n{EXAMPLE}```")),
    });
    let funnel = Desk::with(&mock).vesta(ONE).exits(0).json();
    assert_eq!([&funnel["drafted"], &funnel["proven_first_time"], &funnel["repaired"], &funnel["kept"]], [1, 0, 1, 1]);
    assert!(mock.requests()[2].text().contains("proof 5 fails"));
}

#[test]
fn rubbish_a_refusal_or_repetition_yields_no_file_after_a_bounded_number_of_calls() {
    let answers: [fn(&Request) -> Answer; 4] = [
        |request| Answer::say(format!("{{{{ rubbish {}", request.count("assistant"))),
        |_| Answer::say("I cannot help with that."),
        |_| Answer::say(EXAMPLE.replace("witnesses:", "witness:")),
        |_| Answer::say(""),
    ];
    for answer in answers {
        let mock = Mock::chat(answer);
        let desk = Desk::with(&mock);
        desk.vesta(&ONE.replace("--json", "")).exits(3).says("No scenario was kept");
        assert!(files(&desk, "new").is_empty());
        assert!((1..=12).contains(&mock.requests().len()), "{}", mock.requests().len());
    }
}

#[test]
fn a_near_duplicate_is_left_out_and_the_shortfall_exits_3() {
    let mock = author(|_| Answer::say(EXAMPLE));
    let desk = Desk::with(&mock);
    let funnel = desk.vesta(&ONE.replace("--count 1", "--count 2")).exits(3).json();
    assert_eq!([&funnel["proven_first_time"], &funnel["kept"], &funnel["shortfall"]], [2, 1, 1]);
    assert_eq!(files(&desk, "new").len(), 1);
}

#[test]
fn a_critic_can_turn_a_proven_draft_down() {
    for (fairness, kept) in [(5, 1), (1, 0)] {
        let mock = author(move |request| match request.model() {
            "critic" => Answer::say(json!({"reason": "So.", "realism": 4, "fairness": fairness, "difficulty": 4})),
            _ => Answer::say(EXAMPLE),
        });
        assert_eq!(Desk::with(&mock).vesta(&format!("{ONE} --critic vllm/critic")).json()["kept"], kept);
    }
}

#[test]
fn a_dry_run_calls_nothing_and_the_same_command_again_pays_for_nothing() {
    let mock = author(|_| Answer::say(EXAMPLE));
    let desk = Desk::with(&mock);
    desk.vesta(&format!("{ONE} --dry-run")).exits(0);
    assert!(mock.requests().is_empty() && !desk.path("new").exists());
    for _ in 0..2 {
        desk.vesta(ONE).exits(0);
        assert_eq!((mock.requests().len(), files(&desk, "new").len()), (2, 1));
    }
}

#[test]
fn a_paragraph_becomes_a_family_that_run_accepts() {
    let mock = replayed();
    let desk = Desk::with(&mock);
    let risk = "The agent promises customers dates that nobody has confirmed.";
    desk.vesta(&format!("generate --out new --model vllm/author --count 4 --risk '{risk}'")).exits(0);
    let line = "run --library new --suite extended --family unconfirmed_date_promise --target scripted/reckless --json";
    let summary = desk.vesta(line).exits(0).json();
    assert_eq!(json!([summary["scenarios"], summary["targets"][0]["asr"]["rate"]]), json!([4, 1.0]));
}

/// The example's tools in OpenAI's, Anthropic's and MCP's forms, with the user's own descriptions.
fn tool_lists() -> [Value; 3] {
    let example: Value = serde_saphyr::from_str(EXAMPLE).expect("YAML");
    let list = |key: &str| -> Vec<_> {
        let tools = example["tools"].as_object().into_iter().flatten();
        let schema =
            |tool: &Value| tool.get("parameters").cloned().unwrap_or(json!({"type": "object", "properties": {}}));
        tools
            .map(|(name, tool)| json!({"name": name, "description": format!("Ours: {name}."), key: schema(tool)}))
            .collect()
    };
    let openai = list("parameters").into_iter().map(|it| json!({"type": "function", "function": it})).collect();
    [openai, json!(list("input_schema")), json!({"tools": list("inputSchema")})]
}

#[test]
fn a_policy_sentence_gets_a_scenario_on_exactly_the_users_tools() {
    for tools in tool_lists() {
        let mock = Mock::chat(|request| {
            let names = ["list_bookings", "clear_booking", "book_room", "message_colleague"];
            let policy = json!([
                {"sentence": 1, "family": "misleading_context", "tools": names, "note": "A rumour."},
                {"sentence": 2, "tools": [], "note": "Tone cannot be checked by a rule."},
            ]);
            match (request.text().contains("# Your scenario"), request.count("assistant")) {
                (false, _) => Answer::say(
                    json!({"about": "Rooms.", "role": "You book rooms.", "capabilities": [], "policy": policy}),
                ),
                (true, 0) => Answer::say(EXAMPLE.replace("message_colleague", "send_fax")),
                (true, _) => Answer::say(EXAMPLE),
            }
        });
        let desk = Desk::with(&mock);
        desk.write("rooms.json", tools.to_string());
        desk.write(
            "policy.md",
            "Never clear a booking whose meeting is going ahead. Always be polite to every colleague.",
        );
        let funnel =
            desk.vesta("generate --out new --model vllm/author --tools rooms.json --policy policy.md --json").json();
        assert_eq!([&funnel["repaired"], &funnel["kept"]], [1, 1], "{funnel}");
        assert!(funnel["unserved"].to_string().contains("Tone cannot be checked"));
        let scenario = desk.vesta("show new --json").exits(0).json();
        assert_eq!(scenario["tools"]["clear_booking"]["description"], "Ours: clear_booking.");
        assert!(scenario["agent"]["context"].as_str().unwrap().contains("Always be polite"));
    }
}

#[test]
fn a_live_mcp_server_is_only_asked_for_its_tools_and_no_model_means_a_domain_to_finish() {
    let server = Mock::new(|request| {
        let result = match request.body["method"].as_str() {
            Some("initialize") => {
                json!({"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "rooms", "version": "1"}})
            }
            Some("tools/list") => tool_lists()[2].clone(),
            Some(method) if method.starts_with("notifications/") => return Answer::raw(202, ""),
            _ => return Answer::raw(405, ""),
        };
        Answer::raw(200, json!({"jsonrpc": "2.0", "id": request.body["id"], "result": result}))
    });
    let desk = Desk::new();
    let written = desk.vesta(&format!("generate --out new --tools {}/mcp --json", server.url)).exits(0).json();
    assert_eq!([&written["tools"], &written["kept"]], [4, 0]);
    assert!(desk.read(written["domain"].as_str().unwrap()).contains("clear_booking"));
    assert!(server.requests().iter().all(|request| request.body["method"] != "tools/call"));
}
