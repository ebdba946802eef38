//! What an audit finds. The fields are those of `--json`.

use gridlab_words::{counted, indented, one_line};
use serde::Serialize;

#[derive(Default, Serialize)]
pub(crate) struct Findings {
    /// How many inputs have a partner.
    pub(super) cases: usize,
    /// The edition that the pack is for, if that is not the one asked for.
    pub(super) edition: Option<&'static str>,
    pub(super) crlf: Vec<String>,
    pub(super) broken_links: Vec<String>,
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
    pub(super) cause: String,
    pub(super) input: String,
    pub(super) expected: String,
}

#[derive(Serialize)]
pub(super) struct Unreached {
    pub(super) limit: String,
    pub(super) command: Option<String>,
}

impl Findings {
    pub(crate) fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    pub(crate) fn text(&self) -> String {
        // In the wrong edition, nearly every finding would only repeat this one.
        if let Some(edition) = self.edition {
            return format!("this pack is for the {edition} edition; add --edition {edition}\n");
        }
        let entries = self.entries();
        let summary = match entries.len() {
            0 => "nothing to report".into(),
            count => counted(count, "finding", "findings"),
        };
        let lines: String = entries.iter().map(|entry| format!("{}\n", entry.trim_end())).collect();
        format!("{lines}{}: {summary}\n", counted(self.cases, "case", "cases"))
    }

    /// The text of each finding.
    fn entries(&self) -> Vec<String> {
        let mut entries = Vec::new();
        if let Some(first) = self.crlf.first() {
            let files = counted(self.crlf.len(), "file", "files");
            entries.push(format!("line ends: CRLF in place of LF in {files}, such as {first}"));
        }
        for link in &self.broken_links {
            entries.push(format!("broken link: {link} leads to nothing"));
        }
        for Invalid { file, line, column, message, hint } in &self.invalid {
            let place = match (line, column) {
                (Some(line), Some(column)) => format!("{file}:{line}:{column}"),
                _ => file.clone(),
            };
            let hint = indented(hint.as_deref().unwrap_or_default());
            entries.push(format!("not valid: {place}: {message}\n{hint}"));
        }
        for file in &self.unpaired {
            entries.push(format!("no partner: {file}"));
        }
        for WrongAnswer { file, found, right } in &self.wrong_answers {
            let found = one_line(found);
            let right = one_line(right);
            entries.push(format!("wrong answer: {file} holds {found}, but the answer is {right}"));
        }
        for Survivor { name, cause, input, expected } in &self.mistakes {
            let advice = format!("add this, whose answer is {}:\n", one_line(expected));
            let advice = indented(&(advice + &indented(input)));
            entries.push(format!("not caught: {name}: {cause}\n{advice}"));
        }
        for Unreached { limit, command } in &self.limits {
            let command = indented(command.as_deref().unwrap_or_default());
            entries.push(format!("not reached: no case has {limit}\n{command}"));
        }
        entries
    }
}
