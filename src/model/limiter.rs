//! Paces the calls to a provider: one pause for everyone, concurrency that adapts, and optional rates.

use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep_until};

/// As good as no limit, until a provider shows that it has one.
const WIDE_OPEN: usize = 1 << 20;
const CUT: f64 = 0.7;
/// The least that a success widens the window, so that a wide one recovers in a few dozen rounds.
const LEAST_GAIN: f64 = 0.02;

/// Shared by every caller of one endpoint.
pub struct Limiter {
    permits: Semaphore,
    window: Mutex<Window>,
}

struct Window {
    /// The calls allowed at once. It grows by about one a round, and is cut by a throttle.
    size: f64,
    /// The permits that exist, idle or held. It follows `size` as calls end.
    issued: usize,
    cut_at: Instant,
    paused_until: Instant,
}

/// Leave to make one call.
pub struct Pass<'a> {
    limiter: &'a Limiter,
    permit: Option<SemaphorePermit<'a>>,
    started: Instant,
}

impl Default for Limiter {
    fn default() -> Self {
        let now = Instant::now();
        let window = Window { size: WIDE_OPEN as f64, issued: WIDE_OPEN, cut_at: now, paused_until: now };
        Self { permits: Semaphore::new(WIDE_OPEN), window: Mutex::new(window) }
    }
}

impl Limiter {
    fn window(&self) -> MutexGuard<'_, Window> {
        self.window.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a place in the window, and for any pause to end.
    pub async fn enter(&self) -> Pass<'_> {
        let permit = self.permits.acquire().await.ok();
        loop {
            let (until, started) = (self.window().paused_until, Instant::now());
            if until <= started {
                return Pass { limiter: self, permit, started };
            }
            sleep_until(until).await;
        }
    }

    /// Holds every caller back for this long.
    pub fn pause(&self, wait: Duration) {
        let mut window = self.window();
        window.paused_until = window.paused_until.max(Instant::now() + wait);
    }
}

impl Pass<'_> {
    pub fn succeeded(self) {
        let mut window = self.limiter.window();
        window.size = (window.size + window.size.recip().max(LEAST_GAIN)).min(WIDE_OPEN as f64);
        if window.size as usize > window.issued {
            window.issued += 1;
            self.limiter.permits.add_permits(1);
        }
    }

    pub fn throttled(self) {
        let mut window = self.limiter.window();
        // The calls that were already under way at the last cut say nothing about the new size.
        if self.started >= window.cut_at {
            let in_flight = window.issued - self.limiter.permits.available_permits();
            (window.size, window.cut_at) = ((window.size.min(in_flight as f64) * CUT).max(1.0), Instant::now());
            window.issued -= self.limiter.permits.forget_permits(window.issued.saturating_sub(window.size as usize));
        }
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut window = self.limiter.window();
        if let Some(permit) = self.permit.take().filter(|_| window.issued > window.size as usize) {
            window.issued -= 1;
            permit.forget();
        }
    }
}

/// Spreads requests or tokens evenly over each minute.
pub struct Rate {
    each: Duration,
    free_at: Mutex<Instant>,
}

impl Rate {
    pub fn per_minute(count: NonZeroU32) -> Self {
        Self { each: Duration::from_secs(60) / count.get(), free_at: Mutex::new(Instant::now()) }
    }

    /// Books `units`, and returns when they may be used.
    pub fn book(&self, units: u64) -> Instant {
        let mut free_at = self.free_at.lock().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now().max(*free_at);
        *free_at = start + self.each.saturating_mul(units.min(1 << 24) as u32);
        start
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_burst_of_throttles_cuts_the_window_once_and_successes_widen_it() {
        let limiter = Limiter::default();
        let fill = || std::iter::from_fn(|| limiter.enter().now_or_never()).take(20).collect::<Vec<_>>();
        fill().into_iter().for_each(Pass::throttled);
        assert_eq!(fill().len(), 14);
        (0..2).for_each(|_| fill().into_iter().for_each(Pass::succeeded));
        assert_eq!(fill().len(), 15);
    }

    #[tokio::test]
    async fn a_rate_spaces_its_bookings() {
        let rate = Rate::per_minute(NonZeroU32::new(600).unwrap());
        let first = rate.book(50);
        assert_eq!(rate.book(1) - first, Duration::from_secs(5));
    }
}
