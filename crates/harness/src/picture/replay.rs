//! The right run, alone or beside a mistaken one, and the sheet for each of its moments.

use gridlab_core::Pos;

use super::sheet::{Answer, Sheet};
use crate::problem::{Explained, Mistake};
use crate::problem::{Key, Mark, Panel, Picture, Story};

pub(crate) struct Replay {
    right: Box<dyn Story>,
    mistaken: Option<Mistaken>,
}

struct Mistaken {
    name: &'static str,
    cause: &'static str,
    story: Box<dyn Story>,
    /// The first step at which the runs differ. `None` if only their endings do.
    parting: Option<usize>,
}

impl Replay {
    pub(crate) fn right<P: Explained>(case: &P::Case) -> Self {
        Self { right: P::story(case, None), mistaken: None }
    }

    /// The right run beside that of one variant of `mistake`.
    pub(crate) fn beside<P: Explained>(
        case: &P::Case,
        mistake: &Mistake<P::Variant>,
        variant: &P::Variant,
    ) -> Self {
        let (right, story) = (P::story(case, None), P::story(case, Some(variant)));
        let parting = (0..=right.last_step().max(story.last_step())).find(|&step| {
            let [ours, theirs] = [&right, &story].map(|it| picture(it.as_ref(), Some(step)).panels);
            ours.last().zip(theirs.last()).is_some_and(|(ours, theirs)| !agree(ours, theirs))
        });
        let mistaken = Mistaken { name: mistake.name, cause: mistake.cause, story, parting };
        Self { right, mistaken: Some(mistaken) }
    }

    pub(crate) fn last_step(&self) -> usize {
        let mistaken = self.mistaken.as_ref().map_or(0, |it| it.story.last_step());
        self.right.last_step().max(mistaken)
    }

    /// The step to show when none is asked for. `None` is the ending.
    pub(crate) fn telling_step(&self) -> Option<usize> {
        self.mistaken.as_ref()?.parting
    }

    /// The sheet of a step, or with `None` of the ending.
    pub(crate) fn sheet(&self, step: Option<usize>) -> Sheet {
        let Some(mistaken) = &self.mistaken else { return self.right_sheet(step) };
        let mut heading = self.heading(step);
        if step == mistaken.parting {
            heading += ": the runs part here";
        }
        let [ours, theirs] = [&self.right, &mistaken.story].map(|it| picture(it.as_ref(), step));
        Sheet::new(heading, mistaken.compare(ours, theirs), self.answers())
    }

    /// The sheets of a page, and the place among them of the one for `step`.
    ///
    /// A mistaken run appears from where it parts, and is followed only as far as `step`: by then
    /// its cause is plain, and every later step differs for the same reason.
    pub(crate) fn film(&self, step: Option<usize>) -> (impl Iterator<Item = Sheet>, usize) {
        let (alone, beside) = match (&self.mistaken, step) {
            (Some(mistaken), Some(step)) => {
                (mistaken.parting.unwrap_or(step).min(step), Some(step))
            }
            _ => (self.right.last_step() + 1, None),
        };
        let start = if beside.is_some() { alone } else { step.unwrap_or(alone) };
        let alone = (0..alone).map(|step| self.right_sheet(Some(step)));
        let rest = beside.map(Some).into_iter().chain([None]).map(|step| self.sheet(step));
        (alone.chain(rest), start)
    }

    fn right_sheet(&self, step: Option<usize>) -> Sheet {
        let answers = if step.is_none() { self.answers() } else { Vec::new() };
        Sheet::new(self.heading(step), picture(self.right.as_ref(), step), answers)
    }

    fn heading(&self, step: Option<usize>) -> String {
        step.map_or("The answer".to_owned(), |step| format!("Step {step} of {}", self.last_step()))
    }

    fn answers(&self) -> Vec<Answer> {
        let mut mistaken = self.mistaken.iter().flat_map(|it| it.story.answers());
        let answer = |(name, right): (&'static str, String)| {
            let mistaken = mistaken.next().map(|(_, value)| value);
            let differs = mistaken.as_ref().is_some_and(|value| *value != right);
            Answer { name, right, mistaken, differs }
        };
        self.right.answers().into_iter().map(answer).collect()
    }
}

impl Mistaken {
    /// The first stage of the step at which the runs differ, after the last at which they agree.
    fn compare(&self, ours: Picture, theirs: Picture) -> Picture {
        let stages = || ours.panels.iter().zip(&theirs.panels);
        let last = stages().count() - 1;
        let agreed = stages().take(last).take_while(|(ours, theirs)| agree(ours, theirs)).count();
        // Stages done in another order can be compared only once they are all done.
        let at =
            if stages().all(|(ours, theirs)| ours.title == theirs.title) { agreed } else { last };
        let titled = |panel: &Panel, run: &str| {
            let stage = if panel.title.is_empty() { "" } else { ": " };
            Panel { title: format!("{run}{stage}{}", panel.title), ..panel.clone() }
        };
        let marked = |panel: &Panel, other: &Panel, run: &str| {
            let mut marked = titled(panel, run);
            marked.marks.push((Mark::Differs, differences(panel, other)));
            marked
        };
        let shared = agreed.checked_sub(1).map(|before| titled(&ours.panels[before], "both"));
        let (right, wrong) = (&ours.panels[at], &theirs.panels[at]);
        let parted = [marked(right, wrong, "right"), marked(wrong, right, self.name)];

        let mut caption = format!("{}: {}.\n", self.name, self.cause);
        caption += &if ours.caption == theirs.caption {
            ours.caption
        } else {
            format!("Right: {}\nMistaken: {}", ours.caption, theirs.caption)
        };
        let mut legend = ours.legend;
        for (key, meaning) in theirs.legend {
            if legend.iter().all(|&(known, _)| known != key) {
                legend.push((key, meaning));
            }
        }
        legend.push((Key::Mark(Mark::Differs), "differs between the runs"));
        Picture { caption, panels: shared.into_iter().chain(parted).collect(), legend }
    }
}

/// A run that is over stays at its ending.
fn picture(story: &dyn Story, step: Option<usize>) -> Picture {
    step.filter(|&step| step <= story.last_step())
        .map_or_else(|| story.ending(), |step| story.step(step))
}

fn agree(ours: &Panel, theirs: &Panel) -> bool {
    ours.cells == theirs.cells && ours.breach == theirs.breach
}

/// The cells of `panel` that `other` lacks or shows otherwise. Marks are mostly guides for the eye,
/// so they count only when nothing else differs.
fn differences(panel: &Panel, other: &Panel) -> Vec<Pos> {
    let everywhere = panel.cells.size().positions();
    if panel.cells != other.cells {
        return everywhere.filter(|&pos| other.cells.get(pos) != Some(&panel.cells[pos])).collect();
    }
    let (marks, other_marks) = (panel.marks_by_cell(), other.marks_by_cell());
    everywhere.filter(|&pos| marks[pos] != other_marks[pos]).collect()
}
