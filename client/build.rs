//! Names the embedded folder, since Cargo would not otherwise notice a new file in it.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
