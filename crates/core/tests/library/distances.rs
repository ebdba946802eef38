//! Distances against repeated relaxation.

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
fn relax(
    size: Size,
    starts: &[Pos],
    weight: impl Fn(Pos, Pos) -> Option<usize>,
) -> Grid<Option<usize>> {
    let pairs = size.positions().flat_map(|from| size.positions().map(move |to| (from, to)));
    let steps: Vec<_> =
        pairs.filter_map(|(from, to)| Some((from, to, weight(from, to)?))).collect();
    let mut distances = Grid::from_fn(size, |pos| starts.contains(&pos).then_some(0));
    loop {
        let before = distances.clone();
        for &(from, to, weight) in &steps {
            if let Some(distance) = distances[from]
                && distances[to].is_none_or(|known| known > distance + weight)
            {
                distances[to] = Some(distance + weight);
            }
        }
        if distances == before {
            return distances;
        }
    }
}

fn assert_shortest(
    distances: &Distances,
    size: Size,
    starts: &[Pos],
    weight: impl Fn(Pos, Pos) -> Option<usize>,
) {
    let expected = relax(size, starts, &weight);
    assert_eq!(Grid::from_fn(size, |pos| distances.get(pos)), expected);
    let reached = Vec::from_iter(size.positions().filter_map(|pos| Some((pos, expected[pos]?))));
    assert_eq!(Vec::from_iter(distances.iter()), reached);
    let most = expected.cells().iter().flatten().max();
    let farthest = reached.iter().copied().find(|(_, distance)| Some(distance) == most);
    assert_eq!(distances.farthest(), farthest);

    for goal in size.positions() {
        let path = distances.path_to(goal);
        assert_eq!(path.is_some(), expected[goal].is_some());
        if let Some(path) = path {
            assert!(starts.contains(&path[0]));
            assert_eq!(path.last(), Some(&goal));
            let length: Option<usize> = path.windows(2).map(|step| weight(step[0], step[1])).sum();
            assert_eq!(length, expected[goal]);
        }
    }
}

proptest! {
    #[test]
    fn distances_and_paths_are_the_shortest(
        hills in hills(),
        starts in vec(any::<Index>(), 0..4),
        by in select(&[Connectivity::Four, Connectivity::Eight][..]),
        moves in vec((-3..=3isize, -3..=3isize), 0..6),
        unit in select(&[1, 1 << 30][..]),
    ) {
        let size = hills.size();
        let starts: Vec<Pos> = starts.iter().map(|it| size.pos(it.index(size.cells()))).collect();
        let can_climb = |from: Pos, to: Pos| hills[to] <= hills[from] + 1;
        let is_step = |from, to| are_neighbours(from, to, by) && can_climb(from, to);

        let plain = Distances::new(size, starts.clone(), by, can_climb);
        assert_shortest(&plain, size, &starts, |from, to| is_step(from, to).then_some(1));

        let toll = |to: Pos| usize::from(hills[to]).pow(2) * unit;
        let weight = |from, to| can_climb(from, to).then(|| toll(to));
        let weighted = Distances::weighted(size, starts.clone(), by, weight);
        assert_shortest(&weighted, size, &starts, |from, to| is_step(from, to).then(|| toll(to)));

        let jumping = Distances::by_moves(size, starts.clone(), &moves, can_climb);
        assert_shortest(&jumping, size, &starts, |from, to| {
            let jump = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
            (moves.contains(&jump) && can_climb(from, to)).then_some(1)
        });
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
