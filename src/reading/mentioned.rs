//! Weighs the rules that a title, a column or a link mentions beside each grid.

use std::collections::BTreeMap;

use super::Choices;
use crate::board::{Constraint, Grid};
use crate::message;
use crate::notation::{
    Fault, Found, MOST_TOPICS, Mention, Mentioned, ReadError, Reading, Says, Topic,
};
use crate::solve::Verdict;
use crate::wording::Value;
use crate::wording::statements::name_of;

/// With more rules than this, as in a site's menu, they are tried singly and not in every mix.
const MOST_MIXED: usize = 4;
/// When this many puzzles in a row have proved sound without what a title mentions, the rest are
/// not solved just to show the same. They still get a rule under which they have one solution.
const MOST_BELIED: usize = 20;

/// Mentions, each topic once, under the number of a line or of a puzzle.
type Groups<'a> = BTreeMap<usize, Vec<&'a Mention>>;

pub fn settle(found: &mut [Found], mentions: &[Mention], choices: &Choices) {
    let is_told = |each: &Constraint| matches!(each, Constraint::Named(_));
    if mentions.is_empty() || choices.rules.iter().any(is_told) {
        return;
    }
    let (mut on_line, mut above) = (Groups::new(), Groups::new());
    for mention in mentions {
        let next = found.partition_point(|each| each.line <= mention.line);
        let group = match next.checked_sub(1).filter(|_| mention.is_beside_cells) {
            Some(own) => on_line.entry(found[own].line),
            None => above.entry(next),
        };
        add(group.or_default(), mention);
    }
    let (count, mut belied) = (found.len(), 0);
    for (index, each) in found.iter_mut().enumerate() {
        let Ok(reading) = &mut each.place else {
            continue;
        };
        let latest = above.range(..=index).next_back().map(|(at, _)| *at);
        let titles = match reading.says {
            // A title may head several puzzles, and the text's first and last words all of them.
            Says::Cells => vec![latest.unwrap_or(0), index + 1, 0, count],
            _ if reading.unapplied_rules.is_some() => continue,
            _ => vec![index, index + 1],
        };
        let own = on_line
            .get(&each.line)
            .filter(|_| reading.says == Says::Cells);
        let groups = own
            .into_iter()
            .chain(titles.iter().filter_map(|at| above.get(at)));
        let mut near = Vec::new();
        groups.flatten().for_each(|mention| add(&mut near, mention));
        near.retain(|mention| is_news(&mention.topic, &reading.grid, choices));
        if near.is_empty() {
            continue;
        }
        let is_new = own.is_some() || [index, index + 1].iter().any(|at| above.contains_key(at));
        belied = if is_new { 0 } else { belied + 1 };
        match weigh(reading, &near, belied > MOST_BELIED, choices) {
            Ok(Outcome::Belied) => {
                // A later title is probably the next puzzle's.
                let own = near
                    .iter()
                    .find(|it| it.is_beside_cells || it.line < each.line || count == 1);
                if own.is_some() && reading.note.is_none() {
                    reading.set_note(message!("reading-belied"));
                }
            }
            Ok(Outcome::Other) => belied = 0,
            Err(error) => (each.place, belied) = (Err(error), 0),
        }
    }
}

fn add<'a>(group: &mut Vec<&'a Mention>, mention: &'a Mention) {
    if group.len() < MOST_TOPICS && group.iter().all(|each| each.topic != mention.topic) {
        group.push(mention);
    }
}

enum Outcome {
    /// The puzzle is sound without what is mentioned.
    Belied,
    Other,
}

