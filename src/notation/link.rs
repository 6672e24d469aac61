//! Links: the part of the page's address after `#`, encoded like an HTML form's fields.
//!
//! `p` holds the puzzle's text. `rules`, `regions`, `cages`, `limits`, `figures`, `progress`, `game` and
//! `alphabet` may follow. Unknown pairs are ignored, and of two with one name the first counts. Links that
//! people have shared must open in every later version.
//!
//! A link that is cut short must not open as a different puzzle. So `alphabet` is written last, and
//! a link with rules or progress is *marked* as one that needs it. The mark has to come before the
//! first `&`, where shells and mail programs cut. It is that the first cell is percent-encoded,
//! which leaves `p` the same for any program that decodes it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::read::{read_one, read_plain};
use super::rule_text::{RuleText, RuleTextError};
use super::{Says, clean};
use crate::board::{Grid, RegionsError, UnknownRules};
use crate::message;
use crate::notation::{self, Alphabet, Layout, ReadError, Reading};
use crate::progress::{Progress, ProgressError};
use crate::wording::{Message, Worded};

// These names in `rules` announce that `regions`, `cages`, `limits` or `figures` follows.
const JIGSAW: &str = "jigsaw";
const KILLER: &str = "killer";
const LIMITED: &str = "limited";
const DRAWN: &str = "drawn";
const RULE_FIELDS: [&str; 5] = ["rules", "regions", "cages", "limits", "figures"];

