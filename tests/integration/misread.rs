//! Texts that could be taken for a different puzzle.

use hexadoku::notation::{Alphabet, Layout, read, read_each, write};
use hexadoku::reading::{Choices, Contents};
use hexadoku::{Constraint, Grid, Level, Recipe, Rules, Size, generate};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;
use serde_json::json;

use crate::refusals::checked;

fn made(seed: u64, change: impl FnOnce(Recipe) -> Recipe) -> Grid {
    let mut recipe = Recipe::new(Level::Medium, seed);
    (recipe.size, recipe.may_be_easier) = (Size::Nine, true);
    generate(change(recipe)).unwrap().puzzle
}

fn classic(seed: u64) -> Grid {
    made(seed, |recipe| recipe)
}

fn under(rules: Rules) -> Grid {
    made(1, |recipe| recipe.with_rules([rules]))
}

fn jigsaw(seed: u64) -> Grid {
    made(seed, |mut recipe| {
        recipe.is_jigsaw = true;
        recipe
    })
}

fn killer() -> Grid {
    made(1, |mut recipe| {
        recipe.is_killer = true;
        recipe
    })
}

fn written(grid: &Grid, layout: Layout) -> String {
    write(grid, layout, Alphabet::numbers(grid.size()))
        .trim_end()
        .to_owned()
}

fn line(grid: &Grid) -> String {
    written(grid, Layout::Line)
}

fn rows(grid: &Grid) -> String {
    written(grid, Layout::Rows)
}

/// Its clues as a constraint string, without the shape and the rules.
fn givens(grid: &Grid) -> String {
    let string = written(grid, Layout::Constraints);
    string[string.find(".~").unwrap()..].to_owned()
}

fn regions(jigsaw: &Grid) -> String {
    format!("{jigsaw:#}").rsplit(':').next().unwrap().to_owned()
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&Grid]) {
    let readings = read(text, None).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert_eq!(
        Vec::from_iter(readings.iter().map(|it| &it.grid)),
        expected,
        "{text}"
    );
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = checked(read(text, None).expect_err(text));
    assert!(error.contains(cause), "{error} from\n{text}");
}

#[test]
fn a_rule_that_is_mentioned_is_applied_if_the_puzzle_needs_it() {
    let (diagonal, knight, plain) = (under(Rules::Diagonal), under(Rules::AntiKnight), classic(1));
    for title in [
        "Sudoku X",
        "X-Sudoku Nr. 12",
        "# diagonal",
        "Diagonalsudoku",
        "对角线数独",
        "Killer | Windoku | Diagonal",
    ] {
        assert_reads(&format!("{title}\n{}", rows(&diagonal)), &[&diagonal]);
        assert_reads(&format!("{}\n\n{title}", rows(&diagonal)), &[&diagonal]);
    }
    let [x, k, c] = [&diagonal, &knight, &plain].map(line);
    for text in [
        format!("puzzle,rules\n{x},diagonal\n{k},anti-knight\n{c},"),
        format!("grid;diagonal;antiKnight\n{x};1;0\n{k};0;1\n{c};0;0"),
        format!("Sudoku X\n{x}\nAnti-knight\nPuzzle 2\n{k}\n{c}"),
        format!("{x} Sudoku X\n{k} .AntiKnight\n{c}"),
        format!("https://example.org/SudokuX.htm?s={x}\nhttps://example.org/?s={k}&anti%2Dknight\n{c}"),
        json!([{ "grid": x, "type": "diagonal" }, { "grid": k, "antiKnight": true }, { "grid": c }]).to_string(),
    ] {
        assert_reads(&text, &[&diagonal, &knight, &plain]);
    }
    for title in [
        "A killer, this one",
        "Diagonal symmetry",
        "Hex Sudoku",
        "Thermos flask raffle",
    ] {
        assert_reads(&format!("{title}\n{c}"), &[&plain]);
    }
    let many = format!("Diagonal\n{}{x}", format!("{c}\n").repeat(150));
    assert_eq!(read(&many, None).unwrap()[150].grid, diagonal);
}

