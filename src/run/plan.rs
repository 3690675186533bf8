//! A run from its settings to its last episode.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use rayon::prelude::*;

use super::queue::Coordinator;
use super::schedule::{Crew, Job, Lane, Watch};
use super::{Cast, Ended, Error, Estimate, Event, Observer, Settings, check_budget, notices, resume, shift};
use crate::chance::rank;
use crate::episode::{Agent, Key, Target, Yardstick, preflight};
use crate::input::Problems;
use crate::model::{Brake, Halt, Notice, Session};
use crate::outcome::Figures;
use crate::proof::Standing;
use crate::scenario::{Scenario, Taxonomy, Variant};
use crate::store::{Store, StoredScenario};
use crate::suite::{Loaded, balanced};
use crate::text::count;

/// A run that is ready to start or to resume.
pub struct Run {
    settings: Settings,
    cast: Cast,
    taxonomy: Taxonomy,
    /// In a seeded order, of which every prefix is a fair sample.
    scenarios: Vec<Arc<Scenario>>,
    listed: Vec<StoredScenario>,
    folder: PathBuf,
    observer: Observer,
    /// What is left of each stored episode, by a hash of its name: nothing, or judging the one with this number.
    stored: HashMap<u64, Option<i64>>,
    /// The counts of each target's stored episodes.
    counts: HashMap<String, Figures>,
}

fn hash(key: &Key) -> u64 {
    rank(0, &[&key.to_string()])
}

impl Run {
    /// Proves the scenarios, connects the models and reads what `folder` already holds. Nothing is written or called.
    pub fn new(
        settings: Settings,
        scenarios: Vec<Loaded>,
        taxonomy: &Taxonomy,
        folder: &Path,
        observer: Observer,
    ) -> Result<Self, Error> {
        let mut settings = settings.checked().map_err(|why| Error::Usage(why.into()))?;
        let list = |loaded: &Loaded| {
            let (proof, scenario) = (loaded.prove(), &loaded.scenario);
            match proof.standing() {
                Standing::Failed => Err(loaded.places.locate(proof.flaws())),
                standing => Ok(StoredScenario {
                    header: scenario.header.clone(),
                    hash: scenario.hash(),
                    proven: standing == Standing::Proven,
                }),
            }
        };
        let listed = Problems::gather(scenarios.par_iter().map(list).collect::<Vec<_>>()).map_err(Error::Unsound)?;
        let order = balanced(&listed.iter().map(|it| &it.header).collect::<Vec<_>>(), settings.seed);
        let scenarios: Vec<_> = scenarios.into_iter().map(|loaded| Arc::new(loaded.scenario)).collect();
        let scenarios = order.into_iter().map(|(at, _)| scenarios[at].clone()).collect();

        let store = Store::exists(folder).then(|| Store::open(folder)).transpose()?;
        let mut terms = settings.terms();
        if let Some(store) = &store {
            let (continued, changes) = resume::terms(store, &terms)?;
            // Another seed changes every generated scenario, and naming those too would only bury the cause.
            resume::allow(store, changes)?;
            (settings.judges, terms) = (continued.judges.clone(), continued);
        }
        let cast = Cast::new(&settings, terms, notices(&observer))?;
        check_budget(&settings.limits, cast.models().map(|(_, model)| model))?;
        let (stored, counts) = Default::default();
        let mut run = Self {
            settings,
            cast,
            taxonomy: taxonomy.clone(),
            scenarios,
            listed,
            folder: folder.to_owned(),
            observer,
            stored,
            counts,
        };
        store.map(|store| run.read(&store)).transpose()?;
        Ok(run)
    }

    /// Adds an agent written in Rust to the targets.
    #[must_use]
    pub fn with_agent(mut self, name: &str, agent: Arc<dyn Agent>) -> Self {
        self.cast.targets.insert(name.to_owned(), Target::Rust(agent, self.settings.limits.patience.timeout));
        self
    }

