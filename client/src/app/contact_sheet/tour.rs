//! Walks through the application as a player would, and draws what is on the screen when asked.

use std::collections::{BTreeSet, VecDeque};

use macroquad::color::BLACK;
use macroquad::input::KeyCode;
use macroquad::window::clear_background;
use stompede_server::Settings as RoomSettings;
use stompede_shared::protocol::Command;
use stompede_shared::{Tick, World};

use super::crowd::Crowd;
use super::fit;
use super::sheet::{SIZES, Sheets, Size};
use super::stand_ins::{self, ReadyInviter};
use crate::app::screen_stack::App;
use crate::app::{Start, main_loop};
use crate::input::{FrameInput, RawEvent, TestPad, UiEvent};
use crate::messages::Messages;
use crate::progress::{Progress, ProgressStore};
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, text_log};
use crate::render::hud::touch_overlay;
use crate::render::platformer::title_backdrop;
use crate::session::Session;
use crate::settings::{Preferences, Settings};
use crate::transport::{Client, Lag, canned_responses};
use crate::ui::widgets::Widget;
use crate::ui::{DisplayInfo, FrameOutput, Toasts, Ui};

/// The index of the size at which the tour goes from one screen to the next.
const WALKING_SIZE: usize = 2;
const MAX_WAIT_TICKS: u32 = 120 * Tick::PER_SECOND;

/// What the tour does at each screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Sheets,
    /// It lays the screen out in every language, and draws nothing.
    Fit,
}

pub(super) struct Tour {
    pub(super) purpose: Purpose,
    /// The languages that it is not walking in.
    other_languages: VecDeque<Messages>,
    misfits: BTreeSet<String>,
    /// It is added to the name of each sheet.
    pub(super) suffix: String,
    app: App,
    crowd: Option<Crowd>,
    canvas: Canvas,
    messages: Messages,
    toasts: Toasts,
    input: FrameInput,
    output: FrameOutput,
    sheets: Sheets,
    /// Only the sheets whose names contain one of its comma-separated parts are drawn.
    filter: String,
}

impl Tour {
    pub(super) fn new(purpose: Purpose) -> Tour {
        let (english, code) = (Messages::english(), std::env::var("STOMPEDE_LANGUAGE").ok());
        let others = english.languages().all().iter().map(|it| it.code());
        let others = others.filter(|it| code.is_none() && it != "en");
        Tour {
            purpose,
            other_languages: others.map(|it| english.in_language(Some(&it))).collect(),
            misfits: BTreeSet::new(),
            suffix: String::new(),
            app: App::new(Settings::default(), stand_ins::art(), None, Lag::default()),
            crowd: None,
            canvas: Canvas::new(&stand_ins::art()).unwrap(),
            messages: english.in_language(code.as_deref()),
            toasts: Toasts::default(),
            input: FrameInput::default(),
            output: FrameOutput::default(),
            sheets: Sheets::new(),
            filter: std::env::var("STOMPEDE_SCREENS").unwrap_or_default(),
        }
    }

    /// The numbers of players to draw. A crowd takes time to simulate, so a filter can leave it out.
    pub(super) fn player_counts(&self) -> Vec<usize> {
        let asked = self.filter.rsplit('-').next().and_then(|it| it.parse().ok());
        let usual: &[usize] = if self.purpose == Purpose::Fit { &[16] } else { &[2, 16, 256] };
        let is_wanted =
            |count: &usize| asked.map_or(usual.contains(count), |it: usize| it == *count);
        [2, 16, 256].into_iter().filter(is_wanted).collect()
    }

    /// Whether the filter lets the sheet of this name be drawn.
    pub(super) fn wants(&self, name: &str) -> bool {
        self.filter.split(',').any(|part| name.contains(part))
    }

    pub(super) fn finish(self) {
        if self.purpose == Purpose::Sheets {
            self.sheets.save_index();
        }
        assert!(self.misfits.is_empty(), "{} texts do not fit", self.misfits.len());
    }

