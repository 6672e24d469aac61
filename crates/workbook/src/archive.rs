//! The zip archive in which both formats keep their parts.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use zip::ZipArchive;

use crate::error::{WorkbookError, damaged};
use crate::limits::UNPACKED_BYTES;

const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const ODS_MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
/// Opening a part takes time even if it is empty, so each counts as at least this many bytes.
const SMALLEST_PART_BYTES: u64 = 4096;

pub enum Format {
    Xlsx,
    Ods,
}

pub struct Archive<'a> {
    bytes: &'a [u8],
    zip: ZipArchive<Cursor<&'a [u8]>>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, WorkbookError> {
        if !ZIP_SIGNATURES.iter().any(|start| bytes.starts_with(start)) {
            return Err(WorkbookError::NotAnArchive);
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).or(Err(WorkbookError::DamagedArchive))?;
        Ok(Self { bytes, zip })
    }

    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    pub fn format(&mut self) -> Result<Format, WorkbookError> {
        if self.has_ods_media_type() {
            Ok(Format::Ods)
        } else if self.names().any(|name| is_xlsx_index(&name)) {
            Ok(Format::Xlsx)
        } else {
            Err(WorkbookError::OtherArchive)
        }
    }

    fn has_ods_media_type(&mut self) -> bool {
        let mut start = [0; ODS_MEDIA_TYPE.len()];
        self.zip
            .by_name("mimetype")
            .is_ok_and(|mut part| part.read_exact(&mut start).is_ok())
            && start == ODS_MEDIA_TYPE
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.zip.file_names().flatten().map(String::from)
    }

    /// Inflates every part and keeps none of it, because the sizes in the headers may be false.
    pub fn check_unpacked_size(&mut self) -> Result<(), WorkbookError> {
        let mut room = UNPACKED_BYTES;
        for index in 0..self.zip.len() {
            let part = self.zip.by_index(index).map_err(damaged)?;
            if part.size() > room {
                return Err(WorkbookError::TooLargeUnpacked);
            }
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room
                .checked_sub(size.max(SMALLEST_PART_BYTES))
                .ok_or(WorkbookError::TooLargeUnpacked)?;
        }
        Ok(())
    }

    /// A part's XML, in which an empty element comes as a start and an end.
    pub fn xml(&mut self, name: &str) -> Result<quick_xml::Reader<impl BufRead>, WorkbookError> {
        let part = self.zip.by_name(name).map_err(damaged)?;
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
        xml.config_mut().expand_empty_elements = true;
        Ok(xml)
    }
}

/// Some writers use capitals or backslashes, and spreadsheets accept them.
fn is_xlsx_index(name: &str) -> bool {
    name.replace('\\', "/")
        .eq_ignore_ascii_case("xl/workbook.xml")
}
