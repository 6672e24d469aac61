//! When the learning search restarts, forgets nogoods, looks for shortages and renews its target.
//! Time is counted in dead ends.

/// The first guesses are made before any option has an activity, so they are soon taken back.
const FIRST_RESTART: u64 = 5;
const FIRST_NOGOOD_LIMIT: usize = 1000;
const NOGOOD_LIMIT_GROWTH: usize = 100;
/// Most problems are settled before the first check, and so never pay for one.
const FIRST_MATCHING_GAP: u64 = if cfg!(test) { 8 } else { 256 };
const LONGEST_MATCHING_GAP: u64 = 1024;
const TARGET_LIFETIME: u64 = 200;

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    dead_ends: u64,
    restarts: u64,
    restart_unit: u64,
    next_restart: u64,
    nogood_limit: usize,
    matching_gap: u64,
    next_matching: u64,
}

impl Schedule {
    pub fn new(restart_unit: u64) -> Self {
        Self {
            dead_ends: 0,
            restarts: 0,
            restart_unit,
            next_restart: FIRST_RESTART,
            nogood_limit: FIRST_NOGOOD_LIMIT,
            matching_gap: FIRST_MATCHING_GAP,
            next_matching: FIRST_MATCHING_GAP,
        }
    }

    pub fn dead_ends(&self) -> u64 {
        self.dead_ends
    }

    pub fn count_dead_end(&mut self) {
        self.dead_ends += 1;
    }

    /// Whether to restart now. If so, the next restart is booked. The gaps double until they reach
    /// the Luby sequence, and then follow that.
    pub fn take_restart(&mut self) -> bool {
        let due = self.dead_ends >= self.next_restart;
        if due {
            self.restarts += 1;
            let gap = self.restart_unit * luby(self.restarts + 1);
            self.next_restart = self.dead_ends + gap.min(self.dead_ends);
        }
        due
    }

    pub fn is_target_stale(&self) -> bool {
        self.dead_ends.is_multiple_of(TARGET_LIFETIME)
    }

    pub fn is_crowded(&self, nogoods: usize) -> bool {
        nogoods >= self.nogood_limit
    }

    pub fn note_halving(&mut self, kept: usize) {
        self.nogood_limit = (self.nogood_limit + NOGOOD_LIMIT_GROWTH).max(kept + kept / 2);
    }

    pub fn is_matching_due(&self) -> bool {
        self.dead_ends >= self.next_matching
    }

    /// The check is repeated at once while it finds shortages, and ever more rarely otherwise.
    pub fn note_matching(&mut self, found_shortage: bool) {
        self.matching_gap = match found_shortage {
            true => 1,
            false => (4 * self.matching_gap).min(LONGEST_MATCHING_GAP),
        };
        self.next_matching = self.dead_ends + self.matching_gap;
    }
}

/// Term `n`, from 1, of the sequence 1, 1, 2, 1, 1, 2, 4, 1, …
fn luby(mut n: u64) -> u64 {
    while !(n + 1).is_power_of_two() {
        n -= (1 << n.ilog2()) - 1;
    }
    n.div_ceil(2)
}

#[cfg(test)]
mod tests {
    #[test]
    fn restarts_come_early_and_then_keep_their_distance() {
        let mut schedule = super::Schedule::new(100);
        let is_restart = |_: &u64| {
            schedule.count_dead_end();
            schedule.take_restart()
        };
        let restarts = Vec::from_iter((1..=600).filter(is_restart));
        assert_eq!(restarts, [5, 10, 20, 40, 80, 160, 320, 420, 520]);
    }

    #[test]
    fn luby_doubles_after_repeating_itself() {
        let terms: Vec<_> = (1..=15).map(super::luby).collect();
        assert_eq!(terms, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
    }
}