    /// Starts the application again. Whatever it joins is a room with these settings.
    pub(super) fn start(
        &mut self,
        start: Start,
        name: Option<&str>,
        room: RoomSettings,
    ) -> &mut Tour {
        (self.crowd, self.toasts) = (Some(Crowd::new(room)), Toasts::default());
        let name = name.map(String::from);
        self.app = App::new(stand_ins::settings(), stand_ins::art(), name, Lag::default());
        canned_responses::set(Default::default());
        let pipe = self.crowd().window_pipe.clone();
        self.app.connect = Box::new(move |_, options| Client::local(pipe.clone(), options));
        self.app.inviter = Some(Box::new(ReadyInviter));
        self.app.start(start, &self.messages);
        self
    }

    pub(super) fn add_guests(&mut self, count: usize) -> &mut Tour {
        self.crowd().add_guests(count);
        self.until(|world| world.seats().len() > count).wait(0.2);
        self.guests(|index, guest| guest.wear_hat(1 + 3 * index as u8))
    }

    pub(super) fn set_progress(&mut self, progress: Progress) -> &mut Tour {
        self.app.progress = ProgressStore::open(None, progress);
        self.wait(0.2)
    }

    pub(super) fn app(&mut self) -> &mut App {
        &mut self.app
    }

    pub(super) fn add_bot(&mut self) -> &mut Tour {
        self.crowd().add_bot();
        self
    }

    /// Does something as each of the first few guests.
    pub(super) fn guests(&mut self, mut act: impl FnMut(usize, &mut Session)) -> &mut Tour {
        let guests = self.crowd().guests.iter_mut().take(4).enumerate();
        guests.for_each(|(index, (_, _, session))| act(index, session));
        self.wait(0.2)
    }

    /// Sends a command as the window's player, who owns the room.
    pub(super) fn command(&mut self, command: Command) -> &mut Tour {
        self.crowd().window_pipe.lock().unwrap().commands.push(command);
        self.wait(0.2)
    }

    /// Closes the window's connection from the server's end.
    pub(super) fn disconnect(&mut self, reason: &str) -> &mut Tour {
        self.crowd().window_pipe.lock().unwrap().down.push(Err(reason.into()));
        self.wait(0.1)
    }

    pub(super) fn wait(&mut self, seconds: f64) -> &mut Tour {
        for _ in 0..(seconds * f64::from(Tick::PER_SECOND)) as u32 {
            self.tick();
        }
        self
    }

    #[track_caller]
    pub(super) fn until(&mut self, is_done: impl Fn(&World) -> bool) -> &mut Tour {
        for _ in 0..MAX_WAIT_TICKS {
            if is_done(self.crowd().room.world()) {
                return self;
            }
            self.tick();
        }
        panic!("it did not happen");
    }

    pub(super) fn send(&mut self, events: &[UiEvent]) -> &mut Tour {
        self.frame(WALKING_SIZE, events, false);
        self.frame(WALKING_SIZE, &[], false);
        self
    }

    /// Sends input to the editor.
    pub(super) fn send_raw(&mut self, events: &[RawEvent]) -> &mut Tour {
        self.input.raw_events = events.into();
        self.frame(WALKING_SIZE, &[], false);
        self.input.raw_events.clear();
        self.send(&[])
    }

    pub(super) fn press(&mut self, key: KeyCode) -> &mut Tour {
        self.send(&[UiEvent::Press(key)])
    }

    /// Gives a stand-in pad one frame, in which `act` may change it.
    pub(super) fn use_pad(
        &mut self,
        pad: &mut TestPad,
        act: impl FnOnce(&mut TestPad),
    ) -> &mut Tour {
        act(pad);
        let events = pad.frame(&mut self.input, &self.app.settings.preferences.pad_mappings);
        self.frame(WALKING_SIZE, &events, false);
        pad.frame(&mut self.input, &self.app.settings.preferences.pad_mappings);
        self
    }

    pub(super) fn hold(&mut self, key: Option<KeyCode>) -> &mut Tour {
        self.input.keyboard.held = key.into_iter().collect();
        self
    }

    pub(super) fn preferences(&mut self) -> &mut Preferences {
        &mut self.app.settings.preferences
    }

    pub(super) fn progress(&mut self) -> &mut ProgressStore {
        &mut self.app.progress
    }

