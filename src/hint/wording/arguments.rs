//! What follows from a sum. Every list is worked out from the position that the step is shown in.

use super::Wording;
use crate::board::{Item, SymbolSet, bits, can_share_out};
use crate::hint::sums::{Argument, Blocker, Origin, Sum, union};
use crate::wording::old_names::{capitalised, listed, number};

/// A list of sets or ways with more symbols than this is given as a count, such as "12 sets".
pub(super) const MOST_SYMBOLS_LISTED: usize = 24;

fn is_short(sets: &[u32]) -> bool {
    let symbols: u32 = sets.iter().map(|set| set.count_ones()).sum();
    sets.len() <= 2 || symbols as usize <= MOST_SYMBOLS_LISTED
}

impl Wording<'_> {
    pub(super) fn argument(&self, sum: &Sum, argument: &Argument) -> String {
        let sentences = match argument {
            Argument::Last => vec![self.derivation(sum)],
            Argument::Sets => self.unused_symbols(sum),
            Argument::Fit(blockers) => self.unfit_candidates(sum, blockers),
            Argument::Ways if sum.blanks.len() == 2 => self.partners(sum),
            Argument::Ways => self.ways(sum),
            Argument::OnlyPlace(symbol) => self.only_place(sum, *symbol),
            Argument::Needed => self.needed_symbols(sum),
        };
        let sentences = sentences.into_iter().map(|each| capitalised(each) + ".");
        Vec::from_iter(sentences).join(" ")
    }

    fn unused_symbols(&self, sum: &Sum) -> Vec<String> {
        let lost = self.lost_symbols();
        let (free, among) = (self.free_symbols(sum), union(&sum.masks(self.notes)));
        let are_few = |among| sum.sets(among).is_some_and(|sets| is_short(&sets));
        let is_plain = sum.symbols_in_sets(free) & lost == 0;
        if are_few(if is_plain { free } else { among }) {
            return self.narrowing(sum, &[], |sets| union(sets) & lost == 0).0;
        }
        let mut sentences = vec![self.derivation(sum)];
        if !is_plain {
            sentences.push(self.none_can_be(sum, free & !among));
        }
        sentences.push(format!(
            "no {} different symbols that {}make {} include {}",
            number(sum.blanks.len()),
            if is_plain && free == self.all_symbols() {
                ""
            } else {
                "are left and "
            },
            sum.target,
            self.names.symbols(bits(lost), "or")
        ));
        sentences
    }

    fn unfit_candidates(&self, sum: &Sum, blockers: &[Blocker]) -> Vec<String> {
        let lost = self.lost_symbols();
        let (mut sentences, sets) = self.narrowing(sum, blockers, |sets| union(sets) & lost == 0);
        let removed = self.step.deduction.remove.iter().copied();
        let unfit = Vec::from_iter(removed.filter(|each| union(&sets) >> each.symbol & 1 == 1));
        let unused = lost & !union(&sets);
        if !is_short(&sets) && unused != 0 {
            let unused = self.names.symbols(bits(unused), "or");
            sentences.push(format!("none of those has {unused}"));
        }
        if !unfit.is_empty() {
            sentences.push(format!(
                "with {}, the other cells could not take the rest of {} set",
                self.choices(&unfit),
                if sets.len() == 1 { "that" } else { "any" }
            ));
        }
        sentences
    }

    fn only_place(&self, sum: &Sum, symbol: usize) -> Vec<String> {
        let (mut sentences, needs) = self.needing(sum, 1 << symbol);
        let place = sum
            .places(symbol, self.notes)
            .into_iter()
            .map(|each| each.cell);
        let place = self.names.cells(place, "and");
        sentences.push(format!("{needs}, and only {place} can take it"));
        sentences
    }

    fn needed_symbols(&self, sum: &Sum) -> Vec<String> {
        let (notes, removed) = (self.notes, &self.step.deduction.remove);
        // Symbols with the same places share a clause.
        let mut groups: Vec<(Vec<usize>, u32)> = Vec::new();
        let mut pairs = Vec::new();
        for symbol in bits(sum.needed(&sum.masks(notes))) {
            let places = sum.places(symbol, notes);
            let mut rivals = notes.common_rivals(&places);
            rivals.retain(|rival| removed.contains(rival));
            if rivals.is_empty() {
                continue;
            }
            pairs.extend(super::ties::pairs(&rivals, &places));
            let cells = Vec::from_iter(places.iter().map(|place| place.cell));
            match groups.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, symbols)) => *symbols |= 1 << symbol,
                None => groups.push((cells, 1 << symbol)),
            }
        }
        let symbols = groups.iter().map(|(_, symbols)| symbols).sum();
        let (mut sentences, needs) = self.needing(sum, symbols);
        let places = |cells: &[usize]| self.names.cells(cells.to_vec(), "or");
        sentences.push(match &groups[..] {
            [(cells, _)] => format!("{needs}, which must go in {}", places(cells)),
            _ => {
                let clauses = groups.iter().map(|(cells, symbols)| {
                    format!(
                        "{} in {}",
                        self.names.symbols(bits(*symbols), "and"),
                        places(cells)
                    )
                });
                format!("{needs}: {}", Vec::from_iter(clauses).join("; "))
            }
        });
        sentences.extend(self.ties(pairs));
        sentences
    }

    /// The sentences that lead to sets which all have these symbols, and a clause that says so.
    fn needing(&self, sum: &Sum, symbols: u32) -> (Vec<String>, String) {
        let all_have = |sets: &[u32]| sets.iter().all(|set| set & symbols == symbols);
        let (sentences, sets) = self.narrowing(sum, &[], all_have);
        let subject = if sets.len() == 1 {
            "that"
        } else {
            "each of those"
        };
        let symbols = self.names.symbols(bits(symbols), "and");
        (sentences, format!("{subject} has {symbols}"))
    }

    /// Tells the sum's sets, and drops some for one reason after another until those that are
    /// left are enough for the step. Gives the sentences, and those sets.
    fn narrowing(
        &self,
        sum: &Sum,
        blockers: &[Blocker],
        is_enough: impl Fn(&[u32]) -> bool,
    ) -> (Vec<String>, Vec<u32>) {
        let masks = sum.masks(self.notes);
        let (free, among) = (self.free_symbols(sum), union(&masks));
        let plain = sum
            .sets(free)
            .filter(|sets| is_short(sets) || is_enough(sets));
        let (mut sentences, mut sets) = match plain.or(sum.sets(free).filter(|_| free == among)) {
            Some(sets) => (vec![self.opening(sum, &sets)], sets),
            None => {
                let sets = sum.sets(among).unwrap_or_default();
                let lacking = self.none_can_be(sum, free & !among);
                let left = format!("{lacking}, which leaves {}", self.sets(&sets, "or"));
                (vec![self.derivation(sum), left], sets)
            }
        };

        // Each reason, with the sets that it drops. Sets that just do not fit the candidates have
        // no reason.
        let mut drops = Vec::new();
        let mut drop = |sets: &mut Vec<u32>, is_out: &dyn Fn(u32) -> bool, why| {
            if !is_enough(sets) {
                drops.push((why, Vec::from_iter(sets.extract_if(.., |set| is_out(*set)))));
            }
        };
        let lacking = union(&sets) & !among;
        drop(
            &mut sets,
            &|set| set & lacking != 0,
            Some(self.none_can_be(sum, lacking)),
        );
        for (&cell, &mask) in sum.blanks.iter().zip(&masks) {
            drop(
                &mut sets,
                &|set| set & mask == 0,
                Some(self.can_only_be(cell)),
            );
        }
        drop(&mut sets, &|set| !can_share_out(set, &masks), None);
        for blocker in blockers {
            let blocked = blocker.take_blocked(&mut sets.clone(), sum, self.notes);
            drop(
                &mut sets,
                &|set| blocked.contains(&set),
                Some(self.blocker(blocker)),
            );
        }

        drops.retain(|(_, dropped)| !dropped.is_empty());
        for (at, (why, dropped)) in drops.iter().enumerate() {
            let unfit = || {
                format!(
                    "the cells’ candidates do not fit {}",
                    self.sets(dropped, "or")
                )
            };
            let left = self.sets(&sets, "or");
            sentences.push(match (why, at + 1 == drops.len()) {
                (Some(why), false) => {
                    format!("{why}, which rules out {}", self.sets(dropped, "and"))
                }
                (Some(why), true) => format!("{why}, which leaves {left}"),
                (None, false) => unfit(),
                (None, true) => format!("{}, which leaves {left}", unfit()),
            });
        }
        (sentences, sets)
    }

    pub(super) fn opening(&self, sum: &Sum, sets: &[u32]) -> String {
        let list = self.sets(sets, "or");
        match (self.is_whole_cage(sum), is_short(sets)) {
            (true, true) => format!("{} can only be {list}", self.origin(sum)),
            (true, false) => format!("{} can be any of {list}", self.origin(sum)),
            (false, true) => format!("{}: {list}", self.derivation(sum)),
            (false, false) => format!("{}, as any of {list}", self.derivation(sum)),
        }
    }

    fn blocker(&self, blocker: &Blocker) -> String {
        match *blocker {
            Blocker::Cell(cell) => format!(
                "{} sees all these cells and needs {}",
                self.names.cell(cell),
                self.all_members(Item::Cell(cell), "or")
            ),
            Blocker::Symbol { house, symbol } => format!(
                "{} must be in one of these cells",
                self.names.symbol_in(Item::House { house, symbol })
            ),
            Blocker::Cage(ref cage) => {
                let sets = cage
                    .fitting_sets(&cage.masks(self.notes))
                    .unwrap_or_default();
                let rest = if self.is_whole_cage(cage) {
                    ""
                } else {
                    "the rest of "
                };
                let one = if !is_short(&sets) { "one of " } else { "" };
                let sets = self.sets(&sets, "or");
                format!(
                    "{rest}{} must still be able to take {one}{sets}",
                    self.origin(cage)
                )
            }
        }
    }

    /// "3+9 or 4+8", or "12 sets".
    fn sets(&self, sets: &[u32], joint: &str) -> String {
        let written = |&set: &u32| {
            Vec::from_iter(bits(set).map(|symbol| self.names.symbol(symbol))).join("+")
        };
        match is_short(sets) {
            true => listed(sets.iter().map(written), joint),
            false => format!("{} sets", number(sets.len())),
        }
    }

    fn can_only_be(&self, cell: usize) -> String {
        let symbols = self.all_members(Item::Cell(cell), "or");
        format!("{} can only be {symbols}", self.names.cell(cell))
    }

    /// That the blanks lack these symbols, or if it is shorter, which they have.
    fn none_can_be(&self, sum: &Sum, lacking: u32) -> String {
        let among = union(&sum.masks(self.notes));
        let (subject, symbols) = match sum.blanks.len() {
            _ if among.count_ones() < lacking.count_ones() => ("these cells can only", among),
            2 => ("neither cell can", lacking),
            _ => ("none of these cells can", lacking),
        };
        format!("{subject} be {}", self.names.symbols(bits(symbols), "or"))
    }

    fn lost_symbols(&self) -> u32 {
        let removed = self.step.deduction.remove.iter();
        removed.fold(0, |all, each| all | 1 << each.symbol)
    }

    fn all_symbols(&self) -> u32 {
        SymbolSet::all(self.notes.grid().size()).mask()
    }

    /// All the symbols, but for those that a cage holds already.
    pub(super) fn free_symbols(&self, sum: &Sum) -> u32 {
        let grid = self.notes.grid();
        let held = sum
            .filled(grid)
            .into_iter()
            .filter_map(|cell| grid.cells()[cell]);
        match sum.origin {
            Origin::Cage(_) => self.all_symbols() & !SymbolSet::from_iter(held).mask(),
            Origin::Total(_) => self.all_symbols(),
        }
    }
}
