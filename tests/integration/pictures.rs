//! What the command line makes of pictures.

use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;
use hexadoku_testing::pictures::{self, Outcome};
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use rand::RngExt;
use serde_json::json;

use crate::screenshot::{Screenshot, WHITE, assert_refused, convert, file, json_cell, reading};

/// One of the project's own pictures, and its grid.
fn own(number: usize) -> (DynamicImage, String) {
    let sample = pictures::own_samples().remove(number);
    (image::open(sample.path).unwrap(), sample.grid)
}

/// Two thirds of a full grid that has boxes of these rows and columns.
fn patterned([rows, cols]: [u32; 2]) -> String {
    let side = rows * cols;
    let character = |cell: u32| {
        let (row, col) = (cell / side, cell % side);
        let symbol = (row % rows * cols + row / rows + col) % side;
        match (row + col) % 3 {
            0 => '.',
            _ => char::from(b'A' + symbol as u8),
        }
    };
    (0..side * side).map(character).collect()
}

fn with_cell(grid: &str, cell: usize, character: &str) -> String {
    [&grid[..cell], character, &grid[cell + 1..]].concat()
}

#[test]
fn drawn_photographs_give_their_grids_and_alphabets() {
    for sample in pictures::own_samples() {
        let read = reading(&hexadoku(
            &["convert", "--json", sample.path.to_str().unwrap()],
            "",
        ));
        assert_eq!(
            (&read["puzzle"], &read["alphabet"]),
            (&json!(sample.grid), &json!(sample.alphabet))
        );
        assert_eq!(sample.score().outcome, Outcome::Right);
    }
}

#[test]
fn every_command_takes_every_format() {
    let Screenshot { pixels, grid } = Screenshot::new();
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
    for (command, &format) in ["solve", "count", "check", "explain", "convert"]
        .into_iter()
        .zip(formats.iter().cycle())
    {
        let run = hexadoku(&[command], file(pixels.clone(), format));
        assert_eq!(
            run.stdout,
            hexadoku(&[command], grid.as_str()).stdout,
            "{command}"
        );
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{command}");
    }
    assert_eq!(reading(&convert(pixels))["doubtful"], json!([]));
    assert_eq!(
        reading(&hexadoku(&["convert", "--json"], grid)).get("doubtful"),
        None
    );
}

#[test]
fn a_grey_picture_reads_the_same() {
    let Screenshot { pixels, grid } = Screenshot::new();
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let grey = file(imageops::grayscale(&pixels), format);
        assert_eq!(
            reading(&hexadoku(&["convert", "--json"], grey))["puzzle"],
            grid
        );
    }
}

#[test]
fn a_turned_or_dark_picture_reads_the_same() {
    let (photograph, grid) = own(0);
    for turned in [
        photograph.rotate90(),
        photograph.rotate180(),
        photograph.rotate270(),
    ] {
        assert_eq!(reading(&convert(turned))["puzzle"], grid);
    }
    let Screenshot { mut pixels, grid } = Screenshot::new();
    imageops::invert(&mut pixels);
    assert_eq!(reading(&convert(pixels))["puzzle"], grid);
}

#[test]
fn oblong_boxes_are_read_as_they_stand_when_the_glyphs_are_upright() {
    let usual = [[2, 3], [2, 4], [2, 5], [3, 4]];
    let unusual = [[3, 2], [4, 2], [5, 2], [4, 3], [2, 6]];
    for boxes @ [rows, cols] in usual.into_iter().chain(unusual) {
        let grid = patterned(boxes);
        let read = reading(&convert(imageops::rotate90(&Screenshot::ruled(
            &grid, boxes,
        ))));
        let name = unusual.contains(&boxes).then(|| format!("{rows}x{cols}"));
        assert_eq!(
            [&read["puzzle"], &read["box"], &read["doubtful"]],
            [&json!(grid), &json!(name), &json!([])]
        );
    }
}

#[test]
fn boxes_that_are_not_drawn_are_those_that_suit_the_clues() {
    for (boxes, name) in [([2, 4], None), ([4, 2], Some("4x2"))] {
        let grid = patterned(boxes);
        let read = reading(&convert(Screenshot::ruled(&grid, [8, 8])));
        assert_eq!(
            [&read["puzzle"], &read["box"]],
            [&json!(grid), &json!(name)]
        );
    }
}

