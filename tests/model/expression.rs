//! Scaling and freezing what a body shows.

use demeanor::affect::Emotion::*;
use demeanor::cube::Label;
use demeanor::world::{Expression, Source};

use crate::support::*;

/// The worked fear, ahead and to the right.
fn afraid(config: &str) -> Scene {
    let mut scene = Scene::new(config);
    scene.walk(AHEAD).perceive(-0.64, 0.25, bearing(45.0));
    scene
}

fn body(scene: &Scene) -> Expression {
    Expression { feeling_label: Label::Neutral, feeling_magnitude: 0.0, ..scene.expression() }
}

fn scaled(archetype: f32, world: f32, npc: f32) -> Scene {
    let mut scene = afraid(&tuned(PAPER, &format!("expression_scale = {archetype}")));
    scene.world.set_expression_scale(world).unwrap();
    scene.world.set_npc_expression_scale(scene.npc, npc).unwrap();
    scene
}

fn freeze(scene: &mut Scene, frozen: bool) -> &mut Scene {
    scene.world.set_expression_frozen(scene.npc, frozen).unwrap();
    scene
}

#[test]
fn the_scales_of_the_archetype_the_world_and_the_npc_multiply_every_output() {
    let outputs = |mut scene: Scene| {
        let Expression { speed_multiplier, gaze, posture, tremble_degrees, .. } =
            scene.step(5.0).expression();
        [speed_multiplier - 1.0, gaze.weight, posture.mood, posture.magnitude, tremble_degrees]
    };
    let full = outputs(afraid(PAPER));
    assert!(full.iter().all(|output| output.abs() > 1e-3));
    for (archetype, world, npc) in [(0.5, 1.0, 1.0), (1.0, 0.5, 1.0), (1.0, 1.0, 0.5), (0.8, 0.7, 0.6)] {
        let expected = full.map(|output| output * archetype * world * npc);
        assert_all_near(outputs(scaled(archetype, world, npc)), expected, 1e-5);
    }
}

#[test]
fn at_scale_zero_the_body_shows_nothing_while_the_feeling_goes_on() {
    for mut scene in [scaled(0.0, 1.0, 1.0), scaled(1.0, 0.0, 1.0), scaled(1.0, 1.0, 0.0)] {
        scene.feel(Fear, 1.0).set_chemistry(xyz(0.0, 0.0, 1.0)).play(1.0);
        assert_eq!((body(&scene), scene.label()), (Expression::RESTING, Label::Terror));
    }
}

#[test]
fn the_world_s_scale_reaches_later_npcs_and_an_npc_s_own_reaches_no_other() {
    let mut scene = scaled(1.0, 0.5, 0.0);
    let other = scene.world.create_npc(0, None).unwrap();
    scene.world.perceive(other, 1.0, 1.0, Source::NONE).unwrap();
    assert_near(scene.settle().world.expression(other).unwrap().speed_multiplier, 1.1, 1e-6);
}

#[test]
fn a_new_scale_eases_in_even_for_an_npc_at_rest() {
    for whole_world in [false, true] {
        let mut scene = Scene::new(&tuned(GAME, "personality.agreeableness = 1"));
        if whole_world {
            scene.world.set_expression_scale(0.0).unwrap();
        } else {
            scene.world.set_npc_expression_scale(scene.npc, 0.0).unwrap();
        }
        assert_near(scene.posture().mood, 0.59, 1e-6);
        assert_near(scene.play(0.2).posture().mood, 0.59 * (-1.0_f32).exp(), 1e-5);
        assert_eq!((scene.play(4.0).expression(), scene.world.awake_count()), (Expression::RESTING, 0));
    }
}

#[test]
fn a_frozen_body_holds_through_events_steps_and_skips_while_its_feelings_go_on() {
    let mut scene = afraid(GAME);
    let held = body(scene.feel(Fear, 0.9).play(0.3));
    freeze(&mut scene, true).watch(bearing(-70.0)).feel(Joy, 1.0).set_mood(xyz(0.9, 0.0, 0.0)).play(1.0);
    assert_eq!((body(&scene), scene.label()), (held, Label::Ecstasy));
    scene.world.set_expression_scale(0.5).unwrap();
    freeze(&mut scene, true).skip(1000.0);
    assert_eq!((body(&scene), scene.label()), (held, Label::Neutral));
}

#[test]
fn a_thawed_body_eases_from_where_it_was_held_to_where_it_would_have_been() {
    let (mut scene, mut free) = (afraid(GAME), afraid(GAME));
    let held = body(freeze(scene.play(1.0), true));
    free.play(1.0);
    for scene in [&mut scene, &mut free] {
        scene.watch(Source::NONE).set_mood(xyz(0.7, 0.0, 0.0)).play(10.0);
    }
    assert_all_near(numbers(body(freeze(&mut scene, false))), numbers(held), 1e-6);
    assert_all_near(numbers(scene.step(FRAME).expression()), numbers(held), 0.2);
    assert_all_near(
        numbers(scene.play(4.0).expression()),
        numbers(free.step(FRAME).play(4.0).expression()),
        1e-5,
    );
    assert_eq!(scene.world.awake_count(), 0);
}

#[test]
fn an_npc_frozen_at_rest_shows_on_thawing_the_mood_that_it_came_by() {
    let mut scene = Scene::new(GAME);
    freeze(&mut scene, true).feel(Fear, 1.0).skip(150.0);
    assert_eq!(freeze(&mut scene, false).expression(), Expression::RESTING);
    assert!(scene.mood().x < -0.1);
    assert_near(scene.play(4.0).posture().mood, scene.mood().x, 1e-5);
}
