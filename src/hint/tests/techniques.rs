//! Each technique, on a position built so that it is the easiest step.

use super::finish;
use crate::board::{Candidate, Grid, Item, Size};
use crate::hint::diagram::{Diagram, Role};
use crate::hint::notes::Notes;
use crate::hint::techniques::{self, search, singles};
use crate::hint::{Step, Technique};
use crate::notation::Alphabet;
use crate::solve::solve;

fn cell(name: &str) -> usize {
    let (row, col) = name[1..].split_once('c').unwrap();
    (row.parse::<usize>().unwrap() - 1) * 16 + col.parse::<usize>().unwrap() - 1
}

/// An empty 16×16 with some candidates taken away. A rule is `r1c1: AB`, for all that a cell
/// keeps, or `A row 3: r3c1 r3c9`, for all the places that a symbol keeps in a house.
pub fn position(rules: &str) -> Notes {
    let mut notes = Notes::new(&Grid::empty(Size::Sixteen));
    for (subject, kept) in rules.split("; ").map(|rule| rule.split_once(": ").unwrap()) {
        let doomed: Vec<Candidate> = match subject.split(' ').collect::<Vec<_>>()[..] {
            [name] => notes
                .candidates(Item::Cell(cell(name)))
                .filter(|each| !kept.contains(char::from(b'A' + each.symbol as u8)))
                .collect(),
            [letters, kind, number] => {
                let house = 16
                    * ["row", "column", "box"]
                        .iter()
                        .position(|&each| each == kind)
                        .unwrap()
                    + number.parse::<usize>().unwrap()
                    - 1;
                let places = letters.bytes().flat_map(|letter| {
                    notes.candidates(Item::House {
                        house,
                        symbol: usize::from(letter - b'A'),
                    })
                });
                places
                    .filter(|each| kept.split(' ').all(|name| cell(name) != each.cell))
                    .collect()
            }
            _ => panic!("{subject}"),
        };
        doomed
            .into_iter()
            .for_each(|candidate| notes.remove(candidate));
    }
    notes
}

pub fn easiest_step(notes: Notes) -> Step {
    let mut others = Technique::beyond_singles(notes.shape()).into_iter();
    let deduction = singles::find(&notes).into_iter().next().or_else(|| {
        others.find_map(|technique| {
            finish(techniques::find(technique, &notes))
                .into_iter()
                .next()
        })
    });
    Step {
        deduction: deduction.unwrap(),
        notes,
    }
}

/// Checks the name, the start of the text, the number of removals, and the candidates drawn.
#[track_caller]
fn assert_step(step: &Step, name: &str, text: &str, removals: usize, evidence: &str) {
    let alphabet = Alphabet::letters(step.notes.grid().size());
    let picture = Diagram::new(step, alphabet);
    let drawings = picture.links.iter().map(|link| &link.drawing);
    let drawn = drawings
        .chain([&picture.drawing])
        .flat_map(|drawing| &drawing.spots)
        .filter(|spot| !matches!(spot.role, Role::Removed | Role::RemovedEarlier));
    let mut drawn: Vec<_> = drawn
        .map(|spot| (spot.cell, char::from(b'A' + spot.symbol as u8)))
        .collect();
    drawn.sort_unstable();
    drawn.dedup();
    let in_cell = |spots: &[(usize, char)]| {
        format!(
            "{}{}",
            step.notes.grid().size().cell_at(spots[0].0),
            String::from_iter(spots.iter().map(|spot| spot.1))
        )
    };
    let drawn = Vec::from_iter(drawn.chunk_by(|a, b| a.0 == b.0).map(in_cell)).join(" ");
    let whole = step.to_text(alphabet);
    let start = if whole.starts_with(text) {
        text
    } else {
        &whole
    };
    assert_eq!(
        (
            step.technique().name().as_str(),
            start,
            step.removals().len(),
            drawn.as_str()
        ),
        (name, text, removals, evidence)
    );
}

#[track_caller]
pub fn check(rules: &str, name: &str, text: &str, removals: usize, evidence: &str) {
    assert_step(
        &easiest_step(position(rules)),
        name,
        text,
        removals,
        evidence,
    );
}

#[test]
fn hidden_single() {
    let step = easiest_step(Notes::new(&".... ..A. .A.. ....".parse().unwrap()));
    let text = "In this box, A fits only in row 1, column 1. \
        The other empty cells there have A in their row or column already. So row 1, column 1 is A.";
    assert_step(&step, "hidden-single", text, 0, "r1c1A");
    let picture = Diagram::new(&step, "1-4".parse().unwrap());
    assert_eq!(
        [&picture.where_to_look, &picture.nudge].map(ToString::to_string),
        [
            "Look at the highlighted box",
            "Where can 1 go in the highlighted box?"
        ]
    );
    assert_eq!(
        (picture.drawing.bases, picture.witnesses),
        (vec![0, 1, 4, 5], vec![9, 6])
    );
}

