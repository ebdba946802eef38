//! The inputs of `judge --input` and `run`.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{bail, ensure};
use gridlab_core::Engine;
use gridlab_core::scan::{Place, Scanner};
use gridlab_judge::GivenTest;
use gridlab_problem::suite::Test;
use gridlab_words::{decode, message, one_line, show_path, tokens};

use crate::context::Context;
use crate::files::input::Input;
use crate::{pack, terminal};

/// One file, standard input, or every `.in` file of a folder.
pub(crate) fn read(context: &Context, path: &Path) -> anyhow::Result<Vec<GivenTest>> {
    if path == "-" || !path.is_dir() {
        return Ok(vec![read_one(context, path)?]);
    }
    let listing = pack::list(path)?;
    let is_input = |link: &Path| link.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
    if let Some(link) = listing.broken_links.iter().find(|link| is_input(link)) {
        bail!(message("dangling-link").with("file", show_path(link)));
    }
    let mut tests = Vec::new();
    for group in &listing.groups {
        for input in &group.inputs {
            let given = read_one(context, input)?;
            group.answers.iter().for_each(|answer| compare_answer(&given.test, answer));
            tests.push(given);
        }
    }
    ensure!(!tests.is_empty(), message("no-inputs-in-folder").with("folder", show_path(path)));
    Ok(tests)
}

/// A program is judged by our own answer, so the user must hear of it if theirs differs.
fn compare_answer(test: &Test, path: &Path) {
    let sentence = match fs::read(path).map(|bytes| decode(&bytes)) {
        Ok(answer) if test.accepts(&answer) => return,
        Ok(answer) => message("answer-file-differs")
            .with("found", one_line(&answer))
            .with("right", one_line(&test.expected)),
        Err(_) => message("cannot-read-file"),
    };
    let sentence = sentence.with("file", show_path(path));
    terminal::warn(&format!("{}: {sentence}", message("warning-label")));
}

/// Forgives an input's layout, but not a value past the judge's limits: no program need survive that.
pub(crate) fn read_one(context: &Context, path: &Path) -> anyhow::Result<GivenTest> {
    let input = Input::open(Some(path))?;
    let name = input.name.clone();
    let original = input.read_up_to(u64::MAX)?;
    let input = Input { name, reader: Box::new(Cursor::new(original.clone())) };

    let scanned = input.scan(&context.engine, |scanner| {
        let case = context.task.read(scanner)?.case();
        let mut tidy = Vec::new();
        case.write(&mut tidy)?;
        Test::parse(context.task, &tidy).map_err(|mut error| {
            // The user has never seen the tidy text, so the error must point into their own.
            let index = error.place.take().map(|place| numbers_before(&place, &tidy));
            error.place = index.and_then(|index| place_of(index, &original, &context.engine));
            error
        })
    });
    let file = (path != "-" && path.is_file()).then(|| path.to_owned());
    Ok(GivenTest { test: scanned.report_notes(context.task)?, file })
}

fn numbers_before(place: &Place, tidy: &[u8]) -> usize {
    let mut count = 0;
    for (number, line) in (1..=place.line).zip(String::from_utf8_lossy(tidy).lines()) {
        let end = if number == place.line { place.column - 1 } else { line.len() };
        count += tokens(line.get(..end).unwrap_or(line)).count();
    }
    count
}

/// Where the number with this index stands in `text`.
fn place_of(index: usize, text: &[u8], engine: &Engine) -> Option<Box<Place>> {
    let mut scanner = Scanner::new(text, engine);
    for _ in 0..index {
        scanner.number("", 0..=usize::MAX).ok()?;
    }
    // Asked to finish here, the scanner points at the number that is left over.
    scanner.finish("").err()?.place
}
