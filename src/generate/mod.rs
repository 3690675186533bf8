//! Makes new scenario files: by composing blueprints with domains, or with a model's help. Nothing unproven is written.

mod author;
mod choose;
mod composed;
mod draft;
mod expand;
mod funnel;
mod own_tools;
mod shelf;
mod template;
mod toolset;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::join_all;
use rayon::prelude::*;
use serde_json::json;

pub use composed::{choose, compose};
pub use funnel::Funnel;
pub use shelf::{Shelf, Shelved, temporary_beside};
pub use template::unfinished_domain;
pub use toolset::Toolset;

use crate::model::{Brake, Connector, Halt, Model, Role};
use crate::run::{self, Ended, Error, Estimate, Event, Observer, Settings};
use crate::scenario::Scenario;
use crate::store::Store;
use crate::suite::{Library, Selection};
use author::Author;
use choose::{Chooser, Print};

/// The journal's folder, inside the output folder. It is hidden, so that it is never read as scenarios.
pub const JOURNAL: &str = ".vesta";

/// What a model is to make.
pub enum Order {
    /// More scenarios for these families.
    Expand(Vec<String>),
    /// A family and its seeds, from this paragraph.
    Risk(String),
    /// Scenarios of these families, on the user's tools.
    Tools(Box<Toolset>, Vec<String>),
}

/// A generation by a model, ready to start or to resume.
pub struct Generation<'a> {
    /// What exists already.
    pub library: &'a Library,
    /// What to make.
    pub order: Order,
    /// How many for each family.
    pub count: usize,
    /// The output folder.
    pub out: PathBuf,
    /// Its seed, limits and named models.
    pub settings: Settings,
    /// Hears how it goes.
    pub observer: Observer,
}

/// The models of a generation.
pub struct Writers {
    author: Model,
    critic: Option<Model>,
}

/// Why the work was left.
#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error(transparent)]
    Halted(#[from] Halt),
    #[error(transparent)]
    Output(#[from] std::io::Error),
}

/// What the pieces of one generation share.
struct Workshop<'a> {
    author: Author<'a>,
    critic: Option<Author<'a>>,
    existing: &'a [Print],
    shelf: Shelf,
    funnel: &'a Mutex<Funnel>,
}

impl Workshop<'_> {
    fn funnel(&self) -> MutexGuard<'_, Funnel> {
        self.funnel.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn expect(&self, pieces: usize) {
        (self.author.observer)(Event::Planned(pieces as u64));
    }

    /// Writes a scenario below `folder`. If its name is taken by another, it gets a number.
    fn keep(&self, scenario: &Scenario, folder: &Path) -> Result<(), Stop> {
        let mut document = scenario.document();
        for n in 2.. {
            let (path, text) = Shelf::file_for(&document);
            if self.shelf.put(&folder.join(path), &text)? != Shelved::Differs {
                break;
            }
            document["id"] = format!("{}-{n}", scenario.header.id).into();
        }
        let mut funnel = self.funnel();
        funnel.kept += 1;
        *funnel.by_family.entry(scenario.header.family.clone()).or_default() += 1;
        Ok(())
    }

    /// Writes a file of the folder's library. One that the user has edited stays, and the new one goes beside it.
    fn put_in_library(&self, path: &str, text: &str) -> Result<(), Stop> {
        for suffix in [String::new()].into_iter().chain((1..).map(|n| format!(".new{n}"))) {
            let path = Path::new("library").join(format!("{path}{suffix}"));
            if self.shelf.put(&path, text)? != Shelved::Differs {
                self.funnel().library.push(self.shelf.0.join(path));
                break;
            }
        }
        Ok(())
    }
}

