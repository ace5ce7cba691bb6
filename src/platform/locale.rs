//! The language in use. Plurals, numbers and dates come from the browser's `Intl`, which costs no download.

use std::{
    cell::{OnceCell, RefCell},
    sync::Arc,
};

use js_sys::{Array, Intl, JSON, JsString, Object, Reflect};
use leptos::{attr::IntoAttributeValue, prelude::*};
use wasm_bindgen::{JsCast, JsValue};

use super::fetch;
use crate::{
    progress::Date,
    text::{Language, Text, fill},
};

/// A language that is ready to be switched to.
#[derive(Default)]
pub struct Locale {
    tags: Array,
    /// `None` for English, which is built in.
    catalogue: Option<JsValue>,
    numbers: OnceCell<Intl::NumberFormat>,
    plurals: OnceCell<Intl::PluralRules>,
}

include!(concat!(env!("OUT_DIR"), "/english.rs"));

thread_local! {
    static CURRENT: RefCell<Locale> = RefCell::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static KEYS: Array = ENGLISH.with(Object::keys).unchecked_into();
}

/// Whatever reads the language through here is run again when it changes.
fn with_locale<T>(read: impl FnOnce(&Locale) -> T) -> T {
    CHANGED.with(Track::track);
    CURRENT.with_borrow(read)
}

pub fn browser_languages() -> Vec<String> {
    window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

/// Lower case and NFC, as seeds are tidied.
pub fn fold(text: &str) -> String {
    JsString::from(text).to_lower_case().normalize("NFC").into()
}

impl Locale {
    pub fn english() -> Self {
        Self::new(Language::ENGLISH, None)
    }

    pub async fn fetch(language: Language) -> Option<Self> {
        let json = fetch::text(&format!("locales/{}.json", language.code)).await?;
        let catalogue = JSON::parse(&json).ok().filter(JsValue::is_object)?;
        Some(Self::new(language, Some(catalogue)))
    }

    fn new(language: Language, catalogue: Option<JsValue>) -> Self {
        let tags = Array::of1(&language.regional_tag(&browser_languages()).into());
        Self {
            tags,
            catalogue,
            ..Self::default()
        }
    }

    pub fn make_current(self) {
        CURRENT.set(self);
        CHANGED.with(Notify::notify);
    }

    fn translation(&self, text: Text, count: Option<u32>) -> Option<String> {
        let plural_form = |count: u32| {
            let rules = || Intl::PluralRules::new(&self.tags, &Object::new());
            self.plurals.get_or_init(rules).select(count.into()).into()
        };
        let catalogue = self.catalogue.as_ref()?;
        look_up(catalogue, text, count.map(plural_form))
    }
}

/// `form` is the plural's category, such as `one`.
fn look_up(catalogue: &JsValue, text: Text, form: Option<JsValue>) -> Option<String> {
    let field = |object: &JsValue, name: &JsValue| Reflect::get(object, name).ok();
    let entry = field(catalogue, &KEYS.with(|keys| keys.get(text as u32)))?;
    (entry.as_string())
        .or_else(|| field(&entry, &form?)?.as_string())
        .or_else(|| field(&entry, &"other".into())?.as_string())
}

fn template(text: Text, count: Option<u32>) -> String {
    let singular = (count == Some(1)).then(|| "one".into());
    with_locale(|locale| locale.translation(text, count))
        .or_else(|| ENGLISH.with(|english| look_up(english, text, singular)))
        .unwrap_or_default()
}

/// A text's key, as a name in the markup.
pub(crate) fn key_of(text: Text) -> String {
    KEYS.with(|keys| keys.get(text as u32).as_string())
        .unwrap_or_default()
}

pub fn t(text: Text) -> String {
    template(text, None)
}

pub fn t_with(text: Text, values: &[(&str, &str)]) -> String {
    fill(&t(text), values)
}

/// The plural form for `count`, which also fills `{n}`.
pub fn t_count(text: Text, count: u32, values: &[(&str, &str)]) -> String {
    let digits = number(count);
    fill(
        &template(text, Some(count)),
        &[values, &[("n", &digits)]].concat(),
    )
}

pub fn number(value: u32) -> String {
    // Setting `Intl` up takes longer than drawing the board, and only grouping needs it.
    if value < 1000 {
        return value.to_string();
    }
    let grouped = with_locale(|locale| {
        let format = locale
            .numbers
            .get_or_init(|| Intl::NumberFormat::new(&locale.tags, &Object::new()));
        format.format().call1(&JsValue::UNDEFINED, &value.into())
    });
    grouped
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

/// In a view or an attribute, a [`Text`] stands for its words, and follows the language.
impl IntoRender for Text {
    type Output = Arc<dyn Fn() -> String + Send + Sync>;

    fn into_render(self) -> Self::Output {
        Arc::new(move || t(self))
    }
}

impl IntoAttributeValue for Text {
    type Output = <Self as IntoRender>::Output;

    fn into_attribute_value(self) -> Self::Output {
        self.into_render()
    }
}

impl From<Text> for Signal<String> {
    fn from(text: Text) -> Self {
        Self::derive(move || t(text))
    }
}

/// Writes dates in one style. Making one is slow, so a list of dates shares it.
pub struct DateFormat(js_sys::Function);

impl DateFormat {
    /// Takes options of `Intl.DateTimeFormat`, such as `("month", "long")`.
    pub fn new(style: &[(&str, &str)]) -> Self {
        let options = Object::new();
        for &(name, value) in style {
            _ = Reflect::set(&options, &name.into(), &value.into());
        }
        Self(with_locale(|locale| {
            Intl::DateTimeFormat::new(&locale.tags, &options).format()
        }))
    }

    pub fn date(&self, date: Date) -> String {
        // Local noon is on this date whatever daylight saving does.
        self.write(&js_sys::Date::new(&format!("{date}T12:00:00").into()))
    }

    pub fn instant(&self, unix_seconds: u32) -> String {
        self.write(&(f64::from(unix_seconds) * 1000.0).into())
    }

    fn write(&self, time: &JsValue) -> String {
        let text = self.0.call1(&JsValue::UNDEFINED, time);
        text.ok()
            .and_then(|text| text.as_string())
            .unwrap_or_default()
    }
}
