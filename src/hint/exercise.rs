//! Positions in which a chosen technique is the simplest step.
//!
//! A puzzle is worked through by the easier techniques. Wherever they are stuck and the chosen one
//! does not apply, a false candidate goes, as if some harder step had removed it.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::notes::Notes;
use super::techniques::subsets::Pairing;
use super::{Level, Technique, techniques};
use crate::board::{Candidate, Grid, Symbol, bits};
use crate::sliced::pause;

/// How often to try to plant the pattern in each position.
const PLANTINGS: usize = 8;

pub struct Exercise {
    /// The clues, with what the easier techniques have placed.
    pub puzzle: Grid,
    pub removed: Vec<Candidate>,
}

impl Exercise {
    /// The first exercise that turns up on the way to the puzzle's one solution, if any does.
    pub async fn within(
        puzzle: &Grid,
        solution: &Grid,
        technique: Technique,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let mut notes = Notes::new(puzzle);
        let mut easier = Technique::under(puzzle.shape());
        easier.retain(|each| each.tenths() < technique.tenths());
        loop {
            if is_simplest(technique, &easier, &mut notes).await {
                return Some(Self::at(&notes));
            }
            for _ in 0..PLANTINGS {
                if let Some(mut planted) = with_planted(technique, &notes, solution, rng)
                    && is_simplest(technique, &easier, &mut planted).await
                {
                    return Some(Self::at(&planted));
                }
            }
            go_on(&mut notes, technique, solution, rng)?;
        }
    }

    fn at(notes: &Notes) -> Self {
        let basic = Notes::new(notes.grid());
        Self {
            puzzle: notes.grid().clone(),
            removed: Vec::from_iter(basic.all().filter(|&each| !notes.has(each))),
        }
    }
}

/// Changes the position a little, unless it is finished.
fn go_on(
    notes: &mut Notes,
    technique: Technique,
    solution: &Grid,
    rng: &mut impl Rng,
) -> Option<()> {
    let (right, wrong): (Vec<_>, Vec<_>) = notes.all().partition(|&each| is_true(each, solution));
    // A player finds easy steps without pencil marks, and so could not see a removal. Place a
    // symbol.
    if technique.level() == Level::Easy {
        notes.place(*right.choose(rng)?);
        return Some(());
    }
    // A removal that leaves a single tends to finish the puzzle, and with it the search.
    let leaves_no_single =
        |each: &&Candidate| each.items(notes.shape()).all(|item| notes.count(item) > 2);
    let quiet = Vec::from_iter(wrong.iter().filter(leaves_no_single).copied());
    notes.remove(*quiet.choose(rng).or(wrong.choose(rng))?);
    Some(())
}

fn is_true(candidate: Candidate, solution: &Grid) -> bool {
    solution.cells()[candidate.cell] == Symbol::new(candidate.symbol)
}

/// Takes the easier techniques as far as they go, and tells whether this one then applies.
async fn is_simplest(technique: Technique, easier: &[Technique], notes: &mut Notes) -> bool {
    let mut next = 0;
    while let Some(&each) = easier.get(next) {
        pause().await;
        let found = techniques::find(each, notes).await;
        found.iter().for_each(|deduction| deduction.apply(notes));
        next = if found.is_empty() { next + 1 } else { 0 };
    }
    pause().await;
    !techniques::find(technique, notes).await.is_empty()
}

/// Tries to create a subset or a fish, by choosing its bases at random and removing the false
/// candidates that spoil it. Large ones hardly ever arise by chance.
fn with_planted(
    technique: Technique,
    notes: &Notes,
    solution: &Grid,
    rng: &mut impl Rng,
) -> Option<Notes> {
    let house = *Vec::from_iter(0..notes.shape().houses().len()).choose(rng)?;
    let (size, pairings) = match technique {
        Technique::NakedSubset(size @ 3..) => (size, vec![Pairing::in_house(house, false, notes)]),
        Technique::HiddenSubset(size @ 3..) => (size, vec![Pairing::in_house(house, true, notes)]),
        Technique::Fish(size @ 3..) => (size, Pairing::of_lines(notes).collect()),
        _ => return None,
    };
    let roomy = Vec::from_iter(pairings.iter().filter(|each| each.has_room_for(size)));
    let pairing = roomy.choose(rng)?;
    let item = |base| pairing.bases.item(base, notes.shape());
    let places = |&base: &usize| bits(pairing.reach[base]).zip(notes.candidates(item(base)));
    let mut bases = Vec::from_iter((0..notes.side()).filter(|&base| pairing.reach[base] != 0));
    bases.shuffle(rng);
    let all = || bases[..size].iter().flat_map(places);
    let true_ones = all().filter(|&(_, each)| is_true(each, solution));
    let covers: u32 = true_ones.map(|(cover, _)| 1 << cover).sum();
    let mut planted = notes.clone();
    let outside = all().filter(|(cover, _)| covers >> cover & 1 == 0);
    outside.for_each(|(_, each)| planted.remove(each));
    Some(planted)
}
