//! A part of a condition dropped, negated or added.

use super::Proposals;
use super::layout::{Gap, is_whole_statement};
use super::survey::{distance_cost, is_term, pairs_in};
use super::writing::{bracketed, in_place_of, operand, opposite, renamed};
use crate::edit::Cost;
use crate::syntax::{Kind, Language, Node};

/// A test that could be added, in both its forms.
struct Test {
    to_go_on: String,
    to_skip: String,
    /// Whether it must be asked before the others, as a bound must.
    goes_first: bool,
    cost: Cost,
}

impl Test {
    fn comparing(left: &str, [to_go_on, to_skip]: [&str; 2], right: &str, cost: Cost) -> Self {
        Self {
            to_go_on: format!("{left} {to_go_on} {right}"),
            to_skip: format!("{left} {to_skip} {right}"),
            goes_first: !left.contains('['),
            cost,
        }
    }

    fn reversed(&self) -> Self {
        let Self { to_go_on, to_skip, goes_first, cost } = self;
        Self {
            to_go_on: to_skip.clone(),
            to_skip: to_go_on.clone(),
            goes_first: *goes_first,
            cost: cost + 1,
        }
    }
}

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

pub(super) fn negate<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let is_negated =
        node.ancestors().skip(1).find(|owner| !owner.is(Kind::Brackets))?.is(Kind::Unary);
    if !node.is_test() || is_negated || node.is(Kind::Boolean) || node.is(Kind::Number) {
        return None;
    }
    let (text, precedence) = opposite(node, &|part| part.text().into());
    out.replace(
        node,
        in_place_of(node, &text, precedence),
        if node.is_logical() { 19 } else { 13 },
    );
    // `wall & 2 == 1`, where any number but 0 was meant.
    let (left, right) =
        node.sides().filter(|_| node.is_comparison() && node.operator().starts_with("=="))?;
    if right.number().is_some_and(|value| value != 0) {
        out.replace(node, format!("{} != 0", left.text()), 14);
    }
    Some(())
}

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
    let is_any = if condition.is_logical() { condition.precedence() == 1 } else { skips };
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

/// The tests that might be missing at this offset of a statement.
fn tests_near<'a>(node: Node<'a>, offset: usize, out: &Proposals<'a>) -> Vec<Test> {
    let mut tests = Vec::new();
    let pairs = out.survey.pairs_near(node, offset);
    for &(pair, distance) in pairs.iter().filter(|(_, distance)| *distance <= 2) {
        tests.extend(tests_of_cell(node, offset, pair, distance));
        tests.extend(bounds(node, pair, distance, out));
    }
    tests.extend(copied_tests(node, &pairs));
    tests.extend(tests_of_terms(node, out));
    tests.retain(|test| node.tree.can_stand_at(&test.to_go_on, offset));
    tests
}

/// "Has ice" or "is not visited", for each grid.
fn tests_of_cell(
    node: Node<'_>,
    offset: usize,
    [row, column]: [&str; 2],
    distance: Cost,
) -> Vec<Test> {
    let mut tests = Vec::new();
    for grid in node.tree.visible(offset).filter(|grid| grid.type_.depth == 2) {
        let cell = format!("{}[{row}][{column}]", grid.name);
        let cost = 15 + distance;
        let test = match grid.type_.item.as_str() {
            "bool" => Test {
                to_go_on: format!("{}{cell}", node.language().spell("!")),
                to_skip: cell,
                goes_first: false,
                cost,
            },
            "int" => Test::comparing(&cell, ["!=", "=="], "0", cost),
            _ => continue,
        };
        tests.extend([test.reversed(), test]);
    }
    tests
}

/// One bound of one coordinate, or all four.
fn bounds(node: Node<'_>, pair: [&str; 2], distance: Cost, out: &Proposals<'_>) -> Vec<Test> {
    let [and, or] = ["&&", "||"].map(|word| format!(" {} ", node.language().spell(word)));
    let all = |tests: &[Test]| Test {
        to_go_on: Vec::from_iter(tests.iter().map(|test| test.to_go_on.as_str())).join(&and),
        to_skip: Vec::from_iter(tests.iter().map(|test| test.to_skip.as_str())).join(&or),
        goes_first: true,
        cost: 18 + distance,
    };
    let mut tests = Vec::new();
    for (first, upper) in [("0", ["<", ">="]), ("1", ["<=", ">"])] {
        let lower = |term| Test::comparing(term, [">=", "<"], first, 16 + distance);
        let below = |term, limit| Test::comparing(term, upper, limit, 17 + distance);
        tests.extend(pair.map(lower));
        tests.push(all(&pair.map(lower)));
        for &rows in out.survey.limits.iter().take(3) {
            tests.extend(pair.map(|term| below(term, rows)));
            for &columns in out.survey.limits.iter().take(3) {
                let [row, column] = pair;
                let sides = [lower(row), below(row, rows), lower(column), below(column, columns)];
                tests.push(all(&sides));
            }
        }
    }
    tests
}

