//! What Java and JavaScript need added. No timer can stop their loops, so each loop and function counts a step.

use crate::edit::Change;
use crate::syntax::{Kind, Language, Node, Tree};

pub(super) fn of(tree: &Tree) -> Vec<Change> {
    let tick = match tree.language {
        Language::Java => "Gridlab.tick()",
        Language::JavaScript => "gridlabTick()",
        _ => return Vec::new(),
    };
    let mut changes = Vec::new();
    for node in tree.root().descendants() {
        let block = node.body().filter(|body| body.is(Kind::Block));
        match (node.kind(), node.condition(), block) {
            (Kind::Loop, Some(test), _) => {
                changes.push(Change::insert(test.start(), format!("{tick} && ")));
            }
            // With a step in it `while (true)` may end, and Java wants a `return` after it.
            (Kind::Function, _, Some(block)) if node.name() == "method_declaration" => {
                let gives_nothing = node.part("type").is_some_and(|type_| type_.text() == "void");
                let end = if gives_nothing { "}" } else { "} throw new Error();" };
                changes.push(Change::insert(block.start() + 1, format!("if ({tick}) {{")));
                changes.push(Change::insert(block.end() - 1, end));
            }
            (Kind::Loop | Kind::Function, _, Some(block)) if block.name() != "constructor_body" => {
                changes.push(Change::insert(block.start() + 1, format!("{tick};")));
            }
            _ => changes.extend(first_value(node)),
        }
    }
    changes
}

/// Java refuses a variable that any of the edits may leave unset, so each gets a value.
fn first_value(node: Node<'_>) -> Option<Change> {
    let declaration = node.parent().filter(|by| by.name() == "local_variable_declaration")?;
    let is_unset = node.is(Kind::Declarator) && node.part("value").is_none();
    let value = match declaration.part("type")?.text() {
        _ if !is_unset || declaration.text().starts_with("final") => return None,
        _ if node.part("dimensions").is_some() => "null",
        "boolean" => "false",
        "int" | "long" | "short" | "byte" | "char" | "float" | "double" => "0",
        _ => "null",
    };
    Some(Change::insert(node.end(), format!(" = {value}")))
}
