//! The builds with the sanitizers and the library's own checks.

use super::{linking, sources};
use crate::toolchain::{Build, CheckedBuild, Header, Words};

const LIBRARY_CHECKS: &str =
    "-O0 -g1 -w -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

pub(super) static WITH_ALL_CHECKS: CheckedBuild = CheckedBuild {
    compile: |build| with_asan(build).word("-ftrivial-auto-var-init=pattern"),
    fallback: Some(&FOR_GCC_11),
    ..WITH_ASAN
};

/// GCC 11 cannot fill new variables with a pattern. Its library's checks also crash if they are run
/// with a much newer library, so it brings its own, where the system has that to link.
const FOR_GCC_11: CheckedBuild = CheckedBuild {
    compile: |build| with_asan(build).word("-static-libstdc++"),
    fallback: Some(&WITH_ASAN),
    ..WITH_ASAN
};

const WITH_ASAN: CheckedBuild = CheckedBuild {
    compile: with_asan,
    support: &[("probe.c", include_str!("unix_probe.c"))],
    takes_samples: true,
    not_tried: None,
    fallback: Some(&WITHOUT_ASAN),
    ..WITHOUT_ASAN
};

/// On some versions of macOS, a program with AddressSanitizer hangs before its `main`.
const WITHOUT_ASAN: CheckedBuild = CheckedBuild {
    is_always_used: true,
    not_tried: Some("not-tried-address-sanitizer"),
    ..CheckedBuild::of(|build| on_unix(build, Words::default()))
};

pub(super) const ON_WINDOWS: CheckedBuild = CheckedBuild {
    // GCC asks for the last two, which MinGW lacks. The probe does their work, so they are empty.
    support: &[
        ("probe.c", include_str!("windows_probe.c")),
        ("libubsan.a", "!<arch>\n"),
        ("libsanitizer.spec", ""),
    ],
    is_always_used: true,
    not_tried: Some("not-tried-on-windows"),
    ..CheckedBuild::of(on_windows)
};

fn with_asan(build: &Build<'_>) -> Words {
    let probe = match build.header {
        Header::None | Header::In(_) => Words::of(build.file("probe.c")),
        Header::Make => Words::default(),
    };
    let asan = probe
        .flags("-fsanitize=address -fsanitize-recover=address")
        .flags("--param=asan-instrumentation-with-call-threshold=0");
    on_unix(build, asan)
}

fn on_unix(build: &Build<'_>, more: Words) -> Words {
    build
        .compiler()
        .flags(LIBRARY_CHECKS)
        .flags("-fsanitize=undefined")
        .flags("-fno-sanitize=alignment,nonnull-attribute,pointer-overflow,shift-base,vptr")
        .then(sources(build))
        .then(more)
        .then(linking(build))
        .word("-ldl")
}

fn on_windows(build: &Build<'_>) -> Words {
    build
        .compiler()
        .flags(LIBRARY_CHECKS)
        .word("-fsanitize=bounds")
        .joined("-B", build.folder)
        .then(sources(build))
        .word(build.file("probe.c"))
        .then(linking(build))
        .word("-Wl,--image-base=0x400000")
}
