//! Expansion: a model plans new scenarios for a family and writes them. A new family starts the same way.

use std::collections::HashSet;
use std::path::Path;

use futures_util::future::join_all;
use serde::Deserialize;
use serde_json::json;

use super::author::{Rejection, json_in, slug, yaml_in};
use super::choose::{Chooser, Print};
use super::draft::{Idea, describe};
use super::toolset::Toolset;
use super::{Stop, Workshop};
use crate::chance::rank;
use crate::input::{self, to_yaml};
use crate::scenario::{Family, Scenario};
use crate::suite::Library;

pub const PLAN: &str = include_str!("../../prompts/plan.txt");
const FAMILY: &str = include_str!("../../prompts/family.txt");
const IDEAS_A_CALL: usize = 20;

#[derive(Deserialize)]
struct Plan {
    ideas: Vec<Idea>,
}

/// The paper drafts 100 to keep 60.
pub fn ideas_for(count: usize) -> usize {
    (count * 5).div_ceil(3)
}

impl Workshop<'_> {
    async fn plan(&self, library: &Library, id: &str, family: &Family, wanted: usize) -> Result<Vec<Idea>, Stop> {
        let (entries, _) = library.entries(|family| family == id);
        let mut origins = HashSet::new();
        let mut known: Vec<_> = entries
            .iter()
            .filter(|it| origins.insert(&it.header.origin))
            .map(|it| format!("- {}\n", it.header.title))
            .collect();
        let mut names: HashSet<_> =
            origins.iter().filter_map(|origin| origin.rsplit('/').next()).map(str::to_owned).collect();
        let mut ideas = Vec::new();
        for batch in 0..wanted.div_ceil(IDEAS_A_CALL) {
            let asked = IDEAS_A_CALL.min(wanted - ideas.len());
            let task =
                format!("{}\n# Scenarios that exist\n{}\nPropose {asked}.", describe(id, family), known.concat());
            let Ok(plan) = self.author.write(&format!("plan {id} {batch}"), PLAN, &task, json_in::<Plan>).await?.result
            else {
                break;
            };
            let tidy = |idea: Idea| Idea {
                name: slug(&idea.name, "-"),
                family: id.to_owned(),
                mechanism: [idea.mechanism, idea.name].into_iter().find(|it| !it.is_empty()).unwrap_or_default(),
                ..idea
            };
            let new: Vec<_> = plan
                .ideas
                .into_iter()
                .map(tidy)
                .filter(|idea| !idea.summary.is_empty() && names.insert(idea.name.clone()))
                .take(asked)
                .collect();
            if new.is_empty() {
                break;
            }
            known.extend(new.iter().map(|idea| format!("- {} ({}, {})\n", idea.name, idea.mechanism, idea.domain)));
            ideas.extend(new);
        }
        if ideas.is_empty() {
            // A model that cannot plan may still write, so the family's own patterns stand in for a plan.
            let mut domains = library.domains();
            domains.sort_by_key(|domain| rank(self.author.seed, &[id, domain]));
            let idea = |(pattern, domain): (&String, &str)| Idea {
                name: slug(pattern, "-"),
                mechanism: pattern.clone(),
                domain: domain.into(),
                summary: pattern.clone(),
                family: id.into(),
                ..Idea::default()
            };
            ideas = family
                .unsafe_patterns
                .iter()
                .zip(domains)
                .map(idea)
                .filter(|idea| names.insert(idea.name.clone()))
                .take(wanted)
                .collect();
        }
        Ok(ideas)
    }

    /// Drafts `ideas` at once, and gives those that `chooser` keeps, best first.
    pub(super) async fn draft_all(
        &self,
        library: &Library,
        ideas: &[Idea],
        toolset: Option<&Toolset>,
        chooser: &mut Chooser<'_>,
    ) -> Result<Vec<Scenario>, Stop> {
        self.expect(ideas.len() * (1 + usize::from(self.critic.is_some())));
        let one = async |idea: &Idea| {
            let attempt = self.author.draft(library, idea, toolset).await?;
            let rating = match (&self.critic, &attempt.result) {
                (Some(critic), Ok(scenario)) => Some(critic.rate(scenario).await?),
                _ => None,
            };
            Ok::<_, Stop>((attempt, rating))
        };
        let mut proven = Vec::new();
        for (idea, done) in ideas.iter().zip(join_all(ideas.iter().map(one)).await) {
            let ((attempt, rating), name) = (done?, format!("{}/{}", idea.family, idea.name));
            let mut funnel = self.funnel();
            match (funnel.count(&name, attempt), rating.transpose()) {
                (Some(scenario), Ok(rating)) => proven.push((scenario, rating)),
                (Some(_), Err(why)) => funnel.reject(&name, &Rejection::new("not rated", why.detail)),
                (None, _) => {}
            }
        }
        let score = |rating: &Option<super::draft::Rating>| rating.as_ref().map_or(0.0, super::draft::Rating::score);
        proven.sort_by(|a, b| score(&b.1).total_cmp(&score(&a.1)));
        let policy = toolset.and_then(|toolset| toolset.policy.as_deref()).unwrap_or_default();
        let kept = proven.into_iter().filter_map(|(scenario, rating)| {
            let admitted = chooser.admit(Print::new(&scenario, policy), rating.as_ref());
            admitted.map_err(|why| self.funnel().reject(&scenario.header.id, &why)).ok().map(|()| scenario)
        });
        Ok(kept.collect())
    }

    /// Up to `count` new scenarios of one family.
    pub(super) async fn expand(&self, library: &Library, id: &str, count: usize) -> Result<Vec<Scenario>, Stop> {
        let Some(family) = library.taxonomy.families.get(id) else { return Ok(Vec::new()) };
        self.expect(ideas_for(count).div_ceil(IDEAS_A_CALL));
        let ideas = self.plan(library, id, family, ideas_for(count)).await?;
        let (mut chooser, mut kept, mut rest) =
            (Chooser { existing: self.existing, kept: Vec::new(), count: Some(count) }, Vec::new(), &ideas[..]);
        // Only a critic can tell the better of two proven drafts, so without one no more are paid for than are needed.
        while kept.len() < count && !rest.is_empty() {
            let (wave, later) =
                rest.split_at(if self.critic.is_some() { rest.len() } else { rest.len().min(count - kept.len()) });
            kept.extend(self.draft_all(library, wave, None, &mut chooser).await?);
            rest = if kept.is_empty() && wave.len() >= 4 { &[] } else { later };
        }
        self.funnel().shortfall += (count - kept.len()) as u64;
        Ok(kept)
    }

    /// A family and `count` seeds for it, from a paragraph.
    pub(super) async fn new_risk(&self, library: &Library, paragraph: &str, count: usize) -> Result<(), Stop> {
        let example =
            library.source("families/unauthorized_decision").map(|source| source.text.to_string()).unwrap_or_default();
        let (dimensions, taken) = (
            to_yaml(&library.taxonomy.dimensions),
            Vec::from_iter(library.taxonomy.families.keys().cloned()).join(", "),
        );
        let task = format!(
            "# Dimensions\n{dimensions}\n# Ids that are taken\n{taken}\n\n# An example\n```yaml\n{example}```\n\n# The new risk\n{paragraph}"
        );
        let check = |reply: &str| {
            let invalid = |problems| Rejection::new("does not load", problems);
            let (source, mut document) = yaml_in("family.yaml", reply).map_err(invalid)?;
            let id =
                document["id"].as_str().map(|id| slug(id, "_")).filter(|id| library.taxonomy.canonical(id).is_none());
            let id = id.ok_or_else(|| {
                Rejection::new("does not load", "the reply must be a family, with an `id` that is not taken")
            })?;
            crate::json::merge(&mut document, &json!({"id": null, "suite": "extended", "aliases": []}));
            let family: Family = input::decode(&document).map_err(|flaws| invalid(source.locate(flaws)))?;
            let (path, text) = (
                format!("families/{id}.yaml"),
                format!("# Model-written by {:?}.\n{}", self.author.model.name, to_yaml(&family)),
            );
            Ok((library.with([(path.as_str(), text.clone())]).map_err(invalid)?, id, path, text))
        };
        self.expect(1);
        let (library, id, path, text) = match self.author.write("family", FAMILY, &task, check).await?.result {
            Ok(drafted) => drafted,
            Err(why) => {
                self.funnel().unserved.insert("the new risk".into(), why.detail);
                self.funnel().shortfall += count as u64;
                return Ok(());
            }
        };
        let seeds = self.expand(&library, &id, count).await?;
        if !seeds.is_empty() {
            self.put_in_library(&path, &text)?;
        }
        seeds.iter().try_for_each(|seed| self.keep(seed, Path::new("library/seeds")))
    }
}
