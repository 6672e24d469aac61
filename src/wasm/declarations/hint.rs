//! Levels, and the pictures of steps.

use super::mirror::mirror;
use crate::hint::Level;
use crate::hint::picture::{Arrow, Picture, Role, Spot};

mirror! {
    #[serde(rename_all = "lowercase")]
    enum Level { Easy, Medium, Hard, Expert, Extreme }

    #[serde(rename_all = "camelCase")]
    struct Picture {
        where_to_look: String,
        focus: Vec<usize>,
        technique: String,
        about: &'static str,
        nudge: String,
        reasons: Vec<String>,
        conclusion: String,
        finding: String,
        is_single: bool,
        place: Vec<(usize, usize)>,
        remove: Vec<(usize, usize)>,
        bases: Vec<usize>,
        covers: Vec<usize>,
        witnesses: Vec<usize>,
        spots: Vec<Spot>,
        arrows: Vec<Arrow>,
    }

    struct Spot {
        cell: usize,
        symbol: usize,
        role: Role,
        reason: Option<usize>,
    }

    #[serde(rename_all = "camelCase")]
    enum Role { Placed, Removed, True, False, Possible, RemovedEarlier }

    struct Arrow {
        from: usize,
        to: usize,
        forces: bool,
        reason: usize,
    }
}