#[test]
fn a_mention_that_the_solver_cannot_settle_is_asked_about() {
    let unfinished = format!("{:.<81}", "123");
    let text = format!("Anti-knight\n{unfinished}");
    let asked = hexadoku(&["convert"], text.as_str());
    assert_eq!((asked.status, asked.stdout.as_str()), (2, ""));
    for advice in [
        "line 1 mentions anti-knight",
        "--rules anti-knight",
        "--rules classic",
    ] {
        assert!(asked.stderr.contains(advice), "{}", asked.stderr);
    }
    for rules in ["anti-knight", "classic"] {
        assert_eq!(
            hexadoku(&["convert", "--rules", rules], text.as_str()).status,
            0
        );
    }
    for (words, cause) in [
        ("Killer Sudoku", "no cages can be read"),
        ("A1+A2=10", "no cages can be read"),
        ("10: (0,0) (0,1)", "no cages can be read"),
        ("(17, [(1, 1), (2, 1)]),", "no cages can be read"),
        ("Region 1: r1c1 r1c2", "no regions can be read"),
        ("Jigsaw 7", "no regions can be read"),
        (
            "Thermo Sudoku",
            "mentions the rule “Thermometer”, but not where",
        ),
        ("Samurai, top left", "overlapping grids"),
    ] {
        assert_refused(&format!("{unfinished}\n{words}"), cause);
    }
    let settled = hexadoku(
        &["solve"],
        format!("Sudoku X\n{}", rows(&under(Rules::Diagonal))),
    );
    assert!(
        settled.stderr.contains("puzzle 1: It was read as diagonal"),
        "{}",
        settled.stderr
    );
}

#[test]
fn a_region_map_belongs_to_the_grid_beside_it() {
    let (first, second) = (jigsaw(1), jigsaw(2));
    let styles: [fn(String) -> String; 5] = [
        |map| map,
        |map| format!("Regions: {}", map.to_lowercase()),
        |map| hexadoku_testing::tools::wrapped(&map, 9, "\n"),
        |map| {
            map.bytes()
                .map(|letter| char::from(letter - b'A' + b'0'))
                .collect()
        },
        |map| {
            let numbers = Vec::from_iter(map.bytes().map(|letter| (letter - b'@').to_string()));
            Vec::from_iter(numbers.chunks(9).map(|row| row.join(","))).join("\n")
        },
    ];
    for style in styles {
        let [a, b] = [&first, &second].map(|grid| (rows(grid), style(regions(grid))));
        assert_reads(
            &format!("{}\n\n{}\n\n{}\n\n{}", a.0, a.1, b.0, b.1),
            &[&first, &second],
        );
        assert_reads(
            &format!("{}\n{}\n{}\n{}", a.1, a.0, b.1, b.0),
            &[&first, &second],
        );
    }
    let (clues, map) = (line(&first), regions(&first));
    for between in ["", ",", " "] {
        assert_reads(&format!("{clues}{between}{map}"), &[&first]);
    }
    assert_refused(&format!("{clues}\nB{}", &map[1..]), "has 10 cells");
    assert_refused(&map, "no grid beside them");
}

#[test]
fn a_list_of_cages_belongs_to_the_grid_beside_it() {
    let killer = killer();
    let cages = Vec::from_iter(killer.constraints().iter().filter_map(|each| match each {
        Constraint::Cage(cage) => Some(cage.to_string()),
        _ => None,
    }));
    let sum_last = |cage: &String| {
        let (sum, cells) = cage.split_once(':').unwrap();
        format!("{} = {sum}\n", cells.to_uppercase().replace(',', " + "))
    };
    for list in [
        cages.join("\n"),
        format!("Cages: {}", cages.join(" ")),
        cages.iter().map(sum_last).collect(),
    ] {
        assert_reads(&format!("Killer\n{}\n{list}", rows(&killer)), &[&killer]);
        assert_reads(&format!("{list}\n{}", rows(&killer)), &[&killer]);
    }
    let overlapping = format!("{}\n{}\n3:r1c1,r9c9", rows(&killer), cages.join("\n"));
    assert_refused(&overlapping, "shares r1c1");
}

