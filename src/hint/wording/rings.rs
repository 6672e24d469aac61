//! What the rings in a step's picture stand for.

use super::{Mentions, Wording};
use crate::board::{Item, bits};
use crate::hint::reason::Reason;
use crate::message;
use crate::wording::Message;

impl Wording<'_> {
    /// `is_whole` tells whether a chain is drawn with its links, and not only by its ends.
    pub fn rings(&self, mentions: &Mentions, is_whole: bool) -> Message {
        let of_items = |items: &[Item]| match items[0] {
            Item::Cell(_) => message!("rings-candidates"),
            Item::House { .. } => {
                let mut all = items.to_vec();
                all.dedup_by_key(|item| self.names.symbols_of(&[*item]));
                let (place, symbols) = (self.focus_name(), self.names.symbols_of(&all));
                message!("rings-places", place, symbols)
            }
        };
        match &self.step.deduction.reason {
            Reason::Confined { bases, .. } | Reason::Finned { bases, .. } => of_items(bases),
            Reason::CommonRival(item) | Reason::Wing { pivot: item, .. } => of_items(&[*item]),
            Reason::Sum(sum, _) if mentions.needed != 0 => {
                let symbols = self.names.symbols(bits(mentions.needed));
                match sum.is_of_total() {
                    true => message!("rings-places-in-sum", symbols),
                    false => message!("rings-places", place = self.focus_name(), symbols),
                }
            }
            Reason::Figure(_) if mentions.needed != 0 => {
                let symbols = self.names.symbols(bits(mentions.needed));
                message!("rings-places", place = self.focus_name(), symbols)
            }
            Reason::Chain(_) if is_whole => Self::rings_in_link(),
            Reason::Chain(_) => message!("rings-either"),
            _ => message!("rings-candidates"),
        }
    }

    pub fn rings_in_link() -> Message {
        message!("rings-supposing")
    }
}
