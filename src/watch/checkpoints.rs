//! Copies of earlier scenes, from which any step can be reached again quickly.

use std::collections::VecDeque;

use super::scene::Scene;

/// With the recent ones, this keeps a watch of any length under 64 MB.
const SPREAD_BYTES: usize = 36 << 20;
const RECENT_BYTES: usize = 4 << 20;
/// Replaying this many steps takes a few milliseconds.
const CLOSEST: u64 = if cfg!(test) { 16 } else { 2048 };

pub(super) struct Checkpoints {
    /// One every `spacing` steps from the start. When they grow too many, every other one goes.
    spread: Vec<Scene>,
    spread_bytes: usize,
    spacing: u64,
    /// The latest passed, closely spaced, so that a step back is quick however long the run.
    recent: VecDeque<Scene>,
}

impl Checkpoints {
    pub fn new(start: &Scene) -> Self {
        Self {
            spread: vec![start.clone()],
            spread_bytes: bytes(start),
            spacing: CLOSEST,
            recent: VecDeque::new(),
        }
    }

    pub fn offer(&mut self, scene: &Scene) {
        if !scene.step.is_multiple_of(CLOSEST) {
            return;
        }
        if scene.step == self.spread.len() as u64 * self.spacing {
            self.spread.push(scene.clone());
            self.spread_bytes += bytes(scene);
            if self.spread_bytes > SPREAD_BYTES {
                self.spacing *= 2;
                self.spread
                    .retain(|kept| kept.step.is_multiple_of(self.spacing));
                self.spread_bytes = self.spread.iter().map(bytes).sum();
            }
        } else {
            self.recent.push_back(scene.clone());
            while self.recent.len() > 1
                && self.recent.iter().map(bytes).sum::<usize>() > RECENT_BYTES
            {
                self.recent.pop_front();
            }
        }
    }

    pub fn latest_up_to(&self, step: u64) -> &Scene {
        let spread = &self.spread[(step / self.spacing).min(self.spread.len() as u64 - 1) as usize];
        let recent = self
            .recent
            .iter()
            .filter(|scene| (spread.step..=step).contains(&scene.step));
        recent.max_by_key(|scene| scene.step).unwrap_or(spread)
    }
}

fn bytes(scene: &Scene) -> usize {
    scene.search.footprint() + size_of_val(&scene.placed[..]) + size_of_val(&scene.solution[..])
}
