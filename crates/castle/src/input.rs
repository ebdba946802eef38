//! Reading a castle, and checking its walls while their text is still at hand.

use gridlab_core::scan::{Fault, InputError, Place, Scanner, Section};
use gridlab_core::{BitGrid, Components, Direction, Pos, Size};

use crate::walls::{Side, Walls};
use crate::{CAPACITY, JUDGE};

/// A castle with a closed outer wall.
#[derive(Clone, Debug)]
pub struct Castle {
    pub(crate) west: BitGrid,
    pub(crate) north: BitGrid,
}

impl Castle {
    /// Its width and height.
    pub fn size(&self) -> Size {
        self.west.size()
    }

    /// Whether the cell at `pos` has a wall on `side`.
    ///
    /// # Panics
    /// If `pos` is outside.
    pub fn has_wall(&self, pos: Pos, side: Direction) -> bool {
        assert!(self.size().contains(pos), "{pos} is outside the castle");
        self.size().step(pos, side).is_none_or(|next| match side {
            Direction::West | Direction::East => self.west.get(pos.max(next)),
            Direction::North | Direction::South => self.north.get(pos.max(next)),
        })
    }
}

/// How an input begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// The width and the height, on one line.
    WidthFirst,
    /// The height and the width, a line each.
    HeightFirst,
}

/// Why an input is not a castle.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Its numbers or its walls are wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// Its walls are wrong as it was read, but right with the other [`Header`].
    #[error(transparent)]
    SwappedHeader(InputError),
}

/// Reads a whole input, in O(bytes).
///
/// A strict scanner holds it to [`JUDGE`], a closed outer wall and two rooms. Any other holds it to
/// [`CAPACITY`], and closes a gap in the outer wall with a note.
///
/// # Errors
/// If it breaks those rules, or lists a wall from one side only.
pub fn read(scanner: &mut Scanner<'_>, header: Header) -> Result<Castle, Error> {
    let size = read_size(scanner, header)?;
    let Listing { walls, start, one_sided, gap } = read_cells(scanner, size)?;

    let swapped = Size { width: size.height, height: size.width };
    let breach = |message: String, place: Place| InputError::new(Fault::Rule, message).at(place);
    if let Some((_, place)) = one_sided.as_ref().or(gap.as_ref())
        && walls.fit(swapped)
    {
        let Size { width, height } = size;
        let message = format!(
            "the header's two numbers are swapped: these walls make a castle {height} wide and \
             {width} high, not {width} wide and {height} high"
        );
        return Err(Error::SwappedHeader(breach(message, place.clone())));
    }
    if let Some((side, place)) = one_sided {
        let hint = "a wall between two cells counts in both: west 1, north 2, east 4, south 8";
        return Err(breach(disagreement(&walls, size, side), place).with_hint(hint).into());
    }
    if let Some(((cell, side), place)) = gap {
        let gap = format!("the outer wall has a gap on the {side} side of cell {}", size.pos(cell));
        if scanner.is_strict() {
            return Err(breach(gap, place).into());
        }
        scanner.note(place, format!("{gap}; the castle's edge counts as a wall"));
    }

    let [west, north, ..] = walls.sides.map(|bits| BitGrid::from_bits(size, bits));
    if let Some(place) = start.filter(|_| scanner.is_strict())
        && Components::between_walls(&west, &north, scanner.engine()).count() < 2
    {
        return Err(breach("a castle must have at least two rooms, found 1".into(), place).into());
    }
    Ok(Castle { west, north })
}

fn read_size(scanner: &mut Scanner<'_>, header: Header) -> Result<Size, InputError> {
    let limits = if scanner.is_strict() { JUDGE } else { CAPACITY };
    let names = match header {
        Header::WidthFirst => ["the width", "the height"],
        Header::HeightFirst => ["the height", "the width"],
    };
    let hint = |error: InputError| {
        let hint = format!("a castle has 1 to {} cells", limits.cells);
        error.with_hint_for(Fault::OutOfRange, hint)
    };
    let first = scanner.number(names[0], 1..=limits.side).map_err(hint)?;
    if header == Header::HeightFirst {
        scanner.end_line();
    }
    let second =
        scanner.number(names[1], 1..=limits.side.min(limits.cells / first)).map_err(hint)?;
    scanner.end_line();
    Ok(match header {
        Header::WidthFirst => Size { width: first, height: second },
        Header::HeightFirst => Size { width: second, height: first },
    })
}

/// The walls, and the places in the text that a message might have to point at.
#[derive(Default)]
struct Listing {
    walls: Walls,
    start: Option<Place>,
    one_sided: Option<(Side, Place)>,
    gap: Option<(Side, Place)>,
}

fn read_cells(scanner: &mut Scanner<'_>, size: Size) -> Result<Listing, InputError> {
    let name = &|cell| format!("cell {}: the sum of its walls", size.pos(cell));
    let section = Section { count: size.cells(), range: 0..=15, per_line: size.width, name };
    let (mut listing, engine) = (Listing::default(), scanner.engine().clone());
    scanner.section(&section, |batch| {
        let Listing { walls, start, one_sided, gap } = &mut listing;
        let cells = walls.extend(batch.values(), &engine);
        let locate = |side: Side| (side, batch.place(side.0 - cells.start));
        start.get_or_insert_with(|| batch.place(0));
        if one_sided.is_none() {
            *one_sided = walls.first_one_sided(size, cells.clone()).map(locate);
        }
        if gap.is_none() {
            *gap = walls.first_gap(size, cells.clone()).map(locate);
        }
    })?;
    scanner.finish("the last cell")?;
    Ok(listing)
}

fn disagreement(walls: &Walls, size: Size, (cell, side): Side) -> String {
    let back = if side == Direction::West { 1 } else { size.width };
    let mut sides = [(size.pos(cell), side), (size.pos(cell - back), side.opposite())];
    if !walls.side(side).get(cell) {
        sides.reverse();
    }
    let [(with, its_side), (without, other_side)] = sides;
    format!(
        "cell {with} has a wall to its {its_side}, but cell {without} has none to its {other_side}"
    )
}
