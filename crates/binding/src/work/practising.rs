//! The list of techniques, and positions in which to practise them.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Report, Work};
use crate::failure::Failure;
use hexadoku::generate::practice::{exercise, sizes_for};
use hexadoku::hint::{Exercise, Level, Technique};
use hexadoku::sliced::Sliced;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TechniqueView {
    name: &'static str,
    title: String,
    about: &'static str,
    level: Level,
    is_classic: bool,
    is_single: bool,
    /// Those of the boards on which it can be practised.
    sides: Vec<usize>,
}

/// One of each name, easiest first.
#[wasm_bindgen(js_name = allTechniques)]
pub fn all_techniques() -> Result<Vec<Ts<TechniqueView>>, Failure> {
    let described = |technique: Technique| TechniqueView {
        name: technique.fixed_name(),
        title: technique.to_string(),
        about: technique.about(),
        level: technique.level(),
        is_classic: technique.is_classic(),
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

pub struct Practising {
    work: Sliced,
    made: Rc<RefCell<Option<Exercise>>>,
}

impl Practising {
    pub fn new(name: &str, side: usize, seed: u64) -> Result<Self, Failure> {
        let offered = Technique::named(name).and_then(|technique| {
            let size = sizes_for(technique).iter().find(|size| size.side() == side);
            Some((technique, *size?))
        });
        let (technique, size) = offered.ok_or_else(|| Failure::new(&"that cannot be practised"))?;
        let made = Rc::new(RefCell::new(None));
        let shared = Rc::clone(&made);
        let work = Sliced::new(async move {
            shared.replace(Some(exercise(technique, size, seed).await));
        });
        Ok(Self { work, made })
    }
}

impl Work for Practising {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        self.work.run_while(go_on)
    }

    fn report(&mut self) -> Report {
        let (puzzle, removed) = match self.made.take() {
            Some(made) => (Some(made.puzzle), made.removed),
            None => (None, Vec::new()),
        };
        Report::Practise { puzzle, removed }
    }
}
