//! Which files are workbooks, and the text that they give.

use hexadoku_workbook::{WorkbookError, is_workbook, to_text};
use rust_xlsxwriter::{Chart, ChartType, ExcelDateTime, Format, FormatBorder, Formula};

use crate::edited;
use crate::making::{blanks, cells, numbers, ods, rows, sheet, texts, xlsx, zip};

const FIXTURES: [&[u8]; 2] = [
    include_bytes!("../../../../tests/fixtures/sheet.xlsx"),
    include_bytes!("../../../../tests/fixtures/sheet.ods"),
];

#[test]
fn the_fixtures_hold_the_first_showcase_puzzle() {
    let field = |&mark: &u8| match mark {
        b'.' => String::new(),
        letter => (letter - b'A' + 1).to_string(),
    };
    let mut expected = format!("Showcase puzzle{0}\n{0}\n", "\t".repeat(15));
    for row in include_bytes!("../../../../examples/puzzles/showcase.txt")[..256].chunks(16) {
        expected += &(row.iter().map(field).collect::<Vec<_>>().join("\t") + "\n");
    }
    for fixture in FIXTURES {
        assert!(is_workbook(fixture));
        assert_eq!(to_text(fixture).unwrap(), expected);
    }
}

#[test]
fn other_files_are_not_workbooks() {
    let document = zip(&[("[Content_Types].xml", ""), ("word/document.xml", "")]);
    let writer = zip(&[("mimetype", "application/vnd.oasis.opendocument.text")]);
    for (bytes, error) in [
        (&b""[..], WorkbookError::NotAnArchive),
        (b"PK..A.B.", WorkbookError::NotAnArchive),
        (&FIXTURES[0][..900], WorkbookError::DamagedArchive),
        (&zip(&[("sheet.xlsx", "")]), WorkbookError::OtherArchive),
        (&document, WorkbookError::OtherArchive),
        (&writer, WorkbookError::OtherArchive),
    ] {
        assert!(!is_workbook(bytes));
        assert_eq!(to_text(bytes), Err(error));
    }
}

#[test]
fn an_xlsx_gives_each_kind_of_value() {
    let workbook = xlsx(|workbook| {
        let date = Format::new().set_num_format("d mmm yyyy");
        workbook
            .add_worksheet()
            .write_row(0, 0, [5.0, 2.5, -0.0])?
            .write(0, 3, true)?
            .write(0, 4, "a\tb\r\nc\nd & é")?
            .write(0, 5, Formula::new("=A1+2").set_result("7"))?
            .write(0, 6, Formula::new("=#REF!").set_result("#REF!"))?
            .write_with_format(0, 7, &ExcelDateTime::from_ymd(2024, 2, 29)?, &date)?;
        Ok(())
    });
    let expected = "5\t2.5\t0\tTRUE\ta b c d & é\t7\t#REF!\t2024-02-29\n";
    assert_eq!(to_text(&workbook).unwrap(), expected);
}

