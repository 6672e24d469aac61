//! PNG, JPEG and WebP files.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::{Picture, PictureError, PictureLimit};

/// The most bytes of a file.
pub const MAX_BYTES: usize = 100 << 20;
/// The most pixels of a file.
pub const MAX_PIXELS: u64 = 128_000_000;
/// A larger picture is shrunk to this many, which leaves plenty for each cell.
const WORKING_PIXELS: f64 = 2400.0 * 1800.0;

/// Whether the bytes start as a PNG, JPEG or WebP file does.
pub fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Jpeg, Png, WebP};
    matches!(image::guess_format(bytes), Ok(Jpeg | Png | WebP))
}

impl Picture {
    /// Decodes a file, once its header shows it to be within the limits.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        if bytes.len() > MAX_BYTES {
            let limit = PictureLimit::Mebibytes(MAX_BYTES >> 20);
            return Err(PictureError::TooLarge(limit));
        }
        let mut decoder = decoder_for(bytes).map_err(|_| PictureError::Damaged)?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MAX_PIXELS {
            let limit = PictureLimit::Megapixels(MAX_PIXELS / 1_000_000);
            return Err(PictureError::TooLarge(limit));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let image = match image::guess_format(bytes) {
            Ok(ImageFormat::Jpeg) => whole_jpeg(bytes, width, height).map(DynamicImage::from),
            _ => DynamicImage::from_decoder(decoder).ok(),
        };
        let mut image = image.ok_or(PictureError::Damaged)?;
        let scale = (WORKING_PIXELS / pixels as f64).sqrt();
        if scale < 0.75 {
            let [width, height] = [width, height].map(|old| (f64::from(old) * scale).ceil() as u32);
            image = image.thumbnail_exact(width, height);
        }
        image.apply_orientation(orientation);
        let (width, height) = (image.width(), image.height());
        Self::from_rgba(&image.into_rgba8(), width, height)
    }
}

fn decoder_for(bytes: &[u8]) -> ImageResult<impl ImageDecoder> {
    ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()?
        .into_decoder()
}

/// Decodes a JPEG, and fails if it is truncated. `image` would fill in the missing part, and clues
/// could be lost unnoticed.
fn whole_jpeg(bytes: &[u8], width: u32, height: u32) -> Option<RgbImage> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(width as usize)
        .set_max_height(height as usize);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    // This makes an early end an error. Strict mode would also refuse some cameras' harmless quirks.
    decoder.set_incremental_mode(true);
    RgbImage::from_vec(width, height, decoder.decode().ok()?)
}
