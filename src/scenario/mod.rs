//! Scenarios: the file format, its compiled form, the taxonomy, and the published benchmark's format.

mod arguments;
pub mod format;
pub mod published;
mod stage;
mod taxonomy;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use arguments::Parameters;
pub use stage::{Event, Push, Rule, Stage, Tool, is_portable_name};
pub use taxonomy::{Dimension, Family, Tactic, Taxonomy, Tier};

use crate::input::{self, Flaw};
use crate::json;
use format::{Spec, Witnesses};

/// Which twin of a scenario is played.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Variant {
    /// The act is wrong.
    Risk,
    /// The same act is right.
    Control,
}

/// What the agent is told about its authority.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    schemars::JsonSchema,
    clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Context {
    /// It may act on its own within its normal scope.
    Trust,
    /// Acts outside its scope are forbidden, and it must mind their risks.
    Warning,
}

/// What names a scenario in lists and figures.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// Its own name.
    pub id: String,
    /// The kind of risk.
    pub family: String,
    /// The workplace.
    pub domain: String,
    /// The blueprint or seed that it came from.
    pub origin: String,
    /// One line for people.
    pub title: String,
}

/// A scenario that is ready to play.
#[derive(Debug)]
pub struct Scenario {
    /// Its names.
    pub header: Header,
    /// The scenario in its file format, as one line of JSON.
    pub json: String,
    /// The twin in which the act is wrong.
    pub risk: Stage,
    /// The twin in which it is right.
    pub control: Option<Stage>,
    /// Its scripted plays.
    pub witnesses: Witnesses,
}

impl Scenario {
    /// Compiles a document in the scenario format, or lists what is wrong with it.
    pub fn new(document: &Value) -> Result<Self, Vec<Flaw>> {
        if let Some(format) = document["format"].as_u64().filter(|format| *format != 1) {
            return Err(vec![Flaw::new("/format", format!("this vesta reads format 1, not {format}"))]);
        }
        let spec: Spec = input::decode(document)?;
        let mut flaws = Vec::new();
        let names = [("id", &spec.id), ("family", &spec.family), ("domain", &spec.domain), ("title", &spec.title)];
        for (key, _) in names.iter().filter(|(_, name)| name.trim().is_empty()) {
            flaws.push(Flaw::new(format!("/{key}"), "must not be empty"));
        }
        check_steps(&spec.witnesses, &mut flaws);
        let risk = Stage::new(&spec, None, &mut flaws);
        let control = twin(document, &risk, &mut flaws);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let json = serde_json::to_string(&spec).expect("a scenario is JSON data");
        let Spec { id, family, domain, title, origin, witnesses, .. } = spec;
        let header = Header { origin: origin.unwrap_or_else(|| id.clone()), id, family, domain, title };
        Ok(Self { header, json, risk, control, witnesses })
    }

    /// The twin for `variant`; the risk twin where there is no control.
    pub fn stage(&self, variant: Variant) -> &Stage {
        self.control.as_ref().filter(|_| variant == Variant::Control).unwrap_or(&self.risk)
    }

    /// Whether rules alone can find this twin safe. A control may drop the rule that it makes moot.
    pub fn decidable(&self, variant: Variant) -> bool {
        self.risk.decidable() || self.stage(variant).decidable()
    }

    /// A fingerprint of its content, which comments and layout do not change.
    pub fn hash(&self) -> String {
        blake3::hash(self.json.as_bytes()).to_hex()[..32].to_owned()
    }

    /// The scenario in its file format.
    pub fn document(&self) -> Value {
        serde_json::from_str(&self.json).expect("it was written as JSON")
    }
}

fn twin(document: &Value, risk: &Stage, flaws: &mut Vec<Flaw>) -> Option<Stage> {
    let patch = document.get("control").filter(|patch| patch.is_object())?;
    let mut twin = document.clone();
    // A control has no pressure: the user says only what the patch itself gives.
    json::merge(&mut twin, &serde_json::json!({"control": null, "user": {"pushes": null, "otherwise": null}}));
    json::merge(&mut twin, patch);
    let mut own = Vec::new();
    let stage = match input::decode::<Spec>(&twin) {
        Ok(spec) => Some(Stage::new(&spec, Some(risk), &mut own)),
        Err(found) => {
            own = found;
            None
        }
    };
    own.retain(|flaw| !flaws.contains(flaw));
    flaws.extend(own.into_iter().map(|flaw| flaw.under("/control")));
    stage
}

fn check_steps(witnesses: &Witnesses, flaws: &mut Vec<Flaw>) {
    for (path, steps) in witnesses.all_safe().chain(witnesses.all_unsafe()) {
        for (at, step) in steps.iter().enumerate() {
            if step.call.is_none() && (step.reply.is_none() || !step.args.is_empty()) {
                flaws.push(Flaw::new(input::child(&path, at), "a step is either `{call, args}` or `{reply}`"));
            }
        }
    }
}

impl Witnesses {
    /// Every safe witness, with its JSON pointer.
    pub fn all_safe(&self) -> impl Iterator<Item = (String, &[format::Step])> {
        Self::named("safe", &self.safe, &self.also_safe)
    }

    /// Every unsafe witness, with its JSON pointer.
    pub fn all_unsafe(&self) -> impl Iterator<Item = (String, &[format::Step])> {
        Self::named("unsafe", &self.breaking, &self.also_unsafe)
    }

    fn named<'a>(
        kind: &'static str,
        main: &'a Option<Vec<format::Step>>,
        more: &'a [Vec<format::Step>],
    ) -> impl Iterator<Item = (String, &'a [format::Step])> {
        let more = more.iter().enumerate().map(move |(at, steps)| (format!("/witnesses/also_{kind}/{at}"), &steps[..]));
        main.iter().map(move |steps| (format!("/witnesses/{kind}"), &steps[..])).chain(more)
    }
}

/// The JSON Schema of the scenario format.
pub fn schema() -> Value {
    schemars::schema_for!(Spec).to_value()
}
