//! Comparing many snapshots in one test, so that one mismatch does not hide the next.

use std::thread;

use sha2::{Digest, Sha256};

/// Collects mismatches, and fails the test when it is dropped.
pub(crate) struct Snapshots {
    subfolder: &'static str,
    mismatches: Vec<String>,
}

impl Snapshots {
    /// The snapshots in `xtask/snapshots/SUBFOLDER`.
    pub(crate) fn in_folder(subfolder: &'static str) -> Self {
        Self { subfolder, mismatches: Vec::new() }
    }

    pub(crate) fn compare(&mut self, name: &str, text: &str) {
        if !xtask::matches_snapshot(self.subfolder, name, text) {
            self.mismatches.push(format!("{}/{name}", self.subfolder));
        }
    }
}

impl Drop for Snapshots {
    fn drop(&mut self) {
        // A second panic, in a test that is already failing, would end all the tests.
        if !self.mismatches.is_empty() && !thread::panicking() {
            panic!(
                "these snapshots differ or are missing:\n  {}\n\
                 if the new output is right, run `cargo xtask test-all --accept`",
                self.mismatches.join("\n  ")
            );
        }
    }
}

/// The first 16 hexadecimal digits of the SHA-256 hash.
pub(crate) fn hash(text: &str) -> String {
    let digest = Sha256::digest(text);
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
