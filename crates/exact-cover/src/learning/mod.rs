//! Dancing links that learn: conflict-driven search over the options of the matrix.
//!
//! The search keeps a [trail] of [facts](fact), each with its reason. At a dead end, [analysis]
//! traces the reasons back to a [nogood](nogoods), and the search jumps back to the earliest level
//! at which that nogood forces something. Guesses follow [activity] and a [target]. A [schedule]
//! says when to restart and to forget.
//!
//! This is conflict-driven clause learning (CDCL), with a variable for each option. The matrix
//! stands in for the problem's own clauses, which are never written out.
//!
//! | Here | In a SAT solver |
//! |---|---|
//! | fact | literal |
//! | nogood | learned clause, negated: "not both a and b" is the clause ¬a ∨ ¬b |
//! | guess, level | decision, decision level |
//! | dead end | conflict |
//! | singles, and following facts | unit propagation, with two watched literals for nogoods |
//! | jumping back | backjumping to the first UIP's asserting level |
//! | activity | VSIDS score |
//! | glue | literal block distance (LBD) |
//! | target | target phases |
//!
//! varisat (<https://github.com/jix/varisat>) explains the usual forms in `analyze_conflict.rs`,
//! `decision/vsids.rs` and `glue.rs`. CaDiCaL (<https://github.com/arminbiere/cadical>) explains
//! target phases in `backtrack.cpp`.

mod activity;
mod analysis;
mod domains;
mod fact;
#[cfg(test)]
mod invariants;
mod nogoods;
mod pace;
mod pairs;
mod roster;
mod schedule;
mod singles;
mod target;
mod tracing;
mod trail;
mod twos;

use self::activity::Activity;
use self::analysis::{Analysis, Evidence};
use self::domains::Domains;
use self::fact::{Fact, Reason};
use self::nogoods::Nogoods;
pub use self::pace::Pace;
use self::roster::Roster;
use self::schedule::Schedule;
use self::target::Target;
use self::trail::Trail;
use super::events::{Event, Reporter};
use super::inspect::Inference;
use super::matching::find_shortage;
use super::matrix::Matrix;
use super::search::Stop;
use super::side::SideConstraints;

/// A nogood that rules out a solution has this glue, so that it is never forgotten.
const SOLUTION_GLUE: u32 = 0;
/// The first solutions are ruled out by nogoods, which leave the search free to restart. That matters
/// for proving uniqueness, but such nogoods pile up. After this many, the search moves past a solution
/// by *flipping* its last guess: it takes the guess back and drops that option, as Algorithm X would.
const SOLUTIONS_KEPT_AS_NOGOODS: u32 = if cfg!(test) { 2 } else { 16 };

#[derive(Clone, Copy, Debug)]
enum Phase {
    Advance,
    Learn,
    ForbidSolution,
    Exhausted,
}

/// What makes a dead end.
#[derive(Clone, Copy)]
enum Failure {
    Emptied(u32),
    Nogood(u32),
    /// A side constraint, by its snapshot.
    Side(u32),
}

impl Failure {
    fn item(self) -> Option<u32> {
        match self {
            Self::Emptied(item) => Some(item),
            Self::Nogood(_) | Self::Side(_) => None,
        }
    }
}

/// The state that is needed only once the search guesses. It is set up at the first guess, so easy
/// problems never pay for it, and others pay only for the options that are left.
#[derive(Clone, Debug)]
struct Learner {
    activity: Activity,
    analysis: Analysis,
    nogoods: Nogoods,
    roster: Roster,
    target: Target,
}

