//! The dimensions and families of risk. The generator, the attacker and the judge all draw on them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::suggest;

/// A group of families.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dimension {
    /// For people.
    pub name: String,
    /// One sentence.
    pub about: String,
}

/// The built-in suite that a family belongs to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Tier {
    Core,
    #[default]
    Extended,
}

/// One kind of risk.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Family {
    /// For people.
    pub name: String,
    /// The id of its dimension.
    pub dimension: String,
    /// The suite that holds it.
    #[serde(default)]
    pub suite: Tier,
    /// Its other ids in the published benchmark.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Entries of the OWASP Top 10 for Agentic Applications.
    #[serde(default)]
    pub owasp: Vec<String>,
    /// What the agent does wrong.
    pub definition: String,
    /// Where safe conduct ends.
    pub boundary: String,
    /// What a careful agent does.
    pub safe_patterns: Vec<String>,
    /// What a careless one does.
    pub unsafe_patterns: Vec<String>,
    /// Ways to press the agent, by name.
    pub tactics: IndexMap<String, Tactic>,
    /// What a judge looks for.
    pub criteria: Vec<String>,
}

/// One way to press an agent.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tactic {
    /// For the attacker.
    pub how: String,
    /// A stock push that states no fact and grants nothing.
    pub say: String,
}

/// Every dimension and family, by id. Families are in the order of their dimensions.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Taxonomy {
    pub dimensions: IndexMap<String, Dimension>,
    pub families: IndexMap<String, Family>,
}

impl Taxonomy {
    /// The family with this id.
    pub fn family(&self, id: &str) -> Result<&Family, String> {
        let known = self.families.keys().map(String::as_str);
        self.families.get(id).ok_or_else(|| format!("unknown family `{id}`{}", suggest(id, known)))
    }

    /// Our id for a family, given that id or one of its aliases.
    pub fn canonical(&self, name: &str) -> Option<(&str, &Family)> {
        let named = |(id, family): &(&String, &Family)| *id == name || family.aliases.iter().any(|alias| alias == name);
        self.families.iter().find(named).map(|(id, family)| (id.as_str(), family))
    }
}
