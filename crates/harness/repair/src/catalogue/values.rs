//! Another constant, string, size or type.

use super::Proposals;
use super::arithmetic::is_value;
use super::writing::{bracketed, operand, renaming};
use crate::edit::{Change, Cost};
use crate::syntax::{Kind, Language, Node};

/// Old text in a string, and what may have been meant.
const IN_STRINGS: &[(&str, &str)] = &[
    (r"\r\n", r"\n"),
    (r"\n", r"\r\n"),
    (r"\n", " "),
    (" ", r"\n"),
    ("/n", r"\n"),
    ("%d", r"%d\n"),
    ("%d%d", r"%d\n%d"),
    ("%d", "%lld"),
    ("%lld", "%d"),
    ("%1d", "%d"),
    ("%c", "%d"),
    ("%f", "%d"),
];
const NARROW_TYPES: &[(&str, &str)] = &[
    ("char", "int"),
    ("unsigned char", "int"),
    ("short", "int"),
    ("byte", "int"),
    ("bool", "int"),
    ("unsigned", "int"),
    ("unsigned int", "int"),
    ("size_t", "int"),
    ("double", "int"),
    ("Int8Array", "Int32Array"),
    ("Uint8Array", "Int32Array"),
    ("Int16Array", "Int32Array"),
];

/// A number that is off by one, has the wrong sign, or stands where a variable should.
pub(super) fn number<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let value = node.number().filter(|_| !is_size(node))?;
    let parent = node.parent()?;
    // A bound, a table's entry and a loop's start are slipped on more often than a first value.
    let is_in_header = node.statement().is_some_and(|statement| statement.is(Kind::Loop));
    let is_in_table = parent.is(Kind::List) && parent.role() != "arguments";
    let near: Cost = if parent.is_comparison() || is_in_header || is_in_table { 12 } else { 14 };
    let mut others = vec![(value + 1, near), (value - 1, near)];
    others.push((-value, if is_in_table { near } else { 17 }));
    others.extend([(0, 15), (1, 16), (-1, 19), (value * 2, 17), (value / 2, 17)]);
    others.extend([(value * 4, 19), (value / 4, 19), (value + 2, 21), (value - 2, 21)]);
    others.extend(out.survey.numbers.iter().map(|&other| (other, 25)));
    for (other, cost) in others {
        let needs_brackets = other < 0 && parent.is(Kind::Binary) && !parent.is_comparison();
        out.replace(node, bracketed(&other.to_string(), needs_brackets), cost);
    }
    for variable in node.tree.visible(node.start()).filter(|each| each.type_.is_number()) {
        let is_limit = out.survey.limits.contains(&variable.name.as_str());
        if !is_in_table && node.within(Kind::Block).is_some() {
            out.replace(node, &variable.name, if is_limit && is_in_header { 18 } else { 26 });
        }
    }
    // The same wrong number twice, as in `x < 0 || y < 0` or `a[0][0]`.
    let whole =
        node.ancestors().take_while(|each| !each.is_statement() && !each.is(Kind::Block)).last()?;
    for other in [value + 1, value - 1] {
        let changes = renaming(whole, &[[node.text(), &other.to_string()]]);
        if changes.len() > 1 && !is_in_table {
            out.add(node, changes, near + 1);
        }
    }
    Some(())
}

/// A whole table of numbers: from another start, backwards, negated, or as the powers of two.
pub(super) fn table<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let entries =
        Some(node).filter(|node| node.is(Kind::List) && node.role() != "arguments")?.children();
    let values: Vec<i64> = entries.iter().map(|entry| entry.number()).collect::<Option<_>>()?;
    let count = Some(values.len()).filter(|count| (2..=8).contains(count))?;
    let mut tables =
        Vec::from_iter((1..count).map(|start| [&values[start..], &values[..start]].concat()));
    tables.push(values.iter().rev().copied().collect());
    tables.push(values.iter().map(|value| -value).collect());
    tables.push((0..count).map(|bit| 1 << bit).collect());
    for table in tables {
        let changes = entries
            .iter()
            .zip(table)
            .map(|(entry, value)| Change::new(entry.range(), value.to_string()));
        out.add(node, changes.collect(), 16);
    }
    Some(())
}

/// `true` for `false`.
pub(super) fn boolean<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_true = node.is(Kind::Boolean).then(|| node.text().eq_ignore_ascii_case("true"))?;
    if !node.is_test() {
        out.replace(node, node.language().spell(if is_true { "false" } else { "true" }), 14);
    }
    Some(())
}

