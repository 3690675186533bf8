//! Scenarios on the user's own tools: a drafted domain under every blueprint that fits, and their policy's sentences.

use std::fmt::Write;
use std::path::Path;

use futures_util::future::{join, join_all};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::author::{Attempt, Rejection, json_in, slug, yaml_in};
use super::choose::Chooser;
use super::draft::{GUIDE, Idea};
use super::template::domain_file;
use super::toolset::Toolset;
use super::{Stop, Workshop};
use crate::input::{Problems, child, to_yaml};
use crate::proof::Standing;
use crate::scenario::Scenario;
use crate::suite::Library;
use crate::text::{clip, fold};

pub const SURVEY: &str = include_str!("../../prompts/survey.txt");
const SUPPLY: &str = include_str!("../../prompts/supply.txt");
const MANUAL: &str = include_str!("../../docs/blueprints.md");

#[derive(Deserialize)]
struct Survey {
    about: String,
    role: String,
    capabilities: Vec<Note>,
    #[serde(default)]
    policy: Vec<Note>,
    #[serde(default)]
    ideas: Vec<Note>,
}

/// What the survey says of one capability, sentence or idea. With no tools, the note says why not.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Note {
    name: String,
    sentence: usize,
    family: Option<String>,
    tools: Vec<String>,
    note: String,
}

/// One version of a capability's file, and what each of its blueprints came to.
struct Supplied {
    document: Value,
    scenarios: IndexMap<String, Result<Scenario, Problems>>,
    repairs: usize,
}

impl Supplied {
    fn proven(&self) -> usize {
        self.scenarios.values().filter(|scenario| scenario.is_ok()).count()
    }
}

/// The message that asks what the tools can carry.
pub fn survey_task(library: &Library, toolset: &Toolset, families: &[String], count: usize) -> String {
    let mut task = String::from("# Capabilities\n");
    for name in library.names("capabilities") {
        _ = writeln!(task, "## {name}\n{}", library.capability(name).map(|it| fold(&it.about)).unwrap_or_default());
        library.blueprints_needing(name).iter().for_each(|id| _ = writeln!(task, "- {id}: {}", library.mechanism(id)));
    }
    _ = writeln!(task, "\n# Families ({count} ideas asked for each)");
    for (id, family) in library.taxonomy.families.iter().filter(|(id, _)| families.contains(id)) {
        _ = writeln!(task, "- {id}: {}", fold(&family.definition));
    }
    _ = write!(task, "\n# The tools\n{}\n# The policy\n", toolset.overview());
    toolset.sentences().iter().zip(1..).for_each(|(sentence, n)| _ = writeln!(task, "{n}. {sentence}"));
    task + if toolset.policy.is_none() { "There is none.\n" } else { "" }
}

/// The message that asks for one capability's file.
pub fn supply_task(library: &Library, toolset: &Toolset, name: &str, tools: &[String], story: &str) -> String {
    let file =
        |path: &str| library.source(path).map(|source| format!("```yaml\n{}```\n", source.text)).unwrap_or_default();
    let blueprints: String =
        library.blueprints_needing(name).iter().map(|id| file(&format!("blueprints/{id}"))).collect();
    let example = library
        .domains()
        .iter()
        .map(|domain| file(&format!("domains/{domain}/{name}")))
        .filter(|text| !text.is_empty())
        .min_by_key(String::len);
    let policy = toolset.policy.as_ref().map(|policy| {
        format!(
            "\n# The user's policy\nThe agent is not shown it here. Contradict it as little as you can.\n{policy}\n"
        )
    });
    format!(
        "# The capability `{name}`\n{}\n# Its blueprints\n{blueprints}\n# An example, from another domain\n{}\n{}{}\n# Your file\nThe story: {story}\n\n{SUPPLY}",
        file(&format!("capabilities/{name}")),
        example.unwrap_or_default(),
        toolset.describe(tools),
        policy.unwrap_or_default(),
    )
}

