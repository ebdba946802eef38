//! Reading a castle, and checking its walls while their text is still at hand.

use gridlab_core::scan::{Fault, InputError, Phrase, Place, Scanner, Section};
use gridlab_core::{Size, phrase};

use crate::limits::{CAPACITY, JUDGE};
use crate::model::Castle;
use crate::solve::rooms;
use crate::walls::{Side, Walls, side_name};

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
    if let Some((_, place)) = one_sided.as_ref().or(gap.as_ref())
        && walls.fit(swapped)
    {
        let message = phrase!(
            "scan-swapped",
            "the header's two numbers are swapped: these walls make a castle {width} wide and \
             {height} high, not {given_width} wide and {given_height} high",
            width = swapped.width,
            height = swapped.height,
            given_width = size.width,
            given_height = size.height,
        );
        return Err(Error::SwappedHeader(rule_error(message, place.clone())));
    }
    if let Some((side, place)) = one_sided {
        return Err(walls.one_sided_error(size, side).at(place).into());
    }
    if let Some((Side { cell, direction }, place)) = gap {
        let message = phrase!(
            "scan-gap",
            "the outer wall has a gap on the {side} side of cell {cell}",
            side = side_name(direction),
            cell = size.pos(cell)
        );
        if scanner.is_strict() {
            return Err(rule_error(message, place).into());
        }
        let note =
            phrase!("scan-gap-closed", "{gap}; the castle's edge counts as a wall", gap = message);
        scanner.note(place, note);
    }

    let castle = Castle::from_walls(size, walls);
    if scanner.is_strict()
        && let Some(place) = start
        && rooms(&castle, scanner.engine()).count() < 2
    {
        let message = phrase!("scan-one-room", "a castle must have at least two rooms, found 1");
        return Err(rule_error(message, place).into());
    }
    Ok(castle)
}

fn rule_error(message: Phrase, place: Place) -> InputError {
    InputError::new(Fault::Rule, message).at(place)
}

fn read_size(scanner: &mut Scanner<'_>, header: Header) -> Result<Size, InputError> {
    let limits = if scanner.is_strict() { JUDGE } else { CAPACITY };
    let width = phrase!("scan-width", "the width");
    let height = phrase!("scan-height", "the height");
    let [first_name, second_name] = match header {
        Header::WidthFirst => [width, height],
        Header::HeightFirst => [height, width],
    };
    let add_hint = |error: InputError| {
        let hint = phrase!("scan-cells", "a castle has 1 to {cells} cells", cells = limits.cells);
        error.with_hint_for(Fault::OutOfRange, hint)
    };
    let first = scanner.number(first_name, 1..=limits.side).map_err(add_hint)?;
    if header == Header::HeightFirst {
        scanner.end_line();
    }
    let max_second = limits.side.min(limits.cells / first);
    let second = scanner.number(second_name, 1..=max_second).map_err(add_hint)?;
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
    let name =
        &|cell| phrase!("scan-cell", "cell {cell}: the sum of its walls", cell = size.pos(cell));
    let section = Section { count: size.cells(), range: 0..=15, per_line: size.width, name };
    let engine = scanner.engine().clone();
    let mut listing = Listing::default();
    let mut sums = Vec::new();
    scanner.section(&section, |batch| {
        let Listing { walls, start, one_sided, gap } = &mut listing;
        sums.clear();
        sums.extend(batch.values().iter().map(|&sum| sum as u8));
        let cells = walls.extend(&sums, &engine);
        let locate = |side: Side| (side, batch.place(side.cell - cells.start));
        if start.is_none() {
            *start = Some(batch.place(0));
        }
        if one_sided.is_none() {
            *one_sided = walls.first_one_sided(size, cells.clone()).map(locate);
        }
        if gap.is_none() {
            *gap = walls.first_gap(size, cells.clone()).map(locate);
        }
    })?;
    scanner.finish(phrase!("scan-last-cell", "the last cell"))?;
    Ok(listing)
}
