//! Links: the part of the page's address after `#`, which is encoded as a form is.
//!
//! `p` holds the puzzle's text. `rules`, `regions`, `alphabet` and `progress` may follow. Unknown
//! pairs are ignored, and of two with one name the first counts. Links that people have shared
//! must open in every later version.

use std::borrow::Cow;

use super::read::{read_one, read_plain};
use super::{Progress, ProgressError};
use crate::board::{Grid, GridError, RegionsError, Rules, UnknownRules};
use crate::notation::{self, Alphabet, Layout, ReadError, Reading};

/// Stands for the classic rules where regions follow, so that a link which is cut short before
/// them cannot pass for a classic puzzle.
const JIGSAW: &str = "jigsaw";

/// What a link holds.
#[derive(Debug)]
pub struct Link {
    /// At least one, with the link's rules and progress. Only a plain link, which has no rules,
    /// regions or progress, can have more.
    pub puzzles: Vec<Reading>,
    /// The text that they were read from.
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("its alphabet is cut short or unknown")]
    Alphabet,
    /// The text is all that a plain link holds, so nothing is lost by mending it apart.
    #[error("{error}")]
    PlainText {
        error: ReadError,
        text: String,
        alphabet: Option<Alphabet>,
    },
    #[error(transparent)]
    Text(#[from] ReadError),
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    #[error(transparent)]
    Regions(#[from] RegionsError),
    #[error(transparent)]
    RegionsDoNotFit(#[from] GridError),
    #[error(transparent)]
    Progress(#[from] ProgressError),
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
        let Some(text) = field(fragment, "p").map(Cow::into_owned) else {
            return Ok(None);
        };
        let [alphabet, rules, regions, progress] =
            ["alphabet", "rules", "regions", "progress"].map(|name| field(fragment, name));
        let alphabet = alphabet.map(|name| name.parse()).transpose();
        let alphabet = alphabet.map_err(|_| LinkError::Alphabet)?;
        let is_plain = rules.is_none() && regions.is_none() && progress.is_none();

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
            puzzles[0].grid = under(&puzzles[0].grid, rules.as_deref(), regions.as_deref())?;
        }
        let progress: Option<Progress> = progress.map(|text| text.parse()).transpose()?;
        if let Some(progress) = &progress {
            progress.check_against(&puzzles[0].grid)?;
        }
        puzzles[0].progress = progress;
        Ok(Some(Self { puzzles, text }))
    }

    #[cfg(any(test, fuzzing))]
    pub fn progress(&self) -> Option<&Progress> {
        self.puzzles[0].progress.as_ref()
    }

    /// A link's fragment.
    pub fn write(clues: &Grid, alphabet: Alphabet, progress: Option<&Progress>) -> String {
        let mut link = form_urlencoded::Serializer::new(String::new());
        link.append_pair("p", notation::write(clues, Layout::Line, alphabet).trim());
        let regions = clues.region_letters();
        match clues.shape().rules() {
            Rules::Classic if regions.is_none() => &mut link,
            Rules::Classic => link.append_pair("rules", JIGSAW),
            rules => link.append_pair("rules", &rules.to_string()),
        };
        if let Some(regions) = regions {
            link.append_pair("regions", &regions);
        }
        link.append_pair("alphabet", &alphabet.to_string());
        if let Some(progress) = progress {
            link.append_pair("progress", &progress.to_string());
        }
        link.finish()
    }
}

/// A leading `?` is passed over, as a browser's `URLSearchParams` does.
fn field<'a>(fragment: &'a str, name: &str) -> Option<Cow<'a, str>> {
    let pairs = fragment.strip_prefix('?').unwrap_or(fragment);
    form_urlencoded::parse(pairs.as_bytes())
        .find_map(|(own_name, value)| (own_name == name).then_some(value))
}

fn under(clues: &Grid, rules: Option<&str>, regions: Option<&str>) -> Result<Grid, LinkError> {
    let rules = match (rules, regions) {
        (None, _) | (Some(JIGSAW), Some(_)) => Rules::Classic,
        (Some(name), _) => name.parse()?,
    };
    Ok(match regions {
        Some(regions) => clues.with_regions(&regions.parse()?, rules)?,
        None => clues.with_rules(rules),
    })
}
