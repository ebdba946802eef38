//! The pictures of a program at work: the input, and then one wave of the walk at each step.

use std::collections::HashSet;
use std::rc::Rc;

use gridlab_core::{Grid, Pos, Size};
use gridlab_problem::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use gridlab_words::Message;

use crate::lab::cases::case::{Case, START};
use crate::lab::message;
use crate::lab::mistakes::model::{NEVER, Program, Trace};

/// A room's note lists no more switches than this.
const MAX_SWITCHES_IN_NOTE: usize = 12;
/// With more rooms lit than this, an arrow to each would hide the final picture.
const MAX_ROOMS_WITH_ARROWS: usize = 8;

// The lines of the legends.
const DARK: (Key, &str) = (Key::Fill(Fill::Off), "legend-dark");
const REACHED: (Key, &str) = (Key::Fill(Fill::On), "legend-reached");
const NOT_REACHED: (Key, &str) = (Key::Fill(Fill::Half), "legend-not-reached");
const OUT_OF_REACH: (Key, &str) = (Key::Fill(Fill::Half), "legend-out-of-reach");
const HAS_SWITCHES: (Key, &str) = (Key::Mark(Mark::Source), "legend-has-switches");

pub(crate) struct LightsStory {
    trace: Trace,
    size: Size,
    /// The rooms that each room's switches light.
    targets: Rc<Grid<Vec<Pos>>>,
    notes: Rc<Grid<String>>,
}

impl LightsStory {
    pub(crate) fn new(case: &Case, program: &Program) -> Self {
        let trace = program.trace(case);
        let size = case.size();
        let targets = Grid::from_fn(size, |room| trace.switches.targets(room).to_vec());
        let notes = targets.map(|targets| room_note(targets).to_string());
        Self { trace, size, targets: Rc::new(targets), notes: Rc::new(notes) }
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
        panel.links = Some(self.targets.clone());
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
        let switches: usize = self.targets.cells().iter().map(Vec::len).sum();
        let caption = message("caption-input")
            .with("side", self.size.width)
            .with("switches", switches)
            .with("start", START.to_string())
            .to_string();
        let legend = vec![DARK, REACHED, HAS_SWITCHES];
        Picture { caption, panels: vec![self.panel_after(0)], legend }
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
            HAS_SWITCHES,
            (Key::Mark(Mark::Focus), "legend-entered"),
            (Key::Mark(Mark::Gain), "legend-just-lit"),
            (Key::Mark(Mark::Alert), "legend-late-light"),
            (Key::Arrow, "legend-switch-used"),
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
        let mut caption = message("caption-ending")
            .with("lit", lit.len())
            .with("reached", walk.entered.len())
            .with("out_of_reach", lit.len() - walk.entered.len())
            .to_string();
        let mut panel = self.panel_after(self.last_step());
        let mut legend = vec![DARK, REACHED, OUT_OF_REACH, HAS_SWITCHES];

        let mut is_miscounted = false;
        for &room in &lit {
            if times_counted[room] != 1 {
                panel.cells[room].number = Some(times_counted[room] as i32);
                is_miscounted = true;
            }
        }
        if is_miscounted {
            caption += &format!(" {}", message("caption-miscount").with("answer", *answer));
            legend.push((Key::Number, "legend-times-counted"));
        }

        if lit.len() <= MAX_ROOMS_WITH_ARROWS {
            panel.arrows = self.arrows_that_lit_rooms();
            legend.push((Key::Arrow, "legend-first-switch"));
        }
        Picture { caption, panels: vec![panel], legend }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        vec![("table-rooms-lit", self.trace.answer.to_string())]
    }
}

/// What a page says on hover about a room whose switches light `targets`.
fn room_note(targets: &[Pos]) -> Message {
    let listed: Vec<String> =
        targets.iter().take(MAX_SWITCHES_IN_NOTE).map(Pos::to_string).collect();
    let rooms = listed.join(" ");
    match targets.len() - listed.len() {
        _ if targets.is_empty() => message("hover-no-switches"),
        0 => message("hover-switches").with("rooms", rooms),
        more => message("hover-many-switches").with("rooms", rooms).with("more", more),
    }
}

fn wave_caption(entered: &[Pos], switches_used: usize, lit: &[Pos], late: &[Pos]) -> String {
    if switches_used == 0 {
        return about_rooms("caption-no-switch", entered).to_string();
    }
    let caption =
        about_rooms("caption-wave", entered).with("switches", switches_used).with("lit", lit.len());
    if late.is_empty() {
        return caption.to_string();
    }
    format!("{caption} {}", about_rooms("caption-late", late))
}

/// A sentence that names its room if there is one, and counts them if there are more.
fn about_rooms(id: &'static str, rooms: &[Pos]) -> Message {
    message(id).with("rooms", rooms.len()).with("room", rooms[0].to_string())
}
