//! Many edits in one text, of which a number chooses one as the program runs. With edits 1 and 2:
//!
//! ```text
//! count += 1;      {if (edit >= 1 && edit <= 2) {if (edit == 1) {count -= 1;} else {count = 1;}}
//!                   else {count += 1;}}
//! ```
//!
//! Each edit is written on lines of its own, so a compiler's errors tell which edits to leave out.

use std::cmp::Reverse;

use super::sites::{self, Site};
use super::ticks;
use crate::catalogue::headers;
use crate::edit::{Change, Edit, apply};
use crate::syntax::{Language, Tree};

/// Before the number of the edit that the following lines belong to. They belong to none after 0.
const MARK: &str = "/*gridlab*/ //";

pub(crate) struct Schema {
    pub(crate) text: String,
    /// The number that chooses each edit.
    pub(crate) numbers: Vec<usize>,
}

/// A site, and the code that each of some numbers gives it.
struct Choice {
    site: Site,
    variants: Vec<(usize, String)>,
}

impl Schema {
    /// Each edit must have a weight. With `is_trimmed`, the header of everything gives way to those in use.
    pub(crate) fn new(tree: &Tree, edits: &[&Edit], is_trimmed: bool) -> Self {
        let ticks = ticks::of(tree);
        let mut placed =
            Vec::from_iter(edits.iter().flat_map(|edit| sites::of(tree, edit)).enumerate());
        // The edits of one site get numbers in a row, so that two comparisons can pass them all by.
        placed.sort_by_key(|(_, sites)| (sites[0].0.range.start, sites[0].0.range.end));

        let mut numbers = vec![0; edits.len()];
        let mut choices: Vec<Choice> = Vec::new();
        for (number, (index, sites)) in (1..).zip(placed) {
            numbers[index] = number;
            for (site, changes) in sites {
                let inside = ticks.iter().filter(|tick| site.holds(&tick.range));
                let code = apply(&tree.text, site.range.clone(), changes.into_iter().chain(inside));
                match choices.iter_mut().rfind(|choice| choice.site == site) {
                    Some(choice) => choice.variants.push((number, code)),
                    None => choices.push(Choice { site, variants: vec![(number, code)] }),
                }
            }
        }
        let text = with_choices(tree, choices, ticks);
        Self { text: framed(tree, &text, is_trimmed), numbers }
    }

    /// The number of the edit on each of these lines, if any is there.
    pub(crate) fn numbers_at(&self, lines: &[usize]) -> Vec<usize> {
        let mut owner = 0;
        let mut owners = Vec::new();
        for line in self.text.lines() {
            owner = line.strip_prefix(MARK).and_then(|number| number.parse().ok()).unwrap_or(owner);
            owners.push(owner);
        }
        lines
            .iter()
            .filter_map(|line| owners.get(line - 1).copied())
            .filter(|&number| number > 0)
            .collect()
    }
}

fn with_choices(tree: &Tree, mut choices: Vec<Choice>, ticks: Vec<Change>) -> String {
    let edit = if tree.language == Language::Java { "Gridlab.edit" } else { "gridlab_edit" };
    choices.sort_by_key(|choice| (!choice.site.range.is_empty(), Reverse(choice.site.range.len())));
    // At one offset, what ends there goes first, then what is put in, and then what starts there.
    let (closing_ticks, opening_ticks): (Vec<Change>, _) =
        ticks.into_iter().partition(|tick| tick.text.starts_with('}'));
    let mut ends = Vec::new();
    let mut starts = opening_ticks;
    for choice in &choices {
        let range = &choice.site.range;
        let (start, end) = choice.around(edit);
        if range.is_empty() {
            // The line may end in a comment.
            starts.push(Change::insert(range.start, format!("\n{start}{end}")));
        } else {
            starts.push(Change::insert(range.start, start));
            ends.insert(0, Change::insert(range.end, end));
        }
    }
    apply(&tree.text, 0..tree.text.len(), ends.iter().chain(&starts).chain(&closing_ticks))
}

impl Choice {
    /// What goes before the old code, and after it.
    fn around(&self, edit: &str) -> (String, &'static str) {
        let is_expression = self.site.is_expression;
        // If all are of one type, no edit gets the error of its neighbour.
        let cast = if self.site.is_test { "!!" } else { "" };
        let is_here = self.is_here(edit);
        let mut text =
            if is_expression { format!("({is_here} ? (") } else { format!("{{if ({is_here}) {{") };
        for (index, (number, code)) in self.variants.iter().enumerate() {
            let is_last = index + 1 == self.variants.len();
            text += &format!("\n{MARK}{number}\n");
            text += &match (is_expression, is_last) {
                (true, false) => format!("{edit} == {number} ? {cast}({code}\n) :"),
                (true, true) => format!("{cast}({code}\n)) :"),
                (false, false) => format!("if ({edit} == {number}) {{{code}\n}} else"),
                (false, true) => format!("{{{code}\n}}}} else"),
            };
        }
        text += &format!("\n{MARK}0\n");
        if is_expression { (text + cast + "(", "))") } else { (text + "{", "}}") }
    }

    /// The test of whether the chosen edit is one of these.
    fn is_here(&self, edit: &str) -> String {
        let numbers = Vec::from_iter(self.variants.iter().map(|(number, _)| *number));
        let test = |run: &[usize]| match run {
            [first, .., last] => format!("({edit} >= {first} && {edit} <= {last})"),
            _ => format!("{edit} == {}", run[0]),
        };
        Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).map(test)).join(" || ")
    }
}

fn framed(tree: &Tree, text: &str, is_trimmed: bool) -> String {
    if tree.language == Language::Java {
        return text.to_owned() + include_str!("Frame.java");
    }
    // Reading every header takes longer than all the edits do.
    let mut headers = headers::needed(tree);
    // An edit may call `max` or `memset`.
    headers.push("#include <algorithm>\n#include <cstring>".into());
    let is_everything =
        |line: &str| is_trimmed && line.starts_with('#') && line.contains("bits/stdc++.h");
    let lines =
        text.lines().map(|line| if is_everything(line) { headers.join("\n") } else { line.into() });
    format!("{}{}\n", include_str!("frame.c"), Vec::from_iter(lines).join("\n"))
}
