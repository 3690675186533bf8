//! The commands that run until they are stopped: `view` and `worker`.

use super::config::Config;
use super::progress::Progress;
use super::{Error, Exit, args, out, work};
use crate::report::web;
use crate::run::Worker;
use crate::store::Store;

pub fn view(args: &args::View) -> Result<Exit, Error> {
    let store = Store::open(&args.run.clone().map_or_else(work::newest_run, Ok)?)?;
    store.terms()?;
    work::drive(|brake| async move {
        let listener = tokio::net::TcpListener::bind(("127.0.0.1", args.port)).await;
        let listener =
            listener.map_err(|error| Error::Usage(format!("cannot listen on port {}: {error}", args.port)))?;
        out::line(format_args!("http://{}/", listener.local_addr()?))?;
        out::note(format_args!("Open that to browse {}. Ctrl-C stops.", store.folder().display()));
        brake.unless_pulled(web::serve(store, listener)).await.unwrap_or(Ok(()))?;
        Ok::<_, Error>(Exit::Interrupted)
    })
}

pub fn worker(args: &args::Worker) -> Result<Exit, Error> {
    let (settings, progress) = (Config::load()?.worker(args)?, Progress::new("episodes"));
    work::drive(|brake| async move {
        Worker::new(settings, progress.observer(), &brake).await?.serve(&args.queue, &brake).await
    })?;
    Ok(Exit::Interrupted)
}
