//! Laying out paragraphs and lists for the terminal.

use gridlab_picture::wrap;
use gridlab_words::paragraphs;

use crate::terminal;

/// Longer lines are hard to read, however wide the window is.
const MAX_WIDTH: usize = 100;

/// `text` in lines that leave `margin` columns of the terminal free.
pub(crate) fn wrapped(text: &str, margin: usize) -> String {
    let width = terminal::width().min(MAX_WIDTH).saturating_sub(margin);
    let mut blocks = String::new();
    let mut is_in_list = false;
    for paragraph in paragraphs(text) {
        let item = paragraph.strip_prefix("- ");
        let continues_list = is_in_list && item.is_some();
        if !blocks.is_empty() && !continues_list {
            blocks.push('\n');
        }
        blocks += &match item {
            Some(item) => format!("- {}\n", wrap(item, width.saturating_sub(2)).join("\n  ")),
            None => format!("{}\n", wrap(&paragraph, width).join("\n")),
        };
        is_in_list = item.is_some();
    }
    blocks
}
