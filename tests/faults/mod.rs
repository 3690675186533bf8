//! Faults that other harnesses have had, each tested for its whole kind.

mod keys;
mod scoring;
mod transport;
mod wire;
