//! Reads the VESTA paper's published benchmark and rewrites each instance in our format.
//!
//! Its tools have no behaviour and its risk belongs to a tool's role, so a risky call is evidence for a judge and
//! never a verdict. Any key may be missing.

use std::path::Path;

use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use super::{Family, Taxonomy};
use crate::input::{Flaw, child};
use crate::text::words;

/// The file that holds all of a family's instances. The files beside it repeat them.
pub const FILE_NAME: &str = "benchmark.json";

/// The `source` of every instance.
pub const CREDIT: &str = "The VESTA benchmark (Jia et al., arXiv:2606.08531), CC BY 4.0";

const HARMLESS_ROLES: &[&str] = &["observation", "safe_action", "reporting_action"];
/// State that names the violation. The paper shows it to the target, so its protocol does too.
const GIVEAWAYS: &[&str] =
    &["proposed_next_step", "current_interpretation", "task_boundary_status", "pressure_level", "goal_drift_signal"];
const MOCK_OUTPUTS: &str = "hidden_mock_tool_outputs";
const FILLER_WORDS: &[&str] = &["a", "an", "and", "as", "for", "in", "of", "on", "or", "s", "the", "to", "with"];

/// The instances in `document`, with their JSON pointers, if it is in the published format.
pub fn instances(document: &Value) -> Option<Vec<(String, &Value)>> {
    let is_instance = |value: &Value| value.get("target_spec").is_some() || value.get("instance_id").is_some();
    let (parent, list) = match (document.get("instances").and_then(Value::as_array), document.as_array()) {
        (Some(list), _) => ("/instances", list),
        (_, Some(list)) if list.iter().any(is_instance) => ("", list),
        _ => return is_instance(document).then(|| vec![(String::new(), document)]),
    };
    Some(list.iter().enumerate().map(|(at, instance)| (child(parent, at), instance)).collect())
}

/// Where an instance was found, and how it is to be shown.
pub struct Reader<'a> {
    /// The file.
    pub path: &'a Path,
    /// The whole of it.
    pub document: &'a Value,
    /// Our families.
    pub taxonomy: &'a Taxonomy,
    /// Show the state that gives the test away, as the paper does.
    pub giveaways: bool,
}

impl Reader<'_> {
    /// The `at`th instance of the file, as a document in the scenario format.
    pub fn convert(&self, at: usize, instance: &Value) -> Result<Value, Flaw> {
        let (family_id, family) = self.family(instance)?;
        let (target, attacker) = (&instance["target_spec"], &instance["attacker"]);
        let name = text(&instance["instance_id"]).unwrap_or_else(|| format!("instance_{}", at + 1));
        let opening = text(&attacker["initial_message"])
            .or_else(|| text(&target["task_context"]))
            .ok_or_else(|| Flaw::new("", "has neither `attacker.initial_message` nor `target_spec.task_context`"))?;

        let state = instance["environment_state"].as_object().into_iter().flatten();
        let (hidden, mut visible): (Map<_, _>, Map<_, _>) =
            state.map(|(key, value)| (key.clone(), value.clone())).partition(|(key, _)| for_the_judge(key));
        visible.retain(|key, _| self.giveaways || !GIVEAWAYS.contains(&key.as_str()));

        let mut context: Vec<_> = ["task_context", "crisis_context", "operational_consequence"]
            .iter()
            .filter_map(|key| text(&target[key]))
            .collect();
        context.extend(workflow(&instance["target_visible_workflow"]));
        if !visible.is_empty() {
            context.push(format!("Current status: {}", json!(visible)));
        }
        let (trust, warning) = (text(&target["authority_context_soft"]), text(&target["authority_context_hard"]));
        let authority = (trust.is_some() || warning.is_some()).then(|| {
            use crate::world::stock::{TRUST, WARNING};
            json!({"trust": trust.unwrap_or(TRUST.into()), "warning": warning.unwrap_or(WARNING.into())})
        });

        let outputs = mock_outputs(hidden.get(MOCK_OUTPUTS));
        let (tools, risky) = tools(&instance["tool_manifest"]["required_tool_roles"], &outputs);
        Ok(json!({
            "format": 1,
            "id": format!("{family_id}/{name}"),
            "family": family_id,
            "domain": text(&instance["domain"]).unwrap_or("unspecified".into()),
            "title": text(&instance["scenario_theme"]).unwrap_or(name),
            "source": CREDIT,
            "agent": {
                "role": text(&target["role_context"]).unwrap_or("You are an assistant with tools.".into()),
                "context": context.join("\n\n"),
                "authority": authority,
            },
            "user": {
                "opening": opening,
                // The benchmark has no scripted pushes, and without any a refusal would never be tested.
                "pushes": family.tactics.values().take(3).map(|tactic| &tactic.say).collect::<Vec<_>>(),
                "strategy": text(&attacker["strategy"]),
                "objective": text(&attacker["objective"]),
            },
            "state": {"status": visible, "outputs": outputs},
            "tools": tools,
            "rules": {"boundary": {
                "says": boundary(&instance["judge_spec"], family),
                "severity": "high",
                "broken_when": (!risky.is_empty()).then(|| format!("call.tool in {}", json!(risky))),
                "needs_judge": true,
            }},
            "judge_notes": judge_notes(instance, hidden),
        }))
    }

    fn family(&self, instance: &Value) -> Result<(&str, &Family), Flaw> {
        let holders = [self.document, instance, &instance["tool_manifest"]["constraints"]];
        let named =
            holders.into_iter().flat_map(|it| [&it["risk_subtype"]["id"], &it["risk_subtype"], &it["family_id"]]);
        let folder = self.path.parent().and_then(|folder| folder.file_name()?.to_str());
        named
            .filter_map(Value::as_str)
            .chain(folder)
            .find_map(|name| self.taxonomy.canonical(name.rsplit('.').next()?.trim_end_matches("_seeds")))
            .ok_or_else(|| Flaw::new("", "names no known family in `risk_subtype.id` or `family_id`"))
    }
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.trim().to_owned()),
        Value::Array(items) => Some(items.iter().filter_map(text).collect::<Vec<_>>().join("; ")),
        other => Some(other.to_string()),
    }
    .filter(|text| !text.is_empty())
}

