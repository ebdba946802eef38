//! A statement that is missing: a copy of another with its names changed, or one that every search has.

use super::Proposals;
use super::layout::{Gap, is_whole_statement};
use super::survey::{distance_cost, pairs_in};
use super::writing::{raising, renamed};
use crate::edit::Cost;
use crate::syntax::{Kind, Language, Node, Variable, words_of};

/// A statement's text, and its cost.
type Statement = (String, Cost);

/// Only this rule looks at the whole source at once, when it is given the root.
pub(super) fn insert<'a>(node: Node<'a>, out: &mut Proposals<'a>) -> Option<()> {
    let tree = node.parent().is_none().then_some(node.tree)?;
    let originals = Vec::from_iter(tree.root().descendants().filter(|&node| can_be_copied(node)));
    let names = Vec::from_iter(tree.root().names());
    for &gap in &out.survey.gaps {
        let mut statements = Vec::new();
        let pairs = out.survey.pairs_near(gap.beside, gap.offset());
        for &original in &originals {
            // A name may mean another thing in another function.
            let type_here =
                |name: Node<'_>| tree.variable(name.text(), gap.offset()).map(|seen| &seen.type_);
            let fits = original.names().all(|name| {
                type_here(name).is_none_or(|type_| name.type_().as_ref() == Some(type_))
            });
            let is_too_early = tree.language.is_c_or_cpp()
                && original.function().start() > gap.offset()
                && original.descendants().any(|part| {
                    part.is(Kind::Call)
                        && part.part("function").is_some_and(|called| called.is(Kind::Name))
                });
            if fits && !is_too_early {
                statements.extend(copies(original, &pairs));
            }
        }
        for variable in tree.visible(gap.offset()) {
            let uses =
                Vec::from_iter(names.iter().copied().filter(|name| name.text() == variable.name));
            statements.extend(usual_statements(variable, &uses, gap, &pairs));
        }
        statements.extend(jumps(gap));
        statements.extend(twins(gap, out));
        for (text, cost) in statements {
            if tree.can_stand_at(&text, gap.offset()) && text != gap.beside.text() {
                out.add(
                    gap.beside,
                    vec![gap.insert(&text)],
                    cost + strangeness(&text, gap, &names),
                );
            }
        }
    }
    Some(())
}

fn can_be_copied(node: Node<'_>) -> bool {
    is_whole_statement(node) && node.is(Kind::Simple) && node.line() == node.last_line()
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
    let mut twins = Vec::new();
    for name in gap.beside.names().filter(|name| can_be_copied(gap.beside) && name.is_number()) {
        for other in gap
            .beside
            .tree
            .visible(gap.offset())
            .filter(|other| other.type_.is_number() && !other.is_constant)
        {
            let is_unread = out.survey.unread.contains(&other.name.as_str());
            if is_unread || out.survey.are_partners(name.text(), &other.name) {
                twins.push((
                    renamed(gap.beside, &[[name.text(), &other.name]]),
                    if is_unread { 14 } else { 21 },
                ));
            }
        }
    }
    twins
}

/// Counting, resetting, marking a cell, and the like.
fn usual_statements(
    variable: &Variable,
    uses: &[Node<'_>],
    gap: Gap<'_>,
    pairs: &[([&str; 2], Cost)],
) -> Vec<Statement> {
    let language = gap.beside.language();
    let name = &variable.name;
    let [yes, no, up, down] = ["true", "false", "++", "--"].map(|word| language.spell(word));
    let is_changed = |used: &&Node<'_>| {
        used.ancestors().take_while(|part| part.start() == used.start()).any(Node::is_written)
    };
    let changes = uses.iter().filter(is_changed).count();
    let declared = variable.declared(gap.beside.tree);
    let first_value =
        declared.parent().and_then(Node::last).filter(|value| value.assigned_to().is_some());
    let is_counter = first_value.and_then(Node::number).is_some()
        && declared.statement().is_some_and(|by| !by.is(Kind::Loop));
    // A variable that nothing changes is crying out for a statement.
    let is_idle = changes <= usize::from(language == Language::Python);
    let cost = if is_idle { 13 } else { 19 };

    let mut statements: Vec<Statement> = Vec::new();
    match (variable.type_.item.as_str(), variable.type_.depth) {
        ("int" | "bool", 0) if variable.is_constant => {}
        ("int", 0) => {
            let cost = if is_counter || declared.within(Kind::Block).is_none() { cost } else { 27 };
            statements.extend([(format!("{name}{up}"), cost), (format!("{name}{down}"), cost + 8)]);
            statements
                .extend([(format!("{name} = 0"), cost + 1), (format!("{name} = 1"), cost + 3)]);
            for value in numbers_beside(gap).into_iter().filter(|value| value != name) {
                statements.push((raising(gap.beside.tree, name, &value), cost + 3));
                statements.push((format!("{name} += {value}"), cost + 6));
            }
        }
        ("bool", 0) => {
            statements.extend([yes, no].map(|value| (format!("{name} = {value}"), cost)))
        }
        (item @ ("int" | "bool"), 2) => {
            let values = if item == "bool" { [yes, no] } else { ["1", "0"] };
            let starts = [(["0", "0"], 3), (["1", "1"], 3)];
            for ([row, column], distance) in pairs.iter().chain(&starts) {
                let cell = format!("{name}[{row}][{column}]");
                statements.push((format!("{cell} = {}", values[0]), cost + distance));
                statements.push((format!("{cell} = {}", values[1]), cost + distance + 5));
                for value in numbers_beside(gap).iter().filter(|_| item == "int") {
                    statements.push((format!("{cell} = {value}"), cost + distance + 7));
                }
            }
        }
        _ => {}
    }
    if let Some(value) = first_value.filter(|value| !value.is(Kind::List) || language.is_script()) {
        let is_plain = !variable.is_constant && value.line() == value.last_line();
        statements.extend(is_plain.then(|| (format!("{name} = {}", value.text()), 21)));
    }
    statements.extend(calls_on(variable, uses, language));
    let end = language.spell(";");
    statements.into_iter().map(|(text, cost)| (text + end, cost)).collect()
}

