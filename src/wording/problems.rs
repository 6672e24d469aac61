//! The faults and notes of exact-cover problems. Their crate has only English, which these repeat.

use super::{Message, Worded};
use crate::exact_cover::{Fault, Note, ProblemError};
use crate::message;

impl Worded for ProblemError {
    fn wording(&self) -> Message {
        message!(
            "problem-fault",
            line = self.line(),
            cause = Message::from(self.fault())
        )
    }
}

impl From<&Fault> for Message {
    fn from(fault: &Fault) -> Self {
        match *fault {
            Fault::Encoding => message!("problem-encoding"),
            Fault::NoItems => message!("problem-no-items"),
            Fault::UnknownItem(ref name, heading) => {
                message!("problem-unknown-item", name = name.to_string(), heading)
            }
            Fault::UnknownAfterHash(ref name, heading) => {
                message!(
                    "problem-unknown-after-hash",
                    name = name.to_string(),
                    heading
                )
            }
            Fault::UnknownAmongCommas(ref name, heading) => {
                message!(
                    "problem-unknown-among-commas",
                    name = name.to_string(),
                    heading
                )
            }
            Fault::RepeatedItem(ref name) => {
                message!("problem-repeated-item", name = name.to_string())
            }
            Fault::SecondBar => message!("problem-second-bar"),
            Fault::BadName(ref name) => message!("problem-bad-name", name = name.to_string()),
            Fault::BadColour(ref name) => message!("problem-bad-colour", name = name.to_string()),
            Fault::ColouredPrimary(ref name) => {
                message!("problem-coloured-primary", name = name.to_string())
            }
            Fault::BadMultiplicity(ref name) => {
                message!("problem-bad-multiplicity", name = name.to_string())
            }
            Fault::SecondaryMultiplicity(ref name) => {
                message!("problem-secondary-multiplicity", name = name.to_string())
            }
            Fault::LateComment => message!("problem-late-comment"),
            Fault::NoRows => message!("problem-no-rows"),
            Fault::NotABit(ref entry) => {
                message!("problem-not-a-bit", entry = entry.to_string())
            }
            Fault::SeveralRows => message!("problem-several-rows"),
            Fault::EmptyEntry => message!("problem-empty-entry"),
            Fault::Width { found, columns } => message!("problem-width", found, columns),
            Fault::TooLarge { items, nodes } => message!("problem-too-large", items, nodes),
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
    use crate::wording::Catalogue;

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
            "a:b",
            "a\na:",
            "a\na:b",
            "a 0|b\na",
            "a | 2|b",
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
            let messages = match Problem::read(text, format) {
                Ok(problem) => vec![(
                    Message::from(&problem.typed_notes()[0]),
                    problem.notes()[0].clone(),
                )],
                Err(error) => vec![
                    (error.wording(), error.to_string()),
                    (error.fault().into(), error.fault().to_string()),
                ],
            };
            for (message, shown) in messages {
                assert_eq!(Catalogue::english().clause(&message), shown);
                ids.insert(message.id().to_owned());
            }
        }
        assert_eq!(ids.len(), CATALOGUE.matches("\nproblem-").count());
    }
}
