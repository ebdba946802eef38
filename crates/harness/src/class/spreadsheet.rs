//! `results.csv`, written a row at a time.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use super::row::Row;
use crate::judge::MAX_TIME_LIMITS;
use crate::messages::message;

/// They are the same in every language, as JSON's fields are.
const COLUMNS: [&str; 9] =
    ["student", "file", "verdict", "score", "time_ms", "memory_kb", "mistakes", "cause", "note"];

/// Without this, Excel reads the file in the system's old code page, and spoils the Korean.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) struct Spreadsheet<W: Write>(Writer<W>);

impl<W: Write> Spreadsheet<W> {
    pub(super) fn new(mut out: W) -> io::Result<Self> {
        write!(out, "{BYTE_ORDER_MARK}{}\r\n", COLUMNS.join(","))?;
        // Some programs also split a cell at a semicolon, unless it is in quotes.
        let mut builder = WriterBuilder::new();
        builder.quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF);
        Ok(Self(builder.from_writer(out)))
    }

    /// The row is in the file when this returns.
    pub(super) fn add(&mut self, row: &Row) -> io::Result<()> {
        let is_cut_short = row.score.is_some_and(|score| score.is_cut_short);
        let note = is_cut_short.then(|| message("score-cut-short").with("limits", MAX_TIME_LIMITS));
        let cells: [Option<String>; COLUMNS.len()] = [
            Some(as_text(&row.student)),
            Some(as_text(&row.file)),
            Some(row.status.name().into()),
            row.score.map(|score| score.passed.to_string()),
            row.tally.map(|tally| tally.worst_time.as_millis().to_string()),
            row.tally.map(|tally| (tally.worst_bytes >> 10).to_string()),
            Some(row.mistakes.join(" ")),
            Some(as_text(&row.cause)),
            note.map(|note| note.to_string()),
        ];
        self.0.write_record(cells.map(Option::unwrap_or_default))?;
        self.0.flush()
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        for formula in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"] {
            assert_eq!(as_text(formula), format!("'{formula}"));
        }
        assert_eq!(as_text("김=1"), "김=1");
    }
}
