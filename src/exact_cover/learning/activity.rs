//! Which option to guess: the fewest-options rule, with a memory.
//!
//! An option's *activity* is its share in recent dead ends. The guess is the open option whose
//! activity, weighted by how small its items are, is highest.

use super::trail::Trail;
use crate::exact_cover::matrix::Matrix;

/// What a share in a dead end is worth one dead end later.
const DECAY: f32 = 0.99;
const RESCALE_ABOVE: f32 = 1e20;

#[derive(Clone, Debug)]
pub(super) struct Activity {
    /// The options that have had a share in a dead end, with their activity.
    active: Vec<(u32, f32)>,
    /// By option: its place in `active`.
    places: Vec<Option<u32>>,
    /// Grows with each dead end, which is cheaper than shrinking every activity.
    credit: f32,
}

impl Activity {
    pub fn new(options: usize) -> Self {
        Self {
            active: Vec::new(),
            places: vec![None; options],
            credit: 1.0,
        }
    }

    pub fn bump(&mut self, option: u32) {
        let place = *self.places[option as usize].get_or_insert_with(|| {
            self.active.push((option, 0.0));
            self.active.len() as u32 - 1
        });
        self.active[place as usize].1 += self.credit;
    }

    pub fn decay(&mut self) {
        self.credit /= DECAY;
        if self.credit > RESCALE_ABOVE {
            self.active
                .iter_mut()
                .for_each(|(_, activity)| *activity /= RESCALE_ABOVE);
            self.credit /= RESCALE_ABOVE;
        }
    }

    /// The option to guess when nothing is forced, or `None` if every item is covered.
    pub fn choose(&self, matrix: &Matrix, trail: &Trail) -> Option<u32> {
        let (mut best, mut best_weight) = (None, 0.0);
        for &(option, activity) in &self.active {
            // Tightness is at most 1, so the first test rules out most options cheaply.
            if activity > best_weight && trail.is_open(option) {
                let weight = activity * tightness(matrix, option);
                if weight > best_weight {
                    (best, best_weight) = (Some(option), weight);
                }
            }
        }
        best.or_else(|| tightest_option(matrix))
    }
}

/// Where no dead end has pointed the way: the tightest option of the smallest items.
fn tightest_option(matrix: &Matrix) -> Option<u32> {
    let fewest = matrix
        .uncovered_items()
        .map(|item| matrix.len(item))
        .min()?;
    let smallest = matrix
        .uncovered_items()
        .filter(|&item| matrix.len(item) == fewest);
    let options = smallest.flat_map(|item| matrix.options_of(item));
    let weighed = options.map(|option| (option, tightness(matrix, option)));
    weighed
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(option, _)| option)
}

/// 1 if each of the option's items has only two options left, and less as they have more.
fn tightness(matrix: &Matrix, option: u32) -> f32 {
    let shares = matrix
        .items_of(option)
        .map(|item| 2.0 / matrix.len(item) as f32);
    shares.sum::<f32>() / matrix.nodes_of(option).len() as f32
}
