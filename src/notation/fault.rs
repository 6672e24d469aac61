//! All that can be wrong with a text, and the message for each.

use super::Alphabet;
use super::bounds::{MAX_BYTES, MAX_GROWTH, MAX_LINES, MAX_PUZZLES, MAX_UNPACKED};
use super::rule_text::RuleTextError;
use crate::board::{Cell, Kind, Rules, Size};
use crate::message;
use crate::wording::{Message, Value, Worded, excerpt};

/// A user's text in one of these is an [`excerpt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoPuzzle,
    /// `kind` chooses a variant of its message.
    OtherFile {
        kind: &'static str,
        extension: String,
    },
    BinaryFile,
    WideEncoding,
    TooManyBytes,
    TooManyLines,
    TooManyPuzzles,
    UnusedAlphabet(Alphabet),
    UnknownSymbol {
        text: String,
        cell: Cell,
        alphabet: Alphabet,
    },
    RowLength {
        found: usize,
        expected: usize,
    },
    LineLength(usize),
    UnevenGroups,
    RowCount {
        found: usize,
        expected: usize,
    },
    RepeatedRow {
        found: usize,
        expected: usize,
    },
    Indivisible {
        found: usize,
        side: usize,
    },
    OtherSize(usize),
    /// The possible size, and an alphabet of that size that fits the grid, if any does.
    DoubtfulSize(Size, Option<Alphabet>),
    Rules(RuleTextError),
    NotARow,
    AnswerAlone,
    OutOfFrame,
    RowsOrPuzzles(usize, Alphabet),
    DoubtfulZero {
        as_symbol: Option<Alphabet>,
        as_blank: Alphabet,
    },
    ZeroForO(Cell, Alphabet),
    XForBlank(Alphabet),
    NameOnServer,
    PackedLink,
    BrokenLink(Message),
    CutLink,
    UnknownCandidate(String),
    Candidates {
        found: usize,
        expected: usize,
    },
    SeveralPuzzles(usize),
    RulesInWords(String),
    MixedCandidates,
    StraySection,
    /// The rule's name.
    Unsupported(Message),
    /// The format, and what is wrong.
    Damaged(Format, Message),
    GridBesideRules(String),
    SoloSeed,
    LinkToDrawing,
    TooMuchData,
    Overlapping,
    CageMap,
    RulesWithoutGrid,
    ForeignCharacter(char),
    Rounded(String),
    TakenForFormula,
    DoubtfulPlacement,
    Mentioned(Mentioned),
    /// The fault that was seen, and the line that is not valid text.
    Encoding(Box<Fault>, usize),
}

/// Words beside a grid speak of rules, and the solver could not settle what they mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mentioned {
    /// The rules' names, and those of them that an option can give.
    Rules(Value, Vec<Rules>),
    SeveralBoxes,
    KillerInLink,
    JigsawInLink,
    Cages,
    Regions,
    Limits,
    Figures(&'static Kind),
    RulesInWords,
    OverlappingGrids,
}

/// Another program's way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Constraints,
    FPuzzles,
    Json,
    Jsudoku,
    Link,
    Solo,
}

impl Fault {
    /// The text in this format cannot be read from `part` on.
    pub(super) fn unreadable(format: Format, part: &str) -> Self {
        Self::Damaged(format, message!("damage-unreadable", text = excerpt(part)))
    }

    /// The refusal of the rule that a format writes with this keyword.
    pub(super) fn unsupported(keyword: &str) -> Self {
        Self::Unsupported(message!("unsupported-keyword", text = excerpt(keyword)))
    }

