//! One pass over a line that tells which readers need to look at it at all.

use super::super::split::is_bare;

/// A bit for each kind of character or pattern that a line has.
pub type Signs = u16;

/// Something that is no cell.
pub const STRAY: Signs = 1;
/// A colon, or a plus.
pub const COLON: Signs = 1 << 1;
/// What may start JSON or a section.
pub const BRACKET: Signs = 1 << 2;
/// The first letter of `r1c1`, or a tilde.
pub const CELL_NAME: Signs = 1 << 3;
/// A slash, a hash or a percent sign.
pub const ADDRESS: Signs = 1 << 4;
/// Perhaps a symbol twice running, as in a map of regions.
pub const TWINS: Signs = 1 << 5;
/// Perhaps a word of four letters, or a letter of a script that needs fewer.
pub const WORD: Signs = 1 << 6;
/// More characters than any row has cells.
pub const LONG: Signs = 1 << 7;
const DIGIT: Signs = 1 << 8;
const LETTER: Signs = 1 << 9;
const DOT: Signs = 1 << 10;

const OF_BYTE: [Signs; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = match byte as u8 {
            b':' | b'+' => COLON,
            b'[' | b'{' | b'\\' => BRACKET,
            b'r' | b'R' => CELL_NAME | LETTER,
            // As in `3x2`.
            b'x' => WORD | LETTER,
            b'~' => CELL_NAME,
            b'/' | b'#' | b'%' => ADDRESS,
            b'0'..=b'9' => DIGIT,
            b'a'..=b'z' | b'A'..=b'Z' => LETTER,
            b'.' => DOT,
            0xe3.. => WORD,
            _ => 0,
        };
        byte += 1;
    }
    table
};

pub fn of(line: &str) -> Signs {
    let bytes = line.as_bytes();
    let when = |is_there: bool, sign: Signs| if is_there { sign } else { 0 };
    let length = when(bytes.len() > 25, LONG);
    if is_bare(line) {
        return length | when(has_runs(bytes), TWINS);
    }
    let (mut signs, mut run, mut longest) = (STRAY | length, 0_u32, 0);
    for &byte in bytes {
        let own = OF_BYTE[usize::from(byte)];
        run = (run + 1) * u32::from(own & (DIGIT | LETTER) != 0);
        (signs, longest) = (signs | own, longest.max(run));
    }
    let may_have_map = match longest {
        16.. => has_runs(bytes),
        _ => signs & DOT == 0 && has_twins(bytes),
    };
    signs | when(may_have_map, TWINS) | when(longest >= 4 && signs & LETTER != 0, WORD)
}

/// Whether symbols stand beside their like more often than they do in a one-line puzzle, where it
/// happens only as one row meets the next. With no early exit, this compiles to vector instructions.
fn has_runs(bytes: &[u8]) -> bool {
    let pairs = bytes.iter().zip(&bytes[bytes.len().min(1)..]);
    let is_twin = |(&a, &b): (&u8, &u8)| (a == b) & a.is_ascii_alphanumeric() & (a != b'0');
    let twins: u32 = pairs.map(|pair| u32::from(is_twin(pair))).sum();
    twins > if bytes.len() > 25 { 5 } else { 0 }
}

/// Whether a letter or digit other than 0 comes again at once, or after one other, as in `12 12`.
fn has_twins(bytes: &[u8]) -> bool {
    let mut latest = [0; 2];
    let mut names = bytes.iter().filter(|byte| byte.is_ascii_alphanumeric());
    names.any(|&byte| {
        let is_twin = byte != b'0' && latest.contains(&byte);
        latest = [byte, latest[0]];
        is_twin
    })
}
