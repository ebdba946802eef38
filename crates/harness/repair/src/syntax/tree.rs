//! Parsing: tree-sitter's tree is copied into a list, without its comments, and its nodes are sorted into kinds.

use std::ops::Range;

use super::language::Language;
use super::node::Node;
use super::variables::{self, Variable};

/// What is nested deeper is left as text, so that no source can overflow our stack.
const MAX_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Statements in a row: a script, a pair of braces, an indented block, or a `case`.
    Block,
    Function,
    If,
    /// An `else`, or Python's `elif`.
    Else,
    Loop,
    Declaration,
    /// `break`, `continue` or `return`.
    Jump,
    /// An expression that stands alone.
    Simple,
    OtherStatement,
    /// A name with its first value, inside a declaration.
    Declarator,
    Assignment,
    /// `++` or `--`.
    Step,
    Binary,
    Unary,
    Choice,
    Brackets,
    Call,
    Index,
    Field,
    /// A table, a tuple, or the arguments of a call.
    List,
    Name,
    Number,
    Boolean,
    Text,
    /// A keyword, an operator or punctuation.
    Token,
    Other,
}

/// The grammars' own names for the nodes of each kind.
const KINDS: &[(Kind, &str)] = &[
    (Kind::Block, "block compound_statement statement_block constructor_body module"),
    (Kind::Block, "case_statement switch_case switch_default switch_block_statement_group"),
    (Kind::Function, "function_definition method_declaration constructor_declaration"),
    (Kind::Function, "function_declaration function_expression arrow_function method_definition"),
    (Kind::Function, "lambda lambda_expression preproc_function_def"),
    (Kind::If, "if_statement"),
    (Kind::Else, "else_clause elif_clause"),
    (Kind::Loop, "for_statement while_statement do_statement"),
    (Kind::Loop, "for_range_loop enhanced_for_statement for_in_statement"),
    (Kind::Declaration, "declaration field_declaration local_variable_declaration"),
    (Kind::Declaration, "lexical_declaration variable_declaration"),
    (Kind::Jump, "break_statement continue_statement return_statement"),
    (Kind::Simple, "expression_statement"),
    (Kind::Declarator, "init_declarator variable_declarator"),
    (Kind::Assignment, "assignment assignment_expression"),
    (Kind::Assignment, "augmented_assignment augmented_assignment_expression"),
    (Kind::Step, "update_expression"),
    (Kind::Binary, "binary_expression binary_operator boolean_operator comparison_operator"),
    (Kind::Unary, "unary_expression unary_operator not_operator"),
    (Kind::Choice, "conditional_expression ternary_expression"),
    (Kind::Brackets, "parenthesized_expression condition_clause"),
    (
        Kind::Call,
        "call call_expression method_invocation new_expression object_creation_expression",
    ),
    (Kind::Index, "subscript subscript_expression array_access"),
    (Kind::Field, "attribute field_expression field_access member_expression"),
    (Kind::List, "argument_list arguments list tuple expression_list array"),
    (Kind::List, "initializer_list array_initializer"),
    (Kind::Name, "identifier field_identifier property_identifier"),
    (Kind::Number, "integer number number_literal decimal_integer_literal"),
    (Kind::Boolean, "true false"),
    (Kind::Text, "string string_literal char_literal character_literal template_string"),
];

pub(crate) struct Tree {
    pub(crate) language: Language,
    pub(crate) text: String,
    /// Each node comes before its children, and the root is the first.
    pub(super) nodes: Vec<NodeData>,
    pub(crate) variables: Vec<Variable>,
    /// For each node, the index of the variable that it means.
    pub(super) meanings: Vec<Option<usize>>,
}

pub(super) struct NodeData {
    pub(super) kind: Kind,
    /// The grammar's name for it, and for its part in its parent.
    pub(super) name: String,
    pub(super) part: String,
    pub(super) range: Range<usize>,
    pub(super) line: usize,
    pub(super) parent: Option<usize>,
    depth: usize,
    pub(super) children: Vec<usize>,
    /// The index after its last descendant.
    pub(super) end: usize,
    pub(super) has_error: bool,
}

impl Tree {
    pub(crate) fn parse(language: Language, text: &str) -> Self {
        let mut tree = Self {
            language,
            text: text.into(),
            nodes: Vec::new(),
            variables: Vec::new(),
            meanings: Vec::new(),
        };
        tree.add(parse(language, text).root_node(), "", None);
        tree.variables = variables::find(&tree);
        tree.meanings = tree.root().descendants().map(variables::meaning).collect();
        tree
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// Every node of this kind, in the order of the text.
    pub(crate) fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants().filter(move |node| node.is(kind))
    }

    fn add(&mut self, node: tree_sitter::Node<'_>, part: &str, parent: Option<usize>) {
        match node.kind() {
            "comment" | "line_comment" | "block_comment" | "line_continuation" => return,
            "preproc_arg" => return self.add_body_of_macro(node.byte_range(), parent),
            // C++ wraps an index in a list of one.
            "subscript_argument_list" => return self.add_children(node, parent),
            _ => {}
        }
        let index = self.nodes.len();
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        self.nodes.push(NodeData {
            kind: self.kind_of(node),
            name: node.kind().into(),
            part: part.into(),
            range: node.byte_range(),
            line: node.start_position().row + 1,
            parent,
            depth,
            children: Vec::new(),
            end: 0,
            has_error: node.has_error(),
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(index);
        }
        if depth < MAX_DEPTH {
            self.add_children(node, Some(index));
        }
        self.nodes[index].end = self.nodes.len();
    }

    fn add_children(&mut self, node: tree_sitter::Node<'_>, parent: Option<usize>) {
        for (number, child) in (0..).zip(node.children(&mut node.walk())) {
            self.add(child, node.field_name_for_child(number).unwrap_or_default(), parent);
        }
    }

    /// The grammar leaves it as text, so it is parsed again as a value, at the same line and offset.
    fn add_body_of_macro(&mut self, body: Range<usize>, parent: Option<usize>) {
        const OPENING: &str = "int _=";
        let before = self.text.bytes().take(body.start.saturating_sub(OPENING.len()));
        let blank: String = before.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        let again = parse(self.language, &format!("{blank}{OPENING}{}\n;", &self.text[body]));
        let declaration = again.root_node().child(0).filter(|first| !first.has_error());
        let declarator = declaration.and_then(|node| node.child_by_field_name("declarator"));
        if let Some(value) = declarator.and_then(|node| node.child_by_field_name("value")) {
            self.add(value, "value", parent);
        }
    }

    fn kind_of(&self, node: tree_sitter::Node<'_>) -> Kind {
        let name = node.kind();
        match KINDS.iter().find(|(_, names)| names.split(' ').any(|each| each == name)) {
            _ if !node.is_named() => Kind::Token,
            Some(&(kind, _)) => kind,
            None if name == "program" && self.language.is_script() => Kind::Block,
            None if name.ends_with("_statement") => Kind::OtherStatement,
            None => Kind::Other,
        }
    }
}

fn parse(language: Language, text: &str) -> tree_sitter::Tree {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&language.grammar()).expect("the grammars fit the library");
    parser.parse(text, None).expect("a parser with a language gives a tree")
}
