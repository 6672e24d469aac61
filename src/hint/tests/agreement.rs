//! A step's picture agrees with its words, and so does that of each link.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::figures::drawn_puzzle;
use super::finish;
use super::mixes::{Rng, full_grid, random_puzzle, with_few_clues};
use super::positions::explain;
use super::referee::is_true;
use super::sentences::{Sentence, product};
use crate::board::{Candidate, Item, Kind};
use crate::hint::diagram::{Diagram, Drawing, LinkDiagram, Role, Spot};
use crate::hint::reason::Reason;
use crate::hint::{Extent, Level, Notes, Step, Technique, techniques};
use crate::notation::Alphabet;

/// What is on show at one time, and what is said beside it.
struct Scene<'a> {
    step: &'a Step,
    drawing: &'a Drawing,
    words: Vec<Sentence<'a>>,
    /// Cells that are shown apart from the drawing.
    also_shown: Vec<usize>,
    /// The blanks of the step's sum.
    blanks: &'a [usize],
    /// The words of the links that these cite.
    cited: Vec<Sentence<'a>>,
    /// What the links before have ruled out.
    gone: Vec<Candidate>,
}

fn candidate(&Spot { cell, symbol, .. }: &Spot) -> Candidate {
    Candidate { cell, symbol }
}

impl Scene<'_> {
    fn drawn_as(&self, role: Role) -> Vec<Candidate> {
        let spots = self.drawing.spots.iter().filter(|spot| spot.role == role);
        spots.map(candidate).collect()
    }

    fn ruled_out(&self) -> Vec<Candidate> {
        let each = self.words.iter();
        Vec::from_iter(each.flat_map(|sentence| sentence.ruled_out(self.blanks)))
    }

    fn is_said(&self, candidate: Candidate) -> bool {
        let mut all = self.words.iter().chain(&self.cited);
        all.any(|sentence| sentence.is_about(candidate, self.blanks))
    }

    fn is_shaded(&self, cell: &usize) -> bool {
        self.drawing.bases.contains(cell) || self.drawing.covers.contains(cell)
    }

    fn is_shown(&self, cell: &usize) -> bool {
        let is_drawn = self.drawing.spots.iter().any(|spot| spot.cell == *cell);
        is_drawn || self.is_shaded(cell) || self.also_shown.contains(cell)
    }

    fn shows_what_is_named(&self, sentence: &Sentence) -> bool {
        let shape = self.step.notes.shape();
        let shades_a = |kind| {
            let mut houses = shape.houses().iter().enumerate();
            houses.any(|(house, cells)| {
                shape.kind_of(house).name() == kind && cells.iter().all(|cell| self.is_shaded(cell))
            })
        };
        sentence.kind().is_none_or(shades_a)
            && sentence
                .named()
                .cells
                .iter()
                .all(|cell| self.is_shown(cell))
    }

    /// Whether "cannot be" is struck out, and "can only be" is ringed.
    fn shows_the_conclusion(&self, sentence: &Sentence) -> bool {
        let role = match sentence.id.as_str() {
            "removed" if !self.drawn_as(Role::Removed).is_empty() => Role::Removed,
            "narrowed" => Role::Possible,
            _ => return true,
        };
        let (drawn, said) = (self.drawn_as(role), sentence.candidates("cells", "symbols"));
        said.iter().all(|each| drawn.contains(each))
    }

    /// Whether there is a legend just if there are rings, and what it says of them is so.
    fn has_a_true_legend(&self) -> bool {
        let (notes, rings) = (&self.step.notes, self.drawn_as(Role::Possible));
        let Some(legend) = &self.drawing.rings else {
            return rings.is_empty();
        };
        let legend = &Sentence::all(&[legend], notes.shape())[0];
        let symbols = legend.named().symbols;
        let mut meant = match legend.id.as_str() {
            "rings-candidates" => {
                let cells = rings.iter().map(|each| Item::Cell(each.cell));
                Vec::from_iter(cells.flat_map(|cell| notes.candidates(cell)))
            }
            "rings-places" => product(&self.drawing.bases, &symbols),
            "rings-places-in-sum" => product(self.blanks, &symbols),
            "rings-either" => self.step.deduction.reason.alternatives(notes.shape()),
            _ => rings.clone(),
        };
        let others = [self.ruled_out(), self.drawn_as(Role::Fin)].concat();
        meant.retain(|each| notes.has(*each) && !others.contains(each));
        !rings.is_empty() && BTreeSet::from_iter(rings) == BTreeSet::from_iter(meant)
    }

    fn faults(&self) -> Vec<&'static str> {
        let (rings, ruled_out) = (self.drawn_as(Role::Possible), self.ruled_out());
        let is_out = |each: &Candidate| {
            ruled_out.contains(each) || self.gone.contains(each) || !self.step.notes.has(*each)
        };
        let are_said = |all: &[Candidate]| all.iter().all(|&each| self.is_said(each));
        let in_each = |check: fn(&Self, &Sentence) -> bool| {
            self.words.iter().all(|sentence| check(self, sentence))
        };
        let checks = [
            (!rings.iter().any(is_out), "rings what is ruled out"),
            (are_said(&rings), "rings what is not said"),
            (
                are_said(&self.drawn_as(Role::Removed)),
                "strikes out what is not said",
            ),
            (
                in_each(Self::shows_what_is_named),
                "leaves out a place that is named",
            ),
            (
                in_each(Self::shows_the_conclusion),
                "leaves out the conclusion",
            ),
            (self.has_a_true_legend(), "has the wrong legend"),
        ];
        Vec::from_iter(
            checks
                .into_iter()
                .filter(|check| !check.0)
                .map(|check| check.1),
        )
    }
}

