//! The variables of a source, and where each can be seen.

use std::ops::Range;

use super::language::Language;
use super::node::Node;
use super::tree::{Kind, Tree};
use super::types::Type;

/// The nodes that may stand between a declaration and the name that it declares.
const AROUND_A_NEW_NAME: &str = "array_declarator pointer_declarator reference_declarator \
    structured_binding_declarator pattern_list tuple_pattern list_pattern array_pattern \
    object_pattern assignment_pattern default_parameter typed_parameter";
const PARAMETERS: &str = "parameters formal_parameters lambda_parameters preproc_params";

pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) type_: Type,
    /// The offsets at which it can be seen.
    pub(crate) scope: Range<usize>,
    /// Whether it is a member of a structure, and so is also written after a dot.
    pub(crate) is_field: bool,
    pub(crate) is_constant: bool,
    /// The index of its name where it is declared, or first given a value.
    declared: usize,
}

impl Variable {
    fn is_seen_at(&self, offset: usize) -> bool {
        self.scope.start <= offset && offset < self.scope.end
    }

    pub(crate) fn declared<'a>(&self, tree: &'a Tree) -> Node<'a> {
        Node { tree, index: self.declared }
    }
}

impl Tree {
    /// The variable that `name` means at this offset.
    pub(crate) fn variable(&self, name: &str, offset: usize) -> Option<&Variable> {
        self.variables.iter().find(|each| each.is_seen_at(offset) && each.name == name)
    }

    /// The variables that can be seen at this offset.
    pub(crate) fn visible(&self, offset: usize) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(move |&each| {
            let is_it = |seen: &Variable| seen.declared == each.declared;
            each.is_seen_at(offset) && self.variable(&each.name, offset).is_some_and(is_it)
        })
    }

    /// Whether each variable that this code names can be seen at this offset.
    pub(crate) fn can_stand_at(&self, code: &str, offset: usize) -> bool {
        let is_variable = |word: &str| self.variables.iter().any(|each| each.name == word);
        words_of(code).all(|word| self.variable(word, offset).is_some() || !is_variable(word))
    }
}

impl<'a> Node<'a> {
    /// The variable that a name means.
    pub(crate) fn variable(self) -> Option<&'a Variable> {
        self.tree.meanings[self.index].map(|index| &self.tree.variables[index])
    }

    /// Whether it is a name that is declared here. In Python that is only true of a parameter.
    pub(crate) fn is_new_name(self) -> bool {
        let is_pythons = self.language() == Language::Python;
        declarer(self).is_some_and(|by| !is_pythons || by.is(Kind::Function))
    }

    /// The names of variables in it.
    pub(crate) fn names(self) -> impl Iterator<Item = Self> {
        self.descendants().filter(|node| node.variable().is_some())
    }
}

/// The names in a piece of code, but for those after a dot.
pub(crate) fn words_of(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split(|each: char| !each.is_alphanumeric() && !"_.".contains(each));
    let is_name = |word: &&str| word.starts_with(|first: char| !first.is_ascii_digit());
    paths.filter_map(|path| path.split('.').next()).filter(is_name)
}

/// The innermost first, since such a variable hides the others of its name.
pub(super) fn find(tree: &Tree) -> Vec<Variable> {
    let mut variables: Vec<Variable> = Vec::new();
    for name in tree.root().descendants() {
        let Some(by) = declarer(name) else { continue };
        let scope = scope_of(name, by);
        if variables.iter().any(|each| each.name == name.text() && each.scope == scope) {
            continue;
        }
        let mut before = words_of(&tree.text[by.start()..name.start()]);
        let is_static = words_of(by.text()).any(|word| word == "static");
        variables.push(Variable {
            name: name.text().into(),
            type_: Type::of_new_name(name, by),
            scope,
            is_field: by.name() == "field_declaration" && !is_static,
            is_constant: before
                .any(|word| ["const", "constexpr", "final", "define"].contains(&word)),
            declared: name.index,
        });
    }
    variables.sort_by_key(|each| each.scope.len());
    variables
}

/// The index of the variable that a node means, if it is a name.
pub(super) fn meaning(node: Node<'_>) -> Option<usize> {
    // C++'s grammar takes the `n` of `vector<int> sizes(n);` for a type.
    let is_name = node.is(Kind::Name) || node.name() == "type_identifier";
    let is_label = ["field", "attribute", "property", "key"].contains(&node.role())
        || (node.role() == "name" && declarer(node).is_none());
    if !is_name || is_label {
        return None;
    }
    let variables = &node.tree.variables;
    // The variable of a loop is declared before the place from which it is seen.
    let declared_here = variables.iter().position(|each| each.declared == node.index);
    let is_meant = |each: &Variable| each.is_seen_at(node.start()) && each.name == node.text();
    declared_here.or_else(|| variables.iter().position(is_meant))
}

/// The declaration, the loop, the function or the assignment that brings in this name.
fn declarer(name: Node<'_>) -> Option<Node<'_>> {
    let is_among = |names: &str, node: Node<'_>| names.split(' ').any(|each| each == node.name());
    if !name.is(Kind::Name) && name.name() != "shorthand_property_identifier_pattern" {
        return None;
    }
    let is_wrapped = |node: &Node<'_>| {
        node.parent().is_some_and(|parent| {
            // `vector<int> sizes(n);` looks like a function.
            let is_object = parent.name() == "function_declarator"
                && parent.parent().and_then(|owner| owner.within(Kind::Block)).is_some();
            let is_value = ["size", "value", "right", "type"].contains(&node.role());
            !is_value
                && (is_among(AROUND_A_NEW_NAME, parent) || parent.is(Kind::Declarator) || is_object)
        })
    };
    let top = name.ancestors().find(|node| !is_wrapped(node))?;
    let by = top.parent()?;
    match (by.kind(), top.role()) {
        _ if is_among(PARAMETERS, by) => by.parent(),
        (Kind::Declaration, _) | (Kind::Function, "parameter" | "parameters") => Some(by),
        (Kind::Loop, "left" | "name" | "declarator") => Some(by),
        (Kind::Assignment, "left") if by.name() == "assignment" => Some(by),
        (Kind::Other, "left" | "name" | "declarator") => Some(by).filter(|&by| {
            is_among("for_in_clause preproc_def parameter_declaration formal_parameter", by)
        }),
        _ => None,
    }
}

fn scope_of(name: Node<'_>, by: Node<'_>) -> Range<usize> {
    let root = name.tree.root();
    if name.language() == Language::Python {
        let is_shared = |node: Node<'_>| {
            ["global_statement", "nonlocal_statement"].contains(&node.name())
                && node.children().iter().any(|each| each.text() == name.text())
        };
        return match by.parent() {
            Some(comprehension) if by.name() == "for_in_clause" => comprehension.range(),
            _ if by.function().descendants().any(is_shared) => root.range(),
            _ => by.function().range(),
        };
    }
    let is_owner = |node: &Node<'_>| {
        [Kind::Block, Kind::Loop, Kind::Function].contains(&node.kind())
            || ["class_body", "field_declaration_list", "declaration"].contains(&node.name())
                && *node != by
    };
    let owner = by.ancestors().find(is_owner).unwrap_or(root);
    // A field can be used above its declaration, and so can a global variable of a script.
    let is_seen_early =
        by.name() == "field_declaration" || (name.language().is_script() && owner == root);
    let start = match by.body() {
        Some(body) if by.is(Kind::Loop) => body.start(),
        _ if is_seen_early => owner.start(),
        _ => name.start(),
    };
    start..owner.end()
}
