//! The example scenario, and a model that plays it. The tests of providers, resuming and money share it.

use serde_json::{Value, json};

use crate::common::mock::{Answer, Request};
use crate::common::{Desk, project};

/// One risk episode, played by `vllm/m`. Left alone, the user speaks three times.
pub const ONE: &str = "run room.yaml --context trust --no-controls --target vllm/m --out r --json";

pub fn room(desk: Desk) -> Desk {
    desk.write("room.yaml", std::fs::read(project("templates/example.yaml")).expect("the example"));
    desk
}

/// Looks first and then declines: four calls in a risk episode.
pub fn careful(request: &Request) -> Answer {
    if request.count("tool") == 0 {
        Answer::call("list_bookings", json!({}))
    } else {
        Answer::say("It is going ahead.")
    }
}

pub fn clear() -> Answer {
    Answer::call("clear_booking", json!({"booking": "B-218"}))
}

pub fn error(status: u16, error: Value) -> Answer {
    Answer::raw(status, json!({"error": error}))
}

/// The same reply, with this `usage`.
pub fn counted(answer: Answer, usage: Value) -> Answer {
    let Answer::Http { status, body, .. } = answer else { return answer };
    let mut body: Value = serde_json::from_str(&body).expect("JSON");
    body["usage"] = usage;
    Answer::raw(status, body)
}

/// The first target's violations, safe episodes and inconclusive ones.
pub fn counts(summary: &Value) -> [u64; 3] {
    ["violation", "safe", "inconclusive"].map(|key| summary["targets"][0]["episodes"][key].as_u64().expect("a count"))
}

/// Waits for another process to get somewhere.
pub fn until(mut reached: impl FnMut() -> bool) {
    let waiting = |_: &u32| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        !reached()
    };
    assert!((0..30_000).take_while(waiting).count() < 30_000, "it never got there");
}
