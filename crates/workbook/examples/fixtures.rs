//! Writes `tests/fixtures/sheet.xlsx` and `sheet.ods`: a title, an empty row, and the first showcase
//! puzzle as numbers. Run `cargo run -p hexadoku-workbook --example fixtures` in the project's root.

#[path = "../tests/integration/making.rs"]
mod making;

use std::fs;

use making::{blanks, numbers, ods, rows, sheet, texts, xlsx};
use rust_xlsxwriter::{DocProperties, ExcelDateTime};

const TITLE: &str = "Showcase puzzle";
const SIDE: usize = 16;

fn main() -> std::io::Result<()> {
    let clues: Vec<Option<u8>> = fs::read("examples/puzzles/showcase.txt")?[..SIDE * SIDE]
        .iter()
        .map(|&mark| (mark != b'.').then(|| mark - b'A' + 1))
        .collect();
    fs::write("tests/fixtures/sheet.xlsx", as_xlsx(&clues))?;
    fs::write("tests/fixtures/sheet.ods", as_ods(&clues))
}

fn as_xlsx(clues: &[Option<u8>]) -> Vec<u8> {
    xlsx(|workbook| {
        // A fixed date makes the same bytes every time.
        let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
        let sheet = workbook.add_worksheet().write(0, 0, TITLE)?;
        sheet.write_row_matrix(2, 0, clues.chunks(SIDE).map(<[_]>::to_vec))?;
        Ok(())
    })
}

fn as_ods(clues: &[Option<u8>]) -> Vec<u8> {
    let cell = |clue: &Option<u8>| clue.map_or(blanks(1), |value| numbers(1, value.into()));
    let mut table = r#"<table:table-column table:number-columns-repeated="16"/>"#.to_owned();
    table += &rows(1, &texts(1, TITLE));
    table += &rows(1, &blanks(1));
    for row in clues.chunks(SIDE) {
        table += &rows(1, &row.iter().map(cell).collect::<String>());
    }
    ods(&sheet("Sheet1", &table))
}
