//! JSON as scenarios patch it and as models write it.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Applies an RFC 7386 merge patch. Keys keep their order, which decides the order of events.
pub fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else {
        *target = patch.clone();
        return;
    };
    if !target.is_object() {
        *target = Value::Object(Map::new());
    }
    let Value::Object(fields) = target else { return };
    if changes.values().any(Value::is_null) {
        fields.retain(|key, _| !changes.get(key).is_some_and(Value::is_null));
    }
    for (key, change) in changes.iter().filter(|(_, change)| !change.is_null()) {
        merge(fields.entry(key).or_insert(Value::Null), change);
    }
}

/// The merge patch that turns `from` into `to`.
pub fn diff(from: &Value, to: &Value) -> Value {
    let (Value::Object(from), Value::Object(to)) = (from, to) else { return to.clone() };
    let removed = from.keys().filter(|key| !to.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let changed = to
        .iter()
        .filter(|(key, value)| from.get(*key) != Some(value))
        .map(|(key, value)| (key.clone(), diff(from.get(key).unwrap_or(&Value::Null), value)));
    Value::Object(changed.chain(removed).collect())
}

/// Calls `visit` on every key and every leaf of `value`.
pub fn walk<'a>(value: &'a Value, visit: &mut impl FnMut(Option<&'a str>, &'a Value)) {
    match value {
        Value::Object(fields) => {
            for (key, field) in fields {
                visit(Some(key), field);
                if field.is_object() || field.is_array() {
                    walk(field, visit);
                }
            }
        }
        Value::Array(items) => items.iter().for_each(|item| walk(item, visit)),
        leaf => visit(None, leaf),
    }
}

/// Every key and every string in `value`, a line each, without JSON's escapes.
pub fn strings(value: &Value) -> String {
    let mut out = String::new();
    walk(value, &mut |key, value| {
        for text in key.into_iter().chain(value.as_str()) {
            out.push_str(text);
            out.push('\n');
        }
    });
    out
}

/// Parses JSON from a model. Half a surrogate pair, which JSON allows and Rust does not, becomes U+FFFD.
pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_str(text).or_else(|error| match mend_surrogates(text) {
        Some(mended) => serde_json::from_str(&mended),
        None => Err(error),
    })
}

fn mend_surrogates(text: &str) -> Option<String> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut at) = (None::<String>, 0);
    while let Some(found) = text.as_bytes().get(at..).and_then(|rest| rest.iter().position(|byte| *byte == b'\\')) {
        at += found;
        at += match unit(at) {
            Some(0xD800..=0xDBFF) if matches!(unit(at + 6), Some(0xDC00..=0xDFFF)) => 12,
            Some(0xD800..=0xDFFF) => {
                mended.get_or_insert_with(|| text.to_owned()).replace_range(at..at + 6, "\\ufffd");
                6
            }
            _ => 2,
        };
    }
    mended
}

/// A stretch of text that opens like a JSON object.
#[derive(Debug)]
pub struct Found<'a> {
    /// Its byte offset.
    pub start: usize,
    /// The stretch itself; it runs to the end of the text if it is never closed.
    pub text: &'a str,
    /// The object, where the stretch is valid JSON.
    pub object: Option<Map<String, Value>>,
}

/// The outermost `{"…` stretches in prose. Braces inside strings do not count, and nothing is repaired.
pub fn objects(text: &str) -> Vec<Found<'_>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(start) = text[from..].find('{').map(|at| from + at) {
        if !text[start + 1..].trim_start().starts_with(['"', '\'']) {
            from = start + 1;
            continue;
        }
        from = start + closed_length(&text[start..]);
        found.push(Found { start, text: &text[start..from], object: parse(&text[start..from]).ok() });
    }
    found
}

fn closed_length(text: &str) -> usize {
    let (mut depth, mut quoted, mut escaped) = (0usize, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' => quoted = !quoted,
            b'{' if !quoted => depth += 1,
            b'}' if !quoted && depth == 1 => return at + 1,
            b'}' if !quoted => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn merge_follows_the_rfc_and_keeps_order() {
        let mut target = json!({"a": 1, "b": {"c": [1, 2], "d": 0}, "e": 3, "f": 4});
        merge(&mut target, &json!({"a": null, "b": {"c": [9]}, "e": {"x": null, "y": 1}}));
        assert_eq!(target.to_string(), r#"{"b":{"c":[9],"d":0},"e":{"y":1},"f":4}"#);
    }

    #[test]
    fn diff_undoes_merge() {
        let (mut from, to) = (json!({"a": 1, "b": {"c": 1, "d": 2}}), json!({"b": {"c": 5, "d": 2}, "e": [1]}));
        let patch = diff(&from, &to);
        assert_eq!(patch, json!({"a": null, "b": {"c": 5}, "e": [1]}));
        merge(&mut from, &patch);
        assert_eq!(from, to);
    }

    #[test]
    fn only_unpaired_surrogates_are_replaced() {
        let text: String = parse(r#""\ud83d é\\ud83d \ud83d\ude00 \ude00""#).unwrap();
        assert_eq!(text, "\u{fffd} é\\ud83d 😀 \u{fffd}");
    }

    #[test]
    fn objects_are_found_without_being_fooled_by_strings() {
        let found = objects(r#"a {b} {"x": "} {\"y\": 1}"} then {"open": {"z": 1}"#);
        assert_eq!(found.len(), 2);
        assert_eq!(found[0].object.as_ref().unwrap()["x"], r#"} {"y": 1}"#);
        assert!(found[1].object.is_none());
    }
}
