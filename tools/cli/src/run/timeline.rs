//! A scene as lines for a designer to read.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use demeanor::names::Named;
use demeanor::world::World;

use crate::stage::{Cast, Event, Happening, Party, Sample};
use crate::terminal::print;
use crate::time::clock;

pub fn print_event(event: &Event, cast: &Cast) -> io::Result<()> {
    let sign = match event.what {
        Happening::Note(_) => print("").map(|()| '#')?,
        Happening::Expectation(_) => '?',
        ref what if what.is_scripted() => '>',
        _ => ' ',
    };
    let time = format!("{:>7}", clock(event.time));
    print(&format!("{time} {sign} {}", event.words(cast)))?;
    event.details(cast).iter().try_for_each(|line| print(&format!("{}     {line}", " ".repeat(time.len()))))
}

pub fn print_state(sample: &Sample, cast: &Cast, verb: &str) -> io::Result<()> {
    let state = sample.words(cast, sample.attitudes.iter().map(|&(other, _)| other));
    print(&format!("{:>7} = {} {verb}: {state}", clock(sample.time), cast[sample.npc].name))
}

/// How many of a group have each feeling, and its mean attitudes.
pub fn group_line(world: &World, cast: &Cast, group: Party, verb: &str) -> Result<String> {
    let npcs = cast.members(group).map(|who| cast.handle(who)).collect::<Result<Vec<_>>>()?;
    let mut counts = BTreeMap::new();
    for &npc in &npcs {
        *counts.entry(world.feeling(npc)?.label.name()).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let feelings: Vec<_> = counts.iter().map(|(label, count)| format!("{label} in {count}")).collect();
    let mut line =
        format!("{:>7} = {} {verb}: feeling {}", clock(world.time()), cast.name(group), feelings.join(", "));
    for other in cast.principals() {
        let sum = npcs.iter().map(|&npc| world.attitude(npc, other.id())).sum::<Result<f32, _>>()?;
        if sum != 0.0 {
            line += &format!("; mean attitude to {} {:+.2}", cast[other].name, sum / npcs.len() as f32);
        }
    }
    Ok(line)
}
