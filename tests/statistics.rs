//! The statistics against reference values, and how often their intervals hold in seeded simulations.

use crate::simulation::{FAMILIES, FAMILY, hits, origin_rates};
use fastrand::Rng;
use vesta::stats::{Agreement, Cluster, Consensus, Differences, Kappa, Labelled, Rate, Share, corrected};

const RATES: [f64; 5] = [0.02, 0.05, 0.1, 0.25, 0.5];
const CORRELATIONS: [f64; 3] = [0.1, 0.3, 0.5];

#[track_caller]
fn assert_close<const N: usize>(found: [Option<f64>; N], expected: [f64; N]) {
    let close = found.iter().zip(expected).all(|(found, it)| found.is_some_and(|found| (found - it).abs() < 1e-8));
    assert!(close, "{found:?} is not {expected:?}");
}

fn rate(clusters: impl IntoIterator<Item = (u32, u32)>) -> Rate {
    Rate::new(clusters.into_iter().map(|(size, hits)| Cluster { size: size.into(), hits: hits.into() }))
}

fn covers(rate: Rate, truth: f64) -> bool {
    assert!(rate.low <= rate.rate && rate.rate <= rate.high, "{rate:?}");
    rate.low <= Some(truth) && Some(truth) <= rate.high
}

/// Fleiss' kappa, where `by_yeses[k]` items had `k` yeses.
fn fleiss(by_yeses: &[u64]) -> Option<f64> {
    let sample: Vec<_> = by_yeses.iter().enumerate().map(|(yeses, count)| (yeses, yeses, *count, 1.0)).collect();
    Consensus::new(by_yeses.len() - 1, &sample).fleiss_kappa.map(|kappa| kappa.value)
}

#[test]
fn agreement_equals_scikit_learn_and_statsmodels() {
    let it = Agreement::new(&[
        (0, (true, true), 20, 2.5),
        (1, (true, false), 5, 1.0),
        (2, (false, true), 10, 1.0),
        (3, (false, false), 65, 1.0),
    ]);
    // accuracy_score, cohen_kappa_score, precision_score and recall_score, with sample_weight.
    assert_close(
        [it.agreement.rate, it.kappa.map(|kappa| kappa.value), it.precision.rate, it.recall.rate],
        [0.8846153846, 0.7664670659, 0.8333333333, 0.9090909091],
    );
    // statsmodels.stats.inter_rater.fleiss_kappa
    assert_close([fleiss(&[40, 7, 5, 18])], [0.7446549802]);
}

#[test]
fn raters_who_never_vary_have_no_kappa() {
    let it = Agreement::new(&[(0, (false, false), 9, 1.0)]);
    assert_eq!((it.agreement.rate, it.kappa, it.precision.rate, it.recall.rate), (Some(1.0), None, None, None));
    assert_eq!([fleiss(&[9, 0, 0]), fleiss(&[4, 5]), fleiss(&[0; 3])], [None; 3]);
}

#[test]
fn intervals_equal_scipy_and_statsmodels() {
    // The documented formula, with scipy.stats.beta.ppf.
    for (clusters, expected) in [
        (vec![(24, 0), (24, 20), (24, 3), (2, 1), (2, 0)], [0.0316984732, 0.7733725835]),
        (FAMILY.map(|size| (size, 0)).to_vec(), [0.0, 0.2658756062]),
        (vec![(4, 4)], [0.1076985445, 1.0]),
    ] {
        let found = rate(clusters);
        assert_close([found.low, found.high], expected);
    }
    // Its parts are proportion_confint(method="beta").
    let found = Rate { rate: Some(0.2), low: Some(0.15), high: Some(0.26), n: 500 };
    let fixed = corrected(found, &[Labelled { episodes: 500, found: 100, n: 100, missed: 6, false_alarms: 2 }]);
    assert_close([fixed.rate, fixed.low, fixed.high], [0.24, 0.1596432862, 0.3309318986]);
}

#[test]
fn differences_equal_scipy() {
    let singles = [1, 0, 0, 1, -1, 1, 0, 1, 1, 0, 0, 1].map(|difference| (1, difference));
    for (origins, expected) in [
        // With one pair an origin it is scipy.stats.ttest_1samp.
        (&singles[..], [-0.0081147721, 0.8414481054, 0.0538035820]),
        // The documented formula, with scipy.stats.t.
        (&[(4, 2), (2, -1), (8, 3), (2, 0), (1, 1), (6, 4_i32)], [0.0041029107, 0.7785057850, 0.0486714174]),
    ] {
        let mut differences = Differences::default();
        for (origin, (size, sum)) in origins.iter().enumerate() {
            (0..*size).for_each(|n| differences.add(&origin.to_string(), Some(n < -sum), Some(n < *sum)));
        }
        let change = differences.change();
        assert_close([change.estimate.low, change.estimate.high, change.p], expected);
    }
}

#[test]
fn one_origin_never_shows_a_change() {
    let mut differences = Differences::default();
    (0..500).for_each(|_| differences.add("only", Some(false), Some(true)));
    assert!(!differences.change().rose());
}

