//! Looking about. Each NPC has one turn in a round, in which it may notice someone and may gossip.

use super::neighbours::{Neighbour, Neighbours};
use super::{Purpose, SightLines, SocialEventData};
use crate::affect::Emotion;
use crate::body::is_present;
use crate::config::Config;
use crate::cube::Family;
use crate::math::{Real, mix_bits};
use crate::senses::Attention;
use crate::world::scene::Channel;
use crate::world::storage::Column;
use crate::world::view::{NpcMut, NpcsMut};
use crate::world::{Id, Source};

/// The turns that fall between two moments, which are counted in rounds: each an NPC's slot and the round. A long
/// step gives each slot one turn and drops the rest.
pub(super) fn turns(from: f64, to: f64, extent: usize) -> impl Iterator<Item = (usize, u64)> {
    let place = |moment: f64| {
        let round = libm::floor(moment);
        (round as i64, (((moment - round) * extent as f64) as usize).min(extent))
    };
    let ((first_round, first), (round, last)) = (place(from), place(to));
    let (earlier, later) = match round - first_round {
        0 => (0..0, first..last),
        1 => (first.max(last)..extent, 0..last),
        _ => (last..extent, 0..last),
    };
    earlier.map(move |npc| (npc, (round - 1) as u64)).chain(later.map(move |npc| (npc, round as u64)))
}

/// How far the senses of any archetype go.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub neighbour_meters: f32,
    pub sight_meters: f32,
    pub hearing: f32,
}

impl Reach {
    pub fn of(config: &Config) -> Self {
        config.archetypes.values().map(|archetype| &archetype.senses).fold(Self::default(), |most, senses| {
            Self {
                neighbour_meters: most.neighbour_meters.at_least(senses.neighbour_meters()),
                sight_meters: most.sight_meters.at_least(senses.sight_meters),
                hearing: most.hearing.at_least(senses.hearing),
            }
        })
    }

    pub fn has_senses(&self) -> bool {
        self.neighbour_meters + self.sight_meters + self.hearing > 0.0
    }
}

#[derive(Default)]
pub struct Sensing {
    neighbours: Neighbours,
    pub lines: SightLines,
}

/// Keeps whichever neighbour draws the highest lot.
fn draw(best: &mut Option<(u64, Neighbour)>, lot: u64, neighbour: Neighbour) {
    if best.is_none_or(|(highest, _)| lot > highest) {
        *best = Some((lot, neighbour));
    }
}

impl Sensing {
    pub fn bytes(&self) -> usize {
        self.neighbours.bytes() + self.lines.bytes()
    }

    /// Does what has come due since the time `before`.
    pub(in crate::world) fn advance(&mut self, npcs: &mut NpcsMut, before: f64) {
        self.lines.expire(npcs, npcs.clock.now);
        let (reach, rate) =
            (npcs.definitions.reach, f64::from(npcs.definitions.config.sensing.rounds_per_second));
        if !reach.has_senses() {
            return;
        }
        npcs.society.identities.move_aliases(npcs.population);
        let mut due = turns(before * rate, npcs.clock.now * rate, npcs.population.npcs.extent()).peekable();
        let Some(&(_, round)) = due.peek() else { return };
        // With no memory for the lists, nobody looks about in this step.
        let looks = reach.neighbour_meters > 0.0
            && self
                .neighbours
                .find(
                    npcs.population,
                    reach.neighbour_meters.at_least(1.0),
                    mix_bits(npcs.random.seed, round),
                )
                .is_ok();
        for (npc, round) in due {
            if npcs.population.npcs.is_live(npc) {
                npcs.get(npc).end_glance_if_over();
                if looks {
                    self.look_about(npcs, npc, round);
                }
            }
        }
    }

