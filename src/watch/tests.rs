use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;
use crate::board::Grid;
use crate::exact_cover::{Counters, Outcome, Strategy};
use crate::message;
use crate::notation::Alphabet;
use crate::wording::{Catalogue, Value};

const STRATEGIES: [Strategy; 3] = [Strategy::Learning, Strategy::Textbook, Strategy::FirstItem];
const GRAINS: [Grain; 3] = [Grain::Placement, Grain::Cover, Grain::Link];
/// Gentle, sparse, stubborn, and one of a few guesses.
const SHOWCASE: &str = include_str!("../../examples/puzzles/showcase.txt");
const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
/// It has cages with and without sums, and secondary items.
const SMALL_KILLER: &str = "................:anti-knight::5r1c1r1c2_0r2c2r3c3_6r4c2r4c3r4c4";

/// The page words the narration, so no built-in catalogue has it.
fn page_catalogue(tag: &str) -> Catalogue {
    let folders = ["library", "page"].map(|part| Path::new(LOCALES).join(tag).join(part));
    let files = folders.iter().flat_map(|each| each.read_dir().unwrap());
    let sources = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap() + "\n");
    Catalogue::parse(tag, sources.collect()).unwrap()
}

fn in_words(catalogue: &Catalogue, value: impl Into<Value>) -> String {
    catalogue.say(&message!("passage", sentences = value.into()))
}

fn showcase(index: usize) -> Grid {
    SHOWCASE.lines().nth(index).unwrap().parse().unwrap()
}

fn small_puzzles() -> [Grid; 4] {
    [
        "A..D..A..A..D.B.",
        "................",
        "AB.. ..C. ...D ....",
        "A..A............",
    ]
    .map(|line| line.parse().unwrap())
}

/// Problems with a dead end, with secondary items, with no solution, with colours, and with
/// multiplicities.
fn problems() -> [String; 5] {
    let queens = (0..25).map(|at| {
        format!(
            "r{} c{} u{} d{}\n",
            at / 5,
            at % 5,
            at / 5 + at % 5,
            4 + at / 5 - at % 5
        )
    });
    let names =
        |letter, count| String::from_iter((0..count).map(|number| format!("{letter}{number} ")));
    [
        "A B C D E F G\nA B C\nE F G\nB G\nC D E\nD G\nA F".to_owned(),
        format!(
            "{}{}| {}{}\n{}",
            names('r', 5),
            names('c', 5),
            names('u', 9),
            names('d', 9),
            String::from_iter(queens)
        ),
        "a b c\na b\nb c\na c".to_owned(),
        "a b c | x y\na x:r y\na x:g\nb x:g y:1\nb x\nc x:r\nc x:g y:1".to_owned(),
        "0:2|a 2:3|b c | x\na b x:1\na c\nb x:2\nb c\na b\nb x:1\na".to_owned(),
    ]
}

fn watching(puzzle: &Grid, strategy: Strategy) -> Watch {
    Watch::new(Subject::puzzle(puzzle), strategy)
}

fn watching_problem(text: &str) -> Watch {
    Watch::new(Subject::problem(text.parse().unwrap()), Strategy::Textbook)
}

/// Every small puzzle and problem, with every search.
fn small_watches() -> impl Iterator<Item = Watch> {
    STRATEGIES.into_iter().flat_map(|strategy| {
        let problems = problems().map(|text| Subject::problem(text.parse().unwrap()));
        let puzzles = small_puzzles().map(|puzzle| Subject::puzzle(&puzzle));
        (problems.into_iter().chain(puzzles)).map(move |subject| Watch::new(subject, strategy))
    })
}

/// The frame after a trip that is given no time, without what depends on how far the watch has ever been.
fn travel(watch: &mut Watch, (step, tick): (u64, usize), moves: i64, grain: Grain) -> Frame {
    let mut trip = Trip {
        step,
        tick,
        moves,
        grain,
        until: None,
    };
    while !watch.travel(&mut trip, &mut || false) {}
    Frame {
        furthest: 0,
        depths: Vec::new(),
        tree: Vec::new(),
        ..watch.frame(Alphabet::letters(Default::default()), grain)
    }
}

