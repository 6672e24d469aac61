//! Constraints beside the matrix, for rules that would take too many options to write out.
//!
//! A *variable* is a primary item, each of whose options stands for one of up to 32 *values*. Its
//! *domain* has a bit for each value that is left. The learning search asks a constraint to narrow
//! its variables' domains, and asks why only if a dead end calls for it. That is known as lazy
//! clause generation.

use std::fmt::Debug;
use std::sync::Arc;

/// What the constraints mean. `domains` has one for each variable of the constraint's scope.
pub trait Propagator: Debug + Send + Sync {
    /// Removes values that no solution has, and tells whether there may still be one. If each
    /// domain has one value, that answer must be exact.
    fn narrow(&self, constraint: usize, domains: &mut [u32]) -> bool;

    /// Given domains that have no solution, adds values from `widest` for as long as that stays so.
    fn widen(&self, constraint: usize, domains: &mut [u32], widest: &[u32]);
}

/// The variables that one constraint bears on.
#[derive(Clone, Debug)]
pub struct Scope {
    /// In the order of its domains.
    pub variables: Vec<usize>,
    /// Whether narrowing twice in a row never removes more than once does.
    pub is_idempotent: bool,
}

/// All that the learning search needs to keep some constraints.
#[derive(Clone, Debug)]
pub struct SideConstraints {
    /// How many variables there are.
    pub variables: usize,
    /// The variable and the value of each of the matrix's first options.
    pub values: Vec<(usize, usize)>,
    /// By constraint.
    pub scopes: Vec<Scope>,
    /// What they mean.
    pub propagator: Arc<dyn Propagator>,
}
