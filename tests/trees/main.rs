//! Behaviour trees, from the config to the events that a game polls.

mod conditions;
mod loading;
mod nodes;
mod properties;
mod random_trees;
mod reactive;
mod reloads;
mod requests;
mod running;
mod shopkeeper;
mod stage;
mod texts;
mod why;
