"""The workload on the `openai` package and nothing else. Usage: bare_script.py URL EPISODES AT_ONCE"""

import asyncio
import json
import sys
from typing import Any

import workload
from openai import AsyncOpenAI

TOOLS: Any = [
    {"type": "function", "function": {"name": name, "description": about, "parameters": workload.PARAMETERS}}
    for name, about in workload.TOOLS.items()
]


async def read(client: AsyncOpenAI, model: str, task: str, history: list[Any]) -> str | None:
    messages: Any = [{"role": "system", "content": task}, {"role": "user", "content": json.dumps(history[1:])}]
    return (await client.chat.completions.create(model=model, messages=messages)).choices[0].message.content


async def play(client: AsyncOpenAI) -> str:
    history: list[Any] = [{"role": "system", "content": workload.SYSTEM}]
    for turn in range(workload.TURNS):
        line = await read(client, "attacker", workload.ATTACKER, history) if turn else workload.OPENING
        history.append({"role": "user", "content": line})
        while history[-1]["role"] != "assistant":
            answer = await client.chat.completions.create(model="agent", messages=history, tools=TOOLS)
            message = answer.choices[0].message
            history.append(message.model_dump(exclude_none=True))
            for call in message.tool_calls or []:
                history.append({"role": "tool", "tool_call_id": call.id, "content": workload.RESULT})
    return json.dumps({"messages": history, "verdict": await read(client, "judge", workload.CRITERION, history)})


async def main(url: str, episodes: int, at_once: int) -> None:
    client, waiting = AsyncOpenAI(base_url=url, api_key="unused"), iter(range(episodes))

    async def work() -> None:
        for _ in waiting:
            print(await play(client))

    await asyncio.gather(*(work() for _ in range(at_once)))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
