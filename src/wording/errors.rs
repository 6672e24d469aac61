//! Errors as messages.

use super::{Catalogue, Message, Value};

/// An error that a person may be told of.
pub trait Worded {
    /// One whole sentence, or more.
    fn wording(&self) -> Message;

    /// What its `Display` gives.
    fn in_english(&self) -> String {
        Catalogue::english().clause(&self.wording())
    }
}

impl Catalogue {
    /// A sentence as an error's message, or to follow a file's name. In English it loses its
    /// capital and its full stop, as is Rust's convention. In other languages it stays whole,
    /// because their capitals may belong to nouns.
    pub fn clause(&self, sentence: &Message) -> String {
        let words = self.say(sentence);
        if !self.is_english() {
            return words;
        }
        // A user's own words keep their full stop.
        let is_ending = |text: &str| text.len() > 1 && words.ends_with(text);
        let mut values = sentence.args.iter().map(|(_, value)| value);
        let ends_in_text = values.any(|it| matches!(it, Value::Text(text) if is_ending(text)));
        let shortened = words.strip_suffix('.').filter(|_| !ends_in_text);
        let mut clause = shortened.unwrap_or(&words).to_owned();
        if let Some(initial) = clause.get_mut(..1) {
            initial.make_ascii_lowercase();
        }
        clause
    }
}

/// The start of a user's text, for a message to quote. A terminal would obey control characters,
/// and some others cannot be seen, so those are escaped.
pub fn excerpt(text: &str) -> String {
    let literal = format!("{:?}", String::from_iter(text.chars().take(20)));
    literal[1..literal.len() - 1].to_owned()
}
