//! The rules that a picture shows: cages, regions, diagonals and windows, and those that are not read.

use hexadoku::recognition::{self, Picture, Request};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::pictures::{self, Outcome};
use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

use crate::screenshot::{Screenshot, WHITE, convert, file, reading};

/// The JSON of a new 9×9.
fn generated(option: &str) -> Value {
    let text = hexadoku(&["generate", "--size=9", "--seed=1", option], "").stdout;
    reading(&hexadoku(&["convert", "--json"], text))
}

fn ruled(puzzle: &Value) -> RgbImage {
    Screenshot::ruled(puzzle["puzzle"].as_str().unwrap(), [3, 3])
}

fn assert_same_puzzle(read: &Value, puzzle: &Value) {
    for name in ["puzzle", "rules", "regions", "cages", "unapplied_rules"] {
        assert_eq!(read[name], puzzle[name], "{name}");
    }
}

/// Darkens the paper wherever `colour` gives one, from the cell and the place in it.
fn tinted(
    mut pixels: RgbImage,
    colour: impl Fn([usize; 2], [i32; 2]) -> Option<[u8; 3]>,
) -> RgbImage {
    for cell in (0..81).map(|cell| [cell / 9, cell % 9]) {
        Screenshot::paint(&mut pixels, cell, |place, Rgb(own)| {
            let colour = colour(cell, place).unwrap_or(WHITE.0);
            Rgb([0, 1, 2].map(|channel| own[channel].min(colour[channel])))
        });
    }
    pixels
}

#[test]
fn drawn_killers_and_jigsaws_give_their_rules() {
    for set in ["killer-screenshot", "killer-photograph", "jigsaw"] {
        for sample in pictures::own_paper(set) {
            assert_eq!(sample.score().outcome, Outcome::Right, "{:?}", sample.path);
        }
    }
}

#[test]
fn a_killer_on_its_side_is_turned_by_its_sums() {
    let pixels = image::open(pictures::own_paper("killer-screenshot").remove(0).path).unwrap();
    let upright = reading(&convert(pixels.clone()));
    assert!(upright["cages"].is_array());
    assert_same_puzzle(&reading(&convert(pixels.rotate90())), &upright);
}

#[test]
fn a_blotted_sum_is_flagged() {
    let path = pictures::own_paper("killer-screenshot").remove(0).path;
    let mut pixels = image::open(&path).unwrap().into_rgb8();
    let picture = Picture::decode(&std::fs::read(path).unwrap()).unwrap();
    let outcome = recognition::read(&picture, &Request::default(), |_| ()).unwrap();
    let [[left, top], [right, _], ..] = outcome.corners.unwrap();
    let [x, y, side] = [left + 3.0, top + 3.0, (right - left) / 24.0].map(|length| length as u32);
    let blot = imageops::blur(
        &*imageops::crop_imm(&pixels, x, y, side, side),
        side as f32 / 4.0,
    );
    let clean = reading(&convert(pixels.clone()));
    imageops::replace(&mut pixels, &blot, x.into(), y.into());
    let read = reading(&convert(pixels));
    assert_same_puzzle(&read, &clean);
    assert_eq!(read["doubtful"], json!([{ "row": 1, "col": 1 }]));
}

