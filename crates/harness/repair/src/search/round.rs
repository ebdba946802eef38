//! Trying each single edit of one text, on every core.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use gridlab_core::Engine;
use gridlab_exec::process;
use gridlab_judge::Trials;
use gridlab_problem::suite::Test;

use super::clues::Clues;
use super::job::{Job, Workbench};
use super::screen::{Outcome, Screen};
use crate::catalogue;
use crate::drafts::Script;
use crate::edit::{Cost, Edit};
use crate::syntax::Tree;

pub(super) struct Round<'a> {
    pub(super) bench: Workbench<'a>,
    pub(super) screen: Screen,
    jobs: Vec<Mutex<Job<'a>>>,
    /// The edits so far that mend only a part.
    pub(super) partial: Mutex<Vec<Partial>>,
    /// How many edits there are, and how many have been run or have failed to compile.
    pub(super) count: usize,
    tried: AtomicUsize,
}

pub(super) struct Partial {
    pub(super) edit: Edit,
    pub(super) gain: u32,
    pub(super) fails: Test,
}

impl<'a> Round<'a> {
    /// The copy of the source has this `name`. Edits are listed until `end` at the latest.
    pub(super) fn new(
        trials: &'a Trials<'a>,
        name: &'a str,
        tree: Tree,
        clues: &Clues,
        screen: Screen,
        does_build: bool,
        end: Instant,
    ) -> anyhow::Result<Self> {
        let mut edits = catalogue::edits(&tree, does_build, end);
        clues.sort(&tree, &mut edits);
        let mut script = None;
        if tree.language.is_script() && does_build {
            let draft = trials.draft(&tree.text, &|| false)?.and_then(Result::ok);
            script = draft.map(|draft| (Script::of(&tree), Arc::new(draft)));
            // It may have built only in another dialect.
            edits.retain(|_| script.is_some());
        }
        let bench = Workbench { trials, tree, script, name };
        let count = edits.len();
        let jobs = Job::split(&bench, edits, does_build, process::workers(trials.engine))
            .into_iter()
            .map(Mutex::new)
            .collect();
        Ok(Self {
            bench,
            screen,
            jobs,
            partial: Mutex::default(),
            count,
            tried: AtomicUsize::new(0),
        })
    }

    pub(super) fn tried(&self) -> usize {
        self.tried.load(Relaxed)
    }

    /// The cheapest edit that passes the screen, if one is found before `end`. A later call goes on from there.
    pub(super) fn next_survivor(
        &self,
        engine: &Engine,
        end: Instant,
        on_edit: &(dyn Fn() + Sync),
    ) -> anyhow::Result<Option<Edit>> {
        let best = AtomicI32::new(Cost::MAX);
        let is_needless = |cost: Cost| cost >= best.load(Relaxed) || Instant::now() > end;
        let work = |index: usize, _: &dyn Fn() -> bool| {
            let survivor = self.work_on(&mut locked(&self.jobs[index]), &is_needless, on_edit)?;
            best.fetch_min(survivor.unwrap_or(Cost::MAX), Relaxed);
            Ok(Some(survivor))
        };
        let survivors = process::in_order(engine, self.jobs.len(), work, |_| false)?;
        let index = survivors.iter().position(|&cost| cost == Some(best.load(Relaxed)));
        let survivor = index.and_then(|index| locked(&self.jobs[index]).edits.pop_front());
        self.tried.fetch_add(survivor.is_some().into(), Relaxed);
        Ok(survivor.map(|(edit, _)| edit))
    }

    /// The deletion of a statement around an edit, if that is built already and passes the screen too.
    pub(super) fn deletion_around(&self, edit: &Edit) -> anyhow::Result<Option<Edit>> {
        // A padded array may make a test of bounds needless, but its author has meant it to stay.
        if edit.only_moves_a_bound(&self.bench.tree.text) {
            return Ok(None);
        }
        for job in self.jobs.iter().map(locked) {
            for index in (0..job.edits.len()).filter(|&index| job.edits[index].0.deletes(edit)) {
                if let Some(candidate) = job.candidate(index, &self.bench, &|| false)
                    && matches!(self.screen.try_edit(&candidate)?, Outcome::Passes)
                {
                    return Ok(Some(job.edits[index].0.clone()));
                }
            }
        }
        Ok(None)
    }

    /// Tries a job's edits. If it stops at one that passes, it gives that one's cost.
    fn work_on(
        &self,
        job: &mut Job<'a>,
        is_needless: &dyn Fn(Cost) -> bool,
        on_edit: &(dyn Fn() + Sync),
    ) -> anyhow::Result<Option<Cost>> {
        let Some(first) = job.cost().filter(|&cost| !is_needless(cost)) else { return Ok(None) };
        let before = job.edits.len();
        job.build(&self.bench, &|| is_needless(first))?;
        self.tried.fetch_add(before - job.edits.len(), Relaxed);
        while let Some(cost) = job.cost() {
            let is_cancelled = || is_needless(cost);
            let candidate =
                job.candidate(0, &self.bench, &is_cancelled).filter(|_| !is_cancelled());
            let Some(candidate) = candidate else { return Ok(None) };
            let outcome = self.screen.try_edit(&candidate)?;
            if matches!(outcome, Outcome::Passes) {
                return Ok(Some(cost));
            }
            // A run that was cut short has shown nothing, so the edit stays for the next call.
            if is_cancelled() {
                return Ok(None);
            }
            if let (Some((edit, _)), Outcome::Better { gain, fails }) =
                (job.edits.pop_front(), outcome)
            {
                locked(&self.partial).push(Partial { edit, gain, fails });
            }
            self.tried.fetch_add(1, Relaxed);
            on_edit();
        }
        // This ends its warm process.
        job.draft = None;
        Ok(None)
    }
}

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread panics with a job in hand")
}