    /// Waits in real time, since another thread lists the replays.
    pub(super) fn wait_for_files(&mut self) -> &mut Tour {
        std::thread::sleep(std::time::Duration::from_millis(500));
        self.send(&[])
    }

    pub(super) fn back(&mut self) -> &mut Tour {
        self.press(KeyCode::Escape)
    }

    /// Moves down to the row whose label is this message, and presses Enter.
    #[track_caller]
    pub(super) fn choose(&mut self, id: &str) -> &mut Tour {
        self.choose_label(&self.messages.get(id))
    }

    #[track_caller]
    pub(super) fn choose_label(&mut self, label: &str) -> &mut Tour {
        let has_focus = |widget: &Widget| matches!(widget, Widget::Menu(menu) if menu.rows.iter().any(|it| it.has_focus && it.label == label));
        self.send(&[]);
        for _ in 0..300 {
            if self.output.widgets.iter().any(has_focus) {
                return self.press(KeyCode::Enter);
            }
            self.press(KeyCode::Down);
        }
        panic!("there is no row {label:?}");
    }

    /// Draws the screen at every size, while the room stands still.
    pub(super) fn draw(&mut self, name: &str) -> &mut Tour {
        let name = format!("{name}{}", self.suffix);
        if self.wants(&name) && self.purpose == Purpose::Fit {
            (0..SIZES.len()).for_each(|size| self.measure(&name, size));
        } else if self.wants(&name) {
            for size in 0..SIZES.len() {
                // The chat is placed by what the frame before has drawn, and name tags by the chat.
                for _ in 0..3 {
                    self.frame(size, &[], true);
                }
                self.sheets.capture(size);
            }
            self.sheets.save(&name);
        }
        self
    }

    /// Lays the screen out in every language, and prints each new misfit as it is found.
    fn measure(&mut self, name: &str, size: usize) {
        // The first frame only leaves its areas for the next.
        text_log::record(|| self.frame(size, &[], true));
        for _ in 0..=self.other_languages.len() {
            let events = text_log::record(|| self.frame(size, &[], true));
            for misfit in fit::misfits(&events, &self.canvas.font.metrics) {
                let misfit = format!("{} {misfit}", self.messages.get("language-name"));
                if self.misfits.insert(misfit.clone()) {
                    println!("{misfit} ({name}, {:?})", SIZES[size].pixels);
                }
            }
            if let Some(next) = self.other_languages.pop_front() {
                self.other_languages.push_back(std::mem::replace(&mut self.messages, next));
            }
        }
    }

    fn tick(&mut self) {
        self.crowd().tick();
        self.frame(WALKING_SIZE, &[], false);
    }

    fn crowd(&mut self) -> &mut Crowd {
        self.crowd.as_mut().expect("the application has been started")
    }

    /// One turn of the main loop.
    fn frame(&mut self, size: usize, events: &[UiEvent], is_drawn: bool) {
        let is_measured = is_drawn && self.purpose == Purpose::Fit;
        let Tour { app, canvas, messages, toasts, input, .. } = self;
        let Size { pixels: [width, height], is_phone, .. } = SIZES[size];
        let display = main_loop::measure_display(canvas, &app.settings.preferences);
        let window = Viewport::new(width, height).with_text_size(display.window.text_size());
        canvas.window = window;
        let display =
            DisplayInfo { window, logo_bottom: title_backdrop::logo_bottom(canvas), ..display };
        (input.elapsed, input.events, input.touch.is_in_use) =
            (Tick::PERIOD, events.into(), is_phone);
        if is_measured {
            input.elapsed = std::time::Duration::ZERO;
        }
        input.touch.update(
            std::iter::empty(),
            touch_overlay::screen(window, 1.0),
            app.settings.preferences.touch,
        );

        let mut ui = Ui::new(input, &display, messages, toasts);
        let transition = app.update(&mut ui);
        self.output = ui.output;
        self.output.widgets.extend(toasts.update(None, input.elapsed));
        if is_drawn {
            if !is_measured {
                clear_background(BLACK);
            }
            main_loop::draw(canvas, app, &self.output, &input.touch, messages);
        }
        if let Some(transition) = transition {
            app.apply(transition, input, messages);
        }
    }
}
