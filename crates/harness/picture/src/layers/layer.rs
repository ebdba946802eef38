//! One shape in one style, and where it is drawn.

use gridlab_core::Pos;
use gridlab_problem::{Key, Panel};

/// In a large grid the cells are small. Marks grow by one scale for each this many cells of its side.
const CELLS_PER_SCALE: usize = 24;

/// One shape, drawn at the north-west corner of each of some cells.
pub(crate) struct Layer {
    /// The entry of the legend that explains it.
    pub(crate) key: Option<Key>,
    pub(crate) style: Style,
    pub(crate) shape: String,
    pub(crate) cells: Vec<Pos>,
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) colour: &'static str,
    /// `None` fills the shape instead of drawing its lines.
    pub(crate) line_width: Option<usize>,
}

impl Style {
    pub(super) const fn line(colour: &'static str, width: usize) -> Self {
        Self { colour, line_width: Some(width) }
    }

    pub(super) const fn filled(colour: &'static str) -> Self {
        Self { colour, line_width: None }
    }
}

impl Layer {
    pub(super) fn at_cells(style: Style, shape: &str, cells: &[Pos]) -> Self {
        Self { key: None, style, shape: shape.to_owned(), cells: cells.to_vec() }
    }

    /// A shape that is drawn once, from the corner of the whole grid.
    pub(super) fn once(style: Style, shape: &str) -> Self {
        Self::at_cells(style, shape, &[Pos::default()])
    }

    pub(super) fn with_key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}

/// How much thicker than usual the lines of marks and arrows are.
pub(super) fn scale(panel: &Panel) -> usize {
    1 + panel.longest_side() / CELLS_PER_SCALE
}
