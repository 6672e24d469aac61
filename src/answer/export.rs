//! A puzzle, its position or its solution, as cells, a link or a drawing.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::board::Grid;
use crate::drawing::{CaptionRules, Drawing, Typeface};
use crate::notation::{Alphabet, Link, Reading};
use crate::progress::Progress;
use crate::wording::{Catalogue, Message};

const GLYPHS: &str = include_str!("../drawing/typeface/glyphs.txt");
const CAPTION_FONT: &[u8] = include_bytes!("../drawing/typeface/caption.woff2");
/// It fits between the margins of both A4 and Letter.
const MILLIMETRES: usize = 180;

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Puzzle,
    /// The clues, with the entries and marks that came with them.
    Position,
    Solution(&'a Grid),
}

pub struct Export<'a> {
    clues: &'a Grid,
    shown: Grid,
    progress: Progress,
    unapplied_rules: Option<Message>,
}

impl<'a> Export<'a> {
    pub fn of_grid(clues: &'a Grid) -> Self {
        Self {
            clues,
            shown: clues.clone(),
            progress: Progress::none(clues.size()),
            unapplied_rules: None,
        }
    }

    /// Prize cells are part of the puzzle, so every subject has them.
    pub fn new(puzzle: &'a Reading, subject: Subject) -> Self {
        let mut progress = Progress::none(puzzle.grid.size());
        match (&puzzle.progress, subject) {
            (Some(own), Subject::Position) => progress = own.clone(),
            (Some(own), _) => {
                for (bare, jotting) in progress.cells.iter_mut().zip(&own.cells) {
                    bare.is_prize = jotting.is_prize;
                }
            }
            (None, _) => {}
        }
        if let Subject::Solution(solution) = subject {
            for (cell, symbol) in solution.filled() {
                progress.cells[cell].entry = puzzle.grid.cells()[cell].is_none().then_some(symbol);
            }
        }
        Self {
            clues: &puzzle.grid,
            shown: progress.over(&puzzle.grid),
            progress,
            unapplied_rules: puzzle.unapplied().wording(),
        }
    }

    /// Clues and entries alike.
    pub fn cells(&self) -> &Grid {
        &self.shown
    }

    /// What follows the `#`.
    pub fn link(&self, alphabet: Alphabet) -> String {
        let progress = Some(&self.progress).filter(|&own| *own != Progress::none(own.size()));
        Link::write(self.clues, alphabet, progress)
    }

    pub fn svg(&self, alphabet: Alphabet, title: &str, catalogue: &Catalogue) -> String {
        let unapplied_rules = self.unapplied_rules.as_ref().map(|it| catalogue.say(it));
        let rules = CaptionRules {
            states_main_rule: false,
            unapplied_rules: unapplied_rules.as_deref(),
        };
        let rules = rules.wording(self.clues, &self.shown, alphabet);
        let typeface = Typeface {
            glyphs: GLYPHS.to_owned(),
            font: format!("data:font/woff2;base64,{}", STANDARD.encode(CAPTION_FONT)),
        };
        let drawing = Drawing {
            clues: self.clues,
            shown: &self.shown,
            jottings: &self.progress.cells,
            alphabet,
            title,
            rules: &rules.map(|it| catalogue.say(&it)).unwrap_or_default(),
            millimetres: MILLIMETRES,
            typeface: Some(&typeface),
        };
        drawing.svg()
    }
}
