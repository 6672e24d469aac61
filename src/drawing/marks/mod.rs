//! Where a cell's pencil marks go, on the page, under a hint and on paper.
//!
//! The marks are set in rows, like type. Every way of breaking them into rows is tried at the
//! largest size that fits, and the most legible wins. Centre marks gather in the middle, and corner
//! marks keep to the edges. Only a nearly full list has a fixed place for each symbol.

mod rows;
#[cfg(test)]
mod tests;

use self::rows::{Plan, Style};
use super::lettering::CAPITAL;
use crate::board::{Symbol, SymbolSet};

/// A cage's outline lies this far in, as a share of the cell.
const OUTLINE: f64 = 0.09;
/// In a cell of fewer pixels than this, marks may cross that outline to stay legible.
const CRAMPED: f64 = 30.0;
/// Up to this many marks are never put in fixed places, where they would pass for corner marks.
const FEW: usize = 6;

/// What is in a cell that shows no symbol.
#[derive(Clone, Copy)]
pub struct MarkedCell<'a> {
    /// In CSS pixels, which are also the units of its layout.
    pub side: f64,
    /// By symbol: how many characters its label has.
    pub lengths: &'a [usize],
    pub centre: SymbolSet,
    /// The marks that are set apart from those.
    pub apart: SymbolSet,
    /// Whether they are a hint's ringed candidates. Otherwise they are corner marks.
    pub is_ringed: bool,
    /// Whether it has a cage's outline along its edge, or a figure's dots.
    pub is_caged: bool,
    pub has_sum: bool,
}

#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MarkLayout {
    pub centre: MarkGroup,
    pub apart: MarkGroup,
}

/// Marks of one kind, which share a size.
#[derive(Debug, Default, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MarkGroup {
    /// The font size.
    pub size: f64,
    /// The glyphs' width, as a share of their natural one.
    pub squeeze: f64,
    pub boxes: Vec<MarkBox>,
}

/// The room of one mark, from the cell's top left corner. Its label is centred in it.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MarkBox {
    pub symbol: usize,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// The part of a cell that marks may use. It is as far from the right edge as from the left.
