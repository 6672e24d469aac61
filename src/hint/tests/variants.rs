//! The techniques and the wording of killers and other rules, each where it is the easiest step.

use super::techniques::easiest_step;
use crate::board::{Cell, Grid, Item, Size, Symbol};
use crate::hint::diagram::{Diagram, Role, Spot};
use crate::hint::notes::Notes;
use crate::hint::{Step, Technique};
use crate::notation::Alphabet;

/// A board under rules in their one-line form. A setting is `r1c1=5` for a clue, or
/// `r1c1,r1c2:123` for all that some cells keep.
pub fn position(size: Size, rules: &str, settings: &str) -> Notes {
    let mut grid: Grid = format!("{}:{rules}", Grid::empty(size)).parse().unwrap();
    let settings = |separator| {
        settings
            .split(' ')
            .filter_map(move |each| each.split_once(separator))
    };
    for (cell, number) in settings('=') {
        let symbol = Symbol::new(number.parse::<usize>().unwrap() - 1);
        grid.set(Cell::named(cell).unwrap(), symbol).unwrap();
    }
    let mut notes = Notes::new(&grid);
    for (cells, kept) in settings(':') {
        for cell in cells.split(',') {
            let cell = Item::Cell(size.index_of(Cell::named(cell).unwrap()).unwrap());
            for candidate in Vec::from_iter(notes.candidates(cell)) {
                if !kept.contains(&(candidate.symbol + 1).to_string()) {
                    notes.remove(candidate);
                }
            }
        }
    }
    notes
}

/// Makes the easiest step until that is of this technique.
#[track_caller]
fn first_of(name: &str, mut notes: Notes) -> Step {
    loop {
        let step = easiest_step(notes.clone());
        if step.technique().name() == name {
            return step;
        }
        assert_eq!(step.deduction.place, None, "{}", text_of(&step));
        step.deduction.apply(&mut notes);
    }
}

fn text_of(step: &Step) -> String {
    step.to_text(Alphabet::numbers(step.notes.grid().size()))
}

#[track_caller]
pub fn check(rules: &str, settings: &str, name: &str, start: &str) -> Step {
    let step = first_of(name, position(Size::Nine, rules, settings));
    let text = text_of(&step);
    assert!(text.starts_with(start), "{text}");
    step
}

#[track_caller]
fn check_cages(cages: &str, settings: &str, name: &str, start: &str) -> Step {
    check(&format!("classic::{cages}"), settings, name, start)
}

/// The spots cell by cell, with a minus before each that is struck out: `r1c1:-189`.
fn drawn(step: &Step) -> String {
    let mut spots = Diagram::new(step, Alphabet::numbers(Size::Nine))
        .drawing
        .spots;
    spots.sort_by_key(|spot| (spot.cell, spot.symbol));
    let written = |spot: &Spot| match spot.role {
        Role::Removed => format!("-{}", spot.symbol + 1),
        _ => format!("{}", spot.symbol + 1),
    };
    let in_cell = |own: &[Spot]| {
        let symbols = String::from_iter(own.iter().map(written));
        format!("{}:{symbols}", Size::Nine.cell_at(own[0].cell))
    };
    Vec::from_iter(spots.chunk_by(|a, b| a.cell == b.cell).map(in_cell)).join(" ")
}

#[test]
fn the_last_cell_of_a_cage() {
    let text = "The cell in row 1, column 2 is the last empty one of its cage. \
        The other cells make 5 of the sum 12, which leaves 7. So row 1, column 2 is 7.";
    let step = check_cages("12r1c1r1c2", "r1c1=5", "last-in-cage", text);
    let picture = Diagram::new(&step, Alphabet::letters(Size::Nine));
    assert_eq!(
        picture.where_to_look.to_string(),
        "Look at the highlighted cage"
    );
    assert_eq!(
        picture.finding.to_string(),
        "Row 1, column 2 is 7.",
        "a killer is worded in numbers"
    );
    assert_eq!(
        (picture.drawing.bases, picture.witnesses),
        (vec![0, 1], vec![0])
    );
    assert!(picture.is_single);
}

