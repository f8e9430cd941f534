//! One game's screen. A [`Table`] joins a session to its board, and is the same code for all games.

mod actions;
mod adviser;
mod any_table;
mod cards;
mod controls;
mod dealing;
mod feedback;
mod files;
mod header;
mod help;
pub mod layout;
mod new_game;
mod orders;
mod panel;
mod question;
mod result;
mod set_up;
mod shelf;
mod tallies;
mod terms_form;

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, vec2};
use itsutsu_kit::coach::Grade;
use itsutsu_kit::{
    Answer, Command, Fault, Game, Item, Lineup, Message, Options, Player, Record, Rng, Seat,
    Session, Side, Termination, say,
};
use itsutsu_store::{Filter, Source, Store};

use self::adviser::Adviser;
pub use self::any_table::AnyTable;
use self::dealing::Dealing;
pub use self::new_game::Draft;
use self::orders::Order;
use self::set_up::Editor;
pub use self::shelf::{Shelf, ShelfWish, Workshop, WorkshopWish};
use super::analyst::Analyst;
use super::board_area::{ToolStrip, describe_extent, focus_board};
use super::export::{self, Export};
use super::move_list::MoveList;
use super::study::LinePlayer;
use super::widgets::{Button, Style};
use super::{Request, settings};
use crate::art::icons::Icon;
use crate::boards::{Board, Input, MoveOf, Scene};
use crate::canvas::{Cut, Env};
use crate::errands::Think;
use crate::platform::Task;
use crate::sounds::Sound;
use crate::theme::serif;

const NOTICE_TIME: Duration = Duration::from_secs(4);

pub struct Table<B: Board> {
    pub(crate) session: Session<B::Game>,
    /// What New game starts.
    lineup: Lineup,
    /// The seat that is being asked whether it really resigns.
    resigning: Option<Seat>,
    pub(crate) board: B,
    /// Where the board is drawn.
    pub(crate) area: Rect,
    showcase: Record<B::Game>,
    /// The session's latest job.
    job: Option<Task<Answer<B::Game>>>,
    adviser: Adviser<B::Game>,
    /// It is shown in place of the game.
    pub(crate) hint_line: Option<LinePlayer<B>>,
    analyst: Analyst<B::Game>,
    /// The position that is being set up.
    editor: Option<Editor<B::Game>>,
    /// The next game, while it is being made.
    dealing: Option<Dealing<B::Game>>,
    /// The dialog that saves a file, and then what came of it.
    saving: Option<Export>,
    /// The last game that was deleted while it was on this table.
    forgotten: Option<u64>,
    /// It is kept while a game is played, so that its work and its undo are still there after a test.
    workshop: Option<Box<dyn Workshop>>,
    in_workshop: bool,
    /// A passing message, and when it goes.
    notice: Option<(Message, Duration)>,
    /// Until a game of this kind has been played, or its guided one.
    is_newcomer: bool,
    /// The session's revision that was last given its sound.
    sounded: u64,
    keyboard_in_use: bool,
    move_list: MoveList,
    /// What the board took of its area.
    bounds: Rect,
    now: Duration,
    rng: Rng,
}

pub type OpenTable = fn(&Store, &mut Vec<Message>) -> Box<dyn AnyTable>;

/// Resumes the game that was saved last, or deals a first one.
pub fn table<B: Board>(store: &Store, warnings: &mut Vec<Message>) -> Box<dyn AnyTable> {
    let mut rng = Rng::new(Rng::fresh_seed());
    let resumed = store.latest(B::Game::NAME).and_then(|stored| {
        stored
            .resume(rng.fork())
            .map_err(|fault| warnings.push(say!("save-set-aside", cause = fault.message())))
            .ok()
    });
    let played =
        Filter { game: Some(B::Game::NAME), source: Some(Source::Played), ..Filter::default() };
    let is_newcomer = B::GUIDE.is_some()
        && !resumed.as_ref().is_some_and(Session::has_begun)
        && store.archive().page(&played, 0, 1).is_empty();
    let session = resumed.unwrap_or_else(|| first_game(&mut rng));
    Box::new(Table {
        session,
        lineup: store.lineup::<B::Game>(),
        resigning: None,
        board: B::default(),
        area: Rect::ZERO,
        showcase: built_in_record(B::SHOWCASE, &Options::default()),
        job: None,
        adviser: Adviser::new(false),
        hint_line: None,
        analyst: Analyst::default(),
        editor: None,
        dealing: None,
        saving: None,
        forgotten: None,
        workshop: None,
        in_workshop: false,
        notice: None,
        is_newcomer,
        sounded: 0,
        keyboard_in_use: false,
        move_list: MoveList::default(),
        bounds: Rect::ZERO,
        now: Duration::ZERO,
        rng,
    })
}

