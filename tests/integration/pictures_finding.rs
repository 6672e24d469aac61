//! Finding the grids in a picture, in the styles of many apps and papers.

use hexadoku::recognition::{self, Advice, Corners, Lattice, Outcome, Picture, Request};
use hexadoku_testing::corpus;
use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, Luma};

const CELL: f32 = 48.0;
const MARGIN: f32 = 60.0;
/// The regions of a jigsaw, which are nearly boxes.
const REGIONS: &[u8; 81] = b"\
    aaaabbccc\
    aaabbbccc\
    aadbbbbcc\
    adddeefcf\
    dddeeefff\
    gddeeehff\
    gggehhiif\
    gghhhhiif\
    ggghhiiii";
/// Those of a large one, in parts of which most of the heavy lines are those of oblong boxes.
const LARGE_REGIONS: &[u8; 256] = b"\
    aaaaaabbbcccdddd\
    aabaabbbbcccdddd\
    aabaabbbccceeddf\
    gabbbbcccceedddf\
    gahhhhhhccedddff\
    ghhhhhhheceeefff\
    gggghggheeeeffff\
    gggggggheeefffff\
    iiiijjjjkkkklmmm\
    iiiijjjjkkkklmmm\
    iiinjjookkpklllm\
    niinjoookkpklllm\
    niinjjoopkpklmmm\
    nninjjooppppllmm\
    nnnnjoooopppllmm\
    nnnnoooppppplllm";

/// A place in a grid as one of its two axes sees it. Lengths are in pixels.
#[derive(Clone, Copy)]
struct Across {
    /// To the nearest line.
    distance: f32,
    is_heavy: bool,
    /// The cells on the two sides of that line, which are the same one at a border.
    cells: [usize; 2],
    /// How far along that line it is.
    along: f32,
}

/// The grey at a place, given its cell and what its row's line and its column's see.
type Style = fn(usize, [Across; 2]) -> u8;

fn is_on_line(at: &Across) -> bool {
    at.distance < if at.is_heavy { 1.6 } else { 0.6 }
}

/// The grey of a line if the place is on one.
fn ruled(place: [Across; 2], heavy: u8, light: u8) -> Option<u8> {
    let lines = place.into_iter().filter(is_on_line);
    let is_heavy = lines.map(|at| at.is_heavy).max()?;
    Some(if is_heavy { heavy } else { light })
}

fn plain(_: usize, place: [Across; 2]) -> u8 {
    ruled(place, 0, 90).unwrap_or(255)
}

fn hairlines(_: usize, place: [Across; 2]) -> u8 {
    ruled(place, 20, 240).unwrap_or(255)
}

fn dark(_: usize, place: [Across; 2]) -> u8 {
    ruled(place, 170, 15).unwrap_or(40)
}

fn dotted(_: usize, place: [Across; 2]) -> u8 {
    let is_inked = |at: &Across| is_on_line(at) && (at.is_heavy || at.along % 6.0 < 1.5);
    if place.iter().any(is_inked) { 0 } else { 255 }
}

fn faint(_: usize, place: [Across; 2]) -> u8 {
    ruled(place, 0, 232).unwrap_or(255)
}

/// Dark dashes lie just inside faint lines.
fn killer(_: usize, place: [Across; 2]) -> u8 {
    let cage = |cell: usize| (cell + cell / 7) / 2;
    let is_dash = |at: &Across| {
        (4.0..5.5).contains(&at.distance)
            && at.along % 7.0 < 4.5
            && (at.cells[0] == at.cells[1] || cage(at.cells[0]) != cage(at.cells[1]))
    };
    let is_inside = place.iter().all(|at| at.distance >= 4.0);
    let paper = if is_inside && place.iter().any(is_dash) {
        30
    } else {
        255
    };
    ruled(place, 0, 205).unwrap_or(paper)
}

/// Rounded tiles of two colours, with wider gaps between boxes.
fn tiles(cell: usize, place: [Across; 2]) -> u8 {
    let [a, b] = place.map(|at| (if at.is_heavy { 11.0 } else { 9.0 } - at.distance).max(0.0));
    match a.hypot(b) < 7.0 {
        true => [215, 250, 215][cell % 3],
        false => 190,
    }
}

fn framed_tiles(_: usize, place: [Across; 2]) -> u8 {
    match place[0].distance.min(place[1].distance) {
        ..2.0 => 150,
        6.0..8.5 => 60,
        _ => 210,
    }
}

fn chequered(cell: usize, _: [Across; 2]) -> u8 {
    [225, 245][cell % 2]
}

fn borderless(cell: usize, place: [Across; 2]) -> u8 {
    let inner = |at: Across| Across {
        distance: if at.cells[0] == at.cells[1] {
            CELL
        } else {
            at.distance
        },
        ..at
    };
    plain(cell, place.map(inner))
}

