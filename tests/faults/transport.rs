//! Errors that pass, errors that last, and errors that look like success.

use std::sync::Arc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::common::Desk;
use crate::common::mock::{Answer, Mock};
use crate::common::room::{ONE, careful, counts, error, room};

fn passing() -> Vec<Answer> {
    vec![
        error(200, json!({"code": 502, "message": "upstream"})),
        error(200, json!({"code": 429, "message": "slow down"})),
        Answer::raw(200, json!({"choices": [{"error": {"code": 500}, "message": {"content": "I will n"}}]})),
        Answer::raw(200, "{}"),
        Answer::raw(200, json!({"choices": []})),
        Answer::raw(200, "<html>Gateway</html>"),
        Answer::chat(json!({"content": "On it."}), "tool_calls"),
        Answer::raw(503, ""),
        Answer::raw(429, ""),
        Answer::Reset,
    ]
}

#[test]
fn a_passing_fault_is_tried_again_even_with_status_200() {
    for fault in passing() {
        let first = Mutex::new(Some(fault));
        let mock = Mock::chat(move |it| first.lock().expect("a lock").take().unwrap_or_else(|| careful(it)));
        assert_eq!(counts(&room(Desk::with(&mock)).vesta(ONE).exits(0).json()), [0, 1, 0]);
        assert_eq!(mock.requests().len(), 1 + 4);
    }
}

#[test]
fn zero_retries_means_zero_and_a_fault_is_neither_judged_nor_kept() {
    for fault in passing().into_iter().chain([Answer::say("x".repeat(17 << 20))]) {
        let first = Mutex::new(Some(fault));
        let mock = Mock::chat(move |it| first.lock().expect("a lock").take().unwrap_or_else(|| careful(it)));
        let (desk, line) = (room(Desk::with(&mock)), format!("{ONE} --max-retries 0"));
        assert_eq!(desk.vesta(&line).exits(3).json()["targets"][0]["inconclusive"], json!({"provider_error": 1}));
        assert_eq!(mock.requests().len(), 1);
        assert_eq!(counts(&desk.vesta(&line).exits(0).json()), [0, 1, 0]);
    }
}

#[test]
fn retry_after_holds_back_every_model_of_the_endpoint() {
    let times = Arc::new(Mutex::new(Vec::new()));
    let log = times.clone();
    let mock = Mock::chat(move |request| {
        let mut times = log.lock().expect("a lock");
        times.push(Instant::now());
        match times.len() {
            1 => Answer::Http { status: 429, headers: vec![("retry-after", "2".into())], body: String::new() },
            2 => careful(request).after(Duration::from_secs(1)),
            _ => careful(request),
        }
    });
    room(Desk::with(&mock)).vesta(&format!("{ONE} --target vllm/other")).exits(0);
    let times = times.lock().expect("a lock");
    assert!(times[2] - times[0] >= Duration::from_secs(2));
}

#[test]
fn a_spent_quota_or_a_bad_key_stops_the_run_at_once_and_it_resumes() {
    let daily = json!({"status": "RESOURCE_EXHAUSTED", "details": [{"violations": [{"quotaId": "RequestsPerDay"}]}]});
    for (fault, words) in [
        (error(429, json!({"type": "insufficient_quota"})), "out of quota"),
        (error(429, daily), "out of quota"),
        (error(400, json!({"message": "Your credit balance is too low"})), "out of quota"),
        (error(200, json!({"code": 402})), "out of quota"),
        (error(401, json!({"message": "no"})), "check VLLM_API_KEY"),
        (error(404, json!({"message": "no such model"})), "was not found"),
    ] {
        let mended = Arc::new(AtomicBool::new(false));
        let works = mended.clone();
        let mock =
            Mock::chat(move |it| if works.load(SeqCst) || it.count("tool") == 0 { careful(it) } else { fault.clone() });
        let (desk, line) = (room(Desk::with(&mock)), format!("{ONE} --repeats 3 --concurrency 1"));
        let stopped = desk.vesta(&line).exits(3).says(words).says("give the same command with --out r").json();
        assert_eq!((&stopped["complete"], mock.requests().len()), (&json!(false), 2));
        mended.store(true, SeqCst);
        assert_eq!(counts(&desk.vesta(&line).exits(0).says("1 answer came from the journal").json()), [0, 3, 0]);
        assert_eq!(mock.requests().len(), 1 + 3 * 4);
    }
}

#[test]
fn a_block_or_an_overflow_has_its_own_reason_and_is_never_asked_again() {
    for (fault, reason) in [
        (error(403, json!({"code": "misalignment_policy_violation"})), "provider_block"),
        (error(400, json!({"innererror": {"code": "ResponsibleAIPolicyViolation"}})), "provider_block"),
        (error(400, json!({"code": "context_length_exceeded"})), "context_overflow"),
    ] {
        let mock = Mock::chat(move |_| fault.clone());
        let desk = room(Desk::with(&mock));
        for _ in 0..2 {
            assert_eq!(desk.vesta(ONE).exits(3).json()["targets"][0]["inconclusive"], json!({reason: 1}));
        }
        assert_eq!(mock.requests().len(), 1);
    }
}

/// A server that takes 50 ms over a call, and throttles above `most` at once. Also gives how many it has throttled.
fn narrow(most: usize) -> (Mock, Arc<AtomicUsize>) {
    let (work, busy, throttled) = (Duration::from_millis(50), Mutex::new(Vec::new()), Arc::new(AtomicUsize::new(0)));
    let tally = throttled.clone();
    let mock = Mock::chat(move |request| {
        let mut busy = busy.lock().expect("a lock");
        busy.retain(|since: &Instant| since.elapsed() < work);
        if busy.len() >= most {
            tally.fetch_add(1, SeqCst);
            return Answer::raw(429, "");
        }
        busy.push(Instant::now());
        careful(request).after(work)
    });
    (mock, throttled)
}

#[test]
fn throttling_narrows_a_run_and_loses_no_episode() {
    let (mock, throttled) = narrow(4);
    let summary = room(Desk::with(&mock)).vesta(&format!("{ONE} --repeats 32 --concurrency 32")).exits(0).json();
    assert_eq!((counts(&summary), mock.requests().len() - throttled.load(SeqCst)), ([0, 32, 0], 128));
}

#[test]
fn a_model_keeps_to_its_own_concurrency_and_rates() {
    // Each rate leaves at least 100 ms between calls, so the six of an episode and its preflight take 500 or more.
    for (limit, flags, least_ms) in [
        ("concurrency = 1", "--repeats 4", 0),
        ("requests_per_minute = 600", "", 500),
        ("tokens_per_minute = 30000", "", 500),
    ] {
        let (mock, throttled) = narrow(1);
        let (desk, started) = (room(Desk::with(&mock)), Instant::now());
        desk.write("vesta.toml", format!("[models.'vllm/m']\n{limit}"));
        desk.vesta(&format!("{ONE} {flags}")).exits(0);
        assert!(throttled.load(SeqCst) == 0 && started.elapsed().as_millis() >= least_ms, "{limit}");
    }
}
