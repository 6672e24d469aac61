//! How soon the learning search moves on from where it has been working.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// The fewest dead ends between two restarts.
    pub(super) restart_unit: u64,
    /// The factor by which activities shrink at each dead end.
    pub(super) decay: f32,
}

impl Pace {
    pub const BRISK: Self = Self {
        restart_unit: 100,
        decay: 0.99,
    };
    /// For problems whose proof is a long case analysis over the same few options. On killers it
    /// saves from a sixth to a third of the dead ends.
    pub const STEADY: Self = Self {
        restart_unit: 1000,
        decay: 0.998,
    };
}
