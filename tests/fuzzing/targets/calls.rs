//! Sequences of C calls. None may panic, one that fails must change nothing, and what comes out is finite.

#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is null, or to as many items as stated")]
#![allow(unsafe_op_in_unsafe_fn)]

mod town;

use std::ffi::CString;
use std::ptr::{null, null_mut};

use demeanor::ffi::*;

use super::VILLAGE;
use super::input::Input;

const CAST: usize = 6;

#[derive(Default)]
struct Game {
    world: DmnWorld,
    npcs: [DmnNpc; CAST],
    /// The last events that had a ticket.
    requests: Vec<DmnEvent>,
    world_save: Vec<u8>,
    npc_save: Vec<u8>,
}

/// Returns the state hash at the end.
pub fn run(data: &[u8]) -> u64 {
    let (input, config) = (&mut Input(data), CString::new(VILLAGE).unwrap());
    let (up_axis, handedness, units_per_meter) =
        (input.below(3), input.below(2), input.pick(&[0.0, 1.0, 1e-3, 100.0, 1e6]));
    let def = DmnWorldDef {
        config: config.as_ptr(),
        seed: input.byte().into(),
        up_axis,
        handedness,
        units_per_meter,
    };
    let mut game = Game::default();
    unsafe {
        let layers = town::layers(input);
        let created = dmn_world_create_layered(
            &def,
            layers.as_ptr(),
            layers.len() as u32,
            &mut game.world,
            null_mut(),
            0,
        );
        assert_eq!(created, DMN_OK);
        let ids = [1, 2, 3, 4, 5, 0];
        assert_eq!(
            dmn_world_create_npcs(
                game.world,
                c"guard".as_ptr(),
                ids.as_ptr(),
                game.npcs.as_mut_ptr(),
                6,
                null_mut()
            ),
            DMN_OK
        );
        let mut hash = game.hash();
        while !input.0.is_empty() {
            let (call, npc) = (input.byte(), input.pick(&game.npcs));
            let status = match call % 5 {
                0 => game.feed(call / 5, npc, input),
                1 => game.relate(call / 5, npc, input),
                2 => game.direct(call / 5, npc, input),
                3 => game.live_in_town(call / 5, npc, input),
                _ => game.manage(call / 5, npc, input),
            };
            assert_ne!(status, DMN_PANICKED, "call {call}: {}", game.error());
            game.read(npc, input);
            game.read_town(npc, input);
            let before = std::mem::replace(&mut hash, game.hash());
            assert!(
                status == DMN_OK || status == DMN_PARTIAL || hash == before,
                "call {call} failed and changed the world"
            );
        }
        game.save();
        assert_eq!(game.load(), DMN_OK, "{}", game.error());
        assert_eq!((game.hash(), dmn_world_destroy(game.world)), (hash, DMN_OK));
        hash
    }
}

impl Game {
    unsafe fn hash(&self) -> u64 {
        let mut hash = 0;
        assert_eq!(dmn_world_state_hash(self.world, &mut hash), DMN_OK, "{}", self.error());
        hash
    }

    unsafe fn error(&self) -> String {
        let mut text = [0_u8; 300];
        dmn_world_last_error(self.world, null_mut(), text.as_mut_ptr().cast(), 300);
        std::ffi::CStr::from_bytes_until_nul(&text).unwrap().to_str().unwrap().into()
    }

    unsafe fn save(&mut self) -> DmnStatus {
        let mut size = 0;
        assert_eq!(dmn_world_save(self.world, null_mut(), 0, &mut size), DMN_OK);
        self.world_save.resize(size as usize, 0);
        dmn_world_save(self.world, self.world_save.as_mut_ptr(), size, &mut size)
    }

    unsafe fn load(&self) -> DmnStatus {
        dmn_world_load(self.world, self.world_save.as_ptr(), self.world_save.len() as u64)
    }

    /// A handle, which stays zero if the name is unknown.
    unsafe fn find<T: Default>(
        &self,
        find: unsafe extern "C" fn(DmnWorld, *const std::ffi::c_char, *mut T) -> DmnStatus,
        name: *const std::ffi::c_char,
    ) -> T {
        let mut handle = T::default();
        assert_ne!(find(self.world, name, &mut handle), DMN_PANICKED);
        handle
    }

    unsafe fn action(&self, input: &mut Input) -> DmnAction {
        self.find(
            dmn_action_find,
            input.name(&[c"attack", c"Give Item", c"steal_item", c"talk_rudely", c"ale", c"kill"]),
        )
    }

    unsafe fn deed(&self, input: &mut Input) -> DmnDeed {
        DmnDeed {
            action: self.action(input),
            scale: input.number(0.0, 4.0),
            doer: input.source(),
            victim: input.id(),
        }
    }

