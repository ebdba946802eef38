//! The pictures of a program at work: the input, and then one wave of the walk at each step.

use std::collections::HashSet;
use std::rc::Rc;

use gridlab_core::{Grid, Pos, Size};
use gridlab_harness::explaining::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use gridlab_harness::judging::counted;

use super::case::{Case, START};
use super::model::{NEVER, Program, Trace};

/// A room's note lists no more switches than this.
const MAX_SWITCHES_IN_NOTE: usize = 12;
/// With more rooms lit than this, an arrow to each would hide the final picture.
const MAX_ROOMS_WITH_ARROWS: usize = 16;

// The lines of the legends.
const DARK: (Key, &str) = (Key::Fill(Fill::Off), "dark");
const REACHED: (Key, &str) = (Key::Fill(Fill::On), "lit and reached");
const NOT_REACHED: (Key, &str) = (Key::Fill(Fill::Half), "lit, not reached");
const OUT_OF_REACH: (Key, &str) = (Key::Fill(Fill::Half), "lit, out of reach");

pub(super) struct LightsStory {
    trace: Trace,
    size: Size,
    notes: Rc<Grid<String>>,
}

impl LightsStory {
    pub(super) fn new(case: &Case, program: &Program) -> Self {
        let trace = program.trace(case);
        let size = case.size();
        let notes = Grid::from_fn(size, |room| room_note(trace.switches.targets(room)));
        Self { trace, size, notes: Rc::new(notes) }
    }

    /// The barn once `wave` is over. Wave 0 is the input.
    fn panel_after(&self, wave: usize) -> Panel {
        let walk = &self.trace.walk;
        let cells = Grid::from_fn(self.size, |room| {
            let fill = if walk.lit_in[room] > wave {
                Fill::Off
            } else if room == START || walk.entered_in[room] <= wave {
                Fill::On
            } else {
                Fill::Half
            };
            Cell { fill, number: None }
        });
        let mut panel = Panel::new(cells);
        panel.notes = Some(self.notes.clone());
        panel
    }

    /// An arrow for each switch in `rooms`.
    fn arrows_from(&self, rooms: &[Pos]) -> Vec<[Pos; 2]> {
        let mut arrows = Vec::new();
        for &from in rooms {
            for &to in self.trace.switches.targets(from) {
                arrows.push([from, to]);
            }
        }
        arrows
    }

    /// An arrow for each switch that was the first to light its room.
    fn arrows_that_lit_rooms(&self) -> Vec<[Pos; 2]> {
        let mut lit = HashSet::from([START]);
        let mut arrows = Vec::new();
        for [from, to] in self.arrows_from(&self.trace.walk.entered) {
            let was_dark = lit.insert(to);
            if was_dark {
                arrows.push([from, to]);
            }
        }
        arrows
    }

    fn input_picture(&self) -> Picture {
        let all_rooms: Vec<Pos> = self.size.positions().collect();
        let mut panel = self.panel_after(0);
        panel.arrows = self.arrows_from(&all_rooms);
        let caption = format!(
            "The barn is {0} by {0}, with {1}. The walker starts in {START}, the only lit room.",
            self.size.width,
            counted(panel.arrows.len(), "switch", "switches"),
        );
        let legend = vec![DARK, REACHED, (Key::Arrow, "a switch and the room it lights")];
        Picture { caption, panels: vec![panel], legend }
    }

    fn wave_picture(&self, wave: usize) -> Picture {
        let walk = &self.trace.walk;
        let mut entered = walk.entered[walk.waves[wave - 1].clone()].to_vec();
        entered.sort_unstable();
        let arrows = self.arrows_from(&entered);

        let mut lit: Vec<Pos> = arrows.iter().map(|&[_, to]| to).collect();
        lit.retain(|&room| walk.lit_in[room] == wave);
        lit.sort_unstable();
        lit.dedup();

        // A light is late if an earlier wave has been next door.
        let mut late = lit.clone();
        late.retain(|&room| self.size.neighbours(room).any(|next| walk.entered_in[next] < wave));

        let caption = wave_caption(&entered, arrows.len(), &lit, &late);
        let mut panel = self.panel_after(wave);
        panel.arrows = arrows;
        panel.marks = vec![(Mark::Focus, entered), (Mark::Gain, lit), (Mark::Alert, late)];
        let legend = vec![
            DARK,
            REACHED,
            NOT_REACHED,
            (Key::Mark(Mark::Focus), "entered in this wave"),
            (Key::Mark(Mark::Gain), "lit in this wave"),
            (Key::Mark(Mark::Alert), "late light: lit once passed"),
            (Key::Arrow, "a switch used"),
        ];
        Picture { caption, panels: vec![panel], legend }
    }
}

impl Story for LightsStory {
    fn last_step(&self) -> usize {
        self.trace.walk.waves.len()
    }

    fn step(&self, step: usize) -> Picture {
        if step == 0 { self.input_picture() } else { self.wave_picture(step) }
    }

    fn ending(&self) -> Picture {
        let Trace { walk, times_counted, answer, .. } = &self.trace;
        let lit: Vec<Pos> =
            self.size.positions().filter(|&room| walk.lit_in[room] != NEVER).collect();
        let mut caption = format!(
            "The walk ends with {} lit: {} reached, and {} out of reach.",
            counted(lit.len(), "room", "rooms"),
            walk.entered.len(),
            lit.len() - walk.entered.len(),
        );
        let mut panel = self.panel_after(self.last_step());
        let mut legend = vec![DARK, REACHED, OUT_OF_REACH];

        let mut is_miscounted = false;
        for &room in &lit {
            if times_counted[room] != 1 {
                panel.cells[room].number = Some(times_counted[room] as i32);
                is_miscounted = true;
            }
        }
        if is_miscounted {
            caption += &format!(" The count comes to {answer}.");
            legend.push((Key::Number, "times counted, if not once"));
        }

        if lit.len() <= MAX_ROOMS_WITH_ARROWS {
            panel.arrows = self.arrows_that_lit_rooms();
            legend.push((Key::Arrow, "the switch that lit a room"));
        }
        Picture { caption, panels: vec![panel], legend }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        vec![("rooms lit", self.trace.answer.to_string())]
    }
}

/// What a page says on hover about a room whose switches light `targets`.
fn room_note(targets: &[Pos]) -> String {
    if targets.is_empty() {
        return "no switches".to_owned();
    }
    let mut note = "switches for".to_owned();
    for target in targets.iter().take(MAX_SWITCHES_IN_NOTE) {
        note += &format!(" {target}");
    }
    if targets.len() > MAX_SWITCHES_IN_NOTE {
        note += &format!(" and {} more", targets.len() - MAX_SWITCHES_IN_NOTE);
    }
    note
}

fn wave_caption(entered: &[Pos], switches_used: usize, lit: &[Pos], late: &[Pos]) -> String {
    let rooms = match entered {
        [room] => room.to_string(),
        _ => counted(entered.len(), "room", "rooms"),
    };
    if switches_used == 0 {
        return format!("She enters {rooms} and finds no switch.");
    }
    let caption = format!(
        "She enters {rooms} and uses {}, lighting {}.",
        counted(switches_used, "switch", "switches"),
        counted(lit.len(), "dark room", "dark rooms"),
    );
    match late {
        [] => caption,
        [room] => format!("{caption} She has already passed {room}."),
        _ => format!("{caption} She has already passed {} of them.", late.len()),
    }
}
