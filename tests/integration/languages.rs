//! Hints, and the command, in every language.

use std::collections::BTreeSet;

use hexadoku::board::Effect;
use hexadoku::hint::diagram::{Diagram, LinkDiagram};
use hexadoku::notation::{Alphabet, read};
use hexadoku::wording::statements::name_of;
use hexadoku::wording::{Catalogue, Message};
use hexadoku::{Cell, Constraint, Grid, Rules, Technique, explain, message};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;

/// What an id, a missing argument or an empty list leaves in a text.
const TRACES: [&str; 9] = ["{", "}", "???", "hint-", "  ", " .", " ,", "..", "()"];

fn with_inner(link: LinkDiagram) -> Vec<Message> {
    let inner = link.inner.into_iter().flat_map(with_inner);
    [link.text].into_iter().chain(inner).collect()
}

/// Words all that the page and the command say of each step. Gives the number of steps.
fn word_every_step(puzzles: impl IntoIterator<Item = Grid>) -> usize {
    let others = Catalogue::built_in_tags().filter(|&tag| tag != "en");
    let others = Vec::from_iter(others.map(|tag| Catalogue::built_in(tag).unwrap()));
    assert!(!others.is_empty());
    let mut count = 0;
    for puzzle in puzzles {
        let alphabet = Alphabet::letters(puzzle.size());
        for step in explain(&puzzle).steps {
            let shown = Diagram::new(&step, alphabet);
            let mut messages = vec![step.message(alphabet), shown.about, shown.where_to_look];
            messages.extend([shown.nudge, shown.finding, shown.conclusion]);
            messages.extend(shown.links.into_iter().flat_map(with_inner));
            for message in messages.iter().chain(&shown.reasons) {
                let english = message.to_string();
                let translations = Vec::from_iter(others.iter().map(|each| each.say(message)));
                assert!(!translations.contains(&english), "{english}");
                for text in translations.iter().chain([&english]) {
                    let is_whole = !TRACES.iter().any(|trace| text.contains(trace));
                    assert!(is_whole && !text.is_empty(), "{text}");
                }
            }
            count += 1;
        }
    }
    count
}

fn puzzles_in(text: &str) -> impl Iterator<Item = Grid> + use<> {
    read(text, None).unwrap().into_iter().map(|each| each.grid)
}

/// The fixture's first twelve take seconds each.
fn own_killers() -> impl Iterator<Item = Grid> {
    puzzles_in(include_str!("../fixtures/killers.txt")).skip(12)
}

