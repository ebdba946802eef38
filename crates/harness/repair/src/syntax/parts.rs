//! What a node means, asked in the same way whatever the grammar.

use super::language::Language;
use super::node::Node;
use super::tree::Kind;

const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
/// That of `-x`, and that of what needs no brackets anywhere.
const UNARY_PRECEDENCE: u8 = 13;
const HIGHEST_PRECEDENCE: u8 = 15;

impl<'a> Node<'a> {
    /// The text of its first token, which for an operation is the operator.
    pub(crate) fn operator(self) -> &'a str {
        self.tokens().next().map_or("", Node::text)
    }

    /// The two sides of an operation, an assignment, an index or a field.
    pub(crate) fn sides(self) -> Option<(Self, Self)> {
        Some((self.first()?, self.last()?)).filter(|(left, right)| left != right)
    }

    pub(crate) fn is_logical(self) -> bool {
        self.is(Kind::Binary) && ["&&", "||", "and", "or"].contains(&self.operator())
    }

    pub(crate) fn is_comparison(self) -> bool {
        self.is(Kind::Binary) && COMPARISONS.contains(&self.operator())
    }

    pub(crate) fn precedence(self) -> u8 {
        match self.kind() {
            Kind::Binary => self.language().precedence(self.operator()),
            Kind::Unary if self.operator() == "not" => self.language().precedence("not"),
            Kind::Unary => UNARY_PRECEDENCE,
            Kind::Choice | Kind::Assignment | Kind::Function => 0,
            _ => HIGHEST_PRECEDENCE,
        }
    }

    /// What is inside any brackets.
    pub(crate) fn bare(self) -> Self {
        self.first().filter(|_| self.is(Kind::Brackets)).map_or(self, Node::bare)
    }

    /// The condition of a branch, a loop or a choice.
    pub(crate) fn condition(self) -> Option<Self> {
        let is_pythons_choice = self.is(Kind::Choice) && self.language() == Language::Python;
        let condition = if is_pythons_choice {
            self.children().get(1).copied()
        } else {
            self.part("condition")
        };
        condition.map(Node::bare).filter(|condition| !condition.text().ends_with(';'))
    }

    /// Whether it is asked if it is true: as a condition, or as a part of one.
    pub(crate) fn is_test(self) -> bool {
        let Some(owner) = self.ancestors().skip(1).find(|node| !node.is(Kind::Brackets)) else {
            return false;
        };
        let is_negated = owner.is(Kind::Unary) && ["!", "not"].contains(&owner.operator());
        let is_branch = [Kind::If, Kind::Else, Kind::Loop, Kind::Choice].contains(&owner.kind());
        let is_condition = is_branch && owner.condition() == Some(self);
        let is_expression = !self.is(Kind::Brackets) && !self.is(Kind::Token);
        is_expression && (owner.is_logical() || is_negated || is_condition)
    }

    /// What a branch, a loop or a function runs.
    pub(crate) fn body(self) -> Option<Self> {
        self.part("body").or_else(|| self.part("consequence"))
    }

    /// Whether it stands in a block, or is the whole body of a branch or a loop.
    pub(crate) fn is_statement(self) -> bool {
        use Kind::{Block, Declaration, Else, If, Jump, Loop, OtherStatement, Simple};
        let Some(parent) = self.parent() else { return false };
        let is_body = ["body", "consequence", "alternative"].contains(&self.role());
        [If, Loop, Declaration, Jump, Simple, OtherStatement].contains(&self.kind())
            && (parent.is(Block) || parent.is(Else) || is_body)
    }

    /// The statements of a block, or else the node alone.
    pub(crate) fn statements(self) -> Vec<Self> {
        let all = if self.is(Kind::Block) { self.children() } else { vec![self] };
        all.into_iter().filter(|node| node.is_statement()).collect()
    }

    pub(crate) fn next_statement(self) -> Option<Self> {
        self.parent()?.statements().into_iter().find(|other| other.start() >= self.end())
    }

    pub(crate) fn previous_statement(self) -> Option<Self> {
        self.parent()?.statements().into_iter().rfind(|other| other.end() <= self.start())
    }

    /// The statement or the declaration that it is a part of.
    pub(crate) fn statement(self) -> Option<Self> {
        let is_global =
            |node: Self| node.is(Kind::Declaration) && node.within(Kind::Block).is_none();
        self.ancestors().find(|&node| node.is_statement() || is_global(node))
    }

    /// The function that it is in, or else the whole source.
    pub(crate) fn function(self) -> Self {
        self.within(Kind::Function).unwrap_or(self.tree.root())
    }

    /// The last name of what a call calls: `max` in `Math.max(a, b)`.
    pub(crate) fn callee(self) -> Option<Self> {
        let called = self.part("name").or_else(|| self.part("function"))?;
        called.descendants().filter(|node| node.is(Kind::Name)).last()
    }

    pub(crate) fn calls(self, name: &str) -> bool {
        self.is(Kind::Call) && self.callee().is_some_and(|callee| callee.text() == name)
    }

    pub(crate) fn arguments(self) -> Vec<Self> {
        self.part("arguments").map(Node::children).unwrap_or_default()
    }

    /// The name of a function that is being defined.
    pub(crate) fn function_name(self) -> Option<Self> {
        let named = self.part("name").or_else(|| self.part("declarator"));
        let named = named.or_else(|| self.parent_if(Kind::Declarator)?.first())?;
        named.descendants().find(|node| node.is(Kind::Name))
    }

    /// The two sides of `x = e`, also in a declaration, if it is `e`.
    pub(crate) fn assigned_to(self) -> Option<Self> {
        let parent = self.parent()?;
        let is_assigning = [Kind::Assignment, Kind::Declarator].contains(&parent.kind());
        parent.first().filter(|_| is_assigning && ["right", "value"].contains(&self.role()))
    }

    /// Whether it is given a value where it stands.
    pub(crate) fn is_written(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_read_into = parent.operator() == ">>" && parent.text().contains("cin");
        self.role() == "left" && parent.is(Kind::Assignment)
            || parent.is(Kind::Step)
            || ["pointer_expression", "pattern_list"].contains(&parent.name())
            || is_read_into
            || parent.parent().is_some_and(|call| call.calls("tie"))
    }

    /// The value of a whole number, which may have a minus sign.
    pub(crate) fn number(self) -> Option<i64> {
        let is_digits_alone =
            self.parent_if(Kind::Unary).is_some_and(|sign| sign.operator() == "-");
        let is_number = [Kind::Number, Kind::Unary].contains(&self.kind()) && !is_digits_alone;
        self.text().parse::<i32>().ok().filter(|_| is_number).map(i64::from)
    }

    /// What stands before it on its line, if that is only white space.
    pub(crate) fn own_indent(self) -> Option<&'a str> {
        let before = self.tree.text[..self.start()].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// The white space that starts its line.
    pub(crate) fn indent(self) -> &'a str {
        let before = self.tree.text[..self.start()].rsplit('\n').next().unwrap_or_default();
        &before[..before.len() - before.trim_start().len()]
    }
}
