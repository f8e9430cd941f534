//! The targets at each end of a game by link. Each line is a message.

use std::time::Duration;

use itsutsu_client::Client;
use itsutsu_online::{Deed, Hello, Link, Request, Room};

use crate::explain;

/// All that a screen asks of it.
fn look_at(room: &Room) {
    for player in room.players() {
        let said = [
            Some(room.name(player)),
            room.headline(Some(player)),
            room.progress(player),
            room.score(),
        ];
        said.into_iter().flatten().for_each(|message| drop(explain(&message.into())));
        room.duel().map(|duel| (duel.time_left(player, Duration::from_secs(1)), duel.side(player)));
        assert!(room.save(player).is_none_or(|save| itsutsu_catalog::check_save(&save).is_ok()));
    }
    explain(&room.rules().clone().into());
}

/// A hello, and then what the players do. A room must take again whatever it has taken, as it does after a restart.
pub fn requests(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    Link::read(&text);
    let mut lines = text.lines();
    let Some(setup) = lines.next().and_then(|line| Hello::read(line).ok()?.setup) else { return };
    let (Ok(mut room), Ok(mut stored)) = (Room::new(setup.clone()), Room::new(setup)) else {
        return;
    };
    for line in lines {
        serde_json::from_str::<Request>(line).ok();
        if let Some(deed) =
            serde_json::from_str::<Deed>(line).ok().filter(|deed| room.apply(deed).is_ok())
        {
            stored.apply(&deed).unwrap();
            room.remark_on(&deed).map(|remark| explain(&remark.into()));
        }
    }
    look_at(&room);
    assert!(room.players().all(|player| room.save(player) == stored.save(player)));
}

pub fn replies(bytes: &[u8]) {
    let mut client = Client::new(Hello::default());
    for line in String::from_utf8_lossy(bytes).lines() {
        let heard = client.receive(line, Duration::ZERO).and_then(|()| {
            while client.next_news()?.is_some() {}
            Ok(())
        });
        if let Err(fault) = heard {
            return drop(explain(&fault));
        }
        client.claim_in(Duration::ZERO);
        client.room().inspect(|room| look_at(room));
    }
}
