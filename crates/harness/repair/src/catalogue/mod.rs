//! The catalogue: every small edit that is worth trying.
//!
//! A rule looks at one node, and proposes edits, each with a cost. To add one, write it in the file
//! of its kind, list it in [`RULES`], and give it a line in `tests.rs`. The bare numbers in
//! the rules are those costs: about 10 for the commonest slips, and up to 35 for the rarest.

mod arithmetic;
mod build_errors;
mod conditions;
mod copies;
mod exchanges;
pub(crate) mod headers;
mod layout;
mod missing_tests;
mod names;
mod operators;
mod rewrites;
mod statements;
mod stock;
mod survey;
#[cfg(test)]
mod tests;
mod traps;
mod values;
mod writing;

use std::collections::HashSet;
use std::time::Instant;

use gridlab_problem::Remedy;

use self::survey::Survey;
pub(crate) use self::values::is_size;
use crate::edit::{Change, Cost, Edit};
use crate::syntax::{Node, Tree};

/// An edit that costs this much is tried only on the line of a compiler's error.
pub(crate) const ONLY_AT_AN_ERROR: Cost = 100;

/// It gives up with `None` on a node that is not its business.
type Rule = for<'a> fn(Node<'a>, &mut Proposals<'a>) -> Option<()>;

const RULES: &[(Remedy, Rule)] = &[
    (Remedy::Operator, operators::replace),
    (Remedy::Operator, operators::assignment_or_comparison),
    (Remedy::Operator, operators::replace_throughout),
    (Remedy::Operator, operators::step_first_or_last),
    (Remedy::Operator, arithmetic::power_of_two),
    (Remedy::Operator, arithmetic::regroup),
    (Remedy::Value, values::number),
    (Remedy::Value, values::table),
    (Remedy::Value, values::boolean),
    (Remedy::Value, values::text),
    (Remedy::Value, values::constant_for_expression),
    (Remedy::Value, values::array_size),
    (Remedy::Value, values::wider_type),
    (Remedy::Value, arithmetic::plus_or_minus_one),
    (Remedy::Value, arithmetic::drop_operand),
    (Remedy::Value, arithmetic::add_operand),
    (Remedy::Value, arithmetic::entry_for_index),
    (Remedy::Value, arithmetic::shift_cell),
    (Remedy::Value, arithmetic::longer_step),
    (Remedy::Value, arithmetic::keep_the_larger),
    (Remedy::Name, names::variable),
    (Remedy::Name, names::variable_throughout),
    (Remedy::Name, names::pair),
    (Remedy::Name, names::field),
    (Remedy::Name, names::field_for_name),
    (Remedy::Name, names::function),
    (Remedy::Name, names::term),
    (Remedy::Name, names::entry_for_null),
    (Remedy::Exchange, exchanges::indices),
    (Remedy::Exchange, exchanges::entries),
    (Remedy::Exchange, exchanges::operands),
    (Remedy::Exchange, exchanges::order_of_tests),
    (Remedy::Exchange, exchanges::names_throughout),
    (Remedy::Statement, statements::delete),
    (Remedy::Statement, statements::relocate),
    (Remedy::Statement, statements::other_jump),
    (Remedy::Statement, statements::other_branching),
    (Remedy::Statement, statements::other_if),
    (Remedy::Statement, statements::stray_semicolon),
    (Remedy::Condition, conditions::drop_part),
    (Remedy::Condition, conditions::negate),
    (Remedy::Condition, conditions::add_part),
    (Remedy::Condition, conditions::guard),
    (Remedy::Trap, rewrites::rewrite),
    (Remedy::Trap, traps::second_name),
    (Remedy::Trap, traps::result_thrown_away),
    (Remedy::Trap, traps::declaration),
    (Remedy::Trap, traps::keyword),
    (Remedy::Trap, traps::reference),
    (Remedy::Trap, traps::macro_brackets),
    (Remedy::Trap, traps::shared_counter),
    (Remedy::Trap, traps::missing_global),
    (Remedy::Trap, traps::recursion_limit),
    (Remedy::Missing, copies::insert),
];

/// The rules for a source that does not build.
const BUILD_RULES: &[(Remedy, Rule)] = &[
    (Remedy::Trap, build_errors::missing_header),
    (Remedy::Trap, build_errors::stray_characters),
    (Remedy::Trap, build_errors::missing_token),
    (Remedy::Trap, build_errors::missing_last_sign),
    (Remedy::Name, build_errors::misspelt_name),
    (Remedy::Statement, build_errors::delete_line),
];

/// The edits so far, and what a rule may want to know of the whole source.
struct Proposals<'a> {
    survey: &'a Survey<'a>,
    /// Of the rule that is at work.
    remedy: Remedy,
    edits: Vec<Edit>,
}

impl Proposals<'_> {
    /// Proposes changes, which count as being on the line of `node`.
    fn add(&mut self, node: Node<'_>, changes: Vec<Change>, cost: Cost) {
        let changes_nothing = |change: &Change| node.tree.text[change.range.clone()] == change.text;
        if changes.iter().all(changes_nothing) {
            return;
        }
        // To read a grid the other way round would hide a slip in the code that works on it.
        let is_renaming =
            changes.len() > 1 && [Remedy::Exchange, Remedy::Name].contains(&self.remedy);
        let extra = if is_renaming && survey::reads_grid(node) { 7 } else { 0 };
        self.add_at(node.line(), changes, cost + extra);
    }

    fn add_at(&mut self, line: usize, changes: Vec<Change>, cost: Cost) {
        self.edits.push(Edit { changes, line, remedy: self.remedy, cost });
    }

    fn replace(&mut self, node: Node<'_>, text: impl Into<String>, cost: Cost) {
        self.add(node, vec![Change::new(node.range(), text)], cost);
    }
}

/// Every edit for a source, the cheapest first, and each only once. Of a long one it gives what it has at `end`.
pub(crate) fn edits(tree: &Tree, does_build: bool, end: Instant) -> Vec<Edit> {
    let mut edits = proposed_by(if does_build { RULES } else { BUILD_RULES }, tree, end);
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

fn proposed_by(rules: &[(Remedy, Rule)], tree: &Tree, end: Instant) -> Vec<Edit> {
    let survey = Survey::of(tree);
    let mut proposals = Proposals { survey: &survey, remedy: Remedy::Operator, edits: Vec::new() };
    for &(remedy, rule) in rules {
        proposals.remedy = remedy;
        for node in tree.root().descendants().take_while(|_| Instant::now() < end) {
            rule(node, &mut proposals);
        }
    }
    proposals.edits
}
