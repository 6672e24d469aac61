//! Reading the English that versions 1 and 2 stored: the names that the page gave to games, the
//! kinds of best times, and a sentence about drawings. These words are fixed, whatever the
//! catalogues come to say.

use std::str::FromStr;

use super::{Day, ExampleName, GivenName, Outlines, RuleName};
use crate::board::Rules;
use crate::hint::Level;

/// In the order in which they were written.
const RULES: [(&str, RuleName); 10] = [
    ("diagonal", RuleName::Named(Rules::Diagonal)),
    ("rising diagonal", RuleName::Named(Rules::RisingDiagonal)),
    ("falling diagonal", RuleName::Named(Rules::FallingDiagonal)),
    ("windoku", RuleName::Named(Rules::Windoku)),
    ("anti-knight", RuleName::Named(Rules::AntiKnight)),
    ("anti-king", RuleName::Named(Rules::AntiKing)),
    ("non-consecutive", RuleName::Named(Rules::NonConsecutive)),
    ("jigsaw", RuleName::Outlined(Outlines::Jigsaw)),
    ("Latin", RuleName::Outlined(Outlines::Latin)),
    ("killer", RuleName::Outlined(Outlines::Killer)),
];
const LEVELS: [(&str, Level); 4] = [
    ("Easy", Level::Easy),
    ("Medium", Level::Medium),
    ("Hard", Level::Hard),
    ("Expert", Level::Expert),
];
const EXAMPLES: [(&str, ExampleName); 3] = [
    ("Gentle", ExampleName::Gentle),
    ("Sparse", ExampleName::Sparse),
    ("Stubborn", ExampleName::Stubborn),
];
const DRAWINGS: [(&str, &str); 6] = [
    ("lines", "line"),
    ("circles", "circle"),
    ("rectangles", "rectangle"),
    ("text", "text"),
    ("outlines", "cage"),
    ("coloured cells", "colour"),
];
/// Each with its most days.
const MONTHS: [(&str, u8); 12] = [
    ("Jan", 31),
    ("Feb", 29),
    ("Mar", 31),
    ("Apr", 30),
    ("May", 31),
    ("Jun", 30),
    ("Jul", 31),
    ("Aug", 31),
    ("Sep", 30),
    ("Oct", 31),
    ("Nov", 30),
    ("Dec", 31),
];

/// The rules in a kind such as "anti-king jigsaw killer". A classic puzzle's kind is empty.
pub fn rules_in_kind(kind: &str) -> Option<Vec<RuleName>> {
    let mut rest = kind;
    let (mut titles, mut rules) = (Vec::new(), Vec::new());
    for (title, rule) in RULES {
        if let Some(after) = rest.strip_prefix(title) {
            rest = after.trim_start();
            titles.push(title);
            rules.push(rule);
        }
    }
    (titles.join(" ") == kind).then_some(rules)
}

/// Any words of the setter's, and the kinds of drawing, if the last line is the sentence on those.
pub(super) fn words_and_drawings(text: &str) -> Option<(Option<String>, Vec<String>)> {
    let (words, last) = text.rsplit_once('\n').unwrap_or(("", text));
    let list = last.strip_prefix("The puzzle has drawings that may stand for rules: ")?;
    let titles = list.strip_suffix('.')?.split(", ");
    let kinds = titles.map(|title| look_up(&DRAWINGS, title).map(String::from));
    let words = (!words.is_empty()).then(|| words.to_owned());
    Some((words, kinds.collect::<Option<_>>()?))
}

/// `None` unless the page could have written just this text.
pub(super) fn given_name(text: &str, side: u8) -> Option<GivenName> {
    let readers = [example, dated, in_file, made, embedded];
    (readers.iter().find_map(|read| read(text))).or_else(|| daily(text, side))
}

fn example(text: &str) -> Option<GivenName> {
    look_up(&EXAMPLES, text).map(|example| GivenName::Example { example })
}

/// "Puzzle of 2 Jan 2027", and then "Puzzle 2 of 2 Jan 2027".
fn dated(text: &str) -> Option<GivenName> {
    let (before, date) = text.split_once(" of ")?;
    let number = match before.strip_prefix("Puzzle")? {
        "" => 1,
        count => plain_number(count.strip_prefix(' ')?).filter(|&number| number > 1)?,
    };
    day_in(date).map(|date| GivenName::Dated { date, number })
}

/// "Puzzle 1,024 of mine.txt". Without a file's ending, it is more likely the player's own
/// "Puzzle 3 of my book".
fn in_file(text: &str) -> Option<GivenName> {
    let (count, file) = text.strip_prefix("Puzzle ")?.split_once(" of ")?;
    let number = plain_number(&count.replace(',', "")).filter(|&number| number > 0)?;
    let (_, ending) = file.rsplit_once('.')?;
    let is_ending = !ending.is_empty() && ending.chars().all(|it| it.is_ascii_alphanumeric());
    let file = file.to_owned();
    (is_ending && grouped(number) == count).then_some(GivenName::InFile { file, number })
}

/// "Hard killer no. 123".
fn made(text: &str) -> Option<GivenName> {
    let (before, seed) = text.split_once(" no. ")?;
    let ((level, rules), seed) = (level_and_rules(before)?, plain_number(seed)?);
    Some(GivenName::Made { level, rules, seed })
}

/// "Hard killer, 2 Jan 2027".
fn daily(text: &str, side: u8) -> Option<GivenName> {
    let (before, date) = text.split_once(", ")?;
    let ((level, rules), date) = (level_and_rules(before)?, day_in(date)?);
    Some(GivenName::Daily {
        side,
        level,
        rules,
        date,
    })
}

/// "Sudoku, 9×9".
fn embedded(text: &str) -> Option<GivenName> {
    let (across, down) = text.strip_prefix("Sudoku, ")?.split_once('×')?;
    let side = plain_number(across)?;
    (across == down).then_some(GivenName::Embedded { side })
}

fn level_and_rules(text: &str) -> Option<(Level, Vec<RuleName>)> {
    let parts = text.split_once(' ').filter(|(_, kind)| !kind.is_empty());
    let (level, kind) = parts.unwrap_or((text, ""));
    Some((look_up(&LEVELS, level)?, rules_in_kind(kind)?))
}

/// "2 Jan 2027".
fn day_in(text: &str) -> Option<Day> {
    let (day, rest) = text.split_once(' ')?;
    let (title, year) = rest.split_once(' ')?;
    // Browsers differ on this month.
    let title = if title == "Sept" { "Sep" } else { title };
    let (month, (_, days)) = (1..).zip(MONTHS).find(|(_, (each, _))| *each == title)?;
    let (day, year) = (plain_number(day)?, plain_number(year)?);
    ((1..=days).contains(&day) && year >= 1000).then_some(Day { year, month, day })
}

/// It has no sign, and no zero in front.
fn plain_number<Number: FromStr + ToString>(text: &str) -> Option<Number> {
    let number: Number = text.parse().ok()?;
    (number.to_string() == text).then_some(number)
}

fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn look_up<Meaning: Copy>(table: &[(&str, Meaning)], text: &str) -> Option<Meaning> {
    let entry = table.iter().find(|(words, _)| *words == text);
    entry.map(|&(_, meaning)| meaning)
}
