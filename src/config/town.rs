//! The keys of the senses, of steering and of social events.

use std::ops::RangeInclusive;

use super::ConfigError;
use super::document::Node;
use super::fields::{self, Field, SIGNED, Slot, field, flag, number, seconds};
use crate::memory::BandEdges;
use crate::senses::{SenseParams, SensingParams, SteeringParams};

const METERS: RangeInclusive<f32> = 0.0..=1000.0;

/// Which social events a world sends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EventParams {
    pub deeds: bool,
    pub attitudes: bool,
    pub sounds: bool,
    pub noticing: bool,
    pub bands: BandEdges,
}

impl EventParams {
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            flag("deeds", &mut self.deeds).about("Whether to send an event when an NPC learns of a deed."),
            flag("attitudes", &mut self.attitudes)
                .about("The same when an attitude moves into another band."),
            flag("sounds", &mut self.sounds).about("The same when an NPC hears a deed that it does not see."),
            flag("noticing", &mut self.noticing).about("The same when an NPC notices someone."),
            field("band_edges", Slot::Numbers(&mut self.bands.0, SIGNED))
                .about("The attitudes between hostile, cold, neutral, warm and friendly."),
        ]
    }

    pub(super) fn read(&mut self, node: &Node) -> Result<(), ConfigError> {
        fields::read(&mut self.fields(), node)?;
        let [hostile, cold, warm, friendly] = self.bands.0;
        if hostile <= cold && cold < 0.0 && 0.0 < warm && warm <= friendly {
            return Ok(());
        }
        node.read_key(
            "band_edges",
            |edges| Err(edges.error("the edges must rise, two below 0 and two above")),
        )
        .map(|_: Option<()>| ())
    }
}

impl SensingParams {
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            number("rounds_per_second", &mut self.rounds_per_second, 0.1..=30.0)
                .about("How often each NPC looks about. The NPCs take turns over the frames of a round."),
            seconds("answer_seconds", &mut self.answer_seconds, 0.01..=60.0)
                .about("How long the game has to answer for a line of sight, before it counts as blocked."),
        ]
    }
}

pub(super) fn senses(params: &mut SenseParams) -> Vec<Field<'_>> {
    vec![
        number("sight_meters", &mut params.sight_meters, METERS)
            .about("How far it sees a deed. At 0 it is blind."),
        number("field_of_view_degrees", &mut params.field_of_view_degrees, 0.0..=360.0)
            .about("The whole angle that it sees, about the way that its body faces."),
        number("hearing", &mut params.hearing, 0.0..=10.0)
            .about("A factor on how far it hears. At 0 it is deaf."),
        number("notice_meters", &mut params.notice_meters, METERS)
            .about("It notices and meets those in view this near."),
        seconds("glance_seconds", &mut params.glance_seconds, 0.0..=60.0)
            .about("How long it looks at a newcomer or toward a sound."),
        number("gossip_meters", &mut params.gossip_meters, METERS).about("How near a listener must be."),
        number("gossips_per_minute", &mut params.gossips_per_minute, 0.0..=60.0)
            .about("How often it tells a neighbour its news, in stepped time."),
    ]
}

pub(super) fn steering(params: &mut SteeringParams) -> Vec<Field<'_>> {
    vec![
        number("flee_meters", &mut params.flee_meters, METERS)
            .about("How far it runs from what frightens it."),
        number("keep_away_meters", &mut params.keep_away_meters, METERS)
            .about("The distance that it keeps from what it is wary of, annoyed by or disgusted by."),
        number("approach_meters", &mut params.approach_meters, METERS)
            .about("From how far it comes to what angers or gladdens it."),
        number("stop_meters", &mut params.stop_meters, METERS).about("How near it then comes."),
    ]
}
