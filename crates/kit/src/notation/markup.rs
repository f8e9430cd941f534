//! XML as other programs write it: in any letter case, with any number of roots, and with end tags that
//! need not match.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::text::below_title;
use crate::{Fault, fault};

#[non_exhaustive]
pub enum Piece<'a> {
    Start(Tag<'a>),
    /// With its name in lower case. An empty element has one too.
    End(String),
    Text(String),
}

pub struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    /// In lower case.
    pub fn name(&self) -> String {
        lower_case(self.0.name().as_ref())
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .map_while(Result::ok)
            .find(|found| found.key.as_ref().eq_ignore_ascii_case(name.as_bytes()))?;
        let raw = || String::from_utf8_lossy(&found.value).into_owned();
        Some(found.normalized_value(XmlVersion::Implicit1_0).map_or_else(|_| raw(), Into::into))
    }

    /// Refuses a tag with an attribute that cannot be read, which would hide those after it.
    pub fn check(&self) -> Result<(), Fault> {
        match self.0.attributes().with_checks(false).all(|attribute| attribute.is_ok()) {
            true => Ok(()),
            false => Err(fault!("not-markup")),
        }
    }
}

fn lower_case(name: &[u8]) -> String {
    String::from_utf8_lossy(name).to_ascii_lowercase()
}

/// A tag that lacks a quote or its `>` runs on over the elements after it, which would go unread.
fn refuse_runaway(event: Event) -> Result<Event, ()> {
    let is_tag = matches!(event, Event::Start(_) | Event::End(_) | Event::Decl(_) | Event::PI(_));
    let runs_on = event.contains(&b'<') && event.iter().any(|byte| b">\n".contains(byte));
    if is_tag && runs_on { Err(()) } else { Ok(event) }
}

/// The pieces of a document, which end with the first fault.
pub struct Markup<'a> {
    text: &'a str,
    /// `None` once the markup has ended, or broken.
    reader: Option<Reader<&'a [u8]>>,
    counted_to: usize,
    line: usize,
}

impl<'a> Markup<'a> {
    /// The document below any title, if it has an element with one of these names.
    pub fn find(text: &'a str, names: &[&str]) -> Option<Self> {
        let (text, lines_above) = below_title(text, |line| line.starts_with('<'))?;
        let is_wanted = |tag: &str| {
            let name =
                tag.split(|c: char| c.is_whitespace() || c == '>').next().unwrap_or_default();
            names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name))
        };
        text.split('<').skip(1).find(|tag| is_wanted(tag))?;
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        config.check_end_names = false;
        config.expand_empty_elements = true;
        Some(Self { text, reader: Some(reader), counted_to: 0, line: lines_above + 1 })
    }

    /// Where the latest piece began.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl<'a> Iterator for Markup<'a> {
    type Item = Result<Piece<'a>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let reader = self.reader.as_mut()?;
            let at = (reader.buffer_position() as usize).clamp(self.counted_to, self.text.len());
            let passed = &self.text.as_bytes()[self.counted_to..at];
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            self.counted_to = at;
            let piece = match reader.read_event().map_err(drop).and_then(refuse_runaway) {
                Ok(Event::Start(tag)) => Piece::Start(Tag(tag)),
                Ok(Event::End(tag)) => Piece::End(lower_case(tag.name().as_ref())),
                Ok(Event::Text(text)) => Piece::Text(String::from_utf8_lossy(&text).into_owned()),
                Ok(Event::CData(text)) => Piece::Text(String::from_utf8_lossy(&text).into_owned()),
                Ok(Event::GeneralRef(name)) => {
                    let written = format!("&{};", String::from_utf8_lossy(&name));
                    Piece::Text(unescape(&written).map_or_else(|_| written.clone(), Into::into))
                }
                Ok(Event::Eof) => {
                    self.reader = None;
                    return None;
                }
                Ok(_) => continue,
                Err(()) => {
                    self.reader = None;
                    return Some(Err(fault!("not-markup").at_line(self.line)));
                }
            };
            return Some(Ok(piece));
        }
    }
}
