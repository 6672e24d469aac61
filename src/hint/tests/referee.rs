//! Checks a step's reason against the position that the player is shown, apart from the code that
//! found it.

use crate::board::{Candidate, Grid, Item, Symbol, bits};
use crate::hint::Step;
use crate::hint::diagram::{Diagram, LinkDiagram, Role};
use crate::hint::figures::all_symbols;
use crate::hint::forcing::Forcing;
use crate::hint::inference::{DeadEnd, Inference};
use crate::hint::link::{Basis, Link};
use crate::hint::notes::Notes;
use crate::hint::reason::{Escape, Reason};
use crate::hint::source::{Memo, Source};
use crate::notation::Alphabet;

pub fn is_true(candidate: Candidate, solution: &Grid) -> bool {
    solution.cells()[candidate.cell] == Symbol::new(candidate.symbol)
}

#[track_caller]
pub fn assert_sound(step: &Step, solution: &Grid) {
    let (deduction, alphabet) = (&step.deduction, Alphabet::letters(solution.size()));
    let text = step.to_text(alphabet);
    assert!(
        deduction.place.is_none_or(|each| is_true(each, solution)),
        "{text}"
    );
    assert!(
        deduction.place.is_some() == deduction.remove.is_empty(),
        "{text}"
    );
    for &removed in &deduction.remove {
        assert!(
            step.notes.has(removed) && !is_true(removed, solution),
            "{text}"
        );
    }
    assert!(holds_as_shown(step), "{text}");
    // These are the traces of an empty list.
    for trace in ["  ", " .", " ,", ",,", ",.", " :", "no sets"] {
        assert!(!text.contains(trace), "{text}");
    }
    assert_links_follow_on(&Diagram::new(step, alphabet).links, &mut Vec::new());
}

/// Each link cites only those in force before it, and strikes nothing out for good.
fn assert_links_follow_on(links: &[LinkDiagram], before: &mut Vec<String>) {
    for link in links {
        assert_links_follow_on(&link.inner, &mut before.clone());
        for citation in link.text.to_string().split("(link").skip(1) {
            let words = citation.split(')').next().unwrap().split([' ', ',']);
            for label in words.filter(|word| word.starts_with(char::is_numeric)) {
                assert!(before.iter().any(|each| each == label), "{}", link.text);
            }
        }
        assert!(
            link.drawing
                .spots
                .iter()
                .all(|spot| spot.role != Role::Removed)
        );
        before.push(link.label.clone());
    }
}

fn holds_as_shown(Step { deduction, notes }: &Step) -> bool {
    let shape = notes.shape();
    let is_confined = |bases: &[Item], covers: &[Item], fins: &[Candidate]| {
        let is_covered = |each| covers.iter().any(|cover| cover.is_settled_by(each, shape));
        let mut candidates = bases.iter().flat_map(|&base| notes.candidates(base));
        bases.len() == covers.len()
            && candidates.all(|each| is_covered(each) || fins.contains(&each))
            && deduction.remove.iter().all(|&each| is_covered(each))
    };
    let rule_out_all = |choices: &[Candidate]| are_rivals(choices, &deduction.remove, notes);
    match &deduction.reason {
        Reason::Single(item) => notes.count(*item) == 1,
        Reason::Confined { bases, covers } => is_confined(bases, covers, &[]),
        Reason::Finned {
            bases,
            covers,
            fins,
        } => is_confined(bases, covers, fins) && rule_out_all(fins),
        Reason::Wing { pivot, wings, own } => {
            notes.count(*pivot) == 2 + u32::from(own.is_some())
                && wings.iter().all(|wing| {
                    notes.count(Item::Cell(wing.lost.cell)) == 2
                        && wing.choice.rivals(wing.lost, shape)
                })
        }
        Reason::Rectangle(rectangle) => {
            let corners = rectangle.cells.map(Item::Cell).into_iter();
            let mut extras = corners
                .flat_map(|cell| notes.candidates(cell))
                .filter(|each| rectangle.symbols >> each.symbol & 1 == 0);
            match &rectangle.escape {
                Escape::Corner(cell) => extras.all(|each| each.cell == *cell),
                Escape::Extras(_) => rule_out_all(&Vec::from_iter(extras)),
                Escape::Pair(item, roof) => {
                    let mut all = extras.chain(notes.candidates(*item));
                    all.all(|each| roof.contains(&each.cell))
                }
            }
        }
        Reason::Chain(links) => {
            let ends = links.iter().flat_map(|link| [link.from, link.to]);
            let ends = Vec::from_iter(ends.map(|end| Vec::from_iter(end.candidates(shape))));
            let mut joints = ends[1..].chunks_exact(2);
            links.iter().all(|&link| is_strong(link, notes))
                && joints.all(|joint| are_rivals(&joint[0], &joint[1], notes))
                && rule_out_all(&ends[0])
                && rule_out_all(&ends[ends.len() - 1])
        }
        // What the words say of its cells must be true, and enough.
        Reason::Figure(argument) => {
            let mut told = vec![all_symbols(notes); notes.grid().cells().len()];
            for (cell, mask) in argument.grounds(&deduction.remove, notes) {
                assert_eq!(notes.mask(Item::Cell(cell)) & !mask, 0);
                told[cell] = mask;
            }
            let places = argument.places(notes);
            let follows = |&removed: &Candidate| {
                (shape.sharpest_conditions_of(argument.figure(shape))).any(|condition| {
                    let unplaced = places.first().map_or(0, |place| 1 << place.symbol);
                    let mut masks = condition.masks(|cell| told[cell] & !unplaced);
                    match places.is_empty() {
                        true => condition.rules_out(&masks, removed, shape),
                        false => !condition.narrow(&mut masks),
                    }
                })
            };
            deduction.remove.iter().all(follows) && rule_out_all(&places)
        }
        Reason::Forcing(forcing) => refutes(forcing, notes) == Some(deduction.remove[0]),
        Reason::CommonRival(item) => rule_out_all(&Vec::from_iter(notes.candidates(*item))),
        Reason::Sum(..) => deduction.follows_from(notes, &Memo::default()),
        Reason::Search { .. } => true,
    }
}

