//! Connected components. Each file uses only those below it:
//!
//! - `borders` finds the two touching components that are largest together;
//! - `labelling` joins runs into components;
//! - `runs` cuts a grid into runs of cells;
//! - `word` holds the runs of 64 cells as bits.

mod borders;
mod labelling;
mod runs;
mod word;

pub use self::borders::Border;
use self::labelling::Labelling;
use self::runs::Sides;
use crate::bit_grid::BitGrid;
use crate::bits::{is_set, ones};
use crate::engine::Engine;
use crate::geometry::Pos;

/// The side-connected components of a grid, and their sizes.
///
/// Labelling takes O(cells / 64 + runs · log runs) time at worst, and nearer O(1) a run in
/// practice, where a run is a stretch of joined cells in a row. It takes 3 bits a cell and 4 bytes
/// a run, and does not recurse.
///
/// ```
/// use gridlab_core::{BitGrid, Components, Engine, Pos, Size};
///
/// let picture = [b"##..#",
///                b".#.##",
///                b"#..##"];
/// let size = Size { width: 5, height: 3 };
/// let mask = BitGrid::from_fn(size, |pos| picture[pos.row][pos.col] == b'#');
///
/// let islands = Components::of_mask(&mask, &Engine::default());
/// assert_eq!((islands.count(), islands.largest()), (3, 5));
/// assert!(islands.sizes().eq([3, 5, 1]));
/// assert_eq!(islands.at(Pos::new(1, 1)), islands.at(Pos::new(0, 0)));
/// assert_eq!(islands.at(Pos::new(1, 0)), None);
/// ```
#[derive(Debug)]
pub struct Components {
    labelling: Labelling,
}

/// One component. Two cells are connected exactly when their components are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Component {
    /// Unique among the components of this size.
    id: u32,
    size: u32,
}

impl Component {
    /// Its number of cells, in O(1).
    pub fn size(self) -> usize {
        self.size as usize
    }
}

impl Components {
    /// The components of the set cells of `mask`.
    ///
    /// # Panics
    /// If the grid has 2^31 cells or more.
    pub fn of_mask(mask: &BitGrid, engine: &Engine) -> Self {
        let bits = mask.bits();
        let width = mask.size().width;
        let sides = |at: usize| {
            let above = (64 * at).checked_sub(width).map_or(u64::MAX, |index| bits.window(index));
            let below = bits.window(64 * at + width);
            Sides { cells: bits.words()[at], west_walls: 0, closed_vertically: !above & !below }
        };
        Self { labelling: Labelling::new(mask.size(), sides, |_| 0, engine) }
    }

    /// The rooms of a grid whose cells have a wall to their `west` and `north` where those grids
    /// are set. Every cell is in a room, and the grid's edge is a wall whatever they say.
    ///
    /// ```
    /// use gridlab_core::{BitGrid, Components, Engine, Pos, Size};
    ///
    /// // +---+---+---+
    /// // |       |   |
    /// // +   +---+   +
    /// // |   |       |
    /// // +---+---+---+
    /// let size = Size { width: 3, height: 2 };
    /// let west = BitGrid::from_fn(size, |pos| pos.row + pos.col == 2);
    /// let north = BitGrid::from_fn(size, |pos| pos == Pos::new(1, 1));
    ///
    /// let rooms = Components::between_walls(&west, &north, &Engine::default());
    /// assert!(rooms.sizes().eq([3, 3]));
    /// ```
    ///
    /// # Panics
    /// If the two grids differ in size, or have 2^31 cells or more.
    pub fn between_walls(west: &BitGrid, north: &BitGrid, engine: &Engine) -> Self {
        let size = west.size();
        assert_eq!(size, north.size(), "the walls are of different grids");
        let west = west.bits().words();
        let north = north.bits();
        let cells = size.cells();
        let sides = |at: usize| {
            let past_end = (64 * (at + 1)).saturating_sub(cells);
            let south_walls = north.window(64 * at + size.width);
            Sides {
                cells: u64::MAX >> past_end,
                west_walls: west[at],
                closed_vertically: north.words()[at] & south_walls,
            }
        };
        Self { labelling: Labelling::new(size, sides, |at| north.words()[at], engine) }
    }

    /// The number of components, in O(1).
    pub fn count(&self) -> usize {
        self.labelling.count()
    }

    /// The size of the largest component, or 0 if there is none, in O(1).
    pub fn largest(&self) -> usize {
        self.labelling.largest()
    }

    /// Each component's size, in the order of their first cells, in O(runs) for them all.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        let runs = &self.labelling.runs;
        (0..runs.len()).map(|at| runs.word(at)).flat_map(move |word| {
            ones(word.starts | word.lone).filter_map(move |bit| {
                let set = self.labelling.set_at(&word, bit);
                let is_first_cell = set.size == 1 || set.root == word.run_at(bit);
                is_first_cell.then_some(set.size as usize)
            })
        })
    }

    /// The component of the cell at `pos`, or `None` if the mask is clear there, in amortised
    /// O(log runs).
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    pub fn at(&self, pos: Pos) -> Option<Component> {
        let index = self.labelling.runs.size.index(pos);
        let word = self.labelling.runs.word(index / 64);
        if !is_set(word.cells | word.lone, index % 64) {
            return None;
        }
        let set = self.labelling.set_at(&word, index % 64);
        let id = if set.size == 1 { index as u32 } else { set.root };
        Some(Component { id, size: set.size })
    }

    /// The border whose two components are largest together, or `None` if no two touch.
    ///
    /// Of equals it takes the westmost cell, then the southmost, then north before east. It costs
    /// as much as labelling at worst.
    ///
    /// ```
    /// use gridlab_core::{BitGrid, Components, Direction, Engine, Pos, Size};
    ///
    /// // | a | b   b | c   c   c |
    /// let size = Size { width: 6, height: 1 };
    /// let west = BitGrid::from_fn(size, |pos| [1, 3].contains(&pos.col));
    /// let engine = Engine::default();
    /// let rooms = Components::between_walls(&west, &BitGrid::new(size), &engine);
    ///
    /// let best = rooms.best_border(&engine).unwrap();
    /// assert_eq!((best.cell, best.side, best.joined), (Pos::new(0, 2), Direction::East, 5));
    /// ```
    pub fn best_border(&self, engine: &Engine) -> Option<Border> {
        borders::best(&self.labelling, engine)
    }
}