#[test]
fn every_step_of_our_own_puzzles_is_worded_in_every_language() {
    let classic = ["easy", "expert"].into_iter().flat_map(corpus::own_puzzles);
    let killers = own_killers();
    assert!(word_every_step(classic.map(|line| line.parse().unwrap()).chain(killers)) > 1000);
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn every_step_of_the_public_puzzles_is_worded_in_every_language() {
    let folder = corpus::required_folder();
    let mut puzzles = Vec::new();
    for set in corpus::public_sets(&folder) {
        // The hardest take seconds each.
        let tried = match set.name.as_str() {
            "magazine" | "graded" | "judge" | "tarek206" => set.cases.len(),
            "top44" | "hardest9" => 2,
            _ => 0,
        };
        puzzles.extend(
            set.cases[..tried]
                .iter()
                .map(|case| case.puzzle.parse().unwrap()),
        );
    }
    for row in corpus::table(&folder.join("rules/expected.tsv")) {
        let tried = match row[0].as_str() {
            "killer-extreme.txt" | "killer-tarek.txt" => 0,
            "killer-human.txt" => 2,
            _ => usize::MAX,
        };
        let text = corpus::text(&folder.join("rules").join(&row[0]));
        puzzles.extend(puzzles_in(&text).take(tried));
    }
    assert!(word_every_step(puzzles) > 30_000);
}

#[test]
fn every_technique_has_a_title_and_a_description_in_every_language() {
    for catalogue in Catalogue::built_in_tags().map(|tag| Catalogue::built_in(tag).unwrap()) {
        for technique in Technique::all() {
            let texts =
                [technique.title(), technique.description()].map(|each| catalogue.say(&each));
            assert!(!texts.concat().contains('{'), "{texts:?}");
        }
    }
    assert!(
        Technique::Fish(3)
            .about()
            .starts_with("If a symbol’s places")
    );
}

#[test]
fn german_hints_have_the_right_cases() {
    let german = Catalogue::built_in("de").unwrap();
    let killers = own_killers();
    let steps = killers.flat_map(|puzzle| explain(&puzzle).steps);
    let numbers = Alphabet::numbers(hexadoku::Size::Nine);
    let text = String::from_iter(steps.map(|step| {
        let shown = Diagram::new(&step, numbers);
        [shown.where_to_look, shown.nudge, step.message(numbers)]
            .map(|each| german.say(&each) + "\n")
            .concat()
    }));
    for right in [
        "Sieh dir den markierten Käfig an",
        " im markierten Block ",
        "\nDer ",
        "\nIm ",
    ] {
        assert!(text.contains(right), "{right}");
    }
    for wrong in ["n der markierte ", "n die Zeilen", "dir der "] {
        assert!(!text.contains(wrong), "{wrong}");
    }
}

#[test]
fn the_command_speaks_the_language_that_it_is_given() {
    let run = |args: &[&str], input| hexadoku(&[args, &["--lang", "de"]].concat(), input);
    let (easy, faulty) = (".234 3412 2143 4321", "1234 3412 2143 4322");
    let text = "Zeile 1, Spalte 1 ist das letzte leere Feld in dieser Zeile, und dort fehlt nur noch 1. \
        Also steht 1 in Zeile 1, Spalte 1.";
    assert_eq!(
        run(&["explain"], easy).stdout,
        format!(
            "  1. Versteckter Einer: {text}\nStufe Leicht, Bewertung 1,0 (Versteckter Einer)\n"
        )
    );
    assert_eq!(run(&["solve"], faulty).stdout, "Keine Lösung\n");
    assert_eq!(run(&["rate"], easy).stdout, "Leicht\n");
    assert!(
        run(&["check"], faulty)
            .stdout
            .contains("In z4s4 steht 2; 1 würde passen (eine Lösung)")
    );
    assert!(
        run(&["solve"], "kein Rätsel")
            .stderr
            .starts_with("hexadoku: Standardeingabe: Die Eingabe ")
    );
    let unknown_symbol = run(&["solve", "--alphabet", "1-4"], "1234\n34Q2\n2143\n4321").stderr;
    assert!(
        unknown_symbol.contains("Textzeile 2 enthält „Q“ im Feld z2s3."),
        "{unknown_symbol}"
    );
    assert_eq!(hexadoku(&["--lang", "DE", "rate"], easy).stdout, "Leicht\n");

    // Nothing but the words differs in JSON.
    let mut english = hexadoku(&["explain", "--json"], easy).json();
    english[0]["steps"][0]["text"] = text.into();
    assert_eq!(run(&["explain", "--json"], easy).json(), english);

    let unknown = hexadoku(&["solve", "--lang", "xx"], easy);
    assert!(
        unknown.status == 2 && unknown.stderr.contains("de, "),
        "{}",
        unknown.stderr
    );
}

/// A selector falls back on its default without a word, which would name the wrong rule.
#[test]
fn every_rule_has_words_of_its_own() {
    let ties = |tie: &str| {
        let cell = Cell::new(0, 0);
        [
            message!("hint-tie", tie, cells = cell, others = cell),
            message!(
                "hint-tied-to-filled",
                tie,
                cell,
                other = cell,
                symbol = "1",
                lost = "2"
            ),
        ]
    };
    let mut messages = Vec::from(ties("cage"));
    for rule in Rules::all() {
        messages.extend(name_of(&Constraint::Named(rule)));
        if let Effect::Apart { .. } = rule.definition().effect {
            messages.extend(ties(rule.definition().name));
        }
    }
    let texts = BTreeSet::from_iter(messages.iter().map(Message::to_string));
    assert_eq!(texts.len(), messages.len(), "{texts:#?}");
}
