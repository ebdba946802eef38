//! Union-find in one word per item: a parent, or for a root its set's size, negated.
//!
//! The lower root always wins, so on a grid nearly every item is within two hops of its root.
//! Those two hops are taken without a branch, since a wrong guess costs more than both.
//! The words are relaxed atomics, which are plain loads and stores: that lets `root` shorten paths
//! through `&self`, and lets threads join separate bands of one grid.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// Items `0..len` in sets that can be joined.
///
/// Making one costs O(len); each other method costs amortised O(log len), and panics if an item is
/// not below `len`.
///
/// ```
/// use gridlab_core::DisjointSets;
///
/// // 0   1 - 2 - 3
/// let mut sets = DisjointSets::new(4);
/// assert!(sets.join(3, 2) && sets.join(1, 2));
/// assert!(!sets.join(1, 3));
/// assert_eq!((sets.root(3), sets.size(3)), (1, 3));
/// assert_eq!((sets.root(0), sets.size(0)), (0, 1));
/// ```
#[derive(Debug)]
pub struct DisjointSets {
    links: Vec<AtomicI32>,
}

/// A set, by its lowest item and its size.
#[derive(Clone, Copy)]
pub(crate) struct Set {
    pub(crate) root: u32,
    pub(crate) size: u32,
}

impl DisjointSets {
    /// `len` sets of one item each.
    ///
    /// # Panics
    /// If `len` is 2^31 or more.
    pub fn new(len: usize) -> Self {
        let sets = Self::unplanted(len);
        (0..len as u32).for_each(|item| sets.forest().plant(item, 1));
        sets
    }

    /// The lowest item of the set that holds `item`.
    pub fn root(&self, item: usize) -> usize {
        self.forest().find(self.checked(item)).root as usize
    }

    /// The size of the set that holds `item`.
    pub fn size(&self, item: usize) -> usize {
        self.forest().find(self.checked(item)).size as usize
    }

    /// Joins the sets of `a` and `b`, and says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        self.forest().join(self.checked(a), self.checked(b)).0
    }

    fn checked(&self, item: usize) -> u32 {
        assert!(item < self.links.len(), "no item {item}");
        item as u32
    }

    /// Room for `len` items, each to be planted before its first use.
    pub(crate) fn unplanted(len: usize) -> Self {
        assert!(i32::try_from(len).is_ok(), "too many items");
        Self { links: bytemuck::zeroed_vec(len) }
    }

    pub(crate) fn forest(&self) -> Forest<'_> {
        Forest(&self.links)
    }
}

/// The sets, borrowed for a hot loop. Two threads must not `join` the same set at once.
#[derive(Clone, Copy)]
pub(crate) struct Forest<'a>(&'a [AtomicI32]);

impl Forest<'_> {
    /// Makes `item` a set of its own that counts as `size`.
    #[inline(always)]
    pub(crate) fn plant(self, item: u32, size: u32) {
        self.0[item as usize].store(-(size as i32), Relaxed);
    }

    #[inline(always)]
    pub(crate) fn find(self, item: u32) -> Set {
        let hop = |item: u32| {
            let link = self.link(item);
            select_unpredictable(link < 0, item, link as u32)
        };
        let mut root = hop(hop(item));
        if self.link(root) >= 0 {
            root = self.flatten(item);
        }
        Set { root, size: self.link(root).wrapping_neg() as u32 }
    }

    /// Returns whether the sets were apart, and their size together.
    #[inline(always)]
    pub(crate) fn join(self, a: u32, b: u32) -> (bool, u32) {
        let (a, b) = (self.find(a), self.find(b));
        let apart = a.root != b.root;
        let (root, size) = (a.root.min(b.root), a.size + select_unpredictable(apart, b.size, 0));
        // For one and the same set, the second store undoes the first.
        self.0[a.root.max(b.root) as usize].store(root as i32, Relaxed);
        self.plant(root, size);
        (apart, size)
    }

    /// Hangs the root `child` under `root`, and returns the size by which `root` has yet to `grow`.
    #[inline(always)]
    pub(crate) fn adopt(self, root: u32, child: u32) -> u32 {
        let size = self.link(child).wrapping_neg() as u32;
        self.0[child as usize].store(root as i32, Relaxed);
        size
    }

    /// Returns the new size.
    #[inline(always)]
    pub(crate) fn grow(self, root: u32, by: u32) -> u32 {
        let size = self.link(root).wrapping_neg() as u32 + by;
        self.plant(root, size);
        size
    }

    /// Points the whole path from `item` at its root.
    #[inline(always)]
    fn flatten(self, mut item: u32) -> u32 {
        let mut root = item;
        while let Ok(parent) = u32::try_from(self.link(root)) {
            root = parent;
        }
        while item > root {
            let parent = self.link(item) as u32;
            self.0[item as usize].store(root as i32, Relaxed);
            item = parent;
        }
        root
    }

    #[inline(always)]
    fn link(self, item: u32) -> i32 {
        self.0[item as usize].load(Relaxed)
    }
}