#[test]
fn boxes_that_are_given_outrank_those_that_are_drawn() {
    let grid = patterned([2, 3]);
    let png = file(Screenshot::ruled(&grid, [3, 2]), ImageFormat::Png);
    let read = reading(&hexadoku(&["convert", "--json", "--box", "2x3"], png));
    assert_eq!(
        [&read["puzzle"], &read["box"]],
        [&json!(grid), &json!(null)]
    );
}

#[test]
fn part_of_a_grid_is_not_taken_for_a_smaller_one() {
    // The boxes, the first column that is left, and how many rows and columns are.
    let parts = [
        ([4, 4], 0, 12),
        ([4, 4], 0, 8),
        ([3, 3], 0, 8),
        ([3, 3], 0, 6),
        ([3, 4], 1, 6),
        ([2, 5], 1, 8),
        ([2, 5], 2, 6),
    ];
    for (boxes, first, side) in parts {
        let whole = Screenshot::ruled(&patterned(boxes), boxes);
        let cut = |beyond: u32| {
            let left = Screenshot::MARGIN + first * Screenshot::CELL - beyond;
            let (top, span) = (
                Screenshot::MARGIN - beyond,
                side * Screenshot::CELL + 2 * beyond,
            );
            imageops::crop_imm(&whole, left, top, span, span).to_image()
        };
        assert_refused(convert(cut(15)), "the picture shows");
        if first == 0 {
            let mut on_paper = RgbImage::from_pixel(600, 600, WHITE);
            imageops::replace(&mut on_paper, &cut(2), 50, 50);
            assert_refused(convert(on_paper), "shows no whole");
        }
    }
}

#[test]
fn a_puzzle_is_preferred_to_a_larger_solution_beside_it() {
    let Screenshot { pixels, grid } = Screenshot::new();
    let solution = hexadoku(&["solve", "--json"], grid.as_str()).json()[0]["solution"].clone();
    let full = imageops::resize(
        &Screenshot::showing(solution.as_str().unwrap()),
        840,
        840,
        FilterType::Triangle,
    );
    let mut spread = RgbImage::from_pixel(1540, 840, WHITE);
    imageops::replace(&mut spread, &full, 0, 0);
    imageops::replace(&mut spread, &pixels, 840, 0);
    assert_eq!(reading(&convert(spread))["puzzle"], grid);
    assert_eq!(reading(&convert(full))["puzzle"], solution);
}

#[test]
fn no_clue_is_invented_or_changed_to_give_one_solution() {
    let grid = Screenshot::new().grid;
    let thinned = ".".repeat(64) + &grid[64..];
    assert_eq!(
        hexadoku(&["count", "--limit", "2"], thinned.as_str())
            .stdout
            .trim(),
        "at least 2"
    );
    assert_eq!(
        reading(&convert(Screenshot::showing(&thinned)))["puzzle"],
        thinned
    );

    let (blank, clue) = (
        grid.find('.').unwrap(),
        grid.find(|character| character != '.').unwrap(),
    );
    let misprinted = with_cell(&grid, blank, &grid[clue..=clue]);
    let read = reading(&convert(Screenshot::showing(&misprinted)));
    assert_eq!(read["puzzle"], misprinted);
    assert!(
        read["doubtful"]
            .as_array()
            .unwrap()
            .contains(&json_cell(blank))
    );
}

#[test]
fn a_cell_that_looks_like_two_symbols_is_settled_by_the_puzzle_and_named() {
    let mut screenshot = Screenshot::new();
    let [cell, other] = ['E', 'F'].map(|character| screenshot.grid.find(character).unwrap());
    let (mut blend, like) = (screenshot.piece(cell), screenshot.piece(other));
    for (own, other) in blend.iter_mut().zip(like.iter()) {
        *own = ((u16::from(*own) + 3 * u16::from(*other)) / 4) as u8;
    }
    screenshot.paste(&blend, cell);
    let run = convert(screenshot.pixels);
    assert_eq!(reading(&run)["puzzle"], screenshot.grid);
    assert_eq!(reading(&run)["doubtful"], json!([json_cell(cell)]));
    let news = format!(
        "compare r{}c{} with the picture: read as E",
        cell / 16 + 1,
        cell % 16 + 1
    );
    assert!(run.stderr.contains(&news), "{}", run.stderr);
}

