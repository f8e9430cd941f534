//! A room's task: it seats people, puts their acts to the referee, stores each deed and then tells everyone.
//!
//! If the disk fails, the task ends and its sockets close. Their clients come back to the room as it was stored.

mod members;
mod opening;

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use itsutsu_online::{Act, Deed, Hello, Offer, Player, Race, Refusal, Reply, Request, Room, Token};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use self::members::Members;
use crate::Limits;
use crate::disk::{Digest, Disk, Heading, digest};
use crate::timing::Timing;

pub enum Command {
    Join(Box<Arrival>),
    Ask(Box<Asking>),
    Leave(u64),
}

/// What a member asks of the room. It is boxed because a channel keeps room for dozens of commands.
pub struct Asking {
    pub member: u64,
    pub request: Request,
    pub at: Instant,
}

pub struct Arrival {
    pub hello: Hello,
    pub outbox: mpsc::Sender<Utf8Bytes>,
    /// For the new member's ID.
    pub answer: oneshot::Sender<Result<u64, Refusal>>,
}

enum Setback {
    /// Nothing has changed.
    Refused(Refusal),
    /// The room cannot go on, because what it has is not on the disk.
    DiskFailed,
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

struct Steward {
    id: Token,
    heading: Heading,
    room: Room,
    deeds: Vec<Deed>,
    /// How many deeds there were as the present game began.
    round_began: usize,
    members: Members,
    timing: Timing,
    disk: Disk,
    limits: Limits,
}

/// Until nobody is there and no clock runs.
pub async fn run(
    id: Token,
    mut inbox: mpsc::Receiver<Command>,
    disk: Disk,
    limits: Limits,
) -> Option<()> {
    let mut steward = Box::pin(Steward::start(id, &mut inbox, disk, limits)).await?;
    loop {
        let flag = steward.flag_falls_at();
        if steward.members.is_empty() && inbox.is_empty() && flag.is_none() {
            return Some(());
        }
        let command = tokio::select! {
            // A move that has come already is in time.
            biased;
            command = inbox.recv() => Some(command?),
            () = sleep_until(flag.unwrap_or_else(Instant::now)), if flag.is_some() => None,
        };
        match command {
            Some(command) => steward.obey(command).await?,
            None => steward.drop_flag().await?,
        }
    }
}

impl Steward {
    /// With the first to come already in it.
    async fn start(
        id: Token,
        inbox: &mut mpsc::Receiver<Command>,
        disk: Disk,
        limits: Limits,
    ) -> Option<Self> {
        let Command::Join(arrival) = inbox.recv().await? else { return None };
        let (heading, deeds) =
            match opening::find_or_open(&id, &arrival.hello, &disk, limits.rooms).await {
                Ok(stored) => stored,
                Err(refusal) => return arrival.answer.send(Err(refusal?)).ok().and(None),
            };
        let room = Room::new(heading.setup.clone()).ok()?;
        let now = Instant::now();
        let members = Members::default();
        let timing = Timing::resumed(now);
        let mut steward = Self {
            id,
            heading,
            room,
            deeds: Vec::new(),
            round_began: 0,
            members,
            timing,
            disk,
            limits,
        };
        deeds.into_iter().try_for_each(|deed| steward.apply(deed)).ok()?;
        if let Some(race) = steward.room.race() {
            steward.timing = Timing::resumed_race(now, race.latest().max(Race::COUNTDOWN));
        }
        steward.obey(Command::Join(arrival)).await?;
        Some(steward)
    }

