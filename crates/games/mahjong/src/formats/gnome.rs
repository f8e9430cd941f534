//! GNOME Mahjongg's `.map`: markup with any number of `map`s of `tile`s, `row`s, `column`s and `block`s,
//! in whole tiles. It is not quite XML, as it may have several roots and any letter case.

use itsutsu_kit::text::{excerpt, plain_line};
use itsutsu_kit::{Fault, fault};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Design, Designs, below_title, in_layout};

pub(super) fn read(text: &str) -> Option<Designs<'_>> {
    let (text, lines_above) = below_title(text, |line| line.starts_with('<'))?;
    let lowercase = text.to_ascii_lowercase();
    ["<map ", "<map>", "<map\n", "<map\r", "<map\t", "<mahjongg"]
        .iter()
        .find(|tag| lowercase.contains(*tag))?;
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.expand_empty_elements) = (false, true);
    Some(Box::new(Maps { text, reader: Some(reader), counted_to: 0, line: lines_above + 1 }))
}

struct Maps<'a> {
    text: &'a str,
    /// `None` once the markup has ended, or broken.
    reader: Option<Reader<&'a [u8]>>,
    counted_to: usize,
    line: usize,
}

impl Iterator for Maps<'_> {
    type Item = Result<Design, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut map, mut layer): (Option<Result<Design, Fault>>, _) = (None, 0);
        loop {
            let reader = self.reader.as_mut()?;
            let at = (reader.buffer_position() as usize).clamp(self.counted_to, self.text.len());
            let passed = &self.text.as_bytes()[std::mem::replace(&mut self.counted_to, at)..at];
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            match reader.read_event() {
                Ok(Event::Start(tag))
                    if map.is_none() && tag.name().as_ref().eq_ignore_ascii_case(b"map") =>
                {
                    // Old files mark the name for translation with an underscore.
                    let name = attribute(&tag, "name")
                        .or_else(|| attribute(&tag, "_name"))
                        .unwrap_or_default();
                    map = Some(Ok(Design { name, line: Some(self.line), slots: Vec::new() }));
                }
                Ok(Event::Start(tag)) => {
                    if let Some(Ok(design)) = &mut map
                        && let Err(fault) = add(design, &tag, &mut layer)
                    {
                        map = Some(Err(in_layout(&design.name, fault.at_line(self.line))));
                    }
                }
                Ok(Event::End(tag))
                    if map.is_some() && tag.name().as_ref().eq_ignore_ascii_case(b"map") =>
                {
                    return map;
                }
                Ok(Event::End(tag)) if tag.name().as_ref().eq_ignore_ascii_case(b"layer") => {
                    layer = 0
                }
                Ok(Event::Eof) if map.is_none() => self.reader = None,
                Ok(Event::Eof) | Err(_) => {
                    self.reader = None;
                    return Some(Err(fault!("not-markup").at_line(self.line)));
                }
                Ok(_) => {}
            }
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.as_ref().eq_ignore_ascii_case(name.as_bytes()))?;
    let raw = || String::from_utf8_lossy(&found.value).into_owned();
    Some(found.normalized_value(XmlVersion::Implicit1_0).map_or_else(|_| raw(), Into::into))
}

fn add(design: &mut Design, tag: &BytesStart, layer: &mut usize) -> Result<(), Fault> {
    if tag.attributes().with_checks(false).any(|attribute| attribute.is_err()) {
        return Err(fault!("not-markup"));
    }
    let number = |name: &str, scale: f64, default: usize| {
        let Some(text) = attribute(tag, name) else { return Ok(default) };
        let number = plain_line(&text).parse::<f64>().ok().filter(|number| *number >= 0.0);
        number
            .map(|number| (number * scale) as usize)
            .ok_or_else(|| fault!("mahjong-not-a-coordinate", name = name, text = excerpt(&text)))
    };
    let [left, right, top, bottom] = match tag.name().as_ref().to_ascii_lowercase().as_slice() {
        b"tile" => ["x", "x", "y", "y"],
        b"row" => ["left", "right", "y", "y"],
        b"column" => ["x", "x", "top", "bottom"],
        b"block" => ["left", "right", "top", "bottom"],
        b"layer" => return number("z", 1.0, 0).map(|z| *layer = z),
        _ => return Ok(()),
    }
    .map(|name| number(name, 2.0, 0));
    let (columns, z) = ((left?..=right?).step_by(2), number("z", 1.0, *layer)?);
    // An empty span of columns must not be walked for each of countless rows.
    let rows = (top?..=bottom?).step_by(2).take_while(|_| columns.clone().next().is_some());
    rows.flat_map(|y| columns.clone().map(move |x| [x, y, z]))
        .try_for_each(|place| design.add(place))
}
