//! Chains of links in which each link's end rules out the next one's start. Either the chain's
//! start or its end is true, so any rival of both is false.

use super::links;
use super::paths::{Search, TARGETS_BETWEEN_PAUSES, targets};
use super::web::{Edge, Kind, Web};
use crate::board::{HouseKind, Item, Shape};
use crate::hint::Technique::{self, *};
use crate::hint::link::{Basis, End, Link};
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;
use crate::sliced::pause;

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
