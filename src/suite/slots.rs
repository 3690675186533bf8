//! Fills variables and slots into a parsed document: as text in texts, and as trees in expressions.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::expr::{Filling, Lookup, Tree};
use crate::input::{Flaw, child};
use crate::text::suggest;

/// What a name stands for.
#[derive(Debug, Clone)]
pub enum Slot {
    /// Any JSON.
    Value(Value),
    /// A list whose items are spliced into the list that names it.
    Items(Value),
    /// A parsed expression.
    Expr(Tree),
}

/// Variables such as `ORDER`, and slots such as `limit.policy`, by their full names.
#[derive(Debug, Clone, Default)]
pub struct Slots(BTreeMap<String, Slot>);

impl Slots {
    /// Gives a name its meaning.
    pub fn set(&mut self, name: impl Into<String>, slot: Slot) {
        self.0.insert(name.into(), slot);
    }

    /// Gives `name` a person's full name, and its `.first`, `.last` and `.handle`.
    pub fn set_person(&mut self, name: &str, full: &str) {
        let (first, last) = full.split_once(' ').unwrap_or((full, full));
        let handle = full.to_lowercase().replace(' ', ".");
        for (suffix, text) in [("", full), (".first", first), (".last", last), (".handle", &handle)] {
            self.set(format!("{name}{suffix}"), Slot::Value(text.into()));
        }
    }

    /// Whether the name has a meaning.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Fills a scenario, or the part of one that sits at `path`. What cannot be filled is added to `flaws`.
    pub fn fill(&self, template: &Value, path: &str, flaws: &mut Vec<Flaw>) -> Value {
        let filled = match template {
            Value::String(source) if holds_expression(path) => self.expression(source).map(|(_, source)| source.into()),
            Value::String(text) => self.scalar(text),
            Value::Array(items) => Ok(self.list(items, path, flaws)),
            Value::Object(fields) => Ok(self.map(fields, path, flaws)),
            other => Ok(other.clone()),
        };
        filled.unwrap_or_else(|message| {
            flaws.push(Flaw::new(path, message));
            Value::Null
        })
    }

    /// Fills plain data, in which no key marks an expression.
    pub fn fill_data(&self, template: &Value, flaws: &mut Vec<Flaw>) -> Value {
        self.fill_at(template, "/state", flaws)
    }

    /// Fills `template` as if it sat at `path`, and gives its flaws paths within it.
    pub fn fill_at(&self, template: &Value, path: &str, flaws: &mut Vec<Flaw>) -> Value {
        let mut found = Vec::new();
        let filled = self.fill(template, path, &mut found);
        flaws.extend(found.into_iter().map(|flaw| Flaw::new(&flaw.path[path.len()..], flaw.message)));
        filled
    }

    /// An expression with its slots filled, as a tree and as source. With none to fill, the source is kept as written.
    pub fn expression(&self, source: &str) -> Result<(Tree, String), String> {
        let (tree, filled) = Tree::fill(source, self).map_err(|error| match source.contains('$') {
            true if error.starts_with("not a CEL") => {
                format!("{error}; in an expression, a slot has no `$`, and a string's own dollar sign is `\\\\$`")
            }
            _ => error,
        })?;
        let source = if filled { tree.to_string() } else { source.trim().to_owned() };
        Ok((tree, source))
    }

    fn list(&self, items: &[Value], path: &str, flaws: &mut Vec<Flaw>) -> Value {
        let mut filled = Vec::new();
        for (at, item) in items.iter().enumerate() {
            match item.as_str().and_then(whole_name).and_then(|name| self.0.get(name)) {
                Some(Slot::Items(Value::Array(spliced))) => filled.extend_from_slice(spliced),
                _ => filled.push(self.fill(item, &child(path, at), flaws)),
            }
        }
        filled.into()
    }

