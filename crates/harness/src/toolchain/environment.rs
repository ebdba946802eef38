//! Which of the user's variables a compiler or a program gets, so that no setting changes a verdict.

use std::env;
use std::ffi::OsString;

use super::system::{LOCALE, NEEDED_TO_START};
use super::table::{LANGUAGES, PYPY_NURSERY};

pub(super) type Environment = Vec<(OsString, OsString)>;

/// Variables that put colour codes into output, even in a file.
const COLOUR: [&str; 2] = ["FORCE_COLOR", "CLICOLOR_FORCE"];

/// A compiler may need almost anything to find its own parts.
pub(super) fn for_compiler() -> Environment {
    let ignored = LANGUAGES.iter().flat_map(|language| language.ignored_variables).chain(&COLOUR);
    inherited(|name| !ignored.clone().any(|start| name.starts_with(start)))
}

pub(super) fn for_submission() -> Environment {
    inherited(|name| NEEDED_TO_START.iter().any(|start| name.starts_with(start)))
}

/// What a source prints may be handed to its author, so it sees no variable that could hold a secret.
pub(super) fn for_confined() -> Environment {
    const KEPT: [&str; 7] = [
        "PATH",
        "HOME",
        "JAVA_HOME",
        "LD_LIBRARY_PATH",
        "LIBRARY_PATH",
        "SDKROOT",
        "DEVELOPER_DIR",
    ];
    inherited(|name| KEPT.contains(&name))
}

/// A command after `--` is the user's own, and so are the settings that it needs.
pub(super) fn for_command() -> Environment {
    let mut environment = inherited(|name| !COLOUR.contains(&name));
    environment.push(("PYTHONHASHSEED".into(), "0".into()));
    let (name, size) = PYPY_NURSERY;
    if env::var_os(name).is_none() {
        environment.push((name.into(), size.into()));
    }
    environment
}

/// `is_kept` gets each name in capitals, since Windows calls its PATH `Path`.
fn inherited(is_kept: impl Fn(&str) -> bool) -> Environment {
    let mut environment: Environment = env::vars_os().collect();
    environment
        .retain(|(name, _)| name != "LANGUAGE" && is_kept(&name.to_string_lossy().to_uppercase()));
    // Messages must be in English to be read, and Java needs UTF-8 to open a Korean file name.
    environment.push(("LC_ALL".into(), LOCALE.into()));
    environment
}
