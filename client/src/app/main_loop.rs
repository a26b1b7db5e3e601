//! The main loop: input, update, draw. It owns the devices, which the update stage never touches.

use macroquad::input::{KeyCode, is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::Conf;
use macroquad::window::screen_dpi_scale;
use stompede_shared::{Seat, printable};

use super::frame_pacer::FramePacer;
use super::platform::{self, FullScreen};
use super::screen_stack::App;
use super::{Config, Drawn, Start, WINDOW_SIZE};
use crate::audio::Audio;
use crate::input::{InputReader, TextInput, TouchControls, clipboard};
use crate::messages::{Messages, tr};
use crate::progress::{Progress, ProgressStore};
use crate::render::gfx::{Canvas, window_icon};
use crate::render::hud::touch_overlay;
use crate::render::platformer::title_backdrop;
use crate::settings::{Preferences, Settings};
use crate::ui::{DisplayInfo, FrameOutput, Toasts, Ui};

/// Returns the window's configuration and its main loop.
pub(super) fn prepare(
    config: Config,
    start: Start,
) -> (Conf, impl Future<Output = Result<Drawn, String>>) {
    let mut messages = Messages::new(config.languages.clone().into(), config.language.as_deref());
    let settings = Settings::load(config.settings_path.clone(), &messages);
    if let (None, Some(saved)) = (messages.choice(), &settings.preferences.language) {
        messages = messages.in_language(Some(saved));
    }
    let name =
        printable(config.name.as_deref().unwrap_or(settings.player_name()), Seat::MAX_NAME_LEN);
    let conf = Conf {
        window_title: tr!(messages, "window-title", name = name),
        window_width: WINDOW_SIZE[0],
        window_height: WINDOW_SIZE[1],
        high_dpi: true,
        fullscreen: settings.preferences.full_screen,
        icon: window_icon(&config.art),
        ..Conf::default()
    };
    (conf, run(config, start, settings, messages))
}

async fn run(
    config: Config,
    start: Start,
    settings: Settings,
    mut current_messages: Messages,
) -> Result<Drawn, String> {
    let messages = &current_messages;
    let Config { art, sounds, name, lag, inviter, close_after, banner, should_close, .. } = config;
    let mut canvas = Canvas::new(&art).map_err(|error| error.to_string())?;
    let mut reader = InputReader::new(&settings.preferences.pad_mappings);
    let mut audio = Audio::open(sounds);
    let mut text_input = TextInput::new();
    let mut full_screen = FullScreen::new(settings.preferences.full_screen, screen_dpi_scale());
    let mut toasts = Toasts::default();
    if settings.load_warning(messages).is_some() {
        toasts.warn_and_print(messages, |it| settings.load_warning(it).unwrap_or_default());
    }
    for index in 0..reader.pad_warnings(messages).len() {
        toasts.warn_and_print(messages, |it| reader.pad_warnings(it).swap_remove(index));
    }
    prevent_quit();
    let mut pacer = FramePacer::calibrate().await;
    let mut app = App::new(settings, art, name, lag);
    (app.inviter, app.is_attended) = (inviter, close_after.is_none());
    (app.level_folder, app.host) = (config.level_folder, config.local_host);
    app.progress = ProgressStore::open(config.progress_path, Progress::new(config.built_in_level));
    app.start(start, messages);

    let (mut drawn, mut dropped_file) = (Drawn::default(), None);
    loop {
        let messages = &current_messages;
        let elapsed = pacer.elapsed();
        if app.is_playing() {
            drawn = Drawn { frames: drawn.frames + 1, time: drawn.time + elapsed };
        }
        let is_done = is_quit_requested() || close_after.is_some_and(|time| drawn.time >= time);

        // Input
        let display = measure_display(&mut canvas, &app.settings.preferences);
        let preferences = &mut app.settings.preferences;
        let touch = (touch_overlay::screen(display.window, screen_dpi_scale()), preferences.touch);
        let input = reader.read(elapsed, touch, &preferences.pad_mappings);
        preferences.full_screen ^= input.has_pressed(KeyCode::F11);
        full_screen.update(&mut preferences.full_screen);

        // Update
        let mut ui = Ui::new(input, &display, messages, &mut toasts);
        ui.dropped_file = platform::dropped_file().or(dropped_file);
        ui.is_hidden = platform::is_hidden();
        let transition = app.update(&mut ui);
        dropped_file = ui.dropped_file;
        let mut output = ui.output;
        output.widgets.extend(toasts.update(banner(), elapsed));

        // Draw
        draw(&mut canvas, &app, &output, &input.touch, messages);
        play_sounds(&mut audio, &output, &app.settings.preferences);
        if let Some(cause) = audio.update() {
            toasts.warn_and_print(messages, |it| tr!(it, "window-no-sound", cause = it.get(cause)));
        }
        text_input.set_fields(&output.text_fields);

        // The screen changes only after the draw, so that no screen is drawn before its first update.
        let exit = transition.and_then(|transition| app.apply(transition, input, messages));
        if should_close() {
            return Ok(drawn);
        }
        match (exit, app.connection_error()) {
            (Some(result), _) => return result.map(|()| drawn),
            (_, Some(status)) if is_done || close_after.is_some() => return Err(status.to_string()),
            _ if is_done => return Ok(drawn),
            _ => {}
        }
        platform::store_for_reload(app.join_params().filter(|it| !it.is_host), app.name_override());
        if output.has_changed_screen {
            reader.on_screen_change();
        }
        reader.is_typing = output.text_fields.iter().any(|field| field.has_focus);
        for &(pad, rumble) in &output.rumbles {
            reader.rumble(pad, rumble);
        }
        if output.wants_clipboard {
            reader.request_clipboard();
        }
        if let Some(text) = &output.copied_text {
            clipboard::write(text);
        }
        for (name, content) in &output.downloads {
            platform::download(name, content);
        }
        if output.wants_file {
            platform::choose_file();
        }
        if output.has_changed_language {
            current_messages = messages.in_language(app.settings.preferences.language.as_deref());
        }
        pacer.next_frame().await;
    }
}

pub(super) fn measure_display(canvas: &mut Canvas, preferences: &Preferences) -> DisplayInfo {
    DisplayInfo {
        window: canvas.measure_window(preferences.text_size),
        font: canvas.font.metrics.clone(),
        colour_count: canvas.colour_count(),
        logo_bottom: title_backdrop::logo_bottom(canvas),
        has_full_screen: FullScreen::is_available(),
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    app: &App,
    output: &FrameOutput,
    touch: &TouchControls,
    messages: &Messages,
) {
    canvas.reduced_motion = app.settings.preferences.reduced_motion;
    canvas.high_contrast = app.settings.preferences.high_contrast;
    canvas.bottom_inset = output.bottom_inset;
    canvas.reset_viewport();
    app.draw(canvas, touch, messages);
    for widget in &output.widgets {
        widget.draw(canvas, messages);
    }
}

fn play_sounds(audio: &mut Audio, output: &FrameOutput, preferences: &Preferences) {
    audio.set_volumes(preferences.music_volume.fraction(), preferences.effects_volume.fraction());
    if output.tune.is_some() {
        audio.play_tune(output.tune);
    }
    for sound in &output.sounds {
        audio.play(sound.effect, sound.loudness, sound.pan);
    }
}
