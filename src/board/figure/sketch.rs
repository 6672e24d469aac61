//! How a puzzle's rules look: one list of traces and labels, for the board, for print and for SVG.
//! Lengths are hundredths of a cell.

use std::ops::{Add, Mul, Sub};

use serde::Serialize;

use super::Placed;
use crate::board::Shape;
use crate::board::outline::{inset_outline, pieces, squares};

const CELL: f64 = 100.0;
/// The depth of one row of outside clues.
const MARGIN: usize = 72;
/// The width of a fine line, such as an arrow's.
const FINE: u8 = 5;
const TAG_SIZE: u8 = 26;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    /// Through each house that a rule adds along a line, such as a diagonal. Like the next two, it is
    /// a path that the page and the drawings each style, and it may be empty.
    pub through: String,
    /// The cells of any other house that a named rule adds, such as a window.
    pub shade: String,
    pub cages: String,
    /// Lines and shading, from the bottom up. They are drawn faintly, so that symbols show through.
    pub washes: Vec<Trace>,
    /// Dots and frames, which lie over the grid's lines.
    pub inks: Vec<Trace>,
    pub labels: Vec<Label>,
    /// The cells whose edges have such ink, of which pencil marks should keep clear.
    pub inked: Vec<usize>,
    /// The room that it needs above and to the left of the board, and below and to the right.
    pub margins: [usize; 2],
    #[serde(skip)]
    side: usize,
    /// How many figures of the current one's kind came before it.
    #[serde(skip)]
    turn: usize,
    /// Whether the figures of that kind differ in their numbers.
    #[serde(skip)]
    is_mixed: bool,
    /// Where each outside clue would stand if it were alone.
    #[serde(skip)]
    slots: Vec<Point>,
    /// The middle of the border of each mark between two cells.
    #[serde(skip)]
    borders: Vec<Point>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// In SVG's notation.
    pub path: String,
    pub fill: Option<Tint>,
    pub stroke: Option<Tint>,
    pub width: u8,
    /// The length of the gaps in its line, or 0.
    pub gap: u8,
}

