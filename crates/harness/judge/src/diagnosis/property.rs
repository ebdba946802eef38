//! What sets the inputs that a program fails apart from the others.
//!
//! Among twenty properties, one may hold for every known failure by mere chance. So each must first
//! withstand new inputs that are made to break it: failing inputs, changed until they lack it, and
//! the largest of many tiny inputs that lack it.

use std::cmp::Reverse;
use std::collections::HashSet;

use gridlab_problem::suite::{Test, tiny_tests};
use gridlab_problem::{AnyCase, Draw, Property, Task};

use crate::runner::{Observation, RunResult, Runner, Stage};

/// The seed of the new inputs. The sweep has used another.
const SEED: u64 = 1;
/// How many new tiny inputs are run in any case, and how many changed copies of failing ones.
const TINY_TESTS: usize = 200;
const NEIGHBOURS: usize = 60;
/// How many changed copies are made to break one property, and how many on each side of it are run.
const TRIES: usize = 1500;
const RUNS_WITHOUT: usize = 200;
const RUNS_WITH: usize = 20;
/// How many tiny inputs are made to break one property.
const TINY_TRIES: usize = 5000;
/// A property has not withstood anything unless so many new inputs without it have passed.
const MIN_RUNS_WITHOUT: usize = 12;
/// An input with so many numbers costs as much as one more run.
const NUMBERS_PER_RUN: usize = 2000;
const MAX_CHANGES: usize = 4;
const MAX_ROUNDS: usize = 5;
/// A property counts only if it could hold for all the failures by chance less often than this.
const MAX_CHANCE: f64 = 0.001;

/// A program's runs so far, of which at least one is a failure.
pub(super) struct Runs<'a> {
    runner: &'a dyn Runner,
    task: &'static dyn Task,
    pub(super) all: Vec<Observation>,
    /// The inputs that have been run, or made to be run.
    inputs: HashSet<String>,
    /// Inputs on which a run was given up, because it hung or the time was spent.
    unfinished: Vec<Test>,
    draw: Draw,
}

impl<'a> Runs<'a> {
    /// The `known` runs, and more: on new inputs, and on those of `unseen` that there is time for.
    pub(super) fn starting_from(
        runner: &'a dyn Runner,
        known: Vec<Observation>,
        unseen: &[Test],
    ) -> anyhow::Result<Self> {
        let task = known[0].test.task;
        let inputs = known.iter().map(|run| run.test.input.clone()).collect();
        let mut runs = Self {
            runner,
            task,
            all: known,
            inputs,
            unfinished: Vec::new(),
            draw: Draw::new(SEED, 0, 0),
        };
        let mut tests = runs.neighbours(NEIGHBOURS);
        let others = tiny_tests(task, SEED, TINY_TESTS).into_iter().chain(unseen.iter().cloned());
        tests.extend(others.filter(|test| runs.inputs.insert(test.input.clone())));
        runs.run(tests)?;
        Ok(runs)
    }

    /// The simplest property that every failure has, even after a try at breaking it.
    pub(super) fn telling_property(&mut self) -> anyhow::Result<Option<Property<AnyCase>>> {
        for _ in 0..MAX_ROUNDS {
            let Some(property) = self.best_property() else { break };
            let holds = |test: &Test| (property.holds)(&test.case);
            let (with, without): (Vec<Test>, Vec<Test>) =
                self.neighbours(TRIES).into_iter().partition(holds);
            let start = self.all.len();
            self.run(affordable(without, RUNS_WITHOUT))?;
            let tiny = self.tiny_without(&property);
            self.run(tiny)?;
            let challenges = &self.all[start..];
            if challenges.iter().any(|run| run.result.is_failure()) {
                continue;
            }
            let has_withstood =
                challenges.len() >= MIN_RUNS_WITHOUT && self.unfinished.iter().all(holds);
            self.run(affordable(with, RUNS_WITH))?;
            return Ok(has_withstood.then_some(property));
        }
        Ok(None)
    }

