//! A scene as lines for a designer to read.

use std::io;

use crate::stage::{Cast, Event, Happening, Sample};
use crate::terminal::print;
use crate::time::clock;

pub fn print_event(event: &Event, cast: &Cast) -> io::Result<()> {
    let sign = match event.what {
        Happening::Note(_) => print("").map(|()| '#')?,
        Happening::Step { .. } | Happening::Skip(_) | Happening::Chosen { .. } | Happening::Why(_) => '>',
        _ => ' ',
    };
    let time = format!("{:>7}", clock(event.time));
    print(&format!("{time} {sign} {}", event.words(cast)))?;
    event.details().iter().try_for_each(|line| print(&format!("{}     {line}", " ".repeat(time.len()))))
}

pub fn print_state(sample: &Sample, cast: &Cast, verb: &str) -> io::Result<()> {
    let state = sample.words(cast, sample.attitudes.iter().map(|&(other, _)| other));
    print(&format!("{:>7} = {} {verb}: {state}", clock(sample.time), cast[sample.npc].name))
}
