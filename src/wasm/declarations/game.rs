//! Games, their moves and their saved form.

use super::mirror::mirror;
use crate::board::{Candidate, Grid, Regions, Rules};
use crate::game::{
    About, Doubt, DoubtReason, Kind, Mode, Move, Progress, Record as SavedGame, Restarts, Standing,
    Timing,
};
use crate::notation::{Alphabet, Layout, Reason};
use crate::wording::statements::Statement;

mirror! {
    struct Statement {
        title: &'static str,
        statement: &'static str,
    }

    #[serde(rename_all = "camelCase")]
    deserialized enum Layout { Line, Rows, Framed, Csv, Constraints }

    #[serde(rename_all = "camelCase")]
    enum Reason { Comment, Words, Spacer, Heading, Solution, Section }

    #[serde(rename_all = "camelCase")]
    enum Kind { Blank, Clue, Entry, Solved }

    #[serde(rename_all = "camelCase")]
    enum Standing { Fresh, UnderWay, Won, Shown }

    #[serde(tag = "kind", rename_all = "camelCase")]
    enum Move {
        SetClues { cells: Vec<usize>, #[tsify(optional)] symbol: Option<usize> },
        SetRules { rules: Rules, #[tsify(optional)] regions: Option<Regions> },
        #[serde(rename_all = "camelCase")]
        SetVariant {
            rules: Vec<Rules>,
            #[tsify(optional)] boxes: Option<(usize, usize)>,
            #[tsify(optional)] regions: Option<Regions>,
            keeps_cages: bool,
            keeps_limits: bool
        },
        SetCage { cells: Vec<usize>, sum: usize },
        RemoveCages { cells: Vec<usize> },
        AddLimits { limits: Vec<(usize, u32)> },
        Repair { cell: usize, symbol: usize, #[tsify(optional)] from: Option<usize> },
        Enter { cells: Vec<usize>, symbol: usize, tidies: bool },
        Mark { cells: Vec<usize>, symbol: usize },
        Erase { cells: Vec<usize> },
        FillMarks,
        Prize { cells: Vec<usize> },
        Colour { cells: Vec<usize>, #[tsify(optional)] symbol: Option<usize>, colour: usize },
        SetBookmark,
        ReturnToBookmark,
        RemoveBookmark,
        Deduce { place: Vec<Candidate>, remove: Vec<Candidate>, tidies: bool },
        ShowSolution { solution: Grid },
        Restore { progress: Progress },
        StartAgain { progress: Progress, #[tsify(optional)] seconds: Option<u32> }
    }

    struct SavedGame {
        version: u32,
        about: About,
        puzzle: Grid,
        alphabet: Alphabet,
        #[tsify(optional)]
        progress: Option<Progress>,
        moves: Vec<Move>,
        #[tsify(optional)]
        edits: Vec<usize>,
        made: usize,
    }

    #[serde(rename_all = "camelCase")]
    struct About {
        name: String,
        mode: Mode,
        seconds: u32,
        saved_at: u64,
        revision: u32,
        #[tsify(optional)]
        unapplied_rules: Option<String>,
        #[tsify(optional)]
        timing: Option<Timing>,
        #[tsify(optional)]
        doubts: Option<Vec<Doubt>>,
    }

    #[serde(rename_all = "camelCase")]
    enum Timing { Counted, CameWithEntries, SolutionShown, Walked, ClockLost, Settled }

    #[serde(rename_all = "camelCase")]
    struct Doubt {
        cell: usize,
        reason: DoubtReason,
        #[tsify(optional)]
        symbol: Option<usize>,
        is_confirmed: bool,
    }

    #[serde(rename_all = "camelCase")]
    enum DoubtReason { Unsure, Changed, Handwriting, Clash, CutOff }

    struct Restarts {
        seconds: u32,
        untimed: usize,
    }

    #[serde(rename_all = "camelCase")]
    enum Mode { Edit, Play }
}
