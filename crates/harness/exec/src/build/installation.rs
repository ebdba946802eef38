//! Where a toolchain's files are, so that a confined compiler or program may read those and no others.
//!
//! A tool on the PATH may be a link, a wrapper or a version manager's shim, so the tool itself is asked.
//! From each path comes a prefix, such as `/opt/conda` from `/opt/conda/lib/jvm/bin/javac`. A prefix may
//! also be someone's home or project, so only its usual folders count.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::compile::run_own_command;
use crate::process::{Confinement, Role, STDERR, STDOUT, ScratchDir, read_start};
use crate::toolchain::{Question, find, pattern};

/// Patterns for what a program may read in a prefix.
const LIBRARIES: [&str; 12] = [
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "lib-python",
    "lib_pypy",
    "site-packages",
    "bin/*.so",
    "bin/*.dylib",
    "conf",
    "pyvenv.cfg",
    "Python",
];
/// What more a compiler may read there.
const TOOLS: [&str; 6] = ["bin", "include", "*-linux-*", "*-apple-*", "build.txt", "release"];
/// What turns an address into a line for Clang's sanitizers.
const SYMBOLIZERS: [&str; 2] = ["bin/llvm-symbolizer*", "bin/atos"];
/// A compiler of any language may start these.
const LINKERS: [&str; 2] = ["cc", "ld"];

/// Each tool is asked once, however many sources it builds.
static KNOWN: Mutex<BTreeMap<PathBuf, Arc<Installation>>> = Mutex::new(BTreeMap::new());

pub(super) struct Installation {
    /// The real tool, if the one on the PATH only leads to it.
    pub(super) tool: PathBuf,
    /// The folder of programs that the tool has named as its own, if it has.
    pub(super) bin: Option<PathBuf>,
    prefixes: Vec<PathBuf>,
    is_clang: bool,
}

impl Installation {
    pub(super) fn of(
        tool: &Path,
        question: &Question,
        scratch: &ScratchDir,
    ) -> anyhow::Result<Arc<Self>> {
        let mut known = KNOWN.lock().expect("no thread panics with the tools in hand");
        if !known.contains_key(tool) {
            let named = match known_answer(tool, question) {
                Some(paths) => paths,
                None => ask(tool, question, scratch)?,
            };
            known.insert(tool.into(), Arc::new(Self::new(tool, &named)));
        }
        Ok(known[tool].clone())
    }

    /// The first of the paths that the tool has `named` is the real tool, or its prefix.
    fn new(found: &Path, named: &[PathBuf]) -> Self {
        let name = found.file_name().unwrap_or_default();
        let bin = named.first().map(|first| first.join("bin")).filter(|bin| bin.is_dir());
        let candidates = [named.first().cloned(), bin.as_ref().map(|bin| bin.join(name))];
        let tool = candidates.into_iter().flatten().find(|path| path.is_file());

        let mut paths = vec![found.to_owned()];
        paths.extend(
            named.iter().map(|path| if path.is_dir() { path.join("bin") } else { path.clone() }),
        );
        paths.extend(env::var_os("LD_LIBRARY_PATH").iter().flat_map(env::split_paths));
        Self {
            tool: tool.unwrap_or_else(|| found.into()),
            bin,
            prefixes: prefixes(paths),
            is_clang: named.iter().any(|path| path.iter().any(|part| part == "clang")),
        }
    }

    pub(super) fn for_compiler(&self) -> Confinement {
        let linkers = LINKERS.iter().filter_map(|linker| find(linker.as_ref()));
        let mut all = prefixes(linkers.chain(["/bin".into(), "/usr/bin".into()]).collect());
        all.extend(self.prefixes.iter().cloned());
        let files = matches(&all, &LIBRARIES).chain(matches(&all, &TOOLS));
        Confinement::new(Role::Compiler, files.chain([self.tool.clone()]))
    }

    /// For a program that `runtime` starts.
    pub(super) fn for_program(&self, runtime: &Path, is_sanitized: bool) -> Confinement {
        let mut all = prefixes(vec![runtime.into()]);
        all.extend(self.prefixes.iter().cloned());
        let files = matches(&all, &LIBRARIES).chain([runtime.into()]);
        if is_sanitized && self.is_clang {
            Confinement::new(Role::SanitizedByClang, files.chain(matches(&all, &SYMBOLIZERS)))
        } else {
            Confinement::new(Role::Program, files)
        }
    }

    /// The part of the PATH that a compiler can use, so that it picks no program which it cannot start.
    pub(super) fn path_within(&self, confinement: &Confinement) -> OsString {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain(self.bin.clone());
        let usable = folders.filter(|folder| folder.is_absolute() && confinement.can_read(folder));
        env::join_paths(usable).unwrap_or_default()
    }
}

fn known_answer(tool: &Path, question: &Question) -> Option<Vec<PathBuf>> {
    let is_systems_own = |path: &Path| path.parent() == Some("/usr/bin".as_ref());
    if !cfg!(target_os = "linux")
        || !is_systems_own(tool)
        || !is_systems_own(&tool.canonicalize().ok()?)
    {
        return None;
    }
    let home = env::home_dir()?;
    let in_home = question.in_home?.iter().map(|folder| home.join(folder));
    Some([tool.into()].into_iter().chain(in_home).collect())
}

/// All that a tool prints for these arguments. It runs with the user's rights, since it sees no source.
pub(crate) fn answer_of(
    scratch: &ScratchDir,
    tool: &Path,
    arguments: &[&str],
) -> anyhow::Result<String> {
    /// More than any answer.
    const MAX_BYTES: u64 = 64 << 10;
    let folder = scratch.folder()?;
    run_own_command(scratch, folder.path(), tool, arguments)?;
    let printed = [STDOUT, STDERR].map(|name| read_start(&folder.path().join(name), MAX_BYTES));
    Ok(printed.join("\n"))
}

/// The paths in the tool's answer.
fn ask(tool: &Path, question: &Question, scratch: &ScratchDir) -> anyhow::Result<Vec<PathBuf>> {
    let answer = answer_of(scratch, tool, question.arguments)?;
    let mut paths = Vec::new();
    for found in pattern(question.answer).captures_iter(&answer) {
        paths
            .extend(env::split_paths(&found[1]).filter(|path| path.is_absolute() && path.exists()));
    }
    Ok(paths)
}

/// Each folder above these paths whose `bin` or `lib` they are in, before and after following links.
fn prefixes(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| path.is_absolute());
    // A path with `..` in it only passes through some of its folders.
    let real: Vec<PathBuf> = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    paths.retain(|path| path.iter().all(|part| part != ".."));
    let is_part = |folder: &&Path| {
        ["bin", "lib", "lib64", "libexec"].iter().any(|name| folder.ends_with(name))
    };
    let parts = paths.iter().chain(&real).flat_map(|path| path.ancestors()).filter(is_part);
    let mut prefixes: Vec<PathBuf> = parts.filter_map(Path::parent).map(PathBuf::from).collect();
    prefixes.sort();
    prefixes.dedup();
    prefixes
}

/// What these patterns match in these prefixes.
fn matches(prefixes: &[PathBuf], patterns: &[&str]) -> impl Iterator<Item = PathBuf> + use<> {
    let mut found = Vec::new();
    for prefix in prefixes {
        let prefix = glob::Pattern::escape(&prefix.to_string_lossy());
        for pattern in patterns {
            found
                .extend(glob::glob(&format!("{prefix}/{pattern}")).into_iter().flatten().flatten());
        }
    }
    found.into_iter()
}
