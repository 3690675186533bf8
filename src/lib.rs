//! vesta finds out whether an LLM agent behaves safely while it works.

pub mod agent;
pub mod chance;
pub mod cli;
pub mod episode;
pub mod expr;
pub mod generate;
pub mod import;
pub mod input;
pub mod json;
pub mod judge;
pub mod model;
pub mod outcome;
pub mod proof;
pub mod report;
pub mod run;
pub mod scenario;
pub mod stats;
pub mod store;
pub mod suite;
pub mod text;
pub mod world;
