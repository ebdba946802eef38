//! Bits and disjoint sets against plain versions.

use gridlab_core::{Bits, DisjointSets, Engine};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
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
