//! The numbered format, for QingdaoU and DMOJ: `1.in` beside `1.out`, and DMOJ's list of them.

use super::PackFile;
use crate::pack::choose::NamedTest;

pub(super) fn numbered_files(tests: &[NamedTest]) -> Vec<PackFile> {
    let mut files = Vec::new();
    let mut list = String::from("test_cases:\n");
    for (number, NamedTest { test, .. }) in (1..).zip(tests) {
        files.push(PackFile::new(format!("{number}.in"), &test.input));
        files.push(PackFile::new(format!("{number}.out"), &test.expected));
        list += &format!("- {{in: {number}.in, out: {number}.out, points: 1}}\n");
    }
    files.push(PackFile::new("init.yml", list));
    files
}
