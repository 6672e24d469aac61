//! Symbols and sums, as outlines or as text.

use super::{MarkGroup, Typeface, rounded};

/// The glyphs' units to an em.
const EM: f64 = 200.0;
/// From one character to the next, in ems.
pub(super) const ADVANCE: f64 = 0.58;
/// The height of a digit or a capital, in ems.
pub(super) const CAPITAL: f64 = 0.668;
/// How far slanted text leans for each unit of its height. Browsers slant an upright font as much.
pub(super) const SLANT: f64 = 0.25;

/// Notes which glyphs are used, so that the drawing defines only those.
pub(super) struct Lettering<'a> {
    glyphs: Option<&'a str>,
    used: Vec<u8>,
}

impl<'a> Lettering<'a> {
    pub fn new(typeface: Option<&'a Typeface>) -> Self {
        Self {
            glyphs: typeface.map(|typeface| &*typeface.glyphs),
            used: Vec::new(),
        }
    }

    /// `text` is of digits and ASCII letters, and is centred on `x` and `y`.
    pub fn write(&mut self, text: &str, centre: (f64, f64), size: f64) -> String {
        self.write_as(text, centre, &format!("scale({})", rounded(size / EM)))
    }

    /// A pencil mark, which may be squeezed and slanted.
    pub fn write_mark(
        &mut self,
        text: &str,
        centre: (f64, f64),
        MarkGroup { size, squeeze, .. }: &MarkGroup,
        is_slanted: bool,
    ) -> String {
        let [across, down] = [size * squeeze / EM, size / EM].map(rounded);
        let slant = if is_slanted { " skewX(-14)" } else { "" };
        self.write_as(text, centre, &format!("scale({across} {down}){slant}"))
    }

    fn write_as(&mut self, text: &str, (x, y): (f64, f64), transform: &str) -> String {
        let [x, y] = [x, y].map(rounded);
        let mut inner = String::new();
        if self.glyphs.is_none() {
            // The baseline is half a capital's height down.
            inner = format!(
                r#"<text y="67" font-size="200" text-anchor="middle" font-family="'Atkinson Mono',monospace">{text}</text>"#
            );
        }
        for (place, code) in text.bytes().enumerate().filter(|_| self.glyphs.is_some()) {
            let shift = rounded((place as f64 - (text.len() - 1) as f64 / 2.0) * ADVANCE * EM);
            inner += &format!(r##"<use xlink:href="#glyph{code}" x="{shift}"/>"##);
            if !self.used.contains(&code) {
                self.used.push(code);
            }
        }
        format!(r#"<g data-text="{text}" transform="translate({x} {y}) {transform}">{inner}</g>"#)
    }

    pub fn definitions(&self) -> String {
        let mut paths = String::new();
        for line in self.glyphs.unwrap_or_default().lines() {
            if let Some(code) = line.bytes().next().filter(|code| self.used.contains(code)) {
                paths += &format!(r#"<path id="glyph{code}" d="{}"/>"#, &line[1..]);
            }
        }
        format!("<defs>{paths}</defs>")
    }
}
