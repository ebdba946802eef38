//! A part of a condition dropped, negated or added.

use super::Proposals;
use super::layout::{Gap, is_whole_statement};
use super::missing_tests::tests_near;
use super::writing::{bracketed, in_place_of, operand, opposite};
use crate::syntax::{Kind, Language, Node};

/// `a && b` made `a` or `b`.
pub(super) fn drop_part<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    if node.is_logical() {
        node.children().iter().for_each(|kept| out.replace(node, kept.text(), 15));
    }
    // Python's `0 <= x < n`.
    if let [first, middle, last] = node.children()[..]
        && node.is_comparison()
    {
        out.replace(node, &node.tree.text[first.start()..middle.end()], 20);
        out.replace(node, &node.tree.text[middle.start()..last.end()], 20);
    }
    Some(())
}

/// `a` made `!a`, or `x < n` made `x >= n`.
pub(super) fn negate<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_negated =
        node.ancestors().skip(1).find(|owner| !owner.is(Kind::Brackets))?.is(Kind::Unary);
    if !node.is_test() || is_negated || node.is(Kind::Boolean) || node.is(Kind::Number) {
        return None;
    }
    let (text, precedence) = opposite(node, &|part| part.text().into());
    let cost = match node {
        _ if node.is_logical() => 19,
        _ if node.is_comparison() => 15,
        _ => 13,
    };
    out.replace(node, in_place_of(node, &text, precedence), cost);
    // `wall & 2 == 1`, where any number but 0 was meant.
    let (left, right) =
        node.sides().filter(|_| node.is_comparison() && node.operator().starts_with("=="))?;
    if right.number().is_some_and(|value| value != 0) {
        out.replace(node, format!("{} != 0", left.text()), 14);
    }
    Some(())
}

/// `a` made `a && b` or `a || b`.
pub(super) fn add_part<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let language = node.language();
    let (condition, skips) = match node.kind() {
        Kind::If | Kind::Else | Kind::Loop => {
            let only_jumps =
                node.body()?.statements().first().is_some_and(|first| first.is(Kind::Jump));
            (node.condition()?, only_jumps && !node.is(Kind::Loop))
        }
        Kind::Jump | Kind::Function => {
            (node.last().map(Node::bare).filter(|value| value.is_logical())?, false)
        }
        _ => return None,
    };
    // Whether one true part is enough.
    let is_any =
        if condition.is_logical() { ["||", "or"].contains(&condition.operator()) } else { skips };
    let joiner = language.spell(if is_any { "||" } else { "&&" });
    let old = operand(condition, joiner);
    let extra = if node.is(Kind::Loop) { 8 } else { 0 };
    for test in tests_near(node, condition.start(), out) {
        let new = if is_any { &test.to_skip } else { &test.to_go_on };
        let new = bracketed(new, !is_any && new.contains(language.spell("||")));
        let [first, second] = if test.goes_first { [&new, &old] } else { [&old, &new] };
        if !old.contains(&new) {
            out.replace(condition, format!("{first} {joiner} {second}"), test.cost + extra);
        }
    }
    // Python's `x < n` made `0 <= x < n`, and `0 <= x` made `0 <= x < n`.
    let bounds =
        condition.descendants().filter(|part| part.is_comparison() && part.children().len() == 2);
    for bound in
        bounds.filter(|bound| language == Language::Python && bound.operator().starts_with('<'))
    {
        out.replace(bound, format!("0 <= {}", bound.text()), 14);
        for limit in &out.survey.limits {
            out.replace(bound, format!("{} < {limit}", bound.text()), 17);
        }
    }
    Some(())
}

/// A new `if` around one statement, or a new `if ... continue` or `if ... return` before it.
pub(super) fn guard<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let language = node.language();
    let block = Some(node).filter(|&node| is_whole_statement(node))?.parent()?;
    let function = node.function();
    let is_in_loop =
        node.parent()?.within(Kind::Loop).is_some_and(|inner| function.holds(&inner.range()));
    let gives_nothing = function.part("type").is_none_or(|type_| type_.text() == "void");
    let is_first = block.statements().first() == Some(&node);
    let jump = match function.body() {
        _ if is_in_loop => Some("continue"),
        Some(body) if body == block && is_first && gives_nothing => Some("return"),
        _ => None,
    };
    let before = node.previous_statement();
    let is_usual_place = before.is_none_or(|before| !before.is(Kind::Loop));
    let can_wrap = node.is(Kind::Simple) && node.own_indent().is_some() && block.is(Kind::Block);
    for test in tests_near(node, node.start(), out) {
        if let Some(jump) = jump.filter(|_| is_usual_place) {
            let skip = language.guarded(&test.to_skip, &format!("{jump}{}", language.spell(";")));
            out.add(node, vec![Gap { beside: node, is_after: false }.insert(&skip)], test.cost + 3);
        }
        if can_wrap {
            out.replace(node, language.guarded(&test.to_go_on, node.text()), test.cost + 4);
        }
    }
    Some(())
}
