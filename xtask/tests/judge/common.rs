//! Small things that several of these tests need.

use sha2::{Digest, Sha256};

use crate::support::TestDir;

/// An input of lights whose answer is 2.
pub(super) const BARN: &str = "2 1\n1 1 1 2\n";

/// A folder that holds [`BARN`] in the file `barn`.
pub(super) fn dir_with_barn() -> TestDir {
    let dir = TestDir::new();
    dir.write("barn", BARN);
    dir
}

/// The first 16 hexadecimal digits of the SHA-256 hash.
pub(super) fn hash(text: &str) -> String {
    let digest = Sha256::digest(text);
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
