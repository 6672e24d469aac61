use super::super::lettering::{ADVANCE, CAPITAL};
use super::{MarkBox, MarkGroup, MarkLayout, MarkedCell};
use crate::board::{Size, SymbolSet};

const LETTERS: &[usize] = &[1; 16];
const TO_16: &[usize] = &[1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2];
const TO_25: &[usize] = &[
    1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
];
/// Whether a cell is caged, and whether it has the sum.
const CAGINGS: [(bool, bool); 3] = [(false, false), (true, false), (true, true)];

/// A cell with the last symbols of the alphabet, which are the widest.
fn cell(side: f64, lengths: &[usize], centre: usize, apart: usize) -> MarkedCell<'_> {
    let size = Size::with_side(lengths.len()).unwrap();
    let last = |count: usize| ((1 << count) - 1) << (lengths.len() - count);
    let [centre, apart] = [centre, apart].map(|count| SymbolSet::from_mask(last(count), size));
    MarkedCell {
        side,
        lengths,
        centre: centre.unwrap(),
        apart: apart.unwrap(),
        is_ringed: false,
        is_caged: false,
        has_sum: false,
    }
}

fn smallest_font(cell: MarkedCell) -> f64 {
    cell.lay_out().smallest_font()
}

/// The numbers of centre and corner marks that make from one to four, with the pixels wanted.
fn few() -> impl Iterator<Item = (usize, usize, f64)> {
    (1..=4).flat_map(|count| {
        (0..=count).map(move |apart| (count - apart, apart, if count <= 2 { 10.0 } else { 8.0 }))
    })
}

fn overlap(a: &MarkBox, b: &MarkBox) -> bool {
    let across = (a.x + a.width).min(b.x + b.width) - a.x.max(b.x);
    let down = (a.y + a.height).min(b.y + b.height) - a.y.max(b.y);
    across > 1e-6 && down > 1e-6
}

fn for_every_cell(check: impl Fn(MarkedCell, &MarkLayout, &str)) {
    for lengths in [
        &LETTERS[..4],
        &LETTERS[..6],
        &LETTERS[..9],
        LETTERS,
        TO_16,
        TO_25,
    ] {
        let counts = || 0..=lengths.len();
        for (centre, apart) in counts().flat_map(|one| counts().map(move |other| (one, other))) {
            for side in [12.0, 21.0, 39.0, 100.0] {
                for ((is_caged, has_sum), is_ringed) in
                    CAGINGS.into_iter().flat_map(|at| [(at, false), (at, true)])
                {
                    let cell = MarkedCell {
                        is_caged,
                        has_sum,
                        is_ringed,
                        ..cell(side, lengths, centre, apart)
                    };
                    let kind = (lengths.len(), is_caged, has_sum, is_ringed);
                    let name = format!("{centre}+{apart} in {side} px, {kind:?}");
                    check(cell, &cell.lay_out(), &name);
                }
            }
        }
    }
}

#[test]
fn every_mark_has_a_box_of_its_own_inside_the_frame() {
    for_every_cell(|cell, layout, name| {
        let boxes = Vec::from_iter(layout.groups().flat_map(|group| &group.boxes));
        assert_eq!(boxes.len(), cell.count(), "{name}");
        let frame = if cell.is_ringed { 0.0 } else { 1.0 };
        let top = if cell.has_sum {
            0.26 * cell.side
        } else {
            frame
        };
        for (at, one) in boxes.iter().enumerate() {
            assert!(one.x >= frame && one.y >= top, "{name}: {one:?}");
            let far = (one.x + one.width).max(one.y + one.height);
            assert!(far <= cell.side - frame, "{name}: {one:?}");
            assert!(
                !boxes[..at].iter().any(|other| overlap(one, other)),
                "{name}"
            );
        }
    });
}

#[test]
fn labels_fit_their_boxes_and_numbers_keep_well_apart() {
    for_every_cell(|cell, layout, name| {
        for group in layout.groups() {
            let em = group.size * group.squeeze;
            let half = |mark: &MarkBox| cell.lengths[mark.symbol] as f64 * ADVANCE * em / 2.0;
            assert!(group.squeeze > 0.57, "{name}");
            for mark in &group.boxes {
                assert!(2.0 * half(mark) < mark.width, "{name}");
                assert!(group.size * CAPITAL < mark.height, "{name}");
            }
            for pair in group.boxes.windows(2).filter(|pair| pair[0].y == pair[1].y) {
                let gap = pair[1].middle().0 - pair[0].middle().0 - half(&pair[0]) - half(&pair[1]);
                assert!(cell.longest_label() == 1 || gap > 0.39 * em, "{name}");
            }
        }
    });
}

#[test]
fn on_a_phone_a_few_letters_are_ten_or_eight_pixels_high() {
    for side in [21.0, 22.0] {
        for (centre, apart, pixels) in few() {
            let height = smallest_font(cell(side, LETTERS, centre, apart)) * CAPITAL;
            assert!(height >= pixels, "{centre}+{apart} in {side} px: {height}");
        }
    }
}

#[test]
fn on_a_phone_numbers_and_caged_marks_have_a_font_of_that_size() {
    for lengths in [LETTERS, TO_16] {
        for (is_caged, has_sum) in CAGINGS {
            for (centre, apart, pixels) in few() {
                let size = smallest_font(MarkedCell {
                    is_caged,
                    has_sum,
                    ..cell(21.0, lengths, centre, apart)
                });
                assert!(size >= pixels, "{centre}+{apart}, {has_sum}: {size}");
            }
        }
    }
}

#[test]
fn on_a_phone_a_ringed_candidate_stays_legible_above_a_long_list() {
    for (lengths, others) in [(LETTERS, 0..=12), (TO_16, 0..=6)] {
        for count in others {
            let ringed = MarkedCell {
                is_ringed: true,
                ..cell(21.0, lengths, count, 1)
            };
            let size = ringed.lay_out().apart.size;
            assert!(size >= 8.0, "above {count}: {size}");
        }
    }
}

#[test]
fn in_a_large_cell_a_mark_is_far_smaller_than_an_entry() {
    for (centre, apart, _) in few() {
        let layout = cell(50.0, LETTERS, centre, apart).lay_out();
        assert!(layout.groups().all(|group| group.size <= 0.31 * 50.0));
    }
}

#[test]
fn corner_marks_take_the_corners_and_centre_marks_the_middle() {
    let layout = cell(100.0, LETTERS, 2, 4).lay_out();
    let thirds = |group: &MarkGroup| -> Vec<_> {
        let third = |(x, y): (f64, f64)| ((x / 33.3) as u8, (y / 33.3) as u8);
        group.boxes.iter().map(|at| third(at.middle())).collect()
    };
    assert_eq!(thirds(&layout.apart), [(0, 0), (2, 0), (0, 2), (2, 2)]);
    assert_eq!(thirds(&layout.centre), [(1, 1), (1, 1)]);
}

#[test]
fn only_a_long_list_keeps_each_symbol_in_its_place() {
    let place_of_last = |count| {
        let layout = cell(22.0, LETTERS, count, 0).lay_out();
        layout.centre.boxes.last().map(MarkBox::middle)
    };
    assert_eq!(place_of_last(13), place_of_last(16));
    assert_ne!(place_of_last(9), place_of_last(16));
    assert!(smallest_font(cell(22.0, LETTERS, 9, 0)) > 8.0);
}
