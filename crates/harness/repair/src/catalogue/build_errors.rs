//! Edits for a source that does not build. Each needs a build of its own, so they are few.

use gridlab_exec::pattern;

use super::{ONLY_AT_AN_ERROR, Proposals, headers};
use crate::edit::Change;
use crate::syntax::{Kind, Language, Node};

/// The lines at the top that are missing: one, or else all of them.
pub(super) fn missing_header<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let tree = node.parent().is_none().then_some(node.tree)?;
    let without_spaces = |text: &str| text.replace(' ', "");
    let mut lines = headers::needed(tree);
    if tree.language == Language::Cpp {
        lines.push("using namespace std;".into());
    }
    lines.retain(|line| !without_spaces(&tree.text).contains(&without_spaces(line)));

    let is_header = |part: &Node<'_>| {
        ["#include", "import", "package"].iter().any(|start| part.text().starts_with(start))
    };
    let last = node.children().into_iter().take_while(is_header).last();
    let (beside, offset) =
        last.map_or((node, 0), |last| (last, last.start() + last.text().trim_end().len()));
    let mut add = |text: &str, cost| {
        let text = if last.is_some() { format!("\n{text}") } else { format!("{text}\n") };
        out.add(
            beside,
            vec![Change { is_new_statement: true, ..Change::insert(offset, text) }],
            cost,
        );
    };
    lines.iter().for_each(|line| add(line, 10));
    if !lines.is_empty() {
        add(&lines.join("\n"), 11);
    }
    let wrong =
        node.descendants().find(|name| name.role() == "path" && name.text().contains("stdc++"))?;
    out.replace(wrong, "<bits/stdc++.h>", 8);
    Some(())
}

/// Characters that are not ASCII: those in one place, or every space that is no plain one.
pub(super) fn stray_characters<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let text = node.parent().is_none().then_some(&node.tree.text)?;
    let mut spaces = Vec::new();
    for found in pattern(r"[^\x00-\x7f]+").find_iter(text) {
        let count = found.as_str().chars().filter(|each| each.is_whitespace()).count();
        let change = Change::new(found.range(), " ".repeat(count));
        spaces.extend((count > 0).then(|| change.clone()));
        out.add_at(
            1 + text[..found.start()].matches('\n').count(),
            vec![change],
            ONLY_AT_AN_ERROR + 2,
        );
    }
    out.add_at(1 + text[..spaces.first()?.range.start].matches('\n').count(), spaces, 8);
    Some(())
}

/// A semicolon or a bracket that the parser has missed.
pub(super) fn missing_token<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let token = Some(node).filter(|node| node.is(Kind::Token) && node.text().is_empty())?;
    out.add(token, vec![Change::insert(token.start(), token.name())], 9);
    Some(())
}

/// A line that lacks its semicolon, or in Python its colon.
pub(super) fn missing_last_sign<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_word = node.children_and_tokens().next().is_none() && !";:{".contains(node.text());
    let rest = node.tree.text[node.end()..].split('\n').next()?.trim();
    if is_word && (rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')) {
        let sign = if node.language() == Language::Python { ":" } else { ";" };
        out.add(node, vec![Change::insert(node.end(), sign)], ONLY_AT_AN_ERROR + 9);
    }
    Some(())
}

/// A name that nothing declares, and that is one letter away from a variable's.
pub(super) fn misspelt_name<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_unknown =
        node.name() == "identifier" && node.variable().is_none() && !node.is_new_name();
    let name =
        Some(node.text()).filter(|_| is_unknown && !["field", "name"].contains(&node.role()))?;
    for variable in node.tree.visible(node.start()) {
        let likeness =
            similar::TextDiff::from_chars(&name.to_lowercase(), &variable.name.to_lowercase())
                .ratio();
        if likeness >= 0.6 {
            out.replace(node, &variable.name, ONLY_AT_AN_ERROR + 12 - (10.0 * likeness) as i32);
        }
    }
    Some(())
}

/// A line that is no code, or an import that is not there to be had.
pub(super) fn delete_line<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let text = node.parent().is_none().then_some(&node.tree.text)?;
    let mut start = 0;
    for (number, line) in (1..).zip(text.split('\n')) {
        out.add_at(number, vec![Change::new(start..start + line.len(), "")], ONLY_AT_AN_ERROR + 12);
        start += line.len() + 1;
    }
    Some(())
}
