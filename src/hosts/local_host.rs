//! The host of a page: it runs a room between the window's frames, with no server and no thread.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use stompede_client::Address;
use stompede_client::notices::{self, Text};
use stompede_client::window::{Host, HostOptions, LevelList, SharedRoom};
use stompede_server::{Room, Settings};
use stompede_shared::protocol::DEFAULT_PORT;
use stompede_shared::{Point, SeatId};

use super::local_game::{Clock, LocalGame};
use super::{Levels, MyLevels};
use crate::content::saving::LevelFile;

/// A [`Host`] whose games only its own window can join. It keeps no records and no replays.
pub struct LocalHost {
    levels: Levels,
    /// The game that is open, and its settings.
    game: Option<(Arc<Mutex<LocalGame>>, Settings)>,
    seed: u64,
    clock: Clock,
}

impl LocalHost {
    /// `clock` measures the work that is given a budget, such as computer players' plans.
    pub fn new(
        own_levels: PathBuf,
        seed: u64,
        clock: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> LocalHost {
        LocalHost { levels: Levels::new(own_levels), game: None, seed, clock: Arc::new(clock) }
    }

    /// The player's own levels.
    pub fn my_levels(&self) -> Rc<MyLevels> {
        self.levels.own.clone()
    }

    fn with_room(&self, action: impl FnOnce(&mut Room)) {
        if let Some((game, _)) = &self.game {
            action(&mut game.lock().expect("the room has not panicked").room);
        }
    }
}

impl Host for LocalHost {
    fn level_list(&self) -> &dyn LevelList {
        &self.levels
    }

    fn open(&mut self, options: &HostOptions) -> Result<Address, String> {
        self.open_with_notice(options).map_err(|error| error.value)
    }

    /// Nothing listens at the address.
    fn open_with_notice(&mut self, options: &HostOptions) -> Result<Address, Text> {
        let settings = match &options.edit {
            Some(file) => {
                LevelFile::room_settings(file, Vec::new()).map_err(notices::system_error)?
            }
            None => self.levels.game_settings(options)?,
        };
        self.seed = self.seed.wrapping_add(1);
        let game = LocalGame::new(settings.clone(), self.seed, self.clock.clone());
        self.game = Some((Arc::new(Mutex::new(game)), settings));
        Ok(std::net::SocketAddr::from(([127, 0, 0, 1], DEFAULT_PORT)).into())
    }

    fn is_local(&self) -> bool {
        true
    }

    fn local_room(&self) -> Option<SharedRoom> {
        Some(self.game.as_ref()?.0.clone())
    }

    fn save_now(&mut self) {
        if let Some((_, settings)) = &self.game {
            settings.save_document();
        }
    }

    fn place(&mut self, seat: SeatId, position: Point) {
        self.with_room(|room| {
            room.place(seat, position);
        });
    }

    fn pause(&mut self, is_paused: bool) {
        self.with_room(|room| room.pause(is_paused));
    }

    fn close(&mut self) {
        self.game = None;
        self.levels.own.invalidate();
    }
}
