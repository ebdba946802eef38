//! All that is known about each language. To add one, add a row here.

use std::path::Path;

use super::columns::{Allowance, Dialect, Errors, Language, Question, Runtime, Slower};
use super::{helpers, java, system};

pub(crate) const LANGUAGES: [&Language; 8] =
    [&C, &CPP, &JAVA, &KOTLIN, &PYTHON, &JAVASCRIPT, &RUST, &PASCAL];

/// Such as "C (.c), C++ (.cpp)".
pub(crate) fn describe_languages() -> String {
    LANGUAGES.map(|language| format!("{} (.{})", language.name, language.extensions[0])).join(", ")
}

const NATIVE: Allowance =
    Allowance { time_factor: 1, boj_time: (1, 0), memory_factor: 1, extra_mb: 0, idle_mb: 4 };
const MANAGED: Allowance =
    Allowance { time_factor: 3, boj_time: (3, 2), memory_factor: 2, extra_mb: 32, idle_mb: 96 };

const C_LITERAL_OR_COMMENT: &str =
    r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(//.*|/\*(?s:.*?)\*/)"#;

const EVERY_LINE: &str = "(?m)^(.+)$";

const GCC: &[&str] = &["gcc", "cc", "clang"];

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    if_missing: system::C_MISSING,
    install: "install-c",
    dialects: &[
        Dialect::new("C17", GCC, "-std=gnu17"),
        Dialect::new("C23", GCC, "-std=gnu2x"),
        // The MinGW that many learners have is older than C17.
        Dialect::new("C11", GCC, "-std=gnu11").older(),
        Dialect::new("C90", GCC, "-std=gnu90").older(),
    ],
    any_dialect_counts: false,
    allowance: NATIVE,
    question: Question {
        arguments: &["-print-search-dirs"],
        answer: r"(?m)^\w+: =?(.+)$",
        in_home: None,
    },
    helpers: helpers::of_c,
    guesses_helpers: false,
    packages: None,
    literal_or_comment: C_LITERAL_OR_COMMENT,
    coding_line: None,
    file_stem: |_| "submission".into(),
    support: &[("include/bits/stdc++.h", include_str!("support/stdc++.h"))],
    system_flags: system::C_FLAGS,
    compile: "{tool} {flags} -O2 -Wall -DONLINE_JUDGE -DBOJ -idirafter {build}/include {source} \
              -o {program} {system}",
    smallest_program: "int main() { return 0; }",
    find_runtime: |compiled| {
        Ok(Some(Runtime { program: compiled.program.into(), main_class: None }))
    },
    runtime_flags: "",
    run: "",
    scripts: 0,
    host: None,
    outlives_run: None,
    can_be_forked: true,
    sampler: None,
    checked: Some(&system::C_CHECKED),
    variables: &[
        (
            "ASAN_OPTIONS",
            "detect_leaks=0:halt_on_error=0:handle_abort=1:handle_sigill=1:print_legend=0:\
             alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
             malloc_fill_byte=254:max_malloc_fill_size=16777216",
        ),
        ("UBSAN_OPTIONS", "print_stacktrace=1:handle_abort=1"),
    ],
    ignored_variables: &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "GCC_", "DEPENDENCIES_"],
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

const GXX: &[&str] = &["g++", "c++", "clang++"];