/// Emptying an array or a queue, taking from a queue, and flushing a writer.
fn calls_on<'a>(variable: &Variable, uses: &[Node<'a>], language: Language) -> Vec<Statement> {
    let Variable { name, type_, .. } = variable;
    let calls = |method: &str| {
        let member = |used: &Node<'a>| {
            used.parent_if(Kind::Field).and_then(Node::last).or(used.parent()?.part("name"))
        };
        uses.iter().filter_map(member).any(|member| member.text() == method)
    };
    let adding = ["push_back", "add", "append", "push"].into_iter().find(|method| calls(method));
    let is_list = adding.is_some()
        && (type_.depth == 1 || type_.item.ends_with("List Integer") || type_.item == "object");
    let is_array = type_.depth > 0 && !calls("size") && !calls("push_back");
    let includes =
        |header: &&str| uses.first().is_some_and(|used| used.tree.text.contains(*header));
    let has_memset = ["cstring", "string.h", "memory.h", "stdc++.h"].iter().any(includes);
    let candidates = [
        (
            language.is_c_or_cpp() && is_array && !variable.is_constant && has_memset,
            format!("memset({name}, 0, sizeof({name}))"),
            18,
        ),
        (
            language == Language::Java && type_.depth == 2 && type_.item == "bool",
            format!("for (boolean[] row : {name}) java.util.Arrays.fill(row, false)"),
            18,
        ),
        (
            calls("front") || calls("top"),
            format!("{name}.pop()"),
            if calls("pop") { 22 } else { 10 },
        ),
        (
            adding.is_some_and(|method| method != "push") && !type_.item.starts_with("String"),
            format!("{name}.clear()"),
            19,
        ),
        (is_list, format!("{name}.{}(0)", adding.unwrap_or_default()), 19),
        (language == Language::JavaScript && calls("push"), format!("{name}.length = 0"), 19),
        (type_.item.ends_with("Writer"), format!("{name}.flush()"), 12),
        (type_.item.ends_with("Writer"), format!("{name}.newLine()"), 18),
    ];
    candidates.into_iter().filter(|(fits, ..)| *fits).map(|(_, text, cost)| (text, cost)).collect()
}

/// The names of the numbers in the statement beside the gap.
fn numbers_beside(gap: Gap<'_>) -> Vec<String> {
    let names = gap.beside.names().filter(|name| name.parent_if(Kind::Index).is_none());
    let names = names.filter(|name| name.type_().is_some_and(|type_| type_.is_number()));
    let mut names = Vec::from_iter(names.map(|name| name.text().to_owned()));
    names.sort();
    names.dedup();
    names.truncate(4);
    names
}

/// A jump can only end a block.
fn jumps(gap: Gap<'_>) -> Vec<Statement> {
    let Gap { beside, is_after } = gap;
    let function = beside.function();
    let is_last = is_after && beside.parent().and_then(Node::last) == Some(beside);
    let is_in_loop =
        beside.ancestors().skip(1).any(|each| each.is(Kind::Loop) && function.holds(&each.range()));
    let is_in_case = beside.parent().is_some_and(|block| block.text().starts_with("case"));
    let mut jumps = Vec::new();
    if is_last && (is_in_loop || is_in_case) {
        jumps.push(("break".to_owned(), if is_in_case { 10 } else { 16 }));
    }
    if is_last && is_in_loop {
        jumps.push(("continue".into(), 18));
    }
    if is_last && beside.parent() == function.body() {
        let result = function.part("type").map(Node::text);
        let values = beside.tree.visible(gap.offset()).filter(|each| function.holds(&each.scope));
        let values = values.filter(|each| {
            each.type_.is_number() && (result == Some("int") || beside.language().is_script())
        });
        jumps.extend(values.map(|value| (format!("return {}", value.name), 16)));
    }
    let end = beside.language().spell(";");
    jumps.into_iter().map(|(text, cost)| (text + end, cost)).collect()
}
