//! One name for another.

use super::Proposals;
use super::survey::{distance_cost, pairs_in};
use super::writing::renaming;
use crate::edit::Cost;
use crate::syntax::Language::{self, Cpp, Java, JavaScript, Python};
use crate::syntax::{Kind, Node, Variable};

/// Each function of a row may have been called for another of that row.
const CONFUSED_FUNCTIONS: &[(&[Language], &str)] = &[
    (&[Cpp, Java, JavaScript], "min max"),
    (&[Cpp, Java, JavaScript], "floor ceil"),
    (&[Cpp], "min_element max_element"),
    (&[Cpp], "front back"),
    (&[Cpp], "pop_front pop_back"),
    (&[Java], "peek poll"),
    (&[Java], "pollFirst pollLast"),
    (&[Java], "print println"),
    (&[JavaScript], "pop shift"),
    (&[JavaScript], "push unshift"),
    (&[JavaScript], "some every"),
    (&[JavaScript], "parseInt Number"),
    (&[Python], "min max sum len"),
    (&[Python], "pop popleft"),
    (&[Python], "append appendleft extend"),
    (&[Python], "readline readlines"),
    (&[Python], "copy deepcopy"),
    (&[Python], "any all"),
];
/// The most that a name costs which is likely to be confused with another.
pub(super) const LIKELY: Cost = 15;

/// How unlikely it is that the name at `node` was written for `other`.
pub(super) fn confusion(node: Node<'_>, other: &Variable, out: &Proposals<'_>) -> Cost {
    let declaration = |variable: &Variable| variable.declared(node.tree).statement();
    let are_declared_together = node.variable().and_then(declaration) == declaration(other);
    let (name, other) = (node.text(), other.name.as_str());
    let differences = name.chars().zip(other.chars()).filter(|(one, two)| one != two).count();
    let is_extended = |long: &str, short: &str| long.ends_with(short) || long.starts_with(short);
    let is_alike = (name.len() == other.len() && differences == 1 && name.len() > 1)
        || name.eq_ignore_ascii_case(other)
        || is_extended(&name.to_lowercase(), &other.to_lowercase())
        || is_extended(&other.to_lowercase(), &name.to_lowercase());
    let uses = node.function().names().filter(|each| each.text() == other);
    let distance = uses.map(|each| distance_cost(node, each)).min().unwrap_or(7);
    match node.type_() {
        _ if out.survey.are_partners(name, other) => 11,
        _ if is_alike => 12 + distance / 2,
        Some(type_) if type_.depth > 0 => 13 + distance / 2,
        _ if out.survey.unread.contains(&other) => 13,
        _ if are_declared_together && node.within(Kind::Loop).is_some() => 14 + distance / 2,
        _ => 17 + distance,
    }
}

/// The other variables that could stand in the place of a name.
fn rivals<'a>(node: Node<'a>) -> Option<impl Iterator<Item = &'a Variable>> {
    let own = node.variable().filter(|_| !node.is_new_name())?;
    let is_in_global =
        node.within(Kind::Block).is_none() && node.within(Kind::Declaration).is_some();
    let declaration = node.within(Kind::Declarator);
    Some(node.tree.visible(node.start()).filter(move |other| {
        let is_being_declared =
            declaration.is_some_and(|by| by.holds(&other.declared(node.tree).range()));
        let can_be_used = if other.is_constant { !node.is_written() } else { !is_in_global };
        other.name != own.name
            && can_be_used
            && !is_being_declared
            && is_same_type(node, own, other)
    }))
}

