//! Which option to guess: one that recent dead ends involved, and whose items have few options.
//!
//! An option's *activity* rises with each dead end that it has a part in, and decays, as in VSIDS.
//! There is no heap of all options. Only the open options of the last few dead ends are compared,
//! each by its activity divided by the length of its smallest item.

use std::hint::select_unpredictable;

use super::trail::Trail;
use crate::matrix::Matrix;

const RESCALE_ABOVE: f32 = 1e20;
/// The options of recent dead ends are compared this many at a time, which is a few dead ends'
/// worth. If none is open, the next older window is tried, as far back as `MEMORY`.
const WINDOW: usize = 128;
const MEMORY: usize = 4 * WINDOW;
/// With no dead end to go by, the options of this many of the smallest items are compared.
const ITEMS_SAMPLED: usize = 32;
/// Where there are very many items, the smallest are sought among this many.
const ITEMS_SEARCHED: usize = 128;

#[derive(Clone, Debug)]
pub(super) struct Activity {
    /// By option.
    activities: Vec<f32>,
    /// The options of the latest dead ends, oldest first, with repeats.
    recent: Vec<u32>,
    /// What a dead end adds to an activity. Raising it each time has the effect of decaying every
    /// activity, and is cheaper.
    credit: f32,
    decay: f32,
}

impl Activity {
    pub fn new(options: usize, decay: f32) -> Self {
        Self {
            activities: vec![0.0; options],
            recent: Vec::new(),
            credit: 1.0,
            decay,
        }
    }

    /// Raises the activity of the options that a new dead end involves.
    pub fn bump(&mut self, options: impl Iterator<Item = u32>) {
        if self.recent.len() > 8 * MEMORY {
            self.recent.drain(..self.recent.len() - MEMORY);
        }
        let credited = options.inspect(|&option| self.activities[option as usize] += self.credit);
        self.recent.extend(credited);
        self.credit /= self.decay;
        if self.credit > RESCALE_ABOVE {
            self.activities
                .iter_mut()
                .for_each(|activity| *activity /= RESCALE_ABOVE);
            self.credit /= RESCALE_ABOVE;
        }
    }

    /// The option to guess when nothing is forced, or `None` if every item is covered.
    pub fn choose(&self, matrix: &Matrix, trail: &Trail) -> Option<u32> {
        let mut windows = self.recent.rchunks(WINDOW).take(MEMORY / WINDOW);
        windows
            .find_map(|window| self.best_of(window, matrix, trail))
            .or_else(|| tightest_option(matrix))
    }

    /// The open option with the highest activity for the length of its smallest item. The loops
    /// have no branch, because the processor cannot predict which options are open or better.
    fn best_of(&self, options: &[u32], matrix: &Matrix, trail: &Trail) -> Option<u32> {
        let (mut open, mut count) = ([0; WINDOW], 0);
        for &option in options {
            open[count] = option;
            count += usize::from(trail.is_open(option));
        }
        let mut best = (*open[..count].first()?, 0.0);
        for &option in &open[..count] {
            let weight = self.activities[option as usize] / smallest_len(matrix, option) as f32;
            best = select_unpredictable(weight > best.1, (option, weight), best);
        }
        Some(best.0)
    }
}

/// The guess when no recent dead end has an open option: the tightest option of the smallest items.
fn tightest_option(matrix: &Matrix) -> Option<u32> {
    let items = matrix
        .uncovered_items()
        .take(match matrix.has_many_items() {
            true => ITEMS_SEARCHED,
            false => usize::MAX,
        });
    let lens = items.clone().map(|item| matrix.len(item));
    // With nothing forced, no item has fewer than two.
    let fewest = if lens.clone().any(|len| len == 2) {
        2
    } else {
        lens.min()?
    };
    let smallest = items.filter(|&item| matrix.len(item) == fewest);
    let options = smallest
        .take(ITEMS_SAMPLED)
        .flat_map(|item| matrix.options_of(item));
    let weighed = options.map(|option| (option, tightness(matrix, option)));
    weighed
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(option, _)| option)
}

/// Higher as more of the option's items are small.
fn tightness(matrix: &Matrix, option: u32) -> f32 {
    let shares = matrix
        .items_of(option)
        .map(|item| 1.0 / matrix.len(item) as f32);
    shares.sum::<f32>() / matrix.nodes_of(option).len() as f32
}

/// How many options its smallest item has.
fn smallest_len(matrix: &Matrix, option: u32) -> u32 {
    let smallest = match matrix.four_lens(option) {
        Some([a, b, c, d]) => Some(a.min(b).min(c.min(d))),
        None => matrix.items_of(option).map(|item| matrix.len(item)).min(),
    };
    smallest.unwrap_or(1)
}
