//! The page's side of the picture reader: the browser decodes, and a worker checks and reads.

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::{document, window};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Event, HtmlCanvasElement, ImageBitmap, ImageData, MessageEvent,
    Worker,
};

use crate::picture::{MAX_BYTES, Reading, Refusal, reading_size};

/// Reads the board in a picture file. The worker lives only as long as this future.
pub async fn read_picture(file: &Blob) -> Result<Reading, Refusal> {
    if file.size() > MAX_BYTES as f64 {
        return Err(Refusal::TooManyBytes);
    }
    let reader = Reader::start().await?;
    let bytes = JsFuture::from(file.array_buffer()).await;
    let bytes = bytes.or(Err(Refusal::Undecodable))?;
    reader.ask::<()>(&bytes, &bytes).await?;

    let pixels = decode(file).await.or(Err(Refusal::Undecodable))?;
    // `ImageData::data` would copy the pixels into this wasm's memory, which never shrinks.
    let buffer = Reflect::get(&pixels, &"data".into())
        .and_then(|data| Reflect::get(&data, &"buffer".into()))
        .or(Err(Refusal::Undecodable))?;
    reader.ask(&pixels, &buffer).await
}

/// The picture's pixels, upright and no more than the reader can use.
async fn decode(file: &Blob) -> Result<ImageData, JsValue> {
    let bitmap = JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?;
    let bitmap: ImageBitmap = bitmap.unchecked_into();
    let (width, height) = reading_size(bitmap.width(), bitmap.height());
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    let context: CanvasRenderingContext2d = context.unchecked_into();
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    let (width, height) = (f64::from(width), f64::from(height));
    context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)?;
    bitmap.close();
    context.get_image_data(0.0, 0.0, width, height)
}

struct Reader(Worker);

impl Reader {
    async fn start() -> Result<Self, Refusal> {
        let reader = Self(Worker::new("reader-start.js").or(Err(Refusal::ReaderUnavailable))?);
        reader.answer::<()>().await?;
        Ok(reader)
    }

    /// `buffer` is the memory behind `question`, which is handed over instead of copied.
    async fn ask<T: DeserializeOwned>(
        &self,
        question: &JsValue,
        buffer: &JsValue,
    ) -> Result<T, Refusal> {
        self.0
            .post_message_with_transfer(question, &Array::of1(buffer))
            .or(Err(Refusal::ReaderUnavailable))?;
        self.answer().await
    }

    async fn answer<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let next_event = Promise::new(&mut |resolve, _| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&resolve));
        });
        let event = JsFuture::from(next_event).await.ok();
        event
            .and_then(|event| {
                // A handled error must not reach the page as an uncaught one.
                event.unchecked_ref::<Event>().prevent_default();
                let json = event.dyn_ref::<MessageEvent>()?.data().as_string()?;
                serde_json::from_str(&json).ok()
            })
            .unwrap_or(Err(Refusal::ReaderUnavailable))
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
