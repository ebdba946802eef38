//! `results.csv`.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::row::Row;

/// They are the same in every language, as JSON's fields are.
const COLUMNS: [&str; 10] = [
    "student",
    "file",
    "verdict",
    "score",
    "time_ms",
    "memory_kb",
    "mistakes",
    "cause",
    "note",
    "counts",
];

/// Without this, Excel reads the file in the system's old code page, and spoils the Korean.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn spreadsheet(rows: &[Row]) -> anyhow::Result<Vec<u8>> {
    let headings = format!("{BYTE_ORDER_MARK}{}\r\n", COLUMNS.join(","));
    // Some programs also split a cell at a semicolon, unless it is in quotes.
    let mut builder = WriterBuilder::new();
    builder.quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF);
    let mut writer = builder.from_writer(headings.into_bytes());
    for row in rows {
        let cells: [Option<String>; COLUMNS.len()] = [
            Some(as_text(&row.student)),
            Some(as_text(&row.file)),
            Some(row.status.name().into()),
            row.score.map(|score| score.passed.to_string()),
            row.tally.map(|tally| tally.worst_time.as_millis().to_string()),
            row.tally.map(|tally| (tally.worst_bytes >> 10).to_string()),
            Some(row.mistakes.join(" ")),
            Some(as_text(&row.cause)),
            row.score_note().map(|note| note.to_string()),
            row.counts(rows).then(|| "yes".into()),
        ];
        writer.write_record(cells.map(Option::unwrap_or_default))?;
    }
    Ok(writer.into_inner()?)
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
