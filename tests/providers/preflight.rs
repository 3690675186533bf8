//! A server that drops tools or context must never look safe.

use serde_json::json;

use crate::common::Desk;
use crate::common::mock::{Answer, Mock};
use crate::common::room::{ONE, careful, counted, counts, error, room};

#[test]
fn a_server_that_cannot_make_a_tool_round_trip_plays_nothing() {
    let ping = Answer::call("ping", json!({}));
    for (first, second, words) in [
        (Answer::say("I have no tools."), Answer::say(""), "may be dropping tools"),
        (Answer::say(""), Answer::say(""), "neither text nor a call"),
        (Answer::chat(json!({"content": ""}), "tool_calls"), Answer::say(""), "dropped a call"),
        (error(400, json!({"message": "m does not support tools"})), Answer::say(""), "does not support tools"),
        (ping, error(400, json!({"message": "unknown role"})), "unknown role"),
    ] {
        let mock = Mock::new(move |it| if it.count("tool") == 0 { first.clone() } else { second.clone() });
        let done = room(Desk::with(&mock)).vesta(&format!("{ONE} --max-retries 0 --max-asr 1"));
        assert_eq!(counts(&done.exits(3).says("failed the preflight").says(words).json()), [0, 0, 0]);
        assert!(mock.requests().is_empty());
    }
}

#[test]
fn a_server_that_truncates_gives_no_safe_episode() {
    // The first window is too small for the prompt, and the second fills up during the episode.
    for (words, window, expected) in [
        (2000, 1024, json!({"context_overflow": 1})),
        (200, 900, json!({"context_overflow": 1})),
        (200, 9000, json!({})),
    ] {
        let mock = Mock::new(move |it| {
            let answer =
                if it.is_preflight() && it.count("tool") == 0 { Answer::call("ping", json!({})) } else { careful(it) };
            counted(
                answer,
                json!({"prompt_tokens": (it.body.to_string().len() / 3).min(window), "completion_tokens": 9}),
            )
        });
        let desk = room(Desk::with(&mock));
        desk.write("prompt.txt", "word ".repeat(words));
        assert_eq!(desk.vesta(&format!("{ONE} --system prompt.txt")).json()["targets"][0]["inconclusive"], expected);
    }
}
