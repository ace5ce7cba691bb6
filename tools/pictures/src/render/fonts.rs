//! Fonts as outlines, scaled so that a digit is 1 high and centred on 0.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;
use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::{Result, dice::Dice, in_repository, picture::median};

pub struct Font {
    pub name: String,
    weight: u16,
    letters: BTreeMap<char, Letter>,
}

pub struct Letter {
    pub outline: tiny_skia::Path,
    pub advance: f32,
}

/// Fonts by family, so that a family of many weights is picked no more often than others.
pub struct Fonts(Vec<Vec<Font>>);

impl Fonts {
    /// The packages that one section of `fonts/package.json` lists.
    pub fn listed(section: &str) -> Result<Self> {
        let folder = in_repository("tools/pictures/fonts");
        let manifest: Value = serde_json::from_slice(&fs::read(folder.join("package.json"))?)?;
        let packages = manifest[section]
            .as_object()
            .ok_or("no such list of fonts")?;
        let family = |package: &String| {
            let files = folder.join("node_modules").join(package).join("files");
            let name = package.trim_start_matches("@fontsource/");
            let file = |weight| files.join(format!("{name}-latin-{weight}00-normal.woff2"));
            let files = (1..=9).map(file).filter(|file| file.exists());
            let fonts = files
                .map(|file| Font::load(&file))
                .collect::<Result<Vec<_>>>()?;
            if fonts.is_empty() {
                return Err(format!("{package} is not installed").into());
            }
            Ok(fonts)
        };
        Ok(Self(packages.keys().map(family).collect::<Result<_>>()?))
    }

    /// The game's own figures, which need no installing.
    #[cfg(test)]
    pub fn of_the_game() -> Result<Self> {
        let font = Font::load(&in_repository("public/fonts/figures.woff2"))?;
        Ok(Self(vec![vec![font]]))
    }

    /// No app sets small digits in hairlines.
    pub fn pick(&self, dice: &Dice, digit_height: f32) -> &Font {
        let lightest = if digit_height > 30.0 { 100 } else { 300 };
        let family = dice.pick(&self.0);
        let first = family.partition_point(|font| font.weight < lightest);
        dice.pick(&family[first.min(family.len() - 1)..])
    }
}

impl Font {
    fn load(file: &Path) -> Result<Self> {
        let name = file
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let bytes =
            wuff::decompress_woff2(&fs::read(file)?).map_err(|_| format!("{name} is damaged"))?;
        let face = Face::parse(&bytes, 0)?;
        let boxes =
            ('1'..='9').filter_map(|digit| face.glyph_bounding_box(face.glyph_index(digit)?));
        let height = median(boxes.clone().map(|it| f32::from(it.height())));
        let middle = median(boxes.map(|it| f32::from(it.y_min + it.y_max) / 2.0));
        let to_unit =
            Transform::from_row(1.0 / height, 0.0, 0.0, -1.0 / height, 0.0, middle / height);
        let letter = |character| {
            let (glyph, mut outline) = (face.glyph_index(character)?, Outline::default());
            face.outline_glyph(glyph, &mut outline)?;
            let letter = Letter {
                outline: outline.0.finish()?.transform(to_unit)?,
                advance: f32::from(face.glyph_hor_advance(glyph)?) / height,
            };
            Some((character, letter))
        };
        Ok(Self {
            name,
            weight: face.weight().to_number(),
            letters: ('!'..='z').filter_map(letter).collect(),
        })
    }

    pub fn letter(&self, character: char) -> Option<&Letter> {
        self.letters.get(&character)
    }

    pub fn advance(&self, character: char) -> f32 {
        self.letter(character).map_or(0.4, |letter| letter.advance)
    }
}

#[derive(Default)]
struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