/// Each fault of the step's pictures, with the words beside the picture.
pub fn faults(step: &Step) -> Vec<(&'static str, String)> {
    let shape = step.notes.shape();
    let diagram = Diagram::new(step, Alphabet::numbers(shape.size()));
    let words = Vec::from_iter(diagram.reasons.iter().chain([&diagram.conclusion]));
    // A short chain is drawn whole at its conclusion, below its links.
    let links = Vec::from_iter(diagram.links.iter().map(|link| &link.text));
    let scene = Scene {
        step,
        drawing: &diagram.drawing,
        words: Sentence::all(&words, shape),
        also_shown: diagram.witnesses.clone(),
        blanks: match &step.deduction.reason {
            Reason::Sum(sum, _) => &sum.blanks,
            _ => &[],
        },
        cited: Sentence::all(&links, shape),
        gone: Vec::new(),
    };
    let text = || step.to_text(Alphabet::numbers(shape.size()));
    let mut faults = Vec::from_iter(scene.faults().into_iter().map(|fault| (fault, text())));
    faults.extend(faults_of_links(
        step,
        &diagram.links,
        Vec::new(),
        Vec::new(),
    ));
    faults
}

fn faults_of_links<'a>(
    step: &'a Step,
    links: &'a [LinkDiagram],
    mut before: Vec<&'a LinkDiagram>,
    mut gone: Vec<Candidate>,
) -> Vec<(&'static str, String)> {
    let (shape, mut faults) = (step.notes.shape(), Vec::new());
    for link in links {
        faults.extend(faults_of_links(
            step,
            &link.inner,
            before.clone(),
            gone.clone(),
        ));
        let words = Sentence::all(&[&link.text], shape);
        let labels = Vec::from_iter(words.iter().flat_map(Sentence::citations));
        let cited = before.iter().filter(|each| labels.contains(&each.label));
        let assumed = before.iter().flat_map(|each| &each.adds);
        let scene = Scene {
            step,
            drawing: &link.drawing,
            words,
            also_shown: assumed.map(|spot| spot.cell).collect(),
            blanks: &[],
            cited: Sentence::all(&Vec::from_iter(cited.map(|each| &each.text)), shape),
            gone: gone.clone(),
        };
        let with_text = |fault| (fault, link.text.to_string());
        faults.extend(scene.faults().into_iter().map(with_text));
        gone.extend(scene.ruled_out());
        if matches!(step.deduction.reason, Reason::Forcing(_)) {
            let placed = link.adds.iter().map(candidate);
            gone.extend(placed.flat_map(|each| step.notes.common_rivals(&[each])));
        }
        before.push(link);
    }
    faults
}

/// A few steps of each technique, in a position from which some false candidates are gone. Some
/// puzzles also give the steps that solve them.
fn steps_of(seed: u64) -> Vec<Step> {
    let rng = &mut Rng::seed_from_u64(seed);
    let made = match seed % 3 {
        _ if seed.is_multiple_of(5) => drawn_puzzle(Kind::all().choose(rng).unwrap(), rng),
        0 => full_grid(rng).and_then(|full| with_few_clues(full, rng)),
        _ => random_puzzle(rng),
    };
    let Some((puzzle, solution)) = made else {
        return Vec::new();
    };
    let (mut notes, mut steps) = (Notes::new(&puzzle), Vec::new());
    let share = *[0.0, 0.2, 0.4, 0.6].choose(rng).unwrap();
    let is_gone = |&each: &Candidate| !is_true(each, &solution) && rng.random_bool(share);
    let removed = Vec::from_iter(notes.all().filter(is_gone));
    removed.into_iter().for_each(|each| notes.remove(each));
    for technique in Technique::under(puzzle.shape()) {
        let found = finish(techniques::find(technique, &notes));
        steps.extend(found.sample(rng, 3).map(|deduction| Step {
            deduction: deduction.clone(),
            notes: notes.clone(),
        }));
    }
    if seed.is_multiple_of(8) {
        steps.extend(explain(&puzzle, &puzzle, &[], Extent::Path(Level::Expert)).steps);
    }
    steps
}

#[test]
fn every_picture_agrees_with_its_words() {
    let (mut used, mut found) = (BTreeSet::new(), BTreeMap::new());
    for step in (0..260).flat_map(steps_of) {
        let name = step.technique().name();
        for (fault, text) in faults(&step) {
            found.entry(format!("{name} {fault}")).or_insert(text);
        }
        used.insert(name);
    }
    assert!(found.is_empty(), "{found:#?}");
    // These need a 16×16. The test of the nested chain checks its pictures.
    let unused = Technique::all().into_iter().map(Technique::name);
    let unused = BTreeSet::from_iter(unused.filter(|name| !used.contains(name)));
    assert_eq!(
        Vec::from_iter(unused),
        ["hidden-subset", "naked-subset", "nested-chain"]
    );
}
