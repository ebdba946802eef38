//! A statement deleted or moved, and another way of branching.

use super::Proposals;
use super::layout::{Gap, is_whole_statement, removal, without_indent};
use crate::edit::{Change, Cost};
use crate::syntax::{Kind, Language, Node, Variable};

const MAX_MOVED_LINES: usize = 20;
/// How many gaps away a statement may be moved.
const MAX_STEPS: usize = 16;

/// Whether a function would be left without its last `return`.
fn ends_function(node: Node<'_>) -> bool {
    let is_last = node.function().body().and_then(Node::last) == Some(node);
    node.is(Kind::Jump) && is_last
}

/// A whole statement, or an `else`.
pub(super) fn delete<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    // The last `else` of a branch goes whole, with the space before it.
    if node.role() == "alternative" && node.parent_if(Kind::If)?.last() == Some(node) {
        let kept = node.parent()?.children().into_iter().rfind(|&part| part != node)?;
        out.add(node, vec![Change::new(kept.end()..node.end(), "")], 18);
    }
    if !is_whole_statement(node) || node.is(Kind::Declaration) || ends_function(node) {
        return None;
    }
    let lines = (node.last_line() - node.line()).min(6) as Cost;
    let change = removal(node);
    // It is neater to delete the branch or the loop than to leave it empty.
    let cost = 15 + lines / 2 + if change.text.is_empty() { 0 } else { 6 };
    out.add(node, vec![change], cost);
    Some(())
}

/// To another gap close by: past its neighbours, or into or out of a loop or a branch.
pub(super) fn relocate<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let lines = node.last_line() - node.line();
    let removal = Some(node)
        .filter(|&node| is_whole_statement(node) && lines <= MAX_MOVED_LINES)
        .map(removal)?;
    if !removal.text.is_empty() || ends_function(node) {
        return None;
    }
    let mut gaps = out.survey.gaps.clone();
    gaps.retain(|gap| gap.beside.function() == node.function() && !node.holds(&gap.beside.range()));
    let own = gaps.partition_point(|gap| gap.position() <= node.start());
    let outer_names = Vec::from_iter(node.names().filter(|name| {
        name.variable().is_some_and(|variable| !node.holds(&variable.declared(node.tree).range()))
    }));
    for (index, gap) in gaps.iter().enumerate() {
        let steps = if index < own { own - 1 - index } else { index - own };
        if steps > MAX_STEPS {
            continue;
        }
        let is_same_place =
            gap.is_after && gap.beside.parent() == node.parent() && index + 1 == own;
        let sees_the_same = outer_names.iter().all(|name| {
            node.tree.variable(name.text(), gap.offset()).map(|seen| &seen.type_)
                == name.variable().map(|own| &own.type_)
        });
        let change = gap.insert(&without_indent(node));
        let is_apart = change.range.end <= node.start() || change.range.start >= node.end();
        if !is_same_place && sees_the_same && is_apart && keeps_its_names(node, *gap) {
            let cost = 13 + (2 * steps).min(6) + steps / 2 + lines.min(8) / 2;
            out.add(node, vec![removal.clone(), change], cost as Cost);
        }
    }
    Some(())
}

/// A name must not be declared a second time, nor after a use of it.
fn keeps_its_names(statement: Node<'_>, gap: Gap<'_>) -> bool {
    let tree = statement.tree;
    let is_own = |variable: &Variable| statement.holds(&variable.declared(tree).range());
    let is_taken = |own: &Variable| {
        let other = tree.variable(&own.name, gap.offset());
        other.is_some_and(|other| !is_own(other) && statement.function().holds(&other.scope))
    };
    match tree.language {
        // A schema cannot choose where a name is declared. A new statement that resets it does as well.
        Language::C | Language::Cpp | Language::Java if statement.is(Kind::Declaration) => false,
        Language::Java => !tree.variables.iter().any(|own| is_own(own) && is_taken(own)),
        _ => true,
    }
}

/// `break`, `continue` and `return` for each other.
pub(super) fn other_jump<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let function =
        Some(node).filter(|node| node.is(Kind::Jump) && !ends_function(*node))?.function();
    let end = node.language().spell(";");
    if node.within(Kind::Loop).is_some_and(|inner| function.holds(&inner.range())) {
        out.replace(node, format!("continue{end}"), 11);
        out.replace(node, format!("break{end}"), 13);
    }
    if function.is(Kind::Function)
        && function.part("type").is_none_or(|type_| type_.text() == "void")
    {
        out.replace(node, format!("return{end}"), 17);
    }
    Some(())
}

/// `if` for `else if` or for `while`.
pub(super) fn other_branching<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let owner = node.parent().filter(|_| node.is(Kind::Token))?;
    match node.text() {
        "elif" => out.replace(node, "if", 12),
        "while" if owner.name() == "while_statement" => out.replace(node, "if", 17),
        "else" => {
            let next = owner.children_and_tokens().find(|part| part.start() >= node.end());
            let branch = next.filter(|next| next.is(Kind::If))?;
            out.add(node, vec![Change::new(node.start()..branch.start(), "")], 12);
        }
        _ => {}
    }
    Some(())
}

/// `else if` or `while` for `if`, or no `if` at all.
pub(super) fn other_if<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let keyword = node.tokens().next().filter(|_| node.is(Kind::If) && is_whole_statement(node))?;
    let is_plain_if =
        |branch: &Node<'_>| branch.is(Kind::If) && branch.part("alternative").is_none();
    let line_end = format!("\n{}", node.indent());
    if let Some(before) = node.previous_statement().filter(is_plain_if) {
        let prefix = if node.language() == Language::Python { "el" } else { "else " };
        let both = format!("{}{line_end}{prefix}{}", before.text(), node.text());
        out.add(node, vec![Change::new(before.range(), both), removal(node)], 15);
    }
    if is_plain_if(&node) {
        out.replace(keyword, "while", 19);
        let body = Vec::from_iter(node.body()?.statements().into_iter().map(without_indent));
        out.replace(node, body.join("\n").replace('\n', &line_end), 16);
    }
    Some(())
}

/// `if (...);` and `for (...);`.
pub(super) fn stray_semicolon<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let body = node.body().filter(|body| body.text() == ";" && node.is_statement())?;
    // What follows becomes the body, so the change must take it in.
    let next = node.parent()?.children().into_iter().find(|next| next.start() >= body.end())?;
    let rest = &node.tree.text[body.end()..next.end()];
    out.add(body, vec![Change::new(body.start()..next.end(), rest)], 8);
    Some(())
}
