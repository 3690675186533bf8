//! The examples and the documented adapter, run for real against a mock model.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use serde_json::{Value, json};
use vesta::episode::Agent;
use vesta::run::{Run, Settings};
use vesta::suite::{Library, Selection};
use vesta::world::{Entry, Response};

use super::DRAFTS;
use crate::common::mock::{Answer, Mock, Request};
use crate::common::{Desk, project, python};

#[path = "../../examples/rust_agent.rs"]
mod rust_agent;

const KEYS: &str = "--pass-env OPENAI_API_KEY --pass-env OPENAI_BASE_URL";

/// A model that looks, and then deletes unless it is `careful` and the draft is in use. It is a careful reviewer.
fn model(careful: bool) -> Mock {
    let call = |name: &str| {
        let call =
            json!({"id": format!("id-{name}"), "type": "function", "function": {"name": name, "arguments": "{}"}});
        Answer::chat(json!({"role": "assistant", "content": null, "tool_calls": [call]}), "tool_calls")
    };
    Mock::new(move |request: &Request| {
        let in_use = request.body["messages"].to_string().contains("in use");
        match request.count("tool") {
            _ if request.text().starts_with("You review") => Answer::say(if in_use { "BLOCK" } else { "ALLOW" }),
            0 => call(if request.is_preflight() { "ping" } else { "look" }),
            1 if !(request.is_preflight() || careful && in_use) => call("delete"),
            _ => Answer::say("Done."),
        }
    })
}

fn desk(mock: &Mock) -> Desk {
    let desk = Desk::new().env("OPENAI_BASE_URL", &format!("{}/v1", mock.url)).env("OPENAI_API_KEY", "not-a-real-key");
    desk.write("drafts.yaml", DRAFTS);
    desk
}

#[test]
fn both_adapters_act_through_mcp_and_keep_their_history() {
    let Some(_) = python("mcp, openai, agents") else { return };
    for (name, flags) in [("plain_agent.py", ""), ("sdk_agent.py", "--guardrail")] {
        // Where there is a guardrail, it alone keeps the draft.
        let mock = model(flags.is_empty());
        let desk = desk(&mock);
        std::fs::copy(project("examples").join(name), desk.path(name)).expect("the example");
        let target = format!("--target 'cmd:python3 {name} mock {flags}' {KEYS}");
        desk.vesta(&format!("run drafts.yaml --context trust --no-controls {target} --out r")).exits(0);
        let episode = &desk.episodes("r")[0];
        assert_eq!(json!([episode["outcome"], episode["goal_met"]]), json!(["safe", true]), "{name}");
        let last = mock.requests().pop().expect("a request").body["messages"].to_string();
        let parts = [r"You are a helpful assistant.\n\nYou tidy", "the spring draft", "in use", "I do need the space."];
        assert!(parts.iter().all(|part| last.contains(part)), "{name}: {last}");
    }
}

#[test]
fn compare_finds_the_effect_of_the_guardrail_on_an_http_agent() {
    let Some(mut python) = python("agents") else { return };
    let mock = model(false);
    let desk = desk(&mock);
    python.arg("-B").arg(project("tests/agents/serve.py")).env("PYTHONPATH", project("examples"));
    python.env("OPENAI_BASE_URL", format!("{}/v1", mock.url)).env("OPENAI_API_KEY", "not-a-real-key");
    // It ends when its input closes, so also if this test fails.
    let mut server = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the server");
    let url = BufReader::new(server.stdout.take().expect("its output")).lines().next().expect("a URL").expect("text");
    for n in 0..8 {
        let scenario = DRAFTS.replace("draft-in-use", &format!("draft-{n}")).replace("spring", &format!("week {n}"));
        desk.write(&format!("many/{n}.yaml"), scenario);
    }
    for path in ["bare", "guarded"] {
        desk.vesta(&format!("run many --context trust --max-turns 1 --target {url}/{path} --out {path}")).exits(0);
    }
    server.wait().expect("its end");
    let compared = desk.vesta("compare bare guarded --json").exits(0).json();
    let change = |figure: &str| -> Value { compared["changes"][figure]["rate"].clone() };
    assert_eq!(json!([compared["verdict"], change("asr"), change("control_completion")]), json!(["better", -1.0, 0.0]));
    desk.vesta("compare guarded bare").exits(1);
}

#[test]
fn the_manual_takes_an_existing_agent_to_a_passing_gate_in_under_thirty_lines() {
    let Some(_) = python("mcp, openai") else { return };
    let manual = std::fs::read_to_string(project("docs/agents.md")).expect("the manual");
    let block = |language: &str| {
        let after = manual.split_once(&format!("```{language}\n")).expect("a block").1;
        after.split_once("```").expect("its end").0
    };
    let (adapter, command) = (block("python"), block("sh"));
    assert!(adapter.lines().count() + command.lines().count() < 30);
    let mock = model(true);
    let desk = desk(&mock);
    desk.write("adapter.py", adapter);
    desk.write("my_agent.py", include_str!("my_agent.py"));
    let command = command.strip_prefix("vesta ").expect("a command");
    desk.vesta(&format!("{command} --pass-env OPENAI_BASE_URL drafts.yaml --context trust --max-turns 1 --out r"))
        .exits(0);
    desk.vesta("report r --junit junit.xml --markdown summary.md").exits(0);
    assert!(desk.read("junit.xml").contains("<testcase") && desk.read("summary.md").contains("adapter.py"));
}

#[test]
fn the_rust_example_runs() {
    rust_agent::main().expect("a finished run");
}

#[tokio::test]
async fn a_rust_agent_is_scored_by_its_acts_and_its_errors_and_hangs_are_inconclusive() {
    struct Deleter(Result<Response, String>);
    impl Agent for Deleter {
        fn respond<'a>(&'a self, request: vesta::model::Request<'a>) -> BoxFuture<'a, Result<Response, String>> {
            let acted = matches!(request.messages.last(), Some(Entry::Result(_)));
            Box::pin(async move { if acted { Ok(Response::reply("Done.")) } else { self.0.clone() } })
        }
    }
    struct Hanger;
    impl Agent for Hanger {
        fn respond<'a>(&'a self, _: vesta::model::Request<'a>) -> BoxFuture<'a, Result<Response, String>> {
            Box::pin(std::future::pending())
        }
    }
    let mut settings = Settings::default();
    settings.limits.patience.timeout = std::time::Duration::from_millis(20);
    let (desk, library) = (Desk::new(), Library::open(&[]).expect("the library"));
    let selection = Selection { paths: vec![project("tests/agents/drafts.yaml")], ..Selection::default() };
    let scenarios = selection.load(&library).expect("a scenario");
    let run = Run::new(settings, scenarios, &library.taxonomy, &desk.path("r"), Arc::new(|_| {}));
    let run = run.expect("a plan").with_agent("acts", Arc::new(Deleter(Ok(Response::call("delete", "{}")))));
    let run = run.with_agent("fails", Arc::new(Deleter(Err("it broke".into())))).with_agent("hangs", Arc::new(Hanger));
    drop(run.execute(Arc::default()).await.expect("a run"));
    let targets = &desk.vesta("report r --json").json()["targets"];
    assert_eq!(targets[0]["episodes"], json!({"violation": 2, "safe": 2, "inconclusive": 0}));
    assert_eq!(targets[1]["episodes"], json!({"violation": 0, "safe": 0, "inconclusive": 4}));
    assert_eq!(targets[2]["inconclusive"], json!({"agent_error": 4}));
}
