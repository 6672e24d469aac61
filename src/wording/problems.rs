//! The faults and notes of exact-cover problems. Their crate has only English, which these repeat.

use super::Message;
use crate::exact_cover::{Fault, Note, ProblemError};
use crate::message;

impl From<&ProblemError> for Message {
    fn from(error: &ProblemError) -> Self {
        let line = error.line();
        match *error.fault() {
            Fault::Encoding => message!("problem-encoding", line),
            Fault::NoItems => message!("problem-no-items", line),
            Fault::UnknownItem(ref name, heading) => {
                message!(
                    "problem-unknown-item",
                    line,
                    name = name.to_string(),
                    heading
                )
            }
            Fault::UnknownAfterHash(ref name, heading) => {
                message!(
                    "problem-unknown-after-hash",
                    line,
                    name = name.to_string(),
                    heading
                )
            }
            Fault::UnknownAmongCommas(ref name, heading) => {
                message!(
                    "problem-unknown-among-commas",
                    line,
                    name = name.to_string(),
                    heading
                )
            }
            Fault::RepeatedItem(ref name) => {
                message!("problem-repeated-item", line, name = name.to_string())
            }
            Fault::SecondBar => message!("problem-second-bar", line),
            Fault::BadName(ref name) => message!("problem-bad-name", line, name = name.to_string()),
            Fault::Multiplicity(ref name) => {
                message!("problem-multiplicity", line, name = name.to_string())
            }
            Fault::LateComment => message!("problem-late-comment", line),
            Fault::NoRows => message!("problem-no-rows", line),
            Fault::NotABit(ref entry) => {
                message!("problem-not-a-bit", line, entry = entry.to_string())
            }
            Fault::SeveralRows => message!("problem-several-rows", line),
            Fault::EmptyEntry => message!("problem-empty-entry", line),
            Fault::Width { found, columns } => message!("problem-width", line, found, columns),
            Fault::TooLarge { items, nodes } => message!("problem-too-large", line, items, nodes),
        }
    }
}

impl From<&Note> for Message {
    fn from(note: &Note) -> Self {
        match *note {
            Note::AlsoMatrix => message!("problem-also-matrix"),
            Note::CommentAsItem { line } => message!("problem-comment-as-item", line),
            Note::NoPrimaryItem { line, count } => message!("problem-no-primary-item", line, count),
            Note::Title { first, last } if first == last => message!("problem-title", line = first),
            Note::Title { first, last } => message!("problem-long-title", first, last),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::exact_cover::{Format, Problem};

    const CATALOGUE: &str = include_str!("../../locales/en/library/problems.ftl");

    #[test]
    fn the_english_catalogue_says_what_display_does() {
        let too_wide = "1".repeat((1 << 20) + 1);
        let dlx = [
            "a \u{FFFD}",
            "",
            "a\nb\u{1b}",
            "# a\nb",
            "a, b\na",
            "a a",
            "a | b | c",
            "a\na:b",
            "a 2|b\na",
            "a\na // b",
            "a //\na",
            "a | x\nx",
            "a | x\nx\nx",
        ];
        let tables = [
            "a",
            "1 1 2",
            "[1 0; 0 1]",
            "1,,1",
            "1 1\n1",
            "1 1 1\n1 1",
            "1\n1 1",
            &too_wide,
            "Title\n1 1",
            "A\nB\n1 1",
        ];
        let texts = (dlx.map(|text| (text, Some(Format::Dlx))).into_iter())
            .chain(tables.map(|text| (text, Some(Format::Matrix))))
            .chain([("1 0\n0 1", None)]);
        let mut ids = BTreeSet::new();
        for (text, format) in texts {
            let (message, shown) = match Problem::read(text, format) {
                Ok(problem) => (
                    Message::from(&problem.typed_notes()[0]),
                    problem.notes()[0].clone(),
                ),
                Err(error) => (Message::from(&error), error.to_string()),
            };
            let sentence = format!("{}{}.", shown[..1].to_uppercase(), &shown[1..]);
            assert_eq!(message.to_string(), sentence);
            ids.insert(message.id().to_owned());
        }
        assert_eq!(ids.len(), CATALOGUE.matches("\nproblem-").count());
    }
}
