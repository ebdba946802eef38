//! Rust.

use super::c;
use crate::toolchain::{
    About, Allowance, Build, CheckedBuild, Dialect, Errors, Host, Import, Language, Launch,
    Question, Words, paths_named,
};

pub(super) struct Rust;

const ABOUT: About = About {
    name: "Rust",
    extensions: &["rs"],
    install: "install-rust",
    dialects: &[
        Dialect::new("Rust 2021", &["rustc"], "--edition=2021"),
        Dialect::new("Rust 2018", &["rustc"], "--edition=2018").older(),
        Dialect::new("Rust 2024", &["rustc"], "--edition=2024"),
        Dialect::new("Rust 2015", &["rustc"], "--edition=2015").older(),
    ],
    if_missing: "tool-missing",
    allowance: Allowance { extra_mb: 16, ..Allowance::NATIVE },
    question: Question {
        arguments: &["--print", "sysroot"],
        answer: Question::EVERY_LINE,
        in_home: None,
    },
    smallest_program: "fn main() {}",
    ignored_variables: &["RUSTC_", "RUST_"],
    support: &[],
    errors: Errors {
        compile_error: r"(?m)^error(?:\[\w+\])?: (?P<message>.*)\n\s*--> (?P<file>.+?):(?P<line>\d+):(?P<column>\d+)",
        compile_advice: &[[r"\d+ \+ (use .*;)", "advice-add-code"]],
        exception: r"thread '.*'(?: \(\d+\))? (?P<name>panic|has overflowed its stack)(?:ked at (?P<trace>.*):\n(?P<message>.*))?",
        out_of_memory: r"(?m)^memory allocation of \d+ bytes failed",
        stack_overflow: "overflowed its stack",
        missing_file: "kind: NotFound",
        recursion_remedy: "remedy-rust",
        ..c::ABOUT.errors
    },
};

impl Language for Rust {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        let import =
            r#"(?:\bmod\s+|\binclude(?:_str|_bytes)?!\s*\(\s*"|#\[path\s*=\s*")([\w./-]+)"#;
        let in_own_folder = format!("{}/{{name}}.rs", file.stem);
        paths_named(import, file.code, &["{name}.rs", "{name}/mod.rs", &in_own_folder, "{name}"])
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        let words = rustc(build, "-O");
        if cfg!(windows) {
            return words.word(format!("-Clink-arg=-Wl,--stack={}", build.linked_stack_bytes()));
        }
        words
    }

    fn launch(&self, build: &Build<'_>, _: &str) -> anyhow::Result<Option<Launch>> {
        let variables = vec![("RUST_BACKTRACE", "1".into())];
        Ok(Some(Launch {
            host: Some(Host::Fork),
            variables,
            ..Launch::of(Words::of(build.program()))
        }))
    }

    fn checked_build(&self) -> Option<&'static CheckedBuild> {
        cfg!(unix).then_some(&SAMPLING)
    }
}

const SAMPLING: CheckedBuild = CheckedBuild {
    appended: include_str!("probe.rs"),
    finds_faults: false,
    takes_samples: true,
    ..CheckedBuild::of(|build| rustc(build, "-Cdebuginfo=1 -Cdebug-assertions=off -Cpanic=abort"))
};

fn rustc(build: &Build<'_>, flags: &str) -> Words {
    let compiler = build.compiler().flags(flags).flags("-Awarnings --crate-name=main");
    compiler.word(build.source()).word("-o").word(build.program())
}
