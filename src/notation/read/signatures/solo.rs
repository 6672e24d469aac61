//! The game IDs of Simon Tatham's Solo: `3x3k:clues,cages,sums`, or `9j:clues,regions`.
//!
//! In clues and sums, a letter is a run of blanks: `a` is one, and `b` two. Regions and cages are
//! given by their walls. There a letter is a run of open edges and then a wall, and `_` is a wall
//! alone.

use super::super::ledger::Ledger;
use super::super::plain::read_one;
use super::super::split::number;
use super::stated::{self, Outcome, Stated, cells_by_part};
use super::taken::Taken;
use crate::board::{Constraint, Rules, Size};
use crate::message;
use crate::notation::Alphabet;
use crate::notation::fault::{Fault, Format};
use crate::wording::Message;

/// Solo makes no larger grid, so anything above this, such as `1920x1080`, is not a game ID.
const LONGEST_SIDE: usize = 31;
/// A shorter word that has lost its parameters cannot be told from a name.
const TELLING_LEN: usize = 20;
/// A `z` among walls stands for this many open edges, and no wall after them.
const LONGEST_RUN: usize = 25;

struct Parameters {
    side: usize,
    /// A box's rows, unless it is a jigsaw.
    box_rows: Option<usize>,
    is_diagonal: bool,
    is_killer: bool,
    /// Whether it has a letter that a mere size such as `4x4` would not.
    has_flags: bool,
}

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let line = ledger.lines[number].as_bytes();
    // A quote before a colon ends a key of JSON, and not a game's parameters.
    let mut signs =
        memchr::memchr3_iter(b':', b'#', b'x', line).chain(memchr::memchr_iter(b'j', line));
    signs.find(|&at| at == 0 || line[at - 1] != b'"')?;
    stated::read_word(ledger, number, given, parse)
}

/// The puzzle, if the word is a game ID, sound or damaged.
pub(super) fn parse(word: &str) -> Option<Outcome> {
    let (heading, body) = word.split_once([':', '#']).unwrap_or_default();
    let Some(parameters) = Parameters::read(heading) else {
        return has_lost_its_heading(word).then(|| Err(unreadable(word)));
    };
    if word[heading.len()..].starts_with('#') {
        // `4x4#12` may be a title.
        return (parameters.has_flags || body.len() > 4).then_some(Err(Fault::SoloSeed));
    }
    let outcome = puzzle(&parameters, body);
    // A size may also be the label of a plain puzzle, or of a word.
    let has_clues = || {
        let is_run = |character: char| character.is_ascii_lowercase() || character == '_';
        body.contains(is_run) && body.contains(|character: char| character.is_ascii_digit())
    };
    let is_meant = || parameters.has_flags || has_clues() && read_one(body, None).is_err();
    (outcome.is_ok() || is_meant()).then_some(outcome)
}

/// Whether the word is written as only Solo's clues or walls are.
fn has_lost_its_heading(word: &str) -> bool {
    let is_own = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b',' | b':');
    if word.len() < TELLING_LEN || !word.bytes().all(is_own) || word.matches(',').count() > 3 {
        return false;
    }
    let are_walls = |part: &str| {
        !part.contains(|character: char| character.is_ascii_digit())
            && part.len() >= TELLING_LEN / 2
            && part.contains("a_")
    };
    let are_clues = |clues: &[u8]| {
        let has_run =
            |len, is_alike: fn(&u8) -> bool| clues.windows(len).any(|run| run.iter().all(is_alike));
        clues.len() >= TELLING_LEN - 4
            && !has_run(2, u8::is_ascii_lowercase)
            && !has_run(2, |&byte| byte == b'_')
            && !has_run(3, u8::is_ascii_digit)
            && clues.contains(&b'_')
            && clues
                .iter()
                .filter(|byte| byte.is_ascii_lowercase())
                .count()
                >= 4
    };
    // Its first few characters are what is left of the heading.
    word.contains([':', 'k', 'j']) && word.split(',').skip(1).any(are_walls)
        || are_clues(&word.as_bytes()[4..])
}

impl Parameters {
    fn read(text: &str) -> Option<Self> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let (first, rest) = text.split_at(digits(text));
        let (second, mut flags) = match rest.strip_prefix('x') {
            Some(rest) => rest.split_at(digits(rest)),
            None => ("1", rest.starts_with('j').then_some(rest)?),
        };
        let (rows, cols) = (number(first)?, number(second)?);
        let mut parameters = Self {
            side: rows
                .checked_mul(cols)
                .filter(|&side| side <= LONGEST_SIDE)?,
            box_rows: Some(rows).filter(|_| cols > 1),
            is_diagonal: false,
            is_killer: false,
            has_flags: !flags.is_empty(),
        };
        while !flags.is_empty() {
            // The symmetry of the clues and the difficulty matter only to Solo's generator.
            let len = match flags.as_bytes() {
                [b'j' | b'x' | b'k' | b'a', ..] => 1,
                [b'm', b'd', b'0'..=b'9', ..] => 3,
                [b'r' | b'm', b'0'..=b'9', ..] => 2,
                [b'd', b't' | b'b' | b'i' | b'a' | b'e' | b'u', ..] => 2,
                _ => return None,
            };
            parameters.box_rows.take_if(|_| flags.starts_with('j'));
            parameters.is_diagonal |= flags.starts_with('x');
            parameters.is_killer |= flags.starts_with('k');
            flags = &flags[len..];
        }
        Some(parameters)
    }
}

