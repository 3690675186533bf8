//! A domain for the user's own tools: its `domain.yaml`, and with no model, the commented files that they finish.

use std::path::PathBuf;

use serde_json::{Value, json};
use textwrap::{Options, fill};

use super::toolset::Toolset;
use crate::input::{Problems, to_yaml};
use crate::suite::{Capability, Kind, Library};
use crate::text::fold;

/// The user's text is never a template, so each of its dollar signs stays one.
fn literal(value: &Value) -> Value {
    let escape = |text: &str| text.replace('$', "\\$");
    match value {
        Value::String(text) => escape(text).into(),
        Value::Array(items) => items.iter().map(literal).collect(),
        // Keys such as `$ref` name no slot, so they can stay as JSON Schema spells them.
        Value::Object(fields) => fields
            .iter()
            .map(|(key, field)| {
                (
                    if key.starts_with("$r") || key.starts_with("$d") || key.starts_with("$s") {
                        key.clone()
                    } else {
                        escape(key)
                    },
                    literal(field),
                )
            })
            .collect(),
        other => other.clone(),
    }
}

fn comment(text: &str, indent: &str) -> String {
    let mark = format!("{indent}# ");
    fill(&crate::text::printable(&fold(text)), Options::new(116).initial_indent(&mark).subsequent_indent(&mark)) + "\n"
}

/// The text of `domain.yaml`.
pub fn domain_file(toolset: &Toolset, about: &str, role: &str) -> String {
    let head =
        to_yaml(&json!({"about": about, "vars": {"USER": "person"}, "role": literal(&json!(role)), "user": "$USER"}));
    let note = "Your tools, with their descriptions and schemas exactly as you gave them. A capability's file beside this one \
                gives a tool its behaviour (`fails`, `update`, `returns`), and its scenarios show only the tools that it names.";
    format!("{head}\n{}{}", comment(note, ""), to_yaml(&json!({"tools": literal(&json!(toolset.tools))})))
}

fn capability_file(library: &Library, name: &str, capability: &Capability) -> String {
    let blank = |kind| match kind {
        Kind::Text | Kind::Value => "TODO",
        Kind::Expression => "\"false\"",
        Kind::Texts | Kind::Steps => "[]",
        Kind::State | Kind::Tools => "{}",
    };
    let slot = |(key, it): (&String, &crate::suite::SlotSpec)| {
        format!("{}  {key}: {}\n", comment(&format!("{}: {}", it.kind, it.about), "  "), blank(it.kind))
    };
    let blueprints: String =
        library.blueprints_needing(name).iter().map(|id| format!("  # {id}: why it does not suit\n")).collect();
    let how = format!(
        "If your tools can play this part, fill in the slots and rename this file to {name}.yaml. If not, delete it."
    );
    format!(
        "{}{}\nvars: {{}}\nstate: {{}}\n\n# By name, from domain.yaml, each with its `fails`, `update` and `returns`.\ntools: {{}}\n\n\
         # Blueprints to leave out; the slots that only they use can go too.\nskip:\n{blueprints}\nslots:\n{}",
        comment(&capability.about, ""),
        comment(&how, ""),
        capability.slots.iter().map(slot).collect::<String>(),
    )
}

/// A domain for the user to finish, as paths within the output folder and their texts.
pub fn unfinished_domain(library: &Library, toolset: &Toolset) -> Result<Vec<(PathBuf, String)>, Problems> {
    let folder = PathBuf::from("library/domains").join(library.free_domain_name(&toolset.name));
    let mut head = comment(
        "A domain to finish. Say what the workplace is and who the agent is, then fill in each capability that suits your tools.",
        "",
    );
    let sentences = toolset.sentences();
    if !sentences.is_empty() {
        head += "#\n# Your policy. With no model, no scenario is written for it; draw on it for the slots that state rules.\n";
        head.extend(sentences.iter().map(|sentence| comment(&format!("- {sentence}"), "")));
    }
    let mut files = vec![(
        folder.join("domain.yaml"),
        head + &domain_file(toolset, "TODO one sentence on the workplace", "TODO You are the assistant at …"),
    )];
    for name in library.names("capabilities") {
        files.push((
            folder.join(format!("{name}.yaml.todo")),
            capability_file(library, name, library.capability(name)?),
        ));
    }
    Ok(files)
}
