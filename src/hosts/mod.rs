//! What the title screen plays on. The command line's server and the [`LocalHost`] of a page share
//! the choice of [`Levels`], and [`MyLevels`].

mod levels;
mod local_game;
mod local_host;
mod my_levels;
#[cfg(test)]
mod tests;

pub use levels::{Choice, Levels};
pub use local_host::LocalHost;
pub use my_levels::MyLevels;
