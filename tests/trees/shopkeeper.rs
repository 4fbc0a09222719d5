//! The shopkeeper of the examples.

use demeanor::world::{Id, Source};

use crate::stage::*;

const PRAISE: u32 = 0;
const INSULT: u32 = 1;
const LOAF: u32 = 2;

fn shop() -> Stage {
    let mut stage = Stage::new(include_str!("../../examples/shopkeeper/shopkeeper.toml"), Some("shopkeeper"));
    assert_eq!(stage.tick(), "start sweep");
    stage
}

fn walk_in(stage: &mut Stage, customer: Id) {
    stage.world.set_partner(stage.npc, customer).unwrap();
    let events = stage.set("customer_waiting", 1).tick();
    assert!(events.starts_with("abort sweep; say What will it be?; offer 3;"), "{events}");
}

/// What she says and does in answer.
fn buy(stage: &mut Stage, customer: Id, choice: u32) -> String {
    walk_in(stage, customer);
    let events = stage.choose(choice);
    assert_eq!(stage.report(true), "start sweep");
    events
}

#[test]
fn praise_gets_thanks_and_the_fair_price() {
    assert_eq!(
        buy(&mut shop(), PLAYER, PRAISE),
        "say How kind of you.; say Five gold, please.; start charge 5"
    );
}

#[test]
fn an_insult_doubles_the_price_for_that_customer_alone_and_is_remembered() {
    let mut stage = shop();
    assert_eq!(
        buy(&mut stage, PLAYER, INSULT),
        "say Then shop elsewhere.; say For you, ten gold.; start charge 10"
    );
    assert_eq!(buy(&mut stage, STRANGER, LOAF), "say Five gold, please.; start charge 5");
    stage.world.skip(86_400.0).unwrap();
    assert_eq!(buy(&mut stage, PLAYER, LOAF), "say For you, ten gold.; start charge 10");
}

#[test]
fn she_drops_a_sale_to_flee_and_comes_back_to_it_when_she_is_calm() {
    let mut stage = shop();
    walk_in(&mut stage, PLAYER);
    let threaten = stage.world.find_action("threaten").unwrap();
    stage.world.feed_action(stage.npc, threaten, 1.0, Source::actor(STRANGER)).unwrap();
    assert_eq!(stage.tick(), "abort dialogue; say Help! Somebody, help!; start flee");
    assert_eq!(stage.report(true), "start flee");
    let calm = (0..600).map(|_| stage.after(0.5)).find(|events| !events.is_empty()).unwrap();
    assert!(calm.starts_with("abort flee; say What will it be?; offer 3;"), "{calm}");
}
