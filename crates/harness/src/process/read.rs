//! Reading a part of a file that a program has left.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use crate::text::decode;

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
