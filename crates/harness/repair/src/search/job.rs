//! Some edits that share one build.

use std::collections::VecDeque;
use std::iter::repeat_with;
use std::sync::Arc;
use std::time::Duration;

use gridlab_judge::{Draft, Trials};
use gridlab_problem::suite::Test;

use super::screen::{Run, Runs};
use crate::drafts::{self, Schema, Script};
use crate::edit::{Cost, Edit};
use crate::syntax::{Language, Tree};

/// How many edits of a script go in a job. They all share one build.
const SCRIPT_EDITS: usize = 64;

pub(super) struct Job<'a> {
    /// Those that have yet to be tried, each with the number that chooses it once it is built.
    pub(super) edits: VecDeque<(Edit, usize)>,
    /// Whether it is one edit that no schema can hold.
    is_alone: bool,
    pub(super) draft: Option<Arc<Draft<'a>>>,
}

/// What the jobs of one source share.
pub(super) struct Workbench<'a> {
    pub(super) trials: &'a Trials<'a>,
    pub(super) tree: Tree,
    /// For a script that builds, its one draft.
    pub(super) script: Option<(Script, Arc<Draft<'a>>)>,
    /// The name of the source's copy.
    pub(super) name: &'a str,
}

/// One edit of a job that has been built.
pub(super) struct Candidate<'a, 'b> {
    bench: &'b Workbench<'a>,
    draft: &'b Draft<'a>,
    edit: &'b Edit,
    /// It is 0 for an edit that was built alone.
    number: usize,
    is_cancelled: &'b dyn Fn() -> bool,
}

impl<'a> Job<'a> {
    /// The edits as jobs, the most promising first. The `workers` each get their share of the likeliest.
    pub(super) fn split(
        bench: &Workbench<'a>,
        edits: Vec<Edit>,
        does_build: bool,
        workers: usize,
    ) -> Vec<Self> {
        // A build for one edit is as costly as one for a thousand. Java has 64 KB for a method.
        let (max_weight, cost_of_a_build): (usize, Cost) = match bench.tree.language {
            Language::C => (50_000, 3),
            Language::Cpp => (50_000, 9),
            Language::Java => (40_000, 9),
            Language::JavaScript | Language::Python => (SCRIPT_EDITS, 0),
        };
        let draft = bench.script.as_ref().map(|(_, draft)| Arc::clone(draft));
        let mut alone: Vec<Self> = Vec::new();
        let mut shared: Vec<Self> = Vec::new();
        let mut room = 0;
        for (index, mut edit) in edits.into_iter().enumerate() {
            let weight = if draft.is_some() { Some(1) } else { drafts::weight(&bench.tree, &edit) };
            let Some(weight) = weight.filter(|_| does_build) else {
                edit.cost += cost_of_a_build;
                alone.push(Self { edits: [(edit, 0)].into(), is_alone: true, draft: None });
                continue;
            };
            if weight > room {
                let empty =
                    || Self { edits: VecDeque::new(), is_alone: false, draft: draft.clone() };
                shared.extend(repeat_with(empty).take(workers));
                room = max_weight * workers;
            }
            room = room.saturating_sub(weight);
            let turn = shared.len() - 1 - index % workers;
            shared[turn].edits.push_back((edit, 1));
        }
        shared.append(&mut alone);
        shared.retain(|job| job.cost().is_some());
        shared.sort_by_key(Self::cost);
        shared
    }

    /// That of its next edit.
    pub(super) fn cost(&self) -> Option<Cost> {
        self.edits.front().map(|(edit, _)| edit.cost)
    }

    /// Builds it, leaving out the edits that do not compile, unless it is cancelled.
    pub(super) fn build(
        &mut self,
        bench: &Workbench<'a>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<()> {
        let mut is_trimmed = true;
        while self.draft.is_none() && !self.edits.is_empty() {
            let schema = self.schema(&bench.tree, is_trimmed);
            let Some(built) = bench.trials.draft(&schema.text, is_cancelled)? else { break };
            for ((_, number), new) in self.edits.iter_mut().zip(&schema.numbers) {
                *number = *new;
            }
            match built.map_err(|lines| schema.numbers_at(&lines)) {
                Ok(draft) => self.draft = Some(Arc::new(draft)),
                Err(faulty) if !faulty.is_empty() => {
                    self.edits.retain(|(_, number)| !faulty.contains(number))
                }
                Err(_) if is_trimmed && bench.tree.text.contains("bits/stdc++.h") => {
                    is_trimmed = false
                }
                // No edit is named, so the likelier half gets another try.
                Err(_) => self.edits.truncate(self.edits.len() / 2),
            }
        }
        Ok(())
    }

    fn schema(&self, tree: &Tree, is_trimmed: bool) -> Schema {
        if !self.is_alone {
            return Schema::new(
                tree,
                &Vec::from_iter(self.edits.iter().map(|(edit, _)| edit)),
                is_trimmed,
            );
        }
        let text = self.edits[0].0.applied_to(&tree.text);
        if tree.language.is_script() {
            return Schema { text, numbers: Vec::new() };
        }
        Schema::new(&Tree::parse(tree.language, &text), &[], is_trimmed)
    }

    /// One of its edits, once it is built.
    pub(super) fn candidate<'b>(
        &'b self,
        index: usize,
        bench: &'b Workbench<'a>,
        is_cancelled: &'b dyn Fn() -> bool,
    ) -> Option<Candidate<'a, 'b>> {
        let (edit, number) = self.edits.get(index)?;
        Some(Candidate {
            bench,
            draft: self.draft.as_deref()?,
            edit,
            number: *number,
            is_cancelled,
        })
    }
}

impl Candidate<'_, '_> {
    fn run(&self, is_edited: bool, test: &Test, time: Duration) -> anyhow::Result<Run> {
        let Workbench { tree, script, name, .. } = self.bench;
        let file = match script {
            Some((script, _)) => {
                ((*name).into(), script.text(tree, is_edited.then_some(self.edit), time))
            }
            None => drafts::choice(if is_edited { self.number } else { 0 }, time),
        };
        self.draft.run(file, test, time, self.is_cancelled)
    }
}

impl Runs for Candidate<'_, '_> {
    fn edited(&self, test: &Test, time: Duration) -> anyhow::Result<Run> {
        self.run(true, test, time)
    }

    fn unedited(&self, test: &Test, time: Duration) -> Option<anyhow::Result<Run>> {
        (self.number > 0).then(|| self.run(false, test, time))
    }

    fn time_limit(&self) -> Duration {
        self.draft.time_limit()
    }
}
