//! The named patterns and the richer chains, each on a position built so that it is the easiest step.

use super::positions::{PATH, explain, solution_of};
use super::referee::assert_sound;
use super::techniques::{check, position};
use super::{agreement, finish, variants};
use crate::board::{Grid, Size};
use crate::hint::diagram::Diagram;
use crate::hint::{Explainer, Extent, MOST_LINKS, Step, Technique, techniques};
use crate::notation::Alphabet;

#[test]
fn skyscraper() {
    let text = "The A has two places in row 1 and two in row 9, and one of each lies in column 1. \
        Suppose that r1c5 is not A. That leaves only r1c1 for the A of row 1. \
        Then r9c1 is not A. That leaves only r9c6 for the A of row 9.";
    check(
        "A row 1: r1c1 r1c5; A row 9: r9c1 r9c6",
        "skyscraper",
        text,
        6,
        "r1c1A r1c5A r9c1A r9c6A",
    );
}

#[test]
fn two_string_kite() {
    let text = "The A has two places in row 1 and two in column 1, and one of each lies in box 1.";
    check(
        "A row 1: r1c2 r1c9; A column 1: r2c1 r9c1",
        "two-string-kite",
        text,
        1,
        "r1c2A r1c9A r2c1A r9c1A",
    );
}

#[test]
fn empty_rectangle() {
    let text = "The A has two places in column 9, and its places in box 1 all lie on two lines. \
        Suppose that r9c9 is not A. That leaves only r1c9 for the A of column 9. \
        Then the A is not in r1c2 or r1c3. That leaves only r2c1 or r3c1 for the A of box 1.";
    check(
        "A box 1: r1c2 r1c3 r2c1 r3c1; A column 9: r1c9 r9c9",
        "empty-rectangle",
        text,
        1,
        "r1c2A r1c3A r1c9A r2c1A r3c1A r9c9A",
    );
}

#[test]
fn finned_fish() {
    let text = "In rows 1 and 9, the A can only go in columns 1 and 5, or in the fin r9c6. \
        If the fin is not A, they supply the A of each crossing line, and no other cell of those can be A. \
        If it is, it rules out the A of r10c5, r11c5 and r12c5 just the same.";
    check(
        "A row 1: r1c1 r1c5; A row 9: r9c1 r9c5 r9c6",
        "finned-x-wing",
        text,
        3,
        "r1c1A r1c5A r9c1A r9c5A r9c6A",
    );
    let rules = "A row 1: r1c1 r1c5 r1c9; A row 5: r5c1 r5c5 r5c9; A row 9: r9c1 r9c5 r9c9 r9c10";
    let text = "In rows 1, 5 and 9, the A can only go in columns 1, 5 and 9, or in the fin r9c10.";
    check(
        rules,
        "finned-swordfish",
        text,
        3,
        "r1c1A r1c5A r1c9A r5c1A r5c5A r5c9A r9c1A r9c5A r9c9A r9c10A",
    );
}

#[test]
fn unique_rectangle() {
    let text = "If r1c1, r1c2, r4c1 and r4c2 held only 1 and 2, the two could trade places, and the puzzle would have a second solution.";
    for (settings, finding) in [
        ("r1c1,r1c2,r4c1:12", "r4c2 cannot be 1 or 2."),
        ("r1c1,r4c1:12 r1c2,r4c2:123", "r9c2 cannot be 3."),
        (
            "r1c1,r4c1:12 r2c2,r3c2,r5c2,r6c2,r7c2,r8c2,r9c2:23456789",
            "r1c2 and r4c2 cannot be 2.",
        ),
    ] {
        let step = variants::check("classic", settings, "unique-rectangle", text);
        let told = step.to_text(Alphabet::numbers(Size::Nine));
        assert!(told.ends_with(finding), "{told}");
    }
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
    let text = "There are just A and C for r1c1, and just A, B, C and D for r1c9, r5c9 and r9c9: each set has one symbol to spare. \
        Suppose that r1c1 is not C. That leaves only A for r1c1. \
        Then r1c9 is not A. That leaves only B, C and D for r1c9, r5c9 and r9c9, with the C in r5c9.";
    check(
        "r1c1: AC; r1c9: ABD; r5c9: BCD; r9c9: BD",
        "als-xz",
        text,
        1,
        "r1c1AC r1c9ABD r5c9BCD r9c9BD",
    );
}

#[test]
fn grouped_chain() {
    let text = "(1) Suppose that r1c9 is not A. That leaves only r1c1 or r1c2 for the A of row 1. \
        (2) Then r2c3 is not A (link 1). That leaves only r9c3";
    check(
        "A row 1: r1c1 r1c2 r1c9; A column 3: r2c3 r9c3",
        "grouped-chain",
        text,
        1,
        "r1c1A r1c2A r1c9A r2c3A r9c3A",
    );
}

#[test]
fn als_chain() {
    let text = "(1) Suppose that r1c1 is not A. That leaves only B for r1c1. \
        (2) Then r1c5 is not B (link 1). That leaves only C, D and E for r1c5, r5c5 and r9c5, with the E in r5c5.";
    check(
        "r1c1: AB; r1c5: BCD; r5c5: CDE; r9c5: CD; r5c9: EF; r13c9: FA",
        "als-chain",
        text,
        2,
        "r1c1AB r1c5BCD r5c5CDE r5c9EF r9c5CD r13c9AF",
    );
}

#[test]
fn a_nested_chain_folds_its_inner_chains() {
    let puzzle: Grid = include_str!("../../../tests/fixtures/nested.txt")
        .parse()
        .unwrap();
    let mut explainer = Explainer::new(&puzzle);
    while explainer.so_far().hardest() != Technique::NestedChain {
        assert!(!explainer.run_while(|| false), "it needs no nested chain");
    }
    let mut steps = explainer.into_explanation().steps.into_iter();
    let step = steps
        .find(|step| step.technique() == Technique::NestedChain)
        .unwrap();
    assert_sound(&step, &solution_of(&puzzle));
    assert_eq!(agreement::faults(&step), []);
    let links = Diagram::new(&step, Alphabet::letters(Size::Sixteen)).links;
    let fold = links.iter().find(|link| !link.inner.is_empty()).unwrap();
    assert_eq!(fold.inner[0].label, format!("{}.1", fold.label));
    assert!(fold.text.to_string().contains("dead end"), "{}", fold.text);
}

#[test]
fn a_short_path_has_no_long_chain_and_still_fills_the_grid() {
    let text = include_str!("../../../tests/fixtures/nested.txt");
    let puzzle: Grid = text.parse().unwrap();
    let solution = solution_of(&puzzle);
    let longest = |steps: &[Step]| steps.iter().map(|step| step.deduction.length()).max();
    assert!(longest(&explain(&puzzle, &puzzle, &[], PATH).steps) > Some(MOST_LINKS));

    let steps = explain(&puzzle, &puzzle, &[], Extent::ShortPath).steps;
    assert!(longest(&steps) <= Some(MOST_LINKS));
    steps.iter().for_each(|step| assert_sound(step, &solution));
    let placed = steps.iter().filter_map(|step| step.deduction.place);
    assert_eq!(
        placed.count() + puzzle.filled().count(),
        puzzle.cells().len()
    );
}
