//! The facts that hold, in the order that they came about. The links always match them.
//!
//! Dropping an option unlinks its nodes. Taking one covers its items and drops its rivals.
//! Undoing walks the trail backwards and relinks.

use super::domains::{Domains, Finding};
use super::fact::{Fact, Reason};
use super::pairs::{Pair, Pairs};
use super::singles::Singles;
use super::twos::Twos;
use crate::matrix::Matrix;

#[derive(Clone, Copy, Debug)]
struct Origin {
    /// How many guesses stood when the fact came about.
    level: u32,
    reason: Reason,
}

#[derive(Clone, Debug)]
pub(super) struct Trail {
    facts: Vec<Fact>,
    /// By fact.
    holds: Vec<bool>,
    /// By option; stale while the option is open.
    origins: Vec<Origin>,
    /// Where each guess is in `facts`.
    guesses: Vec<usize>,
    /// How many of `facts` the nogoods have seen.
    followed: usize,
    /// The taken options.
    placed: Vec<u32>,
    pub singles: Singles,
    twos: Twos,
    pairs: Option<Pairs>,
    /// The pairs that reasons name, each with the length that `facts` had when it was found.
    used_pairs: Vec<(Pair, usize)>,
    /// Options that a guess or a nogood calls for, and that wait their turn.
    pub wanted: Vec<(u32, Reason)>,
    /// There are none without side constraints.
    pub domains: Option<Box<Domains>>,
    /// Room for the options that one of those rules out.
    drops: Vec<u32>,
}

