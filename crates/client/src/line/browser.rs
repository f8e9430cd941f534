//! The browser's own socket. It belongs to the page's thread, so a line holds only its number.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::mpsc::SyncSender;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WebSocket};
use web_time::Instant;

use super::{Event, LONGEST_REPLY, Wake};

/// A socket, and the one listener to all of its events.
type Open = (WebSocket, Closure<dyn FnMut(web_sys::Event)>);

thread_local! {
    static OPEN: RefCell<BTreeMap<u32, Open>> = RefCell::default();
    static COUNT: Cell<u32> = Cell::default();
}

pub struct Socket(u32);

impl Socket {
    pub fn open(address: String, greeting: String, events: SyncSender<Event>, wake: Wake) -> Self {
        COUNT.set(COUNT.get() + 1);
        let number = COUNT.get();
        let Ok(socket) = WebSocket::new(&address) else { return Self(number) };
        let (own, mut events) = (socket.clone(), Some(events));
        let listener = Closure::<dyn FnMut(_)>::new(move |event: web_sys::Event| {
            let text =
                event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
            let goes_on = match text.filter(|text| text.len() <= LONGEST_REPLY).zip(events.as_ref())
            {
                Some((text, events)) => events.try_send(Event::Text(text, Instant::now())).is_ok(),
                None => event.type_() == "open" && own.send_with_str(&greeting).is_ok(),
            };
            if !goes_on {
                events = None;
                own.close().ok();
            }
            wake();
        });
        listen(&socket, Some(&listener));
        OPEN.with_borrow_mut(|open| open.insert(number, (socket, listener)));
        Self(number)
    }

    pub fn send(&self, text: String) {
        OPEN.with_borrow(|open| open.get(&self.0).map(|(socket, _)| socket.send_with_str(&text)));
    }
}

fn listen(socket: &WebSocket, listener: Option<&Closure<dyn FnMut(web_sys::Event)>>) {
    let function = listener.map(|listener| listener.as_ref().unchecked_ref());
    socket.set_onopen(function);
    socket.set_onmessage(function);
    socket.set_onclose(function);
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some((socket, _)) = OPEN.with_borrow_mut(|open| open.remove(&self.0)) {
            listen(&socket, None);
            socket.close().ok();
        }
    }
}
