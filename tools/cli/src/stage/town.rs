//! Taking the steps that concern a whole town, and doing for it what a game does each frame.

use anyhow::Result;
use demeanor::world::{Area, Deed, FactionHandle, SocialEventData, Source, Town};

use super::words::{Recollection, Words, place_words};
use super::{Audience, Happening, Stage, TownStep, id};
use crate::time::counted;

fn area_words(area: &Area, reached: usize) -> String {
    let reached = counted(reached as f64, "NPC");
    format!("{reached} within {} m of {}", area.radius, place_words(area.center))
}

impl<A: Audience> Stage<A> {
    pub(super) fn words(&self) -> Words<'_> {
        Words { world: &self.world, cast: &self.cast }
    }

    /// Returns what it did, in words.
    pub(super) fn perform_in_town(&mut self, step: &TownStep) -> Result<String> {
        Ok(match *step {
            TownStep::Deed { act, at } => {
                let deed = Deed { doer: Source { actor: id(act.by), position: at }, ..act.into() };
                let reach = Town(&mut self.world).report_deed(&deed)?;
                let words = self.words().act(act)?;
                format!("{words}: {} in view, {} in earshot", reach.in_view, reach.in_earshot)
            }
            TownStep::ActionInArea(area, act) => {
                let doer = Source::actor(id(act.by));
                let reached = self.world.feed_action_in_area(&area, act.action, act.scale, doer)?;
                format!("{} on {}", self.words().act(act)?, area_words(&area, reached))
            }
            TownStep::WitnessInArea(area, act) => {
                let reached = self.world.witness_in_area(&area, &act.into())?;
                format!("{} is seen by {}", self.words().act(act)?, area_words(&area, reached))
            }
            TownStep::FeelInArea(area, felt) => {
                let reached =
                    self.world.feel_in_area(&area, felt.emotion, felt.intensity, felt.source.into())?;
                format!("{} strikes {}", self.words().felt(felt), area_words(&area, reached))
            }
            TownStep::Disguise { who, alias } => {
                Town(&mut self.world).set_disguise(who.id(), id(alias))?;
                let name = &self.cast[who].name;
                match alias {
                    Some(alias) if alias == who => format!("{name} takes the disguise off"),
                    Some(alias) => format!("{name} is disguised as {}", self.cast[alias].name),
                    None => format!("{name} cannot be recognised"),
                }
            }
            TownStep::Reveal(unmasking) => {
                Town(&mut self.world).reveal(&unmasking.into())?;
                format!("everyone learns {}", self.words().unmasking(unmasking)?)
            }
            TownStep::Forgive(faction, pardon) => {
                Town(&mut self.world).pardon(faction, pardon.who.id(), pardon.action, pardon.share)?;
                let who = if faction == FactionHandle::NONE {
                    "everyone"
                } else {
                    self.world.faction_name(faction)?
                };
                format!("{who} forgives {}", self.words().pardon(pardon)?)
            }
            TownStep::Standing { faction, toward, standing } => {
                Town(&mut self.world).set_standing(faction, toward.id(), standing)?;
                let faction = self.world.faction_name(faction)?;
                format!("{faction}'s standing toward {} is {standing:+}", self.cast[toward].name)
            }
        })
    }

    /// Answers every open line of sight, and then tells the social events.
    pub(super) fn poll_town(&mut self) -> Result<()> {
        while let Some(line) = Town(&mut self.world).poll_sight_line() {
            let is_clear = !self.walls.iter().any(|wall| wall.blocks(line.from, line.to));
            Town(&mut self.world).answer_sight_line(line.ticket, is_clear)?;
        }
        while let Some(event) = Town(&mut self.world).poll_event() {
            let Some(who) = self.cast.with_id(event.id) else { continue };
            let member = |id| self.cast.with_id(id);
            let what = match event.what {
                SocialEventData::DeedLearnt { memory, teller } => Happening::DeedLearnt {
                    memory: Recollection::of(&memory, &self.world, &self.cast),
                    teller: member(teller),
                },
                SocialEventData::AttitudeChanged { toward, attitude, band, previous } => {
                    Happening::Band { toward: member(toward), attitude, band, previous }
                }
                SocialEventData::SoundHeard { action, volume, .. } => {
                    Happening::SoundHeard { action: self.world.action_name(action)?.to_owned(), volume }
                }
                SocialEventData::Noticed { who } => Happening::Noticed(member(who)),
            };
            self.tell(Some(who), what)?;
        }
        Ok(())
    }
}
