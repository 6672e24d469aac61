use super::*;

/// The boxes of a 16×16, numbered from 1.
fn box_numbers() -> Vec<String> {
    let number = |cell| (Size::Sixteen.usual_box().box_at(cell) + 1).to_string();
    (0..256).map(number).collect()
}

fn refusal(numbers: &[String]) -> String {
    let regions = numbers.join(" ").parse::<Regions>();
    regions.unwrap_err().to_string()
}

fn palette(text: &str, side: usize) -> String {
    RegionText::new(text).palette(side).join(" ")
}

#[test]
fn boxes_are_counted_row_by_row_whatever_the_regions() {
    assert_eq!(
        [0, 8, 27, 80].map(|cell| Size::Nine.usual_box().box_at(cell)),
        [0, 2, 3, 8]
    );
    let jigsaw: Grid = "................:classic:AAABCABBCCDBCDDD".parse().unwrap();
    assert_eq!(
        [2, 3, 15].map(|cell| jigsaw.shape().region_of(cell)),
        [0, 1, 3]
    );
}

#[test]
fn few_clues_are_under_a_fifth_of_the_cells() {
    let with_clues = |count| {
        format!("{:.<81}", "A".repeat(count))
            .parse::<Grid>()
            .unwrap()
    };
    assert!(with_clues(16).has_few_clues());
    assert!(!with_clues(17).has_few_clues());
}

#[test]
fn item_blocks_follow_one_another_as_the_matrix_does() {
    let grid = Grid::empty(Size::Nine)
        .with_constraints([Constraint::Named(Rules::Diagonal)])
        .unwrap();
    let blocks = ItemBlock::all(grid.shape());
    assert_eq!(
        Vec::from_iter(blocks.map(|block| (block.houses, block.first, block.rows, block.cols))),
        [
            (None, 0, 9, 9),
            (Some(HouseKind::Row), 81, 9, 9),
            (Some(HouseKind::Column), 162, 9, 9),
            (Some(HouseKind::Box), 243, 9, 9),
            (Some(HouseKind::Diagonal), 324, 2, 9),
        ]
    );
}

#[test]
fn a_slip_among_numbered_regions_is_named() {
    let mut numbers = box_numbers();
    assert!(refusal(&numbers[1..]).contains("cover 255 cells"));
    assert!(refusal(&[&numbers[..], &["12".into()]].concat()).contains("cover 257 cells"));
    for wrong in ["17", "166", "L6"] {
        numbers[255] = wrong.into();
        assert_eq!(
            refusal(&numbers),
            format!("region 16 has 15 cells, region {wrong} has 1 cell, but each must have 16")
        );
    }
}

#[test]
fn digits_in_groups_are_still_a_cell_each() {
    let boxes: Regions = "AABB AABB CCDD CCDD".parse().unwrap();
    for text in [
        "00 11 00 11 22 33 22 33",
        "1 1 2 2 1 1 2 2 3 3 4 4 3 3 44",
        "1122/1122/3344/3344",
        "10 10 20 20 10 10 20 20 30 30 40 40 30 30 40 40",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&boxes), "{text}");
    }
    let pair = |pair: usize| format!("{0:X}{0:X} ", Size::Sixteen.usual_box().box_at(2 * pair));
    let pairs = String::from_iter((0..128).map(pair));
    assert_eq!(pairs.parse::<Regions>(), box_numbers().join(",").parse());
}

#[test]
fn a_palette_keeps_to_the_style_of_the_text() {
    assert_eq!(palette("", 4), "A B C D");
    assert_eq!(palette("ddxx a", 4), "A B D X");
    assert_eq!(palette("aabb 7", 4), "7 A B C");
    assert_eq!(palette("edcba", 4), "A B C D E");
    assert_eq!(palette("1133", 4), "1 2 3 4");
    assert_eq!(palette("0011", 12), "0 1 2 3 4 5 6 7 8 9 A B");
    assert_eq!(palette("10 10 2 1", 11), "1 2 3 4 5 6 7 8 9 10 11");
    assert_eq!(palette("01 01 03", 4), "01 02 03 04");
}

#[test]
fn painting_changes_only_the_cells_painted() {
    let painted = |text, cells, name| RegionText::new(text).painted(cells, name);
    assert_eq!(painted("aa|éb\r\ncc\n", &[2, 4], "D"), "aa|Db\r\nDc\n");
    assert_eq!(painted(" 1, 10,\n16", &[1], "2"), " 1, 2,\n16");
    assert_eq!(painted("1 10 16\n", &[4, 3, 9], "12"), "1 10 16 12 12\n");
}

#[test]
fn a_broken_figure_is_named_and_marks_on_one_border_stand_apart() {
    let grid: Grid = "AC..............:classic::::x.r4c1r4c2_white-dot.r1c1r1c2_v.r4c1r4c2"
        .parse()
        .unwrap();
    assert_eq!(grid.broken_figure().map(Figure::kind), Some("white-dot"));
    let labels = Sketch::of(grid.shape()).labels;
    assert_eq!((labels[0].y - labels[1].y).abs(), 30.0);
}
