//! An Xvfb display with its own settings folder and sound card, for opening windows and taking
//! screenshots. Needs the X tools that `.ci/run` installs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use tempfile::TempDir;

use crate::support::process::{Process, stompede};
use crate::support::wait::wait_for;
use crate::window::isolation::is_isolated;

/// The first player's main colour.
pub(crate) const RED: Colour = [0xf2, 0x61, 0x4f];
/// The second player's main colour.
pub(crate) const BLUE: Colour = [0x44, 0x85, 0xf0];
/// The colour of headings and of the focused menu row.
pub(crate) const GOLD: Colour = [0xff, 0xe3, 0x69];
pub(crate) const COIN: Colour = [0xfb, 0xb3, 0x36];

pub(crate) type Colour = [u8; 3];

pub(crate) struct Display {
    name: String,
    home: TempDir,
    _xvfb: Process,
    _exclusive: Option<RwLockWriteGuard<'static, ()>>,
    _shared: Option<RwLockReadGuard<'static, ()>>,
}

/// Software rendering keeps a core busy. Tests that tolerate slow frames share this lock, so that
/// they run one to a core. All other window and browser tests hold it exclusively.
static CPU: RwLock<()> = RwLock::new(());

pub(crate) fn lock_cpu() -> RwLockWriteGuard<'static, ()> {
    CPU.write().unwrap_or_else(PoisonError::into_inner)
}

impl Display {
    /// Starts a display, once no other window or browser test is running.
    pub(crate) fn exclusive() -> Display {
        Display { _exclusive: Some(lock_cpu()), ..Display::start() }
    }

    /// Starts a display that may run beside other shared ones.
    pub(crate) fn shared() -> Display {
        let lock = CPU.read().unwrap_or_else(PoisonError::into_inner);
        Display { _shared: Some(lock), ..Display::start() }
    }

    fn start() -> Display {
        let arguments = "-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset".split(' ');
        // In a network namespace Xvfb can pick a display number whose socket file another Xvfb is
        // using, so it listens on the abstract socket only.
        let no_file = ["-nolisten", "unix"].into_iter().filter(|_| is_isolated());
        let mut xvfb = Process::start(Command::new("Xvfb").args(arguments).args(no_file));
        let (name, home) = (format!(":{}", xvfb.next_line()), tempfile::tempdir().unwrap());
        let display = Display { name, home, _xvfb: xvfb, _exclusive: None, _shared: None };
        display.set_alsa_config("pcm.!default { type null }");
        display
    }

    /// Returns a path in the folder that the game uses as `XDG_CONFIG_HOME`.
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

    /// Sets the ALSA configuration for windows that open later.
    pub(crate) fn set_alsa_config(&self, configuration: &str) {
        fs::write(self.file("alsa.conf"), configuration).unwrap();
    }

    /// Starts the game, and returns its process and its window id.
    pub(crate) fn open(&self, command: &mut Command, name: &str) -> (Process, String) {
        command
            .env("DISPLAY", &self.name)
            .env("XDG_CONFIG_HOME", self.home.path())
            .env("LANGUAGE", "en")
            .env("STOMPEDE_MAX_FPS", "30")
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

    /// Returns what the newest window has written to standard error.
    pub(crate) fn errors(&self) -> String {
        fs::read_to_string(self.file("errors.txt")).unwrap()
    }

    pub(crate) fn wait_for_game(&self, window: &str) {
        wait_for("the game", || self.screenshot(window).has_hud().then_some(()));
    }

    /// Waits for the title screen, and gives it the focus.
    pub(crate) fn wait_for_title(&self, window: &str) {
        wait_for("the title screen", || self.screenshot(window).find(RED).pop());
        self.xdotool(&format!("windowfocus --sync {window}"));
    }

    /// Presses keys in order, and leaves time for a few frames after each.
    pub(crate) fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&format!("key {key} sleep 0.15"));
        }
    }

    pub(crate) fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(self.output("xdotool", arguments)).unwrap()
    }

    pub(crate) fn screenshot(&self, window: &str) -> Screenshot {
        let dump = self.output("xwd", &format!("-silent -nobdrs -id {window}"));
        let header = |field: usize| u32::from_be_bytes(dump.as_chunks().0[field]) as usize;
        let (width, height) = (header(4), header(5));
        // Tests are not optimised, and iterator adapters would take several frames here.
        let (mut pixels, mut rest) = (Vec::new(), &dump[dump.len() - 4 * width * height..]);
        while let &[blue, green, red, _, ref tail @ ..] = rest {
            pixels.push([red, green, blue]);
            rest = tail;
        }
        Screenshot { width, pixels }
    }

    /// Returns a command for another program on this display.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name);
        command
    }

    fn output(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = self.command(program).args(arguments.split(' ')).output();
        output.unwrap_or_else(|error| panic!("cannot run {program}: {error}")).stdout
    }
}

pub(crate) struct Screenshot {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<Colour>,
}

impl Screenshot {
    /// Saves it in `target/tmp` for inspection.
    pub(crate) fn save(&self, name: &str) {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let [width, height] = [self.width, self.pixels.len() / self.width].map(|it| it as u32);
        image::save_buffer(file, self.pixels.as_flattened(), width, height, image::ColorType::Rgb8)
            .unwrap();
    }

    /// Looks for the HUD's coin icon, which no menu screen has.
    pub(crate) fn has_hud(&self) -> bool {
        self.find(COIN).first().is_some_and(|at| at.1 < 30)
    }

    /// Returns the positions of the pixels that have exactly this colour.
    pub(crate) fn find(&self, [red, green, blue]: Colour) -> Vec<(i32, i32)> {
        // A plain loop, for the same reason as in `Display::screenshot`.
        let (pixels, mut found, mut index) = (&self.pixels[..], Vec::new(), 0);
        while index < pixels.len() {
            let [r, g, b] = pixels[index];
            if r == red && g == green && b == blue {
                found.push(((index % self.width) as i32, (index / self.width) as i32));
            }
            index += 1;
        }
        found
    }
}
