//! `serve`: hosts games by link.

use std::path::Path;

use itsutsu_kit::{Fault, facts, fault, say};
use itsutsu_server::{Server, USUAL_PORT, packaged_site};
use itsutsu_store::Store;

use crate::output::Output;

pub fn serve(listen: Option<&str>, site: Option<&Path>, output: &mut Output) -> Result<(), Fault> {
    if let Some(folder) = site.filter(|folder| !folder.join("index.html").is_file()) {
        return Err(fault!("serve-not-a-site", folder = folder.display().to_string()));
    }
    let folder = Store::default_folder().ok_or_else(|| fault!("store-no-folder"))?;
    let mut server = Server::bind(listen.unwrap_or(&format!("127.0.0.1:{USUAL_PORT}")), &folder)?;
    server.site = site.map(Path::to_owned).or_else(packaged_site);
    let url = format!("http://{}", server.address());
    output.result(facts! { "url": url }, |words, _| {
        words.say(&say!("serve-listening", url = url.as_str()))
    });
    if server.site.is_none() {
        output.warn(&say!("serve-without-site"));
    }
    server.run();
    Ok(())
}
