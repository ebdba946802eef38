//! Finding the problems and what each has, so that a new one is tested with no edit here.

use std::fs;
use std::path::PathBuf;

use super::command::{CommandExt, command};
use super::test_dir::names_in;

/// One of the inputs in a problem's statement, in the default edition.
pub(crate) struct Sample {
    pub(crate) name: String,
    pub(crate) input: String,
}

/// A known mistake, as `mistakes NAME` shows it.
pub(crate) struct Mistake {
    pub(crate) name: String,
    /// The default edition if the mistake can show there, or else one where it can.
    pub(crate) edition: String,
    /// All that `mistakes NAME` prints in that edition.
    pub(crate) text: String,
    /// The smallest example, in that edition.
    pub(crate) example: String,
}

/// The name of each folder in `fixtures`.
pub(crate) fn problems() -> Vec<String> {
    let folder = xtask::root().join("fixtures");
    let mut problems = names_in(&folder);
    problems.retain(|name| folder.join(name).is_dir());
    assert!(!problems.is_empty(), "{} holds no problem", folder.display());
    problems
}

/// A problem's editions, the default first.
pub(crate) fn editions(problem: &str) -> Vec<String> {
    let refusal = command(problem).args(["--edition", "no-such-edition"]).run();
    let names = between(&refusal.stderr, "[possible values: ", "]");
    names.split(", ").map(str::to_owned).collect()
}

/// The fixtures `sample.in`, or `sample-1.in` and so on. Every problem needs at least one.
pub(crate) fn samples(problem: &str) -> Vec<Sample> {
    let folder = xtask::root().join("fixtures").join(problem);
    let mut samples = Vec::new();
    for file in names_in(&folder) {
        let Some(name) = file.strip_suffix(".in") else { continue };
        let names_an_edition = name.contains('.');
        if name.starts_with("sample") && !names_an_edition {
            let input = fs::read_to_string(folder.join(&file)).unwrap();
            samples.push(Sample { name: name.to_owned(), input });
        }
    }
    assert!(!samples.is_empty(), "add fixtures/{problem}/sample.in");
    samples
}

/// The input of the last sample, which has the most to show.
pub(crate) fn sample(problem: &str) -> String {
    samples(problem).pop().unwrap().input
}

/// A problem's known mistakes. It may have none.
pub(crate) fn mistakes(problem: &str) -> Vec<Mistake> {
    let default_edition = &editions(problem)[0];
    let list = command(problem).arg("mistakes").run().assert_success();
    let mut mistakes = Vec::new();
    for line in list.lines() {
        let name = line.split(' ').next().unwrap();
        let show = |edition: &str| {
            let line = format!("{problem} mistakes {name} --edition {edition}");
            command(&line).run().assert_success()
        };
        let mut edition = default_edition.clone();
        let mut text = show(&edition);
        if let Some(other_edition) = suggested_edition(&text) {
            edition = other_edition;
            text = show(&edition);
        }
        let example = format!("{}\n", between(&text, "Smallest example:\n", "\n\n"));
        mistakes.push(Mistake { name: name.to_owned(), edition, text, example });
    }
    mistakes
}

/// The folder of learners' programs. A problem need not have one.
pub(crate) fn programs_folder(problem: &str) -> PathBuf {
    xtask::root().join("crates").join(problem).join("tests/programs")
}

/// Where `mistakes NAME` sends the reader, if the mistake cannot show in the edition asked for.
fn suggested_edition(text: &str) -> Option<String> {
    // The sentence may be wrapped at any space.
    let words: Vec<_> = text.split_whitespace().collect();
    let text = words.join(" ");
    if !text.contains("cannot show in this edition") {
        return None;
    }
    let (_, rest) = text.rsplit_once("--edition ").expect("it names another edition");
    let is_in_name = |character: &char| character.is_alphanumeric() || *character == '-';
    Some(rest.chars().take_while(is_in_name).collect())
}

/// The part of `text` after `start`, up to the next `end`.
#[track_caller]
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let Some((_, rest)) = text.split_once(start) else { panic!("no {start:?} in:\n{text}") };
    let Some((part, _)) = rest.split_once(end) else { panic!("no {end:?} in:\n{rest}") };
    part
}
