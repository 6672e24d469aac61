//! Moving about a run, by steps, acts or ticks.

use serde::Deserialize;

use super::Watch;

/// How far one move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grain {
    /// A step.
    Placement,
    /// An act.
    Cover,
    /// A tick.
    Link,
}

/// An event at which a forward trip by steps stops early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    Guess,
    DeadEnd,
    Solution,
}

/// The part of a trip that is still to be made.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Trip {
    /// It starts after this step, and this many ticks of the next.
    pub step: u64,
    pub tick: usize,
    /// Negative for a trip backwards.
    pub moves: i64,
    pub grain: Grain,
    #[serde(default)]
    pub until: Option<Landmark>,
}

impl Watch {
    /// Makes the trip, as far as the run goes, and then gives `true`. If `go_on` returns false
    /// first, another call carries on.
    pub fn travel(&mut self, trip: &mut Trip, go_on: &mut dyn FnMut() -> bool) -> bool {
        let by_steps = trip.grain == Grain::Placement;
        if by_steps && trip.moves < 0 {
            let step = trip.step.saturating_add(u64::from(trip.tick > 0));
            (trip.step, trip.tick, trip.moves) = (step.saturating_add_signed(trip.moves), 0, 0);
        }
        let start = trip.step;
        loop {
            // Each call makes some headway, however little time it has.
            if !self.go_to(trip.step, go_on) || (trip.step != start && trip.moves != 0 && !go_on())
            {
                return false;
            }
            trip.step = self.scene.step;
            if by_steps && trip.moves > 0 {
                let last = trip.step.saturating_add_signed(trip.moves);
                let has_arrived = self.run(last, trip.until, go_on);
                (trip.step, trip.tick) = (self.scene.step, 0);
                trip.moves = (last - trip.step) as i64;
                return has_arrived;
            }
            if trip.tick > 0 || trip.moves != 0 {
                self.move_within_step(trip);
            }
            if trip.step == self.scene.step {
                self.tick = trip.tick;
                return true;
            }
        }
    }

    /// Makes the trip's moves until they are done or it leaves the scene's next step.
    fn move_within_step(&mut self, trip: &mut Trip) {
        let is_over = self.scene.is_over();
        let ticks = self.trace();
        let is_stop = |made: usize| {
            trip.grain == Grain::Link
                || made == 0
                || ticks
                    .get(made)
                    .is_none_or(|next| next.act != ticks[made - 1].act)
        };
        // A trip that arrives backwards from the next step starts one past the last tick.
        let mut made = trip.tick.min(ticks.len() + usize::from(trip.moves < 0));
        while trip.moves > 0 && !is_over {
            made += 1;
            trip.moves -= i64::from(is_stop(made));
            if made > ticks.len() {
                (trip.step, trip.tick) = (trip.step + 1, 0);
                return;
            }
        }
        while trip.moves < 0 && made > 0 {
            made -= 1;
            trip.moves += i64::from(is_stop(made));
        }
        trip.tick = made;
        if trip.moves < 0 && trip.step > 0 {
            (trip.step, trip.tick) = (trip.step - 1, usize::MAX);
        }
    }
}
