//! Windows. A program's own file gives the size of its stack, so that is set when linking.

use std::path::Path;
use std::process::Command;

use crate::toolchain::columns::CheckedBuild;

pub(crate) const EXAMPLE_COMMAND: &str = r".\program.exe";

/// MinGW's tools read this. Other programs are told by their own flags.
pub(crate) const LOCALE: &str = "C";

pub(crate) const NEEDED_TO_START: &[&str] = &[
    "PATH",
    "SYSTEM",
    "WINDIR",
    "COMSPEC",
    "TEMP",
    "TMP",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
    "JAVA_HOME",
    "MISE_",
    "NVM_",
    "VOLTA_",
];

/// Clang and Rust may use Microsoft's linker, which passes over `--stack` and reads `LINK`.
pub(crate) const COMPILER_VARIABLES: &[(&str, &str)] = &[
    ("TMP", "{build}"),
    ("TEMP", "{build}"),
    ("TMPDIR", "{build}"),
    ("LINK", "/STACK:{stack_bytes}"),
];

/// Windows comes with a `python` that only offers the Store. Once Python is installed from there, the
/// real one has the same path, so it takes a run to tell. With an argument, the stub opens nothing.
pub(crate) fn is_stub(program: &Path) -> bool {
    let folder = program.parent().and_then(Path::file_name).unwrap_or_default();
    let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let gives_version =
        || Command::new(program).arg("--version").output().is_ok_and(|run| run.status.success());
    folder.eq_ignore_ascii_case("WindowsApps") && name.starts_with("python") && !gives_version()
}

pub(crate) const C_MISSING: &str = "tool-missing-on-windows";
/// Linked statically, a program cannot pick up another MinGW's libraries from the PATH.
pub(crate) const C_FLAGS: &str = "-static -Wl,--stack={stack_bytes}";
pub(crate) const C_CHECKED: CheckedBuild = CheckedBuild {
    compile: "{tool} {flags} -O0 -g1 -w -DONLINE_JUDGE -DBOJ -D_GLIBCXX_DEBUG \
              -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -fsanitize=bounds -B{build} \
              -idirafter {build}/include {source} {build}/probe.c -o {program} {system} \
              -Wl,--image-base=0x400000",
    // GCC asks for the last two, which MinGW lacks. The probe does their work, so they are empty.
    support: &[
        ("probe.c", include_str!("../support/windows/probe.c")),
        ("libubsan.a", "!<arch>\n"),
        ("libsanitizer.spec", ""),
    ],
    appended: "",
    finds_faults: true,
    is_always_used: true,
    takes_samples: false,
    not_tried: Some("not-tried-on-windows"),
    fallback: None,
};

pub(crate) const PYTHON_TOOLS: &[&str] = &["py", "python", "python3"];
pub(crate) const PYTHON_RUNNER: &str = "{build}/like_linux.py";

/// `node.exe` has a stack of 8 MB, and must notice a full one before the system does.
pub(crate) const NODE_FLAGS: &str = "--stack-size=7000 --require {build}/like_linux.cjs";

pub(crate) const RUST_FLAGS: &str = "-Clink-arg=-Wl,--stack={stack_bytes}";
pub(crate) const RUST_CHECKED: Option<&CheckedBuild> = None;

pub(crate) const PASCAL_FLAGS: &str = "-Cs60000000 -omain.exe";
pub(crate) const PASCAL_CHECKED: CheckedBuild = CheckedBuild {
    compile: "{tool} {flags} -O- -gl -Cr -Co -Ct -l- -v0e -dONLINE_JUDGE -dBOJ -FE{build} \
              {system} {source}",
    support: &[],
    appended: "",
    finds_faults: true,
    is_always_used: false,
    takes_samples: false,
    not_tried: None,
    fallback: None,
};
