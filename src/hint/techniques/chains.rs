//! Chains of links in which each link's end rules out the next one's start. Either the chain's
//! start or its end is true, so any rival of both is false.

use crate::board::Candidate;
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::step::{Deduction, Link, Reason};
use crate::sliced::pause;

const STARTS_BETWEEN_PAUSES: usize = 32;

/// For each candidate that some chain removes, a shortest one.
pub async fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let web = Web::new(technique, notes);
    let mut shortest: Vec<Option<Vec<Link>>> = vec![None; notes.table_len()];
    for start in 0..web.links.len() {
        if start % STARTS_BETWEEN_PAUSES == 0 {
            pause().await;
        }
        web.explore(start, &mut shortest);
    }
    let deduce = |links: Vec<Link>| {
        let remove = notes.common_rivals(&[links[0].from, links[links.len() - 1].to]);
        Deduction::removing(technique, Reason::Chain(links), remove)
    };
    shortest.into_iter().flatten().filter_map(deduce).collect()
}

struct Web<'a> {
    notes: &'a Notes,
    links: Vec<Link>,
    /// By link: the links that can follow it.
    followers: Vec<Vec<usize>>,
    /// By link: the rivals of its end, by their index.
    end_rivals: Vec<Vec<usize>>,
}

impl<'a> Web<'a> {
    fn new(technique: Technique, notes: &'a Notes) -> Self {
        let cells = notes
            .cell_items()
            .filter(|_| technique != Technique::XChain);
        let houses = notes
            .house_items()
            .filter(|_| technique != Technique::XyChain);
        let (mut links, mut starting_at) = (
            Vec::<Link>::new(),
            vec![Vec::<usize>::new(); notes.table_len()],
        );
        for item in cells.chain(houses).filter(|&item| notes.count(item) == 2) {
            let pair: Vec<Candidate> = notes.candidates(item).collect();
            for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                let known = &mut starting_at[notes.index(from)];
                // Two houses may share a pair.
                if known.iter().all(|&link| links[link].to != to) {
                    known.push(links.len());
                    links.push(Link { item, from, to });
                }
            }
        }
        let rivals: Vec<_> = links
            .iter()
            .map(|link| notes.common_rivals(&[link.to]))
            .collect();
        let followers = links.iter().zip(&rivals).map(|(link, rivals)| {
            let passes_on = |rival: &&Candidate| {
                technique == Technique::AlternatingChain || rival.symbol == link.to.symbol
            };
            rivals
                .iter()
                .filter(passes_on)
                .flat_map(|&rival| &starting_at[notes.index(rival)])
                .copied()
                .collect()
        });
        Self {
            notes,
            followers: followers.collect(),
            end_rivals: rivals
                .iter()
                .map(|rivals| rivals.iter().map(|&rival| notes.index(rival)).collect())
                .collect(),
            links,
        }
    }

    /// Goes breadth first from one link, and notes each chain that beats the shortest known.
    fn explore(&self, start: usize, shortest: &mut [Option<Vec<Link>>]) {
        let start_rivals: Vec<usize> = self
            .notes
            .rivals(self.links[start].from)
            .map(|rival| self.notes.index(rival))
            .collect();
        let mut is_start_rival = vec![false; self.notes.table_len()];
        start_rivals
            .iter()
            .for_each(|&rival| is_start_rival[rival] = true);

        let mut came_from = vec![usize::MAX; self.links.len()];
        came_from[start] = start;
        let (mut queue, mut next) = (vec![(start, 1)], 0);
        while let Some(&(link, length)) = queue.get(next) {
            next += 1;
            for &target in self.end_rivals[link]
                .iter()
                .filter(|&&rival| is_start_rival[rival])
            {
                if length > 1
                    && shortest[target]
                        .as_ref()
                        .is_none_or(|known| length < known.len())
                {
                    let chain = self.chain_to(link, &came_from);
                    if self.is_plain(&chain, target) {
                        shortest[target] = Some(chain);
                    }
                }
            }
            for &follower in &self.followers[link] {
                if came_from[follower] == usize::MAX {
                    came_from[follower] = link;
                    queue.push((follower, length + 1));
                }
            }
        }
    }

    fn chain_to(&self, end: usize, came_from: &[usize]) -> Vec<Link> {
        let backwards = std::iter::successors(Some(end), |&link| {
            Some(came_from[link]).filter(|&before| before != link)
        });
        let mut chain: Vec<Link> = backwards.map(|link| self.links[link]).collect();
        chain.reverse();
        chain
    }

    /// A chain that meets itself or its target is sound, but bewildering, and has a shorter part
    /// that removes something.
    fn is_plain(&self, chain: &[Link], target: usize) -> bool {
        let mut met: Vec<usize> = chain
            .iter()
            .flat_map(|link| [link.from, link.to])
            .map(|each| self.notes.index(each))
            .chain([target])
            .collect();
        met.sort_unstable();
        met.windows(2).all(|pair| pair[0] != pair[1])
    }
}
