//! The drawing primitives: one texture atlas, a canvas of sprites, text, and parallax backgrounds.

mod atlas;
mod canvas;
mod fitted_text;
mod font;
mod map_sheet;
mod occupancy;
mod outlines;
pub(crate) mod parallax;
mod text;
#[cfg(test)]
pub(crate) mod text_log;
mod unifont;

pub(crate) use atlas::window_icon;
#[cfg(test)]
pub(crate) use canvas::text_shade;
pub(crate) use canvas::{ALARM, Canvas, Flip, GOLD, INK, MUTED};
pub(crate) use fitted_text::FittedText;
pub(crate) use font::{FontMetrics, LINE_HEIGHT};
pub(crate) use occupancy::{Occupant, free_areas};
pub(crate) use outlines::Outline;
pub(crate) use text::TextStyle;
