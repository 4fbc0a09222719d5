//! Saves and restores what a town adds: names, disguises, standings, pardons, attention and lines of sight.

use super::Loader;
use super::envelope::damaged;
use super::read_npc::Lag;
use super::sections::Visitor;
use super::v2::{self, Npc, SightPurpose, World as Saved};
use super::values::{Name, Tag, Text, Within, triple, vector};
use super::walk_npc::name;
use crate::memory::{DEEDS_PER_STANDING, KnownDeed, Pardon};
use crate::senses::Noticed;
use crate::world::town::{Purpose, Question, Sighting};
use crate::world::view::NpcRef;
use crate::world::{ActionHandle, Definitions, FactionHandle, FeelingCause, Result, World};

fn saved_pardon<'a>(pardon: &Pardon, definitions: &'a Definitions) -> Option<v2::Pardon<'a>> {
    let action = name(&definitions.actions, pardon.action)?;
    Some(v2::Pardon { actor: pardon.actor, action, date: pardon.date.into(), left: pardon.left.into() })
}

fn restored_pardon(saved: &v2::Pardon, definitions: &mut Definitions, lag: Lag) -> Pardon {
    let action = definitions.actions.add(saved.action.0);
    Pardon { actor: saved.actor, action, date: lag.date(saved.date), left: saved.left.0 }
}

pub(super) fn walk_npc_in_town<V: Visitor>(out: &mut V, npc: NpcRef) {
    let Some(town) = npc.town() else { return };
    let noticed = (0..).zip(&town.attention.noticed).filter(|(_, known)| known.actor != 0);
    out.list(Npc::noticed(), noticed.map(|(place, known)| (place, known.actor, known.last_seen.into())));
    out.value(Npc::glance_ends(), town.attention.glance_ends.map(Within));
    out.value(Npc::next_glance(), town.attention.next_glance.map(Within));
    out.list(
        Npc::pardons(),
        town.pardons.0.iter().filter_map(|pardon| saved_pardon(pardon, npc.definitions)),
    );
    let cause = town.cause.map(|FeelingCause { kind, emotion, actor, action, victim }| v2::FeelingCause {
        kind: Tag(kind),
        emotion: Tag(emotion),
        actor,
        action: name(&npc.definitions.actions, action.0),
        victim,
    });
    out.value(Npc::feeling_cause(), cause);
    if V::SAVES {
        out.list(Npc::bands(), town.bands.iter().map(|&(actor, band)| (actor, Tag(band))));
    }
}

pub(super) fn walk_town<V: Visitor>(out: &mut V, world: &World) {
    let World { definitions, society, crowd, .. } = world;
    if V::SAVES {
        out.list(Saved::names(), society.identities.names.iter().map(|(&id, name)| (id, Text(name))));
    }
    out.list(Saved::disguises(), society.identities.disguises.iter().map(|(&actor, &alias)| (actor, alias)));

    let faction = |handle: FactionHandle| name(&definitions.factions, handle.0);
    if V::SAVES {
        let changed = world.events.social.changed_standings.iter();
        out.list(
            Saved::changed_standings(),
            changed.filter_map(|&(of, toward, time)| Some((faction(of)?, toward, time.into()))),
        );
    }
    let named =
        society.reputations.standings.iter().filter_map(|(&handle, all)| Some((faction(handle)?, all)));
    let standings =
        named.flat_map(|(faction, all)| all.iter().map(move |(&actor, standing)| (faction, actor, standing)));
    out.list(
        Saved::standings(),
        standings.clone().map(|(faction, actor, standing)| (faction, actor, standing.base.into())),
    );
    let deeds = standings.flat_map(|(faction, actor, standing)| {
        standing.deeds.iter().filter_map(move |&KnownDeed { action, victim, regard, since, seconds }| {
            let (action, regard, since) = (name(&definitions.actions, action)?, regard.into(), since.into());
            Some(v2::KnownDeed { faction, actor, action, victim, regard, since, seconds: seconds.into() })
        })
    });
    out.list(Saved::known_deeds(), deeds);
    let pardons = society.reputations.pardons.iter().flat_map(|(&handle, pardons)| {
        pardons.0.iter().filter_map(move |pardon| Some((faction(handle), saved_pardon(pardon, definitions)?)))
    });
    out.list(Saved::pardons(), pardons);

    out.value(Saved::last_sight_ticket(), crowd.sensing.lines.last_ticket);
    let lines = crowd.sensing.lines.open();
    out.list(
        Saved::sight_lines(),
        lines.filter_map(|(question, purpose)| saved_line(question, purpose, world)),
    );
}

/// A line of sight, unless one of its NPCs is gone.
fn saved_line<'a>(question: &Question, purpose: Purpose, world: &'a World) -> Option<v2::SightLine<'a>> {
    let slot = |npc| world.population.npcs.resolve(npc).ok().map(|slot| slot as u32);
    let purpose = match purpose {
        Purpose::Notice(actor) => SightPurpose::Notice(actor),
        Purpose::Gossip(listener) => SightPurpose::Gossip(slot(listener)?),
        Purpose::Deed(seen) => SightPurpose::Deed {
            action: name(&world.definitions.actions, seen.action.0)?,
            scale: seen.scale.into(),
            people: [seen.doer, seen.real_doer, seen.victim],
            places: [seen.place, seen.sound_place].map(triple),
            vividness: seen.vividness.into(),
            volume: seen.volume.into(),
        },
    };
    Some(v2::SightLine {
        ticket: question.ticket,
        npc: slot(question.npc)?,
        asked_at: question.asked_at.into(),
        purpose,
    })
}

