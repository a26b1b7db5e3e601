//! The hats that gems unlock.

use stompede_shared::Seat;

use super::Progress;

/// The gems that each of the last hats takes. A player who is alone can find 44.
const PRICES: [u32; 8] = [3, 8, 14, 21, 29, 38, 50, 66];

/// The hats up to this number are free.
pub const FREE_HATS: u8 = Seat::HATS - PRICES.len() as u8;

/// The gems that unlock a hat.
pub fn hat_price(hat: u8) -> u32 {
    hat.checked_sub(FREE_HATS + 1).and_then(|it| PRICES.get(usize::from(it)).copied()).unwrap_or(0)
}

impl Progress {
    /// The hats up to this number can be worn. Gems are not spent on them.
    pub fn last_hat(&self) -> u8 {
        let gems = self.gem_count().max(self.earlier_gems);
        FREE_HATS + PRICES.iter().filter(|&&price| price <= gems).count() as u8
    }
}
