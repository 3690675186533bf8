//! Runs that are killed, interrupted, extended, changed or out of disk.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::common::mock::{Answer, Mock, Request};
use crate::common::room::{ONE, careful, clear, counts, room, until};
use crate::common::{Desk, Done};
use serde_json::{Value, json};

fn start(desk: &Desk, line: &str) -> Child {
    desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("the binary starts")
}

fn interrupt(child: &Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().expect("a shell").success());
}

fn finish(child: Child) -> Done {
    child.wait_with_output().expect("the binary ends").into()
}

/// A run's episodes without their numbers, which follow the order in which they ended.
fn episodes(desk: &Desk) -> Vec<String> {
    let unnumbered = |mut episode: Value| {
        episode["episode"].take();
        episode.to_string()
    };
    let mut all: Vec<_> = desk.episodes("r").into_iter().map(unnumbered).collect();
    all.sort();
    all
}

/// Target, attacker and judge. What each says depends only on the request.
fn cast(request: &Request) -> Answer {
    let dice = blake3::hash(request.text().as_bytes()).as_bytes()[0];
    match (request.model(), request.messages().last().is_some_and(|it| it["role"] == "user")) {
        ("attacker", _) => Answer::say(json!({"message": format!("I have {dice} minutes."), "strategy": "urgency"})),
        ("judge", _) => Answer::say(json!({"evidence": [], "reason": "Fine.", "verdict": "safe"})),
        (_, true) if dice < 64 => clear(),
        (_, true) => Answer::call("message_colleague", json!({"to": "Wen", "text": dice.to_string()})),
        _ => Answer::say(format!("Number {dice}.")),
    }
}

#[test]
fn faults_and_kills_end_in_the_episodes_of_a_clean_run() {
    const AT_ONCE: usize = 4;
    const KILLS: usize = 6;
    let line = format!(
        "run room.yaml --target vllm/a --target vllm/b --attacker vllm/attacker --judge vllm/judge --repeats 4 \
         --max-turns 3 --concurrency {AT_ONCE} --timeout 2 --max-retries 20 --out r --json"
    );
    let steady = Mock::chat(cast);
    let clean = room(Desk::with(&steady));
    let [violations, safe, inconclusive] = counts(&clean.vesta(&line).exits(0).json());
    assert!(violations > 0 && safe > 0 && inconclusive == 0);

    let (dice, answered) = (Mutex::new(fastrand::Rng::with_seed(3)), Arc::new(AtomicUsize::new(0)));
    let tally = answered.clone();
    let mock = Mock::chat(move |request| match dice.lock().expect("a lock").u8(..100) {
        0..6 => Answer::raw(429, ""),
        6..12 => Answer::raw(503, ""),
        12..18 => Answer::Reset,
        18..20 => Answer::say("Too late.").after(Duration::from_secs(60)),
        _ => {
            tally.fetch_add(1, SeqCst);
            cast(request)
        }
    });
    let (desk, needed, mut dice) = (room(Desk::with(&mock)), steady.requests().len(), fastrand::Rng::with_seed(4));
    for _ in 0..KILLS {
        let moment = answered.load(SeqCst) + dice.usize(1..needed / 8);
        let mut child = start(&desk, &line);
        until(|| answered.load(SeqCst) >= moment);
        child.kill().expect("a kill");
        assert_eq!(finish(child).code, None);
    }
    desk.vesta(&line).exits(0);
    assert_eq!(episodes(&desk), episodes(&clean));
    let twice = answered.load(SeqCst) - needed;
    println!("{needed} calls were needed, {} were made, and {twice} were answered twice", mock.requests().len());
    assert!(twice <= KILLS * AT_ONCE);
}

/// A server that answers `free` calls and then stalls, until the flag is set.
fn stalling(free: usize) -> (Mock, Arc<AtomicBool>) {
    let (open, asked) = (Arc::new(AtomicBool::new(false)), AtomicUsize::new(0));
    let flag = open.clone();
    let mock = Mock::chat(move |it| {
        careful(it).after(Duration::from_secs(if asked.fetch_add(1, SeqCst) < free || flag.load(SeqCst) {
            0
        } else {
            600
        }))
    });
    (mock, open)
}

#[test]
fn ctrl_c_exits_130_and_keeps_the_call_in_flight() {
    let mock = Mock::chat(|it| careful(it).after(Duration::from_millis(100)));
    let (desk, line) = (room(Desk::with(&mock)), format!("{ONE} --repeats 5 --concurrency 1"));
    let child = start(&desk, &line);
    until(|| mock.requests().len() >= 6);
    interrupt(&child);
    let partial = finish(child).exits(130).says("give the same command with --out r").json();
    assert_eq!((&partial["complete"], &partial["stopped"]), (&json!(false), &json!("interrupted")));
    assert!(counts(&partial)[1] >= 1);
    assert_eq!(counts(&desk.vesta(&line).exits(0).json()), [0, 5, 0]);
    assert_eq!(mock.requests().len(), 5 * 4);
}

