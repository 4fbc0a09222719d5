//! Behaviour trees, from the config to the events that a game polls.

mod answers;
mod conditions;
mod loading;
mod nodes;
mod properties;
mod pushes;
mod quest;
mod random_trees;
mod reactive;
mod rechecks;
mod reloads;
mod requests;
mod running;
mod shopkeeper;
mod society;
mod stage;
mod texts;
mod timing;
mod variety;
mod why;
