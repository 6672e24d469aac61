//! What follows from the ways of making a sum, where its sets do not tell enough.

use super::arguments::MOST_SYMBOLS_LISTED;
use super::{Mentions, Wording};
use crate::board::Candidate;
use crate::hint::sums::{Sum, union};
use crate::message;
use crate::wording::{Message, Value};

impl Wording<'_> {
    /// Two blanks, where each symbol of one calls for a certain symbol in the other.
    pub(super) fn partners(&self, sum: &Sum, mentions: &mut Mentions) -> Vec<Message> {
        let (mut sentences, in_sets) = match sum.sets(self.free_symbols(sum)) {
            Some(sets) => {
                self.mention_sets(sum, &sets, mentions);
                (self.opening(sum, &sets), union(&sets))
            }
            None => (self.derivation(sum), u32::MAX),
        };
        let (mut beyond, mut clash) = (Vec::new(), None);
        for (own, other) in [(0, 1), (1, 0)] {
            let (cell, partner) = (sum.blanks[own], sum.blanks[other]);
            let mut lacking = Vec::new();
            let removed = self.step.deduction.remove.iter();
            for &lost in removed.filter(|each| each.cell == cell && in_sets >> each.symbol & 1 == 1)
            {
                let value = lost.symbol as isize + 1;
                let wanted = match (sum.added, own) {
                    (2, _) => sum.target - value,
                    (_, 0) => value - sum.target,
                    _ => value + sum.target,
                };
                let symbol = usize::try_from(wanted - 1)
                    .ok()
                    .filter(|&at| at < self.notes.side());
                match symbol.map(|symbol| Candidate {
                    cell: partner,
                    symbol,
                }) {
                    None => beyond.push(lost),
                    Some(wanted) if self.notes.has(wanted) => clash = Some((lost, wanted)),
                    Some(wanted) => {
                        lacking.push((lost.symbol, wanted.symbol));
                        mentions.candidates.extend([lost, wanted]);
                    }
                }
            }
            if !lacking.is_empty() {
                mentions.background.extend(self.kept(partner));
                sentences.push(message!(
                    "hint-partner-lacks",
                    cell = self.names.cell(cell),
                    symbols = self.names.symbols(lacking.iter().map(|pair| pair.0)),
                    partner = self.names.cell(partner),
                    wanted = self.names.symbols(lacking.iter().map(|pair| pair.1)),
                ));
            }
        }
        if !beyond.is_empty() {
            sentences.push(message!("hint-no-partner", choices = self.choices(&beyond)));
        }
        match clash {
            Some((lost, wanted)) if lost.symbol == wanted.symbol => {
                sentences.push(message!("hint-partners-differ"));
            }
            _ => sentences.extend(self.ties(clash)),
        }
        sentences
    }

    pub(super) fn ways(&self, sum: &Sum, mentions: &mut Mentions) -> Vec<Message> {
        let masks = sum.masks(self.notes);
        let mut sentences = self.derivation(sum);
        mentions.candidates.extend(self.kept_in(sum));
        if sum.has_wide_gap() {
            sentences.push(message!("hint-not-consecutive"));
        }
        match sum.ways(&masks, MOST_SYMBOLS_LISTED / masks.len()) {
            Some(ways) => sentences.push(message!(
                "hint-ways",
                cells = self.names.cells(sum.blanks.iter().copied()),
                ways = Value::from_iter(ways.iter().map(|way| self.way(sum, way))),
            )),
            None => sentences.extend(self.out_of_reach(sum, &masks, mentions)),
        }
        sentences
    }

    /// "4+5−3".
    fn way(&self, sum: &Sum, symbols: &[usize]) -> String {
        let term = |(blank, &symbol): (usize, &usize)| {
            let sign = match blank {
                0 => "",
                _ if blank < sum.added => "+",
                _ => "−",
            };
            format!("{sign}{}", self.names.label(symbol))
        };
        symbols.iter().enumerate().map(term).collect()
    }

    /// Why the removed candidates are in no way, by the other cells' extremes where those tell.
    fn out_of_reach(&self, sum: &Sum, masks: &[u32], mentions: &mut Mentions) -> Vec<Message> {
        let (mut limits, mut unfit) = (Vec::new(), Vec::new());
        for (blank, &cell) in sum.blanks.iter().enumerate() {
            let (least, most) = sum.bounds(masks, (0..masks.len()).filter(|&at| at != blank));
            let (lowest, highest) = match blank < sum.added {
                true => (sum.target - most, sum.target - least),
                false => (least - sum.target, most - sum.target),
            };
            let (mut is_too_low, mut is_too_high) = (false, false);
            for &lost in self
                .step
                .deduction
                .remove
                .iter()
                .filter(|each| each.cell == cell)
            {
                match lost.symbol as isize + 1 {
                    value if value < lowest => is_too_low = true,
                    value if value > highest => is_too_high = true,
                    _ => unfit.push(lost),
                }
            }
            let cell = self.names.cell(cell);
            limits.extend(match (is_too_low, is_too_high) {
                (true, true) => Some(message!("hint-between", cell, lowest, highest)),
                (true, false) => Some(message!("hint-at-least", cell, lowest)),
                (false, true) => Some(message!("hint-at-most", cell, highest)),
                (false, false) => None,
            });
        }
        let mut sentences = limits;
        if !sentences.is_empty() {
            sentences.insert(0, message!("hint-extremes"));
        }
        if !unfit.is_empty() {
            sentences.push(message!("hint-no-way", choices = self.choices(&unfit)));
            mentions.candidates.extend(unfit);
        }
        sentences
    }
}
