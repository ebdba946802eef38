//! The count of what has passed and failed so far.

#[derive(Default)]
pub(super) struct Tally {
    pub(super) passed: usize,
    pub(super) failed: usize,
}

impl Tally {
    /// Counts one failure, and prints it.
    pub(super) fn fail(&mut self, name: &str, reason: &str) {
        self.failed += 1;
        println!("FAILED {name}: {reason}\n");
    }
}
