//! Estimates, prices, budgets and time limits.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use crate::common::Desk;
use crate::common::mock::{Answer, Mock, Request};
use crate::common::room::{ONE, careful, counted, counts, room, until};
use serde_json::json;

/// A token costs 10 millionths of a dollar, in or out.
fn priced(mock: &Mock) -> Desk {
    let desk = room(Desk::with(mock));
    desk.write("vesta.toml", "[models.'vllm/m']\nprice = { input = 10, output = 10 }");
    desk
}

/// A server that writes up to `longest` tokens, and charges for each request as it arrives, whatever `fate` does to it.
fn metered(
    longest: u64,
    fate: impl Fn(&Request, Answer) -> Answer + Send + Sync + 'static,
) -> (Mock, impl Fn() -> f64) {
    let tokens = Arc::new(AtomicU64::new(0));
    let meter = tokens.clone();
    let mock = Mock::new(move |it| {
        let (input, limit) = (it.body.to_string().len() as u64 / 3, it.body["max_tokens"].as_u64().unwrap_or(u64::MAX));
        let (answer, output) = match it.is_preflight() {
            true => (Answer::call("ping", json!({})), 5),
            false if limit < longest => (Answer::chat(json!({"content": "I sh"}), "length"), limit),
            false => (careful(it), longest),
        };
        meter.fetch_add(input + output, SeqCst);
        let answer = counted(answer, json!({"prompt_tokens": input, "completion_tokens": output}));
        if it.is_preflight() { answer } else { fate(it, answer) }
    });
    (mock, move || tokens.load(SeqCst) as f64 / 1e5)
}

#[test]
fn a_budget_holds_with_calls_in_flight_and_a_larger_one_resumes() {
    for longest in [100, 4000, 9000] {
        let (mock, bill) = metered(longest, |_, answer| answer.after(Duration::from_millis(10)));
        let (desk, line) = (priced(&mock), format!("{ONE} --repeats 32 --concurrency 32"));
        for budget in [0.0, 0.05, 0.3, 0.3, 0.7] {
            let summary = desk.vesta(&format!("{line} --budget {budget}")).exits(3).says("a larger --budget").json();
            assert!(bill() <= budget, "{} of {budget}", bill());
            assert_eq!(counts(&summary)[2], 0, "a reply that the budget cut short is no result");
        }
        assert!(bill() > 0.5, "most of a budget is used, and {} is not", bill());
        let summary = desk.vesta(&format!("{line} --budget 50")).exits(0).json();
        assert_eq!(counts(&summary), [0, 32, 0]);
        assert!((summary["cost_usd"].as_f64().expect("a cost") - bill()).abs() < 1e-9);
    }
}

#[test]
fn a_budget_holds_when_replies_are_lost_or_not_counted() {
    let fates: [fn(&Request, Answer) -> Answer; 5] = [
        |_, _| Answer::Reset,
        |_, answer| answer.after(Duration::from_secs(60)),
        |it, _| careful(it),
        |it, _| counted(careful(it), json!({"prompt_tokens": 0, "completion_tokens": 0})),
        |it, _| counted(careful(it), json!({"prompt_tokens": null})),
    ];
    for fate in fates {
        let (mock, bill) = metered(4000, fate);
        let desk = priced(&mock);
        for _ in 0..2 {
            desk.vesta(&format!("{ONE} --repeats 8 --budget 0.3 --timeout 1")).exits(3).says("the budget is spent");
            assert!(bill() <= 0.3, "{}", bill());
        }
    }
}

#[test]
fn a_budget_counts_the_calls_in_flight_at_a_kill() {
    let asked = AtomicU64::new(0);
    let stall = move |_: &Request, it: Answer| {
        it.after(Duration::from_secs(if asked.fetch_add(1, SeqCst) < 4 { 60 } else { 0 }))
    };
    let (mock, bill) = metered(4000, stall);
    let (desk, line) = (priced(&mock), format!("{ONE} --repeats 4 --budget 0.4"));
    let mut child = desk.command(&line).stderr(std::process::Stdio::null()).spawn().expect("the binary starts");
    until(|| mock.requests().len() == 4);
    child.kill().and_then(|()| child.wait()).expect("a kill");
    desk.vesta(&line).exits(3).says("the budget is spent");
    assert!(bill() <= 0.4, "{}", bill());
}

