//! The one thread that writes during a run. Whatever has queued up goes into one transaction.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::write::Spent;
use super::{Error, Record, Store};
use crate::model::{Answer, Answered, CallKey, Halt, Journal};

const MOST_IN_A_BATCH: usize = 512;

enum Work {
    Call(Answered),
    /// An episode, and the owner whose journal it makes needless.
    Episode(Box<Record>, Option<String>),
    /// Targets that have passed their preflight, and the owner of its calls.
    Started(Vec<String>, String),
    /// A change in the USD that calls or workers have been allowed and have not accounted for.
    SetAside(f64),
    Read(i64, oneshot::Sender<Option<Record>>),
    Stop,
}

type Done = oneshot::Sender<Result<(), Halt>>;

/// A handle on the writing thread.
pub struct Writer {
    queue: mpsc::Sender<(Work, Done)>,
    /// What the journal held when the run was opened.
    earlier: HashMap<CallKey, String>,
    keys_by_owner: HashMap<String, Vec<CallKey>>,
    recalled: AtomicU64,
}

/// Gives the store back once the run is over.
pub struct Running(Arc<Writer>, JoinHandle<Store>);

impl Writer {
    /// Hands `store` to a new thread.
    pub fn start(store: Store) -> Result<(Arc<Self>, Running), Error> {
        let (mut earlier, mut rows) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        let mut keys_by_owner = HashMap::<_, Vec<_>>::new();
        for (id, owner, key, answer) in store.journal()? {
            earlier.insert(key, answer);
            keys_by_owner.entry(owner.clone()).or_default().push(key);
            rows.entry(owner).or_default().push(id);
        }
        let (queue, work) = mpsc::channel();
        let thread = std::thread::spawn(move || serve(store, &work, rows));
        let writer = Arc::new(Self { queue, earlier, keys_by_owner, recalled: AtomicU64::new(0) });
        Ok((writer.clone(), Running(writer, thread)))
    }

    async fn send(&self, work: Work) -> Result<(), Halt> {
        let (done, result) = oneshot::channel();
        _ = self.queue.send((work, done));
        result.await.unwrap_or_else(|_| Err(Halt::Storage("the run's database was closed".into())))
    }

    /// Stores an episode. If it is `settled`, its calls leave the journal.
    pub async fn save(&self, record: Record, settled: bool) -> Result<(), Halt> {
        let owner = settled.then(|| record.key.to_string());
        self.send(Work::Episode(Box::new(record), owner)).await
    }

    /// Notes that these targets are about to play, and drops the calls of their preflight from the journal.
    pub async fn start_targets(&self, names: Vec<String>, preflight: String) -> Result<(), Halt> {
        self.send(Work::Started(names, preflight)).await
    }

    /// Counts money as spent until a worker accounts for it; a negative amount frees it again.
    pub async fn set_aside(&self, usd: f64) -> Result<(), Halt> {
        self.send(Work::SetAside(usd)).await
    }

    /// What the journal held for one owner when the run was opened.
    pub fn answers_of(&self, owner: &str) -> Vec<(CallKey, String)> {
        self.keys_by_owner.get(owner).into_iter().flatten().map(|key| (*key, self.earlier[key].clone())).collect()
    }

    /// Reads an episode back.
    pub async fn load(&self, id: i64) -> Result<Record, Halt> {
        let (sender, record) = oneshot::channel();
        self.send(Work::Read(id, sender)).await?;
        record.await.ok().flatten().ok_or_else(|| Halt::Storage(format!("episode {id} is missing from the run")))
    }

    /// How many calls the journal has answered in place of a provider.
    pub fn recalled(&self) -> u64 {
        self.recalled.load(Relaxed)
    }
}

impl Running {
    /// Writes what is queued, and stops the thread.
    pub fn finish(self) -> Store {
        _ = self.0.queue.send((Work::Stop, oneshot::channel().0));
        self.1.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Journal for Writer {
    fn recall(&self, key: &CallKey) -> Option<Answer> {
        let answer = serde_json::from_str(self.earlier.get(key)?).ok()?;
        self.recalled.fetch_add(1, Relaxed);
        Some(answer)
    }

    fn record(&self, call: Answered) -> BoxFuture<'_, Result<(), Halt>> {
        Box::pin(self.send(Work::Call(call)))
    }

    fn in_doubt(&self, usd: f64) -> BoxFuture<'_, Result<(), Halt>> {
        Box::pin(self.set_aside(usd))
    }
}

fn serve(store: Store, queue: &mpsc::Receiver<(Work, Done)>, mut rows: HashMap<String, Vec<i64>>) -> Store {
    // After one failure nothing more is written: `rows` may no longer match the file.
    let mut health = Ok(());
    while let Ok(first) = queue.recv() {
        let (batch, waiting): (Vec<_>, Vec<_>) =
            [first].into_iter().chain(queue.try_iter().take(MOST_IN_A_BATCH)).unzip();
        let stop = batch.iter().any(|work| matches!(work, Work::Stop));
        health = health.and_then(|()| {
            store.atomically(|| write(&store, batch, &mut rows)).map_err(|error| Halt::Storage(error.to_string()))
        });
        waiting.into_iter().for_each(|done| _ = done.send(health.clone()));
        if stop {
            break;
        }
    }
    store
}

fn write(store: &Store, batch: Vec<Work>, rows: &mut HashMap<String, Vec<i64>>) -> Result<(), Error> {
    let mut spending = HashMap::<_, Spent>::new();
    for work in batch {
        match work {
            Work::Call(call) => {
                if let Some((key, answer)) = &call.kept {
                    let id = store.put_answer(&call.owner, key, answer)?;
                    rows.entry(call.owner).or_default().push(id);
                }
                let served = call.served.map(|served| crate::text::clip(&served, 200).into_owned());
                let spent = spending.entry((call.role, call.model, served.unwrap_or_default())).or_default();
                spent.calls += 1;
                spent.unpriced += i64::from(call.cost.is_none());
                spent.tokens += call.usage.unwrap_or_default();
                spent.cost += call.cost.unwrap_or_default();
            }
            Work::Episode(record, owner) => {
                store.put_episode(&record)?;
                owner
                    .and_then(|owner| rows.remove(&owner))
                    .into_iter()
                    .flatten()
                    .try_for_each(|id| store.drop_answer(id))?;
            }
            Work::Started(names, preflight) => {
                let mut started: std::collections::BTreeSet<String> = store.setting("started")?.unwrap_or_default();
                started.extend(names);
                store.set("started", &started)?;
                rows.remove(&preflight).into_iter().flatten().try_for_each(|id| store.drop_answer(id))?;
            }
            Work::SetAside(usd) => {
                store.set("set_aside", &(store.setting("set_aside")?.unwrap_or(0.0) + usd).max(0.0))?
            }
            Work::Read(id, sender) => _ = sender.send(store.record(id)?),
            Work::Stop => {}
        }
    }
    spending.iter().try_for_each(|((role, model, served), spent)| store.add_spent(*role, model, served, spent))
}