fn frame_at(watch: &mut Watch, step: u64) -> Frame {
    travel(watch, (step, 0), 0, Grain::Placement)
}

fn all_frames(watch: &mut Watch, grain: Grain) -> Vec<Frame> {
    let mut frames = vec![travel(watch, (0, 0), 0, grain)];
    while let Some(last) = frames.last().filter(|last| last.line != Line::End) {
        frames.push(travel(watch, (last.step, last.tick), 1, grain));
    }
    frames
}

/// The counters and the number of solutions of a new watch's search, run with no watcher.
fn unwatched(watch: &Watch) -> (Counters, u64) {
    let (mut search, mut found) = (watch.scene.search.clone(), 0);
    while found < watch.subject.most_solutions() && search.run(u64::MAX) != Outcome::Exhausted {
        found += 1;
    }
    (search.counters(), found)
}

fn sentences(puzzle: &Grid, strategy: Strategy) -> Vec<String> {
    let frames = all_frames(&mut watching(puzzle, strategy), Grain::Placement);
    let english = page_catalogue("en");
    frames
        .into_iter()
        .skip(1)
        .map(|frame| english.say(&frame.sentence))
        .collect()
}

#[test]
fn a_watched_run_has_the_counters_and_solutions_of_an_unwatched_one_at_each_grain() {
    for grain in GRAINS {
        let large = [(3, Strategy::Textbook), (1, Strategy::Learning)];
        for mut watch in small_watches()
            .chain(large.map(|(index, strategy)| watching(&showcase(index), strategy)))
        {
            let expected = unwatched(&watch);
            let last = travel(&mut watch, (0, 0), i64::MAX, grain);
            assert_eq!(
                (last.line, (last.counters, last.solutions)),
                (Line::End, expected)
            );
        }
    }
}

#[test]
fn a_steps_ticks_lead_to_the_engines_own_links_and_counters() {
    let pointers = |scene: &Scene| {
        let matrix = scene.search.matrix();
        let nodes = (0..(matrix.item_count() + matrix.node_count()) as u32)
            .map(|node| (matrix.above(node), matrix.below(node)));
        Vec::from_iter(
            nodes.chain((0..=matrix.item_count() as u32).map(|item| matrix.beside(item))),
        )
    };
    for mut watch in small_watches().chain([watching(&showcase(1), Strategy::Learning)]) {
        while !watch.scene.is_over() {
            let (ticks, mut replayed) = (watch.trace().to_vec(), watch.scene.clone());
            watch.go_to(watch.scene.step + 1, &mut || true);
            replayed.replay(&ticks, &watch.scene);
            assert!(pointers(&replayed) == pointers(&watch.scene));
            assert_eq!(replayed.placed, watch.scene.placed);
            assert_eq!(replayed.counters.updates, watch.scene.counters.updates);
        }
    }
}

#[test]
fn each_grain_steps_back_exactly_and_quick_presses_add_up() {
    for grain in GRAINS {
        for mut watch in small_watches() {
            let frames = all_frames(&mut watch, grain);
            for (at, frame) in frames.iter().enumerate() {
                for moves in [-1, -7, 7] {
                    let to = at.saturating_add_signed(moves).min(frames.len() - 1);
                    assert_eq!(
                        travel(&mut watch, (frame.step, frame.tick), moves as i64, grain),
                        frames[to]
                    );
                }
            }
        }
    }
}