    /// `None` if the room cannot go on.
    async fn obey(&mut self, command: Command) -> Option<()> {
        let mut newcomer = None;
        match command {
            Command::Join(arrival) => {
                let Arrival { hello, outbox, answer } = *arrival;
                let member = unless_failed(Box::pin(self.admit(&hello, outbox)).await)?;
                newcomer = member.ok();
                if let Err(Ok(id)) = answer.send(member) {
                    self.members.remove(id);
                }
            }
            Command::Ask(asking) => {
                let Asking { member, request, at } = *asking;
                let Request::Act { id, act, revision, thought_ms } = request else {
                    return Some(());
                };
                let thought = Duration::from_millis(thought_ms.into());
                if let Err(why) = unless_failed(self.act(member, act, revision, thought, at).await)?
                {
                    self.members.tell(&Reply::Declined { id, why }, Some(member));
                }
            }
            Command::Leave(id) => self.members.remove(id),
        }
        let has_changed = self.members.call_the_roll(self.room.players().len());
        if let Some(deed) = self.withdrawal() {
            unless_failed(Box::pin(self.commit(deed, None)).await)?.ok();
        }
        if has_changed || newcomer.is_some() {
            self.members.tell(&self.status(), newcomer.filter(|_| !has_changed));
        }
        Some(())
    }

    /// A timed rematch must not begin while the one who offered it is away.
    fn withdrawal(&self) -> Option<Deed> {
        let offerer = self.heading.setup.clock.and(self.room.duel()?.offered(Offer::Rematch))?;
        (!self.is_present(offerer)).then(|| Deed::new(offerer, Act::Decline(Offer::Rematch), 0))
    }

    fn is_present(&self, player: Player) -> bool {
        self.members.gone_since(player).is_none()
    }

    fn awaits_absentee(&self) -> bool {
        self.room.awaits_absentee(|player| self.is_present(player))
    }

    async fn admit(
        &mut self,
        hello: &Hello,
        outbox: mpsc::Sender<Utf8Bytes>,
    ) -> Result<u64, Setback> {
        let you = self.seat(hello).await?;
        let id = self.members.admit(you, outbox)?;
        if you.is_some() && you == self.room.mover() {
            match self.awaits_absentee() {
                true => self.timing.begin_turn(Instant::now()),
                false => self.timing.mover_is_back(Instant::now()),
            }
        }
        let known = hello.known.min(self.deeds.len());
        let setup = self.heading.setup.clone();
        self.members.tell(
            &Reply::Welcome { you, setup, known, deeds: self.deeds[known..].to_vec() },
            Some(id),
        );
        Ok(id)
    }

    /// Whose seat the client holds, or takes now. With no seat free, an invitation only lets it watch.
    async fn seat(&mut self, hello: &Hello) -> Result<Option<Player>, Setback> {
        let Some(secret) = hello.secret.as_ref().map(digest) else { return Ok(None) };
        if let Some(index) = self.heading.seats.iter().position(|seat| *seat == secret) {
            return Ok(Some(Player(index as u8)));
        }
        let Some(invitation) = &hello.invitation else { return Ok(None) };
        if digest(invitation) != self.heading.invitation {
            return Err(Refusal::BadInvitation.into());
        }
        let Some(player) = self.room.free_seat() else { return Ok(None) };
        self.commit(Deed::new(player, Act::Sit(hello.name.clone()), 0), Some(secret)).await?;
        Ok(Some(player))
    }

    async fn act(
        &mut self,
        member: u64,
        act: Act,
        revision: usize,
        thought: Duration,
        at: Instant,
    ) -> Result<(), Setback> {
        let by = self.members.player(member).ok_or(Refusal::Spectator)?;
        self.check(by, &act, revision, at)?;
        if self.room.race().is_some() {
            return self.commit(Deed::new(by, act, millis(self.timing.spent(at))), None).await;
        }
        if !matches!(act, Act::Move(_)) {
            return self.commit(Deed::new(by, act, millis(self.time_so_far(at))), None).await;
        }
        let mut timing = self.timing.clone();
        let charge = timing.charge(by, thought, at);
        self.commit(Deed::new(by, act, millis(charge)), None).await?;
        timing.settle(by, charge, at);
        timing.begin_turn(Instant::now());
        self.timing = timing;
        Ok(())
    }

