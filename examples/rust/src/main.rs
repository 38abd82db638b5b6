//! Computes a line's key and looks it up in a pack, as the game does. See docs/game.md.
//!
//! voicebake-lookup PACK CULTURE ZONE NPC KIND TEXT ACCESS TRUST [TELL]

use rusqlite::{Connection, OpenFlags, OptionalExtension};
use std::error::Error;
use xxhash_rust::xxh3::xxh3_128;

const APPLICATION_ID: i64 = 0x5642_4B50;
const FORMAT_VERSION: i64 = 1;

/// `fields` are culture, zone, NPC, kind, base text, access and trust, trimmed and in NFC.
fn line_key(seed: u64, fields: &[String], tell: Option<&str>) -> String {
    let mut bytes = b"VBK1".to_vec();
    bytes.extend(seed.to_le_bytes());
    for field in fields.iter().map(String::as_str).chain([tell.unwrap_or("")]) {
        bytes.extend((field.len() as u32).to_le_bytes());
        bytes.extend(field.as_bytes());
    }
    format!("{:032x}", xxh3_128(&bytes))
}

fn open_pack(path: &str) -> Result<(Connection, u64), Box<dyn Error>> {
    let pack = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let pragma = |name| pack.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if pragma("application_id")? != APPLICATION_ID || pragma("user_version")? != FORMAT_VERSION {
        return Err(format!("{path} is not a version {FORMAT_VERSION} voicebake pack").into());
    }
    let seed: String = pack.query_row("SELECT value FROM manifest WHERE name = 'seed'", [], |row| row.get(0))?;
    Ok((pack, seed.parse()?))
}

fn voiced(pack: &Connection, key: &str) -> rusqlite::Result<Option<String>> {
    pack.query_row("SELECT voiced FROM lines WHERE key = ?", [key], |row| row.get(0)).optional()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if !(8..=9).contains(&arguments.len()) {
        return Err("usage: voicebake-lookup PACK CULTURE ZONE NPC KIND TEXT ACCESS TRUST [TELL]".into());
    }
    let (pack, seed) = open_pack(&arguments[0])?;
    let (written, base, tell) = (&arguments[1..8], &arguments[5], arguments.get(8).map(String::as_str));
    // A line end typed inside a text is keyed as LF, but `ron` keeps its CR. An escaped `\r` is keyed as it is.
    let with_lf: Vec<String> = written.iter().map(|field| field.replace("\r\n", "\n").replace('\r', "\n")).collect();

    for fields in [written, with_lf.as_slice()] {
        let key = line_key(seed, fields, tell);
        if let Some(text) = voiced(&pack, &key)?.or(voiced(&pack, &line_key(seed, fields, None))?) {
            println!("{key}\n{text}");
            return Ok(());
        }
    }
    println!("{}\n{base}", line_key(seed, &with_lf, tell));
    Ok(())
}
