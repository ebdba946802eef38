//! Components against a plain flood fill, on every kind of engine.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use gridlab_core::{
    BitGrid, Components, Connectivity, Direction, Engine, Grid, Pos, Rect, Region, Size,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

static ENGINES: LazyLock<Vec<Engine>> = LazyLock::new(Engine::every_kind);

/// Grids of the values below `kinds`, on both sides of a word wide. Some mostly copy the cell
/// above, so that whole words repeat.
fn grids(kinds: u8) -> impl Strategy<Value = Grid<u8>> {
    let width = prop_oneof![0..6usize, select(&[1, 31, 33, 63, 64, 65, 127, 128, 129, 200][..])];
    let height = prop_oneof![0..6usize, select(&[17, 33, 65][..])];
    let copying = select(&[0.0, 0.0, 0.9, 0.99][..]);
    (width, height, 0.0..=1.0, copying).prop_flat_map(move |(width, height, zeroes, copying)| {
        let size = Size { width, height };
        let cell = (prop::bool::weighted(copying), prop::bool::weighted(zeroes), 1..kinds);
        vec(cell, size.cells()).prop_map(move |choices| {
            let mut cells = Vec::new();
            for (index, (copies, is_zero, value)) in choices.into_iter().enumerate() {
                cells.push(match index.checked_sub(width) {
                    Some(above) if copies => cells[above],
                    _ if is_zero => 0,
                    _ => value,
                });
            }
            Grid::from_vec(size, cells)
        })
    })
}

fn connectivity() -> impl Strategy<Value = Connectivity> {
    select(&[Connectivity::Four, Connectivity::Eight][..])
}

/// Whether two cells are neighbours.
fn touch(a: Pos, b: Pos, connectivity: Connectivity) -> bool {
    connectivity == Connectivity::Eight || a.row == b.row || a.col == b.col
}

/// Labels from 1 in reading order. `are_joined` is asked about the cells of a 3 by 3 square.
fn flood(
    size: Size,
    is_there: impl Fn(Pos) -> bool,
    are_joined: impl Fn(Pos, Pos) -> bool,
) -> Grid<u32> {
    let mut labels = Grid::filled(size, 0);
    let mut count = 0;
    for start in size.positions() {
        if !is_there(start) || labels[start] != 0 {
            continue;
        }
        count += 1;
        labels[start] = count;
        let mut stack = vec![start];
        while let Some(pos) = stack.pop() {
            for row in pos.row.saturating_sub(1)..size.height.min(pos.row + 2) {
                for col in pos.col.saturating_sub(1)..size.width.min(pos.col + 2) {
                    let next = Pos::new(row, col);
                    if is_there(next) && labels[next] == 0 && are_joined(pos, next) {
                        labels[next] = count;
                        stack.push(next);
                    }
                }
            }
        }
    }
    labels
}

/// The cells of each label from 1 on.
fn cells_by_label(labels: &Grid<u32>) -> Vec<Vec<Pos>> {
    let count = labels.cells().iter().copied().max().unwrap_or(0);
    let mut cells = vec![Vec::new(); count as usize];
    for pos in labels.size().positions().filter(|&pos| labels[pos] > 0) {
        cells[labels[pos] as usize - 1].push(pos);
    }
    cells
}

fn best_border(labels: &Grid<u32>, sizes: &[usize]) -> Option<(Pos, Direction, usize)> {
    let mut borders = Vec::new();
    for cell in labels.size().positions() {
        for side in [Direction::North, Direction::East] {
            let Some(next) = labels.size().step(cell, side) else { continue };
            let [a, b] = [cell, next].map(|pos| labels[pos] as usize);
            if a != b && a > 0 && b > 0 {
                borders.push((cell, side, sizes[a - 1] + sizes[b - 1]));
            }
        }
    }
    let order = |&(cell, side, joined): &(Pos, Direction, usize)| {
        (Reverse(joined), cell.col, Reverse(cell.row), side == Direction::East)
    };
    borders.into_iter().min_by_key(order)
}

