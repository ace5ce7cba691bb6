//! Synthesised notes.

use std::cell::RefCell;

use leptos::prelude::window_event_listener_untyped;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// G above middle C, in hertz.
const LOWEST_NOTE: f32 = 392.0;
const SEMITONE: f32 = 1.059_463_1;
const VOLUME: f32 = 0.16;

// In seconds.
const ATTACK: f64 = 0.008;
const RING: f64 = 0.35;
const BETWEEN_NOTES: f64 = 0.09;

thread_local! {
    /// Made when first wanted, since a browser allows sound only after a gesture.
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Plays notes one after another, each given in semitones above the lowest.
pub fn play(notes: &[u8]) {
    let Some(context) = running_context() else {
        return;
    };
    for (&note, nth) in notes.iter().zip(0..) {
        let start = context.current_time() + f64::from(nth) * BETWEEN_NOTES;
        _ = strike(&context, LOWEST_NOTE * SEMITONE.powi(note.into()), start);
    }
}

/// iOS starts sound only within a tap or a key, and not at the end of a drag. So every one of
/// those is used, wherever on the page it falls, for as long as `is_wanted`.
pub(crate) fn unlock_at_gestures(is_wanted: impl Fn() -> bool + Copy + 'static) {
    for gesture in ["touchend", "click", "change", "keydown"] {
        window_event_listener_untyped(gesture, move |_| _ = is_wanted().then(running_context));
    }
}

fn running_context() -> Option<AudioContext> {
    let context = CONTEXT.take().or_else(|| AudioContext::new().ok())?;
    // A phone suspends it when the page is left.
    _ = context.resume();
    CONTEXT.set(Some(context.clone()));
    Some(context)
}

/// Cuts off whatever is still ringing.
pub fn stop() {
    if let Some(context) = CONTEXT.take() {
        _ = context.close();
    }
}

fn strike(context: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(hertz);
    let volume = envelope.gain();
    volume.set_value_at_time(0.0, start)?;
    volume.linear_ramp_to_value_at_time(VOLUME, start + ATTACK)?;
    volume.exponential_ramp_to_value_at_time(0.001, start + RING)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + RING)
}
