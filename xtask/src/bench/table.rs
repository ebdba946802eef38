//! A table in Markdown, so that the README can take it as it is.

pub(super) struct Table {
    heading: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A table whose column names are separated by `|`.
    pub(super) fn new(heading: &str) -> Self {
        Self { heading: cells(heading), rows: Vec::new() }
    }

    /// Adds a row whose cells are separated by `|`.
    pub(super) fn push(&mut self, row: &str) {
        self.rows.push(cells(row));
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
