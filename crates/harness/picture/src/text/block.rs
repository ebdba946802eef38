//! Blocks of lines, and how they are put beside and under one another.

use console::{Alignment, measure_text_width, pad_str};

/// Lines that belong together. They may hold escape codes, which take no width.
pub(crate) type Block = Vec<String>;

const GAP: &str = "   ";

pub(super) fn block_width(block: &Block) -> usize {
    block.iter().map(|line| measure_text_width(line)).max().unwrap_or(0)
}

/// The width of `blocks` if they all stand side by side.
pub fn row_width(blocks: &[Block]) -> usize {
    let widths: usize = blocks.iter().map(block_width).sum();
    widths + (blocks.len() - 1) * GAP.len()
}

/// Puts `blocks` side by side, in as many rows as `width` needs.
///
/// The last row is filled first, since the last two panels are the ones to compare.
pub fn side_by_side(blocks: &[Block], width: usize) -> Vec<Block> {
    let mut rows = Vec::new();
    let mut end = blocks.len();
    while end > 0 {
        let mut start = end - 1;
        while start > 0 && row_width(&blocks[start - 1..end]) <= width {
            start -= 1;
        }
        rows.push(one_row(&blocks[start..end]));
        end = start;
    }
    rows.reverse();
    rows
}

fn one_row(blocks: &[Block]) -> Block {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = vec![String::new(); height];
    for block in blocks {
        let width = block_width(block);
        for (index, line) in lines.iter_mut().enumerate() {
            let part = block.get(index).map_or("", String::as_str);
            *line += &pad_str(part, width, Alignment::Left, None);
            *line += GAP;
        }
    }
    lines
}

/// The blocks under one another, with a blank line between them.
pub(super) fn join(blocks: &[Block]) -> String {
    let mut text = String::new();
    for block in blocks {
        if !text.is_empty() && !block.is_empty() {
            text += "\n";
        }
        for line in block {
            text += line.trim_end();
            text += "\n";
        }
    }
    text
}