/// What a link holds.
#[derive(Debug)]
pub struct Link {
    /// At least one, with the link's rules and progress. Only a plain link, which has no rules
    /// or progress, can have more.
    pub puzzles: Vec<Reading>,
    /// The text that they were read from.
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.in_english())]
pub enum LinkError {
    Alphabet,
    /// A link without rules or progress has unreadable text. The text comes with the error, so that
    /// the user can correct it and lose nothing.
    PlainText {
        error: ReadError,
        text: String,
        alphabet: Option<Alphabet>,
    },
    #[error(transparent)]
    Text(#[from] ReadError),
    #[error(transparent)]
    Rules(#[from] RuleTextError),
    CutShort,
    #[error(transparent)]
    Progress(#[from] ProgressError),
}

impl Worded for LinkError {
    fn wording(&self) -> Message {
        match self {
            Self::Alphabet => message!("refused-link-alphabet"),
            Self::PlainText { error, .. } | Self::Text(error) => error.wording(),
            Self::Rules(error) => error.wording(),
            Self::CutShort => message!("refused-cut-link"),
            Self::Progress(error) => error.wording(),
        }
    }
}

impl Link {
    /// Gives `None` for a fragment that is no link, because it has no `p`.
    pub fn read(fragment: &str) -> Result<Option<Self>, LinkError> {
        Self::read_in(fragment, None)
    }

    /// `given` is the alphabet for a link that names none.
    pub(super) fn read_in(
        fragment: &str,
        given: Option<Alphabet>,
    ) -> Result<Option<Self>, LinkError> {
        let fragment = &unescaped(fragment);
        let Some(text) = field(fragment, "p").map(|text| clean(&text).into_owned()) else {
            return Ok(None);
        };
        let [alphabet, progress] = ["alphabet", "progress"].map(|name| field(fragment, name));
        if is_marked(fragment) && alphabet.is_none() {
            return Err(LinkError::CutShort);
        }
        let rules = rules_in(fragment)?;
        let alphabet = alphabet.map(|name| name.parse()).transpose();
        let alphabet = alphabet.map_err(|_| LinkError::Alphabet)?;
        let is_plain = rules.is_none() && progress.is_none();

        let read = match (alphabet, given) {
            (None, Some(_)) => read_one(&text, given).map(|reading| vec![reading]),
            _ => read_plain(&text, alphabet),
        };
        let mut puzzles = match read {
            Err(error) if is_plain => {
                return Err(LinkError::PlainText {
                    error,
                    text,
                    alphabet,
                });
            }
            result => result?,
        };
        if !is_plain {
            puzzles.truncate(1);
        }
        if let Some(rules) = rules {
            puzzles[0].grid = rules.applied_to(&puzzles[0].grid)?;
        }
        if let Some(progress) = progress {
            puzzles[0].progress = Some(Progress::read_beside(&progress, &puzzles[0].grid)?);
            puzzles[0].handover = field(fragment, "game").map(Cow::into_owned);
        }
        puzzles
            .iter_mut()
            .for_each(|puzzle| puzzle.says = Says::Puzzle);
        Ok(Some(Self { puzzles, text }))
    }

    /// A link's fragment.
    pub fn write(clues: &Grid, alphabet: Alphabet, progress: Option<&Progress>) -> String {
        Self::write_with(clues, alphabet, progress, None)
    }

    /// `handover` says which game the progress belongs to.
    pub(crate) fn write_with(
        clues: &Grid,
        alphabet: Alphabet,
        progress: Option<&Progress>,
        handover: Option<&str>,
    ) -> String {
        let mut link = form_urlencoded::Serializer::new(String::new());
        link.append_pair("p", notation::write(clues, Layout::Line, alphabet).trim());
        let RuleText {
            mut names,
            regions,
            cages,
            limits,
            figures,
        } = RuleText::of(clues.shape());
        let fields = [
            (JIGSAW, "regions", regions),
            (KILLER, "cages", cages),
            (LIMITED, "limits", limits),
            (DRAWN, "figures", figures),
        ];
        let fields = fields.iter().filter(|(.., value)| !value.is_empty());
        names.extend(fields.clone().map(|(herald, ..)| herald.to_string()));
        if !names.is_empty() {
            link.append_pair("rules", &names.join(" "));
        }
        link.extend_pairs(fields.map(|(_, name, value)| (name, value)));
        if let Some(progress) = progress {
            link.append_pair("progress", &progress.write_beside(clues));
        }
        link.extend_pairs(handover.map(|text| ("game", text)));
        let mut link = link.append_pair("alphabet", &alphabet.to_string()).finish();
        if !names.is_empty() || progress.is_some() {
            link.replace_range(2..3, &format!("%{:02X}", link.as_bytes()[2]));
        }
        link
    }
}

/// Whether the first cell is escaped needlessly, and no other is. Some tools escape every full stop.
fn is_marked(fragment: &str) -> bool {
    let cells = fragment
        .strip_prefix("p=%")
        .and_then(|rest| rest.split('&').next());
    let code = cells.and_then(|cells| cells.get(..2).filter(|_| !cells.contains('%')));
    let first = code.and_then(|code| u8::from_str_radix(code, 16).ok());
    first.is_some_and(|first| first == b'.' || first.is_ascii_alphanumeric())
}

/// The fragment as it was written, if HTML or a URL encoder has escaped its `&`s since.
fn unescaped(fragment: &str) -> Cow<'_, str> {
    let is_encoded = |name| fragment.contains(&format!("%26{name}"));
    let mut names = (RULE_FIELDS.into_iter()).chain(["progress", "alphabet", "amp"]);
    match fragment.contains('%') && names.any(is_encoded) {
        true => clean(&percent_decode_str(fragment).decode_utf8_lossy())
            .into_owned()
            .into(),
        false => clean(fragment),
    }
}

/// A leading `?` is passed over, as a browser's `URLSearchParams` does.
fn field<'a>(fragment: &'a str, name: &str) -> Option<Cow<'a, str>> {
    let pairs = fragment.strip_prefix('?').unwrap_or(fragment);
    // Only the value that is asked for is decoded.
    let decoded = |text: &'a str| form_urlencoded::parse(text.as_bytes()).next();
    let is_named = |pair: &&'a str| {
        let own_name = pair.split('=').next().and_then(decoded);
        own_name.is_some_and(|(own_name, _)| own_name.eq_ignore_ascii_case(name))
    };
    Some(decoded(pairs.split('&').find(is_named)?)?.1)
}

fn rules_in(fragment: &str) -> Result<Option<RuleText>, LinkError> {
    let fields = RULE_FIELDS.map(|name| field(fragment, name));
    if fields.iter().all(Option::is_none) {
        return Ok(None);
    }
    let [names, regions, cages, limits, figures] = fields;
    let mut names = names.map_or(Vec::new(), |list| RuleText::names_in(&list));
    let mut announces = |herald| names.extract_if(.., |name| name == herald).count() > 0;
    if announces(JIGSAW) && regions.is_none() {
        return Err(RuleTextError::from(UnknownRules).into());
    }
    if regions.as_deref() == Some("") {
        return Err(RuleTextError::from(RegionsError::CellCount(0)).into());
    }
    // A truncated list may still parse. `alphabet` is written after them, so its
    // presence shows that they are complete.
    for (herald, value) in [(KILLER, &cages), (LIMITED, &limits), (DRAWN, &figures)] {
        if announces(herald) && (value.is_none() || field(fragment, "alphabet").is_none()) {
            return Err(LinkError::CutShort);
        }
    }
    let [regions, cages, limits, figures] =
        [regions, cages, limits, figures].map(|text| text.unwrap_or_default().into_owned());
    Ok(Some(RuleText {
        names,
        regions,
        cages,
        limits,
        figures,
    }))
}
