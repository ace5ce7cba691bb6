//! The reader's tests. They need no fonts but the game's own, which training never saw.

use std::{fs, io::Cursor};

use image::{ImageFormat, RgbaImage, imageops};

use crate::{
    dice::Dice,
    in_repository,
    measure::{self, Entry, Outcome, Report, read_file},
    picture::{
        self, Area, COLUMNS, Cell, MAX_BYTES, MAX_ROWS, Reading, Refusal, blobs, pixels::Pixels,
    },
    render::{Fonts, Renderer, Set, Subject},
};

fn sample(name: &str) -> Vec<u8> {
    fs::read(in_repository("tests/data/pictures").join(name)).unwrap()
}

fn phone() -> RgbaImage {
    let image = image::load_from_memory(&sample("phone.png")).unwrap();
    image.thumbnail(390, 844).into_rgba8()
}

fn encoded(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let image = image::DynamicImage::from(image.clone()).into_rgb8();
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn read(image: &RgbaImage) -> Result<Reading, Refusal> {
    picture::read(image, image.width(), image.height())
}

/// A JPEG with an Exif segment put in after its first marker.
fn with_exif(jpeg: &[u8], exif: &[u8]) -> Vec<u8> {
    let length = (exif.len() as u16 + 8).to_be_bytes();
    [
        &jpeg[..2],
        &[0xFF, 0xE1],
        &length,
        b"Exif\0\0",
        exif,
        &jpeg[2..],
    ]
    .concat()
}

#[test]
fn a_phones_screenshot_is_read_exactly() {
    let report = measure::folder(&in_repository("tests/data/pictures")).unwrap();
    let tally = &report.kinds["screenshot"];
    assert_eq!(tally.outcomes, [Outcome::Right], "{report}");
    assert_eq!(tally.marked_cells, 0, "{report}");
}

#[test]
fn boards_in_many_themes_are_read_or_marked() {
    let renderer = Renderer::with_fonts(Set::HeldOut, Fonts::of_the_game().unwrap());
    let mut report = Report::default();
    for seed in 5_000..5_024 {
        let scene = renderer.render(Subject::Board, seed).unwrap();
        let entry = Entry {
            file: seed.to_string(),
            kind: String::new(),
            cells: Some(scene.cells),
            notes: scene.description,
        };
        report.add(&entry, &read(&scene.image));
    }
    let tally = &report.kinds[""];
    assert_eq!(tally.count(Outcome::WrongUnmarked), 0, "{report}");
    assert!(tally.count(Outcome::Right) >= 23, "{report}");
}

#[test]
fn the_area_is_that_of_the_rows_read() {
    let reading = read(&phone()).unwrap();
    let Area {
        left,
        top,
        width,
        height,
    } = reading.area;
    let rows = reading.cells.len().div_ceil(COLUMNS) as f32;
    // The sample's cells are 122 px, with margins of 0.3 cells beside them and 3 above.
    for (pixels, cells) in [
        (left * 1170.0, 0.3),
        (top * 2532.0, 3.0),
        (width * 1170.0, 9.0),
        (height * 2532.0, rows),
    ] {
        assert!((pixels / 122.0 - cells).abs() < 0.15, "{:?}", reading.area);
    }
}

#[test]
fn rows_that_the_edge_cuts_are_announced() {
    let image = phone();
    let whole = read(&image).unwrap();
    assert!(!whole.is_cut_above && !whole.is_cut_below);
    let middle_of_row = |row: f32| ((3.5 + row) * 122.0 / 3.0) as u32;
    let rows = |top, bottom: u32| {
        read(&imageops::crop_imm(&image, 0, top, image.width(), bottom - top).to_image()).unwrap()
    };

    let upper = rows(0, middle_of_row(2.9));
    assert!(upper.is_cut_below && !upper.is_cut_above);
    assert_eq!(upper.digits(), whole.digits()[..3 * COLUMNS]);
    let lower = rows(middle_of_row(0.1), image.height());
    assert!(lower.is_cut_above && !lower.is_cut_below);
    assert_eq!(lower.digits(), whole.digits()[COLUMNS..]);
}

#[test]
fn a_jpeg_is_turned_as_its_exif_says() {
    let sideways = encoded(&imageops::rotate270(&phone()), ImageFormat::Jpeg);
    let turn_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let reading = read_file(&with_exif(&sideways, turn_right)).unwrap();
    assert_eq!(reading.digits(), read(&phone()).unwrap().digits());
    assert!(read_file(&sideways).is_err());
}

#[test]
fn pictures_without_a_board_are_refused_with_their_cause() {
    let blank = RgbaImage::from_pixel(300, 500, [250, 244, 230, 255].into());
    assert_eq!(read(&blank), Err(Refusal::Blank));
    assert_eq!(read_file(&sample("menu.png")), Err(Refusal::NoBoard));
    assert_eq!(read_file(&sample("sudoku.png")), Err(Refusal::Sudoku));
    assert_eq!(
        read_file(&sample("six-columns.png")),
        Err(Refusal::NotNineColumns)
    );
    assert_eq!(
        read_file(b"123456789\n111213141\n"),
        Err(Refusal::NotAPicture)
    );
    assert_eq!(read_file(b""), Err(Refusal::NotAPicture));
}

#[test]
fn a_file_that_stops_early_is_cut_off_and_one_that_goes_on_is_not() {
    // A thumbnail's end marker is not the picture's.
    let jpeg = with_exif(&encoded(&phone(), ImageFormat::Jpeg), b"\xFF\xD8\xFF\xD9");
    for file in [sample("phone.png"), jpeg] {
        for length in [20, 200, file.len() / 2, file.len() - 13] {
            assert_eq!(
                picture::check_file(&file[..length]),
                Err(Refusal::CutOff),
                "{length}"
            );
        }
        assert_eq!(
            picture::check_file(&[&file, &b"a phone's notes"[..]].concat()),
            Ok(())
        );
    }
}

#[test]
fn the_limits_are_checked_from_the_header() {
    let stating = |width: u32, height: u32| {
        let mut png = sample("menu.png");
        png[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
        picture::check_file(&png)
    };
    assert_eq!(stating(10_000, 5_000), Ok(()));
    assert_eq!(stating(10_000, 5_001), Err(Refusal::TooManyPixels));
    assert_eq!(stating(u32::MAX, u32::MAX), Err(Refusal::TooManyPixels));

    let mut png = sample("menu.png");
    png.resize(MAX_BYTES, 0);
    assert_eq!(picture::check_file(&png), Ok(()));
    png.push(0);
    assert_eq!(picture::check_file(&png), Err(Refusal::TooManyBytes));
}

#[test]
fn no_pixels_cause_a_panic_or_pass_the_bounds() {
    let (dice, board) = (Dice::new(23), phone());
    let mut sizes = vec![
        (0, 0),
        (0, 9),
        (1, 1),
        (1, 9_000),
        (9_000, 1),
        (1_100, 1_100),
        (390, 6_000),
    ];
    sizes.extend((0..40).map(|_| (dice.within(1..400) as u32, dice.within(1..400) as u32)));
    for (case, (width, height)) in sizes.into_iter().enumerate() {
        let (across, down) = (dice.within(4..30) as u32, dice.within(12..40) as u32);
        let image = RgbaImage::from_fn(width, height, |x, y| match case % 5 {
            0 => [(); 4].map(|()| dice.within(0..256) as u8).into(),
            // Three of the board's rows, over and over.
            1 => board[(x % 390, 122 + y % 122)],
            2 => board[((x + y / down) % 390, (100 + y + x / across) % 844)],
            3 => [
                0,
                0,
                0,
                if x % across < 2 && y % down < 9 {
                    255
                } else {
                    0
                },
            ]
            .into(),
            _ => board[(x * across / 8 % 390, y * down / 16 % 844)],
        });
        if let Some(pixels) = Pixels::new(&image, width, height) {
            assert!(blobs::find(pixels).len() <= blobs::MAX_BLOBS);
        }
        if let Ok(Reading { cells, area, .. }) = read(&image) {
            assert!(
                (1..=MAX_ROWS * COLUMNS).contains(&cells.len()),
                "case {case}"
            );
            assert!(
                cells
                    .iter()
                    .all(|cell| cell.digit <= 9 && cell.confidence <= 100)
            );
            assert!(area.left + area.width < 1.001 && area.top + area.height < 1.001);
        }
    }
    assert_eq!(picture::read(&[0; 12], 2, 2), Err(Refusal::Undecodable));
}

#[test]
fn the_measure_excuses_only_what_is_marked() {
    let outcome = |truth, cells: &[(u8, u8)]| {
        let reading = Reading {
            cells: cells
                .iter()
                .map(|&(digit, confidence)| Cell { digit, confidence })
                .collect(),
            is_end_unsure: false,
            is_cut_above: false,
            is_cut_below: false,
            area: Area {
                left: 0.0,
                top: 0.0,
                width: 1.0,
                height: 1.0,
            },
        };
        measure::compare(truth, &reading)
    };
    assert_eq!(outcome("19", &[(1, 99), (9, 50)]), Outcome::Right);
    assert_eq!(outcome("18", &[(1, 99), (9, 50)]), Outcome::WrongButMarked);
    assert_eq!(outcome("29", &[(1, 99), (9, 50)]), Outcome::WrongUnmarked);
    assert_eq!(outcome("190", &[(1, 99), (9, 50)]), Outcome::WrongUnmarked);
}
