//! Bytes as text that is safe in a link: a version, `-`, and Base64 of the bytes and their checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::ProgressError;

pub fn write(version: u8, bytes: &[u8]) -> String {
    let body = URL_SAFE_NO_PAD.encode([bytes, &checksum(bytes)].concat());
    format!("{version}-{body}")
}

/// The text's version, which is from 1 to `latest`, and its bytes.
pub fn read(text: &str, latest: u8) -> Result<(u8, Vec<u8>), ProgressError> {
    let (version, body) = text.split_once('-').ok_or(ProgressError::Damaged)?;
    match (version.parse(), checked(body)) {
        (Ok(version), _) if version > latest => Err(ProgressError::Newer),
        (Ok(version @ 1..), Some(bytes)) => Ok((version, bytes)),
        _ => Err(ProgressError::Damaged),
    }
}

fn checked(body: &str) -> Option<Vec<u8>> {
    let all = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, sum) = all.split_last_chunk()?;
    (checksum(bytes) == *sum).then(|| bytes.to_vec())
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(bytes).to_be_bytes()
}
