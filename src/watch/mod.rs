//! The real search, slowed down to be watched.
//!
//! A *step* is a placement, a dead end, a retreat or a solution, and takes one or more of the
//! engine's iterations. A `Scene` is the search after some number of steps. A step
//! is made of *acts*, such as covering an item, and an act of *ticks*, which each change one link.
//!
//! A [`Watch`] moves between scenes in both directions, by replaying from `checkpoints`. It records
//! only those, an `outline` of the run's depth, and the larger nodes of its `tree`.
//! A step's ticks are traced on demand.

mod board;
mod checkpoints;
mod frame;
mod links;
mod moment;
mod narration;
mod outline;
mod scene;
mod subject;
mod terms;
#[cfg(test)]
mod tests;
mod tree;
mod trip;

pub use self::board::BoardFrame;
use self::checkpoints::Checkpoints;
pub use self::frame::{Frame, Guess};
pub use self::links::{CloseUp, Column, Links, Node, Row};
pub use self::moment::Line;
use self::outline::Outline;
use self::scene::{Happening, Scene};
pub use self::subject::Subject;
pub use self::terms::{NamedItem, candidate_fact};
use self::tree::Tree;
pub use self::trip::{Grain, Landmark, Trip};
use crate::exact_cover::trace::Tick;
use crate::exact_cover::{Cause, Matrix, Strategy};

/// Steps between two looks at the caller's clock.
const SLICE: u64 = 128;

pub struct Watch {
    subject: Subject,
    scene: Scene,
    /// How many ticks of the next step have been made.
    tick: usize,
    /// The scene's next step, once it has been traced.
    upcoming: Option<Upcoming>,
    checkpoints: Checkpoints,
    outline: Outline,
    tree: Tree,
}

struct Upcoming {
    ticks: Vec<Tick>,
    scene: Scene,
}

impl Watch {
    pub fn new((subject, matrix): (Subject, Matrix), strategy: Strategy) -> Self {
        let scene = Scene::new(subject.search(matrix, strategy), subject.most_solutions());
        Self {
            tree: Tree::new(matches!(subject, Subject::Problem(_))),
            subject,
            tick: 0,
            upcoming: None,
            checkpoints: Checkpoints::new(&scene),
            outline: Outline::default(),
            scene,
        }
    }

    /// Goes to a step, or to the end if that is sooner, and then gives `true`. If `go_on` returns
    /// false first, another call carries on.
    fn go_to(&mut self, step: u64, go_on: &mut dyn FnMut() -> bool) -> bool {
        let nearest = self.checkpoints.latest_up_to(step);
        if self.scene.step > step || self.scene.step < nearest.step {
            (self.scene, self.upcoming) = (nearest.clone(), None);
        }
        self.run(step, None, go_on)
    }

    /// Like [`Self::go_to`], but only forwards, and it also stops at the next landmark.
    fn run(
        &mut self,
        last: u64,
        landmark: Option<Landmark>,
        go_on: &mut dyn FnMut() -> bool,
    ) -> bool {
        self.tick = 0;
        while self.scene.step < last && !self.scene.is_over() {
            self.upcoming = None;
            self.scene.advance(None);
            if self.scene.step > self.outline.furthest {
                self.tree.note(&self.scene);
            }
            self.outline.note(self.scene.step, self.scene.depth);
            self.checkpoints.offer(&self.scene);
            match (landmark, self.scene.latest) {
                (Some(Landmark::Guess), Happening::Placed(Cause::Guess))
                | (Some(Landmark::DeadEnd), Happening::DeadEnd(_))
                | (Some(Landmark::Solution), Happening::Found) => break,
                _ if self.scene.step.is_multiple_of(SLICE) && !go_on() => {
                    return self.scene.step == last;
                }
                _ => {}
            }
        }
        true
    }

    /// The ticks of the next step. A finished run has none.
    fn trace(&mut self) -> &[Tick] {
        if self.scene.is_over() {
            return &[];
        }
        let upcoming = self.upcoming.get_or_insert_with(|| {
            let (mut ticks, mut scene) = (Vec::new(), self.scene.clone());
            scene.advance(Some(&mut ticks));
            Upcoming { ticks, scene }
        });
        &upcoming.ticks
    }
}