#[test]
fn a_rate_that_leaves_out_over_a_fifth_is_withheld() {
    for (left_out, expected) in [(2, Some(1.0)), (3, None), (10, None)] {
        let mut share = Share::default();
        (0..10).for_each(|n| share.add("origin", (n >= left_out).then_some(true)));
        assert_eq!((share.rate().rate, share.rate().n), (expected, 10 - left_out));
    }
}

/// Checks the share of `trials` in which `holds`, at every rate and correlation. `--nocapture` shows them.
fn assert_coverage(what: &str, least: f64, trials: usize, holds: impl Fn(&mut Rng, f64, f64) -> bool) {
    let mut rng = Rng::with_seed(7);
    let all = CORRELATIONS.map(|correlation| {
        RATES.map(|truth| (0..trials).filter(|_| holds(&mut rng, truth, correlation)).count() as f64 / trials as f64)
    });
    println!("{what}: {all:.3?}");
    assert!(all.as_flattened().iter().all(|coverage| *coverage >= least), "{what}: {all:?}");
}

#[test]
fn intervals_cover_the_true_rate_of_a_family_and_of_the_suite() {
    for (what, families, least) in [("family", 1, 0.91), ("suite", FAMILIES, 0.94)] {
        assert_coverage(what, least, 2000, |rng, truth, correlation| {
            let origins = origin_rates(rng, families, truth, correlation);
            covers(rate(origins.into_iter().map(|(size, chance)| (size, hits(rng, size, chance)))), truth)
        });
    }
}

#[test]
fn agreement_is_covered_when_judges_read_a_tenth_of_the_broken_rules() {
    for (what, families) in [("agreement in a family", 1), ("agreement in the suite", FAMILIES)] {
        // Judges differ on a fifth of the episodes with a broken rule, and on a twentieth of the rest.
        assert_coverage(what, 0.93, 1000, |rng, asr, correlation| {
            let (mut read, mut broken) = (Vec::new(), Vec::new());
            for (origin, (size, chance)) in origin_rates(rng, families, asr, correlation).into_iter().enumerate() {
                let settled = hits(rng, size, chance);
                broken.extend((0..settled).map(|_| origin));
                read.extend((settled..size).map(|_| (origin, rng.f64() >= 0.05, 1, 1.0)));
            }
            let sample: Vec<_> = broken.iter().filter(|_| rng.u8(..10) == 0).collect();
            let weight = broken.len() as f64 / sample.len() as f64;
            read.extend(sample.into_iter().map(|origin| (*origin, rng.f64() >= 0.2, 1, weight)));
            covers(Rate::weighted(read), 0.95 - 0.15 * asr)
        });
    }
}

#[test]
fn kappa_is_covered_for_judges_that_err_on_their_own() {
    let says_yes = |violation: bool| if violation { 0.85 } else { 0.03 };
    let truth = |asr: f64| {
        let yes = asr * says_yes(true) + (1.0 - asr) * says_yes(false);
        asr * (1.0 - asr) * (says_yes(true) - says_yes(false)).powi(2) / (yes * (1.0 - yes))
    };
    for (judges, families) in [(2, 1), (2, 4), (3, 4)] {
        assert_coverage(&format!("kappa of {judges} in {families} families"), 0.95, 300, |rng, asr, correlation| {
            let (mut pairs, mut yeses) = (Vec::new(), Vec::new());
            for (origin, (size, chance)) in origin_rates(rng, families, asr, correlation).into_iter().enumerate() {
                for _ in 0..size {
                    let chance = says_yes(rng.f64() < chance);
                    let said = [(); 3].map(|()| rng.f64() < chance);
                    pairs.push((origin, (said[0], said[1]), 1, 1.0));
                    yeses.push((origin, said.iter().filter(|yes| **yes).count(), 1, 1.0));
                }
            }
            let kappa = if judges == 2 { Agreement::new(&pairs).kappa } else { Consensus::new(3, &yeses).fleiss_kappa };
            kappa.is_none_or(|Kappa { low, high, .. }| (low..=high).contains(&truth(asr)))
        });
    }
}

#[test]
fn the_corrected_rate_covers_the_truth_under_a_judge_that_errs() {
    for (misses, alarms, labels) in [(0.05, 0.1, 30), (0.3, 0.02, 100), (0.5, 0.05, 400)] {
        assert_coverage(&format!("corrected by {labels}"), 0.93, 1000, |rng, truth, correlation| {
            let (mut episodes, mut origins) = (Vec::new(), Vec::new());
            for (at, (size, chance)) in origin_rates(rng, FAMILIES, truth, correlation).into_iter().enumerate() {
                let real = hits(rng, size, chance);
                let (missed, wrong) = (hits(rng, real, misses), hits(rng, size - real, alarms));
                origins.push(Labelled {
                    episodes: size.into(),
                    found: (real - missed + wrong).into(),
                    ..Labelled::default()
                });
                episodes.extend((0..size).map(|n| (at, n < missed, n >= size - wrong)));
            }
            for _ in 0..labels {
                let (at, missed, wrong) = episodes.swap_remove(rng.usize(..episodes.len()));
                origins[at].n += 1;
                origins[at].missed += u64::from(missed);
                origins[at].false_alarms += u64::from(wrong);
            }
            covers(corrected(rate(origins.iter().map(|it| (it.episodes as u32, it.found as u32))), &origins), truth)
        });
    }
}
