//! Text that carries its own rules: constraint strings, JSudoku's killers and Solo's game IDs.

use hexadoku::notation::{Alphabet, Layout, read, read_each, write};
use hexadoku::{Cage, Cell, Constraint, Grid, Rules, Size, Symbol, Verdict, solve};
use hexadoku_testing::{Rng, corpus, seeded};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::refusals::checked;

const STRING: &str = ".Shape~4x4.Diagonal~1.Cage~3~R1C1~R1C2.Cage~7~R2C1~R2C2.~R3C3_2~R4C4_1_3";
const JSUDOKU: &str =
    "2x2:d:k:769:769:1794:1794:1795:1795:772:772:1285:1286:1286:7:1285:2056:2056:2056:";
const SOLO_KILLER: &str = "2x2k:p,abbba____________,3a7a7a3a5a5a5a5a";
const SOLO_PLAIN: &str = "2x3:1_2a4b5a1a3c5_6a5_6b3a3b6_1b1_2a4b";

#[track_caller]
fn only(text: &str) -> Grid {
    match read(text, None).map(<[_; 1]>::try_from) {
        Ok(Ok([reading])) => reading.grid,
        other => panic!("{other:?} from\n{text}"),
    }
}

/// The rules, as the one-line form has them after its cells.
#[track_caller]
fn rules_of(text: &str) -> String {
    let line = format!("{:#}", only(text));
    line.split_once(':').unwrap_or_default().1.to_owned()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let among_others = format!("{STRING}\n{text}\n{STRING}");
    let error = checked(read(&among_others, None).expect_err(text));
    assert!(
        error.starts_with("line 2 ") && error.contains(cause),
        "{error} from\n{text}"
    );
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_files_are_solved_by_their_solutions() {
    let folder = corpus::required_folder();
    let folder = folder.join("rules");
    let expected = corpus::table(&folder.join("expected.tsv"));
    for row in &expected {
        let readings = read(&corpus::text(&folder.join(&row[0])), None).expect(&row[0]);
        let solutions = Vec::from_iter(row[1].split(' '));
        assert_eq!(readings.len(), solutions.len(), "{}", row[0]);
        for (reading, solution) in readings.iter().zip(solutions) {
            let rules = reading.grid.constraints().to_vec();
            let solution = solution.parse::<Grid>().unwrap();
            let solution = solution.with_constraints(rules).unwrap();
            assert!(solution.solves(&reading.grid), "{}", row[0]);
            assert!(reading.alphabet.to_string().starts_with("1-"));
            // A rule that was dropped would leave more solutions. The hardest take too long to show it.
            if readings.len() == 1 {
                let verdict = solve(&reading.grid);
                assert!(matches!(verdict, Verdict::Unique(_)), "{}", row[0]);
            }
        }
    }
    assert_eq!(corpus::files(&folder).len(), expected.len() + 2);
    assert_refused(
        corpus::text(&folder.join("../drawn/refused-unknown-rule.txt")).trim(),
        "has \"ChaosConstruction\", a rule that Hexadoku does not support",
    );
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_candidates_leave_one_solution() {
    let folder = corpus::required_folder();
    let text = |name| corpus::text(&folder.join("other-apps").join(name));
    let string = only(&text("pencil-marks-729.txt"));
    assert!(matches!(solve(&string), Verdict::Unique(_)));
    let marked = read(&text("pencil-marks.txt"), None).unwrap().remove(0);
    assert_eq!(marked.grid.constraints(), []);
    assert_eq!(marked.with_marks_as_limits(), Some(string));
}

fn any_tiling(size: Size, rng: &mut Rng) -> Option<Constraint> {
    let side = size.side();
    let heights = Vec::from_iter((1..=side).filter(|&rows| side.is_multiple_of(rows)));
    let rows = *heights.choose(rng).unwrap();
    let cols = side / rows;
    let box_of = |cell: Cell| cell.row() / rows * rows + cell.col() / cols;
    let mut letters = Vec::from_iter(size.cells().map(|at| char::from(b'A' + box_of(at) as u8)));
    match rng.random_range(0..5) {
        0 => return None,
        1 => return Some(Constraint::NoBoxes),
        2 => return Some(Constraint::Boxes { rows, cols }),
        3 => letters.shuffle(rng),
        _ => {}
    }
    let regions = String::from_iter(letters).parse().unwrap();
    Some(Constraint::Regions(regions))
}

fn any_variant(rng: &mut Rng) -> Grid {
    let size = Size::with_side(*[4, 6, 8, 9, 10, 12, 16, 25].choose(rng).unwrap()).unwrap();
    let names =
        "diagonal rising-diagonal falling-diagonal windoku anti-knight anti-king non-consecutive";
    let named = names.split(' ').filter(|_| rng.random_bool(0.25));
    let mut constraints =
        Vec::from_iter(named.map(|name| Constraint::Named(name.parse().unwrap())));
    constraints.extend(any_tiling(size, rng));

    let (mut cells, mut symbols) = (Vec::from_iter(size.cells()), Vec::from_iter(size.symbols()));
    let [caged, limited, given] = [(); 3].map(|()| *[0.0, 0.0, 0.3, 1.0].choose(rng).unwrap());
    cells.shuffle(rng);
    for cage in cells.chunks(rng.random_range(1..=4)) {
        let chosen = symbols.partial_shuffle(rng, cage.len()).0;
        let sum: usize = chosen.iter().map(|symbol| symbol.index() + 1).sum();
        let cage = Cage::new(sum * usize::from(rng.random_bool(0.8)), cage.to_vec());
        constraints.extend(rng.random_bool(caged).then_some(Constraint::Cage(cage)));
    }
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        let count = rng.random_range(1..=4);
        let symbols: Vec<Symbol> = symbols.partial_shuffle(rng, count).0.to_vec();
        grid.set(cell, rng.random_bool(given).then_some(symbols[0]))
            .unwrap();
        constraints.extend(
            rng.random_bool(limited)
                .then_some(Constraint::Limit { cell, symbols }),
        );
    }
    grid.with_constraints(constraints).unwrap()
}

#[test]
fn any_puzzles_read_back_with_their_rules() {
    let mut rng = seeded(15);
    for _ in 0..150 {
        let grids = Vec::from_iter((0..4).map(|_| any_variant(&mut rng)));
        let strings = grids
            .iter()
            .map(|grid| write(grid, Layout::Constraints, Alphabet::letters(grid.size())));
        let variants = grids.iter().filter(|grid| !grid.constraints().is_empty());
        let lines = variants.clone().map(|grid| format!("{grid:#}\n"));
        let text = String::from_iter(strings.chain(lines));
        let readings = read(&text, None).unwrap_or_else(|error| panic!("{error} in\n{text}"));
        assert!(
            readings
                .iter()
                .map(|each| &each.grid)
                .eq(grids.iter().chain(variants)),
            "{text}"
        );
    }
}

#[test]
fn a_constraint_string_is_written_in_its_own_syntax() {
    let grid = only(STRING);
    assert_eq!(
        format!("{grid:#}"),
        "..........B.....:rising-diagonal::3r1c1r1c2_7r2c1r2c2:r4c4-AC"
    );
    assert_eq!(
        write(&grid, Layout::Constraints, "A-D".parse().unwrap()),
        ".Shape~4x4.Diagonal~1.Cage~3~R1C1~R1C2.Cage~7~R2C1~R2C2.~R4C4_1_3~R3C3_2\n"
    );
}

#[test]
fn a_constraint_string_is_found_however_it_is_passed_on() {
    for text in [
        format!("Puzzle 3: {STRING} (hard)"),
        format!("7,{STRING},easy"),
        format!("{{\"puzzle\": \"{STRING}\"}}"),
        STRING.replace('.', " ."),
        STRING.replace('.', "\n."),
        STRING.replace(".~", ".Given~"),
        STRING.replace(".~", ".And.~") + ".End",
        format!("https://example.org/solver/?q={STRING}"),
        format!("See example.org/?debug&q={}.", STRING.replace('~', "%7E")),
    ] {
        assert_eq!(only(&text), only(STRING), "{text}");
    }
    assert_eq!(read(".~R1C1_1\n.~R1C1_2", None).unwrap().len(), 2);
    assert_eq!(rules_of(".AntiKing.AntiKnight"), "anti-knight,anti-king");
    assert_eq!(rules_of(".Diagonal~-1"), "falling-diagonal");
}

#[test]
fn a_jigsaw_replaces_the_boxes_only_if_there_are_none() {
    let rules = |items: &str| rules_of(&format!(".Shape~4x4{items}"));
    assert_eq!(rules(".NoBoxes"), "no-boxes");
    for jigsaw in [".Jigsaw~1112312233423444", ".Jigsaw~4x4~0001201122312333"] {
        assert_eq!(
            rules(&format!("{jigsaw}.NoBoxes")),
            "classic:AAABCABBCCDBCDDD"
        );
        assert!(rules(jigsaw).starts_with("classic::::extra-region.r1c1r1c2r1c3r2c2_"));
    }
    assert_eq!(rules(".Jigsaw~0000011001100000"), "windoku");
    assert_eq!(rules(".AllDifferent~R2C2~R2C3~R3C3~R3C2"), "windoku");
    assert_eq!(rules(".AllDifferent~R1C1~R3C3"), "classic::0r1c1r3c3");
    assert_eq!(rules(".AllDifferent~R1C1~R1C3.RegionSize~4"), "");
}

#[test]
fn a_killer_from_jsudoku_has_its_cages() {
    let expected =
        "diagonal::3r1c1r1c2_7r1c3r1c4_7r2c1r2c2_3r2c3r2c4_5r3c1r4c1_5r3c2r3c3_8r4c2r4c3r4c4";
    assert_eq!(rules_of(JSUDOKU), expected);
    assert_eq!(rules_of(JSUDOKU.trim_end_matches(':')), expected);
    for boxes in ["2x3", "3x2"] {
        let text = format!("{boxes}::k:769:769:{}", "0:".repeat(34));
        assert_eq!(rules_of(&text), "classic::3r1c1r1c2");
    }
}

#[test]
fn a_game_id_from_solo_has_its_rules() {
    assert!(rules_of(SOLO_KILLER).starts_with("classic::3r1c1r1c2_7r1c3r1c4_"));
    assert_eq!(
        only(SOLO_PLAIN).to_string(),
        "AB.D..E.A.C...EF.EF..C.C..FA..AB.D.."
    );
    assert_eq!(rules_of("3x2xr2da:zj"), "diagonal,box-3x2");
    assert_eq!(
        rules_of("4jmd2dt:p,b__b__bc___c_"),
        "classic:AAABCABBCCDBCDDD"
    );
    let link = format!(
        "https://example.org/solo.html#{}",
        SOLO_KILLER.replace(',', "%2C")
    );
    assert_eq!(only(&link), only(SOLO_KILLER));
    // A size may be a label or a title.
    let titled = "4x4#12\n3x3:easy\n1920x1080:60fps\n2x2:1__4_4____4_4__1";
    assert_eq!(only(titled).to_string(), "A..D.D....D.D..A");
}

#[test]
fn what_cannot_be_applied_is_refused_by_name() {
    for (text, cause) in [
        (".Nabner~R1C1~R1C2", "has \"Nabner\", a rule that"),
        (".NoBoxes.DisjointSets", "need rectangular boxes"),
        (".~R1C1_1 .GlobalEntropy", "\"GlobalEntropy\", a rule that"),
        (".Sum~3_1_2~R1C1~R5C5", "a rule that"),
        (".Or.~R1C1_1.~R1C2_1.End", "\"Or\", a rule that"),
        (".Shape~9x9~0-8", "the shape \"9x9~0-8\""),
        (".Shape~6x6.RegionSize~4", "\"RegionSize\""),
        (".Shape~7x7", "7×7, but the sizes"),
        ("example.org/?q=.Lunchbox~3~R1C1~R1C2", "\"Lunchbox\""),
        (".Cage~2~R1C1~R1C2", "The cage at r1c1 has 2 cells"),
        (".Cage~3~R1C1~RaC2", "unreadable at \"RaC2\""),
        (".~R1C1_1~R1C1_2", "unreadable at \"R1C1_2\""),
        (".Diagonal~2", "damaged constraint string"),
        (".Shape~4x4.NoBoxes.Jigsaw~1112312233423443", "has 5 cells"),
        ("1..4.4....4.4..1 .Shape~4x4.Windoku", "has the cells"),
        ("3x3#123456789012345", "random seed"),
        ("3x3kdb#7", "random seed"),
        ("3x3k:zzzc", "lacks its cages"),
        ("3x5:a1zz", "15×15"),
        (&JSUDOKU.replace(":d:", ":w:"), "the flag \"w\""),
        (&JSUDOKU.replace("769:769", "769:1025"), "two sums, 3 and 4"),
        (
            "A..D.D....D.D..A:thermo,diagonal",
            "rules that cannot be used",
        ),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_lost_character_or_a_cut_never_loses_a_puzzle() {
    for sound in [STRING, JSUDOKU, SOLO_KILLER, SOLO_PLAIN] {
        let lost = (0..sound.len()).map(|at| format!("{}{}", &sound[..at], &sound[at + 1..]));
        let cut = (8..sound.len()).map(|at| sound[..at].to_owned());
        for damaged in lost.chain(cut) {
            let places = read_each(&format!("{sound}\n{damaged}\n{sound}\n"), None).unwrap();
            let [Ok(first), middle, Ok(last)] = &places[..] else {
                panic!("{places:?} from {damaged}");
            };
            assert_eq!((&first.grid, &last.grid), (&only(sound), &only(sound)));
            assert!(
                middle
                    .as_ref()
                    .err()
                    .is_none_or(|error| error.line() == Some(2))
            );
        }
    }
}

#[test]
fn our_own_json_reads_back_with_its_rules() {
    let json = r#"{"puzzle":"..........B.....","rules":["rising-diagonal"],"cages":[{"sum":3,"cells":[{"row":1,"col":1},{"row":1,"col":2}]}],"limits":[{"row":4,"col":4,"values":"AC"}],"box":"1x4","millis":0.25}"#;
    assert_eq!(
        rules_of(json),
        "rising-diagonal,no-boxes::3r1c1r1c2:r4c4-AC"
    );
    assert_refused(&json[..90], "damaged piece of JSON: it is cut short");
    assert_refused(&json.replace("rising-diagonal", "thermo"), "“Thermometer”");
}

#[test]
fn rules_after_a_colon_are_not_taken_for_a_remark() {
    let after = |text: &str| format!("AB....A....CD...:{text}");
    for list in [
        "Diagonal,Anti-King",
        "diagonal anti-king",
        " diagonal, anti-king",
    ] {
        assert_eq!(only(&after(list)), only(&after("diagonal,anti-king")));
    }
    assert_refused(&after("diagonal+anti-king"), "The rules must be among");
    let nine = "123456789".to_owned() + &".".repeat(72);
    assert_eq!(only(&format!("{nine}: a classic from 1998")), only(&nine));
}

#[test]
fn each_line_has_its_own_rules() {
    let lines = [STRING, "A..D.D....D.D..A", JSUDOKU, SOLO_PLAIN, SOLO_KILLER];
    let readings = read(&lines.join("\n"), None).unwrap();
    assert!(
        readings
            .iter()
            .map(|each| each.grid.clone())
            .eq(lines.map(only))
    );
    let diagonal = Constraint::Named(Rules::Diagonal);
    assert_eq!(readings[2].grid.constraints()[0], diagonal);
}
