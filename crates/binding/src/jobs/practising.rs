//! The list of techniques, and positions in which to practise them.

use std::pin::pin;

use hexadoku::answer::Refusal;
use hexadoku::generate::practice::{exercise, sizes_for};
use hexadoku::hint::{Exercise, Level, Technique};
use hexadoku::sliced::poll_while;
use hexadoku::wording::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Report;
use super::host::Host;
use crate::failure::Failure;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TechniqueView {
    name: &'static str,
    title: Message,
    about: Message,
    level: Level,
    is_classic: bool,
    uses_figure: bool,
    is_single: bool,
    /// Those of the boards on which it can be practised.
    sides: Vec<usize>,
}

/// One of each name, easiest first.
#[wasm_bindgen(js_name = allTechniques)]
pub fn all_techniques() -> Result<Vec<Ts<TechniqueView>>, Failure> {
    let described = |technique: Technique| TechniqueView {
        name: technique.fixed_name(),
        title: technique.title(),
        about: technique.description(),
        level: technique.level(),
        is_classic: technique.is_classic(),
        uses_figure: technique.uses_figure(),
        is_single: technique.is_single(),
        sides: sizes_for(technique)
            .iter()
            .map(|size| size.side())
            .collect(),
    };
    let all = Technique::all().into_iter();
    all.filter(|&each| Technique::named(each.fixed_name()) == Some(each))
        .map(|each| Ok(described(each).into_ts()?))
        .collect()
}

pub async fn practise(host: &Host, name: &str, side: usize, seed: u64) -> Result<(), Refusal> {
    let offered = Technique::named(name).and_then(|technique| {
        let size = sizes_for(technique).iter().find(|size| size.side() == side);
        Some((technique, *size?))
    });
    let (technique, size) = offered.ok_or_else(|| Refusal::new("that cannot be practised"))?;
    let mut making = pin!(exercise(technique, size, seed));
    loop {
        let made = poll_while(making.as_mut(), || host.has_turn());
        let is_done = made.is_some();
        let (puzzle, removed) = made
            .map(|Exercise { puzzle, removed }| (puzzle, removed))
            .unzip();
        let removed = removed.unwrap_or_default();
        if !host
            .goes_on(is_done, || Report::Practise { puzzle, removed })
            .await
        {
            return Ok(());
        }
    }
}
