//! Names the embedded folders, and has the linker pack relocations where it can.

use std::env;
use std::process::Command;

fn main() {
    // Cargo would not otherwise notice a new file in an embedded folder.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/sprites");
    println!("cargo::rerun-if-changed=assets/sounds");
    // The browser build writes its output to `web`, so watching that would always make it stale.
    if env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        println!("cargo::rerun-if-changed=web");
    } else {
        // Without this every call's index is padded to five bytes.
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-debug");
    }
    // The loader reads the whole table of relocations, so unpacked it adds 3 MB to a server's
    // resident memory.
    if env::var("TARGET") == env::var("HOST") && glibc_version() >= Some((2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let version = str::from_utf8(&output).ok()?.trim().strip_prefix("glibc ")?;
    let mut numbers = version.split('.').map(|it| it.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
