//! Moving about in a tree.

use std::iter::successors;
use std::ops::Range;

use super::language::Language;
use super::tree::{Kind, NodeData, Tree};

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(crate) tree: &'a Tree,
    pub(super) index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn data(self) -> &'a NodeData {
        &self.tree.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub(crate) fn language(self) -> Language {
        self.tree.language
    }

    pub(crate) fn kind(self) -> Kind {
        self.data().kind
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The grammar's own name for it, such as `while_statement`.
    pub(crate) fn name(self) -> &'a str {
        &self.data().name
    }

    /// The grammar's name for its part in its parent, such as `condition`.
    pub(crate) fn role(self) -> &'a str {
        &self.data().part
    }

    pub(crate) fn has_error(self) -> bool {
        self.data().has_error
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.data().range.clone()
    }

    pub(crate) fn start(self) -> usize {
        self.data().range.start
    }

    pub(crate) fn end(self) -> usize {
        self.data().range.end
    }

    pub(crate) fn holds(self, range: &Range<usize>) -> bool {
        self.start() <= range.start && range.end <= self.end()
    }

    pub(crate) fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    pub(crate) fn line(self) -> usize {
        self.data().line
    }

    pub(crate) fn last_line(self) -> usize {
        self.line() + self.text().matches('\n').count()
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.data().parent.map(|index| self.at(index))
    }

    pub(crate) fn parent_if(self, kind: Kind) -> Option<Self> {
        self.parent().filter(|parent| parent.is(kind))
    }

    /// The node itself, its parent, and so on.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    /// The nearest of its ancestors that is of this kind.
    pub(crate) fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    /// The node itself and all below it, in the order of the text.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.data().end).map(move |index| self.at(index))
    }

    pub(crate) fn children_and_tokens(self) -> impl DoubleEndedIterator<Item = Self> {
        self.data().children.iter().map(move |&index| self.at(index))
    }

    pub(crate) fn children(self) -> Vec<Self> {
        self.children_and_tokens().filter(|child| !child.is(Kind::Token)).collect()
    }

    pub(crate) fn first(self) -> Option<Self> {
        self.children_and_tokens().find(|child| !child.is(Kind::Token))
    }

    pub(crate) fn last(self) -> Option<Self> {
        self.children_and_tokens().rfind(|child| !child.is(Kind::Token))
    }

    pub(crate) fn tokens(self) -> impl Iterator<Item = Self> {
        self.children_and_tokens().filter(|child| child.is(Kind::Token))
    }

    /// Its child with this role.
    pub(crate) fn part(self, role: &str) -> Option<Self> {
        self.children_and_tokens().find(|child| child.role() == role)
    }
}
