//! A puzzle that has passed through other programs is the same puzzle, or is refused.

use std::sync::LazyLock;

use hexadoku::answer::{Export, Read};
use hexadoku::notation::{Alphabet, Layout, read, write};
use hexadoku::{Constraint, Grid, Level, Recipe, Rules, Size, generate};
use hexadoku_testing::seeded;
use hexadoku_testing::tools::{FAITHFUL, ROUGH};
use rand::seq::IndexedRandom;

/// Each needs its rules to have one solution, as published puzzles do.
static PUZZLES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let made = |seed: u64, size, rules: &[Rules], change: fn(&mut Recipe)| {
        let mut recipe = Recipe::new(Level::Medium, seed).with_rules(rules.iter().copied());
        (recipe.size, recipe.may_be_easier) = (size, true);
        change(&mut recipe);
        generate(recipe).unwrap().puzzle
    };
    let named = Rules::all().filter(|&rules| rules != Rules::Classic);
    let mut all = Vec::from_iter(named.map(|rules| made(1, Size::Nine, &[rules], |_| {})));
    all.extend([
        made(2, Size::Nine, &[Rules::Diagonal, Rules::AntiKing], |_| {}),
        made(3, Size::Sixteen, &[Rules::Windoku], |_| {}),
        made(4, Size::Nine, &[], |recipe| recipe.is_killer = true),
        made(5, Size::Twelve, &[Rules::Diagonal], |recipe| {
            recipe.is_killer = true
        }),
        made(6, Size::Nine, &[], |recipe| recipe.is_jigsaw = true),
        made(7, Size::Nine, &[Rules::Diagonal], |recipe| {
            recipe.is_jigsaw = true
        }),
        made(8, Size::Six, &[], |recipe| {
            (recipe.is_jigsaw, recipe.is_killer) = (true, true)
        }),
        made(9, Size::Twelve, &[], |recipe| recipe.boxes = Some((4, 3))),
        "AB..C...........:no-boxes".parse().unwrap(),
        limited(made(10, Size::Nine, &[], |_| {})),
    ]);
    all
});

/// The same puzzle, with limits in place of half its clues.
fn limited(mut puzzle: Grid) -> Grid {
    let mut limits = Vec::new();
    for cell in puzzle.size().cells().step_by(2) {
        if let Some(clue) = puzzle.get(cell) {
            puzzle.set(cell, None).unwrap();
            limits.push(Constraint::Limit {
                cell,
                symbols: vec![clue],
            });
        }
    }
    puzzle.with_constraints(limits).unwrap()
}

fn link(puzzle: &Grid) -> String {
    let fragment = Export::of_grid(puzzle).link(Alphabet::numbers(puzzle.size()));
    format!("https://example.org/hexadoku/#{fragment}")
}

fn forms(puzzle: &Grid) -> [String; 4] {
    let line = format!("{puzzle:#}");
    let json = serde_json::to_string(&Read::new(&read(&line, None).unwrap()[0])).unwrap();
    let string = write(
        puzzle,
        Layout::Constraints,
        Alphabet::letters(puzzle.size()),
    );
    [line, json, link(puzzle), string.trim().to_owned()]
}

fn grids(text: &str) -> Result<Vec<Grid>, String> {
    let readings = read(text, None).map_err(|error| error.to_string())?;
    Ok(readings.into_iter().map(|reading| reading.grid).collect())
}

#[track_caller]
fn assert_none(faults: &[String]) {
    let some = &faults[..faults.len().min(12)];
    assert!(
        faults.is_empty(),
        "{} faults, such as\n{}",
        faults.len(),
        some.join("\n\n")
    );
}

#[test]
fn tools_that_lose_nothing_leave_the_same_puzzle() {
    let (mut rng, mut faults) = (seeded(1), Vec::new());
    for puzzle in PUZZLES.iter() {
        for (form, (name, tool)) in forms(puzzle)
            .iter()
            .flat_map(|form| FAITHFUL.map(|tool| (form, tool)))
        {
            let text = tool(form, &mut rng);
            let found = grids(&text);
            if found != Ok(vec![puzzle.clone()]) {
                faults.push(format!(
                    "{name}: {:.300}\nfrom {text:.600}",
                    format!("{found:?}")
                ));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn any_two_tools_leave_the_same_puzzle_or_a_refusal() {
    let (mut rng, mut faults, mut read_back) = (seeded(2), Vec::new(), 0);
    let tools = [&FAITHFUL[..], &ROUGH[..]].concat();
    let cases = Vec::from_iter(
        PUZZLES
            .iter()
            .flat_map(|puzzle| forms(puzzle).map(|form| (puzzle, form))),
    );
    let rounds = std::env::var("PROPTEST_CASES").map_or(6000, |cases| cases.parse().unwrap());
    for _ in 0..rounds {
        let (puzzle, form) = cases.choose(&mut rng).unwrap();
        let [first, second] = [(); 2].map(|()| tools.choose(&mut rng).unwrap());
        let text = second.1(&first.1(form, &mut rng), &mut rng);
        match grids(&text) {
            Ok(found) if found == [(*puzzle).clone()] => read_back += 1,
            Ok(found) => faults.push(format!(
                "{}, {}: {:.400}\nfrom {text:.700}",
                first.0,
                second.0,
                format!("{found:?}")
            )),
            Err(_) => {}
        }
    }
    assert_none(&faults);
    assert!(2 * read_back > rounds, "only {read_back} were read");
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    for puzzle in PUZZLES.iter() {
        let link = link(puzzle);
        for end in link.find('#').unwrap()..link.len() {
            assert!(read(&link[..end], None).is_err(), "{}", &link[..end]);
        }
    }
}

#[test]
fn a_wrapped_list_keeps_every_puzzle() {
    for width in [40, 72, 76, 80, 100] {
        for form in [2, 3] {
            let list = String::from_iter(
                PUZZLES
                    .iter()
                    .map(|puzzle| forms(puzzle)[form].clone() + "\n"),
            );
            let text = hexadoku_testing::tools::wrapped(&list, width, "\n");
            assert_eq!(grids(&text).as_ref(), Ok(&*PUZZLES), "{text}");
        }
    }
}
