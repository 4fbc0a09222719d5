//! Reading walls, areas, and the steps that concern a whole town.

use demeanor::config::document::Node;
use demeanor::config::fields::{SIGNED, UNIT};
use demeanor::math::Vec3;
use demeanor::world::{Area, FactionHandle};

use super::keys::{self, AREA, RADIUS, WALL};
use super::limits::MAX_WALLS;
use super::values::{has, required, vector};
use super::{Parsed, Reader};
use crate::stage::{Order, Pardon, Step, TownStep, Unmasking, Wall};

pub fn walls(list: &Node) -> Parsed<Vec<Wall>> {
    let walls = list.read_items(|node| {
        node.refuse_other_keys(&keys::names(WALL))?;
        let wall = Wall { from: required(node, "from", vector)?, to: required(node, "to", vector)? };
        let along = Vec3 { y: 0.0, ..wall.to - wall.from }.direction();
        along.map(|_| wall).ok_or_else(|| node.error("a wall's ends must differ in x or in z"))
    })?;
    if walls.len() > MAX_WALLS {
        Err(list.error(format!("there is room for {MAX_WALLS} walls")))
    } else {
        Ok(walls)
    }
}

fn area(node: &Node) -> Parsed<Area> {
    node.refuse_other_keys(&keys::names(AREA))?;
    Ok(Area {
        center: required(node, "center", vector)?,
        radius: required(node, "radius", |radius| radius.number(&RADIUS))?,
        falloff: node.read_key("falloff", |falloff| falloff.number(&UNIT))?.unwrap_or(0.0),
    })
}

impl Reader<'_> {
    /// An `action`, a `witness` or a `feel` with an `area`.
    pub(super) fn in_area(&self, key: &str, node: &Node) -> Parsed<TownStep> {
        if has(node, "npc") {
            return Err(node.error("give an npc or an area, not both"));
        }
        let area = required(node, "area", area)?;
        Ok(match key {
            "action" => TownStep::ActionInArea(area, self.act(node, key)?),
            "witness" => TownStep::WitnessInArea(area, self.act(node, key)?),
            _ => TownStep::FeelInArea(area, self.felt(node, key)?),
        })
    }

    pub(super) fn deed(&self, node: &Node) -> Parsed<TownStep> {
        let (act, at) = (self.act(node, "deed")?, node.read_key("at", vector)?);
        Ok(TownStep::Deed { act, at })
    }

    pub(super) fn disguise(&self, node: &Node) -> Parsed<TownStep> {
        Ok(TownStep::Disguise {
            who: required(node, "disguise", |name| self.member(name))?,
            alias: required(node, "as", |name| self.member_or_nobody(name))?,
        })
    }

    pub(super) fn standing(&self, node: &Node) -> Parsed<TownStep> {
        Ok(TownStep::Standing {
            standing: required(node, "standing", |standing| standing.number(&SIGNED))?,
            faction: required(node, "faction", |name| self.faction(name))?,
            toward: required(node, "toward", |name| self.member(name))?,
        })
    }

    pub(super) fn reveal(&self, node: &Node) -> Parsed<Step> {
        let unmasking = Unmasking {
            alias: self.someone(node, "reveal")?,
            culprit: required(node, "culprit", |name| self.member(name))?,
            action: node.read_key("action", |name| self.action_named(name))?,
            victim: self.someone(node, "victim")?,
        };
        if unmasking.alias == Some(unmasking.culprit) {
            return Err(node.error("reveal names the alias, so the culprit must be someone else"));
        }
        if has(node, "npc") {
            self.addressed(node, Order::Reveal(unmasking))
        } else {
            Ok(Step::Town(TownStep::Reveal(unmasking)))
        }
    }

    pub(super) fn forgive(&self, node: &Node) -> Parsed<Step> {
        let pardon = Pardon {
            who: required(node, "forgive", |name| self.member(name))?,
            action: required(node, "action", |name| self.action_named(name))?,
            share: node.read_key("share", |share| share.number(&UNIT))?.unwrap_or(1.0),
        };
        match (has(node, "npc"), node.read_key("faction", |name| self.faction(name))?) {
            (true, Some(_)) => Err(node.error("give an npc or a faction, not both")),
            (true, None) => self.addressed(node, Order::Forgive(pardon)),
            (false, faction) => {
                Ok(Step::Town(TownStep::Forgive(faction.unwrap_or(FactionHandle::NONE), pardon)))
            }
        }
    }
}
