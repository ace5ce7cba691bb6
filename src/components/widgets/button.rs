use leptos::{html, prelude::*};

use super::{Glyph, Icon, reactive};
use crate::{
    platform::locale::{key_of, t},
    store::{Dialog, use_overlays},
    text::Text,
};

/// A double tap presses it once, unless it is given `attr:data-repeats`.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<Text>,
    /// Called on an unavailable button too, so that its action can say why not.
    #[prop(into)]
    on_press: Callback<()>,
    #[prop(optional, into)] icon: Option<Signal<Icon>>,
    /// A `round` button shows only its icon.
    #[prop(default = "button")]
    class: &'static str,
    /// Shown by `aria-disabled`, which keeps the focus on a button that its own press has used up.
    #[prop(optional, into)]
    unavailable: Signal<bool>,
    #[prop(optional, into)] hinted: Signal<bool>,
    /// It is the way on from here.
    #[prop(optional, into)]
    urged: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let flag = |holds: Signal<bool>| move || holds.get().then_some("true");
    view! {
        <button
            type="button"
            node_ref=node_ref
            class=class
            title=move || class.contains("round").then(|| t(label.get()))
            data-key=move || key_of(label.get())
            aria-disabled=flag(unavailable)
            data-hint=flag(hinted)
            data-urged=flag(urged)
            on:click=move |_| on_press.run(())
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span>{reactive(move || t(label.get()))}</span>
            {children.map(|children| children())}
        </button>
    }
}

#[component]
pub fn DialogButton(
    label: Text,
    opens: Dialog,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let overlays = use_overlays();
    view! { <Button label class nostrip:icon=icon.map(Signal::from) on_press=move || overlays.show(opens) /> }
}