#[test]
fn a_blot_on_a_clue_is_flagged() {
    let grid = Screenshot::new().grid;
    for (cell, _) in grid.match_indices(|character| character != '.').step_by(12) {
        let mut screenshot = Screenshot::new();
        let mut piece = screenshot.piece(cell);
        for (x, y, pixel) in piece.enumerate_pixels_mut() {
            if x.abs_diff(17).pow(2) + y.abs_diff(17).pow(2) < 121 {
                *pixel = Rgb([20; 3]);
            }
        }
        screenshot.paste(&piece, cell);
        assert_eq!(
            reading(&convert(screenshot.pixels))["doubtful"],
            json!([json_cell(cell)])
        );
    }
}

#[test]
fn the_alphabet_can_be_given() {
    let png = file(Screenshot::new().pixels, ImageFormat::Png);
    let run = hexadoku(&["convert", "--json", "--alphabet", "A-P"], png.clone());
    assert_eq!(reading(&run)["puzzle"], Screenshot::new().grid);
    assert_refused(
        hexadoku(&["solve", "--alphabet", "1-9"], png.clone()),
        "has no 9×9 grid",
    );
    assert_refused(
        hexadoku(&["solve", "--alphabet", "1-16"], png),
        "clues cannot be read",
    );
}

#[test]
fn what_cannot_be_read_gets_advice_and_no_guess() {
    let Screenshot { pixels, .. } = Screenshot::new();
    let mut rng = hexadoku_testing::seeded(1);
    let noise = RgbImage::from_fn(600, 600, |_, _| Rgb([rng.random(); 3]));
    let squared = RgbImage::from_fn(900, 900, |x, y| {
        Rgb([if x % 20 == 0 || y % 20 == 0 { 90 } else { 250 }; 3])
    });
    let half = imageops::crop_imm(&pixels, 0, 0, 700, 330).to_image();
    let slivers = [(1, 1), (3, 5000), (5000, 3)]
        .map(|(width, height)| RgbImage::from_pixel(width, height, WHITE));
    for picture in [squared, half].into_iter().chain(slivers) {
        assert_refused(convert(picture), "shows no whole");
    }
    assert_refused(
        convert(imageops::resize(&pixels, 150, 150, FilterType::Triangle)),
        "too small",
    );
    assert_refused(convert(noise), "the picture shows");
    assert_refused(convert(imageops::blur(&pixels, 7.0)), "the picture shows");
    let empty = Screenshot::showing(&".".repeat(256));
    assert_refused(convert(imageops::blur(&empty, 3.0)), "in focus");
    assert_refused(convert(empty), "too few clues");
}

#[test]
fn a_damaged_or_vast_picture_is_refused_and_can_hold_its_place() {
    let pixels = Screenshot::new().pixels;
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = file(pixels.clone(), format);
        for length in [40, bytes.len() / 2, bytes.len() * 19 / 20] {
            assert_refused(
                hexadoku(&["solve"], &bytes[..length]),
                "damaged or cut short",
            );
        }
    }
    let mut jpeg = file(pixels, ImageFormat::Jpeg);
    let mut long = jpeg.clone();
    long.resize((100 << 20) + 1, 0);
    assert_refused(hexadoku(&["solve"], long), "the limit is 100 MiB");
    let frame_header = jpeg
        .windows(2)
        .position(|pair| pair == [0xff, 0xc0])
        .unwrap();
    jpeg[frame_header + 5..][..4].copy_from_slice(&[0x30, 0, 0x30, 0]);
    assert_refused(
        hexadoku(&["solve"], jpeg.clone()),
        "the limit is 128 megapixels",
    );

    let good = pictures::own_samples().remove(0).path;
    let run = hexadoku(
        &["count", "--keep-going", "-", good.to_str().unwrap()],
        jpeg,
    );
    assert_eq!((run.status, run.stdout.as_str()), (2, "unreadable\n1\n"));
}

#[test]
fn a_pdf_is_refused_with_what_to_do() {
    assert_refused(hexadoku(&["solve"], "%PDF-1.7\n"), "page as a PNG");
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn the_public_pictures_meet_their_targets() {
    let folder = corpus::required_folder();
    let samples = pictures::samples(&folder.join("pictures"));
    for (set, percent, every) in [("large", 85, 1), ("newspaper", 95, 8), ("started", 80, 4)] {
        let chosen = samples
            .iter()
            .filter(|sample| sample.set == set)
            .step_by(every);
        let scores = Vec::from_iter(chosen.map(|sample| sample.score().outcome));
        let right = scores
            .iter()
            .filter(|&&score| score == Outcome::Right)
            .count();
        assert!(
            right > 0 && 100 * right >= percent * scores.len(),
            "{set}: {scores:?}"
        );
        assert!(!scores.contains(&Outcome::Silent), "{set}: {scores:?}");
    }
}