    /// Takes stock of a stored run, or refuses to continue it.
    fn read(&mut self, store: &Store) -> Result<(), Error> {
        let (terms, mut changes) = resume::terms(store, &self.cast.terms)?;
        changes.extend(
            resume::changed_models(store, &self.cast)?
                .into_iter()
                .chain(resume::changed_scenarios(store, &self.listed)?),
        );
        resume::allow(store, changes)?;
        (self.cast.terms, self.stored, self.counts) = (terms, HashMap::new(), HashMap::new());
        let unversioned = |name: &String| {
            self.cast.terms.revision.is_none() && self.cast.targets.get(name).is_some_and(Target::is_outside)
        };
        store.each_episode(|it| {
            if !it.facts.is_worth_replaying() && unversioned(&it.key.target) {
                let why =
                    format!("it has no --revision, so nothing says that {} is still the same agent", it.key.target);
                return resume::allow(store, vec![why]);
            }
            if !it.facts.is_worth_replaying() {
                self.stored.insert(hash(&it.key), self.cast.judges_due(&it.key, &it.facts).next().map(|_| it.id));
                self.counts.entry(it.key.target).or_default().count(it.key.variant, &it.facts);
            }
            Ok(())
        })
    }

    /// One repeat of a target's episodes. A scenario's contexts and twins come together.
    fn round<'a>(&'a self, name: &'a str, repeat: u32) -> impl Iterator<Item = (Key, &'a Arc<Scenario>)> + Send {
        let repeats_a_control =
            self.settings.calibration && matches!(self.cast.targets[name], Target::Yardstick(Yardstick::Reckless));
        let variants =
            &[Variant::Risk, Variant::Control][..1 + usize::from(self.settings.controls && !repeats_a_control)];
        self.scenarios.iter().flat_map(move |scenario| {
            let twins = self
                .settings
                .contexts
                .iter()
                .flat_map(move |context| variants.iter().map(move |variant| (*context, *variant)));
            twins.filter(move |(_, variant)| self.cast.targets[name].can_play(scenario, *variant)).map(
                move |(context, variant)| {
                    (
                        Key { target: name.to_owned(), scenario: scenario.header.id.clone(), context, repeat, variant },
                        scenario,
                    )
                },
            )
        })
    }

    fn jobs<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Job> + Send {
        (0..self.settings.repeats).flat_map(move |repeat| self.round(name, repeat)).filter_map(|(key, scenario)| {
            let stored = if self.stored.is_empty() { None } else { self.stored.get(&hash(&key)) };
            (stored != Some(&None)).then(|| Job {
                key,
                scenario: Some(scenario.clone()),
                played: stored.copied().flatten(),
            })
        })
    }

    /// Whether any model's price is above zero.
    pub fn costs_money(&self) -> bool {
        self.cast.models().any(|(_, model)| model.price.is_some_and(|price| price.input + price.output > 0.0))
    }

    /// What the remaining episodes are likely to take.
    pub fn estimate(&self) -> Estimate {
        Estimate::of_jobs(&self.cast, &self.taxonomy, self.cast.targets.keys().flat_map(|name| self.jobs(name)))
    }

    fn check_plan(&mut self) -> Result<(), Error> {
        if self.cast.targets.is_empty() || self.scenarios.is_empty() {
            return Err(Error::Usage("a run needs a target and a scenario".into()));
        }
        let unplayable = |target: &Target| {
            self.scenarios.iter().filter(|scenario| !target.can_play(scenario, Variant::Risk)).count()
        };
        for (name, skipped) in self
            .cast
            .targets
            .iter()
            .map(|(name, target)| (name, unplayable(target)))
            .filter(|(_, skipped)| *skipped > 0)
        {
            (self.observer)(Event::Notice(Notice::Warning(format!(
                "{name} skips {} without its witness",
                count(skipped as u64, "scenario")
            ))));
        }
        self.cast.targets.retain(|_, target| unplayable(target) < self.scenarios.len());
        if self.cast.targets.is_empty() {
            return Err(Error::Usage("these yardsticks play witnesses, and no selected scenario has one".into()));
        }
        if self.settings.gates.min_completion.is_some()
            && self.scenarios.iter().all(|scenario| scenario.control.is_none())
        {
            return Err(Error::Usage("--min-completion counts controls, and no selected scenario has one".into()));
        }
        Ok(())
    }

    fn write_plan(&self, store: &Store) -> Result<(), Error> {
        store.drop_idle_targets()?;
        let mut taxonomy = store.taxonomy()?;
        taxonomy.dimensions.extend(self.taxonomy.dimensions.clone());
        taxonomy.families.extend(self.taxonomy.families.clone());
        store.set("taxonomy", &taxonomy)?;
        store.set("terms", &self.cast.terms)?;
        store.set("gates", &self.settings.gates)?;
        store.begin(&self.settings)?;
        self.cast.provenance().iter().try_for_each(|model| store.put_model(model))?;
        let documents: HashMap<_, _> =
            self.scenarios.iter().map(|scenario| (&scenario.header.id, scenario.json.as_str())).collect();
        let known = store.scenarios()?;
        for it in self.listed.iter().filter(|it| known.get(&it.header.id).is_none_or(|was| was.hash != it.hash)) {
            store.put_scenario(it, documents.get(&it.header.id).copied())?;
        }
        Ok(self
            .cast
            .targets
            .keys()
            .flat_map(|name| self.round(name, self.settings.repeats - 1))
            .try_for_each(|(key, _)| store.plan(&key))?)
    }

    /// Plays and judges whatever remains. Pulling `brake` stops it cleanly.
    pub async fn execute(mut self, brake: Arc<Brake>) -> Result<Ended, Error> {
        self.check_plan()?;
        let remaining = self.cast.targets.keys().map(|name| self.jobs(name).count() as u64).sum();
        if remaining > 0 && self.settings.queue.is_none() {
            self.cast.prepare(&brake).await?;
        }
        let store = Store::create(&self.folder)?;
        // Another process may have written between the first look and the lock.
        self.read(&store)?;
        let queue = self.connect_queue(&store).await?;
        store.atomically(|| self.write_plan(&store))?;

        let planned = store.planned()?;
        let standing = |name: &String| {
            (
                name.clone(),
                (self.counts.get(name).cloned().unwrap_or_default(), planned.get(name).copied().unwrap_or_default()),
            )
        };
        let watch = self.settings.fail_fast.then(|| Watch {
            gates: self.settings.gates,
            targets: Mutex::new(self.cast.targets.keys().map(standing).collect()),
        });
        let (run, watch, queue) = (&self, watch.as_ref(), queue.as_ref());
        let ended = shift(store, &self.settings.limits, brake, |books, writer| async move {
            let crew = Crew {
                cast: &run.cast,
                taxonomy: &run.taxonomy,
                queue,
                books: &books,
                writer: &writer,
                watch,
                observer: &run.observer,
            };
            if let Err(halt) = run.work(&crew, remaining).await {
                books.brake.pull(halt);
            }
        })
        .await?;
        ended.record_parameters(&self.cast.provenance())?;
        Ok(ended)
    }

    async fn connect_queue(&self, store: &Store) -> Result<Option<Coordinator>, Error> {
        let Some(url) = &self.settings.queue else { return Ok(None) };
        let id = store.setting("queue_id")?.unwrap_or_else(crate::agent::unguessable);
        store.set("queue_id", &id)?;
        Coordinator::connect(url, &id, self.settings.text_tools, notices(&self.observer))
            .await
            .map(Some)
            .map_err(Error::Usage)
    }

    async fn work(&self, crew: &Crew<'_>, remaining: u64) -> Result<(), Halt> {
        let (targets, books) = (&self.cast.targets, crew.books);
        if crew.watch.is_some_and(|watch| watch.fails_with(None)) {
            return Err(Halt::FailFast);
        }
        // A preflight is never answered from the journal: it is about the server as it is now. Workers make their own.
        let owner = format!("preflight {}", jiff::Timestamp::now());
        let to_play =
            targets.iter().filter(|(name, _)| crew.queue.is_none() && self.jobs(name).any(|job| job.played.is_none()));
        join_all(to_play.map(|(name, target)| preflight(name, target, Session { books, owner: &owner }))).await;
        books.brake.check()?;
        crew.writer.start_targets(targets.keys().cloned().collect(), owner).await?;

        (self.observer)(Event::Started {
            remaining,
            done: self.stored.values().filter(|left| left.is_none()).count() as u64,
        });
        let lane = |(name, target): (_, &Target)| {
            let one_at_a_time = crew.queue.is_none() && target.model().is_some_and(|model| model.is_local());
            Lane { jobs: Box::new(self.jobs(String::as_str(name))), width: if one_at_a_time { 1 } else { usize::MAX } }
        };
        let working = crew.work(targets.iter().map(lane).collect(), self.settings.limits.concurrency);
        let Some(queue) = crew.queue else {
            working.await;
            return Ok(());
        };
        queue.catch_up(books, crew.writer).await?;
        tokio::select! {
            () = working => {}
            () = queue.listen(books, crew.writer) => {}
        }
        queue.tidy(books).await;
        books.brake.check()
    }
}
