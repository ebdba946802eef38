//! Building a castle in memory, against reading the same numbers as text.

use castle::{Castle, Error, Header};
use gridlab_core::scan::{Fault, Scanner};
use gridlab_core::{Direction, Engine, Grid, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// The sums of a closed castle whose walls are all listed from both sides.
fn sums() -> impl Strategy<Value = Grid<u8>> {
    let width = prop_oneof![1..6usize, select(&[63, 64, 65][..])];
    (width, 1..6usize).prop_flat_map(|(width, height)| {
        let size = Size { width, height };
        vec(any::<[bool; 2]>(), size.cells()).prop_map(move |doors| {
            let mut sums = Grid::filled(size, 15);
            for (pos, doors) in size.positions().zip(doors) {
                for (side, is_open) in [Direction::East, Direction::South].into_iter().zip(doors) {
                    if is_open && let Some(next) = size.step(pos, side) {
                        sums[pos] -= 1 << side as u8;
                        sums[next] -= 1 << side.opposite() as u8;
                    }
                }
            }
            sums
        })
    })
}

fn read(sums: &Grid<u8>, engine: &Engine) -> Result<Castle, Error> {
    let Size { width, height } = sums.size();
    let cells = Vec::from_iter(sums.cells().iter().map(u8::to_string)).join(" ");
    let text = format!("{width} {height}\n{cells}");
    castle::read(&mut Scanner::new(text.as_bytes(), engine), Header::WidthFirst)
}

proptest! {
    #[test]
    fn rooms_are_what_the_doors_join(sums in sums()) {
        let size = sums.size();
        // Each cell takes the lowest number that it can reach through a door.
        let mut lowest = Grid::from_fn(size, |pos| size.index(pos));
        for _ in 0..size.cells() {
            for pos in size.positions() {
                for side in Direction::ALL.into_iter().filter(|&it| (sums[pos] & (1 << it as u8)) == 0) {
                    lowest[pos] = lowest[pos].min(lowest[size.step(pos, side).unwrap()]);
                }
            }
        }
        let firsts = Vec::from_iter((0..size.cells()).filter(|&at| lowest.cells()[at] == at));
        let expected = lowest.map(|first| firsts.binary_search(first).unwrap() as u32 + 1);

        let castle = Castle::new(&sums).unwrap();
        for engine in Engine::every_kind() {
            prop_assert_eq!(&castle::rooms(&castle, &engine).labels(&engine), &expected);
        }
    }

    #[test]
    fn one_changed_wall_is_checked_as_reading_checks_it(mut sums in sums(), at: Index, bit in 0..5usize) {
        let pos = sums.size().pos(at.index(sums.size().cells()));
        sums[pos] ^= 1 << bit;
        let expected = match Direction::ALL.get(bit) {
            None => Some(Fault::OutOfRange),
            Some(&side) => sums.size().step(pos, side).map(|_| Fault::Rule),
        };
        let error = Castle::new(&sums).err();
        prop_assert_eq!(error.as_ref().map(|error| error.fault), expected);
        match read(&sums, &Engine::default()) {
            Err(Error::Input(read)) => prop_assert_eq!(read.message, error.unwrap().message),
            other => prop_assert_eq!(other.is_ok(), error.is_none()),
        }
    }
}

#[test]
fn a_castle_needs_a_cell() {
    let error = Castle::new(&Grid::filled(Size { width: 3, height: 0 }, 15)).unwrap_err();
    assert_eq!(error.to_string(), "a castle has 1 to 268435456 cells, found 0");
}
