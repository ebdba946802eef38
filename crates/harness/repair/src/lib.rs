//! The search for a small edit that makes a rejected source pass. It knows no problem, and prints nothing.
//!
//! | Folder | Its job |
//! |---|---|
//! | `search` | Trying the edits, the likeliest first, and having the judge prove one |
//! | `drafts` | Texts that run many edits for the cost of one build |
//! | `catalogue` | The edits that are worth trying |
//! | `syntax` | A source as a tree that looks the same in all five languages |
#![allow(missing_docs, reason = "only the harness uses it")]

mod catalogue;
mod diff;
mod drafts;
mod edit;
mod risk;
mod saved;
mod search;
mod syntax;

use std::time::{Duration, Instant};

use gridlab_core::Engine;
use gridlab_exec::{Place, Source};
use gridlab_judge::{Diagnostic, Finding, Judge, Kind, Trials};
use gridlab_words::{Message, message};

use self::saved::Saved;
use self::search::{Clues, Mended, Search};
use self::syntax::Language;

/// No program of these problems is this long, and the catalogue grows with the square of the length.
const MAX_LINES: usize = 1000;
const MAX_BYTES: usize = 64 << 10;

/// How hard to search.
#[derive(Clone, Copy)]
pub struct Effort {
    /// No edit is tried after this.
    pub time: Duration,
    /// The judge is given this much more to finish proving one.
    overtime: Duration,
    max_edits: usize,
}

impl Effort {
    /// For the line that `judge` adds to its report.
    pub const BRIEF: Self =
        Self { time: Duration::from_secs(5), overtime: Duration::from_secs(8), max_edits: 1 };
    pub const FULL: Self =
        Self { time: Duration::from_secs(48), overtime: Duration::from_secs(8), max_edits: 3 };
}

pub enum Repair {
    Found(Fix),
    NotFound(Tried),
    /// There was no search, for this reason.
    Skipped(Message),
}

/// An edited source that the judge has accepted.
pub struct Fix {
    /// The lines of a unified diff that follow the files' names, in the source's own encoding.
    pub hunks: Vec<Vec<u8>>,
    /// The diagnostic that gives the line of its first edit, and not the edit itself.
    pub hint: Diagnostic,
}

#[derive(Clone, Copy, Default)]
pub struct Tried {
    /// How many single edits were tried, and how many the catalogue has for the source.
    pub single: usize,
    pub catalogue: usize,
    /// How many edits that mend a part had more put on top.
    pub built_on: usize,
    pub in_all: usize,
}

/// Searches for a fix of a source that the `judge` has rejected with this `finding`.
pub fn repair(
    judge: &Judge,
    source: &Source,
    finding: &Finding,
    effort: Effort,
    engine: &Engine,
) -> anyhow::Result<Repair> {
    let start = Instant::now();
    let saved = Saved::new(source.files.saved());
    let language = match check(judge, source, &saved) {
        Ok(language) => language,
        Err(reason) => return Ok(Repair::Skipped(reason)),
    };
    let trials =
        Trials::new(judge, engine, source, finding, start + effort.time + effort.overtime)?;
    let (file, _) = source.files.texts().next().unwrap_or_default();
    let on_edit = || {
        let [spent, time] = [start.elapsed(), effort.time].map(|time| time.as_millis() as usize);
        engine.report("trying-edits", spent.min(time), time);
    };
    on_edit();
    let mut search = Search {
        trials: &trials,
        engine,
        suite: judge.suite()?,
        language,
        saved: &saved,
        name: &source.files.name(),
        clues: Clues::of(finding, file),
        on_edit: &on_edit,
        tried: Tried::default(),
    };
    let counterexample = finding.failure.as_ref().map(|failure| &failure.counterexample.test);
    Ok(match search.mend(&saved.text, counterexample, effort.max_edits, start + effort.time)? {
        Some(mended) => Repair::Found(Fix {
            hunks: diff::hunks(source.files.saved(), &saved.bytes_of(&mended.text)),
            hint: hint(source, finding, &mended),
        }),
        None => Repair::NotFound(search.tried),
    })
}

/// The source's language, or why it is not to be edited.
fn check(judge: &Judge, source: &Source, saved: &Saved) -> Result<Language, Message> {
    let name = source.language.about().name;
    let language = Language::named(name).ok_or(message("fix-language").with("language", name))?;
    if saved.text.lines().count() > MAX_LINES || saved.text.len() > MAX_BYTES {
        return Err(message("fix-too-long")
            .with("lines", MAX_LINES)
            .with("kilobytes", MAX_BYTES >> 10));
    }
    let answer_file = judge.task.files().map(|[_, output]| output);
    match risk::risky_line(source, answer_file).filter(|_| !judge.is_confined) {
        Some(Place { file, line, .. }) => {
            Err(message("fix-risky").with("file", file).with("line", line))
        }
        None => Ok(language),
    }
}

fn hint(source: &Source, finding: &Finding, mended: &Mended) -> Diagnostic {
    let edit = &mended.first;
    let place = source.files.place(&source.files.name(), edit.line, None);
    let names = finding.mistake_names();
    let sentence = match names.as_slice() {
        [] => message("fixable"),
        _ => message("fixable-with-mistake").with("mistakes", names.join(", ")),
    };
    let where_ = if edit.only_adds_a_statement() { "beside" } else { "on" };
    Diagnostic::new(Kind::Fixable, place, sentence.with("where", where_))
}
