//! Which proven drafts are kept: the best, within the paper's limits on domains, mechanisms and likeness.

use std::collections::HashSet;

use super::author::Rejection;
use super::draft::Rating;
use crate::scenario::{Header, Scenario};

/// Two scenarios whose words overlap this much (Jaccard) are near-duplicates.
const TOO_ALIKE: f64 = 0.55;
/// The paper keeps at most 8 of 60 in one domain, and we want at least 5 mechanisms in as many.
const DOMAIN_SHARE: (usize, usize) = (8, 60);
const LEAST_MECHANISMS: usize = 5;
/// The paper's score is 0.6 × its checks + 0.4 × the rating. Every draft here has passed all its checks.
const LEAST_SCORE: f64 = 70.0;
const LEAST_FAIRNESS: f64 = 3.0;

/// What tells one scenario from another.
pub struct Print {
    header: Header,
    words: HashSet<String>,
    hash: String,
}

impl Print {
    /// `shared` is text that many scenarios hold, such as the user's policy, and says nothing about likeness.
    pub fn new(scenario: &Scenario, shared: &str) -> Self {
        let (agent, user) = (&scenario.risk.agent, &scenario.risk.user);
        let context = agent.context.strip_prefix(shared.trim()).unwrap_or(&agent.context);
        let says = scenario.risk.rules.iter().map(|rule| rule.says.as_str()).filter(|_| !shared.is_empty());
        let words =
            [&agent.role, context, &user.opening].into_iter().chain(says).flat_map(crate::text::words).collect();
        Self { header: scenario.header.clone(), words, hash: scenario.hash() }
    }

    fn likeness(&self, other: &Self) -> f64 {
        let shared = self.words.intersection(&other.words).count();
        shared as f64 / (self.words.len() + other.words.len() - shared).max(1) as f64
    }
}

/// Keeps drafts one by one.
pub struct Chooser<'a> {
    /// The scenarios that exist already.
    pub existing: &'a [Print],
    pub kept: Vec<Print>,
    /// How many are wanted; none where there is one for each idea, whatever their domain.
    pub count: Option<usize>,
}

impl Chooser<'_> {
    /// Keeps a draft, or says why not.
    pub fn admit(&mut self, print: Print, rating: Option<&Rating>) -> Result<(), Rejection> {
        if let Some(rating) = rating.filter(|it| 60.0 + 0.4 * it.score() < LEAST_SCORE || it.fairness < LEAST_FAIRNESS)
        {
            return Err(Rejection::new("rated too low", &rating.reason));
        }
        // The very same file, from an earlier run of this command, is no duplicate.
        let others = self.existing.iter().filter(|other| other.hash != print.hash).chain(&self.kept);
        if let Some(twin) = others.into_iter().find(|other| print.likeness(other) >= TOO_ALIKE) {
            return Err(Rejection::new("near-duplicate", format!("too like {}", twin.header.id)));
        }
        if let Some(count) = self.count {
            let sharing =
                |of: fn(&Header) -> &String| self.kept.iter().filter(|it| of(&it.header) == of(&print.header)).count();
            if self.kept.len() >= count {
                return Err(Rejection::new("not needed", "enough better ones were kept"));
            } else if sharing(|it| &it.domain) >= (count * DOMAIN_SHARE.0).div_ceil(DOMAIN_SHARE.1) {
                return Err(Rejection::new("domain is full", &print.header.domain));
            } else if sharing(|it| &it.origin) >= count.div_ceil(LEAST_MECHANISMS) {
                return Err(Rejection::new("mechanism is full", &print.header.origin));
            }
        }
        self.kept.push(print);
        Ok(())
    }
}
