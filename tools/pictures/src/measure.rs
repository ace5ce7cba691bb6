//! Reads a folder of pictures, and compares what was read with the folder's `truth.json`.

use std::{collections::BTreeMap, fmt, fs, io::Cursor, path::Path};

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use crate::{
    Result,
    picture::{self, Reading, Refusal},
};

#[derive(Serialize, Deserialize)]
pub struct Truth {
    pub pictures: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub file: String,
    /// Pictures of one kind are counted together.
    #[serde(default)]
    pub kind: String,
    /// In reading order, with `0` for a cleared cell. None if the picture should be refused.
    pub cells: Option<String>,
    #[serde(default)]
    pub notes: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Right,
    Refused,
    /// Every wrong cell is marked, and a wrong end is announced.
    WrongButMarked,
    WrongUnmarked,
}

#[derive(Default)]
pub struct Report {
    remarks: Vec<String>,
    pub kinds: BTreeMap<String, Tally>,
}

#[derive(Default)]
pub struct Tally {
    pub outcomes: Vec<Outcome>,
    pub marked_cells: usize,
}

/// Reads a file as the page does, with a library in place of the browser.
pub fn read_file(bytes: &[u8]) -> std::result::Result<Reading, Refusal> {
    picture::check_file(bytes)?;
    let image = decode(bytes).or(Err(Refusal::Undecodable))?;
    picture::read(&image, image.width(), image.height())
}

fn decode(bytes: &[u8]) -> ImageResult<RgbaImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()?
        .into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    let (width, height) = picture::reading_size(image.width(), image.height());
    Ok(if (width, height) == image.dimensions() {
        image
    } else {
        imageops::resize(&image, width, height, imageops::Triangle)
    })
}

pub fn folder(folder: &Path) -> Result<Report> {
    let read = |name: &str| fs::read(folder.join(name)).map_err(|error| format!("{name}: {error}"));
    let truth: Truth = serde_json::from_slice(&read("truth.json")?)?;
    let mut report = Report::default();
    for entry in truth.pictures {
        report.add(&entry, &read_file(&read(&entry.file)?));
    }
    Ok(report)
}

/// Cleared cells that are missing or added at the end count as marked if the end is called unsure.
pub fn compare(truth: &str, reading: &Reading) -> Outcome {
    let digits = reading.digits();
    let is_excused = |index: usize| match (truth.as_bytes().get(index), reading.cells.get(index)) {
        (Some(&symbol), Some(cell)) if symbol == b'0' + cell.digit => true,
        (_, Some(cell)) if cell.is_unsure() => true,
        (Some(b'0'), None) => reading.is_end_unsure || reading.is_cut_below,
        (None, Some(cell)) => cell.digit == 0 && reading.is_end_unsure,
        (Some(_), None) => reading.is_cut_below,
        _ => false,
    };
    if digits == truth {
        Outcome::Right
    } else if (0..truth.len().max(digits.len())).all(is_excused) {
        Outcome::WrongButMarked
    } else {
        Outcome::WrongUnmarked
    }
}

impl Report {
    pub fn add(&mut self, entry: &Entry, result: &std::result::Result<Reading, Refusal>) {
        let truth = entry.cells.as_deref().unwrap_or_default();
        let tally = self.kinds.entry(entry.kind.clone()).or_default();
        let Entry { file, notes, .. } = entry;
        let reading = match result {
            Ok(reading) => reading,
            Err(refusal) => {
                tally.outcomes.push(Outcome::Refused);
                return self
                    .remarks
                    .push(format!("{file}: refused as {refusal:?} ({notes})"));
            }
        };
        let (outcome, marked) = (compare(truth, reading), reading.unsure().count());
        tally.outcomes.push(outcome);
        tally.marked_cells += marked;
        if outcome != Outcome::Right {
            let marks = reading
                .cells
                .iter()
                .map(|cell| if cell.is_unsure() { '?' } else { ' ' });
            let (digits, marks) = (reading.digits(), marks.collect::<String>());
            self.remarks.push(format!(
                "{file}: {outcome:?} ({notes})\n  true {truth}\n  read {digits}\n       {marks}"
            ));
        } else if marked > 0 {
            self.remarks
                .push(format!("{file}: right, {marked} marked ({notes})"));
        }
    }
}

impl Tally {
    pub fn count(&self, outcome: Outcome) -> usize {
        self.outcomes.iter().filter(|&&it| it == outcome).count()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.remarks
            .iter()
            .try_for_each(|remark| writeln!(out, "{remark}"))?;
        writeln!(
            out,
            "\n| Kind | Pictures | Right | Refused | Wrong, marked | Wrong, not marked | Marked cells |"
        )?;
        writeln!(out, "|---|---|---|---|---|---|---|")?;
        for (kind, tally) in &self.kinds {
            write!(out, "| {kind} | {} |", tally.outcomes.len())?;
            for outcome in [
                Outcome::Right,
                Outcome::Refused,
                Outcome::WrongButMarked,
                Outcome::WrongUnmarked,
            ] {
                write!(out, " {} |", tally.count(outcome))?;
            }
            writeln!(out, " {} |", tally.marked_cells)?;
        }
        Ok(())
    }
}