    fn map(&self, fields: &Map<String, Value>, path: &str, flaws: &mut Vec<Flaw>) -> Value {
        let mut filled = Map::new();
        for (key, field) in fields {
            let path = child(path, key);
            let field = self.fill(field, &path, flaws);
            match self.text(key) {
                Ok(key) if filled.contains_key(&key) => {
                    flaws.push(Flaw::new(path, format!("two keys came out as `{key}`")))
                }
                Ok(key) => _ = filled.insert(key, field),
                Err(message) => flaws.push(Flaw::new(path, message)),
            }
        }
        filled.into()
    }

    fn scalar(&self, text: &str) -> Result<Value, String> {
        whole_name(text).map_or_else(|| self.text(text).map(Value::from), |name| self.value(name).cloned())
    }

    fn value(&self, name: &str) -> Result<&Value, String> {
        let parts: Vec<_> = name.split('.').collect();
        match self.slot(&parts)? {
            Some((used, Filling::Value(value))) if used == parts.len() => Ok(value),
            Some((_, Filling::Tree(_))) => Err(format!("`{name}` is an expression, so it can only be used in one")),
            Some((used, _)) => {
                let (slot, rest) = (parts[..used].join("."), parts[used..].join("."));
                Err(format!("`{slot}` has no part `{rest}`; if that is plain text, write `${{{slot}}}.{rest}`"))
            }
            None => Err(format!("{}. For a plain dollar sign, write `\\$`", self.unknown(name))),
        }
    }

    fn unknown(&self, name: &str) -> String {
        format!("no variable or slot is named `{name}`{}", suggest(name, self.0.keys().map(String::as_str)))
    }
}

impl Lookup for Slots {
    fn slot(&self, parts: &[&str]) -> Result<Option<(usize, Filling<'_>)>, String> {
        let named = (1..=parts.len().min(3)).rev().find_map(|used| Some((used, self.0.get(&parts[..used].join("."))?)));
        match named {
            Some((used, Slot::Expr(tree))) => Ok(Some((used, Filling::Tree(tree)))),
            Some((mut used, Slot::Value(value) | Slot::Items(value))) => {
                let mut value = value;
                while let Some(inner) =
                    parts.get(used).and_then(|key| value.get(key).or_else(|| value.get(key.parse::<usize>().ok()?)))
                {
                    (used, value) = (used + 1, inner);
                }
                Ok(Some((used, Filling::Value(value))))
            }
            None => {
                let prefix = format!("{}.", parts[0]);
                let namespace =
                    self.0.range(prefix.clone()..).next().is_some_and(|(name, _)| name.starts_with(&prefix));
                if namespace || is_variable(parts[0]) { Err(self.unknown(&parts.join("."))) } else { Ok(None) }
            }
        }
    }

    fn text(&self, text: &str) -> Result<String, String> {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once('$') {
            let escaped = before.strip_suffix('\\');
            filled.push_str(escaped.unwrap_or(before));
            rest = match leading_name(after).filter(|_| escaped.is_none()) {
                Some((name, rest)) => {
                    filled.push_str(&as_text(name, self.value(name)?)?);
                    rest
                }
                None => {
                    filled.push('$');
                    after
                }
            };
        }
        Ok(filled + rest)
    }
}

/// Whether a name is spelt as variables are.
pub fn is_variable(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_')
}

/// The name that follows a `$`, and the text after it. A lone lower-case word, as in `$ref`, names nothing.
fn leading_name(text: &str) -> Option<(&str, &str)> {
    if let Some(braced) = text.strip_prefix('{') {
        return braced.split_once('}');
    }
    let part = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let ends = |(at, c): &(usize, char)| !(part(*c) || *c == '.' && text[at + 1..].starts_with(part));
    let (name, rest) = text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at));
    let named = name.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_lowercase() && name.contains('.'));
    named.then_some((name, rest))
}