impl Loader<'_> {
    /// Restores what [`walk_npc_in_town`] saves.
    pub(super) fn restore_npc_in_town(&mut self, npc: usize, saved: &v2::Npc) {
        let lists = saved.noticed.0.len() + saved.pardons.0.len() + saved.bands.0.len();
        if lists == 0 && saved.glance_ends.or(saved.next_glance).is_none() && saved.feeling_cause.is_none() {
            return;
        }
        let (lag, definitions) = (self.lag, &mut self.world.definitions);
        let town = self.world.population.npcs.extras_mut(npc).town.get_or_insert_default();
        for &(place, actor, last_seen) in &saved.noticed.0 {
            if let Some(known) = town.attention.noticed.get_mut(usize::from(place)) {
                *known = Noticed { actor, last_seen: lag.time(last_seen) };
            }
        }
        town.attention.glance_ends = saved.glance_ends.map(|time| lag.time(time));
        town.attention.next_glance = saved.next_glance.map(|time| lag.time(time));
        town.pardons.0 =
            saved.pardons.0.iter().map(|pardon| restored_pardon(pardon, definitions, lag)).collect();
        town.cause = saved.feeling_cause.as_ref().map(|cause| FeelingCause {
            kind: cause.kind.0,
            emotion: cause.emotion.0,
            actor: cause.actor,
            action: ActionHandle(cause.action.map_or(0, |name| definitions.actions.add(name.0))),
            victim: cause.victim,
        });
        town.bands = saved.bands.0.iter().map(|&(actor, band)| (actor, band.0)).collect();
        let mut seen = std::collections::BTreeSet::new();
        town.bands.retain(|&(actor, _)| seen.insert(actor));
    }

    /// Restores what [`walk_town`] saves. The world must already have its NPCs.
    pub(super) fn restore_town(&mut self, saved: &v2::World) -> Result {
        for &(id, name) in saved.names.0.iter().filter(|(id, _)| *id != 0) {
            self.make_room_for_entry(name.0.len())?;
            self.world.society.identities.names.insert(id, name.0.into());
        }
        for &(actor, alias) in saved.disguises.0.iter().filter(|(actor, _)| *actor != 0) {
            self.make_room_for_entry(0)?;
            self.world.society.identities.disguises.insert(actor, alias);
        }
        for &(faction, actor, base) in saved.standings.0.iter().filter(|(_, actor, _)| *actor != 0) {
            self.make_room_for_entry(0)?;
            self.standing(faction, actor).base = base.0;
        }
        for deed in saved.known_deeds.0.iter().filter(|deed| deed.actor != 0) {
            self.make_room_for_entry(0)?;
            let action = self.world.definitions.actions.add(deed.action.0);
            let deeds = &mut self.standing(deed.faction, deed.actor).deeds;
            if deeds.len() >= DEEDS_PER_STANDING || deed.seconds.0 < 0.01 {
                return Err(damaged("a standing is impossible"));
            }
            let (regard, since, seconds) = (deed.regard.0, deed.since.0, deed.seconds.0);
            deeds.push(KnownDeed { action, victim: deed.victim, regard, since, seconds });
        }
        for (faction, pardon) in &saved.pardons.0 {
            self.make_room_for_entry(0)?;
            let faction = self.faction_named(*faction);
            let pardon = restored_pardon(pardon, &mut self.world.definitions, self.lag);
            let pardons = &mut self.world.society.reputations.pardons.entry(faction).or_default().0;
            pardons.try_reserve(1)?;
            pardons.push(pardon);
        }
        for &(faction, toward, time) in &saved.changed_standings.0 {
            self.make_room_for_entry(0)?;
            let faction = FactionHandle(self.world.definitions.factions.add(faction.0));
            self.world.events.social.note_changed_standing(faction, toward, time.0);
        }
        self.world.crowd.sensing.lines.last_ticket = saved.last_sight_ticket;
        saved.sight_lines.0.iter().try_for_each(|line| self.restore_line(line))
    }

    fn standing(&mut self, faction: Name, actor: u64) -> &mut crate::memory::Standing {
        let faction = self.faction_named(Some(faction));
        self.world.society.reputations.standings.entry(faction).or_default().entry(actor).or_default()
    }

    fn restore_line(&mut self, line: &v2::SightLine) -> Result {
        self.make_room_for_entry(0)?;
        let World { definitions, population, crowd, .. } = &mut *self.world;
        let handle = |slot: u32| {
            let (npcs, slot) = (&population.npcs, slot as usize);
            (slot < npcs.extent() && npcs.is_live(slot))
                .then(|| npcs.handle(slot))
                .ok_or(damaged("a line of sight is of no NPC"))
        };
        let purpose = match line.purpose {
            SightPurpose::Notice(actor) => Purpose::Notice(actor),
            SightPurpose::Gossip(listener) => Purpose::Gossip(handle(listener)?),
            SightPurpose::Deed {
                action,
                scale,
                people: [doer, real_doer, victim],
                places,
                vividness,
                volume,
            } => {
                let (action, [place, sound_place]) =
                    (ActionHandle(definitions.actions.add(action.0)), places.map(vector));
                let (scale, vividness, volume) = (scale.0, vividness.0, volume.0);
                Purpose::Deed(Sighting {
                    action,
                    scale,
                    doer,
                    real_doer,
                    victim,
                    place,
                    sound_place,
                    vividness,
                    volume,
                })
            }
        };
        let question = Question {
            ticket: line.ticket,
            npc: handle(line.npc)?,
            asked_at: line.asked_at.0,
            purpose: Some(purpose),
        };
        if crowd.sensing.lines.try_push(question)? {
            Ok(())
        } else {
            Err(damaged("it has too many lines of sight"))
        }
    }
}
