use crate::progress::Date;

/// Minutes until `date` begins here, rounded up. Summer time makes some days shorter or longer.
pub fn minutes_until(date: Date) -> u32 {
    let midnight = js_sys::Date::parse(&format!("{date}T00:00:00"));
    ((midnight - js_sys::Date::now()) / 60_000.0).ceil() as u32
}
