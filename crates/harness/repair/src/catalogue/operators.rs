//! One operator for another.

use super::Proposals;
use crate::edit::{Change, Cost};
use crate::syntax::{Kind, Language, Node};

/// Either of each two may have been written for the other.
#[rustfmt::skip]
const CONFUSED: &[(&str, &str, Cost)] = &[
    ("<", "<=", 10), (">", ">=", 10), ("==", "!=", 12), ("===", "!==", 12),
    ("<", ">", 14), ("<=", ">=", 14), ("<", ">=", 16), (">", "<=", 16),
    ("==", ">", 17), ("==", ">=", 17), ("==", "<=", 17), ("==", "<", 18), ("==", "===", 16),
    ("!=", ">", 18), ("!=", "<", 20), ("!=", ">=", 21), ("!=", "!==", 16),
    ("===", ">", 17), ("===", ">=", 17), ("===", "<=", 17), ("===", "<", 18), ("!==", ">", 18),
    ("is", "==", 12), ("in", "not in", 12),
    ("&&", "||", 11), ("and", "or", 11), ("&", "&&", 14), ("&", "and", 14), ("|", "||", 20),
    ("&", "|", 14), ("&", "^", 18), ("|", "^", 18), ("&", "%", 20), ("&", "==", 20), ("<<", ">>", 14),
    ("+", "-", 13), ("+", "*", 19), ("+", "|", 24), ("*", "/", 22), ("*", "<<", 18), ("*", "**", 13),
    ("^", "**", 10), ("/", "//", 11), ("/", "%", 16), ("//", "%", 16), ("/", ">>", 20),
    ("=", "+=", 13), ("=", "-=", 19), ("=", "|=", 21), ("+=", "-=", 13), ("+=", "*=", 20),
    ("+=", "|=", 20), ("|=", "^=", 20), ("-=", "^=", 22), ("*=", "<<=", 18), ("/=", "//=", 11),
    ("/=", ">>=", 18), ("<<=", ">>=", 16), ("++", "--", 13),
];

/// Each operator that this one may have been written for.
pub(super) fn replace<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    /// The rows that cost no more than this are about any values. The others need numbers.
    const FOR_ANY_VALUES: Cost = 12;
    let kinds = [Kind::Binary, Kind::Assignment, Kind::Step];
    let owner =
        node.parent().filter(|owner| node.is(Kind::Token) && kinds.contains(&owner.kind()))?;
    let language = node.language();
    // A script's types are only guessed, and its lists can be added.
    let is_unsure = !owner.is(Kind::Assignment) || owner.last()?.is(Kind::List);
    let has_numbers =
        owner.children().iter().all(|side| side.is_number()) || (language.is_script() && is_unsure);
    for &(first, second, cost) in
        CONFUSED.iter().filter(|row| [row.0, row.1].contains(&node.text()))
    {
        let other = if node.text() == first { second } else { first };
        let mixes_types =
            language == Language::Java && first == "&" && ["&&", "=="].contains(&second);
        if language.has_operator(other) && (has_numbers || cost <= FOR_ANY_VALUES) && !mixes_types {
            out.replace(node, other, cost);
        }
    }
    Some(())
}

/// `if (a = b)`, and `a == b;`.
pub(super) fn assignment_or_comparison<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let owner = node.parent().filter(|_| node.is(Kind::Token))?;
    match node.text() {
        "=" if owner.is_test() => out.replace(node, "==", 8),
        "==" | "===" if owner.parent()?.is(Kind::Simple) => out.replace(node, "=", 8),
        _ => {}
    }
    Some(())
}

/// The same slip all along one condition, as in `x <= n && y <= n`.
pub(super) fn replace_throughout<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    const MAX_COST: Cost = 11;
    let is_inner = node.ancestors().skip(1).any(Node::is_logical);
    let whole = match node.kind() {
        Kind::Binary if node.is_logical() && !is_inner => vec![node],
        // The loops over rows and over columns.
        Kind::Loop => vec![node.condition()?, node.body()?.statements().first()?.condition()?],
        _ => return None,
    };
    for &(first, second, cost) in CONFUSED.iter().filter(|row| row.2 <= MAX_COST) {
        for (old, new) in [(first, second), (second, first)] {
            let parts = whole.iter().flat_map(|part| part.descendants());
            let tokens = parts.filter(|token| token.is(Kind::Token) && token.text() == old);
            let changes = Vec::from_iter(tokens.map(|token| Change::new(token.range(), new)));
            if changes.len() > 1 && node.language().has_operator(new) {
                out.add(whole[0], changes, cost + 2);
            }
        }
    }
    Some(())
}

/// `a[i++]` or `a[++i]`.
pub(super) fn step_first_or_last<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_used = ![Kind::Simple, Kind::Loop].contains(&node.parent()?.kind());
    let target = node.first().filter(|_| node.is(Kind::Step) && is_used)?;
    let (name, step) = (target.text(), node.operator());
    let is_last = target.start() == node.start();
    out.replace(node, if is_last { format!("{step}{name}") } else { format!("{name}{step}") }, 12);
    out.replace(node, name, 18);
    Some(())
}