#[test]
fn cage_sets() {
    let text = "The 17 cage at r1c1 can only be 8+9. So r1c1 and r1c2 can only be 8 or 9.";
    let step = check_cages("17r1c1r1c2", "", "cage-sets", text);
    assert_eq!(drawn(&step), "r1c1:89 r1c2:89");
    let text =
        "The 23 cage at r1c1 can only be 6+8+9. So r1c1, r1c2 and r1c3 can only be 6, 8 or 9.";
    let step = check_cages("23r1c1r1c2r1c3", "", "cage-sets", text);
    assert_eq!(drawn(&step), "r1c1:689 r1c2:689 r1c3:689");
    let text = "In the 17 cage at r1c1, r1c1 is 5. That leaves 12 for its other two cells. \
        That can only be 3+9 or 4+8. So r1c2 and r1c3 cannot be 1, 2, 6 or 7.";
    let step = check_cages("17r1c1r1c2r1c3", "r1c1=5", "cage-sets", text);
    assert_eq!(drawn(&step), "r1c2:-1-2-6-7 r1c3:-1-2-6-7");
    let text = "The 5 cage at r1c1 can only be 1+4 or 2+3. Neither cell can be 4. That leaves 2+3. \
        So r1c1 and r1c2 can only be 2 or 3.";
    check_cages("5r1c1r1c2", "r1c9=4", "cage-sets", text);
}

#[test]
fn long_lists_of_sets_are_summarised() {
    let cage = "classic::60r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r1c9";
    let step = first_of("cage-sets", position(Size::TwentyFive, cage, ""));
    let text = text_of(&step);
    let start = "The 60 cage at r1c1 has 9 cells. No 9 different symbols that make 60 include 25.";
    assert!(text.starts_with(start), "{text}");
}

#[test]
fn cage_partner() {
    let text = "The 7 cage at r1c1 can only be 1+6, 2+5 or 3+4. \
        For r1c2 to be 1, r1c1 would have to be 6, which it cannot. So r1c2 cannot be 1.";
    check_cages("7r1c1r1c2", "r1c1:12 r1c2:156", "cage-partner", text);
    let text = "The 7 cage at r1c1 can only be 1+6, 2+5 or 3+4. \
        r1c2 is next to r1c1, and neighbours cannot be consecutive. So r1c1 and r1c2 cannot be 3 or 4.";
    check("non-consecutive::7r1c1r1c2", "", "cage-partner", text);
}

#[test]
fn cage_symbol() {
    let sets = "The 8 cage at r1c1 can only be 1+2+5 or 1+3+4. Each of those sets has 1.";
    let text = format!(
        "{sets} The 1 must go in r1c1, r1c2 or r2c1. So r1c3, r2c2, r2c3, r3c1, r3c2 and r3c3 cannot be 1."
    );
    check_cages("8r1c1r1c2r2c1", "", "cage-symbol", &text);
    let text = format!("{sets} Only r1c1 can take the 1. So row 1, column 1 is 1.");
    check_cages("8r1c1r1c2r2c1", "r1c2,r2c1:2345", "cage-symbol", &text);
}

#[test]
fn cage_fit() {
    let text = "The 15 cage at r1c1 can only be 1+5+9, 1+6+8, 2+4+9, 2+5+8, 2+6+7, 3+4+8, 3+5+7 or 4+5+6. \
        r1c1 can only be 1 or 2. That leaves 1+5+9, 1+6+8, 2+4+9, 2+5+8 or 2+6+7. \
        With 1 or 2 in r1c2 or r2c1, the other cells could not take the rest of any set. \
        So r1c2 and r2c1 cannot be 1, 2 or 3.";
    check_cages("15r1c1r1c2r2c1", "r1c1:12", "cage-fit", text);
}

