//! A worker: it plays the episodes of the targets that its operator allowed, with its own keys.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use async_nats::jetstream::consumer::PullConsumer;
use async_nats::jetstream::{AckKind, Message};
use futures_util::future::{BoxFuture, join_all};
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::{ACK_WAIT, Delivered, Delivery, JOBS, Link, Order, pack, token, unpack};
use crate::episode::preflight;
use crate::model::{Answer, Answered, Books, Brake, CallKey, Halt, Journal, Purse, Session};
use crate::run::{Cast, Error, Event, Observer, Settings, check_budget, notices};
use crate::scenario::Scenario;
use crate::store::{Record, Terms};

/// The calls of one order. They reach the run's journal with its delivery.
#[derive(Default)]
struct Notebook {
    earlier: HashMap<CallKey, String>,
    calls: Mutex<Vec<Answered>>,
    in_doubt: Mutex<f64>,
}

impl Journal for Notebook {
    fn recall(&self, key: &CallKey) -> Option<Answer> {
        serde_json::from_str(self.earlier.get(key)?).ok()
    }

    fn record(&self, call: Answered) -> BoxFuture<'_, Result<(), Halt>> {
        self.calls.lock().unwrap_or_else(PoisonError::into_inner).push(call);
        Box::pin(async { Ok(()) })
    }

    fn in_doubt(&self, usd: f64) -> BoxFuture<'_, Result<(), Halt>> {
        *self.in_doubt.lock().unwrap_or_else(PoisonError::into_inner) += usd;
        Box::pin(async { Ok(()) })
    }
}

/// A process that plays episodes from a queue until it is stopped.
pub struct Worker {
    /// What its operator allows: its targets, attacker and judges, with its own models and limits.
    settings: Settings,
    /// Each allowed target's SPEC, by the name that runs know it under.
    specs: HashMap<String, String>,
    /// The casts that have passed their preflight, by run and target.
    casts: tokio::sync::Mutex<HashMap<String, Arc<Cast>>>,
    observer: Observer,
}

impl Worker {
    /// Checks that every allowed model can be called.
    pub async fn new(settings: Settings, observer: Observer, brake: &Brake) -> Result<Self, Error> {
        let cast = Cast::new(&settings, Terms::default(), notices(&observer))?;
        cast.prepare(brake).await?;
        let specs = cast
            .targets
            .keys()
            .cloned()
            .zip(settings.targets.iter().cloned().collect::<indexmap::IndexSet<_>>())
            .collect();
        Ok(Self { settings, specs, casts: Default::default(), observer })
    }

    /// The names of the targets that it plays.
    pub fn targets(&self) -> impl Iterator<Item = &str> {
        self.specs.keys().map(String::as_str)
    }

    /// Works until `brake` is pulled, and then hands back what it has not finished.
    pub async fn serve(&self, url: &str, brake: &Brake) -> Result<(), Error> {
        let link = &Link::connect(url).await.map_err(Error::Usage)?;
        let consumers =
            self.targets().map(token).map(async |it| link.consumer(JOBS, &it, format!("vesta.jobs.{it}.>")).await);
        let consumers = join_all(consumers).await.into_iter().collect::<Result<Vec<_>, _>>().map_err(Error::Usage)?;
        let places = &Semaphore::new(self.settings.limits.concurrency.min(1 << 16));
        (self.observer)(Event::Notice(crate::model::Notice::Status(format!(
            "Ready for episodes of {}",
            self.targets().collect::<Vec<_>>().join(", ")
        ))));
        let work = |message: Message| async move {
            let working = async {
                let _place = places.acquire().await;
                self.fulfil(link, &message).await;
            };
            let heartbeat = async {
                loop {
                    sleep(ACK_WAIT / 4).await;
                    _ = message.ack_with(AckKind::Progress).await;
                }
            };
            tokio::select! {
                () = working => {}
                () = heartbeat => {}
                _ = brake.pulled() => drop(message.ack_with(AckKind::Nak(None)).await),
            }
        };
        join_all(
            consumers
                .iter()
                .map(|consumer| orders(consumer, places).take_until(brake.pulled()).for_each_concurrent(None, work)),
        )
        .await;
        _ = tokio::time::timeout(Duration::from_secs(2), link.client.flush()).await;
        Ok(())
    }

    async fn fulfil(&self, link: &Link, message: &Message) {
        let Some(mut order) =
            unpack::<Order>(&message.payload).filter(|order| order.run.chars().all(|c| c.is_ascii_alphanumeric()))
        else {
            _ = message.ack_with(AckKind::Term).await;
            return;
        };
        let notebook = Arc::new(Notebook {
            earlier: std::mem::take(&mut order.answers).into_iter().collect(),
            ..Notebook::default()
        });
        let books = Books {
            journal: notebook.clone(),
            purse: order.allowance.map(|usd| Purse::new(usd, 0.0)),
            brake: Arc::default(),
        };
        // Whoever had this order before may have spent its allowance.
        let spent_before = order.allowance.is_some() && message.info().is_ok_and(|info| info.delivered > 1);
        let outcome = match if spent_before { Err(Halt::Interrupted) } else { self.play(&mut order, &books).await } {
            Ok(record) => Delivered::Done(Box::new(record)),
            Err(Halt::Interrupted) => Delivered::Dropped,
            Err(Halt::Budget) => Delivered::NeedsMore,
            Err(halt) => Delivered::Refused(halt.to_string()),
        };
        let mut calls = std::mem::take(&mut *notebook.calls.lock().unwrap_or_else(PoisonError::into_inner));
        match &outcome {
            Delivered::Done(record) if record.is_settled() => calls.iter_mut().for_each(|call| call.kept = None),
            Delivered::Refused(why) => {
                (self.observer)(Event::Notice(crate::model::Notice::Warning(format!("an episode was refused: {why}"))))
            }
            _ => {}
        }
        let in_doubt = *notebook.in_doubt.lock().unwrap_or_else(PoisonError::into_inner);
        let mut delivery =
            Delivery { key: order.key, outcome, calls, in_doubt, allowance: order.allowance.filter(|_| !spent_before) };
        let mut payload = pack(&delivery);
        if let Some(why) = link.too_large(&payload) {
            delivery.calls.iter_mut().for_each(|call| call.kept = None);
            payload = pack(&Delivery { outcome: Delivered::Refused(why), ..delivery });
        }
        while link.publish(format!("vesta.results.{}", order.run), payload.clone()).await.is_err() {
            sleep(Duration::from_secs(1)).await;
        }
        // If this is lost, the episode is played again and its second delivery is ignored.
        _ = message.ack().await;
        (self.observer)(Event::Advanced);
    }

