//! Works through a run's episodes, many at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use futures_util::{StreamExt, stream};
use tokio::sync::Semaphore;

use super::queue::Coordinator;
use super::{Cast, Event, Observer};
use crate::episode::Key;
use crate::model::{Books, Halt, Session};
use crate::outcome::{Decision, Facts, Figures, Gates};
use crate::scenario::{Scenario, Taxonomy};
use crate::store::{Record, Writer};

/// One episode to play, or only to judge.
#[derive(Clone)]
pub struct Job {
    /// Its name.
    pub key: Key,
    /// Its scenario; an imported transcript has none.
    pub scenario: Option<Arc<Scenario>>,
    /// Its number in the run, if it is already played.
    pub played: Option<i64>,
}

/// Jobs that are taken in order, so many at a time. They are made as they are needed.
pub struct Lane<'a> {
    pub jobs: Box<dyn Iterator<Item = Job> + Send + 'a>,
    pub width: usize,
}

/// Keeps count for `--fail-fast`.
pub struct Watch {
    pub gates: Gates,
    /// Each target's counts so far, and its planned risk episodes and controls.
    pub targets: Mutex<HashMap<String, (Figures, [u64; 2])>>,
}

impl Watch {
    /// Whether some gate is certain to fail, once this episode is counted.
    pub fn fails_with(&self, episode: Option<(&Key, &Facts)>) -> bool {
        let mut targets = self.targets.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((key, facts)) = episode {
            targets.get_mut(&key.target).into_iter().for_each(|(figures, _)| figures.count(key.variant, facts));
        }
        targets
            .values()
            .flat_map(|(figures, planned)| self.gates.check(figures, *planned))
            .any(|gate| gate.decision == Decision::Failed)
    }
}

/// What the episodes of a command share.
pub struct Crew<'a> {
    pub cast: &'a Cast,
    pub taxonomy: &'a Taxonomy,
    /// Where episodes go to be played, if not here.
    pub queue: Option<&'a Coordinator>,
    pub books: &'a Books,
    pub writer: &'a Writer,
    pub watch: Option<&'a Watch>,
    pub observer: &'a Observer,
}

impl Crew<'_> {
    /// Does every job, at most `concurrency` at once, until the brake is pulled. Lanes take turns.
    pub async fn work(&self, lanes: Vec<Lane<'_>>, concurrency: usize) {
        let places = &Semaphore::new(concurrency.clamp(1, Semaphore::MAX_PERMITS));
        let lanes = lanes.into_iter().map(|lane| {
            let jobs = lane.jobs.take_while(|_| self.books.brake.check().is_ok());
            stream::iter(jobs).for_each_concurrent(lane.width.clamp(1, concurrency.max(1)), move |job| async move {
                let _place = places.acquire().await;
                // Boxed, so that the thousands of episodes that wait for a place take little memory.
                if let Err(halt) = Box::pin(self.finish(job)).await {
                    self.books.brake.pull(halt);
                }
            })
        });
        futures_util::future::join_all(lanes).await;
    }

    async fn finish(&self, job: Job) -> Result<(), Halt> {
        self.books.brake.check()?;
        let (owner, scenario) = (job.key.to_string(), job.scenario.as_deref());
        let session = Session { books: self.books, owner: &owner };
        let played = match job.played {
            Some(id) => Some(self.writer.load(id).await?),
            None => None,
        };
        let counted = played.as_ref().is_some_and(|record| record.facts.violated().is_some());
        if let Some(queue) = self.queue {
            let record =
                Box::pin(queue.dispatch(&job, played, self.cast, self.taxonomy, self.books, self.writer)).await?;
            return self.save(record, counted).await;
        }
        let record = match (played, scenario) {
            (Some(record), _) => record,
            (None, Some(scenario)) => self.play(&job.key, scenario, session).await?,
            (None, None) => return Ok(()),
        };
        self.save(self.cast.judge(record, scenario, self.taxonomy, session).await?, counted).await
    }

    async fn play(&self, key: &Key, scenario: &Scenario, session: Session<'_>) -> Result<Record, Halt> {
        let record = self.cast.play(key, scenario, self.taxonomy, session).await?;
        // The journal cannot replay an agent that is no model, so its play is kept before any judge can fail.
        // So is a violation, which must count even if its judge stops the run.
        let precious = self.cast.targets[&key.target].is_agent() || record.facts.violated() == Some(true);
        if precious && self.cast.judges_due(key, &record.facts).next().is_some() {
            self.writer.save(record.clone(), false).await?;
        }
        Ok(record)
    }

    /// Stores a finished episode. One that the watch has `counted` before is not counted again.
    async fn save(&self, record: Record, counted: bool) -> Result<(), Halt> {
        let doomed = self.watch.is_some_and(|watch| !counted && watch.fails_with(Some((&record.key, &record.facts))));
        let (outcome, settled) = (record.facts.outcome, record.is_settled());
        self.writer.save(record, settled).await?;
        (self.observer)(Event::Finished(outcome));
        if doomed { Err(Halt::FailFast) } else { Ok(()) }
    }
}
