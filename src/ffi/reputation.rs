//! Standings, amends, culprits and social events.

use super::registry::call;
use super::*;
use crate::memory::Revelation;
use crate::world::{ActionHandle, SocialEvent, SocialEventData, Town};

/// That some deeds, which were put down to an alias or to nobody, were a culprit's.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnRevelation {
    /// Who seemed to do them, or 0 for deeds by nobody.
    pub alias: DmnId,
    /// Who did.
    pub culprit: DmnId,
    /// Only deeds to this victim, or with 0, to anyone.
    pub victim: DmnId,
    /// Only deeds of this action, or with a zero handle, of any.
    pub action: DmnAction,
    /// Ignored.
    pub padding: u32,
}

/// Something that an NPC has learnt, heard or noticed, or a change in its attitude. Fields that its kind does not
/// use are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnSocialEvent {
    /// To whom it happened. The event outlives a destroyed NPC.
    pub npc: DmnNpc,
    /// That NPC's id.
    pub id: DmnId,
    /// The deed's doer as the NPC knows it, whom the attitude is toward, or who was noticed.
    pub toward: DmnId,
    /// The deed's victim.
    pub victim: DmnId,
    /// The NPC that told of the deed.
    pub teller: DmnId,
    /// What happened.
    pub kind: DmnSocialEventKind,
    /// Of the deed or the sound.
    pub action: DmnAction,
    /// How the NPC knows of the deed.
    pub origin: DmnOrigin,
    /// What it feels toward the doer for it.
    pub emotion: DmnEmotion,
    /// The strength of that emotion, the new attitude, or the sound's volume in 0..1.
    pub value: f32,
    /// Of the new attitude.
    pub band: DmnBand,
    /// The band that the attitude was in.
    pub previous_band: DmnBand,
    /// Where the sound came from.
    pub position: DmnVec3,
}

impl From<DmnRevelation> for Revelation {
    fn from(DmnRevelation { alias, culprit, victim, action, .. }: DmnRevelation) -> Self {
        Self { alias, culprit, victim, action: ActionHandle::from(action).0 }
    }
}

impl From<SocialEvent> for DmnSocialEvent {
    fn from(SocialEvent { npc, id, what }: SocialEvent) -> Self {
        let blank = Self { npc: npc.into(), id, ..Self::default() };
        match what {
            SocialEventData::DeedLearnt { memory, teller } => Self {
                kind: DMN_SOCIAL_DEED_LEARNT,
                toward: memory.actor,
                victim: memory.victim,
                teller,
                action: memory.action.into(),
                origin: memory.origin.into(),
                emotion: memory.emotion.into(),
                value: memory.strength,
                ..blank
            },
            SocialEventData::AttitudeChanged { toward, attitude, band, previous } => Self {
                kind: DMN_SOCIAL_ATTITUDE_CHANGED,
                toward,
                value: attitude,
                band: band.into(),
                previous_band: previous.into(),
                ..blank
            },
            SocialEventData::SoundHeard { action, place, volume } => Self {
                kind: DMN_SOCIAL_SOUND_HEARD,
                action: action.into(),
                value: volume,
                position: place.into(),
                ..blank
            },
            SocialEventData::Noticed { who } => Self { kind: DMN_SOCIAL_NOTICED, toward: who, ..blank },
        }
    }
}

/// # Reputation and amends
///
/// A faction's standing toward someone, in -1..1. What its members know moves it, and each member takes on a share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_faction_standing(
    world: DmnWorld,
    faction: DmnFaction,
    toward: DmnId,
    out: *mut f32,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Town(world).standing(faction.into(), toward)))
}

/// Replaces a faction's standing toward someone by one that does not fade. Later deeds add to it.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_faction_set_standing(
    world: DmnWorld,
    faction: DmnFaction,
    toward: DmnId,
    standing: f32,
) -> DmnStatus {
    call(world, |world| Town(world).set_standing(faction.into(), toward, standing))
}

/// An NPC forgives a share, in 0..1, of what an actor has done so far by one action. Other deeds still count, and
/// so does its faction's standing. Hearing of the forgiven deeds again does not bring the grudge back.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_forgive(
    world: DmnWorld,
    npc: DmnNpc,
    actor: DmnId,
    action: DmnAction,
    share: f32,
) -> DmnStatus {
    call(world, |world| Town(world).forgive(npc.into(), actor, action.into(), share))
}

/// A faction and all its members forgive in the same way, as when a fine is paid. With a zero handle, everyone does.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_forgive(
    world: DmnWorld,
    faction: DmnFaction,
    actor: DmnId,
    action: DmnAction,
    share: f32,
) -> DmnStatus {
    call(world, |world| Town(world).pardon(faction.into(), actor, action.into(), share))
}

/// An NPC learns who did some deeds, and holds them against the culprit from then on. `count` may be NULL, and gets
/// the number of its memories that this concerns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_reveal(
    world: DmnWorld,
    npc: DmnNpc,
    revelation: *const DmnRevelation,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let memories =
            Town(world).reveal_to(npc.into(), &pointers::read("revelation", revelation)?.into())?;
        pointers::write_if_asked(count, memories as u32);
        Ok(())
    })
}

/// Every NPC and faction learns it. With no action and no victim, a culprit who is disguised as the alias loses the
/// disguise. `count` may be NULL, and gets the number of NPCs that knew of such a deed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_reveal(
    world: DmnWorld,
    revelation: *const DmnRevelation,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let knowing = Town(world).reveal(&pointers::read("revelation", revelation)?.into())?;
        pointers::write_if_asked(count, knowing as u32);
        Ok(())
    })
}

/// The band in which an NPC's attitude toward someone lies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_band(
    world: DmnWorld,
    npc: DmnNpc,
    toward: DmnId,
    out: *mut DmnBand,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Town(world).band(npc.into(), toward)))
}

/// Takes up to capacity social events, oldest first. The config's table `events` says which are sent. A game that
/// does not poll loses the oldest, and a load drops those that wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_poll_social_events(
    world: DmnWorld,
    out: *mut DmnSocialEvent,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let mut town = Town(world);
        pointers::write_polled(out, capacity, count, || town.poll_event())
    })
}
