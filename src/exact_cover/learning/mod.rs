//! Dancing links that learn: conflict-driven search over the options of the matrix.
//!
//! The search keeps a [trail] of [facts](fact), each with its reason. At a dead end, [analysis]
//! traces the reasons back to a [nogood](nogoods), and the search jumps back to the earliest level
//! at which that nogood forces something. Guesses follow [activity], and chores a [schedule].

mod activity;
mod analysis;
mod fact;
mod nogoods;
mod roster;
mod schedule;
mod trail;

use self::activity::Activity;
use self::analysis::{Analysis, Evidence};
use self::fact::{Fact, Reason};
use self::nogoods::Nogoods;
use self::roster::Roster;
use self::schedule::Schedule;
use self::trail::Trail;
use super::events::{Cause, Event, Reporter};
use super::matching::find_shortage;
use super::matrix::Matrix;
use super::search::Outcome;

/// A nogood that rules out a solution has this glue, so that it is never forgotten.
const SOLUTION_GLUE: u32 = 0;
/// Nogoods rule out this many solutions. They leave the search free to restart, which proving
/// uniqueness needs, but they pile up. Later solutions are left behind by flipping a guess.
const SOLUTIONS_KEPT_AS_NOGOODS: u32 = if cfg!(test) { 2 } else { 16 };

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// This item has no option to begin with.
    Hopeless(u32),
    Advance,
    Learn,
    ForbidSolution,
    Exhausted,
}

/// What only guessing needs. It is set up at the first guess, which easy problems never reach,
/// and by when most options of the others are gone for good.
#[derive(Clone, Debug)]
struct Learner {
    activity: Activity,
    analysis: Analysis,
    nogoods: Nogoods,
    roster: Roster,
}

#[derive(Clone, Debug)]
pub(super) struct Learning {
    phase: Phase,
    trail: Trail,
    schedule: Schedule,
    learner: Option<Learner>,
    /// Facts that cannot all hold: the latest dead end, and then the nogood drawn from it.
    conflict: Vec<Fact>,
    solution_nogoods: u32,
    /// The level of the latest flipped guess. The levels up to it record which solutions have
    /// been given, so no jump or restart goes below it.
    floor: u32,
}

impl Learning {
    pub fn new(matrix: &mut Matrix) -> Self {
        let mut trail = Trail::new(matrix.option_count());
        for item in matrix.uncovered_items() {
            trail.take_if_last(matrix, item);
        }
        let empty = matrix.uncovered_items().find(|&item| matrix.len(item) == 0);
        Self {
            phase: empty.map_or(Phase::Advance, Phase::Hopeless),
            trail,
            schedule: Schedule::new(),
            learner: None,
            conflict: Vec::new(),
            solution_nogoods: 0,
            floor: 0,
        }
    }

    pub fn step(
        &mut self,
        matrix: &mut Matrix,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) -> Option<Outcome> {
        match self.phase {
            Phase::Hopeless(item) => reporter.report(self.dead_end([], Some(item))),
            Phase::Advance => return self.advance(matrix, reporter),
            Phase::Learn => self.learn(matrix, reporter),
            Phase::ForbidSolution if self.solution_nogoods == SOLUTIONS_KEPT_AS_NOGOODS => {
                self.flip(matrix, self.trail.level(), reporter);
            }
            Phase::ForbidSolution => {
                self.solution_nogoods += 1;
                self.conflict.clear();
                self.conflict.extend(self.trail.guesses().rev());
                self.jump_back(matrix, SOLUTION_GLUE, reporter);
            }
            Phase::Exhausted => return Some(Outcome::Exhausted),
        }
        None
    }

    /// Follows facts until an option is placed or a dead end is met.
    fn advance(
        &mut self,
        matrix: &mut Matrix,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) -> Option<Outcome> {
        loop {
            let Some(fact) = self.trail.next_to_follow() else {
                if matrix.uncovered_items().next().is_none() {
                    self.phase = Phase::ForbidSolution;
                    return Some(Outcome::found(self.trail.placed().iter().copied()));
                }
                self.branch(matrix, reporter);
                return None;
            };
            if fact.is_taken() {
                reporter.report(self.placement(fact));
                if let Err(rival) = self.trail.place(matrix, fact.option()) {
                    let rival = Fact::taken(rival);
                    let emptied = match self.trail.reason_for(rival) {
                        Reason::LastOption(item) => Some(item),
                        _ => None,
                    };
                    reporter.report(self.dead_end([fact, rival], emptied));
                    return None;
                }
            }
            if let Some(Learner { nogoods, .. }) = &mut self.learner
                && let Err(nogood) = nogoods.follow(fact, &mut self.trail, matrix)
            {
                let facts = nogoods.facts_of(nogood).to_vec();
                reporter.report(self.dead_end(facts, None));
                return None;
            }
            if fact.is_taken() {
                return None;
            }
        }
    }

    fn placement(&self, taken: Fact) -> Event {
        let cause = match self.trail.reason_for(taken) {
            Reason::LastOption(item) => Cause::LastOption(item as usize),
            Reason::Assumed if self.trail.guesses().next_back() == Some(taken) => Cause::Guess,
            _ => Cause::Nogood,
        };
        Event::Placed {
            option: taken.option() as usize,
            cause,
        }
    }

