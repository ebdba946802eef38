//! `export DIR`: the part of a suite that catches the most.
//!
//! The samples, the batches marked for packs and a test for each limit go in first. The rest of the
//! room goes to small tests, each time the one that catches the mistakes caught least so far.

use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context as _, bail, ensure};
use tempfile::TempDir;

use super::coverage::{self, Model};
use super::suite::{self, Entry};
use super::test::Test;
use super::words::{self, quoted};
use super::{Judged, announce, interrupt};
use crate::commands::{Context, Outcome};
use crate::explaining::Explained;
use crate::terminal::show_path;

const MOST_CASES: usize = 60;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write, which must be new or empty
    dir: PathBuf,

    /// Another seed gives another pack of the same strength
    #[arg(long, value_name = "N", default_value_t = suite::DEFAULT_SEED)]
    seed: u64,
}

pub(super) fn run<P: Judged + Explained>(
    context: &Context<P>,
    args: &Args,
) -> anyhow::Result<Outcome> {
    let name = show_path(&args.dir);
    let exists = match fs::read_dir(&args.dir).map(|mut entries| entries.next()) {
        Ok(None) => true,
        Ok(Some(_)) => bail!("{name} is not empty; name a new folder"),
        Err(error) if error.kind() == ErrorKind::NotFound => false,
        Err(error) => return Err(error).context(format!("cannot use {name} as a folder")),
    };
    let mut files = Vec::new();
    for (number, (shape, test)) in (1..).zip(choose(context, args.seed)?) {
        let stem = format!("{number:02}-{shape}");
        let second_opinion = P::reference(&test.case, &context.edition.format)?;
        ensure!(second_opinion == test.expected, "the two solvers disagree on {stem}");
        files.extend([(format!("{stem}.in"), test.input), (format!("{stem}.out"), test.expected)]);
    }
    interrupt::defer()?;
    // Let a file that outgrows `ulimit -f` be an error, which clears up, and not a sudden death.
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block()?;
    write_all_or_none(&args.dir, exists, &files).with_context(|| format!("cannot write {name}"))?;

    let mut text = format!("wrote {} cases to {name}\n", files.len() / 2);
    if P::checker(&context.edition.format).is_some() {
        let (check, dir) = (words::command(context, "check"), quoted(&args.dir));
        text += &format!(
            "Several answers can be right in this edition, and each .out holds only one.\n\
             Use `{check} INPUT OUTPUT` as the checker: it exits 0 if OUTPUT is right.\n  \
             oj test -d {dir} -c ./solution --judge-command '{check}'\n"
        );
    }
    announce(&text)?;
    Ok(Outcome::Success)
}

/// The pack's tests with their shapes' names: the samples, and then small to large.
fn choose<P: Judged + Explained>(
    context: &Context<P>,
    seed: u64,
) -> anyhow::Result<Vec<(&'static str, Test<P>)>> {
    let named = |entry: Entry<P>| (entry.recipe.map_or("sample", |it| it.shape), entry.test);
    let (mut pack, mut spare) = (Vec::new(), Vec::new());
    for entry in suite::build(context, seed)? {
        if entry.is_always_packed { &mut pack } else { &mut spare }.push(named(entry));
    }
    for limit in P::limits() {
        let reaches = |(_, test): &(&str, Test<P>)| (limit.is_reached)(&test.case);
        if !pack.iter().any(reaches) {
            pack.extend(spare.iter().position(reaches).map(|index| spare.remove(index)));
        }
    }

    let models = Model::all(context);
    let catches = |test: &Test<P>| -> Vec<usize> {
        (0..models.len()).filter(|&model| test.is_small() && models[model].fails(test)).collect()
    };
    // The mistakes' examples can be looked up, so they come last, and lose every tie.
    let examples = coverage::examples(context).into_iter().map(|test| ("example", test));
    let spare = spare.into_iter().chain(examples).map(|named| (catches(&named.1), named));
    let mut spare = Vec::from_iter(spare);
    let mut times_caught = vec![0; models.len()];
    pack.iter().flat_map(|(_, test)| catches(test)).for_each(|model| times_caught[model] += 1);
    while pack.len() < MOST_CASES {
        spare.retain(|(_, (_, test))| pack.iter().all(|(_, packed)| packed.input != test.input));
        let worth = |&index: &usize| -> u64 {
            spare[index].0.iter().map(|&model| 1 << (48 - 4 * times_caught[model].min(12))).sum()
        };
        let Some(best) = (0..spare.len()).rev().max_by_key(worth) else { break };
        let (caught, named) = spare.remove(best);
        caught.into_iter().for_each(|model| times_caught[model] += 1);
        pack.push(named);
    }

    let samples = P::samples();
    pack.sort_by_key(|(_, test)| {
        let place = samples.iter().position(|sample| *sample == test.case);
        (place.unwrap_or(samples.len()), test.input.len())
    });
    Ok(pack)
}

/// Writes into a hidden folder, and moves the files into place only once they are all there.
fn write_all_or_none(dir: &Path, exists: bool, files: &[(String, String)]) -> anyhow::Result<()> {
    let dir = path::absolute(dir)?;
    let home = if exists { &dir } else { dir.parent().context("it has no parent")? };
    fs::create_dir_all(home)?;
    let stage = TempDir::with_prefix_in(".export-", home)?;
    for (name, text) in files {
        fs::write(stage.path().join(name), text)?;
        interrupt::check()?;
    }
    if !exists {
        return Ok(fs::rename(&stage, &dir)?);
    }
    // A folder that exists may be someone's working folder or a mount, so it is not replaced.
    for (moved, (name, _)) in files.iter().enumerate() {
        fs::rename(stage.path().join(name), dir.join(name)).inspect_err(|_: &io::Error| {
            files[..moved].iter().for_each(|(name, _)| drop(fs::remove_file(dir.join(name))));
        })?;
    }
    Ok(())
}