#[test]
fn constraint_strings_make_one_puzzle_or_a_list() {
    let (diagonal, knight, plain) = (under(Rules::Diagonal), under(Rules::AntiKnight), classic(1));
    let (clues, killer) = (givens(&knight), killer());
    for text in [
        format!(".Shape~9x9\n.AntiKnight\n\n# the clues\n{clues}."),
        format!("{clues} # from the club\n.AntiKnight"),
        format!(".AntiKnight\n.Shape~9x9{clues}.SearchPriority~10~R1C1"),
        format!(".AntiKnight{}", clues[1..].replace('~', "\n.~")),
        format!(".AntiKnight\nThe clues are:\n{clues}"),
        format!("{}\n\n.AntiKnight", rows(&knight)),
    ] {
        assert_reads(&text, &[&knight]);
    }
    let both = ".Diagonal~1.Diagonal~-1";
    for text in [
        format!(".AntiKnight{clues}\n{both}{}", givens(&diagonal)),
        format!(".AntiKnight\n{clues}\n{both}\n{}", givens(&diagonal)),
        format!("{clues}\n.AntiKnight\n{}\n{both}", givens(&diagonal)),
    ] {
        assert_reads(&text, &[&knight, &diagonal]);
    }
    // These have no clue in common, so only the solver can tell that they are two.
    let cages = written(&killer, Layout::Constraints);
    assert_reads(&format!("{cages}\n{}", givens(&plain)), &[&killer, &plain]);
    assert_reads(&format!("{cages}\n{}", line(&plain)), &[&killer, &plain]);

    let no_sum = "................:classic::0r1c1r3c3".parse().unwrap();
    assert_reads(".Shape~4x4.Cage~~R1C1~R3C3", &[&no_sum]);
    assert_refused(
        &format!("{clues}\n.Nabner~R1C1~R1C2"),
        "line 2 has \"Nabner\"",
    );
    let numbered = read("1\n.Shape~16x16.~R1C1_1\n2\n.Shape~16x16.~R1C1_3", None).unwrap();
    assert!(numbered[0].grid.to_string().starts_with("A."));
}

#[test]
fn json_keeps_the_setters_words_and_the_rules_around_a_puzzle() {
    let (diagonal, words) = (under(Rules::Diagonal), "“Odd” cells… are <grey> &amp; 2×2");
    let object = json!({ "unapplied_rules": words, "puzzle": diagonal.to_string() });
    for text in [object.to_string(), format!("{object:#}")] {
        assert_eq!(
            read(&text, None).unwrap()[0].unapplied_rules.as_deref(),
            Some(words)
        );
    }
    let digits = Vec::from_iter(
        line(&diagonal)
            .chars()
            .map(|each| each.to_digit(10).unwrap_or(0)),
    );
    for value in [
        json!({ "rules": ["Diagonal"], "puzzles": [{ "grid": Vec::from_iter(digits.chunks(9)) }] }),
        json!({ "puzzle": line(&diagonal), "meta": { "rules": "diagonal", "cages": null } }),
    ] {
        assert_reads(&format!("{value:#}"), &[&diagonal]);
    }
    let apart = json!({ "puzzles": vec![line(&diagonal); 5], "kinds": vec![json!({ "rules": ["diagonal"] }); 5] });
    assert_refused(&apart.to_string(), "its rules stand apart");
    // `check` names the rules that would leave one solution, but the puzzle does not have them.
    let checked = hexadoku(&["check", "--json"], line(&diagonal));
    assert_eq!(checked.json()[0]["unique_under"][0], "diagonal");
    assert_reads(&checked.stdout, &[&diagonal.with_constraints([]).unwrap()]);
    let pretty = format!(
        "{:#}",
        json!({ "puzzle": diagonal.to_string(), "rules": ["diagonal"] })
    );
    assert_refused(&pretty[..pretty.find("\"rules").unwrap()], "cut short");
}