/// The usual rules are quick to deal.
fn first_game<G: itsutsu_kit::Engine>(rng: &mut Rng) -> Session<G> {
    let rules = G::parse_rules(&Options::default());
    let dealt = rules.and_then(|rules| Session::deal(rules, Player::defaults::<G>(), rng.fork()));
    dealt.expect("the default rules can be played")
}

pub(super) fn built_in_record<G: itsutsu_kit::Formats>(text: &str, options: &Options) -> Record<G> {
    match G::read(text, options).next() {
        Some(Ok(Item::Game(record))) => record,
        _ => panic!("the built-in record {text} is not a game"),
    }
}

/// The board's view of a session. It borrows the fields one by one, so that the board can be
/// changed while the scene is in use.
fn scene<'a, G: itsutsu_kit::Engine>(
    session: &'a Session<G>,
    area: Rect,
    env: &'a Env,
    now: Duration,
) -> Scene<'a, G> {
    let (record, replay_time) = (session.record(), session.replay_time(now));
    Scene {
        live: session.awaits_person(now),
        hides_marks: session.terms().fouls_lose && record.ending().is_none(),
        played: record.foul().map(|foul| (foul, Grade::Blunder)),
        near_side: Player::lone_person(session.players())
            .map_or(Side::Black, |seat| record.game().side(seat)),
        since_move: session.since_move(now).map(|since| since.as_secs_f32()),
        clock: session.shown_time(now),
        ghost: replay_time.and_then(|time| record.footage.pointer_at(time)),
        now,
        pointer: env.pointer.hover(area),
        ..Scene::of(record, area, env)
    }
}

impl<B: Board> Table<B> {
    pub(crate) fn scene<'a>(&'a self, env: &'a Env) -> Scene<'a, B::Game> {
        Scene {
            advice: self.adviser.advice.as_ref().map(|(advice, _)| advice),
            outlook: self.adviser.outlook.as_ref(),
            analysis: self.analyst.latest.as_ref(),
            ..scene(&self.session, self.area, env, self.now)
        }
    }

    /// The game, or the line that is playing out in its place.
    fn on_show(&self) -> &Record<B::Game> {
        self.hint_line.as_ref().map_or(self.session.record(), |player| &player.sandbox.record)
    }

    /// Starts `next`, leaving the present game among the records unless it was a false start.
    fn begin(&mut self, mut next: Session<B::Game>, store: &Store) {
        self.leave(store, self.now);
        store.restart(&self.session, &mut next);
        self.switch_to(next);
    }

    fn save_as(&mut self, env: &Env, item: Item<B::Game>) {
        self.saving.get_or_insert_with(|| export::item(env, item));
    }

    /// A banner would move the board of a game in play, and a finished game's strip is taken by its result.
    fn tell_of_saving(&mut self) -> Option<Request> {
        let message = Task::finished(&mut self.saving)?;
        if self.session.record().ending().is_some() {
            return Some(Request::Tell(message));
        }
        self.notice = Some((message, self.now + 2 * NOTICE_TIME));
        None
    }

    fn switch_to(&mut self, session: Session<B::Game>) {
        self.is_newcomer &= !self.session.has_begun();
        (self.session, self.sounded) = (session, 0);
        self.adviser = Adviser::new(self.adviser.wants_outlook);
        self.board.reset();
        (self.notice, self.resigning) = (None, None);
        self.move_list = MoveList::default();
        self.in_workshop = false;
        (self.editor, self.dealing, self.job) = (None, None, None);
        self.analyst.stop();
    }

    fn tell(&mut self, message: Message) {
        self.notice = Some((message, self.now + NOTICE_TIME));
    }

    fn update_notice(&mut self) {
        self.notice.take_if(|(_, until)| *until <= self.now);
    }

    fn report(&mut self, result: Result<(), Fault>) {
        if let Err(fault) = result {
            self.tell(fault.message());
        }
    }

    fn set_pace(&mut self, env: &Env) {
        self.session.set_pace(B::pace(self.session.record().game().view(), &env.settings));
    }

    /// Brings the game up to the present: answers, clocks and the end of a notice.
    fn catch_up(&mut self, env: &Env) {
        let had_ended = self.session.record().ending().is_some();
        self.update_notice();
        self.set_pace(env);
        if let Some(answer) = Task::finished(&mut self.job) {
            let received = self.session.receive(answer, self.now);
            self.report(received);
        } else if self.job.is_none() && self.session.awaits_answer() {
            let carried_on = self.session.go_without_answer(self.now);
            self.report(carried_on);
        }
        let (replaying, ticked) =
            (self.session.replay_time(self.now).is_some(), self.session.tick(self.now));
        if replaying {
            let step = self.session.record().last_step().and_then(|step| step.action.as_move());
            step.into_iter().for_each(|mv| {
                self.board.bring_into_view(&scene(&self.session, self.area, env, self.now), mv)
            });
            env.ctx.request_repaint();
        }
        self.report(ticked);
        self.set_pace(env);
        self.resigning.take_if(|seat| self.session.resigning_seat() != Some(*seat));
        if !had_ended && self.session.record().termination() == Some(Termination::Time) {
            // The warning is out of date.
            self.notice = None;
            env.play(Sound::Wrong);
        } else if let Some(seat) = self.session.take_warning() {
            self.warn_of_time(seat, env);
        }
    }

