//! A report in one line: a row of the table for a class, or a JSON object.

use serde_json::{Value, json};

use super::report::{self, Report};
use super::trial::Finding;
use super::verdict::Verdict;
use crate::explaining::Explained;
use crate::judging::Judged;

const HEADINGS: [&str; 6] = ["program", "verdict", "time", "memory", "behaves like", "fails on"];

pub(super) struct Row {
    verdict: Verdict,
    cells: [String; HEADINGS.len()],
}

pub(super) fn row<P: Judged + Explained>(report: &Report<'_, P>) -> anyhow::Result<Row> {
    let (verdict, tally) = (report.finding.verdict(), report.finding.tally());
    let input = match report.finding.failure() {
        Some(failure) => report
            .save_if_large(&failure.test)?
            .unwrap_or_else(|| failure.test.input.trim_end().replace('\n', " / ")),
        None => String::new(),
    };
    let cells = [
        report.entrant.name.clone(),
        verdict.name().into(),
        tally.as_ref().map(report::seconds).unwrap_or_default(),
        tally.as_ref().map(report::megabytes).unwrap_or_default(),
        names(&report.finding).join(", "),
        input,
    ];
    Ok(Row { verdict, cells })
}

pub(super) fn table(rows: Vec<Row>) -> String {
    let measure = |cell: &str| console::measure_text_width(cell);
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(|column| {
        let cells = rows.iter().map(|row| measure(&row.cells[column]));
        cells.fold(HEADINGS[column].len(), usize::max)
    });
    let line = |cells: [String; HEADINGS.len()]| {
        let pad = |(cell, width): (&String, usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - measure(cell)))
        };
        cells.iter().zip(widths).map(pad).collect::<String>().trim_end().to_owned() + "\n"
    };
    let accepted = rows.iter().filter(|row| row.verdict == Verdict::Accepted).count();
    let (mut table, total) = (line(HEADINGS.map(String::from)), rows.len());
    for Row { verdict, mut cells } in rows {
        let style = report::style(verdict);
        cells[1] = format!("{style}{}{style:#}", cells[1]);
        table += &line(cells);
    }
    table + &format!("\n{accepted} of {total} accepted; judge one alone for its full report\n")
}

pub(super) fn json<P: Judged + Explained>(report: &Report<'_, P>) -> String {
    let Report { finding, entrant, .. } = report;
    let (tally, failure) = (finding.tally(), finding.failure());
    let counterexample = failure.map(|it| {
        json!({ "input": it.test.input, "expected": it.test.expected, "actual": it.run.output })
    });
    let errors = match finding {
        Finding::NotCompiled { complaint } => Some(complaint),
        Finding::Tried { .. } => failure.map(|failure| &failure.run.errors),
    };
    let object: Value = json!({
        "program": entrant.name,
        "verdict": finding.verdict().name(),
        "counterexample": counterexample,
        "behaves_like": names(finding),
        "crash": failure.and_then(|failure| failure.run.usage.ending.crash()),
        "stderr": errors,
        "passed": tally.map(|tally| tally.passed),
        "time_ms": tally.map(|tally| tally.worst_time.as_millis()),
        "memory_kb": tally.map(|tally| tally.worst_bytes >> 10),
        "time_limit_ms": tally.map(|tally| tally.limits.time.as_millis()),
        "memory_limit_kb": tally.map(|tally| tally.limits.megabytes << 10),
    });
    // JSON lets the higher control characters through, and a terminal would obey them.
    let escape = |character: char| match character {
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    object.to_string().chars().map(escape).collect()
}

fn names<P: Judged + Explained>(finding: &Finding<P>) -> Vec<&'static str> {
    let likenesses = finding.failure().into_iter().flat_map(|failure| &failure.behaves_like);
    likenesses.map(|likeness| likeness.mistake.name).collect()
}
