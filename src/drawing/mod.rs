//! A board as SVG, for files and for the printed page.
//!
//! Styling uses attributes, not CSS. Every program that imports SVG understands them, and the
//! page's Content-Security-Policy allows them.

mod caption;
mod cells;
mod figures;
mod lettering;
mod lines;
mod marks;
mod paths;
#[cfg(test)]
mod tests;

pub use self::caption::CaptionRules;
use self::lettering::Lettering;
pub use self::marks::{MarkBox, MarkGroup, MarkLayout, MarkedCell};
pub use self::paths::LinePaths;
pub use crate::board::cages::{corners, outline};
use crate::board::{Grid, Sketch};
use crate::notation::Alphabet;
use crate::progress::Jotting;

/// A cell's side, in the drawing's units.
const CELL: usize = 100;
const MARGIN_MILLIMETRES: f64 = 2.0;

pub struct Drawing<'a> {
    pub clues: &'a Grid,
    /// The clues, with any entries or the solution.
    pub shown: &'a Grid,
    /// By cell. The pencil marks and prize cells are drawn.
    pub jottings: &'a [Jotting],
    pub alphabet: Alphabet,
    /// Empty for none.
    pub title: &'a str,
    /// The words of [`CaptionRules`], in the reader's language. Empty for none.
    pub rules: &'a str,
    /// The board's width on paper, with any outside clues, which decides the weight of its lines and the size of its caption.
    pub millimetres: usize,
    /// The typeface to embed. It is `None` for a drawing in the web page, which uses the page's
    /// fonts.
    pub typeface: Option<&'a Typeface>,
}

/// What a file carries, so as to look the same anywhere. `npm run lettering` writes both parts.
pub struct Typeface {
    /// The symbols' outlines. Each line has a character, and then its path around the origin.
    pub glyphs: String,
    /// The caption's font, as a `data:` address.
    pub font: String,
}

impl Drawing<'_> {
    /// The whole document, on one line.
    pub fn svg(&self) -> String {
        let (caption, sketch) = (caption::draw(self), Sketch::of(self.clues.shape()));
        let mut lettering = Lettering::new(self.typeface);
        let (washes, inks) = (
            figures::washes(&sketch),
            figures::inks(&sketch, &mut lettering),
        );
        let cells = cells::draw(self, &sketch.inked, &mut lettering);
        let margin = self.units(MARGIN_MILLIMETRES);
        let (left, top) = (-margin, rounded(-margin - caption.height));
        let width = rounded(self.width() + 2.0 * margin);
        let height = rounded(width + caption.height);
        let on_paper = |length: f64| rounded(length / self.width() * self.millimetres as f64);
        let frame = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}mm" height="{}mm" viewBox="{left} {top} {width} {height}">"##,
            on_paper(width),
            on_paper(height),
        );
        let paper = format!(
            r##"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#fff"/>"##
        );
        let (glyphs, lines) = (lettering.definitions(), lines::draw(self, &sketch, &washes));
        let board = match sketch.margins {
            [0, 0] => format!("{lines}{cells}{inks}"),
            [near, far] => {
                let scale = self.width() / (self.width() + (near + far) as f64);
                let place = format!("scale({}) translate({near} {near})", rounded(scale));
                format!(r#"<g transform="{place}">{lines}{cells}{inks}</g>"#)
            }
        };
        format!("{frame}{glyphs}{paper}{}{board}</svg>", caption.svg)
    }

    fn side(&self) -> usize {
        self.clues.size().side()
    }

    fn width(&self) -> f64 {
        (self.side() * CELL) as f64
    }

    /// A length on paper in the drawing's units.
    fn units(&self, millimetres: f64) -> f64 {
        rounded(millimetres * self.width() / self.millimetres as f64)
    }

    /// The top left corner of a cell.
    fn corner_of(&self, cell: usize) -> (usize, usize) {
        (cell % self.side() * CELL, cell / self.side() * CELL)
    }
}

fn rounded(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0
}
