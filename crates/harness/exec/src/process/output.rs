//! The text that a program has written, with plain line ends.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use gridlab_words::decode;

use super::system::LINE_END;

/// The text of a file's first bytes, or nothing if there is no such file.
pub fn read_start(path: &Path, bytes: u64) -> String {
    read_text(path, 0, bytes)
}

/// The text of a file. Of a long one, only about so many bytes of whole lines from each end.
pub fn read_ends(path: &Path, bytes: u64) -> String {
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

pub(super) fn read_part(path: &Path, start: u64, bytes: u64) -> Option<String> {
    // A program may have left anything at `path`, such as a pipe that would never end.
    if !path.is_file() {
        return None;
    }
    let mut file = File::open(path).ok()?;
    file.seek(SeekFrom::Start(start)).ok()?;
    let mut part = Vec::new();
    file.take(bytes).read_to_end(&mut part).ok()?;
    Some(decode(&part))
}
