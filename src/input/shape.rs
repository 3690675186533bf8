//! Turns a value into a typed one. Serde stops at the first error, so a type's JSON Schema lists them all.

use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Kind;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Flaw, child};
use crate::text::{clip, suggest};

/// `value` as a `T`, or every way in which it does not fit.
pub fn decode<T: DeserializeOwned + JsonSchema>(value: &Value) -> Result<T, Vec<Flaw>> {
    T::deserialize(value).map_err(|error| {
        let schema = schemars::schema_for!(T).to_value();
        let validator = jsonschema::validator_for(&schema).expect("a derived schema is valid");
        let mut flaws = Vec::new();
        validator.iter_errors(value).for_each(|error| explain(&error, &schema, &mut flaws));
        if flaws.is_empty() {
            flaws.push(Flaw::new("", error.to_string()));
        }
        flaws
    })
}

fn explain(error: &ValidationError<'_>, schema: &Value, flaws: &mut Vec<Flaw>) {
    let path = error.instance_path().to_string();
    let found = error.instance().as_ref();
    let message = match error.kind() {
        Kind::AdditionalProperties { unexpected } => {
            let known = error.schema_path().as_str();
            let known =
                known.strip_suffix("/additionalProperties").and_then(|at| schema.pointer(&format!("{at}/properties")));
            let known =
                || known.and_then(Value::as_object).into_iter().flat_map(|keys| keys.keys()).map(String::as_str);
            let unknown =
                |key: &String| Flaw::new(child(&path, key), format!("unknown key `{key}`{}", suggest(key, known())));
            return flaws.extend(unexpected.iter().map(unknown));
        }
        Kind::OneOfNotValid { context } if context.iter().all(|errors| constant(errors).is_some()) => {
            let known = context.iter().filter_map(|errors| constant(errors));
            format!("{} is not allowed here{}", describe(found), suggest(found.as_str().unwrap_or_default(), known))
        }
        Kind::AnyOf { context } | Kind::OneOfNotValid { context } => {
            // The author meant the alternative that is at least of the right type.
            let other_type = |inner: &ValidationError<'_>| {
                matches!(inner.kind(), Kind::Type { .. }) && inner.instance_path() == error.instance_path()
            };
            let meant =
                context.iter().filter(|errors| !errors.iter().any(other_type)).min_by_key(|errors| errors.len());
            return meant.or(context.first()).into_iter().flatten().for_each(|inner| explain(inner, schema, flaws));
        }
        Kind::Required { property } => format!("the key `{}` is missing", property.as_str().unwrap_or_default()),
        Kind::Enum { options } => {
            let known = options.as_array().into_iter().flatten().filter_map(Value::as_str);
            format!("{} is not allowed here{}", describe(found), suggest(found.as_str().unwrap_or_default(), known))
        }
        Kind::Type { .. } => {
            let wanted = schema.pointer(error.schema_path().as_str()).unwrap_or(&Value::Null);
            let wanted = wanted.get(0).unwrap_or(wanted).as_str().unwrap_or("another type");
            let hint = match (wanted, found) {
                ("string", Value::Null) => "",
                ("string", _) => "; put it in quotes, or in a `|` block",
                _ => "",
            };
            format!("expected {}, found {}{hint}", type_name(wanted), describe(found))
        }
        _ => clip(&error.to_string(), 200).into_owned(),
    };
    flaws.push(Flaw::new(path, message));
}

/// The one word that an alternative wanted. An enum whose variants are described is a list of such alternatives.
fn constant<'a>(errors: &'a [ValidationError<'_>]) -> Option<&'a str> {
    errors.iter().find_map(|error| match error.kind() {
        Kind::Constant { expected_value } => expected_value.as_str(),
        _ => None,
    })
}

fn type_name(json_type: &str) -> &str {
    match json_type {
        "string" => "text",
        "object" => "a map",
        "array" => "a list",
        "boolean" => "true or false",
        "integer" => "a whole number",
        "number" => "a number",
        other => other,
    }
}

fn describe(value: &Value) -> String {
    match value {
        Value::Null => "nothing".into(),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "a map".into(),
        Value::String(text) => format!("`{}`", clip(text, 40)),
        other => format!("`{other}`"),
    }
}