fn weigh(
    reading: &mut Reading,
    near: &[&Mention],
    is_belied: bool,
    choices: &Choices,
) -> Result<Outcome, ReadError> {
    let grid = &reading.grid;
    let rules = Vec::from_iter(near.iter().filter_map(|mention| match &mention.topic {
        Topic::Rule(rule) => Some(rule),
        _ => None,
    }));
    let all = with(grid, &rules);
    let verdict = all
        .as_ref()
        .map_or(Verdict::None, |all| choices.verdict(all));
    // Fewer rules leave more solutions, so they can only help if all of them leave none.
    let mixes = fewer(&rules).filter(|_| verdict == Verdict::None);
    let best = match verdict {
        Verdict::Unique(_) => all.clone(),
        _ => mixes
            .filter_map(|mix| with(grid, &mix))
            .find(|mix| choices.is_unique(mix)),
    };
    if let Some(best) = best {
        reading.set_note(message!("reading-mentioned", rules = names(&best, grid)));
        (reading.grid, reading.says) = (best, Says::Puzzle);
        return Ok(Outcome::Other);
    }
    // A puzzle that states its own rules is taken at its word.
    if reading.says != Says::Cells {
        return Ok(Outcome::Other);
    }
    if is_belied || !near[0].is_in_link && choices.is_unique(grid) {
        return Ok(Outcome::Belied);
    }
    match (choices.has_mentioned_rules, all) {
        _ if choices.board_for(grid).is_some() => {}
        (Some(true), Some(all)) => reading.grid = all,
        (Some(_), _) => {}
        (None, all) => return Err(doubt(near, grid, all)),
    }
    Ok(Outcome::Other)
}

/// Whether the puzzle lacks what the topic speaks of, and could have it.
fn is_news(topic: &Topic, grid: &Grid, choices: &Choices) -> bool {
    let mut own = grid.constraints().iter().chain(&choices.rules);
    match topic {
        Topic::Rule(rule) if rule.is_tiling() && own.clone().any(Constraint::is_tiling) => false,
        Topic::Rule(rule) => {
            !own.any(|each| each == rule) && with(grid, &[rule]).is_some_and(|other| other != *grid)
        }
        Topic::Cages => !own.any(|each| matches!(each, Constraint::Cage(_))),
        Topic::Regions => !own.any(Constraint::is_tiling),
        Topic::Limits => !grid.shape().has_limits(),
        Topic::Figures(_) => grid.shape().figures().is_empty(),
        Topic::RulesInWords | Topic::OverlappingGrids => true,
    }
}

/// The grid with these further rules, if there are any and they fit it.
fn with(grid: &Grid, rules: &[&Constraint]) -> Option<Grid> {
    (!rules.is_empty()).then(|| grid.with_added(rules.iter().copied().cloned()))?
}

/// The mixes that leave out some of the rules, largest first.
fn fewer<'a>(rules: &[&'a Constraint]) -> impl Iterator<Item = Vec<&'a Constraint>> {
    let mut masks = match rules.len() {
        count @ ..=MOST_MIXED => Vec::from_iter(1..(1_u64 << count) - 1),
        count => (0..count).map(|at| 1 << at).collect(),
    };
    masks.sort_by_key(|mask| mask.count_zeros());
    masks.into_iter().map(move |mask| {
        let chosen = (0..rules.len()).filter(|at| mask >> at & 1 == 1);
        chosen.map(|at| rules[at]).collect()
    })
}

/// The rules that a reading adds to the grid's own.
fn names(reading: &Grid, grid: &Grid) -> Value {
    let all = reading.constraints().iter();
    all.filter(|each| !grid.constraints().contains(each))
        .filter_map(name_of)
        .collect()
}

/// What cannot be read is named first, since no choice of rules would make up for it.
fn doubt(near: &[&Mention], grid: &Grid, all: Option<Grid>) -> ReadError {
    let is_rule = |mention: &&&Mention| matches!(mention.topic, Topic::Rule(_));
    let mention = near.iter().find(|each| !is_rule(each)).unwrap_or(&near[0]);
    let cause = match mention.topic {
        Topic::Cages if mention.is_in_link => Mentioned::KillerInLink,
        Topic::Regions if mention.is_in_link => Mentioned::JigsawInLink,
        Topic::Cages => Mentioned::Cages,
        Topic::Regions => Mentioned::Regions,
        Topic::Limits => Mentioned::Limits,
        Topic::Figures(kind) => Mentioned::Figures(kind),
        Topic::RulesInWords => Mentioned::RulesInWords,
        Topic::OverlappingGrids => Mentioned::OverlappingGrids,
        Topic::Rule(_) => match all {
            Some(all) => Mentioned::Rules(names(&all, grid), all.shape().named_rules().collect()),
            None => Mentioned::SeveralBoxes,
        },
    };
    ReadError::at(mention.line, Fault::Mentioned(cause))
}
