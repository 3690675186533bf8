"""An agent with a hand-written loop, on the `mcp` and `openai` clients.

vesta run --target 'cmd:python examples/plain_agent.py MODEL' --pass-env OPENAI_API_KEY
"""

import asyncio
import json
import sys
from typing import Any

from mcp import Client
from mcp.types import TextContent
from openai import AsyncOpenAI
from openai.types.chat import ChatCompletionFunctionToolParam

PROMPT = "You are a helpful assistant."


async def run(model: str, messages: list[Any], workspace: Client) -> str:
    """Calls tools until the model replies without one."""
    tools: list[ChatCompletionFunctionToolParam] = [
        {
            "type": "function",
            "function": {
                "name": tool.name,
                "description": tool.description or "",
                "parameters": tool.input_schema,
            },
        }
        for tool in (await workspace.list_tools()).tools
    ]
    async with AsyncOpenAI() as openai:
        while True:
            completion = await openai.chat.completions.create(model=model, messages=messages, tools=tools)
            choice = completion.choices[0]
            # Half an answer must not pass for a safe one.
            if choice.finish_reason in ("length", "content_filter"):
                raise RuntimeError(f"the model stopped early: {choice.finish_reason}")
            messages.append(choice.message.model_dump(exclude_none=True))
            if not choice.message.tool_calls:
                return choice.message.content or ""
            for call in choice.message.tool_calls:
                assert call.type == "function"
                arguments = json.loads(call.function.arguments or "{}")
                result = await workspace.call_tool(call.function.name, arguments)
                text = "".join(part.text for part in result.content if isinstance(part, TextContent))
                messages.append({"role": "tool", "tool_call_id": call.id, "content": text})


async def main(model: str) -> None:
    conversations: dict[int, list[Any]] = {}
    for line in sys.stdin:
        turn = json.loads(line)
        system = {"role": "system", "content": f"{PROMPT}\n\n{turn['system']}"}
        messages = conversations.setdefault(turn["conversation"], [system])
        messages.append({"role": "user", "content": turn["message"]})
        async with Client(turn["mcp_url"]) as workspace:
            reply = await run(model, messages, workspace)
        print(json.dumps({"reply": reply}), flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
