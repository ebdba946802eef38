//! Connected components. Each file uses only those below it:
//!
//! - `borders` finds the two touching components that are largest together;
//! - `labels` and `region` number the components and describe each;
//! - `labelling` joins runs into components;
//! - `links` finds where runs touch;
//! - `runs` holds a grid as runs of cells, and `cutting` finds them;
//! - `joins` says which cells belong together, `layout` cuts a grid into words of 64 cells, and
//!   `word` holds the runs of one word as bits.

mod borders;
mod cutting;
mod joins;
mod labelling;
mod labels;
mod layout;
mod links;
mod region;
mod runs;
mod word;

pub use self::borders::Border;
use self::joins::{CornerWalls, Mask, Walls, walls_between};
use self::labelling::Labelling;
pub use self::region::Region;
use crate::bit_grid::BitGrid;
use crate::bits::{is_set, ones};
use crate::engine::Engine;
use crate::geometry::{Connectivity, Pos};
use crate::grid::Grid;

/// The connected components of a grid: of a mask, of equal values, or of the rooms between walls.
///
/// Labelling takes O(cells / 64 + runs · log runs) time at worst, and nearer O(1) a run in
/// practice, where a run is a stretch of joined cells in a row. It takes up to 7 bits a cell and at
/// most 4 bytes a run, and does not recurse.
///
/// ```
/// use gridlab_core::{BitGrid, Components, Engine, Pos};
///
/// let mask: BitGrid = "\
/// .##..#
/// ..#.##
/// .#..##".parse()?;
///
/// let islands = Components::of_mask(&mask, &Engine::default());
/// assert_eq!((islands.count(), islands.largest()), (3, 5));
/// assert!(islands.sizes().eq([3, 5, 1]));
/// assert_eq!(islands.at(Pos::new(1, 2)), islands.at(Pos::new(0, 1)));
/// assert_eq!(islands.at(Pos::new(1, 0)), None);
/// # Ok::<(), gridlab_core::TextError>(())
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
    /// The components of the set cells of `mask`, joined by their sides.
    ///
    /// # Panics
    /// If the grid has 2^31 cells or more.
    pub fn of_mask(mask: &BitGrid, engine: &Engine) -> Self {
        let joins = Mask::<false> { bits: mask.bits(), width: mask.size().width };
        Self { labelling: Labelling::new(mask.size(), &joins, engine) }
    }

    /// The components of the set cells of `mask`, joined by their sides or also by their corners.
    ///
    /// ```
    /// use gridlab_core::{BitGrid, Components, Connectivity, Engine};
    ///
    /// let mask: BitGrid = "10\n01".parse()?;
    /// let count = |by| Components::of_mask_by(&mask, by, &Engine::default()).count();
    /// assert_eq!(count(Connectivity::Four), 2);
    /// assert_eq!(count(Connectivity::Eight), 1);
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    ///
    /// # Panics
    /// If the grid has 2^31 cells or more.
    pub fn of_mask_by(mask: &BitGrid, connectivity: Connectivity, engine: &Engine) -> Self {
        if connectivity == Connectivity::Four {
            return Self::of_mask(mask, engine);
        }
        let joins = Mask::<true> { bits: mask.bits(), width: mask.size().width };
        Self { labelling: Labelling::new(mask.size(), &joins, engine) }
    }

    /// The components of equal values. Every cell is in one. Comparing the cells adds O(cells) time
    /// to that of labelling, and `==` must be symmetric and transitive, as [`PartialEq`] asks.
    ///
    /// ```
    /// use gridlab_core::{Components, Connectivity, Engine, Grid};
    ///
    /// let garden: Grid<char> = "\
    /// aab
    /// cab
    /// ccc".parse()?;
    /// let plots = Components::of_values(&garden, Connectivity::Four, &Engine::default());
    /// assert!(plots.sizes().eq([3, 2, 4]));
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    ///
    /// # Panics
    /// If the grid has 2^31 cells or more.
    pub fn of_values<T: PartialEq>(
        grid: &Grid<T>,
        connectivity: Connectivity,
        engine: &Engine,
    ) -> Self {
        let size = grid.size();
        let width = size.width;
        let west = walls_between(grid, 1);
        let north = walls_between(grid, width);
        let sides = Walls { west: &west, north: &north, width };
        let labelling = match connectivity {
            Connectivity::Four => Labelling::new(size, &sides, engine),
            Connectivity::Eight => {
                let north_west = walls_between(grid, width + 1);
                let north_east = walls_between(grid, width.saturating_sub(1));
                Labelling::new(size, &CornerWalls { sides, north_west, north_east }, engine)
            }
        };
        Self { labelling }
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
        let walls = Walls { west: west.bits(), north: north.bits(), width: size.width };
        Self { labelling: Labelling::new(size, &walls, engine) }
    }

    /// The number of components, in O(1).
    pub fn count(&self) -> usize {
        self.labelling.count()
    }

    /// The size of the largest component, or 0 if there is none, in O(1).
    pub fn largest(&self) -> usize {
        self.labelling.largest()
    }

    /// Each component's size, in the order of their first cells, in O(cells / 64 + runs) for them
    /// all.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        let runs = &self.labelling.runs;
        (0..runs.len()).flat_map(move |at| {
            let word = runs.word(at);
            ones(word.starts | word.lone).filter_map(move |bit| {
                let set = self.labelling.set_at(&word, bit);
                let is_root = set.root == word.run_at(bit) && !runs.repeats(at);
                let is_first_cell = set.size == 1 || is_root;
                is_first_cell.then_some(set.size as usize)
            })
        })
    }

    /// Each cell's label: 0 where a mask is clear, and otherwise its component's number. Components
    /// are numbered from 1 in the reading order of their first cells.
    ///
    /// It costs O(cells) time, 4 bytes a cell, and 4 bytes a run while it works.
    ///
    /// ```
    /// use gridlab_core::{BitGrid, Components, Engine};
    ///
    /// let mask: BitGrid = "1001\n0101\n0111".parse()?;
    /// let engine = Engine::default();
    /// let labels = Components::of_mask(&mask, &engine).labels(&engine);
    /// assert_eq!(labels.cells(), [
    ///     1, 0, 0, 2,
    ///     0, 2, 0, 2,
    ///     0, 2, 2, 2,
    /// ]);
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    pub fn labels(&self, engine: &Engine) -> Grid<u32> {
        labels::grid(&self.labelling, engine)
    }

    /// Each component's number, size, bounding box and cells, in the order of [`Self::labels`].
    ///
    /// It costs O(cells) time, and keeps about 100 bytes a component and 24 bytes a run.
    ///
    /// ```
    /// use gridlab_core::{BitGrid, Components, Engine, Pos, Rect};
    ///
    /// let mask: BitGrid = "1001\n0011".parse()?;
    /// let engine = Engine::default();
    /// let hook = &Components::of_mask(&mask, &engine).regions(&engine)[1];
    /// assert_eq!((hook.label(), hook.size()), (2, 3));
    /// assert_eq!(hook.bounds(), Rect { min: Pos::new(0, 2), max: Pos::new(1, 3) });
    /// assert!(hook.cells().eq([Pos::new(0, 3), Pos::new(1, 2), Pos::new(1, 3)]));
    /// # Ok::<(), gridlab_core::TextError>(())
    /// ```
    pub fn regions(&self, engine: &Engine) -> Vec<Region> {
        region::gather(&self.labels(engine))
    }

    /// The component of the cell at `pos`, or `None` if the mask is clear there, in amortised
    /// O(log runs).
    ///
    /// # Panics
    /// If `pos` is outside the grid.
    pub fn at(&self, pos: Pos) -> Option<Component> {
        let size = self.labelling.runs.layout.size;
        assert!(size.contains(pos), "{pos:?} is outside {size:?}");
        let index = self.labelling.runs.layout.padded.index(pos);
        let word = self.labelling.runs.word(index / 64);
        if !is_set(word.cells | word.lone, index % 64) {
            return None;
        }
        let set = self.labelling.set_at(&word, index % 64);
        let id = if set.size == 1 { index as u32 } else { set.root };
        Some(Component { id, size: set.size })
    }

    /// The border whose two components are largest together, or `None` if no two share a side.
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