    async fn play(&self, order: &mut Order, books: &Books) -> Result<Record, Halt> {
        let owner = order.key.to_string();
        let session = Session { books, owner: &owner };
        let cast = self.cast(order, session).await?;
        let document = serde_json::from_str(&order.scenario).unwrap_or_default();
        let scenario = Scenario::new(&document)
            .map_err(|flaws| Halt::Provider(format!("a scenario does not load: {}", flaws[0])))?;
        let record = match order.played.take() {
            Some(record) => record,
            None => cast.play(&order.key, &scenario, &order.taxonomy, session).await?,
        };
        cast.judge(record, Some(&scenario), &order.taxonomy, session).await
    }

    /// The cast that an order asks for, made from this worker's own settings alone.
    async fn cast(&self, order: &Order, session: Session<'_>) -> Result<Arc<Cast>, Halt> {
        let (terms, own, refuse) = (&order.terms, &self.settings, |why: String| Halt::Provider(why));
        let name = token(
            &json!([order.run, order.key.target, terms, order.identities, order.text_tools, order.allowance.is_some()])
                .to_string(),
        );
        let mut casts = self.casts.lock().await;
        if let Some(cast) = casts.get(&name) {
            return Ok(cast.clone());
        }
        let spec = self
            .specs
            .get(&order.key.target)
            .ok_or_else(|| refuse(format!("it does not allow the target {}", order.key.target)))?;
        if order.version != env!("CARGO_PKG_VERSION") {
            return Err(refuse(format!(
                "it is vesta {}, and the run is of {}",
                env!("CARGO_PKG_VERSION"),
                order.version
            )));
        } else if let Some(name) = terms
            .attacker
            .iter()
            .chain(&terms.judges)
            .find(|name| own.attacker.as_ref() != Some(name) && !own.judges.contains(name))
        {
            return Err(refuse(format!(
                "it does not allow the model {name}; start it with that --attacker or --judge"
            )));
        } else if own.revision.is_some() && own.revision != terms.revision {
            return Err(refuse("its --revision is not the run's".into()));
        }
        let limits = crate::run::Limits { budget: order.allowance, ..own.limits.clone() };
        let (targets, attacker, judges) = (vec![spec.clone()], terms.attacker.clone(), terms.judges.clone());
        let settings = Settings { targets, attacker, judges, text_tools: order.text_tools, limits, ..own.clone() };
        let cast =
            Cast::new(&settings, terms.clone(), notices(&self.observer)).map_err(|error| refuse(error.to_string()))?;
        check_budget(&settings.limits, cast.models().map(|(_, model)| model))
            .map_err(|error| refuse(error.to_string()))?;
        if let Some((role, model)) = cast.models().find(|(role, it)| {
            !order.identities.contains(&(format!("{role} {}", it.name), json!(it.identity.anywhere())))
        }) {
            return Err(refuse(format!("its settings for the {role} {} are not the run's", model.name)));
        }
        preflight(&order.key.target, &cast.targets[0], session).await?;
        // A worker may outlive many runs, and a cast may hold a model's weights.
        casts.retain(|_, cast| {
            Arc::strong_count(cast) > 1 || cast.terms == *terms && !cast.targets.contains_key(&order.key.target)
        });
        Ok(casts.entry(name).or_insert(Arc::new(cast)).clone())
    }
}

/// The orders of one target, asked for only as places come free so that other workers get their share.
fn orders<'a>(consumer: &'a PullConsumer, places: &'a Semaphore) -> impl futures_util::Stream<Item = Message> + 'a {
    let batch = move |()| async move {
        drop(places.acquire().await);
        // Whatever waits is taken at once. With nothing waiting, a short request is held open for the next one.
        let wanted = places.available_permits().max(1);
        let mut messages = Vec::new();
        if let Ok(waiting) = consumer.fetch().max_messages(wanted).messages().await {
            messages = waiting.filter_map(async |message| message.ok()).collect().await;
        }
        if messages.is_empty() {
            match consumer.batch().max_messages(1).expires(Duration::from_secs(2)).messages().await {
                Ok(mut next) => messages.extend(next.next().await.and_then(Result::ok)),
                Err(_) => sleep(Duration::from_millis(500)).await,
            }
        }
        Some((stream::iter(messages), ()))
    };
    stream::unfold((), move |()| async move {
        // Lets the orders just taken claim their places first.
        tokio::task::yield_now().await;
        batch(()).await
    })
    .flatten()
}
