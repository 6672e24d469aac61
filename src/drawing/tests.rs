use super::outline;

fn plain(cells: &[usize]) -> String {
    outline(cells, 4, &|_| 0)
}

#[test]
fn an_outline_turns_inside_each_outer_corner_and_around_each_inner_one() {
    assert_eq!(plain(&[0, 1, 4]), "M191 9L191 91L91 91L91 191L9 191L9 9z");
}

#[test]
fn an_outline_has_a_line_for_each_piece_and_hole() {
    let ring = [0, 1, 2, 4, 6, 8, 9, 10];
    let (corner_to_corner, across_rows, horseshoe) = ([0, 5], [3, 4], [0, 2, 4, 5, 6]);
    let shapes: [&[usize]; 4] = [&ring, &corner_to_corner, &across_rows, &horseshoe];
    assert_eq!(
        shapes.map(|cells| plain(cells).matches('M').count()),
        [2, 2, 2, 1]
    );
}

#[test]
fn an_outline_leaves_its_top_left_corner_to_the_sum() {
    assert_eq!(outline(&[0], 4, &|_| 2), "M43 9L91 9L91 91L9 91L9 33");
}