#[test]
fn regions_are_read_from_heavy_lines_or_from_colours() {
    let puzzle = generated("--jigsaw");
    let [clues, regions] = ["puzzle", "regions"].map(|name| puzzle[name].as_str().unwrap());
    let region = |[row, col]: [usize; 2]| regions.as_bytes()[9 * row + col] - b'A';
    let lined = Screenshot::with_regions(clues, |cell| region(cell.map(|line| line as usize)));
    let colour =
        |cell, _| Some([region(cell) / 3, region(cell) % 3, 1].map(|step| 170 + 40 * step));
    for pixels in [
        lined.clone(),
        tinted(Screenshot::ruled(clues, [9, 9]), colour),
    ] {
        let read = reading(&convert(pixels));
        assert_same_puzzle(&read, &puzzle);
        assert_eq!(read["doubtful"], json!([]));
    }

    // One heavy edge has faded.
    let col = (1..9)
        .find(|&col| region([4, col - 1]) != region([4, col]))
        .unwrap();
    let mut faded = lined;
    for (col, edge) in [(col - 1, 19), (col, -19)] {
        Screenshot::paint(
            &mut faded,
            [4, col],
            |[x, _], own| if x == edge { WHITE } else { own },
        );
    }
    let read = reading(&convert(faded));
    assert_same_puzzle(&read, &puzzle);
    assert_eq!(read["doubtful"], json!([{ "row": 5, "col": col }]));
}

#[test]
fn diagonals_and_windows_are_read_as_lines_or_as_shading() {
    type Covers = fn([usize; 2], [i32; 2]) -> bool;
    let styles: [(&str, u8, Covers); 5] = [
        ("diagonal", 215, |[row, col], _| {
            row == col || row + col == 8
        }),
        ("diagonal", 120, |[row, col], [x, y]| {
            row == col && x == y || row + col == 8 && x == -y
        }),
        ("falling-diagonal", 200, |[row, col], [x, y]| {
            row == col && (x - y).abs() < 5
        }),
        ("rising-diagonal", 120, |[row, col], [x, y]| {
            row + col == 8 && x == -y
        }),
        ("windoku", 225, |[row, col], _| row % 4 > 0 && col % 4 > 0),
    ];
    for (rule, grey, covers) in styles {
        let puzzle = generated(&format!("--rules={rule}"));
        let pixels = tinted(ruled(&puzzle), |cell, place| {
            covers(cell, place).then_some([grey; 3])
        });
        assert_same_puzzle(&reading(&convert(pixels)), &puzzle);
    }
}

#[test]
fn rules_that_are_given_outrank_those_that_are_drawn() {
    let puzzle = generated("--rules=anti-king");
    let pixels = tinted(ruled(&puzzle), |[row, col], _| {
        (row == col).then_some([215; 3])
    });
    let run = hexadoku(
        &["convert", "--json", "--rules=anti-king"],
        file(pixels, ImageFormat::Png),
    );
    assert_same_puzzle(&reading(&run), &puzzle);
}

#[test]
fn other_markings_are_never_passed_over_or_blamed_on_a_clue() {
    type Covers = fn([usize; 2], [i32; 2]) -> bool;
    let line: Covers = |[row, col], [x, y]| {
        row % 4 == 1 && (1..7).contains(&col) && (y.abs() < 5 || col == 1 && x * x + y * y < 220)
    };
    let dots: Covers = |[row, col], [x, y]| {
        row % 2 == 0
            && [(2, 20), (3, -20), (6, 20), (7, -20)]
                .iter()
                .any(|&(own, edge)| own == col && (x - edge).pow(2) + y * y < 25)
    };
    let shading: Covers = |[row, col], _| (row + 2 * col) % 5 == 0;
    let (sound, open) = (generated("--no-symmetry"), generated("--rules=anti-knight"));
    let pictures = [
        (&sound, line, 190),
        (&open, line, 190),
        (&sound, dots, 0),
        (&open, dots, 0),
        (&open, shading, 210),
    ];
    for (puzzle, covers, grey) in pictures {
        let pixels = tinted(ruled(puzzle), |cell, place| {
            covers(cell, place).then_some([grey; 3])
        });
        let checked = hexadoku(&["check", "--json"], file(pixels, ImageFormat::Png));
        assert!(
            checked.stderr.contains("the picture shows"),
            "{grey} {}",
            checked.stderr
        );
        assert!(checked.json()[0]["unapplied_rules"].is_string());
    }
    for puzzle in [sound, open] {
        assert_eq!(
            reading(&convert(ruled(&puzzle)))["unapplied_rules"],
            json!(null)
        );
    }
}