fn are_rivals(these: &[Candidate], those: &[Candidate], notes: &Notes) -> bool {
    let rivals_all = |one: &Candidate| those.iter().all(|&each| one.rivals(each, notes.shape()));
    these.iter().all(rivals_all)
}

/// Whether its ends cannot both be false.
fn is_strong(link: Link, notes: &Notes) -> bool {
    let shape = notes.shape();
    let ends = Vec::from_iter(link.from.candidates(shape).chain(link.to.candidates(shape)));
    let others = |item| notes.candidates(item).filter(|each| !ends.contains(each));
    match link.basis {
        Basis::Item(item) => others(item).count() == 0,
        Basis::AlmostLocked { house, places } => {
            let cells = bits(places).map(|place| Item::Cell(shape.houses()[house][place]));
            let symbols = cells
                .flat_map(others)
                .fold(0u32, |all, each| all | 1 << each.symbol);
            symbols.count_ones() < places.count_ones()
        }
    }
}

/// The candidate that the chain shows to be false, if each link follows.
fn refutes(Forcing { inferences, sums }: &Forcing, start: &Notes) -> Option<Candidate> {
    let shape = start.shape();
    let look = |source: Source, notes: &Notes| Memo::default().look(source, sums, notes);
    let (mut notes, mut open, mut refuted) = (start.clone(), Vec::new(), None);
    for &inference in inferences {
        let holds = match inference {
            Inference::Assumed(assumed) => {
                open.push((assumed, notes.clone()));
                true
            }
            Inference::Narrowed { source, cell, kept } => {
                let mut others = notes.candidates(Item::Cell(cell));
                others.all(|other| {
                    let mut tried = notes.clone();
                    notes.each_rival(other, |each| tried.remove(each));
                    kept >> other.symbol & 1 == 1 || look(source, &tried).is_missed
                })
            }
            Inference::Held { sum, item, .. } => {
                look(Source::Sum(sum), &notes).held.contains(&item)
            }
            Inference::Subset {
                places, symbols, ..
            } if places.count_ones() != symbols.count_ones() => false,
            Inference::Refuted(assumed, end) => {
                let is_dead = match end {
                    DeadEnd::Emptied(item) => notes.count(item) == 0,
                    DeadEnd::Missed(source) => look(source, &notes).is_missed,
                };
                let (latest, before) = open.pop()?;
                (notes, refuted) = (before, Some(latest));
                is_dead && latest == assumed
            }
            _ => {
                let premises = inference.premises(sums, shape).into_iter();
                let mut left = premises.flat_map(|item| notes.candidates(item));
                left.all(|each| inference.keeps(each, shape))
            }
        };
        holds.then_some(())?;
        let mut ruled_out = Vec::new();
        inference.list_ruled_out(&notes, &mut ruled_out);
        ruled_out.into_iter().for_each(|each| notes.remove(each));
    }
    refuted.filter(|_| open.is_empty())
}
