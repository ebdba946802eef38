//! The pictures of a run: the input, and then one wave of the walk at each step.

use std::collections::HashSet;
use std::rc::Rc;

use gridlab_core::{Grid, Pos};
use gridlab_harness::explaining::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use gridlab_harness::judging::counted;

use super::model::{NEVER, Run, START};

/// A room's details list no more switches than this.
const MOST_LISTED: usize = 12;
/// With more rooms lit than this, an arrow to each would hide the final picture.
const MOST_TRACED: usize = 16;

const ROOMS: [(Key, &str); 3] = [
    (Key::Fill(Fill::Off), "dark"),
    (Key::Fill(Fill::On), "lit and reached"),
    (Key::Fill(Fill::Half), "lit, not reached"),
];

pub(super) struct Waves {
    run: Run,
    notes: Rc<Grid<String>>,
}

impl Waves {
    pub(super) fn new(run: Run) -> Self {
        let notes = Grid::from_fn(run.wiring.size(), |room| {
            let targets = &run.wiring[room];
            let listed: String =
                targets.iter().take(MOST_LISTED).map(|it| format!(" {it}")).collect();
            match targets.len() {
                0 => "no switches".to_owned(),
                1..=MOST_LISTED => format!("switches for{listed}"),
                count => format!("switches for{listed} and {} more", count - MOST_LISTED),
            }
        });
        Self { run, notes: Rc::new(notes) }
    }

    /// The barn once `wave` is over, with a number in some of its rooms.
    fn barn(&self, wave: usize, numbers: impl Iterator<Item = (Pos, usize)>) -> Panel {
        let rooms = self.run.lit_in.cells().iter().zip(self.run.entered_in.cells());
        let cells = rooms.map(|(&lit_in, &entered_in)| {
            let lit = if entered_in <= wave.max(1) { Fill::On } else { Fill::Half };
            Cell { fill: if lit_in <= wave { lit } else { Fill::Off }, number: None }
        });
        let mut panel = Panel::new(Grid::from_vec(self.notes.size(), cells.collect()));
        numbers.for_each(|(room, number)| panel.cells[room].number = Some(number as i32));
        panel.notes = Some(self.notes.clone());
        panel
    }

    fn switches(&self, rooms: impl Iterator<Item = Pos>) -> Vec<[Pos; 2]> {
        rooms.flat_map(|from| self.run.wiring[from].iter().map(move |&to| [from, to])).collect()
    }

    fn input(&self) -> Picture {
        let size = self.notes.size();
        let mut panel = self.barn(0, std::iter::empty());
        panel.arrows = self.switches(size.positions());
        Picture {
            caption: format!(
                "The barn is {0} by {0}, with {1}. The walker starts in {START}, the only lit room.",
                size.width,
                counted(panel.arrows.len(), "switch", "switches"),
            ),
            panels: vec![panel],
            legend: vec![ROOMS[0], ROOMS[1], (Key::Arrow, "a switch and the room it lights")],
        }
    }

    fn wave(&self, wave: usize) -> Picture {
        let run = &self.run;
        let mut entered = run.entered[run.waves[wave - 1].clone()].to_vec();
        entered.sort_unstable();
        let mut panel = self.barn(wave, std::iter::empty());
        panel.arrows = self.switches(entered.iter().copied());
        let mut lit: Vec<Pos> = panel.arrows.iter().map(|&[_, to]| to).collect();
        lit.retain(|&room| run.lit_in[room] == wave);
        lit.sort_unstable();
        lit.dedup();
        let was_passed =
            |&room: &Pos| self.notes.size().neighbours(room).any(|it| run.entered_in[it] < wave);
        let late: Vec<Pos> = lit.iter().copied().filter(was_passed).collect();

        let rooms = match entered[..] {
            [room] => room.to_string(),
            _ => counted(entered.len(), "room", "rooms"),
        };
        let mut caption = match panel.arrows.len() {
            0 => format!("She enters {rooms} and finds no switch."),
            used => format!(
                "She enters {rooms} and uses {}, lighting {}.",
                counted(used, "switch", "switches"),
                counted(lit.len(), "dark room", "dark rooms"),
            ),
        };
        match late[..] {
            [] => {}
            [room] => caption += &format!(" She has already passed {room}."),
            _ => caption += &format!(" She has already passed {} of them.", late.len()),
        }
        panel.marks = vec![(Mark::Focus, entered), (Mark::Gain, lit), (Mark::Alert, late)];
        let signs = [
            (Key::Mark(Mark::Focus), "entered in this wave"),
            (Key::Mark(Mark::Gain), "lit in this wave"),
            (Key::Mark(Mark::Alert), "late light: lit once passed"),
            (Key::Arrow, "a switch used"),
        ];
        Picture { caption, panels: vec![panel], legend: [&ROOMS[..], &signs].concat() }
    }
}

impl Story for Waves {
    fn last_step(&self) -> usize {
        self.run.waves.len()
    }

    fn step(&self, step: usize) -> Picture {
        if step == 0 { self.input() } else { self.wave(step) }
    }

    fn ending(&self) -> Picture {
        let run = &self.run;
        let lit: Vec<Pos> =
            self.notes.size().positions().filter(|&it| run.lit_in[it] != NEVER).collect();
        let miscounted = lit.iter().map(|&room| (room, run.tally[room])).filter(|&(_, it)| it != 1);
        let mut caption = format!(
            "The walk ends with {} lit: {} reached, and {} out of reach.",
            counted(lit.len(), "room", "rooms"),
            run.entered.len(),
            lit.len() - run.entered.len(),
        );
        let mut legend = vec![ROOMS[0], ROOMS[1], (Key::Fill(Fill::Half), "lit, out of reach")];
        if miscounted.clone().next().is_some() {
            caption += &format!(" The count comes to {}.", run.answer());
            legend.push((Key::Number, "times counted, if not once"));
        }
        let mut panel = self.barn(self.last_step(), miscounted);
        if lit.len() <= MOST_TRACED {
            let mut dark = lit.into_iter().filter(|&room| room != START).collect::<HashSet<_>>();
            panel.arrows = self.switches(run.entered.iter().copied());
            panel.arrows.retain(|[_, to]| dark.remove(to));
            legend.push((Key::Arrow, "the switch that lit a room"));
        }
        Picture { caption, panels: vec![panel], legend }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        vec![("rooms lit", self.run.answer().to_string())]
    }
}