    unsafe fn feed(&mut self, call: u8, npc: DmnNpc, input: &mut Input) -> DmnStatus {
        let (world, npcs) = (self.world, self.npcs.as_ptr());
        match call % 14 {
            0 => dmn_npc_feed_action(world, npc, self.action(input), input.number(0.0, 4.0), &input.source()),
            1 => dmn_npc_feel(world, npc, input.emotion(), input.unit(), &input.source()),
            2 => dmn_npc_sustain(world, npc, input.emotion(), input.unit(), null()),
            3 => dmn_npc_perceive(world, npc, input.signed(), input.unit(), &input.source()),
            4 => dmn_npc_set_chemistry(
                world,
                npc,
                &DmnChemistry {
                    serotonin: input.unit(),
                    noradrenaline: input.unit(),
                    dopamine: input.unit(),
                },
            ),
            5 => dmn_npc_set_mood(
                world,
                npc,
                &DmnMood { pleasure: input.signed(), arousal: input.signed(), ..Default::default() },
            ),
            6 => dmn_npc_set_personality(
                world,
                npc,
                &DmnPersonality {
                    agreeableness: input.signed(),
                    neuroticism: input.signed(),
                    ..Default::default()
                },
            ),
            7 => dmn_npc_set_body(world, npc, &input.body()),
            8 => dmn_world_set_bodies(
                world,
                npcs,
                [(); CAST].map(|()| input.body()).as_ptr(),
                CAST as u32,
                null_mut(),
            ),
            9 => dmn_npc_clear_body(world, npc),
            10 => dmn_world_set_actors(world, &input.source(), 1, null_mut()),
            11 => dmn_area_feel(
                world,
                &input.area(),
                input.emotion(),
                input.unit(),
                &input.source(),
                null_mut(),
            ),
            12 => dmn_area_feed_action(
                world,
                &input.area(),
                self.action(input),
                input.unit(),
                &input.source(),
                null_mut(),
            ),
            _ => dmn_npc_set_susceptibility(world, npc, input.number(0.0, 4.0)),
        }
    }

    unsafe fn relate(&mut self, call: u8, npc: DmnNpc, input: &mut Input) -> DmnStatus {
        let world = self.world;
        let faction = |input: &mut Input| self.find(dmn_faction_find, input.name(&[c"watch", c"thieves"]));
        let goal =
            |input: &mut Input| self.find(dmn_goal_define, input.name(&[c"survive", c"catch_thief", c"eat"]));
        let condition =
            |input: &mut Input| self.find(dmn_condition_find, input.name(&[c"grief", c"hunger", c"ale"]));
        match call % 16 {
            14 => dmn_npc_set_coping(world, npc, input.unit()),
            15 => dmn_npc_set_condition(world, npc, condition(input), input.unit(), input.id()),
            0 => dmn_npc_meet(world, npc, &input.source()),
            1 => dmn_npc_witness(world, npc, &self.deed(input)),
            2 => dmn_npc_hear(world, npc, &self.deed(input)),
            3 => dmn_area_witness(world, &input.area(), &self.deed(input), null_mut()),
            4 => dmn_npc_gossip(world, npc, input.pick(&self.npcs), input.id(), null_mut()),
            5 => dmn_npc_forget(world, npc, input.id()),
            6 => dmn_npc_set_liking(world, npc, input.id(), input.signed()),
            7 => dmn_npc_clear_liking(world, npc, input.id()),
            8 => dmn_actor_set_faction(world, input.id(), faction(input)),
            9 => dmn_faction_set_liking(world, faction(input), faction(input), input.signed()),
            10 => dmn_npc_set_goal(world, npc, goal(input), input.signed(), input.below(3)),
            11 => dmn_npc_remove_goal(world, npc, goal(input)),
            12 => dmn_npc_set_trace(world, npc, input.pick(&[0, 1, 8, u32::MAX])),
            _ => {
                let belief = DmnBelief {
                    likelihood: input.unit(),
                    flags: input.below(3),
                    cause: input.id(),
                    owner: input.id(),
                };
                let effects =
                    [(); 2].map(|()| DmnGoalEffect { goal: goal(input), congruence: input.signed() });
                dmn_world_appraise(world, &belief, effects.as_ptr(), input.below(3))
            }
        }
    }

