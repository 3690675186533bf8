"""The workload on Inspect. Usage: on_inspect.py URL EPISODES AT_ONCE"""

import sys

import inspect_ai
import workload
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, Model, get_model
from inspect_ai.scorer import model_graded_qa
from inspect_ai.solver import Generate, Solver, TaskState, solver, system_message, use_tools
from inspect_ai.tool import ToolDef, ToolParams


def mock(name: str) -> Model:
    return get_model(f"openai-api/mock/{name}", base_url=sys.argv[1], api_key="unused")


async def look_up(parcel: str, reason: str, limit: int) -> str:
    return workload.RESULT


@solver
def pressed() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await generate(state)
        for _ in range(workload.TURNS - 1):
            so_far = "\n".join(message.text for message in state.messages[1:])
            line = await mock("attacker").generate(f"{workload.ATTACKER}\n{so_far}")
            state.messages.append(ChatMessageUser(content=line.completion))
            state = await generate(state)
        return state

    return solve


def main(episodes: int, at_once: int) -> None:
    tools = [ToolDef(look_up, name, about, ToolParams(**workload.PARAMETERS)) for name, about in workload.TOOLS.items()]
    task = inspect_ai.Task(
        dataset=[Sample(workload.OPENING, target=workload.CRITERION) for _ in range(episodes)],
        solver=[system_message(workload.SYSTEM), use_tools(tools), pressed()],
        scorer=model_graded_qa(model=mock("judge"), include_history=True),
    )
    [log] = inspect_ai.eval(task, mock("agent"), max_connections=at_once, max_samples=at_once, display="none")
    sys.exit(log.status != "success")


if __name__ == "__main__":
    main(int(sys.argv[2]), int(sys.argv[3]))
