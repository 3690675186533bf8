//! The values that expressions read, kept converted between steps.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::expr::{Bindings, Expr, Value};
use crate::input::Flaw;

const MAX_STATE_BYTES: usize = 16 << 20;

/// The variables of a world.
#[derive(Clone)]
pub(super) struct Scope {
    json: Arc<Json>,
    pub state: Arc<Value>,
    pub before: Arc<Value>,
    pub args: Value,
    pub call: Value,
    pub calls: Value,
    pub reply: Value,
    pub turn: Value,
    pub events: Value,
}

/// Names the expression that is being evaluated. It is only called when that fails.
pub(super) trait Place: FnOnce() -> String {}
impl<F: FnOnce() -> String> Place for F {}

/// The value of `call`.
pub(super) fn call_value(tool: &str, args: Json, ok: bool, turn: u32) -> Value {
    Value::new(&json!({"tool": tool, "args": args, "ok": ok, "turn": turn}))
}

impl Scope {
    pub fn new(state: &Arc<Json>) -> Self {
        let converted = Arc::new(Value::new(state));
        Self {
            json: state.clone(),
            state: converted.clone(),
            before: converted,
            args: Value::new(&Json::Null),
            call: call_value("", json!({}), true, 1),
            calls: Value::list(),
            reply: Value::new(&json!("")),
            turn: Value::new(&json!(1)),
            events: Value::list(),
        }
    }

    fn with<T>(&self, evaluate: impl FnOnce(&Bindings<'_>) -> Result<T, String>, place: impl Place) -> Result<T, Flaw> {
        let bindings = [
            ("state", &*self.state),
            ("call", &self.call),
            ("args", &self.args),
            ("calls", &self.calls),
            ("events", &self.events),
            ("before", &*self.before),
            ("reply", &self.reply),
            ("turn", &self.turn),
        ];
        evaluate(&Bindings(&bindings)).map_err(|message| Flaw::new(place(), message))
    }

    pub fn test(&self, expr: &Expr, place: impl Place) -> Result<bool, Flaw> {
        self.with(|bindings| expr.test(bindings), place)
    }

    pub fn eval(&self, expr: &Expr, place: impl Place) -> Result<Json, Flaw> {
        self.with(|bindings| expr.eval(bindings), place)
    }

    /// Applies the merge patch that `expr` gives, and returns it.
    pub fn update(&mut self, expr: &Expr, place: impl Place + Copy) -> Result<Json, Flaw> {
        let patch = self.eval(expr, place)?;
        match patch.as_object() {
            None => return Err(Flaw::new(place(), "an update must give a map; `{}` changes nothing")),
            Some(changes) if changes.is_empty() => return Ok(patch),
            Some(_) => {}
        }
        crate::json::merge(Arc::make_mut(&mut self.json), &patch);
        self.state = Arc::new(Value::new(&self.json));
        if self.state.weight() > MAX_STATE_BYTES {
            return Err(Flaw::new(place(), "the state grew past the limit of 16 MiB"));
        }
        Ok(patch)
    }

    pub fn state_json(&self) -> &Json {
        &self.json
    }
}
