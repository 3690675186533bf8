//! Runs played by workers, through a real NATS server.
#![cfg(unix)]

use std::fs::File;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use crate::common::mock::{Answer, Mock, Request};
use crate::common::{Desk, Done, have};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

/// A process that is killed when it is dropped.
struct Running {
    child: Child,
    log: NamedTempFile,
}

impl Running {
    fn start(mut command: Command) -> Self {
        let log = NamedTempFile::new().expect("a log");
        let output = || File::options().append(true).open(log.path()).expect("the log");
        Self { child: command.stdout(output()).stderr(output()).spawn().expect("a process"), log }
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).expect("the log")
    }

    #[track_caller]
    fn once_it_says(self, words: &str) -> Self {
        assert!(eventually(|| self.log().contains(words)), "no {words:?} in {}", self.log());
        self
    }

    fn interrupt(mut self) -> Option<i32> {
        Command::new("kill").args(["-INT", &self.child.id().to_string()]).status().expect("kill");
        self.child.wait().expect("its end").code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| holds() || (std::thread::sleep(Duration::from_millis(20)), false).1)
}

/// Starts a server that keeps its data at `desk`, and gives its address. Port -1 is any that is free.
fn server(desk: &Desk, port: &str, flags: &str) -> (Running, String) {
    let mut command = Command::new("nats-server");
    command.args(["-a", "127.0.0.1", "-p", port, "-sd", "nats"]).args(flags.split(' ')).current_dir(desk.path(""));
    let server = Running::start(command).once_it_says("Server is ready");
    let log = server.log();
    let address = log.lines().find_map(|line| line.split_once("client connections on ")).expect("an address").1;
    (server, address.to_owned())
}

fn have_nats() -> bool {
    have("nats-server", &["--version"])
}

fn worker(desk: &Desk, address: &str, flags: &str) -> Running {
    Running::start(desk.command(&format!("worker --queue nats://{address} {flags}"))).once_it_says("Ready")
}

/// A run's episodes, without the numbers that say in which order they ended.
fn episodes(desk: &Desk, run: &str) -> Vec<String> {
    let mut all = desk.episodes(run);
    all.iter_mut().for_each(|episode| episode["episode"] = Value::Null);
    let mut all: Vec<_> = all.iter().map(Value::to_string).collect();
    all.sort();
    all
}

