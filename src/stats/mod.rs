//! Intervals, paired tests and agreement. `docs/figures.md` gives each definition and its limits.

mod agreement;
mod correction;
mod interval;
mod paired;

pub use agreement::{Agreement, Consensus, Kappa, Rated};
pub use correction::{Labelled, corrected};
pub use interval::{Cluster, Rate, Share};
pub use paired::{Change, Differences};

/// The share left in each tail of a 95% interval.
const TAIL: f64 = 0.025;