#[test]
fn naked_single() {
    let puzzle = format!(
        ".ABC.....{}",
        [
            ".D.......",
            "..E......",
            "F........",
            "G........",
            ".........",
            "H........",
            ".........",
            "........."
        ]
        .concat()
    );
    let step = easiest_step(Notes::new(&puzzle.parse().unwrap()));
    assert_step(
        &step,
        "naked-single",
        "Only one symbol fits in row 1, column 1. All the others are in its row, column or box already. \
        So row 1, column 1 is I.",
        0,
        "r1c1I",
    );
}

#[test]
fn intersections() {
    let text = "r1c1 and r1c2 are the only cells of their box that can be A. \
        Wherever that A goes, it is in the same row, which cannot have a second one. So r1c5, r1c6,";
    check("A box 1: r1c1 r1c2", "pointing", text, 12, "r1c1A r1c2A");
    let text = "r1c5 and r4c5 are the only cells of their column that can be C. \
        Wherever that C goes, it is in the same box, which cannot have a second one. So r1c6,";
    check("C column 5: r1c5 r4c5", "claiming", text, 12, "r1c5C r4c5C");
}

#[test]
fn subsets() {
    let text = "r1c1 and r1c9 are in the same row, and can hold only A and B. \
        They use up these two symbols there. So r1c2, r1c3,";
    check(
        "r1c1: AB; r1c9: AB",
        "naked-pair",
        text,
        28,
        "r1c1AB r1c9AB",
    );
    let text = "r1c1 and r1c9 are the only cells of their row that can be A or B. \
        These two symbols fill them. So r1c1 and r1c9 cannot be C, D,";
    check(
        "AB row 1: r1c1 r1c9",
        "hidden-pair",
        text,
        28,
        "r1c1AB r1c9AB",
    );
    let text = "r1c1, r1c5 and r1c9 are in the same row, and can hold only A, B and C. \
        They use up these three symbols there.";
    check(
        "r1c1: AB; r1c5: BC; r1c9: AC",
        "naked-triple",
        text,
        39,
        "r1c1AB r1c5BC r1c9AC",
    );
}

#[test]
fn subsets_of_every_size_up_to_eight() {
    for size in 2..=8 {
        let cells: Vec<String> = (0..size)
            .map(|at| format!("r1c{}", at % 4 * 4 + at / 4 + 1))
            .collect();
        let letters = &"ABCDEFGH"[..size];
        let naked = easiest_step(position(
            &Vec::from_iter(cells.iter().map(|cell| format!("{cell}: {letters}"))).join("; "),
        ));
        assert_eq!(
            (naked.technique(), naked.removals().len()),
            (Technique::NakedSubset(size), size * (16 - size))
        );
        // Eight hidden symbols leave eight naked cells, which come first.
        let hidden = easiest_step(position(&format!("{letters} row 1: {}", cells.join(" "))));
        let expected = if size < 8 {
            Technique::HiddenSubset(size)
        } else {
            Technique::NakedSubset(8)
        };
        assert_eq!(
            (hidden.technique(), hidden.removals().len()),
            (expected, size * (16 - size))
        );
    }
}

#[test]
fn fish() {
    let text = "In rows 1 and 5, the A can only go in columns 1 and 5. Between them they supply the A of each crossing line. So r2c1,";
    check(
        "A row 1: r1c1 r1c5; A row 5: r5c1 r5c5",
        "x-wing",
        text,
        28,
        "r1c1A r1c5A r5c1A r5c5A",
    );
    let rules = "A column 1: r1c1 r5c1; A column 5: r5c5 r9c5; A column 9: r1c9 r9c9";
    let text = "In columns 1, 5 and 9, the A can only go in rows 1, 5 and 9.";
    check(
        rules,
        "swordfish",
        text,
        39,
        "r1c1A r1c9A r5c1A r5c5A r9c5A r9c9A",
    );
    let rules =
        "A row 1: r1c1 r1c5; A row 5: r5c5 r5c9; A row 9: r9c9 r9c13; A row 13: r13c1 r13c13";
    let text = "In rows 1, 5, 9 and 13, the A can only go in columns 1, 5, 9 and 13.";
    check(
        rules,
        "jellyfish",
        text,
        48,
        "r1c1A r1c5A r5c5A r5c9A r9c9A r9c13A r13c1A r13c13A",
    );
}

