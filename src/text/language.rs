/// A language with a catalogue in `locales/<code>.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub const ENGLISH: Self = Self::ALL[0];

    /// Goes by a tag's first part, so `es-MX` is Spanish.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.code.eq_ignore_ascii_case(primary))
    }

    /// The first of the browser's preferences that we speak.
    pub fn preferred(tags: &[String]) -> Self {
        tags.iter()
            .find_map(|tag| Self::of_tag(tag))
            .unwrap_or(Self::ENGLISH)
    }

    /// The tag for dates, numbers and plurals: the player's regional one, if they have named one.
    ///
    /// Only the language and the region are kept. What follows them can make `Intl` throw, as
    /// `-oed` does, or name another calendar than the one that we draw.
    pub fn regional_tag(self, tags: &[String]) -> &str {
        let is_ours = |tag: &&String| Self::of_tag(tag) == Some(self) && !tag.contains('_');
        let regional = tags.iter().find(is_ours).and_then(|tag| {
            let mut parts = tag.split('-');
            let (language, region) = (parts.next()?, parts.next()?);
            let is_region = match region.len() {
                2 => region.bytes().all(|byte| byte.is_ascii_alphabetic()),
                3 => region.bytes().all(|byte| byte.is_ascii_digit()),
                _ => false,
            };
            is_region.then(|| &tag[..=language.len() + region.len()])
        });
        regional.unwrap_or(self.code)
    }
}
