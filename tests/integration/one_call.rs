//! The functions that do a whole job in one call.

use hexadoku::{
    Generator, Grid, Level, Recipe, RecipeError, Size, Verdict, check, count, explain, generate,
    parse, solve,
};

/// A 4×4 killer, with a rule in words.
const WITH_WORDS: &str = "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kDAVwBsYYGABcEIACoALGAAIAxgHsMAOxgYwsqYv7ZZAHgBGAPhWL9AehOywvDAAcswgHQhU2CAEM0ilZ/4A1AgifDDuXj5+/AC0waGoANYQ/IIY8t5w8IQg8jApYPggAEoAjADCJSDcAG7+vJkglRQ5efwFWcXlAExunWUAzFWotfz14gCsIM25+YWlZYi9RV0LQyAjY/AgAGxTpC2zHcsVSys9NXUNAOxTlERAA==";

#[test]
fn parse_reads_any_notation_with_its_rules() {
    let puzzle: Grid = "..CDCDAB.ADCDC..".parse().unwrap();
    for text in [
        "..34 3412 .143 43..",
        "Mine\r\n,,c,d\r\nc,d,a,b\r\n,a,d,c\r\nd,c,,",
        "index.html#p=..CDCDAB.ADCDC..",
    ] {
        assert_eq!(parse(text).as_ref(), Ok(&puzzle), "{text}");
    }
    assert_eq!(
        count(&parse(".Shape~4x4.Diagonal~1.Diagonal~-1").unwrap(), 100).solutions,
        48
    );
}

#[test]
fn parse_refuses_what_a_grid_cannot_hold() {
    let refusal = |text| parse(text).unwrap_err().to_string();
    assert!(refusal("..CDCDAB.ADCDC..\n..CDCDAB.ADCDC..").contains("has 2 puzzles"));
    assert!(refusal(WITH_WORDS).contains("only in words"));
}

#[test]
fn parse_takes_pencil_marks_as_limits_if_the_puzzle_needs_them() {
    // HoDoKu's `211` strikes out the 2 in r1c1, which rules out one of the two solutions.
    let clues = ":0000:3:..343412..434321:";
    let verdict = |struck| solve(&parse(&format!("{clues}{struck}::")).unwrap());
    assert_eq!(verdict("").name(), "multiple");
    let solution = verdict("211")
        .solutions()
        .map(Grid::to_string)
        .collect::<Vec<_>>();
    assert_eq!(solution, ["ABCDCDABBADCDCBA"]);
}

#[test]
fn generate_gives_what_a_generator_does_or_the_reason() {
    let recipe = small(Size::Nine, Level::Hard);
    let made = generate(recipe).unwrap();
    assert_eq!(
        Generator::new(recipe).unwrap().run_while(|| true).as_ref(),
        Some(&made)
    );
    assert_eq!(explain(&made.puzzle).hardest().level(), Level::Hard);
    assert_eq!(check(&made.puzzle).verdict, Verdict::Unique(made.solution));
    assert_eq!(
        generate(small(Size::Four, Level::Hard)),
        Err(RecipeError::TooSmall(Size::Four))
    );
}

fn small(size: Size, level: Level) -> Recipe {
    let mut recipe = Recipe::new(level, 1);
    recipe.size = size;
    recipe
}
