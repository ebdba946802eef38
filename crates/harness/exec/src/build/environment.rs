//! Which of the user's variables a compiler or a program gets, so that no setting changes a verdict.

use std::env;
use std::ffi::OsString;

use crate::languages::LANGUAGES;
use crate::languages::python::{HASH_SEED, PYPY_NURSERY};
use crate::toolchain::Build;

pub(super) type Environment = Vec<(OsString, OsString)>;

/// MinGW's tools read this too. Other programs on Windows are told by their own flags.
const LOCALE: &str =
    cfg_select! { target_os = "linux" => "C.UTF-8", windows => "C", _ => "en_US.UTF-8" };

/// The starts of the names of the variables that find a runtime and its libraries, also through a
/// version manager. The second list is for Unix, and the third for Windows.
const NEEDED_TO_START: [&str; 3] = [
    "PATH JAVA_HOME MISE_ NVM_ VOLTA_",
    "HOME LD_LIBRARY_PATH DYLD_ ASDF_",
    "SYSTEM WINDIR COMSPEC TEMP TMP USERPROFILE APPDATA LOCALAPPDATA",
];

/// Variables that put colour codes into output, even in a file.
const COLOUR: [&str; 2] = ["FORCE_COLOR", "CLICOLOR_FORCE"];

/// A compiler may need almost anything to find its own parts.
pub(super) fn for_compiler() -> Environment {
    let ignored =
        LANGUAGES.iter().flat_map(|language| language.about().ignored_variables).chain(&COLOUR);
    inherited(|name| !ignored.clone().any(|start| name.starts_with(start)))
}

pub(super) fn for_submission() -> Environment {
    let [everywhere, on_unix, on_windows] = NEEDED_TO_START.map(|list| list.split(' '));
    let starts = everywhere.chain(if cfg!(windows) { on_windows } else { on_unix });
    inherited(|name| starts.clone().any(|start| name.starts_with(start)))
}

/// What keeps a compiler's own files in the folder of its build.
pub(super) fn for_build(build: &Build<'_>) -> Environment {
    let mut environment: Environment = vec![("CCACHE_DISABLE".into(), "1".into())];
    environment.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), build.folder.into())));
    if cfg!(windows) {
        // Clang and Rust may use Microsoft's linker, which passes over `--stack` and reads this.
        environment.push(("LINK".into(), format!("/STACK:{}", build.linked_stack_bytes()).into()));
    }
    environment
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
    let (name, seed) = HASH_SEED;
    environment.push((name.into(), seed.into()));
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
