//! What one call may cost, from its first attempt to its last.

use super::money::Hold;
use super::{Books, Brake, Halt};

/// One call's claim on the budget. A provider may charge for a reply that never arrived, so each counts in full.
pub struct Stake<'a> {
    books: &'a Books,
    /// The most that one attempt can cost; zero with no budget.
    usd: f64,
    hold: Option<Hold<'a>>,
}

impl<'a> Stake<'a> {
    /// For a call that no budget limits.
    pub fn free(books: &'a Books) -> Self {
        Self { books, usd: 0.0, hold: None }
    }

    /// Puts `hold` on record, so that it stays spent if the process dies during the call.
    pub async fn open(books: &'a Books, hold: Hold<'a>) -> Result<Self, Halt> {
        let stake = Self { books, usd: hold.usd, hold: Some(hold) };
        stake.note(stake.usd).await.map(|()| stake)
    }

    pub fn brake(&self) -> &'a Brake {
        &self.books.brake
    }

    /// Makes sure that the next attempt is paid for.
    pub async fn cover(&mut self) -> Result<(), Halt> {
        if let Some(purse) = self.books.purse.as_ref().filter(|_| self.usd > 0.0 && self.hold.is_none()) {
            self.hold = Some(purse.hold(self.usd, self.usd, self.brake()).await?);
        }
        Ok(())
    }

    /// Counts an attempt whose cost will never be known.
    pub async fn forfeit(&mut self) -> Result<(), Halt> {
        let Some((purse, hold)) = self.books.purse.as_ref().zip(self.hold.take()) else { return Ok(()) };
        purse.spend(hold.usd);
        drop(hold);
        self.note(self.usd).await
    }

    /// Takes it off the record, once the call's real cost is there or it has failed.
    pub async fn close(self) -> Result<(), Halt> {
        self.note(-self.usd).await
    }

    async fn note(&self, usd: f64) -> Result<(), Halt> {
        self.books.journal.in_doubt(usd).await.map_err(|halt| self.brake().pull(halt))
    }
}