/// The same place, if the heavy lines are those around these regions.
fn among(regions: &[u8], place: [Across; 2]) -> [Across; 2] {
    place.map(|at| Across {
        is_heavy: at.cells[0] == at.cells[1] || regions[at.cells[0]] != regions[at.cells[1]],
        ..at
    })
}

/// A picture on which grids are drawn.
struct Page(GrayImage);

impl Page {
    /// With room for so many cells across and down.
    fn new(cells: [f32; 2], grey: u8) -> Self {
        let [width, height] = cells.map(|cells| (cells * CELL + 2.0 * MARGIN) as u32);
        Self(GrayImage::from_pixel(width, height, Luma([grey])))
    }

    fn with_grid(boxes: [usize; 2], style: Style, grey: u8) -> Self {
        let mut page = Self::new([(boxes[0] * boxes[1]) as f32; 2], grey);
        page.draw([0.0; 2], boxes, style);
        page
    }

    /// `at` is the grid's top left corner, in cells.
    fn draw(&mut self, at: [f32; 2], boxes: [usize; 2], style: Style) {
        let side = boxes[0] * boxes[1];
        let [left, top] = corners(at, side)[0];
        for (x, y, pixel) in self.0.enumerate_pixels_mut() {
            let place = [y as f32 + 0.5 - top, x as f32 + 0.5 - left];
            if !place
                .iter()
                .all(|at| (-1.6..side as f32 * CELL + 1.6).contains(at))
            {
                continue;
            }
            let [row, col] = place.map(|at| ((at / CELL) as usize).min(side - 1));
            let across = [0, 1].map(|way| {
                let line = (place[way] / CELL).round() as usize;
                let beside = [line.saturating_sub(1), line.min(side - 1)];
                Across {
                    distance: (place[way] - line as f32 * CELL).abs(),
                    is_heavy: line.is_multiple_of(boxes[way]),
                    cells: beside.map(|at| [at * side + col, row * side + at][way]),
                    along: place[1 - way],
                }
            });
            *pixel = Luma([style(row * side + col, across)]);
        }
    }

    /// Prints a grid's letters, which it takes from the screenshot of a 16×16.
    fn print(&mut self, at: [f32; 2], grid: &str) {
        let path = "/tests/fixtures/pictures/screenshot.png";
        let source = image::open(env!("CARGO_MANIFEST_DIR").to_owned() + path).unwrap();
        let (source, letters) = (source.into_luma8(), corpus::own_puzzles("easy").remove(0));
        let side = grid.len().isqrt();
        for (cell, letter) in grid
            .chars()
            .enumerate()
            .filter(|&(_, letter)| letter != '.')
        {
            let from = letters.find(letter).unwrap() as u32;
            let [x, y] = [from % 16, from / 16].map(|line| 34 + 40 * line);
            let piece = imageops::crop_imm(&source, x, y, 32, 32).to_image();
            let [x, y] = corners(
                [at[0] + (cell % side) as f32, at[1] + (cell / side) as f32],
                1,
            )[0];
            let piece = imageops::resize(&piece, 38, 38, FilterType::Triangle);
            imageops::replace(&mut self.0, &piece, x as i64 + 5, y as i64 + 5);
        }
    }

    /// As a camera sees it: turned a little, and so softened.
    fn photographed(&self) -> Self {
        let (width, height) = self.0.dimensions();
        Self(GrayImage::from_fn(width, height, |x, y| {
            let [x, y] = self.turned([x as f32 + 0.5, y as f32 + 0.5], -1.0);
            imageops::interpolate_bilinear(&self.0, x - 0.5, y - 0.5).unwrap_or(self.0[(0, 0)])
        }))
    }

    /// Where the camera puts a place, or with -1 where it came from.
    fn turned(&self, [x, y]: [f32; 2], way: f32) -> [f32; 2] {
        let [across, down] = [self.0.width(), self.0.height()].map(|length| length as f32 / 2.0);
        let ((sin, cos), x, y) = ((0.04 * way).sin_cos(), x - across, y - down);
        [across + x * cos - y * sin, down + x * sin + y * cos]
    }

    fn picture(&self) -> Picture {
        let rgba = DynamicImage::from(self.0.clone()).into_rgba8();
        Picture::from_rgba(&rgba, rgba.width(), rgba.height()).unwrap()
    }

    fn read(&self) -> Outcome {
        recognition::read(&self.picture(), &Request::default(), |_| ()).unwrap()
    }
}

/// Those of a grid whose top left corner is so many cells across and down. Lines are drawn through
/// the middles of pixels.
fn corners(at: [f32; 2], side: usize) -> Corners {
    let [left, top] = at.map(|cells| (MARGIN + cells * CELL).round() + 0.5);
    let span = side as f32 * CELL;
    [[0.0, 0.0], [span, 0.0], [span, span], [0.0, span]].map(|[x, y]| [left + x, top + y])
}

