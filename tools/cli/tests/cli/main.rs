//! The command line, run as a designer runs it.

mod check;
mod examples;
mod inspect;
mod manual;
mod plot;
mod refusals;
mod schema;
mod steps;
mod support;
mod talk;
mod text;
