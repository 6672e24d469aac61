//! Small files that describe vast workbooks.

use hexadoku_workbook::WorkbookError::*;
use hexadoku_workbook::{limits, to_text};

use crate::edited;
use crate::making::{blanks, cells, numbers, ods, rows, sheet, texts, xlsx, zip};

fn xlsx_with_values_at(corners: &[(u32, u16)]) -> Vec<u8> {
    xlsx(|workbook| {
        for &(row, column) in corners {
            workbook.add_worksheet().write(row, column, 1)?;
        }
        Ok(())
    })
}

#[test]
fn the_unpacked_size_is_limited_whatever_the_headers_claim() {
    let size = limits::UNPACKED_BYTES as u32 + 1;
    let mut bytes = zip(&[("xl/workbook.xml", vec![b' '; size as usize])]);
    assert_eq!(
        to_text(&bytes).unwrap_err().to_string(),
        "is a workbook that unpacks to more than the limit of 64 MiB"
    );
    let claims: Vec<usize> = (0..bytes.len())
        .filter(|&at| bytes[at..].starts_with(&size.to_le_bytes()))
        .collect();
    assert_eq!(claims.len(), 2);
    for at in claims {
        bytes[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    // Inflating stops as soon as a part outgrows its claim.
    assert_eq!(to_text(&bytes), Err(Damaged));
}

#[test]
fn empty_parts_count_towards_the_unpacked_size() {
    let mut parts = vec![("xl/workbook.xml".to_owned(), "")];
    parts.extend((0..16_384).map(|number| (number.to_string(), "")));
    assert_eq!(to_text(&zip(&parts)), Err(TooLargeUnpacked));
}

#[test]
fn the_cells_of_an_xlsx_are_limited() {
    let text = to_text(&xlsx_with_values_at(&[(999, 999)])).unwrap();
    assert_eq!(text.len() as u64, limits::CELLS + 1);
    for corners in [
        &[(1_048_575, 16_383)][..],
        &[(1000, 999)],
        &[(999, 999), (0, 0)],
    ] {
        assert_eq!(to_text(&xlsx_with_values_at(corners)), Err(TooManyCells));
    }
}

#[test]
fn the_cells_of_an_ods_are_limited() {
    let corner = rows(999, "") + &rows(1, &(blanks(999) + &numbers(1, 1.0)));
    let text = to_text(&ods(&sheet("One", &corner))).unwrap();
    assert_eq!(text.len() as u64, limits::CELLS + 1);
    let formulas = cells(5000, r#"table:formula="of:=1""#, "");
    for table in [
        rows(1_048_576, &numbers(90, 1.0)),
        rows(u64::MAX, &numbers(u64::MAX, 1.0)),
        rows(1_048_575, "") + &rows(1, &(blanks(16_383) + &numbers(1, 1.0))),
        rows(0, &numbers(16_384, 1.0)).repeat(5000),
        rows(5000, &formulas),
    ] {
        assert_eq!(to_text(&ods(&sheet("One", &table))), Err(TooManyCells));
    }
    let two = sheet("One", &corner) + &sheet("Two", &corner);
    assert_eq!(to_text(&ods(&two)), Err(TooManyCells));
}

#[test]
fn text_counts_each_time_it_is_shown() {
    let long = "x".repeat(30_000);
    let shared = xlsx(|workbook| {
        workbook.add_worksheet().write_row(0, 0, [&long; 600])?;
        Ok(())
    });
    assert_eq!(to_text(&shared), Err(TooMuchText));
    for content in [&long, r#"<text:s text:c="30000"/>"#] {
        let repeated = ods(&sheet("One", &rows(1000, &texts(1000, content))));
        assert_eq!(to_text(&repeated), Err(TooMuchText));
    }
}

#[test]
fn sheets_are_limited() {
    let many = xlsx_with_values_at(&[(0, 0); limits::SHEETS + 1]);
    assert_eq!(to_text(&many), Err(TooManySheets));
    let many = ods(&sheet("One", "").repeat(limits::SHEETS + 1));
    assert_eq!(to_text(&many), Err(TooManySheets));
}

#[test]
fn sheets_may_not_share_a_part_or_a_name_or_nest() {
    let two = xlsx_with_values_at(&[(0, 0), (0, 0)]);
    assert_eq!(to_text(&two).unwrap(), "1\n\n1\n");
    let sharing = edited(&two, "xl/workbook.xml", |xml| xml.replace("rId2", "rId1"));
    let namesakes = ods(&sheet("One", "").repeat(2));
    let nested = ods(&sheet("One", &rows(1, &cells(1, "", &sheet("Two", "")))));
    for workbook in [sharing, namesakes, nested] {
        assert_eq!(to_text(&workbook), Err(Damaged));
    }
}

#[test]
fn styles_are_limited_but_excels_most_are_read() {
    let with_styles = |font: &str, count| {
        let format = r#"<xf numFmtId="0" fontId="0"><alignment horizontal="center"/></xf>"#;
        let formats = format.repeat(count) + "</cellXfs>";
        edited(&xlsx_with_values_at(&[(0, 0)]), "xl/styles.xml", |xml| {
            xml.replace("Calibri", font).replace("</cellXfs>", &formats)
        })
    };
    assert_eq!(to_text(&with_styles("Calibri", 65_490)).unwrap(), "1\n");
    let long_font = with_styles(&"x".repeat(1 << 20), 5000);
    assert_eq!(to_text(&long_font), Err(TooManyStyles));
}

#[test]
fn a_row_number_that_overflows_is_refused() {
    let sheet = "xl/worksheets/sheet1.xml";
    let workbook = edited(&xlsx_with_values_at(&[(0, 0)]), sheet, |xml| {
        xml.replace(
            "<sheetData>",
            r#"<sheetData><row r="4294967295"/><row/><row/><c r="A"/>"#,
        )
    });
    assert_eq!(to_text(&workbook), Err(Damaged));
}
