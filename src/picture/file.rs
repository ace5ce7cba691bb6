//! What can be told of a picture file without decoding it.

use imagesize::{ImageError, ImageType};

use super::{MAX_BYTES, MAX_PIXELS, Refusal};

/// Refuses a file that is past the limits, is no picture, or stops early.
pub fn check_file(bytes: &[u8]) -> Result<(), Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::TooManyBytes);
    }
    let format = imagesize::image_type(bytes).or(Err(Refusal::NotAPicture))?;
    let size = imagesize::blob_size(bytes).map_err(|error| match error {
        ImageError::IoError(_) => Refusal::CutOff,
        _ => Refusal::Undecodable,
    })?;
    if (size.width as u64).saturating_mul(size.height as u64) > MAX_PIXELS {
        return Err(Refusal::TooManyPixels);
    }
    // Browsers decode the first part of such a file without complaint, and rows would be missing.
    let end = match format {
        ImageType::Png => png_end(bytes),
        ImageType::Jpeg => jpeg_end(bytes),
        ImageType::Webp => riff_end(bytes),
        _ => return Ok(()),
    };
    match end {
        Some(end) if end <= bytes.len() => Ok(()),
        _ => Err(Refusal::CutOff),
    }
}

fn bytes_at<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

/// After the signature, each chunk is a length, a name, its data and a checksum.
fn png_end(bytes: &[u8]) -> Option<usize> {
    let mut at = 8;
    loop {
        let length = u32::from_be_bytes(bytes_at(bytes, at)?) as usize;
        if bytes_at(bytes, at + 4)? == *b"IEND" {
            return Some(at);
        }
        at = (at + 12).checked_add(length)?;
    }
}

/// Segments are skipped whole, since a thumbnail inside one has an end marker of its own.
fn jpeg_end(bytes: &[u8]) -> Option<usize> {
    let mut at = 2;
    loop {
        at += match bytes_at(bytes, at)? {
            [0xFF, 0xD9] => return Some(at),
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE] => {
                2 + usize::from(u16::from_be_bytes(bytes_at(bytes, at + 2)?))
            }
            _ => 1,
        };
    }
}

fn riff_end(bytes: &[u8]) -> Option<usize> {
    (u32::from_le_bytes(bytes_at(bytes, 4)?) as usize).checked_add(8)
}
