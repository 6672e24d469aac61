use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::notation::LinkError;

const REGIONS: &str = "AAABCABBCCDBCDDD";

fn read(fragment: &str) -> Link {
    Link::read(fragment).unwrap().unwrap()
}

fn refusal(fragment: &str) -> LinkError {
    Link::read(fragment).unwrap_err()
}

#[test]
fn links_mark_their_parts_and_read_back() {
    for (variant, pairs) in [
        (String::new(), String::new()),
        (":diagonal".into(), "&rules=diagonal".into()),
        (
            format!(":classic:{REGIONS}"),
            format!("&rules=jigsaw&regions={REGIONS}"),
        ),
        (
            format!(":windoku:{REGIONS}"),
            format!("&rules=windoku+jigsaw&regions={REGIONS}"),
        ),
    ] {
        let game = game_of(&format!("{PUZZLE}{variant}"));
        let fragment = game.link(false);
        let first = if pairs.is_empty() { "." } else { "%2E" };
        assert_eq!(
            fragment,
            format!("p={first}{}{pairs}&alphabet=A-D", &PUZZLE[1..])
        );
        let unmarked = format!("p={PUZZLE}{}", pairs.replace("+jigsaw", ""));
        let escaped = [
            fragment.replace('&', "&amp;"),
            fragment.replace('%', "%25").replace('&', "%26"),
        ];
        for fragment in [fragment, unmarked].iter().chain(&escaped) {
            assert_eq!(&read(fragment).puzzles[0].grid, game.position().clues());
        }
    }
}

#[test]
fn numbers_are_kept_apart_by_plus_signs() {
    let mut game = game_of(&format!("{:.<256}", "PA"));
    game.set_alphabet("1-16".parse().unwrap());
    let fragment = game.link(false);
    assert_eq!(
        fragment,
        format!("p=16+1{}&alphabet=1-16", "+.".repeat(254))
    );
    assert!(read(&fragment).text.starts_with("16 1 . ."));
}

#[test]
fn progress_must_be_whole_and_fit_the_puzzle() {
    let game = after(PUZZLE, [enter(0, 0)]);
    let (fragment, progress) = (game.link(true), game.position().progress());
    let (before, _) = fragment.split_once("&progress=").unwrap();
    assert_eq!(read(&fragment).puzzles[0].progress.as_ref(), Some(progress));
    assert!(matches!(refusal(before), LinkError::CutShort));
    // Links have also been written with their progress last.
    let fragment = format!("p={PUZZLE}&alphabet=A-D&progress={progress}");
    assert_eq!(read(&fragment).puzzles[0].progress.as_ref(), Some(progress));
    assert!(matches!(
        refusal(&fragment[..fragment.len() - 2]),
        LinkError::Progress(ProgressError::Damaged)
    ));
    assert!(matches!(
        refusal(&fragment.replace(PUZZLE, SOLUTION)),
        LinkError::Progress(ProgressError::OtherPuzzle)
    ));
}

#[test]
fn progress_of_version_1_is_read() {
    let mut link = read(&format!(
        "p={PUZZLE}&progress=1-EAEPAQAHAwEHAQoBCwEMAQ0BDgEAAQEBBtAAeQ"
    ));
    let game = after(PUZZLE, [enter(15, 0), Move::Prize { cells: vec![1] }]);
    let progress = link.puzzles[0].progress.take();
    assert_eq!(progress.as_ref(), Some(game.position().progress()));
}

#[test]
fn progress_in_a_link_reads_back_after_any_moves() {
    let moves = every_kind_of_move();
    for seed in 0..200 {
        let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = game_of(PUZZLE);
        for _ in 0..12 {
            game.play(moves.choose(&mut random).unwrap().clone());
            let progress = read(&game.link(true)).puzzles[0].progress.take();
            assert_eq!(progress.as_ref(), Some(game.position().progress()));
        }
    }
}

#[test]
fn lists_of_all_the_candidates_take_no_room_in_a_link() {
    let puzzle = include_str!("../../../examples/puzzles/easy.txt")
        .lines()
        .next_back()
        .unwrap();
    let length = |moves: &[Move]| {
        let mut game = Game::new(puzzle.parse().unwrap(), "A-P".parse().unwrap());
        moves
            .iter()
            .for_each(|change| assert!(game.play(change.clone())));
        game.link(true).len()
    };
    let entry = enter(puzzle.find('.').unwrap(), 0);
    let (fill, bare) = (Move::FillMarks, length(std::slice::from_ref(&entry)));
    assert_eq!(length(&[fill.clone(), entry.clone()]), bare);
    assert_eq!(length(&[entry, fill]), bare);
}

/// What a puzzle implies is part of the format, so this text must stay as it is.
#[test]
fn progress_of_version_3_is_read_beside_its_puzzle() {
    let game = after(PUZZLE, every_kind_of_move().into_iter().take(10));
    let text =
        "3-EAIBDwEBAAIBCAEBAAICAAEFAQACAAECAQAAAAEIAgIAAQgBAQEBAAEAAQAAAAIAAQIBAAAAAQgCABBxAHA";
    let mut link = read(&format!("p={PUZZLE}&progress={text}"));
    let progress = link.puzzles[0].progress.take();
    assert_eq!(progress.as_ref(), Some(game.position().progress()));
}

#[test]
fn a_fragment_without_a_puzzle_is_no_link() {
    for fragment in ["", "help", "alphabet=x&rules=y"] {
        assert!(Link::read(fragment).unwrap().is_none());
    }
}

#[test]
fn unknown_and_repeated_pairs_are_ignored() {
    let link = read(&format!("?%70={PUZZLE}&x=1&p=y&alphabet=a-d&alphabet=z"));
    assert_eq!(link.text, PUZZLE);
}

#[test]
fn only_a_plain_link_has_several_puzzles() {
    let plain = format!("p={PUZZLE}%0A{SOLUTION}&alphabet=A-D");
    assert_eq!(read(&plain).puzzles.len(), 2);
    assert_eq!(read(&format!("{plain}&rules=classic")).puzzles.len(), 1);
}

#[test]
fn only_a_plain_link_gives_its_text_to_be_mended() {
    assert!(matches!(
        refusal("p=AB%20C&alphabet=A-D"),
        LinkError::PlainText { text, alphabet: Some(_), .. } if text == "AB C"
    ));
    assert!(matches!(
        refusal("p=ABC&rules=diagonal"),
        LinkError::Text(_)
    ));
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let with = |pairs: &str| refusal(&format!("p={PUZZLE}&{pairs}"));
    assert!(matches!(with("alphabet=A-"), LinkError::Alphabet));
    assert!(matches!(with("rules=jigsaw"), LinkError::Rules(_)));
    assert!(matches!(
        with("rules=jigsaw&regions=AAAB"),
        LinkError::Rules(_)
    ));
}
