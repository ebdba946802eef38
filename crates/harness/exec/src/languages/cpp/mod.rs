//! C++, which is built and run as C is.

use std::path::Path;

use super::c::{self, C};
use crate::source::{Files, Place};
use crate::toolchain::{
    About, Build, CheckedBuild, Dialect, Import, Language, Launch, Words, pattern,
};

pub(super) struct Cpp;

const GXX: &[&str] = &["g++", "c++", "clang++"];

const ABOUT: About = About {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    install: "install-cpp",
    // Each standard takes names that older programs use for their own, such as `size` in C++17.
    dialects: &[
        Dialect::new("C++17", GXX, "-std=gnu++17 -Wno-narrowing"),
        Dialect::new("C++20", GXX, "-std=gnu++20 -Wno-narrowing"),
        Dialect::new("C++14", GXX, "-std=gnu++14 -Wno-narrowing").older(),
        Dialect::new("C++23", GXX, "-std=gnu++2b -Wno-narrowing"),
        Dialect::new("C++11", GXX, "-std=gnu++11 -Wno-narrowing").older(),
        Dialect::new("C++98", GXX, "-std=gnu++98").older(),
    ],
    support: &[("include/bits/stdc++.h", include_str!("stdc++.h"))],
    ..c::ABOUT
};

impl Language for Cpp {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        C.helpers(file)
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        C.compile(build)
    }

    fn launch(&self, build: &Build<'_>, printed: &str) -> anyhow::Result<Option<Launch>> {
        C.launch(build, printed)
    }

    fn checked_build(&self) -> Option<&'static CheckedBuild> {
        C.checked_build()
    }

    /// Only GCC finds a precompiled header by itself.
    fn slow_header(&self, files: &Files, tool: &Path) -> Option<&'static str> {
        let real = tool.canonicalize().ok()?;
        let is_gcc = pattern(r"\bg\+\+").is_match(real.file_name()?.to_str()?);
        let is_included = !files.find(r"#\s*include\s*.bits/stdc\+\+\.h").is_empty();
        (cfg!(target_os = "linux") && is_gcc && is_included).then_some("bits/stdc++.h")
    }

    fn lacks_dialect(&self, complaint: &str) -> bool {
        C.lacks_dialect(complaint)
    }

    /// GCC says where a template was used before the error, and Clang after it.
    fn user_of_library(&self, files: &Files, before: &str, error: &str) -> Option<Place> {
        template_use(files, error, "requested here")
            .or_else(|| template_use(files, before, "from here"))
    }
}

/// The last of the learner's lines that the compiler names in a note which ends in `words`.
fn template_use(files: &Files, text: &str, words: &str) -> Option<Place> {
    let note = pattern(&format!(r"(?m)^\s*((?:\w:)?[^:\n]+):(\d+):(\d+): .*{words}$"));
    let place = |found: regex_lite::Captures<'_>| {
        files.place(&found[1], found[2].parse().ok()?, found[3].parse().ok())
    };
    note.captures_iter(text).filter_map(place).last()
}
