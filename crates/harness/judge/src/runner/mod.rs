//! Running a program on tests: each in a fresh process, or many in one warm process.
//!
//! Starting Java, Python or Node takes far longer than most tests do, so a host process runs such a
//! program again and again. A compiled program is forked before its `main` instead.
//!
//! A warm run only ever saves time. `search` confirms every failure in a fresh process,
//! and what a host cannot run gets a fresh process here.

mod answer;
mod budget;
mod draft;
mod folder;
mod function;
mod host;
mod processes;
mod result;
mod stage;

use gridlab_problem::suite::Test;

pub(crate) use self::answer::AnswerPlace;
pub(crate) use self::budget::{Budget, TimeIsUp};
pub use self::draft::Draft;
pub(crate) use self::folder::INPUT_TXT;
pub(crate) use self::function::Function;
#[cfg(test)]
pub(crate) use self::function::fake;
pub(crate) use self::processes::{ProcessRunner, Setting};
pub use self::result::Printed;
pub(crate) use self::result::{Observation, RunResult};
pub(crate) use self::stage::Stage;

/// Says whether a result makes the later tests needless.
pub(crate) type Stop<'a> = &'a (dyn Fn(&RunResult) -> bool + Sync);

/// Something that runs a program on tests. The judge starts processes; tests call a [`Function`].
pub(crate) trait Runner {
    /// The results on `tests`, in order, up to and including the first for which `stop` is true.
    /// A stage that has a budget may end sooner.
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>>;

    /// Whether a run has to start a virtual machine, so that fewer runs should be spent.
    fn starts_slowly(&self) -> bool;

    /// From now on, gives every test a fresh process.
    fn stop_running_warm(&self);

    /// Runs every test in a fresh process, and keeps all that it writes.
    fn run_to_diagnose(&self, tests: &[&Test]) -> anyhow::Result<Vec<RunResult>> {
        self.run_until(Stage::Diagnosing, tests, &|_| false)
    }

    /// The same for one test, if there is time.
    fn run_one_to_diagnose(&self, test: &Test) -> anyhow::Result<Option<RunResult>> {
        Ok(self.run_to_diagnose(&[test])?.pop())
    }

    /// Runs one test in a fresh process, with nothing beside it.
    fn confirm(&self, test: &Test) -> anyhow::Result<RunResult> {
        Ok(self.run_until(Stage::Confirming, &[test], &|_| true)?.remove(0))
    }
}
