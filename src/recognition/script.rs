//! Likelihoods of glyphs, to likelihoods of one alphabet's symbols.

use hexadoku_picture::{Glyph, Likelihoods};

use super::choices::Choices;
use crate::board::Symbol;
use crate::notation::Alphabet;

/// Added to each glyph's likelihood. Without it, a glyph that resembles no symbol of the alphabet
/// would be read with confidence as the nearest one.
const FLOOR: f32 = 1e-4;
/// How likely a player is to write a letter in the case that the puzzle does not use.
const OTHER_CASE: f32 = 0.3;

/// An alphabet in one letter case.
pub struct Script {
    pub alphabet: Alphabet,
    /// Each symbol's glyph in that case, and in the other.
    glyphs: Vec<(Symbol, [Glyph; 2])>,
}

impl Script {
    /// The one that explains the print best. Of those that do about as well, the first is taken.
    pub fn likeliest(cells: &[Likelihoods], first: Alphabet, others: &[Alphabet]) -> Self {
        let fit = |script: &Self| -> f32 {
            let each = cells.iter().map(|cell| cell.print * script.mass(cell).ln());
            each.sum()
        };
        let alphabets = [&first].into_iter().chain(others);
        let scripts =
            alphabets.flat_map(|&each| [false, true].map(|is_small| Self::new(each, is_small)));
        scripts.fold(Self::new(first, false), |best, script| {
            if fit(&script) > fit(&best) + 0.5 {
                script
            } else {
                best
            }
        })
    }

    fn new(alphabet: Alphabet, is_small: bool) -> Self {
        let glyphs = |symbol| {
            let label = alphabet.label(symbol).to_string();
            let (capital, small) = (Glyph::of(&label)?, Glyph::of(&label.to_ascii_lowercase())?);
            Some((
                symbol,
                if is_small {
                    [small, capital]
                } else {
                    [capital, small]
                },
            ))
        };
        let glyphs = alphabet.size().symbols().filter_map(glyphs).collect();
        Self { alphabet, glyphs }
    }

    /// How likely the cell's glyph is to be any of these.
    fn mass(&self, cell: &Likelihoods) -> f32 {
        let each = self.glyphs.iter();
        each.map(|&(_, [glyph, _])| cell.of(glyph) + FLOOR).sum()
    }

    /// The cell as a clue. `share` is the chance that print there is a clue, and not an app's entry.
    pub fn clue(&self, cell: &Likelihoods, share: f32) -> Choices {
        let scale = share * cell.print / self.mass(cell);
        let symbols = (self.glyphs.iter())
            .map(|&(symbol, [glyph, _])| (Some(symbol), scale * (cell.of(glyph) + FLOOR)));
        let none = cell.blank + cell.hand + (1.0 - share) * cell.print;
        Choices::new(symbols.chain([(None, none)]))
    }

    /// What is written in a cell that has no clue, unless that is two pencil marks.
    pub fn entry(&self, cell: &Likelihoods) -> Option<Choices> {
        // In a 9×9, a 23 is two marks.
        let pairs = (10..=25).filter_map(|number: u8| Glyph::of(&number.to_string()));
        let is_foreign = |pair: &Glyph| self.glyphs.iter().all(|(_, [glyph, _])| glyph != pair);
        let foreign: f32 = pairs.filter(is_foreign).map(|pair| cell.of(pair)).sum();
        let weight =
            |[own, other]: [Glyph; 2]| cell.of(own).max(OTHER_CASE * cell.of(other)) + FLOOR;
        let symbols = (self.glyphs.iter()).map(|&(symbol, glyphs)| (Some(symbol), weight(glyphs)));
        (foreign < 0.9).then(|| Choices::new(symbols))
    }
}