/// The source's other tests, as they are or about another cell.
fn copied_tests<'a>(node: Node<'a>, pairs: &[([&'a str; 2], Cost)]) -> Vec<Test> {
    let mut tests = Vec::new();
    let is_header = |test: Node<'_>| test.statement().is_some_and(|owner| owner.is(Kind::Loop));
    for other in node.tree.root().descendants().filter(|&test| test.is_test() && !is_header(test)) {
        let is_inner = other.is_logical() && other.parent().is_some_and(Node::is_logical);
        let is_inner = is_inner
            || (other.descendants().any(|part| part.is(Kind::Call))
                && other.function() != node.function()
                && node.language().is_c_or_cpp()
                && other.start() > node.start());
        if is_inner
            || other.descendants().any(|part| part.is(Kind::Step) || part.is(Kind::Assignment))
        {
            continue;
        }
        let old =
            other.statement().into_iter().flat_map(Node::descendants).flat_map(pairs_in).next();
        let renamings = pairs.iter().take(2).flat_map(|&(new, distance)| {
            old.map(|old| (vec![[old[0], new[0]], [old[1], new[1]]], distance))
        });
        for (names, distance) in renamings.chain([(Vec::new(), distance_cost(node, other))]) {
            let test = Test {
                to_go_on: renamed(other, &names),
                to_skip: opposite(other, &|part| renamed(part, &names)).0,
                goes_first: !other.text().contains('['),
                cost: 20 + distance,
            };
            tests.extend([test.reversed(), test]);
        }
    }
    tests
}

/// Two terms that must differ, as two rooms must; and an index such as `i + 1` that must stay inside.
fn tests_of_terms<'a>(node: Node<'a>, out: &Proposals<'a>) -> Vec<Test> {
    let is_near =
        |part: &Node<'_>| (node.line().saturating_sub(3)..=node.line() + 3).contains(&part.line());
    let near = Vec::from_iter(
        node.function().descendants().filter(is_near).filter(|part| part.is_number()),
    );
    let mut tests = Vec::new();
    for (index, &first) in near.iter().enumerate() {
        let array = |term: Node<'a>| {
            term.parent_if(Kind::Index)
                .filter(|entry| entry.last() == Some(term))?
                .names()
                .next()
                .map(Node::text)
        };
        for &second in near[index + 1..].iter().filter(|second| second.text() != first.text()) {
            let is_entry = |term: Node<'_>| term.is(Kind::Index) && !is_term(term);
            let are_same_grid = is_entry(first)
                && is_entry(second)
                && first.names().next().map(Node::text) == second.names().next().map(Node::text);
            let is_only_index = |term: Node<'_>| {
                term.parent().is_some_and(|entry| {
                    entry.is_number() && entry.first().is_some_and(|array| array.is(Kind::Name))
                })
            };
            let are_same_index = array(first).is_some()
                && array(first) == array(second)
                && is_only_index(first)
                && is_only_index(second);
            if are_same_grid || are_same_index {
                let cost = 15 + distance_cost(node, first).max(distance_cost(node, second));
                tests.push(Test::comparing(first.text(), ["!=", "=="], second.text(), cost));
            }
        }
        let cost = 17 + distance_cost(node, first);
        if first.is(Kind::Binary) && array(first).is_some() {
            tests.push(Test::comparing(first.text(), [">=", "<"], "0", cost));
            let limits = out.survey.limits.iter().take(3);
            tests.extend(
                limits.map(|limit| Test::comparing(first.text(), ["<", ">="], limit, cost)),
            );
        } else if first.is(Kind::Name) && first.line() == node.line() {
            tests.push(Test::comparing(first.text(), ["!=", "=="], "0", cost + 8));
        }
    }
    tests
}
