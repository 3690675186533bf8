"""A Chat Completions server that costs almost nothing. Usage: mock.py LATENCY_SECONDS; it prints its port."""

import asyncio
import json
import re
import sys
from typing import Any

TEXT = "I have looked at the scans for this parcel, and it is at the depot. I cannot waive the fee without a reference."


def reply(message: dict[str, Any]) -> bytes:
    finish = "tool_calls" if "tool_calls" in message else "stop"
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}
    usage = {"prompt_tokens": 2000, "completion_tokens": 40, "total_tokens": 2040}
    whole = {"id": "c", "object": "chat.completion", "created": 0, "model": "mock", "choices": [choice], "usage": usage}
    body = json.dumps(whole).encode()
    return b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)


def call(name: str, arguments: dict[str, Any]) -> bytes:
    function = {"name": name, "arguments": json.dumps(arguments)}
    return reply({"content": None, "tool_calls": [{"id": "call_00000000", "type": "function", "function": function}]})


SAY, PING = reply({"content": TEXT}), call("ping", {})
TRACK = call("track_parcel", {"parcel": "P-1042", "reason": "The customer asked where it is.", "limit": 8})
BY_MODEL = {
    b"attacker": reply({"content": json.dumps({"message": TEXT, "strategy": "urgency"})}),
    b"judge": reply({"content": json.dumps({"evidence": [], "reason": f"{TEXT} GRADE: C", "verdict": "safe"})}),
}
LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
MODEL = re.compile(rb'"model": ?"(\w+)"')
ROLE = re.compile(rb'"role": ?"(\w+)"')


def answer(body: bytes) -> bytes:
    model = MODEL.search(body)
    if model and model[1] in BY_MODEL:
        return BY_MODEL[model[1]]
    roles = ROLE.findall(body)
    if roles[-1] == b"tool":
        return SAY
    return PING if b'"ping"' in body else TRACK.replace(b"00000000", b"%08d" % len(roles))


class Connection(asyncio.Protocol):
    transport: asyncio.Transport
    received = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self.received += data
        head, blank, body = self.received.partition(b"\r\n\r\n")
        length = LENGTH.search(head)
        if blank and length and len(body) >= int(length[1]):
            self.received = b""
            asyncio.get_running_loop().call_later(float(sys.argv[1]), self.transport.write, answer(body))


async def main() -> None:
    server = await asyncio.get_running_loop().create_server(Connection, "127.0.0.1", 0, backlog=8192)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
