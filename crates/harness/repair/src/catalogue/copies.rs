//! A statement that is missing: a copy of another with its names changed, or one that every search has.

use super::layout::{Gap, is_whole_statement};
use super::survey::{distance_cost, pairs_in};
use super::writing::renamed;
use super::{Proposals, stock};
use crate::edit::Cost;
use crate::syntax::{Kind, Node, words_of};

/// A statement's text, and its cost.
pub(super) type Statement = (String, Cost);

/// Into each gap beside this statement.
pub(super) fn insert<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let tree = node.is_statement().then_some(node.tree)?;
    let originals = Vec::from_iter(tree.root().descendants().filter(|&node| can_be_copied(node)));
    let names = &out.survey.names;
    for &gap in out.survey.gaps.iter().filter(|gap| gap.beside == node) {
        let mut statements = Vec::new();
        let pairs = out.survey.pairs_near(gap.beside, gap.offset());
        for &original in originals.iter().filter(|&&original| fits(original, gap)) {
            statements.extend(copies(original, &pairs));
        }
        for variable in tree.visible(gap.offset()) {
            let uses =
                Vec::from_iter(names.iter().copied().filter(|name| name.text() == variable.name));
            statements.extend(stock::about(variable, &uses, gap, &pairs));
        }
        statements.extend(stock::jumps(gap));
        statements.extend(twins(gap, out));
        for (text, cost) in statements {
            if tree.can_stand_at(&text, gap.offset()) && text != gap.beside.text() {
                let cost = cost + strangeness(&text, gap, names);
                out.add(gap.beside, vec![gap.insert(&text)], cost);
            }
        }
    }
    Some(())
}

fn can_be_copied(node: Node<'_>) -> bool {
    is_whole_statement(node) && node.is(Kind::Simple) && node.line() == node.last_line()
}

/// Whether a statement would mean the same in this gap.
fn fits(original: Node<'_>, gap: Gap<'_>) -> bool {
    let has_same_type = |name: Node<'_>| {
        let here = name.tree.variable(name.text(), gap.offset());
        here.is_none_or(|here| name.type_().as_ref() == Some(&here.type_))
    };
    // C and C++ cannot call a function above its definition.
    let is_call = |part: Node<'_>| part.part("function").is_some_and(|name| name.is(Kind::Name));
    let is_above = original.language().is_c_or_cpp() && gap.offset() < original.function().start();
    original.names().all(has_same_type) && !(is_above && original.descendants().any(is_call))
}

/// A statement belongs close to the other uses of the variable that it starts with.
fn strangeness(statement: &str, gap: Gap<'_>, names: &[Node<'_>]) -> Cost {
    let line = if gap.is_after {
        gap.beside.descendants().last().unwrap_or(gap.beside)
    } else {
        gap.beside
    };
    let is_variable = |word: &&str| names.iter().any(|name| name.text() == *word);
    let Some(subject) = words_of(statement).find(is_variable) else { return 2 };
    let uses = names.iter().filter(|name| name.text() == subject);
    uses.map(|&used| distance_cost(line, used)).min().unwrap_or(0)
}

/// The statement as it is, and about each of these cells.
fn copies(original: Node<'_>, pairs: &[([&str; 2], Cost)]) -> Vec<Statement> {
    let mut copies = vec![(original.text().to_owned(), 21)];
    // What undoes it, as after a wall has been tried.
    if let Some(change) = original.first().filter(|change| change.is(Kind::Assignment)) {
        let opposites = [["+=", "-="], ["-=", "+="], ["true", "false"], ["True", "False"]];
        copies
            .push((renamed(original, &opposites), if change.operator() == "=" { 22 } else { 16 }));
    }
    let is_assigned =
        |term: &&str| original.descendants().any(|part| part.text() == *term && part.is_written());
    if let Some(old) =
        original.descendants().flat_map(pairs_in).find(|old| !old.iter().any(is_assigned))
    {
        for &(new, distance) in pairs {
            copies.push((renamed(original, &[[old[0], new[0]], [old[1], new[1]]]), 16 + distance));
        }
        for start in ["0", "1"] {
            copies.push((renamed(original, &[[old[0], start], [old[1], start]]), 20));
        }
    }
    copies
}

/// The statement beside the gap again, for the other coordinate or for a variable that nothing reads.
fn twins(gap: Gap<'_>, out: &Proposals<'_>) -> Vec<Statement> {
    let original = gap.beside;
    let mut twins = Vec::new();
    for name in original.names().filter(|name| can_be_copied(original) && name.is_number()) {
        let others = original.tree.visible(gap.offset());
        for other in others.filter(|other| other.type_.is_number() && !other.is_constant) {
            let twin = renamed(original, &[[name.text(), &other.name]]);
            if out.survey.unread.contains(&other.name.as_str()) {
                twins.push((twin, 14));
            } else if out.survey.are_partners(name.text(), &other.name) {
                twins.push((twin, 21));
            }
        }
    }
    twins
}
