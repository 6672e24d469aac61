use super::*;

fn options(problem: &Problem) -> Vec<String> {
    let line = |option| Vec::from_iter(problem.names_in(option)).join(" ");
    Vec::from_iter((0..problem.matrix.option_count()).map(line))
}

fn read(text: &str) -> Problem {
    text.parse().unwrap()
}

#[test]
fn a_matrix_is_read_however_it_was_saved() {
    for text in [
        "1 0 1\n0 1 0\n1 1 0",
        "101\r\n010\r\n\r\n110\r\n",
        "// three options\n1,0,1,\n,,,\n0, 1, 0,\n1,1,0,",
        "1;0;1\r0;1;0\r1;1;0",
        "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"0\"\n\"1\",\"1\",\"0\"",
        "  1\t0\t1\n  0\t1\t0\n  1\t1\t0",
        "[[1, 0, 1],\n [0, 1, 0],\n [1, 1, 0]]",
        "1 2 3\n1 0 1\n0 1 0\n1 1 0",
    ] {
        let problem = read(text);
        assert_eq!(options(&problem), ["1 3", "2", "1 2"], "{text}");
        assert!(problem.notes().is_empty(), "{text}");
    }
    let headed = read("Exercise 1\na,b,c\n1,0,1\n0,1,0\n1,1,0");
    assert_eq!(options(&headed), ["a c", "b", "a b"]);
    assert_eq!(headed.notes(), ["line 1: passed over as a title"]);
}

#[test]
fn text_that_is_valid_in_both_formats_is_dlx_unless_told() {
    let text = "1 0\n0 1";
    assert_eq!(options(&read(text)), ["0 1"]);
    assert!(read(text).notes()[0].contains("0/1 matrix"));
    assert_eq!(
        options(&Problem::read(text, Some(Format::Matrix)).unwrap()),
        ["1", "2"]
    );
    assert!(Problem::read("1 0 1\n0 1 0", Some(Format::Dlx)).is_err());
    assert_eq!(options(&read("a 2|b\na 2 b")), ["a 2 b"]);
}

#[test]
fn an_option_with_no_primary_item_is_passed_over_with_a_note() {
    let problem = read("// c\na | x\n\nx\na");
    assert_eq!(options(&problem), ["a"]);
    assert_eq!(
        problem.notes(),
        ["line 4: passed over an option with no primary item"]
    );
    assert!(read("1 1\n0 0\n0 0").notes()[0].starts_with("line 2: passed over the first of 2"));
    assert!(read("a b // the items\na b").notes()[0].starts_with("line 1: // is read as an item"));
}

#[test]
fn faults_name_their_line_and_cause() {
    for (text, message) in [
        ("1 0 1\n0 1\n1 1 0", "line 2: the row has 2 entries"),
        (
            "1 0 1\n0 1 0\n1 2 0",
            "line 3: the entry 2 is neither 0 nor 1",
        ),
        (
            "1 O 1\n0 1 0\n1 1 0",
            "line 1: the entry O is neither 0 nor 1",
        ),
        (
            "1 O O\n0 1 0\n1 1 0",
            "line 1: the entry O is neither 0 nor 1",
        ),
        ("1,,1\n,1,1\n1,1,", "line 1: an entry is empty"),
        (
            "[[1, 0, 0, 1], [0, 1, 1, 0]]",
            "line 1: each row of a matrix needs",
        ),
        ("[1 0 1; 0 1 0]", "line 1: each row of a matrix needs"),
        ("# mine\na b\na", "a comment starts with // or |"),
        ("a, b, c\na, b\nc", "only spaces separate names"),
        ("a b\na // first\nb", "line 2: a // comment needs"),
        ("a | x\na x:", "line 2: the word x: must be an item, one :"),
        ("a | x\na x:1:2", "line 2: the word x:1:2 must be"),
        ("a | x\n\na :red", "line 3: the word :red must be"),
        ("a | x\na y:red", "line 2: item y is not among"),
        ("a | x\na x:1 x:2", "line 2: item x appears twice"),
        ("a | x\na:red x", "line 2: item a is primary"),
        ("a | x:red\na", "line 1: the word x:red cannot be an item"),
        ("a | 2|x\na", "line 1: item x is secondary"),
        ("2|a\n2|a", "line 2: the word 2|a cannot be an item"),
    ] {
        let error = text.parse::<Problem>().unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_mistyped_problem_resembles_one_and_a_damaged_sudoku_does_not() {
    for text in [
        "a b c\na b\nc",
        "A B C\nA B\nC D",
        "a b c | x\na x:1\nb q\nc\nb",
        "1 0 1\n0 1 0\n1 2 0",
    ] {
        assert!(Problem::resembles(text), "{text}");
    }
    for text in [
        "",
        "Some words",
        "1 2 3 4\n3 4 1 2\n2 1 4 3",
        "A . . D\n. . A .\n. A . .",
        "1 2 . 4\n. . 1 .\n. 1 . .",
        "0 0 0 1\n0 2 0 0\n0 0 0 0",
        "0001000000000000000",
    ] {
        assert!(!Problem::resembles(text), "{text}");
    }
}

#[test]
fn colours_and_multiplicities_are_read_as_knuth_writes_them() {
    let problem = read("a 2|b 0:3|2 1:1|c | x y\na x:red y\nb 2 x:red y:0");
    assert_eq!(options(&problem), ["a x:red y", "b 2 x:red y:0"]);
    let times = [0, 1, 2, 3].map(|item| problem.matrix.multiplicity(item));
    assert_eq!(times, [(1, 1), (2, 2), (0, 3), (1, 1)]);
    assert_eq!(read("2 2|a\n2 a").matrix.multiplicity(1), (2, 2));
    assert!(!read("1|a\na").matrix.has_multiplicities());
}

#[test]
fn a_bad_multiplicity_is_refused_with_its_line() {
    for times in "0 0:0 3:2 :2 2: 1:2:3 x:2 -1 1-3 1..3 2.5 4294967296 ２".split(' ') {
        let error = format!("// c\n{times}|a b\na b")
            .parse::<Problem>()
            .unwrap_err();
        assert!(
            matches!(error.fault(), Fault::BadMultiplicity(_)),
            "{times}"
        );
        assert_eq!(error.line(), 2);
    }
    assert!("2| a\na".parse::<Problem>().is_err());
}

#[test]
fn each_of_very_many_items_can_have_a_multiplicity() {
    let heading = String::from_iter((0..200_000).map(|item| format!("0:2|i{item} ")));
    assert_eq!(read(&heading).matrix.multiplicity(199_999), (0, 2));
}
