//! `audit DIR`: what is wrong with someone's pack, and what it would let through.

mod findings;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use gridlab_core::scan::Scanner;

use self::findings::{Findings, Invalid, Survivor, Unreached, WrongAnswer};
use super::coverage::{self, Model};
use super::files::{self, Group};
use super::shrink::{Tried, shrink};
use super::suite::{self, Entry};
use super::test::{Test, decode, is_right};
use super::{Judged, announce, outcome};
use crate::commands::{Context, Outcome};
use crate::explaining::{Explained, Mistake};
use crate::terminal::{Meter, show_path};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The pack: NAME.in beside NAME.out or NAME.ans, in subfolders too
    dir: PathBuf,

    /// Print the findings as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run<P: Judged + Explained>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let groups = files::find(&args.dir)?;
    ensure!(!groups.is_empty(), "{} holds no .in, .out or .ans file", show_path(&args.dir));
    let mut audit =
        Audit { context, root: &args.dir, findings: Findings::default(), tests: Vec::new() };
    let meter = Meter::new();
    for (done, group) in groups.iter().enumerate() {
        meter.show("auditing", done, groups.len());
        audit.read(group)?;
    }
    drop(meter);

    let Audit { mut findings, tests, .. } = audit;
    let suite = suite::build(context, suite::DEFAULT_SEED)?;
    findings.mistakes = survivors(context, &tests, &suite)?;
    findings.limits = unreached(context, &tests, &suite);
    announce(&if args.json { serde_json::to_string(&findings)? + "\n" } else { findings.text() })?;
    Ok(outcome(findings.count() == 0))
}

struct Audit<'a, P: Judged> {
    context: &'a Context<P>,
    root: &'a Path,
    findings: Findings,
    /// The cases that count against mistakes and limits: those valid but for their layout.
    tests: Vec<Test<P>>,
}

impl<P: Judged> Audit<'_, P> {
    fn read(&mut self, Group { inputs, answers }: &Group) -> anyhow::Result<()> {
        if inputs.is_empty() || answers.is_empty() {
            let names = Vec::from_iter(inputs.iter().chain(answers).map(|path| self.name(path)));
            self.findings.unpaired.extend(names);
        }
        inputs.iter().try_for_each(|input| self.read_case(input, answers))
    }

    fn read_case(&mut self, path: &Path, answers: &[PathBuf]) -> anyhow::Result<()> {
        let (text, context) = (self.load(path)?, self.context);
        let (format, engine) = (&context.edition.format, &context.engine);
        if let Err(error) = context.validate(&text[..]) {
            let (line, column) = error.place.as_ref().map(|at| (at.line, at.column)).unzip();
            let (file, message, hint) = (self.name(path), error.message, error.hint);
            self.findings.invalid.push(Invalid { file, line, column, message, hint });
        }
        self.findings.cases += usize::from(!answers.is_empty());

        // An input that is not valid may still have an answer, and catch mistakes.
        let Ok(input) = P::read(&mut Scanner::new(&text[..], engine), format) else {
            return Ok(());
        };
        let Ok(solution) = P::solve(&input, format, engine) else { return Ok(()) };
        for answer in answers {
            let found = decode(&self.load(answer)?);
            if !is_right::<P>(format, || P::case(&input), &solution.output, &found) {
                let (file, right) = (self.name(answer), solution.output.clone());
                self.findings.wrong_answers.push(WrongAnswer { file, found, right });
            }
        }
        if !answers.is_empty() {
            self.tests.extend(Test::of(context, &P::case(&input)));
        }
        Ok(())
    }

    /// A file's bytes with LF for CRLF, which is reported once for the whole pack.
    fn load(&mut self, path: &Path) -> anyhow::Result<Vec<u8>> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", show_path(path)))?;
        let kept = (0..bytes.len()).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        let text = Vec::from_iter(kept.map(|at| bytes[at]));
        if text.len() < bytes.len() {
            self.findings.crlf.push(self.name(path));
        }
        Ok(text)
    }

    fn name(&self, path: &Path) -> String {
        show_path(path.strip_prefix(self.root).unwrap_or(path))
    }
}

/// The mistakes with a variant that passes all `tests`. One that passes our own small tests too
/// does not show in this edition.
fn survivors<P: Judged + Explained>(
    context: &Context<P>,
    tests: &[Test<P>],
    suite: &[Entry<P>],
) -> anyhow::Result<Vec<Survivor>> {
    let mut tests = Vec::from_iter(tests);
    tests.sort_by_key(|test| P::effort(&test.case));
    let examples = coverage::examples(context);
    let ours = suite.iter().map(|entry| &entry.test).filter(|test| test.is_small());
    let mut ours = Vec::from_iter(examples.iter().chain(ours));
    ours.sort_by_key(|test| test.numbers);

    let mut models = Model::all(context);
    models.retain(|model| ours.iter().any(|test| model.fails(test)));
    models.retain(|model| !tests.iter().any(|test| model.fails(test)));

    // One input usually catches a whole family. If not, the mistake is listed again.
    let mut survivors = Vec::new();
    while let Some(&Model { mistake: Mistake { name, cause, .. }, .. }) = models.first() {
        let catches =
            |test: &Test<P>, model: &Model<P>| model.mistake.name == *name && model.fails(test);
        let caught = |test: &Test<P>| models.iter().filter(|model| catches(test, model)).count();
        let Some(&best) = ours.iter().rev().max_by_key(|test| caught(test)) else { break };
        let most = caught(best);
        let witness = shrink(context, best.clone(), |offer| {
            Ok(Tried { failing: offer.iter().position(|test| caught(test) >= most), surcharge: 0 })
        })?;
        models.retain(|model| !catches(&witness, model));
        survivors.push(Survivor { name, cause, input: witness.input, expected: witness.expected });
    }
    Ok(survivors)
}

fn unreached<P: Judged>(
    context: &Context<P>,
    tests: &[Test<P>],
    suite: &[Entry<P>],
) -> Vec<Unreached> {
    let mut limits = P::limits();
    limits.retain(|limit| !tests.iter().any(|test| (limit.is_reached)(&test.case)));
    let with_command = limits.into_iter().map(|limit| {
        let mut reaching = suite.iter().filter(|entry| (limit.is_reached)(&entry.test.case));
        let command = reaching.find_map(|entry| entry.recipe).map(|it| it.command(context));
        Unreached { limit: limit.what, command }
    });
    with_command.collect()
}
