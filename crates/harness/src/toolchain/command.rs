//! A command typed in the user's folder, made to mean the same in a scratch folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use anyhow::Context as _;

use crate::text::show_path;

/// Where a shell would find `program`.
pub(crate) fn find(program: &OsStr) -> Option<PathBuf> {
    path::absolute(which::which(program).ok()?).ok()
}

/// Makes every word that names a file absolute, but for the `reserved` names of the edition's files.
pub(crate) fn anchor(command: &[OsString], reserved: &[&str]) -> anyhow::Result<Vec<OsString>> {
    let program = Path::new(&command[0]);
    let found = find(&command[0]).with_context(|| match show_path(program) {
        name if !program.exists() => format!("cannot run {name}: there is no such program"),
        name if name.contains('/') => format!("cannot run {name}: it is not an executable file"),
        name => format!("cannot run {name}: it is not on the PATH; try ./{name}"),
    })?;
    let mut anchored = vec![found.into_os_string()];
    for (before, word) in command.iter().zip(&command[1..]) {
        let path = Path::new(word);
        // A bare word that happens to name a folder is more likely a subcommand or a module.
        let is_meant = path.is_file() || word.to_string_lossy().contains(['/', '.']);
        anchored.push(if ["-cp", "-classpath", "--class-path"].iter().any(|flag| before == flag) {
            anchor_list(word)?
        } else if is_meant && path.exists() && !reserved.iter().any(|name| word == name) {
            path::absolute(path)?.into()
        } else {
            word.clone()
        });
    }
    Ok(anchored)
}

/// The variables with which `java Main` and `python3 -m solution` look in the user's folder.
pub(crate) fn search_paths(command: &[OsString]) -> anyhow::Result<Vec<(&'static str, OsString)>> {
    let anchored = |name: &'static str| {
        Ok((name, anchor_list(&env::var_os(name).unwrap_or_else(|| ".".into()))?))
    };
    let python = command.iter().any(|word| word == "-m").then_some("PYTHONPATH");
    ["CLASSPATH"].into_iter().chain(python).map(anchored).collect()
}

fn anchor_list(list: &OsStr) -> anyhow::Result<OsString> {
    let here = env::current_dir()?;
    Ok(env::join_paths(env::split_paths(list).map(|path| here.join(path))).unwrap_or(list.into()))
}
