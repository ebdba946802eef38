//! Everything that one drawing holds, in whichever form it is drawn.

use crate::problem::{Key, Panel, Picture};

/// More arrows than this hide the grid, and one another.
const MOST_ARROWS: usize = 48;

pub(crate) struct Sheet {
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
    pub(crate) mistaken: Option<String>,
    pub(crate) differs: bool,
}

impl Sheet {
    pub(crate) fn new(heading: String, picture: Picture, answers: Vec<Answer>) -> Self {
        let Picture { caption, mut panels, mut legend } = picture;
        let mut paragraphs: Vec<String> = caption.lines().map(str::to_owned).collect();
        if panels.iter().any(|panel| panel.arrows.len() > MOST_ARROWS) {
            paragraphs.push(format!("Only the first {MOST_ARROWS} arrows are shown."));
            panels.iter_mut().for_each(|panel| panel.arrows.truncate(MOST_ARROWS));
        }
        legend.retain(|&(key, _)| panels.iter().any(|panel| needs(panel, key)));
        Self { heading, paragraphs, panels, legend, answers }
    }
}

fn needs(panel: &Panel, key: Key) -> bool {
    match key {
        Key::Fill(_) | Key::Number => true,
        Key::Mark(mark) => panel.marks.iter().any(|(it, cells)| *it == mark && !cells.is_empty()),
        Key::Wall => panel.walls.is_some(),
        Key::Breach => panel.breach.is_some(),
        Key::Arrow => !panel.arrows.is_empty(),
    }
}

/// Breaks `text` at its spaces into lines of at most `width` characters. A space after a comma
/// inside brackets is kept, so that a position stays in one piece.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut in_position = false;
    let words = text.split(|character| {
        in_position = character == '(' || (in_position && character != ')');
        character == ' ' && !in_position
    });
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
