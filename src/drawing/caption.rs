//! The title and the rules, which stand above the board as text.

use super::{Drawing, Typeface, rounded};
use crate::board::Grid;
use crate::message;
use crate::notation::Alphabet;
use crate::wording::Message;
use crate::wording::statements::{main_rule, statements_of};

/// The page's name for its typeface, and then the name that it has where it is installed.
const FAMILIES: &str =
    "'Atkinson Next','Atkinson Next Whole','Atkinson Hyperlegible Next',sans-serif";
/// The most characters of the setter's words to show. More would push the board off its page.
const LONGEST_WORDS: usize = 1200;
/// A narrower board is one of several on a page, and has smaller text.
const FULL_SIZE_MILLIMETRES: usize = 100;
const LINE_HEIGHT: f64 = 1.25;

#[derive(Default)]
pub(super) struct Caption {
    pub svg: String,
    pub height: f64,
}

pub(super) fn draw(drawing: &Drawing) -> Caption {
    let is_small = drawing.millimetres < FULL_SIZE_MILLIMETRES;
    let (title_size, rules_size) = if is_small { (3.4, 2.5) } else { (5.0, 3.2) };
    let (mut texts, mut height) = (String::new(), 0.0);
    for (name, text, size) in [
        ("title", drawing.title, title_size),
        ("rules", drawing.rules, rules_size),
    ] {
        let size = drawing.units(size);
        let mut spans = String::new();
        for line in wrapped(text, drawing.width() / size) {
            let baseline = rounded(height + 0.9 * size);
            spans += &format!(r#"<tspan x="0" y="{baseline}">{}</tspan>"#, escaped(&line));
            height += LINE_HEIGHT * size;
        }
        if !spans.is_empty() {
            texts += &format!(r#"<text data-part="{name}" font-size="{size}">{spans}</text>"#);
        }
    }
    if texts.is_empty() {
        return Caption::default();
    }
    let height = rounded(height + drawing.units(1.5));
    let face = drawing
        .typeface
        .map_or(String::new(), |Typeface { font, .. }| {
            format!("<style>@font-face{{font-family:'Atkinson Next';src:url({font})}}</style>")
        });
    let svg = format!(
        r#"{face}<g data-part="caption" font-family="{FAMILIES}" transform="translate(0 -{height})">{texts}</g>"#
    );
    Caption { svg, height }
}

/// What a caption says of the rules.
pub struct CaptionRules<'a> {
    /// Whether a classic puzzle's one rule is stated. A variant's rules always are.
    pub states_main_rule: bool,
    pub unapplied_rules: Option<&'a str>,
}

impl CaptionRules<'_> {
    /// A solved board gets none.
    pub fn wording(&self, clues: &Grid, shown: &Grid, alphabet: Alphabet) -> Option<Message> {
        let statements = statements_of(clues.shape());
        let is_classic = statements.is_empty() && self.unapplied_rules.is_none();
        if shown.solves(clues) || (is_classic && !self.states_main_rule) {
            return None;
        }
        let mut sentences = vec![main_rule(clues.shape(), alphabet)];
        sentences.extend(statements.into_iter().map(|each| each.statement));
        sentences.extend(self.unapplied_rules.map(|words| {
            let cut = words.chars().nth(LONGEST_WORDS).map_or("", |_| "…");
            message!(
                "caption-unapplied",
                words = format!("{words:.LONGEST_WORDS$}{cut}")
            )
        }));
        Some(Message::passage(sentences))
    }
}

/// SVG does not break lines, so this does. `room` is in ems. It drops what XML cannot hold.
fn wrapped(text: &str, room: f64) -> Vec<String> {
    let is_legal =
        |character: &char| !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}');
    let width_of = |text: &str| text.chars().map(ems).sum::<f64>();
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in text.split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
            if width_of(&line) + width_of(word) > room {
                lines.push(std::mem::take(&mut line));
            }
        }
        for character in word.chars().filter(is_legal) {
            if width_of(&line) + ems(character) > room {
                lines.push(std::mem::take(&mut line));
            }
            line.push(character);
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// A generous guess at a character's width, which also holds for the usual fallback fonts.
fn ems(character: char) -> f64 {
    match character {
        ' ' | 'i' | 'l' | 'j' | ',' | '.' | ':' | '’' => 0.32,
        'f' | 'r' | 't' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '&' => 1.0,
        'a'..='z' | '0'..='9' => 0.64,
        ..='\u{52f}' => 0.8,
        _ => 1.25,
    }
}

fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            _ => safe.push(character),
        }
    }
    safe
}
