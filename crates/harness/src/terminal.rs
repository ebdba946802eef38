//! Standard output for results, and standard error for the rest. Colour codes may be written to
//! either: they are dropped unless it is a terminal that wants them.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gridlab_core::Engine;
use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn warn(line: &str) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Spells out the characters that could disturb a terminal or hide in it, but for line ends.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' | '"' | '\'' | '\\' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

pub(crate) fn show_path(path: &Path) -> String {
    escape(&path.to_string_lossy()).replace('\n', "\\n")
}

/// A progress bar that appears only on a terminal, and only once the work has proved slow.
pub(crate) struct Meter(Arc<LateBar>);

#[derive(Default)]
struct LateBar {
    start: OnceLock<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Meter {
    pub(crate) fn new() -> Self {
        Self(Arc::default())
    }

    pub(crate) fn show(&self, stage: &str, done: usize, total: usize) {
        self.0.show(stage, done, total);
    }

    /// An engine whose progress shows here.
    pub(crate) fn watch(&self, engine: Engine) -> Engine {
        if !io::stderr().is_terminal() {
            return engine;
        }
        let bar = Arc::clone(&self.0);
        engine
            .with_progress(move |progress| bar.show(progress.stage, progress.done, progress.total))
    }
}

impl LateBar {
    fn show(&self, stage: &str, done: usize, total: usize) {
        if self.start.get_or_init(Instant::now).elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
            ProgressBar::new(0).with_style(style.expect("the template is valid"))
        });
        bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
        bar.set_message(stage.to_owned());
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some(bar) = self.0.bar.get() {
            bar.finish_and_clear();
        }
    }
}
