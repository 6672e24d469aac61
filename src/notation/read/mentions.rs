//! Words beside a grid that speak of rules: in a title, a column, a key or a link's address.
//!
//! A mention proves nothing, since "killer" may only mean hard. The solver weighs it later.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;

use super::ledger::{Ledger, Role};
use super::signatures::{dimensions, has_link};
use super::{DEEPEST, Found, Says};
use crate::board::{Constraint, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A rule that can be applied as it is.
    Rule(Constraint),
    Cages,
    Regions,
    Limits,
    /// A rule that Hexadoku does not have, by its name.
    Unsupported(&'static str),
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub line: usize,
    pub topic: Topic,
    /// Whether it is on one of a puzzle's lines, and not on a line that was passed over.
    pub is_beside_cells: bool,
    /// Whether it is in the puzzle's own link. Programs write those, and not by chance.
    pub is_in_link: bool,
}

const fn named(rules: Rules) -> Topic {
    Topic::Rule(Constraint::Named(rules))
}

/// A phrase matches from the start of a word, in either case. A space in it stands for any
/// punctuation or none, a final `.` for the end of a word, and a final `=` for the end of a key.
/// Where two match, the first counts.
static PHRASES: &[(Topic, &[&str])] = &[
    (
        named(Rules::RisingDiagonal),
        &["rising diagonal", "positive diagonal", "anti diagonal"],
    ),
    (
        named(Rules::FallingDiagonal),
        &[
            "falling diagonal",
            "negative diagonal",
            "leading diagonal",
            "main diagonal.",
        ],
    ),
    (
        named(Rules::Diagonal),
        &[
            "diagonal.",
            "diagonals",
            "diagonale",
            "diagonal sudoku",
            "diagonaal",
            "sudoku x.",
            "hexadoku x.",
            "killer x.",
            "x sudoku",
            "x hexadoku",
            "对角线",
            "對角線",
            "対角線",
        ],
    ),
    (
        named(Rules::Windoku),
        &["windoku", "hyper.", "hyper sudoku", "nrc sudoku", "窗口"],
    ),
    (
        named(Rules::AntiKnight),
        &[
            "anti knight",
            "knight",
            "anti springer",
            "cavalier",
            "paardensprong",
            "无马",
            "無馬",
        ],
    ),
    (
        named(Rules::AntiKing),
        &[
            "anti king",
            "king s move",
            "touchless",
            "no touch",
            "无缘",
            "無緣",
        ],
    ),
    (
        named(Rules::NonConsecutive),
        &[
            "non consecutive",
            "anti consecutive",
            "no consecutive",
            "不连续",
            "不連續",
        ],
    ),
    (
        Topic::Rule(Constraint::NoBoxes),
        &["no boxes", "latin square"],
    ),
    (
        Topic::Cages,
        &[
            "killer",
            "cages",
            "cage~",
            "cage=",
            "cage map",
            "cage sum",
            "sums=",
            "sum doku",
            "summen sudoku",
            "杀手",
            "殺手",
            "キラー",
        ],
    ),
    (
        Topic::Regions,
        &[
            "jigsaw",
            "irregular",
            "squiggly",
            "nonomino",
            "chaos sudoku",
            "regions=",
            "region map",
            "锯齿",
            "鋸齒",
        ],
    ),
    (Topic::Limits, &["limits="]),
    (Topic::Unsupported("rules in words"), &["unapplied rules"]),
    (
        Topic::Unsupported("overlapping grids"),
        &["samurai", "hexamurai", "gattai", "twodoku"],
    ),
    (
        Topic::Unsupported("odd and even cells"),
        &["odd even", "even odd"],
    ),
    (
        Topic::Unsupported("inequalities"),
        &["greater than sudoku", "futoshiki", "inequalit"],
    ),
    (Topic::Unsupported("arrows"), &["arrow"]),
    (
        Topic::Unsupported("consecutive pairs"),
        &["consecutive sudoku"],
    ),
    (Topic::Unsupported("disjoint groups"), &["disjoint"]),
    (Topic::Unsupported("Kropki dots"), &["kropki"]),
    (Topic::Unsupported("palindromes"), &["palindrome"]),
    (Topic::Unsupported("renban lines"), &["renban"]),
    (Topic::Unsupported("sandwich sums"), &["sandwich"]),
    (Topic::Unsupported("skyscrapers"), &["skyscraper"]),
    (Topic::Unsupported("thermometers"), &["thermo"]),
    (Topic::Unsupported("whisper lines"), &["whisper"]),
    (
        Topic::Unsupported("X and V marks"),
        &["xv sudoku", "sudoku xv"],
    ),
];

/// The phrases by their first byte, in either case.
static STARTS: LazyLock<Vec<Vec<(&str, &Topic)>>> = LazyLock::new(|| {
    let phrases = PHRASES
        .iter()
        .flat_map(|(topic, phrases)| phrases.iter().map(move |&phrase| (phrase, topic)));
    let starting_with = |byte: u8| {
        let own = phrases
            .clone()
            .filter(|(phrase, _)| phrase.as_bytes()[0] == byte.to_ascii_lowercase());
        own.collect()
    };
    (0..=u8::MAX).map(starting_with).collect()
});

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
    let apart = [topics_in(end), topics_in(start)].concat();
    let mut joined = topics_in(&format!("{end}{start}"));
    joined.retain(|topic| !apart.contains(topic));
    joined
}