#[test]
fn an_unlinked_node_keeps_its_pointers_until_they_put_it_back() {
    let mut watch = watching_problem(&problems()[0]);
    let frames = all_frames(&mut watch, Grain::Link);
    let own = |frame: &Frame| {
        frame.item == Some(6) && frame.option == Some(2) && frame.close_up.is_some()
    };
    let [out, back] = [0, 1].map(|nth| frames.iter().filter(|frame| own(frame)).nth(nth).unwrap());
    let english = page_catalogue("en");
    let [unlinking, relinking] = [out, back].map(|frame| english.say(&frame.sentence));
    assert!(unlinking.starts_with("Unlinking “option 3” from item “G”."));
    assert!(relinking.starts_with("Relinking “option 3” into item “G”."));
    for (frame, is_linked, below_option_2) in [(out, false, 4), (back, true, 2)] {
        let rows = &frame.links.as_ref().unwrap().rows;
        assert_eq!(
            rows[2].nodes[1],
            Node {
                column: 6,
                colour: None,
                is_linked,
                up: Some(1),
                down: Some(4)
            }
        );
        assert_eq!(rows[1].nodes[2].down, Some(below_option_2));
    }
    let lines = Vec::from_iter(
        all_frames(&mut watch, Grain::Cover)
            .iter()
            .map(|frame| frame.line),
    );
    assert_eq!(
        lines[1..7],
        [
            Line::Choose,
            Line::Cover,
            Line::Guess,
            Line::CoverOthers,
            Line::CoverOthers,
            Line::Descend
        ]
    );
}

#[test]
fn the_textbook_search_is_watched_to_its_own_dead_end() {
    let mut watch = watching(&"AB.. ..C. ...D ....".parse().unwrap(), Strategy::Textbook);
    let last = frame_at(&mut watch, u64::MAX);
    assert!(last.solutions == 0 && last.counters.dead_ends > 0);
}

#[test]
fn stepping_back_and_forward_again_gives_identical_frames() {
    for (puzzle, strategy) in [
        (showcase(1), Strategy::Learning),
        (showcase(3), Strategy::Textbook),
        (small_puzzles()[1].clone(), Strategy::FirstItem),
    ] {
        let mut watch = watching(&puzzle, strategy);
        let frames: Vec<Frame> = (0..700).map(|step| frame_at(&mut watch, step)).collect();
        for step in (0..700)
            .rev()
            .chain(0..700)
            .chain((0..700).map(|step| step * 283 % 700))
        {
            assert_eq!(frame_at(&mut watch, step), frames[step as usize]);
        }
    }
}

#[test]
fn thinning_the_checkpoints_loses_no_step() {
    let (mut watch, steps) = (
        watching(&showcase(2), Strategy::Textbook),
        [7, 30_001, 59_999, 60_000],
    );
    let frames = steps.map(|step| frame_at(&mut watch, step));
    assert!(
        watch.checkpoints.latest_up_to(30_001).step < 30_001 - 16,
        "none was dropped"
    );
    assert!(watch.outline.buckets.len() <= 256);
    for (step, frame) in steps.into_iter().zip(frames).rev() {
        assert_eq!(frame_at(&mut watch, step), frame);
    }
}

#[test]
fn each_step_is_one_placement_dead_end_or_retreat() {
    for strategy in [Strategy::Learning, Strategy::Textbook] {
        let mut watch = watching(&showcase(3), strategy);
        let mut before = frame_at(&mut watch, 0);
        while watch.scene.solutions == 0 {
            let after = frame_at(&mut watch, before.step + 1);
            let placed = after.counters.placements - before.counters.placements;
            let failed = after.counters.dead_ends - before.counters.dead_ends;
            assert_eq!(
                placed + failed + u64::from(!after.taken_back.is_empty()) + watch.scene.solutions,
                1
            );
            before = after;
        }
    }
}

#[test]
fn landmarks_stop_a_run() {
    let mut watch = watching(&showcase(3), Strategy::Textbook);
    watch.run(u64::MAX, Some(Landmark::Guess), &mut || true);
    assert_eq!((watch.scene.counters.guesses, watch.scene.depth), (1, 1));
    watch.run(u64::MAX, Some(Landmark::DeadEnd), &mut || true);
    assert_eq!(watch.scene.counters.dead_ends, 1);
}

