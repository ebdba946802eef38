//! The right run, alone or beside a mistaken one, and the frame for each of its steps.
//!
//! A step is an `Option<usize>` here. `None` stands for the final picture.

use gridlab_problem::{AnyCase, KnownMistake, Model, Picture, Story};
use gridlab_words::{Catalog, Message, message};

use crate::comparison::{self, panels_agree};
use crate::frame::{Answer, Frame};

/// Two runs take far more of a page than one, so it compares steps with only so many cells in all.
const MAX_COMPARED_CELLS: usize = 20_000;

pub struct Replay {
    right: Box<dyn Story>,
    mistaken: Option<MistakenRun>,
    /// The problem's own, with the words of its legends and the names of its answers.
    messages: &'static Catalog,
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
    pub fn right(case: &AnyCase) -> Self {
        Self { right: case.story(None), mistaken: None, messages: case.task().messages() }
    }

    /// The right run beside that of a mistake's model.
    pub fn beside(case: &AnyCase, model: &Model) -> Self {
        let right = case.story(None);
        let story = case.story(Some(&model.variant));
        let first_difference = first_difference(right.as_ref(), story.as_ref());
        let cause = cause_sentence(model.mistake);
        let mistaken = MistakenRun { name: model.mistake.name, cause, story, first_difference };
        Self { right, mistaken: Some(mistaken), messages: case.task().messages() }
    }

    /// The last step of the longer run.
    pub fn last_step(&self) -> usize {
        match &self.mistaken {
            Some(mistaken) => self.right.last_step().max(mistaken.story.last_step()),
            None => self.right.last_step(),
        }
    }

    /// Every step, and last the final picture.
    pub(super) fn steps(&self) -> impl Iterator<Item = Option<usize>> {
        (0..=self.last_step()).map(Some).chain([None])
    }

    /// The step to show when none is asked for: the first difference, or else the final picture.
    pub fn default_step(&self) -> Option<usize> {
        self.mistaken.as_ref()?.first_difference
    }

    /// The step of the right run that says most about a small input.
    pub fn key_step(&self) -> Option<usize> {
        self.right.key_step()
    }

    /// The frame of one step.
    pub fn frame(&self, step: Option<usize>) -> Frame {
        let Some(mistaken) = &self.mistaken else { return self.right_frame(step) };
        let heading = match step {
            Some(number) if step == mistaken.first_difference => {
                self.numbered("picture-first-difference", number)
            }
            None if mistaken.first_difference.is_none() => message("picture-answer-differs"),
            _ => self.heading(step),
        };
        let right_picture = picture_at(self.right.as_ref(), step);
        let mistaken_picture = picture_at(mistaken.story.as_ref(), step);
        let picture =
            comparison::compare(right_picture, mistaken_picture, mistaken.name, &mistaken.cause);
        Frame::new(heading.to_string(), picture, self.answers(), self.messages)
    }

    /// The frames of a page, and the index of the one that it opens on. That is `step` if there is
    /// one. Otherwise it is the input, which gives nothing away, or a mistake's first difference.
    ///
    /// A page has every step. With a mistake it shows both runs from their first difference on, as far as
    /// it has room, and elsewhere the right run alone.
    pub fn page_frames(&self, step: Option<usize>) -> (impl Iterator<Item = Frame>, usize) {
        let after_last = self.last_step() + 1;
        let first = if self.mistaken.is_some() { after_last } else { 0 };
        let start = step.or(self.default_step()).unwrap_or(first);

        let room = MAX_COMPARED_CELLS / self.right.step(0).panels[0].cells.size().cells();
        let difference = self.default_step().unwrap_or(start);
        let compared = difference.clamp(start.saturating_sub(room), start)..=start + room;
        let frames = self.steps().map(move |step| match step {
            Some(number) if !compared.contains(&number) => self.right_frame(step),
            _ => self.frame(step),
        });
        (frames, start)
    }

    fn right_frame(&self, step: Option<usize>) -> Frame {
        let answers = if step.is_none() { self.answers() } else { Vec::new() };
        let picture = picture_at(self.right.as_ref(), step);
        Frame::new(self.heading(step).to_string(), picture, answers, self.messages)
    }

    fn heading(&self, step: Option<usize>) -> Message {
        match step {
            Some(number) => self.numbered("picture-step", number),
            None => message("picture-answer"),
        }
    }

    fn numbered(&self, id: &'static str, step: usize) -> Message {
        message(id).with("step", step).with("last", self.last_step())
    }

    /// The table of answers with a question mark for each value.
    pub(super) fn questions(&self) -> Vec<Answer> {
        let unknown = |answer: Answer| Answer { right: "?".to_owned(), ..answer };
        self.answers().into_iter().map(unknown).collect()
    }

    fn answers(&self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for (name, right) in self.right.answers() {
            let name = self.messages.message(name).to_string();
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

/// A mistake's name, and what a program that makes it does wrong.
pub fn cause_sentence(mistake: KnownMistake) -> String {
    let cause = mistake.cause();
    message("picture-cause").with("name", mistake.name).with("cause", cause).to_string()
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

fn picture_at(story: &dyn Story, step: Option<usize>) -> Picture {
    match step {
        None => story.ending(),
        Some(step) if step <= story.last_step() => story.step(step),
        Some(_) => {
            // A run that is already over shows its final picture, but no arrow is of this step.
            let mut picture = story.ending();
            for panel in &mut picture.panels {
                panel.arrows.clear();
            }
            picture
        }
    }
}
