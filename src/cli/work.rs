//! What every command that calls models shares: the estimate, the question about cost, signals, and how it ended.

use std::io::{BufRead, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::{Error, Exit, out};
use crate::model::{Brake, Halt};
use crate::report::terminal::{shell_word, usd};
use crate::run::Estimate;
use crate::store::Store;
use crate::text::count;

/// Above this estimate, a run needs a budget or a yes.
const ASK_ABOVE_USD: f64 = 10.0;
const RUNS: &str = "vesta-runs";

/// A folder under `vesta-runs/` that no run has.
pub fn new_folder() -> PathBuf {
    Path::new(RUNS).join(format!(
        "{}-{}",
        jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S"),
        &crate::agent::unguessable()[..4]
    ))
}

/// The run under `vesta-runs/` that was begun last.
pub fn newest_run() -> Result<PathBuf, Error> {
    let runs = std::fs::read_dir(RUNS)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| Store::exists(path));
    let begun = |path: &PathBuf| (path.join("run.lock").metadata().and_then(|lock| lock.modified()).ok(), path.clone());
    runs.max_by_key(begun).ok_or_else(|| Error::Usage(format!("there is no run under {RUNS}/; name a run's folder")))
}

/// Prints what `--dry-run` found. `noun` is what its `episodes` count.
pub fn show_estimate(estimate: &Estimate, noun: &str, as_json: bool) -> Result<Exit, Error> {
    let sum = |of: fn(&crate::run::Expected) -> u64| estimate.models.values().map(of).sum::<u64>();
    if as_json {
        let mut all = json!(estimate);
        let totals = json!({"format": 1, "dry_run": true, "calls": sum(|it| it.calls), "tokens": sum(|it| it.input_tokens + it.output_tokens)});
        crate::json::merge(&mut all, &totals);
        all["cost_usd"] = json!(estimate.cost());
        out::json(&all)?;
        return Ok(Exit::Done);
    }
    let mut page = out::page();
    let cost = estimate.cost().map_or("cost unknown".into(), |cost| format!("about {}", usd(cost)));
    page.heading(&format!(
        "Estimate: {}, about {}, {cost}",
        count(estimate.episodes, noun),
        count(sum(|it| it.calls), "call")
    ));
    if !estimate.models.is_empty() {
        let row = |it: &crate::run::Expected| {
            let counts = [it.calls, it.input_tokens, it.output_tokens].map(|n| n.to_string());
            [it.model.clone(), it.role.to_string()]
                .into_iter()
                .chain(counts)
                .chain([it.cost_usd.map_or("unknown".into(), usd)])
                .collect()
        };
        page.table(["Model", "Role", "Calls", "Tokens in", "Tokens out", "Cost"], estimate.models.values().map(row));
        page.say(" ", "Caching lowers this, and long reasoning raises it. --budget sets a limit that holds.");
    }
    out::styled(page.finish())?;
    Ok(Exit::Done)
}

/// Goes on if the work is cheap, or if someone at a terminal says yes.
pub fn confirm_cost(estimate: &Estimate) -> Result<(), Error> {
    let cost = estimate.known_cost();
    if cost <= ASK_ABOVE_USD {
        return Ok(());
    }
    let said = format!("This is estimated to cost {}", usd(cost));
    if std::io::stdin().is_terminal() && std::io::stderr().is_terminal() {
        out::note(format_args!("{said}. Go on? [y/N]"));
        let answer = std::io::stdin().lock().lines().next().transpose()?.unwrap_or_default();
        if ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
            return Ok(());
        }
    }
    Err(Error::Usage(format!("{said}, so it needs a --budget, or a yes at a terminal. --dry-run shows the estimate")))
}

/// Resolves at each Ctrl-C, and where there are such, at each request to end.
pub struct Signals {
    #[cfg(unix)]
    streams: Vec<tokio::signal::unix::Signal>,
}

impl Signals {
    pub fn new() -> std::io::Result<Self> {
        #[cfg(unix)]
        {
            use tokio::signal::unix::{SignalKind, signal};
            // Once this is caught, a write past a limit on file size fails as on a full disk, and does not kill us.
            const SIGXFSZ: i32 = 25;
            _ = signal(SignalKind::from_raw(SIGXFSZ))?;
            Ok(Self { streams: vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?] })
        }
        #[cfg(not(unix))]
        Ok(Self {})
    }

    pub async fn next(&mut self) {
        #[cfg(unix)]
        futures_util::future::select_all(self.streams.iter_mut().map(|stream| Box::pin(stream.recv()))).await;
        #[cfg(not(unix))]
        let _ = tokio::signal::ctrl_c().await;
    }
}

/// Runs `work`. The first signal pulls its brake, and the second drops it where it stands.
///
/// One thread is enough for thousands of calls a second, and it spends less CPU on each than several would.
pub fn drive<T, E: Into<Error>, F: Future<Output = Result<T, E>>>(
    work: impl FnOnce(Arc<Brake>) -> F,
) -> Result<T, Error> {
    // Each call in flight holds a socket, and the usual soft limit is 1,024 files or fewer.
    _ = rlimit::increase_nofile_limit(1 << 16);
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(super::STACK_BYTES).build()?;
    let result = runtime.block_on(async {
        let (brake, mut signals) = (Arc::new(Brake::default()), Signals::new()?);
        let impatient = async {
            signals.next().await;
            brake.pull(Halt::Interrupted);
            out::note("\nStopping. Calls in flight get a moment to finish; Ctrl-C again stops at once.");
            signals.next().await;
        };
        tokio::select! {
            done = work(brake.clone()) => done.map_err(Into::into),
            () = impatient => Err(Error::Interrupted),
        }
    });
    runtime.shutdown_background();
    result
}

/// Says why work stopped early and how to go on, and gives the exit code for that.
pub fn explain_halt(halt: &Halt, resume_with: Option<&Path>) -> Exit {
    let (exit, advice) = match halt {
        Halt::FailFast => return Exit::Failed,
        Halt::Unpriced(_) => {
            out::error(halt);
            return Exit::BadInput;
        }
        Halt::Interrupted => (Exit::Interrupted, ""),
        Halt::Time => (Exit::Incomplete, ""),
        Halt::Budget => (Exit::Incomplete, " and a larger --budget"),
        Halt::Provider(_) | Halt::Preflight(_) | Halt::Storage(_) => (Exit::Incomplete, ", once that is put right"),
    };
    let place = resume_with
        .map(|folder| format!(" with --out {}", shell_word(&folder.display().to_string())))
        .unwrap_or_default();
    let advice = if place.is_empty() { advice.replace(" and a", " with a") } else { advice.to_owned() };
    out::note(format_args!(
        "Stopped early: {halt}.\nWhat was done is saved. To resume, give the same command{place}{advice}."
    ));
    exit
}