const CPP: Language = Language {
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
    ..C
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    if_missing: "tool-missing",
    install: "install-java",
    dialects: &[
        Dialect::new("Java", &["javac"], ""),
        Dialect::new("Java 8", &["javac"], "--release 8").older(),
    ],
    any_dialect_counts: false,
    allowance: Allowance { boj_time: (2, 1), ..MANAGED },
    question: Question {
        arguments: &["-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-J-version"],
        answer: r"java\.home = (.+)",
        in_home: None,
    },
    helpers: helpers::of_java,
    guesses_helpers: true,
    packages: None,
    literal_or_comment: C_LITERAL_OR_COMMENT,
    coding_line: None,
    file_stem: |text| java::public_type(text).unwrap_or_else(|| "Main".into()),
    // Kotlin runs it from its source, and `java` then wants the folder to match the package.
    support: &[("gridlab/Host.java", include_str!("support/Host.java"))],
    system_flags: "",
    compile: "{tool} {flags} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
              -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
              -encoding UTF-8 -nowarn -proc:none -cp {build} -d {build} {sources} {build}/gridlab/Host.java",
    smallest_program: "class Main { public static void main(String[] arguments) {} }",
    find_runtime: java::find_runtime,
    // The heap starts at what fits beside the runtime, so garbage is collected before it grows.
    // With reserved stack pages, a stack overflow takes four times the stack's memory.
    runtime_flags: "-Xms{heap_mb}m -Xmx{memory_mb}m -Xmn{young_mb}m -Xss{thread_stack_mb}m \
                    -XX:+UseSerialGC -XX:MinHeapFreeRatio=10 -XX:-UsePerfData \
                    -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
                    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
                    -DONLINE_JUDGE=1 -DBOJ=1",
    run: "-cp {build} {main}",
    scripts: 0,
    host: Some("-cp {build} gridlab.Host {build} {main}"),
    outlives_run: Some(
        r"addShutdownHook|setDaemon|isDaemon|setPropert|setDefault|setSecurityManager|\bIO\.read",
    ),
    can_be_forked: false,
    // Fully optimised loops cannot be stopped for a sample.
    sampler: Some(
        "-Xss16m -XX:TieredStopAtLevel=1 -XX:MaxJavaStackTraceDepth=50000 \
                   -cp {build} gridlab.Host {build} {main}",
    ),
    checked: None,
    variables: &[],
    ignored_variables: &["CLASSPATH", "JAVA_TOOL_", "JAVA_OPTS", "_JAVA_", "JDK_JAVA", "KOTLIN_"],
    errors: Errors {
        compile_error: r"(?m)^(?P<file>[^:\n]+):(?P<line>\d+):(?:(?P<column>\d+):)? error: (?P<message>.*)",
        compile_advice: &[
            [
                r"symbol: +\w+ (Buffered\w+|\w+Stream(?:Reader|Writer)|IOException|PrintWriter|File\w*|StreamTokenizer)\b",
                "advice-import-java-io",
            ],
            [
                r"symbol: +\w+ (Scanner|StringTokenizer|Arrays|Collections|Stack|(?:Array|Linked|Hash|Tree|Priority)?(?:List|Deque|Queue|Map|Set))\b",
                "advice-import-java-util",
            ],
            [r"symbol: +class (\w+)", "advice-unknown-class"],
            [r"symbol: +method (\w+)", "advice-unknown-method"],
            [r"symbol: +variable (\w+)", "advice-unknown-variable"],
        ],
        exception: r#"(?m)^(?:Exception in thread "[^"]*" |Caused by: )?(?P<name>[\w.$]+)(?:: (?P<message>.*))?\n\tat "#,
        exception_names: &[],
        frame: r"\({file}:(?P<line>\d+)\)",
        out_of_memory: r#"Exception in thread "[^"]*" java\.lang\.OutOfMemoryError"#,
        stack_overflow: "StackOverflowError",
        missing_file: "FileNotFoundException|NoSuchFileException",
        out_of_bounds: None,
        recursion_remedy: "remedy-java",
    },
};

const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    install: "install-kotlin",
    dialects: &[
        Dialect::new("Kotlin", &["kotlinc"], ""),
        Dialect::new("Kotlin 1.9", &["kotlinc"], "-language-version 1.9 -api-version 1.9").older(),
        // From Kotlin 2.4 on, this is the oldest that there is.
        Dialect::new("Kotlin 2.0", &["kotlinc"], "-language-version 2.0 -api-version 2.0").older(),
    ],
    question: Question {
        arguments: &["-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-J--dry-run"],
        answer: r"(?m)(?:java\.home = |Preloader -cp )(.+?(?:\.jar|$))",
        in_home: None,
    },
    file_stem: |_| "Submission".into(),
    compile: "{tool} {flags} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
              -nowarn -include-runtime -d {build}/main.jar {sources}",
    smallest_program: "fun main() {}",
    find_runtime: |compiled| {
        Ok(Some(Runtime { program: java::launcher(compiled)?, main_class: None }))
    },
    run: "-jar {build}/main.jar",
    host: Some("{build}/gridlab/Host.java {build}/main.jar"),
    sampler: Some(
        "-Xss16m -XX:TieredStopAtLevel=1 -XX:MaxJavaStackTraceDepth=50000 \
                   {build}/gridlab/Host.java {build}/main.jar",
    ),
    errors: Errors { compile_advice: &[], ..JAVA.errors },
    ..JAVA
};

