//! A progress bar that appears only on a terminal.

use std::io::{self, IsTerminal};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gridlab_core::{Engine, Progress};
use gridlab_words::message;
use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows no progress.
const DELAY: Duration = Duration::from_secs(1);

/// The bar is cleared when this is dropped.
pub(crate) struct ProgressDisplay {
    bar: Arc<OnceLock<ProgressBar>>,
    /// An engine whose progress shows here.
    pub(crate) engine: Engine,
}

impl ProgressDisplay {
    /// A bar that shows only once the work has proved slow.
    pub(crate) fn new(engine: &Engine) -> Self {
        let mut display = Self { bar: Arc::default(), engine: engine.clone() };
        if io::stderr().is_terminal() {
            let bar = Arc::clone(&display.bar);
            // The wait starts at the first report, since the user may be typing the input until then.
            let start = OnceLock::new();
            display.engine = engine.clone().with_progress(move |progress| {
                if start.get_or_init(Instant::now).elapsed() >= DELAY {
                    show(bar.get_or_init(new_bar), progress);
                }
            });
        }
        display
    }

    /// A bar for work that is never quick. It shows at once, with the `subject` before each stage.
    pub(crate) fn at_once(engine: &Engine, subject: &str) -> Self {
        let bar = new_bar().with_prefix(format!("{subject}: "));
        bar.enable_steady_tick(Duration::from_millis(100));
        let shown = bar.clone();
        let engine = engine.clone().with_progress(move |progress| show(&shown, progress));
        Self { bar: Arc::new(OnceLock::from(bar)), engine }
    }

    /// Takes the bar away while `print` runs.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for ProgressDisplay {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix}{msg} {wide_bar} {percent}%");
    ProgressBar::new(1).with_style(style.expect("the template is valid"))
}

fn show(bar: &ProgressBar, progress: Progress) {
    bar.update(|state| {
        state.set_len(progress.total as u64);
        state.set_pos(progress.done as u64);
    });
    bar.set_message(message(progress.stage).to_string());
}
