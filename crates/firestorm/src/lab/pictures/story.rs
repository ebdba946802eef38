//! The pictures of a program at work: the input, and then one cast at each step, in three stages.

use std::collections::HashSet;
use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos, Size};
use gridlab_problem::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use gridlab_words::Message;

use crate::lab::cases::case::Case;
use crate::lab::message;
use crate::lab::mistakes::cast::{Ice, Turn};
use crate::lab::mistakes::model::{Outcome, Program, Trace};

/// The lines that a cast adds to the legend.
const CAST_LEGEND: &[(Key, &str)] = &[
    (Key::Wall, "legend-block"),
    (Key::Mark(Mark::Focus), "legend-followed-row"),
    (Key::Mark(Mark::Loss), "legend-melted"),
];
/// The lines that the final picture adds.
const ENDING_LEGEND: &[(Key, &str)] = &[
    (Key::Mark(Mark::Focus), "legend-largest-clump"),
    (Key::Mark(Mark::Alert), "legend-counted-twice"),
];

pub(crate) struct FirestormStory {
    levels: Vec<u8>,
    turn: Turn,
    melts_first: bool,
    trace: Trace,
    blocks_by_level: Vec<Blocks>,
    fills_by_amount: Vec<Fill>,
}

/// The blocks of one level.
struct Blocks {
    side: usize,
    /// Level 0 has none, since a border round every cell would say nothing.
    borders: Option<Rc<Grid<u8>>>,
    /// For each cell, the number of the cell whose ice the turn brings there.
    origins: Rc<[usize]>,
}

impl FirestormStory {
    pub(crate) fn new(case: &Case, program: &Program) -> Self {
        let size = case.ice.size();
        let mut blocks_by_level = Vec::new();
        for level in 0..=case.order() as u8 {
            let side = 1 << level;
            let borders = if level == 0 { None } else { Some(Rc::new(block_borders(size, side))) };
            let origins = Rc::from(program.turn.origins(size, level));
            blocks_by_level.push(Blocks { side, borders, origins });
        }
        Self {
            levels: case.levels.clone(),
            turn: program.turn,
            melts_first: program.melts_first,
            trace: program.trace(case),
            blocks_by_level,
            fills_by_amount: fills_by_amount(case),
        }
    }

    fn panel(&self, ice: &Ice) -> Panel {
        Panel::new(ice.map(|&amount| {
            let fill = if amount < 0 { Fill::Off } else { self.fills_by_amount[amount as usize] };
            Cell { fill, number: Some(amount.into()) }
        }))
    }

    fn input_picture(&self) -> Picture {
        let ice = &self.trace.grids[0];
        let total: usize = ice.cells().iter().map(|&amount| amount as usize).sum();
        let caption = message("caption-input")
            .with("side", ice.size().width)
            .with("total", total)
            .with("casts", self.levels.len())
            .to_string();
        Picture { caption, panels: vec![self.panel(ice)], legend: legend(ice, &[]) }
    }

    /// Three panels: the grid before the cast, and after each of its halves.
    fn cast_picture(&self, cast: usize) -> Picture {
        let level = self.levels[cast];
        let blocks = &self.blocks_by_level[usize::from(level)];
        let grids = &self.trace.grids[2 * cast..=2 * cast + 2];
        // Which of the three shows the turn, and which the melting.
        let turned = if self.melts_first { 2 } else { 1 };
        let melted = if self.melts_first { 1 } else { 2 };

        let mut panels = Vec::new();
        for ice in grids {
            let mut panel = self.panel(ice);
            panel.walls = blocks.borders.clone();
            panels.push(panel);
        }
        panels[0].title = message("stage-before").to_string();
        panels[turned].title = message("stage-turned").to_string();
        panels[melted].title = message("stage-melted").to_string();

        let size = grids[0].size();
        panels[turned].origins = Some(blocks.origins.clone());
        if level > 0 {
            // One row to follow by eye shows which way the blocks turn.
            panels[turned - 1].marks.push((Mark::Focus, blocks.first_row()));
            panels[turned].marks.push((Mark::Focus, blocks.first_row_after_turn(size)));
        }

        let has_melted = |&pos: &Pos| grids[melted][pos] < grids[melted - 1][pos];
        let melted_cells: Vec<Pos> = size.positions().filter(has_melted).collect();
        let caption = self.cast_caption(cast, melted_cells.len());
        panels[melted].marks.push((Mark::Loss, melted_cells));

        Picture { caption, panels, legend: legend(&grids[2], CAST_LEGEND) }
    }