/// Digits and ASCII letters, centred on a point.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Label {
    pub text: String,
    pub x: f64,
    pub y: f64,
    pub size: u8,
    pub tint: Tint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    Ink,
    Paper,
    /// These two stay as they are in a dark theme, because the rules name them.
    Black,
    White,
    Grey,
    Green,
    Purple,
    Blue,
    Orange,
    Teal,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Point {
    /// The step of length 1 that leads towards the other.
    pub fn towards(self, other: Self) -> Self {
        let way = other - self;
        way * (1.0 / way.0.hypot(way.1).max(1.0))
    }

    /// Turned by a right angle.
    pub fn turned(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn circle(self, radius: f64) -> String {
        let arc = |across: f64| format!("a{radius} {radius} 0 1 0 {across} 0");
        let start = path(&[self - Point(radius, 0.0)]);
        format!("{start}{}{}z", arc(2.0 * radius), arc(-2.0 * radius))
    }

    pub fn line_to(self, other: Self) -> String {
        path(&[self, other])
    }

    /// The outline of all that is within the radius of the line to the other point.
    pub fn pill(self, other: Self, radius: f64) -> String {
        let across = self.towards(other).turned() * radius;
        let arc = |Point(x, y)| format!("A{radius} {radius} 0 0 0 {x:.0} {y:.0}");
        let (out, back) = ((self + across).line_to(other + across), self - across);
        let (Point(x, y), ends) = (back, [arc(other - across), arc(self + across)]);
        format!("{out}{}L{x:.0} {y:.0}{}z", ends[0], ends[1])
    }

    /// A square that has a corner this far from the point.
    pub fn square(self, corner: Point) -> String {
        let turned = corner.turned();
        path(&[self + corner, self + turned, self - corner, self - turned]) + "z"
    }

    /// A "v" with its tip at the point, heading this way.
    pub fn chevron(self, way: Point, length: f64) -> String {
        let (base, across) = (self - way * length, way.turned() * length);
        path(&[base + across, self, base - across])
    }
}

fn path(points: &[Point]) -> String {
    let part = |(at, Point(x, y)): (usize, &Point)| {
        format!("{}{x:.0} {y:.0}", if at == 0 { 'M' } else { 'L' })
    };
    points.iter().enumerate().map(part).collect()
}

impl Trace {
    fn new(path: String, fill: Option<Tint>, stroke: Option<Tint>, width: u8) -> Self {
        Self {
            path,
            fill,
            stroke,
            width,
            gap: 0,
        }
    }
}

impl Sketch {
    pub fn of(shape: &Shape) -> Self {
        let mut sketch = Self {
            side: shape.size().side(),
            cages: super::cages::cage_outlines(shape),
            ..Self::default()
        };
        for (cells, is_line) in shape.added_houses() {
            match (is_line, cells) {
                (true, &[first, .., last]) => {
                    sketch.through += &sketch.through(&[first, last], [0.0; 2]);
                }
                _ => sketch.shade += &squares(cells.iter().copied(), sketch.side),
            }
        }
        for alike in shape.figures_by_kind() {
            sketch.is_mixed = alike.iter().any(|each| each.numbers != alike[0].numbers);
            for (turn, figure) in alike.iter().enumerate() {
                sketch.turn = turn;
                let before = (sketch.inks.len() + sketch.labels.len(), sketch.slots.len());
                (figure.kind.sketch)(figure, &mut sketch);
                if sketch.inks.len() + sketch.labels.len() > before.0
                    && sketch.slots.len() == before.1
                {
                    sketch.inked.extend(&figure.cells);
                }
            }
        }
        // Shading goes lowest, and a narrow line stays in sight on a wide one.
        let height = |trace: &Trace| trace.stroke.map(|_| u8::MAX - trace.width);
        sketch.washes.sort_by_key(height);
        sketch
    }
}

/// What kinds draw with.
impl Sketch {
    pub(in crate::board) fn centre(&self, cell: usize) -> Point {
        let [x, y] = [cell % self.side, cell / self.side].map(|at| (at as f64 + 0.5) * CELL);
        Point(x, y)
    }

    /// The point amid the cells.
    pub(in crate::board) fn middle(&self, cells: &[usize]) -> Point {
        let centres = cells.iter().map(|&cell| self.centre(cell));
        centres.fold(Point(0.0, 0.0), Add::add) * (1.0 / cells.len() as f64)
    }

    /// Where a mark between two cells stands: amid their border, or beside any that is there already.
    pub(in crate::board) fn border(&mut self, edge: &Placed) -> Point {
        let at = self.middle(&edge.cells);
        let earlier = self.borders.iter().filter(|&&other| other == at).count();
        self.borders.push(at);
        at + at.towards(self.centre(edge.cells[1])).turned() * [0.0, 30.0, -30.0][earlier % 3]
    }

    /// A tint that differs from those of the figures of its kind just before it.
    pub(in crate::board) fn own_tint(&self) -> Tint {
        use Tint::*;
        [Grey, Blue, Orange, Green, Purple, Teal, Red][self.turn % 7]
    }

    /// A letter that tells the figure from others of its kind.
    pub(in crate::board) fn own_letter(&self) -> String {
        let letter = char::from(b'a' + (self.turn % 26) as u8);
        std::iter::repeat_n(letter, 1 + self.turn / 26).collect()
    }

    pub(in crate::board) fn shade(&mut self, path: String, tint: Tint) {
        self.washes.push(Trace::new(path, Some(tint), None, 0));
    }

    pub(in crate::board) fn shade_cells(&mut self, cells: &[usize], tint: Tint) {
        self.shade(squares(cells.iter().copied(), self.side), tint);
    }

    pub(in crate::board) fn stroke(&mut self, path: String, tint: Tint, width: u8) -> &mut Trace {
        let at = self.washes.len();
        self.washes.push(Trace::new(path, None, Some(tint), width));
        &mut self.washes[at]
    }

    pub(in crate::board) fn fine(&mut self, path: String) {
        self.stroke(path, Tint::Ink, FINE);
    }

    /// The path through the cells' centres, less so much at its start and at its end.
    pub(in crate::board) fn through(&self, cells: &[usize], [start, end]: [f64; 2]) -> String {
        let mut points = Vec::from_iter(cells.iter().map(|&cell| self.centre(cell)));
        if let last @ 1.. = points.len() - 1 {
            points[0] = points[0] + points[0].towards(points[1]) * start;
            points[last] = points[last] + points[last].towards(points[last - 1]) * end;
        }
        path(&points)
    }

    /// A line through the figure's cells. It shows its number if those of its kind differ.
    pub(in crate::board) fn line(&mut self, figure: &Placed, tint: Tint, width: u8) -> &mut Trace {
        self.tell_setting(figure);
        self.stroke(self.through(&figure.cells, [0.0; 2]), tint, width)
    }

    pub(in crate::board) fn tell_setting(&mut self, figure: &Placed) {
        if self.is_mixed {
            self.badge(self.middle(&figure.cells[..2]), figure.number().to_string());
        }
    }

    /// A line just inside the edge of these cells, which are in rising order. Each piece has the tag.
    pub(in crate::board) fn outline(&mut self, cells: &[usize], tint: Tint, tag: &str) {
        let inset = 6 + 5 * (self.turn % 3) as isize;
        self.stroke(inset_outline(cells, self.side, inset, &|_| 0), tint, 6);
        let pieces = pieces(cells, self.side);
        let letter = Some(self.own_letter()).filter(|_| pieces.len() > 1);
        let tag = tag.to_owned() + letter.as_deref().unwrap_or_default();
        for piece in pieces.iter().filter(|_| !tag.is_empty()) {
            self.tag(piece.iter().copied().max().unwrap_or_default(), &tag);
        }
    }

    /// Small text in the bottom right corner of a cell, beside any that is there already.
    pub(in crate::board) fn tag(&mut self, cell: usize, text: &str) {
        let mut at = self.centre(cell) + Point(42.0 - 7.5 * text.len() as f64, 34.0);
        while (self.labels.iter()).any(|other| other.y == at.1 && (other.x - at.0).abs() < 30.0) {
            at.1 -= 24.0;
        }
        self.write(at, text.to_owned(), TAG_SIZE, Tint::Ink);
    }

    pub(in crate::board) fn ink(&mut self, path: String, fill: Option<Tint>, stroke: Option<Tint>) {
        self.inks.push(Trace::new(path, fill, stroke, 3));
    }

    pub(in crate::board) fn write(
        &mut self,
        Point(x, y): Point,
        text: String,
        size: u8,
        tint: Tint,
    ) {
        let [x, y] = [x, y].map(f64::round);
        self.labels.push(Label {
            text,
            x,
            y,
            size,
            tint,
        });
    }

    /// Text on a patch of paper, which hides the line beneath.
    pub(in crate::board) fn badge(&mut self, at: Point, text: String) {
        self.ink(at.circle(15.0), Some(Tint::Paper), None);
        self.write(at, text, 36, Tint::Ink);
    }

    /// Writes a clue outside the board, before the first of its cells. Gives its place, and the
    /// way that leads from there to that cell.
    pub(in crate::board) fn outside(&mut self, figure: &Placed, size: u8) -> (Point, Point) {
        let (first, width) = (self.centre(figure.cells[0]), self.side as f64 * CELL);
        let way = match figure.cells.get(1) {
            Some(&second) => (self.centre(second) - first) * (1.0 / CELL),
            // The diagonal only cuts a corner.
            None => Point(first.0 - width / 2.0, width / 2.0 - first.1) * (2.0 / (width - CELL)),
        };
        let slot = first - way * CELL;
        let depth = self.slots.iter().filter(|&&other| other == slot).count();
        self.slots.push(slot);
        let at = first - way * (CELL / 2.0 + (depth as f64 + 0.55) * MARGIN as f64);
        let is_outside = [at.0.min(at.1) < 0.0, at.0.max(at.1) > width];
        for (margin, is_outside) in self.margins.iter_mut().zip(is_outside) {
            *margin = (*margin).max(usize::from(is_outside) * (depth + 1) * MARGIN);
        }
        self.write(at, figure.number().to_string(), size, Tint::Ink);
        (at, way)
    }
}