/// How far the furthest corner is from its place, in cells.
fn miss(found: Corners, expected: Corners) -> f32 {
    let misses = (found.iter().zip(expected)).map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]));
    misses.fold(0.0, f32::max) / CELL
}

/// The side and boxes of each grid, and whether it has these corners to within 6% of a cell.
fn described(grids: &[Lattice], expected: Corners) -> Vec<(usize, Option<[usize; 2]>, bool)> {
    let is_placed = |grid: &Lattice| miss(grid.corners(), expected) < 0.06;
    Vec::from_iter(
        grids
            .iter()
            .map(|grid| (grid.side(), grid.boxes, is_placed(grid))),
    )
}

/// A full grid with square boxes, and two thirds of it.
fn solution_and_puzzle(size: usize) -> [String; 2] {
    let side = size * size;
    let letter = |cell: usize| {
        let (row, col) = (cell / side, cell % side);
        char::from(b'A' + ((row % size * size + row / size + col) % side) as u8)
    };
    let clue = |cell: usize| {
        if (cell + cell / side).is_multiple_of(3) {
            '.'
        } else {
            letter(cell)
        }
    };
    let cells = || 0..side * side;
    [cells().map(letter).collect(), cells().map(clue).collect()]
}

fn puzzle_of(outcome: &Outcome) -> Result<String, Advice> {
    let scan = outcome.scan.as_ref().map_err(|&advice| advice)?;
    Ok(scan.reading.grid.to_string())
}

#[test]
fn screenshots_of_every_style_are_found_with_or_without_a_margin() {
    // Each has its page's grey, and whether it shows its boxes.
    let styles: [(&str, Style, u8, bool); 9] = [
        ("hairlines on a dark page", hairlines, 20, true),
        ("dark", dark, 40, true),
        ("dotted", dotted, 255, true),
        ("killer", killer, 255, true),
        ("killer on a dark page", killer, 20, true),
        ("tiles", tiles, 190, true),
        ("framed tiles", framed_tiles, 150, false),
        ("chequered", chequered, 255, false),
        ("borderless", borderless, 255, true),
    ];
    for (name, style, grey, has_boxes) in styles {
        for boxes in [[2, 3], [3, 3], [4, 4]] {
            let side = boxes[0] * boxes[1];
            // With an even side, this style has stripes.
            if name == "chequered" && side != 9 {
                continue;
            }
            let page = Page::with_grid(boxes, style, grey);
            let (margin, span) = (MARGIN as u32, side as u32 * CELL as u32 + 1);
            let cropped = Page(imageops::crop_imm(&page.0, margin, margin, span, span).to_image());
            for (page, at) in [(page, 0.0), (cropped, -MARGIN / CELL)] {
                assert_eq!(
                    described(&page.picture().grids(), corners([at; 2], side)),
                    [(side, has_boxes.then_some(boxes), true)],
                    "{name}, at {at}"
                );
            }
        }
    }
}

#[test]
fn a_photographed_killer_is_found_on_its_lines_and_not_its_dashes() {
    for boxes in [[2, 3], [3, 4], [4, 4]] {
        let (page, side) = (Page::with_grid(boxes, killer, 255), boxes[0] * boxes[1]);
        let expected = corners([0.0; 2], side).map(|corner| page.turned(corner, 1.0));
        assert_eq!(
            described(&page.photographed().picture().grids(), expected),
            [(side, Some(boxes), true)]
        );
    }
}

#[test]
fn regions_that_are_nearly_boxes_are_not_taken_for_them() {
    let small: Style = |cell, place| plain(cell, among(REGIONS, place));
    let large: Style = |cell, place| plain(cell, among(LARGE_REGIONS, place));
    for (size, style) in [(3, small), (4, large)] {
        let page = Page::with_grid([size; 2], style, 255);
        for page in [page.photographed(), page] {
            let grids = page.picture().grids();
            let found = Vec::from_iter(grids.iter().map(|grid| (grid.side(), grid.boxes)));
            assert_eq!(found, [(size * size, None)]);
        }
    }
}

#[test]
fn a_jigsaw_with_faint_lines_between_heavy_ones_is_found() {
    let page = Page::with_grid(
        [3, 3],
        |cell, place| faint(cell, among(REGIONS, place)),
        255,
    );
    let expected = corners([0.0; 2], 9).map(|corner| page.turned(corner, 1.0));
    assert_eq!(
        described(&page.photographed().picture().grids(), expected),
        [(9, None, true)]
    );
}

