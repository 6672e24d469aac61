//! Makes workbooks.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Workbook, XlsxError};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const ODS_MEDIA_TYPE: &str = "application/vnd.oasis.opendocument.spreadsheet";

pub fn zip(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let options = match name.as_ref() {
            "mimetype" => SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored),
            _ => SimpleFileOptions::DEFAULT,
        };
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn xlsx(fill: impl FnOnce(&mut Workbook) -> Result<(), XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(&mut workbook).unwrap();
    workbook.save_to_buffer().unwrap()
}

/// An `.ods` of these sheets, to which the style `hidden` is known.
pub fn ods(sheets: &str) -> Vec<u8> {
    let urn = "urn:oasis:names:tc:opendocument:xmlns";
    let manifest = format!(
        r#"<manifest:manifest xmlns:manifest="{urn}:manifest:1.0" manifest:version="1.2">
<manifest:file-entry manifest:full-path="/" manifest:media-type="{ODS_MEDIA_TYPE}"/>
<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
</manifest:manifest>"#
    );
    let content = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<office:document-content xmlns:office="{urn}:office:1.0" xmlns:style="{urn}:style:1.0"
 xmlns:table="{urn}:table:1.0" xmlns:text="{urn}:text:1.0" office:version="1.2">
<office:automatic-styles><style:style style:name="hidden" style:family="table">
<style:table-properties table:display="false"/></style:style></office:automatic-styles>
<office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body>
</office:document-content>"#
    );
    zip(&[
        ("mimetype", ODS_MEDIA_TYPE),
        ("META-INF/manifest.xml", &manifest),
        ("content.xml", &content),
    ])
}

pub fn sheet(name: &str, rows: &str) -> String {
    format!(r#"<table:table table:name="{name}">{rows}</table:table>"#)
}

pub fn rows(repeats: u64, cells: &str) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

pub fn cells(repeats: u64, attributes: &str, content: &str) -> String {
    let repeats = format!(r#"table:number-columns-repeated="{repeats}""#);
    format!("<table:table-cell {repeats} {attributes}>{content}</table:table-cell>")
}

pub fn blanks(repeats: u64) -> String {
    cells(repeats, "", "")
}

pub fn numbers(repeats: u64, value: f64) -> String {
    let attributes = format!(r#"office:value-type="float" office:value="{value:?}""#);
    cells(repeats, &attributes, &format!("<text:p>{value}</text:p>"))
}

pub fn texts(repeats: u64, xml: &str) -> String {
    let content = format!("<text:p>{xml}</text:p>");
    cells(repeats, r#"office:value-type="string""#, &content)
}
