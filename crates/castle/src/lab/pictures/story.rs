//! The pictures of a program at work: the input, one more room at each step, and last the wall.

use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos};
use gridlab_problem::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use gridlab_words::Message;

use super::colours::colours;
use crate::lab::cases::case::Case;
use crate::lab::message;
use crate::lab::mistakes::model::{Program, Trace};

// The lines of the legends.
const WALL: (Key, &str) = (Key::Wall, "legend-wall");
const WALL_SUM: (Key, &str) = (Key::Number, "legend-wall-sum");
const ROOM: (Key, &str) = (Key::Fill(Fill::Group(0)), "legend-room");
const ROOM_SIZE: (Key, &str) = (Key::Number, "legend-room-size");
const NEW_ROOM: (Key, &str) = (Key::Mark(Mark::Focus), "legend-new-room");
const NOT_REACHED: (Key, &str) = (Key::Fill(Fill::Empty), "legend-not-reached");
const LARGEST_ROOM: (Key, &str) = (Key::Mark(Mark::Focus), "legend-largest-room");
const JOINED_ROOMS: (Key, &str) = (Key::Mark(Mark::Gain), "legend-joined-rooms");
const OTHER_ROOMS: (Key, &str) = (Key::Fill(Fill::Empty), "legend-other-rooms");
const REMOVED_WALL: (Key, &str) = (Key::Breach, "legend-removed-wall");

const BLANK: Cell = Cell { fill: Fill::Empty, number: None };

pub(crate) struct CastleStory {
    trace: Trace,
    /// Each room's cells, row by row.
    room_cells: Vec<Vec<Pos>>,
    /// Every room in its colour, with its size in one of its cells.
    map: Grid<Cell>,
    walls: Rc<Grid<u8>>,
    notes: Rc<Grid<String>>,
}

impl CastleStory {
    pub(crate) fn new(case: &Case, program: &Program) -> Self {
        let trace = program.trace(case);
        let size = trace.castle.size();
        let fills = colours(&trace.rooms);

        let mut room_cells = vec![Vec::new(); trace.rooms.sizes.len()];
        let mut map = Grid::filled(size, BLANK);
        for pos in size.positions() {
            let room = trace.rooms.room_of[pos];
            room_cells[room].push(pos);
            map[pos].fill = fills[room];
        }
        for cells in &room_cells {
            let middle = cells[cells.len() / 2];
            map[middle].number = Some(cells.len() as i32);
        }

        let walls = Rc::new(trace.castle.cells.clone());
        let notes = Rc::new(Grid::from_fn(size, |pos| cell_note(&trace, pos)));
        Self { trace, room_cells, map, walls, notes }
    }

    fn panel(&self, cells: Grid<Cell>) -> Panel {
        let mut panel = Panel::new(cells);
        panel.walls = Some(self.walls.clone());
        panel.notes = Some(self.notes.clone());
        panel
    }

    /// The map, with some of the rooms left blank.
    fn panel_of_rooms(&self, is_shown: impl Fn(usize) -> bool) -> Panel {
        let cells = Grid::from_fn(self.map.size(), |pos| {
            let room = self.trace.rooms.room_of[pos];
            if is_shown(room) { self.map[pos] } else { BLANK }
        });
        self.panel(cells)
    }

    fn input_picture(&self) -> Picture {
        let size = self.map.size();
        let sums = self.walls.map(|&sum| Cell { number: Some(sum.into()), ..BLANK });
        let caption = message("caption-input")
            .with("width", size.width)
            .with("height", size.height)
            .to_string();
        Picture { caption, panels: vec![self.panel(sums)], legend: vec![WALL, WALL_SUM] }
    }

    fn room_picture(&self, room: usize) -> Picture {
        let cells = &self.room_cells[room];
        let mut panel = self.panel_of_rooms(|other| other <= room);
        panel.marks.push((Mark::Focus, cells.clone()));
        let caption = message("caption-room")
            .with("start", cells[0].to_string())
            .with("room", room + 1)
            .with("cells", cells.len())
            .to_string();
        let legend = vec![WALL, ROOM, ROOM_SIZE, NEW_ROOM, NOT_REACHED];
        Picture { caption, panels: vec![panel], legend }
    }

