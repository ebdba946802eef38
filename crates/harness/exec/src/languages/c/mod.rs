//! C, and all that C++ shares with it.

mod checked;

use crate::toolchain::{
    About, Allowance, Build, CheckedBuild, Dialect, DraftKind, Errors, Header, Host, Import,
    Language, Launch, Question, Words, paths_named, pattern,
};

pub(super) struct C;

const GCC: &[&str] = &["gcc", "cc", "clang"];
const ASAN_OPTIONS: &str = "detect_leaks=0:halt_on_error=0:handle_abort=1:handle_sigill=1:\
                            print_legend=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
                            malloc_fill_byte=254:max_malloc_fill_size=16777216";

pub(super) const ABOUT: About = About {
    name: "C",
    extensions: &["c"],
    install: "install-c",
    dialects: &[
        Dialect::new("C17", GCC, "-std=gnu17"),
        Dialect::new("C23", GCC, "-std=gnu2x"),
        // The MinGW that many learners have is older than C17.
        Dialect::new("C11", GCC, "-std=gnu11").older(),
        Dialect::new("C90", GCC, "-std=gnu90").older(),
    ],
    if_missing: if cfg!(windows) { "tool-missing-on-windows" } else { "tool-missing" },
    allowance: Allowance::NATIVE,
    question: Question {
        arguments: &["-print-search-dirs"],
        answer: r"(?m)^\w+: =?(.+)$",
        in_home: None,
    },
    smallest_program: "int main() { return 0; }",
    ignored_variables: &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "GCC_", "DEPENDENCIES_"],
    support: &[],
    errors: Errors {
        compile_error: r"(?m)^(?P<file>(?:\w:)?[^:\n]+):(?P<line>\d+):(?P<column>\d+): (?:fatal )?error: (?P<message>.*)",
        compile_advice: &[
            [
                r"(?:error:|reference to) .*\b((?:\w*(?:scanf|printf|open|cpy|cat|tok)|gets)_s)\b",
                "advice-safe-function",
            ],
            [r"error: '?(?:::)?main' must return 'int'", "advice-void-main"],
            [r"error: .*\b((?:stdafx|pch|conio|[wW]indows|tchar)\.h)", "advice-windows-header"],
            [r"\b__int64\b", "advice-int64"],
            [r"error: '?(stdc\+\+\.h)", "advice-bits-header"],
            [
                r"(?:'operator[<>]' \(operand types are|binary expression \() ?'const (\w+)' and 'const \w+'",
                "advice-no-comparison",
            ],
            [r"(#include <[\w./]+>)'", "advice-add-code"],
            [r"note: include (?:the header )?'?(<[\w./]+>)", "advice-include"],
            [
                r"error: .(sort|reverse|fill|find|unique|m(?:in|ax)_element|(?:low|upp)er_bound). (?:is not a member|was not declared)",
                "advice-include-algorithm",
            ],
            [r"undefined reference to .(?:main|WinMain)", "advice-no-main-function"],
        ],
        exception: r"(?m)(?:instance of '|of type |: |^)(?P<name>std::\w+|Assertion)(?:'\s+what\(\):|:)? *(?P<message>.*)",
        exception_names: &[],
        frame: r"(?m)(?:^|[/\\ (]){file}:(?P<line>\d+)(?::(?P<column>\d+))?",
        out_of_memory: r"(?:instance of '|exception of type )std::bad_alloc",
        stack_overflow: "stack-overflow",
        missing_file: "std::__ios_failure",
        out_of_bounds: None,
        recursion_remedy: "remedy-c",
    },
};

impl Language for C {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        // A macro may hold the name, as in `#define HEADER "grid.h"`.
        paths_named(r#"#\s*(?:include|define\s+\w+)\s*"([^"\n]+)""#, file.code, &["{name}"])
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        let flags = match build.draft {
            None => "-O2 -Wall",
            Some(DraftKind::Plain) => "-O0 -w",
            Some(DraftKind::Strict) => {
                "-O0 -w -D_GLIBCXX_ASSERTIONS -fsanitize=bounds -fsanitize-undefined-trap-on-error"
            }
        };
        build.compiler().flags(flags).then(sources(build)).then(linking(build))
    }

    fn launch(&self, build: &Build<'_>, _: &str) -> anyhow::Result<Option<Launch>> {
        let variables = vec![
            ("ASAN_OPTIONS", ASAN_OPTIONS.into()),
            ("UBSAN_OPTIONS", "print_stacktrace=1:handle_abort=1".into()),
        ];
        Ok(Some(Launch {
            host: Some(Host::Fork),
            variables,
            ..Launch::of(Words::of(build.program()))
        }))
    }

    fn checked_build(&self) -> Option<&'static CheckedBuild> {
        Some(if cfg!(windows) { &checked::ON_WINDOWS } else { &checked::WITH_ALL_CHECKS })
    }

    fn lacks_dialect(&self, complaint: &str) -> bool {
        pattern(r"error: (?:unrecognized|invalid value) .*-std=").is_match(complaint)
    }
}

fn sources(build: &Build<'_>) -> Words {
    let defines = Words::default().flags("-DONLINE_JUDGE -DBOJ");
    let folders = defines.word("-idirafter").word(build.file("include"));
    let header = match build.header {
        Header::None => Words::default(),
        Header::In(folder) => Words::of("-isystem").word(folder),
        Header::Make => Words::default().flags("-c -x c++-header"),
    };
    folders.then(header).word(build.source())
}

fn linking(build: &Build<'_>) -> Words {
    let output = Words::of("-o").word(build.program());
    if cfg!(windows) {
        // Linked statically, a program cannot pick up another MinGW's libraries from the PATH.
        output.flags(format!("-static -Wl,--stack={}", build.linked_stack_bytes()))
    } else {
        output.word("-iquote").word(build.home).flags("-lm -pthread")
    }
}
