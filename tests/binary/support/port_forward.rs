//! A TCP proxy that acts as a router's forwarded port, and can leave its connections half open.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::support::peer::connect_from;

pub(crate) struct PortForward {
    pub(crate) address: String,
    state: Arc<Mutex<State>>,
}

struct State {
    server: String,
    /// Shared by the connections opened since the last cut.
    is_cut: Arc<AtomicBool>,
    /// Kept open, so that neither end of a cut connection sees it close.
    open_streams: Vec<TcpStream>,
}

impl PortForward {
    /// Starts forwarding. The server sees connections come from 127.0.0.`last_octet`.
    pub(crate) fn to(server: &str, last_octet: u8) -> PortForward {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new(State {
            server: server.into(),
            is_cut: Arc::default(),
            open_streams: Vec::new(),
        }));
        let forward = PortForward {
            address: listener.local_addr().unwrap().to_string(),
            state: state.clone(),
        };
        thread::spawn(move || {
            for inbound in listener.incoming().flatten() {
                let mut state = state.lock().unwrap();
                let Ok(outbound) = connect_from(last_octet, &state.server) else { continue };
                for (from, to) in [(&inbound, &outbound), (&outbound, &inbound)] {
                    let (from, to, is_cut) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), state.is_cut.clone());
                    thread::spawn(move || copy_until_cut(from, to, &is_cut));
                }
                state.open_streams.extend([inbound, outbound]);
            }
        });
        forward
    }

    /// Silently stops forwarding on all existing connections. New ones still work.
    pub(crate) fn cut(&self) {
        std::mem::take(&mut self.state.lock().unwrap().is_cut).store(true, SeqCst);
    }

    pub(crate) fn redirect_to(&self, server: &str) {
        self.state.lock().unwrap().server = server.into();
    }
}

fn copy_until_cut(mut from: TcpStream, mut to: TcpStream, is_cut: &AtomicBool) {
    let (mut bytes, _) = ([0; 4_096], to.set_nodelay(true));
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        if is_cut.load(SeqCst) || to.write_all(&bytes[..count]).is_err() {
            break;
        }
    }
    if !is_cut.load(SeqCst) {
        let _ = to.shutdown(Shutdown::Write);
    }
}