/// The room that PyPy keeps for new objects. Left alone, it is half the processor's cache, which on
/// a server can be more than a problem's whole memory limit.
pub(super) const PYPY_NURSERY: (&str, &str) = ("PYPY_GC_NURSERY", "4MB");

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    if_missing: "tool-missing",
    install: "install-python",
    dialects: &[
        Dialect {
            extra_mb: 96,
            if_missing: Some(Slower { time_factor: 10, advice: "install-pypy-for-speed" }),
            ..Dialect::new("PyPy", &["pypy3"], "")
        },
        Dialect::new("CPython", system::PYTHON_TOOLS, ""),
    ],
    any_dialect_counts: true,
    allowance: Allowance { idle_mb: 32, ..MANAGED },
    question: Question {
        arguments: &[
            "-ESc",
            "import sys, site\nprint(sys.executable, sys.base_prefix, site.getuserbase(), sep='\\n')",
        ],
        answer: EVERY_LINE,
        in_home: Some(&[".local"]),
    },
    // A run finds them through `sitecustomize.py`.
    helpers: helpers::of_python,
    guesses_helpers: false,
    packages: None,
    // A string that starts its line is a docstring.
    literal_or_comment: r#"(?m)(#.*|^\s*(?:"""(?s:.*?)"""|'''(?s:.*?)'''))|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    coding_line: Some(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)([\w.-]+)"),
    file_stem: |_| "submission".into(),
    support: &[
        ("check_syntax.py", include_str!("support/check_syntax.py")),
        ("sitecustomize.py", include_str!("support/sitecustomize.py")),
        ("gridlab_host.py", include_str!("support/gridlab_host.py")),
        ("like_linux.py", include_str!("support/like_linux.py")),
    ],
    system_flags: system::PYTHON_RUNNER,
    compile: "{tool} -I -S -X utf8 -W ignore {build}/check_syntax.py {source}",
    smallest_program: "pass",
    find_runtime: |compiled| {
        let printed = Path::new(compiled.output.trim());
        let program = if printed.is_file() { printed } else { compiled.tool };
        Ok(Some(Runtime { program: program.into(), main_class: None }))
    },
    runtime_flags: "-B -X utf8 -W ignore",
    run: "{system} {source}",
    scripts: 1,
    host: Some("{build}/gridlab_host.py {source}"),
    outlives_run: Some("thread|atexit|multiprocessing|builtins|getcontext|environ|chdir|signal"),
    can_be_forked: false,
    sampler: Some("{system} {source}"),
    checked: None,
    variables: &[
        ("PYTHONHASHSEED", "0"),
        ("PYTHONPATH", "{build}"),
        ("GRIDLAB_HOME", "{home}"),
        PYPY_NURSERY,
    ],
    ignored_variables: &["PYTHON", "PYPY"],
    errors: Errors {
        compile_error: C.errors.compile_error,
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

const NODE: &[&str] = &["node", "nodejs"];

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    if_missing: "tool-missing",
    install: "install-javascript",
    dialects: &[
        Dialect {
            settings_file: Some(("package.json", r#"{ "type": "commonjs" }"#)),
            ..Dialect::new("JavaScript", NODE, "")
        },
        Dialect {
            settings_file: Some(("package.json", r#"{ "type": "module" }"#)),
            ..Dialect::new("JavaScript module", NODE, "")
        },
    ],
    any_dialect_counts: false,
    allowance: MANAGED,
    question: Question {
        arguments: &["--print", "process.execPath"],
        answer: EVERY_LINE,
        in_home: Some(&[]),
    },
    helpers: helpers::of_javascript,
    guesses_helpers: false,
    packages: Some("node_modules"),
    literal_or_comment: C_LITERAL_OR_COMMENT,
    coding_line: None,
    file_stem: |_| "submission".into(),
    support: &[
        ("host.cjs", include_str!("support/host.cjs")),
        ("sampler.cjs", include_str!("support/sampler.cjs")),
        ("like_linux.cjs", include_str!("support/like_linux.cjs")),
    ],
    system_flags: system::NODE_FLAGS,
    compile: "{tool} --check {source}",
    smallest_program: "",
    find_runtime: |compiled| Ok(Some(Runtime { program: compiled.tool.into(), main_class: None })),
    runtime_flags: "--max-old-space-size={memory_mb} {system}",
    run: "{source}",
    scripts: usize::MAX,
    host: Some("{build}/host.cjs {source}"),
    outlives_run: Some(r"process\.env\.\w+\s*=[^=]|chdir"),
    can_be_forked: false,
    sampler: Some("--stack-size=7000 --require {build}/sampler.cjs {source}"),
    checked: None,
    variables: &[("NODE_PATH", "{packages}")],
    ignored_variables: &["NODE_"],
    errors: Errors {
        compile_error: r"(?m)^(?P<file>.+):(?P<line>\d+)\n(?:.*\n)*?(?P<message>\w+Error: .*)",
        compile_advice: &[],
        exception: r"(?m)^(?P<name>\w*Error)(?: \[\w+\])?(?:: (?P<message>.*))?\n(?:\S.*\n)* +at ",
        exception_names: &[],
        frame: C.errors.frame,
        out_of_memory: r"FATAL ERROR: .*heap out of memory",
        stack_overflow: "Maximum call stack size",
        missing_file: "ENOENT",
        out_of_bounds: None,
        recursion_remedy: "remedy-javascript",
    },
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    if_missing: "tool-missing",
    install: "install-rust",
    dialects: &[
        Dialect::new("Rust 2021", &["rustc"], "--edition=2021"),
        Dialect::new("Rust 2018", &["rustc"], "--edition=2018").older(),
        Dialect::new("Rust 2024", &["rustc"], "--edition=2024"),
        Dialect::new("Rust 2015", &["rustc"], "--edition=2015").older(),
    ],
    allowance: Allowance { extra_mb: 16, ..NATIVE },
    question: Question { arguments: &["--print", "sysroot"], answer: EVERY_LINE, in_home: None },
    helpers: helpers::of_rust,
    support: &[],
    system_flags: system::RUST_FLAGS,
    compile: "{tool} {flags} -O -Awarnings --crate-name=main {source} -o {program} {system}",
    smallest_program: "fn main() {}",
    checked: system::RUST_CHECKED,
    variables: &[("RUST_BACKTRACE", "1")],
    ignored_variables: &["RUSTC_", "RUST_"],
    errors: Errors {
        compile_error: r"(?m)^error(?:\[\w+\])?: (?P<message>.*)\n\s*--> (?P<file>.+?):(?P<line>\d+):(?P<column>\d+)",
        compile_advice: &[[r"\d+ \+ (use .*;)", "advice-add-code"]],
        exception: r"thread '.*'(?: \(\d+\))? (?P<name>panic|has overflowed its stack)(?:ked at (?P<trace>.*):\n(?P<message>.*))?",
        out_of_memory: r"(?m)^memory allocation of \d+ bytes failed",
        stack_overflow: "overflowed its stack",
        missing_file: "kind: NotFound",
        recursion_remedy: "remedy-rust",
        ..C.errors
    },
    ..C
};

const PASCAL: Language = Language {
    name: "Pascal",
    extensions: &["pas", "pp", "dpr", "lpr"],
    if_missing: "tool-missing",
    install: "install-pascal",
    dialects: &[
        Dialect::new("Pascal", &["fpc"], ""),
        Dialect::new("Object Pascal", &["fpc"], "-Mobjfpc"),
        Dialect::new("Delphi Pascal", &["fpc"], "-Mdelphi"),
    ],
    question: Question { arguments: &["-PB"], answer: "(?m)^(.+)/", in_home: None },
    helpers: helpers::of_pascal,
    support: &[],
    system_flags: system::PASCAL_FLAGS,
    compile: "{tool} {flags} -O2 -gl -l- -v0e -dONLINE_JUDGE -dBOJ -FE{build} {system} {source}",
    literal_or_comment: r"'[^'\n]*'|(//.*|\{(?:[^$}][^}]*)?\}|\(\*(?s:.*?)\*\))",
    smallest_program: "begin end.",
    checked: Some(&system::PASCAL_CHECKED),
    can_be_forked: false,
    variables: &[],
    ignored_variables: &[],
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
        ..C.errors
    },
    ..C
};

pub(super) fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = match path.extension()?.to_str()? {
        // The one extension whose letter case matters.
        "C" => "cpp".to_owned(),
        other => other.to_ascii_lowercase(),
    };
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
}

pub(crate) fn is_source(path: &Path) -> bool {
    language_of(path).is_some()
}
