//! Running a program on tests, each in a new process and a new folder.

use std::fs;

use gridlab_core::Engine;

use super::parallel;
use crate::problem::Judged;
use crate::process::{self, Ending, Job, OUTPUT_LIMIT, STDERR, STDIN, STDOUT, ScratchDir};
use crate::process::{read_end, read_start};
use crate::suite::{RunResult, Runner, Stage, Stop, Test};
use crate::toolchain::{Program, says_out_of_memory, unicode_locale};

/// How much is kept of standard error, and of too much output.
const EXCERPT_BYTES: u64 = 4 << 10;

pub(super) struct ProcessRunner<'a> {
    pub(super) program: &'a Program,
    /// The edition's input and output files.
    pub(super) files: Option<[&'static str; 2]>,
    pub(super) scratch: &'a ScratchDir,
    pub(super) engine: &'a Engine,
}

impl<P: Judged> Runner<P> for ProcessRunner<'_> {
    fn run_until(
        &self,
        stage: Stage,
        tests: &[&Test<P>],
        stop: Stop<'_>,
    ) -> anyhow::Result<Vec<RunResult>> {
        let label = match stage {
            Stage::Judging => "judging",
            Stage::Confirming => "confirming",
            Stage::Shrinking => "shrinking",
            Stage::Naming => "naming",
        };
        let run = |index: usize, is_cancelled: &dyn Fn() -> bool| {
            self.engine.report(label, index, tests.len());
            self.run(tests[index], is_cancelled)
        };
        parallel::in_order(self.engine, tests.len(), run, stop)
    }

    fn starts_slowly(&self) -> bool {
        self.program.starts_slowly
    }
}

impl ProcessRunner<'_> {
    /// One run, unless it is cancelled.
    fn run<P: Judged>(
        &self,
        test: &Test<P>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<RunResult>> {
        let streams = self.scratch.folder()?;
        let folder = streams.path().join("work");
        fs::create_dir(&folder)?;
        fs::write(streams.path().join(STDIN), &test.input)?;
        let mut answer_file = streams.path().join(STDOUT);
        if let Some([input, output]) = self.files {
            fs::write(folder.join(input), &test.input)?;
            answer_file = folder.join(output);
        }
        let mut environment = vec![("PYTHONHASHSEED".into(), "0".into()), unicode_locale()];
        for (name, value) in &self.program.environment {
            environment.push((name.into(), value.clone()));
        }
        let job = Job {
            command: self.program.command.clone(),
            folder: folder.into(),
            streams: streams.path().into(),
            answer_file: Some(answer_file.clone().into()),
            limits: self.program.limits,
            environment,
        };
        let Some(usage) = job.run(is_cancelled)? else { return Ok(None) };

        let kept = if usage.ending == Ending::TooMuchOutput { EXCERPT_BYTES } else { OUTPUT_LIMIT };
        let mut output = read_start(&answer_file, kept);
        if output.trim().is_empty() {
            output = read_start(&job.stream(STDOUT), kept);
        }
        let errors = read_end(&job.stream(STDERR), EXCERPT_BYTES);
        Ok(Some(RunResult {
            verdict: process::verdict(
                usage.ending,
                test.accepts(&output),
                says_out_of_memory(&errors),
            ),
            time: usage.time,
            peak_bytes: usage.peak_bytes,
            crash: process::crash(usage.ending),
            output,
            errors,
        }))
    }
}
