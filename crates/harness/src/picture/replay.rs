//! The right run, alone or beside a mistaken one, and the frame for each of its steps.
//!
//! A step is an `Option<usize>` here. `None` stands for the final picture.

use super::comparison::{self, panels_agree};
use super::frame::{Answer, Frame};
use crate::problem::{Explained, Mistake, Picture, Story};

pub(crate) struct Replay {
    right: Box<dyn Story>,
    mistaken: Option<MistakenRun>,
}

struct MistakenRun {
    name: &'static str,
    cause: String,
    story: Box<dyn Story>,
    /// The first step at which the runs differ. `None` if only their final pictures do.
    first_difference: Option<usize>,
}

impl Replay {
    /// The right run alone.
    pub(crate) fn right<P: Explained>(case: &P::Case) -> Self {
        Self { right: P::story(case, None), mistaken: None }
    }

    /// The right run beside that of one variant of `mistake`.
    pub(crate) fn beside<P: Explained>(
        case: &P::Case,
        mistake: &Mistake<P::Variant>,
        variant: &P::Variant,
    ) -> Self {
        let right = P::story(case, None);
        let story = P::story(case, Some(variant));
        let first_difference = first_difference(right.as_ref(), story.as_ref());
        let cause = P::messages().message(mistake.cause).to_string();
        let mistaken = MistakenRun { name: mistake.name, cause, story, first_difference };
        Self { right, mistaken: Some(mistaken) }
    }

    /// The last step of the longer run.
    pub(crate) fn last_step(&self) -> usize {
        match &self.mistaken {
            Some(mistaken) => self.right.last_step().max(mistaken.story.last_step()),
            None => self.right.last_step(),
        }
    }

    /// The step to show when none is asked for: the first difference, or else the final picture.
    pub(crate) fn default_step(&self) -> Option<usize> {
        self.mistaken.as_ref()?.first_difference
    }

    /// The step of the right run that says most about a small input.
    pub(crate) fn key_step(&self) -> Option<usize> {
        self.right.key_step()
    }

    /// The frame of one step.
    pub(crate) fn frame(&self, step: Option<usize>) -> Frame {
        let Some(mistaken) = &self.mistaken else { return self.right_frame(step) };
        let mut heading = self.heading(step);
        if step == mistaken.first_difference {
            heading += ": the first difference";
        }
        let right_picture = picture_at(self.right.as_ref(), step);
        let mistaken_picture = picture_at(mistaken.story.as_ref(), step);
        let picture =
            comparison::compare(right_picture, mistaken_picture, mistaken.name, &mistaken.cause);
        Frame::new(heading, picture, self.answers())
    }

    /// The frames of a page, and the index of the one that shows `step`.
    ///
    /// With a mistake, the page shows the right run up to the first difference, then both runs at
    /// `step`, then both final pictures. Other steps would differ only for the same reason.
    pub(crate) fn page_frames(&self, step: Option<usize>) -> (impl Iterator<Item = Frame>, usize) {
        // How many steps show the right run alone, and which steps come after those.
        let right_only_count;
        let last_steps;
        let start;
        if let Some(mistaken) = &self.mistaken
            && let Some(step) = step
        {
            right_only_count = mistaken.first_difference.unwrap_or(step).min(step);
            last_steps = vec![Some(step), None];
            start = right_only_count;
        } else {
            right_only_count = self.right.last_step() + 1;
            last_steps = vec![None];
            start = step.unwrap_or(right_only_count);
        }
        let first_frames = (0..right_only_count).map(|step| self.right_frame(Some(step)));
        let last_frames = last_steps.into_iter().map(|step| self.frame(step));
        (first_frames.chain(last_frames), start)
    }

    fn right_frame(&self, step: Option<usize>) -> Frame {
        let answers = if step.is_none() { self.answers() } else { Vec::new() };
        Frame::new(self.heading(step), picture_at(self.right.as_ref(), step), answers)
    }

    fn heading(&self, step: Option<usize>) -> String {
        match step {
            Some(step) => format!("Step {step} of {}", self.last_step()),
            None => "The answer".to_owned(),
        }
    }

    fn answers(&self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for (name, right) in self.right.answers() {
            answers.push(Answer { name, right, mistaken: None, differs: false });
        }
        if let Some(mistaken) = &self.mistaken {
            for (answer, (_, value)) in answers.iter_mut().zip(mistaken.story.answers()) {
                answer.differs = value != answer.right;
                answer.mistaken = Some(value);
            }
        }
        answers
    }
}

/// The first step that leaves the two runs in different states.
fn first_difference(right: &dyn Story, mistaken: &dyn Story) -> Option<usize> {
    let last_step = right.last_step().max(mistaken.last_step());
    for step in 0..=last_step {
        let right_picture = picture_at(right, Some(step));
        let mistaken_picture = picture_at(mistaken, Some(step));
        if let Some(right_state) = right_picture.panels.last()
            && let Some(mistaken_state) = mistaken_picture.panels.last()
            && !panels_agree(right_state, mistaken_state)
        {
            return Some(step);
        }
    }
    None
}

/// A run that is already over shows its final picture.
fn picture_at(story: &dyn Story, step: Option<usize>) -> Picture {
    match step {
        Some(step) if step <= story.last_step() => story.step(step),
        _ => story.ending(),
    }
}
