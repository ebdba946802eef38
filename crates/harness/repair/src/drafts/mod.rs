//! The texts that are built to try edits quickly. Each stops itself when its time is spent.
//!
//! A script is given its edited text for each run. A compiled program holds many edits at once, and
//! reads from a file which of them to make: see `schema`.

mod schema;
mod sites;
mod ticks;

use std::time::Duration;

pub(crate) use self::schema::Schema;
pub(crate) use self::sites::weight;
use crate::edit::{Change, Edit, apply};
use crate::syntax::{Language, Tree};

/// The file that tells a compiled draft its edit and its time.
const CHOICE_FILE: &str = "gridlab-choice";

/// That file's name and text. The edits are numbered from 1, and 0 is none.
pub(crate) fn choice(number: usize, time: Duration) -> (String, String) {
    (CHOICE_FILE.into(), format!("{number} {}", time.as_millis()))
}

/// A script with one edit or none.
pub(crate) struct Script {
    ticks: Vec<Change>,
}

impl Script {
    pub(crate) fn of(tree: &Tree) -> Self {
        Self { ticks: ticks::of(tree) }
    }

    pub(crate) fn text(&self, tree: &Tree, edit: Option<&Edit>, time: Duration) -> String {
        let changes = edit.into_iter().flat_map(|edit| &edit.changes).chain(&self.ticks);
        let text = apply(&tree.text, 0..tree.text.len(), changes);
        let (frame, text) = match tree.language {
            // A string of JSON is one of Python too.
            Language::Python => (include_str!("frame.py"), serde_json::json!(text).to_string()),
            _ => (include_str!("frame.js"), text),
        };
        frame.replace("MILLISECONDS", &time.as_millis().to_string()).replace("SCRIPT", &text)
    }
}
