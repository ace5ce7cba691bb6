use std::sync::Arc;

use leptos::prelude::*;

use super::{all, nothing, text};
use crate::{
    components::icon::Icon,
    platform::locale::t,
    store::{Action, use_store},
    text::Text,
};

type Flag = Arc<dyn Fn() -> bool + Send + Sync>;

pub struct Button {
    label: Text,
    on_press: Arc<dyn Fn() + Send + Sync>,
    icon: Option<Icon>,
    class: &'static str,
    /// Its attributes that follow signals: `aria-disabled`, `data-hint`, `data-urged`, `aria-pressed`.
    flags: [Option<Flag>; 4],
    wants_focus: bool,
}

impl Button {
    pub fn new(label: Text, action: Action) -> Self {
        let store = use_store();
        Self::calling(label, move || store.dispatch(action.clone()))
    }

    /// For a button that changes only its own component.
    pub fn calling(label: Text, on_press: impl Fn() + Send + Sync + 'static) -> Self {
        let on_press = Arc::new(on_press);
        Self {
            label,
            on_press,
            icon: None,
            class: "button",
            flags: Default::default(),
            wants_focus: false,
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// The game gives it the focus in place of the board.
    pub fn wants_focus(self, wants_focus: bool) -> Self {
        Self {
            wants_focus,
            ..self
        }
    }

    pub fn disabled(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.flag(0, Arc::new(when))
    }

    pub fn hinted(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.flag(1, Arc::new(when))
    }

    /// It is the way on from here.
    pub fn urged(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.flag(2, Arc::new(when))
    }

    pub fn pressed(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.flag(3, Arc::new(when))
    }

    fn flag(mut self, slot: usize, when: Flag) -> Self {
        self.flags[slot] = Some(when);
        self
    }

    pub fn view(self) -> AnyView {
        let [disabled, hinted, urged, pressed] = self.flags;
        let is_disabled = disabled.clone();
        let state = |flag: Option<Flag>, off: Option<&'static str>| {
            move || {
                flag.as_ref()
                    .and_then(|holds| if holds() { Some("true") } else { off })
            }
        };
        // `aria-disabled` keeps the focus on a button that its own press has used up.
        let press = move |_| {
            if !is_disabled.as_ref().is_some_and(|holds| untrack(&**holds)) {
                (self.on_press)();
            }
        };
        let label = t(self.label);
        view! {
            <button
                type="button"
                class=self.class
                title=self.class.contains("round").then(|| label.clone())
                data-wants-focus=self.wants_focus.then_some("")
                data-key=self.label.key()
                aria-disabled=state(disabled, None)
                data-hint=state(hinted, None)
                data-urged=state(urged, None)
                aria-pressed=state(pressed, Some("false"))
                on:click=press
            >
                {all(vec![self.icon.map_or_else(nothing, Icon::view), text("span", "", label.clone())])}
            </button>
        }
        .into_any()
    }
}
