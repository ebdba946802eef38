//! Running one edit on a few inputs, the likeliest to rule it out first.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use gridlab_problem::suite::Test;
use gridlab_words::tokens;

/// The tests on which an edit that only mends a part is compared with the source.
const PANEL: usize = 16;
/// How many more small tests an edit must pass before the judge gets it.
const MORE_SMALL: usize = 48;
/// A test that takes a slow method more hundredths of its worst time than this is left to the judge.
const MAX_EFFORT: usize = 5;
/// A counterexample that is not small comes after so many that are.
const BEFORE_LARGE: usize = 4;
/// The least time for a run, and that for one after the panel.
const MIN_TIME: Duration = Duration::from_millis(4);
const AMPLE_TIME: Duration = Duration::from_millis(400);

/// The output and the time of a run that has ended well.
pub(super) type Run = Option<(String, Duration)>;

/// The runs of one edit, and of the source without it, where that can be had.
pub(super) trait Runs {
    fn edited(&self, test: &Test, time: Duration) -> anyhow::Result<Run>;
    fn unedited(&self, test: &Test, time: Duration) -> Option<anyhow::Result<Run>>;
    fn time_limit(&self) -> Duration;
}

pub(super) enum Outcome {
    Passes,
    /// It mends some failures, and breaks next to nothing. It still fails this test.
    Better {
        gain: u32,
        fails: Test,
    },
    NoBetter,
}

pub(super) struct Screen {
    entries: Vec<Entry>,
}

struct Entry {
    test: Test,
    /// Whether an edit must do better on it than the source does.
    is_counterexample: bool,
    unedited: OnceLock<(Marks, Option<Duration>)>,
}

/// A bit for each thing that is right about a run: it has ended, it has the right number of words, and each word.
type Marks = u32;

impl Screen {
    /// A source that does not build has no counterexample, and nothing right.
    pub(super) fn new(suite: &[Test], counterexample: Option<&Test>) -> Self {
        let small = Vec::from_iter(suite.iter().filter(|test| test.is_small()));
        // With their bits reversed, 0 to 7 come in the order 0, 4, 2, 6, 1, 5, 3, 7.
        let mut order: Vec<usize> = (1..small.len()).collect();
        order.sort_by_key(|index| index.reverse_bits());
        let spread = order.into_iter().map(|index| small[index]).take(PANEL + MORE_SMALL);
        // Arrays end where the problem's limits are reached.
        let limits = suite[0].task.limits();
        let at_limits = limits
            .iter()
            .filter_map(|limit| suite.iter().find(|test| (limit.is_reached)(&test.case)));
        let large = at_limits.filter(|test| test.case.effort() <= MAX_EFFORT);
        let mut entries = Vec::from_iter(spread.chain(large).map(Entry::of));
        match counterexample {
            Some(test) => {
                let index = if test.is_small() { 0 } else { BEFORE_LARGE.min(entries.len()) };
                entries.insert(index, Entry { is_counterexample: true, ..Entry::of(test) });
            }
            None => entries.iter_mut().for_each(|entry| entry.unedited = OnceLock::from((0, None))),
        }
        Self { entries }
    }

    /// Adds a test that has ruled out an edit which passed all the others.
    pub(super) fn add(&mut self, test: &Test) {
        let index = if test.is_small() { PANEL } else { self.entries.len() };
        self.entries.insert(index.min(self.entries.len()), Entry::of(test));
    }

    /// Whether the source is known to pass its counterexample as a draft, so that passing shows little.
    pub(super) fn is_blind(&self) -> bool {
        let entry = self.entries.iter().find(|entry| entry.is_counterexample);
        entry.and_then(|entry| entry.unedited.get()).is_some_and(|&(marks, _)| marks == Marks::MAX)
    }

    pub(super) fn try_edit(&self, runs: &dyn Runs) -> anyhow::Result<Outcome> {
        let (mut mended, mut broken) = (0, 0);
        let mut fails: Option<&Test> = None;
        for (index, entry) in self.entries.iter().enumerate() {
            if index >= PANEL {
                if fails.is_some() {
                    break;
                }
                fails = entry.rules_out(runs)?.then_some(&entry.test);
                continue;
            }
            let (before, time) = entry.unedited(runs)?;
            let after = marks(&entry.test, &runs.edited(&entry.test, entry.time(runs, time))?);
            let gained = (after & !before).count_ones().min(2);
            mended += gained;
            broken += (before & !after).count_ones().min(2);
            // A wrong program is right by chance now and then, so a true edit may break a little.
            let is_no_help = entry.is_counterexample && gained == 0;
            if after != Marks::MAX && (is_no_help || 3 * broken > mended) {
                return Ok(Outcome::NoBetter);
            }
            if after != Marks::MAX && fails.is_none_or(|test| entry.test.numbers < test.numbers) {
                fails = Some(&entry.test);
            }
        }
        let better = |test: &Test| Outcome::Better { gain: mended - broken, fails: test.clone() };
        Ok(fails.map_or(Outcome::Passes, better))
    }
}

impl Entry {
    fn of(test: &Test) -> Self {
        Self { test: test.clone(), is_counterexample: false, unedited: OnceLock::new() }
    }

    /// Whether an edit fails it. One that is only slow on a large test is left to the judge.
    fn rules_out(&self, runs: &dyn Runs) -> anyhow::Result<bool> {
        let time = if self.test.is_small() { AMPLE_TIME } else { runs.time_limit() / 4 };
        let start = Instant::now();
        let run = runs.edited(&self.test, time)?;
        let is_only_slow = run.is_none() && !self.test.is_small() && start.elapsed() >= time;
        Ok(marks(&self.test, &run) != Marks::MAX && !is_only_slow)
    }

    /// The source's marks and time. If they cannot be had, it is taken to fail its counterexample alone.
    fn unedited(&self, runs: &dyn Runs) -> anyhow::Result<(Marks, Option<Duration>)> {
        if let Some(&known) = self.unedited.get() {
            return Ok(known);
        }
        let time = 10 * self.time(runs, None);
        // The first run of a warm process is slow, so the second gives the time.
        if self.is_counterexample && self.test.is_small() {
            runs.unedited(&self.test, time).transpose()?;
        }
        let Some(run) = runs.unedited(&self.test, time.min(runs.time_limit())).transpose()? else {
            return Ok((if self.is_counterexample { 0 } else { Marks::MAX }, None));
        };
        Ok(*self.unedited.get_or_init(|| (marks(&self.test, &run), run.map(|(_, time)| time))))
    }

    /// The time for an edit, given the source's own. A source that stops too soon says too little.
    fn time(&self, runs: &dyn Runs, unedited: Option<Duration>) -> Duration {
        let by_size = match self.test.is_small() {
            true => MIN_TIME + Duration::from_micros(100) * self.test.numbers as u32,
            false => runs.time_limit() / 4,
        };
        by_size + unedited.map_or(MIN_TIME, |time| 3 * time)
    }
}

/// Words are compared from the end, since debug lines nearly always come before the answer.
fn marks(test: &Test, run: &Run) -> Marks {
    let Some((output, _)) = run else { return 0 };
    if test.accepts(output) {
        return Marks::MAX;
    }
    let [expected, actual] = [&test.expected, output].map(|text| Vec::from_iter(tokens(text)));
    let mut marks = 1 | (Marks::from(expected.len() == actual.len()) << 1);
    for (bit, (right, word)) in
        (2..Marks::BITS - 1).zip(expected.iter().rev().zip(actual.iter().rev()))
    {
        marks |= Marks::from(right == word) << bit;
    }
    marks
}