    /// What the room cannot know: whether an act is meant for this position, and who is there.
    fn check(&self, by: Player, act: &Act, revision: usize, at: Instant) -> Result<(), Refusal> {
        let is_stale = match act {
            Act::Greet(_) => false,
            // It may cross with the other's move, but must not end a later game than it was meant for.
            Act::Resign => revision < self.round_began,
            _ => revision != self.room.revision(by),
        };
        if is_stale {
            return Err(Refusal::Stale);
        }
        let is_present = |player| self.is_present(player);
        let is_allowed = match act {
            Act::Sit(_) | Act::Flag => false,
            Act::Claim => self.claim_in(by.other(), at) == Some(Duration::ZERO),
            Act::Start(_) => self.room.race().is_some_and(|race| race.may_start(by, is_present)),
            _ => true,
        };
        if is_allowed { Ok(()) } else { Err(Refusal::NotNow) }
    }

    /// Of the present turn, for an act that may end the game during it. It is never enough to lose on time.
    fn time_so_far(&self, now: Instant) -> Duration {
        let allowance = self.room.allowance().filter(|_| !self.awaits_absentee());
        let most = allowance.unwrap_or_default().saturating_sub(Duration::from_millis(1));
        self.timing.spent(now).min(most)
    }

    /// How long until the game may be claimed from `player`. In a slow game they may be away for longer, and in one
    /// with no clock for ever.
    fn claim_in(&self, player: Player, now: Instant) -> Option<Duration> {
        let (clock, since) = self.heading.setup.clock.zip(self.members.gone_since(player))?;
        let allowed = self.limits.absence.max(clock.main() / 10 + clock.byo_yomi());
        Some((since + allowed).saturating_duration_since(now))
    }

    fn flag_falls_at(&self) -> Option<Instant> {
        let mover = self.room.mover().filter(|_| !self.awaits_absentee())?;
        Some(self.timing.flag_falls_at(mover, self.room.allowance()?))
    }

    /// `None` if the room cannot go on.
    async fn drop_flag(&mut self) -> Option<()> {
        let (mover, allowance) = self.room.mover().zip(self.room.allowance())?;
        let spent_ms = millis(allowance).saturating_add(1);
        self.commit(Deed::new(mover, Act::Flag, spent_ms), None).await.ok()
    }

    fn apply(&mut self, deed: Deed) -> Result<(), Refusal> {
        let round = self.room.round();
        self.room.apply(&deed)?;
        self.deeds.push(deed);
        if self.room.round() != round {
            self.round_began = self.deeds.len();
        }
        Ok(())
    }

    /// `secret` is that of somebody who sits down.
    async fn commit(&mut self, deed: Deed, secret: Option<Digest>) -> Result<(), Setback> {
        self.apply(deed.clone())?;
        let number = self.deeds.len();
        let expires = opening::expiry(&self.room);
        let has_changed = secret.is_some() || expires != self.heading.expires;
        self.heading.seats.extend(secret);
        self.heading.expires = expires;
        let changed = has_changed.then_some(&self.heading);
        self.disk
            .append(self.id.clone(), number, &deed, changed)
            .await
            .ok_or(Setback::DiskFailed)?;
        if self.room.has_just_turned() {
            self.timing.begin_turn(Instant::now());
        }
        self.members.tell(&Reply::Deed { number, deed }, None);
        Ok(())
    }

    fn status(&self) -> Reply {
        let now = Instant::now();
        Reply::Status {
            present: self.room.players().map(|player| self.is_present(player)).collect(),
            spent_ms: millis(self.timing.spent(now)),
            // Rounded up, or a claim that is made on the dot would be refused.
            claim_in_ms: self
                .room
                .players()
                .find_map(|player| self.claim_in(player, now))
                .map(|wait| millis(wait + Duration::from_nanos(999_999))),
        }
    }
}

fn unless_failed<T>(result: Result<T, Setback>) -> Option<Result<T, Refusal>> {
    match result {
        Ok(done) => Some(Ok(done)),
        Err(Setback::Refused(refusal)) => Some(Err(refusal)),
        Err(Setback::DiskFailed) => None,
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
