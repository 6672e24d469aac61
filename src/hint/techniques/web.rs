//! Links as a graph, in which each link's end rules out the starts of those that can follow it.

use crate::board::Candidate;
use crate::hint::link::{End, Link};
use crate::hint::notes::Notes;

/// Ends and links are numbered by their places in its lists.
pub struct Web<'a> {
    notes: &'a Notes,
    ends: Vec<End>,
    /// By candidate: the ends that have it first.
    ends_at: Vec<Vec<usize>>,
    pub links: Vec<Link>,
    /// By link: the end that it leads to.
    pub target_of: Vec<usize>,
    /// By end: the links that start there.
    leaving: Vec<Vec<usize>>,
    /// By end: the ends that it rules out.
    excluded: Vec<Vec<usize>>,
}

impl<'a> Web<'a> {
    /// Of links with the same ends, the first is kept. If the web `keeps_symbol`, a link is only
    /// followed by one that starts with the symbol that it ends with.
    pub fn new(notes: &'a Notes, links: Vec<Link>, keeps_symbol: bool) -> Self {
        let mut web = Self {
            notes,
            ends: Vec::new(),
            ends_at: vec![Vec::new(); notes.table_len()],
            links: Vec::new(),
            target_of: Vec::new(),
            leaving: Vec::new(),
            excluded: Vec::new(),
        };
        for link in links {
            let (from, to) = (web.number(link.from), web.number(link.to));
            if web.leaving[from]
                .iter()
                .all(|&known| web.target_of[known] != to)
            {
                web.leaving[from].push(web.links.len());
                web.links.push(link);
                web.target_of.push(to);
            }
        }
        let symbol = |end: End| end.first(notes.shape()).symbol;
        for &end in &web.ends {
            let mut excluded = web.ruled_out_by(end);
            excluded.retain(|&other| !keeps_symbol || symbol(web.ends[other]) == symbol(end));
            web.excluded.push(excluded);
        }
        web
    }

    fn number(&mut self, end: End) -> usize {
        let known = &mut self.ends_at[self.notes.index(end.first(self.notes.shape()))];
        if let Some(&number) = known.iter().find(|&&number| self.ends[number] == end) {
            return number;
        }
        known.push(self.ends.len());
        self.ends.push(end);
        self.leaving.push(Vec::new());
        self.ends.len() - 1
    }

    pub fn end_count(&self) -> usize {
        self.ends.len()
    }

    /// The ends that are false if this one is true.
    pub fn ruled_out_by(&self, end: End) -> Vec<usize> {
        let shape = self.notes.shape();
        let rivals = self
            .notes
            .common_rivals(&Vec::from_iter(end.candidates(shape)));
        let is_rival = |each: Candidate| rivals.binary_search(&each).is_ok();
        let mut ruled_out = Vec::new();
        for &rival in &rivals {
            for &other in &self.ends_at[self.notes.index(rival)] {
                if self.ends[other].candidates(shape).skip(1).all(is_rival) {
                    ruled_out.push(other);
                }
            }
        }
        ruled_out
    }

    /// The links that start at this end.
    pub fn leaving(&self, end: usize) -> &[usize] {
        &self.leaving[end]
    }

    /// The ends at which the next link after this one can start.
    pub fn after(&self, link: usize) -> &[usize] {
        &self.excluded[self.target_of[link]]
    }
}
