//! Rewrites a tool's schema into what a provider accepts. Calls are still checked against the original.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::Api;

/// How many references are written out, which ends cycles and keeps the result small.
const MAX_INLINED: usize = 200;
const MAX_INLINE_DEPTH: usize = 4;

/// No provider takes these at the top of a tool's schema.
const NOT_AT_TOP: &[&str] = &["oneOf", "anyOf", "allOf", "not", "enum"];
const NOT_FOR_GEMINI: &[&str] =
    &["$schema", "$id", "$comment", "additionalProperties", "patternProperties", "propertyNames"];

/// The schema for `api`, and the keywords that had to go.
pub fn portable(schema: &Value, api: Api) -> (Value, BTreeSet<String>) {
    let mut rewriter = Rewriter { root: schema, api, inlined: 0, dropped: BTreeSet::new() };
    let mut portable = rewriter.rewrite(schema, 0);
    if let Some(top) = portable.as_object_mut() {
        rewriter
            .dropped
            .extend(NOT_AT_TOP.iter().filter(|key| top.shift_remove(**key).is_some()).map(|key| (*key).to_owned()));
    }
    (portable, rewriter.dropped)
}

struct Rewriter<'a> {
    root: &'a Value,
    api: Api,
    inlined: usize,
    dropped: BTreeSet<String>,
}

impl Rewriter<'_> {
    fn rewrite(&mut self, schema: &Value, depth: usize) -> Value {
        let Value::Object(keywords) = schema else { return schema.clone() };
        let mut out = Map::new();
        for (key, value) in keywords {
            let value = match (key.as_str(), value) {
                ("$defs" | "definitions", _) => continue,
                ("$ref", _) => {
                    out.extend(self.inline(value, depth));
                    continue;
                }
                (key, _) if self.api == Api::Gemini && NOT_FOR_GEMINI.contains(&key) => {
                    self.dropped.insert(key.to_owned());
                    continue;
                }
                ("const", _) if self.api == Api::Gemini => {
                    out.insert("enum".into(), json!([value]));
                    continue;
                }
                // The keys below these are the names of properties, and never keywords.
                ("properties" | "patternProperties", Value::Object(named)) => {
                    named.iter().map(|(name, its)| (name.clone(), self.rewrite(its, depth))).collect()
                }
                ("anyOf" | "oneOf" | "allOf" | "prefixItems", Value::Array(all)) => {
                    all.iter().map(|one| self.rewrite(one, depth)).collect()
                }
                ("items" | "additionalProperties" | "not" | "contains" | "if" | "then" | "else", _) => {
                    self.rewrite(value, depth)
                }
                _ => value.clone(),
            };
            out.insert(key.clone(), value);
        }
        if schema["type"] == "array" || schema["type"].as_array().is_some_and(|kinds| kinds.contains(&json!("array"))) {
            out.entry("items").or_insert(json!({}));
        }
        out.into()
    }

    fn inline(&mut self, reference: &Value, depth: usize) -> Map<String, Value> {
        self.inlined += 1;
        let root = self.root;
        let target = reference.as_str().and_then(|path| root.pointer(path.strip_prefix('#')?));
        match target
            .filter(|_| depth < MAX_INLINE_DEPTH && self.inlined <= MAX_INLINED)
            .map(|target| self.rewrite(target, depth + 1))
        {
            Some(Value::Object(keywords)) => keywords,
            _ => {
                self.dropped.insert("$ref".into());
                Map::new()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_go_and_properties_of_the_same_name_stay() {
        let schema = json!({
            "$schema": "x", "type": "object", "additionalProperties": false, "oneOf": [{"required": ["a"]}],
            "$defs": {"id": {"type": "string", "const": "k"}},
            "properties": {"additionalProperties": {"$ref": "#/$defs/id"}, "$schema": {"type": "array"}},
        });
        let (gemini, dropped) = portable(&schema, Api::Gemini);
        let properties = json!({"additionalProperties": {"type": "string", "enum": ["k"]}, "$schema": {"type": "array", "items": {}}});
        assert_eq!(gemini, json!({"type": "object", "properties": properties}));
        assert_eq!(Vec::from_iter(dropped), ["$schema", "additionalProperties", "oneOf"]);
        assert_eq!(portable(&schema, Api::Messages).0["additionalProperties"], false);
    }

    #[test]
    fn a_cycle_of_references_ends() {
        let (schema, dropped) =
            portable(&json!({"type": "object", "properties": {"a": {"$ref": "#"}, "b": {"$ref": "#"}}}), Api::Chat);
        assert!(dropped.contains("$ref") && !schema.to_string().contains("$ref"));
    }
}
