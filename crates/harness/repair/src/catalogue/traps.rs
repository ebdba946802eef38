//! The traps of each language that take more than a pattern to tell.

use super::Proposals;
use super::layout::Gap;
use crate::edit::Change;
use crate::syntax::Language::{Cpp, Java, JavaScript, Python};
use crate::syntax::{Kind, Node, Variable};

/// `b = a`, which only gives the same rows a second name.
pub(super) fn second_name<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let depth = node.assigned_to().and(node.type_())?.depth;
    let name = node.text();
    let copy = match (node.language(), depth) {
        (Python, 2) => format!("[row[:] for row in {name}]"),
        (Python, 1) => format!("{name}[:]"),
        (JavaScript, 2) => format!("{name}.map((row) => [...row])"),
        (JavaScript, 1) => format!("[...{name}]"),
        (Java, 2) => {
            format!("java.util.Arrays.stream({name}).map(int[]::clone).toArray(int[][]::new)")
        }
        (Java, 1) => format!("{name}.clone()"),
        _ => return None,
    };
    out.replace(node, copy, 12);
    Some(())
}

/// `max(best, size);` with no `best =` before it, and a call whose value nobody takes.
pub(super) fn result_thrown_away<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    node.parent_if(Kind::Simple).filter(|_| [Kind::Call, Kind::Binary].contains(&node.kind()))?;
    let is_script = node.language().is_script();
    let type_ = node.type_();
    let is_own = |name: &str| node.names().any(|own| own.text() == name);
    for variable in node.tree.visible(node.start()).filter(|each| !each.is_constant) {
        let name = &variable.name;
        if type_.as_ref() == Some(&variable.type_)
            || (is_script && (type_.is_some() || is_own(name)))
        {
            let cost =
                if is_own(name) || (variable.type_.depth > 0 && !is_script) { 13 } else { 21 };
            out.replace(node, format!("{name} = {}", node.text()), cost);
            if variable.type_.is_number() {
                out.replace(node, format!("{name} += {}", node.text()), 18);
            }
        }
    }
    let function = node.within(Kind::Function)?;
    if is_script && function.body()?.last() == node.parent() {
        out.replace(node, format!("return {}", node.text()), 13);
    } else if type_?.item != "void" {
        out.replace(node, format!("return {}", node.text()), 20);
    }
    Some(())
}

/// JavaScript's `const`, `var` and `for ... in`, and a `static` that keeps a value from call to call.
pub(super) fn keyword<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_local = node.is(Kind::Token) && node.within(Kind::Block).is_some();
    match (node.language(), node.text()) {
        (JavaScript, "const" | "var") => out.replace(node, "let", 20),
        (JavaScript, "in") => out.replace(node, "of", 10),
        (language, "static") if language.is_c_or_cpp() && is_local => {
            let with_space = node.start()
                ..node.end() + usize::from(node.tree.text[node.end()..].starts_with(' '));
            out.add(node, vec![Change::new(with_space, "")], 14);
        }
        _ => {}
    }
    Some(())
}

/// The variable that this name declares.
fn declared_by(name: Node<'_>) -> Option<&Variable> {
    name.tree.variables.iter().find(|variable| variable.declared(name.tree) == name)
}

/// A variable with no first value, or one that hides another.
pub(super) fn declaration<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let type_ = &declared_by(node)?.type_;
    let is_own = |by: &Node<'_>| by.is_statement() && by.function() == node.function();
    let statement = node.within(Kind::Declaration).filter(is_own)?;
    let declarator = node.ancestors().find(|part| part.parent() == Some(statement))?;
    if declarator.part("value").is_some() {
        node.tree.variable(node.text(), statement.start().checked_sub(1)?)?;
        out.add(node, vec![Change::new(statement.start()..declarator.start(), "")], 11);
        return Some(());
    }
    let is_plain = ["int", "bool"].contains(&&*type_.item) && !statement.text().contains("vector");
    if is_plain && node.language() != Java {
        let zero = if type_.depth > 0 { " = {0}" } else { " = 0" };
        out.add(node, vec![Change::insert(declarator.end(), zero)], 10);
    }
    Some(())
}

/// A parameter of C++ that is a copy, where the caller's own was meant.
pub(super) fn reference<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_copied = node.parent()?.part("type").is_some() && !node.parent()?.is(Kind::Declaration);
    if node.language() == Cpp && is_copied && !declared_by(node)?.type_.is_number() {
        out.add(node, vec![Change::insert(node.start(), "&")], 14);
    }
    Some(())
}

/// `#define SIDE 1 << n`, which falls apart beside a tighter operator.
pub(super) fn macro_brackets<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_operation = node.is(Kind::Binary) || node.is(Kind::Choice);
    if is_operation && node.parent()?.name().starts_with("preproc_") {
        out.replace(node, format!("({})", node.text()), 8);
    }
    Some(())
}

/// A loop's counter that is global, and so is shared with a recursive call.
pub(super) fn shared_counter<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    node.parent_if(Kind::Loop).filter(|_| node.is(Kind::Assignment) && node.operator() == "=")?;
    let name = node.first().filter(|name| name.is(Kind::Name))?;
    let function = node.within(Kind::Function)?;
    if name.variable().is_none_or(|variable| !function.holds(&variable.scope)) {
        let word = if node.language() == JavaScript { "let" } else { "int" };
        out.replace(node, format!("{word} {}", node.text()), 13);
    }
    Some(())
}

/// A Python function that sets a variable of its own, for want of `global`.
pub(super) fn missing_global<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let body = node.body().filter(|_| node.is(Kind::Function) && node.language() == Python)?;
    let first = Gap { beside: *body.statements().first()?, is_after: false };
    let word = if node.parent()?.function() == node.tree.root() { "global" } else { "nonlocal" };
    for written in node.descendants().filter(|part| part.is(Kind::Name) && part.is_written()) {
        if node.tree.variable(written.text(), node.start().checked_sub(1)?).is_some() {
            out.add(first.beside, vec![first.insert(&format!("{word} {}", written.text()))], 13);
        }
    }
    Some(())
}

/// A Python function that calls itself, with the usual limit of a thousand calls.
pub(super) fn recursion_limit<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    const LIMIT: &str = "sys.setrecursionlimit(10**6)";
    let is_pythons = node.is(Kind::Function) && node.language() == Python;
    let name = node.function_name().filter(|_| is_pythons)?;
    node.descendants().find(|call| call.calls(name.text()))?;

    let root = node.tree.root();
    let import = root.statements().into_iter().find(|each| each.text() == "import sys");
    let (gap, text) = match import {
        Some(beside) => (Gap { beside, is_after: true }, LIMIT.to_owned()),
        None => (Gap { beside: root.first()?, is_after: false }, format!("import sys\n{LIMIT}")),
    };
    let cost = if root.text().contains("setrecursionlimit") { 30 } else { 4 };
    out.add(gap.beside, vec![gap.insert(&text)], cost);
    Some(())
}
