//! A table in Markdown, so that the README can take it as it is, and the floors that its rows
//! missed.

use super::measure::Measurement;

/// We may use twice the baseline's memory, and this many megabytes more.
const EXTRA_MEGABYTES: f64 = 16.0;

pub(super) struct Table {
    heading: Vec<String>,
    rows: Vec<Vec<String>>,
    /// A line for each floor or limit that was missed.
    pub(super) misses: Vec<String>,
}

impl Table {
    /// A table whose column names are separated by `|`.
    pub(super) fn new(heading: &str) -> Self {
        Self { heading: cells(heading), rows: Vec::new(), misses: Vec::new() }
    }

    /// Adds a row whose cells are separated by `|`.
    pub(super) fn push(&mut self, row: &str) {
        self.rows.push(cells(row));
    }

    /// Holds `ratio` to `floor`, and returns a cell for each.
    pub(super) fn check_floor(&mut self, row: &str, ratio: f64, floor: f64) -> String {
        if ratio >= floor {
            return format!("{ratio:.1}x | {floor}x");
        }
        self.misses.push(format!("{row}: {ratio:.2}x is below the floor of {floor}x"));
        format!("{ratio:.1}x | {floor}x MISSED")
    }

    /// Holds `value` to `most`, and returns a cell for each, with this `unit`.
    pub(super) fn check_ceiling(&mut self, row: &str, value: f64, most: f64, unit: &str) -> String {
        if value <= most {
            return format!("{value:.1}{unit} | {most}{unit}");
        }
        self.misses.push(format!("{row}: {value:.2}{unit} is above {most}{unit}"));
        format!("{value:.1}{unit} | {most}{unit} MISSED")
    }

    /// Holds our memory to its limit, and returns a cell for theirs and one for ours.
    pub(super) fn check_memory(
        &mut self,
        row: &str,
        theirs: &Measurement,
        ours: &Measurement,
    ) -> String {
        let cells = format!("{:.0} | {:.0}", theirs.megabytes, ours.megabytes);
        let limit = 2.0 * theirs.megabytes + EXTRA_MEGABYTES;
        if ours.megabytes <= limit {
            return cells;
        }
        self.misses
            .push(format!("{row}: {:.0} MB is above the limit of {limit:.0}", ours.megabytes));
        format!("{cells} MISSED")
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn print(&self) {
        let mut widths: Vec<usize> = self.heading.iter().map(String::len).collect();
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.len().max(*width);
            }
        }
        let rule: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
        println!();
        for row in [&self.heading, &rule].into_iter().chain(&self.rows) {
            for (cell, width) in row.iter().zip(&widths) {
                print!("| {cell:width$} ");
            }
            println!("|");
        }
        println!();
    }
}

fn cells(row: &str) -> Vec<String> {
    row.split('|').map(|cell| cell.trim().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::{Measurement, Table};

    #[test]
    fn only_a_ratio_below_its_floor_is_a_miss() {
        let mut table = Table::new("");
        assert_eq!(table.check_floor("level", 3.0, 3.0), "3.0x | 3x");
        assert_eq!(table.check_floor("low", 2.96, 3.0), "3.0x | 3x MISSED");
        assert_eq!(table.misses, ["low: 2.96x is below the floor of 3x"]);
    }

    #[test]
    fn only_memory_above_its_limit_is_a_miss() {
        let using = |megabytes| Measurement {
            millis: 0.0,
            cpu_millis: 0.0,
            megabytes,
            output: String::new(),
        };
        let mut table = Table::new("");
        assert_eq!(table.check_memory("level", &using(10.0), &using(36.0)), "10 | 36");
        assert_eq!(table.check_memory("high", &using(10.0), &using(37.0)), "10 | 37 MISSED");
        assert_eq!(table.misses, ["high: 37 MB is above the limit of 36"]);
    }
}