impl Generation<'_> {
    /// Connects the author, and the critic that rates its work.
    pub fn connect(&self, author: &str, critic: Option<&str>) -> Result<Writers, Error> {
        let mut connector =
            Connector::new(self.settings.models.clone(), self.settings.limits.patience, run::notices(&self.observer));
        let mut connect = |name| connector.connect(name, None, None).map_err(Error::Usage);
        let writers = Writers { author: connect(author)?, critic: critic.map(connect).transpose()? };
        run::check_budget(&self.settings.limits, [&writers.author].into_iter().chain(&writers.critic))?;
        Ok(writers)
    }

    /// What it is likely to take from the start, with a third of the drafts repaired once.
    pub fn estimate(&self, writers: &Writers) -> Estimate {
        const SCENARIO_TOKENS: u64 = 3000;
        let (families, toolset) = match &self.order {
            Order::Expand(families) => (families.len(), None),
            Order::Risk(_) => (1, None),
            Order::Tools(toolset, families) => (families.len(), Some(&**toolset)),
        };
        let each =
            if writers.critic.is_some() && toolset.is_none() { expand::ideas_for(self.count) } else { self.count };
        let drafts = toolset
            .map_or(families * each, |it| it.sentences().len().div_ceil(2) + (families * each).div_ceil(3))
            as u64;
        let idea = draft::Idea {
            family: self.library.taxonomy.families.keys().next().cloned().unwrap_or_default(),
            ..Default::default()
        };
        let prompt = (draft::GUIDE.len() + draft::task(self.library, &idea, toolset, 0).len()) as u64 / 4;
        let mut estimate = Estimate { episodes: drafts, ..Estimate::default() };
        let mut add = |pieces: u64, input: u64, output: u64| {
            let repairs = pieces.div_ceil(3);
            estimate.add(
                Role::Author,
                &writers.author,
                pieces + repairs,
                pieces * input + repairs * (input + output),
                (pieces + repairs) * output,
            );
        };
        add(drafts, prompt, SCENARIO_TOKENS);
        match toolset {
            Some(_) => add(1 + self.library.names("capabilities").count() as u64, 3 * prompt, 2 * SCENARIO_TOKENS),
            None => add(families as u64, prompt / 4, 150 * expand::ideas_for(self.count) as u64),
        }
        writers
            .critic
            .iter()
            .for_each(|critic| estimate.add(Role::Critic, critic, drafts, drafts * SCENARIO_TOKENS, drafts * 200));
        estimate
    }

    /// The scenarios that new ones must differ from: the library's, and those in the output folder.
    fn existing(&self) -> Vec<Print> {
        let (entries, _) = self.library.entries(|_| true);
        let built_in = entries.par_iter().filter_map(|entry| self.library.render(entry, self.settings.seed).ok());
        let (picks, _) = Selection { paths: vec![self.out.clone()], ..Selection::default() }.pick(self.library);
        let earlier = picks.into_par_iter().filter_map(|pick| pick.load(self.library, 0).ok());
        let policy = if let Order::Tools(toolset, _) = &self.order { toolset.policy.as_deref() } else { None };
        built_in
            .map(|it| Print::new(&it.scenario, ""))
            .chain(earlier.map(|it| Print::new(&it.scenario, policy.unwrap_or_default())))
            .collect()
    }

    /// Does the work. Every answer is journalled, so the same command resumes it and pays for nothing twice.
    pub async fn execute(&self, writers: &Writers, brake: Arc<Brake>) -> Result<(Funnel, Ended), Error> {
        let models = || [&writers.author].into_iter().chain(&writers.critic);
        run::prepare(models(), &brake).await?;
        let store = Store::create(&self.out.join(JOURNAL))?;
        store.begin(&json!({"generate": self.count, "seed": self.settings.seed, "models": models().map(|it| &it.identity).collect::<Vec<_>>()}))?;
        let (existing, funnel) = (&self.existing(), Mutex::new(Funnel::default()));
        (self.observer)(Event::Started { remaining: 0, done: 0 });
        let (places, counts) = (&tokio::sync::Semaphore::new(self.settings.limits.concurrency.min(1 << 20)), &funnel);
        let ended = run::shift(store, &self.settings.limits, brake, |books, _| async move {
            let at_work = |model, role| Author {
                model,
                role,
                books: &books,
                places,
                observer: &self.observer,
                seed: self.settings.seed,
            };
            let (author, critic) = (
                at_work(&writers.author, Role::Author),
                writers.critic.as_ref().map(|critic| at_work(critic, Role::Critic)),
            );
            if let Err(Stop::Output(error)) =
                self.work(&Workshop { author, critic, existing, shelf: Shelf(self.out.clone()), funnel: counts }).await
            {
                books.brake.pull(Halt::Storage(error.to_string()));
            }
        })
        .await?;
        Ok((funnel.into_inner().unwrap_or_else(PoisonError::into_inner), ended))
    }

    async fn work(&self, shop: &Workshop<'_>) -> Result<(), Stop> {
        match &self.order {
            Order::Risk(paragraph) => shop.new_risk(self.library, paragraph, self.count).await,
            Order::Tools(toolset, families) => shop.own_tools(self.library, toolset, families, self.count).await,
            Order::Expand(families) => {
                // Families are chosen among one by one, so a draft that two of them share is caught here.
                let (mut across, mut stopped) = (Chooser { existing: &[], kept: Vec::new(), count: None }, Ok(()));
                for kept in join_all(families.iter().map(|family| shop.expand(self.library, family, self.count))).await
                {
                    for scenario in kept.map_err(|stop| stopped = Err(stop)).into_iter().flatten() {
                        match across.admit(Print::new(&scenario, ""), None) {
                            Ok(()) => shop.keep(&scenario, Path::new(""))?,
                            Err(why) => {
                                shop.funnel().reject(&scenario.header.id, &why);
                                shop.funnel().shortfall += 1;
                            }
                        }
                    }
                }
                stopped
            }
        }
    }
}
