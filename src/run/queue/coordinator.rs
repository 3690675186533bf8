//! The run's side of the queue: it places orders, and stores what workers deliver.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_nats::jetstream::consumer::PullConsumer;
use futures_util::StreamExt;
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::{Delivered, Delivery, JOBS, Link, Order, RESULTS, pack, token, unpack};
use crate::episode::Key;
use crate::model::{Books, CallKey, Halt, Journal, Notice, Notify, Usage};
use crate::run::{Cast, Job};
use crate::scenario::Taxonomy;
use crate::store::{Record, Writer};

/// An order that is still wanted is placed again this often, in case the server lost it.
const PLACE_AGAIN: Duration = Duration::from_secs(15);
/// The first allowance is for about this much of each model, and doubles whenever it runs out.
const FIRST_ALLOWANCE: Usage = Usage { input: 40_000, cache_read: 0, cache_write: 0, output: 6_000 };
const FIRST_AGENT_ALLOWANCE_USD: f64 = 1.0;

/// An episode that was asked for, or that arrived before it was.
enum Slot {
    Awaited(oneshot::Sender<Arrived>),
    Early(Box<Record>),
}

struct Arrived {
    outcome: Delivered,
    answers: Vec<(CallKey, String)>,
}

/// One run's link to the queue.
pub struct Coordinator {
    link: Link,
    run: String,
    text_tools: bool,
    results: PullConsumer,
    slots: Mutex<HashMap<Key, Slot>>,
    notify: Notify,
}