#[test]
fn json_as_python_and_logs_write_it_is_read() {
    let (first, second, plain) = (jigsaw(1), jigsaw(2), classic(1));
    let object = |grid: &Grid| {
        format!(
            "{{'puzzle': '{grid}', 'regions': '{}', 'other': None}}",
            regions(grid)
        )
    };
    assert_reads(
        &format!("[{}, {}]", object(&first), object(&second)),
        &[&first, &second],
    );
    let pairs = json!([
        [line(&first), regions(&first)],
        [line(&second), regions(&second)]
    ]);
    assert_reads(&pairs.to_string(), &[&first, &second]);
    let numbers =
        |text: String, zero: u8| Vec::from_iter(text.bytes().map(|byte| byte.saturating_sub(zero)));
    let layout =
        json!({ "grid": numbers(line(&first), b'0'), "layout": numbers(regions(&first), b'A') });
    assert_reads(&layout.to_string(), &[&first]);
    for text in [
        format!("[INFO] {{\"puzzle\": \"{plain}\"}} done"),
        format!("{{\"puzzle\": \"{plain}\", \"rating\": NaN}}"),
        format!("{{\n  \"puzzle\": \"{plain}\",\n}}"),
        json!({ "puzzle": line(&plain), "rules": ["row", "column", "box"] }).to_string(),
    ] {
        assert_reads(&text, &[&plain]);
    }
    let killer = killer();
    let string = written(&killer, Layout::Constraints);
    let items = Vec::from_iter(string.split('.').skip(1).map(|item| format!(".{item}")));
    assert_reads(&json!(items).to_string(), &[&killer]);
}

#[test]
fn a_table_keeps_its_links_its_boxes_and_its_headings_apart() {
    let tall = made(1, |mut recipe| {
        (recipe.size, recipe.boxes) = (Size::Six, Some((3, 2)));
        recipe
    });
    assert_reads(&format!("puzzle,box\n{},3x2", line(&tall)), &[&tall]);
    let plain = classic(1);
    assert_reads(
        &format!("7,index.html#p={}&alphabet=1-9,easy", line(&plain)),
        &[&plain],
    );
    assert_reads(
        &format!("{}\nNaked pair\n37: r1c3,r2c1", rows(&plain)),
        &[&plain],
    );
    // pandas numbers the rows and columns, and writes a column that has a blank as floats.
    let float = |each: char| {
        if each == '.' {
            ",".to_owned()
        } else {
            format!(",{each}.0")
        }
    };
    let rows = rows(&plain);
    let rows = (0..)
        .zip(rows.lines())
        .map(|(at, row)| format!("{at}{}\n", String::from_iter(row.chars().map(float))));
    assert_reads(
        &format!(",0,1,2,3,4,5,6,7,8\n{}", String::from_iter(rows)),
        &[&plain],
    );
}

#[test]
fn f_puzzles_has_rules_in_notes_and_cells_in_no_region() {
    let link = |cell, note: &str| {
        let board =
            json!({ "size": 4, "grid": vec![vec![cell; 4]; 4], "cage": [{ "value": note }] });
        format!(
            "https://sudokupad.app/fpuzzles{}",
            lz_str::compress_to_base64(&board.to_string())
        )
    };
    let with = |rules: &str| format!("{:.<16}:{rules}", "").parse::<Grid>().unwrap();
    assert_reads(
        &link(json!({}), "antiknight: true"),
        &[&with("anti-knight")],
    );
    assert_reads(&link(json!({}), "antiknight: false"), &[&with("classic")]);
    assert_reads(
        &link(json!({ "region": -1 }), "title: Latin"),
        &[&with("no-boxes")],
    );
    assert_refused(&link(json!({}), "norowcol: true"), "\"norowcol\", a rule");

    let checked = hexadoku(&["check"], link(json!({}), "rules: Corners are even."));
    assert!(checked.stdout.contains("setter's words") && !checked.stdout.contains("clue"));
    assert!(checked.stderr.contains("the rules applied are: Classic"));
}

#[test]
fn packed_links_and_positions_give_their_clues() {
    let grid: Grid = format!("{:.<80}I", "...EC").parse().unwrap();
    let pad = format!("https://sudokupad.app/scfK5r{}9", "o".repeat(11) + "U");
    assert_reads(&pad, &[&grid]);
    assert_refused(&pad[..pad.len() - 1], "cut short");
    let wiki = format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a000l0503{}09",
        "00".repeat(75)
    );
    assert_reads(&wiki, &[&grid]);
    let position = hexadoku(&["convert", "--show", "position"], wiki);
    assert!(position.stdout.starts_with("1..53."));

    let removals = read("+1...3412........:333 334", None).unwrap().remove(0);
    assert_eq!(
        removals,
        read(":0000:3:+1...3412........:333 334::", None).unwrap()[0]
    );
    let largest = read(&format!("{:.<625}", "19AP"), None).unwrap().remove(0);
    assert_eq!(largest.alphabet.to_string(), "1-P");
    assert!(largest.grid.to_string().starts_with("AIJY."));
}

