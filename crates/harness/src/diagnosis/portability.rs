//! What an online judge might refuse in a program that is accepted here.

use std::time::Duration;

use super::diagnostic::{Diagnostic, Kind};
use super::evidence::Evidence;
use crate::messages::{Message, message};
use crate::problem::Judged;
use crate::runner::{INPUT_TXT, ProcessRunner, Setting};
use crate::suite::Runner;
use crate::toolchain::{Place, Source};

pub(super) fn objections<P: Judged>(evidence: &Evidence<'_, P>) -> anyhow::Result<Vec<Diagnostic>> {
    let mut objections = Vec::from_iter(local_file(evidence)?);
    if let Some(source) = evidence.source {
        objections.extend(class_names(evidence, source));
        objections.extend(time(evidence, source));
    }
    Ok(objections)
}

fn objection(place: Option<Place>, sentence: Message) -> Diagnostic {
    Diagnostic::new(Kind::Portability, place, sentence)
}

/// Many programs read `input.txt` only at home, so it takes a run without the file to tell.
fn local_file<P: Judged>(evidence: &Evidence<'_, P>) -> anyhow::Result<Option<Diagnostic>> {
    let is_named = evidence.source.is_none_or(|source| source.files.text().contains(INPUT_TXT));
    if !evidence.runner.setting.has_local_files || !is_named {
        return Ok(None);
    }
    let mut program = evidence.runner.program.clone();
    program.limits.time = program.limits.time.min(Duration::from_secs(1));
    let setting = Setting { has_local_files: false, ..evidence.runner.setting };
    // The first tests have answers that a program can print without reading anything.
    let test = &evidence.tests[evidence.tests.len() / 2];
    if !ProcessRunner::new(program, setting).confirm(test)?.is_failure() {
        return Ok(None);
    }
    let lines = evidence.source.map(|source| source.files.find(&regex_lite::escape(INPUT_TXT)));
    let place = lines.and_then(|lines| lines.into_iter().next());
    Ok(Some(objection(place, message("reads-local-file").with("file", INPUT_TXT))))
}

fn class_names<P: Judged>(evidence: &Evidence<'_, P>, source: &Source) -> Vec<Diagnostic> {
    let built = evidence.runner.program.built.as_ref();
    let Some(main_class) = built.and_then(|built| built.main_class.as_ref()) else {
        return Vec::new();
    };
    let first_line = |expression: &str| source.files.find(expression).into_iter().next();
    let mut objections = Vec::new();
    if main_class.contains('.') {
        let place = first_line(r"^\s*package\s");
        objections.push(objection(place, message("refuses-package")));
    }
    // A judge whose programs use files takes any name. The copy is named after the public class.
    let file_name = source.files.name();
    let names = [main_class.rsplit('.').next(), file_name.strip_suffix(".java")];
    let other_name = names.into_iter().flatten().find(|&name| name != "Main");
    if let Some(name) = other_name.filter(|_| evidence.edition.files.is_none()) {
        let place = first_line(&format!(r"\bclass\s+{}", regex_lite::escape(name)));
        objections.push(objection(place, message("refuses-class-name").with("name", name)));
    }
    objections
}

fn time<P: Judged>(evidence: &Evidence<'_, P>, source: &Source) -> Option<Diagnostic> {
    let fresh = evidence.passed.iter().filter(|result| result.is_fresh);
    let worst = fresh.map(|result| result.time).max()?;
    let allowed = source.language.allowance.time_on_boj(evidence.limits.time);
    if evidence.edition.name != "boj" || worst <= allowed {
        return None;
    }
    let sentence = message("slower-than-boj-allows")
        .with("seconds", format!("{:.1}", worst.as_secs_f64()))
        .with("language", source.language.name)
        .with("allowed", allowed.as_secs_f64().to_string());
    Some(objection(None, sentence).and(source.advice_for_speed()))
}
