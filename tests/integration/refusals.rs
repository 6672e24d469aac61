//! Refusals in every language.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use hexadoku::answer::Refusal;
use hexadoku::notation::{Alphabet, Link, read};
use hexadoku::reading::{Choices, Contents};
use hexadoku::recognition::{Advice, PictureError};
use hexadoku::wording::{Catalogue, Message, Worded};
use hexadoku::{Cage, Cell, Constraint, Grid, Level, RecipeError, Regions, Rules, Size};
use hexadoku_picture::PictureLimit;
use hexadoku_workbook::WorkbookError;
use serde_json::json;

const PUZZLE: &str = "A..D.D....D.D..A";

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    Catalogue::built_in_tags()
        .flat_map(Catalogue::built_in)
        .collect()
});

fn german() -> Catalogue {
    Catalogue::built_in("de").unwrap()
}

/// Each language has words of its own for it, and lacks no message or argument.
#[track_caller]
fn assert_is_worded(message: &Message) {
    let all = BTreeSet::from_iter(CATALOGUES.iter().map(|each| each.say(message)));
    assert!(all.len() > 1 && all.len() == CATALOGUES.len(), "{all:?}");
    for words in all {
        let is_name =
            |rest: &str| rest.starts_with(|first: char| first == '$' || first.is_alphabetic());
        assert!(!words.split('{').skip(1).any(is_name), "{words}");
    }
}

/// The error's English, once it is known to be worded in every language.
#[track_caller]
pub fn checked(error: impl Worded + ToString) -> String {
    assert_is_worded(&error.wording());
    error.to_string()
}

#[test]
fn a_refusal_is_a_sentence_but_its_display_is_a_clause() {
    let error = read("A..D\n.D.\n..D.\nD..A", None).unwrap_err();
    assert_eq!(error.wording().to_string(), "Line 2 has 3 cells, not 4.");
    assert_eq!(error.to_string(), "line 2 has 3 cells, not 4");

    let refusal = Refusal::from(error);
    assert_eq!(
        json!(refusal.worded_by(Catalogue::english())),
        json!({"message": "line 2 has 3 cells, not 4", "line": 2, "cause": "has 3 cells, not 4"})
    );
    assert_eq!(
        json!(refusal.worded_by(&german())),
        json!({"message": "Textzeile 2 hat 3 Felder statt 4.", "line": 2, "cause": "hat 3 Felder statt 4."})
    );
}

#[test]
fn a_doubt_comes_with_the_option_that_settles_it() {
    let error = read(&"A......B........\n".repeat(15), None).unwrap_err();
    assert_eq!(error.remedies()[0].1, "each line is a 4×4");
    let refused = json!(Refusal::from(error).worded_by(&german()));
    let advice = "Wenn jede Zeile ein 4×4 ist, gib den Zeichensatz A-D an.";
    assert!(
        refused["message"].as_str().unwrap().ends_with(advice),
        "{refused}"
    );
}

#[test]
fn a_note_names_the_puzzles_that_share_it() {
    let text = "Anti-knight\nABCDCDABBADCDCB.\nABCDCDABBADCDC.A";
    let notes = Contents::of(text, &Choices::default()).unwrap().notes();
    assert_eq!(notes.len(), 1);
    assert_is_worded(&notes[0]);
    assert!(
        german()
            .say(&notes[0])
            .starts_with("Rätsel 1 und 2: Der Text")
    );
}

#[test]
fn rules_that_do_not_fit_are_refused_in_every_language() {
    let cell = |col| Cell::new(0, col);
    let cage =
        |sum, cols: &[usize]| Constraint::Cage(Cage::new(sum, cols.iter().copied().map(cell)));
    let regions = |text: &str| text.parse::<Regions>();
    let limit = |col| Constraint::Limit {
        cell: cell(col),
        symbols: Vec::new(),
    };
    let whole_board = Size::Four.cells();
    for rules in [
        vec![Constraint::Boxes { rows: 3, cols: 3 }],
        vec![Constraint::Boxes { rows: 2, cols: 2 }, Constraint::NoBoxes],
        vec![cage(3, &[])],
        vec![cage(3, &[0, 9])],
        vec![cage(3, &[0, 0])],
        vec![cage(3, &[0, 1]), cage(3, &[1, 2])],
        vec![cage(9, &[0])],
        vec![cage(9, &[0, 1, 2, 3])],
        vec![Constraint::Cage(Cage::new(0, whole_board))],
        vec![limit(0)],
        vec![limit(9)],
    ] {
        checked(Grid::empty(Size::Four).with_constraints(rules).unwrap_err());
    }
    for text in ["AB", "AAAAABBBCCCCDDDD", "ABCDEFGHAAAAAAAA"] {
        checked(regions(text).unwrap_err());
    }
    checked("thermo".parse::<Rules>().unwrap_err());
    checked("A-Z".parse::<Alphabet>().unwrap_err());
    for rest in [
        "alphabet=A",
        "cages=x",
        "limits=x",
        "rules=killer",
        "progress=x",
        "progress=9-A",
    ] {
        checked(Link::read(&format!("p={PUZZLE}&{rest}")).unwrap_err());
    }
}

#[test]
fn recipes_and_pictures_are_refused_in_every_language() {
    let rules = vec![Rules::Diagonal, Rules::AntiKing];
    let impossible = RecipeError::Impossible(rules.clone(), Size::Four);
    assert_eq!(
        german().say(&impossible.wording()),
        "Mit diesen Blöcken gibt es kein 4×4-Gitter, das „Diagonal“ und „Anti-König“ erfüllt."
    );
    for error in [
        RecipeError::Extreme,
        RecipeError::TooSmall(Size::Four),
        RecipeError::KillerTooLarge(Size::TwentyFive),
        RecipeError::TooHardToFill(rules, Size::Nine),
        RecipeError::NoRegions(Vec::new(), Size::Nine),
        RecipeError::OutOfReach(Level::Hard, Size::Six),
    ] {
        checked(error);
    }
    use Advice::*;
    for advice in [
        NoGrid,
        TooSmall,
        Unreadable,
        UnknownSymbols,
        TooFewClues,
        Overlapping,
    ] {
        checked(advice);
    }
}

#[test]
fn the_readers_of_files_say_what_the_catalogue_says() {
    use WorkbookError::*;
    for error in [
        NotAnArchive,
        DamagedArchive,
        OtherArchive,
        Damaged,
        Encrypted,
        NoResult { row: 2, column: 3 },
        TooLargeUnpacked,
        TooManyCells,
        TooMuchText,
        TooManySheets,
        TooManyStyles,
    ] {
        assert_eq!(error.in_english(), format!("the input {}", checked(error)));
    }
    for error in [
        PictureError::TooLarge(PictureLimit::Mebibytes(100)),
        PictureError::TooLarge(PictureLimit::Megapixels(128)),
        PictureError::Damaged,
        PictureError::Network("no such node".into()),
    ] {
        assert_eq!(
            error.in_english(),
            format!("the picture {}", checked(error))
        );
    }
}