#[derive(Clone, Copy)]
struct Room {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl MarkBox {
    pub fn middle(&self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

impl MarkLayout {
    /// Those that have any marks.
    fn groups(&self) -> impl Iterator<Item = &MarkGroup> {
        let both = [&self.centre, &self.apart].into_iter();
        both.filter(|group| !group.boxes.is_empty())
    }

    fn smallest_font(&self) -> f64 {
        let sizes = self.groups().map(|group| group.size);
        sizes.fold(f64::MAX, f64::min)
    }
}

impl MarkedCell<'_> {
    pub fn lay_out(&self) -> MarkLayout {
        // It is left for the lines and the selection's frame, and grows as the cell can spare it.
        let border = (0.085 * self.side - 0.8).max(1.05);
        if self.is_caged && !self.is_ringed {
            let inside = self.lay_out_in(self.room(OUTLINE * self.side + 0.5));
            if self.side >= CRAMPED || inside.smallest_font() >= self.legible_pixels() {
                return inside;
            }
        }
        // A hint is drawn over the lines, so its rings may reach them.
        self.lay_out_in(self.room(if self.is_ringed { border / 2.0 } else { border }))
    }

    fn lay_out_in(&self, room: Room) -> MarkLayout {
        let rows = Plan::best(self, room);
        let other = match (self.centre.iter().count(), self.apart.iter().count()) {
            // Fixed places can be read by shape, which makes up for some loss of size.
            (centre, 0) if centre > FEW => Some((self.fixed(room), 1.15)),
            _ if self.is_ringed => None,
            (1, 1) => Some((self.paired(room), 0.97)),
            // Kinds that share a row are harder to tell apart, so it takes a large gain.
            (1, 3) | (3, 1) => Some((self.paired(room), 0.7)),
            _ => None,
        };
        other
            .filter(|(layout, bias)| self.merit(layout) * bias >= self.merit(&rows))
            .map_or(rows, |(layout, _)| layout)
    }

    /// How easy the smaller kind of mark is to read. Height counts for more than width, and a few
    /// marks must reach a legible font if they can.
    fn merit(&self, layout: &MarkLayout) -> f64 {
        let merits = (layout.groups()).map(|group| group.size * group.squeeze.sqrt());
        let falls_short = self.count() <= 4 && layout.smallest_font() < self.legible_pixels();
        merits.fold(f64::MAX, f64::min) / if falls_short { 2.0 } else { 1.0 }
    }

    fn room(&self, inset: f64) -> Room {
        // The page's style sheet keeps a sum's font at 8 pixels or more.
        let below_sum = 0.08 * self.side + 0.7 * (0.27 * self.side).max(8.0);
        let top = match self.has_sum {
            true => below_sum.min(self.side / 2.0),
            false => inset,
        };
        Room {
            left: inset,
            top,
            width: self.side - 2.0 * inset,
            height: self.side - inset - top,
        }
    }

    /// Each symbol in its own place, in the keypad's pattern.
    fn fixed(&self, room: Room) -> MarkLayout {
        let style = Style::of_centre(self);
        let cols = (self.lengths.len() - 1).isqrt() + 1;
        let across = room.width / cols as f64;
        let height = room.height / self.lengths.len().div_ceil(cols) as f64;
        let widest = style.width_of(self.longest_label());
        let width = across * widest / (widest + style.gap);
        let size = style.largest(width / widest, height / style.height);
        let place = |symbol: usize| MarkBox {
            symbol,
            x: room.left + across * (symbol % cols) as f64 + (across - width) / 2.0,
            y: room.top + height * (symbol / cols) as f64,
            width,
            height,
        };
        let centre = MarkGroup {
            size,
            squeeze: style.squeeze(size, width / widest),
            boxes: self.centre.iter().map(|mark| place(mark.index())).collect(),
        };
        let apart = MarkGroup::default();
        MarkLayout { centre, apart }
    }

    /// Two marks to a row, whatever their kinds. The corner marks come first.
    fn paired(&self, room: Room) -> MarkLayout {
        let styles = [Style::of_apart(self), Style::of_centre(self)];
        let marks = [self.apart, self.centre].into_iter().enumerate();
        let marks = Vec::from_iter(marks.flat_map(|(kind, set)| {
            let style = &styles[kind];
            let symbols = set.iter().map(Symbol::index);
            symbols.map(move |symbol| (kind, symbol, style.width_of(self.lengths[symbol])))
        }));
        let style = &styles[1];
        let widths = marks.chunks(2).map(|pair| pair[0].2 + pair[1].2 + 0.3);
        let across = room.width / widths.fold(0.0, f64::max);
        let size = style.largest(
            across,
            room.height / (marks.len() / 2) as f64 / style.height,
        );
        let (squeeze, height) = (style.squeeze(size, across), size * style.height);
        let mut groups = [(); 2].map(|()| MarkGroup {
            size,
            squeeze,
            boxes: Vec::new(),
        });
        for (place, &(kind, symbol, width)) in marks.iter().enumerate() {
            let width = width * size * squeeze;
            let (spare_x, spare_y) = (room.width - width, room.height - height);
            let (x, y) = match (place, marks.len()) {
                // A lone centre mark comes as near to the middle as the corner mark lets it.
                (1, 2) => ((marks[0].2 + 0.3) * size * squeeze, 0.7 * spare_y),
                _ => ((place % 2) as f64 * spare_x, (place / 2) as f64 * spare_y),
            };
            groups[kind].boxes.push(MarkBox {
                symbol,
                x: room.left + x,
                y: room.top + y,
                width,
                height,
            });
        }
        let [apart, centre] = groups;
        MarkLayout { centre, apart }
    }

    fn count(&self) -> usize {
        (self.centre.mask().count_ones() + self.apart.mask().count_ones()) as usize
    }

    fn longest_label(&self) -> usize {
        self.lengths.iter().copied().max().unwrap_or(1)
    }

    /// The least font size for so many marks, and the height that their glyphs aim at.
    fn legible_pixels(&self) -> f64 {
        if self.count() <= 2 { 10.0 } else { 8.0 }
    }

    /// The font size that is worth narrow glyphs.
    fn wanted_size(&self) -> f64 {
        // It stays below an entry's, which is smaller in a cage.
        let share = if self.is_caged { 0.4 } else { 0.485 };
        (self.legible_pixels() + 0.1).min(share * self.side) / CAPITAL
    }
}
