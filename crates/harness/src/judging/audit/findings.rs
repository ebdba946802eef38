//! What an audit finds. The fields are those of `--json`.

use serde::Serialize;

use crate::judging::words::{counted, indented, one_line};

#[derive(Default, Serialize)]
pub(super) struct Findings {
    /// How many inputs have a partner.
    pub(super) cases: usize,
    pub(super) crlf: Vec<String>,
    pub(super) invalid: Vec<Invalid>,
    pub(super) unpaired: Vec<String>,
    pub(super) wrong_answers: Vec<WrongAnswer>,
    pub(super) mistakes: Vec<Survivor>,
    pub(super) limits: Vec<Unreached>,
}

#[derive(Serialize)]
pub(super) struct Invalid {
    pub(super) file: String,
    pub(super) line: Option<usize>,
    pub(super) column: Option<usize>,
    pub(super) message: String,
    pub(super) hint: Option<String>,
}

#[derive(Serialize)]
pub(super) struct WrongAnswer {
    pub(super) file: String,
    pub(super) found: String,
    pub(super) right: String,
}

/// A mistake that passes the pack, and a test that would catch it.
#[derive(Serialize)]
pub(super) struct Survivor {
    pub(super) name: &'static str,
    pub(super) cause: &'static str,
    pub(super) input: String,
    pub(super) expected: String,
}

#[derive(Serialize)]
pub(super) struct Unreached {
    pub(super) limit: String,
    pub(super) command: Option<String>,
}

impl Findings {
    pub(super) fn count(&self) -> usize {
        self.entries().count()
    }

    pub(super) fn text(&self) -> String {
        let findings = match self.count() {
            0 => "nothing to report".into(),
            count => counted(count, "finding", "findings"),
        };
        let entries: String = self.entries().collect();
        format!("{entries}{}: {findings}\n", counted(self.cases, "case", "cases"))
    }

    fn entries(&self) -> impl Iterator<Item = String> {
        let crlf = self.crlf.first().map(|first| {
            let files = counted(self.crlf.len(), "file", "files");
            format!("line ends: CRLF in place of LF in {files}, such as {first}\n")
        });
        let invalid = self.invalid.iter().map(|Invalid { file, line, column, message, hint }| {
            let place = line.zip(*column).map(|(line, column)| format!(":{line}:{column}"));
            let (place, hint) = (place.unwrap_or_default(), hint.as_deref().unwrap_or_default());
            format!("not valid: {file}{place}: {message}\n{}", indented(hint))
        });
        let unpaired = self.unpaired.iter().map(|file| format!("no partner: {file}\n"));
        let wrong_answers = self.wrong_answers.iter().map(|WrongAnswer { file, found, right }| {
            let (found, right) = (one_line(found), one_line(right));
            format!("wrong answer: {file} holds {found}, but the answer is {right}\n")
        });
        let mistakes = self.mistakes.iter().map(|Survivor { name, cause, input, expected }| {
            let (input, expected) = (indented(&indented(input)), one_line(expected));
            format!("not caught: {name}: {cause}\n  add this, whose answer is {expected}:\n{input}")
        });
        let limits = self.limits.iter().map(|Unreached { limit, command }| {
            let command = indented(command.as_deref().unwrap_or_default());
            format!("not reached: no case has {limit}\n{command}")
        });
        let files = crlf.into_iter().chain(invalid).chain(unpaired).chain(wrong_answers);
        files.chain(mistakes).chain(limits)
    }
}
