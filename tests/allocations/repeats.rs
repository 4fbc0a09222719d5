//! Calls that a game makes now and then. Repeating one allocates nothing, or gives back all that it allocates.

use std::ffi::c_char;

use crate::*;

const LAYERS: [DmnLayerDef; 2] = [
    DmnLayerDef { name: c"town".as_ptr(), text: c"preset = 'town'".as_ptr() },
    DmnLayerDef {
        name: c"quests".as_ptr(),
        text: c"factions.watch = {}\ntrees.work.root.task = 'dig'\ntrees.chat.root.task = 'listen'".as_ptr(),
    },
];
const GUARDS: usize = 30;
const THIEF: DmnId = 100;
const ALIAS: DmnId = 101;

/// Guards of one faction, who all face the spot where the thief stands.
#[derive(Default)]
struct Watch {
    world: DmnWorld,
    faction: DmnFaction,
    theft: DmnAction,
    guards: [DmnNpc; GUARDS],
}

impl Watch {
    fn new() -> Self {
        let mut watch = Self::default();
        ok!(dmn_world_create_layered(null(), LAYERS.as_ptr(), 2, &mut watch.world, null_mut(), 0));
        let world = watch.world;
        ok!(dmn_faction_find(world, c"watch".as_ptr(), &mut watch.faction));
        ok!(dmn_action_find(world, c"steal_item".as_ptr(), &mut watch.theft));
        for (guard, id) in watch.guards.iter_mut().zip(1..) {
            let position = DmnVec3 { x: id as f32 * 0.1, y: 0.0, z: -4.0 };
            let forward = DmnVec3 { x: 0.0, y: 0.0, z: 1.0 };
            ok!(dmn_npc_create(world, id, null(), guard));
            ok!(dmn_npc_set_body(world, *guard, &DmnBody { position, forward, ..Default::default() }));
            assert_eq!(dmn_npc_set_faction(world, *guard, watch.faction), DMN_OK);
        }
        watch
    }

    /// The thief robs the first guard in sight of the others, who have had an hour to lose any habit of it.
    fn see_a_theft(&self) {
        assert_eq!(dmn_world_skip(self.world, 3600.0), DMN_OK);
        let doer = DmnSource { actor: THIEF, has_position: 1, ..Default::default() };
        let (deed, mut reach) =
            (DmnDeed { action: self.theft, scale: 1.0, doer, victim: 1 }, Default::default());
        ok!(dmn_world_report_deed(self.world, &deed, &mut reach));
        assert_eq!((reach.reached_victim, reach.in_view as usize), (1, GUARDS - 1));
        self.play_on();
    }

    fn play_on(&self) {
        let (mut events, mut social, mut count) =
            ([DmnEvent::default(); 256], [DmnSocialEvent::default(); 256], 0);
        assert_eq!(dmn_world_step(self.world, 0.5), DMN_OK);
        ok!(dmn_world_poll_events(self.world, events.as_mut_ptr(), 256, &mut count));
        ok!(dmn_world_poll_social_events(self.world, social.as_mut_ptr(), 256, &mut count));
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        assert_eq!(dmn_world_destroy(self.world), DMN_OK);
    }
}

/// The allocations that 100 rounds make, and the bytes that they keep, once every bounded list is full.
fn cost_when_warm(mut round: impl FnMut()) -> (usize, isize) {
    // The longest of those lists is a faction's 256 pardons.
    (0..300).for_each(|_| round());
    let before = (allocations(), held());
    (0..100).for_each(|_| round());
    (allocations() - before.0, held() - before.1)
}

#[test]
fn deeds_disguises_and_one_npcs_pardon_allocate_nothing_when_warm() {
    let watch = Watch::new();
    let Watch { world, theft, guards, .. } = watch;
    let (allocations, _) = cost_when_warm(|| {
        for alias in [ALIAS, THIEF] {
            assert_eq!(dmn_actor_set_disguise(world, THIEF, alias), DMN_OK);
            watch.see_a_theft();
        }
        assert_eq!(dmn_npc_forgive(world, guards[1], THIEF, theft, 0.5), DMN_OK);
    });
    assert_eq!(allocations, 0);
}

#[test]
fn revelations_and_a_factions_pardons_and_standings_keep_nothing_when_warm() {
    let watch = Watch::new();
    let Watch { world, faction, theft, guards } = watch;
    let revelation = DmnRevelation { alias: ALIAS, culprit: THIEF, ..Default::default() };
    let (_, kept) = cost_when_warm(|| {
        let (mut memories, mut npcs) = (0, 0);
        assert_eq!(dmn_actor_set_disguise(world, THIEF, ALIAS), DMN_OK);
        watch.see_a_theft();
        ok!(dmn_npc_reveal(world, guards[1], &revelation, &mut memories));
        ok!(dmn_world_reveal(world, &revelation, &mut npcs));
        assert_eq!((memories, npcs as usize), (1, GUARDS - 1));
        assert_eq!(dmn_world_forgive(world, faction, THIEF, theft, 1.0), DMN_OK);
        assert_eq!(dmn_faction_set_standing(world, faction, THIEF, -0.2), DMN_OK);
    });
    assert_eq!(kept, 0);
}

#[test]
fn pushing_and_popping_a_tree_allocate_nothing_when_warm() {
    let watch = Watch::new();
    let (world, guard, [mut work, mut chat]) = (watch.world, watch.guards[0], Default::default());
    ok!(dmn_tree_find(world, c"work".as_ptr(), &mut work));
    ok!(dmn_tree_find(world, c"chat".as_ptr(), &mut chat));
    assert_eq!(dmn_npc_start_tree(world, guard, work, 0), DMN_OK);
    let (allocations, _) = cost_when_warm(|| {
        let statuses = [
            dmn_npc_push_tree(world, guard, chat, THIEF),
            dmn_npc_tick_tree(world, guard),
            dmn_npc_pop_tree(world, guard),
            dmn_npc_tick_tree(world, guard),
        ];
        assert_eq!(statuses, [DMN_OK; 4]);
        watch.play_on();
    });
    assert_eq!(allocations, 0);
}

