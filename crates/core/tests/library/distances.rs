//! Breadth-first distances against repeated relaxation.

use gridlab_core::{Connectivity, Distances, Grid, Pos, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Heights from 0 to 3.
fn hills() -> impl Strategy<Value = Grid<u8>> {
    (prop_oneof![1..9usize, Just(65)], 1..7usize).prop_flat_map(|(width, height)| {
        vec(0..4u8, width * height).prop_map(move |it| Grid::from_vec(Size { width, height }, it))
    })
}

fn are_neighbours(a: Pos, b: Pos, connectivity: Connectivity) -> bool {
    let rows = a.row.abs_diff(b.row);
    let cols = a.col.abs_diff(b.col);
    match connectivity {
        Connectivity::Four => rows + cols == 1,
        Connectivity::Eight => rows.max(cols) == 1,
    }
}

/// Shortens distances along every allowed step, until none changes.
fn relax(size: Size, starts: &[Pos], is_step: impl Fn(Pos, Pos) -> bool) -> Grid<Option<usize>> {
    let pairs = size.positions().flat_map(|from| size.positions().map(move |to| (from, to)));
    let steps: Vec<_> = pairs.filter(|&(from, to)| is_step(from, to)).collect();
    let mut distances = Grid::from_fn(size, |pos| starts.contains(&pos).then_some(0));
    loop {
        let before = distances.clone();
        for &(from, to) in &steps {
            if let Some(distance) = distances[from]
                && distances[to].is_none_or(|known| known > distance + 1)
            {
                distances[to] = Some(distance + 1);
            }
        }
        if distances == before {
            return distances;
        }
    }
}

proptest! {
    #[test]
    fn distances_and_paths_are_the_shortest(
        hills in hills(),
        starts in vec(any::<Index>(), 0..4),
        by in select(&[Connectivity::Four, Connectivity::Eight][..]),
    ) {
        let size = hills.size();
        let starts: Vec<Pos> = starts.iter().map(|it| size.pos(it.index(size.cells()))).collect();
        let can_climb = |from: Pos, to: Pos| hills[to] <= hills[from] + 1;
        let is_step = |from, to| are_neighbours(from, to, by) && can_climb(from, to);
        let expected = relax(size, &starts, is_step);

        let distances = Distances::new(size, starts.iter().copied(), by, can_climb);
        for goal in size.positions() {
            prop_assert_eq!(distances.get(goal), expected[goal]);
            let path = distances.path_to(goal);
            prop_assert_eq!(path.as_ref().map(|path| path.len() - 1), expected[goal]);
            if let Some(path) = path {
                prop_assert!(starts.contains(&path[0]));
                prop_assert_eq!(path.last(), Some(&goal));
                prop_assert!(path.windows(2).all(|step| is_step(step[0], step[1])));
            }
        }
    }

    #[test]
    fn neighbours_are_the_cells_around(hills in hills(), at: Index) {
        let size = hills.size();
        let pos = size.pos(at.index(size.cells()));
        for by in [Connectivity::Four, Connectivity::Eight] {
            let mut found: Vec<Pos> = size.neighbours_by(pos, by).collect();
            found.sort();
            let expected = size.positions().filter(|&other| are_neighbours(pos, other, by));
            prop_assert_eq!(found, Vec::from_iter(expected));
        }
    }
}
