//! How a problem describes its pictures. It says what each cell means; colours, symbols and layout
//! are the harness's business.
//!
//! A `String` here is shown as it is, so it should be in the user's language. A `&'static str` is the
//! id of one of the problem's messages.

use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos};

/// One run of a program on one input, which can be drawn at any step.
pub trait Story {
    /// The number of the last step. Step 0 is the input.
    fn last_step(&self) -> usize;

    /// The picture of a step from 0 to [`Self::last_step`].
    fn step(&self, step: usize) -> Picture;

    /// The final picture.
    fn ending(&self) -> Picture;

    /// Each answer's name and value. Every run of a problem gives the same names.
    fn answers(&self) -> Vec<(&'static str, String)>;

    /// The step that says most about a small input, or `None` for the final picture.
    fn key_step(&self) -> Option<usize> {
        None
    }
}

/// One moment of a run.
#[derive(Debug)]
pub struct Picture {
    /// A sentence or two on what it shows.
    pub caption: String,
    /// One grid, or several stages of one step. The last is the state that the step leaves.
    pub panels: Vec<Panel>,
    /// What the symbols mean. Marks that no panel has are left out when it is drawn. A report's key
    /// takes the message `ID-short`, if there is one.
    pub legend: Vec<(Key, &'static str)>,
}

/// One grid of a picture.
#[derive(Clone, Debug)]
pub struct Panel {
    /// What sets it apart from the picture's other panels.
    pub title: String,
    /// What each cell shows.
    pub cells: Grid<Cell>,
    /// Each cell's walls, as the sum of `1 << side`.
    pub walls: Option<Rc<Grid<u8>>>,
    /// A wall to single out.
    pub breach: Option<(Pos, Direction)>,
    /// Cells to single out.
    pub marks: Vec<(Mark, Vec<Pos>)>,
    /// Each from one cell to another.
    pub arrows: Vec<[Pos; 2]>,
    /// For each cell, the cells that it leads to. A cell that leads somewhere gets [`Mark::Source`],
    /// and a page draws its arrows while the pointer is on it.
    pub links: Option<Rc<Grid<Vec<Pos>>>>,
    /// More about each cell, which a page shows on hover.
    pub notes: Option<Rc<Grid<String>>>,
    /// If the cells have moved since the panel before: for each, the number of the cell that it
    /// came from. This changes no picture, but it keeps a page small.
    pub origins: Option<Rc<[usize]>>,
}

impl Panel {
    /// A panel with nothing but its cells.
    pub fn new(cells: Grid<Cell>) -> Self {
        Self {
            title: String::new(),
            cells,
            walls: None,
            breach: None,
            marks: Vec::new(),
            arrows: Vec::new(),
            links: None,
            notes: None,
            origins: None,
        }
    }

    /// Its width or its height, whichever is greater.
    pub fn longest_side(&self) -> usize {
        self.cells.size().width.max(self.cells.size().height)
    }

    /// Each cell's marks, in order.
    pub fn marks_by_cell(&self) -> Grid<Vec<Mark>> {
        let mut marks = Grid::filled(self.cells.size(), Vec::new());
        for (mark, cells) in &self.marks {
            for &pos in cells {
                marks[pos].push(*mark);
            }
        }
        marks
    }

    /// The cells that have links.
    pub fn sources(&self) -> impl Iterator<Item = Pos> {
        let has_links =
            |&pos: &Pos| self.links.as_ref().is_some_and(|links| !links[pos].is_empty());
        self.cells.size().positions().filter(has_links)
    }

    /// Whether the cell or its neighbour on `side` lists a wall between them.
    pub fn has_wall(&self, pos: Pos, side: Direction) -> bool {
        let Some(walls) = &self.walls else { return false };
        let lists = |pos: Pos, side: Direction| walls[pos] & (1 << side as u8) != 0;
        let neighbour = walls.size().step(pos, side);
        lists(pos, side) || neighbour.is_some_and(|next| lists(next, side.opposite()))
    }
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Its background.
    pub fill: Fill,
    /// What is written in it.
    pub number: Option<i32>,
}

/// A cell's background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fill {
    /// Nothing there, or nothing known.
    Empty,
    /// Dark.
    Off,
    /// Between `Off` and `On`.
    Half,
    /// Bright.
    On,
    /// One of [`Fill::GROUPS`] colours that have no order.
    Group(u8),
    /// One of [`Fill::DEPTHS`] shades, from the palest.
    Depth(u8),
}

impl Fill {
    /// How many different groups there are.
    pub const GROUPS: u8 = 8;
    /// How many different depths there are.
    pub const DEPTHS: u8 = 4;
}

/// A sign on a cell, over its fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The cells that the picture is about, outlined together.
    Focus,
    /// Something is added here.
    Gain,
    /// Something is taken away here.
    Loss,
    /// This is easy to get wrong.
    Alert,
    /// Two runs disagree here. The harness adds this one.
    Differs,
    /// The cell has [`Panel::links`]. The harness adds this one too.
    Source,
}

/// A symbol that a legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A background. Any group stands for all groups, and any depth for all depths.
    Fill(Fill),
    /// The numbers in the cells.
    Number,
    /// A sign on a cell.
    Mark(Mark),
    /// The walls.
    Wall,
    /// The wall that is singled out.
    Breach,
    /// The arrows.
    Arrow,
}