#[test]
fn the_showcase_makes_its_points() {
    let counters =
        |index| frame_at(&mut watching(&showcase(index), Strategy::Textbook), 100_000).counters;
    assert_eq!(counters(0).guesses, 0);
    assert!((2..20).contains(&counters(3).guesses));
    assert!(counters(2).guesses > 1000);
}

#[test]
fn steps_are_told_in_plain_words() {
    let told = sentences(&"..CD CDAB ..DC DCBA".parse().unwrap(), Strategy::Textbook);
    assert_eq!(
        told[..2],
        [
            "Row 1, column 1 has two symbols left. Trying A.",
            "Row 1, column 2 has one symbol left: B."
        ]
    );
    assert_eq!(
        told[5..7],
        [
            "Taking back four placements, as far as the guess “r1c1 is A”.",
            "Row 1, column 1 has two symbols left. Trying the last of them: B."
        ]
    );
    let told = sentences(&showcase(1), Strategy::Learning).join("\n");
    for phrase in [
        "Dead end. ",
        " left for ",
        "Learned a nogood. These cannot all hold: r",
        "Learned a nogood of a single fact. So for good: r",
    ] {
        assert!(told.contains(phrase), "{phrase}");
    }
}

#[test]
fn the_drawn_links_are_the_engines_own() {
    let mut watch = watching(&small_puzzles()[1], Strategy::Textbook);
    let unlinked = |frame: Frame| {
        frame
            .links
            .unwrap()
            .rows
            .iter()
            .flat_map(|row| &row.nodes)
            .filter(|node| !node.is_linked)
            .count() as u64
    };
    assert_eq!(unlinked(frame_at(&mut watch, 0)), 0);
    let frame = frame_at(&mut watch, 1);
    // An update is a node or one of the placement's four headers.
    assert_eq!(frame.counters.updates - 4, unlinked(frame));
}

#[test]
fn a_variant_is_watched_in_its_own_terms() {
    let (puzzle, english): (Grid, _) = (SMALL_KILLER.parse().unwrap(), page_catalogue("en"));
    for strategy in STRATEGIES {
        let mut watch = watching(&puzzle, strategy);
        assert_eq!(
            frame_at(&mut watch, u64::MAX).solutions,
            crate::solve(&puzzle).solutions().count() as u64
        );
        assert!(
            sentences(&puzzle, strategy)
                .iter()
                .any(|each| each.contains("cage at r4c2"))
        );
        let links = frame_at(&mut watch, 0).links.unwrap();
        assert!(
            links
                .rows
                .iter()
                .any(|row| english.say(&row.name) == "the 5 cage at r1c1 is 2+3")
        );
        assert!(links.columns.iter().any(|column| {
            in_words(&english, column.name.clone()).starts_with("at most one of r1c2")
        }));
    }
}

#[test]
fn colours_and_multiplicities_are_told_in_their_own_words() {
    let english = page_catalogue("en");
    let told = |text: &str, grain| {
        let frames = all_frames(&mut watching_problem(text), grain);
        String::from_iter(
            frames
                .iter()
                .map(|frame| english.say(&frame.sentence) + "\n"),
        )
    };
    assert!(told(&problems()[3], Grain::Cover).contains("Purifying “x”: it is now “r”"));
    let ranged = told("1:2|a\na\na", Grain::Placement);
    for sentence in [
        "Item “a” has two ways to go on. Trying option 1.",
        "Item “a” has enough.",
        "Trying the last of them: option 2.",
    ] {
        assert!(ranged.contains(sentence), "{ranged}");
    }
    assert!(told("3|a\na\na", Grain::Placement).contains("needs more options than it has"));
}

