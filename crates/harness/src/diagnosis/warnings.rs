//! The compiler's warnings that point at undefined behaviour.

use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Evidence;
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
        let name = quoted.captures(&found[4]).map_or("it".into(), |name| format!("`{}`", &name[1]));
        let (kind, message) = match &found[5] {
            "uninitialized" => {
                (Kind::Uninitialised, format!("It reads {name} before giving it a value."))
            }
            "maybe-uninitialized" | "sometimes-uninitialized" if behaviour_varies => {
                (Kind::Uninitialised, format!("It can read {name} before giving it a value."))
            }
            "return-type" if behaviour_varies => {
                (Kind::Undefined, "This function can end without a `return`.".into())
            }
            "sequence-point" | "unsequenced" => (
                Kind::Undefined,
                format!(
                    "One expression both changes {name} and uses it, in an order that differs \
                     between compilers. Split it into two statements."
                ),
            ),
            _ => continue,
        };
        diagnostics.push(Diagnostic::new(kind, Some(place), message));
    }
    diagnostics
}
