//! Reading a storm.

use gridlab_core::scan::{Fault, InputError, Phrase, Scanner, Section};
use gridlab_core::{Grid, Size, phrase, prefault};

use crate::limits::{CAPACITY, JUDGE};
use crate::storm::Storm;

/// The numbers get their memory this many at a time.
const MEMORY_STEP: usize = 1 << 17;

/// Reads a whole input, in O(bytes). A strict scanner holds it to [`JUDGE`], and any other to
/// [`CAPACITY`].
///
/// # Errors
/// If it breaks those limits, or is not a header, a grid and that many levels.
pub fn read(scanner: &mut Scanner<'_>) -> Result<Storm, InputError> {
    let limits = if scanner.is_strict() { JUDGE } else { CAPACITY };
    let order = scanner.number("N", limits.order).map_err(|error| {
        error.with_hint_for(
            Fault::OutOfRange,
            phrase!("scan-side", "the grid's side is 2^N, so N = 3 is 8 by 8"),
        )
    })?;
    let casts = scanner.number(phrase!("scan-casts", "the number of casts Q"), limits.casts)?;
    scanner.end_line();

    let size = Size::square(1 << order);
    let name =
        &|cell| phrase!("scan-cell", "cell {cell}: the amount of ice", cell = size.pos(cell));
    let range = 0..=limits.amount.into();
    let section = Section { count: size.cells(), range, per_line: size.width, name };
    let ice = read_bytes(scanner, &section)?;

    let name = &|cast: usize| {
        phrase!(
            "scan-cast",
            "cast {number} of {count}: the level",
            number = cast + 1,
            count = casts
        )
    };
    let section = Section { count: casts, range: 0..=order as u16, per_line: casts, name };
    let levels = read_bytes(scanner, &section).map_err(|error| {
        error.with_hint_for(
            Fault::OutOfRange,
            phrase!("scan-level", "a level is at most N; is the grid too long?"),
        )
    })?;

    scanner.finish(if casts == 0 {
        phrase!("scan-grid", "the grid")
    } else {
        phrase!("scan-last-level", "the last level")
    })?;
    Ok(Storm { ice: Grid::from_vec(size, ice), levels })
}

fn read_bytes(
    scanner: &mut Scanner<'_>,
    section: &Section<'_, Phrase>,
) -> Result<Vec<u8>, InputError> {
    // A header may promise more than the input holds, so only so much is set aside for it.
    let mut bytes = Vec::with_capacity(section.count.min(1 << 24));
    let mut ready = 0;
    scanner.section(section, |batch| {
        if bytes.len() + batch.values().len() > ready {
            bytes.reserve(batch.values().len());
            ready = bytes.capacity().min(bytes.len() + MEMORY_STEP);
            let step = ready - bytes.len();
            prefault(&bytes.spare_capacity_mut()[..step]);
        }
        bytes.extend(batch.values().iter().map(|&value| value as u8));
    })?;
    Ok(bytes)
}
