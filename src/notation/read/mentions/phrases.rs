//! The words for rules, and the search for them in a line.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;

use super::super::split::dimensions;
use crate::board::{Constraint, Kind, Rules, kinds};
use crate::notation::bounds::DEEPEST;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A rule that can be applied as it is.
    Rule(Constraint),
    Cages,
    Regions,
    Limits,
    Figures(&'static Kind),
    RulesInWords,
    OverlappingGrids,
}

/// No real title has as many, and the rest would only cost time.
pub const MOST_TOPICS: usize = 32;

const fn named(rules: Rules) -> Topic {
    Topic::Rule(Constraint::Named(rules))
}

/// A phrase matches from the start of a word, in either case. A space in it stands for any
/// punctuation or none, a final `.` for the end of a word, and a final `=` for the end of a key.
/// Where two match, the first counts.
#[rustfmt::skip]
static PHRASES: &[(Topic, &[&str])] = &[
    (named(Rules::RisingDiagonal), &["rising diagonal", "positive diagonal", "anti diagonal"]),
    (named(Rules::FallingDiagonal), &[
        "falling diagonal", "negative diagonal", "leading diagonal", "main diagonal.",
    ]),
    (named(Rules::Diagonal), &[
        "diagonal.", "diagonals", "diagonale", "diagonal sudoku", "diagonaal", "sudoku x.",
        "hexadoku x.", "killer x.", "x sudoku", "x hexadoku", "variant x.",
        "对角线", "對角線", "対角線",
    ]),
    (named(Rules::Windoku), &[
        "windoku", "window sudoku", "hyper.", "hyper sudoku", "nrc sudoku", "窗口",
    ]),
    (named(Rules::AntiKnight), &[
        "anti knight", "knight", "anti springer", "cavalier", "paardensprong", "无马",
        "無馬",
    ]),
    (named(Rules::AntiKing), &[
        "anti king", "king s move", "touchless", "no touch", "无缘", "無緣",
    ]),
    (named(Rules::NonConsecutive), &[
        "non consecutive", "anti consecutive", "no consecutive", "consecutive digits",
        "consecutive numbers", "consecutive values", "不连续", "不連續",
    ]),
    (named(Rules::DisjointGroups), &["disjoint"]),
    (Topic::Rule(Constraint::NoBoxes), &["no boxes", "latin square"]),
    (Topic::Cages, &[
        "killer", "cages", "cage~", "cage=", "cage map", "cage sum", "sums=", "sum doku",
        "summen sudoku", "杀手", "殺手", "キラー",
    ]),
    (Topic::Regions, &[
        "jigsaw", "irregular", "squiggly", "nonomino", "chaos sudoku", "regions=", "region map",
        "region 1:", "region a:", "groups=", "锯齿", "鋸齒",
    ]),
    (Topic::Limits, &["limits="]),
    (Topic::RulesInWords, &["unapplied rules"]),
    (Topic::OverlappingGrids, &["samurai", "hexamurai", "gattai", "twodoku"]),
    (Topic::Figures(&kinds::ODD), &["odd even", "even odd"]),
    (Topic::Figures(&kinds::GREATER_THAN), &["greater than sudoku", "futoshiki", "inequalit"]),
    (Topic::Figures(&kinds::ARROW), &["arrow"]),
    (Topic::Figures(&kinds::WHITE_DOT), &["consecutive sudoku", "kropki"]),
    (Topic::Figures(&kinds::PALINDROME), &["palindrome"]),
    (Topic::Figures(&kinds::RENBAN), &["renban"]),
    (Topic::Figures(&kinds::SANDWICH), &["sandwich"]),
    (Topic::Figures(&kinds::SKYSCRAPER), &["skyscraper"]),
    (Topic::Figures(&kinds::THERMOMETER), &["thermo"]),
    (Topic::Figures(&kinds::WHISPER), &["whisper"]),
    (Topic::Figures(&kinds::X), &["xv sudoku", "sudoku xv"]),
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

/// The topics that the text speaks of, each once.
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
    let mut add = |topic: Option<Topic>| {
        let new = topic.filter(|topic| topics.len() < MOST_TOPICS && !topics.contains(topic));
        topics.extend(new);
    };
    for (at, byte) in text.bytes().enumerate() {
        let before = std::mem::replace(&mut before, byte);
        if !byte.is_ascii_alphabetic() && byte < 0xe3 {
            continue;
        }
        let is_times = byte.eq_ignore_ascii_case(&b'x') && before.is_ascii_digit();
        if is_times && text[at + 1..].starts_with(|each: char| each.is_ascii_digit()) {
            add(boxes_around(&text, at));
        }
        let goes_on = before.is_ascii_lowercase() && byte.is_ascii_lowercase()
            || before.is_ascii_uppercase() && byte.is_ascii_alphabetic();
        if goes_on || at < taken {
            continue;
        }
        if let Some((topic, rest)) = topic_at(&text[at..]) {
            // "Killer X" is both a killer and a diagonal puzzle.
            let is_killer = after("killer", &text[at..]).is_some();
            add(Some(topic));
            add(is_killer.then_some(Topic::Cages));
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
    own.or_else(|| packed_cells_at(text))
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

/// Such as `box-3x2`, or `3x2` alone in a column. `at` is where its `x` is.
fn boxes_around(text: &str, at: usize) -> Option<Topic> {
    // Two digits on either side are enough, and one more byte shows that the word ends.
    let near =
        &text[text.ceil_char_boundary(at.saturating_sub(3))..text.floor_char_boundary(at + 4)];
    let mut words = near.split(|each: char| !each.is_ascii_alphanumeric());
    let (rows, cols) = words.find_map(dimensions)?;
    Some(Topic::Rule(Constraint::Boxes { rows, cols })).filter(|_| rows != cols)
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
