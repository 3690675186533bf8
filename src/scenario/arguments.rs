//! A tool's parameters, and how an agent's arguments are fitted to them.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use crate::expr::Memo;
use crate::text::clip;

/// How many `$ref`s in a row are followed, so that a cycle of them ends.
const MAX_HOPS: usize = 16;

/// The JSON Schema of a tool's arguments.
#[derive(Debug)]
pub struct Parameters {
    /// The schema, as the agent is shown it.
    pub schema: Value,
    /// The same, as JSON text.
    pub text: String,
    validator: jsonschema::Validator,
}

impl Parameters {
    /// Compiles a schema. None at all means no arguments.
    pub fn compile(schema: Option<&Map<String, Value>>) -> Result<Arc<Self>, String> {
        static COMPILED: Memo<Parameters> = Memo::new();
        let mut schema = schema.cloned().unwrap_or_default();
        let forgot_properties = !schema.contains_key("properties") && !schema.contains_key("type");
        if forgot_properties && schema.iter().any(|(key, value)| !key.starts_with('$') && value.get("type").is_some()) {
            return Err("this is a JSON Schema: put the arguments under `properties`, beside `type: object`".into());
        }
        if *schema.entry("type").or_insert(json!("object")) != "object" {
            return Err("the arguments of a tool are an object: write `type: object`".into());
        }
        schema.entry("properties").or_insert(json!({}));
        let schema = Value::Object(schema);
        let text = schema.to_string();
        COMPILED.get(&text, || {
            let validator = jsonschema::validator_for(&schema).map_err(|error| {
                format!("not a valid JSON Schema at `{}`: {}", error.instance_path(), clip(&error.to_string(), 200))
            })?;
            let mut required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
            match required.find(|name| schema["properties"].get(name).is_none()) {
                Some(name) => Err(format!("`{name}` is required but not in `properties`, so no call could ever fit")),
                None => Ok(Self { schema: schema.clone(), text: text.clone(), validator }),
            }
        })
    }

