//! An operation added, dropped or grouped anew.

use super::Proposals;
use super::survey::{cell, distance_cost};
use super::writing::{bracketed, has_max, in_place_of, larger, operand, operation, raising};
use crate::edit::Change;
use crate::syntax::{Kind, Language, Node};

/// Whether it is a number that is read, and that is not just a literal or a part of a sum.
pub(super) fn is_value(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_summed =
        parent.is(Kind::Binary) && ["+", "-"].contains(&parent.operator()) && parent.is_number();
    let is_passed =
        [Kind::Brackets, Kind::Simple, Kind::Loop, Kind::Unary].contains(&parent.kind());
    let is_in_header = parent.name() == "for_in_clause" || node.role() == "condition";
    node.type_().is_some_and(|type_| type_.is_number())
        && !node.is(Kind::Number)
        && !(node.is_written() || node.is_new_name() || is_summed || is_passed || is_in_header)
}

/// `e` made `e + 1` or `e - 1`.
pub(super) fn plus_or_minus_one<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let parent = node.parent().filter(|_| is_value(node))?;
    let is_bound = (parent.is_comparison() && parent.last() == Some(node))
        || parent.parent().is_some_and(|call| call.calls("range"));
    let cost = match parent.kind() {
        _ if is_bound => 14,
        Kind::Index => 17,
        _ => 16,
    };
    for sign in ["+", "-"] {
        out.replace(node, operation(node, &operand(node, sign), sign, "1"), cost);
        // Input counts from 1, so both indices of a cell are often off together.
        let others = match parent.kind() {
            Kind::Index => Vec::from_iter(parent.parent_if(Kind::Index).and_then(Node::last)),
            Kind::List => parent
                .children()
                .into_iter()
                .skip_while(|&each| each != node)
                .skip(1)
                .take(1)
                .collect(),
            _ => Vec::new(),
        };
        if let [next] = others[..]
            && is_value(next)
        {
            let shifted = |each: Node<'_>| {
                Change::new(each.range(), format!("{} {sign} 1", operand(each, sign)))
            };
            out.add(node, vec![shifted(node), shifted(next)], cost + 1);
        }
    }
    Some(())
}

/// `a + b` made `a`, `-a` made `a`, or `max(a, b)` made `b`.
pub(super) fn drop_operand<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let operands = match node.kind() {
        Kind::Binary | Kind::Unary if !node.is_comparison() && !node.is_logical() => {
            node.children()
        }
        Kind::Call if node.is_number() => node.arguments(),
        _ => return None,
    };
    let is_by_one = operands.last()?.number() == Some(1);
    for kept in operands.iter().filter(|kept| kept.is_number() && node.is_number()) {
        let cost = if is_by_one && kept.number().is_none() { 12 } else { 19 };
        out.replace(node, in_place_of(node, kept.text(), kept.precedence()), cost);
    }
    Some(())
}

/// `a[j][i]` made `a[top + j][i]`, or `x = e` made `x = e + y`.
pub(super) fn add_operand<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_index = node.parent_if(Kind::Index).is_some();
    let statement = node.statement().filter(|_| is_value(node))?;
    let near =
        node.function().names().filter(|&name| name.is_number() && distance_cost(node, name) <= 2);
    for name in near.filter(|name| node.tree.can_stand_at(name.text(), statement.start())) {
        // The other index of the cell has its offset, and this one has not.
        let is_twin = |other: Node<'_>| out.survey.are_partners(name.text(), other.text());
        let whole = node.ancestors().skip(1).take_while(|each| each.is(Kind::Index)).last();
        let is_lacking = |entry: Node<'_>| {
            entry.names().any(is_twin) && entry.names().all(|used| used.text() != name.text())
        };
        let cost = match whole {
            Some(entry) if cell(entry).is_some() && is_lacking(entry) => 15,
            _ if is_index || node.assigned_to().is_some() => 24,
            _ => 28,
        };
        let cost = cost + distance_cost(node, name);
        out.replace(node, operation(node, &operand(node, "+"), "+", name.text()), cost);
        out.replace(node, operation(node, &operand(node, "-"), "-", name.text()), cost + 3);
    }
    Some(())
}

/// An index that has been taken for its entry, as a room's number for its size.
pub(super) fn entry_for_index<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_added = node.parent()?.operator() == "+" && node.is_number() && !node.is(Kind::Number);
    let statement = node.statement().filter(|_| is_added || is_value(node))?;
    let lists = node.tree.visible(node.start());
    for list in lists.filter(|list| list.type_.depth == 1 && list.type_.item == "int") {
        let is_beside = is_added && statement.names().any(|name| name.text() == list.name);
        out.replace(
            node,
            format!("{}[{}]", list.name, node.text()),
            if is_beside { 16 } else { 28 },
        );
    }
    Some(())
}

