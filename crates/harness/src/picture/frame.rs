//! Everything that is shown for one step, whether it is drawn as text, SVG or HTML.

use crate::problem::{Key, Panel, Picture};

/// More arrows than this hide the grid, and one another.
const MAX_ARROWS: usize = 48;

pub(crate) struct Frame {
    pub(crate) heading: String,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) legend: Vec<(Key, &'static str)>,
    pub(crate) answers: Vec<Answer>,
}

/// One row of the table of answers.
#[derive(serde::Serialize)]
pub(crate) struct Answer {
    pub(crate) name: &'static str,
    pub(crate) right: String,
    /// `None` if the right run is shown alone.
    pub(crate) mistaken: Option<String>,
    pub(crate) differs: bool,
}

impl Frame {
    pub(super) fn new(heading: String, picture: Picture, answers: Vec<Answer>) -> Self {
        let Picture { caption, mut panels, mut legend } = picture;
        let mut paragraphs: Vec<String> = caption.lines().map(str::to_owned).collect();
        if panels.iter().any(|panel| panel.arrows.len() > MAX_ARROWS) {
            paragraphs.push(format!("Only the first {MAX_ARROWS} arrows are shown."));
            for panel in &mut panels {
                panel.arrows.truncate(MAX_ARROWS);
            }
        }
        legend.retain(|&(key, _)| panels.iter().any(|panel| needs_legend_entry(panel, key)));
        Self { heading, paragraphs, panels, legend, answers }
    }

    /// Whether the table of answers has mistaken values as well as right ones.
    pub(super) fn compares_answers(&self) -> bool {
        self.answers.iter().any(|answer| answer.mistaken.is_some())
    }
}

fn needs_legend_entry(panel: &Panel, key: Key) -> bool {
    match key {
        Key::Fill(_) | Key::Number => true,
        Key::Mark(wanted) => {
            panel.marks.iter().any(|(mark, cells)| *mark == wanted && !cells.is_empty())
        }
        Key::Wall => panel.walls.is_some(),
        Key::Breach => panel.breach.is_some(),
        Key::Arrow => !panel.arrows.is_empty(),
    }
}
