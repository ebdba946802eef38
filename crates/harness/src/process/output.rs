//! The text that a program has written, with plain line ends.

use std::path::Path;

use super::read::read_part;
use super::system::LINE_END;

/// The text of a file's first bytes, or nothing if there is no such file.
pub(crate) fn read_start(path: &Path, bytes: u64) -> String {
    read_text(path, 0, bytes)
}

/// The text of a file. Of a long one, only about so many bytes of whole lines from each end.
pub(crate) fn read_ends(path: &Path, bytes: u64) -> String {
    let length = path.metadata().map_or(0, |file| file.len());
    if length <= 2 * bytes {
        return read_start(path, length);
    }
    let start = read_start(path, bytes);
    let end = read_text(path, length - bytes, bytes);
    let start = start.rsplit_once('\n').map_or(start.as_str(), |(lines, _)| lines);
    let end = end.split_once('\n').map_or(end.as_str(), |(_, lines)| lines);
    format!("{start}\n ...\n{end}")
}

fn read_text(path: &Path, start: u64, bytes: u64) -> String {
    read_part(path, start, bytes).unwrap_or_default().replace(LINE_END, "\n")
}
