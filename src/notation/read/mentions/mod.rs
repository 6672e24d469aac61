//! Words beside a grid that speak of rules: in a title, a column, a key or a link's address.
//!
//! A mention proves nothing, since "killer" may only mean hard. The solver weighs it later.

mod phrases;

pub use self::phrases::{MOST_TOPICS, Topic, topics_in};
use super::addresses::has_link;
use super::found::{Found, Says};
use super::ledger::{Ledger, Role};

#[derive(Clone, Debug)]
pub struct Mention {
    pub line: usize,
    pub topic: Topic,
    /// Whether it is on one of a puzzle's lines, and not on a line that was passed over.
    pub is_beside_cells: bool,
    /// Whether it is in the puzzle's own link. Programs write those, and not by chance.
    pub is_in_link: bool,
}

/// Every mention in the text, in order. A puzzle that states its rules has none on its own lines.
pub fn mentions(ledger: &Ledger, found: &[Found]) -> Vec<Mention> {
    let (mut all, mut later) = (Vec::new(), found.iter().peekable());
    // What the latest puzzle says, and its first line.
    let (mut is_open, mut is_aside, mut start) = (false, false, 0);
    let mut numbers = Vec::from_iter(ledger.passed_over().map(|(number, ..)| number - 1));
    numbers.extend(&ledger.lines_with_words);
    numbers.sort();
    numbers.dedup();
    for number in numbers {
        let line = ledger.lines[number];
        while let Some(each) = later.next_if(|each| each.line <= number) {
            if std::mem::replace(&mut start, each.line) != each.line {
                (is_open, is_aside) = (false, false);
            }
            let says = each.place.as_ref().ok().map(|reading| &reading.says);
            is_open |= says == Some(&Says::Cells);
            is_aside |= says == Some(&Says::Aside);
        }
        let (is_in_link, is_list) = match ledger.role(number) {
            Role::PassedOver(_) => (false, is_like_cages(line)),
            Role::Puzzle if is_open || is_aside => (has_link(line), false),
            _ => continue,
        };
        let broken = across_break(ledger, number);
        let topics = topics_in(line)
            .into_iter()
            .chain(broken)
            .chain(is_list.then_some(Topic::Cages));
        all.extend(topics.map(|topic| Mention {
            line: number,
            topic,
            is_beside_cells: ledger.role(number) == Role::Puzzle && is_open,
            is_in_link,
        }));
    }
    all
}

/// The topics at the end of this line and the start of the next, where a wrap may have cut a word.
fn across_break(ledger: &Ledger, number: usize) -> Vec<Topic> {
    const LONGEST_PHRASE: usize = 24;
    let next = ledger
        .lines
        .get(number + 1)
        .filter(|_| ledger.role(number + 1) != Role::Puzzle);
    let Some(next) = next.map(|next| next.trim_start()) else {
        return Vec::new();
    };
    let line = ledger.lines[number].trim_end_matches([' ', '=']);
    let end = &line[line.floor_char_boundary(line.len().saturating_sub(LONGEST_PHRASE))..];
    let start = &next[..next.floor_char_boundary(LONGEST_PHRASE)];
    let mut joined = topics_in(&[end, start].concat());
    joined.retain(|topic| !topics_in(end).contains(topic) && !topics_in(start).contains(topic));
    joined
}

/// Whether the line is a sum and its cells, as in `A1+A2=10` or `10: (0,0) (0,1)`. A solver's
/// log has lines such as `r1c2=3, r4c5<>6`, which are not.
fn is_like_cages(line: &str) -> bool {
    let (mut cells, mut numbers) = (0, 0);
    for word in line.split(|each: char| !each.is_alphanumeric()) {
        let letters = word.split(|each: char| each.is_ascii_digit());
        let letters = letters.filter(|part| !part.is_empty());
        let is_axis = |part: &str| matches!(part, "r" | "c" | "R" | "C");
        match word.as_bytes() {
            [] => {}
            _ if ["cage", "sum"]
                .iter()
                .any(|it| word.eq_ignore_ascii_case(it)) => {}
            _ if letters.clone().next().is_none() => numbers += 1,
            [_, b'1'..=b'9'] | [_, b'1', b'0'..=b'9'] => cells += 1,
            _ if letters.clone().all(is_axis) => cells += letters.count() / 2,
            _ => return false,
        }
    }
    if line.contains(['<', '>', '!', '-']) {
        return false;
    }
    let brackets = line.matches(['(', '[']).count();
    cells >= 2 && numbers == 1 || numbers % 2 == 1 && (5..=2 * brackets + 1).contains(&numbers)
}
