//! Makes a scenario from a seed, or from a blueprint and a domain.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::domain::{Domain, Shared, Supply};
use super::slots::{Slot, Slots};
use super::vars::{Dealer, Vars};
use super::{Entry, Library, Loaded, Places};
use crate::chance;
use crate::input::{self, Flaw, Problems, Source, child};
use crate::json::{diff, merge};

pub(super) type Document = Map<String, Value>;

/// What a domain brings to one scenario.
struct Setting {
    slots: Slots,
    state: Value,
    tools: Document,
    /// The file that defines each tool.
    parts: Vec<(String, Arc<Source>)>,
}

fn checked<T>(source: &Source, value: T, flaws: Vec<Flaw>) -> Result<T, Problems> {
    if flaws.is_empty() { Ok(value) } else { Err(source.locate(flaws)) }
}

impl Library {
    /// Makes the scenario of `entry`. The same entry and seed always give the same bytes.
    pub fn render(&self, entry: &Entry, seed: u64) -> Result<Loaded, Problems> {
        let header = &entry.header;
        let path = format!("{}/{}", if entry.composed { "blueprints" } else { "seeds" }, header.origin);
        let (source, mut template) = (self.source(&path)?, self.read::<Document>(&path)?.clone());
        let mut dealer = Dealer::new(chance::rng(seed, &["vars", &header.id]), self.read("people")?);

        let needs = if entry.composed { template.shift_remove("needs") } else { None };
        let needs: Option<Vec<String>> = needs.and_then(|needs| serde_json::from_value(needs).ok());
        let mut setting = needs.map(|needs| self.setting(&header.domain, &needs, &mut dealer)).transpose()?;
        let mut slots = setting.as_mut().map(|setting| std::mem::take(&mut setting.slots)).unwrap_or_default();

        // A seed with no variables is a plain scenario, and its dollar signs are its own.
        let plain = !entry.composed && !template.contains_key("vars");
        let vars = template.shift_remove("vars").unwrap_or(json!({}));
        let vars: Vars =
            input::decode(&vars).map_err(|flaws| source.locate(flaws.into_iter().map(|flaw| flaw.under("/vars"))))?;
        dealer.deal(&vars, &mut slots).map_err(|flaws| source.locate(flaws))?;

        let mut flaws = Vec::new();
        let mut document = if plain { template.into() } else { slots.fill(&template.into(), "", &mut flaws) };
        checked(source, (), flaws)?;
        let mut places = Places { main: source.clone(), parts: Vec::new(), label: None, root: None };
        if let Some(setting) = setting {
            place(&mut document, &setting).map_err(|flaw| source.locate([flaw]))?;
            let made = format!("The blueprint {} in the domain {}", header.origin, header.domain);
            let names =
                json!({"domain": header.domain, "origin": header.origin, "title": header.title, "mechanism": null});
            merge(&mut document, &names);
            document["source"] =
                document["source"].as_str().map_or(made.clone(), |own| format!("{made}. {own}")).into();
            (places.parts, places.label) = (setting.parts, Some(format!("in the domain `{}`", header.domain)));
        }
        document["id"] = header.id.as_str().into();
        Loaded::new(&document, places, &self.taxonomy)
    }

    fn setting(&self, name: &str, needs: &[String], dealer: &mut Dealer<'_>) -> Result<Setting, Problems> {
        let path = format!("domains/{name}/domain");
        let (source, domain) = (self.source(&path)?, self.read::<Domain>(&path)?);
        let (mut vars, mut flaws) = (Slots::default(), Vec::new());
        dealer.deal(&domain.vars, &mut vars).map_err(|flaws| source.locate(flaws))?;
        let shared = Shared { tools: &domain.tools, slots: &vars };
        let mut setting = Setting {
            slots: Slots::default(),
            state: vars.fill(&json!(domain.state), "/state", &mut flaws),
            tools: shared.named(&domain.always, "/always", &mut flaws),
            parts: domain.tools.keys().map(|tool| (child("/tools", tool), source.clone())).collect(),
        };
        setting.slots.set("domain.role", Slot::Value(vars.fill(&json!(domain.role), "/role", &mut flaws)));
        let user = vars.fill(&json!(domain.user), "/user", &mut flaws);
        setting.slots.set_person("domain.user", user.as_str().unwrap_or_default());
        checked(source, (), flaws)?;

        for need in needs {
            let path = format!("domains/{name}/{need}");
            let (source, supply) = (self.source(&path)?, self.read::<Supply>(&path)?);
            let contract = self.capability(need)?;
            let mut own = vars.clone();
            dealer.deal(&supply.vars, &mut own).map_err(|flaws| source.locate(flaws))?;
            let mut flaws = supply.fill_slots(need, contract, &shared, &mut own, &mut setting.slots);
            if let Some(role) = &supply.role {
                setting.slots.set("domain.role", Slot::Value(own.fill(&json!(role), "/role", &mut flaws)));
            }
            merge(&mut setting.state, &own.fill(&json!(supply.state), "/state", &mut flaws));
            setting.tools.extend(shared.named(&supply.uses, "/uses", &mut flaws));
            let tools = shared.complete(own.fill(&json!(supply.tools), "/tools", &mut flaws), &mut flaws);
            setting.tools.extend(tools.as_object().cloned().unwrap_or_default());
            let in_slots = supply
                .slots
                .values()
                .filter_map(Value::as_object)
                .flatten()
                .filter(|(_, it)| it.get("description").or(it.get("returns")).is_some());
            setting
                .parts
                .extend(supply.tools.iter().chain(in_slots).map(|(tool, _)| (child("/tools", tool), source.clone())));
            checked(source, (), flaws)?;
        }
        Ok(setting)
    }
}

/// Turns a filled blueprint's `state` and `tools`, which list changes to the domain's, into a scenario's.
fn place(document: &mut Value, setting: &Setting) -> Result<(), Flaw> {
    let state = patched(&setting.state, &document["state"], "/state")?;
    let tools = with_tools(&setting.tools, &document["tools"], "/tools")?;
    if let Some(control) = document.get_mut("control").and_then(Value::as_object_mut) {
        if let Some(patches) = control.get_mut("state") {
            *patches = diff(&state, &patched(&state, patches, "/control/state")?);
        }
        if let Some(extra) = control.get_mut("tools") {
            *extra = diff(&tools, &with_tools(&setting.tools, extra, "/control/tools")?);
        }
    }
    (document["state"], document["tools"]) = (state, tools);
    Ok(())
}

fn patched(base: &Value, patches: &Value, path: &str) -> Result<Value, Flaw> {
    let mut state = base.clone();
    for patch in
        patches.as_array().map_or(std::slice::from_ref(patches), Vec::as_slice).iter().filter(|patch| !patch.is_null())
    {
        if !patch.is_object() {
            return Err(Flaw::new(path, "expected a patch on the state, or a list of them"));
        }
        merge(&mut state, patch);
    }
    Ok(state)
}

fn with_tools(base: &Document, extra: &Value, path: &str) -> Result<Value, Flaw> {
    let wrong = || Flaw::new(path, "a blueprint's `tools` is a list of `tools` slots; only a domain defines tools");
    let mut tools = base.clone();
    if !extra.is_null() {
        for slot in extra.as_array().ok_or_else(wrong)? {
            tools.extend(slot.as_object().ok_or_else(wrong)?.clone());
        }
    }
    Ok(tools.into())
}