#[test]
fn wings() {
    let text = "r1c1 can only be A or B. If r1c1 is A, then r1c9 is not A, and must be C. If r1c1 is B, then r9c1 is not B, and must be C. \
        Either way, there is C in r1c9 or r9c1. Either would rule out C in r9c9. So r9c9 cannot be C.";
    check(
        "r1c1: AB; r1c9: AC; r9c1: BC",
        "xy-wing",
        text,
        1,
        "r1c1AB r1c9AC r9c1BC",
    );
    let text = "r1c1 can only be A, B or C. If r1c1 is A, then r1c9 is not A, and must be C. If r1c1 is B, then r2c2 is not B, and must be C. \
        Either way, there is C in r1c1, r1c9 or r2c2. Each would rule out C in r1c2, r1c3 or r1c4. So r1c2, r1c3 and r1c4 cannot be C.";
    check(
        "r1c1: ABC; r1c9: AC; r2c2: BC",
        "xyz-wing",
        text,
        3,
        "r1c1ABC r1c9AC r2c2BC",
    );
    let text = "In row 13, the A can only go in r13c1 or r13c9. If r13c1 is A, then r1c1 is not A, and must be B. \
        If r13c9 is A, then r5c9 is not A, and must be B. Either way, there is B in r1c1 or r5c9. Either would rule out B in r1c9 or r5c1.";
    check(
        "r1c1: AB; r5c9: AB; A row 13: r13c1 r13c9",
        "w-wing",
        text,
        2,
        "r1c1AB r5c9AB r13c1A r13c9A",
    );
}

#[test]
fn chains() {
    let text = "(1) Suppose that r1c1 is not A. That leaves only r1c5 for the A of row 1. \
        (2) Then r5c5 is not A (link 1). That leaves only r6c6 for the A of box 6. \
        Either way, there is A in r1c1 or r6c6. Either would rule out A in r6c1.";
    check(
        "A row 1: r1c1 r1c5; A box 6: r5c5 r6c6",
        "x-chain",
        text,
        1,
        "r1c1A r1c5A r5c5A r6c6A",
    );
    let text = "(1) Suppose that r1c1 is not A. That leaves only B for r1c1. (2) Then r1c5 is not B (link 1). That leaves only C for r1c5. \
        (3) Then r5c5 is not C (link 2). That leaves only D for r5c5. (4) Then r5c9 is not D (link 3). That leaves only A for r5c9. \
        Either way, there is A in r1c1 or r5c9. Either would rule out A in r1c9 or r5c1.";
    check(
        "r1c1: AB; r1c5: BC; r5c5: CD; r5c9: AD",
        "xy-chain",
        text,
        2,
        "r1c1AB r1c5BC r5c5CD r5c9AD",
    );
    let text = "(1) Suppose that r1c1 is not A. That leaves only r1c5 for the A of row 1. (2) Then r1c5 is not B (link 1). That leaves only r9c5 for the B of column 5. \
        (3) Then r9c1 is not B (link 2). That leaves only C for r9c1. \
        Either way, there is A in r1c1, or C in r9c1. Either would rule out C in r1c1. So r1c1 cannot be C.";
    check(
        "A row 1: r1c1 r1c5; B column 5: r1c5 r9c5; r9c1: BC",
        "alternating-inference-chain",
        text,
        1,
        "r1c1A r1c5AB r9c1BC r9c5B",
    );
}

#[test]
fn forcing_chain() {
    let text = "(1) Suppose that r1c1 is A. (2) Then r1c9 is not A (link 1), so it is B. (3) Then r1c13 is not A (link 1), so it is E. \
        (4) Then r9c1 is not A (link 1), so it is C. (5) Then r9c13 is not E (link 3), so it is D. \
        (6) Now r9c9 cannot be B (link 2), C (link 4) or D (link 5), and has no candidate left. So r1c1 cannot be A.";
    check(
        "r1c9: AB; r9c1: AC; r9c9: BCD; r9c13: ED; r1c13: AE",
        "forcing-chain",
        text,
        1,
        "r1c1A r1c9AB r1c13AE r9c1AC r9c9BCD r9c13DE",
    );
}

#[test]
fn search_owns_up_and_picks_a_cell_that_opens_the_puzzle() {
    let puzzle: Grid = "..CD CDAB ..DC DCBA".parse().unwrap();
    let (notes, solution) = (
        Notes::new(&puzzle),
        solve(&puzzle).solutions().next().unwrap().clone(),
    );
    let step = Step {
        deduction: finish(search::find(&notes, &Default::default(), &solution)).unwrap(),
        notes,
    };
    let text = "No short argument fills a cell here, so it takes trial and error. With this cell, three more can be filled. The solver finds that row 1, column 1 is";
    assert_step(
        &step,
        "search",
        text,
        0,
        &format!("r1c1{}", &solution.to_string()[..1]),
    );
}