    /// `subject` is "Line 7" or "The input".
    pub(super) fn wording(&self, subject: Value) -> Message {
        match self.clone() {
            Self::NoPuzzle => message!("read-no-puzzle", subject),
            Self::OtherFile { kind, extension } => {
                message!("read-other-file", subject, kind, extension)
            }
            Self::BinaryFile => message!("read-binary-file", subject),
            Self::WideEncoding => message!("read-wide-encoding", subject),
            Self::TooManyBytes => message!("read-too-many-bytes", subject, limit = MAX_BYTES >> 20),
            Self::TooManyLines => message!("read-too-many-lines", subject, limit = MAX_LINES),
            Self::TooManyPuzzles => message!("read-too-many-puzzles", subject, limit = MAX_PUZZLES),
            Self::UnusedAlphabet(alphabet) => message!(
                "read-unused-alphabet",
                subject,
                alphabet,
                size = alphabet.size()
            ),
            Self::UnknownSymbol {
                text,
                cell,
                alphabet,
            } => message!("read-unknown-symbol", subject, text, cell, alphabet),
            Self::RowLength { found, expected } => {
                message!("read-row-length", subject, found, expected)
            }
            Self::LineLength(found) => {
                let counts = Value::from_iter(Size::ALL.map(Size::cell_count));
                message!("read-line-length", subject, found, counts)
            }
            Self::UnevenGroups => message!("read-uneven-groups", subject),
            Self::RowCount { found, expected } => {
                message!("read-row-count", subject, found, expected)
            }
            Self::RepeatedRow { found, expected } => {
                message!("read-repeated-row", subject, found, expected)
            }
            Self::Indivisible { found, side } => message!("read-indivisible", subject, found, side),
            Self::OtherSize(side) => {
                let (size, sizes) = (format!("{side}×{side}"), Value::from_iter(Size::ALL));
                let overlaps = [21, 32].contains(&side);
                message!("read-other-size", subject, size, sizes, overlaps)
            }
            Self::DoubtfulSize(size, _) => message!("read-doubtful-size", subject, size),
            Self::Rules(error) => message!("read-unusable-rules", subject, why = error.wording()),
            Self::NotARow => message!("read-not-a-row", subject),
            Self::AnswerAlone => message!("read-answer-alone", subject),
            Self::OutOfFrame => message!("read-out-of-frame", subject),
            Self::RowsOrPuzzles(count, _) => message!("read-rows-or-puzzles", subject, count),
            Self::DoubtfulZero { .. } => message!("read-doubtful-zero", subject),
            Self::ZeroForO(cell, _) => message!("read-zero-for-o", subject, cell),
            Self::XForBlank(alphabet) => message!("read-x-for-blank", subject, alphabet),
            Self::NameOnServer => message!("read-name-on-server", subject),
            Self::PackedLink => message!("read-packed-link", subject),
            Self::BrokenLink(why) => message!("read-broken-link", subject, why),
            Self::CutLink => message!("read-cut-link", subject),
            Self::UnknownCandidate(text) => message!("read-unknown-candidate", subject, text),
            Self::Candidates { found, expected } => {
                message!("read-candidates", subject, found, expected)
            }
            Self::SeveralPuzzles(count) => message!("read-several-puzzles", subject, count),
            Self::RulesInWords(words) => message!(
                "read-rules-in-words",
                subject,
                words = format!("{words:.200}")
            ),
            Self::MixedCandidates => message!("read-mixed-candidates", subject),
            Self::StraySection => message!("read-stray-section", subject),
            Self::Unsupported(rule) => message!("read-unsupported", subject, rule),
            Self::Damaged(format, damage) => message!(
                "read-damaged",
                subject,
                format = <&str>::from(format),
                damage
            ),
            Self::GridBesideRules(text) => message!("read-grid-beside-rules", subject, text),
            Self::SoloSeed => message!("read-solo-seed", subject),
            Self::LinkToDrawing => message!("read-link-to-drawing", subject),
            Self::TooMuchData => message!(
                "read-too-much-data",
                subject,
                limit = MAX_UNPACKED,
                growth = MAX_GROWTH
            ),
            Self::Overlapping => message!("read-overlapping", subject),
            Self::CageMap => message!("read-cage-map", subject),
            Self::RulesWithoutGrid => message!("read-rules-without-grid", subject),
            Self::ForeignCharacter(character) => {
                let text = character.escape_debug().to_string();
                message!("read-foreign-character", subject, text)
            }
            Self::Rounded(text) => message!("read-rounded", subject, text),
            Self::TakenForFormula => message!("read-taken-for-formula", subject),
            Self::DoubtfulPlacement => message!("read-doubtful-placement", subject),
            Self::Mentioned(mentioned) => mentioned.wording(subject),
            Self::Encoding(seen, line) => {
                Message::passage([seen.wording(subject), message!("read-blame-encoding", line)])
            }
        }
    }
}

impl Mentioned {
    fn wording(self, subject: Value) -> Message {
        match self {
            Self::Rules(rules, _) => message!("mentioned-rules", subject, rules),
            Self::SeveralBoxes => message!("mentioned-several-boxes", subject),
            Self::KillerInLink => message!("mentioned-killer-in-link", subject),
            Self::JigsawInLink => message!("mentioned-jigsaw-in-link", subject),
            Self::Cages => message!("mentioned-cages", subject),
            Self::Regions => message!("mentioned-regions", subject),
            Self::Limits => message!("mentioned-limits", subject),
            Self::Figures(kind) => message!("mentioned-figures", subject, rule = kind.title()),
            Self::RulesInWords => message!("mentioned-rules-in-words", subject),
            Self::OverlappingGrids => message!("mentioned-overlapping-grids", subject),
        }
    }
}
