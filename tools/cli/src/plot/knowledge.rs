//! Who knows a deed over time, and how they came to know it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use demeanor::memory::Origin;
use demeanor::names::Named;

use super::canvas::{Canvas, Pen};
use super::colors::{self, GROUND};
use super::history::{Census, Deed, Knowers};
use super::{LEFT, MARGIN, RIGHT, ROW, WIDTH, draw_heading};
use crate::stage::{Cast, NOBODY, Party};

pub const MOST_DEEDS: usize = 6;
const NPC_HEIGHT: f64 = 13.0;
const GROUP_HEIGHT: f64 = 56.0;
const ROW_GAP: f64 = 4.0;

/// Every deed, from the one that the most NPCs knew at one time.
pub fn best_known(censuses: &[Census]) -> Vec<&Deed> {
    let mut peaks = BTreeMap::new();
    for (deed, parties) in censuses.iter().flat_map(|census| &census.knowers) {
        let peak: &mut u32 = peaks.entry(deed).or_default();
        *peak = parties.values().flatten().sum::<u32>().max(*peak);
    }
    let mut deeds: Vec<_> = peaks.keys().copied().collect();
    deeds.sort_by_key(|deed| Reverse(peaks[deed]));
    deeds
}

/// Draws a heading, and a row for each NPC and group that ever knows the deed. Returns the rows' top and bottom.
pub fn draw(
    canvas: &mut Canvas,
    y: f64,
    deed: &Deed,
    censuses: &[Census],
    columns: &[f64],
    cast: &Cast,
) -> (f64, f64) {
    let victim = deed.victim.map(|victim| format!(" on {}", cast.name(victim))).unwrap_or_default();
    let doer = deed.by.map_or(NOBODY, |doer| cast.name(doer));
    let top = draw_heading(canvas, &format!("Who knows of {} by {doer}{victim}", deed.action), y);
    draw_legend(canvas, y + 0.8 * ROW);
    let mut y = top;
    for party in cast.parties() {
        let known = |census: &Census| census.knowers.get(deed)?.get(&party).copied();
        let counts: Vec<Knowers> = censuses.iter().map(|census| known(census).unwrap_or_default()).collect();
        let Some(peak @ 1..) = counts.iter().map(|count| count.iter().sum::<u32>()).max() else { continue };
        let (size, is_group) = (cast.members(party).len(), matches!(party, Party::Group(_)));
        let height = if is_group { GROUP_HEIGHT } else { NPC_HEIGHT };
        let middle = y + height / 2.0;
        canvas.block((LEFT, y), (RIGHT, y + height), GROUND);
        canvas.text(&Pen::PLAIN.fit(cast.name(party), LEFT - MARGIN), (MARGIN, middle), Pen::PLAIN);
        if is_group {
            canvas.text(&format!("up to {peak} of {size}"), (RIGHT + 10.0, middle), Pen::FAINT);
        }
        draw_shares(canvas, &counts, columns, y + height, height / size as f64);
        y += height + ROW_GAP;
    }
    (top, y - ROW_GAP)
}

/// Stacks the origins, by drawing each sum over the next larger one. A count holds until the next census.
fn draw_shares(canvas: &mut Canvas, counts: &[Knowers], columns: &[f64], floor: f64, pixels_each: f64) {
    for (index, &origin) in Origin::ALL.iter().enumerate().rev() {
        if counts.iter().all(|count| count[index] == 0) {
            continue;
        }
        let mut points = vec![(LEFT, floor)];
        let rights = columns.iter().skip(1).chain([&RIGHT]);
        for ((count, &left), &right) in counts.iter().zip(columns).zip(rights) {
            let y = floor - pixels_each * f64::from(count[..=index].iter().sum::<u32>());
            points.extend([(left, y), (right, y)]);
        }
        points.push((RIGHT, floor));
        canvas.area(&points, colors::of_origin(origin));
    }
}

fn draw_legend(canvas: &mut Canvas, middle: f64) {
    let mut left = WIDTH - MARGIN;
    for &origin in Origin::ALL.iter().rev() {
        left -= Pen::FAINT.width(origin.name()) + 24.0;
        canvas.block((left, middle - 5.0), (left + 10.0, middle + 5.0), colors::of_origin(origin));
        canvas.text(origin.name(), (left + 14.0, middle), Pen::FAINT);
    }
}
