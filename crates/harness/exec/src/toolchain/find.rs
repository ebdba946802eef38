//! Finding a tool on the PATH.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// Where a shell would find `program`.
pub(crate) fn find(program: &OsStr) -> Option<PathBuf> {
    let found = which::which_all(program).ok()?.find(|path| !(cfg!(windows) && is_stub(path)))?;
    path::absolute(found).ok()
}

/// Windows comes with a `python` that only offers the Store. Once Python is installed from there, the
/// real one has the same path, so it takes a run to tell. With an argument, the stub opens nothing.
fn is_stub(program: &Path) -> bool {
    let folder = program.parent().and_then(Path::file_name).unwrap_or_default();
    let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let gives_version =
        || Command::new(program).arg("--version").output().is_ok_and(|run| run.status.success());
    folder.eq_ignore_ascii_case("WindowsApps") && name.starts_with("python") && !gives_version()
}
