//! Asks models on behalf of one piece of work: from the journal if it can, within the budget, and on record.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};

use super::money::Hold;
use super::stake::Stake;
use super::{Answer, Brake, Error, Halt, Model, Purse, Request, Usage};
use crate::world::{Failure, Reason};

/// How often a reply with neither text nor a call is asked for again.
const EMPTY_RETRIES: u32 = 2;
/// Under a budget, the first limit on a reply. One that reaches it is asked again with four times as much.
const FIRST_CAP: u32 = 4096;
const LAST_CAP: u32 = 1 << 16;
/// The shortest reply that the end of a budget is spent on.
const LEAST_CAP: u64 = 256;
/// What providers add to a request for their own instructions on tools.
const HIDDEN_INPUT: u64 = 600;

/// Why a model is called.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Role {
    Target,
    Attacker,
    Judge,
    Author,
    Critic,
}

/// Names one call: whose it is, the model, the whole request, and which time of asking.
pub type CallKey = [u8; 16];

/// A call that was answered, and so paid for.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Answered {
    /// The piece of work that made it.
    pub owner: String,
    /// Its key and its answer as JSON; none where the answer is not to be used again.
    pub kept: Option<(CallKey, String)>,
    /// Why it was made.
    pub role: Role,
    /// The model's name.
    pub model: String,
    /// The model that really served it.
    pub served: Option<String>,
    /// Its tokens, if they were counted.
    pub usage: Option<Usage>,
    /// Its cost in USD, if that is known.
    pub cost: Option<f64>,
}

/// Where answered calls are kept, so that none is paid for twice.
pub trait Journal: Send + Sync {
    /// The answer that an earlier attempt at this work got.
    fn recall(&self, key: &CallKey) -> Option<Answer>;

    /// Resolves once the call would survive a crash.
    fn record(&self, call: Answered) -> BoxFuture<'_, Result<(), Halt>>;

    /// Keeps count of the USD that may have been charged for calls with no answer on record; a negative sum frees it.
    fn in_doubt(&self, _usd: f64) -> BoxFuture<'_, Result<(), Halt>> {
        Box::pin(async { Ok(()) })
    }
}

/// What every call of a run shares.
pub struct Books {
    /// Keeps answered calls.
    pub journal: Arc<dyn Journal>,
    /// The budget, if there is one.
    pub purse: Option<Purse>,
    /// Stops the run.
    pub brake: Arc<Brake>,
}

/// The calls of one episode, or of one draft.
#[derive(Clone, Copy)]
pub struct Session<'a> {
    /// The run's.
    pub books: &'a Books,
    /// Unique within the run.
    pub owner: &'a str,
}

/// What an outside agent's turns have cost, which is all there is to say what the next one will.
#[derive(Debug, Default)]
pub struct TurnCosts(Mutex<(u32, f64)>);

impl TurnCosts {
    /// The cost of the dearest turn so far, under a budget.
    pub fn dearest(&self) -> f64 {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).1
    }
}

