//! Goals and beliefs, against GAMYGDALA and where we differ from it.

use demeanor::affect::Emotion::{self, *};
use demeanor::names::Named;
use demeanor::world::{Belief, GoalHandle, Status};
use serde_json::Value;

use crate::*;

#[test]
fn the_21_cases_of_gamygdala_match() {
    let cases: Vec<Value> =
        include_str!("../data/appraisal_gamygdala.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 21);
    let items = |value: &Value| value.as_array().unwrap().clone();
    let number = |value: &Value| value.as_f64().unwrap_or(0.0) as f32;
    let id = |name: &Value| name.as_str().map_or(0, |name| Id::from(name.as_bytes()[0] - b'a' + 1));

    for case in cases {
        let (mut world, npcs) = village::<3>("preset = 'paper'");
        let npc = |name: &Value| npcs[id(name) as usize - 1];
        for goal in items(&case["goals"]) {
            let handle = world.define_goal(goal["name"].as_str().unwrap()).unwrap();
            for owner in items(&goal["owners"]) {
                world
                    .set_goal(npc(&owner), handle, number(&goal["utility"]), goal["maintenance"] == true)
                    .unwrap();
            }
        }
        for liking in items(&case["likings"]) {
            world.set_liking(npc(&liking["from"]), id(&liking["to"]), Some(number(&liking["like"]))).unwrap();
        }
        for given in items(&case["beliefs"]) {
            let before = npcs.map(|npc| world.emotions(npc).unwrap());
            let effect = |effect: &Value| {
                (world.define_goal(effect["goal"].as_str().unwrap()).unwrap(), number(&effect["congruence"]))
            };
            let effects: Vec<_> = items(&given["effects"]).iter().map(effect).collect();
            let belief = Belief {
                likelihood: number(&given["likelihood"]),
                incremental: given["incremental"] == true,
                cause: id(&given["cause"]),
                owner: 0,
            };
            world.appraise(&belief, effects.into_iter()).unwrap();

            for ((npc, before), name) in npcs.into_iter().zip(before).zip(["a", "b", "c"]) {
                for &emotion in Emotion::ALL {
                    let raised = (world.feels(npc, emotion) - before[emotion]) / (1.0 - before[emotion]);
                    let expected = number(&given["elicited"][name][emotion.name()]);
                    assert!(
                        (raised - expected).abs() < 1e-5,
                        "{}: {name} got {emotion:?} {raised}",
                        case["name"]
                    );
                }
            }
        }
    }
}

/// NPC 1 has a goal. Emotions fade at once, so that each belief's own can be read.
struct Quest {
    world: World,
    npcs: [NpcHandle; 3],
    goal: GoalHandle,
}

impl Quest {
    fn new(utility: f32, maintenance: bool) -> Self {
        let (mut world, npcs) =
            village("archetypes.default.emotions = { half_life_seconds = 0.01, mood_bias = 0 }");
        let goal = world.define_goal("quest").unwrap();
        world.set_goal(npcs[0], goal, utility, maintenance).unwrap();
        Self { world, npcs, goal }
    }

    /// What each NPC feels, in thousandths.
    fn tell(&mut self, belief: Belief, congruence: f32) -> [Vec<(Emotion, i32)>; 3] {
        self.world.skip(1.0).unwrap();
        self.world.appraise(&belief, [(self.goal, congruence)].into_iter()).unwrap();
        let rounded = |(emotion, intensity): (Emotion, f32)| (emotion, (intensity * 1000.0).round() as i32);
        self.npcs.map(|npc| self.world.emotions(npc).unwrap().active().map(rounded).collect())
    }

    fn set(&mut self, congruence: f32) -> Vec<(Emotion, i32)> {
        self.tell(CERTAIN, congruence)[0].clone()
    }

    fn add(&mut self, congruence: f32) -> Vec<(Emotion, i32)> {
        self.tell(Belief { incremental: true, ..CERTAIN }, congruence)[0].clone()
    }

    fn likelihood(&self) -> f32 {
        self.world.goals(self.npcs[0]).unwrap()[0].1.likelihood
    }
}

const CERTAIN: Belief = Belief { likelihood: 1.0, incremental: false, cause: 0, owner: 0 };

#[test]
fn disappointment_and_relief_fire_on_a_fall() {
    for (utility, expected) in
        [(1.0, [(Distress, 800), (Disappointment, 800)]), (-1.0, [(Joy, 800), (Relief, 800)])]
    {
        let mut quest = Quest::new(utility, false);
        quest.set(0.6);
        assert_eq!(quest.set(-1.0), expected);
    }
}

#[test]
fn a_likelihood_stays_within_0_and_1() {
    let mut quest = Quest::new(1.0, true);
    assert_eq!((quest.add(-1.0), quest.likelihood()), (vec![(Distress, 500)], 0.0));
    assert_eq!(
        (quest.add(0.9), quest.add(0.9), quest.likelihood()),
        (vec![(Hope, 900)], vec![(Joy, 100), (Satisfaction, 100)], 1.0)
    );
}

#[test]
fn steps_that_add_up_to_0_or_1_arrive_despite_rounding() {
    for (step, count, end) in [(0.1, 5, Joy), (-0.1, 5, Distress), (0.02, 25, Joy), (-0.01, 50, Distress)] {
        let mut quest = Quest::new(1.0, false);
        let last = (0..count).map(|_| quest.add(step)).last().unwrap();
        assert_eq!(last[0].0, end);
    }
}

#[test]
fn an_achievement_goal_ends_at_0_as_at_1_and_a_maintenance_goal_never() {
    for end in [-1.0, 1.0] {
        for maintenance in [false, true] {
            let mut quest = Quest::new(1.0, maintenance);
            quest.set(end);
            assert_eq!(quest.set(0.0).len(), usize::from(maintenance));
        }
    }
}

#[test]
fn a_desirability_of_0_raises_nothing() {
    let mut quest = Quest::new(0.0, false);
    quest.world.set_liking(quest.npcs[1], 1, Some(1.0)).unwrap();
    assert_eq!(quest.tell(Belief { cause: 2, ..CERTAIN }, 0.5), [[], [], []]);
    assert_eq!(Quest::new(1.0, false).set(0.0), []);
}

#[test]
fn nobody_is_their_own_observer() {
    let mut quest = Quest::new(1.0, false);
    quest.world.set_liking(quest.npcs[0], 1, Some(1.0)).unwrap();
    assert_eq!(quest.tell(Belief { cause: 1, ..CERTAIN }, 1.0)[0], [(Joy, 500)]);
}

#[test]
fn harming_a_friend_brings_pity_and_remorse() {
    let mut quest = Quest::new(1.0, false);
    [1, 2].into_iter().for_each(|npc| quest.world.set_liking(quest.npcs[npc], 1, Some(0.5)).unwrap());
    let [_, cause, observer] = quest.tell(Belief { cause: 2, ..CERTAIN }, -1.0);
    assert_eq!((cause, observer), (vec![(Pity, 250), (Remorse, 250)], vec![(Pity, 250)]));
    assert_eq!(quest.world.regards(quest.npcs[2], 1), 0.5);
}

#[test]
fn an_owner_remembers_who_thwarted_its_goal() {
    let mut quest = Quest::new(1.0, false);
    quest.tell(Belief { cause: THIEF, ..CERTAIN }, -1.0);
    assert_eq!(quest.world.feeling(quest.npcs[0]).unwrap().toward, THIEF);
    assert_near(quest.world.regards(quest.npcs[0], THIEF), -0.5);
}

#[test]
fn a_belief_for_one_owner_leaves_the_others_alone() {
    let mut quest = Quest::new(1.0, false);
    quest.world.set_goal(quest.npcs[1], quest.goal, 0.5, false).unwrap();
    assert_eq!(quest.tell(Belief { owner: 2, ..CERTAIN }, 1.0), [vec![], vec![(Joy, 250)], vec![]]);
    assert_eq!(quest.tell(Belief { owner: 3, ..CERTAIN }, 1.0), [[], [], []]);
    assert_eq!(quest.likelihood(), 0.5);
}

#[test]
fn a_bad_belief_changes_no_goal() {
    let mut quest = Quest::new(1.0, false);
    let good = (quest.goal, 1.0);
    let mut status =
        |belief, effect| quest.world.appraise(&belief, [good, effect].into_iter()).unwrap_err().status;
    assert_eq!(status(CERTAIN, (GoalHandle(7), 1.0)), Status::InvalidGoal);
    assert_eq!(status(CERTAIN, (good.0, f32::NAN)), Status::NotFinite);
    assert_eq!(status(Belief { owner: STRANGER, ..CERTAIN }, good), Status::UnknownId);
    assert_eq!(quest.likelihood(), 0.5);
}

#[test]
fn setting_a_goal_again_keeps_its_likelihood_unless_it_has_ended() {
    let mut quest = Quest::new(1.0, false);
    for (congruence, kept) in [(0.5, 0.75), (1.0, 0.5)] {
        quest.set(congruence);
        quest.world.set_goal(quest.npcs[0], quest.goal, 0.2, false).unwrap();
        assert_eq!(quest.likelihood(), kept);
    }
    quest.world.remove_goal(quest.npcs[0], quest.goal).unwrap();
    assert_eq!(quest.set(1.0), []);
}

#[test]
fn the_heir_to_a_slot_is_neither_owner_nor_observer() {
    let mut quest = Quest::new(1.0, false);
    quest.world.set_goal(quest.npcs[1], quest.goal, 1.0, false).unwrap();
    quest.world.set_liking(quest.npcs[1], 1, Some(1.0)).unwrap();
    quest.world.destroy_npc(quest.npcs[1]).unwrap();
    quest.npcs[1] = quest.world.create_npc(2, None).unwrap();
    assert_eq!(quest.tell(CERTAIN, 1.0), [vec![(Joy, 500)], vec![], vec![]]);
}

#[test]
fn an_archetypes_goals_are_each_npcs_own() {
    let (mut world, [first, second]) =
        village("[archetypes.default]\ngoals.get-rich = 0.6\nmaintenance_goals.survive = 1");
    let rich = world.define_goal("Get Rich").unwrap();
    world.appraise(&Belief { owner: 1, ..CERTAIN }, [(rich, 0.5)].into_iter()).unwrap();
    let states = |npc| {
        world
            .goals(npc)
            .unwrap()
            .iter()
            .map(|(_, goal)| (goal.utility, goal.likelihood, goal.maintenance))
            .collect::<Vec<_>>()
    };
    assert_eq!(states(first), [(0.6, 0.75, false), (1.0, 0.5, true)]);
    assert_eq!(states(second), [(0.6, 0.5, false), (1.0, 0.5, true)]);
}

#[test]
fn envy_of_a_rival_is_not_held_against_the_benefactor_of_both() {
    let mut quest = Quest::new(1.0, false);
    quest.world.set_goal(quest.npcs[1], quest.goal, 0.5, false).unwrap();
    quest.world.set_liking(quest.npcs[1], 1, Some(-1.0)).unwrap();
    assert_eq!(
        quest.tell(Belief { cause: STRANGER, ..CERTAIN }, 1.0)[1],
        [(Joy, 250), (Gratitude, 250), (Resentment, 500)]
    );
    assert_eq!(quest.world.memories(quest.npcs[1]).unwrap()[0].emotion, Gratitude);
}

#[test]
fn an_archetype_has_at_most_256_goals() {
    let parse = |count| {
        let goals: String = (0..count).map(|goal| format!("goals.goal_{goal} = 1\n")).collect();
        demeanor::config::Config::parse(&format!("[archetypes.default]\n{goals}"))
            .map(drop)
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        [parse(256), parse(257)],
        [Ok(()), Err("line 1, archetypes.default: an archetype has at most 256 goals".into())]
    );
}
