//! The pictures of a run: the input, one more room at each step, and last the wall.

use std::rc::Rc;

use gridlab_core::{Direction, Grid, Pos};
use gridlab_harness::explaining::{Cell, Fill, Key, Mark, Panel, Picture, Story};
use gridlab_harness::judging::counted;

use super::colours::colours;
use super::model::Run;

const WALL: (Key, &str) = (Key::Wall, "a wall");
const ROOM: (Key, &str) = (Key::Fill(Fill::Group(0)), "a room");
const SIZE: (Key, &str) = (Key::Number, "the room's size");
const JOINED: (Key, &str) = (Key::Mark(Mark::Gain), "the rooms that are joined");
const BREACH: (Key, &str) = (Key::Breach, "the wall to remove");

pub(super) struct Survey {
    run: Run,
    /// Each room's cells, row by row.
    cells: Vec<Vec<Pos>>,
    /// Every room in its colour, with its size in one of its cells.
    map: Grid<Cell>,
    walls: Rc<Grid<u8>>,
    notes: Rc<Grid<String>>,
}

impl Survey {
    pub(super) fn new(run: Run) -> Self {
        let (size, rooms) = (run.castle.size(), &run.rooms);
        let mut cells = vec![Vec::new(); rooms.sizes.len()];
        size.positions().for_each(|pos| cells[rooms.of[pos]].push(pos));
        let fills = colours(rooms);
        let mut map = Grid::from_fn(size, |pos| Cell { fill: fills[rooms.of[pos]], number: None });
        for room in &cells {
            map[room[room.len() / 2]].number = Some(room.len() as i32);
        }
        let notes = Grid::from_fn(size, |pos| {
            let sides = Direction::ALL.into_iter().filter(|&side| run.castle.has_wall(pos, side));
            let sides: Vec<_> = sides.map(|side| side.to_string()).collect();
            let sides = if sides.is_empty() { "none".to_owned() } else { sides.join(", ") };
            let (room, sum) = (rooms.of[pos], run.castle.cells[pos]);
            format!(
                "room {}, of {}\nwalls {sum}: {sides}",
                room + 1,
                counted(rooms.sizes[room], "cell", "cells")
            )
        });
        Self { cells, map, walls: Rc::new(run.castle.cells.clone()), notes: Rc::new(notes), run }
    }

    fn panel(&self, cells: Grid<Cell>) -> Panel {
        let mut panel = Panel::new(cells);
        (panel.walls, panel.notes) = (Some(self.walls.clone()), Some(self.notes.clone()));
        panel
    }

    /// The map, with some of the rooms left blank.
    fn showing(&self, is_shown: impl Fn(usize) -> bool) -> Panel {
        let blank = Cell { fill: Fill::Empty, number: None };
        let cells = self.map.cells().iter().zip(self.run.rooms.of.cells());
        let cells = cells.map(|(&cell, &room)| if is_shown(room) { cell } else { blank });
        self.panel(Grid::from_vec(self.map.size(), cells.collect()))
    }

    fn input(&self) -> Picture {
        let size = self.map.size();
        let sum = |pos| Cell { fill: Fill::Empty, number: Some(self.walls[pos].into()) };
        Picture {
            caption: format!(
                "The castle is {} wide and {} high. Each number is the sum of its cell's walls: \
                 west 1, north 2, east 4, south 8.",
                size.width, size.height,
            ),
            panels: vec![self.panel(Grid::from_fn(size, sum))],
            legend: vec![WALL, (Key::Number, "the sum of the cell's walls")],
        }
    }

    fn finding(&self, room: usize) -> Picture {
        let (cells, mut panel) = (&self.cells[room], self.showing(|other| other <= room));
        panel.marks.push((Mark::Focus, cells.clone()));
        let (start, size) = (cells[0], counted(cells.len(), "cell", "cells"));
        Picture {
            caption: format!("A flood from {start} finds room {}, which has {size}.", room + 1),
            panels: vec![panel],
            legend: vec![
                WALL,
                ROOM,
                SIZE,
                (Key::Mark(Mark::Focus), "the room just found"),
                (Key::Fill(Fill::Empty), "not reached yet"),
            ],
        }
    }

    fn removal(&self) -> Picture {
        let mut panel = self.showing(|room| self.run.joined.is_some_and(|it| it.contains(&room)));
        let caption = self.mark_removal(&mut panel);
        let legend =
            vec![WALL, ROOM, SIZE, JOINED, BREACH, (Key::Fill(Fill::Empty), "the other rooms")];
        Picture { caption, panels: vec![panel], legend }
    }

    /// Marks the wall and the rooms that it joins, and says what that gives.
    fn mark_removal(&self, panel: &mut Panel) -> String {
        let Some([a, b]) = self.run.joined else {
            return "No wall is found whose removal joins two rooms.".to_owned();
        };
        let joined =
            self.map.size().positions().filter(|&it| [a, b].contains(&self.run.rooms.of[it]));
        panel.marks.push((Mark::Gain, joined.collect()));
        panel.breach = self.run.answers.wall.map(|wall| (wall.cell, wall.side));
        let [first, second] = [a, b].map(|room| self.run.rooms.sizes[room]);
        let sum = format!("{first} + {second} = {} cells", first + second);
        match panel.breach {
            Some((cell, side)) => {
                let rooms = if a == b { "a room to itself" } else { "two rooms" };
                format!("Removing the {side} wall of {cell} joins {rooms}: {sum}.")
            }
            None => format!("Two rooms that share no wall are added: {sum}."),
        }
    }
}

impl Story for Survey {
    fn last_step(&self) -> usize {
        self.cells.len() + 1
    }

    fn step(&self, step: usize) -> Picture {
        match step {
            0 => self.input(),
            _ if step == self.last_step() => self.removal(),
            _ => self.finding(step - 1),
        }
    }

    fn ending(&self) -> Picture {
        let (answers, mut panel) = (self.run.answers, self.showing(|_| true));
        let largest = self.cells.iter().find(|cells| cells.len() == answers.largest);
        panel.marks.push((Mark::Focus, largest.cloned().unwrap_or_default()));
        let caption = format!(
            "The castle has {}, and the largest has {}. {}",
            counted(answers.rooms, "room", "rooms"),
            counted(answers.largest, "cell", "cells"),
            self.mark_removal(&mut panel),
        );
        let largest = (Key::Mark(Mark::Focus), "the largest room");
        Picture {
            caption,
            panels: vec![panel],
            legend: vec![WALL, ROOM, SIZE, largest, JOINED, BREACH],
        }
    }

    fn answers(&self) -> Vec<(&'static str, String)> {
        let answers = self.run.answers;
        vec![
            ("rooms", answers.rooms.to_string()),
            ("largest room", answers.largest.to_string()),
            ("largest after removal", answers.largest_after_removal.to_string()),
            ("wall", answers.wall.map_or("none".to_owned(), |wall| wall.to_string())),
        ]
    }
}
