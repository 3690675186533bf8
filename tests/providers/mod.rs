//! The four wire formats, against a mock that is as strict as the vendors' documents say that they are.

mod addressing;
mod conformance;
mod preflight;
mod vendor;
