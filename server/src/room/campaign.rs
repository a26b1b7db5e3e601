//! Keeps a campaign's map in step with the room's owner and their progress.

use stompede_shared::{Mode, WorldCommand};

use super::RoomCore;

impl RoomCore {
    /// Call it before each change of level.
    pub(super) fn update_campaign(&mut self) {
        // A client's own report of a cleared level may come later than the map does.
        if let Some(level) = self.game.note_campaign_victory() {
            self.members.add_cleared(level);
        }
        if self.game.playlist().mode != Mode::Campaign {
            return;
        }
        // The map does not change for someone who only stands in for the owner.
        let campaign = self.game.campaign();
        campaign.owners_progress =
            self.members.permanent_owner().and_then(|(_, owner)| owner.progress);
        let cleared = campaign.cleared();
        let Some(map) = self.game.world().map() else { return };
        let leader = self.members.owner().and_then(|(_, owner)| owner.couch.first());
        if (map.cleared(), map.leader()) != (cleared, leader) {
            self.members.seats.queue(WorldCommand::LeadMap(cleared, leader));
        }
    }
}