fn is_same_type(node: Node<'_>, own: &Variable, other: &Variable) -> bool {
    let (type_, other_type) = (&own.type_, &other.type_);
    let is_indexed = node.parent_if(Kind::Index).is_some_and(|entry| entry.first() == Some(node));
    let are_alike_arrays = is_indexed && type_.depth == other_type.depth;
    let is_plain = |item: &str| ["int", "bool"].contains(&item);
    match node.language() {
        Java => type_ == other_type,
        // A script's grid that is only ever passed on shows no depth.
        JavaScript | Python => {
            let is_passed = node.parent_if(Kind::List).is_some() || node.assigned_to().is_some();
            type_ == other_type
                || are_alike_arrays
                || (is_passed && type_.depth + other_type.depth > 1)
        }
        // An array has no methods, and a flag cannot be counted down.
        _ if node.parent_if(Kind::Field).is_some() => {
            let written = |each: &Variable| {
                each.declared(node.tree).statement()?.part("type").map(Node::text)
            };
            type_ == other_type && (type_.depth == 0 || written(own) == written(other))
        }
        _ => {
            let is_mixed = is_plain(&type_.item) && is_plain(&other_type.item);
            type_ == other_type
                || (are_alike_arrays && is_mixed && node.within(Kind::Step).is_none())
        }
    }
}

/// Another variable of the same type.
pub(super) fn variable<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    for other in rivals(node)? {
        out.replace(node, &other.name, confusion(node, other, out));
    }
    Some(())
}

/// The parts of a statement in which one slip may be repeated: all of it, or its condition or its header.
pub(super) fn header(statement: Node<'_>) -> Vec<Node<'_>> {
    match statement.body() {
        Some(body) => statement.children().into_iter().take_while(|&part| part != body).collect(),
        None => vec![statement],
    }
}

/// The same wrong name all through one statement, as in `best = max(best, size)`.
pub(super) fn variable_throughout<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let statement = node.statement()?;
    for other in rivals(node)? {
        let names = [[node.text(), other.name.as_str()]];
        let cost = confusion(node, other, out);
        let in_header = header(statement).into_iter().flat_map(|part| renaming(part, &names));
        let in_short_body =
            (statement.last_line() <= statement.line() + 2).then(|| renaming(statement, &names));
        for changes in [in_header.collect()].into_iter().chain(in_short_body) {
            if changes.len() > 1 && !statement.holds(&node.variable()?.declared(node.tree).range())
            {
                out.add(node, changes, cost + 2);
            }
        }
    }
    Some(())
}

/// `x` and `y` where `nx` and `ny` were meant: in one cell, in one statement, or in two in a row.
pub(super) fn pair<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let statement = node.statement()?;
    let mut groups = vec![(vec![node], 13)];
    if node == statement {
        let next = statement.next_statement().filter(|next| next.kind() == statement.kind());
        groups = vec![(header(statement), 14)];
        groups.extend(next.map(|next| ([header(statement), header(next)].concat(), 14)));
    } else if pairs_in(node).is_empty() {
        return None;
    }
    let near = out.survey.pairs_near(node, statement.start());
    for (parts, cost) in groups {
        let inside = Vec::from_iter(parts.iter().flat_map(|part| part.descendants()));
        let is_only_read = |term: &&str| {
            let mut uses = inside.iter().filter(|part| part.text() == *term).peekable();
            uses.peek().is_some() && !uses.any(|used| used.is_new_name())
        };
        for (old, _) in near.iter().filter(|(old, _)| old.iter().all(is_only_read)) {
            for (new, distance) in &near {
                let names = [[old[0], new[0]], [old[1], new[1]]];
                let changes = parts.iter().flat_map(|&part| renaming(part, &names));
                out.add(node, changes.collect(), cost + distance);
            }
        }
    }
    Some(())
}

/// `p.x` for `p.y`.
pub(super) fn field<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_data =
        |field: &Node<'_>| field.is(Kind::Field) && field.role() != "function" && field.is_number();
    let (owner, name) = Some(node).filter(is_data)?.sides()?;
    let alike = node
        .tree
        .all(Kind::Field)
        .filter(is_data)
        .filter(|other| other.first().is_some_and(|of| of.text() == owner.text()));
    let declared =
        node.tree.variables.iter().filter(|each| each.is_field && each.type_.is_number());
    let is_declared = declared.clone().any(|each| each.name == name.text());
    let mut others = Vec::from_iter(alike.filter_map(Node::last).map(Node::text));
    others.extend(declared.filter(|_| is_declared).map(|each| each.name.as_str()));
    if ["first", "second"].contains(&name.text()) {
        others = vec!["first", "second"];
    }
    for other in others {
        out.replace(name, other, 12);
    }
    Some(())
}

