//! The options of every command that opens a window.

use std::path::PathBuf;

use clap::Args;
#[cfg(feature = "window")]
use stompede::client::window::Window;
use stompede::shared::Seat;

#[derive(Args)]
pub(super) struct WindowOptions {
    /// The name that others see [default: the one in your settings, or the window asks]
    #[arg(long, value_name = "N", value_parser = parse_name)]
    name: Option<String>,
    /// The window's language, such as de or pt-BR [default: the one in your settings, or the system's]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// A folder whose files under sprites/, sounds/ and locales/ replace the built-in ones
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
}

fn parse_name(name: &str) -> Result<String, String> {
    match name.trim().chars().count() {
        0..=Seat::MAX_NAME_LEN => Ok(name.into()),
        _ => Err(format!("a name has at most {} characters", Seat::MAX_NAME_LEN)),
    }
}

#[cfg(feature = "window")]
impl WindowOptions {
    pub(super) fn window(self) -> super::CliResult<Window> {
        self.window_with_data(None)
    }

    /// My levels and the progress are in this data folder, or else in the default one.
    pub(super) fn window_with_data(self, data_dir: Option<PathBuf>) -> super::CliResult<Window> {
        let assets = self.assets.as_deref();
        if let Some(folder) = assets
            .filter(|f| !["sprites", "sounds", "locales"].iter().any(|it| f.join(it).is_dir()))
        {
            return Err(format!(
                "{folder:?} has neither a sprites nor a sounds folder, nor one of locales, as --assets needs"
            )
            .into());
        }
        let mut window = Window::new(|name| stompede::content::asset(name, assets))?
            .built_in_levels(stompede::content::built_in_level);
        if let Some(folder) = assets {
            window = window.with_fallback_art(&stompede::content::art()?)?;
            window = with_catalogues(window, &folder.join("locales"))?;
        }
        if let Some(code) = &self.language {
            // Clap cannot check it, since `--assets` may bring the language.
            window = window.in_language(code).unwrap_or_else(|error| {
                clap::Error::raw(clap::error::ErrorKind::InvalidValue, error + "\n").exit()
            });
        }
        if let Some(folders) = directories::ProjectDirs::from("", "", "stompede") {
            window = window.settings_file(folders.config_dir().join("settings.toml"));
        }
        if let Ok(data) = super::data_folder::DataFolder::new(data_dir) {
            window = window.progress_file(data.file("progress.json"));
            window = window
                .level_folder(std::rc::Rc::new(stompede::hosts::MyLevels::new(data.levels())));
        }
        if let Some(name) = self.name {
            window = window.named(name);
        }
        Ok(window)
    }
}

#[cfg(feature = "window")]
fn with_catalogues(mut window: Window, folder: &std::path::Path) -> super::CliResult<Window> {
    if !folder.is_dir() {
        return Ok(window);
    }
    let unreadable = |path: &std::path::Path, error| format!("cannot read {path:?}: {error}");
    for entry in folder.read_dir().map_err(|error| unreadable(folder, error))? {
        let file = entry.map_err(|error| unreadable(folder, error))?.path();
        if stompede::client::window::is_catalogue(&file) {
            let content = std::fs::read(&file).map_err(|error| unreadable(&file, error))?;
            window = window.with_catalogue(&file, &content)?;
        }
    }
    Ok(window)
}
