//! Reading a move from its saved form.
//!
//! For a tagged enum, serde derives a reader for each variant, and together those would add 9 kB
//! to the page's download. One reader for all the fields does the same work.

use serde::Deserialize;

use super::{Move, Progress};
use crate::board::{Candidate, Grid, Regions, Rules};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct MoveFields {
    kind: String,
    cell: Option<usize>,
    cells: Option<Vec<usize>>,
    symbol: Option<usize>,
    from: Option<usize>,
    sum: Option<usize>,
    colour: Option<usize>,
    tidies: Option<bool>,
    place: Option<Vec<Candidate>>,
    remove: Option<Vec<Candidate>>,
    limits: Option<Vec<(usize, u32)>>,
    rules: Option<OneOrMore>,
    boxes: Option<(usize, usize)>,
    regions: Option<Regions>,
    keeps_cages: Option<bool>,
    keeps_limits: Option<bool>,
    solution: Option<Grid>,
    progress: Option<Progress>,
    seconds: Option<u32>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum OneOrMore {
    One(Rules),
    More(Vec<Rules>),
}

impl TryFrom<MoveFields> for Move {
    type Error = &'static str;

    fn try_from(fields: MoveFields) -> Result<Self, Self::Error> {
        fields
            .into_move()
            .ok_or("no move has that kind and those fields")
    }
}

impl MoveFields {
    fn into_move(self) -> Option<Move> {
        let Self {
            cells,
            symbol,
            regions,
            tidies,
            ..
        } = self;
        Some(match (self.kind.as_str(), self.rules) {
            ("setClues", _) => Move::SetClues {
                cells: cells?,
                symbol,
            },
            ("setRules", Some(OneOrMore::One(rules))) => Move::SetRules { rules, regions },
            ("setVariant", Some(OneOrMore::More(rules))) => Move::SetVariant {
                rules,
                boxes: self.boxes,
                regions,
                keeps_cages: self.keeps_cages?,
                keeps_limits: self.keeps_limits?,
            },
            ("setCage", _) => Move::SetCage {
                cells: cells?,
                sum: self.sum?,
            },
            ("removeCages", _) => Move::RemoveCages { cells: cells? },
            ("addLimits", _) => Move::AddLimits {
                limits: self.limits?,
            },
            ("repair", _) => Move::Repair {
                cell: self.cell?,
                symbol: symbol?,
                from: self.from,
            },
            ("enter", _) => Move::Enter {
                cells: cells?,
                symbol: symbol?,
                tidies: tidies?,
            },
            ("mark", _) => Move::Mark {
                cells: cells?,
                symbol: symbol?,
            },
            ("erase", _) => Move::Erase { cells: cells? },
            ("fillMarks", _) => Move::FillMarks,
            ("prize", _) => Move::Prize { cells: cells? },
            ("colour", _) => Move::Colour {
                cells: cells?,
                symbol,
                colour: self.colour?,
            },
            ("setBookmark", _) => Move::SetBookmark,
            ("returnToBookmark", _) => Move::ReturnToBookmark,
            ("removeBookmark", _) => Move::RemoveBookmark,
            ("deduce", _) => Move::Deduce {
                place: self.place?,
                remove: self.remove?,
                tidies: tidies?,
            },
            ("showSolution", _) => Move::ShowSolution {
                solution: self.solution?,
            },
            ("restore", _) => Move::Restore {
                progress: self.progress?,
            },
            ("startAgain", _) => Move::StartAgain {
                progress: self.progress?,
                seconds: self.seconds,
            },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn every_kind_of_move_reads_back_as_it_was_written() {
        let grid: Grid = ".".repeat(16).parse().unwrap();
        let progress = Progress::none(grid.size());
        let moves = json!([
            { "kind": "setClues", "cells": [1], "symbol": 2 },
            { "kind": "setRules", "rules": "diagonal" },
            { "kind": "setVariant", "rules": ["windoku"], "boxes": [1, 4], "keepsCages": true, "keepsLimits": false },
            { "kind": "setCage", "cells": [1, 2], "sum": 3 },
            { "kind": "removeCages", "cells": [1] },
            { "kind": "addLimits", "limits": [[1, 6]] },
            { "kind": "repair", "cell": 1, "symbol": 2, "from": 3 },
            { "kind": "enter", "cells": [1], "symbol": 2, "tidies": true },
            { "kind": "mark", "cells": [1], "symbol": 2 },
            { "kind": "erase", "cells": [1] },
            { "kind": "fillMarks" },
            { "kind": "prize", "cells": [1] },
            { "kind": "colour", "cells": [1], "symbol": 2, "colour": 3 },
            { "kind": "setBookmark" },
            { "kind": "returnToBookmark" },
            { "kind": "removeBookmark" },
            { "kind": "deduce", "place": [[1, 2]], "remove": [[3, 0]], "tidies": false },
            { "kind": "showSolution", "solution": grid },
            { "kind": "restore", "progress": progress },
            { "kind": "startAgain", "progress": progress, "seconds": 65 },
        ]);
        let read = Vec::<Move>::deserialize(&moves).unwrap();
        assert_eq!(serde_json::to_value(&read).unwrap(), moves);
        // So a new kind cannot be forgotten here.
        let variants = include_str!("moves.rs")
            .split("\n}")
            .next()
            .unwrap()
            .lines();
        let is_variant = |line: &&str| {
            line.strip_prefix("    ")
                .is_some_and(|rest| rest.starts_with(char::is_uppercase))
        };
        assert_eq!(variants.filter(is_variant).count(), read.len());
    }

    #[test]
    fn a_move_that_lacks_a_field_or_has_an_unknown_kind_is_refused() {
        let damaged: [Value; 2] = [
            json!({ "kind": "mark", "cells": [1] }),
            json!({ "kind": "dance" }),
        ];
        assert!(damaged.iter().all(|each| Move::deserialize(each).is_err()));
    }
}
