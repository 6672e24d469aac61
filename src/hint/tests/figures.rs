//! Hints on every kind of figure.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::mixes::{Rng, full_grid_among, with_few_clues};
use super::positions::{PATH, explain};
use super::referee::assert_sound;
use crate::agreement::figures::with_figures;
use crate::board::{Grid, Kind, Rules, Size};
use crate::hint::{Extent, Technique};
use crate::notation::Alphabet;

/// A puzzle with figures of this kind and of one other, and its solution.
pub fn drawn_puzzle(kind: &'static Kind, rng: &mut Rng) -> Option<(Grid, Grid)> {
    let full = with_figures(full_grid_among(&Rules::ALL, rng)?, kind, rng);
    with_few_clues(with_figures(full, Kind::all().choose(rng)?, rng), rng)
}

#[test]
fn every_step_is_sound_and_each_kind_is_given_as_a_reason() {
    let (rng, mut used, mut told) = (&mut Rng::seed_from_u64(5), BTreeSet::new(), String::new());
    for kind in Kind::all().flat_map(|kind| [kind; 12]) {
        let Some((puzzle, solution)) = drawn_puzzle(kind, rng) else {
            continue;
        };
        let extent = match puzzle.size() {
            Size::Nine => Extent::Path(crate::hint::Level::Expert),
            _ => PATH,
        };
        for step in explain(&puzzle, &puzzle, &[], extent).steps {
            assert_sound(&step, &solution);
            used.insert(step.technique().name());
            told += &format!("{:?}", step.message(Alphabet::letters(puzzle.size())));
        }
    }
    for name in "figure-range figure-partner figure-fit figure-symbol forcing-chain".split(' ') {
        assert!(used.contains(name), "no puzzle needs {name}");
    }
    // A random grid hardly ever keeps a rule that all its dots are given.
    for kind in Kind::all().filter(|kind| !kind.name.starts_with("all-")) {
        assert!(
            told.contains(&format!("\"reason-{}\"", kind.name)),
            "{}",
            kind.name
        );
    }
}

fn first_text(technique: Technique, puzzle: &str) -> String {
    let puzzle: Grid = crate::parse(puzzle).unwrap();
    let notes = crate::hint::Notes::new(&puzzle);
    let deduction = super::finish(crate::hint::techniques::find(technique, &notes)).remove(0);
    crate::hint::Step { deduction, notes }.to_text(Alphabet::letters(Size::Nine))
}

#[test]
fn a_reason_says_only_what_it_needs() {
    assert_eq!(
        first_text(Technique::FigureRange, ".Thermo~R1C1~R1C2~R1C3"),
        "Numbers rise along the thermometer at r1c1. So its second cell is at least 2, its third \
         at least 3, and so on, and each must leave room for those after it. So r1c1 cannot be 8 \
         or 9. Also, r1c2 cannot be 1 or 9. Also, r1c3 cannot be 1 or 2."
    );
    assert_eq!(
        first_text(
            Technique::FigurePartner,
            ".V~R1C3~R1C4.~R5C4_1~R9C4_9~R1C3_1_2_3_4"
        ),
        "The V between r1c3 and r1c4 needs two numbers that make 5. Here, r1c4 is at least 2. So \
         r1c3 cannot be 4."
    );
}
