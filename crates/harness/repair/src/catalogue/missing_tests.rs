//! The tests that a condition may lack: a bound, "has ice", "is not visited", or one from elsewhere.

use super::Proposals;
use super::survey::{distance_cost, is_term, pairs_in};
use super::writing::{opposite, renamed};
use crate::edit::Cost;
use crate::syntax::{Kind, Node};

/// How many of the source's limits are tried as a bound.
const MAX_LIMITS: usize = 3;
/// More numbers than a few lines of any plain program have.
const MAX_TERMS: usize = 200;

/// A test that could be added, in both its forms.
pub(super) struct Test {
    pub(super) to_go_on: String,
    pub(super) to_skip: String,
    /// Whether it must be asked before the others, as a bound must.
    pub(super) goes_first: bool,
    pub(super) cost: Cost,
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

/// The tests that might be missing at this offset of a statement.
pub(super) fn tests_near<'a>(node: Node<'a>, offset: usize, out: &Proposals<'a>) -> Vec<Test> {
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
        for &rows in out.survey.limits.iter().take(MAX_LIMITS) {
            tests.extend(pair.map(|term| below(term, rows)));
            for &columns in out.survey.limits.iter().take(MAX_LIMITS) {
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
    let can_be_copied = |&other: &Node<'_>| {
        let has = |kind| other.descendants().any(|part| part.is(kind));
        let is_inner = other.is_logical() && other.parent().is_some_and(Node::is_logical);
        // C and C++ cannot call a function above its definition.
        let is_below = other.function() != node.function() && other.start() > node.start();
        let is_too_early = node.language().is_c_or_cpp() && is_below && has(Kind::Call);
        let has_effect = has(Kind::Step) || has(Kind::Assignment);
        other.is_test() && !(is_header(other) || is_inner || is_too_early || has_effect)
    };
    for other in node.tree.root().descendants().filter(can_be_copied) {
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
    let is_near = |part: &Node<'_>| part.line().abs_diff(node.line()) <= 3 && part.is_number();
    let near = Vec::from_iter(node.function().descendants().filter(is_near).take(MAX_TERMS));
    let mut tests = Vec::new();
    for (index, &first) in near.iter().enumerate() {
        for &second in near[index + 1..].iter().filter(|&&second| may_both_be_rooms(first, second))
        {
            let cost = 15 + distance_cost(node, first).max(distance_cost(node, second));
            tests.push(Test::comparing(first.text(), ["!=", "=="], second.text(), cost));
        }
        let cost = 17 + distance_cost(node, first);
        if first.is(Kind::Binary) && entry_indexed_by(first).is_some() {
            tests.push(Test::comparing(first.text(), [">=", "<"], "0", cost));
            for limit in out.survey.limits.iter().take(MAX_LIMITS) {
                tests.push(Test::comparing(first.text(), ["<", ">="], limit, cost));
            }
        } else if first.is(Kind::Name) && first.line() == node.line() {
            tests.push(Test::comparing(first.text(), ["!=", "=="], "0", cost + 8));
        }
    }
    tests
}

/// Whether they are two cells of one grid, or two indices of one list.
fn may_both_be_rooms<'a>(first: Node<'a>, second: Node<'a>) -> bool {
    let array = |entry: Node<'a>| entry.names().next().map(Node::text);
    let grid = |term: Node<'a>| array(term).filter(|_| term.is(Kind::Index) && !is_term(term));
    let list = |term: Node<'a>| {
        let entry = entry_indexed_by(term).filter(|entry| entry.is_number())?;
        entry.first().filter(|list| list.is(Kind::Name)).map(Node::text)
    };
    let are_same = |one: Option<&str>, other: Option<&str>| one.is_some() && one == other;
    first.text() != second.text()
        && (are_same(grid(first), grid(second)) || are_same(list(first), list(second)))
}

fn entry_indexed_by(term: Node<'_>) -> Option<Node<'_>> {
    term.parent_if(Kind::Index).filter(|entry| entry.last() == Some(term))
}
