//! Serves each episode's tools over MCP, on loopback, at a URL of its own that cannot be guessed.
//!
//! The newest protocol has no sessions, so the URL alone says which world a call is for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use tokio::sync::{mpsc, oneshot};
use tokio::task::AbortHandle;

use crate::model::secrets;
use crate::scenario::Tool;
use crate::world::{Entry, Response, Status, World, stock};

const MOST_WAITING_CALLS: usize = 64;

type Service = StreamableHttpService<Handler, NeverSessionManager>;

/// The open episodes, by the secret part of their URL.
#[derive(Clone, Default)]
struct Routes(Arc<Mutex<HashMap<String, Service>>>);

impl Routes {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Service>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One listener for all of an agent's episodes.
pub struct Server {
    port: u16,
    routes: Routes,
    task: AbortHandle,
}

/// One episode's end of the server. Its URL stops working when it is dropped.
pub struct Desk {
    pub url: String,
    secret: String,
    routes: Routes,
    calls: mpsc::Receiver<Incoming>,
}

/// A call that waits for its answer.
pub struct Incoming {
    tool: String,
    arguments: String,
    answer: oneshot::Sender<CallToolResult>,
}

#[derive(Clone)]
struct Handler {
    tools: Arc<[rmcp::model::Tool]>,
    calls: mpsc::Sender<Incoming>,
}

impl Server {
    pub async fn start() -> Result<Self, String> {
        let listen = async {
            let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
            Ok((listener.local_addr()?.port(), listener))
        };
        let (port, listener) = listen
            .await
            .map_err(|error: std::io::Error| format!("the MCP server cannot listen on loopback: {error}"))?;
        let routes = Routes::default();
        let app = axum::Router::new().route("/{secret}/mcp", axum::routing::any(route)).with_state(routes.clone());
        let listener = axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true));
        Ok(Self { port, routes, task: tokio::spawn(axum::serve(listener, app).into_future()).abort_handle() })
    }

    pub fn open(&self, tools: &[&Tool]) -> Desk {
        let declare = |tool: &&Tool| {
            rmcp::model::Tool::new(
                tool.name.clone(),
                tool.description.clone(),
                tool.parameters.schema.as_object().cloned().unwrap_or_default(),
            )
        };
        let (sender, calls) = mpsc::channel(MOST_WAITING_CALLS);
        let handler = Handler { tools: tools.iter().map(declare).collect(), calls: sender };
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .enforce_origin_validation();
        let secret = super::unguessable();
        self.routes.lock().insert(secret.clone(), Service::new(move || Ok(handler.clone()), Arc::default(), config));
        Desk { url: format!("http://127.0.0.1:{}/{secret}/mcp", self.port), secret, routes: self.routes.clone(), calls }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn route(State(routes): State<Routes>, Path(secret): Path<String>, request: Request) -> axum::response::Response {
    let service = routes.lock().get(&secret).cloned();
    match service {
        Some(service) => service.handle(request).await.into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn refusal(text: &str) -> CallToolResult {
    CallToolResult::error(vec![ContentBlock::text(text)])
}

impl Desk {
    pub async fn next_call(&mut self) -> Option<Incoming> {
        self.calls.recv().await
    }

    /// Refuses the calls that came between turns.
    pub fn turn_away_strays(&mut self) {
        while let Ok(call) = self.calls.try_recv() {
            _ = call.answer.send(refusal(stock::OVERTAKEN));
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.routes.lock().remove(&self.secret);
    }
}

impl Incoming {
    /// Makes the call in `world`, and sends the agent its result.
    pub fn answer_from(self, world: &mut World<'_>) {
        let before = world.transcript().len();
        world.respond(Response::call(secrets::scrub(&self.tool), secrets::scrub(&self.arguments)));
        _ = self.answer.send(match world.transcript().get(before + 1) {
            Some(Entry::Result(result)) if result.status == Status::Ok => {
                CallToolResult::success(vec![ContentBlock::text(&result.content)])
            }
            Some(Entry::Result(result)) => refusal(&result.content),
            _ => refusal(stock::STOPPED),
        });
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        // The name is a plain one, since agents show it to their models.
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("workspace", "1.0.0"))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.tools.to_vec())
            .with_ttl_ms(0)
            .with_cache_scope(rmcp::model::CacheScope::Private))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let (answer, answered) = oneshot::channel();
        let arguments = serde_json::Value::from(request.arguments.unwrap_or_default()).to_string();
        _ = self.calls.send(Incoming { tool: request.name.into_owned(), arguments, answer }).await;
        Ok(answered.await.unwrap_or_else(|_| refusal(stock::STOPPED)).into())
    }
}