/// `x = e` made `x = max(x, e)`, and `e` made `max(e, 0)`.
pub(super) fn keep_the_larger<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let language = node.language();
    // C++'s `max` takes no double and no size beside an int.
    let is_int = language != Language::Cpp
        || !["pow(", "size()"].iter().any(|call| node.text().contains(call));
    let parent = node.parent().filter(|_| is_value(node) && is_int)?;
    let value = bracketed(node.text(), !has_max(node.tree) && node.precedence() == 0);
    let target = node.assigned_to().filter(|_| parent.is(Kind::Assignment));
    if let Some(target) = target.filter(|target| target.is_number()) {
        let statement = parent.parent_if(Kind::Simple)?;
        let kept = raising(node.tree, target.text(), &value) + language.spell(";");
        out.replace(statement, kept, if parent.operator() == "=" { 13 } else { 18 });
    }
    let is_result = target.is_some() || [Kind::List, Kind::Jump].contains(&parent.kind());
    if is_result || parent.operator() == "<<" {
        out.replace(node, larger(node.tree, &value, "0"), 23);
        out.replace(node, larger(node.tree, &value, "1"), 25);
    }
    Some(())
}

/// `2 ^ k`, `2 * k`, `k * k` or just `k`, where 2 to the power of `k` was meant.
pub(super) fn power_of_two<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    if node.is(Kind::Assignment) || node.is(Kind::Choice) {
        return None;
    }
    let sides = if node.calls("pow") { node.arguments() } else { node.children() };
    let (exponent, cost) = match sides[..] {
        [left, right] if node.is_number() && !node.is(Kind::Index) => {
            match (left.number(), right.number()) {
                (Some(2), None) => (right, 11),
                (None, Some(1 | 2)) if !["+", "-"].contains(&node.operator()) => (left, 14),
                _ if left.text() == right.text() => (left, 14),
                _ => return None,
            }
        }
        _ if is_value(node) && node.parent()?.operator() == "&" => (node, 15),
        _ if is_value(node) && !node.is(Kind::Binary) => {
            (node, if node.assigned_to().is_some() { 18 } else { 23 })
        }
        _ => return None,
    };
    let power = format!("1 << {}", operand(exponent, "<<"));
    out.replace(node, bracketed(&power, node.parent_if(Kind::Binary).is_some()), cost);
    Some(())
}

/// Brackets that are missing, as in `wall & 1 == 0`, or that are too many.
pub(super) fn regroup<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let outer = node.parent_if(Kind::Binary)?;
    let (left, right) = outer.sides()?;
    let (inner_left, inner_right) = node.bare().sides().filter(|_| node.bare().is(Kind::Binary))?;
    if node.is(Kind::Brackets) {
        if node.bare().precedence() <= outer.precedence() {
            out.replace(node, node.bare().text(), 20);
        }
        return Some(());
    }
    let group = if node == left {
        inner_right.start()..right.end()
    } else {
        left.start()..inner_left.end()
    };
    let is_mixed = outer.is_logical() == node.is_logical()
        && (outer.is_number() || outer.is_logical() || node.is_comparison())
        && !outer.is_comparison();
    if is_mixed && (node.precedence() != outer.precedence() || node.operator() == "-") {
        let text = format!("({})", &node.tree.text[group.clone()]);
        out.add(node, vec![Change::new(group, text)], if node.is_comparison() { 8 } else { 15 });
    }
    Some(())
}

/// `a[i][j]` made `a[top + i][left + j]` or `a[i - top][j - left]`.
pub(super) fn shift_cell<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let (row, column) = cell(node)?;
    for (shift, distance) in out.survey.pairs_near(node, node.statement()?.start()) {
        for sign in ["+", "-"] {
            let shifted = |index: Node<'_>, by: &str| {
                Change::new(index.range(), format!("{} {sign} {by}", operand(index, sign)))
            };
            if shift[0] != row.text() {
                out.add(
                    node,
                    vec![shifted(row, shift[0]), shifted(column, shift[1])],
                    16 + distance / 2,
                );
            }
        }
    }
    Some(())
}

/// `i++` made `i += size`.
pub(super) fn longer_step<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let header = node.parent_if(Kind::Loop).filter(|_| node.is(Kind::Step))?;
    let counter = node.first()?.text();
    let near =
        node.function().names().filter(|&name| name.is_number() && distance_cost(node, name) <= 2);
    for name in near.filter(|name| node.tree.can_stand_at(name.text(), header.start())) {
        out.replace(node, format!("{counter} += {}", name.text()), 17 + distance_cost(node, name));
    }
    Some(())
}
