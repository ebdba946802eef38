//! Components and disjoint sets against plain searches.

use gridlab_core::{BitGrid, Bits, Components, DisjointSets, Engine, Grid, Size};
use proptest::collection::vec;
use proptest::prelude::*;

fn mask() -> impl Strategy<Value = BitGrid> {
    let side = || prop_oneof![0..6usize, prop::sample::select(&[1, 31, 33, 63, 64, 65, 129][..])];
    (side(), side(), 0.0..=1.0).prop_flat_map(|(width, height, density)| {
        let size = Size { width, height };
        vec(prop::bool::weighted(density), size.cells())
            .prop_map(move |bits| BitGrid::from_fn(size, |pos| bits[size.index(pos)]))
    })
}

/// Each set cell's component, and the components' sizes.
fn flood(mask: &BitGrid) -> (Grid<Option<usize>>, Vec<usize>) {
    let mut labels = Grid::filled(mask.size(), None);
    let mut sizes = Vec::new();
    for start in mask.size().positions() {
        let mut stack = vec![start];
        let mut size = 0;
        while let Some(pos) = stack.pop() {
            if mask.get(pos) && labels[pos].is_none() {
                labels[pos] = Some(sizes.len());
                size += 1;
                stack.extend(mask.size().neighbours(pos));
            }
        }
        if size > 0 {
            sizes.push(size);
        }
    }
    (labels, sizes)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn a_mask_has_the_components_that_flooding_finds(mask in mask()) {
        let (labels, sizes) = flood(&mask);
        for engine in Engine::every_kind() {
            let components = Components::of_mask(&mask, &engine);
            prop_assert_eq!(components.count(), sizes.len());
            prop_assert_eq!(components.largest(), sizes.iter().copied().max().unwrap_or(0));
            prop_assert_eq!(&components.sizes().collect::<Vec<_>>(), &sizes);
            prop_assert_eq!(components.best_border(&engine), None);
            let distinct: std::collections::HashSet<_> = mask.size().positions().filter_map(|pos| components.at(pos)).collect();
            prop_assert_eq!(distinct.len(), sizes.len());
            for pos in mask.size().positions() {
                prop_assert_eq!(components.at(pos).map(|it| it.size()), labels[pos].map(|it| sizes[it]));
            }
        }
    }

    #[test]
    fn disjoint_sets_follow_relabelling(joins in vec((0..40usize, 0..40usize), 0..60)) {
        let mut sets = DisjointSets::new(40);
        let mut labels = Vec::from_iter(0..40);
        for (a, b) in joins {
            let low = labels[a].min(labels[b]);
            let high = labels[a].max(labels[b]);
            prop_assert_eq!(sets.join(a, b), low != high);
            for label in labels.iter_mut().filter(|label| **label == high) {
                *label = low;
            }
        }
        for (item, &label) in labels.iter().enumerate() {
            prop_assert_eq!(sets.root(item), label);
            prop_assert_eq!(sets.size(item), labels.iter().filter(|&&other| other == label).count());
        }
    }

    #[test]
    fn bits_are_the_same_however_the_bytes_arrive(pieces in vec(vec(any::<u8>(), 0..200), 0..5), mask: u8) {
        for engine in Engine::every_kind() {
            let mut bits = Bits::default();
            for piece in &pieces {
                bits.extend_from_bytes(piece, mask, &engine);
            }
            let expected = pieces.iter().flatten().map(|byte| (byte & mask) != 0);
            prop_assert!((0..bits.len()).map(|at| bits.get(at)).eq(expected));
        }
    }
}
