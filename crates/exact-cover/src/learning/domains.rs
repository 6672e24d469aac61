//! The domains of [side constraints](crate::side), kept in step with the trail.

use std::collections::VecDeque;
use std::sync::Arc;

use smallvec::SmallVec;

use super::fact::Fact;
use crate::side::SideConstraints;

const MOST_VALUES: usize = u32::BITS as usize;

/// What never changes, and so is shared by all copies of a search.
#[derive(Debug)]
struct Layout {
    side: SideConstraints,
    /// By variable, and then by value.
    options: Vec<[u32; MOST_VALUES]>,
    /// By variable: the constraints that bear on it.
    watchers: Vec<Vec<u32>>,
}

/// A constraint's domains as they were when it narrowed them, or failed.
#[derive(Clone, Copy, Debug)]
struct Snapshot {
    constraint: u32,
    /// Where they start in `saved`.
    start: u32,
    /// How many facts there were.
    facts: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Domains {
    layout: Arc<Layout>,
    /// By variable: its values now, and at level 0.
    current: Vec<u32>,
    root: Vec<u32>,
    /// How many of the trail's facts `current` shows.
    seen: usize,
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
    snapshots: Vec<Snapshot>,
    saved: Vec<u32>,
    /// Room for one constraint's domains.
    narrowed: Vec<u32>,
}

/// What a constraint has found. Each has the number of its snapshot.
pub(super) enum Finding {
    Drops(u32),
    Failure(u32),
}

impl Domains {
    pub fn new(side: SideConstraints) -> Self {
        let mut options = vec![[0; MOST_VALUES]; side.variables];
        let mut current = vec![0; side.variables];
        for (option, &(variable, value)) in (0..).zip(&side.values) {
            options[variable][value] = option;
            current[variable] |= 1 << value;
        }
        let mut watchers = vec![Vec::new(); side.variables];
        for (constraint, scope) in (0..).zip(&side.scopes) {
            for &variable in &scope.variables {
                watchers[variable].push(constraint);
            }
        }
        Self {
            root: current.clone(),
            current,
            seen: 0,
            queue: (0..side.scopes.len() as u32).collect(),
            is_queued: vec![true; side.scopes.len()],
            snapshots: Vec::new(),
            saved: Vec::new(),
            narrowed: Vec::new(),
            layout: Arc::new(Layout {
                side,
                options,
                watchers,
            }),
        }
    }

    /// Runs constraints until one fails, or finds options to drop and lists them in `drops`. The
    /// caller must drop those before it adds any other fact.
    pub fn propagate(
        &mut self,
        facts: &[Fact],
        is_root: bool,
        drops: &mut Vec<u32>,
    ) -> Option<Finding> {
        let Layout {
            side,
            options,
            watchers,
        } = &*self.layout;
        for fact in &facts[std::mem::replace(&mut self.seen, facts.len())..] {
            if let Some(&(variable, value)) = side.values.get(fact.option() as usize)
                && !fact.is_taken()
                && self.current[variable] >> value & 1 == 1
            {
                self.current[variable] ^= 1 << value;
                wake(&watchers[variable], &mut self.queue, &mut self.is_queued);
            }
        }
        if is_root {
            self.root.clone_from(&self.current);
        }
        let narrowed = &mut self.narrowed;
        while let Some(constraint) = self.queue.pop_front() {
            let scope = &side.scopes[constraint as usize];
            let before = scope.variables.iter().map(|&each| self.current[each]);
            narrowed.clear();
            narrowed.extend(before.clone());
            let holds = side.propagator.narrow(constraint as usize, narrowed);
            self.is_queued[constraint as usize] = false;
            if holds && before.clone().eq(narrowed.iter().copied()) {
                continue;
            }
            let snapshot = self.snapshots.len() as u32;
            self.snapshots.push(Snapshot {
                constraint,
                start: self.saved.len() as u32,
                facts: facts.len() as u32,
            });
            self.saved.extend(before);
            if !holds {
                return Some(Finding::Failure(snapshot));
            }
            // While it counts as queued, its own removals do not wake it.
            self.is_queued[constraint as usize] = scope.is_idempotent;
            for (&variable, &left) in scope.variables.iter().zip(&*narrowed) {
                let gone = self.current[variable] & !left;
                if gone != 0 {
                    self.current[variable] ^= gone;
                    drops.extend(values(gone).map(|value| options[variable][value]));
                    wake(&watchers[variable], &mut self.queue, &mut self.is_queued);
                }
            }
            self.is_queued[constraint as usize] &= !scope.is_idempotent;
            return Some(Finding::Drops(snapshot));
        }
        None
    }

    /// Whether the test passes for each drop that the snapshot's constraint needs, to rule out
    /// this option or, with none, to fail.
    #[inline(never)]
    pub fn all_causes(
        &self,
        snapshot: u32,
        option: Option<u32>,
        test: &mut dyn FnMut(Fact) -> bool,
    ) -> bool {
        let Layout { side, options, .. } = &*self.layout;
        let Snapshot {
            constraint, start, ..
        } = self.snapshots[snapshot as usize];
        let variables = &side.scopes[constraint as usize].variables;
        let saved = &self.saved[start as usize..][..variables.len()];
        let mut scratch = SmallVec::<[u32; 64]>::from_slice(saved);
        scratch.extend(variables.iter().map(|&each| self.root[each]));
        let (domains, widest) = scratch.split_at_mut(variables.len());
        if let Some((variable, value)) = option.map(|option| side.values[option as usize]) {
            for place in (0..variables.len()).filter(|&place| variables[place] == variable) {
                (domains[place], widest[place]) = (1 << value, 1 << value);
            }
        }
        side.propagator.widen(constraint as usize, domains, widest);
        let mut all = variables.iter().zip(domains.iter().zip(&*widest));
        all.all(|(&variable, (left, widest))| {
            values(widest & !left).all(|value| test(Fact::dropped(options[variable][value])))
        })
    }

    /// Undoes all but the first `len` facts. Nothing was queued when the next was guessed.
    pub fn truncate(&mut self, facts: &[Fact], len: usize) {
        for fact in facts[len..].iter().filter(|fact| !fact.is_taken()) {
            if let Some(&(variable, value)) = self.layout.side.values.get(fact.option() as usize) {
                self.current[variable] |= 1 << value;
            }
        }
        self.seen = self.seen.min(len);
        for constraint in self.queue.drain(..) {
            self.is_queued[constraint as usize] = false;
        }
        while let Some(snapshot) = self.snapshots.pop_if(|each| each.facts as usize >= len) {
            self.saved.truncate(snapshot.start as usize);
        }
    }
}

fn wake(constraints: &[u32], queue: &mut VecDeque<u32>, is_queued: &mut [bool]) {
    for &constraint in constraints {
        if !std::mem::replace(&mut is_queued[constraint as usize], true) {
            queue.push_back(constraint);
        }
    }
}

fn values(mut domain: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (domain != 0).then(|| domain.trailing_zeros() as usize)?;
        domain &= domain - 1;
        Some(lowest)
    })
}
