//! The languages, and how a source file in each becomes a command.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, ensure};

use super::runner::{Limits, Program, Workshop};
use super::{command, java};
use crate::terminal::show_path;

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
    slowness: u32,
    build: fn(&Source, &Workshop, &Path, Limits) -> anyhow::Result<Built>,
}

const LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "cc", "clang"],
        install: "GCC or Clang",
        slowness: 1,
        build: |source, workshop, folder, _| c_family(source, workshop, folder, &["-std=gnu17"]),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++", "c++", "clang++"],
        install: "G++ or Clang",
        slowness: 1,
        // C++20 takes names, such as `barrier`, that older programs use for their own.
        build: |source, workshop, folder, _| {
            c_family(source, workshop, folder, &["-std=gnu++17", "-std=gnu++20"])
        },
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        install: "a JDK",
        slowness: 3,
        build: build_java,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "pypy3"],
        install: "Python 3",
        slowness: 10,
        build: build_python,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust",
        slowness: 1,
        build: build_rust,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        install: "Node.js",
        slowness: 3,
        build: build_javascript,
    },
];

/// A readable source file whose toolchain is installed.
pub(super) struct Source {
    /// As the user gave it, but safe from being taken for an option.
    given: PathBuf,
    absolute: PathBuf,
    pub(super) text: String,
    language: &'static Language,
    tool: PathBuf,
}

impl Source {
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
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

    /// Builds in a new folder of the workshop, or gives the compiler's complaint.
    pub(super) fn build(
        &self,
        workshop: &Workshop,
        mut limits: Limits,
    ) -> anyhow::Result<Result<Program, String>> {
        let is_slow = self.language.slowness > 1;
        if is_slow {
            limits.time *= self.language.slowness;
            limits.megabytes = 2 * limits.megabytes + 32;
        }
        let built = (self.language.build)(self, workshop, &workshop.folder()?.keep(), limits)?;
        Ok(built.map(|command| Program { command, limits, is_slow }))
    }
}

fn c_family(
    source: &Source,
    workshop: &Workshop,
    folder: &Path,
    standards: &[&str],
) -> anyhow::Result<Built> {
    let (binary, mut complaint) = (folder.join("main"), String::new());
    for standard in standards {
        let mut compile = words![source.tool, standard, "-O2", "-w", "-DONLINE_JUDGE"];
        compile.extend(words![source.given, "-o", binary, "-lm", "-pthread"]);
        match workshop.compile(compile)? {
            Ok(_) => return Ok(Ok(words![binary])),
            Err(latest) => complaint = latest,
        }
    }
    Ok(Err(complaint))
}

fn build_rust(source: &Source, shop: &Workshop, folder: &Path, _: Limits) -> anyhow::Result<Built> {
    let binary = folder.join("main");
    let mut compile = words![source.tool, "--edition=2021", "-O", "-Awarnings"];
    compile.extend(words!["--crate-name=main", source.given, "-o", binary]);
    Ok(shop.compile(compile)?.map(|_| words![binary]))
}

fn build_python(source: &Source, shop: &Workshop, _: &Path, _: Limits) -> anyhow::Result<Built> {
    // Asking for the real interpreter skips a version manager's slow shim on every run.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; path = sys.argv[1]; \
        compile(open(path, 'rb').read(), path, 'exec'); print(sys.executable)";
    let checked = shop.compile(words![source.tool, "-c", CHECK, source.given])?;
    Ok(checked.map(|python| match Path::new(python.trim()) {
        python if python.is_file() => words![python, "-B", source.absolute],
        _ => words![source.tool, "-B", source.absolute],
    }))
}

fn build_javascript(
    source: &Source,
    workshop: &Workshop,
    _: &Path,
    limits: Limits,
) -> anyhow::Result<Built> {
    let heap = format!("--max-old-space-size={}", limits.megabytes);
    let checked = workshop.compile(words![source.tool, "--check", source.given])?;
    Ok(checked.map(|_| words![source.tool, heap, source.absolute]))
}

fn build_java(
    source: &Source,
    workshop: &Workshop,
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
    let mut compile = words![source.tool, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"];
    compile.extend(words!["-encoding", "UTF-8", "-nowarn", "-cp", classes, "-d", classes, copy]);
    if let Err(complaint) = workshop.compile(compile)? {
        let given = source.given.to_string_lossy();
        return Ok(Err(complaint.replace(&*copy.to_string_lossy(), &given)));
    }
    let Some(main) = java::main_class(&classes, &public)? else {
        return Ok(Err("no class has a method `public static void main(String[] args)`".into()));
    };
    let heap = limits.megabytes.saturating_sub(OVERHEAD_MB).max(limits.megabytes / 4);
    // On the usual stack, whether a deep recursion overflows depends on when it gets compiled.
    let mut run = words![java, format!("-Xmx{heap}m"), "-Xss64m", "-XX:+UseSerialGC"];
    run.extend(words!["-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", classes, main]);
    Ok(Ok(run))
}
