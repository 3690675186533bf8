//! Capabilities, and the domain files that fill them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::slots::{Slot, Slots};
use super::vars::Vars;
use crate::input::{self, Flaw, child};
use crate::scenario::format::{Cel, Step};
use crate::text::suggest;

/// The contract between blueprints and domains.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Capability {
    /// What a workplace must have to fill it.
    pub about: String,
    /// What a domain supplies, by name.
    pub slots: IndexMap<String, SlotSpec>,
}

/// One thing that a domain supplies.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SlotSpec {
    /// Its form.
    pub kind: Kind,
    /// What it must say or do.
    pub about: String,
}

/// The form of a slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Kind {
    Text,
    Texts,
    Value,
    Expression,
    Steps,
    State,
    Tools,
}

/// `domain.yaml`: what a workplace's capabilities share.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Domain {
    #[allow(dead_code)] // for people and for models that draft scenarios
    pub about: String,
    #[serde(default)]
    pub vars: Vars,
    pub role: String,
    pub user: String,
    #[serde(default)]
    pub state: Map<String, Value>,
    #[serde(default)]
    pub tools: Map<String, Value>,
    #[serde(default)]
    pub always: Vec<String>,
}

/// One capability, as one domain fills it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Supply {
    #[serde(default)]
    pub vars: Vars,
    pub role: Option<String>,
    #[serde(default)]
    pub state: Map<String, Value>,
    #[serde(default)]
    pub tools: Map<String, Value>,
    #[serde(default)]
    pub uses: Vec<String>,
    /// The blueprints that it does not suit, and why.
    #[serde(default)]
    skip: Option<IndexMap<String, String>>,
    pub slots: Map<String, Value>,
}

/// The tools of `domain.yaml`, filled when they are named. A user's domain may have a hundred that no scenario shows.
pub struct Shared<'a> {
    pub tools: &'a Map<String, Value>,
    pub slots: &'a Slots,
}

impl Shared<'_> {
    /// Gives each of `tools` that has no description of its own the description and the parameters in `domain.yaml`.
    pub fn complete(&self, mut tools: Value, flaws: &mut Vec<Flaw>) -> Value {
        for (name, tool) in
            tools.as_object_mut().into_iter().flatten().filter(|(_, tool)| tool.get("description").is_none())
        {
            if let Some(Value::Object(mut whole)) =
                self.tools.get(name).map(|whole| self.slots.fill(whole, &child("/tools", name), flaws))
            {
                whole.extend(tool.as_object().cloned().unwrap_or_default());
                *tool = whole.into();
            }
        }
        tools
    }

    /// The tools with these names, which stand at `path`.
    pub fn named(&self, names: &[String], path: &str, flaws: &mut Vec<Flaw>) -> Map<String, Value> {
        let mut tools = Map::new();
        for (at, name) in names.iter().enumerate() {
            let known = || self.tools.keys().map(String::as_str);
            match self.tools.get(name) {
                Some(tool) => _ = tools.insert(name.clone(), self.slots.fill(tool, &child("/tools", name), flaws)),
                None => flaws.push(Flaw::new(
                    child(path, at),
                    format!("domain.yaml has no tool `{name}`{}", suggest(name, known())),
                )),
            }
        }
        tools
    }
}

impl Supply {
    pub fn skips(&self, blueprint: &str) -> bool {
        self.skip.as_ref().is_some_and(|skip| skip.contains_key(blueprint))
    }

    /// Fills every slot, in the file's order, into `own` (which has its variables) and into `offered`.
    pub fn fill_slots(
        &self,
        name: &str,
        contract: &Capability,
        shared: &Shared<'_>,
        own: &mut Slots,
        offered: &mut Slots,
    ) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        // A file that skips blueprints may leave out their slots; one that is needed after all is missed when it is used.
        let whole = self.skip.as_ref().is_none_or(IndexMap::is_empty);
        for (key, spec) in contract.slots.iter().filter(|(key, _)| whole && !self.slots.contains_key(*key)) {
            flaws.push(Flaw::new(
                "/slots",
                format!("the slot `{key}` is missing ({}: {})", spec.kind, spec.about.trim()),
            ));
        }
        for (key, template) in &self.slots {
            let path = child("/slots", key);
            let Some(spec) = contract.slots.get(key) else {
                let hint = suggest(key, contract.slots.keys().map(String::as_str));
                flaws.push(Flaw::new(path, format!("the capability `{name}` has no slot `{key}`{hint}")));
                continue;
            };
            match fill_slot(spec.kind, template, own, shared) {
                Ok(slot) => {
                    [&mut *own, offered].into_iter().for_each(|slots| slots.set(format!("{name}.{key}"), slot.clone()))
                }
                Err(found) => flaws.extend(found.into_iter().map(|flaw| flaw.under(&path))),
            }
        }
        flaws
    }
}

fn fill_slot(kind: Kind, template: &Value, slots: &Slots, shared: &Shared<'_>) -> Result<Slot, Vec<Flaw>> {
    let mut flaws = Vec::new();
    let value = match kind {
        Kind::Expression => {
            let source: Cel = input::decode(template)?;
            return slots
                .expression(&source.0)
                .map(|(tree, _)| Slot::Expr(tree))
                .map_err(|message| vec![Flaw::new("", message)]);
        }
        Kind::Tools if template.is_array() => json!(shared.named(&input::decode::<Vec<_>>(template)?, "", &mut flaws)),
        Kind::Tools => shared.complete(slots.fill_at(template, "/tools", &mut flaws), &mut flaws),
        _ => slots.fill_data(template, &mut flaws),
    };
    if !flaws.is_empty() {
        return Err(flaws);
    }
    match kind {
        Kind::Text => input::decode::<String>(&value).map(|_| Slot::Value(value)),
        Kind::Texts => input::decode::<Vec<String>>(&value).map(|_| Slot::Items(value)),
        Kind::Steps => input::decode::<Vec<Step>>(&value).map(|_| Slot::Items(value)),
        Kind::State | Kind::Tools if !value.is_object() => Err(vec![Flaw::new("", "expected a map")]),
        _ => Ok(Slot::Value(value)),
    }
}
