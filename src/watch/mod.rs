//! The real search, slowed down to be watched.
//!
//! A [`Scene`](scene::Scene) is the search after some number of steps that a person would notice.
//! A [`Watch`] moves between scenes in both directions, from [checkpoints], and nothing of the
//! run is recorded but those and an [outline] of its depth.

mod checkpoints;
mod frame;
mod links;
mod narration;
mod outline;
mod scene;
mod terms;
#[cfg(test)]
mod tests;

use serde::Deserialize;

use self::checkpoints::Checkpoints;
pub use self::frame::{Frame, Guess};
pub use self::links::{Column, Links, Node, Row};
use self::outline::Outline;
use self::scene::{Happening, Scene};
use crate::board::Grid;
use crate::exact_cover::{Cause, Strategy};

/// Steps between two looks at the caller's clock.
const SLICE: u64 = 128;

/// What ends a run before its last step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    Guess,
    DeadEnd,
}

pub struct Watch {
    scene: Scene,
    checkpoints: Checkpoints,
    outline: Outline,
}

impl Watch {
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Self {
        let scene = Scene::new(puzzle, strategy);
        Self {
            checkpoints: Checkpoints::new(&scene),
            outline: Outline::default(),
            scene,
        }
    }

    /// Goes to a step, or to the end if that is sooner, and then gives `true`. If `go_on` returns
    /// false first, another call carries on.
    pub fn go_to(&mut self, step: u64, go_on: impl FnMut() -> bool) -> bool {
        let nearest = self.checkpoints.latest_up_to(step);
        if self.scene.step > step || self.scene.step < nearest.step {
            self.scene = nearest.clone();
        }
        self.run(step, None, go_on)
    }

    /// Like [`Self::go_to`], but only forwards, and it also stops at the next landmark.
    pub fn run(
        &mut self,
        last: u64,
        landmark: Option<Landmark>,
        mut go_on: impl FnMut() -> bool,
    ) -> bool {
        while self.scene.step < last && !self.scene.is_over() {
            self.scene.advance();
            self.outline.note(self.scene.step, self.scene.depth);
            self.checkpoints.offer(&self.scene);
            match (landmark, self.scene.latest) {
                (Some(Landmark::Guess), Happening::Placed(Cause::Guess))
                | (Some(Landmark::DeadEnd), Happening::DeadEnd(_)) => break,
                _ if self.scene.step.is_multiple_of(SLICE) && !go_on() => {
                    return self.scene.step == last;
                }
                _ => {}
            }
        }
        true
    }
}
