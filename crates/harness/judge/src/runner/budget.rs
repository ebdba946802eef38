//! The time that is left for runs which the verdict can do without.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// All the runners of one submission share it.
#[derive(Default)]
pub(crate) struct Budget {
    microseconds: AtomicU64,
    /// When every run is given up, even one that decides the verdict.
    end: Option<Instant>,
}

/// The error with which that ends the judging.
#[derive(Debug, thiserror::Error)]
#[error("the time is up")]
pub(crate) struct TimeIsUp;

impl Budget {
    pub(crate) fn until(end: Instant) -> Self {
        Self { end: Some(end), ..Self::default() }
    }

    pub(crate) fn is_past_end(&self) -> bool {
        self.end.is_some_and(|end| Instant::now() > end)
    }

    pub(crate) fn set(&self, time: Duration) {
        self.microseconds.store(time.as_micros() as u64, Relaxed);
    }

    pub(crate) fn left(&self) -> Duration {
        Duration::from_micros(self.microseconds.load(Relaxed))
    }

    /// Lets `work` have this share of what is left. What it does not use comes back.
    pub(crate) fn with_share<T>(&self, share: f64, work: impl FnOnce() -> T) -> T {
        let kept = self.left().mul_f64(1.0 - share);
        self.set(self.left().saturating_sub(kept));
        let result = work();
        self.set(self.left() + kept);
        result
    }
}

/// Charges one batch of runs to a budget, when it is dropped.
///
/// Runs side by side take less than the sum of their times, and runs on a busy machine take more. So
/// the charge is that sum or the clock's time, whichever is less.
pub(super) struct Meter<'a> {
    budget: &'a Budget,
    start: Instant,
    microseconds_run: AtomicU64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, start: Instant::now(), microseconds_run: AtomicU64::new(0) }
    }

    pub(super) fn add(&self, time: Duration) {
        self.microseconds_run.fetch_add(time.as_micros() as u64, Relaxed);
    }

    pub(super) fn left(&self) -> Duration {
        let run = Duration::from_micros(self.microseconds_run.load(Relaxed));
        self.budget.left().saturating_sub(run.min(self.start.elapsed()))
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.set(self.left());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_is_spent_leaves_the_rest() {
        let budget = Budget::default();
        budget.set(Duration::from_secs(4));
        budget.with_share(0.75, || assert_eq!(budget.left(), Duration::from_secs(3)));
        assert_eq!(budget.left(), Duration::from_secs(4));
        budget.with_share(0.75, || budget.set(Duration::ZERO));
        assert_eq!(budget.left(), Duration::from_secs(1));
    }
}
