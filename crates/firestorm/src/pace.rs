//! Whether threads pay. They meet at every cast, so on a machine whose cores are busy they can spend far
//! longer waiting for each other than melting. Results are the same either way.

use std::time::Duration;

/// The seconds that threads may lose at first, as in waking up.
const ALLOWANCE: f64 = 0.001;

/// The share of the time on one thread that may go into trying threads again.
const RETRY_SHARE: f64 = 0.05;

pub(crate) struct Pace {
    /// The seconds that threads have saved so far, and those that they may lose.
    credit: f64,
}

impl Pace {
    pub(crate) fn new() -> Self {
        Self { credit: ALLOWANCE }
    }

    pub(crate) fn allows_threads(&self) -> bool {
        self.credit >= 0.0
    }

    /// Notes that a cast took `elapsed`, of which all threads together have spent `work` melting.
    pub(crate) fn record(&mut self, work: Duration, elapsed: Duration) {
        if self.allows_threads() {
            self.credit += work.as_secs_f64() - elapsed.as_secs_f64();
        } else {
            self.credit += RETRY_SHARE * elapsed.as_secs_f64();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Pace};

    #[test]
    fn threads_rest_after_a_loss_and_are_then_tried_again() {
        let millis = Duration::from_millis;
        let mut pace = Pace::new();
        pace.record(millis(2), millis(1));
        assert!(pace.allows_threads());
        pace.record(millis(2), millis(10));
        pace.record(millis(100), millis(100));
        assert!(!pace.allows_threads());
        pace.record(millis(100), millis(100));
        assert!(pace.allows_threads());
    }
}
