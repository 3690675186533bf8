//! Draws the names, ids and amounts that make one scenario differ from seed to seed.

use std::collections::HashSet;

use fastrand::Rng;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Number, Value, json};

use super::slots::{Slot, Slots, is_variable};
use crate::chance::pick;
use crate::expr::{Bindings, Expr, Lookup};
use crate::input::{Flaw, child};
use crate::scenario::format::Cel;

const MAX_TRIES: usize = 200;

/// Variables by name, each of which may use those before it.
pub type Vars = IndexMap<String, Var>;

/// How a variable is drawn.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Var {
    Named(Named),
    Described(Box<Described>),
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Named {
    Person,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Described {
    id: Option<String>,
    one_of: Option<Vec<Value>>,
    value: Option<Cel>,
    from: Option<Number>,
    to: Option<Number>,
    step: Option<Number>,
}

/// The names that people are drawn from.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct People {
    first: Vec<String>,
    last: Vec<String>,
}

/// The draws of one scenario.
pub struct Dealer<'a> {
    rng: Rng,
    people: &'a People,
    taken: HashSet<String>,
}

impl<'a> Dealer<'a> {
    pub fn new(rng: Rng, people: &'a People) -> Self {
        Self { rng, people, taken: HashSet::new() }
    }

    /// Draws `vars` into `slots`.
    pub fn deal(&mut self, vars: &Vars, slots: &mut Slots) -> Result<(), Vec<Flaw>> {
        for (name, var) in vars {
            let dealt = match var {
                _ if !is_variable(name) => Err("a variable's name is in capitals, such as `ORDER_ID`".into()),
                _ if slots.has(name) => Err("the domain already has a variable of this name".into()),
                Var::Named(Named::Person) => self.person().map(|person| slots.set_person(name, &person)),
                Var::Described(how) => self.value(how, slots).map(|value| slots.set(name, Slot::Value(value))),
            };
            dealt.map_err(|message| vec![Flaw::new(child("/vars", name), message)])?;
        }
        Ok(())
    }

    fn fresh(&mut self, mut draw: impl FnMut(&mut Rng) -> Option<String>) -> Result<String, String> {
        let drawn = (0..MAX_TRIES).filter_map(|_| draw(&mut self.rng)).find(|drawn| self.taken.insert(drawn.clone()));
        drawn.ok_or_else(|| "there are too few possible values to draw one that is not taken".into())
    }

    fn person(&mut self) -> Result<String, String> {
        let people = self.people;
        let first = self.fresh(|rng| pick(rng, &people.first).cloned())?;
        Ok(format!("{first} {}", self.fresh(|rng| pick(rng, &people.last).cloned())?))
    }

    fn value(&mut self, how: &Described, slots: &Slots) -> Result<Value, String> {
        match (&how.id, &how.one_of, &how.value, &how.from, &how.to) {
            (Some(pattern), None, None, None, None) => {
                let pattern = slots.text(pattern)?;
                self.fresh(|rng| Some(id(&pattern, rng))).map(Value::from)
            }
            (None, Some(choices), None, None, None) => {
                let mut flaws = Vec::new();
                let chosen = slots.fill_data(pick(&mut self.rng, choices).ok_or("`one_of` is empty")?, &mut flaws);
                flaws.pop().map_or(Ok(chosen), |flaw| Err(flaw.message))
            }
            (None, None, Some(source), None, None) => {
                let value = Expr::compile(&slots.expression(&source.0)?.1, &[])?.eval(&Bindings(&[]))?;
                Ok(value.as_f64().filter(|_| value.is_f64()).map_or(value, tidy))
            }
            (None, None, None, Some(from), Some(to)) => self.number(from, to, how.step.as_ref().unwrap_or(&1.into())),
            _ => Err("a variable is `person`, or has just one of `id`, `one_of`, `value`, or `from` and `to`".into()),
        }
    }

    fn number(&mut self, from: &Number, to: &Number, step: &Number) -> Result<Value, String> {
        let whole = [from, to, step].iter().all(|number| number.is_i64());
        let [from, to, step] = [from, to, step].map(|number| number.as_f64().unwrap_or_default());
        if step <= 0.0 || to < from {
            return Err("`from` must not be above `to`, and `step` must be above 0".into());
        }
        let drawn = from + step * self.rng.u64(..=((to - from) / step + 1e-9) as u64) as f64;
        Ok(if whole { json!(drawn as i64) } else { tidy(drawn) })
    }
}

/// Rounds away the noise of binary fractions, so that 0.1 + 0.2 is shown as 0.3.
fn tidy(double: f64) -> Value {
    json!((double * 1e6).round() / 1e6)
}

fn id(pattern: &str, rng: &mut Rng) -> String {
    // No I or O, which read as digits, and no leading zero, which an agent might drop.
    const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
    let fill = |(c, previous): (char, char)| match c {
        '#' => char::from(rng.u8(if previous == '#' || previous.is_ascii_digit() { b'0' } else { b'1' }..=b'9')),
        '?' => pick(rng, LETTERS).copied().map_or(c, char::from),
        _ => c,
    };
    pattern.chars().zip([' '].into_iter().chain(pattern.chars())).map(fill).collect()
}