    unsafe fn direct(&mut self, call: u8, npc: DmnNpc, input: &mut Input) -> DmnStatus {
        let world = self.world;
        let request = if self.requests.is_empty() { DmnEvent::default() } else { input.pick(&self.requests) };
        match call % 12 {
            0 => dmn_npc_start_tree(
                world,
                npc,
                self.find(dmn_tree_find, input.name(&[c"patrol", c"talk"])),
                input.id(),
            ),
            1 => dmn_npc_stop_tree(world, npc),
            2 => dmn_npc_report_task(world, request.npc, request.ticket, input.below(2)),
            3 => dmn_npc_choose(world, request.npc, request.ticket, input.below(4)),
            // Widening a denormal is the caller's own arithmetic, and depends on its mode. The sum has none.
            4 => dmn_npc_set_blackboard(
                world,
                npc,
                input.name(&[c"alert", c"gold"]),
                (input.unit() - 0.5).into(),
            ),
            5 => dmn_npc_resend_request(world, npc),
            6 | 7 => dmn_world_tick_trees(world, self.npcs.as_ptr(), CAST as u32, null_mut()),
            8 | 9 => dmn_world_step(world, input.number(0.0, 0.6)),
            10 => dmn_world_skip(world, f64::from(input.unit()) * input.pick(&[1.0, 100.0, 1e6])),
            _ => {
                let begun = dmn_world_step_begin(world, input.unit(), input.below(4));
                let during = [
                    dmn_world_step_part(world, input.below(4)),
                    dmn_npc_destroy(world, DmnNpc::default()),
                    dmn_world_step_end(world),
                ];
                assert!(!during.contains(&DMN_PANICKED) && (during[1] == DMN_BUSY) == (begun == DMN_OK));
                begun
            }
        }
    }

    unsafe fn manage(&mut self, call: u8, npc: DmnNpc, input: &mut Input) -> DmnStatus {
        let (world, place) = (self.world, input.below(CAST) as usize);
        match call % 12 {
            0 => {
                dmn_npc_create(world, input.id(), input.name(&[c"guard", c"default"]), &mut self.npcs[place])
            }
            1 => dmn_npc_destroy(world, npc),
            2 => dmn_npc_set_expression_scale(world, npc, input.unit()),
            3 => dmn_npc_set_expression_frozen(world, npc, input.below(2)),
            4 => dmn_world_set_expression_scale(world, input.unit()),
            5 => dmn_world_shift_origin(world, &input.vector()),
            6 => dmn_world_set_calendar_rate(world, input.number(0.0, 1e6)),
            7 => self.save(),
            8 => self.load(),
            9 => {
                let (mut bytes, mut size) = (vec![0; 1 << 14], 0);
                let status = dmn_npc_save(world, npc, bytes.as_mut_ptr(), bytes.len() as u64, &mut size);
                self.npc_save = bytes[..size as usize].to_vec();
                status
            }
            10 => {
                dmn_npc_load(world, self.npc_save.as_ptr(), self.npc_save.len() as u64, &mut self.npcs[place])
            }
            _ => {
                let retuned = VILLAGE
                    .replace("wait = 0.7", "wait = 2")
                    .replace("memory.capacity = 6", "mood.half_life_seconds = 0.01");
                let text =
                    CString::new(input.pick(&[VILLAGE, &retuned, "", "preset = 'paper'", "preset = 3"]))
                        .unwrap();
                dmn_world_reload_config(world, text.as_ptr(), null_mut())
            }
        }
    }

    unsafe fn read(&mut self, npc: DmnNpc, input: &mut Input) {
        let (world, mut count) = (self.world, 0);
        let (mut shown, mut feeling, mut look, mut attitude) =
            ([DmnExpression::default(); CAST], DmnFeeling::default(), DmnVec3::default(), 0.0);
        let (mut memories, mut events, mut text) =
            ([DmnMemory::default(); 8], [DmnEvent::default(); 8], [0; 2048]);
        let statuses = [
            dmn_world_expressions(world, self.npcs.as_ptr(), shown.as_mut_ptr(), CAST as u32, null_mut()),
            dmn_npc_feeling(world, npc, &mut feeling),
            dmn_npc_look_direction(world, npc, &mut look),
            dmn_npc_attitude(world, npc, 1, &mut attitude),
            dmn_npc_memories(world, npc, memories.as_mut_ptr(), 8, &mut count),
            dmn_npc_trace(world, npc, text.as_mut_ptr(), 2048, null_mut()),
            dmn_npc_tree_branch(world, npc, text.as_mut_ptr(), 2048, null_mut()),
            dmn_world_poll_events(world, events.as_mut_ptr(), input.below(9), &mut count),
        ];
        assert!(!statuses.contains(&DMN_PANICKED), "{}", self.error());
        self.requests.extend(events.into_iter().filter(|event| event.ticket != 0));
        self.requests.drain(..self.requests.len().saturating_sub(CAST));

        let body = shown.map(|shown| {
            shown.speed_multiplier
                + shown.gaze.yaw_degrees
                + shown.gaze.pitch_degrees
                + shown.posture.mood
                + shown.tremble_degrees
        });
        let mut numbers = body.into_iter().chain(memories.map(|memory| memory.strength)).chain([
            feeling.valence,
            feeling.anger_fear,
            look.x,
            look.z,
            attitude,
        ]);
        assert!(numbers.all(|number| number.abs() < 200.0), "{shown:?} {feeling:?} {look:?}");
    }
}
