//! Pascal, with Free Pascal.

use super::c;
use crate::toolchain::{
    About, Allowance, Build, CheckedBuild, Dialect, Errors, Import, Language, Launch, Question,
    Words, paths_named,
};

pub(super) struct Pascal;

const ABOUT: About = About {
    name: "Pascal",
    extensions: &["pas", "pp", "dpr", "lpr"],
    install: "install-pascal",
    dialects: &[
        Dialect::new("Pascal", &["fpc"], ""),
        Dialect::new("Object Pascal", &["fpc"], "-Mobjfpc"),
        Dialect::new("Delphi Pascal", &["fpc"], "-Mdelphi"),
    ],
    if_missing: "tool-missing",
    question: Question { arguments: &["-PB"], answer: "(?m)^(.+)/", in_home: None },
    smallest_program: "begin end.",
    ignored_variables: &[],
    support: &[],
    allowance: Allowance::NATIVE,
    errors: Errors {
        compile_error: r"(?m)^(?P<file>.+?)\((?P<line>\d+)(?:,(?P<column>\d+))?\) (?:Error|Fatal): (?P<message>.*)",
        compile_advice: &[],
        exception: r"(?m)^(?P<name>Runtime error \d+|E[A-Z]\w+)(?:: (?P<message>.*))?",
        exception_names: &[
            ["Runtime error 2", "pascal-file-not-found"],
            ["Runtime error 106", "pascal-number-expected"],
            ["Runtime error 200", "pascal-division"],
            ["Runtime error 201", "pascal-range"],
            ["Runtime error 202", "pascal-stack"],
            ["Runtime error 215", "pascal-overflow"],
            ["Runtime error 216", "pascal-access"],
        ],
        frame: r"line (?P<line>\d+) of \S*{file}",
        out_of_memory: r"Runtime error 203|EOutOfMemory",
        stack_overflow: "(?i)stack overflow",
        missing_file: "(?i)file not found",
        out_of_bounds: Some("(?i)range check"),
        ..c::ABOUT.errors
    },
};

impl Language for Pascal {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn version_flag(&self) -> &'static str {
        "-iV"
    }

    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        paths_named(r"(?i)\{\$i(?:nclude)?\s+([^}\s]+)", file.code, &["{name}"])
    }

    fn literal_or_comment(&self) -> &'static str {
        r"'[^'\n]*'|(//.*|\{(?:[^$}][^}]*)?\}|\(\*(?s:.*?)\*\))"
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        fpc(build, Words::of("-O2"))
    }

    fn launch(&self, build: &Build<'_>, _: &str) -> anyhow::Result<Option<Launch>> {
        Ok(Some(Launch::of(Words::of(build.program()))))
    }

    fn checked_build(&self) -> Option<&'static CheckedBuild> {
        Some(&CHECKED)
    }
}

const CHECKED: CheckedBuild = CheckedBuild {
    support: &[("gridlabprobe.pas", include_str!("gridlabprobe.pas"))],
    takes_samples: cfg!(unix),
    ..CheckedBuild::of(with_checks)
};

fn with_checks(build: &Build<'_>) -> Words {
    let checks = Words::default().flags("-O- -Cr -Co -Ct");
    if cfg!(windows) {
        return fpc(build, checks);
    }
    fpc(build, checks.flags("-Cs60000000 -Fagridlabprobe").joined("-Fu", build.folder))
}

fn fpc(build: &Build<'_>, flags: Words) -> Words {
    build
        .compiler()
        .then(flags)
        .flags("-gl -l- -v0e -dONLINE_JUDGE -dBOJ")
        .joined("-FE", build.folder)
        .flags(if cfg!(windows) { "-Cs60000000 -omain.exe" } else { "-omain" })
        .word(build.source())
}
