//! What a confined job may do. `system` enforces it, and `self_check` sees whether that works.
//!
//! It reads what is listed here, and writes only in the folder of its streams. It has no network, and
//! cannot signal or trace another process. A call that is refused fails, and the job goes on.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::system;

/// The libraries and settings that any program may need.
static SYSTEM_FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let matches = system::SYSTEM_FILES.iter().flat_map(|pattern| glob::glob(pattern));
    outermost(matches.flatten().flatten())
});

#[derive(Clone, Serialize, Deserialize)]
pub struct Confinement {
    pub(super) role: Role,
    /// Files and folders, with no link in their paths.
    pub(super) readable: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// It runs none of the user's code, so it may start its own parts and make a file executable.
    Compiler,
    /// It starts no other program.
    Program,
    /// A program with Clang's sanitizers, which start a tool of theirs to turn addresses into lines.
    SanitizedByClang,
}

impl Confinement {
    /// It may read the system's libraries too.
    pub fn new(role: Role, readable: impl IntoIterator<Item = PathBuf>) -> Self {
        let all = outermost(SYSTEM_FILES.iter().cloned().chain(readable));
        Self { role, readable: all.into_iter().map(PathBuf::into_os_string).collect() }
    }

    pub fn allow(&mut self, path: &Path) {
        self.readable.extend(path.canonicalize().map(PathBuf::into_os_string));
    }

    pub fn can_read(&self, path: &Path) -> bool {
        let is_inside = |real: PathBuf| self.readable.iter().any(|each| real.starts_with(each));
        path.canonicalize().is_ok_and(is_inside)
    }

    /// Takes away each folder that holds `path`.
    pub fn hide(&mut self, path: &Path) {
        self.readable.retain(|each| !path.starts_with(each));
    }
}

impl Role {
    /// How much its files may hold in all, beside its standard output and error.
    pub fn max_bytes(self) -> u64 {
        match self {
            // A large array with a first value is stored whole, and twice.
            Self::Compiler => 512 << 20,
            Self::Program | Self::SanitizedByClang => 64 << 20,
        }
    }
}

/// The real paths of those that exist, without any that lies inside another.
fn outermost(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut real: Vec<PathBuf> = paths.filter_map(|path| path.canonicalize().ok()).collect();
    real.sort();
    real.dedup_by(|inner, outer| inner.starts_with(outer));
    real
}
