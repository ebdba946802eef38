//! One small edit to a text.

use std::ops::Range;

use gridlab_problem::Remedy;

/// How unusual an edit is. The commonest slips cost about 10 to mend, and the rarest about 35.
pub(crate) type Cost = i32;

#[derive(Clone)]
pub(crate) struct Edit {
    /// They do not overlap.
    pub(crate) changes: Vec<Change>,
    /// The line that a person would call faulty, or that a missing statement belongs beside.
    pub(crate) line: usize,
    pub(crate) remedy: Remedy,
    pub(crate) cost: Cost,
}

/// New text in the place of old.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Change {
    pub(crate) range: Range<usize>,
    pub(crate) text: String,
    /// Whether it is a whole statement, put between two others.
    pub(crate) is_new_statement: bool,
}

impl Change {
    pub(crate) fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into(), is_new_statement: false }
    }

    pub(crate) fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::new(offset..offset, text)
    }
}

impl Edit {
    /// The edited text, as a person would leave it: a line whose code is deleted goes too.
    pub(crate) fn applied_to(&self, text: &str) -> String {
        let deletes_statement = self.remedy == Remedy::Statement && self.changes.len() == 1;
        let mut changes = self.changes.clone();
        for change in changes.iter_mut().filter(|change| change.text.is_empty()) {
            let Range { start, end } = change.range;
            let before = text[..start].rsplit('\n').next().unwrap_or_default();
            let after = text[end..].split('\n').next().unwrap_or_default();
            let is_comment = ["//", "#"].iter().any(|mark| after.trim().starts_with(mark));
            let ends_line = after.trim().is_empty() || (is_comment && deletes_statement);
            if before.trim().is_empty() && ends_line {
                let (start, end) = (start - before.len(), end + after.len());
                // The line end before it goes, since a new statement may start at the one after it.
                change.range = if start > 0 { start - 1..end } else { 0..text.len().min(end + 1) };
            }
        }
        apply(text, 0..text.len(), &changes)
    }

    /// Whether it only deletes a statement, and that holds all that the `other` changes.
    pub(crate) fn deletes(&self, other: &Self) -> bool {
        let [Change { range, text, .. }] = &self.changes[..] else { return false };
        let is_inside =
            |change: &Change| range.start <= change.range.start && change.range.end <= range.end;
        self.remedy == Remedy::Statement
            && text.is_empty()
            && other.changes.iter().all(is_inside)
            && !other.only_adds_a_statement()
    }

    /// Whether it only makes `<` of `<=` or the like, in this text.
    pub(crate) fn only_moves_a_bound(&self, text: &str) -> bool {
        self.changes.iter().all(|change| {
            let [old, new] =
                [&text[change.range.clone()], &change.text].map(|it| it.trim_end_matches('='));
            old == new && ["<", ">"].contains(&old)
        })
    }

    pub(crate) fn only_adds_a_statement(&self) -> bool {
        self.changes.iter().all(|change| change.is_new_statement)
    }
}

/// This part of `text`, with changes that lie within it. Of two at one offset the earlier goes first,
/// and one that starts inside another is left out.
pub(crate) fn apply<'a>(
    text: &str,
    part: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change>,
) -> String {
    let mut changes = Vec::from_iter(changes);
    changes.sort_by_key(|change| (change.range.start, change.range.end));
    let mut result = String::new();
    let mut done = part.start;
    for change in changes {
        if change.range.start >= done {
            result += &text[done..change.range.start];
            result += &change.text;
            done = change.range.end;
        }
    }
    result + &text[done..part.end]
}
