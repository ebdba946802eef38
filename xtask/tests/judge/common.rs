//! Small things that several of these tests need.

use std::path::PathBuf;

use sha2::{Digest, Sha256};

use crate::support::{TestDir, has_tool};

/// An input of lights whose answer is 2.
pub(super) const BARN: &str = "2 1\n1 1 1 2\n";

/// A folder that holds [`BARN`] in the file `barn`.
pub(super) fn dir_with_barn() -> TestDir {
    let dir = TestDir::new();
    dir.write("barn", BARN);
    dir
}

/// CPython itself, where `python3` may be a script that looks for it.
pub(super) fn cpython() -> Option<PathBuf> {
    if !has_tool("python3") {
        return None;
    }
    let outcome = TestDir::new().run_in_shell("python3 -c 'import sys; print(sys.executable)'");
    Some(outcome.assert_success().trim().into())
}

/// The first 16 hexadecimal digits of the SHA-256 hash.
pub(super) fn hash(text: &str) -> String {
    let digest = Sha256::digest(text);
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
