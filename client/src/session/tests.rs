//! Checks what a session builds for each snapshot, by counting allocations.

// The allocator passes every call on to the system's.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use stompede_server::{Outgoing, Room, Settings};
use stompede_shared::Level;

use super::*;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Plays for 30 ticks, and returns in how many the session built the world without being asked.
/// Asking for a world allocates only if it has not been built yet.
fn worlds_built(options: Options) -> usize {
    let mut room = Room::new(Settings::new(Level::from_rows(&["S.G", "###"]).unwrap()), 0);
    let (id, mut session) = (room.connect(1), Session::new(options, Duration::ZERO));
    let builds_world = |&tick: &u32| {
        while let Some(frame) = session.poll_frame() {
            room.handle_binary(id, &frame);
        }
        room.tick();
        while let Some((_, Outgoing::Binary(frame))) = room.poll_outgoing() {
            session.handle_frame(&frame, Tick::PERIOD * tick);
        }
        session.update(Tick::PERIOD * tick);
        let before = ALLOCATIONS.get();
        assert!(session.world().is_some());
        ALLOCATIONS.get() == before
    };
    (0..30).filter(builds_world).count()
}

#[test]
fn a_headless_client_builds_no_world_until_it_is_asked_for_one() {
    assert_eq!(worlds_built(Options::player("Ann").blind()), 0);
    assert_eq!(worlds_built(Options::player("Ann")), 30);
}
