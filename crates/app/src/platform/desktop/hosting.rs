//! The server inside the app, for friends on the same network.

use std::net::{IpAddr, Ipv4Addr};

use itsutsu_kit::{Fault, fault};
use itsutsu_server::{Running, Server, USUAL_PORT, packaged_site};
use itsutsu_store::Store;

/// Nothing listens until it is started.
#[derive(Default)]
pub struct Hosting(Option<Hosted>);

struct Hosted {
    _server: Running,
    address: Ipv4Addr,
    port: u16,
}

impl Hosting {
    pub const IS_POSSIBLE: bool = true;

    pub fn has_site() -> bool {
        packaged_site().is_some()
    }

    pub fn start(&mut self, store: &Store) -> Result<(), Fault> {
        if self.0.is_some() {
            return Ok(());
        }
        // The port is always the same, so that a friend's link still works after a restart.
        let (address, listen) = match cfg!(test) {
            true => (Some(Ipv4Addr::LOCALHOST), "127.0.0.1:0".to_owned()),
            false => (address_on_the_network(), format!("0.0.0.0:{USUAL_PORT}")),
        };
        let address = address.ok_or_else(|| fault!("hosting-no-network"))?;
        let mut server =
            Server::bind(&listen, store.folder().ok_or_else(|| fault!("store-no-folder"))?)?;
        server.site = packaged_site();
        self.0 = Some(Hosted { port: server.address().port(), address, _server: server.spawn() });
        Ok(())
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    /// Where friends reach it, while it runs.
    pub fn shared_address(&self) -> Option<String> {
        self.0.as_ref().map(|hosted| format!("http://{}:{}/", hosted.address, hosted.port))
    }

    /// Where this app reaches it, whatever becomes of the network.
    pub fn own_address(&self) -> Option<String> {
        self.0.as_ref().map(|hosted| format!("http://127.0.0.1:{}/", hosted.port))
    }
}

fn address_on_the_network() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let addresses = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_loopback()).filter_map(
        |it| match it.ip() {
            IpAddr::V4(address) => Some(address),
            IpAddr::V6(_) => None,
        },
    );
    // A home's router mostly gives out the first of these, and containers and VPNs the later ones.
    addresses.min_by_key(|address| {
        [192, 10, 172].iter().position(|&first| first == address.octets()[0]).unwrap_or(3)
    })
}
