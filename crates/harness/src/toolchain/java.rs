//! What Java needs and a submission does not give: its file's name, its main class, and a launcher.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use walkdir::WalkDir;

use super::columns::{Compiled, Runtime};
use super::messages::pattern;
use super::table::language_of;
use crate::messages::message;
use crate::text::decode;

/// The package of our own classes.
const OUR_PACKAGE: &str = "gridlab.";

/// The public type at the top level, after which the file must be named.
pub(super) fn public_type(source: &str) -> Option<String> {
    let declaration = pattern(r"(?s)\bpublic\b.*?\b(?:class|enum|interface|record)\s+([^\s<(]+)");
    let found = declaration.captures(&top_level(source))?[1].to_owned();
    (!has_no_class(source)).then_some(found)
}

/// The names of the classes and other types that some code declares, at any depth.
pub(super) fn declared_types(code: &str) -> Vec<String> {
    let declaration =
        pattern(r"\b(?:(?:enum\s+)?class|enum|interface|record|object)\s+([^\s<({:]+)");
    declaration.captures_iter(code).map(|found| found[1].to_owned()).collect()
}

/// Whether a file is a part of some Java or Kotlin program: it has the class of its name, and no `main`.
pub(super) fn is_only_a_class(path: &Path) -> bool {
    let is_class = |text: String| {
        let is_declared =
            declared_types(&text).iter().any(|name| path.file_stem() == Some(name.as_ref()));
        is_declared && !has_main(&text)
    };
    let is_jvm = language_of(path).is_some_and(|language| language.guesses_helpers);
    is_jvm && fs::read(path).is_ok_and(|bytes| is_class(decode(&bytes)))
}

pub(super) fn has_main(source: &str) -> bool {
    pattern(r"\b(?:void|fun)\s+main\s*\(").is_match(source)
}

/// Whether it has one of the forms of `main` that Java takes only from version 25.
pub(crate) fn has_short_main(source: &str) -> bool {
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

pub(super) fn find_runtime(compiled: &Compiled<'_>) -> anyhow::Result<Option<Runtime>> {
    let mut classes = classes_with_main(compiled.build)?;
    classes.retain(|class| !class.starts_with(OUR_PACKAGE));
    // Of several, take the public class, or the one that the user's file is named after, or `Main`.
    let [copy, original] = compiled.stems;
    let preferred = if copy == "Main" { [original, copy] } else { [copy, original] };
    let rank = |class: &String| {
        let name = class.rsplit('.').next().unwrap_or_default();
        let place = preferred.iter().position(|&stem| stem == name);
        (place.unwrap_or(preferred.len()), name != "Main", name.contains('$'))
    };
    let Some(main_class) = classes.into_iter().min_by_key(rank) else { return Ok(None) };
    Ok(Some(Runtime { program: launcher(compiled)?, main_class: Some(main_class) }))
}

/// The `java` that belongs to a compiler, or else the one on the PATH.
pub(super) fn launcher(compiled: &Compiled<'_>) -> anyhow::Result<PathBuf> {
    let beside = dunce::canonicalize(compiled.tool)?.with_file_name("java");
    let places = [Some(beside), compiled.bin.map(|bin| bin.join("java")), Some("java".into())];
    let found = places.into_iter().flatten().find_map(|place| which::which(place).ok());
    found.context(message("tool-java-missing"))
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
    use super::public_type;

    #[test]
    fn only_a_top_level_declaration_names_the_file() {
        let decoys = r#"// public class A
            /* public class B */ class C { public class D {} char c = '"', d = '\''; String s = "}\""; }"#;
        assert_eq!(public_type(decoys), None);
        assert_eq!(public_type(&format!("{decoys}public final class 성곽{{}}")).unwrap(), "성곽");
    }
}
