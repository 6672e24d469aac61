//! The player's entries in a picture, by hand or in an app.

use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;
use hexadoku_testing::pictures::{self, Outcome, Sample, Share};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::json;

use crate::screenshot::{Screenshot, convert, file, json_cell, reading};

const BLUE: [u8; 3] = [30, 90, 200];

/// The screenshot's puzzle, and the right entries for every so many of its cells.
fn started(every: usize) -> (String, String) {
    let clues = Screenshot::new().grid;
    let solved = hexadoku(&["solve", "--json"], clues.as_str())
        .json()
        .remove(0);
    let cells = clues
        .chars()
        .zip(solved["solution"].as_str().unwrap().chars())
        .enumerate();
    let entry = |(cell, (clue, right))| {
        if clue == '.' && cell % every == 0 {
            right
        } else {
            '.'
        }
    };
    let entries = cells.map(entry).collect();
    (clues, entries)
}

/// The symbols of `inked` are in this colour, and the others of `grid` in black.
fn in_two_inks(grid: &str, inked: &str, colour: [u8; 3]) -> RgbImage {
    let both = grid.chars().zip(inked.chars());
    let mut pixels = Screenshot::showing(&String::from_iter(both.map(|(a, b)| a.max(b))));
    for (cell, _) in inked.match_indices(|symbol| symbol != '.') {
        Screenshot::paint(
            &mut pixels,
            [cell / 16, cell % 16],
            |place, Rgb([grey, ..])| {
                let is_inside = place.iter().all(|at| at.abs() < 17);
                let lightened =
                    |ink: u8| grey + (u16::from(255 - grey) * u16::from(ink) / 255) as u8;
                Rgb(if is_inside {
                    colour.map(lightened)
                } else {
                    [grey; 3]
                })
            },
        );
    }
    pixels
}

#[test]
fn handwriting_gives_entries_and_a_wrong_one_is_asked_about_as_it_is_written() {
    for sample in pictures::own_paper("half-solved") {
        let score = sample.score();
        assert_eq!(score.outcome, Outcome::Right);
        assert!(
            score.entries.0 > 50 && score.entries.0 + 1 >= score.entries.1,
            "{score:?}"
        );
        let read = reading(&hexadoku(
            &["convert", "--json", sample.path.to_str().unwrap()],
            "",
        ));
        let checked = hexadoku(&["check", "--json"], read.to_string())
            .json()
            .remove(0);
        assert!(
            score.mistakes.1 > 0 && score.mistakes.0 == score.mistakes.1,
            "{score:?}"
        );
        assert_eq!(read["doubtful"], checked["mistakes"]);
    }
}

#[test]
fn an_apps_entries_are_told_by_colour_or_by_strength_even_on_a_full_board() {
    for (every, colour) in [
        (2, BLUE),
        (1, BLUE),
        (40, BLUE),
        (2, [0, 130, 60]),
        (2, [120; 3]),
    ] {
        let (clues, entries) = started(every);
        let mut pixels = in_two_inks(&clues, &entries, colour);
        for _ in ["light", "dark"] {
            let read = reading(&convert(pixels.clone()));
            assert_eq!(
                [&read["puzzle"], &read["entries"], &read["doubtful"]],
                [&json!(clues), &json!(entries), &json!([])],
                "{every} {colour:?}"
            );
            image::imageops::invert(&mut pixels);
        }
    }
}

#[test]
fn an_apps_wrong_entry_is_the_players_mistake_and_not_the_puzzles() {
    let (clues, mut entries) = started(2);
    let cell = entries.find('A').unwrap();
    entries.replace_range(cell..=cell, "B");
    let png = file(in_two_inks(&clues, &entries, BLUE), ImageFormat::Png);
    let checked = reading(&hexadoku(&["check", "--json"], png));
    assert_eq!(
        [&checked["verdict"], &checked["mistakes"]],
        [&json!("unique"), &json!([json_cell(cell)])]
    );
}

#[test]
fn clues_that_are_coloured_by_their_symbol_or_their_place_stay_clues() {
    let clues = Screenshot::new().grid;
    let only = |coloured: &str| clues.replace(|symbol| !coloured.contains(symbol), ".");
    for inked in [only("A"), only("ABCDEF"), ".".repeat(128) + &clues[128..]] {
        let read = reading(&convert(in_two_inks(&clues, &inked, BLUE)));
        assert_eq!(
            [&read["puzzle"], &read["entries"]],
            [&json!(clues), &json!(null)]
        );
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_pictures_with_entries_or_rules_meet_their_targets() {
    let samples = pictures::samples(&corpus::required_folder().join("paper"));
    // The first lacks two printed clues in its label, and the second has a blue entry as a clue.
    // Only the heading of the third says that it is a diagonal puzzle.
    let unfair = ["6x6-1.png", "many-entries.png", "rounded-tiles.png"];
    let is_fair = |sample: &Sample| !unfair.iter().any(|name| sample.path.ends_with(name));
    for (set, percent) in [("killer", 90), ("jigsaw", 80), ("apps", 85), ("pen", 100)] {
        let chosen = samples
            .iter()
            .filter(|sample| sample.set == set && is_fair(sample));
        let scores = Vec::from_iter(chosen.map(|sample| sample.score()));
        let count = |outcome| {
            scores
                .iter()
                .filter(|score| score.outcome == outcome)
                .count()
        };
        let right = count(Outcome::Right);
        assert!(
            right > 0 && 100 * right >= percent * scores.len(),
            "{set}: {scores:?}"
        );
        assert_eq!(count(Outcome::Silent), 0, "{set}: {scores:?}");
        let Share(read, written) = scores.iter().map(|score| score.entries).sum();
        let Share(found, wrong) = scores.iter().map(|score| score.mistakes).sum();
        assert!(
            100 * read >= 98 * written && found == wrong,
            "{set}: {scores:?}"
        );
    }
}
