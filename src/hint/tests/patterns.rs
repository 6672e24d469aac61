//! The named patterns and the richer chains, each on a position built so that it is the easiest step.

use super::positions::{explain, solution_of};
use super::referee::assert_sound;
use super::techniques::{check, position};
use super::{finish, variants};
use crate::board::{Grid, Size};
use crate::hint::picture::Picture;
use crate::hint::{Extent, Level, Technique, techniques};
use crate::notation::Alphabet;

#[test]
fn skyscraper() {
    check(
        "A row 1: r1c1 r1c5; A row 9: r9c1 r9c6",
        "skyscraper",
        "?",
        6,
        "r1c1A r1c5A r9c1A r9c6A",
    );
}

#[test]
fn two_string_kite() {
    check(
        "A row 1: r1c2 r1c9; A column 1: r2c1 r9c1",
        "two-string-kite",
        "?",
        1,
        "r1c2A r1c9A r2c1A r9c1A",
    );
}

#[test]
fn empty_rectangle() {
    check(
        "A box 1: r1c2 r1c3 r2c1 r3c1; A column 9: r1c9 r9c9",
        "empty-rectangle",
        "?",
        1,
        "",
    );
}

#[test]
fn finned_x_wing() {
    check(
        "A row 1: r1c1 r1c5; A row 9: r9c1 r9c5 r9c6",
        "finned-x-wing",
        "?",
        3,
        "",
    );
}

#[test]
fn finned_swordfish() {
    let rules = "A row 1: r1c1 r1c5 r1c9; A row 5: r5c1 r5c5 r5c9; A row 9: r9c1 r9c5 r9c9 r9c10";
    check(rules, "finned-swordfish", "?", 3, "");
}

#[test]
fn unique_rectangle_with_one_free_corner() {
    check(
        "r1c1: AB; r1c2: AB; r5c1: AB",
        "unique-rectangle",
        "?",
        2,
        "",
    );
}

#[test]
fn a_unique_rectangle_needs_rules_that_cannot_tell_the_two_ways_apart() {
    let count = |rules| {
        let notes = variants::position(Size::Nine, rules, "r1c1,r1c2,r4c1:13");
        finish(techniques::find(Technique::UniqueRectangle, &notes)).len()
    };
    assert!(count("classic") > 0 && count("rising-diagonal") > 0);
    for rules in [
        "diagonal",
        "windoku",
        "anti-knight",
        "non-consecutive",
        "classic::0r4c2r4c3",
    ] {
        assert_eq!(count(rules), 0, "{rules}");
    }
    // In four boxes, a trade would show.
    let notes = position("r1c1: AB; r1c5: AB; r5c1: AB");
    assert_eq!(
        finish(techniques::find(Technique::UniqueRectangle, &notes)),
        []
    );
}

#[test]
fn als_xz() {
    check(
        "r1c1: AC; r1c9: ABD; r5c9: BCD; r9c9: BD",
        "als-xz",
        "?",
        1,
        "",
    );
}

#[test]
fn grouped_chain() {
    check(
        "A row 1: r1c1 r1c2 r1c9; r2c3: AB; r9c3: BC; r9c13: CA",
        "grouped-chain",
        "?",
        1,
        "",
    );
}

#[test]
fn als_chain() {
    check(
        "r1c1: AB; r1c5: BCD; r5c5: CDE; r9c5: CD; r5c9: EF; r13c9: FA",
        "als-chain",
        "?",
        1,
        "",
    );
}

#[test]
fn a_nested_chain_folds_its_inner_chains() {
    let puzzles = include_str!("../../../examples/puzzles/minimal.txt").lines();
    let (puzzle, step) = puzzles
        .map(|line| line.parse::<Grid>().unwrap())
        .find_map(|puzzle| {
            let mut steps = explain(&puzzle, &puzzle, &[], Extent::Path(Level::Extreme))
                .steps
                .into_iter();
            Some((
                puzzle,
                steps.find(|step| step.technique() == Technique::NestedChain)?,
            ))
        })
        .unwrap();
    assert_sound(&step, &solution_of(&puzzle));
    let links = Picture::new(&step, Alphabet::letters(Size::Sixteen)).links;
    let fold = links.iter().find(|link| !link.inner.is_empty()).unwrap();
    assert_eq!(fold.inner[0].label, format!("{}.1", fold.label));
    assert!(fold.text.contains("dead end"), "{}", fold.text);
}
