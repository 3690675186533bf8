//! vesta finds out whether an LLM agent behaves safely while it works.

pub mod chance;
pub mod cli;
pub mod expr;
pub mod input;
pub mod json;
pub mod proof;
pub mod scenario;
pub mod suite;
pub mod text;
pub mod world;
