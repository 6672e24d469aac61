//! Chains of links in which each link's end rules out the next one's start. Either the chain's
//! start or its end is true, so any rival of both is false.

use super::links;
use super::web::{Edge, Kind, Web};
use crate::board::{HouseKind, Item, Shape};
use crate::hint::Technique::{self, *};
use crate::hint::link::{Basis, End, Link};
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;
use crate::sliced::pause;

const TARGETS_BETWEEN_PAUSES: usize = 64;

/// The links of one position, which all the kinds of chain share.
pub struct Chains<'a> {
    notes: &'a Notes,
    web: Web<'a>,
    /// The almost locked sets have most of the links, so they wait until they are wanted.
    has_sets: bool,
    /// The candidates that some chain of any kind removes. In a hard position they are few, and
    /// each technique need try only those.
    targets: Option<Vec<u32>>,
}

impl<'a> Chains<'a> {
    pub fn new(notes: &'a Notes) -> Self {
        let mut web = Web::new(notes);
        links::in_pairs(notes, &mut |basis, ends| web.add(basis, ends));
        links::grouped(notes, &mut |basis, ends| web.add(basis, ends));
        Self {
            notes,
            web,
            has_sets: false,
            targets: None,
        }
    }

    /// For each candidate that some chain of the technique removes, a shortest one.
    pub async fn find(&mut self, technique: Technique) -> Vec<Deduction> {
        let notes = self.notes;
        if matches!(technique, AlsXz | AlsChain) && !self.has_sets {
            links::almost_locked(notes, &mut |basis, ends| self.web.add(basis, ends));
            (self.has_sets, self.targets) = (true, None);
        }
        if self.targets.is_none() {
            self.web.tie_up();
            self.targets = Some(targets(&self.web).await);
        }
        let mut search = Search::new(technique, &self.web);
        let mut found: Vec<Deduction> = Vec::new();
        for (at, &target) in self.targets.iter().flatten().enumerate() {
            if at % TARGETS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
            let accepts = |edges: &[Edge]| {
                let link = |at| self.web.link(edges[at]);
                edges.len() > 1
                    && has_form(technique, edges, [link(0), link(1)], notes.shape())
                    && is_plain(edges, target, &self.web)
            };
            let chain = match technique.is_pattern() {
                true => search.lightest_pair(target, &accepts),
                false => search.shortest(target, &accepts),
            };
            let links = |edges: Vec<Edge>| edges.into_iter().map(|it| self.web.link(it)).collect();
            let reason = chain.map(links).map(Reason::Chain);
            let reason = reason.filter(|reason| found.iter().all(|known| known.reason != *reason));
            found.extend(reason.and_then(|reason| Deduction::of(technique, reason, notes)));
        }
        found
    }
}

async fn targets(web: &Web<'_>) -> Vec<u32> {
    let (mut search, mut targets) = (Search::new(AlsChain, web), Vec::new());
    let mut is_safe = vec![false; web.end_count()];
    for candidate in 0..web.candidate_count() {
        if candidate as usize % TARGETS_BETWEEN_PAUSES == 0 {
            pause().await;
        }
        if is_safe[candidate as usize] {
            continue;
        }
        match search.shortest(candidate, &|_| true) {
            Some(_) => {
                search.marks[candidate as usize].is_refuted = true;
                targets.push(candidate);
            }
            // A chain against anything that it makes true would be one against it.
            None => (search.queue.iter()).for_each(|(edge, _)| is_safe[edge.to as usize] = true),
        }
    }
    targets
}

/// The search for a chain that removes one candidate, and then for one that removes the next.
struct Search<'a> {
    web: &'a Web<'a>,
    /// The kinds of link that it may use, as a mask.
    kinds: u8,
    /// Whether a link is only followed by one that starts with the symbol that it ends with.
    keeps_symbol: bool,
    /// By end.
    marks: Vec<Marks>,
    /// Each link that is reached, with the place here of the one before it.
    queue: Vec<(Edge, Option<u32>)>,
}

/// The latest target whose rival an end is, and the latest that would make it false, or true. So
/// nothing needs clearing between targets.
#[derive(Clone, Copy)]
struct Marks {
    rival_of: u32,
    false_by: u32,
    true_by: u32,
    /// Set only by [`targets`], where any way to such an end will do.
    is_refuted: bool,
}

impl<'a> Search<'a> {
    fn new(technique: Technique, web: &'a Web<'a>) -> Self {
        let kinds: &[Kind] = match technique {
            Skyscraper | TwoStringKite | XChain => &[Kind::House],
            EmptyRectangle => &[Kind::House, Kind::Group],
            XyChain => &[Kind::Cell],
            AlsXz => &[Kind::Cell, Kind::Set],
            AlternatingChain => &[Kind::Cell, Kind::House],
            GroupedChain => &[Kind::Cell, Kind::House, Kind::Group],
            _ => &[Kind::Cell, Kind::House, Kind::Group, Kind::Set],
        };
        let unmarked = Marks {
            rival_of: u32::MAX,
            false_by: u32::MAX,
            true_by: u32::MAX,
            is_refuted: false,
        };
        Self {
            web,
            kinds: kinds.iter().map(|&kind| kind as u8).sum(),
            keeps_symbol: !matches!(technique, AlternatingChain | GroupedChain | AlsChain),
            marks: vec![unmarked; web.end_count()],
            queue: Vec::new(),
        }
    }

