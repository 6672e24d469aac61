//! What one cell may hold, as chances.

use crate::board::Symbol;

/// The picture does not support a choice that is less likely than this, so it is never tried.
pub const LEAST_CHANCE: f32 = 0.002;

/// Likeliest first. `None` is no symbol. The chances add up to 1.
#[derive(Clone, Debug)]
pub struct Choices(Vec<(Option<Symbol>, f32)>);

impl Choices {
    /// From weights, which need not add up to anything.
    pub fn new(weights: impl IntoIterator<Item = (Option<Symbol>, f32)>) -> Self {
        let mut choices = Vec::from_iter(weights);
        let total: f32 = choices.iter().map(|(_, weight)| weight).sum();
        choices.iter_mut().for_each(|(_, weight)| *weight /= total);
        choices.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(choices)
    }

    pub fn supported(&self) -> impl Iterator<Item = (Option<Symbol>, f32)> {
        let all = self.0.iter().copied();
        all.filter(|&(_, chance)| chance >= LEAST_CHANCE)
    }

    pub fn likeliest(&self) -> Option<Symbol> {
        self.0.first().and_then(|&(choice, _)| choice)
    }

    pub fn chance_of(&self, choice: Option<Symbol>) -> f32 {
        let found = self.0.iter().find(|&&(own, _)| own == choice);
        found.map_or(0.0, |&(_, chance)| chance)
    }
}
