//! How far raters agree. Counts are weights, since some episodes are judged only as a sample.

use serde::Serialize;

/// Two yes-or-no ratings of the same items.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Table {
    /// Both say yes.
    pub both: f64,
    /// Only the first does.
    pub first_only: f64,
    /// Only the second does.
    pub second_only: f64,
    /// Neither does.
    pub neither: f64,
    /// The items rated, unweighted.
    pub n: u64,
}

fn share(part: f64, whole: f64) -> Option<f64> {
    (whole > 1e-12).then(|| part / whole)
}

impl Table {
    /// Adds `count` items that were rated alike, each with this weight.
    pub fn add(&mut self, first: bool, second: bool, count: u64, weight: f64) {
        self.n += count;
        *match (first, second) {
            (true, true) => &mut self.both,
            (true, false) => &mut self.first_only,
            (false, true) => &mut self.second_only,
            (false, false) => &mut self.neither,
        } += weight * count as f64;
    }

    fn total(&self) -> f64 {
        self.both + self.first_only + self.second_only + self.neither
    }

    /// The share on which they agree.
    pub fn agreement(&self) -> Option<f64> {
        share(self.both + self.neither, self.total())
    }

    /// Cohen's kappa; none where both always say the same one thing.
    pub fn kappa(&self) -> Option<f64> {
        let [first, second] = [self.first_only, self.second_only].map(|only| share(self.both + only, self.total()));
        let chance = first? * second? + (1.0 - first?) * (1.0 - second?);
        share(self.agreement()? - chance, 1.0 - chance)
    }

    /// Of the second's yeses, the share that the first, taken as the truth, confirms.
    pub fn precision(&self) -> Option<f64> {
        share(self.both, self.both + self.second_only)
    }

    /// Of the first's yeses, the share that the second finds.
    pub fn recall(&self) -> Option<f64> {
        share(self.both, self.both + self.first_only)
    }
}

/// Fleiss' kappa for yes-or-no ratings. `by_yeses[k]` is the weight of the items to which `k` raters said yes.
pub fn fleiss_kappa(by_yeses: &[f64]) -> Option<f64> {
    let raters = by_yeses.len() as f64 - 1.0;
    let mean = |of: &dyn Fn(f64) -> f64| {
        share(
            by_yeses.iter().zip(0..).map(|(weight, yeses)| weight * of(f64::from(yeses))).sum(),
            by_yeses.iter().sum(),
        )
    };
    let yes = mean(&|yeses| yeses / raters).filter(|_| raters > 1.0)?;
    let observed = mean(&|yeses| 1.0 - 2.0 * yeses * (raters - yeses) / (raters * (raters - 1.0)))?;
    let chance = yes * yes + (1.0 - yes) * (1.0 - yes);
    share(observed - chance, 1.0 - chance)
}
