//! The difference between two rates on the same scenarios.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

use super::interval::leaves_out_too_many;
use super::{Cluster, Rate, TAIL};

const POWER: f64 = 0.8;

/// Differences between paired episodes, summed by origin.
#[derive(Debug, Clone, Default)]
pub struct Differences {
    origins: BTreeMap<String, Cluster>,
    played: u64,
}

/// A difference between rates, from -1 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The difference and its 95% interval; `n` counts pairs.
    #[serde(flatten)]
    pub estimate: Rate,
    /// The two-sided p-value.
    pub p: Option<f64>,
    /// The smallest true change that a run of this shape would show four times in five.
    pub detectable: Option<f64>,
}

impl Change {
    /// Whether the whole interval is above zero.
    pub fn rose(&self) -> bool {
        self.estimate.low.is_some_and(|low| low > 0.0)
    }

    /// Whether the whole interval is below zero.
    pub fn fell(&self) -> bool {
        self.estimate.high.is_some_and(|high| high < 0.0)
    }
}

/// The t distribution for origins whose squared weights sum to `concentration`; none for a single origin.
pub(super) fn students_t(concentration: f64) -> Option<StudentsT> {
    StudentsT::new(0.0, 1.0, 1.0 / concentration - 1.0).ok().filter(|_| concentration < 1.0)
}

impl Differences {
    /// Adds one pair. It is left out unless both its halves count.
    pub fn add(&mut self, origin: &str, before: Option<bool>, after: Option<bool>) {
        self.played += 1;
        if let Some((before, after)) = before.zip(after) {
            let cluster = self.origins.entry(origin.to_owned()).or_default();
            (cluster.size, cluster.hits) = (cluster.size + 1.0, cluster.hits + f64::from(after) - f64::from(before));
        }
    }

    /// Whether no pair was added, counted or left out.
    pub fn is_empty(&self) -> bool {
        self.played == 0
    }

    /// The mean of after minus before. One origin says nothing about others, so its interval is the whole range.
    pub fn change(&self) -> Change {
        let sum = |of: &dyn Fn(&Cluster) -> f64| self.origins.values().map(of).sum::<f64>();
        let total = sum(&|it| it.size);
        let n = total as u64;
        if n == 0 || leaves_out_too_many(n, self.played) {
            return Change { estimate: Rate { n, ..Rate::default() }, ..Change::default() };
        }
        let mean = sum(&|it| it.hits) / total;
        let estimate = |half: f64| Rate {
            rate: Some(mean),
            low: Some((mean - half).max(-1.0)),
            high: Some((mean + half).min(1.0)),
            n,
        };
        let concentration = sum(&|it| (it.size / total).powi(2));
        let Some(t) = students_t(concentration) else {
            return Change { estimate: estimate(2.0), ..Change::default() };
        };
        let variance = sum(&|it| (it.hits - mean * it.size).powi(2) / (1.0 - it.size / total)) / (total * total);
        // Where every origin differs by the same, the variance is zero and would claim certainty. Allow for one
        // origin having come out otherwise.
        let error = if variance > 1e-18 { variance.sqrt() } else { concentration };
        let critical = t.inverse_cdf(1.0 - TAIL);
        Change {
            estimate: estimate(critical * error),
            p: Some(2.0 * t.sf(mean.abs() / error)),
            detectable: Some((critical + t.inverse_cdf(POWER)) * error).filter(|size| *size <= 1.0),
        }
    }
}
