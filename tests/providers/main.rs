//! The four wire formats, against a mock that is as strict as the vendors' documents say that they are.

mod addressing;
#[path = "../common/mod.rs"]
mod common;
mod conformance;
mod preflight;
#[path = "../faults/room.rs"]
mod room;
mod vendor;
