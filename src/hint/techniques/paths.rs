//! Paths through the web of links, from one rival of a candidate to another.

use super::web::{Edge, Kind, Web};
use crate::hint::Technique::{self, *};
use crate::sliced::pause;

pub const TARGETS_BETWEEN_PAUSES: usize = 64;

/// The numbers of the candidates that have such a path, by links of any kind.
pub async fn targets(web: &Web<'_>) -> Vec<u32> {
    let (mut search, mut targets) = (Search::new(AlsChain, web), Vec::new());
    let mut is_safe = vec![false; web.end_count()];
    for candidate in 0..web.candidate_count() {
        if (candidate as usize).is_multiple_of(TARGETS_BETWEEN_PAUSES) {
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
pub struct Search<'a> {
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
    pub fn new(technique: Technique, web: &'a Web<'a>) -> Self {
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
    pub fn shortest(
        &mut self,
        target: u32,
        accepts: &dyn Fn(&[Edge]) -> bool,
    ) -> Option<Vec<Edge>> {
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
    pub fn lightest_pair(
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
