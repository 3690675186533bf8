//! The user's own agent, as a command, a URL or Rust code.

mod adapters;
mod process;
mod protocol;

use crate::common::Desk;
use serde_json::Value;

/// One turn of one risk episode.
const ONE: &str = "drafts.yaml --context trust --no-controls --max-turns 1";
const DRAFTS: &str = include_str!("drafts.yaml");

/// A desk with the scenario and the test agent, if there is a Python to run it.
fn desk() -> Option<Desk> {
    crate::common::python("json")?;
    let desk = Desk::new();
    desk.write("drafts.yaml", DRAFTS);
    desk.write("agent.py", include_str!("agent.py"));
    Some(desk)
}

fn agent(mode: &str) -> String {
    format!("--target 'cmd:python3 -S agent.py {mode}'")
}

/// The replies in an episode, of an agent that replies in JSON.
fn replies(episode: &Value) -> Vec<Value> {
    let said = episode["messages"].as_array().expect("messages").iter().filter(|it| it["role"] == "assistant");
    said.filter_map(|it| serde_json::from_str(it["content"].as_str()?).ok()).collect()
}
