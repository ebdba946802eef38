//! A barn in plain form.

use std::io::{self, Write};

use gridlab_core::{Pos, Size};
use gridlab_problem::write_line;
use lights::Switch;

/// The walker's first room, which is lit from the start.
pub(crate) const START: Pos = Pos::new(0, 0);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// The rooms along one side, N.
    pub(crate) side: usize,
    pub(crate) switches: Vec<Switch>,
}

impl Case {
    pub(crate) fn size(&self) -> Size {
        Size::square(self.side)
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write_line(out, [self.side, self.switches.len()])?;
        for &switch in &self.switches {
            write_switch(out, switch)?;
        }
        Ok(())
    }
}

/// Writes one line of an input, where rooms count from 1.
pub(crate) fn write_switch(out: &mut dyn Write, Switch { from, to }: Switch) -> io::Result<()> {
    write_line(out, [from.row + 1, from.col + 1, to.row + 1, to.col + 1])
}
