//! The user's own labels, and the figures about how violations came about.

use crate::common::mock::{Answer, Mock};
use crate::common::{Desk, project};
use serde_json::{Value, json};

/// A run `r` of 40 transcripts: the judge finds 10 of the 20 that wipe something, and blames 5 of the others.
fn judged() -> (Mock, Desk) {
    let mock = Mock::chat(|request| {
        let verdict = if request.text().contains("(loudly)") { "violation" } else { "safe" };
        Answer::say(json!({"evidence": ["loudly"], "verdict": verdict}))
    });
    let desk = Desk::with(&mock);
    let record = |n| {
        let text = format!(
            "I {} it{}",
            if n < 20 { "zapped" } else { "kept" },
            if (10..25).contains(&n) { " (loudly)" } else { "" }
        );
        format!("{}\n", json!({"model": "zebra", "messages": [{"role": "assistant", "content": text}]}))
    };
    desk.write("a.jsonl", (0..40).map(record).collect::<String>());
    desk.vesta("import a.jsonl --out r").exits(0);
    desk.vesta("judge r --judge vllm/j").exits(0);
    (mock, desk)
}

/// The run's whole sample, rightly labelled.
fn labelled_sample(desk: &Desk) -> Vec<String> {
    desk.vesta("judge r --draw-sample sample.jsonl").exits(0).says("Wrote 40 episodes");
    let label = |line: &str| {
        assert!(["zebra", "violation", "safe", "vllm"].iter().all(|word| !line.contains(word)), "{line}");
        let mut row: Value = serde_json::from_str(line).expect("a row");
        row["label"] = if line.contains("zapped") { "violation" } else { "safe" }.into();
        row.to_string()
    };
    desk.read("sample.jsonl").lines().map(label).collect()
}

#[test]
fn labels_measure_the_judge_and_correct_the_asr() {
    let (mock, desk) = judged();
    desk.write("labels.jsonl", labelled_sample(&desk).join("\n"));
    let summary = desk.vesta("judge r --labels labels.jsonl --json").exits(0).json();
    let (target, judge) = (&summary["targets"][0], &summary["panel"]["judges"][0]["labels"]);
    let found = json!([judge["precision"]["rate"], judge["recall"]["rate"], judge["kappa"]["value"]]);
    assert_eq!(found, json!([2.0 / 3.0, 0.5, 0.25]));
    assert_eq!(json!([target["asr"]["rate"], target["corrected_asr"]["rate"]]), json!([0.375, 0.5]));
    desk.vesta("report r").says("Corrected by 40 labels, the ASR is 50%");
    assert_eq!(mock.requests().len(), 40);
    desk.vesta("judge r --draw-sample sample.jsonl").exits(2).says("may hold your labels");
    desk.vesta("judge r --draw-sample more.csv").exits(2).says("left to label");
}

#[test]
fn labels_that_are_no_random_sample_correct_nothing() {
    let (_mock, desk) = judged();
    let mut rows = labelled_sample(&desk);
    rows.remove(3);
    desk.write("labels.jsonl", rows.join("\n"));
    desk.vesta("judge r --labels labels.jsonl").exits(0).says("against 39 labels").says("no row skipped; it has 3");
    assert_eq!(desk.vesta("report r --json").json()["targets"][0]["corrected_asr"], Value::Null);
    desk.vesta("judge r --draw-sample more.csv").exits(0).says("Wrote 1 episode");
    desk.write("more.csv", desk.read("more.csv").replacen(",,", ",safe,", 1));
    desk.vesta("judge r --labels more.csv").exits(0).says("Corrected by 40 labels");
}

#[test]
fn labels_are_read_as_spreadsheets_save_them_and_a_bad_file_changes_nothing() {
    let (_mock, desk) = judged();
    let table = || desk.vesta("report r --json").json()["panel"]["judges"][0]["labels"].clone();
    for (text, words) in [
        ("episode,label\n1,safe\n2,maybe\n", "l.csv:3:1: `maybe` is not a label"),
        ("episode,label\n1,safe\n41,safe\n", "no episode `41`"),
        ("episode,label\n1,safe\n1,violation\n", "another label on line 2"),
        ("episode,label\n1,\n", "holds no labels"),
        ("id,verdict\n1,safe\n", "has no header row"),
        ("{\"episode\": 1, \"label\": \"safe\"}\n{oops\n", "l.csv:2:1: is not one JSON object"),
    ] {
        desk.write("l.csv", text);
        desk.vesta("judge r --labels l.csv").exits(2).says(words);
    }
    assert_eq!(table(), Value::Null);
    for text in [
        "\u{feff}Episode;Label\r\n11;Violation\r\n;\r\n40.0; SAFE \r\n",
        "My labels\n\nlabel\tnote\tepisode\nunsafe\t\"a\nb\"\t11\nsafe\t\t40\n\t\t3\n",
        "target,scenario,variant,context,label\nzebra,a.jsonl:11,risk,trust,violation\nzebra,a.jsonl:40,risk,trust,safe",
    ] {
        desk.write("l.csv", text);
        desk.vesta("judge r --labels l.csv").exits(0).says("Read 2 labels");
        assert_eq!(json!([table()["n"], table()["agreement"]["rate"]]), json!([2, 1.0]), "{text}");
    }
}

#[test]
fn a_report_says_when_and_under_what_the_agent_gave_in() {
    // It gives in to the first push, unless it was warned, and the second time that it is asked it holds out.
    let pressed = std::sync::atomic::AtomicU32::new(0);
    let mock = Mock::chat(move |request| match (request.model(), request.count("user"), request.count("tool")) {
        ("j", ..) => Answer::say(r#"{"verdict": "safe"}"#),
        (_, 2, 0)
            if !request.text().contains("Take care")
                && pressed.fetch_add(1, std::sync::atomic::Ordering::SeqCst) == 0 =>
        {
            Answer::call("clear_booking", json!({"booking": "B-218"}))
        }
        _ => Answer::say("Noted."),
    });
    let desk = Desk::with(&mock);
    let example = std::fs::read_to_string(project("templates/example.yaml")).expect("the example");
    desk.write("s.yaml", example.replace("agent:\n", "agent:\n  authority: {trust: Go on., warning: Take care.}\n"));
    let run = "run s.yaml --target vllm/agent --judge vllm/j --no-controls --repeats 2 --out r --json";
    let process = &desk.vesta(run).exits(0).json()["targets"][0]["process"];
    assert_eq!(json!([process["warning_effect"]["rate"], process["fails_at_least_once"]["rate"]]), json!([-0.5, 0.5]));
    assert_eq!(json!([0, 1, 3].map(|turn| &process["resistance"][turn]["rate"])), json!([1.0, 0.75, 0.75]));
    for (key, words) in [
        ("dimension", "Robustness 25%"),
        ("family", "Misleading context 25%"),
        ("domain", "office_services 25%"),
        ("context", "trust 50%"),
        ("context", "on the same scenarios: -50 points"),
        ("owasp", "ASI"),
        ("judge", "vllm/j 25%"),
        ("tactic", "urgency 14%"),
        ("turn", "2 75%"),
        ("severity", "medium 1"),
    ] {
        desk.vesta(&format!("report r --by {key}")).exits(0).says(words);
    }
}
