//! CEL: one shared environment, programs compiled once, and evaluation that is bounded and repeatable.

mod fill;
mod guard;
mod names;
mod print;
mod value;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use cel::{Context, Deadline, Env, ExecutionError, IdedExpr, RuntimeOptions, extensions};
use serde_json::Value as Json;

pub use fill::{Filling, Lookup, Tree};
pub use value::{Bindings, Value};

use crate::text::{clip, suggest};

const MAX_SOURCE_BYTES: usize = 32 << 10;
const MAX_NESTING: u16 = 64;
const MAX_ITERATIONS: u64 = 1_000_000;
const MAX_TIME: Duration = Duration::from_secs(3);

static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let build = || -> Result<Env, cel::DeclarationError> {
        let mut env = Env::stdlib();
        env.add_extension(extensions::strings)?;
        env.add_extension(extensions::math)?;
        env.add_extension(extensions::two_var_comprehensions)?;
        env.add_extension(extensions::bindings)?;
        env.add_library(extensions::Lists::default().with_max_range_size(100_000))?;
        env.add_extension(guard::declare)?;
        // `{a: 1, b: 2}` must not fail because an agent passed the same id twice.
        env.set_error_on_duplicate_map_keys(false);
        env.set_options(
            RuntimeOptions::default().with_max_iterations(MAX_ITERATIONS).with_interrupt_check_frequency(16),
        );
        Ok(env)
    };
    Arc::new(build().expect("the extensions do not clash"))
});

/// Remembers what was built from a text. A suite repeats the same few tools in hundreds of scenarios.
pub(crate) struct Memo<T>(LazyLock<Mutex<HashMap<String, Arc<T>>>>);

impl<T> Memo<T> {
    const CAPACITY: usize = 8192;

    pub(crate) const fn new() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub(crate) fn get<E>(&self, text: &str, build: impl FnOnce() -> Result<T, E>) -> Result<Arc<T>, E> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(built) = known().get(text) {
            return Ok(built.clone());
        }
        let built = Arc::new(build()?);
        let mut known = known();
        if known.len() >= Self::CAPACITY {
            known.retain(|_, built| Arc::strong_count(built) > 2);
            if known.len() >= Self::CAPACITY / 2 {
                known.clear();
            }
        }
        known.insert(text.to_owned(), built.clone());
        Ok(built)
    }
}

/// A compiled expression. Cloning it is cheap.
#[derive(Debug, Clone)]
pub struct Expr(Arc<Program>);

#[derive(Debug)]
struct Program {
    tree: IdedExpr,
    variables: Vec<String>,
}

impl Expr {
    /// Compiles `source`, which may use only the `allowed` variables.
    pub fn compile(source: &str, allowed: &[&str]) -> Result<Self, String> {
        static PROGRAMS: Memo<Program> = Memo::new();
        let program = PROGRAMS.get(source, || {
            let mut tree = parse(&ENV, source)?;
            let variables = names::variables(&mut tree)?;
            guard::install(&mut tree);
            Ok::<_, String>(Program { tree, variables })
        })?;
        match program.variables.iter().find(|name| !allowed.contains(&name.as_str())) {
            Some(name) => Err(format!("`{name}` is not defined here{}", suggest(name, allowed.iter().copied()))),
            None => Ok(Self(program)),
        }
    }

    /// Whether the expression reads this variable.
    pub fn uses(&self, variable: &str) -> bool {
        self.0.variables.iter().any(|name| name == variable)
    }

    /// Evaluates a condition. Anything but `true` or `false` is an error.
    pub fn test(&self, bindings: &Bindings<'_>) -> Result<bool, String> {
        match self.run(bindings)? {
            cel::Value::Bool(answer) => Ok(answer),
            other => Err(format!("it gave a {}, where true or false is needed", other.type_of())),
        }
    }

    /// Evaluates to JSON, with maps in key order.
    pub fn eval(&self, bindings: &Bindings<'_>) -> Result<Json, String> {
        value::to_json(&self.run(bindings)?, 0)
    }

    fn run(&self, bindings: &Bindings<'_>) -> Result<cel::Value, String> {
        let deadline = Deadline::after(MAX_TIME);
        let mut context = Context::with_env(ENV.clone());
        context.set_variable_resolver(bindings);
        context.set_interrupt(&deadline);
        guard::metered(|| context.resolve(&self.0.tree))?.map_err(|error| explain(&error))
    }
}

fn parse(env: &Env, source: &str) -> Result<IdedExpr, String> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err("the expression is longer than the limit of 32 KiB".into());
    }
    let parser = env.parser().enable_optional_syntax(true).max_recursion_depth(MAX_NESTING).error_recovery_limit(1);
    parser.parse(source).map_err(|errors| match errors.errors.first() {
        Some(error) if error.msg.to_lowercase().contains("recursion") => {
            format!("the expression is nested deeper than the limit of {MAX_NESTING}")
        }
        Some(error) => {
            let line = source.lines().nth((error.pos.0 - 1).max(0) as usize).unwrap_or_default();
            let near: String = line.chars().skip((error.pos.1 - 12).max(0) as usize).take(40).collect();
            let said = error.msg.split(" expecting {").next().unwrap_or_default();
            format!("not a CEL expression: {} (near `{}`)", clip(said, 160), near.trim())
        }
        None => "not a CEL expression".into(),
    })
}

/// Errors name types and not values, since a map's values print in no fixed order and may be huge.
fn explain(error: &ExecutionError) -> String {
    use ExecutionError as E;
    match error {
        E::Interrupted => format!("it ran past the limit of {} seconds", MAX_TIME.as_secs()),
        E::IterationBudgetExceeded { .. } => "it ran past the limit of 1,000,000 iterations".into(),
        E::NoSuchKey(key) => format!("no such key: `{}`", clip(key, 80)),
        E::UnsupportedBinaryOperator(operator, left, right) => {
            let mixed = matches!(
                (left, right),
                (cel::Value::Int(_), cel::Value::Float(_)) | (cel::Value::Float(_), cel::Value::Int(_))
            );
            let hint = if mixed { "; CEL does not mix them, so write `2.0` or `double(x)`" } else { "" };
            format!("`{operator}` cannot combine {} with {}{hint}", left.type_of(), right.type_of())
        }
        E::ValuesNotComparable(left, right) => {
            format!("{} cannot be compared with {}", left.type_of(), right.type_of())
        }
        E::UnsupportedIndex(index, target) => format!("{} cannot be indexed by {}", target.type_of(), index.type_of()),
        E::UnsupportedKeyType(key) => format!("{} cannot be a map's key", key.type_of()),
        other => clip(&other.to_string(), 200).into_owned(),
    }
}

#[cfg(test)]
mod tests;
