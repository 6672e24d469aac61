//! One game on several devices: whose copy is newer, and how to bring the other up to date.
//!
//! A link has no room for a history, so each copy keeps a version vector: the latest revision that
//! it has seen of every other copy. Each of those comes with a checksum of its position, so that a
//! copy which was only looked at, or moved and put back, does not count as having moved.

use serde::{Deserialize, Serialize};

use super::{About, Game, GameName, Move, Position, Timing};

/// The most copies that are remembered. To forget one can only make a game be kept twice.
const MOST_SEEN: usize = 8;

/// Which game a record is a copy of, and what it knows of the other copies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lineage {
    /// The id that the game had where it began.
    pub game: String,
    /// 0 there, and a random number wherever it arrives.
    pub copy: u32,
    /// The latest first.
    pub seen: Vec<Stamp>,
}

/// A copy, one of its revisions, and the checksum of its position then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stamp(u32, u32, u32);

/// How a copy that has arrived stands to one that is here.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Comparison {
    Same,
    Newer,
    Older,
    /// Both have moved.
    Diverged,
}

/// One copy of a game. Its `lineage` stands in for the one in `about`, which the original lacks.
pub struct GameCopy {
    pub(super) game: Game,
    pub(super) about: About,
    lineage: Lineage,
}

impl Lineage {
    pub(super) fn is_sound(&self) -> bool {
        self.seen.len() <= MOST_SEEN
    }

    /// Adds what `stamps` know of other copies.
    fn learn(mut self, stamps: Vec<Stamp>) -> Self {
        for stamp @ Stamp(copy, revision, _) in stamps.into_iter().rev() {
            let is_known = |known: &Stamp| known.0 == copy && known.1 >= revision;
            if copy != self.copy && !self.seen.iter().any(is_known) {
                self.seen.retain(|known| known.0 != copy);
                self.seen.insert(0, stamp);
            }
        }
        self.seen.truncate(MOST_SEEN);
        self
    }
}

impl GameCopy {
    /// `id` is the one that it is stored under.
    pub fn new(id: &str, game: Game, mut about: About) -> Self {
        let lineage = about.lineage.take().unwrap_or_else(|| Lineage {
            game: id.to_owned(),
            copy: 0,
            seen: Vec::new(),
        });
        Self {
            game,
            about,
            lineage,
        }
    }

    /// Its details, for keeping it here as a further copy with this number.
    pub fn adopted(&self, copy: u32) -> About {
        let lineage = Lineage {
            copy,
            ..self.lineage.clone()
        };
        About {
            lineage: Some(lineage.learn(self.stamps())),
            ..self.about.clone()
        }
    }

    /// How `theirs` stands to this copy.
    pub fn compare(&self, theirs: &Self) -> Comparison {
        let (ours, other) = (&self.game, &theirs.game);
        let here = checksum(&ours.position);
        let came_from_here = theirs.lineage.seen.iter().any(|stamp| stamp.2 == here);
        if ours.start.size() != other.start.size() {
            Comparison::Diverged
        } else if is_same(&ours.position, &other.position) && !other.extends(ours) {
            Comparison::Same
        } else if came_from_here || other.extends(ours) || theirs.has_seen_past(self) {
            Comparison::Newer
        } else if ours.passes_through(&other.position) || self.has_seen_past(theirs) {
            Comparison::Older
        } else {
            Comparison::Diverged
        }
    }

    /// This copy with all that `theirs` adds, if that is the same or newer. It takes their history
    /// if that holds all of its own, and otherwise their position, as a move that can be undone.
    pub fn merged(&self, theirs: &Self) -> (Game, About) {
        let (ours, other) = (&self.about, theirs.about.clone());
        let mut game = self.game.clone();
        let mut about = match self.compare(theirs) {
            Comparison::Newer => {
                if theirs.game.extends(&game) {
                    game.clone_from(&theirs.game);
                } else {
                    game.play(theirs.game.position.as_move());
                }
                other.clone()
            }
            Comparison::Older | Comparison::Diverged => return (game, self.about_with_lineage()),
            // A time that has been recorded stays the game's time.
            Comparison::Same
                if other.seconds > ours.seconds && ours.timing != Some(Timing::Counted) =>
            {
                About {
                    seconds: other.seconds,
                    ..ours.clone()
                }
            }
            Comparison::Same => ours.clone(),
        };
        game.alphabet = self.game.alphabet;
        about.name = match ours.name {
            GameName::Text(_) => ours.name.clone(),
            GameName::Given(_) => other.name,
        };
        about.given_name = ours.given_name.clone().or(other.given_name);
        about.timing = ours.timing.or(other.timing);
        about.revision = ours.revision;
        about.lineage = Some(self.lineage.clone().learn(theirs.stamps()));
        (game, about)
    }

    pub(super) fn about_with_lineage(&self) -> About {
        About {
            lineage: Some(self.lineage.clone()),
            ..self.about.clone()
        }
    }

    /// Its own stamp, and then those that it has seen.
    fn stamps(&self) -> Vec<Stamp> {
        let Lineage { copy, ref seen, .. } = self.lineage;
        let own = Stamp(copy, self.about.revision, checksum(&self.game.position));
        [&[own], &seen[..]].concat()
    }

    /// Whether it has seen some copy go on from the position that the other is in.
    fn has_seen_past(&self, other: &Self) -> bool {
        let (known, theirs) = (self.stamps(), other.stamps());
        let is_passed = |&Stamp(copy, revision, position): &Stamp| {
            let is_later = |it: &Stamp| it.0 == copy && it.1 > revision && it.2 != position;
            position == theirs[0].2 && known.iter().any(is_later)
        };
        // Two with one number may be a browser's storage and a backup of it, which count apart.
        self.lineage.copy != other.lineage.copy && theirs.iter().any(is_passed)
    }
}

impl Game {
    /// Whether this game has the other's whole history, and more moves after it.
    fn extends(&self, other: &Self) -> bool {
        self.begins_like(other)
            && self.moves.len() > other.moves.len()
            && self.moves.starts_with(&other.moves)
    }

    /// Whether Undo or Redo could reach the position.
    fn passes_through(&self, wanted: &Position) -> bool {
        let mut position = self.first_position();
        is_same(&position, wanted)
            || self.moves.iter().any(|change| {
                position.apply(change);
                is_same(&position, wanted)
            })
    }
}

impl Position {
    fn as_move(&self) -> Move {
        Move::TakeOver {
            puzzle: self.clues().clone(),
            progress: self.progress().clone(),
        }
    }
}

/// A solution that is on show is not handed over, so it makes no difference.
fn is_same(one: &Position, other: &Position) -> bool {
    one.clues() == other.clues() && one.progress() == other.progress()
}

fn checksum(position: &Position) -> u32 {
    let text = format!("{:#}{}", position.clues(), position.progress());
    adler2::adler32_slice(text.as_bytes())
}
