//! One edit that is proven, or else more on top of one that mends a part.

use std::cmp::Reverse;
use std::time::Instant;

use gridlab_core::Engine;
use gridlab_judge::{Diagnostic, Kind, Proof, Trials};
use gridlab_problem::suite::Test;

use super::clues::Clues;
use super::round::{Partial, Round, locked};
use super::screen::Screen;
use crate::Tried;
use crate::edit::Edit;
use crate::saved::Saved;
use crate::syntax::{Language, Tree};

/// How many of the edits that mend a part are built on.
const MAX_PARTIAL: usize = 3;
/// The warnings of a program whose answers may be right by luck alone.
const UNDEFINED: [Kind; 3] = [Kind::OutOfBounds, Kind::Uninitialised, Kind::Undefined];

pub(crate) struct Search<'a> {
    pub(crate) trials: &'a Trials<'a>,
    pub(crate) engine: &'a Engine,
    pub(crate) suite: &'a [Test],
    pub(crate) language: Language,
    pub(crate) saved: &'a Saved,
    /// The name of the source's copy.
    pub(crate) name: &'a str,
    pub(crate) clues: Clues,
    /// Called for each edit that is tried.
    pub(crate) on_edit: &'a (dyn Fn() + Sync),
    pub(crate) tried: Tried,
}

/// A text that the judge has accepted, and its first edit.
pub(crate) struct Mended {
    pub(crate) text: String,
    pub(crate) first: Edit,
}

impl<'a> Search<'a> {
    /// Mends a text with at most so many edits. One that does not build has no counterexample.
    pub(crate) fn mend(
        &mut self,
        text: &str,
        counterexample: Option<&Test>,
        max_edits: usize,
        end: Instant,
    ) -> anyhow::Result<Option<Mended>> {
        let tree = Tree::parse(self.language, text);
        let screen = Screen::new(self.suite, counterexample);
        // The clues are about the user's own text.
        let clues = if text == self.saved.text { &self.clues } else { &Clues::default() };
        let halfway = || Instant::now() + end.saturating_duration_since(Instant::now()) / 2;
        let does_build = counterexample.is_some();
        let mut round =
            Round::new(self.trials, self.name, tree, clues, screen, does_build, halfway())?;

        let mut mended = None;
        if max_edits > 1 {
            mended = self.mend_with_one(&mut round, counterexample, halfway())?;
            for partial in most_promising(&round) {
                if mended.is_none() && Instant::now() < end {
                    let edited = partial.edit.applied_to(text);
                    let rest =
                        self.mend(&edited, Some(&partial.fails), max_edits - 1, halfway())?;
                    mended = rest.map(|rest| Mended { first: partial.edit, ..rest });
                    self.tried.built_on += 1;
                }
            }
        }
        if mended.is_none() {
            mended = self.mend_with_one(&mut round, counterexample, end)?;
        }
        self.tried.in_all += round.tried();
        // The outermost call ends last, so these are of the user's own text.
        (self.tried.single, self.tried.catalogue) = (round.tried(), round.count);
        Ok(mended)
    }

    fn mend_with_one(
        &self,
        round: &mut Round<'a>,
        counterexample: Option<&Test>,
        end: Instant,
    ) -> anyhow::Result<Option<Mended>> {
        while let Some(survivor) = round.next_survivor(self.engine, end, self.on_edit)? {
            if round.screen.is_blind() && !self.clues.points_at(&round.bench.tree, &survivor) {
                continue;
            }
            // An edit that only keeps a statement from working is better made by deleting that.
            for edit in round.deletion_around(&survivor)?.into_iter().chain([survivor]) {
                if let Some(mended) = self.prove(round, edit, counterexample)? {
                    return Ok(Some(mended));
                }
            }
        }
        Ok(None)
    }

    fn prove(
        &self,
        round: &mut Round<'a>,
        edit: Edit,
        counterexample: Option<&Test>,
    ) -> anyhow::Result<Option<Mended>> {
        let text = edit.applied_to(&round.bench.tree.text);
        match self.trials.prove(&self.saved.bytes_of(&text), counterexample)? {
            Proof::Accepted(warnings) if !self.is_luck(&edit, &warnings) => {
                return Ok(Some(Mended { text, first: edit }));
            }
            Proof::Fails(test) if counterexample.is_none_or(|known| known.input != test.input) => {
                round.screen.add(&test);
                locked(&round.partial).push(Partial { edit, gain: u32::MAX, fails: test });
            }
            _ => {}
        }
        Ok(None)
    }

    /// Whether an edit has only hidden undefined behaviour, or has brought some in.
    fn is_luck(&self, edit: &Edit, warnings: &[Diagnostic]) -> bool {
        warnings.iter().filter(|warning| UNDEFINED.contains(&warning.kind)).any(|warning| {
            let is_on_edit = warning.place.as_ref().is_some_and(|place| place.line == edit.line);
            is_on_edit || self.clues.has_cause(&[warning.kind])
        })
    }
}

fn most_promising(round: &Round<'_>) -> Vec<Partial> {
    let mut partial = std::mem::take(&mut *locked(&round.partial));
    partial.sort_by_key(|each| (Reverse(each.gain), each.edit.cost));
    // Edits that gain just as much are nearly always the same edit in other words.
    partial.dedup_by_key(|each| (each.gain, each.edit.line));
    partial.truncate(MAX_PARTIAL);
    partial
}
