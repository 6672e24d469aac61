//! A place in a run, and what the search has just done there.

use serde::Serialize;

use super::Grain;
use super::scene::{Happening, Retreat, Scene};
use crate::exact_cover::Cause;
use crate::exact_cover::trace::{Act, Tick};

/// The line of the algorithm that the search has just carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Line {
    Start,
    Solution,
    Choose,
    DeadEnd,
    Cover,
    Force,
    Guess,
    CoverOthers,
    Descend,
    UncoverOthers,
    TakeBack,
    NextOption,
    Close,
    Uncover,
    Drop,
    Learn,
    Restart,
    End,
}

/// A scene, which may stand between two ticks of a step.
pub(super) struct Moment<'a> {
    pub scene: &'a Scene,
    /// The ticks made of that step, and whether the last of them ends its act.
    pub ticks: &'a [Tick],
    pub ends_act: bool,
    /// The step that is being made, or else the latest.
    pub happening: Happening,
    pub grain: Grain,
}

impl Moment<'_> {
    /// The node that has just been unlinked or relinked, unless its whole act is shown.
    pub fn link(&self) -> Option<u32> {
        let node = self.ticks.last()?.node;
        node.filter(|_| self.grain == Grain::Link || !self.ends_act)
    }

    /// The options that were placed before any of the ticks.
    pub fn placed_before(&self) -> impl Iterator<Item = usize> {
        let is_new = |option: usize| {
            self.ticks
                .iter()
                .any(|tick| tick.act == Act::Place(option as u32))
        };
        let taken_back = self
            .scene
            .taken_back
            .iter()
            .filter(|_| !self.ticks.is_empty());
        let options = self
            .scene
            .placed
            .iter()
            .chain(taken_back)
            .map(|each| each.option);
        options.filter(move |&option| !is_new(option))
    }

    /// The item and the option that the latest move dealt with.
    pub fn focus(&self) -> (Option<usize>, Option<usize>) {
        let (matrix, latest) = (self.scene.search.matrix(), self.scene.placed.last());
        let (item, option) = match (self.link(), self.ticks.last()) {
            (Some(node), _) => {
                let item = matrix.item_of(node);
                (Some(item), (node != item).then(|| matrix.option_of(node)))
            }
            (_, Some(tick)) => match tick.act {
                Act::Choose(item)
                | Act::Cover(item)
                | Act::CoverOther(item)
                | Act::UncoverOther(item)
                | Act::Purify { item, .. }
                | Act::Unpurify(item)
                | Act::Uncover(item) => (Some(item), None),
                Act::Place(option)
                | Act::TakeBack(option)
                | Act::SetAside(option)
                | Act::PutBack(option)
                | Act::Withdraw(option)
                | Act::Drop(option)
                | Act::Restore(option) => (None, Some(option)),
            },
            _ => {
                let option = latest.map(|each| each.option);
                return match self.happening {
                    Happening::Placed(Cause::LastOption(item)) => (Some(item), option),
                    Happening::Placed(_) => (
                        latest.and_then(|each| Some(each.guess.as_ref()?.item)),
                        option,
                    ),
                    Happening::Closed(item) => (Some(item), None),
                    Happening::DeadEnd(item) => (item, None),
                    _ => (None, None),
                };
            }
        };
        (
            item.map(|item| item as usize),
            option.map(|option| option as usize),
        )
    }

    pub fn line(&self) -> Line {
        let by_steps = self.grain == Grain::Placement;
        match (self.ticks.last().map(|tick| tick.act), self.happening) {
            (Some(Act::Choose(_)), _) => Line::Choose,
            (Some(Act::Cover(_)), _) => Line::Cover,
            (Some(Act::CoverOther(_) | Act::Purify { .. } | Act::SetAside(_)), _) => {
                Line::CoverOthers
            }
            (Some(Act::UncoverOther(_) | Act::Unpurify(_)), _) => Line::UncoverOthers,
            (Some(Act::Uncover(_)), _) => Line::Uncover,
            (Some(Act::Restore(_)), _) if self.scene.search.matrix().has_multiplicities() => {
                Line::Uncover
            }
            (_, Happening::Closed(_)) => Line::Close,
            (Some(Act::Drop(_)), _) => Line::Drop,
            (None, Happening::Placed(_)) if !by_steps => Line::Descend,
            (None, Happening::Retreated(Retreat::Plain)) if !by_steps => Line::NextOption,
            (_, Happening::Placed(Cause::Guess)) => Line::Guess,
            (_, Happening::Placed(_)) => Line::Force,
            (_, Happening::Retreated(Retreat::Learned)) => Line::Learn,
            (_, Happening::Retreated(Retreat::Restart)) => Line::Restart,
            (Some(_), _) | (_, Happening::Retreated(_)) => Line::TakeBack,
            (_, Happening::Start) => Line::Start,
            (_, Happening::DeadEnd(_)) => Line::DeadEnd,
            (_, Happening::Found) => Line::Solution,
            (_, Happening::End) => Line::End,
        }
    }
}