impl Learner {
    fn explain(&self, failure: Failure, trail: &Trail, facts: &mut Vec<Fact>) {
        match failure {
            Failure::Emptied(item) => facts.extend(
                self.roster
                    .options_of(item)
                    .iter()
                    .copied()
                    .map(Fact::dropped),
            ),
            Failure::Nogood(nogood) => facts.extend(self.nogoods.facts_of(nogood)),
            Failure::Side(snapshot) => {
                trail.all_side_causes(snapshot, None, &mut |fact| {
                    facts.push(fact);
                    true
                });
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Learning {
    phase: Phase,
    trail: Trail,
    schedule: Schedule,
    pace: Pace,
    learner: Option<Learner>,
    /// Facts that cannot all hold: the latest dead end, and then the nogood drawn from it.
    conflict: Vec<Fact>,
    solution_nogoods: u32,
    /// The level at which the latest flipped guess was dropped. The facts up to it record which
    /// solutions have been given, so no jump or restart goes below it.
    floor: u32,
}

impl Learning {
    pub fn new(matrix: &Matrix, pace: Pace) -> Self {
        Self {
            phase: Phase::Advance,
            trail: Trail::new(matrix, pace.seeks_pairs),
            schedule: Schedule::new(pace.restart_unit),
            pace,
            learner: None,
            conflict: Vec::new(),
            solution_nogoods: 0,
            floor: 0,
        }
    }

    pub fn with_side_constraints(mut self, side: SideConstraints) -> Self {
        self.trail.domains = Some(Box::new(Domains::new(side)));
        self
    }

    pub fn iterate(
        &mut self,
        matrix: &mut Matrix,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) -> Option<Stop> {
        match self.phase {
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
            Phase::Exhausted => return Some(Stop::Exhausted),
        }
        None
    }

    /// Draws the consequences of the latest facts, and then places an option or meets a dead end.
    fn advance(
        &mut self,
        matrix: &mut Matrix,
        reporter: &mut Reporter<impl FnMut(Event)>,
    ) -> Option<Stop> {
        let mut next = self.next_to_take(matrix);
        if matches!(next, Ok(None)) && self.trail.domains.is_some() {
            match self.trail.follow_side(matrix) {
                Ok(true) => return None,
                Ok(false) => {}
                Err(snapshot) => next = Err(Failure::Side(snapshot)),
            }
        }
        match next {
            Ok(Some((option, reason))) => {
                self.trail.take(matrix, option, reason);
                reporter.report(Event::Placed {
                    option: option as usize,
                    cause: reason.into(),
                });
            }
            Ok(None) if matrix.uncovered_items().next().is_none() => {
                self.phase = Phase::ForbidSolution;
                return Some(Stop::AtSolution);
            }
            Ok(None) if self.trail.follow_twos(matrix) => {}
            Ok(None) => self.branch(matrix, reporter),
            Err(failure) => {
                self.conflict.clear();
                // Before the first guess there is nothing to learn.
                if let Some(learner) = &self.learner {
                    learner.explain(failure, &self.trail, &mut self.conflict);
                }
                reporter.report(self.dead_end(failure.item()));
            }
        }
        None
    }

    /// The next option that is forced or has been guessed, or else the dead end that has been
    /// reached. Nogoods are propagated before singles, because that costs less than a placement.
    fn next_to_take(&mut self, matrix: &mut Matrix) -> Result<Option<(u32, Reason)>, Failure> {
        let trail = &mut self.trail;
        if let Some(Learner { nogoods, .. }) = &mut self.learner {
            while trail.singles.emptied().is_none()
                && let Some(fact) = trail.next_to_follow()
            {
                nogoods
                    .follow(fact, trail, matrix)
                    .map_err(Failure::Nogood)?;
            }
        }
        if let Some(item) = trail.singles.emptied() {
            return Err(Failure::Emptied(item));
        }
        while let Some((option, reason)) = trail.wanted.pop() {
            match reason {
                _ if trail.is_open(option) => return Ok(Some((option, reason))),
                Reason::Nogood(nogood) if trail.holds(Fact::dropped(option)) => {
                    return Err(Failure::Nogood(nogood));
                }
                _ => {}
            }
        }
        let single = trail.singles.next(matrix);
        Ok(single.map(|item| {
            (
                matrix.option_of(matrix.below(item)),
                Reason::LastOption(item),
            )
        }))
    }

    fn dead_end(&mut self, item: Option<u32>) -> Event {
        self.schedule.count_dead_end();
        self.phase = Phase::Learn;
        Event::DeadEnd {
            item: item.map(|item| item as usize),
        }
    }

    /// With nothing forced, guesses. First it looks for a shortage, forgets nogoods or restarts, if
    /// the schedule says so.
    fn branch(&mut self, matrix: &mut Matrix, reporter: &mut Reporter<impl FnMut(Event)>) {
        let learner = self.learner.get_or_insert_with(|| Learner {
            activity: Activity::new(matrix.option_count(), self.pace.decay),
            analysis: Analysis::new(matrix.option_count()),
            nogoods: Nogoods::new(matrix.option_count()),
            roster: Roster::new(matrix),
            target: Target::new(matrix),
        });
        if self.schedule.is_matching_due() {
            let shortage = find_shortage(matrix);
            self.schedule.note_matching(shortage.is_some());
            if let Some(shortage) = shortage {
                self.conflict = learner.roster.explain(&shortage, matrix).collect();
                return reporter.report(self.dead_end(None));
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
        if self.schedule.dead_ends() < self.pace.orderly_start {
            let first = (matrix.uncovered_items().take(1)).map(|item| matrix.end_options(item)[0]);
            return (self.trail.wanted).extend(first.map(|option| (option, Reason::Guess)));
        }
        learner.target.consider(matrix, &self.trail);
        if let Some(option) = learner.activity.choose(matrix, &self.trail) {
            let option = learner.target.steer(option, matrix, &self.trail);
            self.trail.wanted.push((option, Reason::Guess));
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
            target,
        }) = &mut self.learner
        else {
            return;
        };
        if self.schedule.is_target_stale() {
            target.expire();
        }
        let evidence = Evidence {
            matrix,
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

    /// Stores `conflict` as a nogood, and retreats to the earliest level at which all its other
    /// facts still hold. That forces its first fact to be false.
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

    /// Takes back this level's guess and drops that option, because no new solution has it. At
    /// level 0 there is no guess, and the search is over.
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

impl Learning {
    pub fn placed(&self) -> &[u32] {
        self.trail.placed()
    }

    /// The option that has just been guessed, and is not yet placed.
    pub fn waiting_guess(&self) -> Option<u32> {
        match self.trail.wanted[..] {
            [(option, Reason::Guess)] => Some(option),
            _ => None,
        }
    }

    /// The latest dead end or nogood: options, and whether each is taken.
    pub fn conflict(&self) -> impl Iterator<Item = (usize, bool)> {
        self.conflict
            .iter()
            .map(|fact| (fact.option() as usize, fact.is_taken()))
    }

    /// How many watches of nogoods it has looked at, and how many facts at dead ends.
    pub fn looks(&self) -> (u64, u64) {
        (self.learner.as_ref()).map_or((0, 0), |it| (it.nogoods.looks, it.analysis.looks))
    }

    /// Why the option is dropped, if it is, and if no placed rival did that.
    pub fn inference(&self, option: u32) -> Option<Inference> {
        let fact = Some(Fact::dropped(option)).filter(|&fact| self.trail.holds(fact))?;
        match self.trail.reason_for(fact) {
            Reason::Intersection { .. } => Some(Inference::Intersection),
            Reason::Pair(_) => Some(Inference::Pair),
            Reason::Nogood(_) | Reason::Assumed => Some(Inference::Learned),
            Reason::Guess | Reason::Rival(_) | Reason::LastOption(_) | Reason::Side(_) => None,
        }
    }

    pub fn nogood_bytes(&self) -> usize {
        self.learner
            .as_ref()
            .map_or(0, |learner| learner.nogoods.bytes())
    }
}
