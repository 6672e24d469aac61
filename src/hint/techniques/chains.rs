//! Chains of links in which each link's end rules out the next one's start. Either the chain's
//! start or its end is true, so any rival of both is false.

use super::links;
use super::web::Web;
use crate::board::{Candidate, HouseKind, Item, Shape};
use crate::hint::Technique::{self, *};
use crate::hint::link::{Basis, End, Link};
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;
use crate::sliced::pause;

/// For each candidate that some chain removes, a shortest one.
pub async fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let keeps_symbol = !matches!(technique, AlternatingChain | GroupedChain | AlsChain);
    let web = Web::new(notes, links_for(technique, notes), keeps_symbol);
    let mut found: Vec<Deduction> = Vec::new();
    for cell in notes.cell_items().filter(|&cell| notes.count(cell) > 0) {
        pause().await;
        for target in notes.candidates(cell) {
            let search = Search::new(technique, &web, target, notes.shape());
            let chain = match technique {
                Skyscraper | TwoStringKite | EmptyRectangle | AlsXz => search.lightest_pair(),
                _ => search.shortest(),
            };
            let reason = chain.map(Reason::Chain);
            let reason = reason.filter(|reason| found.iter().all(|known| known.reason != *reason));
            found.extend(reason.and_then(|reason| Deduction::of(technique, reason, notes)));
        }
    }
    found
}

fn links_for(technique: Technique, notes: &Notes) -> Vec<Link> {
    let mut all = Vec::new();
    if !matches!(
        technique,
        Skyscraper | TwoStringKite | EmptyRectangle | XChain
    ) {
        links::in_pairs(&mut notes.cell_items(), notes, &mut all);
    }
    if !matches!(technique, XyChain | AlsXz) {
        links::in_pairs(&mut notes.house_items(), notes, &mut all);
    }
    if matches!(technique, EmptyRectangle | GroupedChain | AlsChain) {
        links::grouped(notes, &mut all);
    }
    if matches!(technique, AlsXz | AlsChain) {
        links::almost_locked(notes, &mut all);
    }
    all
}

/// The search for a chain that removes one candidate.
struct Search<'a> {
    technique: Technique,
    web: &'a Web<'a>,
    target: Candidate,
    shape: &'a Shape,
    /// The ends that are its rivals, as a list and by end.
    rivals: Vec<usize>,
    is_rival: Vec<bool>,
}

impl<'a> Search<'a> {
    fn new(technique: Technique, web: &'a Web<'a>, target: Candidate, shape: &'a Shape) -> Self {
        let rivals = web.ruled_out_by(End::single(target));
        let mut is_rival = vec![false; web.end_count()];
        rivals.iter().for_each(|&end| is_rival[end] = true);
        Self {
            technique,
            web,
            target,
            shape,
            rivals,
            is_rival,
        }
    }

    /// Goes breadth first from all the target's rivals at once.
    fn shortest(&self) -> Option<Vec<Link>> {
        let web = self.web;
        let (mut is_false, mut is_true) = (self.is_rival.clone(), vec![false; web.end_count()]);
        // Each link that is reached, with the place here of the one before it.
        let mut queue: Vec<(usize, Option<usize>)> = Vec::new();
        let mut reach = |start: usize, before, queue: &mut Vec<_>| {
            for &link in web.leaving(start) {
                let to = web.target_of[link];
                if !std::mem::replace(&mut is_true[to], true) || self.is_rival[to] {
                    queue.push((link, before));
                }
            }
        };
        for &start in &self.rivals {
            reach(start, None, &mut queue);
        }
        let mut next = 0;
        while let Some(&(link, _)) = queue.get(next) {
            if self.is_rival[web.target_of[link]] {
                let backwards = std::iter::successors(Some(next), |&at| queue[at].1);
                let mut chain = Vec::from_iter(backwards.map(|at| web.links[queue[at].0]));
                chain.reverse();
                if self.accepts(&chain) {
                    return Some(chain);
                }
            }
            for &start in web.after(link) {
                if !std::mem::replace(&mut is_false[start], true) {
                    reach(start, Some(next), &mut queue);
                }
            }
            next += 1;
        }
        None
    }

    /// Of the chains of two links that have the technique's form, the one with the fewest cells.
    fn lightest_pair(&self) -> Option<Vec<Link>> {
        let (web, mut lightest, mut least) = (self.web, None, usize::MAX);
        for &first in self.rivals.iter().flat_map(|&start| web.leaving(start)) {
            for &start in web.after(first) {
                for &second in web.leaving(start) {
                    if !self.is_rival[web.target_of[second]] {
                        continue;
                    }
                    let pair = [web.links[first], web.links[second]];
                    let weight = pair[0].weight() + pair[1].weight();
                    if weight < least && self.accepts(&pair) {
                        (lightest, least) = (Some(pair.to_vec()), weight);
                    }
                }
            }
        }
        lightest
    }

    fn accepts(&self, chain: &[Link]) -> bool {
        chain.len() > 1 && has_form(self.technique, chain, self.shape) && self.is_plain(chain)
    }

    /// Whether no candidate occurs twice in the chain, and the target not at all. A chain that
    /// fails this is sound but confusing, and has a shorter part that removes something.
    fn is_plain(&self, chain: &[Link]) -> bool {
        let mut met = vec![self.target];
        for end in chain.iter().flat_map(|link| [link.from, link.to]) {
            met.extend(end.candidates(self.shape));
        }
        (1..met.len()).all(|at| !met[..at].contains(&met[at]))
    }
}

/// Whether a chain of the technique's links deserves its name.
fn has_form(technique: Technique, chain: &[Link], shape: &Shape) -> bool {
    let line = |link: Link| match link.basis {
        Basis::Item(Item::House { house, .. }) => {
            Some(shape.kind_of(house)).filter(|kind| kind.is_line())
        }
        _ => None,
    };
    let (first, second) = (chain[0], chain[1]);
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
        GroupedChain => chain.iter().any(|link| link.is_grouped()),
        AlsChain => chain.iter().any(|link| link.weight() > 1),
        _ => true,
    }
}
