//! Rejoins a long word, such as a link, that a mail program has broken over several lines.

use super::super::found::Place;
use super::super::ledger::Ledger;
use super::super::split::trim;
use super::taken::Taken;

/// No link is longer than this in any browser.
const LONGEST: usize = 80_000;
/// The last lines that could go on may be a signature or a title instead.
const MOST_TRIES: usize = 3;
const LONGEST_TITLE: usize = 30;
/// No word ends or starts with one of these, unless it was broken there.
const JOINTS: [char; 4] = ['&', ':', '_', '+'];

/// Reads the line, together with the lines after it if they read as the rest of it.
///
/// `starts_another` tells a line that has such a word of its own.
pub(super) fn read(
    ledger: &Ledger,
    number: usize,
    starts_another: fn(&str) -> bool,
    places_in: impl Fn(&str) -> Vec<Place>,
) -> Option<Taken> {
    let alone = places_in(ledger.lines[number]);
    let is_sound = |places: &[Place]| !places.is_empty() && places.iter().all(Result::is_ok);
    let (mut parts, mut length) = (vec![trim(ledger.lines[number])], 0);
    let mut is_past_cells = is_sound(&alone) || alone.is_empty() && !parts[0].contains('#');
    for line in ledger.lines[number + 1..].iter().map(|line| trim(line)) {
        // The cells come first, so any that come later are another puzzle's.
        let has_blanks = line.contains("..") || line.contains("000");
        length += line.len();
        if line.is_empty()
            || is_past_cells && has_blanks
            || length > LONGEST
            || starts_another(line) && !parts[parts.len() - 1].ends_with("f-")
        {
            break;
        }
        parts.push(line);
        is_past_cells |= line.contains(['&', ':']);
        if line.contains(' ') {
            break;
        }
    }
    let joined = |count: usize| (count, places_in(&parts[..count].concat()));
    // Only the last line of a wrapped word is short.
    let may_end =
        |count: &usize| *count == parts.len() || parts[count - 1].len() < parts[count - 2].len();
    let counts = (2..=parts.len()).rev().take(MOST_TRIES);
    let mut tries = counts.filter(may_end).map(joined);
    let is_broken = parts.get(1).is_some_and(|next| {
        let is_data = next.len() > LONGEST_TITLE && next.contains(JOINTS) && !next.contains(' ');
        parts[0].ends_with(JOINTS) || next.starts_with(JOINTS) || is_data
    });
    let (count, places) = match tries.find(|(_, places)| is_sound(places)) {
        Some(whole) if whole.1 != alone => whole,
        // The first line alone would be a different puzzle.
        None if is_broken && is_sound(&alone) => joined(parts.len()),
        _ => (1, alone),
    };
    (!places.is_empty()).then(|| Taken::on_first(number..number + count, places))
}
