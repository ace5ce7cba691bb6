fn main() {
    #[cfg(target_arch = "wasm32")]
    number_match::components::start();
}
