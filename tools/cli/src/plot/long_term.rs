//! The plot of the long term. Its axis is the calendar, with skips to scale.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Pen};
use super::chart::{Panel, Series, foremost, signed};
use super::colors::{FAINT_INK, INK, RULE};
use super::history::{Census, History};
use super::marks::Marks;
use super::{GAP, LEFT, MARGIN, RIGHT, ROW, WIDTH, draw_heading, draw_title, knowledge};
use crate::stage::{Cast, Party};
use crate::time::{self, DAY, HOUR, MINUTE, YEAR};

const MOST_TICKS: f64 = 10.0;
/// The units of the axis, each with the multiples of it that may lie between two ticks.
const TICKS: [(f64, &str, &[f64]); 5] = [
    (1.0, "second", &[1.0, 2.0, 5.0, 10.0, 30.0]),
    (MINUTE, "minute", &[1.0, 2.0, 5.0, 10.0, 30.0]),
    (HOUR, "hour", &[1.0, 2.0, 6.0, 12.0]),
    (DAY, "day", &[1.0, 2.0, 7.0, 14.0, 30.0, 90.0]),
    (YEAR, "year", &[1.0, 2.0, 5.0, 10.0, 25.0]),
];

/// From the start of the calendar to so many seconds.
struct Calendar(f64);

impl Calendar {
    fn x(&self, seconds: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * seconds / self.0
    }

    fn draw(&self, canvas: &mut Canvas, y: f64) {
        let mut spacings = TICKS
            .iter()
            .flat_map(|&(length, unit, counts)| counts.iter().map(move |&count| (length, unit, count)));
        let fitting = spacings.find(|(length, _, count)| length * count * MOST_TICKS >= self.0);
        let (length, unit, count) = fitting.unwrap_or((YEAR, "year", 100.0));
        for tick in 0..=(self.0 / (length * count)) as u32 {
            let units = f64::from(tick) * count;
            let x = self.x(units * length);
            canvas.line(&[(x, y), (x, y + 4.0)], FAINT_INK, 1.0);
            canvas.text(
                &time::counted(units, unit),
                (x, y + 13.0),
                Pen { color: FAINT_INK, ..Pen::CENTERED },
            );
        }
    }
}

pub fn draw(title: Option<&str>, history: &History, cast: &Cast) -> String {
    let censuses = &history.censuses[..];
    let calendar = Calendar(censuses.last().map_or(0.0, |last| last.calendar).max(1.0));
    let columns: Vec<_> = censuses.iter().map(|census| calendar.x(census.calendar)).collect();
    let notes = Marks::new(
        history.notes.iter().map(|(at, text)| (calendar.x(*at), text.clone(), Pen::BOLD)).collect(),
    );

    let mut canvas = Canvas::default();
    let mut y = draw_title(&mut canvas, title);
    notes.draw_notice(&mut canvas, y + ROW / 2.0);
    y += ROW;
    notes.draw(&mut canvas, y, y + notes.height() + GAP / 2.0);
    y += notes.height() + GAP / 2.0;
    let finish_section = |canvas: &mut Canvas, top: f64, bottom: f64| {
        notes.columns().for_each(|x| canvas.line(&[(x, top), (x, bottom)], INK.faint(0.2), 1.0));
        calendar.draw(canvas, bottom);
        bottom + GAP + ROW
    };

    let parties = cast.parties().map(|party| (heading(party, cast), panels(party, censuses, cast)));
    for (heading, panels) in parties.chain(standings(censuses, cast)) {
        let top = draw_heading(&mut canvas, &heading, y);
        y = top;
        for panel in panels {
            panel.draw_ground(&mut canvas, y);
            panel.draw(&mut canvas, y, &columns);
            y += panel.height + GAP;
        }
        y = finish_section(&mut canvas, top, y - GAP);
    }
    let deeds = knowledge::best_known(censuses);
    for deed in deeds.iter().take(knowledge::MOST_DEEDS) {
        let (top, bottom) = knowledge::draw(&mut canvas, y, deed, censuses, &columns, cast);
        y = finish_section(&mut canvas, top, bottom);
    }
    if let count @ 1.. = deeds.len().saturating_sub(knowledge::MOST_DEEDS) {
        canvas.line(&[(MARGIN, y), (WIDTH - MARGIN, y)], RULE, 1.0);
        let notice = format!("not drawn: {} that fewer know", time::counted(count as f64, "deed"));
        canvas.text(&notice, (WIDTH - MARGIN, y + 0.8 * ROW), Pen::SCALE);
        y += 2.0 * ROW;
    }
    canvas.into_svg((WIDTH, y))
}

fn heading(party: Party, cast: &Cast) -> String {
    match party {
        Party::One(_) => cast.name(party).to_owned(),
        Party::Group(_) => format!("{}, the mean of {}", cast.name(party), cast.members(party).len()),
    }
}

fn series(name: &str, censuses: &[Census], read: impl Fn(&Census) -> Option<f32>) -> Series {
    let values = censuses.iter().map(|census| read(census).unwrap_or(0.0).into()).collect();
    Series { name: name.to_owned(), family: None, values }
}

fn panels(party: Party, censuses: &[Census], cast: &Cast) -> Vec<Panel> {
    let mood = vec![
        series("pleasure", censuses, |now| Some(now.moods.get(&party)?.x)),
        series("arousal", censuses, |now| Some(now.moods.get(&party)?.y)),
        series("dominance", censuses, |now| Some(now.moods.get(&party)?.z)),
    ];
    let attitudes = foremost(cast.principals().map(|other| {
        series(&format!("to {}", cast[other].name), censuses, |now| {
            now.attitudes.get(&(party, other)).copied()
        })
    }));
    let mut panels = vec![
        signed("Attitude", 84.0, &[0.25, 0.5, 1.0], attitudes),
        signed("Mood", 64.0, &[0.1, 0.2, 0.4, 0.6, 1.0], mood),
    ];
    panels.retain(|panel| !panel.series.is_empty());
    panels
}

/// A heading and a panel for each faction that has had a standing toward anyone.
fn standings(censuses: &[Census], cast: &Cast) -> Vec<(String, Vec<Panel>)> {
    let factions: BTreeSet<_> =
        censuses.iter().flat_map(|census| census.standings.keys()).map(|(faction, _)| faction).collect();
    let section = |faction: &String| {
        let lines = foremost(cast.principals().map(|other| {
            let key = (faction.clone(), other);
            series(&format!("to {}", cast[other].name), censuses, |now| now.standings.get(&key).copied())
        }));
        (!lines.is_empty())
            .then(|| (format!("faction {faction}"), vec![signed("Standing", 84.0, &[1.0], lines)]))
    };
    factions.into_iter().filter_map(section).collect()
}
