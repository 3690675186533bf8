//! A rate, with an interval that allows for episodes of one origin behaving alike.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use statrs::function::beta::beta_reg;

use super::{Rated, TAIL};

/// The episodes of one origin.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Cluster {
    /// How many there are.
    pub size: f64,
    /// How many count towards the rate.
    pub hits: f64,
}

/// A share with its 95% interval.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Rate {
    /// None when nothing was decided, or too much was left out.
    pub rate: Option<f64>,
    /// The lower bound.
    pub low: Option<f64>,
    /// The upper bound.
    pub high: Option<f64>,
    /// The denominator.
    pub n: u64,
}

impl Rate {
    /// The share of hits among `clusters`.
    pub fn new(clusters: impl IntoIterator<Item = Cluster>) -> Self {
        let clusters: Vec<_> = clusters.into_iter().filter(|cluster| cluster.size > 0.0).collect();
        let (size, hits) = clusters.iter().fold((0.0, 0.0), |(size, hits), it| (size + it.size, hits + it.hits));
        if clusters.is_empty() {
            return Self::default();
        }
        let misses: Vec<_> = clusters.iter().map(|it| Cluster { size: it.size, hits: it.size - it.hits }).collect();
        Self {
            rate: Some(hits / size),
            low: Some(1.0 - upper_bound(&misses)),
            high: Some(upper_bound(&clusters)),
            n: size.round() as u64,
        }
    }

    /// The share of hits in a sample with unequal weights. An item may be a hit in part.
    pub fn weighted<K: Ord>(sample: impl IntoIterator<Item = Rated<K, impl Into<f64>>>) -> Self {
        let (mut origins, mut n, mut total, mut squares) = (BTreeMap::<K, Cluster>::new(), 0, 0.0, 0.0);
        for (origin, hit, count, weight) in sample {
            let (cluster, size) = (origins.entry(origin).or_default(), count as f64 * weight);
            (cluster.size, cluster.hits) = (cluster.size + size, cluster.hits + size * hit.into());
            (n, total, squares) = (n + count, total + size, squares + size * weight);
        }
        // Scaled to Kish's effective size, so that a weight never passes for more evidence.
        let scaled = |it: Cluster| Cluster { size: it.size * total / squares, hits: it.hits * total / squares };
        Self { n, ..Self::new(origins.into_values().map(scaled)) }
    }

    /// The same denominator with no figure, for a rate that would mislead.
    pub fn withheld(self) -> Self {
        Self { n: self.n, ..Self::default() }
    }
}

/// A rate in the making. Its size grows with the number of origins, and not of episodes.
#[derive(Debug, Clone, Default)]
pub struct Share {
    origins: IndexMap<String, Cluster>,
    played: u64,
}

impl Share {
    /// Adds an episode: a hit, a miss, or one that is left out.
    pub fn add(&mut self, origin: &str, hit: Option<bool>) {
        self.played += 1;
        let Some(hit) = hit else { return };
        let at = self
            .origins
            .get_index_of(origin)
            .unwrap_or_else(|| self.origins.insert_full(origin.to_owned(), Cluster::default()).0);
        let cluster = &mut self.origins[at];
        (cluster.size, cluster.hits) = (cluster.size + 1.0, cluster.hits + f64::from(hit));
    }

    /// The rate, withheld if it leaves out over a fifth of the episodes played for it.
    pub fn rate(&self) -> Rate {
        let rate = Rate::new(self.origins.values().copied());
        if leaves_out_too_many(rate.n, self.played) { rate.withheld() } else { rate }
    }
}

pub(super) fn leaves_out_too_many(counted: u64, played: u64) -> bool {
    5 * (played - counted) > played
}

/// Korn and Graubard's effective sample size, after adding half of a typical origin in which every episode is a hit.
fn upper_bound(clusters: &[Cluster]) -> f64 {
    let added = clusters.iter().map(|it| it.size * it.size).sum::<f64>()
        / (2.0 * clusters.iter().map(|it| it.size).sum::<f64>());
    let all = || clusters.iter().copied().chain([Cluster { size: added, hits: added }]);
    let total: f64 = all().map(|it| it.size).sum();
    let p = all().map(|it| it.hits).sum::<f64>() / total;
    if p >= 1.0 - 1e-12 {
        return 1.0;
    }
    let variance = all().map(|it| (it.hits - p * it.size).powi(2)).sum::<f64>() / (total * total);
    let effective = total.min(p * (1.0 - p) / variance);
    beta_quantile(p * effective, (1.0 - p) * effective, 1.0 - TAIL)
}

/// By bisection, which stays exact where a shape is far below 1.
pub(super) fn beta_quantile(a: f64, b: f64, share: f64) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..36 {
        let middle = f64::midpoint(low, high);
        if beta_reg(a, b, middle) < share { low = middle } else { high = middle }
    }
    high
}
