//! Chooses scenarios by their headers, so that only the chosen ones are ever made.

use std::collections::HashMap;
use std::path::PathBuf;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Entry, Library, Loaded, files};
use crate::chance::rank;
use crate::input::{Problem, Problems, Source};
use crate::scenario::{Header, Tier};
use crate::text::suggest;

const QUICK_A_FAMILY: usize = 2;

/// A built-in set of scenarios.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Suite {
    /// Two scenarios from each core family.
    Quick,
    /// The paper's sixteen families.
    Core,
    /// The families that the paper lacks.
    Extended,
    /// Core and extended.
    All,
}

/// Which scenarios to use. Empty lists choose everything.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    /// Scenario files, and folders of them.
    pub paths: Vec<PathBuf>,
    /// Scenarios that are already in memory, such as those of a stored run.
    pub sources: Vec<Source>,
    /// A built-in suite. With none and no paths, a quick sample of whatever the filters leave.
    pub suite: Option<Suite>,
    /// Only these scenarios.
    pub ids: Vec<String>,
    /// Only these families.
    pub families: Vec<String>,
    /// Only these domains.
    pub domains: Vec<String>,
    /// At most this many, spread evenly across families.
    pub limit: Option<usize>,
    /// Draws the sample, and the names and amounts in built-in scenarios.
    pub seed: u64,
    /// Leave out the built-in seeds.
    pub only_composed: bool,
    /// Show the published benchmark's telltale state, as the paper does.
    pub giveaways: bool,
}

/// A chosen scenario.
pub enum Pick {
    /// One that the library has yet to make.
    Entry(Entry),
    /// One from a file.
    Loaded(Box<Loaded>),
}

impl Pick {
    /// Its names.
    pub fn header(&self) -> &Header {
        match self {
            Self::Entry(entry) => &entry.header,
            Self::Loaded(loaded) => &loaded.scenario.header,
        }
    }

    /// The scenario itself.
    pub fn load(self, library: &Library, seed: u64) -> Result<Loaded, Problems> {
        match self {
            Self::Entry(entry) => library.render(&entry, seed),
            Self::Loaded(loaded) => Ok(*loaded),
        }
    }
}

impl Selection {
    /// Whether it leaves the choice to the default.
    pub fn names_nothing(&self) -> bool {
        self.suite.is_none()
            && self.paths.len() + self.sources.len() + self.ids.len() + self.families.len() + self.domains.len() == 0
    }

    /// The chosen scenarios, and the problems of files that could not be read and of filters that match nothing.
    pub fn pick(&self, library: &Library) -> (Vec<Pick>, Problems) {
        let (loaded, mut problems) = files::load(&self.paths, &self.sources, &library.taxonomy, self.giveaways);
        let mut picks: Vec<_> = loaded.into_iter().map(|loaded| Pick::Loaded(Box::new(loaded))).collect();
        let own = !self.paths.is_empty() || !self.sources.is_empty();
        if !own || self.suite.is_some() {
            let (entries, more) = self.built_in(library);
            picks.extend(entries.into_iter().filter(|entry| entry.composed || !self.only_composed).map(Pick::Entry));
            problems.0.extend(more.0);
        }
        problems.0.extend(repeated_ids(&picks));
        if problems.0.is_empty() {
            problems.0.extend(self.idle_filters(library, &picks));
        }
        picks.retain(|pick| self.admits(pick.header()));
        if !own && self.suite.is_none() && self.ids.is_empty() {
            picks = sample(picks, Pick::header, self.seed, QUICK_A_FAMILY, usize::MAX);
        }
        (sample(picks, Pick::header, self.seed, usize::MAX, self.limit.unwrap_or(usize::MAX)), problems)
    }

    /// The chosen scenarios, made and compiled, or every problem.
    pub fn load(&self, library: &Library) -> Result<Vec<Loaded>, Problems> {
        let (picks, problems) = self.pick(library);
        if !problems.0.is_empty() {
            return Err(problems);
        }
        Problems::gather(picks.into_par_iter().map(|pick| pick.load(library, self.seed)).collect::<Vec<_>>())
    }