    /// Marks the ends that are the target's rivals, and gives them.
    fn aim_at(&mut self, target: u32) -> &'a [u32] {
        let rivals = self.web.ruled_out_by(target);
        for &rival in rivals {
            let marks = &mut self.marks[rival as usize];
            (marks.rival_of, marks.false_by) = (target, target);
        }
        rivals
    }

    fn leaving(&self, end: u32) -> impl Iterator<Item = Edge> + use<'a> {
        let (all, kinds) = (self.web.leaving(end).iter(), self.kinds);
        all.copied()
            .filter(move |edge| edge.kind as u8 & kinds != 0)
    }

    /// The ends at which the next link after this one can start.
    fn after(&self, edge: Edge) -> impl Iterator<Item = u32> + use<'a> {
        let (web, keeps_symbol) = (self.web, self.keeps_symbol);
        let all = web.ruled_out_by(edge.to).iter().copied();
        all.filter(move |&start| !keeps_symbol || web.symbol(start) == web.symbol(edge.to))
    }

    /// Goes breadth first from all the target's rivals at once.
    fn shortest(&mut self, target: u32, accepts: &dyn Fn(&[Edge]) -> bool) -> Option<Vec<Edge>> {
        self.queue.clear();
        for &start in self.aim_at(target) {
            self.reach(start, None, target);
        }
        let mut next = 0;
        while let Some(&(edge, _)) = self.queue.get(next as usize) {
            let marks = self.marks[edge.to as usize];
            if marks.rival_of == target || marks.is_refuted {
                let backwards = std::iter::successors(Some(next), |&at| self.queue[at as usize].1);
                let mut chain = Vec::from_iter(backwards.map(|at| self.queue[at as usize].0));
                chain.reverse();
                if accepts(&chain) {
                    return Some(chain);
                }
            }
            for start in self.after(edge) {
                if std::mem::replace(&mut self.marks[start as usize].false_by, target) != target {
                    self.reach(start, Some(next), target);
                }
            }
            next += 1;
        }
        None
    }

    fn reach(&mut self, start: u32, before: Option<u32>, target: u32) {
        for edge in self.leaving(start) {
            let marks = &mut self.marks[edge.to as usize];
            if std::mem::replace(&mut marks.true_by, target) != target || marks.rival_of == target {
                self.queue.push((edge, before));
            }
        }
    }

    /// Of the chains of two links, the one with the fewest cells.
    fn lightest_pair(
        &mut self,
        target: u32,
        accepts: &dyn Fn(&[Edge]) -> bool,
    ) -> Option<Vec<Edge>> {
        let (mut lightest, mut least) = (None, usize::MAX);
        for &rival in self.aim_at(target) {
            for first in self.leaving(rival) {
                for second in self.after(first).flat_map(|start| self.leaving(start)) {
                    if self.marks[second.to as usize].rival_of != target {
                        continue;
                    }
                    let weight = self.web.link(first).weight() + self.web.link(second).weight();
                    if weight < least && accepts(&[first, second]) {
                        (lightest, least) = (Some(vec![first, second]), weight);
                    }
                }
            }
        }
        lightest
    }
}

/// Whether no candidate occurs twice in the chain, and the target not at all. A chain that fails
/// this is sound but confusing, and has a shorter part that removes something.
fn is_plain(chain: &[Edge], target: u32, web: &Web) -> bool {
    let mut met = vec![target];
    for end in chain.iter().flat_map(|edge| [edge.from, edge.to]) {
        met.extend(web.members(end));
    }
    (1..met.len()).all(|at| !met[..at].contains(&met[at]))
}

/// Whether a chain of the technique's links, which starts with these two, deserves its name.
fn has_form(
    technique: Technique,
    chain: &[Edge],
    [first, second]: [Link; 2],
    shape: &Shape,
) -> bool {
    let line = |link: Link| match link.basis {
        Basis::Item(Item::House { house, .. }) => {
            Some(shape.kind_of(house)).filter(|kind| kind.is_line())
        }
        _ => None,
    };
    let meet_in = |is_wanted: fn(HouseKind) -> bool| {
        let mut houses = first.to.houses(shape);
        houses.any(|house| {
            is_wanted(shape.kind_of(house)) && second.from.houses(shape).any(|own| own == house)
        })
    };
    let symbol = |end: End| end.first(shape).symbol;
    let lines = line(first).zip(line(second));
    match technique {
        Skyscraper => lines.is_some_and(|(one, other)| one == other) && meet_in(HouseKind::is_line),
        TwoStringKite => {
            lines.is_some_and(|(one, other)| one != other) && meet_in(|kind| !kind.is_line())
        }
        EmptyRectangle => {
            line(first).is_some()
                && !first.is_grouped()
                && line(second).is_none()
                && second.is_grouped()
        }
        AlsXz => symbol(first.from) == symbol(second.to) && first.weight() + second.weight() > 2,
        GroupedChain => chain.iter().any(|edge| matches!(edge.kind, Kind::Group)),
        AlsChain => chain.iter().any(|edge| matches!(edge.kind, Kind::Set)),
        _ => true,
    }
}
