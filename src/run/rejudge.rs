//! Adds judges to a stored run. The agent is never run again.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::schedule::{Crew, Job, Lane};
use super::{Cast, Ended, Error, Estimate, Event, Observer, Settings, check_budget, notices, resume, shift};
use crate::model::Brake;
use crate::scenario::{Scenario, Taxonomy};
use crate::store::{Store, Stored, Terms};

/// The judging of a stored run, ready to start or to resume.
pub struct Judging {
    store: Store,
    settings: Settings,
    cast: Cast,
    taxonomy: Taxonomy,
    scenarios: HashMap<String, Option<Arc<Scenario>>>,
    jobs: Vec<Job>,
    observer: Observer,
}

impl Judging {
    /// Finds the episodes that `settings.judges` have still to read. Only the judges, models and limits are used.
    pub fn new(path: &Path, settings: &Settings, observer: Observer) -> Result<Self, Error> {
        let store = Store::create(Store::open(path)?.folder())?;
        let stored = store.terms()?;
        let terms = Terms { judge_all: stored.judge_all || settings.judge_all, ..stored };
        let judges = settings.judges.iter().cloned().collect::<indexmap::IndexSet<_>>().into_iter().collect();
        let settings = Settings { targets: Vec::new(), attacker: None, judges, ..settings.clone() };
        let cast = Cast::new(&settings, terms, notices(&observer))?;
        check_budget(&settings.limits, &cast.judges)?;
        resume::allow(&store, resume::changed_models(&store, &cast)?)?;
        let compile = |id: String| Ok((store.scenario(&id)?.map(Arc::new), id));
        let scenarios = store.scenarios()?.into_keys().map(compile).map(|it| it.map(|(scenario, id)| (id, scenario)));
        let scenarios: HashMap<_, _> = scenarios.collect::<Result<_, Error>>()?;
        let mut jobs = Vec::new();
        store.each_episode(|Stored { id, key, facts }| {
            if cast.judges_due(&key, &facts).next().is_some() {
                jobs.push(Job { scenario: scenarios.get(&key.scenario).cloned().flatten(), key, played: Some(id) });
            }
            Ok::<_, Error>(())
        })?;
        Ok(Self { taxonomy: store.taxonomy()?, store, settings, cast, scenarios, jobs, observer })
    }

    /// What the remaining verdicts are likely to take.
    pub fn estimate(&self) -> Result<Estimate, Error> {
        let mut estimate = Estimate { episodes: self.jobs.len() as u64, ..Estimate::default() };
        for job in &self.jobs {
            let Some(record) = job.played.map(|id| self.store.record(id)).transpose()?.flatten() else { continue };
            let bytes = self.cast.case(&job.key, job.scenario.as_deref(), &self.taxonomy, &record.play).text.len();
            self.cast.judges_due(&job.key, &record.facts).for_each(|judge| estimate.add_reading(judge, bytes));
        }
        Ok(estimate)
    }

    /// Has the judges read. They join the panel, and outcomes change, only once they have been asked about every episode.
    pub async fn execute(self, dropped: &[String], brake: Arc<Brake>) -> Result<Ended, Error> {
        let Self { store, settings, mut cast, taxonomy, scenarios, jobs, observer } = self;
        if let Some(stranger) = dropped.iter().find(|name| !cast.terms.judges.contains(name)) {
            return Err(Error::Usage(format!("{stranger} is not one of the run's judges")));
        }
        cast.prepare(&brake).await?;
        store.atomically(|| {
            store.begin(&serde_json::json!({"judges": settings.judges, "judge_all": settings.judge_all, "dropped": dropped, "limits": settings.limits}))?;
            cast.provenance().iter().try_for_each(|model| store.put_model(model))
        })?;
        observer(Event::Started { remaining: jobs.len() as u64, done: 0 });
        let (crew_cast, taxonomy, observer, concurrency) = (&cast, &taxonomy, &observer, settings.limits.concurrency);
        let ended = shift(store, &settings.limits, brake, |books, writer| async move {
            let crew =
                Crew { cast: crew_cast, taxonomy, queue: None, books: &books, writer: &writer, watch: None, observer };
            crew.work(vec![Lane { jobs: Box::new(jobs.into_iter()), width: usize::MAX }], concurrency).await;
        })
        .await?;
        ended.record_parameters(&cast.provenance())?;
        if ended.halt.is_some() {
            return Ok(ended);
        }

        let (store, terms) = (&ended.store, &mut cast.terms);
        let new: Vec<_> = settings.judges.iter().filter(|name| !terms.judges.contains(name)).cloned().collect();
        for names in [&mut terms.judges, &mut terms.added_judges] {
            names.extend(new.clone());
            names.retain(|name| !dropped.contains(name));
        }
        store.atomically(|| {
            store.set("terms", &cast.terms)?;
            for id in (1..=store.last_episode()?).filter(|_| !new.is_empty() || !dropped.is_empty()) {
                let Some(old) = store.record(id)? else { continue };
                let scenario = scenarios.get(&old.key.scenario).and_then(Option::as_deref);
                store.put_episode(&cast.record(old.key, scenario, old.play, old.verdicts))?;
            }
            Ok::<_, Error>(())
        })?;
        Ok(ended)
    }
}
