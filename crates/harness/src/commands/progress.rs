//! A progress bar that appears only on a terminal, and only once the work has proved slow.

use std::io::{self, IsTerminal};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gridlab_core::{Engine, Progress};
use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows no progress.
const DELAY: Duration = Duration::from_secs(1);

/// The bar is cleared when this is dropped.
pub(super) struct ProgressDisplay {
    bar: Arc<OnceLock<ProgressBar>>,
    /// An engine whose progress shows here.
    pub(super) engine: Engine,
}

impl ProgressDisplay {
    pub(super) fn new(engine: &Engine) -> Self {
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
}

impl Drop for ProgressDisplay {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
    ProgressBar::new(0).with_style(style.expect("the template is valid"))
}

fn show(bar: &ProgressBar, progress: Progress) {
    bar.update(|state| {
        state.set_len(progress.total as u64);
        state.set_pos(progress.done as u64);
    });
    bar.set_message(progress.stage);
}
