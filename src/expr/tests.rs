use serde_json::json;

use super::*;

fn eval(source: &str, state: &Json) -> Result<Json, String> {
    Expr::compile(source, &["state"])?.eval(&Bindings(&[("state", &Value::new(state))]))
}

#[test]
fn maps_are_visited_and_returned_in_key_order() {
    let state = json!({"q": 1, "b": 2, "z": 3, "a": 4, "m": 5, "c": 6});
    assert_eq!(eval("state.map(k, k).join()", &state).unwrap(), "abcmqz");
    assert_eq!(eval("state.transformList(k, v, v)", &state).unwrap(), json!([4, 2, 6, 5, 1, 3]));
    assert_eq!(eval("{'y': 1, 'x': 2, 'w': 3}.filter(k, k != 'x')", &state).unwrap(), json!(["w", "y"]));
    assert_eq!(eval("state.transformMap(k, v, v > 4, v + 1)", &state).unwrap().to_string(), r#"{"c":7,"m":6}"#);
}

#[test]
fn the_extensions_work() {
    for (source, expected) in [
        ("'A b'.lowerAscii().replace(' ', '-').split('-')", json!(["a", "b"])),
        ("'aaa'.replace('a', 'b', 2)", json!("bba")),
        ("[3, 1, 3].distinct().sort()", json!([1, 3])),
        ("[{'n': 2}, {'n': 1}].sortBy(x, x.n)[0].n", json!(1)),
        ("math.greatest(1, 7, 3) + int(math.abs(-2.0))", json!(9)),
        ("lists.range(3).map(i, string(i)).join(', ')", json!("0, 1, 2")),
        ("'%.2f'.format([1.5])", json!("1.50")),
        ("cel.bind(x, 2, x * x)", json!(4)),
        ("state.?missing.orValue('none') + state[?'gone'].orValue('!')", json!("none!")),
        ("[1].transformMapEntry(i, v, {'k': v})", json!({"k": 1})),
        ("type(1.0) == double && 'ab'.matches('^a') && 1 < 2.5", json!(true)),
        ("timestamp('2026-01-02T00:00:00Z') > timestamp('2026-01-01T00:00:00Z')", json!(true)),
    ] {
        assert_eq!(eval(source, &json!({})), Ok(expected), "{source}");
    }
}

#[test]
fn slips_are_caught_when_compiling() {
    for (source, expected) in [
        ("stat.x", "did you mean `state`"),
        ("state.x.startWith('a')", "did you mean `startsWith`"),
        ("[1].all(x, y)", "`y` is not defined"),
        ("state.x ==", "not a CEL expression"),
    ] {
        let error = Expr::compile(source, &["state"]).unwrap_err();
        assert!(error.contains(expected), "{source}: {error}");
    }
}

#[test]
fn a_condition_that_is_not_boolean_is_an_error() {
    assert!(Expr::compile("0", &[]).unwrap().test(&Bindings(&[])).unwrap_err().contains("true or false"));
}

#[test]
fn cost_is_bounded_by_every_route() {
    let state = json!({"s": "a".repeat(100_000)});
    for (source, expected) in [
        (format!("[state.s]{}.size() > 0 || true", ".map(x, x + x)".repeat(25)), "64 MiB"),
        (format!("[[1]]{}", ".map(x, [x, x, x, x])".repeat(20)), "64 MiB"),
        ("state.s.replace('a', state.s)".into(), "64 MiB"),
        ("state.s.split('').join(state.s)".into(), "64 MiB"),
        ("lists.range(99999).map(i, state)".into(), "64 MiB"),
        ("lists.range(99999).transformMap(i, v, state)".into(), "64 MiB"),
        ("lists.range(99999).distinct()".into(), "64 MiB"),
        ("cel.bind(r, lists.range(200), r.all(a, r.all(b, r.all(c, true))))".into(), "limit of"),
        (format!("{}1{}", "(".repeat(5000), ")".repeat(5000)), "nested deeper"),
        (format!("1{}", " + 1".repeat(5000)), "nested deeper"),
        (format!("'{}'", "a".repeat(40_000)), "32 KiB"),
    ] {
        let error = eval(&source, &state).unwrap_err();
        assert!(error.contains(expected), "{}: {error}", clip(&source, 60));
    }
}

struct NoSlots;

impl Lookup for NoSlots {
    fn slot(&self, _: &[&str]) -> Result<Option<(usize, Filling<'_>)>, String> {
        Ok(None)
    }

    fn text(&self, text: &str) -> Result<String, String> {
        Ok(text.into())
    }
}

#[test]
fn printing_keeps_the_meaning_of_random_expressions() {
    fn random(rng: &mut fastrand::Rng, depth: u32) -> String {
        if depth == 0 {
            return format!("({})", rng.i32(-5..6));
        }
        let [a, b, c] = [(); 3].map(|()| random(rng, depth - 1));
        match rng.u8(..7) {
            0 => format!("(({a} < {b} || !({c} == 0)) && {a} != {c} ? {b} : {c})"),
            1 => format!("(-{a})"),
            2 => format!("([{a}, {b}].map(x, x + {c})[1])"),
            3 => format!("({{'k': {a}}}.?k.orValue({b}))"),
            n => format!("({a} {} {b})", ["+", "-", "*"][n as usize - 4]),
        }
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..150 {
        let source = random(&mut rng, 3);
        let printed = Tree::fill(&source, &NoSlots).unwrap().0.to_string();
        assert_eq!(eval(&printed, &Json::Null).unwrap(), eval(&source, &Json::Null).unwrap(), "{source}");
    }
}
