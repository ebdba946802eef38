//! How each language names its helper files. Each function gives the paths that a file's code may mean,
//! and those that exist are copied.

use std::collections::BTreeSet;

use super::java;
use super::messages::pattern;

/// One file of a program.
pub(super) struct Import<'a> {
    /// Its text, without comments.
    pub(super) code: &'a str,
    /// Its name without the extension, and the extension.
    pub(super) stem: &'a str,
    pub(super) extension: &'a str,
}

pub(super) fn of_c(file: &Import<'_>) -> Vec<String> {
    // A macro may hold the name, as in `#define HEADER "grid.h"`.
    named(r#"#\s*(?:include|define\s+\w+)\s*"([^"\n]+)""#, file.code, &["{name}"])
}

pub(super) fn of_pascal(file: &Import<'_>) -> Vec<String> {
    named(r"(?i)\{\$i(?:nclude)?\s+([^}\s]+)", file.code, &["{name}"])
}

pub(super) fn of_javascript(file: &Import<'_>) -> Vec<String> {
    let import = r#"(?:require|import|from)\s*\(?\s*["'`](\.\.?/[^"'`]+)"#;
    named(import, file.code, &["{name}", "{name}.js", "{name}.json", "{name}/index.js"])
}

pub(super) fn of_rust(file: &Import<'_>) -> Vec<String> {
    let import = r#"(?:\bmod\s+|\binclude(?:_str|_bytes)?!\s*\(\s*"|#\[path\s*=\s*")([\w./-]+)"#;
    let in_own_folder = format!("{}/{{name}}.rs", file.stem);
    named(import, file.code, &["{name}.rs", "{name}/mod.rs", &in_own_folder, "{name}"])
}

/// `from a.b import c` may need `a/__init__.py`, `a/b.py` or `a/b/c.py`, and so on.
pub(super) fn of_python(file: &Import<'_>) -> Vec<String> {
    let statement = pattern(
        r#"(?:\bfrom\s+(\.*)(\S*)\s+)?(?:\bimport\b\s*(\([^)]*|[^;\n]*)|(?:__import__|import_module)\(["']([^"']+))"#,
    );
    let mut paths = Vec::new();
    for found in statement.captures_iter(file.code) {
        let part = |group: usize| found.get(group).map_or("", |part| part.as_str());
        let up = "../".repeat(part(1).len().saturating_sub(1));
        for name in [part(3), part(4)].concat().replace('(', " ").split(',') {
            let module = name.split_whitespace().next().unwrap_or_default();
            let mut path = up.clone();
            for step in part(2).split('.').chain(module.split('.')).filter(|step| !step.is_empty())
            {
                paths.push(format!("{path}{step}.py"));
                path += &format!("{step}/");
                paths.push(format!("{path}__init__.py"));
            }
        }
    }
    paths
}

/// Java and Kotlin name no file. Any word may be a class, in the same package or in one that is imported.
pub(super) fn of_java(file: &Import<'_>) -> Vec<String> {
    let package = named(r"\bpackage\s+([^;\s]+)", file.code, &["{name}"]);
    let root = "../".repeat(package.first().map_or(0, |name| name.split('.').count()));
    let mut folders = BTreeSet::from([String::new()]);
    for imported in named(r"\bimport\s+(?:static\s+)?([^;\s]+)", file.code, &["{name}"]) {
        // The last steps may be a class, a member of it, or `*`.
        for (end, _) in imported.match_indices('.').filter(|_| !imported.starts_with("java.")) {
            folders.insert(format!("{root}{}/", imported[..end].replace('.', "/")));
        }
    }
    let declared = java::declared_types(file.code);
    let words = file.code.split(|character: char| !character.is_alphanumeric() && character != '_');
    let mut words: BTreeSet<&str> = words.collect();
    words.retain(|word| !word.is_empty() && declared.iter().all(|own| own != word));

    let mut paths = Vec::new();
    for folder in &folders {
        paths.extend(words.iter().map(|word| format!("{folder}{word}.{}", file.extension)));
    }
    paths
}

/// Each of `paths`, with `{name}` filled in by the group of each match of `import`.
fn named(import: &str, code: &str, paths: &[&str]) -> Vec<String> {
    let mut filled = Vec::new();
    for found in pattern(import).captures_iter(code) {
        filled.extend(paths.iter().map(|path| path.replace("{name}", &found[1])));
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_means(helpers: fn(&Import<'_>) -> Vec<String>, code: &str, expected: &[&str]) {
        let paths = helpers(&Import { code, stem: "Main", extension: "java" });
        for path in expected {
            assert!(paths.contains(&path.to_string()), "{path} is not in {paths:?}");
        }
    }

    #[test]
    fn python_names_modules_and_packages() {
        assert_means(of_python, "import os, 격자 as g; import a.b", &["격자.py", "a/b.py"]);
        let from = "from a.b import (\n c,\n d as e)";
        assert_means(of_python, from, &["a/__init__.py", "a/b.py", "a/b/c.py", "a/b/d.py"]);
        assert_means(of_python, "from . import x\nfrom ..y import z", &["x.py", "../y.py"]);
    }

    #[test]
    fn java_names_classes_in_its_own_package_and_in_imported_ones() {
        let code = "package a.b; import a.model.*; class Main { Room room; Wall wall; }";
        assert_means(of_java, code, &["Room.java", "../../a/model/Wall.java"]);
    }
}
