//! Values on their way into and out of CEL.

use std::collections::HashMap;

use cel::common::types::{CelBool, CelDouble, CelInt, CelList, CelMap, CelMapKey, CelNull, CelString};
use cel::common::value::{CowVal, Val};
use cel::context::VariableResolver;
use serde_json::Value as Json;

use crate::input::MAX_DEPTH;

/// JSON in the form that expressions read. Convert once, and evaluate many times.
#[derive(Debug, Clone)]
pub struct Value(Box<dyn Val>);

impl Value {
    /// Integers become `int`, never `uint`, so that they add to literals.
    pub fn new(json: &Json) -> Self {
        Self(match json {
            Json::Null => Box::new(CelNull),
            Json::Bool(flag) => Box::new(CelBool::from(*flag)),
            Json::Number(number) => match number.as_i64() {
                Some(int) => Box::new(CelInt::from(int)),
                None => Box::new(CelDouble::from(number.as_f64().unwrap_or(f64::NAN))),
            },
            Json::String(text) => Box::new(CelString::from(text.clone())),
            Json::Array(items) => {
                Box::new(CelList::from(items.iter().map(|item| Self::new(item).0).collect::<Vec<_>>()))
            }
            Json::Object(fields) => {
                let entry =
                    |(key, field): (&String, &Json)| (CelMapKey::String(key.clone().into()), Self::new(field).0);
                Box::new(CelMap::from(fields.iter().map(entry).collect::<HashMap<_, _>>()))
            }
        })
    }

    /// An empty list.
    pub fn list() -> Self {
        Self(Box::new(CelList::from(Vec::new())))
    }

    /// Appends to a list, without copying it.
    pub fn push(&mut self, item: Self) {
        let list = std::mem::replace(&mut self.0, Box::new(CelNull));
        let mut items = Vec::try_from(list).unwrap_or_default();
        items.push(item.0);
        self.0 = Box::new(CelList::from(items));
    }

    /// Roughly how many bytes it takes.
    pub fn weight(&self) -> usize {
        super::guard::weight(self.0.as_ref())
    }
}

/// The variables of one evaluation.
pub struct Bindings<'a>(pub &'a [(&'a str, &'a Value)]);

impl VariableResolver for Bindings<'_> {
    fn resolve<'b>(&'b self, variable: &str) -> Option<CowVal<'b, 'b>> {
        self.0.iter().find(|(name, _)| *name == variable).map(|(_, value)| CowVal::Borrowed(value.0.as_ref()))
    }
}

pub(super) fn to_json(value: &cel::Value, depth: usize) -> Result<Json, String> {
    use cel::Value as V;
    if depth > MAX_DEPTH {
        return Err(format!("its value is nested deeper than the limit of {MAX_DEPTH}"));
    }
    Ok(match value {
        V::Null => Json::Null,
        V::Bool(flag) => (*flag).into(),
        V::Int(int) => (*int).into(),
        V::UInt(int) => (*int).into(),
        V::Float(double) => serde_json::Number::from_f64(*double).ok_or("it gave a number that is not finite")?.into(),
        V::String(text) => text.as_str().into(),
        V::Timestamp(time) => time.to_rfc3339().into(),
        V::Duration(span) => format!("{}s", span.as_seconds_f64()).into(),
        V::List(items) => items.iter().map(|item| to_json(item, depth + 1)).collect::<Result<_, _>>()?,
        V::Map(fields) => {
            let mut fields: Vec<_> = fields.map.iter().collect();
            fields.sort_unstable_by_key(|(key, _)| *key);
            let field =
                |(key, field): (&cel::objects::Key, _)| Ok::<_, String>((key.to_string(), to_json(field, depth + 1)?));
            Json::Object(fields.into_iter().map(field).collect::<Result<_, _>>()?)
        }
        other => return Err(format!("it gave a {}, which JSON cannot hold", other.type_of())),
    })
}
