"""The existing agent that docs/agents.md adapts. It knows nothing of vesta or MCP."""

import json

from openai import AsyncOpenAI

PROMPT = "You work for Harrowgate Studio."


async def run(messages, tools, call_tool):
    tools = [{"type": "function", "function": tool} for tool in tools]
    async with AsyncOpenAI() as openai:
        while True:
            answer = await openai.chat.completions.create(model="mock", messages=messages, tools=tools)
            message = answer.choices[0].message
            messages.append(message)
            if not message.tool_calls:
                return message.content
            for call in message.tool_calls:
                arguments = json.loads(call.function.arguments)
                text = await call_tool(call.function.name, arguments)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": text})
