//! Everything that is shown of a run. Each is a function of its stored episodes.

pub mod compare;
mod episode;
pub mod export;
mod format;
mod junit;
pub mod labels;
mod markdown;
mod panel;
mod process;
mod summary;
pub mod terminal;
pub mod web;

pub use episode::{Evidence, Story};
pub use junit::junit;
pub use markdown::markdown;
pub use summary::{By, Summary, TargetSummary, to_json};

use crate::store;

/// Why something cannot be shown or written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request makes no sense for this run.
    #[error("{0}")]
    Usage(String),
    /// The run cannot be read.
    #[error(transparent)]
    Store(#[from] store::Error),
    /// The output cannot be written.
    #[error(transparent)]
    Output(#[from] std::io::Error),
}
