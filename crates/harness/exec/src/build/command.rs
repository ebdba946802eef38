//! A command typed in the user's folder, made to mean the same in a scratch folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};

use anyhow::Context as _;
use gridlab_words::{Message, message, show_path};

use super::environment;
use super::program::Program;
use crate::process::Limits;
use crate::toolchain::find;

/// A command whose paths are absolute.
pub struct TypedCommand(Vec<OsString>);

impl TypedCommand {
    /// The `reserved` names are those of the edition's files, which the judge provides.
    pub fn new(words: &[OsString], reserved: &[&str]) -> anyhow::Result<Self> {
        Ok(Self(anchor(words, reserved)?))
    }

    pub fn program(&self, limits: Limits) -> anyhow::Result<Program> {
        let mut program = Program::plain(self.0.clone(), limits);
        program.environment = environment::for_command();
        // `java Main` and `python3 -m solution` must go on looking in the user's folder.
        let class_path = env::var_os("CLASSPATH").unwrap_or_else(|| ".".into());
        program.set_variable("CLASSPATH", anchor_list(&class_path)?);
        if self.0.iter().any(|word| word == "-m") {
            program.set_variable("PYTHONPATH", module_path()?);
        }
        Ok(program)
    }
}

/// Makes every word that names a file absolute, except the `reserved` ones.
fn anchor(command: &[OsString], reserved: &[&str]) -> anyhow::Result<Vec<OsString>> {
    let found = find(&command[0]).with_context(|| why_not_found(command[0].as_ref()))?;
    let mut anchored = vec![found.into_os_string()];
    for (before, word) in command.iter().zip(&command[1..]) {
        let path = Path::new(word);
        // A bare word that happens to name a folder is more likely a subcommand or a module.
        let is_meant =
            path.is_file() || word.to_string_lossy().contains(['/', MAIN_SEPARATOR, '.']);
        let is_class_path = ["-cp", "-classpath", "--class-path"].iter().any(|flag| before == flag);
        anchored.push(if is_class_path {
            anchor_list(word)?
        } else if is_meant && path.exists() && !reserved.iter().any(|name| word == name) {
            path::absolute(path)?.into()
        } else {
            word.clone()
        });
    }
    Ok(anchored)
}

fn why_not_found(program: &Path) -> Message {
    let name = show_path(program);
    let reason = if !program.exists() {
        message("run-no-such-program")
    } else if name.contains(path::is_separator) {
        message("run-not-executable")
    } else {
        message("run-not-on-path").with("path", show_path(&Path::new(".").join(program)))
    };
    reason.with("program", name)
}

/// `python3 -m` looks in the working folder first, and then in the folders of `PYTHONPATH`.
fn module_path() -> anyhow::Result<OsString> {
    let mut folders = vec![PathBuf::from(".")];
    if let Some(list) = env::var_os("PYTHONPATH") {
        folders.extend(env::split_paths(&list));
    }
    anchor_list(&env::join_paths(folders)?)
}

fn anchor_list(list: &OsStr) -> anyhow::Result<OsString> {
    let here = env::current_dir()?;
    let absolute = env::split_paths(list).map(|path| here.join(path));
    Ok(env::join_paths(absolute).unwrap_or(list.into()))
}
