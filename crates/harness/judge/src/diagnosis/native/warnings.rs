//! The compiler's warnings that are worth a learner's time, in plain words.

use gridlab_exec::{Place, pattern};
use gridlab_words::message;

use crate::diagnosis::diagnostic::{Diagnostic, Kind};
use crate::diagnosis::evidence::Evidence;

/// Code that seldom means what it seems to: a pattern for the warning's text and flag, and the id of
/// our words, whose `$name` is the first group.
const SLIPS: [[&str; 2]; 7] = [
    [r"comparison in operand of '(.)'|^(.) has lower precedence than [=!<>]", "slip-precedence"],
    [r"assignment used as truth value|assignment as a condition", "slip-assignment"],
    [r"-Wmisleading-indentation", "slip-indentation"],
    [r"-Wdangling-else", "slip-else"],
    [r"has no effect|-Wunused-comparison", "slip-no-effect"],
    [r"comparisons like 'X<=Y<=Z'|chained comparison", "slip-chain"],
    [r"-Wlogical-not-parentheses|parentheses around operand of '!'", "slip-not"],
];
/// The same, for code that is just as often meant.
const DOUBTS: [[&str; 2]; 2] = [
    [r"'([+-])' inside '(?:<<|>>)'|'([+-])' will be evaluated first", "doubt-shift"],
    [r"'&&' within '\|\|'", "doubt-and-or"],
];

/// One warning of the usual build, at a line of the learner's.
struct Warning {
    place: Place,
    /// With its flag at the end, and with plain quotes.
    text: String,
}

fn warnings(evidence: &Evidence<'_>) -> Vec<Warning> {
    let Some((source, built)) = evidence.source.zip(evidence.program.built.as_ref()) else {
        return Vec::new();
    };
    let read = |found: regex_lite::Captures<'_>| {
        let place = source.files.place(&found[1], found[2].parse().ok()?, found[3].parse().ok())?;
        Some(Warning { place, text: found[4].replace(['‘', '’'], "'") })
    };
    let line = pattern(r"(?m)^([^:\n]+):(\d+):(\d+): warning: (.*)");
    line.captures_iter(&built.warnings).filter_map(read).collect()
}

/// The warnings of undefined behaviour. Those that are often false need `behaviour_varies`: that
/// another build has given another result.
pub(crate) fn undefined_behaviour(
    evidence: &Evidence<'_>,
    behaviour_varies: bool,
) -> Vec<Diagnostic> {
    let flag = pattern(r"\[-W([\w-]+)\]");
    let quoted = pattern(r"'(.+?)'");
    let mut diagnostics = Vec::new();
    for Warning { place, text } in warnings(evidence) {
        let Some(flag) = flag.captures(&text) else { continue };
        let (kind, sentence) = match &flag[1] {
            "uninitialized" => (Kind::Uninitialised, message("reads-unset")),
            "maybe-uninitialized" | "sometimes-uninitialized" if behaviour_varies => {
                (Kind::Uninitialised, message("may-read-unset"))
            }
            "return-type" if behaviour_varies => {
                (Kind::Undefined, message("may-end-without-return"))
            }
            "sequence-point" | "unsequenced" => (Kind::Undefined, message("changes-and-uses")),
            _ => continue,
        };
        let variable = match quoted.captures(&text) {
            Some(name) => message("named-variable").with("name", &name[1]),
            None => message("unnamed-variable"),
        };
        diagnostics.push(Diagnostic::new(kind, Some(place), sentence.with("variable", variable)));
    }
    diagnostics
}

/// The first line whose code may not mean what it seems to. A mere doubt is only a warning.
pub(crate) fn suspicious(evidence: &Evidence<'_>) -> Option<Diagnostic> {
    let mut warnings = warnings(evidence);
    // What follows a jump on its line cannot be meant to belong with it.
    let after_jump = pattern(r"\b(?:continue|break|return\b[^;]*);\s*[^\s/]");
    warnings.retain(|Warning { place, text }| {
        !text.contains("-Wmisleading-indentation") || !after_jump.is_match(&place.text)
    });
    let first_of = |table: &[[&'static str; 2]]| {
        warnings.iter().find_map(|Warning { place, text }| {
            table.iter().find_map(|[sign, words]| {
                let found = pattern(sign).captures(text)?;
                let name = found.iter().skip(1).flatten().next().map_or("", |name| name.as_str());
                let sentence = message(words).with("name", name);
                Some(Diagnostic::new(Kind::Suspicious, Some(place.clone()), sentence))
            })
        })
    };
    first_of(&SLIPS).or_else(|| first_of(&DOUBTS).map(Diagnostic::into_warning))
}