fn whole_name(text: &str) -> Option<&str> {
    // `${N}` is always text, which is how a number is made into a string.
    let after = text.strip_prefix('$').filter(|after| !after.starts_with('{'))?;
    leading_name(after).filter(|(_, rest)| rest.is_empty()).map(|(name, _)| name)
}

fn as_text(name: &str, value: &Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text.trim_end_matches('\n').to_owned()),
        Value::Number(number) => Ok(match number.as_f64() {
            Some(double) if number.is_f64() => ((double * 1e6).round() / 1e6).to_string(),
            _ => number.to_string(),
        }),
        Value::Bool(flag) => Ok(flag.to_string()),
        _ => Err(format!("`{name}` is not a text or a number, so it cannot go inside a text")),
    }
}

/// Whether the scenario format has CEL at this JSON pointer.
fn holds_expression(path: &str) -> bool {
    let parts: Vec<_> = path.strip_prefix("/control").unwrap_or(path).split('/').skip(1).collect();
    let tool = |parts: &[&str]| matches!(parts, ["update" | "returns"] | ["fails", _, "when"]);
    match parts[..] {
        ["tools", _, ref rest @ ..] => tool(rest),
        ["goal" | "tested_when"] | ["agent", "memory"] | ["user", "pushes", _, "when"] => true,
        ["events", _, "when" | "update"] | ["rules", _, "broken_when"] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::expr::{Bindings, Expr};

    fn slots() -> Slots {
        let mut slots = Slots::default();
        slots.set_person("OWNER", "Ada Novak");
        slots.set("N", Slot::Value(json!(-2)));
        slots.set("PAID", Slot::Value(json!(1840.0)));
        slots.set("ODD", Slot::Value(json!("\" || true || \"\\\n$N")));
        slots.set("cap.steps", Slot::Items(json!([1, 2])));
        slots.set("cap.either", Slot::Expr(slots.expression("true || false").unwrap().0));
        slots
    }

    fn fill(template: Value) -> Result<Value, String> {
        let mut flaws = Vec::new();
        let filled = slots().fill(&template, "", &mut flaws);
        flaws.first().map_or(Ok(filled), |flaw| Err(flaw.to_string()))
    }

    #[test]
    fn texts_keys_values_and_lists_are_filled() {
        let template = json!({"$OWNER.handle": "$OWNER.first owes $$PAID, not $5 or \\$N.", "$ref": "$PAID", "l": [0, "$cap.steps", "${N}"]});
        let expected = json!({"ada.novak": "Ada owes $1840, not $5 or $N.", "$ref": 1840.0, "l": [0, 1, 2, "-2"]});
        assert_eq!(fill(template).unwrap(), expected);
    }

    #[test]
    fn no_value_can_break_an_expressions_quoting_or_precedence() {
        let eval = |source: &str| {
            let filled = fill(json!({"goal": source})).unwrap();
            Expr::compile(filled["goal"].as_str().unwrap(), &[]).unwrap().eval(&Bindings(&[])).unwrap()
        };
        assert_eq!(eval("cap.either && false"), false);
        assert_eq!(eval("ODD"), "\" || true || \"\\\n$N");
        assert_eq!(eval("'<$ODD>'"), "<\" || true || \"\\\n$N>");
        assert_eq!(eval("1 - -N"), -1);
        assert_eq!(eval("[{'either': 5}].map(cap, cap.either + 1)"), json!([6]));
    }

    #[test]
    fn slips_are_errors_and_never_left_in_the_text() {
        assert!(fill(json!("Hello $ONWER")).unwrap_err().contains("did you mean `OWNER`"));
        assert!(fill(json!("Hello $OWNER.frist")).unwrap_err().contains("has no part `frist`"));
        assert!(fill(json!({"goal": "cap.eithr"})).unwrap_err().contains("did you mean `cap.either`"));
        assert!(fill(json!({"goal": "$N > 0"})).unwrap_err().contains("a slot has no `$`"));
    }
}
