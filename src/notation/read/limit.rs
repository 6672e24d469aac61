//! A quick count of a long text's grids, so that one with too many is refused before it is read.

use super::found::check_count;
use super::ledger::Ledger;
use super::sizes::Sizes;
use super::split::columns;
use crate::board::Size;
use crate::notation::bounds::MAX_PUZZLES;
use crate::notation::fault::Fault;
use crate::notation::token::Token;

/// A whole grid is worth this many shares, and a row `SHARES / side`. Every side divides it evenly.
const SHARES: usize = 16 * 9 * 25;

/// A line's bytes are counted by kind in one sum, with twelve bits for each kind. Lines too long
/// for that are skipped.
///
/// `1,.,9` sums to `3 * CELL + 2 * SYMBOL + LARGE + 2 * DELIMITER`, or `0x002_001_002_003`.
const BITS: usize = 12;
const CELL: u64 = 1;
const SYMBOL: u64 = 1 << BITS;
/// A symbol that no 4×4 has.
const LARGE: u64 = 1 << (2 * BITS);
const DELIMITER: u64 = 1 << (3 * BITS);
const OTHER: u64 = 1 << (4 * BITS);

pub fn check(ledger: &Ledger) -> Result<(), Fault> {
    if ledger.lines.len() <= MAX_PUZZLES {
        return Ok(());
    }
    let weights: [u64; 256] = std::array::from_fn(|byte| match byte as u8 {
        b',' | b';' | b'\t' => DELIMITER,
        b' ' | b'|' | b'"' | b'\'' | b'[' | b']' | b'{' | b'}' => 0,
        b'1'..=b'4' | b'A'..=b'D' | b'a'..=b'd' => CELL + SYMBOL,
        byte if Token::of_byte(byte).may_be_blank() => CELL,
        byte if byte.is_ascii_alphanumeric() => CELL + SYMBOL + LARGE,
        _ => OTHER,
    });
    let (mut shares, mut latest) = (0u64, 0);
    for line in ledger
        .lines
        .iter()
        .filter(|line| line.len() < 1 << BITS && !line.starts_with('#'))
    {
        let sum = line.bytes().map(|byte| weights[usize::from(byte)]).sum();
        let share = share_of(line, sum);
        // Many a title is as long as an oblong size's row, but rows follow one another.
        let is_oblong_row = Sizes::OBLONG
            .iter()
            .any(|size| share * size.side() == SHARES);
        shares += if is_oblong_row && share != latest {
            0
        } else {
            share as u64
        };
        latest = if share > 0 { share } else { latest };
        check_count((shares / SHARES as u64) as usize)?;
    }
    Ok(())
}

/// The shares of a grid that a line is worth. It errs low: an unrecognised line is worth none.
fn share_of(line: &str, sum: u64) -> usize {
    let [cells, symbols, large, delimiters, others] =
        [CELL, SYMBOL, LARGE, DELIMITER, OTHER].map(|kind| (sum / kind) as usize % (1 << BITS));
    let share = |count: usize| {
        // Hashes and numbers have the oblong sizes' lengths too, but few blanks.
        if Sizes::OBLONG.is_sound(count) && 4 * symbols > 3 * count {
            return None;
        }
        let is_row = Size::with_side(count).is_some();
        // Five symbols from `1-4` or `A-D` must repeat one, so this is a 4×4 and not a row of a
        // 16×16.
        let is_small = count == 16 && large == 0 && symbols > 4;
        match is_row && !is_small {
            true => Some(SHARES / count),
            false => Size::with_cell_count(count).map(|_| SHARES),
        }
    };
    let as_row = || match delimiters {
        // A line of dashes may be a rule.
        _ if others > 0 || symbols == 0 && line.starts_with(['-', '_', '*']) => None,
        0 => share(cells)
            .filter(|_| cells == line.len())
            .or_else(|| share(columns(line).count()))
            .or(share(cells)),
        _ => share(delimiters + 1),
    };
    let in_field = || {
        let is_grid = |word: &str| word.len() >= 81 && Size::with_cell_count(word.len()).is_some();
        line.split(['/', '?', '&'])
            .flat_map(columns)
            .any(is_grid)
            .then_some(SHARES)
    };
    let whole = as_row().filter(|&share| share == SHARES || cells < 81);
    whole.or_else(|| (cells >= 81).then(in_field)?).unwrap_or(0)
}
