use super::*;

const BLANKS: &str = "................";

#[test]
fn a_bad_cage_is_refused_by_name_and_changes_nothing() {
    let mut game = after(BLANKS, [adding("3r1c1r1c2")]);
    for (cells, sum, cause) in [
        (vec![1, 2], 5, "shares r1c2 with the cage at r1c1"),
        (vec![1, 0], 8, "the cage at r1c1 has 2 cells"),
        (vec![4, 5, 6, 7, 8], 0, "the cage at r2c1 has 5 cells"),
    ] {
        let change = RuleEdit::SetCage { cells, sum }.on(game.position().clues());
        let refusal = game.rules_after(&change).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(!game.play(change));
    }
    assert_eq!(rules_of(&game), "classic::3r1c1r1c2");
}

#[test]
fn a_killer_is_in_numbers_for_as_long_as_it_has_a_cage() {
    let mut game = after(PUZZLE, [adding("3r1c1r1c2")]);
    assert_eq!(game.alphabets(), ["1-4".parse().unwrap()]);
    assert!(game.link(false).ends_with("&alphabet=1-4"));
    game.take_back(Mode::Edit);
    assert_eq!(game.alphabet().to_string(), "A-D");
    assert!(!game.can_redo(Mode::Edit));
}

#[test]
fn marks_become_limits_only_where_they_rule_out_more() {
    let mut game = after(PUZZLE, [Move::FillMarks, mark(&[0], 1)]);
    assert!(game.play(game.way_to_limits()));
    assert_eq!(rules_of(&game), "classic:::r1c1-A");
    let position = game.position();
    assert!(!position.progress().marks_rule_out_more(position.clues()));
}

#[test]
fn a_figure_of_any_kind_is_removed_by_its_word() {
    let rng = &mut rand::SeedableRng::seed_from_u64(1);
    for kind in crate::board::Kind::all() {
        let figure = crate::agreement::figures::random_figure(kind, crate::Size::Nine, rng);
        let word = figure.unwrap().to_string();
        let mut game = after(&".".repeat(81), [adding(&word)]);
        let (remove, add) = (vec![word.parse().unwrap()], vec![]);
        assert!(game.play(Move::ChangeRules { remove, add }), "{word}");
        assert_eq!(game.position().clues().constraints(), []);
    }
}