#[test]
fn a_puzzle_never_vanishes_from_a_list() {
    let puzzles = [1, 2, 3].map(classic);
    let [first, middle, last] = puzzles.each_ref().map(line);
    let list = |middle: &str| format!("{first}\n{middle}\n{last}\n");
    let dashed = middle.replace('.', "-");
    for changed in [
        middle.replace("...", "…"),
        format!("‘{middle}’"),
        dashed.replace("--", "—"),
        dashed.replace("--", "–"),
        dashed.replace("---", "—").replace("--", "–"),
        dashed.replace("---", "—"),
        dashed.replace('-', "−"),
        format!("=\"{}\"", middle.replace('.', "0")),
        middle.replace('.', "&#46;"),
        middle.replace("..", ".\u{ad}."),
    ] {
        assert_reads(&list(&changed), &puzzles.each_ref());
    }
    for (changed, cause) in [
        ("2.008E+79".to_owned(), "a spreadsheet has rounded"),
        ("7;2,008E+79;easy".to_owned(), "a spreadsheet has rounded"),
        ("#NAME?".to_owned(), "starts with a dash"),
        (middle.replace("...", "â€¦"), "line 2 has"),
        (middle.replace("..", "□"), "line 2 has"),
        (dashed.replace("--", "-"), "line 2 has"),
        (middle.replace("...", "\u{fffd}"), "its encoding"),
    ] {
        assert_refused(&list(&changed), cause);
        assert_eq!(read_each(&list(&changed), None).unwrap().len(), 3);
    }
    for title in [
        "「数独」、「初級」、「中級」、「上級」、「難問」、「超難問」、全六段階。",
        "★★★★★★★★★★★★Club-Night★★★★★★★★★★★★",
        "10a000f0-0b00-4c00-8000-00e000d00050",
    ] {
        assert_reads(&format!("{title}\n{}", list(&middle)), &puzzles.each_ref());
    }
    let run = hexadoku(&["count"], list(&format!("# {middle}")));
    assert!(
        run.stderr
            .contains("line 2: passed over, but could be a puzzle"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_refusal_that_the_encoding_causes_says_so() {
    let rows = rows(&classic(1));
    let wide = Vec::from_iter(rows.bytes().flat_map(|byte| [byte, 0]));
    let latin = Vec::from_iter(
        rows.bytes()
            .map(|byte| if byte == b'.' { 0xb7 } else { byte }),
    );
    let names = b"caf\xe9 caf\xe8\ncaf\xe9\ncaf\xe8".to_vec();
    for (command, bytes) in [("solve", wide), ("solve", latin), ("cover", names)] {
        let run = hexadoku(&[command], bytes);
        assert!(
            run.status == 2 && run.stderr.contains("encoding"),
            "{}",
            run.stderr
        );
    }
    let run = hexadoku(&["cover"], "a b\na \u{1b}[2J");
    assert!(
        run.stderr.contains("item \\u{1b}[2J is not"),
        "{}",
        run.stderr
    );
}

#[test]
fn overlapping_grids_are_refused_by_name() {
    let row = |width: usize| format!("{:.<width$}\n", "1.2");
    let figure = |bands: &[(usize, usize)]| {
        String::from_iter(
            bands
                .iter()
                .map(|&(width, height)| row(width).repeat(height)),
        )
    };
    for bands in [
        &[(18, 6), (21, 3), (9, 3), (21, 3), (18, 6)][..],
        &[(9, 6), (15, 3), (9, 6)],
        &[(21, 21)],
    ] {
        let places = read_each(&format!("No. 7\n{}", figure(bands)), None).unwrap();
        let [Err(error)] = &places[..] else {
            panic!("{places:?}")
        };
        assert!(error.to_string().contains("overlapping grids"), "{error}");
    }
}

#[test]
fn a_workbook_grid_with_a_blank_edge_is_not_shifted() {
    let solution = hexadoku::solve(&classic(1))
        .solutions()
        .next()
        .unwrap()
        .clone();
    // `empty` is a space where the grid's cells have borders.
    let sheet = |puzzle: &Grid, margin: usize, empty: &str| {
        let cell = |each: char| {
            if each == '.' {
                empty.to_owned()
            } else {
                each.to_string()
            }
        };
        let row = |row: &str| {
            "\t".repeat(margin) + &Vec::from_iter(row.chars().map(cell)).join("\t") + "\n"
        };
        "Week 12\t\n".repeat(margin)
            + &"\t\n".repeat(margin)
            + &String::from_iter(rows(puzzle).lines().map(row))
    };
    let choices = Choices {
        is_workbook: true,
        ..Choices::default()
    };
    let read = |text: &str| {
        Contents::of(text, &choices)
            .and_then(Contents::only)
            .map(|it| it.grid)
    };
    for (row, col) in [(0, 9), (8, 9), (9, 0), (9, 8), (0, 8), (8, 8)] {
        let (mut puzzle, mut unfinished) = (solution.clone(), solution.clone());
        for cell in Size::Nine.cells() {
            if cell.row() == row || cell.col() == col {
                puzzle.set(cell, None).unwrap();
            }
            if cell.row() == row || cell.col() == col || cell.row() % 8 > 0 && cell.col() % 8 > 0 {
                unfinished.set(cell, None).unwrap();
            }
        }
        for margin in [0, 1] {
            assert_eq!(read(&sheet(&puzzle, margin, "")).as_ref(), Ok(&puzzle));
            assert_eq!(read(&sheet(&puzzle, margin, " ")).as_ref(), Ok(&puzzle));
        }
        let guessed = read(&sheet(&unfinished, 1, ""));
        assert!(
            guessed.as_ref().map_or(true, |grid| *grid == unfinished),
            "{guessed:?}"
        );
    }
    let mut unfinished = classic(1);
    for cell in Size::Nine
        .cells()
        .filter(|cell| cell.row() == 8 || cell.row() == 4)
    {
        unfinished.set(cell, None).unwrap();
    }
    assert_eq!(read(&sheet(&unfinished, 1, " ")).as_ref(), Ok(&unfinished));
    assert!(
        read(&sheet(&unfinished, 1, ""))
            .unwrap_err()
            .to_string()
            .contains("blank edge")
    );
}

#[test]
fn options_replace_only_rules_of_their_own_kind() {
    let jigsaw = jigsaw(1);
    let run = hexadoku(
        &["convert", "--json", "--rules", "anti-king"],
        format!("{jigsaw:#}"),
    );
    assert_eq!(run.json()[0]["regions"], regions(&jigsaw));
    let diagonal = format!("{:#}", under(Rules::Diagonal));
    let run = hexadoku(
        &["convert", "--json", "--regions", &regions(&jigsaw)],
        diagonal,
    );
    assert_eq!(run.json()[0]["rules"], json!(["diagonal"]));
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_files_get_their_outcomes() {
    let folder = corpus::required_folder().join("misread");
    let mut faults = Vec::new();
    for row in corpus::table(&folder.join("expected.tsv")) {
        let run = hexadoku(
            &["solve", "--json", folder.join(&row[0]).to_str().unwrap()],
            "",
        );
        let answers = run.json();
        let solutions = answers.iter().filter(|each| each["verdict"] == "unique");
        let solutions = Vec::from_iter(solutions.map(|each| each["solution"].as_str().unwrap()));
        let is_solved = run.status == 0 && row.get(2) == Some(&solutions.join(" "));
        let is_named =
            |causes: &[&str]| run.status == 2 && causes.iter().any(|it| run.stderr.contains(it));
        let is_right = match row[1].as_str() {
            "read" => is_solved,
            "either" => is_solved || is_named(&["has rounded", "no cages can be read"]),
            "refuse" => is_named(&["overlapping grids", "no stored result", "has rounded"]),
            "several" => {
                answers.len() == 1
                    && answers[0]["verdict"] == "multiple"
                    && answers[0]["box"] == "1x9"
            }
            _ => is_named(&["only the web page reads"]),
        };
        faults.extend((!is_right).then(|| format!("{}: {}{}", row[0], run.stderr, run.stdout)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
