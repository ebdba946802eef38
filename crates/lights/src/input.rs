//! Reading a barn.

use gridlab_core::phrase;
use gridlab_core::scan::{Fault, InputError, Phrase, Scanner, Section};

use crate::barn::{Barn, Line, rooms_of};
use crate::limits::{CAPACITY, JUDGE};

/// The first line of an input.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub(crate) side: usize,
    switches: usize,
}

/// Reads a whole input, in O(bytes). A strict scanner holds it to [`JUDGE`], and any other to
/// [`CAPACITY`].
///
/// # Errors
/// If it breaks those limits, or is not a header and that many switches.
pub fn read(scanner: &mut Scanner<'_>) -> Result<Barn, InputError> {
    let header = read_header(scanner)?;
    let mut barn = Barn::empty(header.side, scanner.engine());
    let stride = barn.stride();
    read_switches(scanner, header, |lines| {
        barn.extend(lines.iter().map(|&line| rooms_of(line, stride)))
    })?;
    Ok(barn)
}

pub(crate) fn read_header(scanner: &mut Scanner<'_>) -> Result<Header, InputError> {
    let limits = if scanner.is_strict() { JUDGE } else { CAPACITY };
    let side = scanner.number(phrase!("scan-side", "the barn's side N"), limits.side)?;
    let switches =
        scanner.number(phrase!("scan-switches", "the number of switches M"), limits.switches)?;
    scanner.end_line();
    Ok(Header { side, switches })
}

/// Reads the rest of the input, and hands its switches to `sink` in order, many at a time.
pub(crate) fn read_switches(
    scanner: &mut Scanner<'_>,
    Header { side, switches: count }: Header,
    mut sink: impl FnMut(&[Line]) + Send,
) -> Result<(), InputError> {
    let name = &|at| name_of(at, count);
    let section = Section { count: 4 * count, range: 1..=side as u16, per_line: 4, name };
    // A batch may end in the middle of a switch.
    let mut partial = Vec::with_capacity(4);
    let result = scanner.section(&section, |batch| {
        let missing = (4 - partial.len()).min(batch.values().len());
        let (head, rest) = batch.values().split_at(missing);
        partial.extend_from_slice(head);
        if let Some(&switch) = partial.first_chunk() {
            let (whole, tail) = rest.as_chunks();
            sink(&[switch]);
            sink(whole);
            partial.clear();
            partial.extend_from_slice(tail);
        }
    });
    let hint = phrase!("scan-rooms", "rooms count from 1 to N, and the header is `N M`");
    result.map_err(|error| error.with_hint_for(Fault::OutOfRange, hint))?;
    scanner.finish(if count == 0 {
        phrase!("scan-header", "the header")
    } else {
        phrase!("scan-last-switch", "the last switch")
    })
}

/// What an error calls the number with the index `at`, among those of `count` switches.
fn name_of(at: usize, count: usize) -> Phrase {
    let field = match at % 4 {
        0 => phrase!("scan-row", "row"),
        1 => phrase!("scan-column", "column"),
        2 => phrase!("scan-lit-row", "the lit room's row"),
        _ => phrase!("scan-lit-column", "the lit room's column"),
    };
    let number = at / 4 + 1;
    phrase!("scan-switch", "switch {number} of {count}: {field}", number, count, field)
}