impl Trail {
    pub fn new(matrix: &Matrix, seeks_pairs: bool) -> Self {
        let options = matrix.option_count();
        Self {
            facts: Vec::with_capacity(options),
            holds: vec![false; 2 * options],
            origins: vec![
                Origin {
                    level: 0,
                    reason: Reason::Assumed
                };
                options
            ],
            guesses: Vec::new(),
            followed: 0,
            placed: Vec::new(),
            singles: Singles::new(matrix),
            twos: Twos::new(matrix),
            pairs: seeks_pairs.then(|| Pairs::new(matrix)),
            used_pairs: Vec::new(),
            wanted: Vec::new(),
            domains: None,
            drops: Vec::new(),
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Fact> {
        self.guesses.iter().map(|&at| self.facts[at])
    }

    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    pub fn is_open(&self, option: u32) -> bool {
        !(self.holds(Fact::taken(option)) | self.holds(Fact::dropped(option)))
    }

    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    pub fn level_of(&self, fact: Fact) -> u32 {
        self.origins[fact.option() as usize].level
    }

    pub fn reason_for(&self, fact: Fact) -> Reason {
        self.origins[fact.option() as usize].reason
    }

    pub fn pair(&self, number: u32) -> &Pair {
        &self.used_pairs[number as usize].0
    }

    pub fn placed(&self) -> &[u32] {
        &self.placed
    }

    /// The oldest fact that the nogoods have not seen.
    pub fn next_to_follow(&mut self) -> Option<Fact> {
        let fact = *self.facts.get(self.followed)?;
        self.followed += 1;
        Some(fact)
    }

    fn record(&mut self, fact: Fact, reason: Reason) {
        debug_assert!(self.is_open(fact.option()));
        self.holds[fact.index()] = true;
        self.origins[fact.option() as usize] = Origin {
            level: self.level(),
            reason,
        };
        self.facts.push(fact);
    }

    /// Makes a fact about an open option hold. A drop happens at once, and an option to take is
    /// queued in `wanted`.
    pub fn establish(&mut self, matrix: &mut Matrix, fact: Fact, reason: Reason) {
        match fact.is_taken() {
            true => self.wanted.push((fact.option(), reason)),
            false => self.drop(matrix, fact.option(), reason),
        }
    }

    #[inline(always)]
    fn drop(&mut self, matrix: &mut Matrix, option: u32, reason: Reason) {
        self.record(Fact::dropped(option), reason);
        matrix.unlink_option(option, |item, len| {
            self.singles.note(item, len);
            self.twos.note(item, len);
        });
    }

    pub fn take(&mut self, matrix: &mut Matrix, taken: u32, reason: Reason) {
        if reason == Reason::Guess {
            self.guesses.push(self.facts.len());
        }
        self.record(Fact::taken(taken), reason);
        self.placed.push(taken);
        matrix.set_aside_items(taken);
        if matrix.has_colours() {
            return self.drop_coloured_rivals(matrix, taken);
        }
        for own in matrix.nodes_of(taken) {
            while let Some(rival) = matrix.rival_of(own) {
                self.drop(matrix, rival, Reason::Rival(taken));
            }
        }
    }

    #[inline(never)]
    fn drop_coloured_rivals(&mut self, matrix: &mut Matrix, taken: u32) {
        for own in matrix.nodes_of(taken) {
            let (item, colour) = (matrix.item_of(own), matrix.colour_of(own));
            // An earlier option has given it this colour, and dropped them.
            if colour.is_some() && !matrix.is_at_most(item) {
                continue;
            }
            let mut node = matrix.below(item);
            while node != item {
                if node != own && (colour.is_none() || matrix.colour_of(node) != colour) {
                    self.drop(matrix, matrix.option_of(node), Reason::Rival(taken));
                }
                node = matrix.below(node);
            }
        }
    }

    /// Drops the options that the latest intersections and pairs rule out, and tells whether there
    /// were any. It stops at a single, which is cheaper to follow.
    pub fn follow_twos(&mut self, matrix: &mut Matrix) -> bool {
        // Both arguments take an item to have room for one option.
        if matrix.has_colours() {
            return false;
        }
        let before = self.facts.len();
        while !self.singles.has_news()
            && let Some(item) = self.twos.next(matrix)
        {
            let pair = match &mut self.pairs {
                Some(pairs) => pairs.find(item, matrix),
                None => None,
            };
            if let Some(within) = matrix.wider_item(item) {
                let reason = Reason::Intersection { item, within };
                self.drop_all_but(matrix, within, &matrix.end_options(item), reason);
            }
            if let Some(pair) = pair {
                let reason = Reason::Pair(self.used_pairs.len() as u32);
                self.used_pairs.push((pair, self.facts.len()));
                for within in pair.within {
                    self.drop_all_but(matrix, within, &pair.options, reason);
                }
            }
        }
        self.facts.len() > before
    }

    /// Drops what the next side constraint rules out, and tells whether there was anything. Fails
    /// with the snapshot of one that cannot hold.
    #[inline(never)]
    pub fn follow_side(&mut self, matrix: &mut Matrix) -> Result<bool, u32> {
        let is_root = self.level() == 0;
        let domains = self.domains.as_mut();
        match domains.and_then(|it| it.propagate(&self.facts, is_root, &mut self.drops)) {
            None => Ok(false),
            Some(Finding::Failure(snapshot)) => Err(snapshot),
            Some(Finding::Drops(snapshot)) => {
                while let Some(option) = self.drops.pop() {
                    self.drop(matrix, option, Reason::Side(snapshot));
                }
                Ok(true)
            }
        }
    }

    /// See [`Domains::all_causes`].
    pub fn all_side_causes(
        &self,
        snapshot: u32,
        option: Option<u32>,
        test: &mut dyn FnMut(Fact) -> bool,
    ) -> bool {
        let domains = self.domains.as_ref();
        domains.is_some_and(|domains| domains.all_causes(snapshot, option, test))
    }

    fn drop_all_but(&mut self, matrix: &mut Matrix, item: u32, spared: &[u32], reason: Reason) {
        let mut node = matrix.below(item);
        while node != item {
            let option = matrix.option_of(node);
            if !spared.contains(&option) {
                self.drop(matrix, option, reason);
            }
            node = matrix.below(node);
        }
    }

    /// Turns the reasons that name a nogood into `Assumed`, so that nogoods can be renumbered.
    pub fn forget_nogoods(&mut self) {
        for fact in &self.facts {
            let reason = &mut self.origins[fact.option() as usize].reason;
            if let Reason::Nogood(_) = reason {
                *reason = Reason::Assumed;
            }
        }
    }

    /// Undoes every guess but the first `level`, with all that followed from them.
    pub fn retreat(&mut self, matrix: &mut Matrix, level: u32) {
        if let Some(&len) = self.guesses.get(level as usize) {
            self.guesses.truncate(level as usize);
            self.truncate(matrix, len);
        }
    }

    pub fn truncate(&mut self, matrix: &mut Matrix, len: usize) {
        if let Some(domains) = &mut self.domains {
            domains.truncate(&self.facts, len);
        }
        for fact in self.facts.drain(len..).rev() {
            self.holds[fact.index()] = false;
            if fact.is_taken() {
                self.placed.pop();
                matrix.put_back_items(fact.option());
            } else {
                matrix.relink_option(fact.option());
            }
        }
        self.followed = self.followed.min(len);
        self.singles.clear();
        self.twos.clear();
        while self.used_pairs.pop_if(|(_, at)| *at >= len).is_some() {}
        self.wanted.clear();
    }
}
