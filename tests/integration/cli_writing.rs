//! Levels, layouts, links, drawings and completions from the command line.

use hexadoku_testing::cli::hexadoku;
use roxmltree::{Document, Node};

const SMALL: &str = "..34 3412 .143 43..\n";
const TWOFOLD: &str = "..CDCDAB..DCDCBA\n";
const KILLER: &str = "index.html#p=%2E...............&rules=diagonal+killer&cages=1r1c1_5r1c2r1c3_6r1c4r2c4_7r2c1r2c2&alphabet=1-4\n";

fn output(args: &str, input: &str) -> String {
    let run = hexadoku(&Vec::from_iter(args.split(' ')), input);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

fn part<'a>(svg: &'a Document, name: &str) -> Option<Node<'a, 'a>> {
    svg.descendants()
        .find(|node| node.attribute("data-part") == Some(name))
}

/// The labels that are drawn in a part, in order.
fn labels(svg: &Document, name: &str) -> String {
    let groups = part(svg, name).unwrap().children();
    groups
        .filter_map(|group| group.attribute("data-text"))
        .collect()
}

fn text(svg: &Document, name: &str) -> String {
    let nodes = part(svg, name).unwrap().descendants();
    nodes
        .filter(Node::is_text)
        .filter_map(|node| node.text())
        .collect()
}

#[test]
fn rate_gives_the_level_and_rating_of_explain() {
    let levels = ["easy", "medium", "hard", "expert"];
    let first = |level| hexadoku_testing::corpus::own_puzzles(level).remove(0) + "\n";
    let puzzles = levels.map(first).concat();
    assert_eq!(output("rate", &puzzles), levels.join("\n") + "\n");
    let [rated, explained] =
        ["rate", "explain"].map(|name| hexadoku(&[name, "--json"], &*puzzles).json());
    assert_eq!([rated.len(), explained.len()], [levels.len(); 2]);
    for (rated, explained) in rated.iter().zip(&explained) {
        assert_eq!(
            (&rated["level"], &rated["rating"]),
            (&explained["level"], &explained["rating"])
        );
        let mut steps = explained["steps"].as_array().unwrap().iter();
        assert!(steps.any(|step| step["technique"] == rated["hardest"]));
    }
}

#[test]
fn a_puzzle_without_one_solution_keeps_its_place() {
    let puzzles = format!("{TWOFOLD}..CDCDAB.ADCDC..\n");
    for (args, answer) in [
        ("rate", "easy"),
        ("solve --to line", "ABCDCDABBADCDCBA"),
        ("convert --show solution", "ABCDCDABBADCDCBA"),
    ] {
        let run = hexadoku(&Vec::from_iter(args.split(' ')), &*puzzles);
        assert_eq!(
            (run.status, run.stdout),
            (1, format!("several solutions\n{answer}\n"))
        );
    }
    assert!(hexadoku(&["rate", "--json"], TWOFOLD).json()[0]["level"].is_null());
}

#[test]
fn solve_writes_every_layout_as_convert_does() {
    let solution = output("solve", SMALL);
    for layout in ["line", "rows", "framed", "csv", "constraints"] {
        let converted = output(&format!("convert --to {layout}"), &solution);
        assert_eq!(output(&format!("solve --to {layout}"), SMALL), converted);
    }
}

#[test]
fn a_link_carries_the_rules_and_reads_back() {
    assert_eq!(output("convert --to link", KILLER), KILLER);
    let based = output(
        "convert --to link --base https://example.org/play/#p=old",
        SMALL,
    );
    assert_eq!(
        based,
        "https://example.org/play/#p=..343412.14343..&alphabet=1-4\n"
    );
    let solved = output("solve --to link", SMALL);
    assert_eq!(output("convert", &solved), "..343412.14343..\n");
    assert_eq!(
        output("convert --show position", &solved),
        "1234341221434321\n"
    );
}

#[test]
fn an_option_for_another_layout_is_refused() {
    for args in [
        ["convert", "--title", "A"],
        ["solve", "--base", "a.html"],
        ["generate", "--title", "A"],
        ["convert", "--to=svg", "--json"],
    ] {
        let run = hexadoku(&args, SMALL);
        assert_eq!(
            (run.status, run.stderr.contains("goes only with")),
            (2, true)
        );
    }
}

#[test]
fn a_drawing_tells_clues_from_entries() {
    let solved = output("solve --to link", SMALL);
    for (args, input, entries) in [
        ("convert --to svg", &*solved, ""),
        ("convert --to svg --show position", &solved, "12221"),
        ("convert --to svg --show solution", SMALL, "12221"),
    ] {
        let svg = output(args, input);
        let svg = Document::parse(&svg).unwrap();
        assert_eq!(
            [labels(&svg, "clues"), labels(&svg, "entries")],
            ["34341214343", entries]
        );
        assert!(
            svg.descendants().all(|node| !node.is_text()),
            "it would need a font"
        );
    }
}

#[test]
fn a_variant_is_drawn_with_its_rules_and_every_glyph_that_it_uses() {
    let split = KILLER.replace("5r1c2r1c3", "6r1c2r4c1");
    let wide = output(
        "generate --size 25 --level easy --seed 1 --alphabet A-Y",
        "",
    );
    for input in [&split, &wide] {
        let svg = output("convert --to svg", input);
        let svg = Document::parse(&svg).unwrap();
        let uses = Vec::from_iter(svg.descendants().filter(|node| node.has_tag_name("use")));
        assert!(!uses.is_empty());
        for node in uses {
            let id = &node
                .attribute(("http://www.w3.org/1999/xlink", "href"))
                .unwrap()[1..];
            assert!(
                svg.descendants()
                    .any(|path| path.attribute("id") == Some(id)),
                "{id}"
            );
        }
    }
    let svg = output("convert --to svg", &split);
    let svg = Document::parse(&svg).unwrap();
    assert_eq!(labels(&svg, "sums"), "16a67a");
    assert!(part(&svg, "cages").and(part(&svg, "through")).is_some());
    assert!(text(&svg, "rules").contains("Each long diagonal holds every symbol once."));
}

#[test]
fn any_title_stays_text_and_each_drawing_is_one_line() {
    let long = "word ".repeat(60) + &"W".repeat(100);
    for (title, shown) in [
        (
            "</text><script>&amp; ]]> \"é\" 数独",
            "</text><script>&amp; ]]> \"é\" 数独",
        ),
        ("a\u{1}\u{ffff}b\r\nc", "ab c"),
        (&long, &long),
    ] {
        let run = hexadoku(
            &["convert", "--to", "svg", "--title", title],
            TWOFOLD.repeat(2),
        );
        assert_eq!(run.stdout.lines().count(), 2);
        for line in run.stdout.lines() {
            assert_eq!(text(&Document::parse(line).unwrap(), "title"), shown);
        }
    }
}

#[test]
fn completions_name_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = output(&format!("completions {shell}"), "");
        assert!(
            ["rate", "keep-going"]
                .iter()
                .all(|word| script.contains(word)),
            "{shell}"
        );
    }
}
