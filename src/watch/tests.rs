use super::*;
use crate::notation::Alphabet;
use crate::solve::Solver;

const STRATEGIES: [Strategy; 3] = [Strategy::Learning, Strategy::Textbook, Strategy::FirstItem];
/// Gentle, sparse, stubborn, and one of a few guesses.
const SHOWCASE: &str = include_str!("../../examples/puzzles/showcase.txt");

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

/// The frame, without what depends on how far the watch has ever been.
fn frame_at(watch: &mut Watch, step: u64) -> Frame {
    assert!(watch.go_to(step, || true));
    Frame {
        furthest: 0,
        depths: Vec::new(),
        ..watch.frame(Alphabet::letters(Default::default()))
    }
}

fn sentences(puzzle: &Grid, strategy: Strategy) -> Vec<String> {
    let mut watch = Watch::new(puzzle, strategy);
    let last = frame_at(&mut watch, u64::MAX).step;
    (1..=last)
        .map(|step| frame_at(&mut watch, step).sentence)
        .collect()
}

#[test]
fn a_watched_run_has_the_counters_and_answer_of_an_unwatched_one() {
    let small = small_puzzles()
        .into_iter()
        .flat_map(|puzzle| STRATEGIES.map(|strategy| (puzzle.clone(), strategy)));
    let large = [
        (showcase(1), Strategy::Textbook),
        (showcase(1), Strategy::Learning),
        (showcase(2), Strategy::Learning),
    ];
    for (puzzle, strategy) in small.chain(large) {
        let (mut watch, mut solver) = (
            Watch::new(&puzzle, strategy),
            Solver::unsifted(&puzzle, strategy),
        );
        while !watch.go_to(u64::MAX, || false) {}
        assert_eq!(watch.scene.tally.verdict(), solver.run_while(|| true));
        assert_eq!(frame_at(&mut watch, u64::MAX).counters, solver.counters());
    }
}

#[test]
fn stepping_back_and_forward_again_gives_identical_frames() {
    for (puzzle, strategy) in [
        (showcase(1), Strategy::Learning),
        (showcase(3), Strategy::Textbook),
        (small_puzzles()[1].clone(), Strategy::FirstItem),
    ] {
        let mut watch = Watch::new(&puzzle, strategy);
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
        Watch::new(&showcase(2), Strategy::Textbook),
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
        let mut watch = Watch::new(&showcase(3), strategy);
        let mut before = frame_at(&mut watch, 0);
        while watch.scene.tally.found() == 0 {
            let after = frame_at(&mut watch, before.step + 1);
            let placed = after.counters.placements - before.counters.placements;
            let failed = after.counters.dead_ends - before.counters.dead_ends;
            assert_eq!(
                placed
                    + failed
                    + u64::from(!after.taken_back.is_empty())
                    + watch.scene.tally.found(),
                1
            );
            before = after;
        }
    }
}

#[test]
fn landmarks_stop_a_run() {
    let mut watch = Watch::new(&showcase(3), Strategy::Textbook);
    watch.run(u64::MAX, Some(Landmark::Guess), || true);
    assert_eq!(
        (watch.scene.tally.counters().guesses, watch.scene.depth),
        (1, 1)
    );
    watch.run(u64::MAX, Some(Landmark::DeadEnd), || true);
    assert_eq!(watch.scene.tally.counters().dead_ends, 1);
}

#[test]
fn the_showcase_makes_its_points() {
    let counters = |index| {
        frame_at(
            &mut Watch::new(&showcase(index), Strategy::Textbook),
            100_000,
        )
        .counters
    };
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
            "r1c1 has two symbols left; trying A.",
            "r1c2 has one symbol left: B."
        ]
    );
    assert_eq!(
        told[5..7],
        [
            "Taking back four placements, as far as the guess that r1c1 is A.",
            "r1c1 has two symbols left; trying the last of them, B."
        ]
    );
    let told = sentences(&showcase(1), Strategy::Learning).join("\n");
    for phrase in [
        "Dead end: ",
        " left for ",
        "Learned a nogood. These cannot all hold: r",
        "Learned for good that r",
    ] {
        assert!(told.contains(phrase), "{phrase}");
    }
}

#[test]
fn the_drawn_links_are_the_engines_own() {
    let mut watch = Watch::new(&small_puzzles()[1], Strategy::Textbook);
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
    let puzzle: Grid = "................:anti-knight::5r1c1r1c2_0r2c2r3c3_6r4c2r4c3r4c4"
        .parse()
        .unwrap();
    for strategy in STRATEGIES {
        let mut watch = Watch::new(&puzzle, strategy);
        assert_eq!(
            frame_at(&mut watch, u64::MAX).verdict,
            crate::solve(&puzzle).name()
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
                .any(|row| row.name == "the 5 cage at r1c1 is 2+3")
        );
        assert!(
            links
                .columns
                .iter()
                .any(|column| column.name.starts_with("at most one of r1c2"))
        );
    }
}
