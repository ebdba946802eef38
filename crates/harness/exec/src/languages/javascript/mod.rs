//! JavaScript, on Node.

use super::c;
use crate::toolchain::{
    About, Allowance, Build, Dialect, Errors, Import, Language, Launch, Question, Words,
    paths_named,
};

pub(super) struct JavaScript;

const NODE: &[&str] = &["node", "nodejs"];
const MODULE: &str = "JavaScript module";
const OUTLIVES_RUN: &str = r"process\.env\.\w+\s*=[^=]|chdir";

const ABOUT: About = About {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    install: "install-javascript",
    dialects: &[
        Dialect {
            settings_file: Some(("package.json", r#"{ "type": "commonjs" }"#)),
            ..Dialect::new("JavaScript", NODE, "")
        },
        Dialect {
            settings_file: Some(("package.json", r#"{ "type": "module" }"#)),
            ..Dialect::new(MODULE, NODE, "")
        },
    ],
    if_missing: "tool-missing",
    allowance: Allowance::MANAGED,
    question: Question {
        arguments: &["--print", "process.execPath"],
        answer: Question::EVERY_LINE,
        in_home: Some(&[]),
    },
    smallest_program: "",
    ignored_variables: &["NODE_"],
    support: &[
        ("host.cjs", include_str!("host.cjs")),
        ("sampler.cjs", include_str!("sampler.cjs")),
        ("like_linux.cjs", include_str!("like_linux.cjs")),
    ],
    errors: Errors {
        compile_error: r"(?m)^(?P<file>.+):(?P<line>\d+)\n(?:.*\n)*?(?P<message>\w+Error: .*)",
        compile_advice: &[],
        exception: r"(?m)^(?P<name>\w*Error)(?: \[\w+\])?(?:: (?P<message>.*))?\n(?:\S.*\n)* +at ",
        exception_names: &[],
        frame: c::ABOUT.errors.frame,
        out_of_memory: r"FATAL ERROR: .*heap out of memory",
        stack_overflow: "Maximum call stack size",
        missing_file: "ENOENT",
        out_of_bounds: None,
        recursion_remedy: "remedy-javascript",
    },
};

impl Language for JavaScript {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        let import = r#"(?:require|import|from)\s*\(?\s*["'`](\.\.?/[^"'`]+)"#;
        paths_named(import, file.code, &["{name}", "{name}.js", "{name}.json", "{name}/index.js"])
    }

    fn packages(&self) -> Option<&'static str> {
        Some("node_modules")
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        build.compiler().word("--check").word(build.source())
    }

    fn launch(&self, build: &Build<'_>, _: &str) -> anyhow::Result<Option<Launch>> {
        let node = Words::of(build.tool)
            .word(format!("--max-old-space-size={}", build.memory_mb))
            .then(stack(build));
        let is_module = build.dialect.name == MODULE;
        let host = node.clone().word(build.file("host.cjs")).word(build.source());
        let host = host.word(if is_module { "module" } else { "commonjs" });
        // Node would run the modules that a module imports only once, and keep their variables.
        let keeps_helpers = is_module && build.files.all.len() > 1;
        let sampler =
            node.clone().flags("--stack-size=7000 --require").word(build.file("sampler.cjs"));
        let packages = build.files.packages.as_deref().map_or("".as_ref(), dunce::simplified);
        Ok(Some(Launch {
            starts_slowly: true,
            host: build.host_unless(OUTLIVES_RUN, host).filter(|_| !keeps_helpers),
            sampler: Some(sampler.word(build.source())),
            variables: vec![("NODE_PATH", packages.into())],
            scripts: usize::MAX,
            ..Launch::of(node.word(build.source()))
        }))
    }
}

/// Node must notice a full stack before the system does. Windows gives it 8 MB, and macOS at most 64.
fn stack(build: &Build<'_>) -> Words {
    let size = |kilobytes: u64| Words::of(format!("--stack-size={kilobytes}"));
    if cfg!(target_os = "linux") {
        return size((build.stack_mb - 1) * 1024);
    }
    let kilobytes = if cfg!(windows) { 7000 } else { 60_000 };
    size(kilobytes).word("--require").word(build.file("like_linux.cjs"))
}
