//! Rebuilds when an embedded folder changes. Cargo would not otherwise notice a new file in one.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/sprites");
    println!("cargo::rerun-if-changed=assets/sounds");
    // The browser build writes its output to `web`, so watching that would always make it stale.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        println!("cargo::rerun-if-changed=web");
    }
}