    fn look_about(&mut self, npcs: &mut NpcsMut, index: usize, round: u64) {
        let npc = npcs.view(index);
        let (senses, pose, now) = (&npc.archetype.senses, npc.lane().pose(), npc.clock.now);
        if senses.neighbour_meters() == 0.0 || !is_present(pose.position) {
            return;
        }
        let luck = mix_bits(mix_bits(npcs.random.seed, round), index as u64);
        let chance = senses.gossips_per_minute / (60.0 * npc.definitions.config.sensing.rounds_per_second);
        let gossips = ((luck >> 40) as f32) < chance * (1 << 24) as f32;
        let feared = if npc.record().lead.family == Some(Family::Fear) { npc.toward() } else { 0 };
        let mut attention = npc.town().map_or_else(Attention::default, |town| town.attention);
        let (sight, mut newcomer, mut listener) = (senses.sight(&pose), None, None);

        let range = senses.notice_range();
        self.neighbours.visit_near(pose.position, senses.neighbour_meters(), |other, meters| {
            if other.npc() == Some(index) {
                return;
            }
            let lot = || mix_bits(luck, other.key()) >> 1;
            if gossips && other.npc().is_some() && meters <= senses.gossip_meters {
                draw(&mut listener, lot(), other);
            }
            if range == 0.0 || meters > range || !sight.faces(other.position) {
                return;
            }
            let who = npc.society.identities.apparent(other.id(npc.population));
            if who != 0 && (!attention.still_sees(who, now) || who == feared) {
                // In every other round a player or a threat comes first, so that no throng hides them.
                let is_first = round.is_multiple_of(2) && (other.npc().is_none() || who == feared);
                draw(&mut newcomer, lot() | u64::from(is_first) << 63, other);
            }
        });
        if let Some(town) = npcs.get(index).town_if_any() {
            town.attention = attention;
        }
        if let Some((_, other)) = newcomer {
            self.lines.ask(npcs, index, Purpose::Notice(other.id(npcs.population)));
        }
        if let Some(listener) = listener.and_then(|(_, other)| other.npc()) {
            // The game is not asked to cast a ray for a chat in which there is no news.
            if !self.lines.are_tested || npcs.view(listener).news_from(&npcs.view(index), 0).is_some() {
                self.lines.ask(npcs, index, Purpose::Gossip(npcs.population.npcs.handle(listener)));
            }
        }
    }
}

impl NpcMut<'_> {
    /// The NPC sees someone nearby. It meets them if they are a newcomer, or if they are what it fears.
    pub(super) fn notice(&mut self, actor: Id) {
        let who = Source {
            actor: self.society.identities.apparent(actor),
            position: self.population.position_of(actor),
        };
        if who.actor == 0 || who.position.is_none() || self.population.actors.make_room().is_err() {
            return;
        }
        let now = self.clock.now;
        let attention = &mut self.town().attention;
        let (is_news, is_rested) = (attention.notice(who.actor, now), attention.is_rested(now));
        // Someone who stays in view keeps up only the fear of them.
        if is_news || self.view().stance(who.actor).fear > self.view().emotion(Emotion::Fear) {
            self.meet(who);
        }
        if is_news {
            self.send_social(SocialEventData::Noticed { who: who.actor });
            if is_rested {
                self.glance(who);
            }
        }
    }

    /// Counts the doer of a deed as noticed, so that the deed is not recalled a moment after it was felt.
    pub(super) fn keep_in_mind(&mut self, doer: Id) {
        let now = self.clock.now;
        if doer != 0 && self.archetype.senses.notice_range() > 0.0 {
            self.town().attention.notice(doer, now);
        }
    }

    /// Looks toward a validated source for a moment, unless the game has given the NPC something to perceive.
    pub(super) fn glance(&mut self, at: Source) {
        let (npc, seconds) = (self.view(), self.archetype.senses.glance_seconds);
        let perceives = npc.population.links(npc.index).passive.is_some()
            || is_present(npc.lane().vector(Column::PassiveSource))
            || npc.lane().is(Column::PassiveMagnitude);
        if seconds > 0.0
            && self.definitions.reach.has_senses()
            && (!perceives || self.glance_ends().is_some())
        {
            let now = self.clock.now;
            self.town().attention.begin_glance(now, seconds);
            self.wake();
            self.population.attach(self.index, Channel::Passive, at);
        }
    }

    #[inline]
    fn glance_ends(&self) -> Option<f64> {
        self.view().town()?.attention.glance_ends
    }

    /// Ends a glance whose time is up, or that no turn would end since the world has lost its senses.
    #[inline]
    pub fn end_glance_if_over(&mut self) {
        if self
            .glance_ends()
            .is_some_and(|ends| ends <= self.clock.now || !self.definitions.reach.has_senses())
        {
            self.give_up_glance();
            self.wake();
            self.population.attach(self.index, Channel::Passive, Source::NONE);
        }
    }

    /// Leaves what the NPC perceives to the game.
    pub fn give_up_glance(&mut self) {
        if let Some(town) = self.town_if_any() {
            town.attention.glance_ends = None;
        }
    }
}
