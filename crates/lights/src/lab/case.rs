//! A barn in plain form.

use std::io::{self, Write};

use gridlab_core::Size;
use gridlab_harness::write_line;
use lights::Switch;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) side: usize,
    pub(crate) switches: Vec<Switch>,
}

impl Case {
    pub(crate) fn size(&self) -> Size {
        Size::square(self.side)
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write_line(out, [self.side, self.switches.len()])?;
        self.switches.iter().try_for_each(|Switch { from, to }| {
            write_line(out, [from.row, from.col, to.row, to.col].map(|index| index + 1))
        })
    }
}