#[test]
fn reading_conditions_and_names_allocates_nothing() {
    let watch = Watch::new();
    let (world, guard, mut condition) = (watch.world, watch.guards[0], DmnCondition::default());
    ok!(dmn_actor_set_name(world, THIEF, c"Rook".as_ptr()));
    for (name, strength) in [(c"hunger", 0.3), (c"grief", 0.8)] {
        ok!(dmn_condition_find(world, name.as_ptr(), &mut condition));
        assert_eq!(dmn_npc_set_condition(world, guard, condition, strength, 0), DMN_OK);
    }
    let (before, mut conditions, mut count) = (allocations(), [DmnHeldCondition::default(); 4], 0);
    ok!(dmn_npc_conditions(world, guard, conditions.as_mut_ptr(), 4, &mut count));
    let [mut strongest, mut thief] = [[0; 16]; 2];
    ok!(dmn_condition_name(world, conditions[0].condition, strongest.as_mut_ptr(), 16, null_mut()));
    ok!(dmn_actor_name(world, THIEF, thief.as_mut_ptr(), 16, null_mut()));
    let names = [strongest.as_ptr(), thief.as_ptr()].map(|name| unsafe { CStr::from_ptr(name) });
    assert_eq!((allocations() - before, count, names), (0, 2, [c"grief", c"Rook"]));
}

#[test]
fn naming_a_constant_allocates_nothing() {
    let functions: [extern "C" fn(u32) -> *const c_char; 12] = [
        dmn_action_unit_name,
        dmn_band_name,
        dmn_body_kind_name,
        dmn_bone_role_name,
        dmn_breath_kind_name,
        dmn_cause_kind_name,
        dmn_description_format_name,
        dmn_intent_name,
        dmn_rig_channel_name,
        dmn_rig_kind_name,
        dmn_social_event_kind_name,
        dmn_vrm_override_name,
    ];
    let before = allocations();
    for name_of in functions {
        let [known, unknown] = [1, u32::MAX].map(|value| unsafe { CStr::from_ptr(name_of(value)) });
        assert_ne!(known, unknown);
    }
    assert_eq!(allocations(), before);
}

#[test]
fn reading_a_skeletons_size_and_roles_allocates_nothing() {
    let world = create(c"");
    let (skeleton, _) = bust_skeleton(world);
    let (before, mut info, mut head) = (allocations(), DmnSkeletonInfo::default(), 0);
    ok!(dmn_skeleton_info(world, skeleton, &mut info));
    ok!(dmn_skeleton_bone(world, skeleton, DMN_ROLE_HEAD, &mut head));
    assert_eq!((allocations() - before, info.bone_count, head), (0, 3, 2));
    assert_eq!(dmn_world_destroy(world), DMN_OK);
}

#[test]
fn descriptions_reports_and_lists_of_bones_keep_nothing() {
    let watch = Watch::new();
    let (world, guard, (skeleton, _)) = (watch.world, watch.guards[0], bust_skeleton(watch.world));
    let mut text = [0; 4096];
    let text = text.as_mut_ptr();
    watch.see_a_theft();
    let (_, kept) = cost_when_warm(|| {
        for (name, format) in [(c"Rook", DMN_FORMAT_SENTENCES), (c"", DMN_FORMAT_JSON)] {
            ok!(dmn_actor_set_name(world, THIEF, name.as_ptr()));
            ok!(dmn_npc_describe(world, guard, THIEF, format, 0, text, 4096, null_mut()));
        }
        ok!(dmn_skeleton_report(world, skeleton, text, 4096, null_mut()));
        ok!(dmn_skeleton_warnings(world, skeleton, text, 4096, null_mut()));
        for list in [dmn_skeleton_input_bones, dmn_skeleton_posed_bones, dmn_skeleton_used_shapes] {
            ok!(list(world, skeleton, [0; 3].as_mut_ptr(), 3, &mut 0));
        }
    });
    assert_eq!(kept, 0);
}

#[test]
fn a_destroyed_skeleton_rig_or_layered_world_keeps_nothing() {
    let watch = Watch::new();
    let (world, mut rig) = (watch.world, DmnRig::default());
    let (_, kept) = cost_when_warm(|| {
        let (skeleton, _) = bust_skeleton(world);
        ok!(dmn_rig_create(world, skeleton, DMN_RIG_ACTING, &mut rig));
        assert_eq!([dmn_skeleton_destroy(world, skeleton), dmn_rig_destroy(world, rig)], [DMN_OK; 2]);
        Watch::new().see_a_theft();
    });
    assert_eq!(kept, 0);
}

#[test]
fn reloading_layers_and_reconciled_loads_keep_nothing() {
    let watch = Watch::new();
    let (world, mut save, mut size) = (watch.world, vec![0; 1 << 16], 0);
    watch.see_a_theft();
    ok!(dmn_world_save(world, save.as_mut_ptr(), save.len() as u64, &mut size));
    let (_, kept_by_reloads) =
        cost_when_warm(|| ok!(dmn_world_reload_layers(world, LAYERS.as_ptr(), 2, null_mut())));
    let (_, kept_by_loads) = cost_when_warm(|| {
        ok!(dmn_world_load_reconciled(world, save.as_ptr(), size));
        watch.play_on();
    });
    assert_eq!((kept_by_reloads, kept_by_loads), (0, 0));
}
