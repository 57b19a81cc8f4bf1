//! The version of a certificate's layout. Each kind reads all of its own from 1 to the newest.

use serde::{Deserialize, Deserializer, de};

pub(crate) fn check_format<const NEWEST: u64>(format: u64) -> Result<u64, String> {
    match format {
        0 => Err("there is no format 0".to_owned()),
        _ if format > NEWEST => Err(format!("format {format} needs a newer version of Bouton")),
        _ => Ok(format),
    }
}

/// Refuses a newer format as soon as it is read, before its other keys can be misunderstood.
pub(crate) fn known_format<'de, const NEWEST: u64, D: Deserializer<'de>>(
    input: D,
) -> Result<u64, D::Error> {
    check_format::<NEWEST>(u64::deserialize(input)?).map_err(de::Error::custom)
}
