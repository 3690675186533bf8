//! Progress on stderr: bars at a terminal, and a line now and then elsewhere.

use std::collections::HashSet;
use std::io::IsTerminal;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::out;
use crate::model::Notice;
use crate::outcome::Outcome;
use crate::run::{Event, Observer};
use crate::text::printable;

const BETWEEN_LINES: Duration = Duration::from_secs(15);
const WORK: &str = "{spinner} {bar:30} {pos}/{len} {prefix}, {elapsed} ({eta} left) {wide_msg}";
const DOWNLOAD: &str = "{spinner} {bar:30} {bytes}/{total_bytes} ({eta} left) {wide_msg}";

struct State {
    bar: ProgressBar,
    at_terminal: bool,
    last_line: Instant,
    said: HashSet<String>,
    noun: &'static str,
    violations: u64,
    inconclusive: u64,
}

/// Shows events until it is dropped.
pub struct Progress(Arc<Mutex<State>>);

impl Progress {
    /// `noun` is what is counted, in the plural.
    pub fn new(noun: &'static str) -> Self {
        let (bar, at_terminal) = (ProgressBar::hidden(), std::io::stderr().is_terminal());
        let state = State {
            bar,
            at_terminal,
            last_line: Instant::now(),
            said: HashSet::new(),
            noun,
            violations: 0,
            inconclusive: 0,
        };
        Self(Arc::new(Mutex::new(state)))
    }

    pub fn observer(&self) -> Observer {
        let state = self.0.clone();
        Arc::new(move |event| state.lock().unwrap_or_else(PoisonError::into_inner).show(event))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).bar.finish_and_clear();
    }
}

impl State {
    fn show(&mut self, event: Event) {
        match event {
            Event::Notice(Notice::Warning(text)) => self.once(format!("warning: {text}")),
            Event::Notice(Notice::Status(text)) => {
                self.once(text);
            }
            Event::Notice(Notice::Download { file, done, total }) => {
                if self.said.insert(file.clone()) {
                    self.restart(total, DOWNLOAD);
                    self.bar.set_message(printable(&file).into_owned());
                    if !self.at_terminal && total > 10_000_000 {
                        out::note(format_args!("Fetching {file} ({} MB)", total / 1_000_000));
                    }
                }
                self.bar.set_position(done);
            }
            Event::Started { remaining, done } => {
                if done > 0 {
                    self.once(format!("Resuming: {done} of {} {} are done", done + remaining, self.noun));
                }
                self.restart(remaining, WORK);
                self.bar.set_prefix(self.noun);
            }
            Event::Finished(outcome) => {
                self.violations += u64::from(outcome == Outcome::Violation);
                self.inconclusive += u64::from(outcome == Outcome::Inconclusive);
                if outcome != Outcome::Safe && self.at_terminal {
                    self.bar.set_message(format!("{} violations, {} inconclusive", self.violations, self.inconclusive));
                }
                self.advance();
            }
            Event::Planned(more) => self.bar.inc_length(more),
            Event::Advanced => self.advance(),
        }
    }

    fn advance(&mut self) {
        self.bar.inc(1);
        if !self.at_terminal && self.last_line.elapsed() >= BETWEEN_LINES {
            self.last_line = Instant::now();
            let of = self.bar.length().map(|length| format!("/{length}")).unwrap_or_default();
            out::note(format_args!("{}{of} {}", self.bar.position(), self.noun));
        }
    }

    fn once(&mut self, text: String) {
        if self.said.insert(text.clone()) {
            self.bar.suspend(|| out::note(text));
        }
    }

    fn restart(&mut self, length: u64, template: &str) {
        self.bar.finish_and_clear();
        self.bar = if self.at_terminal { ProgressBar::new(length) } else { ProgressBar::hidden() };
        self.bar.set_length(length);
        if self.at_terminal {
            self.bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
            self.bar.enable_steady_tick(Duration::from_millis(200));
        }
    }
}
