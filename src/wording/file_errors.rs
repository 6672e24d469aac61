//! The errors of the readers of workbooks and pictures. Those crates have no catalogue, so they
//! keep English of their own, which a test compares with this.

use hexadoku_picture::{PictureError, PictureLimit};
use hexadoku_workbook::{Facts, WorkbookError};

use super::{Message, Worded};
use crate::message;

impl Worded for WorkbookError {
    fn wording(&self) -> Message {
        let Facts {
            kind,
            row,
            column,
            limit,
        } = self.facts();
        let subject = message!("subject-input");
        message!("refused-workbook", subject, kind, row, column, limit)
    }
}

impl Worded for PictureError {
    fn wording(&self) -> Message {
        match *self {
            Self::TooLarge(PictureLimit::Mebibytes(limit)) => {
                message!("refused-picture-bytes", limit)
            }
            Self::TooLarge(PictureLimit::Megapixels(limit)) => {
                message!("refused-picture-pixels", limit)
            }
            Self::Network(ref report) => message!("refused-by-network", report = report.as_str()),
            _ => message!("refused-damaged-picture"),
        }
    }
}