    fn cast_caption(&self, cast: usize, melted_cells: usize) -> String {
        let level = usize::from(self.levels[cast]);
        let opening = message("caption-cast").with("cast", cast + 1).with("level", level);
        let turning = self.turn_caption(level);
        let melting = if self.melts_first { "caption-melts-before" } else { "caption-melts-after" };
        let melting = message(melting).with("cells", melted_cells);
        format!("{opening} {turning} {melting}")
    }

    fn turn_caption(&self, level: usize) -> Message {
        if level == 0 {
            return message("caption-no-turn");
        }
        let id = match self.turn {
            Turn::Clockwise => "caption-clockwise",
            Turn::CounterClockwise => "caption-counter-clockwise",
            Turn::QuadrantsClockwise => "caption-quadrants-clockwise",
            Turn::QuadrantsCounterClockwise => "caption-quadrants-counter-clockwise",
            Turn::Transpose => "caption-transpose",
            Turn::AntiTranspose => "caption-anti-transpose",
        };
        message(id).with("side", self.blocks_by_level[level].side)
    }
}

impl Blocks {
    /// The top row of the first block.
    fn first_row(&self) -> Vec<Pos> {
        (0..self.side).map(|col| Pos::new(0, col)).collect()
    }

    /// Where the turn takes that row. Its cells are those with numbers below `side`.
    fn first_row_after_turn(&self, grid_size: Size) -> Vec<Pos> {
        let first_block = Size::square(self.side).positions();
        first_block.filter(|&pos| self.origins[grid_size.index(pos)] < self.side).collect()
    }
}

impl Story for FirestormStory {
    fn last_step(&self) -> usize {
        self.levels.len()
    }

    fn step(&self, step: usize) -> Picture {
        if step == 0 { self.input_picture() } else { self.cast_picture(step - 1) }
    }

    fn ending(&self) -> Picture {
        let Outcome { total, clump, largest_clump } = &self.trace.outcome;
        let ice = &self.trace.grids[2 * self.levels.len()];
        let mut panel = self.panel(ice);
        let mut seen = HashSet::new();
        let mut cells = Vec::new();
        let mut counted_twice = Vec::new();
        for &pos in clump {
            let is_new = seen.insert(pos);
            if is_new {
                cells.push(pos);
            } else {
                counted_twice.push(pos);
            }
        }
        panel.marks.push((Mark::Focus, cells));
        panel.marks.push((Mark::Alert, counted_twice));
        let caption = message("caption-ending")
            .with("casts", self.levels.len())
            .with("total", total.to_string())
            .with("clump", largest_clump.as_str())
            .to_string();
        Picture { caption, panels: vec![panel], legend: legend(ice, ENDING_LEGEND) }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        let Outcome { total, largest_clump, .. } = &self.trace.outcome;
        vec![("table-total", total.to_string()), ("table-largest-clump", largest_clump.clone())]
    }

    /// The last cast shows the turn and the melting, and ends in the final grid.
    fn key_step(&self) -> Option<usize> {
        if self.levels.is_empty() { None } else { Some(self.last_step()) }
    }
}

/// A fill for each amount from 0 to the input's largest, with the shades spread evenly.
fn fills_by_amount(case: &Case) -> Vec<Fill> {
    let max_amount = usize::from(case.ice.cells().iter().copied().max().unwrap_or(0));
    let mut fills = vec![Fill::Empty];
    for amount in 1..=max_amount {
        let depth = (amount - 1) * usize::from(Fill::DEPTHS) / max_amount;
        fills.push(Fill::Depth(depth as u8));
    }
    fills
}

/// The lines that explain `ice`, and then `more_lines`.
fn legend(ice: &Ice, more_lines: &[(Key, &'static str)]) -> Vec<(Key, &'static str)> {
    let mut legend =
        vec![(Key::Number, "legend-amount"), (Key::Fill(Fill::Depth(0)), "legend-ice")];
    if ice.cells().iter().any(|&amount| amount < 0) {
        legend.push((Key::Fill(Fill::Off), "legend-below-zero"));
    }
    legend.extend(more_lines);
    legend
}

/// The borders of the blocks, as a panel's walls: each cell has a bit for each side.
fn block_borders(size: Size, block_side: usize) -> Grid<u8> {
    let block = Size::square(block_side);
    Grid::from_fn(size, |pos| {
        let in_block = Pos::new(pos.row % block_side, pos.col % block_side);
        let mut walls = 0;
        for side in Direction::ALL {
            let leaves_block = block.step(in_block, side).is_none();
            if leaves_block {
                walls |= 1 << (side as u8);
            }
        }
        walls
    })
}
