//! Turning a record of version 1 or 2 into one of version 3, which shows the same positions.

use serde::Deserialize;
use serde_json::{Value, json};

use super::stored_english::{given_name, words_and_drawings};
use super::{GameName, Move, Position, RuleEdit, SavedGame, Standing, Timing};
use crate::board::{Constraint, Grid};

/// Version 2 only adds to version 1, so the same steps serve both. Gives `None` for a damaged record.
pub(super) fn upgraded(mut record: Value) -> Option<SavedGame> {
    replace_rule_edits(&mut record)?;
    let settled = (record["about"]["timeIsSettled"] == true).then_some(Timing::Settled);

    // The other steps replay the history, so they need a record that is known to be sound.
    let mut record = SavedGame::read(record)?;
    record.keep_marks_ruled_out();
    record.find_received_progress();
    record.find_edits();
    record.find_restarts();
    record.find_given_name();
    record.find_drawings();
    record.about.timing = record.forfeit().or(settled);
    Some(record)
}

/// Each way to edit the rules was a kind of move, and no other kind changed them.
fn replace_rule_edits(record: &mut Value) -> Option<()> {
    let mut puzzle = Grid::deserialize(&record["puzzle"]).ok()?;
    for change in record.get_mut("moves")?.as_array_mut()? {
        replace_set_rules(change);
        if let Ok(edit) = RuleEdit::deserialize(&*change) {
            let made = edit.on(&puzzle);
            puzzle = made.ruled(&puzzle).ok()?;
            *change = json!(made);
        }
    }
    Some(())
}

/// `setRules` left the puzzle one named rule, perhaps with regions, and no cage or limit.
fn replace_set_rules(change: &mut Value) {
    if change["kind"] == "setRules" {
        *change = json!({
            "kind": "setVariant",
            "rules": [change["rules"]],
            "regions": change["regions"],
            "keepsCages": false,
            "keepsLimits": false,
        });
    }
}

impl SavedGame {
    /// A mark that was put back after a hint used to stay ruled out, so a later `FillMarks` left it
    /// out. To keep those marks as they were, the move becomes a `Restore` of its old result.
    fn keep_marks_ruled_out(&mut self) {
        let is_fill = |change: &Move| *change == Move::FillMarks;
        let last_fill = self.moves.iter().rposition(is_fill).unwrap_or(0);
        let mut position = Position::new(self.puzzle.clone());
        for change in &mut self.moves[..last_fill] {
            let before = position.progress().clone();
            position.apply(change);
            if let Move::Mark { .. } = change {
                let mut progress = position.progress().clone();
                for (now, then) in progress.cells.iter_mut().zip(&before.cells) {
                    now.removed = then.removed;
                }
                if progress != *position.progress() {
                    *change = Move::Restore { progress };
                    position.apply(change);
                }
            }
        }
    }

    /// Progress from a link was the first move. If the player has undone it, it stays a move.
    fn find_received_progress(&mut self) {
        if let (Some(Move::Restore { progress }), 1..) = (self.moves.first(), self.made) {
            self.progress = Some(progress.clone());
            self.moves.remove(0);
            self.made -= 1;
        }
    }

    /// The mode of a move was not recorded. Repairs of clues, limits and prize cells were offered
    /// in Play, and every other change to the puzzle is taken to have been made in Edit.
    fn find_edits(&mut self) {
        let is_edit = |&index: &usize| match &self.moves[index] {
            Move::Repair { .. } | Move::Prize { .. } => false,
            Move::ChangeRules { add, .. } if matches!(add[..], [Constraint::Limit { .. }, ..]) => {
                false
            }
            other => other.is_about_the_puzzle(),
        };
        self.edits = (0..self.moves.len()).filter(is_edit).collect();
    }

    /// Start again was a `Restore` of nothing but prize cells.
    fn find_restarts(&mut self) {
        for change in &mut self.moves[..self.made] {
            if let Move::Restore { progress } = change {
                let (progress, seconds) = (progress.clone(), None);
                let mut position = Position::new(self.puzzle.emptied());
                position.apply(change);
                if position.standing() == Standing::Fresh {
                    *change = Move::StartAgain { progress, seconds };
                }
            }
        }
    }

    /// Every name was text, in English if the page gave it.
    fn find_given_name(&mut self) {
        if let GameName::Text(text) = &self.about.name
            && let Some(given) = given_name(text, self.puzzle.size().side() as u8)
        {
            self.about.name = GameName::Given(given);
        }
    }

    /// A sentence in English about any drawings followed the setter's words.
    fn find_drawings(&mut self) {
        let stored = self.about.unapplied_rules.as_deref();
        if let Some((words, drawings)) = stored.and_then(words_and_drawings) {
            (self.about.unapplied_rules, self.about.drawings) = (words, Some(drawings));
        }
    }

    /// Why the game's time cannot count, if its history shows that.
    fn forfeit(&self) -> Option<Timing> {
        let mut received = self.progress.iter().flat_map(|progress| &progress.cells);
        let is_solve = |change: &Move| matches!(change, Move::ShowSolution { .. });
        if received.any(|jotting| jotting.entry.is_some()) {
            Some(Timing::CameWithEntries)
        } else {
            self.moves
                .iter()
                .any(is_solve)
                .then_some(Timing::SolutionShown)
        }
    }
}
