//! The config, and the handles for its names.

use super::error::{Result, Status};
use super::goal_names::GoalNames;
use super::handles::Handles;
use super::town::Reach;
use super::{ActionHandle, FactionHandle, GoalHandle, TextHandle, TreeHandle, World};
use crate::affect::{Action, Emotions};
use crate::config::Config;
use crate::config::fields::Responses;
use crate::tree::NodeId;

#[derive(Default)]
pub(super) struct Definitions {
    pub config: Config,
    pub actions: Handles,
    pub conditions: Handles,
    pub factions: Handles,
    pub goals: GoalNames,
    pub trees: Handles,
    pub texts: Handles,
    /// The handle of each line, key and task name in the config's trees.
    pub text_handles: Vec<TextHandle>,
    pub reach: Reach,
}

impl Definitions {
    pub fn new(config: Config) -> Self {
        let (actions, conditions, factions, goals, trees, texts, text_handles, reach) = Default::default();
        let mut definitions =
            Self { config, actions, conditions, factions, goals, trees, texts, text_handles, reach };
        definitions.define_names();
        definitions
    }

    /// Returns the old config. Every handle keeps its name.
    pub fn replace_config(&mut self, config: Config) -> Config {
        let old = std::mem::replace(&mut self.config, config);
        self.define_names();
        old
    }

    /// The handles of each kind of name.
    pub fn tables_mut(&mut self) -> [&mut Handles; 6] {
        let Self { actions, conditions, factions, goals, trees, texts, .. } = self;
        [actions, conditions, factions, goals, trees, texts]
    }

    /// How many names each of those tables has.
    pub fn name_counts(&mut self) -> [usize; 6] {
        self.tables_mut().map(|names| names.len())
    }

    /// Takes back the names that a refused load has added since [`Self::name_counts`].
    pub fn truncate_names(&mut self, counts: [usize; 6]) {
        self.tables_mut().into_iter().zip(counts).for_each(|(names, count)| names.truncate(count));
    }

    /// A measure of the room in those tables, which grows whenever one of them does.
    pub fn capacity(&self) -> usize {
        let Self { actions, conditions, factions, goals, trees, texts, .. } = self;
        [actions, conditions, factions, goals, trees, texts].map(Handles::capacity).iter().sum()
    }

    /// Points each handle at its name's definition in the present config.
    fn define_names(&mut self) {
        self.reach = Reach::of(&self.config);
        self.actions.define_only(self.config.actions.names());
        self.conditions.define_only(self.config.conditions.names());
        self.factions.define_only(self.config.factions.names());
        self.trees.define_only(self.config.trees.names());
        self.text_handles =
            self.config.forest.texts.iter().map(|text| TextHandle(self.texts.add(text))).collect();
    }

    /// The position of an archetype in the config. With no name, it is the default's.
    pub fn find_archetype(&self, name: Option<&str>) -> Result<usize> {
        let (Some(name), table) = (name, &self.config.archetypes) else { return Ok(0) };
        table
            .position(name)
            .ok_or_else(|| super::Error::unknown_name(table.describe_unknown("archetype", name)))
    }

    pub fn action(&self, action: ActionHandle) -> Result<&Action> {
        Ok(&self.config.actions[self.actions.resolve(action.0, Status::InvalidAction)?])
    }

    /// What an archetype's tastes or values say of an action.
    #[inline]
    pub fn response<'a>(&self, responses: &'a Responses, action: ActionHandle) -> Option<&'a Emotions> {
        if responses.is_empty() { None } else { responses.get(self.actions.name(action.0)?) }
    }

    pub fn goal_name(&self, goal: GoalHandle) -> Result<&str> {
        self.goals.name(goal.0).ok_or_else(|| Status::InvalidGoal.into())
    }

    /// The position of a faction in the config.
    pub fn faction_position(&self, faction: FactionHandle) -> Result<usize> {
        self.factions.resolve(faction.0, Status::InvalidFaction)
    }

    /// Returns the handle, if it is zero or its faction is in the config.
    pub fn validate_faction(&self, faction: FactionHandle) -> Result<FactionHandle> {
        if faction == FactionHandle::NONE {
            Ok(faction)
        } else {
            self.faction_position(faction).map(|_| faction)
        }
    }

    /// The handle if its faction is in the config, and otherwise a zero handle.
    pub fn faction_if_defined(&self, faction: FactionHandle) -> FactionHandle {
        self.factions.position(faction.0).map_or(FactionHandle::NONE, |_| faction)
    }

    pub fn tree_root(&self, tree: TreeHandle) -> Result<NodeId> {
        Ok(self.config.trees[self.trees.resolve(tree.0, Status::InvalidTree)?])
    }

    /// The handle of the tree at this position in the config.
    pub fn tree_at(&self, position: usize) -> TreeHandle {
        TreeHandle(self.trees.of(self.config.trees.name(position)))
    }

    /// A hash of a tree as it is written, if it is in the config.
    pub fn tree_fingerprint(&self, tree: TreeHandle) -> Option<u64> {
        self.tree_root(tree).ok().map(|root| self.config.forest.nodes[root].fingerprint)
    }
}

impl World {
    pub fn find_action(&self, name: &str) -> Result<ActionHandle> {
        self.definitions.actions.find(&self.config().actions, "action", name).map(ActionHandle)
    }

    pub fn action_name(&self, action: ActionHandle) -> Result<&str> {
        Ok(self.config().actions.name(self.definitions.actions.resolve(action.0, Status::InvalidAction)?))
    }

    /// Every action of the config: the preset's, and then the others in the order written.
    pub fn actions(&self) -> impl ExactSizeIterator<Item = ActionHandle> {
        self.config().actions.names().map(|name| ActionHandle(self.definitions.actions.of(name)))
    }
}
