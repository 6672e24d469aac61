//! What follows from a sum. Every list is worked out from the position that the step is shown in.

use super::{Mentions, Wording, grouped};
use crate::board::{Candidate, Item, SymbolSet, bits, can_share_out};
use crate::hint::sums::{Argument, Blocker, Origin, Sum, union};
use crate::message;
use crate::wording::{Message, Value};

/// A list of sets or ways with more symbols than this is given as a count, such as "12 sets".
pub(super) const MOST_SYMBOLS_LISTED: usize = 24;

fn is_short(sets: &[u32]) -> bool {
    let symbols: u32 = sets.iter().map(|set| set.count_ones()).sum();
    sets.len() <= 2 || symbols as usize <= MOST_SYMBOLS_LISTED
}

impl Wording<'_> {
    pub(super) fn argument(
        &self,
        sum: &Sum,
        argument: &Argument,
        mentions: &mut Mentions,
    ) -> Vec<Message> {
        match argument {
            Argument::Last => self.derivation(sum),
            Argument::Sets => self.unused_symbols(sum, mentions),
            Argument::Fit(blockers) => self.unfit_candidates(sum, blockers, mentions),
            Argument::Ways if sum.blanks.len() == 2 => self.partners(sum, mentions),
            Argument::Ways => self.ways(sum, mentions),
            Argument::OnlyPlace(symbol) => self.only_place(sum, *symbol, mentions),
            Argument::Needed => self.needed_symbols(sum, mentions),
        }
    }

    fn unused_symbols(&self, sum: &Sum, mentions: &mut Mentions) -> Vec<Message> {
        let lost = self.lost_symbols();
        let (free, among) = (self.free_symbols(sum), union(&sum.masks(self.notes)));
        let are_few = |among| sum.sets(among).is_some_and(|sets| is_short(&sets));
        let is_plain = sum.symbols_in_sets(free) & lost == 0;
        if are_few(if is_plain { free } else { among }) {
            return self
                .narrowing(sum, &[], |sets| union(sets) & lost == 0, mentions)
                .0;
        }
        let mut sentences = self.derivation(sum);
        if !is_plain {
            sentences.push(self.none_can_be(sum, free & !among));
        }
        sentences.push(message!(
            "hint-in-no-set",
            count = sum.blanks.len(),
            are_any = is_plain && free == self.all_symbols(),
            sum = sum.target,
            symbols = self.names.symbols(bits(lost)),
        ));
        sentences
    }

    fn unfit_candidates(
        &self,
        sum: &Sum,
        blockers: &[Blocker],
        mentions: &mut Mentions,
    ) -> Vec<Message> {
        let lost = self.lost_symbols();
        let is_enough = |sets: &[u32]| union(sets) & lost == 0;
        let (mut sentences, sets) = self.narrowing(sum, blockers, is_enough, mentions);
        let removed = self.step.deduction.remove.iter().copied();
        let unfit = Vec::from_iter(removed.filter(|each| union(&sets) >> each.symbol & 1 == 1));
        let unused = lost & !union(&sets);
        if !is_short(&sets) && unused != 0 {
            sentences.push(message!(
                "hint-sets-lack",
                symbols = self.names.symbols(bits(unused))
            ));
        }
        if !unfit.is_empty() {
            let (count, choices) = (sets.len(), self.choices(&unfit));
            sentences.push(message!("hint-rest-would-not-fit", count, choices));
            mentions.candidates.extend(self.kept_in(sum).chain(unfit));
        }
        sentences
    }

    fn only_place(&self, sum: &Sum, symbol: usize, mentions: &mut Mentions) -> Vec<Message> {
        let mut sentences = self.needing(sum, 1 << symbol, mentions);
        let cell = self.names.cells_of(&sum.places(symbol, self.notes));
        sentences.push(message!(
            "hint-only-cell-for",
            cell,
            symbol = self.names.symbol(symbol)
        ));
        sentences
    }

    fn needed_symbols(&self, sum: &Sum, mentions: &mut Mentions) -> Vec<Message> {
        let (notes, removed) = (self.notes, &self.step.deduction.remove);
        let (mut needed, mut pairs) = (Vec::new(), Vec::new());
        for symbol in bits(sum.needed(&sum.masks(notes))) {
            let places = sum.places(symbol, notes);
            let mut rivals = notes.common_rivals(&places);
            rivals.retain(|rival| removed.contains(rival));
            if !rivals.is_empty() {
                pairs.extend(super::ties::pairs(&rivals, &places));
                needed.push((self.names.cells_of(&places), symbol));
            }
        }
        let symbols = needed.iter().map(|(_, symbol)| 1 << symbol).sum();
        let mut sentences = self.needing(sum, symbols, mentions);
        sentences.extend(grouped(needed).into_iter().map(|(cells, symbols)| {
            message!(
                "hint-must-go-in",
                cells,
                symbols = self.names.symbols(symbols)
            )
        }));
        sentences.extend(self.ties(pairs));
        sentences
    }

    /// The sentences that lead to sets which all have these symbols, and one that says so.
    fn needing(&self, sum: &Sum, symbols: u32, mentions: &mut Mentions) -> Vec<Message> {
        let all_have = |sets: &[u32]| sets.iter().all(|set| set & symbols == symbols);
        // The places of these symbols are the point, and other candidates would hide them.
        let (mut sentences, sets) = self.narrowing(sum, &[], all_have, &mut Mentions::default());
        let places = |cell: Item| cell.candidates(symbols, self.notes.shape());
        mentions.candidates.extend(sum.items().flat_map(places));
        mentions.needed = symbols;
        let symbols = self.names.symbols(bits(symbols));
        sentences.push(message!("hint-sets-have", count = sets.len(), symbols));
        sentences
    }

    /// Tells the sum's sets, and drops some for one reason after another until those that are
    /// left are enough for the step. Gives the sentences, and those sets.
    fn narrowing(
        &self,
        sum: &Sum,
        blockers: &[Blocker],
        is_enough: impl Fn(&[u32]) -> bool,
        mentions: &mut Mentions,
    ) -> (Vec<Message>, Vec<u32>) {
        let masks = sum.masks(self.notes);
        let (free, among) = (self.free_symbols(sum), union(&masks));
        let plain = sum
            .sets(free)
            .filter(|sets| is_short(sets) || is_enough(sets));
        let (mut sentences, mut sets) = match plain.or(sum.sets(free).filter(|_| free == among)) {
            Some(sets) => (self.opening(sum, &sets), sets),
            None => {
                let (mut sentences, sets) =
                    (self.derivation(sum), sum.sets(among).unwrap_or_default());
                sentences.push(self.none_can_be(sum, free & !among));
                sentences.push(message!("hint-leaves-sets", sets = self.sets(&sets)));
                (sentences, sets)
            }
        };

        // Each reason, with the sets that it drops. Sets that just do not fit the candidates have
        // no reason. The closure tells whether the reason is given.
        let mut drops = Vec::new();
        let mut drop = |sets: &mut Vec<u32>, is_out: &dyn Fn(u32) -> bool, why| {
            let is_given = !is_enough(sets) && sets.iter().any(|&set| is_out(set));
            if is_given {
                drops.push((why, Vec::from_iter(sets.extract_if(.., |set| is_out(*set)))));
            }
            is_given
        };
        let lacking = union(&sets) & !among;
        drop(
            &mut sets,
            &|set| set & lacking != 0,
            Some(self.none_can_be(sum, lacking)),
        );
        for (cell, &mask) in sum.items().zip(&masks) {
            if drop(
                &mut sets,
                &|set| set & mask == 0,
                Some(self.choice_at(cell)),
            ) {
                mentions.candidates.extend(self.notes.candidates(cell));
            }
        }
        if drop(&mut sets, &|set| !can_share_out(set, &masks), None) {
            mentions.candidates.extend(self.kept_in(sum));
        }
        for blocker in blockers {
            let blocked = blocker.take_blocked(&mut sets.clone(), sum, self.notes);
            let (why, beside, named) = self.blocker(blocker);
            if drop(&mut sets, &|set| blocked.contains(&set), Some(why)) {
                mentions.beside.extend(beside);
                mentions.candidates.extend(named);
            }
        }
        self.mention_sets(sum, &sets, mentions);

        let count = drops.len();
        for (at, (why, dropped)) in drops.into_iter().enumerate() {
            let (is_last, dropped) = (at + 1 == count, self.sets(&dropped));
            match why {
                Some(why) if is_last => sentences.push(why),
                Some(why) => {
                    sentences.extend([why, message!("hint-rules-out-sets", sets = dropped)])
                }
                None => sentences.push(message!("hint-sets-do-not-fit", sets = dropped)),
            }
        }
        if count > 0 {
            sentences.push(message!("hint-leaves-sets", sets = self.sets(&sets)));
        }
        (sentences, sets)
    }

    pub(super) fn opening(&self, sum: &Sum, sets: &[u32]) -> Vec<Message> {
        let sets = self.sets(sets);
        if self.is_whole_cage(sum) {
            return vec![message!("hint-cage-sets", cage = self.origin(sum), sets)];
        }
        let mut sentences = self.derivation(sum);
        sentences.push(message!("hint-rest-sets", sets));
        sentences
    }

    pub(super) fn mention_sets(&self, sum: &Sum, sets: &[u32], mentions: &mut Mentions) {
        if is_short(sets) {
            mentions.background.extend(self.kept_in(sum));
        }
    }

    /// Its sentence, with the places and the candidates that this names.
    fn blocker(&self, blocker: &Blocker) -> (Message, Vec<Item>, Vec<Candidate>) {
        let (names, notes) = (&self.names, self.notes);
        match *blocker {
            Blocker::Cell(cell) => {
                let item = Item::Cell(cell);
                let (cell, symbols) = (names.cell(cell), self.all_members(item));
                let sentence = message!("hint-blocking-cell", cell, symbols);
                (sentence, vec![item], notes.candidates(item).collect())
            }
            Blocker::Symbol { house, symbol } => {
                let (house, symbol) = (names.house(house), names.symbol(symbol));
                let sentence = message!("hint-blocking-symbol", house, symbol);
                (sentence, blocker.items(), Vec::new())
            }
            Blocker::Cage(ref sum) => {
                let sets = sum.fitting_sets(&sum.masks(notes)).unwrap_or_default();
                let listed = if is_short(&sets) { union(&sets) } else { 0 };
                let is_listed = |each: &Candidate| listed >> each.symbol & 1 == 1;
                let named = self.kept_in(sum).filter(is_listed).collect();
                let (cage, is_whole) = (self.origin(sum), self.is_whole_cage(sum));
                let sets = self.sets(&sets);
                let sentence = message!("hint-blocking-cage", cage, is_whole, sets);
                (sentence, sum.source(notes.shape()), named)
            }
        }
    }

    /// A list such as "3+9", "4+8", or else "12 sets".
    fn sets(&self, sets: &[u32]) -> Value {
        let written =
            |&set: &u32| Vec::from_iter(bits(set).map(|symbol| self.names.label(symbol))).join("+");
        match is_short(sets) {
            true => sets.iter().map(written).collect(),
            false => message!("hint-set-count", count = sets.len()).into(),
        }
    }

    /// That the blanks lack these symbols, or if it is shorter, which they have.
    fn none_can_be(&self, sum: &Sum, lacking: u32) -> Message {
        let (among, count) = (union(&sum.masks(self.notes)), sum.blanks.len());
        match among.count_ones() < lacking.count_ones() {
            true => message!("hint-cells-have", symbols = self.names.symbols(bits(among))),
            false => message!(
                "hint-cells-lack",
                count,
                symbols = self.names.symbols(bits(lacking))
            ),
        }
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
