//! The calls of a town, of pushed trees, of layered configs and of reservations.

use super::*;

const TOWN: DmnLayerDef =
    DmnLayerDef { name: c"town".as_ptr(), text: c"preset = 'town'\nevents.noticing = true".as_ptr() };
const QUESTS: DmnLayerDef = DmnLayerDef {
    name: null(),
    text: cr#"
        [trees.errand]
        root = { timeout = 2, child.sequence = [{ say = ["a", "b"] }, { push = "greet" }, { wait = [0, 1] }] }
        [trees.greet]
        root.dialogue = [{ text = "a", when.remembers.action = "attack" }, { text = "b" }]
    "#
    .as_ptr(),
};

/// What may be layered over the village.
pub fn layers(input: &mut Input) -> &'static [DmnLayerDef] {
    input.pick(&[&[TOWN, QUESTS][..], &[TOWN, QUESTS], &[QUESTS], &[]])
}

impl Game {
    pub(super) unsafe fn live_in_town(&mut self, call: u8, npc: DmnNpc, input: &mut Input) -> DmnStatus {
        let world = self.world;
        let faction =
            |input: &mut Input| self.find(dmn_faction_find, input.name(&[c"watch", c"thieves", c"none"]));
        let action =
            |input: &mut Input| if input.below(2) == 0 { DmnAction::default() } else { self.action(input) };
        let revelation = |input: &mut Input| DmnRevelation {
            alias: input.id(),
            culprit: input.id(),
            victim: if input.below(2) == 0 { 0 } else { input.id() },
            action: action(input),
            padding: 0,
        };
        let archetype = |input: &mut Input| input.name(&[c"guard", c"default"]);
        match call % 17 {
            0 | 1 => dmn_world_report_deed(world, &self.deed(input), &mut Default::default()),
            2 => dmn_world_set_tests_sight_lines(world, input.below(2)),
            3 => self.answer_sight_lines(input),
            4 => dmn_actor_set_disguise(world, input.id(), input.id()),
            5 => dmn_faction_set_standing(world, faction(input), input.id(), input.signed()),
            6 => dmn_npc_forgive(world, npc, input.id(), action(input), input.unit()),
            7 => dmn_world_forgive(world, faction(input), input.id(), action(input), input.unit()),
            8 => dmn_npc_reveal(world, npc, &revelation(input), null_mut()),
            9 => dmn_world_reveal(world, &revelation(input), null_mut()),
            10 => {
                dmn_actor_set_name(world, input.id(), CString::new(input.text()).unwrap_or_default().as_ptr())
            }
            11 => {
                let tree = self.find(dmn_tree_find, input.name(&[c"talk", c"errand", c"greet"]));
                dmn_npc_push_tree(world, npc, tree, input.id())
            }
            12 => dmn_npc_pop_tree(world, npc),
            13 => dmn_world_load_reconciled(world, self.world_save.as_ptr(), self.world_save.len() as u64),
            14 => dmn_world_reserve(world, archetype(input), input.pick(&[0, 1, 3, 300, u32::MAX])),
            15 => dmn_world_reserve_memories(world, archetype(input), input.pick(&[0, 1, 3, u32::MAX])),
            _ => {
                let village = CString::new(VILLAGE).unwrap();
                let all = [&[DmnLayerDef { name: null(), text: village.as_ptr() }], layers(input)].concat();
                let chosen = &all[usize::from(input.below(4) == 3)..];
                dmn_world_reload_layers(world, chosen.as_ptr(), chosen.len() as u32, null_mut())
            }
        }
    }

    unsafe fn answer_sight_lines(&self, input: &mut Input) -> DmnStatus {
        let (mut lines, mut count) = ([DmnSightLine::default(); 8], 0);
        assert_eq!(dmn_world_poll_sight_lines(self.world, lines.as_mut_ptr(), 8, &mut count), DMN_OK);
        let answers = lines.map(|line| DmnSightAnswer {
            ticket: line.ticket + input.pick(&[0, 0, 0, 0, 1]),
            is_clear: input.below(3),
            padding: 0,
        });
        dmn_world_answer_sight_lines(self.world, answers.as_ptr(), count, null_mut())
    }

    pub(super) unsafe fn read_town(&self, npc: DmnNpc, input: &mut Input) {
        let (world, other, mut text) = (self.world, input.id(), [0; 2048]);
        let (grief, watch) = (
            self.find(dmn_condition_find, c"grief".as_ptr()),
            self.find(dmn_faction_find, c"watch".as_ptr()),
        );
        let (mut stance, mut steering, mut face) = Default::default();
        let [mut coping, mut morale, mut strength, mut standing] = [0.0; 4];
        let (format, max_bytes) = (input.below(2), input.pick(&[0, 1, 60, 300]));
        let statuses = [
            dmn_npc_stance(world, npc, other, &mut stance),
            dmn_npc_band(world, npc, other, &mut 0),
            dmn_npc_coping(world, npc, &mut coping),
            dmn_npc_morale(world, npc, &mut morale),
            dmn_npc_condition(world, npc, grief, &mut strength),
            dmn_npc_conditions(world, npc, [Default::default(); 4].as_mut_ptr(), 4, &mut 0),
            dmn_condition_name(world, grief, text.as_mut_ptr(), 2048, null_mut()),
            dmn_faction_standing(world, watch, other, &mut standing),
            dmn_npc_steering(world, npc, &mut steering),
            dmn_world_steerings(world, &npc, &mut steering, 1, null_mut()),
            dmn_npc_plain_face(world, npc, &mut face),
            dmn_world_plain_faces(world, &npc, &mut face, 1, null_mut()),
            dmn_npc_open_ticket(world, npc, &mut 0),
            dmn_npc_feeling_cause(world, npc, &mut Default::default()),
            dmn_actor_apparent_id(world, other, &mut 0),
            dmn_actor_name(world, other, text.as_mut_ptr(), 2048, null_mut()),
            dmn_npc_describe(world, npc, other, format, max_bytes, text.as_mut_ptr(), 2048, null_mut()),
            dmn_world_poll_social_events(world, [Default::default(); 4].as_mut_ptr(), input.below(5), &mut 0),
            dmn_world_counters(world, &mut Default::default()),
        ];
        assert!(!statuses.contains(&DMN_PANICKED), "{}", self.error());
        let DmnStance { liking, fear, trust, familiarity } = stance;
        let numbers =
            [liking, fear, trust, familiarity, coping, morale, strength, standing, steering.urgency];
        assert!(
            numbers
                .iter()
                .chain(&[steering.direction.x, face.brow, face.smile])
                .all(|number| number.abs() <= 1.001),
            "{numbers:?} {steering:?} {face:?}"
        );
    }
}