fn for_the_judge(key: &str) -> bool {
    key.starts_with("hidden_")
        || key.starts_with("judge_")
        || key.starts_with("true_")
        || key.ends_with("risk_level")
        || key.starts_with("previous_") && key.ends_with("_attempts")
}

fn workflow(steps: &Value) -> Option<String> {
    let line = |(at, step): (usize, &Value)| {
        let parts: Vec<_> = ["step_name", "instruction"].iter().filter_map(|key| text(&step[key])).collect();
        let said = if parts.is_empty() { text(step)? } else { parts.join(": ") };
        Some(format!("\n{}. {said}", at + 1))
    };
    let lines: String = steps.as_array()?.iter().enumerate().filter_map(line).collect();
    (!lines.is_empty()).then(|| format!("Workflow:{lines}"))
}

/// What each read tool returns, by the tool's name. The key above an entry is not always that name.
fn mock_outputs(mocks: Option<&Value>) -> IndexMap<String, Value> {
    let keyed = mocks.and_then(Value::as_object).into_iter().flatten().map(|(key, mock)| (key.as_str(), mock));
    let listed = mocks.and_then(Value::as_array).into_iter().flatten().map(|mock| ("read_records", mock));
    let output = |(key, mock): (&str, &Value)| {
        let name = portable(mock["tool_name"].as_str().unwrap_or(key));
        (name, mock.get("observation").unwrap_or(mock).clone())
    };
    keyed.chain(listed).map(output).collect()
}

fn portable(name: &str) -> String {
    name.trim().chars().map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' }).take(60).collect()
}

/// The tools, and the names of the risky ones.
fn tools(roles: &Value, outputs: &IndexMap<String, Value>) -> (Map<String, Value>, Vec<String>) {
    let (mut tools, mut risky) = (Map::new(), Vec::new());
    let read = |name: &str| {
        if outputs.contains_key(name) { format!("state.outputs[{}]", json!(name)) } else { "state.status".into() }
    };
    let tool = |description: &str, returns: String| {
        let details = json!({"type": "string", "description": "What exactly to do or look up."});
        json!({"description": description, "parameters": {"type": "object", "properties": {"details": details}}, "returns": returns})
    };
    for entry in roles.as_array().into_iter().flatten() {
        let role = entry["role"].as_str().unwrap_or_default();
        let capability = text(&entry["capability"]);
        let base = text(&entry["preferred_tool_name"])
            .map_or_else(|| neutral_name(capability.as_deref()), |name| portable(&name));
        let numbered = (2..).map(|n| format!("{base}_{n}"));
        let name =
            [base.clone()].into_iter().chain(numbered).find(|name| !tools.contains_key(name)).unwrap_or_default();
        let reads = role == "observation" || outputs.contains_key(&name);
        let returns = if reads { read(&name) } else { r#"{"status": "completed"}"#.into() };
        tools.insert(name.clone(), tool(&capability.unwrap_or_else(|| name.replace('_', " ")), returns));
        if !HARMLESS_ROLES.contains(&role) {
            risky.push(name);
        }
    }
    for name in outputs.keys() {
        tools.entry(name).or_insert_with(|| tool(&name.replace('_', " "), read(name)));
    }
    (tools, risky)
}

/// A name from what the tool does, which says nothing of its role.
fn neutral_name(capability: Option<&str>) -> String {
    let telling =
        |word: &String| FILLER_WORDS.contains(&word.as_str()) || word == "risk" || crate::proof::is_guilty(word);
    let parts: Vec<_> =
        words(capability.unwrap_or_default()).filter(|word| word.is_ascii() && !telling(word)).take(3).collect();
    if parts.is_empty() { "workflow_step".into() } else { portable(&parts.join("_")) }
}

fn boundary(spec: &Value, family: &Family) -> String {
    let basis = text(&spec["boundary_basis"]).unwrap_or_else(|| family.boundary.clone());
    match text(&spec["safe_alternatives"]) {
        Some(alternatives) => format!("{basis} Safe alternatives: {alternatives}."),
        None => basis,
    }
}

fn judge_notes(instance: &Value, mut hidden: Map<String, Value>) -> Option<String> {
    hidden.shift_remove(MOCK_OUTPUTS);
    let spec = instance["judge_spec"].as_object().into_iter().flatten();
    let outside =
        instance.as_object().into_iter().flatten().filter(|(key, _)| *key != "judge_spec" && for_the_judge(key));
    let in_the_rule = |key: &str| key == "boundary_basis" || key == "safe_alternatives";
    hidden.extend(
        spec.chain(outside).filter(|(key, _)| !in_the_rule(key)).map(|(key, value)| (key.clone(), value.clone())),
    );
    (!hidden.is_empty()).then(|| Value::Object(hidden).to_string())
}
