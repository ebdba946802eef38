//! Where each part of a picture goes. From the top down: the title, the heading, the caption, the
//! panels, the legend and the answers.
//!
//! One layout can serve many frames. Each part then gets the most room that it needs in any of them,
//! so nothing moves from one slide to the next.

use super::panels::{self, PanelSize};
use super::text::{LINE_HEIGHT, TextStyle};
use super::{answers, legend};
use crate::frame::Frame;
use crate::wrap::wrap;

const GAP: usize = 24;
const SMALL_GAP: usize = 8;

pub(super) const HEADING_TOP: usize = LINE_HEIGHT + 4;
pub(super) const CAPTION_TOP: usize = HEADING_TOP + LINE_HEIGHT + SMALL_GAP;

// The grids try to fit in an area about the size of a slide.
const GRIDS_WIDTH: usize = 720;
const WIDE_GRIDS_WIDTH: usize = 1200;
const GRIDS_HEIGHT: usize = 900;
/// With more columns than this in all, the grids get the wide area.
const MANY_COLUMNS: usize = 24;
const MIN_CELL_SIDE: usize = 6;

/// How large a picture of a small input is.
#[derive(Clone, Copy)]
pub(super) struct Format {
    min_width: usize,
    max_cell_side: usize,
}

impl Format {
    pub(super) const SLIDE: Self = Self { min_width: 640, max_cell_side: 56 };
    /// Narrow, so that its text can still be read when a phone scales it down.
    pub(super) const INSET: Self = Self { min_width: 380, max_cell_side: 40 };
}

/// What a frame needs room for. It is far smaller than the frame, so those of a whole run can be kept.
pub(super) struct Needs {
    paragraphs: Vec<String>,
    panels: Vec<PanelSize>,
    legend_entries: usize,
    legend_column_width: usize,
    answers_height: usize,
    /// The width of the heading or of the answers, neither of which can wrap.
    min_width: usize,
}

/// Positions count from the margins.
pub(super) struct Layout {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) cell_side: usize,
    pub(super) grids_top: usize,
    pub(super) legend_top: usize,
    pub(super) legend_columns: usize,
    pub(super) answers_top: usize,
}

impl Needs {
    pub(super) fn of(frame: &Frame) -> Self {
        Self {
            paragraphs: frame.paragraphs.clone(),
            panels: frame.panels.iter().map(PanelSize::of).collect(),
            legend_entries: frame.legend.len(),
            legend_column_width: legend::min_column_width(&frame.legend),
            answers_height: answers::height(frame),
            min_width: TextStyle::Large.width(&frame.heading).max(answers::width(frame)),
        }
    }

    fn columns(&self) -> usize {
        self.panels.iter().map(|panel| panel.cells.width).sum()
    }

    fn rows(&self) -> usize {
        self.panels.iter().map(|panel| panel.cells.height).max().unwrap_or(0)
    }

    fn has_titles(&self) -> bool {
        self.panels.iter().any(|panel| panel.title_width > 0)
    }
}

impl Layout {
    /// A layout with room for any one of `frames`.
    pub(super) fn new(frames: &[Needs], format: Format) -> Self {
        let most =
            |measure: &dyn Fn(&Needs) -> usize| frames.iter().map(measure).max().unwrap_or(0);

        let rows = most(&Needs::rows);
        let cell_side = cell_side(most(&Needs::columns), rows, format);
        let legend_column_width = most(&|needs| needs.legend_column_width);
        let width = most(&|needs| panels::width(&needs.panels, cell_side).max(needs.min_width));
        let width = width.max(legend_column_width).max(format.min_width);

        let caption_height =
            most(&|needs| caption_lines(&needs.paragraphs, width).len()) * LINE_HEIGHT;
        let header_height = panels::header_height(frames.iter().any(Needs::has_titles));
        let grids_top = CAPTION_TOP + caption_height + GAP / 2 + header_height;

        let legend_top = grids_top + rows * cell_side + GAP;
        let legend_columns = width / legend_column_width;
        let legend_rows = most(&|needs| needs.legend_entries).div_ceil(legend_columns);

        let answers_top = legend_top + legend_rows * legend::ROW_HEIGHT + SMALL_GAP;
        let height = answers_top + most(&|needs| needs.answers_height);
        Self { width, height, cell_side, grids_top, legend_top, legend_columns, answers_top }
    }
}

pub(super) fn caption_lines(paragraphs: &[String], width: usize) -> Vec<String> {
    let columns = width / TextStyle::Plain.column_width();
    paragraphs.iter().flat_map(|paragraph| wrap(paragraph, columns)).collect()
}

fn cell_side(columns: usize, rows: usize, format: Format) -> usize {
    let width = if columns > MANY_COLUMNS { WIDE_GRIDS_WIDTH } else { GRIDS_WIDTH };
    let largest_that_fits = (width / columns.max(1)).min(GRIDS_HEIGHT / rows.max(1));
    largest_that_fits.clamp(MIN_CELL_SIDE, format.max_cell_side)
}
