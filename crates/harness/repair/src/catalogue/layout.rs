//! Putting statements in and taking them out, with the indentation and the braces that this needs.

use crate::edit::Change;
use crate::syntax::{Kind, Language, Node, Tree};

/// A place for a new statement: just before or just after another.
#[derive(Clone, Copy)]
pub(super) struct Gap<'a> {
    pub(super) beside: Node<'a>,
    pub(super) is_after: bool,
}

impl<'a> Gap<'a> {
    /// Every gap that a run can reach, in the order of the text.
    pub(super) fn all(tree: &'a Tree) -> Vec<Self> {
        let mut gaps = Vec::new();
        for beside in tree.root().descendants().filter(|node| is_whole_statement(*node)) {
            let is_first =
                beside.parent_if(Kind::Block).is_none_or(|block| block.statements()[0] == beside);
            gaps.extend(is_first.then_some(Self { beside, is_after: false }));
            gaps.extend((!beside.is(Kind::Jump)).then_some(Self { beside, is_after: true }));
        }
        gaps.sort_by_key(|gap| (gap.position(), !gap.is_after, usize::MAX - gap.beside.start()));
        gaps
    }

    pub(super) fn position(self) -> usize {
        if self.is_after { self.beside.end() } else { self.beside.start() }
    }

    /// An offset from which the same variables are seen.
    pub(super) fn offset(self) -> usize {
        let has_new_names = self.is_after && self.beside.is(Kind::Declaration);
        if has_new_names { self.beside.end() - 1 } else { self.beside.start() }
    }

    /// The change that puts a statement here, given as if its line had no indentation.
    pub(super) fn insert(self, statement: &str) -> Change {
        let Self { beside, is_after } = self;
        let text = &beside.tree.text;
        let is_inline = beside.language() == Language::Python && beside.own_indent().is_none();
        if beside.parent_if(Kind::Block).is_none() || is_inline {
            let old = without_indent(beside);
            let both = if is_after { [&old, statement] } else { [statement, &old] };
            return as_block(beside, &both.join("\n"));
        }
        let line_end = format!("\n{}", beside.indent());
        let statement = statement.replace('\n', &line_end);
        let change = if is_after {
            // A comment at the end of the line stays there.
            let rest = text[beside.end()..].split('\n').next().unwrap_or_default();
            let is_comment = ["//", "#"].iter().any(|start| rest.trim().starts_with(start));
            let skipped = if is_comment || rest.trim().is_empty() { rest.len() } else { 0 };
            Change::insert(beside.end() + skipped, line_end + &statement)
        } else {
            Change::insert(beside.start(), statement + &line_end)
        };
        Change { is_new_statement: true, ..change }
    }
}

/// Whether it is a statement that has been understood, and is not the `if` of an `else if`.
pub(super) fn is_whole_statement(node: Node<'_>) -> bool {
    let follows_else = node.role() == "alternative" || node.parent_if(Kind::Else).is_some();
    node.is_statement() && !node.has_error() && !(node.is(Kind::If) && follows_else)
}

/// The change that takes a statement out. A body cannot be left with nothing.
pub(super) fn removal(statement: Node<'_>) -> Change {
    let rest = match statement.parent_if(Kind::Block) {
        None => "{}",
        Some(block) if block.language() == Language::Python && block.children().len() == 1 => {
            "pass"
        }
        Some(_) => "",
    };
    Change::new(statement.range(), rest)
}

/// Its text, as if its first line had no indentation.
pub(super) fn without_indent(statement: Node<'_>) -> String {
    statement.text().replace(&format!("\n{}", statement.indent()), "\n")
}

/// Several lines in the place of one statement that is a whole body.
fn as_block(body: Node<'_>, lines: &str) -> Change {
    let text = &body.tree.text;
    let owner = body.ancestors().skip(1).find(|node| !node.is(Kind::Block)).unwrap_or(body);
    let outer = owner.indent();
    let step = if outer.contains('\t') { "\t" } else { "    " };
    let inner = body.own_indent().map_or(format!("{outer}{step}"), String::from);
    let lines = format!("\n{lines}").replace('\n', &format!("\n{inner}"));
    // The brace goes at the end of the line above, unless a comment is there.
    let before = text[..body.start()].trim_end();
    let is_free = before.ends_with([')', ':']) || before.ends_with("else");
    let range = if is_free { before.len() } else { body.start() }..body.end();
    match body.language() {
        Language::Python => Change::new(range, lines),
        _ => Change::new(range, format!(" {{{lines}\n{outer}}}")),
    }
}
