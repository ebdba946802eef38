//! The compiler's warnings that point at undefined behaviour.

use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Evidence;
use crate::messages::message;
use crate::problem::Judged;
use crate::toolchain::pattern;

/// The warnings of the usual build. Those that are often false need `behaviour_varies`: that another
/// build has given another result.
pub(super) fn warnings<P: Judged>(
    evidence: &Evidence<'_, P>,
    behaviour_varies: bool,
) -> Vec<Diagnostic> {
    let Some(source) = evidence.source else { return Vec::new() };
    let Some(built) = &evidence.runner.program.built else { return Vec::new() };
    let warning = pattern(r"(?m)^([^:\n]+):(\d+):(\d+): warning: (.*) \[-W([\w-]+)\]");
    let quoted = pattern(r"[‘'](.+?)[’']");
    let mut diagnostics = Vec::new();
    for found in warning.captures_iter(&built.warnings) {
        let line = found[2].parse().unwrap_or(0);
        let Some(place) = source.files.place(&found[1], line, found[3].parse().ok()) else {
            continue;
        };
        let (kind, sentence) = match &found[5] {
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
        let variable = match quoted.captures(&found[4]) {
            Some(name) => message("named-variable").with("name", &name[1]),
            None => message("unnamed-variable"),
        };
        diagnostics.push(Diagnostic::new(kind, Some(place), sentence.with("variable", variable)));
    }
    diagnostics
}
