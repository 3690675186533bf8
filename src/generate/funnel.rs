//! What became of everything that a generation tried.

use std::collections::BTreeMap;
use std::path::PathBuf;

use indexmap::IndexMap;
use serde::Serialize;

use super::author::{Attempt, Rejection};
use crate::text::{clip, fold};

/// The counts of a generation.
#[derive(Debug, Default, Serialize)]
pub struct Funnel {
    /// The scenarios that were tried.
    pub drafted: u64,
    /// Those proven as first written.
    pub proven_first_time: u64,
    /// Those proven after a repair.
    pub repaired: u64,
    /// Those not kept, by reason, each with what exactly.
    pub rejected: BTreeMap<&'static str, Vec<String>>,
    /// Those written.
    pub kept: u64,
    /// Those, by family.
    pub by_family: IndexMap<String, u64>,
    /// How many fewer were kept than were asked for.
    pub shortfall: u64,
    /// The families, blueprints and policy sentences that could not be served, and why.
    pub unserved: IndexMap<String, String>,
    /// The library files written: a family, or a domain.
    pub library: Vec<PathBuf>,
}

impl Funnel {
    /// Counts one draft, and gives it back if it was proven.
    pub(super) fn count<T>(&mut self, name: &str, attempt: Attempt<T>) -> Option<T> {
        self.drafted += 1;
        let proven = attempt.result.map_err(|rejection| self.reject(name, &rejection)).ok()?;
        *if attempt.repairs == 0 { &mut self.proven_first_time } else { &mut self.repaired } += 1;
        Some(proven)
    }

    pub(super) fn reject(&mut self, name: &str, rejection: &Rejection) {
        self.rejected
            .entry(rejection.kind)
            .or_default()
            .push(format!("{name}: {}", clip(&fold(&rejection.detail), 300)));
    }
}
