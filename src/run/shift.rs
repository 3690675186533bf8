//! One command's work on a store: its journal, budget and time limit, and a clean stop whatever ends it.

use std::sync::Arc;
use std::time::Duration;

use super::{Error, Limits};
use crate::model::{Books, Brake, Halt, Model, Purse};
use crate::store::{Spending, Store, StoredModel, Writer};

/// How long calls in flight may take to reach the journal once a run is stopping.
const GRACE: Duration = Duration::from_secs(5);

/// How a command's work ended.
pub struct Ended {
    /// The run, for reporting on.
    pub store: Store,
    /// Why it stopped early.
    pub halt: Option<Halt>,
    /// The calls that the journal answered, and that were not paid for again.
    pub recalled: u64,
    /// The totals that this command added to.
    pub called: Vec<Spending>,
}

impl Ended {
    /// Stores the parameters that were really sent, which are only known once providers have had their say.
    pub fn record_parameters(&self, models: &[StoredModel]) -> Result<(), Error> {
        let writable = !matches!(self.halt, Some(Halt::Storage(_)));
        let called = |model: &&StoredModel| {
            writable && self.called.iter().any(|it| it.role == model.role && it.model == model.name)
        };
        Ok(models.iter().filter(called).try_for_each(|model| self.store.put_parameters(model))?)
    }
}

/// Refuses a budget that could not be kept.
pub fn check_budget<'a>(limits: &Limits, models: impl IntoIterator<Item = &'a Model>) -> Result<(), Error> {
    match models.into_iter().find(|model| model.price.is_none()).filter(|_| limits.budget.is_some()) {
        Some(Model { name, .. }) => Err(Error::Usage(format!(
            "--budget cannot be kept, as the price of {name} is unknown. Give it in vesta.toml, in USD for a million tokens:\n  \
             [models.{name:?}]\n  price = {{ input = 0.0, output = 0.0 }}"
        ))),
        None => Ok(()),
    }
}

/// Makes sure that each model can be called. A download can be interrupted.
pub async fn prepare<'a>(models: impl IntoIterator<Item = &'a Model>, brake: &Brake) -> Result<(), Error> {
    for model in models {
        brake.unless_pulled(model.prepare()).await.map_err(|_| Error::Interrupted)?.map_err(Error::Usage)?;
    }
    Ok(())
}

/// Runs `work` with the store's journal, until it is done or the brake is pulled.
pub async fn shift<F: Future<Output = ()>>(
    store: Store,
    limits: &Limits,
    brake: Arc<Brake>,
    work: impl FnOnce(Arc<Books>, Arc<Writer>) -> F,
) -> Result<Ended, Error> {
    let before = store.spending()?;
    let spent = before.iter().map(|it| it.known_cost).sum::<f64>() + store.setting("set_aside")?.unwrap_or(0.0);
    let (writer, running) = Writer::start(store)?;
    let purse = limits.budget.map(|budget| Purse::new(budget, spent));
    let books = Arc::new(Books { journal: writer.clone(), purse, brake: brake.clone() });
    let stopping = async {
        if let Some(limit) = limits.max_time
            && brake.unless_pulled(tokio::time::sleep(limit)).await.is_ok()
        {
            brake.pull(Halt::Time);
        }
        brake.pulled().await;
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        biased;
        () = work(books, writer.clone()) => {}
        () = stopping => {}
    }
    let (store, halt) = (running.finish(), brake.check().err());
    let called = store.spending()?.into_iter().filter(|total| !before.contains(total)).collect();
    match (store.end(halt.as_ref().map(Halt::to_string).as_deref()), &halt) {
        (Ok(()), _) | (_, Some(Halt::Storage(_))) => Ok(Ended { store, halt, recalled: writer.recalled(), called }),
        (Err(error), _) => Err(error.into()),
    }
}
