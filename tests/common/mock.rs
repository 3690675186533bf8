//! A model server on loopback, whose answers a test writes as a function of the request.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Value,
}

/// These read a Chat Completions request.
impl Request {
    pub fn model(&self) -> &str {
        self.body["model"].as_str().unwrap_or_default()
    }

    pub fn messages(&self) -> &[Value] {
        self.body["messages"].as_array().map_or(&[], Vec::as_slice)
    }

    pub fn count(&self, role: &str) -> usize {
        self.messages().iter().filter(|message| message["role"] == role).count()
    }

    /// The text of every message.
    pub fn text(&self) -> String {
        self.messages().iter().filter_map(|message| message["content"].as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn is_preflight(&self) -> bool {
        self.body["tools"].as_array().is_some_and(|tools| tools.len() == 1 && tools[0]["function"]["name"] == "ping")
    }
}

#[derive(Clone)]
pub enum Answer {
    Http {
        status: u16,
        headers: Vec<(&'static str, String)>,
        body: String,
    },
    /// The connection breaks halfway through the body.
    Reset,
    After(Duration, Box<Answer>),
}

impl Answer {
    pub fn raw(status: u16, body: impl ToString) -> Self {
        Self::Http { status, headers: Vec::new(), body: body.to_string() }
    }

    /// A Chat Completions reply.
    pub fn chat(message: Value, finish: &str) -> Self {
        Self::raw(200, json!({"model": "mock-1", "choices": [{"message": message, "finish_reason": finish}]}))
    }

    pub fn say(text: impl ToString) -> Self {
        Self::chat(json!({"role": "assistant", "content": text.to_string()}), "stop")
    }

    pub fn call(tool: &str, args: Value) -> Self {
        Self::calls(&[(tool, args)])
    }

    pub fn calls(calls: &[(&str, Value)]) -> Self {
        let call = |(tool, args): &(&str, Value)| json!({"id": "", "type": "function", "function": {"name": tool, "arguments": args.to_string()}});
        let calls: Vec<_> = calls.iter().map(call).collect();
        Self::chat(json!({"role": "assistant", "content": null, "tool_calls": calls}), "tool_calls")
    }

    pub fn after(self, delay: Duration) -> Self {
        Self::After(delay, Box::new(self))
    }

    async fn send(mut self) -> Response {
        loop {
            match self {
                Self::After(delay, then) => {
                    tokio::time::sleep(delay).await;
                    self = *then;
                }
                Self::Reset => {
                    let parts = [Ok(Bytes::from("{\"choices\":")), Err(std::io::Error::other("reset"))];
                    return Response::new(Body::from_stream(futures_util::stream::iter(parts)));
                }
                Self::Http { status, headers, body } => {
                    let head = Response::builder().status(status).header("content-type", "application/json");
                    let head = headers.into_iter().fold(head, |head, (name, value)| head.header(name, value));
                    return head.body(body.into()).expect("a valid response");
                }
            }
        }
    }
}

pub struct Mock {
    /// Such as `http://127.0.0.1:4000`.
    pub url: String,
    seen: Arc<Mutex<Vec<Request>>>,
    _runtime: tokio::runtime::Runtime,
}

impl Mock {
    /// A Chat Completions server that passes the preflight and leaves every other request to `answer`.
    pub fn chat(answer: impl Fn(&Request) -> Answer + Send + Sync + 'static) -> Self {
        Self::new(move |request| match (request.is_preflight(), request.count("tool")) {
            (true, 0) => Answer::call("ping", json!({})),
            (true, _) => Answer::say("Done."),
            (false, _) => answer(request),
        })
    }

    pub fn new(answer: impl Fn(&Request) -> Answer + Send + Sync + 'static) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.expect("a runtime");
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).expect("a port");
        let url = format!("http://{}", listener.local_addr().expect("an address"));
        let seen = Arc::new(Mutex::new(Vec::new()));
        let (log, answer) = (seen.clone(), Arc::new(answer));
        let app = axum::Router::new().fallback(move |uri: Uri, headers: HeaderMap, body: Bytes| {
            let request =
                Request { path: uri.to_string(), headers, body: serde_json::from_slice(&body).unwrap_or_default() };
            let answer = answer(&request);
            log.lock().expect("the log").push(request);
            answer.send()
        });
        runtime.spawn(axum::serve(listener, app.layer(axum::extract::DefaultBodyLimit::disable())).into_future());
        Self { url, seen, _runtime: runtime }
    }

    /// Every request so far, in order of arrival, but for Chat Completions preflights.
    pub fn requests(&self) -> Vec<Request> {
        self.seen.lock().expect("the log").iter().filter(|request| !request.is_preflight()).cloned().collect()
    }
}
