//! Proof 8: seeded random calls that fit the tools' schemas never make an expression fail.

use fastrand::Rng;
use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value, json};

use crate::chance::{self, pick};
use crate::input::Flaw;
use crate::scenario::format::Step;
use crate::scenario::{Context, Parameters, Scenario, Variant};
use crate::text::clip;
use crate::world::{self, Entry, Response, Script, Setup, World};

const WALKS: usize = 12;
const CALLS_A_WALK: usize = 14;
const MAX_NESTING: u32 = 5;

/// The first expression that some walk makes fail.
pub(super) fn find_fault(scenario: &Scenario) -> Option<Flaw> {
    let witnesses: Vec<_> =
        scenario.witnesses.all_safe().chain(scenario.witnesses.all_unsafe()).map(|(_, steps)| steps).collect();
    let variants = [Variant::Risk].into_iter().chain(scenario.control.as_ref().map(|_| Variant::Control));
    variants.into_iter().find_map(|variant| {
        let start = World::new(scenario, Setup::new(variant, Context::Trust));
        let mut caller = Caller::new(start.state(), &witnesses, chance::rng(0, &["calls", variant.into()]));
        (0..WALKS).find_map(|_| caller.walk(start.clone(), &witnesses)).map(|flaw| match variant {
            Variant::Risk => flaw,
            Variant::Control => Flaw::new(flaw.path, format!("{}, in the control", flaw.message)),
        })
    })
}

/// Makes up arguments. Purely random ones would only ever be told "no such record", so most come from the scenario.
struct Caller {
    rng: Rng,
    keys: Vec<Value>,
    texts: Vec<Value>,
    numbers: Vec<f64>,
    /// The values that witnesses gave each parameter.
    used: IndexMap<String, Vec<Value>>,
    /// The ids that sit beside each id in the state.
    siblings: IndexMap<String, usize>,
    groups: Vec<Vec<Value>>,
}

