//! Why tests are being run.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Judging,
    /// Running the tests that decide time and memory.
    Measuring,
    /// Running one test with nothing beside it.
    Confirming,
    /// Running tiny tests for a short while.
    Sweeping,
    Shrinking,
    Naming,
    /// Running more tests, to find a pattern or to break it.
    Probing,
    Diagnosing,
}

impl Stage {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Judging | Self::Sweeping => "judging",
            Self::Measuring => "measuring",
            Self::Confirming => "confirming",
            Self::Shrinking => "shrinking",
            Self::Naming => "naming",
            Self::Probing | Self::Diagnosing => "diagnosing",
        }
    }

    pub(crate) fn may_run_warm(self) -> bool {
        !matches!(self, Self::Measuring | Self::Confirming | Self::Diagnosing)
    }

    pub(crate) fn decides_verdict(self) -> bool {
        matches!(self, Self::Judging | Self::Measuring | Self::Confirming | Self::Sweeping)
    }

    /// Whether its runs end when the time for them is spent.
    pub(crate) fn has_budget(self) -> bool {
        self == Self::Sweeping || !self.decides_verdict()
    }
}
