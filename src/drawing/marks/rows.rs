//! Marks set in rows. Lengths in a `Style` or a `Row` are in ems.

use super::super::lettering::{ADVANCE, CAPITAL, SLANT};
use super::{MarkBox, MarkGroup, MarkLayout, MarkedCell, Room};
use crate::board::SymbolSet;

/// How narrow glyphs may be made: at any size, and to reach a legible height.
const SLIGHT_SQUEEZE: f64 = 0.8;
const HARD_SQUEEZE: f64 = 0.58;
const MOST_ROWS: usize = 6;

/// How one kind of mark is set in one cell.
pub(super) struct Style {
    /// A mark's box: its height, and what it adds to the label's width.
    pub height: f64,
    padding: f64,
    /// Between boxes. Where a label can have two digits, it keeps 1 2 from reading as 12.
    pub gap: f64,
    /// Font sizes, in pixels: the one that is worth a hard squeeze, and the limit.
    wanted: f64,
    most: f64,
    /// Past this size glyphs grow only in height, so that a mark never looks like an entry.
    broadest: f64,
}

impl Style {
    pub fn of_centre(cell: &MarkedCell) -> Self {
        let wanted = cell.wanted_size();
        Self {
            height: 1.17 * CAPITAL,
            padding: 0.1,
            gap: if cell.longest_label() > 1 { 0.3 } else { 0.0 },
            wanted,
            most: wanted.max(0.3 * cell.side),
            broadest: 0.45 * cell.side,
        }
    }

    pub fn of_apart(cell: &MarkedCell) -> Self {
        let plain = Self::of_centre(cell);
        if !cell.is_ringed {
            let lean = SLANT * CAPITAL;
            return Self {
                padding: plain.padding + lean,
                gap: (plain.gap - lean).max(0.0),
                ..plain
            };
        }
        let share = if cell.count() == 1 { 0.7 } else { 0.42 };
        Self {
            height: 1.06,
            padding: 0.48,
            gap: 0.0,
            most: plain.most.max(share * cell.side),
            broadest: f64::MAX,
            ..plain
        }
    }

    pub fn width_of(&self, characters: usize) -> f64 {
        ADVANCE * characters as f64 + self.padding
    }

    /// The largest font size, given those at which natural glyphs just fit across and down.
    pub fn largest(&self, across: f64, down: f64) -> f64 {
        let squeezed = (across / HARD_SQUEEZE).min(self.wanted);
        (across / SLIGHT_SQUEEZE)
            .max(squeezed)
            .min(down)
            .min(self.most)
    }

    pub fn squeeze(&self, size: f64, across: f64) -> f64 {
        (across.min(self.broadest) / size).min(1.0)
    }
}

struct Row {
    /// Each symbol, with the width of its box.
    marks: Vec<(usize, f64)>,
    width: f64,
}

/// One kind of mark, broken into rows.
struct Block<'a> {
    style: &'a Style,
    rows: Vec<Row>,
    /// The font size at which the widest row just fits, if not squeezed.
    across: f64,
}

impl<'a> Block<'a> {
    /// The narrowest way to break the marks into each number of rows, from one row up.
    fn all(marks: SymbolSet, style: &'a Style, cell: &MarkedCell, room: Room) -> Vec<Self> {
        let (mut blocks, mut limit) = (Vec::<Self>::new(), f64::MAX);
        loop {
            let mut rows: Vec<Row> = Vec::new();
            for symbol in marks.iter().map(|symbol| symbol.index()) {
                let width = style.width_of(cell.lengths[symbol]);
                match rows.last_mut() {
                    Some(row) if row.width + style.gap + width < limit => {
                        row.marks.push((symbol, width));
                        row.width += style.gap + width;
                    }
                    _ => rows.push(Row {
                        marks: vec![(symbol, width)],
                        width,
                    }),
                }
            }
            let widest = rows.iter().map(|row| row.width).fold(0.0, f64::max);
            if rows.len() > MOST_ROWS || widest >= limit {
                return blocks;
            }
            blocks.pop_if(|wider| wider.rows.len() == rows.len());
            let across = room.width / widest;
            blocks.push(Self {
                style,
                rows,
                across,
            });
            limit = widest - 0.01;
        }
    }

    fn height(&self) -> f64 {
        self.rows.len() as f64 * self.style.height
    }

    /// The largest font size at which it fits this height.
    fn size_within(&self, height: f64) -> f64 {
        match self.rows.len() {
            0 => 0.0,
            _ => self.style.largest(self.across, height / self.height()),
        }
    }

