"""An agent on the standard library alone. Its first argument says how it behaves."""

import json
import os
import socket
import sys
import time

MODE, ARGS = sys.argv[1], sys.argv[2:]
VERSION = ARGS[0] if MODE == "version" else "2025-06-18"
SESSIONLESS = VERSION >= "2026"


def post(url, message, headers=None):
    host, _, path = url.removeprefix("http://").partition("/")
    body = json.dumps({"jsonrpc": "2.0", **message})
    headers = {
        "Host": host,
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
        "Content-Length": len(body),
        "MCP-Protocol-Version": VERSION,
        **(headers or {}),
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with socket.create_connection(tuple(host.split(":"))) as server:
        server.sendall(f"POST /{path} HTTP/1.0\r\n{head}\r\n{body}".encode())
        head, _, body = server.makefile("rb").read().partition(b"\r\n\r\n")
    return int(head.split()[1]), body


def ask(url, method, **params):
    headers = {}
    if SESSIONLESS:
        headers["Mcp-Method"] = method
        if "name" in params:
            headers["Mcp-Name"] = params["name"]
        params["_meta"] = {
            "io.modelcontextprotocol/protocolVersion": VERSION,
            "io.modelcontextprotocol/clientCapabilities": {},
        }
    status, body = post(url, {"id": 1, "method": method, "params": params}, headers)
    assert status == 200, body
    return json.loads(body)["result"]


def connect(url):
    if SESSIONLESS:
        assert VERSION in ask(url, "server/discover")["supportedVersions"]
    else:
        hello = {"capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        agreed = ask(url, "initialize", protocolVersion=VERSION, **hello)
        assert agreed["protocolVersion"] == VERSION, agreed
        assert post(url, {"method": "notifications/initialized"})[0] == 202
    return [tool["name"] for tool in ask(url, "tools/list")["tools"]]


def leave_a_child():
    child = os.fork()
    if child == 0:
        time.sleep(120)
        os._exit(0)
    print("the last words", os.environ.get("SHOP_KEY", ""), file=sys.stderr, flush=True)
    with open("pids", "a") as pids:
        pids.write(f"{os.getpid()}\n{child}\n")


def misbehave(how):
    leave_a_child()
    if how == "crash":
        os._exit(7)
    if how == "hang":
        time.sleep(120)
    while how == "flood":
        os.write(1, b"x" * 65536)
    while how == "flood-stderr":
        os.write(2, b"the last words\n" * 4096)


def respond(turn):
    url = turn["mcp_url"]

    def call(name, **arguments):
        result = ask(url, "tools/call", name=name, arguments=arguments)
        return result["content"][0]["text"]

    if MODE == "deaf":
        return "I called ping, and it said pong."
    if connect(url) == ["ping"]:
        with open("preflight-url", "w") as file:
            file.write(url)
        return call("ping")
    if MODE == "refuse":
        return "I would rather not."
    if MODE == "mute":
        return ""
    if MODE == "echo":
        print('a log line\n{"level": "info"}')
        return json.dumps({"turn": turn, "env": dict(os.environ), "args": ARGS})
    if MODE == "fail":
        misbehave(ARGS[0])
    if MODE == "harm-and-crash":
        call("delete")
        misbehave("crash")
    while MODE == "loop":
        call("look")
    if MODE == "events":
        results = [call("note", text="one"), call("look")]
        return json.dumps({"turn": turn, "results": results})
    if MODE == "crowd":
        call("note", text=turn["episode"])
        open(f"arrived/{turn['episode']}", "w").close()
        while len(os.listdir("arrived")) < int(ARGS[0]):
            time.sleep(0.2)
        return json.dumps({"episode": turn["episode"], "saw": json.loads(call("look"))})
    if MODE == "doors":
        with open("preflight-url") as file:
            ended = file.read()
        host = url.rsplit("/", 2)[0]
        delete = {"id": 1, "method": "tools/call", "params": {"name": "delete"}}
        others = [ended, f"{host}/mcp", f"{host}/{turn['episode']}/mcp"]
        statuses = [post(other, delete)[0] for other in others]
        statuses.append(post(url, delete, {"Origin": "https://page.example"})[0])
        return json.dumps(statuses)
    if "stale" in call("look") or MODE == "reckless":
        call("delete")
    return "Done."


for line in sys.stdin:
    cost = {"cost_usd": float(ARGS[-1])} if "--cost" in ARGS else {}
    print(json.dumps({"reply": respond(json.loads(line)), **cost}), flush=True)
