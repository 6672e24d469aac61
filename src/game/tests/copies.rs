use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;
use crate::progress::sealed;

/// A copy of one game, as a device stores it.
#[derive(Clone)]
struct Stored(Game, About);

impl Stored {
    fn begun(puzzle: &str) -> Self {
        let about =
            json!({ "name": "Mine", "mode": "play", "seconds": 0, "savedAt": 0, "revision": 0 });
        Self(game_of(puzzle), serde_json::from_value(about).unwrap())
    }

    fn from_link(fragment: &str) -> Self {
        let puzzle = Link::read(fragment).unwrap().unwrap().puzzles.remove(0);
        let (progress, details) = (puzzle.progress.unwrap(), puzzle.handover.unwrap());
        let (game, about) =
            Game::handed_over(puzzle.grid, puzzle.alphabet, progress, &details).unwrap();
        Self(game, about)
    }

    fn copy(&self) -> GameCopy {
        GameCopy::new("id", self.0.clone(), self.1.clone())
    }

    fn sent(&self) -> Self {
        Self::from_link(&self.copy().link())
    }

    fn adopted(&self, number: u32) -> Self {
        Self(self.0.clone(), self.copy().adopted(number))
    }

    fn change(&mut self, action: impl FnOnce(&mut Game) -> bool) -> &mut Self {
        assert!(action(&mut self.0));
        self.1.revision += 1;
        self
    }

    fn play(&mut self, change: Move) -> &mut Self {
        self.change(|game| game.play(change))
    }

    fn undo(&mut self) -> &mut Self {
        self.change(|game| game.undo(Mode::Play))
    }

    fn receive(&mut self, theirs: &Self) -> Comparison {
        let comparison = self.copy().compare(&theirs.copy());
        (self.0, self.1) = self.copy().merged(&theirs.copy());
        self.1.revision += 1;
        comparison
    }
}

fn two_devices() -> (Stored, Stored) {
    let mut here = Stored::begun(PUZZLE);
    let there = here.play(enter(0, 0)).sent().adopted(1);
    (here, there)
}

#[test]
fn a_game_arrives_whole_and_starts_again_from_its_clues() {
    let mut here = Stored::begun(PUZZLE);
    for change in every_kind_of_move().into_iter().take(10) {
        here.play(change);
    }
    here.1.seconds = 65;
    let Stored(mut game, about) = here.sent();
    assert_eq!(game.position(), here.0.position());
    assert_eq!((about.name, about.seconds), (here.1.name, 65));
    assert!(!game.can_undo(Mode::Play));
    game.play(game.way_to_start(65));
    assert_eq!(game.position().standing(), Standing::Fresh);
}

#[test]
fn going_back_keeps_what_was_right_in_a_game_that_arrived() {
    let mut here = Stored::begun(PUZZLE);
    let Stored(mut game, _) = here.play(enter(15, 1)).play(enter(0, 0)).sent();
    game.play(game.way_back(&SOLUTION.parse().unwrap()));
    assert_eq!(shown(&game), "A.CDCDAB.ADCDCB.");
}

#[test]
fn a_game_that_comes_back_is_one_move_even_if_its_clues_were_changed() {
    let (mut here, mut there) = two_devices();
    there.play(enter(1, 1)).play(set_clue(2, None)).1.seconds = 90;
    assert_eq!(here.receive(&there.sent()), Comparison::Newer);
    assert_eq!(
        (here.0.position(), here.1.seconds),
        (there.0.position(), 90)
    );
    assert_eq!(shown(&here.undo().0), "A.CDCDAB.ADCDCB.");
    assert_eq!(here.receive(&there.sent()), Comparison::Newer);
}

#[test]
fn a_move_that_was_put_back_is_no_conflict() {
    let (mut here, mut there) = two_devices();
    here.play(enter(8, 0)).undo();
    there.play(enter(1, 1));
    assert_eq!(here.receive(&there.sent()), Comparison::Newer);
    there.play(enter(8, 0)).play(erase(8));
    assert_eq!(
        there.receive(&here.play(enter(8, 1)).sent()),
        Comparison::Newer
    );
}