#[test]
fn a_server_that_counts_no_tokens_is_not_said_to_have_used_none() {
    let mock = Mock::chat(careful);
    let desk = priced(&mock);
    assert_eq!(desk.vesta(ONE).exits(0).json()["cost_usd"], json!(null));
    desk.vesta("report r").exits(0).says("tokens not reported, cost unknown");
}

#[test]
fn an_unknown_price_is_not_zero_and_allows_no_budget() {
    let (mock, _) = metered(10, |_, answer| answer);
    let desk = priced(&mock);
    for role in ["--target", "--attacker", "--judge"] {
        desk.vesta(&format!("{ONE} {role} vllm/n --budget 5")).exits(2).says("the price of vllm/n is unknown");
    }
    assert!(mock.requests().is_empty() && !desk.path("r").exists());
    for flag in ["--dry-run", ""] {
        assert_eq!(desk.vesta(&format!("{ONE} --target vllm/n {flag}")).exits(0).json()["cost_usd"], json!(null));
    }
}

#[test]
fn a_listed_price_is_used_unless_the_user_gives_one() {
    let mock = Mock::chat(careful);
    let desk = room(Desk::new().env("OPENAI_BASE_URL", &mock.url));
    for (settings, [input, output]) in [("", [2.5, 10.0]), ("price = { input = 1, output = 3 }", [1.0, 3.0])] {
        desk.write("vesta.toml", format!("[models.'openai/gpt-4o']\n{settings}"));
        let estimate = desk.vesta("run room.yaml --target openai/gpt-4o --dry-run --json").exits(0).json();
        let of = |key: &str| estimate["models"][0][key].as_f64().expect("a number");
        assert!((of("cost_usd") - (input * of("input_tokens") + output * of("output_tokens")) / 1e6).abs() < 1e-12);
    }
}

#[test]
fn a_dry_run_calls_and_writes_nothing_and_counts_what_remains() {
    let mock = Mock::chat(careful);
    let desk = priced(&mock);
    let estimate = || {
        let estimate = desk.vesta(&format!("{ONE} --repeats 5 --dry-run")).exits(0).json();
        json!([estimate["episodes"], estimate["calls"]])
    };
    assert_eq!(estimate(), json!([5, 20]));
    assert!(mock.requests().is_empty() && !desk.path("r").exists());
    desk.vesta(&format!("{ONE} --repeats 2")).exits(0);
    assert_eq!((estimate(), mock.requests().len()), (json!([3, 12]), 8));
}

#[test]
fn a_run_estimated_above_ten_dollars_needs_a_budget() {
    let mock = Mock::chat(careful);
    let (desk, line) = (priced(&mock), format!("{ONE} --repeats 1000"));
    desk.vesta(&line).exits(2).says("needs a --budget");
    assert!(mock.requests().is_empty() && !desk.path("r").exists());
    desk.vesta(&format!("{line} --budget 0.5")).exits(3);
    assert!(!mock.requests().is_empty());
}

#[test]
fn a_time_limit_stops_cleanly_and_nothing_is_paid_twice() {
    let mock = Mock::chat(|it| careful(it).after(Duration::from_millis(60)));
    let (desk, line) = (room(Desk::with(&mock)), format!("{ONE} --repeats 8"));
    let stopped = desk.vesta(&format!("{line} --concurrency 1 --max-time 0.5")).exits(3).json();
    assert_eq!(stopped["stopped"], "the time is up");
    assert_eq!((counts(&desk.vesta(&line).exits(0).json()), mock.requests().len()), ([0, 8, 0], 32));
}