fn check_region(region: &Region, label: u32, cells: &[Pos]) {
    assert_eq!(region.label(), label);
    assert_eq!(region.size(), cells.len());
    assert_eq!(Vec::from_iter(region.cells()), cells);
    let cols = cells.iter().map(|pos| pos.col);
    let min = Pos::new(cells[0].row, cols.clone().min().unwrap());
    let max = Pos::new(cells[cells.len() - 1].row, cols.max().unwrap());
    assert_eq!(region.bounds(), Rect { min, max });
}

/// Checks all that `find` says, on every engine, against the `expected` labels.
fn check(expected: &Grid<u32>, find: impl Fn(&Engine) -> Components) {
    let cells = cells_by_label(expected);
    let sizes: Vec<usize> = cells.iter().map(Vec::len).collect();
    let border = best_border(expected, &sizes);
    for engine in ENGINES.iter() {
        let components = find(engine);
        assert_eq!(components.count(), sizes.len(), "{engine:?}");
        assert_eq!(components.largest(), sizes.iter().copied().max().unwrap_or(0), "{engine:?}");
        assert_eq!(Vec::from_iter(components.sizes()), sizes, "{engine:?}");
        assert_eq!(&components.labels(engine), expected, "{engine:?}");
        let found = components.best_border(engine).map(|it| (it.cell, it.side, it.joined));
        assert_eq!(found, border, "{engine:?}");

        let regions = components.regions(engine);
        assert_eq!(regions.len(), cells.len());
        let mut label_of = HashMap::new();
        for ((label, region), cells) in (1..).zip(&regions).zip(&cells) {
            check_region(region, label, cells);
            let component = components.at(cells[0]).unwrap();
            assert_eq!(component.size(), cells.len());
            assert_eq!(label_of.insert(component, label), None);
        }
        for pos in expected.size().positions() {
            assert_eq!(components.at(pos).map_or(0, |it| label_of[&it]), expected[pos]);
        }
    }
}

proptest! {
    #[test]
    fn a_mask_has_the_components_that_flooding_finds(grid in grids(2), by in connectivity()) {
        let mask = BitGrid::from_fn(grid.size(), |pos| grid[pos] == 1);
        let expected = flood(grid.size(), |pos| mask.get(pos), |a, b| touch(a, b, by));
        check(&expected, |engine| Components::of_mask_by(&mask, by, engine));
    }

    #[test]
    fn so_do_equal_values(grid in (2..5u8).prop_flat_map(grids), by in connectivity()) {
        let expected = flood(grid.size(), |_| true, |a, b| touch(a, b, by) && grid[a] == grid[b]);
        check(&expected, |engine| Components::of_values(&grid, by, engine));
    }

    #[test]
    fn so_do_rooms_between_walls(grid in grids(4), inverts_west: bool, inverts_north: bool) {
        let west = BitGrid::from_fn(grid.size(), |pos| (grid[pos] % 2 == 1) != inverts_west);
        let north = BitGrid::from_fn(grid.size(), |pos| (grid[pos] / 2 == 1) != inverts_north);
        let is_open = |a: Pos, b: Pos| {
            let walls = if a.row == b.row { &west } else { &north };
            touch(a, b, Connectivity::Four) && !walls.get(a.max(b))
        };
        let expected = flood(grid.size(), |_| true, is_open);
        check(&expected, |engine| Components::between_walls(&west, &north, engine));
    }
}

#[test]
fn a_corridor_may_be_taller_than_one_word_can_count() {
    let size = Size { width: 64, height: 70_000 };
    let mask = BitGrid::from_fn(size, |pos| pos.col != 10);
    let halves = Components::of_mask(&mask, &ENGINES[0]);
    assert!(halves.sizes().eq([10 * 70_000, 53 * 70_000]));
}