    fn best_property(&self) -> Option<Property<AnyCase>> {
        let (failed, passed): (Vec<&Observation>, Vec<&Observation>) =
            self.all.iter().partition(|run| run.result.is_failure());
        let mut candidates = Vec::new();
        for property in self.task.properties() {
            let holds = |run: &&&Observation| (property.holds)(&run.test.case);
            if failed.iter().all(|run| holds(&run)) {
                let passing = passed.iter().filter(holds).count();
                let share = (passing + failed.len()) as f64 / self.all.len() as f64;
                // One that most inputs have, and that seldom brings a failure, may only mean that an
                // input is not plain.
                let is_vague = share > 0.5 && passing > 2 * failed.len();
                if share.powi(failed.len() as i32) < MAX_CHANCE && !is_vague {
                    candidates.push((property, passing));
                }
            }
        }
        // Of the properties that separate about equally well, the first is the simplest.
        let fewest = candidates.iter().map(|&(_, passing)| passing).min()?;
        let best = candidates.into_iter().find(|&(_, passing)| passing <= fewest + fewest / 8);
        best.map(|(property, _)| property)
    }

    /// New tiny inputs that lack `property`. Most such inputs are too plain to fail, so of many these
    /// are the largest.
    fn tiny_without(&mut self, property: &Property<AnyCase>) -> Vec<Test> {
        let cases = (0..TINY_TRIES).map(|_| self.task.tiny_case(&mut self.draw));
        let lacking = cases.filter(|case| !(property.holds)(case)).take(3 * RUNS_WITHOUT);
        let mut tests: Vec<Test> = lacking.flat_map(|case| Test::of(&case)).collect();
        tests.sort_by_key(|test| Reverse(test.numbers));
        let new = tests.into_iter().filter(|test| self.inputs.insert(test.input.clone()));
        new.take(RUNS_WITHOUT).collect()
    }

    /// New valid inputs, each a few changes away from a failing one. Large ones count as several tries.
    fn neighbours(&mut self, mut tries: usize) -> Vec<Test> {
        let failed = self.all.iter().filter(|run| run.result.is_failure());
        let mut failed: Vec<&Test> = failed.map(|run| &run.test).collect();
        // A large failure tells no more than a small one, and costs far more.
        if failed.iter().any(|test| test.is_small()) {
            failed.retain(|test| test.is_small());
        }
        let mut tests = Vec::new();
        while tries > 0 {
            let start = self.draw.pick(&failed);
            tries = tries.saturating_sub(cost(start));
            let mut case = start.case.clone();
            if self.draw.chance(50) {
                let simpler = case.simpler().nth(self.draw.below(40));
                let valid = simpler.filter(|simpler| Test::of(simpler).is_ok());
                case = valid.unwrap_or(case);
            }
            for _ in 0..self.draw.below(MAX_CHANGES + 1) {
                case = case.varied(&mut self.draw);
            }
            if let Ok(test) = Test::of(&case)
                && self.inputs.insert(test.input.clone())
            {
                tests.push(test);
            }
        }
        tests
    }

    fn run(&mut self, tests: Vec<Test>) -> anyhow::Result<()> {
        let results = self.runner.run_until(
            Stage::Probing,
            &Vec::from_iter(&tests),
            &RunResult::is_costly,
        )?;
        if !results.last().is_some_and(RunResult::is_costly) {
            self.unfinished.extend(tests.get(results.len()).cloned());
        }
        self.all.extend(
            tests.into_iter().zip(results).map(|(test, result)| Observation { test, result }),
        );
        Ok(())
    }
}

fn cost(test: &Test) -> usize {
    1 + test.numbers / NUMBERS_PER_RUN + test.case.effort() / 4
}

/// The first of `tests`, up to the cost of so many small `runs`.
fn affordable(tests: Vec<Test>, runs: usize) -> Vec<Test> {
    let mut spent = 0;
    let has_room = |test: &Test| {
        spent += cost(test);
        spent <= runs
    };
    tests.into_iter().take_while(has_room).collect()
}