/// Each once.
pub fn topics_in(text: &str) -> Vec<Topic> {
    // An escape such as `%3A` or `\n` would pass for the start of the word after it.
    let mut text = Cow::from(text);
    for _ in 0..DEEPEST {
        if memchr::memchr2(b'%', b'\\', text.as_bytes()).is_some() {
            text = percent_decode_str(&text)
                .decode_utf8_lossy()
                .replace("\\n", " ")
                .into();
        }
    }
    let (mut topics, mut before, mut taken) = (Vec::new(), b' ', 0);
    for (at, byte) in text.bytes().enumerate() {
        let before = std::mem::replace(&mut before, byte);
        if !byte.is_ascii_alphabetic() && byte < 0xe3 {
            continue;
        }
        let goes_on = before.is_ascii_lowercase() && byte.is_ascii_lowercase()
            || before.is_ascii_uppercase() && byte.is_ascii_alphabetic();
        if goes_on || at < taken {
            continue;
        }
        if let Some((topic, rest)) = topic_at(&text[at..]) {
            // "Killer X" is both a killer and a diagonal puzzle.
            let is_killer = after("killer", &text[at..]).is_some();
            for topic in [topic].into_iter().chain(is_killer.then_some(Topic::Cages)) {
                if !topics.contains(&topic) {
                    topics.push(topic);
                }
            }
            taken = text.len() - rest.len();
        }
    }
    topics
}

/// The topic that the text starts with, and the text after it.
fn topic_at(text: &str) -> Option<(Topic, &str)> {
    let (first, second) = (text.as_bytes()[0], text.as_bytes().get(1)?);
    let own = STARTS[usize::from(first)]
        .iter()
        .find_map(|&(phrase, topic)| {
            let is_like = [second.to_ascii_lowercase(), b' '].contains(&phrase.as_bytes()[1]);
            let rest = is_like.then(|| after(phrase, text))??;
            Some((topic.clone(), rest))
        });
    own.or_else(|| match first {
        b'b' | b'B' => boxes_at(text),
        b'r' | b'R' => packed_cells_at(text),
        _ => None,
    })
}

/// A piece of a link's cages or limits: `r1c1r1c2`, or `r1c1-AB_r1c2`.
fn packed_cells_at(text: &str) -> Option<(Topic, &str)> {
    fn after_cell(text: &str) -> Option<&str> {
        ["r", "c"].iter().try_fold(text, |text, axis| {
            let number = after(axis, text)?;
            let rest = number.trim_start_matches(|each: char| each.is_ascii_digit());
            Some(rest).filter(|rest| rest.len() < number.len())
        })
    }
    let rest = after_cell(text)?;
    match rest.strip_prefix('-') {
        Some(labels) => {
            let next = labels.trim_start_matches(|each: char| each.is_ascii_alphabetic());
            Some((Topic::Limits, after_cell(next.strip_prefix('_')?)?))
        }
        None => Some((Topic::Cages, after_cell(rest)?)),
    }
}

/// Such as `box-3x2`, or `'box': '3x2'`.
fn boxes_at(text: &str) -> Option<(Topic, &str)> {
    let text = after("box ", text)?;
    let end = text.find(|each: char| !each.is_ascii_alphanumeric());
    let (sides, rest) = text.split_at(end.unwrap_or(text.len()));
    let (rows, cols) = dimensions(sides)?;
    Some((Topic::Rule(Constraint::Boxes { rows, cols }), rest))
}

/// What follows the phrase, if the text starts with it.
fn after<'a>(phrase: &str, mut text: &'a str) -> Option<&'a str> {
    const LONGEST_GAP: usize = 6;
    for wanted in phrase.chars() {
        text = match wanted {
            ' ' => {
                let gap = text.chars().take(LONGEST_GAP);
                let gap = gap.take_while(|each| !each.is_alphanumeric());
                &text[gap.map(char::len_utf8).sum()..]
            }
            '.' => Some(text).filter(|rest| !rest.starts_with(char::is_alphabetic))?,
            '=' => {
                let rest = text.trim_start_matches(['"', '\'', '\\', ' ']);
                rest.strip_prefix([':', '='])?
            }
            _ => text.strip_prefix(|each: char| each.to_ascii_lowercase() == wanted)?,
        };
    }
    Some(text)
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
    let pairs = line.matches('(').count();
    cells >= 2 && numbers == 1 || pairs >= 2 && numbers == 2 * pairs + 1
}
