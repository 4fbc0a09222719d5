//! One report of a deed, of which the victim, the onlookers and those in earshot each get their part.

use super::{Purpose, SocialEventData, Town};
use crate::math::{Real, Vec3};
use crate::world::trace::{Cause, Note};
use crate::world::view::NpcMut;
use crate::world::{ActionHandle, Area, Deed, Id, Result, Source, World};

/// Whom a deed reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeedReach {
    /// Whether its victim is an NPC.
    pub reached_victim: bool,
    /// The NPCs that had it in range and in their field of view. A line of sight may yet block any of them.
    pub in_view: u32,
    /// The others that heard it.
    pub in_earshot: u32,
}

/// A deed as one NPC would see it and hear it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub action: ActionHandle,
    pub scale: f32,
    /// Who seemed to do it, and who did.
    pub doer: Id,
    pub real_doer: Id,
    pub victim: Id,
    /// Where the doer was, and where the sound came from.
    pub place: Vec3,
    pub sound_place: Vec3,
    pub vividness: f32,
    pub volume: f32,
}

impl Town<&mut World> {
    /// Does a deed to its victim, if that is an NPC, and lets those around see it or hear it.
    pub fn report_deed(&mut self, deed: &Deed) -> Result<DeedReach> {
        let (mut npcs, crowd, scratch) = self.0.borrow_parts();
        let Deed { action, scale, doer, victim } = deed.validate(npcs.definitions, npcs.population)?;
        let (definition, most) = (npcs.definitions.action(action)?, npcs.definitions.reach);
        let seen = Source {
            actor: npcs.society.identities.apparent(doer.actor),
            position: doer.position.or_else(|| npcs.population.position_of(doer.actor)),
        };
        let victims_place = npcs.population.position_of(victim);
        let places = seen.position.or(victims_place).zip(victims_place.or(seen.position));
        let places = places.filter(|_| most.has_senses() && scale > 0.0);
        scratch.found.clear();
        if let Some((place, sound_place)) = places {
            let earshot =
                (sound_place - place).snap(1e-9).length() + definition.loudness_meters * most.hearing;
            let around = Area { center: place, radius: most.sight_meters.at_least(earshot), falloff: 0.0 };
            around.gather(&crowd.grid, npcs.population, &[doer.actor, victim], &mut scratch.found)?;
        }

        let mut reach = DeedReach::default();
        if let Some(victim) = npcs.population.npcs.find(victim).filter(|_| scale > 0.0) {
            let mut victim = npcs.get(victim);
            victim.apply_action(action, definition, scale, seen);
            victim.keep_in_mind(seen.actor);
            reach.reached_victim = true;
        }
        let Some((place, sound_place)) = places else { return Ok(reach) };
        for &(index, _) in &scratch.found {
            let mut npc = npcs.get(index as usize);
            let (senses, pose) = (&npc.archetype.senses, npc.view().lane().pose());
            let vividness = senses.vividness(&pose, place);
            let volume =
                senses.volume(definition.loudness_meters, (sound_place - pose.position).snap(1e-9).length());
            let (doer, real_doer) = (seen.actor, doer.actor);
            let sighting =
                Sighting { action, scale, doer, real_doer, victim, place, sound_place, vividness, volume };
            if vividness > 0.0 {
                reach.in_view += 1;
                crowd.sensing.lines.ask(&mut npcs, index as usize, Purpose::Deed(sighting));
            } else if volume > 0.0 {
                reach.in_earshot += 1;
                npc.take_in(&sighting, false);
            }
        }
        Ok(reach)
    }
}

impl NpcMut<'_> {
    /// The NPC sees a deed, or else hears what it can of it. Nothing happens if the config has lost its action.
    pub(super) fn take_in(&mut self, sighting: &Sighting, sees: bool) {
        let Sighting { action, scale, victim, vividness, volume, .. } = *sighting;
        let Ok(definition) = self.definitions.action(action) else { return };
        if sees && self.population.actors.make_room().is_ok() {
            let doer = Source { actor: sighting.doer, position: Some(sighting.place) };
            if self.witness(&Deed { action, scale, doer, victim }, vividness).is_ok() {
                self.glance(doer);
                self.keep_in_mind(doer.actor);
            }
        } else if volume > 0.0 {
            let (source, note) = (Source::at(sighting.sound_place), Note::new(Cause::Sound(action), 0));
            self.feel(
                &definition.sound_emotions,
                source,
                Note { scale: volume * scale.at_most(1.0), ..note },
            );
            self.glance(source);
            let place = self.population.space.outward_position(sighting.sound_place);
            self.send_social(SocialEventData::SoundHeard { action, place, volume });
        }
    }
}