    fn removal_picture(&self) -> Picture {
        let mut panel = self.panel_of_rooms(|room| self.is_joined(room));
        self.mark_removal(&mut panel);
        let legend = vec![WALL, ROOM, ROOM_SIZE, JOINED_ROOMS, REMOVED_WALL, OTHER_ROOMS];
        Picture { caption: self.removal_caption().to_string(), panels: vec![panel], legend }
    }

    fn is_joined(&self, room: usize) -> bool {
        self.trace.joined_rooms.is_some_and(|rooms| rooms.contains(&room))
    }

    /// Marks the wall and the rooms that it joins.
    fn mark_removal(&self, panel: &mut Panel) {
        if self.trace.joined_rooms.is_none() {
            return;
        }
        let room_of = &self.trace.rooms.room_of;
        let joined_cells = room_of.size().positions().filter(|&pos| self.is_joined(room_of[pos]));
        panel.marks.push((Mark::Gain, joined_cells.collect()));
        panel.breach = self.trace.answers.wall.map(|wall| (wall.cell, wall.side));
    }

    fn removal_caption(&self) -> Message {
        let Some([a, b]) = self.trace.joined_rooms else {
            return message("caption-finds-no-wall");
        };
        let caption = match self.trace.answers.wall {
            Some(wall) => {
                let id = if a == b { "caption-joins-one-room" } else { "caption-joins-two-rooms" };
                message(id).with("side", side_name(wall.side)).with("cell", wall.cell.to_string())
            }
            None => message("caption-adds-rooms-apart"),
        };
        let sizes = &self.trace.rooms.sizes;
        caption.with("first", sizes[a]).with("second", sizes[b]).with("sum", sizes[a] + sizes[b])
    }
}

impl Story for CastleStory {
    fn last_step(&self) -> usize {
        self.room_cells.len() + 1
    }

    fn step(&self, step: usize) -> Picture {
        if step == 0 {
            self.input_picture()
        } else if step == self.last_step() {
            self.removal_picture()
        } else {
            self.room_picture(step - 1)
        }
    }

    fn ending(&self) -> Picture {
        let answers = self.trace.answers;
        let largest_room = self.room_cells.iter().find(|cells| cells.len() == answers.largest);
        let mut panel = self.panel(self.map.clone());
        panel.marks.push((Mark::Focus, largest_room.cloned().unwrap_or_default()));
        self.mark_removal(&mut panel);
        let rooms =
            message("caption-ending").with("rooms", answers.rooms).with("cells", answers.largest);
        let caption = format!("{rooms} {}", self.removal_caption());
        let legend = vec![WALL, ROOM, ROOM_SIZE, LARGEST_ROOM, JOINED_ROOMS, REMOVED_WALL];
        Picture { caption, panels: vec![panel], legend }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        let answers = self.trace.answers;
        let wall = match answers.wall {
            Some(wall) => wall.to_string(),
            None => message("table-no-wall").to_string(),
        };
        vec![
            ("table-rooms", answers.rooms.to_string()),
            ("table-largest", answers.largest.to_string()),
            ("table-largest-after-removal", answers.largest_after_removal.to_string()),
            ("table-wall", wall),
        ]
    }
}

/// What a page says about a cell on hover: its room and its walls.
fn cell_note(trace: &Trace, pos: Pos) -> String {
    let room = trace.rooms.room_of[pos];
    let room_line =
        message("hover-room").with("room", room + 1).with("cells", trace.rooms.sizes[room]);

    let sides: Vec<String> = Direction::ALL
        .into_iter()
        .filter(|&side| trace.castle.has_wall(pos, side))
        .map(|side| side_name(side).to_string())
        .collect();
    let walls_line = if sides.is_empty() {
        message("hover-no-walls")
    } else {
        let sum = usize::from(trace.castle.cells[pos]);
        message("hover-walls").with("sum", sum).with("sides", sides.join(", "))
    };
    format!("{room_line}\n{walls_line}")
}

fn side_name(side: Direction) -> Message {
    message(match side {
        Direction::West => "side-west",
        Direction::North => "side-north",
        Direction::East => "side-east",
        Direction::South => "side-south",
    })
}