#[test]
fn a_line_beside_a_missing_border_is_not_taken_for_it() {
    let mut page = Page::with_grid([3, 3], borderless, 255);
    let y = (MARGIN - 0.25 * CELL) as u32;
    for x in 0..page.0.width() {
        page.0[(x, y)] = Luma([0]);
    }
    let expected = corners([0.0; 2], 9).map(|corner| page.turned(corner, 1.0));
    let grids = page.photographed().picture().grids();
    assert!(miss(grids[0].corners(), expected) < 0.1);
}

#[test]
fn grids_that_share_boxes_are_refused() {
    let [_, puzzle] = solution_and_puzzle(3);
    let samurai = [[0, 0], [12, 0], [0, 12], [12, 12], [6, 6]];
    let twins = [[6, 6], [3, 3], [6, 3], [6, 0], [0, 3]].map(|second| vec![[0, 0], second]);
    for places in twins.into_iter().chain([samurai.to_vec()]) {
        let room = [0, 1].map(|axis| places.iter().map(|at| at[axis] + 9).max().unwrap() as f32);
        let mut page = Page::new(room, 255);
        for at in places.iter().map(|at| at.map(|cells| cells as f32)) {
            page.draw(at, [3, 3], plain);
            page.print(at, &puzzle);
        }
        for page in [page.photographed(), page] {
            assert_eq!(
                puzzle_of(&page.read()),
                Err(Advice::Overlapping),
                "{places:?}"
            );
        }
    }
}

#[test]
fn a_grid_on_squared_paper_or_beside_a_crossword_is_read() {
    let [_, puzzle] = solution_and_puzzle(3);
    let squares: Style = |_, place| {
        if place.iter().any(|at| at.distance < 0.6) {
            90
        } else {
            255
        }
    };
    let crossword: Style = |cell, place| match cell % 7 {
        0 => 0,
        _ => ruled(
            place.map(|at| Across {
                is_heavy: false,
                ..at
            }),
            0,
            0,
        )
        .unwrap_or(255),
    };
    for (around, at) in [(squares, [3.0, 3.0]), (crossword, [15.0, 3.0])] {
        let mut page = Page::new([24.0, 15.0], 255);
        page.draw([0.0; 2], [3, 5], around);
        page.draw(at, [3, 3], plain);
        page.print(at, &puzzle);
        for page in [page.photographed(), page] {
            assert_eq!(puzzle_of(&page.read()), Ok(puzzle.clone()), "{at:?}");
        }
    }
}

#[test]
fn a_puzzle_is_read_and_not_the_solution_close_beside_it() {
    for size in [3, 4] {
        let [solution, puzzle] = solution_and_puzzle(size);
        let side = (size * size) as f32;
        for (case, gap) in [0.33, 0.5, 0.67, 1.0, 1.15, 2.0].into_iter().enumerate() {
            let second = [[side + gap, 0.0], [0.0, side + gap]][(case + size) % 2];
            let (mut places, mut page) = (
                [[0.0; 2], second],
                Page::new(second.map(|at| at + side), 255),
            );
            places.rotate_left(case / 2 % 2);
            for (at, grid) in places.into_iter().zip([&solution, &puzzle]) {
                page.draw(at, [size; 2], plain);
                page.print(at, grid);
            }
            for (is_flat, page) in [(false, page.photographed()), (true, page)] {
                let outcome = page.read();
                assert_eq!(
                    (puzzle_of(&outcome), outcome.grids.len()),
                    (Ok(puzzle.clone()), 2),
                    "{places:?}, {is_flat}"
                );
            }
        }
    }
}

#[test]
fn grids_are_listed_in_reading_order_and_the_first_puzzle_is_read() {
    let [_, puzzle] = solution_and_puzzle(3);
    let places = [[0.0, 1.0], [11.0, 0.0], [0.5, 11.0], [10.5, 12.0]];
    let mut page = Page::new([20.0, 21.0], 255);
    for at in places {
        page.draw(at, [3, 3], plain);
        page.print(at, &puzzle);
    }
    let outcome = page.read();
    let place_of = |&grid: &Corners| {
        places
            .iter()
            .position(|&at| miss(grid, corners(at, 9)) < 0.1)
    };
    assert_eq!(
        Vec::from_iter(outcome.grids.iter().filter_map(place_of)),
        [0, 1, 2, 3]
    );
    assert_eq!(outcome.corners, Some(outcome.grids[0]));
}

#[test]
fn placed_corners_give_the_side_of_a_dotted_or_faint_grid() {
    for (name, style) in [("dotted", dotted as Style), ("faint", faint)] {
        for boxes in [[3, 3], [3, 4], [4, 4], [5, 5]] {
            let (page, side) = (Page::with_grid(boxes, style, 255), boxes[0] * boxes[1]);
            let placed = corners([0.0; 2], side).map(|corner| page.turned(corner, 1.0));
            let grid = page.photographed().picture().grid_at(placed, None);
            assert_eq!(grid.map(|grid| grid.side()), Some(side), "{name}");
        }
    }
}
