//! `doctor`: what can be judged on this machine, and what installs the rest.

use anstyle::AnsiColor;
use gridlab_exec::process::{self, interrupt};
use gridlab_exec::{PackageManager, Tool, ToolState};
use gridlab_words::message;

use crate::context::{Context, Outcome};
use crate::terminal::progress::ProgressDisplay;
use crate::terminal::{self, prose};

/// The width of the column of languages.
const NAME_WIDTH: usize = 12;

pub(super) fn run(context: &Context) -> anyhow::Result<Outcome> {
    interrupt::defer()?;
    let progress = ProgressDisplay::new(&context.engine);
    let is_confined = process::can_confine()?;
    let tools = gridlab_exec::tools(&progress.engine, is_confined)?;
    drop(progress);
    interrupt::check()?;

    let manager = PackageManager::of_this_system();
    let languages = tools.chunk_by(|one, next| one.language == next.language);
    let mut text: String = languages.map(|tools| row(tools, manager)).collect();

    let confinement =
        if is_confined { message("doctor-confined") } else { message("doctor-unconfined") };
    text += &format!("\n{}", prose::wrapped(&confinement.to_string(), 0));

    let lacking = Vec::from_iter(tools.iter().filter(|tool| !works(tool)).map(|tool| tool.name));
    if let Some(command) = manager.and_then(|manager| manager.command_for(&lacking)) {
        text += &format!("\n{}\n  {command}\n", message("doctor-install"));
    }
    for tool in &tools {
        if let ToolState::Broken(error) = &tool.state {
            text += &format!("\n{}: {error:#}\n", tool.language);
        }
    }
    terminal::print_result(&text)?;
    Ok(if tools.iter().any(works) { Outcome::Success } else { Outcome::Negative })
}

fn works(tool: &Tool) -> bool {
    matches!(tool.state, ToolState::Works(_))
}

/// The line of one language, which has these tools.
fn row(tools: &[Tool], manager: Option<&PackageManager>) -> String {
    let state = |tool: &Tool| match &tool.state {
        ToolState::Works(version) => version.clone(),
        ToolState::Missing => message("doctor-missing").with("tool", tool.name).to_string(),
        ToolState::Broken(_) => message("doctor-broken").with("tool", tool.name).to_string(),
    };
    let (working, others): (Vec<_>, Vec<_>) = tools.iter().partition(|tool| works(tool));
    let mut states = Vec::from_iter(working.into_iter().chain(others).map(state)).join(", ");

    // The judge passes over a tool that is missing, but stops at one that is broken.
    let first = tools.iter().find(|tool| !matches!(tool.state, ToolState::Missing));
    let (colour, answer) = match first.is_some_and(works) {
        true => (AnsiColor::Green, message("doctor-yes")),
        false => (AnsiColor::Red, message("doctor-no")),
    };
    let is_packaged = |tool: &Tool| manager.is_some_and(|manager| manager.has(tool.name));
    if first.is_none() && !tools.iter().any(is_packaged) {
        states += &message("doctor-by-hand").with("install", tools[0].install.clone()).to_string();
    }
    let style = colour.on_default();
    format!("{:NAME_WIDTH$}{style}{answer}{style:#}  {states}\n", tools[0].language)
}
