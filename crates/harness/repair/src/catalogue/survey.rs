//! What several rules want to know of the whole source.

use regex_lite::Regex;

use super::layout::Gap;
use super::rewrites;
use crate::edit::Cost;
use crate::syntax::{Kind, Node, Tree, words_of};

pub(super) struct Survey<'a> {
    pub(super) gaps: Vec<Gap<'a>>,
    /// Every use of a variable.
    pub(super) names: Vec<Node<'a>>,
    /// Two terms that go together as a cell's coordinates do, as in `a[x][y]` or `visit(p.x, p.y)`.
    pub(super) pairs: Vec<Pair<'a>>,
    /// What the indices run up to: the `n` of `i < n` or of `range(n)`.
    pub(super) limits: Vec<&'a str>,
    /// The different numbers in it.
    pub(super) numbers: Vec<i64>,
    /// The variables that are never read, and so may be missing somewhere.
    pub(super) unread: Vec<&'a str>,
    /// The patterns of its language's traps, each with its replacement.
    pub(super) rewrites: Vec<(Regex, &'static str, Cost)>,
}

#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) terms: [&'a str; 2],
    /// One place at which they stand together.
    pub(super) at: Node<'a>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(tree: &'a Tree) -> Self {
        let mut limits = Vec::new();
        let mut numbers = Vec::new();
        let mut pairs = Vec::new();
        for node in tree.root().descendants() {
            add_once(&mut limits, limit(node).map(Node::text));
            add_once(&mut numbers, node.number());
            pairs.extend(pairs_in(node).into_iter().map(|terms| Pair { terms, at: node }));
        }
        let mut unread = Vec::from_iter(
            tree.variables.iter().filter(|each| !each.is_field).map(|each| each.name.as_str()),
        );
        let names = Vec::from_iter(tree.root().names());
        for name in names.iter().filter(|name| !name.is_new_name() && !name.is_written()) {
            unread.retain(|&each| each != name.text());
        }
        unread.retain(|name| !["_", "args", "argc", "argv"].contains(name));
        Self {
            gaps: Gap::all(tree),
            names,
            pairs,
            limits,
            numbers,
            unread,
            rewrites: rewrites::patterns(tree.language),
        }
    }

    pub(super) fn are_partners(&self, first: &str, second: &str) -> bool {
        let is_both_limits = self.limits.contains(&first) && self.limits.contains(&second);
        let is_them = |pair: &Pair<'_>| [[first, second], [second, first]].contains(&pair.terms);
        is_both_limits || self.pairs.iter().any(is_them)
    }

    /// The pairs of its function that can be used at an offset beside `node`, each with a cost that
    /// grows with its distance. The nearest is first.
    pub(super) fn pairs_near(&self, node: Node<'a>, offset: usize) -> Vec<([&'a str; 2], Cost)> {
        const MAX_PAIRS: usize = 4;
        let mut near = Vec::new();
        for pair in self.pairs.iter().filter(|pair| pair.at.function() == node.function()) {
            let is_limit = self.limits.contains(&pair.terms[0]);
            let means_the_same = pair.terms.iter().flat_map(|term| words_of(term)).all(|word| {
                let type_at = |offset| node.tree.variable(word, offset).map(|seen| &seen.type_);
                type_at(offset).is_some() && type_at(offset) == type_at(pair.at.end() - 1)
            });
            if !is_limit && means_the_same {
                near.push((pair.terms, distance_cost(node, pair.at)));
            }
        }
        near.sort_by_key(|&(_, cost)| cost);
        let mut seen = Vec::new();
        near.retain(|&(terms, _)| add_once(&mut seen, Some(terms)));
        near.truncate(MAX_PAIRS);
        near
    }
}

/// From 0 for the same line to 6 for far apart.
pub(super) fn distance_cost(first: Node<'_>, second: Node<'_>) -> Cost {
    match first.line().abs_diff(second.line()) {
        0 => 0,
        1..=2 => 1,
        3..=5 => 2,
        6..=12 => 4,
        _ => 6,
    }
}

/// A variable, a field such as `p.x`, or an entry such as `cell[0]`.
pub(super) fn is_term(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::Field => node.role() != "function",
        Kind::Index => node.last().and_then(Node::number).is_some(),
        _ => node.is(Kind::Name),
    }
}

/// The two indices of `a[row][column]`.
pub(super) fn cell(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let row = node.first().filter(|row| node.is(Kind::Index) && row.is(Kind::Index))?;
    Some((row.sides()?.1, node.sides()?.1))
}

/// Whether it is a part of the few lines that read a grid's cells.
pub(super) fn reads_grid(node: Node<'_>) -> bool {
    let Some(statement) = node.statement().filter(|it| it.last_line() - it.line() <= 6) else {
        return false;
    };
    ["cin", "scanf", "nextInt", "nextToken"].iter().any(|word| statement.text().contains(word))
        && statement.descendants().any(|part| cell(part).is_some() && part.is_written())
}

/// The pairs that are just below this node.
pub(super) fn pairs_in(node: Node<'_>) -> Vec<[&str; 2]> {
    let mut terms = match node.kind() {
        Kind::Index => cell(node).map(|(row, column)| vec![row, column]).unwrap_or_default(),
        // The counters of two nested loops.
        Kind::Loop => {
            let inner = node.body().and_then(|body| body.statements().first().copied());
            let loops = [Some(node), inner.filter(|inner| inner.is(Kind::Loop))];
            loops.into_iter().flatten().filter_map(|each| each.names().next()).collect()
        }
        _ if node.is(Kind::List) || node.name().contains("pattern") => node.children(),
        _ if node.role() == "parameters" => {
            let name = |each: Node<'_>| {
                each.descendants().find(|name| name.is_new_name()).map(|name| name.range())
            };
            let ranges: Vec<_> = node.children().into_iter().filter_map(name).collect();
            node.descendants()
                .filter(|each| each.is(Kind::Name) && ranges.contains(&each.range()))
                .collect()
        }
        _ => Vec::new(),
    };
    terms.retain(|&term| is_term(term) && (term.is_number() || term.is_new_name()));
    let pairs = terms.windows(2).take(3).map(|two| [two[0].text(), two[1].text()]);
    pairs.filter(|[first, second]| first != second).collect()
}

fn limit(node: Node<'_>) -> Option<Node<'_>> {
    let bound = match node.kind() {
        Kind::Loop => node.condition().filter(|test| test.is_comparison())?.last()?,
        _ if node.calls("range") => *node.arguments().get(1).or(node.arguments().first())?,
        _ => return None,
    };
    Some(Vec::from_iter(bound.names()))
        .filter(|names| names.len() == 1)?
        .pop()
        .filter(|name| name.is_number())
}

/// Whether it was new.
fn add_once<T: PartialEq>(list: &mut Vec<T>, item: Option<T>) -> bool {
    let new = item.filter(|item| !list.contains(item));
    let is_new = new.is_some();
    list.extend(new);
    is_new
}
