//! All that the page draws of one moment. Its size does not grow with the run.

use serde::Serialize;

use super::board::BoardFrame;
use super::links::{CloseUp, Links, open_options};
use super::moment::{Line, Moment};
use super::narration::Narrator;
use super::scene::Placement;
use super::terms::{PuzzleTerms, Terms};
use super::tree::TreeNode;
use super::{Grain, Subject, Watch};
use crate::exact_cover::Counters;
use crate::notation::Alphabet;
use crate::wording::{Message, Value};

/// Items and options are given by their index.
#[serde_with::skip_serializing_none]
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub step: u64,
    /// How many ticks of the next step have been made.
    pub tick: usize,
    pub sentence: Message,
    pub line: Line,
    pub solutions: u64,
    pub counters: Counters,
    /// The placed options. A run that is exhausted shows its last solution as forced.
    pub forced: Vec<usize>,
    pub guessed: Vec<usize>,
    pub taken_back: Vec<usize>,
    /// What the latest move dealt with.
    pub option: Option<usize>,
    pub item: Option<usize>,
    /// By primary item: how many options it has left, or -1 if it is covered.
    pub options_left: Vec<i32>,
    /// For a problem: the options that could still be placed.
    pub open: Vec<usize>,
    /// The open guesses, from the first.
    pub guesses: Vec<Guess>,
    pub board: Option<BoardFrame>,
    pub links: Option<Links>,
    pub close_up: Option<CloseUp>,
    /// The last step ever reached, and the least and greatest depth in equal spans up to it.
    pub furthest: u64,
    pub depths: Vec<(usize, usize)>,
    /// The search tree up to that step.
    pub tree: Vec<TreeNode>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Guess {
    /// "r7c3 is K".
    pub text: Message,
    /// A list of the item's options that are still to be tried, as cells or as symbols.
    pub untried: Value,
    /// Whether the item can also do without any of them.
    pub may_close: bool,
}

impl Watch {
    pub fn frame(&self, alphabet: Alphabet, grain: Grain) -> Frame {
        let mut moment = Moment {
            scene: &self.scene,
            ticks: &[],
            ends_act: true,
            happening: self.scene.latest,
            grain,
        };
        let mut midway;
        if let Some(next) = self.upcoming.as_ref().filter(|_| self.tick > 0) {
            let (made, rest) = next.ticks.split_at(self.tick);
            midway = self.scene.clone();
            midway.replay(made, &next.scene);
            moment = Moment {
                scene: &midway,
                ticks: made,
                ends_act: rest.first().map(|tick| tick.act) != made.last().map(|tick| tick.act),
                happening: next.scene.latest,
                grain,
            };
        }
        match &self.subject {
            Subject::Problem(problem) => Frame {
                open: open_options(&moment.scene.search),
                ..self.frame_of(&moment, problem)
            },
            Subject::Puzzle(model) => {
                let terms = PuzzleTerms::new(model, moment.scene.search.matrix(), alphabet);
                let mut frame = self.frame_of(&moment, &terms);
                frame.board = Some(BoardFrame::of(&frame, &moment.scene.search, &terms));
                frame
            }
        }
    }

    fn frame_of(&self, moment: &Moment, terms: &dyn Terms) -> Frame {
        let scene = moment.scene;
        let (mut forced, mut guessed, mut guesses) = (Vec::new(), Vec::new(), Vec::new());
        let placed = if scene.is_exhausted() {
            forced.clone_from(&scene.solution);
            &[]
        } else {
            &scene.placed[..]
        };
        for Placement { option, guess } in placed {
            let Some(branching) = guess else {
                forced.push(*option);
                continue;
            };
            guessed.push(*option);
            guesses.push(Guess {
                text: terms.label(*option),
                untried: terms.members(branching.item, &branching.untried),
                may_close: branching.may_close,
            });
        }
        let (item, option) = moment.focus();
        let count_left = |item| {
            let left = scene.search.options_left(item);
            let left = left.filter(|_| !scene.shows_last_solution());
            left.map_or(-1, |left| left.count() as i32)
        };
        Frame {
            step: scene.step,
            tick: moment.ticks.len(),
            sentence: Narrator { moment, terms }.sentence(),
            line: moment.line(),
            solutions: scene.solutions,
            counters: scene.counters,
            forced,
            guessed,
            taken_back: scene.taken_back.iter().map(|each| each.option).collect(),
            option,
            item,
            options_left: (0..scene.search.matrix().primary_count())
                .map(count_left)
                .collect(),
            open: Vec::new(),
            guesses,
            board: None,
            links: Links::of(moment, terms),
            close_up: moment
                .link()
                .map(|node| CloseUp::of(node, scene.search.matrix(), terms)),
            furthest: self.outline.furthest,
            depths: self.outline.buckets.clone(),
            tree: self.tree.nodes.clone(),
        }
    }
}
