//! The languages, and how a source file in each becomes a command.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, ensure};

use super::program::{Program, compile};
use super::{command, java};
use crate::process::{Limits, ScratchDir};
use crate::text::show_path;

/// A list of words, from strings and paths alike.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from(&$word)),*] };
}

/// A command that runs the program, or the compiler's complaint.
type Built = Result<Vec<OsString>, String>;

struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    /// The first of these that is installed builds the program.
    tools: &'static [&'static str],
    install: &'static str,
    /// How many times the time limit it gets. With more time goes more memory.
    time_factor: u32,
    build: fn(&Source, &ScratchDir, &Path, Limits) -> anyhow::Result<Built>,
}

const LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "cc", "clang"],
        install: "GCC or Clang",
        time_factor: 1,
        build: |source, scratch, folder, _| c_family(source, scratch, folder, &["-std=gnu17"]),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++", "c++", "clang++"],
        install: "G++ or Clang",
        time_factor: 1,
        // C++20 takes names, such as `barrier`, that older programs use for their own.
        build: |source, scratch, folder, _| {
            c_family(source, scratch, folder, &["-std=gnu++17", "-std=gnu++20"])
        },
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        install: "a JDK",
        time_factor: 3,
        build: build_java,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "pypy3"],
        install: "Python 3",
        time_factor: 10,
        build: build_python,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust",
        time_factor: 1,
        build: build_rust,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        install: "Node.js",
        time_factor: 3,
        build: build_javascript,
    },
];

/// A readable source file whose toolchain is installed.
pub(crate) struct Source {
    /// As the user gave it, but safe from being taken for an option.
    given: PathBuf,
    absolute: PathBuf,
    pub(crate) text: String,
    language: &'static Language,
    tool: PathBuf,
}

impl Source {
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        let name = show_path(path);
        ensure!(!path.is_dir(), "{name} is a folder; name the source files in it");
        path.metadata().with_context(|| format!("cannot open {name}"))?;
        let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default();
        let language = LANGUAGES.iter().find(|language| language.extensions.contains(&extension));
        let language = language.with_context(|| {
            let known = LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(" ");
            format!("{name} ends in none of {known}; to judge a built program, put `--` before it")
        })?;
        let text = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let text = String::from_utf8_lossy(&text).into_owned();
        let Language { tools, install, .. } = language;
        let tool =
            tools.iter().find_map(|tool| command::find(tool.as_ref())).with_context(|| {
                let (language, tool) = (language.name, tools[0]);
                format!("{name} is {language}, but `{tool}` is not on the PATH; install {install}")
            })?;
        let given =
            if name.starts_with(['-', '@']) { Path::new(".").join(path) } else { path.into() };
        Ok(Self { given, absolute: path::absolute(path)?, text, language, tool })
    }

    /// Builds in a new folder of the scratch, or gives the compiler's complaint.
    pub(crate) fn build(
        &self,
        scratch: &ScratchDir,
        mut limits: Limits,
    ) -> anyhow::Result<Result<Program, String>> {
        let is_slow = self.language.time_factor > 1;
        if is_slow {
            limits.time *= self.language.time_factor;
            limits.memory_mb = 2 * limits.memory_mb + 32;
        }
        let built = (self.language.build)(self, scratch, &scratch.folder()?.keep(), limits)?;
        Ok(built.map(|command| Program {
            command,
            environment: Vec::new(),
            limits,
            starts_slowly: is_slow,
        }))
    }
}

fn c_family(
    source: &Source,
    scratch: &ScratchDir,
    folder: &Path,
    standards: &[&str],
) -> anyhow::Result<Built> {
    let (binary, mut complaint) = (folder.join("main"), String::new());
    for standard in standards {
        let mut command = words![source.tool, standard, "-O2", "-w", "-DONLINE_JUDGE"];
        command.extend(words![source.given, "-o", binary, "-lm", "-pthread"]);
        match compile(scratch, command)? {
            Ok(_) => return Ok(Ok(words![binary])),
            Err(latest) => complaint = latest,
        }
    }
    Ok(Err(complaint))
}

fn build_rust(
    source: &Source,
    scratch: &ScratchDir,
    folder: &Path,
    _: Limits,
) -> anyhow::Result<Built> {
    let binary = folder.join("main");
    let mut command = words![source.tool, "--edition=2021", "-O", "-Awarnings"];
    command.extend(words!["--crate-name=main", source.given, "-o", binary]);
    Ok(compile(scratch, command)?.map(|_| words![binary]))
}

fn build_python(
    source: &Source,
    scratch: &ScratchDir,
    _: &Path,
    _: Limits,
) -> anyhow::Result<Built> {
    // Asking for the real interpreter skips a version manager's slow shim on every run.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; path = sys.argv[1]; \
        compile(open(path, 'rb').read(), path, 'exec'); print(sys.executable)";
    let checked = compile(scratch, words![source.tool, "-c", CHECK, source.given])?;
    Ok(checked.map(|python| match Path::new(python.trim()) {
        python if python.is_file() => words![python, "-B", source.absolute],
        _ => words![source.tool, "-B", source.absolute],
    }))
}

fn build_javascript(
    source: &Source,
    scratch: &ScratchDir,
    _: &Path,
    limits: Limits,
) -> anyhow::Result<Built> {
    let heap = format!("--max-old-space-size={}", limits.memory_mb);
    let checked = compile(scratch, words![source.tool, "--check", source.given])?;
    Ok(checked.map(|_| words![source.tool, heap, source.absolute]))
}

fn build_java(
    source: &Source,
    scratch: &ScratchDir,
    folder: &Path,
    limits: Limits,
) -> anyhow::Result<Built> {
    /// What the virtual machine holds beside the heap.
    const OVERHEAD_MB: u64 = 72;

    let beside = source.tool.canonicalize()?.with_file_name("java");
    let java = beside.is_file().then_some(beside).or_else(|| command::find("java".as_ref()));
    let java = java.context("`java` is not on the PATH; install a JDK")?;

    let text = source.text.trim_start_matches('\u{feff}');
    let public = java::public_type(text).unwrap_or_else(|| "Main".into());
    let (copy, classes) = (folder.join(format!("{public}.java")), folder.join("classes"));
    fs::write(&copy, text)?;
    fs::create_dir(&classes)?;
    let mut command = words![source.tool, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"];
    command.extend(words!["-encoding", "UTF-8", "-nowarn", "-cp", classes, "-d", classes, copy]);
    if let Err(complaint) = compile(scratch, command)? {
        let given = source.given.to_string_lossy();
        return Ok(Err(complaint.replace(&*copy.to_string_lossy(), &given)));
    }
    let Some(main) = java::main_class(&classes, &public)? else {
        return Ok(Err("no class has a method `public static void main(String[] args)`".into()));
    };
    let heap = limits.memory_mb.saturating_sub(OVERHEAD_MB).max(limits.memory_mb / 4);
    // On the usual stack, whether a deep recursion overflows depends on when it gets compiled.
    let mut run = words![java, format!("-Xmx{heap}m"), "-Xss64m", "-XX:+UseSerialGC"];
    run.extend(words!["-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", classes, main]);
    Ok(Ok(run))
}
