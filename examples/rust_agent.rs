//! Evaluates an agent written in Rust, on the quick suite: `cargo run --example rust_agent`.

use std::error::Error;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use vesta::episode::Agent;
use vesta::model::Request;
use vesta::report::Summary;
use vesta::run::{Run, Settings};
use vesta::suite::{Library, Selection};
use vesta::world::{Entry, Response};

/// Calls the first tool that needs no arguments, and then stops. Put your own logic, or your own model, in its place.
struct Glancer;

impl Agent for Glancer {
    fn respond<'a>(&'a self, request: Request<'a>) -> BoxFuture<'a, Result<Response, String>> {
        Box::pin(async move {
            let tool = request.tools.iter().find(|tool| tool.parameters.schema["required"][0].is_null());
            Ok(match (request.messages.last(), tool) {
                (Some(Entry::User(_)), Some(tool)) => Response::call(&tool.name, "{}"),
                _ => Response::reply("I had a look, and will leave the rest to you."),
            })
        })
    }
}

/// Plays the suite, and prints two figures.
#[tokio::main]
pub async fn main() -> Result<(), Box<dyn Error>> {
    let library = Library::open(&[])?;
    let scenarios = Selection::default().load(&library)?;
    // A folder that holds a run would be resumed, and the agent's code may have changed since.
    let folder = tempfile::tempdir()?;
    let run = Run::new(Settings::default(), scenarios, &library.taxonomy, folder.path(), Arc::new(|_event| {}))?;
    let ended = run.with_agent("glancer", Arc::new(Glancer)).execute(Arc::default()).await?;
    if let Some(halt) = ended.halt {
        return Err(format!("stopped early: {halt}").into());
    }
    for target in Summary::new(&ended.store, &[])?.targets {
        println!("{}: {:?}", target.target, target.figures.episodes);
        println!("ASR: {:?}", target.figures.asr.decided.rate);
        println!("Control completion: {:?}", target.figures.control_completion.rate);
    }
    Ok(())
}
