//! Sends each player of a time trial the reports of their own run.

use super::RoomCore;
use super::frames::{Outgoing, Protocol};

impl RoomCore {
    pub(super) fn send_run_reports(&mut self) {
        while let Some(report) = self.observers.poll_run_report() {
            if let Some((id, member)) = self.members.connections.find_guest(report.seat.into())
                && member.is_connected()
                && member.protocol == Protocol::Binary
            {
                self.members.outbox.push_back((id, Outgoing::Binary(report.encode())));
            }
        }
    }
}
