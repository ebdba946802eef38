//! What the judge has found out, as a discount on the edits that fit it.

use std::ops::RangeInclusive;

use gridlab_exec::Place;
use gridlab_judge::{Finding, Kind as Cause};
use gridlab_problem::{Remedy, suite};

use crate::catalogue::{ONLY_AT_AN_ERROR, is_size};
use crate::edit::{Cost, Edit};
use crate::syntax::{Kind, Node, Tree};

#[derive(Default)]
pub(crate) struct Clues {
    /// The places that the diagnostics name.
    places: Vec<Place>,
    /// The kinds of the diagnostics that are no mere warnings.
    causes: Vec<Cause>,
    /// What mends the mistakes that are named.
    remedies: Vec<Remedy>,
    /// The first wrong answer's place in the output, and the number of answers.
    wrong_answer: Option<(usize, usize)>,
}

impl Clues {
    /// The source is the one that the user calls `file`.
    pub(crate) fn of(finding: &Finding, file: &str) -> Self {
        let diagnostics = &finding.diagnosis.diagnostics;
        let places = diagnostics.iter().filter_map(|diagnostic| diagnostic.place.clone());
        let causes = diagnostics.iter().filter(|diagnostic| !diagnostic.is_warning);
        let failure = finding.failure.as_ref();
        let models = failure.iter().flat_map(|failure| &failure.behaves_like);
        let wrong_answer = failure.and_then(|failure| {
            let (test, result) = (&failure.counterexample.test, &failure.counterexample.result);
            Some((suite::first_wrong_answer(test, &result.output)?, test.expected.lines().count()))
        });
        Self {
            places: places.filter(|place| place.file == file).collect(),
            causes: causes.map(|cause| cause.kind).collect(),
            remedies: models.flat_map(|model| model.mistake.remedies).copied().collect(),
            wrong_answer,
        }
    }

    pub(super) fn has_cause(&self, kinds: &[Cause]) -> bool {
        self.causes.iter().any(|cause| kinds.contains(cause))
    }

    fn names_line(&self, line: usize) -> bool {
        self.places.iter().any(|place| place.line == line)
    }

    /// Whether an edit is on a line that a diagnostic names, or on one that declares a name used there.
    pub(super) fn points_at(&self, tree: &Tree, edit: &Edit) -> bool {
        self.names_line(edit.line)
            || self.declarators(tree, false).iter().any(|each| each.line() == edit.line)
    }

    /// Lowers the costs of the edits that fit, and puts all in order again.
    pub(super) fn sort(&self, tree: &Tree, edits: &mut Vec<Edit>) {
        let sizes = Vec::from_iter(
            tree.root().descendants().filter(|&node| is_size(node)).map(Node::range),
        );
        let [on_line, at_column] = [false, true].map(|is_exact| self.declarators(tree, is_exact));
        let busy_lines = self.lines_that_may_never_end(tree);
        let answer_lines = self.lines_of_wrong_answer(tree);
        let is_unbuilt = self.has_cause(&[Cause::Compile]);

        for edit in edits.iter_mut() {
            let range = &edit.changes[0].range;
            let is_in = |declarators: &[Node<'_>]| declarators.iter().any(|each| each.holds(range));
            let enlarges = sizes.contains(range) && self.has_cause(&[Cause::OutOfBounds]);
            let sets = edit.remedy == Remedy::Trap && self.has_cause(&[Cause::Uninitialised]);
            let discounts: [(bool, Cost); 7] = [
                (self.names_line(edit.line), if is_unbuilt { ONLY_AT_AN_ERROR } else { 4 }),
                (is_in(&on_line), 2),
                (is_in(&on_line) && (enlarges || sets), 12),
                (is_in(&at_column) && enlarges, 10),
                (busy_lines.as_ref().is_some_and(|lines| lines.contains(&edit.line)), 5),
                (self.remedies.contains(&edit.remedy), 3),
                (answer_lines.contains(&edit.line), 2),
            ];
            edit.cost -=
                discounts.iter().filter(|(fits, _)| *fits).map(|(_, cost)| cost).sum::<Cost>();
        }
        edits.retain(|edit| edit.cost < ONLY_AT_AN_ERROR);
        edits.sort_by_key(|edit| edit.cost);
    }

    /// What declares the names at the places, and the names in that, as `MAX` is in `int room[MAX]`.
    /// With `is_exact`, only the array at the very column counts.
    fn declarators<'a>(&self, tree: &'a Tree, is_exact: bool) -> Vec<Node<'a>> {
        let is_at = |entry: Node<'_>, place: &Place| {
            let line_start = tree.text[..entry.start()].rfind('\n').map_or(0, |end| end + 1);
            entry.line() == place.line
                && (entry.start()..=entry.end()).contains(&(line_start + place.column - 1))
        };
        let mut names =
            Vec::from_iter(tree.root().names().filter(|name| self.names_line(name.line())));
        if is_exact {
            let entries = self.places.iter().filter_map(|place| {
                tree.all(Kind::Index).filter(|&entry| is_at(entry, place)).last()
            });
            names = entries.filter_map(|entry| entry.names().next()).collect();
        }
        let declarator = |name: Node<'a>| {
            let declared = name.variable()?.declared(tree);
            let is_whole = |part: &Node<'_>| {
                part.parent_if(Kind::Declaration).is_some() || part.name() == "preproc_def"
            };
            declared.ancestors().find(is_whole).or(declared.statement())
        };
        let mut declarators = Vec::from_iter(names.into_iter().filter_map(declarator));
        let inner =
            Vec::from_iter(declarators.iter().flat_map(|each| each.names()).filter_map(declarator));
        declarators.extend(inner);
        declarators
    }

    /// A sample of the stack may land anywhere in the loop or the function that is busy.
    fn lines_that_may_never_end(&self, tree: &Tree) -> Option<RangeInclusive<usize>> {
        let place =
            self.places.first().filter(|_| self.has_cause(&[Cause::Slow, Cause::Recursion]))?;
        let is_busy = |node: &Node<'_>| node.name() == "while_statement" || node.is(Kind::Function);
        let spans =
            tree.root().descendants().filter(is_busy).map(|node| node.line()..=node.last_line());
        spans.filter(|span| span.contains(&place.line)).last()
    }

    /// The outermost statements that set what is printed as the first wrong answer.
    fn lines_of_wrong_answer(&self, tree: &Tree) -> Vec<usize> {
        let Some((index, count)) = self.wrong_answer.filter(|&(_, count)| count > 1) else {
            return Vec::new();
        };
        let is_output = |statement: &Node<'_>| {
            ["print", "cout", "console.log", "write"]
                .iter()
                .any(|word| statement.text().contains(word))
        };
        let printed = tree.all(Kind::Simple).filter(is_output).flat_map(Node::names);
        let printed = Vec::from_iter(printed.filter(|name| name.is_number()));
        let Some(answer) = printed.get(index).filter(|_| printed.len() == count) else {
            return Vec::new();
        };
        let writes =
            tree.root().names().filter(|name| name.text() == answer.text() && name.is_written());
        let outermost = writes.filter_map(|write| {
            let function = write.function();
            write
                .ancestors()
                .take_while(|&node| node != function)
                .filter(|node| node.is_statement())
                .last()
        });
        outermost.flat_map(|statement| statement.line()..=statement.last_line()).collect()
    }
}
