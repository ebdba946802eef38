//! Compilers and other programs that a test needs. A test that lacks one skips with a notice, or
//! fails if `GRIDLAB_NO_SKIP` is set.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::test_dir::TestDir;

/// The first of `names` that is on the PATH.
pub(crate) fn find_tool(names: &[&str]) -> Option<PathBuf> {
    for name in names {
        if let Ok(path) = which::which(name) {
            return Some(path);
        }
    }
    let notice = format!("a test needs `{}` on the PATH", names.join("` or `"));
    assert!(env::var_os("GRIDLAB_NO_SKIP").is_none(), "{notice}");
    // `cargo test` would hide what `eprintln!` prints.
    let line = format!("skipped: {notice}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
    None
}

/// Ends the test here unless all these tools are on the PATH.
macro_rules! needs {
    ($($tool:literal),+) => {
        if ![$($tool),+].into_iter().all(crate::support::has_tool) {
            return;
        }
    };
}
pub(crate) use needs;

pub(crate) fn has_tool(name: &str) -> bool {
    find_tool(&[name]).is_some()
}

/// Whether the compiler or interpreter for this source file is installed.
pub(crate) fn has_toolchain(source: impl AsRef<Path>) -> bool {
    let extension = source.as_ref().extension().unwrap();
    let tool = match extension.to_str().unwrap().to_ascii_lowercase().as_str() {
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        "kt" => "kotlinc",
        "pas" => "fpc",
        "py" => "python3",
        "rs" => "rustc",
        "js" => "node",
        other => panic!("no language ends in {other}"),
    };
    has_tool(tool)
}

/// CPython itself, where `python3` may be a script that looks for it.
pub(crate) fn cpython() -> Option<PathBuf> {
    if !has_tool("python3") {
        return None;
    }
    let outcome = TestDir::new().run_in_shell("python3 -c 'import sys; print(sys.executable)'");
    Some(outcome.assert_success().trim().into())
}
