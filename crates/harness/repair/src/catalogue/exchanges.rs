//! Two things in each other's place.

use std::collections::HashSet;

use super::Proposals;
use super::names::{LIKELY, confusion, header};
use super::survey::cell;
use super::writing::{renamed, renaming};
use crate::edit::{Change, Cost};
use crate::syntax::{Kind, Node};

fn exchange<'a>(first: Node<'a>, second: Node<'a>, cost: Cost, out: &mut Proposals<'a>) {
    let changes = [(first, second), (second, first)];
    out.add(first, changes.map(|(old, new)| Change::new(old.range(), new.text())).into(), cost);
}

/// `a[i][j]` and `a[j][i]`, also in a declaration.
pub(super) fn indices<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let sizes = node.children().into_iter().filter(|part| part.name() == "dimensions_expr");
    let (first, second) = match Vec::from_iter(sizes)[..] {
        [first, second, ..] => (first, second),
        _ => {
            let is_indexed = node.is(Kind::Index) || node.name() == "array_declarator";
            let row = node.first().filter(|row| is_indexed && row.name() == node.name())?;
            (row.sides()?.1, node.sides()?.1)
        }
    };
    exchange(first, second, 11, out);

    // The turn the other way: `a[j][n - 1 - i]` and `a[n - 1 - j][i]`.
    let (plain, sum) = if first.is(Kind::Name) { (first, second) } else { (second, first) };
    for name in sum.names().filter(|_| plain.is(Kind::Name) && sum.is(Kind::Binary)) {
        let both = [[plain.text(), name.text()], [name.text(), plain.text()]];
        let changes = [(first, second), (second, first)];
        let changes = changes.map(|(old, new)| Change::new(old.range(), renamed(new, &both)));
        out.add(first, changes.into(), 12);
    }
    Some(())
}

/// Two arguments, two entries of a table, or two names that are unpacked or taken as parameters.
pub(super) fn entries<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    const MAX_ENTRIES: usize = 9;
    let is_list = node.is(Kind::List)
        || node.name().contains("pattern")
        || node.name() == "structured_binding_declarator"
        || node.role() == "parameters";
    let entries =
        Some(node.children()).filter(|entries| is_list && entries.len() <= MAX_ENTRIES)?;
    if ["max", "min"].iter().any(|name| node.parent().is_some_and(|call| call.calls(name))) {
        return None;
    }
    for (index, &first) in entries.iter().enumerate() {
        for &second in &entries[index + 1..] {
            let is_format = first.is(Kind::Text) != second.is(Kind::Text);
            if !is_format && (node.language().is_script() || first.type_() == second.type_()) {
                exchange(first, second, if node.role() == "parameters" { 16 } else { 12 }, out);
            }
        }
    }
    // Two at a time, as in `x, y, a, b`.
    if let [.., first, second, third, fourth] = entries[..] {
        let pairs = [(first, third), (second, fourth), (third, first), (fourth, second)];
        out.add(node, pairs.map(|(old, new)| Change::new(old.range(), new.text())).into(), 18);
    }
    Some(())
}

/// The sides of `a - b` or `a = b`, and the two values of a choice.
pub(super) fn operands<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let (left, right) = node.sides()?;
    let has_order = ["-", "/", "//", "%", "<<", ">>", "**"].contains(&node.operator());
    let is_place = [Kind::Name, Kind::Index, Kind::Field].contains(&right.kind());
    match node.kind() {
        Kind::Choice => {
            let mut values = node.children();
            values.retain(|value| Some(value.bare()) != node.condition());
            exchange(*values.first()?, *values.last()?, 14, out);
        }
        Kind::Binary if has_order && node.is_number() => exchange(left, right, 16, out),
        Kind::Assignment if is_place && left.type_() == right.type_() => {
            exchange(left, right, 16, out)
        }
        _ => {}
    }
    Some(())
}

/// A bound must be tested before the cell that it guards.
pub(super) fn order_of_tests<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let (left, right) = node.sides().filter(|_| node.is_logical())?;
    exchange(if left.is_logical() { left.last()? } else { left }, right, 19, out);

    let first = left.descendants().find(|part| !part.is_logical())?;
    first.descendants().find(|part| part.is(Kind::Index))?;
    let rest = node.tree.text.get(first.parent()?.last()?.start()..node.end())?;
    out.replace(node, format!("{rest} {} {}", node.operator(), first.text()), 15);
    Some(())
}

/// Two names all through a cell's indices, a statement, a condition, or the headers of two nested loops.
pub(super) fn names_throughout<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    if cell(node).is_some() {
        exchange_names(&[node], out);
    }
    let mut parts = Some(node).filter(|node| node.statement() == Some(*node)).map(header)?;
    exchange_names(&parts, out);
    let next = match node.body() {
        Some(body) => body.statements().first().copied(),
        None => node.next_statement(),
    };
    parts.extend(header(next.filter(|next| next.kind() == node.kind())?));
    exchange_names(&parts, out);
    Some(())
}

fn exchange_names<'a>(parts: &[Node<'a>], out: &mut Proposals<'a>) {
    const MAX_NAMES: usize = 16;
    let uses = Vec::from_iter(parts.iter().flat_map(|part| part.names()));
    let is_declared_here =
        |name: Node<'_>| uses.iter().any(|used| used.text() == name.text() && used.is_new_name());
    let mut seen = HashSet::new();
    let names = Vec::from_iter(uses.iter().filter(|used| seen.insert(used.text())).take(MAX_NAMES));
    for (index, &&first) in names.iter().enumerate() {
        for &&second in &names[index + 1..] {
            let is_alike = first.type_() == second.type_()
                && is_declared_here(first) == is_declared_here(second);
            let Some(other) = second.variable().filter(|_| is_alike) else { continue };
            let both = [[first.text(), second.text()], [second.text(), first.text()]];
            let cost = confusion(first, other, out);
            let changes = parts.iter().flat_map(|&part| renaming(part, &both)).collect();
            out.add(first, changes, if cost <= LIKELY { cost + 1 } else { 18 });
        }
    }
}
