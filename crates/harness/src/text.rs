use std::io::{self, Write};

/// Writes numbers on one line, a space apart.
///
/// # Errors
/// If `out` does.
pub fn write_line<N: Into<usize>>(
    out: &mut dyn Write,
    numbers: impl IntoIterator<Item = N>,
) -> io::Result<()> {
    let (mut line, mut digits) = (Vec::with_capacity(32), itoa::Buffer::new());
    for number in numbers {
        line.extend_from_slice(digits.format(number.into()).as_bytes());
        line.push(b' ');
    }
    line.pop();
    line.push(b'\n');
    out.write_all(&line)
}
