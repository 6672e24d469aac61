//! What a picture shows that could be a rule, though it was not read as one.

use hexadoku_picture::{Edge, Picture, PictureError, Sight};

use super::borders::Borders;
use super::regions;
use super::rules::SeenRules;
use crate::board::Grid;
use crate::message;
use crate::solve::Verdict;
use crate::wording::Message;

/// A marking or a number counts at this chance.
const SURE: f32 = 0.9;

/// Something that could be a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Unread {
    Markings,
    Shading,
    OutsideClues,
    Regions,
    Cages,
}

impl Unread {
    /// A noun phrase, which continues "the picture shows …".
    pub fn name(self) -> Message {
        match self {
            Self::Markings => message!("pictured-markings"),
            Self::Shading => message!("pictured-shading"),
            Self::OutsideClues => message!("pictured-outside-clues"),
            Self::Regions => message!("pictured-regions"),
            Self::Cages => message!("pictured-cages"),
        }
    }
}

/// Shading and the like are often only decoration, so they count only if the puzzle lacks something.
pub fn find(
    picture: &Picture,
    sight: &Sight,
    rules: &SeenRules,
    clues: &Grid,
    verdict: &Verdict,
) -> Result<Option<Unread>, PictureError> {
    let is_open = matches!(verdict, Verdict::Multiple(..));
    let is_faulty = is_open || *verdict == Verdict::None;
    let has_outside_clues = || {
        let around = picture.look_around(&sight.grid)?;
        let numbers = around
            .iter()
            .filter(|cell| cell.print > SURE && cell.likeliest_glyph().is_number());
        Ok(numbers.count() >= 3)
    };
    Ok(match () {
        () if has_markings(sight, rules, is_faulty) => Some(Unread::Markings),
        () if !rules.has_cages && has_cages(sight, is_faulty) => Some(Unread::Cages),
        () if is_faulty && !rules.has_tiling && regions::are_drawn(sight) => Some(Unread::Regions),
        () if is_open && !rules.has_cages && has_shading(sight, rules, clues) => {
            Some(Unread::Shading)
        }
        () if is_open && 4 * clues.filled().count() < sight.cells.len() && has_outside_clues()? => {
            Some(Unread::OutsideClues)
        }
        () => None,
    })
}

fn has_markings(sight: &Sight, rules: &SeenRules, is_faulty: bool) -> bool {
    let is_marked = |&cell: &usize| {
        let looks = &sight.cells[cell];
        // Apps put discs behind the chosen symbol, so in a sound puzzle only blanks count.
        let counts = (is_faulty || looks.blank > 0.5) && !rules.in_added_houses.contains(&cell);
        counts && looks.marking.max(looks.falling_line).max(looks.rising_line) > SURE
    };
    let edges = sight.edges.iter().filter(|edge| edge.marking > SURE);
    let cells = edges
        .map(|edge| edge.cells[0])
        .chain((0..sight.cells.len()).filter(is_marked));
    let (cells, side) = (Vec::from_iter(cells), sight.grid.side());
    // A fold can pass for a line along one row or column.
    let in_lines = (0..side).flat_map(|line| {
        let count =
            |is_in: &dyn Fn(usize) -> bool| cells.iter().filter(|&&cell| is_in(cell)).count();
        [
            count(&|cell| cell / side == line),
            count(&|cell| cell % side == line),
        ]
    });
    let fold = in_lines.max().filter(|&count| !is_faulty && count > 4);
    // The other side of the page shows through too, and does so in more cells of a larger grid.
    let noise = if is_faulty { 1 } else { sight.cells.len() / 42 };
    cells.len() >= 2 + noise + fold.unwrap_or(0)
}

fn has_cages(sight: &Sight, is_faulty: bool) -> bool {
    let sums = sight
        .corners
        .iter()
        .filter(|corner| corner.presence > 3.0)
        .count();
    // Pencil marks can pass for sums, and the gaps between boxes for outlines.
    match is_faulty {
        true => sight.has_outlines || sums > sight.grid.side(),
        false => {
            sums > 1 && sight.has_outlines && Borders::outlined(sight).drawn().count() < 8 * sums
        }
    }
}

/// Whether blanks differ in colour, other than by box, by prize or by an app's highlight of a row
/// and a column. Those change colour along most of a line.
fn has_shading(sight: &Sight, rules: &SeenRules, clues: &Grid) -> bool {
    let (side, [borders, ..]) = (sight.grid.side(), Borders::coloured(sight));
    let is_plain_blank =
        |cell: &usize| sight.cells[*cell].blank > 0.5 && !rules.in_added_houses.contains(cell);
    let is_stray = |&(edge, length): &(&Edge, usize)| {
        let [one, other] = edge.cells.map(|cell| clues.shape().region_of(cell));
        edge.cells.iter().all(is_plain_blank) && one == other && 3 * length < 2 * side
    };
    borders.with_line_lengths().filter(is_stray).count() > side
}
