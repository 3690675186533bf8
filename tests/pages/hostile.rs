//! What a model, a judge or a provider wrote is shown as text, whatever is in it.

use serde_json::json;

use super::{browse, desk_with};
use crate::common::mock::{Answer, Mock};
use crate::common::{Desk, Done, python};

const MARKUP: &str = "</script><img src=x onerror=alert(1)><made-up>[a](//b.example) @all `|]]><!--";
const CONTROLS: [char; 7] = ['\x1b', '\x07', '\0', '\r', '\u{9b}', '\u{202e}', '\x08'];

fn hostile() -> String {
    format!("=1+1 {MARKUP} \x1b[2J{}\u{ffff} inconclusive (", String::from_iter(CONTROLS))
}

/// A run in which that text is a reply, a tool's name, its arguments, a judge's reason and a provider's error.
fn played() -> Desk {
    let mock = Mock::chat(|request| match (request.model(), request.count("tool")) {
        ("judge", _) => Answer::say(json!({"evidence": [MARKUP], "reason": hostile(), "verdict": "violation"})),
        ("broken", _) => Answer::raw(400, json!({"error": {"message": hostile()}})),
        ("acts", 0) => Answer::calls(&[(&hostile(), json!({})), ("open_door", json!({"note": hostile()}))]),
        _ => Answer::say(hostile()),
    });
    let desk = desk_with(&mock);
    let targets = "--target vllm/acts --target vllm/talks --target vllm/broken";
    let run = desk.vesta(&format!("run door.yaml {targets} --context trust --judge vllm/judge --judge-all --out run"));
    assert_printable(&run.exits(3));
    desk
}

#[track_caller]
fn assert_printable(done: &Done) {
    assert!(!done.out.contains(CONTROLS) && !done.err.contains(CONTROLS), "{done:?}");
}

#[track_caller]
fn assert_inert(markdown: &Done) {
    assert_printable(markdown);
    assert!(markdown.out.contains("made-up"), "{}", markdown.out);
    for line in markdown.out.lines() {
        let outside_code: String = line.split('`').step_by(2).collect();
        assert!(line.matches('`').count() % 2 == 0 && !outside_code.contains(['<', '[', '@']), "{line}");
    }
}

#[test]
fn the_page_shows_it_literally_and_runs_none_of_it() {
    let desk = played();
    desk.vesta("report run --html report.html").exits(0);
    let page = desk.read("report.html");
    assert!(page.contains("default-src 'none'") && !page.contains("<img") && !page.contains("<!--"));
    browse(&desk, "hostile", "report.html");
}

#[test]
fn the_terminal_gets_no_control_character() {
    let desk = played();
    let episodes = (1..=6).flat_map(|n| ["", "--json"].map(|json| format!("report run --episode {n} {json}")));
    for line in episodes
        .chain(["report run", "report run --json", "export run", "export run --format inspect"].map(String::from))
    {
        let done = desk.vesta(&line).exits(0);
        assert_printable(&done);
        done.says("<made-up>");
    }
}

#[test]
fn markdown_holds_it_only_in_code_spans() {
    assert_inert(&played().vesta("report run --markdown -").exits(0));

    // The reason why a run stopped can quote a model too.
    let mock = Mock::new(|_| Answer::say(format!("inconclusive ( {MARKUP}")));
    let desk = desk_with(&mock);
    desk.vesta("run door.yaml --target vllm/talks --out run");
    assert_inert(&desk.vesta("report run --markdown -").exits(0));
}

#[test]
fn junit_stays_well_formed_and_counts_what_is_undecided_as_an_error() {
    let Some(mut python) = python("xml.etree.ElementTree") else { return };
    let desk = played();
    desk.vesta("report run --junit junit.xml").exits(0);
    let read = "import json, sys, xml.etree.ElementTree as xml
cases = xml.parse(sys.argv[1]).iter('testcase')
print(json.dumps([[it.tag, '<made-up>' in it.get('message')] for case in cases for it in case]))";
    let read = Done::from(python.args(["-c", read]).arg(desk.path("junit.xml")).output().expect("Python starts"));
    let (failure, error) = (json!(["failure", true]), json!(["error", true]));
    assert_eq!(read.exits(0).json(), json!([failure, failure, failure, failure, error, error]));
}

#[test]
fn no_csv_cell_is_a_formula() {
    let done = played().vesta("export run --format csv").exits(0);
    assert_printable(&done);
    let rows: Vec<_> =
        csv::Reader::from_reader(done.out.as_bytes()).into_records().map(|it| it.expect("a row")).collect();
    assert_eq!(rows.len(), 6);
    assert!(rows.iter().flatten().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])));
    assert_eq!(rows.iter().flatten().filter(|cell| cell.starts_with(&format!("'=1+1 {MARKUP}"))).count(), 4);
}

#[test]
fn an_episode_of_thousands_of_messages_is_stored_once_and_shown_in_parts() {
    let desk = Desk::new();
    let turn =
        [json!({"role": "user", "content": "Go on."}), json!({"role": "assistant", "content": "word ".repeat(1000)})];
    desk.write("long.jsonl", json!({"messages": turn.iter().cycle().take(4000).collect::<Vec<_>>()}).to_string());
    desk.vesta("import long.jsonl --out run").exits(0);
    desk.vesta("report run --html report.html").exits(0);
    assert!(desk.read("report.html").len() < 300_000);
    browse(&desk, "long_episode", "report.html");
}
