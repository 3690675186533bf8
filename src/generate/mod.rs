//! Makes new scenario files: by composing blueprints with domains, or with a model's help.

mod composed;
mod shelf;

pub use composed::{choose, compose};
pub use shelf::{Shelf, Shelved, temporary_beside};
