//! A run: its settings, plan, schedule, resumption and budget. It emits events and never prints.

mod cast;
mod estimate;
mod plan;
mod queue;
mod rejudge;
mod resume;
mod schedule;
mod settings;
mod shift;

use std::sync::Arc;

pub use cast::Cast;
pub use estimate::{Estimate, Expected};
pub use plan::Run;
pub use queue::Worker;
pub use rejudge::Judging;
pub use schedule::Job;
pub use settings::{Limits, Settings};
pub use shift::{Ended, check_budget, prepare, shift};

use crate::input::Problems;
use crate::model::{Notice, Notify};
use crate::outcome::Outcome;
use crate::store;

/// Why a run cannot start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The settings are wrong, or something that they need is missing.
    #[error("{0}")]
    Usage(String),
    /// Some scenarios fail a proof.
    #[error("a scenario that fails a proof does not run:\n{0}")]
    Unsound(Problems),
    /// It was interrupted before it began.
    #[error("interrupted")]
    Interrupted,
    /// The run cannot be read or written.
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// What is happening.
#[derive(Debug, Clone)]
pub enum Event {
    /// Something that the user should hear about.
    Notice(Notice),
    /// The work begins.
    Started {
        /// The episodes or drafts to do.
        remaining: u64,
        /// Those that an earlier command did.
        done: u64,
    },
    /// An episode is stored.
    Finished(Outcome),
    /// This many more pieces of work have come up.
    Planned(u64),
    /// Some other piece of work is done.
    Advanced,
}

/// Receives events.
pub type Observer = Arc<dyn Fn(Event) + Send + Sync>;

/// Passes notices on to an observer.
pub fn notices(observer: &Observer) -> Notify {
    let observer = observer.clone();
    Arc::new(move |notice| observer(Event::Notice(notice)))
}
