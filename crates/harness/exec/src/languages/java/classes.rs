//! What Java needs and a submission does not give: its file's name, its helpers and its main class.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use gridlab_words::message;
use walkdir::WalkDir;

use crate::source::Files;
use crate::toolchain::{Build, Classes, Import, Objection, paths_named, pattern};

pub(super) const CLASSES: Classes = Classes { declared: declared_types, has_main };

/// The package of our own classes.
const OUR_PACKAGE: &str = "gridlab.";

/// The public type at the top level, after which the file must be named.
pub(super) fn public_type(source: &str) -> Option<String> {
    let declaration = pattern(r"(?s)\bpublic\b.*?\b(?:class|enum|interface|record)\s+([^\s<(]+)");
    let found = declaration.captures(&top_level(source))?[1].to_owned();
    (!has_no_class(source)).then_some(found)
}

/// The names of the classes and other types that some code declares, at any depth.
fn declared_types(code: &str) -> Vec<String> {
    let declaration =
        pattern(r"\b(?:(?:enum\s+)?class|enum|interface|record|object)\s+([^\s<({:]+)");
    declaration.captures_iter(code).map(|found| found[1].to_owned()).collect()
}

/// Java and Kotlin name no file. Any word may be a class, in the same package or in one that is imported.
pub(super) fn helpers(file: &Import<'_>) -> Vec<String> {
    let package = paths_named(r"\bpackage\s+([^;\s]+)", file.code, &["{name}"]);
    let root = "../".repeat(package.first().map_or(0, |name| name.split('.').count()));
    let mut folders = BTreeSet::from([String::new()]);
    for imported in paths_named(r"\bimport\s+(?:static\s+)?([^;\s]+)", file.code, &["{name}"]) {
        // The last steps may be a class, a member of it, or `*`.
        for (end, _) in imported.match_indices('.').filter(|_| !imported.starts_with("java.")) {
            folders.insert(format!("{root}{}/", imported[..end].replace('.', "/")));
        }
    }
    let declared = declared_types(file.code);
    let words = file.code.split(|character: char| !character.is_alphanumeric() && character != '_');
    let mut words: BTreeSet<&str> = words.collect();
    words.retain(|word| !word.is_empty() && declared.iter().all(|own| own != word));

    let mut paths = Vec::new();
    for folder in &folders {
        paths.extend(words.iter().map(|word| format!("{folder}{word}.{}", file.extension)));
    }
    paths
}

fn has_main(source: &str) -> bool {
    pattern(r"\b(?:void|fun)\s+main\s*\(").is_match(source)
}

/// Whether it has one of the forms of `main` that Java takes only from version 25.
fn has_short_main(source: &str) -> bool {
    let classic = pattern(r"(?:public\s+static|static\s+public)[\w\s]*\smain\s*\(\s*[^\s)]");
    has_no_class(source) || !classic.is_match(source)
}

/// Such a file is one class, named after the file.
fn has_no_class(source: &str) -> bool {
    pattern(r"\bvoid\s+main\s*\(").is_match(&top_level(source))
}

/// The source without its comments, its literals and all that is between braces.
fn top_level(source: &str) -> String {
    let comment_or_literal =
        pattern(r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#);
    let mut outline = String::new();
    let mut depth = 0;
    for character in comment_or_literal.replace_all(source, " ").chars() {
        match character {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        outline.push(if depth == 0 && character != '}' { character } else { ' ' });
    }
    outline
}

pub(super) fn main_class(build: &Build<'_>) -> anyhow::Result<Option<String>> {
    let mut classes = classes_with_main(build.folder)?;
    classes.retain(|class| !class.starts_with(OUR_PACKAGE));
    // Of several, take the public class, or the one that the user's file is named after, or `Main`.
    let name = build.source();
    let copy = name.trim_end_matches(".java");
    let original = build.stem;
    let preferred = if copy == "Main" { [original, copy] } else { [copy, original] };
    let rank = |class: &String| {
        let name = class.rsplit('.').next().unwrap_or_default();
        let place = preferred.iter().position(|&stem| stem == name);
        (place.unwrap_or(preferred.len()), name != "Main", name.contains('$'))
    };
    Ok(classes.into_iter().min_by_key(rank))
}

/// What an online judge may refuse in the form of the class `main`.
pub(super) fn objections(files: &Files, main: &str) -> Vec<Objection> {
    let at = |expression: &str, sentence| {
        let place = files.find(expression).into_iter().next();
        Objection { place, sentence, is_about_name: false }
    };
    let mut objections = Vec::new();
    if has_short_main(&files.code()) {
        objections.push(at(r"\bmain\s*\(", message("refuses-short-main")));
    }
    if main.contains('.') {
        objections.push(at(r"^\s*package\s", message("refuses-package")));
    }
    // The copy is named after the public class.
    let file_name = files.name();
    let names = [main.rsplit('.').next(), file_name.strip_suffix(".java")];
    if let Some(name) = names.into_iter().flatten().find(|&name| name != "Main") {
        let class = format!(r"\bclass\s+{}", regex_lite::escape(name));
        let objection = at(&class, message("refuses-class-name").with("name", name));
        objections.push(Objection { is_about_name: true, ..objection });
    }
    objections
}

/// The full names of the compiled classes that have a `main` method, in order.
fn classes_with_main(folder: &Path) -> anyhow::Result<Vec<String>> {
    // A class file holds each name and signature after its length.
    const NAME: &[u8] = b"\0\x04main";
    const SIGNATURE: &[u8] = b"\0\x16([Ljava/lang/String;)V";
    // Its eighth byte is its version. From that of Java 25 on, `main` needs no arguments.
    const JAVA_25: u8 = 69;
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|extension| extension != "class") {
            continue;
        }
        let class = fs::read(&path)?;
        let has = |mark: &[u8]| class.windows(mark.len()).any(|bytes| bytes == mark);
        if has(NAME) && (has(SIGNATURE) || class.get(7) >= Some(&JAVA_25)) {
            let relative = path.strip_prefix(folder)?.with_extension("");
            let names: Vec<_> = relative.iter().map(|name| name.to_string_lossy()).collect();
            found.push(names.join("."));
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_top_level_declaration_names_the_file() {
        let decoys = r#"// public class A
            /* public class B */ class C { public class D {} char c = '"', d = '\''; String s = "}\""; }"#;
        assert_eq!(public_type(decoys), None);
        assert_eq!(public_type(&format!("{decoys}public final class 성곽{{}}")).unwrap(), "성곽");
    }

    #[test]
    fn classes_are_named_in_its_own_package_and_in_imported_ones() {
        let code = "package a.b; import a.model.*; class Main { Room room; Wall wall; }";
        let paths = helpers(&Import { code, stem: "Main", extension: "java" });
        assert!(paths.contains(&"Room.java".into()), "{paths:?}");
        assert!(paths.contains(&"../../a/model/Wall.java".into()), "{paths:?}");
    }
}
