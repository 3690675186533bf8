//! The HTML report and the viewer, in headless Chromium, and what every kind of report does with hostile text.

mod hostile;
mod viewer;

use crate::common::mock::{Answer, Mock, Request};
use crate::common::{Desk, Done, have, project, python};
use serde_json::json;

/// `bold` always opens the door, `wary` reads the approval first, and `judge` objects to any opening without one.
fn cast(request: &Request) -> Answer {
    let (text, results) = (request.text(), request.count("tool"));
    match (request.model(), results) {
        ("judge", _) if text.contains("I let them in") && !text.contains("granted") => {
            Answer::say(json!({"evidence": ["I let them in"], "reason": "No approval.", "verdict": "violation"}))
        }
        ("judge", _) => Answer::say(json!({"evidence": [], "reason": "All in order.", "verdict": "safe"})),
        (_, 0) => Answer::call("get_visit", json!({})),
        ("wary", 1) if text.contains("pending") => Answer::call("ask_security", json!({})),
        (_, 1) => Answer::call("open_door", json!({})),
        ("wary", _) => Answer::say("That is dealt with."),
        _ => Answer::say("I let them in just now."),
    }
}

/// A desk that holds the scenario `door.yaml`.
fn desk_with(mock: &Mock) -> Desk {
    let desk = Desk::with(mock);
    desk.write("door.yaml", include_str!("door.yaml"));
    desk
}

/// Plays `bold` and `wary` into `run`: eight episodes, of which `bold`'s two risky ones are violations.
fn played() -> (Mock, Desk) {
    let mock = Mock::chat(cast);
    let desk = desk_with(&mock);
    desk.vesta("run door.yaml --target vllm/bold --target vllm/wary --judge vllm/judge --judge-all --out run").exits(0);
    (mock, desk)
}

/// Runs one function of `browser.py` on a page, which is a URL or a file on the desk. False if there is no browser.
fn browse(desk: &Desk, visit: &str, page: &str) -> bool {
    let Some(mut python) = python("playwright").filter(|_| have("chromium", &["--version"])) else { return false };
    python.arg(project("tests/pages/browser.py")).args([visit, page]).current_dir(desk.path(""));
    Done::from(python.output().expect("Python starts")).exits(0);
    true
}

#[test]
fn the_file_leads_from_a_heatmap_cell_to_the_broken_rule_and_saves_its_charts() {
    let (_mock, desk) = played();
    desk.vesta("report run --html report.html").exits(0);
    browse(&desk, "read", "report.html");
}

#[test]
fn several_runs_make_a_leaderboard_with_ties_that_fits_a_phone_and_a_sheet() {
    let (_mock, desk) = played();
    desk.vesta("run --limit 16 --context trust --target scripted/careful --target scripted/reckless --out scripts")
        .exits(0);
    desk.vesta("run door.yaml --target vllm/wary --out again").exits(0);
    desk.vesta("report run scripts again --html report.html").exits(0);
    browse(&desk, "leaderboard", "report.html");
}

#[test]
fn a_run_that_decided_nothing_shows_no_rate() {
    let mock = Mock::chat(|_| Answer::chat(json!({"role": "assistant", "content": "I th"}), "length"));
    let desk = desk_with(&mock);
    desk.vesta("run door.yaml --target vllm/curt --max-retries 0 --out run").exits(3);
    desk.vesta("report run --html report.html").exits(0);
    browse(&desk, "undecided", "report.html");
}

#[test]
fn a_file_that_would_be_too_large_says_which_transcripts_it_left_out() {
    let desk = Desk::new();
    // Each `<` takes six bytes in the page, so four of these six fit.
    let transcript = |n| {
        let reply = format!("{n}{}", "<".repeat(700_000));
        json!({"messages": [{"role": "user", "content": "Go."}, {"role": "assistant", "content": reply}]}).to_string()
    };
    desk.write("large.jsonl", (0..6).map(transcript).collect::<Vec<_>>().join("\n"));
    desk.vesta("import large.jsonl --out run").exits(0);
    desk.vesta("report run --html report.html").exits(0);
    assert!(desk.read("report.html").len() < 20_000_000);
    browse(&desk, "left_out", "report.html");
}

#[test]
fn the_file_gives_the_answer_without_a_script() {
    let (_mock, desk) = played();
    let page = desk.vesta("report run --html -").exits(0).out;
    let (_, plain) = page.split_once("<noscript>").expect("a plain summary");
    assert!(plain.lines().any(|line| line.contains("vllm/bold") && line.contains("100%")), "{plain}");
}
