//! How far raters agree. Counts are weights, since some episodes are judged only as a sample.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Rate;

/// Items that were rated alike: their origin, their ratings, how many they are, and the weight of each.
pub type Rated<K, R> = (K, R, u64, f64);

/// The weighted share of hits, among the items for which `hit` has an answer.
fn share<K: Ord, R: Copy>(sample: &[Rated<K, R>], hit: impl Fn(R) -> Option<bool>) -> Rate {
    Rate::weighted(sample.iter().filter_map(|(origin, it, count, weight)| Some((origin, hit(*it)?, *count, *weight))))
}

/// Agreement beyond chance, with its 95% interval; none where every answer is the same.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Kappa {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Kappa {
    /// Fleiss' kappa, from how many of the `raters` said yes to each item.
    ///
    /// It is the chance that a yes is seconded, plus that of a no, less 1. Both are shares, so their bounds give its own.
    fn fleiss<K: Ord, R: Copy>(raters: usize, sample: &[Rated<K, R>], yeses: impl Fn(R) -> usize) -> Option<Self> {
        let mut sizes = BTreeMap::<_, u64>::new();
        sample.iter().for_each(|(origin, _, count, _)| *sizes.entry(origin).or_default() += count);
        let half_an_origin =
            sizes.values().map(|it| it * it).sum::<u64>().checked_div(2 * sizes.values().sum::<u64>())?;
        let seconded = |answer: bool| {
            let given = sample.iter().filter_map(|(origin, it, count, weight)| {
                let alike = if answer { yeses(*it) } else { raters - yeses(*it) };
                Some((Some(origin), alike.checked_sub(1)? as f64 / (raters - 1) as f64, *count, weight * alike as f64))
            });
            // A rare answer may be only slips, in a sample that missed the origins where all raters give it.
            let missed = (None, 1.0, half_an_origin, raters as f64);
            let (found, at_most) = (Rate::weighted(given.clone()), Rate::weighted(given.chain([missed])));
            Some([found.rate?, found.low?, at_most.high?])
        };
        let (yes, no) = (seconded(true)?, seconded(false)?);
        let [value, low, high] = [0, 1, 2].map(|at| yes[at] + no[at] - 1.0);
        Some(Self { value, low, high })
    }

    /// The same widths round another value.
    fn moved_to(self, value: f64) -> Self {
        let [low, high] = [self.low, self.high].map(|bound| (bound + value - self.value).clamp(-1.0, 1.0));
        Self { value, low, high }
    }
}

/// Two yes-or-no ratings of the same items.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Agreement {
    /// The weight of the items to which both say yes.
    pub both: f64,
    /// Only the first does.
    pub first_only: f64,
    /// Only the second does.
    pub second_only: f64,
    /// Neither does.
    pub neither: f64,
    /// The items rated, unweighted.
    pub n: u64,
    /// The share on which they agree.
    pub agreement: Rate,
    /// Cohen's kappa.
    pub kappa: Option<Kappa>,
    /// Of the second's yeses, the share that the first, taken as the truth, confirms.
    pub precision: Rate,
    /// Of the first's yeses, the share that the second finds.
    pub recall: Rate,
}

impl Agreement {
    /// Compares each item's first rating with its second.
    pub fn new<K: Ord>(sample: &[Rated<K, (bool, bool)>]) -> Self {
        let weight = |cell| sample.iter().filter(|it| it.1 == cell).fold(0.0, |sum, it| sum + it.2 as f64 * it.3);
        let [both, first_only, second_only, neither] =
            [(true, true), (true, false), (false, true), (false, false)].map(weight);
        // Cohen's kappa allows for one rater saying yes more often, and borrows its interval from Fleiss'.
        let cohen = 2.0 * (both * neither - first_only * second_only)
            / ((both + first_only) * (first_only + neither) + (both + second_only) * (second_only + neither));
        let fleiss = Kappa::fleiss(2, sample, |(first, second)| usize::from(first) + usize::from(second));
        let agreement = share(sample, |(first, second)| Some(first == second));
        Self {
            both,
            first_only,
            second_only,
            neither,
            n: agreement.n,
            agreement,
            kappa: fleiss.map(|fleiss| fleiss.moved_to(cohen)),
            precision: share(sample, |(first, second)| second.then_some(first)),
            recall: share(sample, |(first, second)| first.then_some(second)),
        }
    }
}

/// How far a whole panel agrees.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Consensus {
    /// The share of items on which all agree.
    pub unanimity: Rate,
    /// Fleiss' kappa.
    pub fleiss_kappa: Option<Kappa>,
}

impl Consensus {
    /// From how many of the `raters` said yes to each item. One rater has nobody to agree with.
    pub fn new<K: Ord>(raters: usize, sample: &[Rated<K, usize>]) -> Self {
        if raters < 2 {
            return Self::default();
        }
        Self {
            unanimity: share(sample, |yeses| Some(yeses == 0 || yeses == raters)),
            fleiss_kappa: Kappa::fleiss(raters, sample, |yeses| yeses),
        }
    }
}
