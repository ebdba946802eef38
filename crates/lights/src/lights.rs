//! Which rooms are lit, and where a light has come on since the walk last looked.

use std::collections::VecDeque;

use gridlab_core::ones;

use crate::barn::Room;

pub(crate) struct Lights {
    /// A bit for each room number.
    pub(crate) words: Vec<u64>,
    pub(crate) count: usize,
    /// For each word, in groups of 64, whether a switch has pointed at it. They are bytes and not
    /// bits, so that setting one need not wait for the last.
    switched: Vec<[u8; 64]>,
    is_queued: Vec<bool>,
    /// The groups with such a word. The oldest is taken first, since it has had the longest to
    /// gather lights.
    groups: VecDeque<usize>,
}

impl Lights {
    /// So many words of dark rooms.
    pub(crate) fn new(words: usize) -> Self {
        let groups = words.div_ceil(64);
        Self {
            words: vec![0; words],
            count: 0,
            switched: bytemuck::zeroed_vec(groups),
            is_queued: vec![false; groups],
            groups: VecDeque::new(),
        }
    }

    #[inline(always)]
    pub(crate) fn is_on(&self, room: Room) -> bool {
        has(&self.words, room)
    }

    /// Lights `rooms` of a word that the walk is looking at.
    #[inline(always)]
    pub(crate) fn set(&mut self, word: usize, rooms: u64) {
        self.count += (rooms & !self.words[word]).count_ones() as usize;
        self.words[word] |= rooms;
    }

    /// Lights `rooms`, and notes their words for a later look.
    #[inline(always)]
    pub(crate) fn switch_on(&mut self, rooms: impl IntoIterator<Item = Room>) {
        let words = &mut self.words[..];
        let switched = self.switched.as_flattened_mut();
        let is_queued = &mut self.is_queued[..];
        let mut count = self.count;
        for room in rooms {
            let word = room as usize / 64;
            let bit = 1 << (room % 64);
            count += usize::from((words[word] & bit) == 0);
            words[word] |= bit;
            switched[word] = 1;
            if !is_queued[word / 64] {
                is_queued[word / 64] = true;
                self.groups.push_back(word / 64);
            }
        }
        self.count = count;
    }

    /// Some of the words that have been noted, or `None` if there are no more.
    #[inline(always)]
    pub(crate) fn take_switched(&mut self) -> Option<impl Iterator<Item = usize> + use<>> {
        let group = self.groups.pop_front()?;
        self.is_queued[group] = false;
        let mut bits = 0;
        for (bit, &switched) in
            std::mem::replace(&mut self.switched[group], [0; 64]).iter().enumerate()
        {
            bits |= u64::from(switched != 0) << bit;
        }
        Some(ones(bits).map(move |bit| 64 * group + bit))
    }
}

/// Whether the bit of `room` is set.
#[inline(always)]
pub(crate) fn has(words: &[u64], room: Room) -> bool {
    ((words[room as usize / 64] >> (room % 64)) & 1) == 1
}
