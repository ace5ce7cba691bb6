/// A language with a catalogue in `locales/<code>.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self::new("en", "English");
    pub const ALL: [Self; 6] = [
        Self::ENGLISH,
        Self::new("es", "Español"),
        Self::new("fr", "Français"),
        Self::new("de", "Deutsch"),
        Self::new("it", "Italiano"),
        Self::new("pt", "Português"),
    ];

    const fn new(code: &'static str, name: &'static str) -> Self {
        Self { code, name }
    }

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
    pub fn regional_tag(self, tags: &[String]) -> &str {
        let is_ours = |tag: &&String| Self::of_tag(tag) == Some(self);
        let is_well_formed =
            |tag: &&String| tag.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
        tags.iter()
            .filter(is_well_formed)
            .find(is_ours)
            .map_or(self.code, String::as_str)
    }
}