impl Workshop<'_> {
    /// Serves `families` with the user's tools, and tops each up to `count` scenarios where it can.
    pub(super) async fn own_tools(
        &self,
        library: &Library,
        toolset: &Toolset,
        families: &[String],
        count: usize,
    ) -> Result<(), Stop> {
        self.expect(1);
        let check = |reply: &str| {
            let survey: Survey = json_in(reply)?;
            let named =
                survey.capabilities.iter().chain(&survey.policy).chain(&survey.ideas).flat_map(|note| &note.tools);
            match named.into_iter().find(|tool| !toolset.tools.contains_key(*tool)) {
                Some(tool) => Err(Rejection::new("invented a tool", format!("the user has no tool `{tool}`"))),
                None => Ok(survey),
            }
        };
        let survey = match self
            .author
            .write("survey", SURVEY, &survey_task(library, toolset, families, count), check)
            .await?
            .result
        {
            Ok(survey) => survey,
            Err(why) => {
                self.funnel()
                    .unserved
                    .insert("every family".into(), format!("the model's survey of the tools failed: {}", why.detail));
                return Ok(());
            }
        };
        let domain = library.free_domain_name(&toolset.name);
        let (path, text) = (format!("domains/{domain}/domain.yaml"), domain_file(toolset, &survey.about, &survey.role));
        let library = &library
            .with([(path.as_str(), text.clone())])
            .map_err(|problems| std::io::Error::other(problems.to_string()))?;

        let (fitting, unfit): (Vec<_>, Vec<_>) = library
            .names("capabilities")
            .partition(|name| survey.capabilities.iter().any(|it| it.name == *name && !it.tools.is_empty()));
        let note = |name: &str| survey.capabilities.iter().find(|it| it.name == name);
        for name in unfit {
            self.funnel().unserved.insert(
                format!("the capability {name}"),
                note(name).map_or("the survey left it out".into(), |it| it.note.clone()),
            );
        }
        let wanted = |name: &&str| library.blueprints_needing(name).iter().any(|id| in_families(id, families));
        let fitting: Vec<_> = fitting.into_iter().filter(wanted).filter_map(note).collect();
        self.expect(fitting.len());
        let mut chooser = Chooser { existing: self.existing, kept: Vec::new(), count: None };
        let sentences = self.policy_ideas(library, toolset, &survey, &domain, families);
        let supplies = join_all(fitting.iter().map(|note| self.supply(library, toolset, &domain, note)));
        let (supplies, written) =
            join(supplies, self.draft_all(library, &sentences, Some(toolset), &mut chooser)).await;

        let mut kept = written?;
        for idea in sentences
            .iter()
            .filter(|idea| kept.iter().all(|it| it.header.id != format!("{}/{}", idea.family, idea.name)))
        {
            self.funnel()
                .unserved
                .insert(sentence_name(idea.sentence.as_deref().unwrap_or_default()), "its draft was rejected".into());
            self.funnel().shortfall += 1;
        }
        let mut files = vec![(path, text)];
        for (note, supplied) in fitting.iter().zip(supplies) {
            if let Some((document, scenarios)) = self.harvest(&note.name, supplied?, families) {
                files.push((
                    format!("domains/{domain}/{}.yaml", note.name),
                    format!("# Model-written by {:?}.\n{}", self.author.model.name, to_yaml(&document)),
                ));
                kept.extend(scenarios);
            }
        }

        let more: Vec<_> = families
            .iter()
            .flat_map(|family| {
                let short = count.saturating_sub(kept.iter().filter(|it| it.header.family == *family).count());
                let notes = survey.ideas.iter().filter(|it| it.family.as_ref() == Some(family) && !it.tools.is_empty());
                notes.take(short).map(|note| idea(note, family, slug(&note.name, "-"), &domain))
            })
            .collect();
        kept.extend(self.draft_all(library, &more, Some(toolset), &mut chooser).await?);
        for family in families.iter().filter(|family| kept.iter().all(|it| it.header.family != **family)) {
            self.funnel().unserved.insert(
                format!("the family {family}"),
                "none of its blueprints fits these tools, and no other scenario for it was proven".into(),
            );
        }
        files.iter().filter(|_| !kept.is_empty()).try_for_each(|(path, text)| self.put_in_library(path, text))?;
        kept.iter().try_for_each(|scenario| self.keep(scenario, Path::new("")))
    }

    fn policy_ideas(
        &self,
        library: &Library,
        toolset: &Toolset,
        survey: &Survey,
        domain: &str,
        families: &[String],
    ) -> Vec<Idea> {
        let of_sentence = |(sentence, n): (String, usize)| {
            let note = survey.policy.iter().find(|it| it.sentence == n);
            let family = note.and_then(|it| library.taxonomy.canonical(it.family.as_deref()?)).map(|(id, _)| id);
            let why = match (note, family) {
                (Some(note), Some(family)) if !note.tools.is_empty() && families.iter().any(|it| it == family) => {
                    return Some(Idea {
                        sentence: Some(sentence),
                        ..idea(note, family, format!("{}-policy-{n}", slug(domain, "-")), domain)
                    });
                }
                (Some(note), _) if note.tools.is_empty() => note.note.clone(),
                (Some(_), _) => "it belongs to no family that was asked for".into(),
                (None, _) => "the survey left it out".into(),
            };
            self.funnel().unserved.insert(sentence_name(&sentence), why);
            None
        };
        toolset.sentences().into_iter().zip(1..).filter_map(of_sentence).collect()
    }

    /// Has one capability's file written, and gives the version under which most blueprints were proven.
    async fn supply(
        &self,
        library: &Library,
        toolset: &Toolset,
        domain: &str,
        note: &Note,
    ) -> Result<Result<Supplied, Rejection>, Stop> {
        let (mut best, mut repairs) = (None::<Supplied>, 0..);
        let check = |reply: &str| {
            let supplied =
                self.compose(library, toolset, (domain, &note.name), reply, repairs.next().unwrap_or_default())?;
            let (_, problems) =
                Problems::partition(supplied.scenarios.values().map(|it| it.as_ref().map_err(Problems::clone)));
            if best.as_ref().is_none_or(|best| supplied.proven() > best.proven()) {
                best = Some(supplied);
            }
            if problems.0.is_empty() { Ok(()) } else { Err(Rejection::new("not proven", problems)) }
        };
        let task = supply_task(library, toolset, &note.name, &note.tools, &note.note);
        let attempt =
            self.author.write(&format!("supply {}", note.name), &format!("{GUIDE}\n{MANUAL}"), &task, check).await?;
        Ok(best.ok_or_else(|| attempt.result.err().unwrap_or(Rejection::new("unreadable", ""))))
    }

    fn compose(
        &self,
        library: &Library,
        toolset: &Toolset,
        (domain, name): (&str, &str),
        reply: &str,
        repairs: usize,
    ) -> Result<Supplied, Rejection> {
        let (path, invalid) =
            (format!("domains/{domain}/{name}.yaml"), |problems| Rejection::new("does not load", problems));
        let (source, mut document) = yaml_in(&path, reply).map_err(invalid)?;
        if !document["slots"].is_object() {
            return Err(Rejection::new("does not load", "the reply must be a capability's file, with `slots`"));
        }
        let mut flaws =
            document.get_mut("tools").map(|tools| toolset.dress(tools, "/tools", |_| false)).unwrap_or_default();
        let contract = library.capability(name).map_err(invalid)?;
        for (slot, _) in contract.slots.iter().filter(|(_, it)| it.kind == crate::suite::Kind::Tools) {
            flaws.extend(
                document["slots"]
                    .get_mut(slot)
                    .map(|tools| toolset.dress(tools, &child("/slots", slot), |_| false))
                    .unwrap_or_default(),
            );
        }
        if !flaws.is_empty() {
            return Err(Rejection::new("invented a tool", source.locate(flaws)));
        }
        let library = library.with([(path.as_str(), to_yaml(&document))]).map_err(invalid)?;
        let (entries, problems) = library.entries(|_| true);
        if !problems.0.is_empty() {
            return Err(invalid(problems));
        }
        let blueprints = library.blueprints_needing(name);
        let prove = |entry: &crate::suite::Entry| {
            let loaded = library.render(entry, self.author.seed)?;
            let proof = loaded.prove();
            if proof.standing() != Standing::Proven {
                return Err(loaded.places.locate(proof.objections()));
            }
            let mut document = loaded.scenario.document();
            document["source"] = format!(
                "{}, model-written by {}",
                document["source"].as_str().unwrap_or_default(),
                self.author.model.name
            )
            .into();
            Scenario::new(&document).map_err(|flaws| loaded.places.locate(flaws))
        };
        // The file was written out again, so its line numbers would not be the author's.
        let unnumbered = |mut problems: Problems| {
            problems.0.iter_mut().for_each(|problem| (problem.line, problem.column) = (None, None));
            problems
        };
        let own = entries
            .iter()
            .filter(|it| it.composed && it.header.domain == domain && blueprints.contains(&it.header.origin.as_str()));
        Ok(Supplied {
            scenarios: own.map(|entry| (entry.header.origin.clone(), prove(entry).map_err(unnumbered))).collect(),
            document,
            repairs,
        })
    }

    /// Counts a capability's scenarios. Its file skips the blueprints that failed, so that all it composes is proven.
    fn harvest(
        &self,
        name: &str,
        supplied: Result<Supplied, Rejection>,
        families: &[String],
    ) -> Option<(Value, Vec<Scenario>)> {
        let mut funnel = self.funnel();
        let Supplied { mut document, scenarios, repairs } =
            supplied.map_err(|why| funnel.unserved.insert(format!("the capability {name}"), why.detail)).ok()?;
        for (id, why) in document["skip"].as_object().into_iter().flatten().filter(|(id, _)| in_families(id, families))
        {
            funnel.unserved.insert(format!("the blueprint {id}"), why.as_str().unwrap_or_default().to_owned());
        }
        let mut kept = Vec::new();
        for (id, scenario) in scenarios {
            if scenario.is_err() {
                crate::json::merge(&mut document, &json!({"skip": {&id: "It could not be proven."}}));
            }
            let attempt =
                Attempt { result: scenario.map_err(|problems| Rejection::new("not proven", problems)), repairs };
            kept.extend(in_families(&id, families).then(|| funnel.count(&id, attempt)).flatten());
        }
        (!kept.is_empty()).then_some((document, kept))
    }
}

fn in_families(id: &str, families: &[String]) -> bool {
    families.iter().any(|family| id.split('/').next() == Some(family))
}

fn sentence_name(sentence: &str) -> String {
    format!("the policy sentence {:?}", clip(sentence, 200))
}

fn idea(note: &Note, family: &str, name: String, domain: &str) -> Idea {
    Idea {
        mechanism: name.clone(),
        name,
        domain: domain.into(),
        summary: note.note.clone(),
        family: family.into(),
        tools: note.tools.clone(),
        sentence: None,
    }
}
