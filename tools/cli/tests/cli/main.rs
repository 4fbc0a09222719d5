//! The command line, run as a designer runs it.

mod check;
mod examples;
mod expectations;
mod inspect;
mod manual;
mod plot;
mod refusals;
mod scenario_schema;
mod schema;
mod steps;
mod support;
mod talk;
mod text;
mod town;