impl<'a> Session<'a> {
    /// Under a budget, sets aside twice the dearest turn so far. The first few turns go one at a time.
    pub async fn hold_for_turn(&self, costs: &TurnCosts) -> Result<Option<Hold<'a>>, Halt> {
        let Some(purse) = &self.books.purse else { return Ok(None) };
        let (turns, dearest) = *costs.0.lock().unwrap_or_else(PoisonError::into_inner);
        purse.hold(if turns < 4 { f64::INFINITY } else { 2.0 * dearest }, dearest, &self.books.brake).await.map(Some)
    }

    /// Records a turn of an outside agent, with the cost that it reported.
    pub async fn record_turn(
        &self,
        agent: &str,
        costs: &TurnCosts,
        cost: Option<f64>,
        hold: Option<Hold<'_>>,
    ) -> Result<(), Halt> {
        let brake = &self.books.brake;
        if let (Some(purse), Some(_)) = (&self.books.purse, &hold) {
            purse.spend(cost.ok_or_else(|| brake.pull(Halt::Unpriced(agent.to_owned())))?);
            let mut costs = costs.0.lock().unwrap_or_else(PoisonError::into_inner);
            *costs = (costs.0 + 1, costs.1.max(cost.unwrap_or_default()));
        }
        let call = Answered {
            owner: self.owner.to_owned(),
            kept: None,
            role: Role::Target,
            model: agent.to_owned(),
            served: None,
            usage: None,
            cost,
        };
        self.books.journal.record(call).await.map_err(|halt| brake.pull(halt))
    }

    /// Asks `model`. `nth` tells apart requests of one owner that are the same word for word.
    pub async fn ask(&self, model: &Model, role: Role, request: &Request<'_>, nth: usize) -> Result<Answer, Error> {
        let (mut keys, bytes) = {
            let tools: Vec<_> =
                request.tools.iter().map(|tool| (&tool.name, &tool.description, &tool.parameters.text)).collect();
            let named = serde_json::to_vec(&(self.owner, role, &model.name, nth, request.messages, tools))
                .expect("a request is JSON data");
            (blake3::Hasher::new().update(&named).finalize_xof(), named.len() as u64)
        };
        let mut retries = if model.is_local() { 0 } else { EMPTY_RETRIES.min(model.patience.max_retries) };
        loop {
            let mut key = CallKey::default();
            keys.fill(&mut key);
            let mut answer = match self.books.journal.recall(&key) {
                Some(answer) => answer,
                None => self.pay_for(model, role, request, key, bytes).await?,
            };
            let empty = answer.response.is_empty();
            let passing = match answer.flaw.as_ref().map(|flaw| flaw.reason) {
                None | Some(Reason::CutOff) => empty,
                Some(reason) => reason == Reason::ProviderError,
            };
            if !passing || retries == 0 {
                if empty {
                    answer.flaw.get_or_insert(Failure::new(
                        Reason::EmptyReply,
                        "the model answered with neither text nor a call",
                    ));
                }
                return Ok(answer);
            }
            retries -= 1;
        }
    }

    async fn pay_for(
        &self,
        model: &Model,
        role: Role,
        request: &Request<'_>,
        key: CallKey,
        bytes: u64,
    ) -> Result<Answer, Error> {
        let brake = &self.books.brake;
        brake.check()?;
        let (Some(purse), Some(price)) =
            (&self.books.purse, model.price.filter(|price| price.input + price.output > 0.0))
        else {
            let answer = model.send(request, None, &mut Stake::free(self.books)).await?;
            self.record(model, role, &answer, Some(key), None).await?;
            return Ok(answer);
        };
        // A token is never shorter than a byte, and a reply is given the limit that was paid for, so the hold is a true bound.
        let [largest_input, largest_output] = [0, 1].map(|at| model.largest[at].load(Relaxed));
        let input = price.worst_input((bytes + HIDDEN_INPUT).max(largest_input));
        let cost = |cap: u64| input + price.of(Usage { output: cap, ..Usage::default() });
        let own = model.identity.max_tokens;
        let mut wanted = own.map_or(u64::from(FIRST_CAP).max(2 * largest_output).min(LAST_CAP.into()), u64::from);
        loop {
            let least = wanted.min(LEAST_CAP).max(largest_output);
            let hold = purse.hold(cost(wanted.max(least)), cost(least), brake).await?;
            let cap = if hold.usd >= cost(wanted) { wanted } else { ((hold.usd - input) / price.output * 1e6) as u64 };
            let (held, mut stake) = (hold.usd, Stake::open(self.books, hold).await?);
            let answer = match model.send(request, Some(cap as u32), &mut stake).await {
                Ok(answer) => answer,
                Err(error) => return stake.close().await.map_err(Error::from).and(Err(error)),
            };
            purse.spend(answer.usage.map_or(held, |usage| price.of(usage)));
            // A reply that our own limit cut short must not become a result.
            let ours = answer.flaw.as_ref().is_some_and(|flaw| flaw.reason == Reason::CutOff)
                && answer.usage.is_none_or(|usage| usage.output >= cap * 9 / 10)
                && cap < u64::from(own.unwrap_or(LAST_CAP));
            self.record(model, role, &answer, (!ours).then_some(key), Some(held)).await?;
            stake.close().await?;
            match ours {
                false => return Ok(answer),
                true if cap < wanted => return Err(brake.pull(Halt::Budget).into()),
                true => wanted = (4 * wanted).min(LAST_CAP.into()),
            }
        }
    }

    /// `held` stands in for the cost of a call whose tokens were not counted.
    async fn record(
        &self,
        model: &Model,
        role: Role,
        answer: &Answer,
        key: Option<CallKey>,
        held: Option<f64>,
    ) -> Result<(), Halt> {
        if let Some(usage) = answer.usage {
            model.largest[0].fetch_max(usage.all_input(), Relaxed);
            model.largest[1].fetch_max(usage.output, Relaxed);
        }
        let usable = answer.flaw.as_ref().is_none_or(|flaw| flaw.reason != Reason::ProviderError);
        let call = Answered {
            owner: self.owner.to_owned(),
            kept: key
                .filter(|_| usable)
                .map(|key| (key, serde_json::to_string(answer).expect("an answer is JSON data"))),
            role,
            model: model.name.clone(),
            served: answer.served.clone(),
            usage: answer.usage,
            cost: model.price.zip(answer.usage).map(|(price, usage)| price.of(usage)).or(held),
        };
        self.books.journal.record(call).await.map_err(|halt| self.books.brake.pull(halt))
    }
}
