//! Union-find in one word per item: a parent, or for a root its set's size, negated.
//!
//! The lower root always wins, so on a grid nearly every item is within two hops of its root.
//! Those two hops are taken without a branch, since a wrong guess costs more than both.
//! The words are relaxed atomics, which are plain loads and stores: that lets `root` shorten paths
//! through `&self`, and lets threads join separate bands of one grid.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use crate::memory::prefault;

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

/// What joining two sets did.
#[derive(Clone, Copy)]
pub(crate) struct Joined {
    pub(crate) were_apart: bool,
    /// The size of the two together.
    pub(crate) size: u32,
}

impl DisjointSets {
    /// `len` sets of one item each.
    ///
    /// # Panics
    /// If `len` is 2^31 or more.
    pub fn new(len: usize) -> Self {
        assert!(i32::try_from(len).is_ok(), "too many items");
        let sets = Self::reserve(len);
        for item in 0..len as u32 {
            sets.forest().make_root(item, 1);
        }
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
        self.forest().join(self.checked(a), self.checked(b)).were_apart
    }

    fn checked(&self, item: usize) -> u32 {
        assert!(item < self.links.len(), "no item {item}");
        item as u32
    }

    /// Room for `len` items, each to be given to [`Forest::make_root`] before its first use.
    pub(crate) fn reserve(len: usize) -> Self {
        Self { links: bytemuck::zeroed_vec(len) }
    }

    /// Makes the memory of `items` ready for a caller that is about to use them all.
    pub(crate) fn prefault(&self, items: Range<usize>) {
        prefault(&self.links[items]);
    }

    pub(crate) fn forest(&self) -> Forest<'_> {
        Forest(&self.links)
    }
}

/// The sets, borrowed for a hot loop. Two threads must not `join` the same set at once.
#[derive(Clone, Copy)]
pub(crate) struct Forest<'a>(&'a [AtomicI32]);

impl Forest<'_> {
    /// Makes `item` the root of a set that counts as `size`.
    #[inline(always)]
    pub(crate) fn make_root(self, item: u32, size: u32) {
        self.0[item as usize].store(-(size as i32), Relaxed);
    }

    /// The item above `item`, which is an earlier one, or `item` itself if it is a root.
    #[inline(always)]
    pub(crate) fn parent(self, item: u32) -> u32 {
        let link = self.link(item);
        select_unpredictable(link < 0, item, link as u32)
    }

    #[inline(always)]
    pub(crate) fn find(self, item: u32) -> Set {
        let mut root = self.parent(self.parent(item));
        if self.link(root) >= 0 {
            root = self.compress_path(item);
        }
        Set { root, size: self.size_of(root) }
    }

    #[inline(always)]
    pub(crate) fn join(self, a: u32, b: u32) -> Joined {
        let a = self.find(a);
        let b = self.find(b);
        let were_apart = a.root != b.root;
        let root = a.root.min(b.root);
        let size = a.size + select_unpredictable(were_apart, b.size, 0);
        // For one and the same set, the second store undoes the first.
        self.set_parent(a.root.max(b.root), root);
        self.make_root(root, size);
        Joined { were_apart, size }
    }

    /// Puts the root `child` under `root`, and returns its size, which the caller must still pass
    /// to [`Self::add_size`].
    #[inline(always)]
    pub(crate) fn attach(self, root: u32, child: u32) -> u32 {
        let size = self.size_of(child);
        self.set_parent(child, root);
        size
    }

    /// Returns the new size.
    #[inline(always)]
    pub(crate) fn add_size(self, root: u32, extra: u32) -> u32 {
        let size = self.size_of(root) + extra;
        self.make_root(root, size);
        size
    }

    /// Points the whole path from `item` at its root.
    #[inline(always)]
    fn compress_path(self, mut item: u32) -> u32 {
        let mut root = item;
        while let Ok(parent) = u32::try_from(self.link(root)) {
            root = parent;
        }
        while item > root {
            let parent = self.link(item) as u32;
            self.set_parent(item, root);
            item = parent;
        }
        root
    }

    #[inline(always)]
    fn set_parent(self, item: u32, parent: u32) {
        self.0[item as usize].store(parent as i32, Relaxed);
    }

    #[inline(always)]
    fn size_of(self, root: u32) -> u32 {
        self.link(root).wrapping_neg() as u32
    }

    #[inline(always)]
    fn link(self, item: u32) -> i32 {
        self.0[item as usize].load(Relaxed)
    }
}
