//! Watches programs from outside, through the X server's pixels and `/proc`.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, ImageFormat, Window};
use x11rb::rust_connection::RustConnection;

use crate::Result;

/// The colour of the bare screen, which no program uses.
const BACKDROP: u32 = 0xff00ff;
/// Inside every window, since with no window manager they open at the top left.
const PROBE: (i16, i16) = (120, 120);
/// On Itsutsu's "New game" button, and just outside it.
const BUTTON: (i16, i16) = (995, 747);
const BESIDE_BUTTON: (i16, i16) = (995, 774);

/// A command, with a data folder of its own that lasts from one launch to the next.
pub struct Program {
    pub name: String,
    path: PathBuf,
    arguments: Vec<String>,
    home: TempDir,
}

impl Program {
    pub fn new(name: &str, path: &Path, arguments: &[&str]) -> Result<Self> {
        let arguments = arguments.iter().map(|&argument| argument.to_owned()).collect();
        Ok(Self {
            name: name.to_owned(),
            path: path.to_owned(),
            arguments,
            home: tempfile::tempdir()?,
        })
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }
}

pub struct Screen {
    connection: RustConnection,
    root: Window,
}

impl Screen {
    pub fn connect() -> Result<Self> {
        let (connection, number) = x11rb::connect(None)?;
        let root = connection.setup().roots[number].root;
        connection.change_window_attributes(
            root,
            &ChangeWindowAttributesAux::new().background_pixel(BACKDROP),
        )?;
        connection.clear_area(false, root, 0, 0, 0, 0)?;
        Ok(Self { connection, root })
    }

    /// Returns a second after the program has drawn.
    pub fn launch(&self, program: &Program) -> Result<Running> {
        self.point_at((1500, 1000))?;
        self.wait_for(PROBE, |colour| colour == BACKDROP)?;
        let began = Instant::now();
        let mut command = Command::new(&program.path);
        let child = command
            .args(&program.arguments)
            .env("ITSUTSU_HOME", program.home.path())
            .stderr(Stdio::null())
            .spawn()?;
        let mut running = Running { child, first_frame: Duration::ZERO };
        // A window that is up but has not drawn is black.
        self.wait_for(PROBE, |colour| colour != BACKDROP && colour != 0)?;
        running.first_frame = began.elapsed();
        sleep(Duration::from_secs(1));
        Ok(running)
    }

    /// How many milliseconds the button takes to follow the pointer on and off it.
    pub fn hover_delays(&self, count: usize) -> Result<Vec<f64>> {
        let delay = |&place: &(i16, i16)| {
            sleep(Duration::from_millis(45));
            let (before, began) = (self.colour(BUTTON)?, Instant::now());
            self.point_at(place)?;
            self.wait_for(BUTTON, |colour| colour != before)?;
            Ok(began.elapsed().as_secs_f64() * 1000.0)
        };
        [BUTTON, BESIDE_BUTTON].iter().cycle().take(count).map(delay).collect()
    }

    fn point_at(&self, (x, y): (i16, i16)) -> Result<()> {
        Ok(self.connection.warp_pointer(x11rb::NONE, self.root, 0, 0, 0, 0, x, y)?.check()?)
    }

    fn colour(&self, (x, y): (i16, i16)) -> Result<u32> {
        let data = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, self.root, x, y, 1, 1, !0)?
            .reply()?
            .data;
        Ok(u32::from_le_bytes([data[0], data[1], data[2], 0]))
    }

    fn wait_for(&self, place: (i16, i16), wanted: impl Fn(u32) -> bool) -> Result<()> {
        let began = Instant::now();
        while !wanted(self.colour(place)?) {
            if began.elapsed() > Duration::from_secs(20) {
                return Err(format!("nothing was drawn at {place:?}").into());
            }
            sleep(Duration::from_millis(1));
        }
        Ok(())
    }
}

/// Dropping it ends the program.
pub struct Running {
    child: Child,
    pub first_frame: Duration,
}

impl Running {
    pub fn peak_mebibytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
    }

    /// Includes the software renderer, whose threads are in the same process.
    pub fn cpu_share(&self, period: Duration) -> Result<f64> {
        let before = self.cpu_time()?;
        sleep(period);
        Ok(self.cpu_time()?.saturating_sub(before).as_secs_f64() / period.as_secs_f64())
    }

    /// In nanoseconds from the scheduler, because `/proc/PID/stat` counts only whole ticks.
    fn cpu_time(&self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let statistics = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            total +=
                Duration::from_nanos(statistics.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
