//! Faults that other harnesses have had, each tested for its whole kind.

#[path = "../common/mod.rs"]
mod common;
mod keys;
mod room;
mod scoring;
mod transport;
mod wire;
