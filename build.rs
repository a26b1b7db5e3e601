//! The binary embeds these folders, and cargo would not notice a file being added to them.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/sprites");
    println!("cargo::rerun-if-changed=assets/sounds");
    // The browser client is written there, and would otherwise never be up to date.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        println!("cargo::rerun-if-changed=web");
    }
}
