//! What Linux and macOS share.

use std::path::Path;

use crate::toolchain::columns::CheckedBuild;

/// How a program that the user has built might be run.
pub(crate) const EXAMPLE_COMMAND: &str = "./a.out";

/// The starts of the names of the variables that find a runtime and its libraries, also through a
/// version manager.
pub(crate) const NEEDED_TO_START: &[&str] =
    &["PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_", "JAVA_HOME", "ASDF_", "MISE_", "NVM_", "VOLTA_"];

/// The variables that every compiler gets. The values are templates.
pub(crate) const COMPILER_VARIABLES: &[(&str, &str)] =
    &[("TMPDIR", "{build}"), ("CCACHE_DISABLE", "1")];

/// Whether a program on the PATH only stands in for one that is not installed.
pub(crate) fn is_stub(_: &Path) -> bool {
    false
}

pub(crate) const C_MISSING: &str = "tool-missing";
pub(crate) const C_FLAGS: &str = "-iquote {home} -lm -pthread";
/// The command of a checked build, with these flags and files.
macro_rules! checked_c {
    ($($words:expr),*) => {
        concat!(
            "{tool} {flags} -O0 -g1 -w -DONLINE_JUDGE -DBOJ -D_GLIBCXX_DEBUG \
             -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -fsanitize=undefined \
             -fno-sanitize=alignment,nonnull-attribute,pointer-overflow,shift-base,vptr \
             -idirafter {build}/include {source} -o {program} ",
            $($words, " ",)*
            "{system} -ldl"
        )
    };
}

macro_rules! address_sanitizer {
    () => {
        "-fsanitize=address -fsanitize-recover=address {build}/probe.c \
         --param=asan-instrumentation-with-call-threshold=0"
    };
}

pub(crate) const C_CHECKED: CheckedBuild = CheckedBuild {
    compile: checked_c!(address_sanitizer!(), "-ftrivial-auto-var-init=pattern"),
    fallback: Some(&C_FOR_GCC_11),
    ..C_WITH_ASAN
};

/// GCC 11 cannot fill new variables with a pattern. Its library's checks also crash if they are run
/// with a much newer library, so it brings its own, where the system has that to link.
const C_FOR_GCC_11: CheckedBuild = CheckedBuild {
    compile: checked_c!(address_sanitizer!(), "-static-libstdc++"),
    fallback: Some(&C_WITH_ASAN),
    ..C_WITH_ASAN
};

const C_WITH_ASAN: CheckedBuild = CheckedBuild {
    compile: checked_c!(address_sanitizer!()),
    support: &[("probe.c", include_str!("../support/unix/probe.c"))],
    takes_samples: true,
    not_tried: None,
    fallback: Some(&C_WITHOUT_ASAN),
    ..C_WITHOUT_ASAN
};

/// On some versions of macOS, a program with AddressSanitizer hangs before its `main`.
const C_WITHOUT_ASAN: CheckedBuild = CheckedBuild {
    compile: checked_c!(),
    support: &[],
    appended: "",
    finds_faults: true,
    is_always_used: true,
    takes_samples: false,
    not_tried: Some("not-tried-address-sanitizer"),
    fallback: None,
};

pub(crate) const PYTHON_TOOLS: &[&str] = &["python3", "python"];
pub(crate) const PYTHON_RUNNER: &str = "";

pub(crate) const RUST_FLAGS: &str = "";
pub(crate) const RUST_CHECKED: Option<&CheckedBuild> = Some(&CheckedBuild {
    compile: "{tool} {flags} -Awarnings -Cdebuginfo=1 -Cdebug-assertions=off \
              --crate-name=main {source} -o {program}",
    support: &[],
    appended: include_str!("../support/unix/probe.rs"),
    finds_faults: false,
    is_always_used: false,
    takes_samples: true,
    not_tried: None,
    fallback: None,
});

pub(crate) const PASCAL_FLAGS: &str = "-omain";
pub(crate) const PASCAL_CHECKED: CheckedBuild = CheckedBuild {
    compile: "{tool} {flags} -O- -gl -Cr -Co -Ct -Cs60000000 -l- -v0e -dONLINE_JUDGE -dBOJ \
              -Fu{build} -Fagridlabprobe -FE{build} {system} {source}",
    support: &[("gridlabprobe.pas", include_str!("../support/unix/gridlabprobe.pas"))],
    appended: "",
    finds_faults: true,
    is_always_used: false,
    takes_samples: true,
    not_tried: None,
    fallback: None,
};
