fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use leptos::prelude::*;
        mount_to_body(
            || view! { <leptos_router::components::Router><h1>"Number Match"</h1></leptos_router::components::Router> },
        );
    }
}
