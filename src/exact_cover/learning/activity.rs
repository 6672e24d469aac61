//! Which option to guess: the one most involved in recent dead ends.

use super::trail::Trail;
use crate::exact_cover::matrix::Matrix;

/// What a dead end's credit is worth one dead end later.
const DECAY: f32 = 0.97;
const RESCALE_ABOVE: f32 = 1e20;
const ABSENT: u32 = u32::MAX;

/// Options by activity, in a binary heap that holds at least the open ones.
#[derive(Clone, Debug)]
pub(super) struct Activity {
    scores: Vec<f32>,
    /// Grows with each dead end, which is cheaper than shrinking every score.
    credit: f32,
    heap: Vec<u32>,
    /// By option: its place in `heap`, or `ABSENT`.
    places: Vec<u32>,
}

impl Activity {
    /// Until dead ends say otherwise, options in small items come first.
    pub fn new(matrix: &Matrix, trail: &Trail) -> Self {
        let options = matrix.option_count();
        let mut activity = Self {
            scores: vec![0.0; options],
            credit: 1.0,
            heap: Vec::new(),
            places: vec![ABSENT; options],
        };
        for option in (0..options as u32).filter(|&option| trail.is_open(option)) {
            let share = |item| 1.0 / (matrix.len(item) as f32).powi(2);
            activity.scores[option as usize] = matrix.items_of(option).map(share).sum();
            activity.reopen(option);
        }
        activity
    }

    pub fn bump(&mut self, option: u32) {
        self.scores[option as usize] += self.credit;
        let place = self.places[option as usize];
        if place != ABSENT {
            self.sift_up(option, place as usize);
        }
    }

    pub fn decay(&mut self) {
        self.credit /= DECAY;
        if self.credit > RESCALE_ABOVE {
            self.scores
                .iter_mut()
                .for_each(|score| *score /= RESCALE_ABOVE);
            self.credit /= RESCALE_ABOVE;
        }
    }

    pub fn reopen(&mut self, option: u32) {
        if self.places[option as usize] == ABSENT {
            self.heap.push(option);
            self.sift_up(option, self.heap.len() - 1);
        }
    }

    pub fn most_active(&mut self, trail: &Trail) -> Option<u32> {
        loop {
            let top = *self.heap.first()?;
            if trail.is_open(top) {
                return Some(top);
            }
            self.places[top as usize] = ABSENT;
            let last = self.heap.pop()?;
            if last != top {
                self.sift_down(last);
            }
        }
    }

    fn score_at(&self, place: usize) -> f32 {
        self.scores[self.heap[place] as usize]
    }

    fn put(&mut self, option: u32, place: usize) {
        self.heap[place] = option;
        self.places[option as usize] = place as u32;
    }

    fn sift_up(&mut self, option: u32, mut place: usize) {
        let score = self.scores[option as usize];
        while place > 0 && self.score_at((place - 1) / 2) < score {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(option, place);
    }

    fn sift_down(&mut self, option: u32) {
        let score = self.scores[option as usize];
        let mut place = 0;
        loop {
            let mut child = 2 * place + 1;
            if child + 1 < self.heap.len() {
                child += usize::from(self.score_at(child + 1) > self.score_at(child));
            }
            if child >= self.heap.len() || self.score_at(child) <= score {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(option, place);
    }
}
