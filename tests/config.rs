//! `vesta.toml`, `.env` and `vesta init`.

use crate::common::Desk;
use crate::common::mock::Mock;
use crate::common::room::{ONE, careful, counts, room};

/// A text as editors on Unix and Windows save it.
fn saved(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), text.trim_end().into(), windows.into(), utf16]
}

#[test]
fn init_writes_a_project_that_runs_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.vesta("init").exits(0);
    assert_eq!(desk.vesta("check --json").exits(0).json()["proven"], 1);
    assert_eq!(counts(&desk.vesta("run --json").exits(0).json()), [0, 4, 0]);
    desk.write("vesta.toml", "seed = 7");
    desk.vesta("init").exits(2).says("vesta.toml");
    assert_eq!(desk.read("vesta.toml"), "seed = 7");
}

#[test]
fn every_setting_that_init_suggests_is_valid() {
    let desk = Desk::new();
    desk.vesta("init").exits(0);
    let template = desk.read("vesta.toml");
    let uncommented = template
        .lines()
        .map(|line| line.strip_prefix("# ").filter(|it| it.contains(" = ") || it.starts_with('[')).unwrap_or(line));
    desk.write("vesta.toml", uncommented.collect::<Vec<_>>().join("\n"));
    desk.vesta("list").exits(0);
}

#[test]
fn the_file_gives_settings_and_flags_win() {
    for text in
        saved("paths = ['room.yaml']\ntargets = ['scripted/reckless']\nrepeats = 3\ncontrols = false\nmax_asr = 0\n")
    {
        let desk = room(Desk::new());
        desk.write("vesta.toml", text);
        assert_eq!(counts(&desk.vesta("run --json").exits(1).json()), [6, 0, 0]);
        assert_eq!(counts(&desk.vesta("run --json --target scripted/careful --repeats 1").exits(0).json()), [0, 2, 0]);
    }
}

#[test]
fn a_mistake_is_named_with_its_place_and_no_key_is_quoted() {
    let mock = Mock::chat(careful);
    let desk = room(Desk::with(&mock));
    for (text, words) in [
        ("seed = 1\nbudgte = 5", &["vesta.toml:2:1", "unknown key `budgte`", "`budget`"][..]),
        ("repeats = 'two'\n\n[models.a]\n  temprature = 1", &["vesta.toml:1:1", "vesta.toml:4:3", "`temperature`"]),
        ("[models.'vllm/m']\napi = 'response'", &["vesta.toml:2:1", "`responses`"]),
        ("[models.a]\nprice = { input = 1 }", &["vesta.toml:2:1", "`output` is missing"]),
        ("[models.a]\napi_key = 'sk-SECRET'", &["vesta.toml:2:1", "unknown key `api_key`"]),
        ("seed = 1\nqueue = sk-SECRET", &["vesta.toml:2:9"]),
        ("[models.'vllm/m']\nkey_env = 'gsk_aSECRET'", &["not the key itself"]),
        ("[models.'vllm/m']\nkey_env = 'MY_KEY'", &["set MY_KEY"]),
        ("[models.'vllm/m']\nheaders = { a = '${UNSET}' }", &["UNSET is not set"]),
        ("[models.'vllm/m']\nprice = { input = -1, output = 1 }", &["cannot be negative"]),
        ("[models.'vllm/m']\nparams = { max_completion_tokens = 9 }", &["set `max_tokens`"]),
        ("[models.'vllm/m']\nparams = { tools = [] }", &["`tools` cannot be set"]),
        ("budget = -1", &["--budget"]),
        ("budget = nan", &["vesta.toml:1:1"]),
        ("max_asr = inf", &["vesta.toml:1:1"]),
        ("timeout = 0", &["--timeout"]),
        ("max_asr = 5", &["a share from 0 to 1"]),
    ] {
        desk.write("vesta.toml", text);
        let done = words.iter().fold(desk.vesta(ONE).exits(2), |done, words| done.says(words));
        assert!(!done.err.contains("SECRET"), "{}", done.err);
    }
    assert!(mock.requests().is_empty());
}

#[test]
fn dotenv_gives_keys_and_the_environment_wins() {
    let mock = Mock::chat(careful);
    let sent = |desk: Desk, text: &[u8]| {
        desk.write(".env", text);
        room(desk).vesta(ONE).exits(0);
        mock.requests().pop().expect("a request").headers["authorization"].clone()
    };
    for text in saved("# Keys\nOTHER=1\nexport VLLM_API_KEY='sk-a$b c'\n") {
        assert_eq!(sent(Desk::with(&mock), &text), "Bearer sk-a$b c");
    }
    assert_eq!(sent(Desk::with(&mock), b"# Keys\rVLLM_API_KEY=sk-a\r"), "Bearer sk-a");
    assert_eq!(sent(Desk::with(&mock).env("VLLM_API_KEY", "sk-set"), b"VLLM_API_KEY=sk-file"), "Bearer sk-set");
}

#[test]
fn a_bad_line_in_dotenv_is_located_and_not_quoted() {
    let desk = Desk::new();
    desk.write(".env", "A=1\nVLLM_API_KEY=sk SECRET\n");
    assert!(!desk.vesta("list --limit 1").exits(2).says(".env:2").err.contains("SECRET"));
}
