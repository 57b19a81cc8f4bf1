//! The files that flags such as `--out` name. None replaces a file of another kind unasked.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bouton_sweep::disk;

/// How far into a file [`head`] looks.
const HEAD: u64 = 1 << 20;

/// What a command writes.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    /// Such as "a certificate".
    pub(crate) name: &'static str,
    /// Whether a file with this content is one, from this or an earlier version.
    pub(crate) is_one: fn(&mut dyn Read) -> io::Result<bool>,
}

/// The start of a file, as text.
pub(crate) fn head(file: &mut dyn Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(HEAD).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

// The flag of every command that writes a `Destination`. Clap would show a doc comment as theirs.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Overwrite {
    /// Replace the file even if it holds something of another kind
    #[arg(long)]
    force: bool,
}

pub(crate) struct Destination {
    path: PathBuf,
    kind: Kind,
    overwrite: Overwrite,
}

impl Destination {
    /// Checks the path and changes nothing. Call it before the work, which may take hours.
    pub(crate) fn new(path: &Path, kind: Kind, overwrite: Overwrite) -> Result<Self> {
        let destination = Self { path: path.into(), kind, overwrite };
        let check = || {
            ensure!(!path.is_dir(), "it is a folder");
            if !destination.is_stream() {
                destination.check_kind()?;
                disk::check_replaceable(path).map_err(|error| io::Error::from(error.kind()))?;
            }
            Ok(())
        };
        check().with_context(|| destination.unwritable())?;
        Ok(destination)
    }

    /// Writes the whole file, or else leaves the old one as it was.
    pub(crate) fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let attempt = || {
            if self.is_stream() {
                let mut out = BufWriter::new(File::options().write(true).open(&self.path)?);
                write(&mut out)?;
                return anyhow::Ok(out.flush()?);
            }
            // Another file may have taken the name during the work.
            self.check_kind()?;
            Ok(disk::replace(&self.path, write)?)
        };
        attempt().with_context(|| self.unwritable())
    }

    /// A pipe or a device, such as `/dev/stdout`, has no content to lose.
    fn is_stream(&self) -> bool {
        self.path.metadata().is_ok_and(|found| !found.is_file())
    }

    fn check_kind(&self) -> Result<()> {
        let has_content = self.path.metadata().is_ok_and(|found| found.len() > 0);
        if has_content && !self.overwrite.force {
            ensure!(
                (self.kind.is_one)(&mut BufReader::new(File::open(&self.path)?))?,
                "it exists, and is not {}. Name another file, or add --force to replace it",
                self.kind.name
            );
        }
        Ok(())
    }

    fn unwritable(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

/// Has a write past a limit on file size fail as on a full disk, and not end the process.
pub(crate) fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    Ok(())
}
