//! Gamepads for a real window: pipes that `tests/fixtures/pads.c` passes off as the kernel's
//! devices.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::display::Display;

// Type, code and value, by the numbers of the kernel's input-event-codes.h.
pub(crate) const A: (u16, u16, i32) = (1, 0x130, 1);
pub(crate) const B: (u16, u16, i32) = (1, 0x131, 1);
pub(crate) const START: (u16, u16, i32) = (1, 0x13b, 1);
pub(crate) const RIGHT_STICK: (u16, u16, i32) = (1, 0x13e, 1);
pub(crate) const UP: (u16, u16, i32) = (3, 0x11, -1);
pub(crate) const DOWN: (u16, u16, i32) = (3, 0x11, 1);
pub(crate) const STICK_RIGHT: (u16, u16, i32) = (3, 0, 30_000);

/// Has the process find the pads of this display.
pub(crate) fn with_pads<'a>(display: &Display, command: &'a mut Command) -> &'a mut Command {
    let (source, library) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pads.c"), display.file("pads.so"));
    let built =
        Command::new("cc").args(["-shared", "-fPIC", source, "-ldl", "-o"]).arg(&library).status();
    assert!(built.unwrap().success());
    fs::create_dir(display.file("pads")).unwrap();
    command.env("LD_PRELOAD", library).env("STOMPEDE_TEST_PADS", display.file("pads"))
}

/// Dropping it unplugs it.
pub(crate) struct Pad {
    path: PathBuf,
    pipe: File,
}

impl Pad {
    /// Returns once the game has opened it.
    pub(crate) fn plug_in(display: &Display, number: u32) -> Pad {
        let path = display.file(&format!("pads/event{number}"));
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        let writer = path.clone();
        let opening = std::thread::spawn(move || File::options().write(true).open(writer).unwrap());
        crate::process::wait_for("the game to open a pad", || opening.is_finished().then_some(()));
        Pad { path, pipe: opening.join().unwrap() }
    }

    /// One event and the report that closes it, each after its 16 bytes of time.
    pub(crate) fn hold(&mut self, event: (u16, u16, i32)) {
        let bytes = |(kind, code, value): (u16, u16, i32)| {
            [&[0; 16][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
        };
        self.pipe.write_all(&[bytes(event), bytes((0, 0, 0))].concat()).unwrap();
    }

    /// One after another, with time for some frames after each.
    pub(crate) fn press(&mut self, events: &[(u16, u16, i32)]) {
        for &(kind, code, value) in events {
            self.hold((kind, code, value));
            self.hold((kind, code, 0));
            sleep(Duration::from_millis(150));
        }
    }
}

impl Drop for Pad {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