    /// `place` is given a row's number and its spare width. It returns the row's left and top, and
    /// the width to share out between its marks.
    fn set(&self, size: f64, place: &dyn Fn(usize, f64) -> [f64; 3], room: Room) -> MarkGroup {
        let squeeze = self.style.squeeze(size, self.across);
        let (em, height) = (size * squeeze, size * self.style.height);
        let mut boxes = Vec::new();
        for (number, row) in self.rows.iter().enumerate() {
            let [mut x, y, spread] = place(number, room.width - row.width * em);
            for &(symbol, width) in &row.marks {
                let width = width * em;
                boxes.push(MarkBox {
                    symbol,
                    x,
                    y,
                    width,
                    height,
                });
                x += width + self.style.gap * em + spread / (row.marks.len() - 1).max(1) as f64;
            }
        }
        MarkGroup {
            size,
            squeeze,
            boxes,
        }
    }

    /// Centred between `top` and `bottom`, with its middle as near to `middle` as that allows.
    fn centred(&self, size: f64, [top, middle, bottom]: [f64; 3], room: Room) -> MarkGroup {
        let (count, line) = (self.rows.len() as f64, size * self.style.height);
        let leading = ((bottom - top) / count - line).min(0.16 * size);
        let height = count * (line + leading) - leading;
        let top = (middle - height / 2.0).min(bottom - height).max(top);
        let place = |number: usize, spare: f64| {
            let y = top + number as f64 * (line + leading);
            [room.left + spare / 2.0, y, 0.0]
        };
        self.set(size, &place, room)
    }
}

/// One way to arrange a cell's marks.
pub(super) struct Plan<'a> {
    cell: &'a MarkedCell<'a>,
    room: Room,
    centre: &'a Block<'a>,
    apart: &'a Block<'a>,
    /// How many rows of corner marks are at the top. The rest are at the bottom.
    upper_rows: usize,
}

impl Plan<'_> {
    pub fn best(cell: &MarkedCell, room: Room) -> MarkLayout {
        let styles = [Style::of_centre(cell), Style::of_apart(cell)];
        let centres = Block::all(cell.centre, &styles[0], cell, room);
        let mut layouts = Vec::new();
        for apart in &Block::all(cell.apart, &styles[1], cell, room) {
            let rows = apart.rows.len();
            // A sum has the top left corner, so corner marks then start from the bottom.
            let upper_rows = match cell.has_sum {
                true => rows / 2,
                false => rows.div_ceil(2),
            };
            for centre in &centres {
                let plan = Plan {
                    cell,
                    room,
                    centre,
                    apart,
                    upper_rows,
                };
                let layout = plan.stacked();
                layouts.push((cell.merit(&layout) * plan.tidiness(), layout));
            }
        }
        let best = layouts.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        best.expect("the marks always make one row").1
    }

    /// Fewer rows are quicker to read, and a corner mark is best in a corner.
    fn tidiness(&self) -> f64 {
        let rows = &self.apart.rows;
        let is_off_corner = !self.cell.is_ringed && rows.iter().any(|row| row.marks.len() > 2);
        let faults = self.centre.rows.len() + rows.len() + 2 * usize::from(is_off_corner);
        0.95_f64.powi(faults as i32)
    }

    fn stacked(&self) -> MarkLayout {
        let Self {
            cell,
            room,
            centre,
            apart,
            ..
        } = *self;
        // Beside a long list, the marks that are set apart get more than an even share.
        let most = if cell.is_ringed { 1.7 } else { 1.25 };
        let listed = f64::from(cell.centre.mask().count_ones());
        let weight = apart.height() * (listed / 3.0).sqrt().clamp(1.0, most);
        let mut share = room.height * weight / (weight + centre.height());
        if cell.is_ringed {
            // A hint is about its rings, so they stay legible at the others' cost.
            share = share.max((8.5 * apart.height()).min(0.6 * room.height));
        }
        let claimed = apart.size_within(share);
        let centre_size = centre.size_within(room.height - claimed * apart.height());
        let apart_size = apart.size_within(room.height - centre_size * centre.height());

        let (bottom, middle) = (room.top + room.height, cell.side / 2.0);
        if cell.is_ringed {
            let (rings, rest) = (apart_size * apart.height(), centre_size * centre.height());
            let parting = room.top + rings + (room.height - rings - rest) * rings / (rings + rest);
            let top = (room.top + parting) / 2.0;
            return MarkLayout {
                centre: centre.centred(centre_size, [parting, middle, bottom], room),
                apart: apart.centred(apart_size, [room.top, top, parting], room),
            };
        }
        let line = apart_size * apart.style.height;
        let top = room.top + line * self.upper_rows as f64;
        let bottom = bottom - line * (apart.rows.len() - self.upper_rows) as f64;
        MarkLayout {
            centre: centre.centred(centre_size, [top, middle, bottom], room),
            apart: self.in_corners(apart_size),
        }
    }

    fn in_corners(&self, size: f64) -> MarkGroup {
        let Self { room, apart, .. } = *self;
        let line = size * apart.style.height;
        let place = |number: usize, spare: f64| {
            let y = match number < self.upper_rows {
                true => room.top + line * number as f64,
                false => room.top + room.height - line * (apart.rows.len() - number) as f64,
            };
            [room.left, y, spare]
        };
        apart.set(size, &place, room)
    }
}
