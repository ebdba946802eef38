//! Trivial programs: those whose answer is a constant, or takes no real work.
//!
//! Countless slips end in such a program, and so do some pairs of known mistakes. Agreeing with a
//! model where it agrees with a trivial program is therefore no evidence for the model.

use std::collections::BTreeMap;

use gridlab_problem::suite::{Test, answers};
use gridlab_words::{Message, one_line, verbatim};

/// A program with no more values than this for an answer is as good as constant.
const NEAR_CONSTANT: usize = 2;
/// The program must side with the model at least so often,
const MIN_FOR_MODEL: usize = 4;
/// and so many times as often as with the trivial program.
const MIN_LEAD: usize = 3;

/// What a program prints for one of the answers, on each of some tests.
pub(crate) struct Column<'a> {
    position: usize,
    rows: Vec<(&'a Test, String)>,
}

impl<'a> Column<'a> {
    /// The answer at `position` in each output. One that is missing is empty.
    pub(crate) fn new(
        position: usize,
        outputs: impl IntoIterator<Item = (&'a Test, impl AsRef<str>)>,
    ) -> Self {
        let mut rows = Vec::new();
        for (test, output) in outputs {
            let all = answers(test, output.as_ref()).unwrap_or_default();
            let value = all.into_iter().nth(position).map(|answer| answer.actual);
            rows.push((test, value.unwrap_or_default()));
        }
        Self { position, rows }
    }

    /// The constant or the trivial answer that it always is, in words.
    pub(crate) fn as_trivial(&self) -> Option<Message> {
        let (test, first) = self.rows.first().filter(|(_, value)| !value.is_empty())?;
        if self.rows.iter().all(|(_, value)| value == first) {
            return Some(verbatim(one_line(first)));
        }
        let printed = || self.rows.iter().map(|(_, value)| value);
        let (what, _) = self.trivial_columns().find(|(_, values)| printed().eq(values))?;
        Some(test.task.message(what))
    }

    /// Whether the program follows `model`, a column for the same tests, where no trivial program does.
    pub(super) fn sides_with(&self, model: &Self) -> bool {
        let commonest = self.commonest_values();
        let is_near_constant = |_: usize, value: &String| commonest.contains(&value);
        self.prefers(model, is_near_constant)
            && self
                .trivial_columns()
                .all(|(_, values)| self.prefers(model, |row, value| *value == values[row]))
    }

    /// Takes a vote on the rows where the model's value is not the trivial one.
    fn prefers(&self, model: &Self, is_trivial: impl Fn(usize, &String) -> bool) -> bool {
        let mut for_model = 0;
        let mut for_trivial = 0;
        for (row, ((_, printed), (_, modelled))) in self.rows.iter().zip(&model.rows).enumerate() {
            if !is_trivial(row, modelled) {
                for_model += usize::from(printed == modelled);
                for_trivial += usize::from(is_trivial(row, printed));
            }
        }
        for_model >= MIN_FOR_MODEL && for_model >= MIN_LEAD * for_trivial
    }

    fn commonest_values(&self) -> Vec<&String> {
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        for (_, value) in &self.rows {
            *counts.entry(value).or_default() += 1;
        }
        let mut values: Vec<&String> = counts.keys().copied().collect();
        values.sort_by_key(|value| counts[value]);
        values.into_iter().rev().take(NEAR_CONSTANT).collect()
    }

    /// For each of the problem's trivial answers at this position, its words and its values.
    fn trivial_columns(&self) -> impl Iterator<Item = (&'static str, Vec<String>)> {
        let task = self.rows.first().map(|(test, _)| test.task);
        let name = task.and_then(|task| task.answer_names().get(self.position).copied());
        let all = task.into_iter().flat_map(|task| task.trivial_answers());
        let here = all.filter(move |each| Some(each.answer) == name);
        here.map(|trivial| {
            let value = |(test, _): &(&Test, String)| (trivial.value)(&test.case).to_string();
            (trivial.what, self.rows.iter().map(value).collect())
        })
    }
}