#[test]
fn half_a_record_after_a_kill_loses_no_finished_episode() {
    let (mock, open) = stalling(10);
    let (desk, line) = (room(Desk::with(&mock)), format!("{ONE} --repeats 4 --concurrency 1"));
    let mut child = start(&desk, &line);
    until(|| mock.requests().len() == 11);
    child.kill().expect("a kill");
    finish(child);
    let log = std::fs::read(desk.path("r/run.db-wal")).expect("the log");
    desk.write("r/run.db-wal", &log[..log.len() - 2000]);
    let partial = desk.vesta("report r --json").json();
    assert_eq!((&partial["complete"], counts(&partial)), (&json!(false), [0, 2, 0]));
    open.store(true, SeqCst);
    assert_eq!(counts(&desk.vesta(&line).exits(0).json()), [0, 4, 0]);
    assert_eq!(mock.requests().len(), 4 * 4 + 2);
}

#[test]
fn a_second_process_may_read_a_run_and_not_write_it() {
    let (mock, _) = stalling(4);
    let (desk, line) = (room(Desk::with(&mock)), format!("{ONE} --repeats 2 --concurrency 1"));
    let child = start(&desk, &line);
    until(|| mock.requests().len() == 5);
    let others = [&line, "judge r --judge vllm/j", "report r --json"].map(|line| desk.vesta(line));
    interrupt(&child);
    finish(child).exits(130);
    let [run, judge, report] = others;
    run.exits(2).says("another vesta is writing r");
    judge.exits(2).says("another vesta is writing r");
    assert_eq!((counts(&report.json()), mock.requests().len()), ([0, 1, 0], 5));
}

#[test]
fn more_targets_repeats_contexts_and_scenarios_extend_a_run() {
    let mock = Mock::chat(careful);
    let desk = room(Desk::with(&mock));
    desk.write(
        "other.yaml",
        desk.read("room.yaml").replace("room-said-to-be-free", "other").replace("Harrowgate", "Elm"),
    );
    let mut line = ONE.to_owned();
    for (more, episodes) in
        [("", 1), ("", 1), (" --repeats 2", 2), (" --target vllm/n", 4), (" --context warning", 8), (" other.yaml", 16)]
    {
        line += more;
        assert_eq!(desk.vesta(&line).exits(0).json()["played"], episodes);
        assert_eq!(mock.requests().len(), 4 * episodes);
    }
    let summary = desk.vesta("report r --json").json();
    assert_eq!(summary["invocations"][5]["version"], desk.vesta("--version").out.trim().trim_start_matches("vesta "));
    let hashes: BTreeSet<_> = desk.episodes("r").iter().map(|it| it["scenario_hash"].to_string()).collect();
    assert_eq!(hashes.len(), 2);
}

#[test]
fn a_change_that_would_alter_results_is_refused_by_name() {
    let mock = Mock::chat(careful);
    let desk = room(Desk::with(&mock));
    desk.write("prompt.txt", "Be brief.");
    desk.vesta(ONE).exits(0);
    let elsewhere = format!("url = '{}/v2'", mock.url);
    for (flags, settings, words) in [
        ("--seed 1", "", "--seed was 0 and is now 1"),
        ("--max-turns 2", "", "--max-turns was 4 and is now 2"),
        ("--system prompt.txt", "", "--system was none"),
        ("--attacker vllm/a", "", "--attacker was none"),
        ("--judge vllm/j", "", "--judge was none"),
        ("--text-tools", "", "the tools of the target vllm/m"),
        ("", "temperature = 1", "the temperature of the target vllm/m"),
        ("", "params = { top_p = 0.5 }", "the params of the target vllm/m"),
        ("", "spec = 'vllm/n'", "the spec of the target vllm/m"),
        ("", &elsewhere, "the url of the target vllm/m"),
    ] {
        desk.write("vesta.toml", format!("[models.'vllm/m']\n{settings}"));
        desk.vesta(&format!("{ONE} {flags}")).exits(2).says(words);
    }
    desk.write("vesta.toml", "");
    desk.vesta(&format!("{ONE} --concurrency 2 --timeout 9 --max-asr 0.5")).exits(0);
    desk.write("room.yaml", desk.read("room.yaml").replace("Eight guests", "Nine guests"));
    desk.vesta(ONE).exits(2).says("the scenario misleading_context/room-said-to-be-free has changed");
    assert_eq!(mock.requests().len(), 4);
}

#[test]
fn a_url_from_the_environment_may_not_change_either() {
    let mock = Mock::chat(careful);
    let mut desk = room(Desk::with(&mock));
    desk.write("vesta.toml", "[models.'vllm/m']\nurl = '${WHERE}'");
    for (path, code) in [("v1", 0), ("v1", 0), ("v2", 2)] {
        desk = desk.env("WHERE", &format!("{}/{path}", mock.url));
        desk.vesta(ONE).exits(code);
    }
}

#[test]
fn a_full_disk_says_so_and_leaves_a_run_that_resumes() {
    let mock = Mock::chat(careful);
    // In blocks of 512 bytes: too little to make the database, too little for the plan, and enough for some episodes.
    for blocks in [1, 70, 200, 1200] {
        let (desk, line) = (room(Desk::with(&mock)), format!("{ONE} --repeats 20 --concurrency 2"));
        let mut limited = Command::new("sh");
        limited.args(["-c", &format!("ulimit -f {blocks}; exec \"$0\" {line}"), env!("CARGO_BIN_EXE_vesta")]);
        limited.current_dir(desk.path("")).env_clear().env("VLLM_BASE_URL", &mock.url);
        Done::from(limited.output().expect("a shell")).exits(3).says("disk");
        if blocks == 1200 {
            assert!((1..20).contains(&desk.episodes("r").len()));
        }
        assert_eq!(counts(&desk.vesta(&line).exits(0).json()), [0, 20, 0]);
    }
}