#[test]
fn an_ods_gives_each_kind_of_value() {
    let formula = r#"table:formula="of:=[.A1]+2" office:value-type="float" office:value="7""#;
    let error = r#"office:value-type="string" office:string-value="" calcext:value-type="error""#;
    let row = [
        numbers(2, 5.0),
        numbers(1, 2.5),
        cells(1, r#"office:boolean-value="true""#, ""),
        texts(1, "a<text:tab/>b</text:p><text:p>c &amp; é"),
        cells(1, formula, ""),
        cells(1, error, "<text:p>#REF!</text:p>"),
        cells(1, r#"office:date-value="2024-02-29""#, ""),
    ];
    let workbook = ods(&sheet("One", &rows(1, &row.concat())));
    let expected = "5\t5\t2.5\tTRUE\ta b c & é\t7\t#REF!\t2024-02-29\n";
    assert_eq!(to_text(&workbook).unwrap(), expected);
}

#[test]
fn visible_sheets_run_from_a1_to_their_last_value() {
    let expected = "\t\t\n\t\t\n\t\t1\n\t\t\n\t2\t\n\n3\n";
    let workbook = xlsx(|workbook| {
        let first = workbook.add_worksheet().write(2, 2, 1)?.write(4, 1, 2)?;
        first.write_blank(1_048_575, 16_383, &Format::new().set_bold())?;
        workbook.add_worksheet().write(0, 0, 9)?.set_hidden(true);
        workbook.add_worksheet();
        let mut chart = Chart::new(ChartType::Bar);
        chart.add_series().set_values("Sheet1!$C$3:$C$4");
        workbook.add_chartsheet().insert_chart(0, 0, &chart)?;
        workbook.add_worksheet().write(0, 0, 3)?;
        Ok(())
    });
    assert_eq!(to_text(&workbook).unwrap(), expected);

    let first = [
        rows(2, &blanks(16_384)),
        rows(1, &(blanks(2) + &numbers(1, 1.0) + &blanks(16_381))),
        rows(1, &blanks(16_384)),
        rows(1, &(blanks(1) + &numbers(1, 2.0))),
        // LibreOffice fills out a formatted sheet like this.
        rows(1_048_571, &blanks(16_384)),
    ];
    let sheets = [
        sheet("Z", &first.concat()),
        sheet(
            r#"Hidden" table:style-name="hidden"#,
            &rows(1, &numbers(1, 9.0)),
        ),
        sheet("Empty", ""),
        sheet("A", &rows(1, &numbers(1, 3.0))),
    ];
    assert_eq!(to_text(&ods(&sheets.concat())).unwrap(), expected);
}

#[test]
fn an_encrypted_ods_is_named_as_such() {
    let workbook = edited(FIXTURES[1], "META-INF/manifest.xml", |xml| {
        xml.replace("/>", "><manifest:encryption-data/></manifest:file-entry>")
    });
    assert_eq!(to_text(&workbook), Err(WorkbookError::Encrypted));
}

#[test]
fn a_sheet_that_breaks_off_is_damaged() {
    for (fixture, part) in FIXTURES
        .iter()
        .zip(["xl/worksheets/sheet1.xml", "content.xml"])
    {
        let workbook = edited(fixture, part, |xml| xml[..xml.len() / 2].to_owned());
        assert_eq!(to_text(&workbook), Err(WorkbookError::Damaged));
    }
}

#[test]
fn a_changed_byte_never_changes_a_clue() {
    for fixture in FIXTURES {
        let intact = to_text(fixture).unwrap();
        for index in (0..fixture.len()).step_by(7) {
            let mut bytes = fixture.to_vec();
            bytes[index] ^= 0x10;
            assert!(to_text(&bytes).ok().is_none_or(|text| text == intact));
        }
    }
}

#[test]
fn formatted_cells_keep_the_extent_of_a_table() {
    let workbook = xlsx(|workbook| {
        let (sheet, border) = (
            workbook.add_worksheet(),
            Format::new().set_border(FormatBorder::Thin),
        );
        sheet
            .write(0, 0, 1)?
            .write_blank(0, 1, &border)?
            .write_blank(1, 1, &border)?;
        Ok(())
    });
    let styled = cells(1, r#"table:style-name="framed""#, "");
    let table = rows(1, &(numbers(1, 1.0) + &styled)) + &rows(1, &(blanks(1) + &styled));
    let rest = rows(1_000_000, &cells(1024, r#"table:style-name="plain""#, ""));
    for workbook in [workbook, ods(&sheet("One", &(table + &rest)))] {
        assert_eq!(to_text(&workbook).unwrap(), "1\t \n\t \n");
    }
}

#[test]
fn a_formula_without_a_result_is_refused_unless_it_stands_apart() {
    let at = |column: u16| {
        let workbook = xlsx(|workbook| {
            workbook
                .add_worksheet()
                .write(0, 0, 1)?
                .write(0, column, Formula::new("=1+1"))?;
            Ok(())
        });
        to_text(&edited(&workbook, "xl/worksheets/sheet1.xml", |xml| {
            xml.replace("<v>0</v>", "")
        }))
    };
    let refusal = Err(WorkbookError::NoResult { row: 1, column: 2 });
    assert_eq!((at(1), at(5)), (refusal.clone(), Ok("1\n".to_owned())));
    let with = |content| {
        let formula = cells(1, r#"table:formula="of:=[.C1]""#, content);
        to_text(&ods(&sheet("One", &rows(1, &(numbers(1, 1.0) + &formula)))))
    };
    assert_eq!(
        (with(""), with("<text:p/>")),
        (refusal, Ok("1\n".to_owned()))
    );
}

#[test]
fn a_long_number_is_not_given_digits_that_were_lost() {
    let workbook = ods(&sheet("One", &rows(1, &numbers(1, 3.0074e80))));
    assert_eq!(to_text(&workbook).unwrap(), "3.0074E+80\n");
}