/// Another function of the library, or another of the source's own that takes the same.
pub(super) fn function<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_passed =
        node.is(Kind::Name) && node.parent_if(Kind::List).is_some() && node.variable().is_none();
    let callee = if is_passed { node } else { node.callee().filter(|_| node.is(Kind::Call))? };
    let is_called = |function: &Node<'_>| {
        function.function_name().is_some_and(|name| name.text() == callee.text())
    };
    let Some(own) = node.tree.all(Kind::Function).find(is_called) else {
        for (languages, row) in CONFUSED_FUNCTIONS {
            if languages.contains(&node.language())
                && row.split(' ').any(|name| name == callee.text())
            {
                row.split(' ').for_each(|other| out.replace(callee, other, 13));
            }
        }
        return Some(());
    };
    let is_declared =
        |other: &Node<'_>| other.start() < node.start() || !node.language().is_c_or_cpp();
    let alike = node
        .tree
        .all(Kind::Function)
        .filter(is_declared)
        .filter(|&other| signature(other) == signature(own));
    for name in alike.filter_map(Node::function_name).filter(|name| name.text() != "main") {
        out.replace(callee, name.text(), 18);
    }
    Some(())
}

/// The types of a function's result and of its parameters, as far as they are written.
fn signature(function: Node<'_>) -> Vec<Option<&str>> {
    let list = function.descendants().find(|part| part.role() == "parameters");
    let typed = [function].into_iter().chain(list.into_iter().flat_map(Node::children));
    typed.map(|part| part.part("type").map(Node::text)).collect()
}

/// A name or an entry for another that is used close by, as `size[room]` for `room`.
pub(super) fn term<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_term = |term: &Node<'_>| {
        let kinds = [Kind::Name, Kind::Index, Kind::Field, Kind::Call];
        kinds.contains(&term.kind()) && term.is_number() && !term.is_new_name()
    };
    let statement =
        node.statement().filter(|_| is_term(&node) && node.parent_if(Kind::Simple).is_none())?;
    let array =
        |term: Node<'a>| term.names().next().filter(|_| term.is(Kind::Index)).map(Node::text);
    let near = node.function().descendants().filter(|&other| distance_cost(node, other) <= 4);
    for other in near.filter(is_term) {
        let cost = match array(node) {
            _ if node.is(Kind::Name) && other.is(Kind::Name) => continue,
            _ if node.is_written() && !other.is(Kind::Index) => continue,
            Some(name) if array(other) == Some(name) => 15 + distance_cost(node, other),
            _ if node.holds(&other.range()) => 22,
            _ => 24 + distance_cost(node, other),
        };
        let is_in_view = node.tree.can_stand_at(other.text(), statement.start());
        if is_in_view && node.type_() == other.type_() {
            out.replace(node, other.text(), cost);
        }
    }
    Some(())
}

/// `y` for `cell.y`, where `cell.x` is used close by.
pub(super) fn field_for_name<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let name =
        node.variable().filter(|_| node.is_number() && !node.is_new_name()).map(|own| &own.name)?;
    node.tree.variables.iter().find(|each| each.is_field && each.name == *name)?;
    let near = node.function().descendants().filter(|&other| distance_cost(node, other) <= 2);
    for field in near.filter(|other| other.is(Kind::Field) && other.is_number()) {
        let text = format!("{}{}{name}", field.first()?.text(), field.operator());
        if node.tree.can_stand_at(field.first()?.text(), node.start()) {
            out.replace(node, text, 13 + distance_cost(node, field));
        }
    }
    Some(())
}

/// A linked list that starts over: `node->next = NULL` for `node->next = head[room]`.
pub(super) fn entry_for_null<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_null = ["NULL", "nullptr", "null", "None"].contains(&node.text());
    let wanted = node.assigned_to().filter(|_| is_null)?.type_();
    let near = node.function().descendants().filter(|&other| distance_cost(node, other) <= 2);
    for other in near.filter(|other| other.is(Kind::Index) && other.type_() == wanted) {
        out.replace(node, other.text(), 17);
    }
    Some(())
}
