//! Writing an expression with just the brackets that it needs.

use crate::edit::{Change, apply};
use crate::syntax::{Kind, Language, Node, Tree};

/// The text of `node`, fit to be an operand of `operator`.
pub(super) fn operand(node: Node<'_>, operator: &str) -> String {
    bracketed(node.text(), node.precedence() < node.language().precedence(operator))
}

/// `left operator right`, fit to stand in the place of `node`.
pub(super) fn operation(node: Node<'_>, left: &str, operator: &str, right: &str) -> String {
    in_place_of(node, &format!("{left} {operator} {right}"), node.language().precedence(operator))
}

/// An expression of this precedence, fit to stand in the place of `node`.
pub(super) fn in_place_of(node: Node<'_>, text: &str, precedence: u8) -> String {
    let Some(parent) = node.parent() else { return text.into() };
    let is_first = parent.first() == Some(node);
    let needs_brackets = match parent.kind() {
        Kind::Binary if is_first => precedence < parent.precedence(),
        Kind::Binary => precedence <= parent.precedence(),
        Kind::Unary => precedence < parent.precedence(),
        Kind::Index | Kind::Field | Kind::Call => is_first && precedence < parent.precedence(),
        _ => parent.name() == "cast_expression",
    };
    bracketed(text, needs_brackets)
}

pub(super) fn bracketed(text: &str, needs_brackets: bool) -> String {
    if needs_brackets { format!("({text})") } else { text.into() }
}

/// The opposite of a test, and that opposite's precedence.
pub(super) fn opposite(test: Node<'_>, text_of: &dyn Fn(Node<'_>) -> String) -> (String, u8) {
    const OPPOSITES: [[&str; 2]; 4] = [["<", ">="], [">", "<="], ["==", "!="], ["===", "!=="]];
    let language = test.language();
    let row = OPPOSITES.iter().find(|row| row.contains(&test.operator()));
    match (&test.children()[..], row) {
        (&[left, right], Some(row)) if test.is(Kind::Binary) => {
            let other = row[usize::from(row[0] == test.operator())];
            (format!("{} {other} {}", text_of(left), text_of(right)), test.precedence())
        }
        (&[inner], _) if test.is(Kind::Unary) && ["!", "not"].contains(&test.operator()) => {
            (text_of(inner), inner.precedence())
        }
        _ => {
            let not = language.spell("!");
            let precedence = language.precedence(if not == "!" { "**" } else { "not" });
            let inner = bracketed(&text_of(test), test.precedence() < precedence);
            (format!("{not}{inner}"), precedence)
        }
    }
}

/// The changes that give each part of `node` whose text is an old one of `names` the new one.
pub(super) fn renaming(node: Node<'_>, names: &[[&str; 2]]) -> Vec<Change> {
    let mut changes: Vec<Change> = Vec::new();
    for part in node.descendants() {
        let is_member =
            part.parent_if(Kind::Field).is_some_and(|field| field.first() != Some(part));
        let is_member =
            is_member || (part.role() == "name" && part.parent_if(Kind::Call).is_some());
        let is_done = changes.last().is_some_and(|last| part.start() < last.range.end);
        if let Some([_, new]) = names.iter().find(|[old, _]| *old == part.text())
            && !is_member
            && !is_done
        {
            changes.push(Change::new(part.range(), *new));
        }
    }
    changes
}

/// The text of `node` after such a renaming.
pub(super) fn renamed(node: Node<'_>, names: &[[&str; 2]]) -> String {
    apply(&node.tree.text, node.range(), &renaming(node, names))
}

/// Whether a source can call `max`.
pub(super) fn has_max(tree: &Tree) -> bool {
    match tree.language {
        Language::C => false,
        Language::Cpp => {
            tree.text.contains("namespace std")
                && tree.variables.iter().all(|each| each.name != "max")
        }
        Language::Java | Language::JavaScript | Language::Python => true,
    }
}

/// The larger of two numbers.
pub(super) fn larger(tree: &Tree, first: &str, second: &str) -> String {
    if has_max(tree) {
        format!("{}({first}, {second})", tree.language.spell("max"))
    } else {
        format!("({second} > {first} ? {second} : {first})")
    }
}

/// The statement that raises a variable to a value, without its `;`.
pub(super) fn raising(tree: &Tree, variable: &str, value: &str) -> String {
    if has_max(tree) {
        format!("{variable} = {}", larger(tree, variable, value))
    } else {
        format!("if ({value} > {variable}) {variable} = {value}")
    }
}
