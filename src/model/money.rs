//! Tokens, prices and the budget.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::{Brake, Halt};

/// Tokens in four counts that do not overlap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    /// Input that was neither read from a cache nor written to one.
    pub input: u64,
    /// Input read from a cache.
    pub cache_read: u64,
    /// Input written to a cache.
    pub cache_write: u64,
    /// Output, reasoning included.
    pub output: u64,
}

impl Usage {
    /// From a provider whose count of input includes what was cached.
    pub(super) fn including_cache(input: Option<u64>, cache_read: u64, cache_write: u64, output: u64) -> Option<Self> {
        Some(Self { input: input?.saturating_sub(cache_read + cache_write), cache_read, cache_write, output })
    }

    /// The input, cached or not.
    pub fn all_input(&self) -> u64 {
        self.input + self.cache_read + self.cache_write
    }
}

impl std::ops::AddAssign for Usage {
    fn add_assign(&mut self, more: Self) {
        self.input += more.input;
        self.cache_read += more.cache_read;
        self.cache_write += more.cache_write;
        self.output += more.output;
    }
}

/// USD for a million tokens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Price {
    /// Input.
    pub input: f64,
    /// Output.
    pub output: f64,
    /// Input read from a cache. The default is the price of input.
    pub cache_read: Option<f64>,
    /// Input written to a cache. The default is the price of input.
    pub cache_write: Option<f64>,
}

#[derive(Deserialize)]
struct Table {
    prices: HashMap<String, Price>,
    aliases: HashMap<String, String>,
}

impl Price {
    /// The built-in price of `provider/model`. Names match whole, so an unknown model never borrows another's price.
    pub fn listed(spec: &str) -> Option<Self> {
        static TABLE: LazyLock<Table> =
            LazyLock::new(|| toml::from_str(include_str!("prices.toml")).expect("a test reads the table"));
        TABLE.prices.get(TABLE.aliases.get(spec).map_or(spec, String::as_str)).copied()
    }

    /// What these tokens cost, in USD.
    pub fn of(&self, usage: Usage) -> f64 {
        let cached = |price: Option<f64>, tokens: u64| price.unwrap_or(self.input) * tokens as f64;
        let input = self.input * usage.input as f64
            + cached(self.cache_read, usage.cache_read)
            + cached(self.cache_write, usage.cache_write);
        (input + self.output * usage.output as f64) / 1e6
    }

    /// Whether every figure is a real price.
    pub fn is_valid(&self) -> bool {
        [Some(self.input), Some(self.output), self.cache_read, self.cache_write]
            .iter()
            .flatten()
            .all(|usd| usd.is_finite() && *usd >= 0.0)
    }

    /// The most that this much input can cost, however it is cached.
    pub(super) fn worst_input(&self, tokens: u64) -> f64 {
        self.input.max(self.cache_write.unwrap_or_default()) * tokens as f64 / 1e6
    }
}

/// A run's budget. Each call sets aside the most that it could cost before it starts.
#[derive(Debug)]
pub struct Purse {
    limit: f64,
    state: Mutex<Balance>,
    /// Callers queue here, so that a dear call is not starved by cheap ones.
    queue: tokio::sync::Mutex<()>,
    settled: Notify,
}

#[derive(Debug)]
struct Balance {
    spent: f64,
    held: f64,
    holders: usize,
}

/// Money set aside for one call. What is not spent goes back when it is dropped.
#[derive(Debug)]
pub struct Hold<'a> {
    purse: &'a Purse,
    /// The amount set aside.
    pub usd: f64,
}

impl Purse {
    /// A budget of `limit` USD, of which `spent` is gone.
    pub fn new(limit: f64, spent: f64) -> Self {
        Self {
            limit,
            state: Mutex::new(Balance { spent, held: 0.0, holders: 0 }),
            queue: Default::default(),
            settled: Notify::new(),
        }
    }

    fn balance(&self) -> MutexGuard<'_, Balance> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sets aside `wanted`, waiting for other calls to end if need be. The last calls make do with `least` or more.
    pub async fn hold(&self, wanted: f64, least: f64, brake: &Brake) -> Result<Hold<'_>, Halt> {
        let _first_in_line = brake.unless_pulled(self.queue.lock()).await?;
        loop {
            let settled = self.settled.notified();
            {
                let mut balance = self.balance();
                let free = self.limit - balance.spent - balance.held;
                if free >= wanted || balance.holders == 0 && free >= least {
                    let usd = wanted.min(free);
                    (balance.held, balance.holders) = (balance.held + usd, balance.holders + 1);
                    return Ok(Hold { purse: self, usd });
                }
                if balance.holders == 0 {
                    return Err(brake.pull(Halt::Budget));
                }
            }
            brake.unless_pulled(settled).await?;
        }
    }

    /// Counts money as spent.
    pub fn spend(&self, usd: f64) {
        self.balance().spent += usd;
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        let mut balance = self.purse.balance();
        balance.holders -= 1;
        balance.held = if balance.holders == 0 { 0.0 } else { balance.held - self.usd };
        self.purse.settled.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prices_match_whole_names_only() {
        assert_eq!(Price::listed("openai/gpt-4o").unwrap().input, 2.5);
        assert_eq!(Price::listed("openai/gpt-4o-2024-08-06"), Price::listed("openai/gpt-4o"));
        assert_eq!(Price::listed("openai/gpt-4o-next"), None);
    }

    #[test]
    fn each_kind_of_token_has_its_price() {
        let price = Price { input: 2.0, output: 10.0, cache_read: Some(0.5), cache_write: None };
        assert_eq!(
            price.of(Usage { input: 1_000_000, cache_read: 2_000_000, cache_write: 500_000, output: 100_000 }),
            5.0
        );
    }
}
