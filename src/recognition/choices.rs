//! Likelihoods of glyphs, to likelihoods of one alphabet's symbols.

use hexadoku_picture::{Glyph, Likelihoods, Sight};

use crate::board::{Size, Symbol};
use crate::notation::Alphabet;

/// Added to each glyph's likelihood. Without it, a glyph that resembles no symbol of the alphabet
/// would be read with confidence as the nearest one.
const FLOOR: f32 = 1e-4;
/// The picture does not support a choice that is less likely than this, so it is never tried.
pub const LEAST_CHANCE: f32 = 0.002;

/// What one cell may hold, likeliest first. `None` is no clue. The chances add up to 1.
#[derive(Clone, Debug)]
pub struct Choices(Vec<(Option<Symbol>, f32)>);

impl Choices {
    /// From weights, which need not add up to anything.
    pub fn new(weights: impl IntoIterator<Item = (Option<Symbol>, f32)>) -> Self {
        let mut choices = Vec::from_iter(weights);
        let total: f32 = choices.iter().map(|(_, weight)| weight).sum();
        choices.iter_mut().for_each(|(_, weight)| *weight /= total);
        choices.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(choices)
    }

    /// Every cell's choices in the alphabet and letter case that explain the glyphs best.
    pub fn in_likeliest_alphabet(
        sight: &Sight,
        size: Size,
        given: Option<Alphabet>,
    ) -> (Alphabet, Vec<Self>) {
        let alphabets =
            Alphabet::of_size(size).filter(|&each| given.is_none_or(|given| given == each));
        let scripts = alphabets
            .flat_map(|alphabet| [false, true].map(|is_small| Script::new(alphabet, is_small)));
        let mut best = (Script::new(Alphabet::letters(size), false), f32::MIN);
        for script in scripts {
            let fit = sight
                .cells
                .iter()
                .map(|cell| cell.print * script.mass(cell).ln())
                .sum();
            // Of alphabets that fit about as well, the first is preferred.
            if fit > best.1 + 0.5 {
                best = (script, fit);
            }
        }
        let (script, _) = best;
        (
            script.alphabet,
            sight
                .cells
                .iter()
                .map(|cell| script.choices(cell))
                .collect(),
        )
    }

    /// Every cell's choices as an entry.
    pub fn of_handwriting(sight: &Sight, alphabet: Alphabet) -> Vec<Self> {
        let script = Script::new(alphabet, false);
        let choices = |cell: &Likelihoods| match cell.hand > cell.blank {
            true => Self::new(
                script
                    .glyphs
                    .iter()
                    .map(|&(symbol, glyph)| (Some(symbol), cell.of(glyph) + FLOOR)),
            ),
            false => Self::new([(None, 1.0)]),
        };
        sight.cells.iter().map(choices).collect()
    }

    fn iter(&self) -> impl Iterator<Item = (Option<Symbol>, f32)> {
        self.0.iter().copied()
    }

    pub fn supported(&self) -> impl Iterator<Item = (Option<Symbol>, f32)> {
        self.iter().filter(|&(_, chance)| chance >= LEAST_CHANCE)
    }

    pub fn likeliest(&self) -> Option<Symbol> {
        self.0.first().and_then(|&(choice, _)| choice)
    }

    pub fn chance_of(&self, choice: Option<Symbol>) -> f32 {
        self.iter()
            .find(|&(own, _)| own == choice)
            .map_or(0.0, |(_, chance)| chance)
    }
}

/// An alphabet in one letter case.
struct Script {
    alphabet: Alphabet,
    glyphs: Vec<(Symbol, Glyph)>,
}

impl Script {
    fn new(alphabet: Alphabet, is_small: bool) -> Self {
        let glyph = |symbol| {
            let label = alphabet.label(symbol).to_string();
            Some((
                symbol,
                Glyph::of(&if is_small {
                    label.to_ascii_lowercase()
                } else {
                    label
                })?,
            ))
        };
        let glyphs = alphabet.size().symbols().filter_map(glyph).collect();
        Self { alphabet, glyphs }
    }

    /// How likely the cell's glyph is to be any of these.
    fn mass(&self, cell: &Likelihoods) -> f32 {
        self.glyphs
            .iter()
            .map(|&(_, glyph)| cell.of(glyph) + FLOOR)
            .sum()
    }

    fn choices(&self, cell: &Likelihoods) -> Choices {
        // The grid is upright by now, so what looks turned is print too, such as a 6 or a 9.
        let scale = (cell.print + cell.turned) / self.mass(cell);
        let symbols = self
            .glyphs
            .iter()
            .map(|&(symbol, glyph)| (Some(symbol), scale * (cell.of(glyph) + FLOOR)));
        Choices::new(symbols.chain([(None, cell.blank + cell.hand)]))
    }
}
