//! Levels, and the pictures of steps.

use super::mirror::mirror;
use crate::board::Candidate;
use crate::hint::Level;
use crate::hint::diagram::{Arrow, Drawing, LinkPicture, Picture, Role, Spot};

mirror! {
    #[serde(rename_all = "lowercase")]
    enum Level { Easy, Medium, Hard, Expert, Extreme }

    #[serde(rename_all = "camelCase")]
    struct Picture {
        where_to_look: String,
        focus: Vec<usize>,
        technique: String,
        name: &'static str,
        about: &'static str,
        nudge: String,
        links: Vec<LinkPicture>,
        reasons: Vec<String>,
        conclusion: String,
        finding: String,
        is_single: bool,
        place: Vec<Candidate>,
        remove: Vec<Candidate>,
        candidates: Vec<u32>,
        witnesses: Vec<usize>,
        drawing: Drawing,
    }

    struct LinkPicture {
        label: String,
        text: String,
        drawing: Drawing,
        adds: Vec<Spot>,
        inner: Vec<LinkPicture>,
    }

    struct Drawing {
        bases: Vec<usize>,
        covers: Vec<usize>,
        spots: Vec<Spot>,
        arrows: Vec<Arrow>,
    }

    struct Spot {
        cell: usize,
        symbol: usize,
        role: Role,
    }

    #[serde(rename_all = "camelCase")]
    enum Role { Placed, Removed, True, False, Supposed, Possible, Fin, RemovedEarlier }

    struct Arrow {
        from: usize,
        to: usize,
        forces: bool,
    }
}
