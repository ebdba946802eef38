//! The pictures of a run: the input, and then one cast at each step, in three stages.

use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos, Size};
use gridlab_harness::explaining::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use gridlab_harness::judging::counted;

use super::cast::Ice;
use super::model::{Ending, Program};
use crate::lab::case::Case;

pub(super) struct Casting {
    levels: Vec<u8>,
    melts_first: bool,
    /// The first grid, and then two for each cast.
    grids: Vec<Ice>,
    /// For each level.
    blocks: Vec<Blocks>,
    /// For each amount from 0 to the largest.
    fills: Vec<Fill>,
    ending: Ending,
}

struct Blocks {
    /// Level 0 has none, since a border round every cell would say nothing.
    borders: Option<Rc<Grid<u8>>>,
    origins: Rc<[usize]>,
}

impl Casting {
    pub(super) fn new(case: &Case, program: &Program) -> Self {
        let (size, mut grids) = (case.ice.size(), Vec::new());
        let ending = program.run(case, |ice| grids.push(ice.clone()));
        let blocks = (0..=case.order() as u8).map(|level| Blocks {
            borders: (level > 0).then(|| Rc::new(borders(size, 1 << level))),
            origins: program.turn.origins(size, level).into(),
        });
        let most = usize::from(case.ice.cells().iter().copied().max().unwrap_or(0));
        let depths =
            (0..most).map(|less| Fill::Depth((less * usize::from(Fill::DEPTHS) / most) as u8));
        Self {
            levels: case.levels.clone(),
            melts_first: program.melts_first,
            grids,
            blocks: blocks.collect(),
            fills: [Fill::Empty].into_iter().chain(depths).collect(),
            ending,
        }
    }

    fn panel(&self, ice: &Ice) -> Panel {
        let cell = |&amount: &i16| Cell {
            fill: usize::try_from(amount).map_or(Fill::Off, |amount| self.fills[amount]),
            number: Some(amount.into()),
        };
        Panel::new(Grid::from_vec(ice.size(), ice.cells().iter().map(cell).collect()))
    }

    fn input(&self) -> Picture {
        let ice = &self.grids[0];
        let caption = format!(
            "The grid is {0} by {0} and holds {1} of ice, with {2} to come.",
            ice.size().width,
            counted(ice.cells().iter().map(|&amount| amount as usize).sum(), "unit", "units"),
            counted(self.levels.len(), "cast", "casts"),
        );
        Picture { caption, panels: vec![self.panel(ice)], legend: legend(ice, &[]) }
    }

    fn cast(&self, cast: usize) -> Picture {
        let (level, grids) = (self.levels[cast], &self.grids[2 * cast..][..3]);
        let (blocks, size, side) = (&self.blocks[usize::from(level)], grids[0].size(), 1 << level);
        let mut panels: Vec<Panel> = grids.iter().map(|ice| self.panel(ice)).collect();
        panels.iter_mut().for_each(|panel| panel.walls.clone_from(&blocks.borders));
        let (turn, melt) = if self.melts_first { (2, 1) } else { (1, 2) };
        for (stage, title) in [(0, "before"), (turn, "turned"), (melt, "melted")] {
            title.clone_into(&mut panels[stage].title);
        }

        panels[turn].origins = Some(blocks.origins.clone());
        if level > 0 {
            // One row to follow by eye shows which way the blocks turn.
            let row = (0..side).map(|col| Pos::new(0, col)).collect();
            let moved =
                Size::square(side).positions().filter(|&it| blocks.origins[size.index(it)] < side);
            panels[turn - 1].marks.push((Mark::Focus, row));
            panels[turn].marks.push((Mark::Focus, moved.collect()));
        }
        let melted: Vec<Pos> =
            size.positions().filter(|&it| grids[melt][it] < grids[melt - 1][it]).collect();
        let melting = counted(melted.len(), "cell melts", "cells melt");
        panels[melt].marks.push((Mark::Loss, melted));

        let turning = match level {
            0 => "nothing turns".to_owned(),
            _ => format!("each {side} by {side} block turns"),
        };
        let [first, second] =
            if self.melts_first { [melting, turning] } else { [turning, melting] };
        let signs = [
            (Key::Wall, "a block's border"),
            (Key::Mark(Mark::Focus), "one row, before and after"),
            (Key::Mark(Mark::Loss), "melted by one"),
        ];
        Picture {
            caption: format!("Cast {} has level {level}: {first}, and then {second}.", cast + 1),
            panels,
            legend: legend(&grids[2], &signs),
        }
    }
}

fn legend(ice: &Ice, signs: &[(Key, &'static str)]) -> Vec<(Key, &'static str)> {
    let mut legend = vec![
        (Key::Number, "the amount of ice"),
        (Key::Fill(Fill::Depth(0)), "ice, from thin to thick"),
    ];
    if ice.cells().iter().any(|&amount| amount < 0) {
        legend.push((Key::Fill(Fill::Off), "below zero"));
    }
    legend.extend(signs);
    legend
}

fn borders(size: Size, block: usize) -> Grid<u8> {
    Grid::from_fn(size, |pos| {
        let (row, col) = (pos.row % block, pos.col % block);
        let is_border = [col == 0, row == 0, col == block - 1, row == block - 1];
        Direction::ALL.iter().map(|&side| u8::from(is_border[side as usize]) << side as u8).sum()
    })
}

impl Story for Casting {
    fn last_step(&self) -> usize {
        self.levels.len()
    }

    fn step(&self, step: usize) -> Picture {
        step.checked_sub(1).map_or_else(|| self.input(), |cast| self.cast(cast))
    }

    fn ending(&self) -> Picture {
        let Ending { total, clump, largest_clump } = &self.ending;
        let ice = &self.grids[2 * self.levels.len()];
        let mut panel = self.panel(ice);
        panel.marks.push((Mark::Focus, clump.clone()));
        let caption = format!(
            "After {}, the ice adds up to {total} and the largest clump has size {largest_clump}.",
            counted(self.levels.len(), "cast", "casts"),
        );
        let legend = legend(ice, &[(Key::Mark(Mark::Focus), "the largest clump")]);
        Picture { caption, panels: vec![panel], legend }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        let Ending { total, largest_clump, .. } = &self.ending;
        vec![("total ice", total.to_string()), ("largest clump", largest_clump.clone())]
    }
}