#[test]
fn the_learning_search_says_why_a_cell_has_fewer_symbols_than_the_board_allows() {
    let (puzzle, english) = (showcase(2), page_catalogue("en"));
    let (mut watch, mut explained) = (watching(&puzzle, Strategy::Learning), 0);
    for step in 1..600 {
        let frame = frame_at(&mut watch, step);
        let (board, words) = (frame.board.unwrap(), english.say(&frame.sentence));
        let Some(cell) = board
            .latest
            .filter(|_| words.contains("has one symbol left"))
        else {
            continue;
        };
        let mut line = puzzle.to_string().into_bytes();
        for own in board.forced.iter().chain(&board.guessed) {
            line[own.cell] = b'A' + own.symbol as u8;
        }
        line[cell] = b'.';
        let shown: Grid = String::from_utf8(line).unwrap().parse().unwrap();
        let has_others = shown.candidates()[cell].iter().count() > 1;
        assert_eq!(words.contains("ruled out"), has_others, "{words}");
        explained += usize::from(has_others);
    }
    assert!(explained > 0);
}

#[test]
fn a_finished_run_shows_its_solution_in_the_panels_too() {
    let last = frame_at(&mut watching(&showcase(3), Strategy::Textbook), u64::MAX);
    assert!(last.options_left.iter().all(|&left| left == -1));
    assert!(
        last.board
            .unwrap()
            .candidates
            .iter()
            .all(|set| set.count_ones() == 1)
    );
}

#[test]
fn the_tree_has_each_placement_until_it_must_leave_small_branches_out() {
    let mut watch = watching_problem(&problems()[1]);
    let (last, nodes) = (frame_at(&mut watch, u64::MAX), watch.tree.nodes.clone());
    assert_eq!(nodes.len() as u64, last.counters.placements + 1);
    assert_eq!(nodes.iter().filter(|node| node.has_solution).count(), 10);
    for node in &nodes[1..] {
        let frame = frame_at(&mut watch, node.step);
        assert_eq!(frame.forced.len() + frame.guessed.len(), node.depth);
    }
    assert_eq!(watch.tree.nodes, nodes);

    let mut watch = watching(&showcase(2), Strategy::Textbook);
    let frame = frame_at(&mut watch, 200_000);
    let nodes = &watch.tree.nodes;
    let open = nodes.iter().filter(|node| node.end.is_none()).count();
    assert_eq!(open, frame.guessed.len() + 1);
    assert!(nodes.len() < 300 && nodes.iter().any(|node| node.is_pruned));
    assert!(
        nodes
            .windows(2)
            .all(|pair| pair[1].depth <= pair[0].depth + 1)
    );
}

/// All that a frame says.
fn values_in(frame: Frame) -> Vec<Value> {
    let mut values = vec![frame.sentence.into()];
    for guess in frame.guesses {
        values.extend([guess.text.into(), guess.untried]);
    }
    if let Some(links) = frame.links.filter(|_| frame.step == 0) {
        values.extend(links.columns.into_iter().map(|column| column.name));
        values.extend(links.rows.into_iter().map(|row| row.name.into()));
    }
    values.extend(
        frame
            .close_up
            .into_iter()
            .flat_map(|own| [own.before, own.own, own.after]),
    );
    values
}

#[test]
fn every_language_words_the_whole_narration() {
    let killer: Grid = SMALL_KILLER.parse().unwrap();
    let larger = [
        (watching(&killer, Strategy::Textbook), Grain::Cover),
        (watching(&killer, Strategy::Learning), Grain::Placement),
        (watching(&showcase(3), Strategy::Textbook), Grain::Placement),
        (watching(&showcase(1), Strategy::Learning), Grain::Placement),
    ];
    let small = GRAINS
        .into_iter()
        .flat_map(|grain| small_watches().map(move |watch| (watch, grain)));
    let frames = small
        .chain(larger)
        .flat_map(|(mut watch, grain)| all_frames(&mut watch, grain));
    let values = BTreeSet::from_iter(frames.flat_map(values_in));
    for language in Path::new(LOCALES).read_dir().unwrap() {
        let catalogue = page_catalogue(language.unwrap().file_name().to_str().unwrap());
        for value in &values {
            let words = in_words(&catalogue, value.clone());
            assert!(
                !words.contains(['{', '}']) && !words.contains("watch-"),
                "{words}"
            );
        }
    }
}
