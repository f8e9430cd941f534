//! The toolkit learns the system's theme by itself on Windows and macOS. On Linux it is asked of
//! the XDG desktop portal, and stands as the toolkit's fallback.

use eframe::egui::Context;

#[cfg(not(target_os = "linux"))]
pub fn follow(_: Context) {}

#[cfg(target_os = "linux")]
pub fn follow(ctx: Context) {
    // With no session bus or no portal, the theme just stays light.
    std::thread::spawn(move || futures_lite::future::block_on(watch_portal(&ctx)).ok());
}

#[cfg(target_os = "linux")]
async fn watch_portal(ctx: &Context) -> zbus::Result<()> {
    use eframe::egui::Theme;
    use futures_lite::StreamExt;
    use zbus::zvariant::OwnedValue;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const PREFER_DARK: u32 = 1;

    let bus = zbus::Connection::session().await?;
    let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let settings = zbus::Proxy::new(&bus, service, path, "org.freedesktop.portal.Settings").await?;
    let mut changes = settings
        .receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])
        .await?;
    loop {
        // `Read` wraps its value twice, but older portals do not have `ReadOne`.
        let scheme: OwnedValue = settings.call("Read", &SETTING).await?;
        let theme =
            if scheme.downcast_ref::<u32>()? == PREFER_DARK { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}
