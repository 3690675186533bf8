//! The integration tests, built as one program so that what they share is compiled once.

mod agents;
mod common;
mod config;
mod docs;
mod episodes;
mod exports;
mod faults;
mod fuzz;
mod gates;
mod generation;
mod import;
mod in_process;
mod judges;
mod labels;
mod library;
mod money;
mod pages;
mod proofs;
mod providers;
mod published;
mod queue;
mod resume;
mod simulation;
mod statistics;
