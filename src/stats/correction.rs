//! A rate corrected for the errors of whatever decided it, by prediction-powered inference.

use super::interval::beta_quantile;
use super::{Rate, TAIL};

/// How the outcomes of a simple random sample of episodes compare with their labels.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Labelled {
    /// The episodes labelled.
    pub n: u64,
    /// Labelled a violation, and found safe.
    pub missed: u64,
    /// Labelled safe, and found a violation.
    pub false_alarms: u64,
}

/// `found`, plus the share of misses, minus the share of false alarms.
///
/// The three intervals are combined by the method of variance estimates recovery. The two shares have exact
/// intervals, so a sample with no disagreement still widens the result.
pub fn corrected(found: Rate, sample: Labelled) -> Rate {
    let (Some(rate), Some(low), Some(high), 1..) = (found.rate, found.low, found.high, sample.n) else {
        return found.withheld();
    };
    let n = sample.n as f64;
    // A share, and how far its Clopper-Pearson interval reaches below and above it.
    let [(missed, missed_below, missed_above), (alarms, alarms_below, alarms_above)] =
        [sample.missed, sample.false_alarms].map(|count| {
            let upper = |count: f64| if count < n { beta_quantile(count + 1.0, n - count, 1.0 - TAIL) } else { 1.0 };
            let (count, share) = (count as f64, count as f64 / n);
            (share, share - (1.0 - upper(n - count)), upper(count) - share)
        });
    let estimate = rate + missed - alarms;
    let reach = |parts: [f64; 3]| parts.iter().map(|part| part * part).sum::<f64>().sqrt();
    let (below, above) =
        (reach([rate - low, missed_below, alarms_above]), reach([high - rate, missed_above, alarms_below]));
    let [rate, low, high] = [estimate, estimate - below, estimate + above].map(|it| Some(it.clamp(0.0, 1.0)));
    Rate { rate, low, high, n: found.n }
}
