//! Many NPCs in one world, coming and going.

use std::collections::{BTreeSet, HashSet};

use demeanor::affect::Emotion::Fear;
use demeanor::world::{Body, Id, NpcHandle, Source, Status, World};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::*;

const KINDS: &str = "
[archetypes.coward]
personality.neuroticism = 0.8
chemistry.half_life_seconds = 3
movement.constant_min = 0.6

[archetypes.guard]
personality.extraversion = 0.7
chemistry.half_life_seconds = 1
gaze.max_yaw_degrees = 30
";

/// An NPC of the crowd, and its twin, who has a world to itself.
struct Member {
    id: Id,
    npc: NpcHandle,
    twin: Scene,
}

struct Crowd {
    world: World,
    config: &'static str,
    members: Vec<Member>,
    gone: Vec<NpcHandle>,
    last_id: Id,
    dice: Pcg32,
}

impl Crowd {
    fn roll(&mut self, sides: usize) -> usize {
        self.dice.next_u32() as usize % sides
    }

    fn admit(&mut self) {
        let kind = self.roll(4).min(self.world.config().archetypes.len() - 1);
        let archetype = self.world.config().archetypes.name(kind).to_owned();
        self.last_id += 1;
        let npc = self.world.create_npc(self.last_id, Some(&archetype)).unwrap();
        let mut twin = Scene::of(self.config, Some(&archetype));
        twin.world.clear_body(twin.npc).unwrap();
        self.members.push(Member { id: self.last_id, npc, twin });
    }

    fn dismiss(&mut self) {
        let index = self.roll(self.members.len());
        let npc = self.members.swap_remove(index).npc;
        self.world.destroy_npc(npc).unwrap();
        self.gone.push(npc);
    }

    /// Does one thing to one member and to its twin.
    fn disturb(&mut self) {
        let (index, kind, emotion) =
            (self.roll(self.members.len()), self.roll(8), ONE_OF_EACH[self.roll(7)].0);
        let [amount, x, z] = [(); 3].map(|()| self.roll(100) as f32 / 100.0);
        let Member { id, npc, twin } = &mut self.members[index];
        let source = actor_at(*id + 1_000_000, x * 8.0 - 4.0, 1.0, z * 8.0);
        for (world, npc) in [(&mut self.world, *npc), (&mut twin.world, twin.npc)] {
            let body = Body { position: xyz(z, 0.0, x), forward: AHEAD, movement: xyz(x, 0.0, z - 0.5) };
            world.set_body(npc, &body).unwrap();
            match kind {
                0 => world.perceive(npc, x * 2.0 - 1.0, amount, source),
                1 | 2 => world.perceive(npc, 0.0, 0.0, Source::NONE),
                3 => world.set_npc_expression_scale(npc, amount),
                4 => world.set_expression_frozen(npc, amount < 0.3),
                _ => world.feel(npc, emotion, amount, source),
            }
            .unwrap();
        }
    }

    fn worlds(&mut self) -> impl Iterator<Item = &mut World> {
        self.members.iter_mut().map(|member| &mut member.twin.world).chain([&mut self.world])
    }

    fn assert_each_matches_its_twin(&self) {
        for Member { id, npc, twin } in &self.members {
            let (expression, feeling) =
                (self.world.expression(*npc).unwrap(), self.world.feeling(*npc).unwrap());
            assert_all_near(numbers(expression), numbers(twin.expression()), 1e-4);
            assert_point(self.world.mood(*npc).unwrap().point, twin.mood());
            assert_eq!((feeling.label, feeling.toward), (twin.label(), twin.feeling().toward));
            assert_eq!(self.world.npc_archetype(*npc), twin.world.npc_archetype(twin.npc));
            assert_eq!((self.world.find_npc(*id), self.world.npc_id(*npc)), (Ok(*npc), Ok(*id)));
        }
        let awake = self.members.iter().map(|member| member.twin.world.awake_count()).sum();
        assert_eq!((self.world.npc_count(), self.world.awake_count()), (self.members.len(), awake));
        let listed: HashSet<_> = self.world.npcs().map(|(_, id)| id).collect();
        assert_eq!(listed, self.members.iter().map(|member| member.id).collect());
    }
}

#[test]
fn each_of_a_changing_crowd_behaves_as_it_would_alone() {
    let dice = Pcg32::seed_from_u64(1);
    let mut crowd =
        Crowd { world: world(KINDS), config: KINDS, members: vec![], gone: vec![], last_id: 0, dice };
    (0..1100).for_each(|_| crowd.admit());
    for round in 0..60 {
        if round == 40 {
            crowd.config = KINDS.split_once("\n\n").unwrap().1;
            let config = crowd.config;
            crowd.worlds().try_for_each(|world| world.reload(config).map(drop)).unwrap();
        }
        let (leaving, arriving) = if round % 20 < 10 { (70, 20) } else { (20, 70) };
        (0..leaving).for_each(|_| crowd.dismiss());
        (0..arriving).for_each(|_| crowd.admit());
        (0..100).for_each(|_| crowd.disturb());
        let seconds = [0.125, 0.5, 4.0][round % 3];
        crowd.worlds().for_each(|world| world.step(seconds).unwrap());
        crowd.assert_each_matches_its_twin();
    }
    assert!((100..1000).contains(&crowd.world.awake_count()));
    for npc in crowd.gone {
        assert_eq!(crowd.world.expression(npc).unwrap_err().status, Status::InvalidNpc);
    }
}

#[test]
fn a_new_npc_inherits_nothing_from_the_one_whose_place_it_takes() {
    let mut scene = Scene::new(GAME);
    scene
        .set_traits([1.0; 5])
        .feel_from(Fear, 1.0, actor_at(WOLF, 1.0, 0.0, 1.0))
        .watch(bearing(9.0))
        .play(1.0);
    scene.world.set_npc_expression_scale(scene.npc, 0.2).unwrap();
    scene.world.set_expression_frozen(scene.npc, true).unwrap();
    scene.world.destroy_npc(scene.npc).unwrap();

    scene.npc = scene.world.create_npc(SELF, None).unwrap();
    assert_eq!(scene.state(), Scene::new(GAME).state());
    let afraid = |scene: &mut Scene| numbers(scene.feel(Fear, 0.5).play(1.0).expression());
    assert_all_near(afraid(&mut scene), afraid(&mut Scene::new(GAME)), 1e-5);
}

#[test]
fn an_id_belongs_to_one_npc_at_a_time_but_any_number_are_anonymous() {
    let mut world = world(GAME);
    let [named, ..] = [WOLF, 0, 0].map(|id| world.create_npc(id, None).unwrap());
    assert_eq!(world.create_npc(WOLF, None).unwrap_err().status, Status::DuplicateId);
    assert_eq!(world.find_npc(0).unwrap_err().status, Status::UnknownId);
    assert_eq!((world.npc_count(), world.npcs().map(|(_, id)| id).collect()), (3, BTreeSet::from([0, WOLF])));

    world.destroy_npc(named).unwrap();
    assert_eq!(world.find_npc(WOLF).unwrap_err().status, Status::UnknownId);
    assert_ne!(world.create_npc(WOLF, None).unwrap(), named);
}
