//! Records how far calamine has read. That identifies the part that holds a sheet, which calamine
//! does not report.

use std::cell::Cell;
use std::io::{Cursor, Read, Result, Seek, SeekFrom};

pub struct WatchedCursor<'a> {
    cursor: Cursor<&'a [u8]>,
    end_of_last_read: &'a Cell<u64>,
}

impl<'a> WatchedCursor<'a> {
    pub fn new(bytes: &'a [u8], end_of_last_read: &'a Cell<u64>) -> Self {
        Self {
            cursor: Cursor::new(bytes),
            end_of_last_read,
        }
    }
}

impl Read for WatchedCursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = self.cursor.read(buffer)?;
        self.end_of_last_read.set(self.cursor.position());
        Ok(count)
    }
}

impl Seek for WatchedCursor<'_> {
    fn seek(&mut self, to: SeekFrom) -> Result<u64> {
        self.cursor.seek(to)
    }
}
