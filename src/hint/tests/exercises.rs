//! Positions for practice, which also try each technique where it is the simplest step.

use super::finish;
use super::positions::{explain, solution_of};
use super::referee::assert_sound;
use crate::board::Size;
use crate::generate::practice::{exercise, sizes_for};
use crate::hint::{Exercise, Extent, Technique, techniques};

fn assert_simplest(technique: Technique, size: Size) {
    let Exercise { puzzle, removed } = finish(exercise(technique, size, 1));
    let steps = explain(&puzzle, &puzzle, &removed, Extent::Only(technique)).steps;
    assert!(puzzle.size() == size && !steps.is_empty(), "{technique}");
    let solution = solution_of(&puzzle);
    steps.iter().for_each(|step| assert_sound(step, &solution));
    let mut all = Technique::under(puzzle.shape()).into_iter();
    let simplest = all.find(|&each| !finish(techniques::find(each, &steps[0].notes)).is_empty());
    assert_eq!(
        simplest.map(Technique::tenths),
        Some(technique.tenths()),
        "{technique}"
    );
    assert!(removed.is_empty() || !technique.is_single());
}

#[test]
fn each_technique_is_the_simplest_step_of_its_exercise() {
    for technique in Technique::all() {
        if let Some(&size) = sizes_for(technique).first()
            && Technique::named(technique.fixed_name()) == Some(technique)
        {
            assert_simplest(technique, size);
        }
    }
}

#[test]
fn exercises_come_at_16_by_16_and_differ_by_seed() {
    assert_simplest(Technique::Skyscraper, Size::Sixteen);
    let [one, other] = [1, 2].map(|seed| finish(exercise(Technique::Pointing, Size::Nine, seed)));
    assert_ne!(one.puzzle, other.puzzle);
}
