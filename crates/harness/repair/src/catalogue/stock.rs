//! The statements that nearly every search has: counting, resetting, marking a cell, and jumping.

use super::copies::Statement;
use super::layout::Gap;
use super::writing::raising;
use crate::edit::Cost;
use crate::syntax::{Kind, Language, Node, Variable};

/// Those about a variable, which has these `uses`. The `pairs` are the cells in view.
pub(super) fn about(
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
            for (change, extra) in [(up, 0), (down, 8), (" = 0", 1), (" = 1", 3)] {
                statements.push((format!("{name}{change}"), cost + extra));
            }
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
    let can_be_zeroed = language.is_c_or_cpp() && is_array && !variable.is_constant && has_memset;
    let is_grid_of_flags = language == Language::Java && type_.depth == 2 && type_.item == "bool";
    let can_be_cleared =
        adding.is_some_and(|method| method != "push") && !type_.item.starts_with("String");
    let is_writer = type_.item.ends_with("Writer");

    let mut statements = Vec::new();
    let mut add_if =
        |fits: bool, text: String, cost: Cost| statements.extend(fits.then_some((text, cost)));
    add_if(can_be_zeroed, format!("memset({name}, 0, sizeof({name}))"), 18);
    add_if(
        is_grid_of_flags,
        format!("for (boolean[] row : {name}) java.util.Arrays.fill(row, false)"),
        18,
    );
    add_if(
        calls("front") || calls("top"),
        format!("{name}.pop()"),
        if calls("pop") { 22 } else { 10 },
    );
    add_if(can_be_cleared, format!("{name}.clear()"), 19);
    add_if(is_list, format!("{name}.{}(0)", adding.unwrap_or_default()), 19);
    add_if(language == Language::JavaScript && calls("push"), format!("{name}.length = 0"), 19);
    add_if(is_writer, format!("{name}.flush()"), 12);
    add_if(is_writer, format!("{name}.newLine()"), 18);
    statements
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
pub(super) fn jumps(gap: Gap<'_>) -> Vec<Statement> {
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
