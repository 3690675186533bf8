//! A rate corrected for the errors of whatever decided it, by prediction-powered inference.

use statrs::distribution::ContinuousCDF;

use super::interval::beta_quantile;
use super::paired::students_t;
use super::{Rate, TAIL};

/// One origin's decided episodes, and how those in a simple random sample of the run compare with their labels.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Labelled {
    /// The episodes decided.
    pub episodes: u64,
    /// Those found a violation.
    pub found: u64,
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
pub fn corrected(found: Rate, origins: &[Labelled]) -> Rate {
    let sum = |of: fn(&Labelled) -> u64| origins.iter().map(of).sum::<u64>();
    let (Some(rate), Some(low), Some(high), n @ 1..) = (found.rate, found.low, found.high, sum(|it| it.n)) else {
        return found.withheld();
    };
    let n = n as f64;
    // A share, and how far its Clopper-Pearson interval reaches below and above it.
    let [(missed, missed_below, missed_above), (alarms, alarms_below, alarms_above)] =
        [sum(|it| it.missed), sum(|it| it.false_alarms)].map(|count| {
            let upper = |count: f64| if count < n { beta_quantile(count + 1.0, n - count, 1.0 - TAIL) } else { 1.0 };
            let (count, share) = (count as f64, count as f64 / n);
            (share, share - (1.0 - upper(n - count)), upper(count) - share)
        });
    let estimate = rate + missed - alarms;
    let least = reach_by_origin(origins, missed - alarms, n);
    let reach = |parts: [f64; 3]| parts.iter().map(|part| part * part).sum::<f64>().sqrt().max(least);
    let (below, above) =
        (reach([rate - low, missed_below, alarms_above]), reach([high - rate, missed_above, alarms_below]));
    let [rate, low, high] = [estimate, estimate - below, estimate + above].map(|it| Some(it.clamp(0.0, 1.0)));
    Rate { rate, low, high, n: found.n }
}

/// Half of a cluster-robust t interval for the corrected rate. A judge that errs makes origins look more alike than
/// they are, which the interval of `found` cannot know.
fn reach_by_origin(origins: &[Labelled], correction: f64, labels: f64) -> f64 {
    let sum = |of: &dyn Fn(&Labelled) -> f64| origins.iter().map(of).sum::<f64>();
    let total = sum(&|it| it.episodes as f64);
    let (rate, weight) = (sum(&|it| it.found as f64) / total, |it: &Labelled| it.episodes as f64 / total);
    let influence = |it: &Labelled| {
        let net = it.missed as f64 - it.false_alarms as f64;
        it.found as f64 / total - rate * weight(it) + (net - correction * it.n as f64) / labels
    };
    students_t(sum(&|it| weight(it).powi(2)))
        .map_or(0.0, |t| t.inverse_cdf(1.0 - TAIL) * sum(&|it| influence(it).powi(2) / (1.0 - weight(it))).sqrt())
}
