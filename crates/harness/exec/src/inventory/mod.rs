//! Which tools this machine has. A tool counts only once it has built a program.

mod packages;

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use gridlab_core::Engine;
use gridlab_words::{Message, message};

pub use self::packages::PackageManager;
use crate::build::{Builder, answer_of};
use crate::languages::LANGUAGES;
use crate::process::{self, Limits, ScratchDir};
use crate::source::{Files, Source, Toolchain};
use crate::toolchain::{Dialect, Language, pattern};

/// A compiler or an interpreter that the judge would use. Python has two.
pub struct Tool {
    pub language: &'static str,
    /// Its usual name, such as `g++`.
    pub name: &'static str,
    /// What to install, in words.
    pub install: Message,
    pub state: ToolState,
}

pub enum ToolState {
    /// With the name and the version of the one that was found, such as `clang 17.0.6`.
    Works(String),
    Missing,
    /// It is on the PATH, and has failed in this way.
    Broken(anyhow::Error),
}

/// Every tool of every language, in order.
pub fn tools(engine: &Engine, is_confined: bool) -> anyhow::Result<Vec<Tool>> {
    let mut wanted: Vec<(&'static dyn Language, &Dialect)> = Vec::new();
    for &language in LANGUAGES {
        wanted.extend(language.about().dialects.iter().map(|dialect| (language, dialect)));
    }
    wanted.dedup_by_key(|(_, dialect)| dialect.tools);

    let scratch = ScratchDir::new()?;
    let examine = |index: usize, _: &dyn Fn() -> bool| {
        let (language, dialect) = wanted[index];
        engine.report("trying-tools", index, wanted.len());
        let state = match source_for(language, dialect) {
            Some(source) => try_out(&source, &scratch, engine, is_confined)
                .map_or_else(ToolState::Broken, ToolState::Works),
            None => ToolState::Missing,
        };
        let about = language.about();
        let install = message(about.install);
        Ok(Some(Tool { language: about.name, name: dialect.tools[0], install, state }))
    };
    process::in_order(engine, wanted.len(), examine, |_| false)
}

/// The smallest program, in each dialect that has the tool of this one, if that is installed.
fn source_for(language: &'static dyn Language, dialect: &Dialect) -> Option<Source> {
    let about = language.about();
    let alike = about.dialects.iter().filter(|other| other.tools == dialect.tools);
    let toolchains: Vec<Toolchain> = alike.map(Toolchain::of).collect::<Option<_>>()?;
    let files = Files::of_text(about.smallest_program, language);
    Some(Source { language, files, stem: "Main".into(), toolchains })
}

/// Builds the source, and gives its tool's name and version.
fn try_out(
    source: &Source,
    scratch: &ScratchDir,
    engine: &Engine,
    is_confined: bool,
) -> anyhow::Result<String> {
    let tool = &source.toolchains[0].tool;
    // Nothing runs, so any limits will do.
    let limits = Limits { time: Duration::from_secs(1), memory_mb: 256 };
    let builder = Builder { source, scratch, limits, is_confined, headers: None };
    if let Err(complaint) = builder.build(engine, &|| {})? {
        return Err(builder.broken(tool, &complaint.text));
    }
    let said = answer_of(scratch, tool, &[source.language.version_flag()])?;
    Ok(name_and_version(tool, &said))
}

fn name_and_version(tool: &Path, said: &str) -> String {
    // On a Mac, `gcc` is Clang.
    let name =
        if said.contains("clang version") { Some(OsStr::new("clang")) } else { tool.file_stem() };
    // A packager's own version comes first, in brackets.
    let said = pattern(r"\(.*?\)").replace_all(said, "");
    let version = pattern(r"(?:^|\s)v?(\d+(?:\.\d+)*)").captures(&said);
    let version = version.as_ref().map_or("?", |found| &found[1]);
    format!("{} {version}", name.unwrap_or_default().display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_found_in_each_tools_own_words() {
        let answers = [
            ("g++.exe", "g++.exe (MinGW-W64 x86_64-ucrt-posix-seh, r3 1.2) 14.2.0", "g++ 14.2.0"),
            ("gcc", "Apple clang version 17.0.0 (clang-1700.0.13.5)", "clang 17.0.0"),
            ("javac", "javac 25\n", "javac 25"),
            ("kotlinc", "\ninfo: kotlinc-jvm 2.3.0 (JRE 17.0.15+6)", "kotlinc 2.3.0"),
            ("node", "v20.20.2", "node 20.20.2"),
            ("fpc", "3.2.2", "fpc 3.2.2"),
        ];
        for (tool, said, expected) in answers {
            assert_eq!(name_and_version(Path::new(tool), said), expected);
        }
    }
}