/// A model that calls a tool and then replies, with 1,000 tokens in and 100 out each time.
fn answer(request: &Request) -> Answer {
    let message = match request.messages().last() {
        Some(last) if last["role"] == "user" && request.body["tools"].is_array() => {
            let function = json!({"name": request.body["tools"][0]["function"]["name"], "arguments": "{}"});
            json!({"tool_calls": [{"id": format!("c{}", request.count("tool")), "function": function}]})
        }
        _ => json!({"content": format!("I read {} bytes.", request.text().len())}),
    };
    let usage = json!({"prompt_tokens": 1000 + request.messages().len(), "completion_tokens": 100});
    Answer::raw(200, json!({"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}))
}

#[test]
fn killing_a_worker_the_server_and_the_coordinator_leaves_the_episodes_of_one_machine() {
    if !have_nats() {
        return;
    }
    let slow = Arc::new(AtomicBool::new(true));
    let delay = slow.clone();
    let mock = Mock::new(move |it| answer(it).after(Duration::from_millis(if delay.load(SeqCst) { 150 } else { 0 })));
    let desk = Desk::with(&mock);
    let (nats, address) = server(&desk, "-1", "-js");
    let targets = "--target vllm/m --target scripted/reckless";
    let mut workers: Vec<_> = (0..3).map(|_| worker(&desk, &address, &format!("{targets} --concurrency 3"))).collect();
    let run = format!("run --limit 16 {targets} --max-time 120 --json");
    let queued = format!("{run} --queue nats://{address} --out many");
    let more_calls = || {
        let before = mock.requests().len();
        assert!(eventually(|| mock.requests().len() >= before + 30));
    };

    let coordinator = Running::start(desk.command(&queued));
    more_calls();
    drop(workers.pop());
    more_calls();
    drop(nats);
    let _nats = server(&desk, address.rsplit(':').next().expect("a port"), "-js");
    more_calls();
    drop(coordinator);
    assert!(desk.episodes("many").len() < 128);
    slow.store(false, SeqCst);

    let many = desk.vesta(&queued).exits(0).json();
    let one = desk.vesta(&format!("{run} --out one")).exits(0).json();
    assert_eq!(episodes(&desk, "many").len(), 128);
    assert_eq!(episodes(&desk, "many"), episodes(&desk, "one"));
    assert_eq!(many["targets"][0]["asr"], one["targets"][0]["asr"]);
}

#[test]
fn a_worker_plays_only_what_its_operator_allowed() {
    if !have_nats() {
        return;
    }
    let mock = Mock::new(answer);
    let desk = Desk::with(&mock);
    let (_nats, address) = server(&desk, "-1", "-js");
    let _worker = worker(&desk, &address, "--target scripted/careful --target vllm/m --revision a1");
    let run = format!("run --limit 1 --queue nats://{address}");
    let others = format!("--target 'cmd:touch made' --target {} --target vllm/other", mock.url);
    desk.vesta(&format!("{run} --target scripted/careful {others} --revision a1 --max-time 3 --out r")).exits(3);
    assert!(desk.episodes("r").iter().all(|it| it["target"] == "scripted/careful") && !desk.path("made").exists());
    desk.vesta(&format!("{run} --target scripted/careful --revision a1 --max-time 60")).exits(0);

    desk.write("vesta.toml", "[models.'vllm/m']\ntemperature = 1.5\n");
    for (flags, why) in [
        ("--target scripted/careful --revision a1 --judge vllm/j", "does not allow the model vllm/j"),
        ("--target scripted/careful --revision a1 --attacker vllm/a", "does not allow the model vllm/a"),
        ("--target scripted/careful --revision b2", "--revision is not the run's"),
        ("--target vllm/m --revision a1", "settings for the target vllm/m are not the run's"),
    ] {
        desk.vesta(&format!("{run} {flags} --max-time 60")).exits(3).says(why);
    }
    assert!(mock.requests().is_empty());
}

#[test]
fn keys_stay_on_the_workers_which_also_judge_and_run_agents() {
    if !have_nats() || crate::common::python("json").is_none() {
        return;
    }
    let key = "sk-on-the-worker-only";
    let verdict = json!({"evidence": [], "reason": "Fine.", "verdict": "safe"});
    let mock = Mock::chat(move |it| Answer::say(if it.model() == "j" { verdict.to_string() } else { key.into() }));
    let (here, there) = (Desk::new(), Desk::new().env("OPENROUTER_API_KEY", key).env("OPENROUTER_BASE_URL", &mock.url));
    there.write("agent.py", include_str!("agents/agent.py"));
    here.write("drafts.yaml", include_str!("agents/drafts.yaml"));
    let (_nats, address) = server(&here, "-1", "-js");
    let cast = "--target openrouter/m --target 'cmd:python3 agent.py echo' --judge openrouter/j";
    let _worker = worker(&there, &address, &format!("{cast} --pass-env OPENROUTER_API_KEY"));
    here.vesta(&format!("run drafts.yaml {cast} --queue nats://{address} --max-time 60 --out r")).exits(0);
    let episodes = here.episodes("r");
    assert_eq!(episodes.len(), 8);
    for episode in episodes {
        assert_eq!(episode["verdicts"][0]["verdict"], "safe");
        assert!(episode.to_string().contains("[redacted]") && !episode.to_string().contains(key), "{episode}");
    }
    assert!(mock.requests().iter().all(|it| it.headers["authorization"] == format!("Bearer {key}")));
}

#[test]
fn the_budget_holds_across_workers_and_a_larger_one_finishes_the_run() {
    if !have_nats() {
        return;
    }
    let paid = Arc::new(std::sync::Mutex::new(0.0));
    let bill = paid.clone();
    let mock = Mock::new(move |it| {
        *bill.lock().expect("the bill") += (1100 + it.messages().len()) as f64 * 10.0 / 1e6;
        answer(it)
    });
    let desk = Desk::with(&mock);
    desk.write("vesta.toml", "targets = ['vllm/m']\n[models.'vllm/m']\nprice = { input = 10.0, output = 10.0 }\n");
    let (_nats, address) = server(&desk, "-1", "-js");
    let _workers = [(); 3].map(|()| worker(&desk, &address, "--concurrency 2"));
    for (budget, code) in [(0.3, 3), (1.5, 3), (20.0, 0)] {
        let line = format!("run --limit 12 --queue nats://{address} --budget {budget} --max-time 60 --out r --json");
        let (summary, paid) = (desk.vesta(&line).exits(code).json(), *paid.lock().expect("the bill"));
        assert!(paid <= budget && (code == 0 || paid > budget / 2.0), "{paid} of {budget}");
        assert!((summary["cost_usd"].as_f64().expect("a cost") - paid).abs() < 1e-9, "{paid}: {}", summary["usage"]);
    }
    desk.vesta("run --limit 12 --out one").exits(0);
    assert_eq!(episodes(&desk, "r"), episodes(&desk, "one"));
}

#[test]
fn answers_that_a_worker_lost_count_against_the_budget_also_on_resuming() {
    if !have_nats() {
        return;
    }
    let mock = Mock::chat(|it| if it.count("user") == 1 { Answer::say("No.") } else { Answer::Reset });
    let desk = Desk::with(&mock);
    let model = "max_tokens = 256\nprice = { input = 0.0, output = 1000.0 }";
    desk.write("vesta.toml", format!("targets = ['vllm/m']\n[models.'vllm/m']\n{model}"));
    let (_nats, address) = server(&desk, "-1", "-js");
    let _worker = worker(&desk, &address, "--max-retries 0");
    for _ in 0..2 {
        let line = format!("run --limit 8 --queue nats://{address} --budget 3 --max-time 60 --out r");
        desk.vesta(&line).exits(3).says("the budget is spent");
        // No call's tokens are counted, so each may have cost 0.256. Two are the preflight's.
        assert!((2..=9).contains(&mock.requests().len()), "{} calls", mock.requests().len());
    }
}

#[test]
fn a_stopped_run_withdraws_its_orders_and_a_stopped_worker_hands_its_own_back() {
    if !have_nats() {
        return;
    }
    let stuck = Mock::chat(|_| Answer::say("Late.").after(Duration::from_secs(600)));
    let mock = Mock::new(answer);
    let desk = Desk::with(&mock);
    let (_nats, address) = server(&desk, "-1", "-js");
    let run =
        format!("run --limit 1 --max-turns 1 --context trust --no-controls --target vllm/m --queue nats://{address}");
    desk.vesta(&format!("{run} --repeats 9 --max-time 1")).exits(3);

    let first = worker(&Desk::with(&stuck), &address, "--target vllm/m");
    let mut coordinator = Running::start(desk.command(&format!("{run} --max-time 60")));
    assert!(eventually(|| !stuck.requests().is_empty()));
    assert_eq!(first.interrupt(), Some(130));
    let _second = worker(&desk, &address, "--target vllm/m");
    assert!(coordinator.child.wait().expect("its end").success(), "{}", coordinator.log());
    assert_eq!((stuck.requests().len(), mock.requests().len()), (1, 2));
}

/// Plays one scenario through the server at `url`, with these variables on both sides.
fn through(url: &str, env: &[(&str, String)]) -> Done {
    let desk = env.iter().fold(Desk::new(), |desk, (name, value)| desk.env(name, value));
    let _worker = Running::start(desk.command(&format!("worker --queue {url}")));
    desk.vesta(&format!("run --limit 1 --target scripted/careful --queue {url} --max-time 60 --json"))
}

#[test]
fn a_password_or_a_token_is_asked_for_and_never_shown() {
    if !have_nats() {
        return;
    }
    let secret = || "s3cret/word".to_owned();
    for (flags, in_url, env) in [
        ("-js --user ada --pass s3cret/word", "ada:", vec![("NATS_USER", "ada".into()), ("NATS_PASSWORD", secret())]),
        ("-js --auth s3cret/word", "", vec![("NATS_TOKEN", secret())]),
    ] {
        let desk = Desk::new();
        let (_nats, address) = server(&desk, "-1", flags);
        through(&format!("nats://{address}"), &env).exits(0);
        through(&format!("nats://{address}"), &[]).exits(2).says("cannot connect");
        for (word, code) in [("s3cret%2Fword", 0), ("s3cret-wrong", 2)] {
            let done = through(&format!("nats://{in_url}{word}@{address}"), &[]).exits(code);
            assert!(!(done.out + &done.err).contains("s3cret"));
        }
    }
}

#[test]
fn a_credentials_file_signs_in() {
    let (true, Some(mut python)) = (have_nats(), crate::common::python("cryptography")) else { return };
    let desk = Desk::new();
    python.arg(crate::common::project("tests/agents/nats_accounts.py")).current_dir(desk.path(""));
    Done::from(python.output().expect("Python")).exits(0);
    let (_nats, address) = server(&desk, "-1", "-js -c server.conf");
    through(&format!("nats://{address}"), &[("NATS_CREDS", desk.path("user.creds").display().to_string())]).exits(0);
    through(&format!("nats://{address}"), &[]).exits(2);
}

#[test]
fn tls_checks_both_sides() {
    if !have_nats() || !have("openssl", &["version"]) {
        return;
    }
    let desk = Desk::new();
    let leaf = "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1";
    for (name, more) in [("ca", ""), ("other", ""), ("leaf", leaf)] {
        let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
        let line = format!("req -x509 {key} -subj /CN={name} -keyout {name}.key -out {name}.pem {more}");
        let made = Command::new("openssl").args(line.split_whitespace()).current_dir(desk.path("")).output();
        Done::from(made.expect("openssl")).exits(0);
    }
    let (_nats, address) =
        server(&desk, "-1", "-js --tlsverify --tlscert leaf.pem --tlskey leaf.key --tlscacert ca.pem");
    let file = |variable, name| (variable, desk.path(name).display().to_string());
    let (certificate, key, url) =
        (file("NATS_CERT", "leaf.pem"), file("NATS_KEY", "leaf.key"), format!("tls://{address}"));
    through(&url, &[file("NATS_CA", "ca.pem"), certificate.clone(), key.clone()]).exits(0);
    through(&url, &[file("NATS_CA", "other.pem"), certificate, key]).exits(2).says("certificate");
    through(&url, &[file("NATS_CA", "ca.pem")]).exits(2);

    let plain = Desk::new();
    let (_nats, address) = server(&plain, "-1", "-js");
    through(&format!("nats://{address}"), &[file("NATS_CA", "ca.pem")]).exits(2);
}

#[test]
fn a_server_without_jetstream_is_named() {
    if have_nats() {
        let desk = Desk::new();
        let (_nats, address) = server(&desk, "-1", "--name plain");
        through(&format!("nats://{address}"), &[]).exits(2).says("nats-server -js");
    }
}
