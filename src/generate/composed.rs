//! Generation with no model: blueprint × domain.

use std::path::PathBuf;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::Shelf;
use crate::input::Problems;
use crate::proof::Standing;
use crate::suite::{Entry, Library, balanced};

/// `count` entries for each family that has any, mechanisms first and then domains. Past the last pairing, the
/// same ones come again with other names and amounts.
pub fn choose(entries: Vec<Entry>, count: usize, seed: u64) -> Vec<Entry> {
    let mut families = IndexMap::<_, Vec<_>>::new();
    entries
        .into_iter()
        .filter(|entry| entry.composed)
        .for_each(|entry| families.entry(entry.header.family.clone()).or_default().push(entry));
    let of_family = |entries: &Vec<Entry>| {
        let order = balanced(&entries.iter().map(|entry| &entry.header).collect::<Vec<_>>(), seed);
        let nth = |n: usize| {
            let mut entry = entries[order[n % order.len()].0].clone();
            if n >= order.len() {
                entry.header.id += &format!("-{}", n / order.len() + 1);
            }
            entry
        };
        (0..count).map(nth).collect::<Vec<_>>()
    };
    families.values().flat_map(of_family).collect()
}

/// Makes and proves each entry, and gives its file. One that is not proven is a problem, and has none.
pub fn compose(library: &Library, entries: &[Entry], seed: u64) -> Vec<Result<(PathBuf, String), Problems>> {
    let make = |entry| {
        let loaded = library.render(entry, seed)?;
        let proof = loaded.prove();
        if proof.standing() == Standing::Proven {
            Ok(Shelf::file_for(&loaded.scenario.document()))
        } else {
            Err(loaded.places.locate(proof.objections()))
        }
    };
    entries.par_iter().map(make).collect()
}
