//! Standard output: colour where it is wanted, JSON, and teaching text.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{ColorChoice, StripStream};
use anstyle::{AnsiColor, Style};
use bouton_coach::{Block, render};
use serde::Serialize;

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const MARKED: Style = AnsiColor::Yellow.on_default().bold();

/// Prose is hard to read in longer lines.
const MOST_COLUMNS: usize = 80;

/// Standard output for text, which loses its colours off a terminal and under `NO_COLOR`.
/// Flush it at the end, so that a failure is seen.
pub(crate) fn text() -> impl Write {
    let out: Box<dyn Write> = match anstream::stdout().current_choice() {
        // What is left between the colours would otherwise be written line by line.
        ColorChoice::Never => Box::new(StripStream::new(Box::new(data()) as Box<dyn Write>)),
        _ => Box::new(anstream::stdout().lock()),
    };
    BufWriter::new(out)
}

/// Standard output for data, which is passed on as it is. Flush it at the end.
pub(crate) fn data() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Writes one line of JSON.
pub(crate) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Prints a command's whole answer as JSON.
pub(crate) fn json(value: &impl Serialize) -> io::Result<()> {
    let mut out = data();
    json_line(&mut out, value)?;
    out.flush()
}

/// Text in a style.
pub(crate) fn paint(style: Style, text: impl Display) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{style}")?;
        text.fmt(f)?;
        write!(f, "{style:#}")
    })
}

/// The columns that prose is wrapped to.
pub(crate) fn width() -> usize {
    let columns = io::stdout().is_terminal().then(ratatui::crossterm::terminal::size);
    let columns = columns.and_then(Result::ok).filter(|&(columns, _)| columns > 0);
    columns.map_or(MOST_COLUMNS, |(columns, _)| MOST_COLUMNS.min(columns.into()))
}

/// Writes an explanation, a hint or a card.
pub(crate) fn blocks(out: &mut impl Write, blocks: &[Block]) -> io::Result<()> {
    for line in render::lines(blocks, width()) {
        for span in line {
            let style = match span.style {
                render::Style::Heading => STRONG,
                render::Style::Marked => MARKED,
                render::Style::Faint => FAINT,
                _ => Style::new(),
            };
            write!(out, "{}", paint(style, span.text))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// As [`blocks`], for more of them than should be held at once.
pub(crate) fn each_block(out: &mut impl Write, all: impl Iterator<Item = Block>) -> io::Result<()> {
    let mut is_attached = true;
    for block in all {
        if !is_attached {
            writeln!(out)?;
        }
        is_attached = matches!(block, Block::Heading { .. });
        blocks(out, &[block])?;
    }
    Ok(())
}
