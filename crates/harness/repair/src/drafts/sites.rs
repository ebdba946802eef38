//! Where a schema can choose between the old code and the new.

use std::ops::Range;

use crate::edit::{Change, Edit};
use crate::syntax::{Kind, Language, Node, Tree};

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Site {
    /// It is empty where a statement is put in.
    pub(super) range: Range<usize>,
    /// An expression is chosen with `?:`, and a statement with `if`.
    pub(super) is_expression: bool,
    pub(super) is_test: bool,
}

impl Site {
    pub(super) fn holds(&self, range: &Range<usize>) -> bool {
        let (own, is_insertion) = (&self.range, range.is_empty());
        let is_at_an_end = is_insertion && [own.start, own.end].contains(&range.start);
        own.start <= range.start && range.end <= own.end && !is_at_an_end
    }
}

/// How much an edit adds to a schema, in characters. One that needs a build of its own has no weight.
pub(crate) fn weight(tree: &Tree, edit: &Edit) -> Option<usize> {
    const CHOOSING: usize = 16;
    let copied: usize = of(tree, edit)?.iter().map(|(site, _)| site.range.len() + CHOOSING).sum();
    Some(copied + edit.changes.iter().map(|change| change.text.len()).sum::<usize>())
}

/// The sites of an edit, none inside another, and the changes in each.
pub(super) fn of<'a>(tree: &Tree, edit: &'a Edit) -> Option<Vec<(Site, Vec<&'a Change>)>> {
    let mut found = Vec::new();
    for change in &edit.changes {
        found.push((around(tree, change)?, change));
    }
    found.sort_by_key(|(site, _)| usize::MAX - site.range.len());
    let mut sites: Vec<(Site, Vec<&Change>)> = Vec::new();
    for (site, change) in found {
        match sites.iter_mut().find(|(outer, _)| *outer == site || outer.holds(&site.range)) {
            Some((_, changes)) => changes.push(change),
            None => sites.push((site, vec![change])),
        }
    }
    Some(sites)
}

/// The smallest site that holds a change.
fn around(tree: &Tree, change: &Change) -> Option<Site> {
    let inner = |node: &Node<'_>| node.holds(&change.range);
    let mut node = tree.root();
    while let Some(child) = node.children_and_tokens().find(inner) {
        node = child;
    }
    if change.is_new_statement {
        let site = Site { range: change.range.clone(), is_expression: false, is_test: false };
        return node.within(Kind::Block).map(|_| site);
    }
    let site =
        node.ancestors().find(|&node| is_statement_site(node) || is_expression_site(node))?;
    Some(Site {
        range: site.range(),
        is_expression: !is_statement_site(site),
        is_test: site.is_test(),
    })
}

fn is_statement_site(node: Node<'_>) -> bool {
    let is_in_switch = node.parent().is_some_and(|owner| owner.name().starts_with("switch"));
    let is_block = node.is(Kind::Block) && node.text().starts_with('{') && !is_in_switch;
    let is_plain = node.is_statement() && !node.is(Kind::Declaration);
    (is_block || is_plain) && !node.has_error() && node.name() != "constructor_body"
}

/// A condition, a part of one, or a value in a declaration or in the header of a loop.
fn is_expression_site(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    let Some(statement) = node.statement().filter(|statement| !statement.has_error()) else {
        return false;
    };
    if node.is_test() {
        return true;
    }
    let is_in_table = parent.is(Kind::List) && !node.is(Kind::Token);
    let is_value = node.role() == "value" && parent.is(Kind::Declarator);
    let is_start = node.role() == "right" && parent.role().starts_with("init");
    let is_fixed = match node.language() {
        Language::Java => false,
        // A global value of C, and a constant of C++ that may be an array's size, must be known at once.
        language => {
            let is_constant = statement.text().contains("const") && is_value;
            let is_lasting =
                statement.within(Kind::Block).is_none() || statement.text().starts_with("static");
            is_lasting
                && (language == Language::C
                    || is_constant
                    || statement.text().contains("constexpr"))
        }
    };
    let is_declared = statement.is(Kind::Declaration) || node.within(Kind::Declaration).is_some();
    let is_whole = !node.is(Kind::List) && !node.is(Kind::Text);
    (is_start || (is_declared && (is_in_table || is_value))) && is_whole && !is_fixed
}
