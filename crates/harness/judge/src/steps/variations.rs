//! What a diagnosis may build and run, with real tools and processes.

use gridlab_exec::{Builder, Checks, Program};

use crate::diagnosis::Variations;
use crate::runner::{ProcessRunner, Runner, Setting};

pub(super) type CheckedBuilder<'a> =
    dyn Fn(&Program, Checks) -> anyhow::Result<Option<Program>> + 'a;

pub(super) struct RealVariations<'a> {
    pub(super) runner: &'a ProcessRunner<'a>,
    /// A command has none.
    pub(super) builder: Option<Builder<'a>>,
    pub(super) build_checked: &'a CheckedBuilder<'a>,
}

impl Variations for RealVariations<'_> {
    fn build_checked(&self, checks: Checks) -> anyhow::Result<Option<Program>> {
        (self.build_checked)(&self.runner.program, checks)
    }

    fn build_next(&self) -> anyhow::Result<Option<Program>> {
        self.builder.map_or(Ok(None), |builder| builder.build_next(&self.runner.program))
    }

    fn runner_for(&self, program: Program) -> Box<dyn Runner + '_> {
        Box::new(self.runner.with_program(program))
    }

    fn runner_without_input_txt(&self, program: Program) -> Option<Box<dyn Runner + '_>> {
        let without = Setting { has_input_txt: false, ..self.runner.setting };
        self.runner
            .setting
            .has_input_txt
            .then(|| Box::new(ProcessRunner::new(program, without)) as _)
    }
}
