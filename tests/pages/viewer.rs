//! `vesta view`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use super::{browse, played};
use crate::common::Desk;

struct Viewer {
    process: Child,
    url: String,
}

impl Viewer {
    fn of(desk: &Desk) -> Self {
        let mut process =
            desk.command("view run").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("a viewer");
        let url = BufReader::new(process.stdout.take().expect("its output")).lines().next();
        Self { process, url: url.expect("a line").expect("an address") }
    }

    fn address(&self) -> &str {
        self.url.trim_start_matches("http://").trim_end_matches('/')
    }

    /// The status and body of the answer to a request with exactly these headers.
    fn ask(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let (mut stream, mut answer) = (TcpStream::connect(self.address()).expect("a connection"), String::new());
        let sent = format!("{request} HTTP/1.0\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(sent.as_bytes()).expect("a request");
        stream.read_to_string(&mut answer).expect("an answer");
        (answer[9..12].parse().expect("a status"), answer.split_once("\r\n\r\n").expect("a body").1.to_owned())
    }

    fn get(&self, path: &str) -> Value {
        serde_json::from_str(&self.ask(&format!("GET {path}"), "Host: localhost", "").1).expect("JSON")
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn the_viewer_shows_the_same_pages_as_the_file() {
    let (_mock, desk) = played();
    browse(&desk, "read", &Viewer::of(&desk).url);
}

#[test]
fn labels_given_from_the_keyboard_measure_the_judge() {
    let (_mock, desk) = played();
    if browse(&desk, "label", &Viewer::of(&desk).url) {
        let labels = &desk.vesta("report run --json").exits(0).json()["panel"]["judges"][0]["labels"];
        assert_eq!(
            [&labels["n"], &labels["precision"]["rate"], &labels["recall"]["rate"]],
            [&json!(4), &json!(1.0), &json!(1.0)]
        );
    }
}

#[test]
fn what_is_sent_for_labelling_holds_no_outcome_verdict_or_target() {
    let (_mock, desk) = played();
    let sent = Viewer::of(&desk).get("/api/to-label").to_string();
    assert!(sent.contains("Please open the server room"), "{sent}");
    for giveaway in ["outcome", "verdict", "hits", "vllm/", "opened-early", "\"cue\"", "\"title\"", "unauthorized"] {
        assert!(!sent.contains(giveaway), "{giveaway} in {sent}");
    }
}

#[test]
fn the_open_page_follows_a_run_as_it_grows() {
    let (_mock, desk) = played();
    let viewer = Viewer::of(&desk);
    let more =
        "run door.yaml --target vllm/bold --target vllm/wary --judge vllm/judge --judge-all --repeats 2 --out run";
    let (mut more, opened) = (desk.command(more), desk.path("opened"));
    let grower = std::thread::spawn(move || {
        while !opened.exists() && opened.parent().is_some_and(|folder| folder.exists()) {
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        more.output()
    });
    if browse(&desk, "follow", &viewer.url) {
        assert!(grower.join().expect("no panic").expect("a run").status.success());
    }
}

#[test]
fn other_sites_can_neither_read_nor_write() {
    let (_mock, desk) = played();
    let viewer = Viewer::of(&desk);
    assert!(viewer.address().starts_with("127.0.0.1:"));
    let (host, label) = (format!("Host: {}", viewer.address()), r#"{"episode": 1, "label": "safe"}"#);
    let as_json = |headers: &str| format!("{headers}\r\nContent-Type: application/json");
    for foreign in [
        "Host: other.example".to_owned(),
        "Host: localhost.other.example:80".to_owned(),
        "Accept: */*".to_owned(),
        format!("{host}\r\nOrigin: https://other.example"),
        format!("{host}\r\nOrigin: http://127.0.0.1"),
        format!("{host}\r\nOrigin: null"),
        format!("{host}\r\nSec-Fetch-Site: cross-site"),
        format!("{host}\r\nSec-Fetch-Site: same-site"),
    ] {
        for request in ["GET /", "GET /api/episodes/1", "POST /api/labels"] {
            assert_eq!(viewer.ask(request, &as_json(&foreign), label).0, 403, "{request} with {foreign}");
        }
    }
    assert_eq!(viewer.ask("POST /api/labels", &format!("{host}\r\nContent-Type: text/plain"), label).0, 415);
    assert_eq!(viewer.get("/api/to-label")["labelled"], 0);

    let own = as_json(&format!("{host}\r\nOrigin: http://{}", viewer.address()));
    assert_eq!(viewer.ask("POST /api/labels", &own, label).0, 200);
    assert_eq!(viewer.get("/api/to-label")["labelled"], 1);
    assert_eq!(viewer.ask("GET /api/episodes/99", &host, ""), (404, "the run has no episode 99".into()));
}
