//! Archetypes and factions that start from another.

use crate::{assert_refused, parsed, refusal};

#[test]
fn an_archetype_starts_from_the_one_that_it_extends_wherever_that_stands() {
    let extended = "archetypes.captain = { extends = 'Town Guard', goals.glory = 1, mood.gain = 0.2 }
        archetypes.town_guard = { extends = 'default', goals.peace = 1, mood.gain = 0.1, susceptibility = 0 }
        archetypes.default.expressiveness = 2";
    let written_out =
        "archetypes.captain = { goals = { glory = 1, peace = 1 }, mood.gain = 0.2, susceptibility = 0 }
        archetypes.town_guard = { goals.peace = 1, mood.gain = 0.1, susceptibility = 0 }
        archetypes.default.expressiveness = 2";
    assert!(parsed(extended) == parsed(written_out));
}

#[test]
fn a_faction_takes_the_likings_of_the_one_that_it_extends_and_its_fellowship() {
    let extended = "factions.rebels = { extends = 'watch', likes.thieves = 0.2 }
        factions.watch.likes = { watch = 0.9, rebels = -1, thieves = -0.8, monks = 0.3 }
        factions.thieves.likes.watch = -1\nfactions.monks = {}";
    let written_out = extended.replace(
        "extends = 'watch', likes.thieves = 0.2",
        "likes = { rebels = 0.9, watch = 0.9, thieves = 0.2, monks = 0.3 }",
    );
    assert!(parsed(extended) == parsed(&written_out));
}

#[test]
fn a_cycle_is_refused_once_with_its_members() {
    for kind in ["archetypes", "factions"] {
        let error = refusal(&format!("[{kind}]\nc.extends = 'a'\na.extends = 'b'\nb.extends = 'a'"));
        assert_eq!(error.to_string(), format!("line 3, {kind}.a.extends: this extends itself: a -> b -> a"));
        assert_eq!(error.into_faults().len(), 1);
        assert_refused(&format!("{kind}.a.extends = 'a'"), "a -> a");
        assert_refused(&format!("{kind}.a.extends = 'gaurd'\n{kind}.guard = {{}}"), "did you mean \"guard\"");
        assert_refused(&format!("{kind}.a.extends = ['b']"), "expected a text");
    }
    assert_refused("archetypes.default.extends = 'a'\narchetypes.a = {}", "every other starts from it");
}

#[test]
fn the_longest_chain_loads_or_is_refused_without_filling_the_memory() {
    let chain =
        |kind: &str| (1..4095).map(|n| format!("{kind}.n{}.extends = 'n{n}'\n", n - 1)).collect::<String>();
    let config = parsed(&(chain("archetypes") + "archetypes.n4094.susceptibility = 3"));
    assert_eq!(config.archetypes.get("n0").unwrap().susceptibility, 3.0);
    assert_refused(&(chain("factions") + "factions.n4094 = {}"), "inherit at most");
    assert!(refusal(&(chain("archetypes") + "archetypes.n4094.extends = 'n0'")).message.len() < 100);
}