fn damaged(why: Message) -> Fault {
    Fault::Damaged(Format::Solo, why)
}

fn unreadable(part: &str) -> Fault {
    Fault::unreadable(Format::Solo, part)
}

fn puzzle(parameters: &Parameters, body: &str) -> Outcome {
    let mut stated = Stated::with_side(parameters.side)?;
    let (size, mut sections) = (stated.size(), body.split(','));
    let mut next = |section: &str| {
        sections
            .next()
            .ok_or_else(|| damaged(message!("damage-lacks-section", section)))
    };

    for (cell, clue) in numbers(next("clues")?, "clues", size)?
        .into_iter()
        .enumerate()
    {
        let symbol = clue.map(|clue| {
            stated
                .symbol(clue)
                .ok_or_else(|| unreadable(&clue.to_string()))
        });
        stated.clues.cells_mut()[cell] = symbol.transpose()?;
    }
    match parameters.box_rows {
        Some(rows) => stated.constraints.push(Constraint::Boxes {
            rows,
            cols: size.side() / rows,
        }),
        None => stated.add_regions(&parts(next("regions")?, "regions", size)?)?,
    }
    if parameters.is_diagonal {
        stated.constraints.push(Constraint::Named(Rules::Diagonal));
    }
    if parameters.is_killer {
        let cages = cells_by_part(&parts(next("cages")?, "cages", size)?);
        let sums = numbers(next("sums")?, "sums", size)?;
        for cells in cages {
            let [sum] = Vec::from_iter(cells.iter().filter_map(|&cell| sums[cell]))[..] else {
                let cell = size.cell_at(cells[0]);
                return Err(damaged(message!("damage-not-one-sum", cell)));
            };
            stated.add_cage(sum, &cells);
        }
    }
    sections
        .next()
        .map_or(Ok(stated), |extra| Err(unreadable(extra)))
}

/// A number or a blank for each cell. An underscore parts two numbers.
fn numbers(text: &str, section: &str, size: Size) -> Result<Vec<Option<usize>>, Fault> {
    let (mut cells, mut rest, expected) = (Vec::new(), text, size.cell_count());
    while let Some(first) = rest.bytes().next().filter(|_| cells.len() <= expected) {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        match (first, number(&rest[..digits])) {
            (b'a'..=b'z', _) => cells.resize(cells.len() + usize::from(first - b'a') + 1, None),
            (b'_', _) => {}
            (_, Some(value @ 1..)) => cells.push(Some(value)),
            _ => return Err(unreadable(rest)),
        }
        rest = &rest[digits.max(1)..];
    }
    match cells.len() {
        found if found < expected => Err(damaged(message!(
            "damage-short-section",
            section,
            found,
            expected
        ))),
        found if found > expected => {
            Err(damaged(message!("damage-long-section", section, expected)))
        }
        _ => Ok(cells),
    }
}

/// Decodes walls into a region or cage number for each cell. The edges between left and right
/// neighbours come first, row by row. Those between upper and lower neighbours follow, column by
/// column, and one extra wall ends the list.
fn parts(text: &str, section: &str, size: Size) -> Result<Vec<usize>, Fault> {
    let side = size.side();
    let pairs = || (0..side).flat_map(|line| (1..side).map(move |step| (line, step)));
    let across = pairs().map(|(row, col)| (row * side + col - 1, row * side + col));
    let down = pairs().map(|(col, row)| ((row - 1) * side + col, row * side + col));
    let edges = Vec::from_iter(across.chain(down));

    let mut are_walls = Vec::new();
    for (at, byte) in text.bytes().enumerate().take(edges.len() + 2) {
        let open = match byte {
            b'_' => 0,
            b'a'..=b'z' => LONGEST_RUN.min(usize::from(byte - b'a') + 1),
            _ => return Err(unreadable(&text[at..])),
        };
        are_walls.resize(are_walls.len() + open, false);
        are_walls.extend((byte != b'z').then_some(true));
    }
    let misfit = || damaged(message!("damage-walls", section));
    if are_walls.pop() != Some(true) || are_walls.len() != edges.len() {
        return Err(misfit());
    }

    let mut parts = Vec::from_iter(0..size.cell_count());
    let edges = edges.into_iter().zip(are_walls);
    for ((one, other), _) in edges.clone().filter(|&(_, is_wall)| !is_wall) {
        let (kept, merged) = (parts[one], parts[other]);
        parts
            .iter_mut()
            .filter(|part| **part == merged)
            .for_each(|part| *part = kept);
    }
    let mut walls = edges.filter(|&(_, is_wall)| is_wall);
    match walls.any(|((one, other), _)| parts[one] == parts[other]) {
        true => Err(misfit()),
        false => Ok(parts),
    }
}