    fn dead_end(&mut self, facts: impl IntoIterator<Item = Fact>, item: Option<u32>) -> Event {
        self.conflict.clear();
        self.conflict.extend(facts);
        self.schedule.count_dead_end();
        self.phase = Phase::Learn;
        Event::DeadEnd {
            item: item.map(|item| item as usize),
        }
    }

    /// With nothing forced, does the chore that is due, or else guesses.
    fn branch(&mut self, matrix: &mut Matrix, reporter: &mut Reporter<impl FnMut(Event)>) {
        let learner = self.learner.get_or_insert_with(|| Learner {
            activity: Activity::new(matrix.option_count()),
            analysis: Analysis::new(matrix.option_count()),
            nogoods: Nogoods::new(matrix.option_count()),
            roster: Roster::new(matrix),
        });
        if self.schedule.is_matching_due() {
            let shortage = find_shortage(matrix);
            self.schedule.note_matching(shortage.is_some());
            if let Some(shortage) = shortage {
                let facts: Vec<Fact> = learner.roster.explain(&shortage, matrix).collect();
                return reporter.report(self.dead_end(facts, None));
            }
        }
        if self.trail.level() == self.floor {
            if self.schedule.is_crowded(learner.nogoods.len()) {
                self.trail.forget_nogoods();
                learner.nogoods.halve(&self.trail);
                self.schedule.note_halving(learner.nogoods.len());
            }
        } else if self.schedule.take_restart() {
            reporter.report(Event::Restarted);
            self.trail.retreat(matrix, self.floor);
            return reporter.report(Event::Retreated {
                kept: self.trail.placed().len(),
            });
        }
        if let Some(option) = learner.activity.choose(matrix, &self.trail) {
            self.trail.guess(option);
        }
    }

    fn learn(&mut self, matrix: &mut Matrix, reporter: &mut Reporter<impl FnMut(Event)>) {
        // A shortage may have lain unnoticed since an earlier level.
        let levels = self.conflict.iter().map(|&fact| self.trail.level_of(fact));
        let level = levels.max().unwrap_or(0);
        if level <= self.floor {
            return self.flip(matrix, level, reporter);
        }
        self.trail.retreat(matrix, level);
        let Some(Learner {
            activity,
            analysis,
            nogoods,
            roster,
        }) = &mut self.learner
        else {
            return;
        };
        let evidence = Evidence {
            trail: &self.trail,
            nogoods,
            roster,
        };
        let glue = analysis.learn(&mut self.conflict, evidence, activity);
        reporter.report(Event::Learned {
            facts: self.conflict.len(),
        });
        self.jump_back(matrix, glue, reporter);
    }

    /// Retreats to where `conflict` holds but for its first fact, and makes that fact false.
    fn jump_back(
        &mut self,
        matrix: &mut Matrix,
        glue: u32,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) {
        let (Some(&first), Some(learner)) = (self.conflict.first(), &mut self.learner) else {
            self.phase = Phase::Exhausted;
            return;
        };
        let (level, reason) = match self.conflict.get(1) {
            Some(&second) => {
                let nogood = learner.nogoods.add(&self.conflict, glue);
                (self.trail.level_of(second), Reason::Nogood(nogood))
            }
            None => (0, Reason::Assumed),
        };
        self.resume(matrix, level.max(self.floor), !first, reason, reporter);
    }

    /// Leaves a level under which there is nothing more to find, and drops its guess.
    fn flip(
        &mut self,
        matrix: &mut Matrix,
        level: u32,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) {
        let guess = level
            .checked_sub(1)
            .and_then(|below| self.trail.guesses().nth(below as usize));
        let Some(guess) = guess else {
            self.phase = Phase::Exhausted;
            return;
        };
        self.floor = level - 1;
        self.resume(matrix, self.floor, !guess, Reason::Assumed, reporter);
    }

    fn resume(
        &mut self,
        matrix: &mut Matrix,
        level: u32,
        fact: Fact,
        reason: Reason,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) {
        self.trail.retreat(matrix, level);
        reporter.report(Event::Retreated {
            kept: self.trail.placed().len(),
        });
        self.trail.establish(matrix, fact, reason);
        self.phase = Phase::Advance;
    }

    #[cfg(test)]
    pub fn undo_everything(&mut self, matrix: &mut Matrix) {
        self.trail.truncate(matrix, 0);
    }
}

#[cfg(any(target_arch = "wasm32", test))]
impl Learning {
    /// The option that has just been guessed, and is not yet placed.
    pub fn waiting_guess(&self) -> Option<u32> {
        let guess = self.trail.guesses().next_back()?;
        (self.trail.facts().last() == Some(&guess)
            && self.trail.placed().last() != Some(&guess.option()))
        .then(|| guess.option())
    }

    /// The latest dead end or nogood: options, and whether each is taken.
    pub fn conflict(&self) -> impl Iterator<Item = (usize, bool)> {
        self.conflict
            .iter()
            .map(|fact| (fact.option() as usize, fact.is_taken()))
    }

    pub fn nogood_bytes(&self) -> usize {
        self.learner
            .as_ref()
            .map_or(0, |learner| learner.nogoods.bytes())
    }
}
