//! The settings in which the learning search differs between kinds of problem.

/// How often the learning search restarts, and how soon it forgets.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Pace {
    /// The fewest dead ends between two restarts, after the first few.
    pub(super) restart_unit: u64,
    /// The factor by which activities shrink at each dead end.
    pub(super) decay: f32,
    /// Whether to look for [pairs](super::pairs).
    pub(super) seeks_pairs: bool,
    /// For so many dead ends, a guess is the first option of the first item.
    pub(super) orderly_start: u64,
}

impl Pace {
    /// The default.
    pub const BRISK: Self = Self {
        restart_unit: 400,
        decay: 0.99,
        seeks_pairs: true,
        orderly_start: 0,
    };
    /// For problems with a regular structure and little else. Choices that are made in order fall
    /// into a pattern, which often keeps rules that scattered ones run into.
    pub const ORDERLY: Self = Self {
        orderly_start: 600,
        ..Self::BRISK
    };
    /// For problems whose proof is a long case analysis over the same few options. On killers it
    /// saves from a sixth to a third of the dead ends. Pairs cost them as much as they save.
    pub const STEADY: Self = Self {
        restart_unit: 1000,
        decay: 0.998,
        seeks_pairs: false,
        ..Self::BRISK
    };
    /// For side constraints. Their nogoods are long and seldom apply, so a restart loses more.
    pub(crate) const PATIENT: Self = Self {
        restart_unit: 5000,
        decay: 0.998,
        ..Self::BRISK
    };
}