#[test]
fn cage_clash() {
    let sets = "The 7 cage at r1c1 can only be 1+6, 2+5 or 3+4.";
    let text = format!(
        "{sets} r1c5 needs 1 or 6, and must differ from all these cells. That leaves 2+5 or 3+4."
    );
    let step = check_cages("7r1c1r1c2", "r1c5:16", "cage-clash", &text);
    assert_eq!(
        Diagram::new(&step, Alphabet::numbers(Size::Nine))
            .drawing
            .covers,
        [4]
    );
    let text = format!(
        "{sets} The 5 cage at r1c5 must still be able to take 1+4 or 2+3. That leaves 1+6 or 2+5."
    );
    check_cages("7r1c1r1c2_5r1c5r1c6", "", "cage-clash", &text);
    let text = format!("{sets} The 2 of row 1 must be in one of these cells. That leaves 2+5.");
    let others = "r1c3,r1c4,r1c5,r1c6,r1c7,r1c8,r1c9:13456789";
    check_cages("7r1c1r1c2", others, "cage-clash", &text);
}

#[test]
fn one_leftover_cell() {
    let text = "Row 1 adds up to 45. The cages inside make 37. That leaves 8 for r1c9. So row 1, column 9 is 8.";
    let step = check_cages("20r1c1r1c2r1c3r1c4_17r1c5r1c6r1c7r1c8", "", "innie", text);
    let picture = Diagram::new(&step, Alphabet::numbers(Size::Nine));
    assert_eq!(
        (picture.drawing.bases, picture.drawing.covers),
        (Vec::from_iter(0..8), vec![8])
    );
    let text = "Row 1 adds up to 45. The cage inside and the cage at r1c5 make 52. \
        The 7 too many must be outside, in r2c9. So row 2, column 9 is 7.";
    check_cages(
        "20r1c1r1c2r1c3r1c4_32r1c5r1c6r1c7r1c8r1c9r2c9",
        "",
        "outie",
        text,
    );
    let text = "Rows 1 and 2 add up to 90. The cages inside make 83. That leaves 7 for r2c9.";
    let cages = "20r1c1r1c2r2c1r2c2_20r1c3r1c4r2c3r2c4_20r1c5r1c6r2c5r2c6_23r1c7r1c8r1c9r2c7r2c8";
    check_cages(cages, "", "joint-total", text);
}

#[test]
fn filled_cells_count_on_both_sides() {
    let text = "Row 1 adds up to 45. The cage inside and the cage at r1c5 make 38. \
        Adding 4 for r1c8 gives 42. Taking off 6 for r2c5, outside, gives 36. That leaves 9 for r1c9.";
    check_cages(
        "20r1c1r1c2r1c3r1c4_18r1c5r1c6r1c7r2c5",
        "r1c8=4 r2c5=6",
        "innie",
        text,
    );
}

#[test]
fn several_leftover_cells() {
    let text = "Row 1 adds up to 45. The cages inside make 37. That leaves 8 for r1c8 and r1c9. \
        That can only be 1+7, 2+6 or 3+5.";
    check_cages("15r1c1r1c2r1c3_22r1c4r1c5r1c6r1c7", "", "innie-pair", text);
    let text = "Row 1 adds up to 45. The cages at r1c1 and r1c5 make 52. \
        The 7 too many must be outside, in r2c1, r2c2 and r2c9. That can only be 1+2+4.";
    let cages = "24r1c1r1c2r1c3r1c4r2c1r2c2_28r1c5r1c6r1c7r1c8r1c9r2c9";
    check_cages(cages, "", "outie-triple", text);
    let text = "Row 1 adds up to 45. The cages at r1c1 and r1c5 make 52. \
        The 7 too many must be outside, in r2c1, r2c9 and r3c9. \
        The lowest and highest candidates of the other cells set limits. r2c1 is at most ";
    let cages = "20r1c1r1c2r1c3r1c4r2c1_32r1c5r1c6r1c7r1c8r1c9r2c9r3c9";
    check_cages(cages, "", "outie-triple", text);
}

#[test]
fn difference() {
    let text = "Row 1 adds up to 45. The cage inside and the cage at r1c5 make 42. So r1c9 = r2c5 + 3. \
        No symbol would go with 1, 2 or 3 in r1c9, or 7, 8 or 9 in r2c5.";
    let cages = "20r1c1r1c2r1c3r1c4_22r1c5r1c6r1c7r1c8r2c5";
    check_cages(cages, "", "innie-outie-difference", text);
}