    /// Asks for a frame at the next moment when anything on screen will change, and for no other.
    fn schedule(&self, env: &Env) {
        let next_second = self.session.running_clock().map(|seat| {
            let fraction = |time: Duration| Duration::from_nanos(time.subsec_nanos().into());
            let counting_down = self.session.time_left(seat).map(|left| fraction(left.shown));
            match counting_down {
                Some(Duration::ZERO) => Duration::from_secs(1),
                Some(wait) => wait,
                None => Duration::from_secs(1) - fraction(self.session.clocks()[seat as usize]),
            }
        });
        let next_turn = Some(self.session.turn_delay(self.now)).filter(|delay| !delay.is_zero());
        let notice_ends = self.notice.as_ref().map(|(_, until)| until.saturating_sub(self.now));
        let waits = [next_second, next_turn, notice_ends, self.session.until_clock_event()];
        if let Some(wait) = waits.into_iter().flatten().min() {
            // The toolkit wakes a frame early, and would then have to draw again.
            let early = Duration::from_secs_f32(env.ctx.input(|input| input.predicted_dt));
            env.ctx.request_repaint_after(wait + early + Duration::from_millis(2));
        }
    }

    fn show_game(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        store: &Store,
        now: Option<Duration>,
    ) -> Option<Request> {
        let mut room = ui.max_rect();
        let panel = self.cut_panel(ui, env, &mut room);
        let (header, area) = layout::header_and_board(room);
        self.area = area;
        let tools = ToolStrip::cut(self.board.tools(&self.scene(env)), &mut self.area);

        let mut request = None;
        let has_focus = focus_board(ui, env, self.area, now.is_some());
        if let Some(now) = now {
            self.now = now;
            self.take_deal(store);
            self.catch_up(env);
            request = self.handle_acts(env, store, has_focus);
            request = request.or_else(|| self.tell_of_saving());
            self.consult(env);
        }
        if let Some(tool) = tools.show(ui, env) {
            self.ask_board(Input::Tool(tool), env);
            env.ctx.request_repaint();
        }

        let (bounds, resume) = if self.session.is_paused() {
            (self.area, self.show_pause(ui, env))
        } else if let Some(player) = &mut self.hint_line {
            player.sandbox.area = self.area;
            player.catch_up(self.now, env);
            let scene = Scene { live: false, ..player.sandbox.scene(env) };
            (player.sandbox.board.paint(&scene, &env.canvas(ui.painter())), None)
        } else {
            let scene = self.scene(env);
            let scene = Scene {
                keyboard: has_focus && self.keyboard_in_use,
                pointer: scene.pointer.filter(|_| now.is_some()),
                ..scene
            };
            describe_extent(ui, env, || self.board.extent(&scene));
            (self.board.paint(&scene, &env.canvas(ui.painter())), None)
        };
        self.bounds = bounds;
        self.give_feedback(ui, env, now.is_some());
        let orders =
            [resume, self.show_header(ui, env, header, bounds), self.show_panel(ui, env, panel)];
        if now.is_some() {
            for order in orders.into_iter().flatten() {
                request = request.or(self.obey(order, env, store));
            }
            if let Some(job) = self.session.take_job() {
                let time = settings::thinking_time(&env.settings);
                self.job = Some(Task::errand(&env.ctx, Think { job, time }));
            }
            self.job.take_if(|_| !self.session.awaits_answer());
            store.keep(&mut self.session);
            self.schedule(env);
        }
        request
    }

    /// Stands in for the board, so that a pause is no time to think.
    fn show_pause(&self, ui: &Ui, env: &Env) -> Option<Order<MoveOf<B>>> {
        let mut middle = Rect::from_center_size(self.area.center(), vec2(200.0, 110.0));
        env.canvas(ui.painter()).text(
            middle.cut_top(50.0, 16.0),
            Align2::CENTER_CENTER,
            &env.words.get("paused"),
            serif(30.0),
            env.palette.ink,
        );
        let resume = Button::new(env, "resume", Style::Accent).icon(Icon::Play);
        resume.clicked(ui, env, middle).then_some(Order::Game(Command::Pause(false)))
    }
}

#[cfg(test)]
impl<B: Board> Table<B> {
    pub(crate) fn notice(&self) -> Option<&Message> {
        self.notice.as_ref().map(|(notice, _)| notice)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.session.is_busy()
            || self.adviser.is_busy()
            || self.analyst.is_busy()
            || self.dealing.is_some()
    }
}
