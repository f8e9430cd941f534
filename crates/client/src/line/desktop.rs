//! A socket on a thread of its own.

use std::error::Error;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::time::{Duration, Instant};

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use super::{Event, LONGEST_REPLY, Wake};

/// For connecting, and for a write.
const PATIENCE: Duration = Duration::from_secs(5);
/// A TLS stream cannot be read and written by two threads, so reading gives way this often.
const TURN: Duration = Duration::from_millis(20);

pub struct Socket(Sender<String>);

impl Socket {
    pub fn open(address: String, greeting: String, events: SyncSender<Event>, wake: Wake) -> Self {
        let (outbox, outgoing) = mpsc::channel();
        outbox.send(greeting).ok();
        std::thread::spawn(move || {
            let tell = |event| events.send(event).map(|()| wake());
            if let Err(error) = connect(&address).and_then(|socket| carry(socket, &outgoing, &tell))
            {
                tell(Event::Closed(error.to_string())).ok();
            }
        });
        Self(outbox)
    }

    pub fn send(&self, text: String) {
        self.0.send(text).ok();
    }
}

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

fn connect(address: &str) -> Result<Stream, Box<dyn Error>> {
    let request = address.into_client_request()?;
    let uri = request.uri();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut stream = Err(ErrorKind::NotFound.into());
    for address in (host, port).to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let limit = Some(LONGEST_REPLY);
    let config = WebSocketConfig::default()
        .max_message_size(limit)
        .max_frame_size(limit)
        .max_write_buffer_size(LONGEST_REPLY);
    let (socket, _) =
        tungstenite::client_tls_with_config(request, stream.try_clone()?, Some(config), None)?;
    stream.set_read_timeout(Some(TURN))?;
    Ok(socket)
}

/// Until the line is dropped, or breaks.
fn carry(
    mut socket: Stream,
    outgoing: &Receiver<String>,
    tell: &dyn Fn(Event) -> Result<(), mpsc::SendError<Event>>,
) -> Result<(), Box<dyn Error>> {
    loop {
        match outgoing.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => tell(Event::Text(text.to_string(), Instant::now()))?,
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if is_only_quiet(error.kind()) => {}
                Err(error) => return Err(error.into()),
            },
        }
    }
}

fn is_only_quiet(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}
