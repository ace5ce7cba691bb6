//! Small pieces that every screen uses.
//!
//! They take and give type-erased views. Each distinct view type costs its own code in the
//! download, and this way there are few.

use std::sync::Arc;

use leptos::{ev::MouseEvent, prelude::*};

use super::icon::Icon;
use crate::{
    platform::locale::t,
    session::identity::PuzzleId,
    store::{Action, use_store},
    text::Text,
};

type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;

/// A view that follows the signals it reads, by patching what is on the page.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Draw) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

/// A view that is built anew when a signal it reads changes. That restarts its animations, and
/// makes a live region speak even if its words are the same.
pub fn rebuilt(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    // Leptos replaces a closure's view rather than patching it.
    fn once(view: AnyView) -> AnyView {
        let mut view = Some(view);
        (move || view.take().unwrap_or_else(nothing)).into_any()
    }
    live(move || once(draw()))
}

/// Built while `is_shown` holds, and only once each time.
pub fn shown_while(
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(is_shown: Box<dyn Fn() -> bool + Send + Sync>, draw: Draw) -> AnyView {
        let is_shown = Memo::new(move |_| is_shown());
        rebuilt(move || {
            if is_shown.get() {
                untrack(&*draw)
            } else {
                nothing()
            }
        })
    }
    erased(Box::new(is_shown), Arc::new(draw))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn words(text: String) -> AnyView {
    text.into_any()
}

pub fn all(children: Vec<AnyView>) -> AnyView {
    children.into_any()
}

/// An element that needs nothing but a class.
pub fn tag(name: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    leptos::html::custom(name)
        .attr("class", Some(class).filter(|class| !class.is_empty()))
        .child(all(children))
        .into_any()
}

pub fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    tag("div", class, children)
}

pub fn text(name: &'static str, class: &'static str, content: String) -> AnyView {
    tag(name, class, vec![words(content)])
}

/// Words for screen readers alone.
pub fn unseen(content: String) -> AnyView {
    text("span", "unseen", content)
}

/// A term and its value, in a `dl`.
pub fn figure(name: Text, value: String) -> AnyView {
    div("", vec![text("dt", "", t(name)), text("dd", "", value)])
}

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

/// A link to a puzzle. It opens in a new tab like any other, and in this one without a load.
pub struct PuzzleLink {
    pub puzzle: PuzzleId,
    pub class: &'static str,
    pub label: Option<String>,
    /// The value of `aria-current`.
    pub current: Option<&'static str>,
}

impl PuzzleLink {
    pub fn view(self, children: Vec<AnyView>) -> AnyView {
        let store = use_store();
        let href = self.puzzle.query();
        let follow = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
                event.prevent_default();
                store.dispatch(Action::Go(self.puzzle.clone()));
            }
        };
        view! {
            <a href=href class=self.class aria-label=self.label aria-current=self.current on:click=follow>
                {all(children)}
            </a>
        }
        .into_any()
    }
}

/// A row of radio buttons. `name` must be unique on the page.
pub fn choices(
    name: Text,
    labels: Vec<String>,
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        name: Text,
        labels: Vec<String>,
        chosen: Arc<dyn Fn() -> usize + Send + Sync>,
        choose: Arc<dyn Fn(usize) + Send + Sync>,
    ) -> AnyView {
        let choice = |(index, label): (usize, String)| {
            let (chosen, choose) = (chosen.clone(), choose.clone());
            let input = view! {
                <input type="radio" name=name.key() prop:checked=move || chosen() == index on:change=move |_| choose(index) />
            };
            tag("label", "", vec![input.into_any(), text("span", "", label)])
        };
        let choices = div(
            "segments",
            labels.into_iter().enumerate().map(choice).collect(),
        );
        view! {
            <div class="choices" role="radiogroup" aria-label=t(name)>
                {all(vec![decoration("legend", vec![words(t(name))]), choices])}
            </div>
        }
        .into_any()
    }
    erased(name, labels, Arc::new(chosen), Arc::new(choose))
}

/// Seen, and left out for screen readers.
pub fn decoration(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <span class=class aria-hidden="true">{all(children)}</span> }.into_any()
}

/// A container with a role, and a name where it needs one.
pub fn region(
    role: &'static str,
    class: &'static str,
    label: Option<String>,
    children: Vec<AnyView>,
) -> AnyView {
    view! { <div role=role class=class aria-label=label>{all(children)}</div> }.into_any()
}

pub fn progress(label: String, value: u32, max: u32) -> AnyView {
    view! { <progress aria-label=label value=value.to_string() max=max.to_string()></progress> }
        .into_any()
}
