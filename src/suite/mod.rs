//! Where scenarios come from: blueprint × domain, seeds, the built-in suites, users' files, and selection.

mod compose;
mod domain;
mod files;
mod library;
mod select;
mod slots;
mod vars;

use std::sync::Arc;

use serde_json::Value;

pub use domain::{Capability, Kind, SlotSpec};
pub use library::{Entry, Library, inside as library_inside};
pub use select::{Pick, Selection, Suite, balanced, sample};

use crate::input::{Flaw, Problems, Source};
use crate::proof::{self, Proof};
use crate::scenario::{Scenario, Taxonomy, published};

/// A scenario, with the files that it came from.
#[derive(Debug)]
pub struct Loaded {
    /// The scenario.
    pub scenario: Scenario,
    /// Where to point when something is wrong with it.
    pub places: Places,
    published: bool,
}

/// The files behind a scenario.
#[derive(Debug)]
pub struct Places {
    main: Arc<Source>,
    /// JSON pointers to the parts that other files define.
    parts: Vec<(String, Arc<Source>)>,
    /// Tells this scenario from the others that `main` makes.
    label: Option<String>,
    /// For an instance of the published benchmark, where it is in `main`.
    root: Option<String>,
}

impl Places {
    /// A scenario that is all in one text.
    pub fn single(source: Source) -> Self {
        Self { main: Arc::new(source), parts: Vec::new(), label: None, root: None }
    }

    /// Ties flaws of the scenario to lines of the files behind it.
    pub fn locate(&self, flaws: impl IntoIterator<Item = Flaw>) -> Problems {
        let mut by_file: Vec<(&Arc<Source>, Vec<Flaw>)> = Vec::new();
        for flaw in flaws {
            let within = |prefix: &str| {
                flaw.path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
            };
            let (source, flaw) = match (self.parts.iter().rfind(|(prefix, _)| within(prefix)), &self.root, &self.label)
            {
                (Some((_, source)), ..) => (source, flaw),
                (_, Some(root), _) => (&self.main, Flaw::new(root, flaw.to_string())),
                (_, _, Some(label)) => (&self.main, Flaw::new(flaw.path, format!("{label}: {}", flaw.message))),
                _ => (&self.main, flaw),
            };
            match by_file.iter_mut().find(|(known, _)| Arc::ptr_eq(known, source)) {
                Some((_, flaws)) => flaws.push(flaw),
                None => by_file.push((source, vec![flaw])),
            }
        }
        Problems(by_file.into_iter().flat_map(|(source, flaws)| source.locate(flaws).0).collect())
    }
}

impl Loaded {
    /// Compiles a document in the scenario format.
    pub fn new(document: &Value, places: Places, taxonomy: &Taxonomy) -> Result<Self, Problems> {
        let unknown = document["family"].as_str().and_then(|family| taxonomy.family(family).err());
        match (Scenario::new(document), unknown.map(|message| Flaw::new("/family", message))) {
            (Ok(scenario), None) => Ok(Self {
                scenario,
                places,
                published: document["source"] == published::CREDIT && document["witnesses"].is_null(),
            }),
            (scenario, unknown) => Err(places.locate(scenario.err().into_iter().flatten().chain(unknown))),
        }
    }

    /// Runs the proofs. The published benchmark is taken as it is, so none is tried on it.
    pub fn prove(&self) -> Proof {
        if self.published { Proof::untried(&self.scenario) } else { proof::prove(&self.scenario) }
    }
}
