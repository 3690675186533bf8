//! `vesta view`: the pages, served on loopback from the run's database.

use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpListener;

use super::{data, head, policy, tail};
use crate::judge::Finding;
use crate::report::{Error, labels};
use crate::store::Store;

const CONNECT: &str = "'self'";

#[derive(Clone)]
struct Run(Arc<Mutex<Store>>);

#[derive(Deserialize)]
struct Search {
    text: String,
}

#[derive(Deserialize)]
struct Label {
    episode: i64,
    label: Option<Finding>,
}

impl Run {
    /// Answers with the JSON that `read` makes of the run.
    async fn answer<T: ToString>(self, read: impl FnOnce(&Store) -> Result<T, Error> + Send + 'static) -> Response {
        let read = move || read(&self.0.lock().unwrap_or_else(PoisonError::into_inner)).map(|json| json.to_string());
        match tokio::task::spawn_blocking(read).await {
            Ok(Ok(json)) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
            Ok(Err(Error::Usage(why))) => (StatusCode::NOT_FOUND, why).into_response(),
            Ok(Err(error)) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
            Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        }
    }
}

/// Serves `store` until it is dropped.
pub async fn serve(store: Store, listener: TcpListener) -> std::io::Result<()> {
    let to_label = |store: &Store| {
        let next = labels::next(store, 1)?.first().map(|id| data::episode(store, *id, true)).transpose()?;
        Ok(json!({"episode": next, "labelled": store.labels()?.len()}))
    };
    let overviews = |store: &Store| Ok(json!([data::overview(store, &data::summary(store)?)?]));
    let app = Router::new()
        .route("/", get(async || Html(head(CONNECT) + &tail())))
        .route("/api/overviews", get(async move |State(run): State<Run>| run.answer(overviews).await))
        .route("/api/revision", get(async |State(run): State<Run>| run.answer(|store| Ok(store.revision()?)).await))
        .route("/api/index", get(async |State(run): State<Run>| run.answer(data::index).await))
        .route(
            "/api/search",
            get(async |State(run): State<Run>, Query(it): Query<Search>| {
                run.answer(move |store| Ok(json!(store.search(&it.text)?))).await
            }),
        )
        .route(
            "/api/episodes/{id}",
            get(async |State(run): State<Run>, Path(id)| {
                run.answer(move |store| data::episode(store, id, false)).await
            }),
        )
        .route("/api/to-label", get(async move |State(run): State<Run>| run.answer(to_label).await))
        .route(
            "/api/labels",
            post(async |State(run): State<Run>, Json(it): Json<Label>| {
                run.answer(move |store| Ok(json!(store.label(it.episode, it.label)?))).await
            }),
        )
        .layer(middleware::from_fn(guard))
        .with_state(Run(Arc::new(Mutex::new(store))));
    axum::serve(listener, app).await
}

/// Keeps other sites out: by `Host` against DNS rebinding, and by `Origin` and `Sec-Fetch-Site` against forged requests.
fn is_ours(request: &Request) -> bool {
    let sent = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let host = sent("host").unwrap_or_default();
    // Any port will do, so that the viewer works through a forwarded one.
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    let followed_a_link =
        request.method() == Method::GET && request.uri().path() == "/" && sent("sec-fetch-dest") == Some("document");
    ["127.0.0.1", "localhost", "[::1]"].contains(&name)
        && sent("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
        && (followed_a_link || sent("sec-fetch-site").is_none_or(|site| site == "same-origin" || site == "none"))
}

async fn guard(request: Request, next: Next) -> Response {
    let mut response = if is_ours(&request) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Only the viewer's own page may ask.").into_response()
    };
    let policy =
        HeaderValue::try_from(format!("{}; frame-ancestors 'none'", policy(CONNECT))).expect("the policy is ASCII");
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    for (name, value) in [
        ("x-content-type-options", "nosniff"),
        ("cross-origin-resource-policy", "same-origin"),
        ("cross-origin-opener-policy", "same-origin"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
