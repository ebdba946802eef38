//! Kotlin, which runs on Java's virtual machine.

use super::java::{self, HOST, Java, QUICK_COMPILER, machine};
use crate::toolchain::{
    About, Build, Classes, Dialect, Errors, Import, Language, Launch, Question, Words,
};

pub(super) struct Kotlin;

const ABOUT: About = About {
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
    smallest_program: "fun main() {}",
    errors: Errors { compile_advice: &[], ..java::ABOUT.errors },
    ..java::ABOUT
};

impl Language for Kotlin {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn version_flag(&self) -> &'static str {
        "-version"
    }

    fn helpers(&self, file: &Import<'_>) -> Vec<String> {
        Java.helpers(file)
    }

    fn classes(&self) -> Option<Classes> {
        Java.classes()
    }

    fn file_stem(&self, _: &str) -> String {
        "Submission".into()
    }

    fn compile(&self, build: &Build<'_>) -> Words {
        let compiler = build.compiler().flags(QUICK_COMPILER).flags("-nowarn -include-runtime");
        compiler.word("-d").word(build.file("main.jar")).then(build.sources())
    }

    fn launch(&self, build: &Build<'_>, _: &str) -> anyhow::Result<Option<Launch>> {
        let jar = build.file("main.jar");
        machine::launch(build, Words::of("-jar").word(&jar), Words::of(build.file(HOST)).word(&jar))
            .map(Some)
    }
}