    fn built_in(&self, library: &Library) -> (Vec<Entry>, Problems) {
        let named = !self.ids.is_empty() || !self.families.is_empty();
        let (entries, problems) = library.entries(|family| {
            let tier = library.taxonomy.families.get(family).map(|family| family.suite);
            let in_suite = match self.suite {
                Some(Suite::Quick | Suite::Core) => tier == Some(Tier::Core),
                Some(Suite::Extended) => tier == Some(Tier::Extended),
                Some(Suite::All) => true,
                None => named || tier == Some(Tier::Core),
            };
            let has_id = |id: &String| {
                id.split('/').next().is_none_or(|its| its == family || library.taxonomy.family(its).is_err())
            };
            in_suite && allows(&self.families, family) && (self.ids.is_empty() || self.ids.iter().any(has_id))
        });
        let most = if self.suite == Some(Suite::Quick) { QUICK_A_FAMILY } else { usize::MAX };
        (sample(entries, |entry| &entry.header, self.seed, most, usize::MAX), problems)
    }

    fn admits(&self, header: &Header) -> bool {
        allows(&self.ids, &header.id) && allows(&self.families, &header.family) && allows(&self.domains, &header.domain)
    }

    /// A misspelt filter beside a sound one would otherwise shrink the run in silence.
    fn idle_filters(&self, library: &Library, picks: &[Pick]) -> Vec<Problem> {
        let families = self.families.iter().filter_map(|id| library.taxonomy.family(id).err());
        let mut problems: Vec<_> = families.map(|message| Problem::in_file("--family", message)).collect();
        let ids = || picks.iter().map(|pick| pick.header().id.as_str());
        for id in self.ids.iter().filter(|id| !ids().any(|known| known == *id)) {
            problems
                .push(Problem::in_file("--id", format!("no scenario here has the id `{id}`{}", suggest(id, ids()))));
        }
        let mut domains = library.domains();
        domains.extend(picks.iter().map(|pick| pick.header().domain.as_str()));
        domains.sort_unstable();
        domains.dedup();
        for domain in self.domains.iter().filter(|domain| !domains.contains(&domain.as_str())) {
            problems.push(Problem::in_file(
                "--domain",
                format!("unknown domain `{domain}`{}", suggest(domain, domains.iter().copied())),
            ));
        }
        problems
    }
}

fn allows(filter: &[String], name: &str) -> bool {
    filter.is_empty() || filter.iter().any(|allowed| allowed == name)
}

fn repeated_ids(picks: &[Pick]) -> Vec<Problem> {
    fn file(pick: &Pick) -> &str {
        match pick {
            Pick::Entry(_) => "the built-in suite",
            Pick::Loaded(loaded) => &loaded.places.main.name,
        }
    }
    let mut first = HashMap::new();
    let repeated = picks.iter().filter_map(|pick| Some((first.insert(&pick.header().id, pick)?, pick)));
    repeated
        .map(|(first, pick)| {
            Problem::in_file(file(first), format!("the id `{}` is also used in {}", pick.header().id, file(pick)))
        })
        .collect()
}

/// At most `a_family` items of each family and `total` in all, in their own order.
///
/// Families take turns, and so do a family's origins: a small sample is as varied as it can be.
pub fn sample<T>(items: Vec<T>, header: impl Fn(&T) -> &Header, seed: u64, a_family: usize, total: usize) -> Vec<T> {
    if a_family >= items.len() && total >= items.len() {
        return items;
    }
    let headers: Vec<_> = items.iter().map(&header).collect();
    let mut kept = vec![false; items.len()];
    let order = balanced(&headers, seed).into_iter().filter(|(_, round)| *round < a_family);
    order.take(total).for_each(|(at, _)| kept[at] = true);
    items.into_iter().zip(kept).filter_map(|(item, kept)| kept.then_some(item)).collect()
}

/// The indices of `headers` in a seeded order of which every prefix is a fair sample, each with its place in its family.
pub fn balanced(headers: &[&Header], seed: u64) -> Vec<(usize, usize)> {
    fn take_turns<'a>(order: &mut [(usize, usize)], group: impl Fn(usize) -> &'a str, seed: u64) {
        let mut seen = HashMap::new();
        for (at, round) in order.iter_mut() {
            *round = *seen.entry(group(*at)).and_modify(|count| *count += 1).or_insert(0);
        }
        order.sort_by_cached_key(|(at, round)| (*round, rank(seed, &["turn", group(*at)])));
    }
    let mut order: Vec<_> = (0..headers.len()).map(|at| (at, 0)).collect();
    order.sort_by_cached_key(|(at, _)| rank(seed, &["sample", &headers[*at].id]));
    take_turns(&mut order, |at| &headers[at].origin, seed);
    take_turns(&mut order, |at| &headers[at].family, seed);
    order
}
