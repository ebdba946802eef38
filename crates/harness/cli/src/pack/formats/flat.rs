//! The flat format: `NN-shape.in` beside `NN-shape.out`, in one folder.

use super::PackFile;
use crate::pack::choose::NamedTest;

pub(super) fn flat_files(tests: &[NamedTest]) -> Vec<PackFile> {
    let mut files = Vec::new();
    for (number, NamedTest { shape, test }) in (1..).zip(tests) {
        for (extension, text) in [("in", &test.input), ("out", &test.expected)] {
            let name = format!("{number:02}-{shape}.{extension}");
            files.push(PackFile::new(name, text));
        }
    }
    files
}
