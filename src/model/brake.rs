//! Stops a whole run, once, for one reason.

use std::sync::OnceLock;

use tokio::sync::Notify;

/// Why a run stopped before its end. It can be resumed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Halt {
    /// Ctrl-C.
    #[error("interrupted")]
    Interrupted,
    /// The next call could have gone over the budget.
    #[error("the budget is spent")]
    Budget,
    /// The time limit passed.
    #[error("the time is up")]
    Time,
    /// A gate is certain to fail.
    #[error("a gate is certain to fail")]
    FailFast,
    /// A bad key, a spent quota or an unknown model: no call can succeed.
    #[error("{0}")]
    Provider(String),
    /// A target cannot call tools, so its episodes would mean nothing.
    #[error("{0}")]
    Preflight(String),
    /// An agent does not report its cost, so a budget cannot be kept.
    #[error("--budget cannot be kept, as {0} does not report `cost_usd`")]
    Unpriced(String),
    /// The run cannot be written.
    #[error("{0}")]
    Storage(String),
}

/// The first halt wins, and everyone who waits hears of it.
#[derive(Debug, Default)]
pub struct Brake {
    halt: OnceLock<Halt>,
    notify: Notify,
}

impl Brake {
    /// Stops the run, and returns the reason that stands.
    pub fn pull(&self, halt: Halt) -> Halt {
        let halt = self.halt.get_or_init(|| halt).clone();
        self.notify.notify_waiters();
        halt
    }

    /// An error once the run is stopping.
    pub fn check(&self) -> Result<(), Halt> {
        self.halt.get().cloned().map_or(Ok(()), Err)
    }

    /// Waits until the run is stopping.
    pub async fn pulled(&self) -> Halt {
        loop {
            let notified = self.notify.notified();
            if let Err(halt) = self.check() {
                return halt;
            }
            notified.await;
        }
    }

    /// Waits for `work`, unless the run stops first.
    pub async fn unless_pulled<T>(&self, work: impl Future<Output = T>) -> Result<T, Halt> {
        self.check()?;
        tokio::select! {
            biased;
            done = work => Ok(done),
            halt = self.pulled() => Err(halt),
        }
    }
}
