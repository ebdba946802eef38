//! Every message is there in every language, with the same values, and is used.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use regex_lite::Regex;

use crate::support::names_in;

/// Each message's id, and the names of its values.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn crates_with_messages() -> Vec<PathBuf> {
    let crates = xtask::root().join("crates");
    let mut folders: Vec<_> = names_in(&crates).iter().map(|name| crates.join(name)).collect();
    folders.retain(|folder| folder.join("locales").is_dir());
    assert!(!folders.is_empty());
    folders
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
    for folder in crates_with_messages() {
        let locales = folder.join("locales");
        let english = parse(&text_under(&locales.join("en")));
        for language in names_in(&locales) {
            let differing = differences(&english, &parse(&text_under(&locales.join(&language))));
            assert!(differing.is_empty(), "in {}/{language}: {differing:?}", locales.display());
        }
    }
}

#[test]
fn the_code_and_the_files_name_the_same_messages() {
    // Core names the stages of a progress bar.
    let core = text_under(&xtask::root().join("crates/core/src"));
    for folder in crates_with_messages() {
        let fluent = text_under(&folder.join("locales/en"));
        let ids: BTreeSet<String> = parse(&fluent).into_keys().collect();
        let code = text_under(&folder.join("src"));

        let asked_for = groups(r#"[^.\w]message\("([\w-]+)"\)"#, &code);
        let missing: Vec<_> = asked_for.difference(&ids).collect();
        assert!(missing.is_empty(), "{} has no message {missing:?}", folder.display());

        let mut used = groups(r#"["{@] ?([a-z][a-z0-9-]*)"#, &(code + &core));
        used.extend(groups(r"\{ ([\w-]+) \}", &fluent));
        // These are found by their English.
        used.extend(ids.iter().filter(|id| id.starts_with("scan-")).cloned());
        let unused: Vec<_> = ids.difference(&used).collect();
        assert!(unused.is_empty(), "{} never uses {unused:?}", folder.display());
    }
}
