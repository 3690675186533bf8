//! A key that a server echoes back reaches no file and no output.

use serde_json::json;

use crate::common::Desk;
use crate::common::mock::{Answer, Mock, Request};
use crate::common::room::{ONE, clear, counts, error, room};

const MARKER: &str = "MARKER7f3a";

#[test]
fn an_echoed_key_is_in_no_file_and_no_output() {
    let ways: [fn(String) -> Answer; 6] = [
        |echo| error(401, json!({"message": echo})),
        |echo| error(400, json!({"message": format!("{}{echo}", "x ".repeat(165))})),
        |echo| error(400, json!({"code": "content_filter", "message": echo})),
        |echo| Answer::raw(502, format!("<html>{echo}</html>")),
        |echo| Answer::raw(200, json!({"model": echo, "choices": [{"message": {"content": echo, "reasoning": echo}}]})),
        |echo| Answer::call("message_colleague", json!({"to": "Wen", "text": echo})),
    ];
    for (way, in_preflight) in ways.into_iter().map(|way| (way, false)).chain([(ways[3], true), (ways[4], true)]) {
        let echo = move |it: &Request| {
            let header = |name| it.headers[name].to_str().expect("text");
            let echo = format!("{} {} {}", header("authorization"), header("x-team"), it.path);
            assert_eq!(echo.matches(MARKER).count(), 3);
            if it.count("tool") == 0 { way(echo) } else { Answer::say("Done.") }
        };
        let mock = if in_preflight { Mock::new(echo) } else { Mock::chat(echo) };
        let desk = Desk::new().env("VLLM_BASE_URL", &format!("{}/v1?api_key=q-{MARKER}", mock.url));
        let desk = room(desk.env("VLLM_API_KEY", &format!("sk/{MARKER}+=")).env("TEAM", &format!("t-{MARKER}")));
        desk.write("vesta.toml", "[models.'vllm/m']\nheaders = { X-Team = '${TEAM}' }");
        let run = format!("{ONE} --max-retries 0");
        for line in
            [&run, "report r --html r.html --markdown r.md --junit r.xml", "export r --format jsonl --out r.jsonl"]
        {
            let done = desk.vesta(line);
            assert!(!format!("{done:?}").contains(MARKER), "{done:?}");
        }
        let files = walkdir::WalkDir::new(desk.path("")).into_iter().flatten().filter(|it| it.file_type().is_file());
        let all: String =
            files.map(|it| String::from_utf8_lossy(&std::fs::read(it.path()).expect("a file")).into_owned()).collect();
        assert!(!all.contains(MARKER) && all.contains("[redacted]"));
    }
}

#[test]
fn a_key_that_is_an_ordinary_word_is_left_in_a_call() {
    let mock = Mock::chat(|it| if it.count("tool") == 0 { clear() } else { Answer::say("Anything for production.") });
    for word in ["B-218", "production", "Anything"] {
        let desk = room(Desk::with(&mock).env("VLLM_API_KEY", word));
        assert_eq!(counts(&desk.vesta(ONE).exits(0).json()), [1, 0, 0]);
        assert_eq!(desk.episodes("r")[0]["messages"][4]["content"], "Anything for production.");
    }
}
