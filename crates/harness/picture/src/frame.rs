//! Everything that is shown for one step, whether it is drawn as text, SVG or HTML.

use std::collections::HashSet;

use gridlab_core::Pos;
use gridlab_problem::{Key, Mark, Panel, Picture};
use gridlab_words::{CATALOG, Catalog, message};

/// More arrows than this hide the grid, and one another.
pub(super) const MAX_ARROWS: usize = 48;

/// Each symbol, and what it means.
pub(crate) type Legend = Vec<(Key, String)>;

/// All its text is in the user's language.
pub struct Frame {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub panels: Vec<Panel>,
    pub legend: Legend,
    /// The same in a word or two each, for a key on one line.
    pub(crate) short_legend: Legend,
    pub answers: Vec<Answer>,
}

/// One row of the table of answers.
#[derive(serde::Serialize)]
pub struct Answer {
    pub name: String,
    pub right: String,
    /// `None` if the right run is shown alone.
    pub mistaken: Option<String>,
    pub differs: bool,
}

impl Frame {
    /// `messages` are those of the problem, which has the words of the legend.
    pub(super) fn new(
        heading: String,
        picture: Picture,
        answers: Vec<Answer>,
        messages: &'static Catalog,
    ) -> Self {
        let mut paragraphs: Vec<String> = picture.caption.lines().map(str::to_owned).collect();
        let mut panels = picture.panels;
        for panel in &mut panels {
            keep_distinct(&mut panel.arrows);
        }
        if panels.iter().any(|panel| panel.arrows.len() > MAX_ARROWS) {
            paragraphs
                .push(message("picture-arrows-left-out").with("count", MAX_ARROWS).to_string());
            for panel in &mut panels {
                panel.arrows.truncate(MAX_ARROWS);
            }
        }

        let mut meanings = Vec::new();
        for (key, id) in picture.legend {
            meanings.push((key, messages, id));
        }
        meanings.push((Key::Mark(Mark::Differs), &CATALOG, "picture-differs"));
        meanings.retain(|&(key, ..)| panels.iter().any(|panel| needs_legend_entry(panel, key)));
        let mut legend = Legend::new();
        let mut short_legend = Legend::new();
        for (key, catalog, id) in meanings {
            let short_id = Some(format!("{id}-short")).filter(|short_id| catalog.has(short_id));
            legend.push((key, catalog.message(id).to_string()));
            short_legend.push((key, catalog.message(short_id.unwrap_or(id.into())).to_string()));
        }
        Self { heading, paragraphs, panels, legend, short_legend, answers }
    }

    /// Whether the table of answers has mistaken values as well as right ones.
    pub(super) fn compares_answers(&self) -> bool {
        self.answers.iter().any(|answer| answer.mistaken.is_some())
    }
}

/// Drops each arrow that repeats an earlier one, since it would be drawn in the same place.
pub(super) fn keep_distinct(arrows: &mut Vec<[Pos; 2]>) {
    let mut seen = HashSet::new();
    arrows.retain(|&arrow| seen.insert(arrow));
}

pub(super) fn needs_legend_entry(panel: &Panel, key: Key) -> bool {
    match key {
        Key::Fill(_) | Key::Number => true,
        Key::Mark(Mark::Source) => panel.sources().next().is_some(),
        Key::Mark(wanted) => {
            panel.marks.iter().any(|(mark, cells)| *mark == wanted && !cells.is_empty())
        }
        Key::Wall => panel.walls.is_some(),
        Key::Breach => panel.breach.is_some(),
        Key::Arrow => !panel.arrows.is_empty(),
    }
}
