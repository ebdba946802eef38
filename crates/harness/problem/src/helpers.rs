//! What every problem's own code needs.

use std::io::{self, Write};
use std::iter::successors;
use std::ops::Range;

/// Writes numbers on one line, a space apart.
pub fn write_line<N: Into<usize>>(
    out: &mut dyn Write,
    numbers: impl IntoIterator<Item = N>,
) -> io::Result<()> {
    let mut line = Vec::with_capacity(32);
    let mut digits = itoa::Buffer::new();
    for number in numbers {
        line.extend_from_slice(digits.format(number.into()).as_bytes());
        line.push(b' ');
    }
    line.pop();
    line.push(b'\n');
    out.write_all(&line)
}

/// For [`Cases::simpler`](crate::Cases::simpler): parts of `0..len` to try leaving out. They are
/// the halves, the quarters and so on down to single items, each time from the end.
pub fn cuts(len: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = successors(halve(&len), halve);
    lengths.flat_map(move |length| {
        let starts = (0..len).step_by(length).rev();
        starts.map(move |start| start..len.min(start + length))
    })
}

/// For [`Problem::combine`](crate::Problem::combine): `combined!(first, second: a, b)` is the type's
/// `CORRECT`, with each of the fields `a` and `b` from the program that has changed it. It returns
/// `None` if both have.
#[macro_export]
macro_rules! combined {
    ($first:ident, $second:ident: $($field:ident),+) => {{
        let mut both = Self::CORRECT;
        $(both.$field = if $first.$field == both.$field {
            $second.$field
        } else {
            ($second.$field == both.$field).then_some($first.$field)?
        };)+
        both
    }};
}

#[cfg(test)]
mod tests {
    #[test]
    fn cuts_go_from_halves_to_single_items() {
        assert_eq!(Vec::from_iter(super::cuts(3)), [2..3, 0..2, 2..3, 1..2, 0..1]);
    }
}
