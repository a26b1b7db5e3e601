//! A virtual desktop: its display, its settings folder and its sound card, with the windows on it
//! and pictures of them. Needs Xvfb and the X tools that `.ci/run` installs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::isolation::is_isolated;
use crate::process::{Process, stompede, wait_for};

/// The middle shade of the first player.
pub(crate) const RED: Colour = [0xf2, 0x61, 0x4f];
/// The middle shade of the second player.
pub(crate) const BLUE: Colour = [0x44, 0x85, 0xf0];
/// Headings, and the row of a menu that has the focus.
pub(crate) const GOLD: Colour = [0xff, 0xe3, 0x69];
pub(crate) const COIN: Colour = [0xfb, 0xb3, 0x36];

pub(crate) type Colour = [u8; 3];

pub(crate) struct Display {
    name: String,
    home: TempDir,
    _xvfb: Process,
    _turn: MutexGuard<'static, ()>,
}

/// Software rendering takes a core for each window, so these tests take turns.
pub(crate) fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Display {
    pub(crate) fn new() -> Display {
        let turn = take_turn();
        let arguments = "-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset".split(' ');
        // A display's number is free in a network namespace even if its socket's file is in use.
        let no_file = ["-nolisten", "unix"].into_iter().filter(|_| is_isolated());
        let mut xvfb = Process::start(Command::new("Xvfb").args(arguments).args(no_file));
        let (name, home) = (format!(":{}", xvfb.next_line()), tempfile::tempdir().unwrap());
        let display = Display { name, home, _xvfb: xvfb, _turn: turn };
        display.fit_sound_card("pcm.!default { type null }");
        display
    }

    /// A file in the folder that the game takes for the player's own.
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.file("stompede/settings.toml")
    }

    pub(crate) fn write_settings(&self, text: &str) {
        let file = self.settings_file();
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    /// Windows that open from now on get this ALSA configuration.
    pub(crate) fn fit_sound_card(&self, configuration: &str) {
        fs::write(self.file("alsa.conf"), configuration).unwrap();
    }

    /// Starts the game, and gives the id of its window too.
    pub(crate) fn open(&self, command: &mut Command, name: &str) -> (Process, String) {
        command
            .env("DISPLAY", &self.name)
            .env("XDG_CONFIG_HOME", self.home.path())
            .env("ALSA_CONFIG_PATH", self.file("alsa.conf"));
        let errors = File::create(self.file("errors.txt")).unwrap();
        let process = Process::start_with_errors_to(command, errors.into());
        let search = format!("search --onlyvisible --name Stompede.*{name}");
        let window =
            wait_for("a window", || self.xdotool(&search).lines().next().map(String::from));
        (process, window)
    }

    pub(crate) fn join(&self, address: &str, name: &str) -> (Process, String) {
        self.open(&mut stompede(&["join", address, "--name", name]), name)
    }

    /// What the newest window has written to standard error.
    pub(crate) fn errors(&self) -> String {
        fs::read_to_string(self.file("errors.txt")).unwrap()
    }

    pub(crate) fn wait_for_the_game(&self, window: &str) {
        wait_for("the game", || self.picture(window).has_the_hud().then_some(()));
    }

    /// Waits for the title screen, and gives it the focus.
    pub(crate) fn wait_for_the_title(&self, window: &str) {
        wait_for("the title screen", || self.picture(window).find(RED).pop());
        self.xdotool(&format!("windowfocus --sync {window}"));
    }

    /// Presses keys one after another, with time for some frames after each.
    pub(crate) fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&format!("key {key} sleep 0.15"));
        }
    }

    pub(crate) fn xdotool(&self, words: &str) -> String {
        String::from_utf8(self.output("xdotool", words)).unwrap()
    }

    pub(crate) fn picture(&self, window: &str) -> Picture {
        let dump = self.output("xwd", &format!("-silent -nobdrs -id {window}"));
        let header = |field: usize| u32::from_be_bytes(dump.as_chunks().0[field]) as usize;
        let (width, height) = (header(4), header(5));
        let pixels = dump[dump.len() - 4 * width * height..].as_chunks().0.iter();
        Picture { width, pixels: pixels.map(|&[blue, green, red, _]| [red, green, blue]).collect() }
    }

    /// Another program on this display.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name);
        command
    }

    fn output(&self, program: &str, words: &str) -> Vec<u8> {
        let output = self.command(program).args(words.split(' ')).output();
        output.unwrap_or_else(|error| panic!("cannot run {program}: {error}")).stdout
    }
}

pub(crate) struct Picture {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<Colour>,
}

impl Picture {
    /// Leaves it in cargo's `tmp` folder, to be looked at.
    pub(crate) fn save(&self, name: &str) {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let [width, height] = [self.width, self.pixels.len() / self.width].map(|it| it as u32);
        image::save_buffer(file, self.pixels.as_flattened(), width, height, image::ColorType::Rgb8)
            .unwrap();
    }

    /// The screens before the game have no coin in the corner.
    pub(crate) fn has_the_hud(&self) -> bool {
        self.find(COIN).first().is_some_and(|at| at.1 < 30)
    }

    /// The places that have exactly this colour.
    pub(crate) fn find(&self, colour: Colour) -> Vec<(i32, i32)> {
        let found = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel == colour);
        found.map(|(index, _)| ((index % self.width) as i32, (index / self.width) as i32)).collect()
    }
}
