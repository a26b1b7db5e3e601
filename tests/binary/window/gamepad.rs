//! Mock gamepads: named pipes that the preloaded `tests/fixtures/pads.c` presents as evdev devices.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::support::wait::wait_for;
use crate::window::display::Display;
use crate::window::title::keys_to;

/// An evdev event's type, code and value, numbered as in the kernel's input-event-codes.h.
type InputEvent = (u16, u16, i32);

pub(crate) const A: InputEvent = (1, 0x130, 1);
pub(crate) const B: InputEvent = (1, 0x131, 1);
pub(crate) const START: InputEvent = (1, 0x13b, 1);
pub(crate) const RIGHT_STICK: InputEvent = (1, 0x13e, 1);
pub(crate) const UP: InputEvent = (3, 0x11, -1);
pub(crate) const DOWN: InputEvent = (3, 0x11, 1);
pub(crate) const STICK_RIGHT: InputEvent = (3, 0, 30_000);

/// Makes a command's process see this display's mock gamepads.
pub(crate) fn with_pads<'a>(display: &Display, command: &'a mut Command) -> &'a mut Command {
    preload("pads.c", display, command)
}

/// The same, with pads whose buttons are only numbered, and whose rumbles go to `pads/rumbles`.
pub(crate) fn with_unknown_pads<'a>(
    display: &Display,
    command: &'a mut Command,
) -> &'a mut Command {
    preload("unknown_pads.c", display, command)
}

/// A button of such a pad.
pub(crate) const fn numbered(number: u16) -> InputEvent {
    (1, 0x120 + number, 1)
}

fn preload<'a>(fixture: &str, display: &Display, command: &'a mut Command) -> &'a mut Command {
    let source = format!("{}/tests/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR"));
    let library = display.file("pads.so");
    let built =
        Command::new("cc").args(["-shared", "-fPIC", &source, "-ldl", "-o"]).arg(&library).status();
    assert!(built.unwrap().success());
    fs::create_dir(display.file("pads")).unwrap();
    command.env("LD_PRELOAD", library).env("STOMPEDE_TEST_PADS", display.file("pads"))
}

/// A mock gamepad, which is unplugged when it is dropped.
pub(crate) struct Pad {
    path: PathBuf,
    pipe: File,
}

impl Pad {
    /// Chooses a row of the title screen.
    pub(crate) fn choose(&mut self, name: &str) {
        let button = |key| match key {
            "Up" => UP,
            "Down" => DOWN,
            "Escape" => B,
            _ => A,
        };
        let keys = keys_to(name);
        self.press(&Vec::from_iter(keys.split(' ').map(button)));
    }

    /// Creates the device, and waits until the game has opened it.
    pub(crate) fn plug_in(display: &Display, number: u32) -> Pad {
        let path = display.file(&format!("pads/event{number}"));
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        let writer = path.clone();
        let opening = std::thread::spawn(move || File::options().write(true).open(writer).unwrap());
        wait_for("the game to open a pad", || opening.is_finished().then_some(()));
        Pad { path, pipe: opening.join().unwrap() }
    }

    /// Writes one event and a `SYN_REPORT`. Each starts with a 16-byte timestamp.
    pub(crate) fn hold(&mut self, event: InputEvent) {
        let bytes = |(kind, code, value): InputEvent| {
            [&[0; 16][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
        };
        self.pipe.write_all(&[bytes(event), bytes((0, 0, 0))].concat()).unwrap();
    }

    /// Presses and releases buttons in order, and leaves time for a few frames after each.
    pub(crate) fn press(&mut self, events: &[InputEvent]) {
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
