//! A sheet as text for the terminal. Colour only ever repeats what the characters say.

mod compact;
mod full;

use anstyle::{Ansi256Color, Style};
use console::{Alignment, measure_text_width, pad_str};

use super::sheet::{Answer, Sheet, wrap};
use crate::problem::{Fill, Key, Panel};

const LEAST_WIDTH: usize = 24;
const GAP: &str = "   ";

const BOLD: Style = Style::new().bold();
const ALARM: Style = painted(231, 161).bold();

/// Lines that belong together, and may stand beside others.
type Block = Vec<String>;

pub(crate) fn draw(sheet: &Sheet, width: usize) -> String {
    let width = width.max(LEAST_WIDTH);
    let in_full = |padding| -> Vec<Block> {
        sheet.panels.iter().map(|panel| titled(panel, full::draw(panel, padding))).collect()
    };
    let mut blocks = in_full(1);
    if row_width(&blocks) > width {
        blocks = in_full(0);
    }
    let is_compact = blocks.iter().any(|block| block_width(block) > width);
    if is_compact {
        blocks = sheet.panels.iter().map(|it| titled(it, compact::draw(it, width))).collect();
    }

    let mut words = vec![paint(BOLD, &sheet.heading)];
    words.extend(sheet.paragraphs.iter().flat_map(|paragraph| wrap(paragraph, width)));
    let mut parts = vec![words];
    parts.extend(side_by_side(&blocks, width));
    parts.extend([legend(sheet, is_compact, width), answers(&sheet.answers)]);
    if is_compact {
        let advice = "The grid is too wide for the terminal, so this is its compact form. \
                      For all of it, add `-o OUT.html` or `-o OUT.svg`.";
        parts.push(wrap(advice, width));
    }
    let lines = |part: &Block| part.iter().map(|it| format!("{}\n", it.trim_end())).collect();
    parts.iter().filter(|part| !part.is_empty()).map(lines).collect::<Vec<String>>().join("\n")
}

fn titled(panel: &Panel, grid: Block) -> Block {
    let title = (!panel.title.is_empty()).then(|| paint(BOLD, &panel.title));
    title.into_iter().chain(grid).collect()
}

/// Fills rows from the end, since the last two panels are the ones to compare.
fn side_by_side(mut blocks: &[Block], width: usize) -> Vec<Block> {
    let mut rows = Vec::new();
    while let Some(last) = blocks.len().checked_sub(1) {
        let first = (0..last).find(|&first| row_width(&blocks[first..]) <= width).unwrap_or(last);
        let row;
        (blocks, row) = blocks.split_at(first);
        let mut lines = vec![String::new(); row.iter().map(Vec::len).max().unwrap_or(0)];
        for block in row {
            let width = block_width(block);
            for (at, line) in lines.iter_mut().enumerate() {
                let part = block.get(at).map_or("", String::as_str);
                *line += &(pad_str(part, width, Alignment::Left, None) + GAP);
            }
        }
        rows.insert(0, lines);
    }
    rows
}

fn block_width(block: &Block) -> usize {
    block.iter().map(|line| measure_text_width(line)).max().unwrap_or(0)
}

fn row_width(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| block_width(block) + GAP.len()).sum::<usize>() - GAP.len()
}

fn legend(sheet: &Sheet, is_compact: bool, width: usize) -> Block {
    let sample = if is_compact { compact::sample } else { full::sample };
    let entries = sheet.legend.iter().filter_map(|&(key, meaning)| {
        let meaning = if key == Key::Arrow { arrows(sheet, meaning) } else { meaning.to_owned() };
        Some((sample(key)?, meaning))
    });
    let passages = (is_compact && sheet.panels.iter().any(compact::shows_passages))
        .then(|| (paint(style_of(Fill::Empty), "┌┼┘"), "the open sides of other cells".to_owned()));
    let mut lines = Vec::new();
    for (mut sample, meaning) in entries.chain(passages) {
        for line in meaning.lines().flat_map(|line| wrap(line, width - 6)) {
            lines.push(format!("{}  {line}", pad_str(&sample, 4, Alignment::Right, None)));
            sample.clear();
        }
    }
    lines
}

/// Text cannot draw arrows, so it lists them.
fn arrows(sheet: &Sheet, meaning: &str) -> String {
    let mut text = format!("{meaning}:");
    for panel in sheet.panels.iter().filter(|panel| !panel.arrows.is_empty()) {
        let from_one_cell = panel.arrows.chunk_by(|a, b| a[0] == b[0]).map(|arrows| {
            let targets: Vec<_> = arrows.iter().map(|[_, to]| to.to_string()).collect();
            format!("{} → {}", arrows[0][0], targets.join(" "))
        });
        if !panel.title.is_empty() {
            text += &format!("\n{}:", panel.title);
        }
        text += &format!(" {}", from_one_cell.collect::<Vec<_>>().join("; "));
    }
    text
}

fn answers(answers: &[Answer]) -> Block {
    let names = answers.iter().map(|it| it.name.len()).max().unwrap_or(0);
    let values = answers.iter().map(|it| it.right.len()).fold("right".len(), usize::max);
    let is_compared = answers.iter().any(|answer| answer.mistaken.is_some());
    let header = is_compared.then(|| format!("{:names$}  {:values$}    mistaken", "", "right"));
    let rows = answers.iter().map(|Answer { name, right, mistaken, differs }| {
        let row = format!("{name:names$}  {BOLD}{right}{BOLD:#}");
        let Some(mistaken) = mistaken else { return row };
        let sign = if *differs { paint(ALARM, "≠") } else { " ".to_owned() };
        format!("{row}{}  {sign} {mistaken}", " ".repeat(values - right.len()))
    });
    header.into_iter().chain(rows).collect()
}

const fn painted(text: u8, background: u8) -> Style {
    Style::new()
        .fg_color(Some(anstyle::Color::Ansi256(Ansi256Color(text))))
        .bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(background))))
}

fn style_of(fill: Fill) -> Style {
    painted(fill.text_colour().1, fill.colour().1)
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}
