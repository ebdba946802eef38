//! A stack that overflows: is the recursion endless, or only deep?
//!
//! A search that visits each cell once is no deeper than the input has cells. So the depth is measured,
//! by the checked build or by the sampler, and compared with that.

use gridlab_exec::{Place, pattern};
use gridlab_problem::suite::Test;
use gridlab_words::message;

use super::crash::commonest;
use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Evidence;
use super::sampling::{self, Samples};

/// A sound search may take a few calls for each cell, on top of some that lead to it.
const CALLS_PER_CELL: usize = 3;
const OTHER_CALLS: usize = 500;
/// Fewer frames of its own than this are no recursion.
const MIN_FRAMES: usize = 3;

/// A stack overflow on `test`, given the program's own frames at the time and its standard error.
pub(super) fn overflow(
    evidence: &Evidence<'_>,
    test: &Test,
    frames: &[Place],
    errors: &str,
) -> anyhow::Result<Diagnostic> {
    let language = evidence.source.map(|source| source.language);
    // Only the checked build is sure to show every frame.
    let is_whole_stack = evidence.is_always_checked();
    if is_whole_stack && (1..MIN_FRAMES).contains(&frames.len()) {
        let sentence = message("stack-overflows-without-recursion");
        return Ok(Diagnostic::new(Kind::Recursion, commonest(frames), sentence));
    }

    let mut samples = Samples::default();
    if depth(errors).is_none() && (frames.is_empty() || evidence.program.sampler.is_some()) {
        samples = sampling::sample(evidence, test)?;
    }
    let frames = if frames.is_empty() {
        samples.stacks.last().map_or(frames, Vec::as_slice)
    } else {
        frames
    };
    let place = commonest(frames);
    let depth = depth(errors).or(depth(&samples.errors));
    if let Some(endless) = endless(test, depth, place.clone()) {
        return Ok(endless);
    }

    let cells = test.case.cells();
    let remedy = message(
        language.map_or("remedy-any-language", |language| language.about().errors.recursion_remedy),
    );
    let found = |sentence| Diagnostic::new(Kind::Recursion, place, sentence);
    let is_recursing = frames.len() >= MIN_FRAMES || language.is_none();
    Ok(match depth {
        Some(depth) if depth <= cells => {
            found(message("recursion-deep").with("depth", depth).with("cells", cells)).and([remedy])
        }
        None if samples.has_finished => found(message("recursion-ends")).and([remedy]),
        None if is_recursing && cells <= OTHER_CALLS => {
            let sentence = message("recursion-endless-on-small").with("cells", cells);
            found(sentence).and([message("recursion-must-end")])
        }
        _ => found(message("recursion-unknown")),
    })
}

/// The recursion that the sampler has seen on `test`, if it looks endless.
pub(super) fn endless_in_samples(
    evidence: &Evidence<'_>,
    test: &Test,
    samples: &Samples,
) -> Option<Diagnostic> {
    let frames = evidence.source?.own_frames(&samples.errors);
    // The last frames are those of the overflow, or of the deepest sample.
    let last = &frames[frames.len().saturating_sub(sampling::DEEP_STACK)..];
    endless(test, depth(&samples.errors), commonest(last))
}

fn endless(test: &Test, depth: Option<usize>, place: Option<Place>) -> Option<Diagnostic> {
    let cells = test.case.cells();
    let depth = depth.filter(|&depth| depth > CALLS_PER_CELL * cells + OTHER_CALLS)?;
    // The exact figure depends on the stack that the measuring run had.
    let unit = 10_usize.pow(depth.ilog10());
    let sentence =
        message("recursion-endless").with("depth", depth / unit * unit).with("cells", cells);
    Some(Diagnostic::new(Kind::Recursion, place, sentence).and([message("recursion-must-end")]))
}

/// The greatest depth that our probes have reported.
fn depth(errors: &str) -> Option<usize> {
    let report = pattern(r"(?m)^gridlab: depth (\d+)");
    report.captures_iter(errors).filter_map(|found| found[1].parse().ok()).max()
}