impl Coordinator {
    /// Connects. `run` names the run in the queue, and stays the same when it resumes.
    pub async fn connect(url: &str, run: &str, text_tools: bool, notify: Notify) -> Result<Self, String> {
        let link = Link::connect(url).await?;
        let results = link.consumer(RESULTS, run, format!("vesta.results.{run}")).await?;
        Ok(Self { link, run: run.to_owned(), text_tools, results, slots: Mutex::default(), notify })
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<Key, Slot>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes in the deliveries that came while no coordinator ran.
    pub async fn catch_up(&self, books: &Books, writer: &Writer) -> Result<(), Halt> {
        loop {
            let Ok(batch) = self.results.fetch().max_messages(256).messages().await else { return Ok(()) };
            let batch: Vec<_> = batch.filter_map(async |message| message.ok()).collect().await;
            if batch.is_empty() {
                return Ok(());
            }
            futures_util::future::try_join_all(batch.iter().map(|message| self.receive(message, books, writer)))
                .await?;
        }
    }

    /// Takes in deliveries for as long as it is polled. A lost connection is waited out.
    pub async fn listen(&self, books: &Books, writer: &Writer) {
        loop {
            // A short request is made again and again, because a server that restarts forgets those that it had.
            match self.results.batch().max_messages(1024).expires(Duration::from_secs(1)).messages().await {
                Ok(batch) => {
                    let receive = |message| async move {
                        if let Ok(message) = message
                            && let Err(halt) = self.receive(&message, books, writer).await
                        {
                            books.brake.pull(halt);
                        }
                    };
                    batch.for_each_concurrent(None, receive).await;
                }
                Err(_) => tokio::time::sleep(Duration::from_millis(500)).await,
            }
        }
    }

    async fn receive(
        &self,
        message: &async_nats::jetstream::Message,
        books: &Books,
        writer: &Writer,
    ) -> Result<(), Halt> {
        if let Some(Delivery { key, outcome, calls, in_doubt, allowance }) = unpack(&message.payload) {
            let answers = calls.iter().filter_map(|call| call.kept.clone()).collect();
            let cost: f64 = calls.iter().filter_map(|call| call.cost).sum();
            books.purse.iter().for_each(|purse| purse.spend(cost + in_doubt));
            futures_util::future::try_join_all(calls.into_iter().map(|call| writer.record(call))).await?;
            // A delivery that comes a second time must not free its allowance twice.
            if let Some(usd) = allowance.filter(|_| message.info().is_ok_and(|info| info.delivered == 1)) {
                writer.set_aside(in_doubt - usd).await?;
            }
            let mut slots = self.slots();
            match (slots.remove(&key), outcome) {
                (Some(Slot::Awaited(waiter)), outcome) => _ = waiter.send(Arrived { outcome, answers }),
                (_, Delivered::Done(record)) if !record.facts.is_worth_replaying() => {
                    _ = slots.insert(key, Slot::Early(record))
                }
                _ => {}
            }
        }
        // If this is lost, the delivery comes again and finds nobody waiting.
        _ = message.ack().await;
        Ok(())
    }

    /// Has some worker play and judge `job`.
    pub async fn dispatch(
        &self,
        job: &Job,
        played: Option<Record>,
        cast: &Cast,
        taxonomy: &Taxonomy,
        books: &Books,
        writer: &Writer,
    ) -> Result<Record, Halt> {
        let (key, scenario) = (&job.key, job.scenario.as_deref());
        let family = scenario.and_then(|scenario| taxonomy.families.get_key_value(&scenario.header.family));
        let mut order = Order {
            version: env!("CARGO_PKG_VERSION").into(),
            run: self.run.clone(),
            key: key.clone(),
            terms: cast.terms.clone(),
            text_tools: self.text_tools,
            identities: cast
                .models()
                .map(|(role, model)| (format!("{role} {}", model.name), json!(model.identity.anywhere())))
                .collect(),
            taxonomy: Taxonomy {
                families: family.into_iter().map(|(id, family)| (id.clone(), family.clone())).collect(),
                ..Taxonomy::default()
            },
            scenario: scenario.map(|scenario| scenario.json.clone()).unwrap_or_default(),
            answers: writer.answers_of(&key.to_string()),
            allowance: None,
            played,
        };
        let prices = cast.models().filter_map(|(_, model)| model.price).map(|price| price.of(FIRST_ALLOWANCE));
        let mut wanted = prices.fold(0.0, f64::max)
            + if cast.targets[&key.target].is_outside() { FIRST_AGENT_ALLOWANCE_USD } else { 0.0 };
        for round in 0.. {
            let (waiter, arrival) = oneshot::channel();
            if let Some(Slot::Early(record)) = self.slots().insert(key.clone(), Slot::Awaited(waiter)) {
                return Ok(cast.record(key.clone(), scenario, record.play, record.verdicts));
            }
            let hold = match &books.purse {
                Some(purse) => Some(purse.hold(wanted, wanted / 16.0, &books.brake).await?),
                None => None,
            };
            order.allowance = hold.as_ref().map(|hold| hold.usd);
            let Arrived { outcome, answers } = self.wait_for(&order, round, arrival, books, writer).await?;
            match outcome {
                // The outcome is decided here again, so that it follows from the transcript and the verdicts alone.
                Delivered::Done(record) => return Ok(cast.record(key.clone(), scenario, record.play, record.verdicts)),
                Delivered::Refused(why) => return Err(Halt::Provider(format!("a worker cannot go on: {why}"))),
                Delivered::NeedsMore if order.allowance.is_some_and(|usd| usd < wanted) => break,
                Delivered::NeedsMore => wanted *= 2.0,
                // The worker died, and how much of its allowance it had spent is unknown.
                Delivered::Dropped => {
                    books.purse.iter().for_each(|purse| purse.spend(order.allowance.unwrap_or_default()))
                }
            }
            order.answers.extend(answers);
        }
        Err(Halt::Budget)
    }

    async fn wait_for(
        &self,
        order: &Order,
        round: u32,
        mut arrival: oneshot::Receiver<Arrived>,
        books: &Books,
        writer: &Writer,
    ) -> Result<Arrived, Halt> {
        let subject =
            format!("vesta.jobs.{}.{}.{}-{round}", token(&order.key.target), self.run, token(&order.key.to_string()));
        let payload = pack(order);
        self.link.too_large(&payload).map_or(Ok(()), |why| Err(Halt::Provider(why)))?;
        let set_aside =
            async |sign: f64| if let Some(usd) = order.allowance { writer.set_aside(sign * usd).await } else { Ok(()) };
        let mut placed = false;
        loop {
            // An order placed now would be paid for, with nobody left to hear of it.
            books.brake.check()?;
            let connected = self.link.client.connection_state() == async_nats::connection::State::Connected;
            // An allowance is given once, since a second order for it could be played too.
            if connected && !(placed && order.allowance.is_some()) {
                set_aside(1.0).await?;
                match self.link.publish(subject.clone(), payload.clone()).await {
                    Ok(()) => placed = true,
                    Err(error) if error.to_string().contains("maximum messages per subject") => set_aside(-1.0).await?,
                    Err(_) => {}
                }
            }
            let patience = if placed { PLACE_AGAIN } else { Duration::from_secs(2) };
            match books.brake.unless_pulled(timeout(patience, &mut arrival)).await? {
                Ok(arrived) => return arrived.map_err(|_| Halt::Storage("a delivery was lost".into())),
                Err(_) if !connected => {
                    (self.notify)(Notice::Status("The queue cannot be reached; waiting for it".into()))
                }
                Err(_) if placed => {
                    (self.notify)(Notice::Status(format!("Waiting for a worker that allows {}", order.key.target)))
                }
                Err(_) => {}
            }
        }
    }

    /// Withdraws the run's orders, so that no worker pays for what nobody awaits. Whatever stays expires by itself.
    ///
    /// A run that stopped early keeps its deliveries for when it resumes. Under a budget it keeps its orders too,
    /// since only their deliveries can free the money that was set aside for them.
    pub async fn tidy(&self, books: &Books) {
        let finished = books.brake.check().is_ok();
        let tidy = async {
            if finished || books.purse.is_none() {
                _ = self.link.stream(JOBS).await?.purge().filter(format!("vesta.jobs.*.{}.*", self.run)).await;
            }
            if finished {
                _ = self.link.stream(RESULTS).await?.delete_consumer(&self.run).await;
            }
            Ok::<_, String>(())
        };
        _ = timeout(Duration::from_secs(3), tidy).await;
    }
}
