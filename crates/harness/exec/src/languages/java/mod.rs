//! Java, and all that Kotlin shares with it.

mod classes;
pub(super) mod machine;

use self::classes::CLASSES;
use crate::toolchain::{
    About, Allowance, Build, Classes, Dialect, Errors, Import, Language, Launch, Question, Words,
};

pub(super) struct Java;

pub(super) const HOST: &str = "gridlab/Host.java";
pub(super) const QUICK_COMPILER: &str =
    "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData";
/// Every error at once, and strings that are joined without making a class in each run.
const DRAFT: &str = "-Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -XDstringConcat=inline \
                     -J-XX:+UnlockDiagnosticVMOptions -J-XX:-BytecodeVerificationRemote";

pub(super) const ABOUT: About = About {
    name: "Java",
    extensions: &["java"],
    install: "install-java",
    dialects: &[
        Dialect::new("Java", &["javac"], ""),
        Dialect::new("Java 8", &["javac"], "--release 8").older(),
    ],
    if_missing: "tool-missing",
    allowance: Allowance { boj_time: (2, 1), ..Allowance::MANAGED },
    question: Question {
        arguments: &["-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-J-version"],
        answer: r"java\.home = (.+)",
        in_home: None,
    },
    smallest_program: "class Main { public static void main(String[] arguments) {} }",
    ignored_variables: &["CLASSPATH", "JAVA_TOOL_", "JAVA_OPTS", "_JAVA_", "JDK_JAVA", "KOTLIN_"],
    // Kotlin runs it from its source, and `java` then wants the folder to match the package.
    support: &[(HOST, include_str!("Host.java"))],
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

impl Language for Java {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn version_flag(&self) -> &'static str {
        "-version"
    }

    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        classes::helpers(file)
    }

    fn classes(&self) -> Option<Classes> {
        Some(CLASSES)
    }

    fn file_stem(&self, text: &str) -> String {
        classes::public_type(text).unwrap_or_else(|| "Main".into())
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        build
            .compiler()
            .flags(QUICK_COMPILER)
            .flags("-J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8")
            .flags("-encoding UTF-8 -nowarn -proc:none")
            .flags(if build.draft.is_some() { DRAFT } else { "" })
            .word("-cp")
            .word(build.folder)
            .word("-d")
            .word(build.folder)
            .then(build.sources())
            .word(build.file(HOST))
    }

    fn launch(&self, build: &Build<'_>, _: &str) -> anyhow::Result<Option<Launch>> {
        let Some(main) = classes::main_class(build)? else { return Ok(None) };
        let class_path = || Words::of("-cp").word(build.folder);
        let host = class_path().word("gridlab.Host").word(build.folder).word(&main);
        let launch = machine::launch(build, class_path().word(&main), host)?;
        Ok(Some(Launch { objections: classes::objections(build.files, &main), ..launch }))
    }
}
