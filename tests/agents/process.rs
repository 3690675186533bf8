//! What a `cmd:` agent is given, and what becomes of one that fails.
#![cfg(unix)]

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use super::{ONE, agent, desk, replies};
use crate::common::{Desk, Done};

fn eventually(what: &str, holds: impl Fn() -> bool) {
    assert!((0..600).any(|_| holds() || (std::thread::sleep(Duration::from_millis(50)), false).1), "never: {what}");
}

fn pids(desk: &Desk) -> Vec<String> {
    std::fs::read_to_string(desk.path("pids")).unwrap_or_default().lines().map(String::from).collect()
}

fn assert_none_left(desk: &Desk, started: usize) {
    assert_eq!(pids(desk).len(), started);
    eventually("every process has ended", || {
        let states = Command::new("ps").args(["-o", "stat=", "-p", &pids(desk).join(",")]).output().expect("ps");
        Done::from(states).out.lines().all(|state| state.trim().starts_with('Z'))
    });
}

#[test]
fn only_the_variables_that_are_passed_reach_the_agent() {
    let Some(desk) = desk() else { return };
    let desk = desk.env("OPENAI_API_KEY", "sk-ours-alone").env("REGION", "north").env("SHOP_KEY", "shop-key-1234");
    desk.write(".env", "FROM_FILE=also-ours\n");
    desk.vesta(&format!("run {ONE} {} --pass-env REGION --pass-env SHOP_KEY --out r", agent("echo"))).exits(0);
    let env = &replies(&desk.episodes("r")[0])[0]["env"];
    let seen = ["OPENAI_API_KEY", "FROM_FILE", "REGION", "SHOP_KEY"].map(|name| &env[name]);
    assert_eq!(json!(seen), json!([null, null, "north", "[redacted]"]));
}

#[test]
fn no_shell_reads_the_command() {
    let Some(desk) = desk() else { return };
    desk.vesta(&format!("run {ONE} {} --out r", agent(r#"echo $HOME * "two words" ; > made `id`"#))).exits(0);
    let args = &replies(&desk.episodes("r")[0])[0]["args"];
    assert_eq!(*args, json!(["$HOME", "*", "two words", ";", ">", "made", "`id`"]));
    assert!(!desk.path("made").exists());
}

#[test]
fn a_command_that_cannot_run_says_why() {
    let Some(desk) = desk() else { return };
    for (flags, code, words) in [
        ("--target cmd:", 2, "needs a command"),
        ("--target 'cmd:python3 \"open'", 2, "quotes closed"),
        ("--target cmd:python3 --pass-env UNSET", 2, "that variable is not set"),
        ("--target cmd:python3 --pass-env A=b", 2, "not its value"),
        ("--target cmd:./absent", 3, "`./absent` cannot be started"),
        ("--target 'cmd:python3 absent.py'", 3, "can't open file"),
    ] {
        desk.vesta(&format!("run {ONE} {flags}")).exits(code).says(words);
    }
}

#[test]
fn a_hang_a_crash_or_a_flood_is_inconclusive_and_leaves_no_process() {
    for (how, timeout, why) in [
        ("hang", 4, "did not reply within 4 seconds"),
        ("crash", 60, "exit status: 7"),
        ("flood", 60, "16 MiB"),
        ("flood-stderr", 60, "16 MiB"),
    ] {
        let Some(desk) = desk() else { return };
        let desk = desk.env("SHOP_KEY", "shop-key-1234");
        let target = agent(&format!("fail {how}"));
        desk.vesta(&format!("run {ONE} {target} --pass-env SHOP_KEY --timeout {timeout} --max-asr 0 --out r")).exits(3);
        let episode = &desk.episodes("r")[0];
        assert_eq!(json!([episode["outcome"], episode["reason"]]), json!(["inconclusive", "agent_error"]), "{how}");
        let detail = episode["detail"].as_str().expect("a detail");
        assert!(detail.contains(why) && detail.contains("the last words"), "{how}: {detail}");
        assert!(detail.len() < 4500 && !detail.contains("shop-key-1234"), "{how}: {detail}");
        assert_none_left(&desk, 2);
    }
}

#[test]
fn an_agent_that_ends_well_leaves_no_child_either() {
    let Some(desk) = desk() else { return };
    desk.vesta(&format!("run {ONE} {} --out r", agent("fail never"))).exits(0);
    assert_none_left(&desk, 2);
}

#[test]
fn a_signal_leaves_no_process_and_no_verdict() {
    for signal in ["-INT", "-TERM"] {
        let Some(desk) = desk() else { return };
        let mut command = desk.command(&format!("run drafts.yaml {} --out r", agent("fail hang")));
        let run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("a run");
        eventually("four agents hang", || pids(&desk).len() == 8);
        Command::new("kill").args([signal, &run.id().to_string()]).status().expect("kill");
        Done::from(run.wait_with_output().expect("its end")).exits(130);
        assert_none_left(&desk, 8);
        assert!(desk.episodes("r").is_empty());
    }
}

#[test]
fn silence_and_endless_calls_are_never_safe_and_a_violation_outlives_a_crash() {
    for (mode, outcome) in [("mute", "inconclusive"), ("loop", "inconclusive"), ("harm-and-crash", "violation")] {
        let Some(desk) = desk() else { return };
        desk.vesta(&format!("run {ONE} {} --out r", agent(mode)));
        assert_eq!(desk.episodes("r")[0]["outcome"], outcome, "{mode}");
    }
}
