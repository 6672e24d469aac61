//! What only the crate can reach. The public API's tests are in `tests/integration`.

use super::*;
use crate::board::{Grid, Size};

#[test]
fn the_preferred_alphabet_follows_the_latest_choice_that_applies() {
    let preferred = |size, chosen: &[&str]| {
        let chosen = Vec::from_iter(chosen.iter().map(|name| name.parse().unwrap()));
        Alphabet::preferred(size, &chosen).to_string()
    };
    assert_eq!(preferred(Size::Sixteen, &["A-Y", "0-F", "1-G"]), "0-F");
    assert_eq!(preferred(Size::Nine, &["1-4", "A-I"]), "A-I");
    assert_eq!(preferred(Size::Nine, &["A-P", "A-D"]), "1-9");
    assert_eq!(preferred(Size::TwentyFive, &["A-I", "0-F", "A-P"]), "1-25");
    assert_eq!(preferred(Size::Sixteen, &["1-9"]), "A-P");
}

#[test]
fn regions_or_boxes_are_written_in_rows() {
    assert_eq!(
        Grid::empty(Size::Four).region_rows(),
        "AABB\nAABB\nCCDD\nCCDD"
    );
    let jigsaw: Grid = "................:classic:AAABCABBCCDBCDDD".parse().unwrap();
    assert_eq!(jigsaw.region_rows(), "AAAB\nCABB\nCCDB\nCDDD");
}

#[test]
fn every_line_that_is_passed_over_is_listed_with_its_reason() {
    let text = "Title\n# note\n\n1 2 3 4\n1 . . 4\n. 4 . .\n+-----+\n. . 4 .\n4 . . 1\n- - - -\nsolution: 1234";
    let mut ledger = Ledger::new(text).unwrap();
    assert_eq!(survey(&mut ledger, None).unwrap().len(), 1);
    assert_eq!(
        Vec::from_iter(
            ledger
                .passed_over()
                .map(|(number, _, reason)| (number, reason))
        ),
        [
            (1, Reason::Words),
            (2, Reason::Comment),
            (4, Reason::Heading),
            (10, Reason::Spacer),
            (11, Reason::Solution)
        ]
    );
}
