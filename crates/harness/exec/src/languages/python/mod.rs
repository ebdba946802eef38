//! Python, on PyPy and on CPython.

mod code;

use std::path::Path;

use super::c;
use crate::toolchain::{
    About, Allowance, Build, Dialect, Errors, Import, Language, Launch, Question, Slower, Words,
};

pub(super) struct Python;

const CPYTHON: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
const OUTLIVES_RUN: &str = r"[Dd]aemon|\b_thread|concurrent|atexit|multiprocessing|builtins|getcontext|environ|chdir|signal";

pub(crate) const HASH_SEED: (&str, &str) = ("PYTHONHASHSEED", "0");
pub(crate) const UNBUFFERED: (&str, &str) = ("PYTHONUNBUFFERED", "1");
/// The room that PyPy keeps for new objects. Left alone, it is half the processor's cache, which on
/// a server can be more than a problem's whole memory limit.
pub(crate) const PYPY_NURSERY: (&str, &str) = ("PYPY_GC_NURSERY", "4MB");

const ABOUT: About = About {
    name: "Python",
    extensions: &["py"],
    install: "install-python",
    dialects: &[
        Dialect {
            extra_mb: 96,
            if_missing: Some(Slower { time_factor: 10, advice: "install-pypy-for-speed" }),
            ..Dialect::new("PyPy", &["pypy3"], "")
        },
        Dialect::new("CPython", CPYTHON, ""),
    ],
    if_missing: "tool-missing",
    allowance: Allowance { idle_mb: 32, ..Allowance::MANAGED },
    question: Question {
        arguments: &[
            "-ESc",
            "import sys, site\nprint(sys.executable, sys.base_prefix, site.getuserbase(), sep='\\n')",
        ],
        answer: Question::EVERY_LINE,
        in_home: Some(&[".local"]),
    },
    smallest_program: "pass",
    ignored_variables: &["PYTHON", "PYPY"],
    support: &[
        ("check_syntax.py", include_str!("check_syntax.py")),
        ("sitecustomize.py", include_str!("sitecustomize.py")),
        ("gridlab_host.py", include_str!("gridlab_host.py")),
        ("like_linux.py", include_str!("like_linux.py")),
    ],
    errors: Errors {
        compile_error: c::ABOUT.errors.compile_error,
        compile_advice: &[],
        exception: r"Traceback \(most recent call last\):\n(?P<trace>(?: .*\n)*)(?P<name>[\w.]+)(?:: (?P<message>.*))?",
        exception_names: &[],
        frame: r#"[/\\]{file}", line (?P<line>\d+)"#,
        out_of_memory: r"Traceback \(most recent call last\):\n(?: .*\n)*MemoryError",
        stack_overflow: "RecursionError",
        missing_file: "FileNotFoundError",
        out_of_bounds: None,
        recursion_remedy: "remedy-python",
    },
};

impl Language for Python {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    /// A run finds them through `sitecustomize.py`.
    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        code::imports(file.code)
    }

    /// A string that starts its line is a docstring.
    fn literal_or_comment(&self) -> &'static str {
        r#"(?m)(#.*|^\s*(?:"""(?s:.*?)"""|'''(?s:.*?)'''))|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#
    }

    fn coding_line(&self) -> Option<&'static str> {
        Some(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)([\w.-]+)")
    }

    fn any_dialect_counts(&self) -> bool {
        true
    }

    /// PyPy counts its recursion limit in bytes, so it may go deeper than CPython, which counts calls.
    fn may_overflow_in_next_dialect(&self, code: &str) -> bool {
        code::may_recurse(code)
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        build
            .compiler()
            .flags("-I -S -X utf8 -W ignore")
            .word(build.file("check_syntax.py"))
            .word(build.source())
    }

    /// The check has `printed` the path of the real interpreter, which starts sooner than a wrapper.
    fn launch(&self, build: &Build<'_>, printed: &str) -> anyhow::Result<Option<Launch>> {
        let real = Path::new(printed.trim());
        let mut python =
            Words::of(if real.is_file() { real } else { build.tool }).flags("-B -X utf8 -W ignore");
        if cfg!(windows) {
            python = python.word(build.file("like_linux.py"));
        }
        let host = python.clone().word(build.file("gridlab_host.py")).word(build.source());
        let run = python.word(build.source());
        let mut variables =
            vec![("PYTHONPATH", build.folder.into()), ("GRIDLAB_HOME", build.home.into())];
        variables.extend([HASH_SEED, PYPY_NURSERY].map(|(name, value)| (name, value.into())));
        Ok(Some(Launch {
            starts_slowly: true,
            host: build.host_unless(OUTLIVES_RUN, host),
            sampler: Some(run.clone()),
            variables,
            scripts: 1,
            ..Launch::of(run)
        }))
    }
}
