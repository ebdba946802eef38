//! Every message is there in every language, with the same values, and is used.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use regex_lite::Regex;

use crate::support::{names_in, problems};

/// Each message's id, and the names of its values.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// Each folder of messages, and the code that uses them. Core has no folder, so the harness speaks for it.
fn catalogs() -> Vec<(PathBuf, String)> {
    let crates = xtask::root().join("crates");
    let mut harness = text_under(&crates.join("core/src"));
    for name in names_in(&crates.join("harness")) {
        let source = crates.join("harness").join(name).join("src");
        if source.is_dir() {
            harness += &text_under(&source);
        }
    }
    // The solvers name the stages of a progress bar.
    for problem in problems() {
        let code = text_under(&crates.join(problem).join("src"));
        harness.extend(groups(r#"report\(("\w+")"#, &code));
    }
    let mut catalogs = vec![(crates.join("harness/words/locales"), harness)];
    for folder in problems().iter().map(|problem| crates.join(problem)) {
        if folder.join("locales").is_dir() {
            catalogs.push((folder.join("locales"), text_under(&folder.join("src"))));
        }
    }
    catalogs
}

/// The ids of the `phrase!`s in `code`, and the names of their values. Their English is in the code.
fn phrases(code: &str) -> Messages {
    let phrase = Regex::new(r#"phrase!\(\s*"(scan-[\w-]+)",\s*"([^"]*)""#).unwrap();
    phrase
        .captures_iter(code)
        .map(|found| (found[1].into(), groups(r"\{(\w+)\}", &found[2])))
        .collect()
}

fn text_under(folder: &Path) -> String {
    let files = xtask::files_under(folder).unwrap();
    files.iter().map(|file| fs::read_to_string(folder.join(file)).unwrap() + "\n").collect()
}

fn groups(expression: &str, text: &str) -> BTreeSet<String> {
    Regex::new(expression).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn parse(source: &str) -> Messages {
    let resource = fluent_syntax::parser::parse_runtime(source).expect("the Fluent is well formed");
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
        let earlier = messages.insert(id, groups(r"\$(\w+)", &text));
        assert!(earlier.is_none(), "this id is used twice: {text}");
    }
    messages
}

/// The ids that only one side has, or whose values differ.
fn differences(english: &Messages, other: &Messages) -> BTreeSet<String> {
    let ids = english.keys().chain(other.keys());
    ids.filter(|&id| english.get(id) != other.get(id)).cloned().collect()
}

#[test]
fn a_missing_message_or_value_is_a_difference() {
    let english = parse("same = { $a }\nmissing = x\nrenamed = { $b }");
    let other = parse("same = y { $a }\nrenamed = { $c }\nextra = z");
    assert_eq!(Vec::from_iter(differences(&english, &other)), ["extra", "missing", "renamed"]);
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    for (locales, code) in catalogs() {
        let mut english = parse(&text_under(&locales.join("en")));
        english.extend(phrases(&code));
        for language in names_in(&locales).into_iter().filter(|language| language != "en") {
            let mut other = parse(&text_under(&locales.join(&language)));
            // The English of these is clap's. The tests of `--help` see whether any is missing.
            let help = fs::read_to_string(locales.join(&language).join("help.ftl"));
            let help = parse(&help.unwrap_or_default());
            other.retain(|id, _| !help.contains_key(id));
            let differing = differences(&english, &other);
            assert!(differing.is_empty(), "in {}/{language}: {differing:?}", locales.display());
        }
    }
}

#[test]
fn the_code_and_the_files_name_the_same_messages() {
    for (folder, code) in catalogs() {
        let fluent = text_under(&folder.join("en"));
        let ids: BTreeSet<String> = parse(&fluent).into_keys().collect();

        let asked_for = groups(r#"[^.\w]message\("([\w-]+)"\)"#, &code);
        let missing: Vec<_> = asked_for.difference(&ids).collect();
        assert!(missing.is_empty(), "{} has no message {missing:?}", folder.display());

        let mut used = groups(r#"["{@] ?([a-z][a-z0-9-]*)"#, &code);
        used.extend(groups(r"\{ ([\w-]+) \}", &fluent));
        for mistake in groups(r#"Mistake::new\(\s*"([\w-]+)""#, &code) {
            used.extend(["cause", "fix", "tolerated"].map(|part| format!("{mistake}-{part}")));
        }
        used.extend(used.clone().iter().map(|id| format!("{id}-short")));
        let unused: Vec<_> = ids.difference(&used).collect();
        assert!(unused.is_empty(), "{} never uses {unused:?}", folder.display());
    }
}