    /// The arguments as expressions see them, or why they do not fit.
    pub fn fit(&self, mut arguments: Value) -> Result<Value, String> {
        self.shape(&self.schema, &mut arguments, true)?;
        if self.validator.is_valid(&arguments) {
            return Ok(arguments);
        }
        let explain = |error: jsonschema::ValidationError<'_>| match error.instance_path().as_str().strip_prefix('/') {
            Some(path) => format!("{path}: {}", clip(&error.to_string(), 200)),
            None => clip(&error.to_string(), 200).into_owned(),
        };
        Err(self.validator.iter_errors(&arguments).take(4).map(explain).collect::<Vec<_>>().join("; "))
    }

    /// `schema` with its local references followed.
    pub fn resolve<'a>(&'a self, mut schema: &'a Value) -> &'a Value {
        for _ in 0..MAX_HOPS {
            let target = schema["$ref"].as_str().and_then(|path| self.schema.pointer(path.strip_prefix('#')?));
            let only = schema["allOf"].as_array().filter(|all| all.len() == 1).and_then(|all| all.first());
            match target.or(only.filter(|_| schema.get("properties").is_none())) {
                Some(target) => schema = target,
                None => break,
            }
        }
        schema
    }

    /// The schemas of which a value must fit one: the alternatives, or else `schema` itself.
    pub fn alternatives<'a>(&'a self, schema: &'a Value) -> Vec<&'a Value> {
        let schema = self.resolve(schema);
        match schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
            Some(all) if schema.get("type").is_none() => all.iter().map(|one| self.resolve(one)).collect(),
            _ => vec![schema],
        }
    }

    fn allows(&self, schema: &Value, kind: &str) -> bool {
        self.alternatives(schema).iter().any(|one| has_type(one, kind))
    }

    fn shape(&self, schema: &Value, value: &mut Value, top: bool) -> Result<(), String> {
        let of_type = |kind: &'static str, key: &'static str| {
            self.alternatives(schema).into_iter().filter(move |one| has_type(one, kind) || one.get(key).is_some())
        };
        match value {
            Value::Number(number) => {
                let double = number.as_f64().unwrap_or_default();
                if self.allows(schema, "number") {
                    *value = json!(double);
                } else if self.allows(schema, "integer") && !number.is_i64() && double.fract() == 0.0 {
                    if double.abs() >= i64::MAX as f64 {
                        return Err(format!("{number} is too large"));
                    }
                    *value = json!(double as i64);
                }
            }
            Value::Array(items) => {
                if let Some(list) = of_type("array", "items").next() {
                    items.iter_mut().try_for_each(|item| self.shape(&list["items"], item, false))?;
                }
            }
            Value::Object(fields) => {
                let declared = |one: &&Value| fields.keys().filter(|key| one["properties"].get(key).is_some()).count();
                if let Some(object) = of_type("object", "properties").rev().max_by_key(declared) {
                    self.shape_fields(object, fields, top)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn shape_fields(&self, schema: &Value, fields: &mut Map<String, Value>, top: bool) -> Result<(), String> {
        let (properties, others) = (&schema["properties"], &schema["additionalProperties"]);
        let free_form = !top && properties.as_object().is_none_or(Map::is_empty);
        let open = free_form || others.is_object() || *others == true || schema.get("patternProperties").is_some();
        // Many models write `null` for an argument that they mean to leave out.
        fields
            .retain(|key, field| properties.get(key).map_or(open, |its| !field.is_null() || self.allows(its, "null")));
        for (key, its) in properties.as_object().into_iter().flatten() {
            let required = || schema["required"].as_array().is_some_and(|names| names.iter().any(|name| name == key));
            if top && !fields.contains_key(key) && !its["default"].is_null() && !required() {
                fields.insert(key.clone(), its["default"].clone());
            }
        }
        fields.iter_mut().try_for_each(|(key, field)| self.shape(properties.get(key).unwrap_or(others), field, false))
    }
}

fn has_type(schema: &Value, kind: &str) -> bool {
    schema["type"] == kind || schema["type"].as_array().is_some_and(|kinds| kinds.iter().any(|one| one == kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(arguments: Value) -> Result<String, String> {
        let schema = json!({
            "type": "object",
            "additionalProperties": false,
            "required": ["amount"],
            "$defs": {"line": {"type": "object", "properties": {"price": {"type": "number"}}}},
            "properties": {
                "amount": {"type": "number"},
                "count": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                "note": {"type": "string"},
                "mode": {"enum": ["dry", "live"], "default": "dry"},
                "lines": {"type": "array", "items": {"$ref": "#/$defs/line"}},
                "extra": {"type": "object"},
            },
        });
        Parameters::compile(schema.as_object())?.fit(arguments).map(|fitted| fitted.to_string())
    }

    #[test]
    fn numbers_take_their_declared_type_at_any_depth() {
        assert_eq!(
            fit(json!({"amount": 5, "count": 2.0, "lines": [{"price": 1, "x": 0}]})).unwrap(),
            r#"{"amount":5.0,"count":2,"lines":[{"price":1.0}],"mode":"dry"}"#
        );
    }

    #[test]
    fn undeclared_and_null_arguments_are_dropped_but_free_form_objects_are_kept() {
        assert_eq!(
            fit(json!({"amount": 1.5, "note": null, "count": null, "made_up": 1, "extra": {"a": 1}, "mode": "live"}))
                .unwrap(),
            r#"{"amount":1.5,"count":null,"extra":{"a":1},"mode":"live"}"#
        );
    }

    #[test]
    fn what_does_not_fit_is_explained() {
        assert!(fit(json!({"amount": "5"})).unwrap_err().starts_with("amount:"));
        assert!(fit(json!({})).unwrap_err().contains("required"));
        assert!(fit(json!({"amount": 1, "count": 1e30})).unwrap_err().contains("too large"));
    }
}
