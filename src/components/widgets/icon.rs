use leptos::prelude::*;

/// A line drawing on a 24 × 24 grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const PICTURE: Self = Self("M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15.5 9h.2");
    pub const ERASE: Self = Self("M9 6h11v12H9l-6-6zm3 3.5 5 5m0-5-5 5");
    pub const DOT: Self = Self("M12 11a1 1 0 1 0 .1 0");
    pub const TO_START: Self = Self("M19 5v14M15 12H5m4-4-4 4 4 4");
    pub const TO_END: Self = Self("M5 5v14m4-7h10m-4-4 4 4-4 4");
    pub const ROW_ABOVE: Self = Self("M4 15h16v5H4zm8-12v8M8 7h8");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const UNDO: Self = Self("M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4");
    pub const REDO: Self = Self("m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4");
    pub const HINT: Self = Self("M10 21h4m-4.5-4c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z");
    pub const ADD: Self = Self("M12 5v14M5 12h14");
    pub const RESTART: Self = Self("M4 4v5h5M4.5 9A8 8 0 1 1 4 13");
    pub const NEW: Self = Self(
        "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m1.5 4.5h.2M12 12h.2m3.2 3.5h.2",
    );
    pub const HELP: Self = Self(
        "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.8m0 3.2v.1",
    );
    pub const SETTINGS: Self = Self(
        "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m-5 10a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
    );
    pub const HOME: Self = Self("M4 11 12 4l8 7v9h-5.5v-6h-5v6H4z");
    pub const BOOK: Self = Self("M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13");
    pub const STATISTICS: Self = Self("M4 20h16M7 16v-5m5 5V5m5 11V9");
    pub const SHEET: Self = Self("M4 8h16v11H4zm5 0V5h6v3M4 13h16");
    pub const LINK: Self = Self(
        "M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1.1-1.1",
    );
    pub const TURN: Self = Self("M4 12h12v8H4zm6-7h4a6 6 0 0 1 6 6v1M12 2.5 9.5 5 12 7.5");
    pub const MORE: Self = Self("M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const CHECK: Self = Self("m5 13 4 4L19 7");
    pub const SEARCH: Self = Self("M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 4 4");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PAUSE: Self = Self("M9 5v14m6-14v14");
    pub const PREVIOUS: Self = Self("m14 6-6 6 6 6");
    pub const NEXT: Self = Self("m10 6 6 6-6 6");
    pub const DOWN: Self = Self("M12 4v16m-5-5 5 5 5-5");
    pub const SHARE: Self = Self("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zm0 5h16M8 3v5m8-5v5");
    pub const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h.2M4 12h.2M4 18h.2");
    pub const EDIT: Self = Self("M4 20v-4L16 4l4 4L8 20zm9-13 4 4");
    pub const STAR: Self =
        Self("m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z");
}

#[component]
pub fn Glyph(#[prop(into)] icon: Signal<Icon>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.get().0 />
        </svg>
    }
}
