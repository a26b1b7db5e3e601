//! A TCP stream that its room looks at once a tick, instead of being woken by it.
//!
//! Nothing is done with an input before the next tick anyway, so readiness events would only cost
//! wake-ups. Once its hello has come, the stream is taken out of tokio's reactor, and from then on
//! `Pending` promises no wake-up.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// What is read from one client in a tick. The rest of a flood waits in the kernel, and then at
/// the sender. An honest client sends about 15 bytes a tick.
const BYTES_PER_TICK: usize = 4 << 10;
/// What is read from a client before its hello. One that sends more is left to time out.
const BYTES_BEFORE_HELLO: usize = 32 << 10;

enum Stream {
    InReactor(tokio::net::TcpStream),
    Polled(TcpStream),
    /// It could not be taken out of the reactor.
    Lost,
}

pub(super) struct Wire {
    stream: Stream,
    allowance: usize,
    pub(super) traffic: Traffic,
}

/// Bytes, with their WebSocket framing.
#[derive(Clone, Copy, Default)]
pub(super) struct Traffic {
    pub(super) received: u64,
    pub(super) sent: u64,
}

impl std::ops::AddAssign for Traffic {
    fn add_assign(&mut self, more: Traffic) {
        (self.received, self.sent) = (self.received + more.received, self.sent + more.sent);
    }
}

impl Wire {
    pub(super) fn new(stream: tokio::net::TcpStream) -> io::Result<Wire> {
        stream.set_nodelay(true)?;
        let stream = Stream::InReactor(stream);
        Ok(Wire { stream, allowance: BYTES_BEFORE_HELLO, traffic: Traffic::default() })
    }

    pub(super) fn leave_the_reactor(&mut self) {
        self.stream = match std::mem::replace(&mut self.stream, Stream::Lost) {
            Stream::InReactor(stream) => stream.into_std().map_or(Stream::Lost, Stream::Polled),
            stream => stream,
        };
    }

    pub(super) fn begin_tick(&mut self) {
        self.allowance = BYTES_PER_TICK;
    }

    /// Ends our half, and throws away what the peer still sends. True once it has ended its own.
    ///
    /// Closing with unread bytes would reset the connection, and could take our last words with it.
    pub(super) fn wind_down(&mut self) -> bool {
        let Stream::Polled(stream) = &self.stream else { return true };
        let _ = stream.shutdown(Shutdown::Write);
        let mut rest = stream.take(16 * BYTES_PER_TICK as u64);
        match io::copy(&mut rest, &mut io::sink()) {
            Ok(_) => rest.limit() > 0,
            Err(error) => error.kind() != io::ErrorKind::WouldBlock,
        }
    }
}

fn polled<T>(result: io::Result<T>) -> Poll<io::Result<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        result => Poll::Ready(result),
    }
}

impl AsyncRead for Wire {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.allowance == 0 {
            return Poll::Pending;
        }
        let (wanted, before) = (buffer.remaining().min(self.allowance), buffer.filled().len());
        let is_empty = match &mut self.stream {
            Stream::InReactor(stream) => {
                ready!(Pin::new(stream).poll_read(context, buffer))?;
                false
            }
            Stream::Polled(stream) => {
                let count = ready!(polled(stream.read(buffer.initialize_unfilled_to(wanted))))?;
                buffer.advance(count);
                // A short read has emptied the socket, which saves the call that would say so.
                count < wanted
            }
            Stream::Lost => true,
        };
        let count = buffer.filled().len() - before;
        self.traffic.received += count as u64;
        self.allowance = if is_empty { 0 } else { self.allowance.saturating_sub(count) };
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Wire {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let count = ready!(match &mut self.stream {
            Stream::InReactor(stream) => Pin::new(stream).poll_write(context, bytes),
            Stream::Polled(stream) => polled(stream.write(bytes)),
            Stream::Lost => Poll::Ready(Err(io::ErrorKind::NotConnected.into())),
        })?;
        self.traffic.sent += count as u64;
        Poll::Ready(Ok(count))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    /// [`Wire::wind_down`] does this.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