/// Another separator, format or letter. No string that may name a file is changed.
pub(super) fn text<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_plain = |text: &Node<'_>| text.is(Kind::Text) && !text.text().contains('.');
    let text = Some(node).filter(is_plain)?.text();
    for (old, new) in IN_STRINGS {
        for (offset, _) in text.match_indices(old) {
            let start = node.start() + offset;
            out.add(node, vec![Change::new(start..start + old.len(), *new)], 16);
        }
    }
    let quote = text.chars().last()?;
    let is_letter = |text: &str| text.chars().count() == 3;
    if text.len() == 2 || is_letter(text) {
        out.replace(node, format!("{quote} {quote}"), 14);
        out.replace(node, format!("{quote}\\n{quote}"), 16);
    }
    for other in
        node.tree.all(Kind::Text).filter(|other| is_letter(other.text()) && is_letter(text))
    {
        out.replace(node, other.text(), 16);
    }
    Some(())
}

/// 0 or 1 for a name or a whole expression, such as a first value of `INT_MIN`.
pub(super) fn constant_for_expression<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let text = node.text().to_lowercase();
    let is_extreme =
        ["_min", "_max", "min_", "max_", "inf", "1e9"].iter().any(|word| text.contains(word));
    let cost = match node.assigned_to() {
        Some(_) if is_extreme && !text.contains(',') => 13,
        Some(_) if is_value(node) => 22,
        _ if is_value(node) && node.is(Kind::Name) => 25,
        _ => return None,
    };
    out.replace(node, "0", cost);
    out.replace(node, "1", cost + 1);
    Some(())
}

/// Whether it says how large an array is, or is a global constant that may.
pub(crate) fn is_size(node: Node<'_>) -> bool {
    const MIN_CONSTANT: i64 = 16;
    let Some(parent) = node.parent() else { return false };
    let is_repeated = parent.operator() == "*"
        && parent.first().is_some_and(|list| list.is(Kind::List) && list != node);
    let is_constant = node.role() == "value" && node.within(Kind::Block).is_none();
    let maker =
        parent.parent_if(Kind::Call).and_then(Node::first).filter(|_| parent.first() == Some(node));
    !node.is(Kind::Token)
        && (node.role() == "size"
            || parent.name() == "dimensions_expr"
            || is_repeated
            || maker.is_some_and(|maker| {
                maker.text().ends_with("Array") || maker.text().ends_with("setrecursionlimit")
            })
            || (is_constant && node.number().is_some_and(|value| value >= MIN_CONSTANT)))
}

/// A larger array.
pub(super) fn array_size<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let size = Some(node).filter(|&node| is_size(node))?;
    let mut sizes: Vec<(String, Cost)> = Vec::new();
    if let Some(value) = size.number() {
        let larger = [(value + 1, 14), (value * 2, 17), (value * 10, 18), (value * 100, 20)];
        let larger = larger.into_iter().chain([((value + 1).pow(2), 19), (value - 1, 24)]);
        let fits = |&(value, _): &(i64, Cost)| (1..=10_000_000).contains(&value);
        sizes.extend(larger.filter(fits).map(|(value, cost)| (value.to_string(), cost)));
    } else {
        let factor = operand(size, "*");
        sizes.push((format!("{} + 1", operand(size, "+")), 14));
        sizes.push((format!("{factor} * {factor}"), 18));
        sizes.push((format!("{factor} * 2"), 21));
        let limits =
            out.survey.limits.iter().filter(|limit| node.tree.can_stand_at(limit, node.start()));
        sizes.extend(limits.map(|limit| (format!("{factor} * {limit} + 1"), 20)));
    }
    let is_factor = node.parent_if(Kind::Binary).is_some();
    for (text, cost) in sizes {
        let text = bracketed(&text, is_factor && size.number().is_none());
        out.replace(size, &text, cost);
        // Both sides of a grid, or of all the grids that one line declares.
        let alike = size.statement().into_iter().flat_map(Node::descendants);
        let alike = alike.filter(|&other| other.text() == size.text() && is_size(other));
        let changes = Vec::from_iter(alike.map(|other| Change::new(other.range(), &text)));
        out.add(size, changes, cost - 1);
    }
    Some(())
}

/// `int` for a type that holds less.
pub(super) fn wider_type<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_type = ["type", "element", "constructor"].contains(&node.role());
    let (old, new) = NARROW_TYPES.iter().find(|(old, _)| is_type && node.text() == *old)?;
    let is_usual = *old == "bool" || (*old == "double" && node.language() == Language::Java);
    let changes = renaming(node.statement()?, &[[old, new]]);
    out.add(node, changes, if is_usual { 22 } else { 14 });
    Some(())
}
