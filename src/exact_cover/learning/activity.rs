//! Which option to guess: an active one in a small, active item.
//!
//! This is the fewest-options rule with a memory. An option's *activity* is its share in recent
//! dead ends, and an item's is that of the options it has left.

use crate::exact_cover::matrix::Matrix;

/// What a share in a dead end is worth one dead end later.
const DECAY: f32 = 0.99;
const RESCALE_ABOVE: f32 = 1e20;
/// Items with more options than the smallest has, plus this, are not worth weighing.
const LEN_SLACK: u32 = 1;

#[derive(Clone, Debug)]
pub(super) struct Activity {
    /// By option.
    scores: Vec<f32>,
    /// Grows with each dead end, which is cheaper than shrinking every score.
    credit: f32,
}

impl Activity {
    /// Until dead ends say otherwise, options in small items come first.
    pub fn new(matrix: &Matrix) -> Self {
        let share = |item| 1.0 / (matrix.len(item) as f32).powi(2);
        let options = 0..matrix.option_count() as u32;
        Self {
            scores: options.map(|option| matrix.items_of(option).map(share).sum()).collect(),
            credit: 1.0,
        }
    }

    pub fn bump(&mut self, option: u32) {
        self.scores[option as usize] += self.credit;
    }

    pub fn decay(&mut self) {
        self.credit /= DECAY;
        if self.credit > RESCALE_ABOVE {
            self.scores.iter_mut().for_each(|score| *score /= RESCALE_ABOVE);
            self.credit /= RESCALE_ABOVE;
        }
    }

    pub fn choose(&self, matrix: &Matrix) -> Option<u32> {
        let score = |option: u32| self.scores[option as usize];
        let (mut best, mut best_weight, mut fewest) = (None, -1.0, u32::MAX - LEN_SLACK);
        for item in matrix.uncovered_items() {
            let len = matrix.len(item);
            if len <= fewest + LEN_SLACK {
                fewest = fewest.min(len);
                let weight = matrix.options_of(item).map(score).sum::<f32>() / (len as f32).powi(2);
                if weight > best_weight {
                    (best, best_weight) = (Some(item), weight);
                }
            }
        }
        matrix.options_of(best?).max_by(|&a, &b| score(a).total_cmp(&score(b)))
    }
}