#[test]
fn a_forcing_chain_goes_through_a_cage() {
    let settings = "r1c4:12 r2c4:89 r1c7:13 r2c7:38";
    let text = "(1) Suppose that r1c1 is 1. (2) Then r1c7 is not 1 (link 1), so it is 3. (3) Then r2c7 is not 3 (link 2), so it is 8. \
        (4) Now the 10 cage at r1c4 cannot be completed (links 1 and 3). So r1c1 cannot be 1.";
    check_cages("10r1c4r2c4", settings, "forcing-chain", text);
}

#[test]
fn common_rival() {
    let text = "r1c1 can only be 4 or 5. Either would rule out 4 or 5 in r1c2 or r2c1. \
        r1c2 and r2c1 are next to r1c1, and neighbours cannot be consecutive.";
    check("non-consecutive", "r1c1:45", "common-rival", text);
    let others = "r1c1,r1c2,r1c3,r2c1,r2c2,r3c1,r3c3:12346789";
    let text = "In box 1, the 5 can only go in r2c3 or r3c2. Either would rule out 5 in";
    check("anti-knight", others, "common-rival", text);
}

#[test]
fn houses_alone_call_for_no_new_technique() {
    let classic = Technique::beyond_singles(Grid::empty(Size::Nine).shape());
    assert!(!classic.contains(&Technique::CommonRival));
    let notes = position(Size::Nine, "diagonal,windoku", "");
    assert_eq!(Technique::beyond_singles(notes.shape()), classic);
}

#[test]
fn a_naked_single_names_each_rule_that_does_the_work() {
    let rules = "anti-knight,non-consecutive::0r3c3r3c4r4c4:r3c3-ABCEFGI";
    let text = "Only one symbol fits in row 3, column 3. The puzzle limits it to 1, 2, 3, 5, 6, 7 or 9. \
        The symbols on the board rule out 6. r3c3 is next to the 6 in r2c3, so it cannot be 5 or 7. \
        r3c3 is in a cage with the 2 in r4c4. r3c3 is a knight’s move from the 1 in r5c4. \
        Earlier steps ruled out 3. So row 3, column 3 is 9.";
    let step = check(rules, "r2c3=6 r4c4=2 r5c4=1 r3c3:9", "naked-single", text);
    let picture = Diagram::new(&step, Alphabet::numbers(Size::Nine));
    assert_eq!(picture.witnesses, [39, 30, 11]);
}

#[test]
fn a_hidden_single_names_each_rule_that_does_the_work() {
    let text = "In this box, 5 fits only in row 1, column 1. \
        r1c3 is next to the 6 in r1c4, so it cannot be 5. The puzzle does not allow 5 in r1c2. \
        The other empty cells there have 5 in their row or column already. So row 1, column 1 is 5.";
    check(
        "non-consecutive:::r1c2-AB",
        "r2c9=5 r3c5=5 r1c4=6",
        "hidden-single",
        text,
    );
}

#[test]
fn a_wing_may_pass_through_consecutive_symbols() {
    let text = "r1c1 can only be 2 or 7. If r1c1 is 2, then r1c2 is not 3, and must be 9. \
        r1c2 is next to r1c1, and neighbours cannot be consecutive. If r1c1 is 7, then r5c1 is not 7, and must be 9.";
    check(
        "non-consecutive",
        "r1c1:27 r1c2:39 r5c1:79",
        "xy-wing",
        text,
    );
}

#[test]
fn a_diagonal_is_named_so_that_it_is_clear_which() {
    let others = "r2c8,r3c7,r4c6,r5c5,r6c4,r7c3,r8c2,r9c1:23456789";
    let place = |rules, others| {
        let step = first_of("hidden-single", position(Size::Nine, rules, others));
        let diagram = Diagram::new(&step, Alphabet::numbers(Size::Nine));
        diagram.where_to_look.to_string()
    };
    assert_eq!(place("rising-diagonal", others), "Look at the diagonal");
    assert_eq!(place("diagonal", others), "Look at the rising diagonal");
    let others = "r2c2,r3c3,r4c4,r5c5,r6c6,r7c7,r8c8,r9c9:23456789";
    assert_eq!(place("diagonal", others), "Look at the falling diagonal");
}