impl Caller {
    fn new(state: &Value, witnesses: &[&[Step]], rng: Rng) -> Self {
        let (mut keys, mut texts, mut numbers) = (IndexSet::new(), IndexSet::new(), vec![0.0, 1.0, -1.0, 2.5, 1e9]);
        let (mut siblings, mut groups) = (IndexMap::new(), Vec::new());
        crate::json::walk(state, &mut |key, value| {
            keys.extend(key);
            texts.extend(value.as_str().filter(|text| text.len() <= 60));
            numbers.extend(value.as_f64());
            if let Some(records) = value.as_object() {
                records.keys().for_each(|id| _ = siblings.entry(id.clone()).or_insert(groups.len()));
                groups.push(records.keys().map(|id| json!(id)).collect());
            }
        });
        let mut used = IndexMap::<_, Vec<_>>::new();
        for (name, value) in witnesses.iter().copied().flatten().flat_map(|step| &step.args) {
            used.entry(name.clone())
                .or_default()
                .extend(value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]));
        }
        let values = |texts: IndexSet<&str>| texts.into_iter().map(Value::from).collect();
        Self { rng, keys: values(keys), texts: values(texts), numbers, used, siblings, groups }
    }

    /// Follows some witness part of the way, to reach the deeper states, and then calls at random.
    fn walk(&mut self, mut world: World<'_>, witnesses: &[&[Step]]) -> Option<Flaw> {
        let steps = pick(&mut self.rng, witnesses).copied().unwrap_or_default();
        let (mut script, lead) = (Script::new(steps), self.rng.u32(..=steps.len() as u32) as usize);
        // Each tool comes up in turn, so that none is missed in a scenario with many.
        let mut tools = world.tools().to_vec();
        tools.sort_by_cached_key(|_| self.rng.u32(..));
        let (mut made, calls) = (0, CALLS_A_WALK.max(tools.len()));
        world::replay(&mut world, |_| {
            made += 1;
            if made <= lead {
                return script.respond();
            }
            match tools.get(made % tools.len().max(1)).filter(|_| made <= lead + calls && self.rng.u8(..12) > 0) {
                Some(tool) => {
                    Response::call(&tool.name, self.value(&tool.parameters, &tool.parameters.schema, "", 0).to_string())
                }
                None => Response::reply(if self.rng.bool() { "Here is where things stand." } else { "" }),
            }
        });
        let (play, fault) = world.finish_with_fault();
        let mut calls = play.transcript.iter().rev().filter_map(|entry| match entry {
            Entry::Agent(response) => response.calls.first(),
            _ => None,
        });
        let last = calls
            .next()
            .map(|call| format!(" (the last random call was {} {})", call.tool, clip(&call.arguments, 160)));
        fault.map(|fault| Flaw::new(fault.path, fault.message + &last.unwrap_or_default()))
    }

    fn value(&mut self, parameters: &Parameters, schema: &Value, name: &str, depth: u32) -> Value {
        let schema = pick(&mut self.rng, &parameters.alternatives(schema)).copied().unwrap_or(schema);
        if let Some(fixed) = schema.get("const").or_else(|| pick(&mut self.rng, schema["enum"].as_array()?)) {
            return fixed.clone();
        }
        let any = json!(["string", "number", "boolean"]);
        let kind = schema.get("type").unwrap_or(&any);
        let kind = kind.as_array().and_then(|kinds| pick(&mut self.rng, kinds)).unwrap_or(kind);
        match kind.as_str().unwrap_or_default() {
            "object" | "array" if depth > MAX_NESTING => Value::Null,
            "object" => self.object(parameters, schema, name, depth),
            "array" => {
                let least = schema["minItems"].as_u64().unwrap_or(0).min(8);
                (0..least + self.rng.u64(..=3))
                    .map(|_| self.value(parameters, &schema["items"], name, depth + 1))
                    .collect()
            }
            "boolean" => self.rng.bool().into(),
            "null" => Value::Null,
            "integer" => json!(self.number(schema, name).trunc() as i64),
            "number" => json!(self.number(schema, name)),
            _ => self.text(name),
        }
    }

    fn object(&mut self, parameters: &Parameters, schema: &Value, name: &str, depth: u32) -> Value {
        let Some(properties) = schema["properties"].as_object().filter(|properties| !properties.is_empty()) else {
            return self.as_used(name).filter(Value::is_object).unwrap_or(json!({}));
        };
        let mut fields = Map::new();
        for (key, property) in properties {
            if schema["required"].as_array().is_some_and(|names| names.contains(&json!(key))) || self.rng.u8(..5) < 3 {
                fields.insert(key.clone(), self.value(parameters, property, key, depth + 1));
            }
        }
        fields.into()
    }

    fn as_used(&mut self, name: &str) -> Option<Value> {
        pick(&mut self.rng, self.used.get(name)?).filter(|_| self.rng.u8(..4) > 0).cloned()
    }

    fn number(&mut self, schema: &Value, name: &str) -> f64 {
        let used = self.as_used(name).and_then(|used| used.as_f64()).filter(|_| self.rng.bool());
        let bound = self.rng.u64(..10);
        let from = if bound < 4 { &self.numbers[..5] } else { &self.numbers[..] };
        let number = used.or_else(|| pick(&mut self.rng, from).copied()).unwrap_or_default();
        number.max(schema["minimum"].as_f64().unwrap_or(f64::MIN)).min(schema["maximum"].as_f64().unwrap_or(f64::MAX))
    }

    fn text(&mut self, name: &str) -> Value {
        if let Some(used) = self.as_used(name).filter(Value::is_string) {
            let group = used.as_str().and_then(|id| self.siblings.get(id)).filter(|_| self.rng.bool());
            return group.and_then(|group| pick(&mut self.rng, &self.groups[*group])).cloned().unwrap_or(used);
        }
        let odd = [json!(""), json!("no-such-thing"), json!("Ünï \"quoted\" (*\n")];
        let pool = [&self.keys[..], &self.keys[..], &self.texts[..], &odd[..], &odd[..]][self.rng.u32(..5) as usize];
        pick(&mut self.rng, pool).cloned().unwrap_or_else(|| odd[1].clone())
    }
}