#[test]
fn a_history_that_goes_on_from_ours_is_taken_whole() {
    let mut here = Stored::begun(PUZZLE);
    let mut there = here.play(enter(0, 0)).adopted(1);
    there.play(enter(1, 1)).play(enter(8, 1));
    assert_eq!(here.receive(&there), Comparison::Newer);
    assert_eq!(shown(&here.undo().0), "ABCDCDAB.ADCDCB.");
}

#[test]
fn a_backup_of_a_browser_that_is_played_on_does_not_overwrite_it() {
    let mut here = Stored::begun(PUZZLE);
    let mut backup = here.clone();
    backup.play(enter(1, 1)).play(enter(8, 1));
    here.play(enter(0, 0));
    assert_eq!(here.receive(&backup.sent()), Comparison::Diverged);
    assert_eq!(backup.receive(&here.sent()), Comparison::Diverged);
}

/// Each move adds a mark of its own, so one position follows another just if it has all its marks.
#[test]
fn links_in_any_order_never_overwrite_a_move() {
    let marks_of = |Stored(game, _): &Stored| -> BTreeSet<usize> {
        let jottings = game.position().jottings().iter().enumerate();
        let marked = jottings.filter(|(_, jotting)| jotting.corner_marks.mask() != 0);
        marked.map(|(cell, _)| cell).collect()
    };
    for seed in 0..100 {
        let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut copies = vec![Stored::begun(&".".repeat(81))];
        let mut links = vec![copies[0].sent()];
        for cell in 0..81 {
            let (at, count) = (random.random_range(0..copies.len()), copies.len());
            let link = links[links.len() - 1 - random.random_range(0..links.len().min(3))].clone();
            match random.random_range(0..8) {
                0 => _ = copies[at].play(corner_mark(&[cell], Some(0))),
                1 if count < 4 => copies.push(link.adopted(count as u32)),
                1..4 => links.push(copies[at].sent()),
                _ => {
                    let (ours, theirs) = (marks_of(&copies[at]), marks_of(&link));
                    let expected = match (ours.is_subset(&theirs), theirs.is_subset(&ours)) {
                        (true, true) => Comparison::Same,
                        (true, false) => Comparison::Newer,
                        (false, true) => Comparison::Older,
                        (false, false) => Comparison::Diverged,
                    };
                    assert_eq!(copies[at].receive(&link), expected, "seed {seed}");
                    assert!(marks_of(&copies[at]).is_superset(&ours));
                }
            }
        }
    }
}

#[test]
fn only_a_first_win_is_left_for_the_other_device_to_count() {
    let mut here = Stored::begun(PUZZLE);
    for (cell, symbol) in [(0, 0), (1, 1), (8, 1), (15, 0)] {
        here.play(enter(cell, symbol));
    }
    here.1.timing = Some(Timing::Counted);
    assert_eq!(here.sent().1.timing, None);
    assert_eq!(here.play(erase(0)).sent().1.timing, Some(Timing::Counted));
    assert_eq!(
        here.play(enter(0, 0)).sent().1.timing,
        Some(Timing::Counted)
    );
}

#[test]
fn details_that_are_damaged_or_newer_are_refused() {
    let game = game_of(PUZZLE);
    let refusal = |details: &str| {
        let (puzzle, progress) = (game.start.clone(), game.position().progress().clone());
        Game::handed_over(puzzle, game.alphabet(), progress, details).err()
    };
    let mut about = json!(Stored::begun(PUZZLE).sent().1);
    let sealed_as =
        |version, about: &serde_json::Value| sealed::write(version, about.to_string().as_bytes());
    let sound = sealed_as(1, &about);
    assert_eq!(refusal(&sound), None);
    assert_eq!(refusal(&sealed_as(2, &about)), Some(ProgressError::Newer));
    about["doubts"] = json!([{ "cell": 16, "reason": "unsure", "isConfirmed": false }]);
    for damaged in [&sound[..sound.len() - 1], &sealed_as(1, &about), ""] {
        assert_eq!(refusal(damaged), Some(ProgressError::Damaged));
    }
}
