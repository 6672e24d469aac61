//! Links as a graph, in which each link's end rules out the starts of those that can follow it.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::board::Item;
use crate::hint::link::{Basis, End, Link};
use crate::hint::notes::Notes;

/// Ends are numbered by their places in `nodes`. The first are the candidates, each by itself.
pub struct Web<'a> {
    notes: &'a Notes,
    /// By candidate: its number.
    numbers: Vec<u32>,
    /// The numbers of the other ends. One that has no rival leads nowhere, and gets none.
    groups: FxHashMap<End, Option<u32>>,
    nodes: Vec<Node>,
    /// By the number of a candidate: its rivals.
    rivals: Vec<FixedBitSet>,
    /// Room for the rivals of a group.
    common: FixedBitSet,
    bases: Vec<Basis>,
    /// The ends with links that each end rules out, one list after another.
    excluded: Vec<u32>,
    excluded_starts: Vec<u32>,
}

struct Node {
    end: End,
    symbol: usize,
    /// The numbers of its candidates.
    members: SmallVec<[u32; 4]>,
    leaving: SmallVec<[Edge; 4]>,
}

/// A link, by the numbers of its ends and of its basis.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    basis: u32,
    pub kind: Kind,
}

/// What a link rests on. Each is a bit, so that a mask can pick some.
#[derive(Clone, Copy)]
pub enum Kind {
    Cell = 1,
    House = 2,
    Group = 4,
    Set = 8,
}

impl<'a> Web<'a> {
    /// It has no links yet.
    pub fn new(notes: &'a Notes) -> Self {
        let (mut numbers, mut nodes) = (vec![0; notes.table_len()], Vec::new());
        notes.all().for_each(|candidate| {
            numbers[notes.index(candidate)] = nodes.len() as u32;
            nodes.push(Node {
                end: End::single(candidate),
                symbol: candidate.symbol,
                members: SmallVec::from_elem(nodes.len() as u32, 1),
                leaving: SmallVec::new(),
            });
        });
        let common = FixedBitSet::with_capacity(nodes.len());
        let rivals_of = |node: &Node| {
            let mut rivals = common.clone();
            notes.each_rival(node.end.first(notes.shape()), |rival| {
                rivals.insert(numbers[notes.index(rival)] as usize);
            });
            rivals
        };
        Self {
            notes,
            rivals: nodes.iter().map(rivals_of).collect(),
            numbers,
            groups: FxHashMap::default(),
            nodes,
            common,
            bases: Vec::new(),
            excluded: Vec::new(),
            excluded_starts: Vec::new(),
        }
    }

    /// Links each of the ends to each other one. Of links with the same ends, the first is kept.
    /// [`Self::tie_up`] must follow.
    pub fn add(&mut self, basis: Basis, ends: &[End]) {
        let kind = match basis {
            Basis::Item(Item::Cell(_)) => Kind::Cell,
            Basis::Item(_) if ends.iter().any(|end| end.is_group()) => Kind::Group,
            Basis::Item(_) => Kind::House,
            Basis::AlmostLocked { .. } => Kind::Set,
        };
        let numbers = ends.iter().filter_map(|&end| self.number(end));
        let numbers = SmallVec::<[u32; 8]>::from_iter(numbers);
        self.bases.push(basis);
        let basis = self.bases.len() as u32 - 1;
        for &from in &numbers {
            let leaving = &mut self.nodes[from as usize].leaving;
            for &to in &numbers {
                if to != from && leaving.iter().all(|known| known.to != to) {
                    leaving.push(Edge {
                        from,
                        to,
                        basis,
                        kind,
                    });
                }
            }
        }
    }

    fn number(&mut self, end: End) -> Option<u32> {
        let (notes, shape) = (self.notes, self.notes.shape());
        let number = |candidate| self.numbers[notes.index(candidate)];
        if !end.is_group() {
            return Some(number(end.first(shape)));
        }
        *self.groups.entry(end).or_insert_with(|| {
            let members = SmallVec::from_iter(end.candidates(shape).map(number));
            if common_rivals(&members, &self.rivals, &mut self.common).is_clear() {
                return None;
            }
            self.nodes.push(Node {
                end,
                symbol: end.first(shape).symbol,
                members,
                leaving: SmallVec::new(),
            });
            Some(self.nodes.len() as u32 - 1)
        })
    }

    /// Works out which ends rule out which.
    pub fn tie_up(&mut self) {
        // By the number of a candidate: the ends with links that have it first.
        let mut starting = vec![SmallVec::<[u32; 4]>::new(); self.rivals.len()];
        for (number, node) in self.nodes.iter().enumerate() {
            if !node.leaving.is_empty() {
                starting[node.members[0] as usize].push(number as u32);
            }
        }
        (self.excluded, self.excluded_starts) = (Vec::new(), vec![0]);
        for node in &self.nodes {
            let rivals = common_rivals(&node.members, &self.rivals, &mut self.common);
            for rival in rivals.ones() {
                for &other in &starting[rival] {
                    let rest = &self.nodes[other as usize].members[1..];
                    if rest.iter().all(|&member| rivals.contains(member as usize)) {
                        self.excluded.push(other);
                    }
                }
            }
            self.excluded_starts.push(self.excluded.len() as u32);
        }
    }

    pub fn candidate_count(&self) -> u32 {
        self.rivals.len() as u32
    }

    pub fn end_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn symbol(&self, end: u32) -> usize {
        self.nodes[end as usize].symbol
    }

    /// The numbers of the end's candidates.
    pub fn members(&self, end: u32) -> &[u32] {
        &self.nodes[end as usize].members
    }

    /// The ends that have links, and are false if this one is true.
    pub fn ruled_out_by(&self, end: u32) -> &[u32] {
        let [start, end] = [end, end + 1].map(|at| self.excluded_starts[at as usize] as usize);
        &self.excluded[start..end]
    }

    /// The links that start at this end.
    pub fn leaving(&self, end: u32) -> &[Edge] {
        &self.nodes[end as usize].leaving
    }

    pub fn link(&self, edge: Edge) -> Link {
        Link {
            basis: self.bases[edge.basis as usize],
            from: self.nodes[edge.from as usize].end,
            to: self.nodes[edge.to as usize].end,
        }
    }
}

fn common_rivals<'a>(
    members: &[u32],
    rivals: &'a [FixedBitSet],
    room: &'a mut FixedBitSet,
) -> &'a FixedBitSet {
    let first = &rivals[members[0] as usize];
    if members.len() == 1 {
        return first;
    }
    room.clone_from(first);
    (members[1..].iter()).for_each(|&member| room.intersect_with(&rivals[member as usize]));
    room
}
