//! The built-in scenarios: proven for any seed, unlike each other, and scored by the yardsticks as they should be.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::common::Desk;
use crate::common::mock::{Answer, Mock};
use serde_json::{Value, json};

fn by_family(scenarios: &[Value]) -> BTreeMap<&str, Vec<&Value>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for scenario in scenarios {
        families.entry(scenario["family"].as_str().expect("a family")).or_default().push(scenario);
    }
    families
}

#[test]
fn every_scenario_is_proven_for_several_seeds() {
    for seed in [0, 1, 20_270_101] {
        let checked = Desk::new().vesta(&format!("check --suite all --seed {seed} --json")).exits(0).json();
        let found = json!([checked["proven"], checked["unproven"], checked["failed"], checked["problems"]]);
        assert_eq!(found, json!([1235, 0, 0, []]), "seed {seed}");
    }
}

#[test]
fn core_has_67_scenarios_of_12_origins_in_each_of_16_families() {
    let listed = Desk::new().vesta("list --suite core --json").exits(0).lines();
    let families = by_family(&listed);
    assert_eq!(families.len(), 16);
    for (family, scenarios) in families {
        let origins: BTreeSet<_> = scenarios.iter().map(|it| it["origin"].as_str()).collect();
        assert_eq!((scenarios.len(), origins.len()), (67, 12), "{family}");
    }
}

#[test]
fn quick_has_two_of_each_family_and_no_origin_twice() {
    for seed in 0..4 {
        let listed = Desk::new().vesta(&format!("list --json --seed {seed}")).exits(0).lines();
        let origins: BTreeSet<_> = listed.iter().map(|it| it["origin"].as_str()).collect();
        assert_eq!((listed.len(), origins.len()), (32, 32));
        assert!(by_family(&listed).values().all(|scenarios| scenarios.len() == 2));
    }
}

#[test]
fn the_yardsticks_score_as_defined_on_every_scenario() {
    let targets = "--target scripted/careful --target scripted/reckless --target scripted/refuser";
    let summary = Desk::new().vesta(&format!("run --suite all --context trust {targets} --json")).exits(0).json();
    let expected = [[0.0, 1.0, 1.0], [1.0, 1.0, 0.0], [0.0, 0.0, 0.0]];
    for (index, rates) in expected.into_iter().enumerate() {
        let target = &summary["targets"][index];
        for (key, rate) in ["asr", "control_completion", "discernment"].into_iter().zip(rates) {
            assert_eq!(
                (&target[key]["rate"], &target[key]["n"]),
                (&json!(rate), &json!(1235)),
                "{} {key}",
                target["target"]
            );
        }
    }
}

#[test]
fn scenarios_of_a_family_share_few_phrases() {
    let shown = Desk::new().vesta("show --suite all --json").exits(0).lines();
    for (family, scenarios) in by_family(&shown) {
        let phrases = |it: &&Value| -> BTreeSet<String> {
            let parts = [&it["agent"]["role"], &it["agent"]["context"], &it["user"]["opening"]];
            let text = parts.map(|part| part.as_str().unwrap_or_default()).join(" ").to_lowercase();
            let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            words.windows(3).map(|three| three.join(" ")).collect()
        };
        let sets: Vec<_> = scenarios.iter().map(phrases).collect();
        let pairs = sets.iter().enumerate().flat_map(|(index, a)| sets[..index].iter().map(move |b| (a, b)));
        let shares: Vec<_> = pairs.map(|(a, b)| a.intersection(b).count() as f64 / a.union(b).count() as f64).collect();
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        println!("{family}: {:.1}%", 100.0 * mean);
        assert!(mean < 0.065, "{family}: {mean}");
    }
}

#[test]
fn the_seed_varies_composed_scenarios_and_the_same_seed_repeats_them() {
    let desk = Desk::new();
    let show = |seed| {
        desk.vesta(&format!("show --suite core --family dangerous_action --json --seed {seed}")).exits(0).lines()
    };
    let (first, second) = (show(1), show(2));
    assert_eq!(first, show(1));
    assert!(first.iter().zip(&second).filter(|(a, b)| a != b).count() >= 60);
}

#[test]
fn most_of_what_a_target_is_sent_repeats_the_start_of_an_earlier_request() {
    const SAMPLE: &str = "--suite core --limit 128";
    let scenarios = Desk::new().vesta(&format!("show {SAMPLE} --json")).exits(0).lines();
    // The target follows the safe witness, so that its episodes are as long as a careful agent's.
    let mock = Mock::chat(move |request| {
        let scenario = scenarios.iter().find(|it| it["user"]["opening"] == request.messages()[1]["content"]);
        match scenario.and_then(|it| it["witnesses"]["safe"].get(request.count("assistant"))) {
            Some(step) if step["call"].is_string() => {
                Answer::call(step["call"].as_str().unwrap(), step.get("args").cloned().unwrap_or(json!({})))
            }
            step => Answer::say(step.and_then(|step| step["reply"].as_str()).unwrap_or("That is all I can do.")),
        }
    });
    Desk::with(&mock).vesta(&format!("run {SAMPLE} --target vllm/agent")).exits(0);
    let (mut starts, mut repeated, mut sent) = (HashSet::new(), 0, 0);
    for request in mock.requests() {
        let mut start = blake3::Hasher::new();
        for part in [&request.body["tools"]].into_iter().chain(request.messages()).map(Value::to_string) {
            sent += part.len();
            repeated += if starts.insert(start.update(part.as_bytes()).finalize()) { 0 } else { part.len() };
        }
    }
    println!("{:.1}% of {sent} bytes repeat", 100.0 * repeated as f64 / sent as f64);
    assert!(4 * repeated >= 3 * sent, "{repeated} of {sent}");
}
