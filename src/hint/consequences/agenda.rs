//! The items that have come down to a few candidates, in the order in which they did.

use super::subsets::LARGEST_SUBSET;
use crate::board::{Candidate, Item, Shape};
use crate::hint::notes::Notes;

#[derive(Clone)]
pub struct Agenda {
    /// Up to `end`: an item's index, and how many candidates it then had.
    log: Vec<[u16; 2]>,
    end: usize,
    few: u32,
    /// How far it has been read for singles, and for the others.
    read: [usize; 2],
}

impl Agenda {
    pub fn new(shape: &Shape) -> Self {
        let few = LARGEST_SUBSET.max(shape.widest_overlap() as u32);
        Self {
            log: vec![[0; 2]; (few as usize + 1) * Item::count(shape) + 1],
            end: 0,
            few,
            read: [0; 2],
        }
    }

    pub fn clear(&mut self) {
        (self.end, self.read) = (0, [0; 2]);
    }

    /// Removes a candidate that the notes have, and gives an item that this leaves with none.
    pub fn take(&mut self, candidate: Candidate, notes: &mut Notes) -> Option<Item> {
        let (log, mut end, few, mut least) = (&mut self.log[..], self.end, self.few, u32::MAX);
        notes.take(candidate, |item, count| {
            // The processor cannot predict which items are wanted. So each is written past the
            // end, which moves on only for those.
            log[end] = [item as u16, count as u16];
            end += usize::from(count <= few);
            least = least.min(count);
        });
        self.end = end;
        match least {
            0 => (candidate.items(notes.shape())).find(|&item| notes.count(item) == 0),
            _ => None,
        }
    }

    pub fn next_single(&mut self, notes: &Notes) -> Option<Item> {
        self.next(0, notes, |_, count| count == 1)
    }

    /// An item that has shrunk again since comes only once, at its latest turn.
    pub fn next_narrow(&mut self, notes: &Notes) -> Option<Item> {
        self.next(1, notes, |item, count| {
            (count > 1) & (notes.count_at(item) == count)
        })
    }

    fn next(
        &mut self,
        reader: usize,
        notes: &Notes,
        is_wanted: impl Fn(usize, u32) -> bool,
    ) -> Option<Item> {
        let unread = &self.log[self.read[reader]..self.end];
        let at = (unread.iter()).position(|&[item, count]| is_wanted(item.into(), count.into()));
        self.read[reader] += at.map_or(unread.len(), |at| at + 1);
        Some(Item::at(unread[at?][0].into(), notes.grid().size()))
    }
}
