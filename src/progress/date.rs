use std::fmt;

use serde::{Deserialize, Serialize};

/// The Julian day of 0001-01-01.
const FIRST_JULIAN_DAY: i32 = 1_721_426;

/// A day on the player's calendar, with no time or zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

impl Date {
    pub const UNIX_EPOCH: Self = match time::Date::from_ordinal_date(1970, 1) {
        Ok(date) => Self(date),
        Err(_) => unreachable!(),
    };

    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?;
        (year >= 1).then_some(Self(date))
    }

    /// Reads exactly `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let in_place = |(index, byte): (usize, u8)| match index {
            4 | 7 => byte == b'-',
            _ => byte.is_ascii_digit(),
        };
        if text.len() != 10 || !text.bytes().enumerate().all(in_place) {
            return None;
        }
        Self::new(
            text[..4].parse().ok()?,
            text[5..7].parse().ok()?,
            text[8..].parse().ok()?,
        )
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    pub fn day(self) -> u8 {
        self.0.day()
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    /// Stays put rather than leave the years 1 to 9999.
    pub fn plus_days(self, days: i32) -> Self {
        let number = self.day_number().checked_add_signed(days);
        number.and_then(Self::from_day_number).unwrap_or(self)
    }

    /// The seven days of this date's week, from Monday, as the daily puzzles' difficulty runs.
    pub fn week(self) -> [Self; 7] {
        std::array::from_fn(|day| self.plus_days(day as i32 - self.weekday() as i32))
    }

    pub fn first_of_month(self) -> Self {
        self.plus_days(1 - i32::from(self.day()))
    }

    pub fn days_in_month(self) -> u8 {
        self.0.month().length(self.year())
    }

    /// The first day of the month before, or of this one if it is the first there is.
    pub fn previous_month(self) -> Self {
        self.first_of_month().plus_days(-1).first_of_month()
    }

    /// The first day of the month after, or of this one if it is the last there is.
    pub fn next_month(self) -> Self {
        self.first_of_month().plus_days(self.days_in_month().into())
    }

    /// Days since 0001-01-01.
    pub(super) fn day_number(self) -> u32 {
        self.0.to_julian_day().abs_diff(FIRST_JULIAN_DAY)
    }

    pub(super) fn from_day_number(number: u32) -> Option<Self> {
        let julian_day = FIRST_JULIAN_DAY.checked_add_unsigned(number)?;
        time::Date::from_julian_day(julian_day).ok().map(Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{:04}-{:02}-{:02}",
            self.year(),
            self.month(),
            self.day()
        )
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a date is written YYYY-MM-DD")
    }
}
