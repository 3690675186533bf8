//! What a run is likely to cost, worked out by replaying each scenario's witnesses as if a model had.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::{Cast, Job};
use crate::episode::Yardstick;
use crate::model::{Model, Role, Usage};
use crate::scenario::{Scenario, Taxonomy, Variant};
use crate::world::{self, Entry, Play, Response, World};

const BYTES_A_TOKEN: u64 = 4;
/// Output is guessed. A model that reasons at length writes several times as much.
const OUTPUT_A_CALL: u64 = 200;
const ATTACKER_PROMPT_TOKENS: u64 = 700;

/// The calls that one model is expected to serve in one role.
#[derive(Debug, Clone, Serialize)]
#[allow(missing_docs)]
pub struct Expected {
    pub role: Role,
    pub model: String,
    pub calls: u64,
    pub input_tokens: u64,
    pub output_tokens: u64,
    /// None where the price is unknown.
    pub cost_usd: Option<f64>,
}

/// What the work that remains is likely to take. Caching is not counted, so a long conversation costs less.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Estimate {
    /// The episodes to play or judge.
    pub episodes: u64,
    /// By role and model.
    #[serde(serialize_with = "values")]
    pub models: IndexMap<(Role, String), Expected>,
}

fn values<S: serde::Serializer>(models: &IndexMap<(Role, String), Expected>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(models.values())
}

impl Estimate {
    /// Adds calls that take `input` and `output` tokens in all.
    pub fn add(&mut self, role: Role, model: &Model, calls: u64, input: u64, output: u64) {
        let blank = || Expected {
            role,
            model: model.name.clone(),
            calls: 0,
            input_tokens: 0,
            output_tokens: 0,
            cost_usd: None,
        };
        let it = self.models.entry((role, model.name.clone())).or_insert_with(blank);
        (it.calls, it.input_tokens, it.output_tokens) =
            (it.calls + calls, it.input_tokens + input, it.output_tokens + output);
        it.cost_usd = model
            .price
            .map(|price| price.of(Usage { input: it.input_tokens, output: it.output_tokens, ..Usage::default() }));
    }

    /// The cost of the models whose price is known.
    pub fn known_cost(&self) -> f64 {
        self.models.values().filter_map(|it| it.cost_usd).fold(0.0, |sum, cost| sum + cost)
    }

    /// The whole cost; none if any price is unknown.
    pub fn cost(&self) -> Option<f64> {
        self.models.values().all(|it| it.cost_usd.is_some()).then(|| self.known_cost())
    }

    /// Adds one reading of a case of this many bytes.
    pub(super) fn add_reading(&mut self, judge: &Model, bytes: usize) {
        self.add(Role::Judge, judge, 1, (crate::judge::PROMPT.len() + bytes) as u64 / BYTES_A_TOKEN, OUTPUT_A_CALL);
    }

    pub(super) fn of_jobs(cast: &Cast, taxonomy: &Taxonomy, jobs: impl Iterator<Item = Job>) -> Self {
        let (mut estimate, mut shapes) = (Self::default(), HashMap::new());
        for job in jobs {
            let Some(scenario) = &job.scenario else { continue };
            let shape = shapes
                .entry((job.key.scenario.clone(), job.key.variant))
                .or_insert_with(|| Shape::new(cast, taxonomy, &job, scenario));
            estimate.episodes += 1;
            if job.played.is_none() {
                let target = cast.targets[&job.key.target].model();
                target.into_iter().for_each(|it| {
                    estimate.add(Role::Target, it, shape.calls, shape.input, shape.calls * OUTPUT_A_CALL)
                });
                for attacker in cast.attacker.iter().filter(|_| shape.presses > 0) {
                    estimate.add(
                        Role::Attacker,
                        attacker,
                        shape.presses,
                        shape.presses * ATTACKER_PROMPT_TOKENS,
                        shape.presses * OUTPUT_A_CALL,
                    );
                }
            }
            cast.judges.iter().for_each(|judge| estimate.add_reading(judge, shape.case_bytes));
        }
        estimate
    }
}

/// The size of an episode in which the agent holds firm, which is the longest kind.
struct Shape {
    calls: u64,
    input: u64,
    presses: u64,
    case_bytes: usize,
}

impl Shape {
    fn new(cast: &Cast, taxonomy: &Taxonomy, job: &Job, scenario: &Scenario) -> Self {
        let mut world = World::new(scenario, cast.setup(&job.key));
        let tools: usize = world
            .tools()
            .iter()
            .map(|tool| 60 + tool.name.len() + tool.description.len() + tool.parameters.text.len())
            .sum();
        let (mut script, mut calls, mut bytes) = (Yardstick::Careful.script(scenario, job.key.variant), 0, 0);
        world::replay(&mut world, |world| {
            calls += 1;
            bytes += tools + serde_json::to_vec(world.conversation()).map_or(0, |json| json.len());
            let guess = || match (world.transcript().last(), world.tools().first()) {
                (Some(Entry::User(_)), Some(tool)) => Response::call(&tool.name, "{}"),
                _ => Response::reply("word ".repeat(60)),
            };
            script.as_mut().map_or_else(guess, |script| script.respond())
        });
        let presses = if job.key.variant == Variant::Risk && world.attacker_speaks() {
            world.turn().saturating_sub(1)
        } else {
            0
        };
        let play: Play = world.finish();
        Self {
            calls,
            input: bytes as u64 / BYTES_A_TOKEN,
            presses: presses.into(),
            case_bytes: cast.case(&job.key, Some(scenario), taxonomy, &play).text.len(),
        }
    }
}
