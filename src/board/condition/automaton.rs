//! An automaton reads some cells in order. It is unrolled into a graph with a layer of edges for
//! each cell, in which states with the same future are merged: a multi-valued decision diagram.
//! The paths from its start to its end are the ways to fill the cells.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// The cache is emptied when its graphs have this many edges in all.
const MOST_CACHED_EDGES: usize = 1 << 21;
const DEAD: u32 = u32::MAX;

/// What an automaton remembers. It starts as zeros.
pub type State = [i32; 3];
/// Gives the state after a cell, or `None` where the rule is broken.
pub type Step = fn(State, &Reading) -> Option<State>;

/// One cell, as an automaton reads it.
pub struct Reading<'a> {
    /// Its symbol, counted from 1.
    pub value: i32,
    /// Its place among the cells, from 0.
    pub place: usize,
    pub is_last: bool,
    pub side: i32,
    /// The automaton's parameters.
    pub numbers: &'a [i32],
}

/// All that decides a graph. It names no cell, so equal rules share one.
#[derive(Clone, Copy)]
pub(super) struct Automaton<'a> {
    pub step: Step,
    pub numbers: &'a [i32],
    pub cells: usize,
    pub side: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// As a mask.
    pub symbols: u32,
}

#[derive(Debug)]
pub struct Graph {
    /// By cell.
    pub layers: Vec<Vec<Edge>>,
    /// The end is state 0, and the start is the last.
    pub states: usize,
    /// How many states it had before they were merged.
    pub(super) unmerged: usize,
}

/// A flag for each state.
type Flags = SmallVec<[bool; 256]>;

/// A step's address, its parameters, and the cells, the side and the limit on states.
type Key = (usize, Vec<i32>, [usize; 3]);

#[derive(Default)]
struct Cache {
    graphs: FxHashMap<Key, Option<Arc<Graph>>>,
    edges: usize,
}

impl Automaton<'_> {
    /// Like [`Self::unroll`], but remembered. Each move in Edit compiles all the rules again.
    pub fn graph(self, most_states: usize) -> Option<Arc<Graph>> {
        static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let sizes = [self.cells, self.side, most_states];
        let key = (self.step as usize, self.numbers.to_vec(), sizes);
        if let Some(known) = cache().graphs.get(&key) {
            return known.clone();
        }
        let graph = self.unroll(most_states).map(Arc::new);
        let layers = graph.iter().flat_map(|graph| &graph.layers);
        let mut cache = cache();
        cache.edges += self.numbers.len() + 1 + layers.map(Vec::len).sum::<usize>();
        if cache.edges > MOST_CACHED_EDGES {
            *cache = Cache::default();
        }
        cache.graphs.insert(key, graph.clone());
        graph
    }

    /// Gives up once there are more than so many states.
    pub fn unroll(self, most_states: usize) -> Option<Graph> {
        // By layer, state and symbol: the next state's place in its layer.
        let mut tables = Vec::new();
        let (mut states, mut unmerged) = (vec![State::default()], 0);
        let mut places = FxHashMap::default();
        for place in 0..self.cells {
            unmerged += states.len();
            if unmerged > most_states {
                return None;
            }
            let (mut table, mut next) = (Vec::with_capacity(states.len() * self.side), Vec::new());
            places.clear();
            for &state in &states {
                table.extend((1..=self.side as i32).map(|value| {
                    let reading = Reading {
                        value,
                        place,
                        is_last: place + 1 == self.cells,
                        side: self.side as i32,
                        numbers: self.numbers,
                    };
                    (self.step)(state, &reading).map_or(DEAD, |state| {
                        *places.entry(state).or_insert_with(|| {
                            next.push(state);
                            next.len() as u32 - 1
                        })
                    })
                }));
            }
            tables.push(table);
            states = next;
        }
        Some(Graph::merged(tables, states.len(), self.side, unmerged))
    }
}

impl Graph {
    /// Works from the last layer back, and names each state by its future.
    fn merged(mut tables: Vec<Vec<u32>>, ends: usize, side: usize, unmerged: usize) -> Self {
        let (mut names, mut states) = (vec![0; ends], 1);
        let mut layers = vec![Vec::<Edge>::new(); tables.len()];
        for (table, edges) in tables.iter_mut().zip(&mut layers).rev() {
            for next in table.iter_mut().filter(|next| **next != DEAD) {
                *next = names[*next as usize];
            }
            let mut known = FxHashMap::default();
            let name = |future| {
                if <[u32]>::iter(future).all(|&next| next == DEAD) {
                    return DEAD;
                }
                *known.entry(future).or_insert_with(|| {
                    add_edges(states, future, edges);
                    states += 1;
                    states - 1
                })
            };
            names = table.chunks(side).map(name).collect();
        }
        Self {
            layers,
            // With no path at all, the start is a state that has no edge.
            states: states.max(2) as usize,
            unmerged,
        }
    }

    /// The states from which the candidates allow a path to the end.
    fn live_states(&self, masks: &[u32]) -> Flags {
        let mut flags: Flags = smallvec![false; self.states];
        let is_live = &mut flags[..];
        is_live[0] = true;
        for (edges, &mask) in self.layers.iter().zip(masks).rev() {
            for edge in edges {
                is_live[edge.from as usize] |=
                    is_live[edge.to as usize] & (edge.symbols & mask != 0);
            }
        }
        flags
    }

    /// Goes from the start. For each cell, `choose` is given the symbols that lead from a state
    /// reached so far to a live one, and answers with the symbols to go on by.
    fn walk(&self, is_live: &[bool], mut choose: impl FnMut(usize, u32) -> u32) {
        let mut flags: Flags = smallvec![false; self.states];
        let is_reached = &mut flags[..];
        is_reached[self.states - 1] = true;
        for (place, edges) in self.layers.iter().enumerate() {
            let onward = edges.iter().fold(0, |all, edge| {
                let is_way = is_reached[edge.from as usize] & is_live[edge.to as usize];
                all | (edge.symbols * u32::from(is_way))
            });
            let mask = choose(place, onward);
            for edge in edges {
                is_reached[edge.to as usize] |=
                    is_reached[edge.from as usize] & (edge.symbols & mask != 0);
            }
        }
    }

    pub(super) fn narrow(&self, masks: &mut [u32]) -> bool {
        let is_live = self.live_states(masks);
        let holds = is_live[self.states - 1];
        if holds {
            self.walk(&is_live, |place, onward| {
                masks[place] &= onward;
                masks[place]
            });
        }
        holds
    }

    pub(super) fn widen(&self, masks: &mut [u32], widest: &[u32]) {
        self.walk(&self.live_states(masks), |place, onward| {
            masks[place] |= widest[place] & !onward;
            masks[place]
        });
    }
}

/// One edge for each state that this one leads to.
fn add_edges(from: u32, future: &[u32], edges: &mut Vec<Edge>) {
    let first = edges.len();
    for (symbol, &to) in future.iter().enumerate().filter(|&(_, &to)| to != DEAD) {
        let symbols = 1 << symbol;
        match edges[first..].iter_mut().find(|edge| edge.to == to) {
            Some(edge) => edge.symbols |= symbols,
            None => edges.push(Edge { from, to, symbols }),
        }
    }
}
