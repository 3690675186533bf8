"""Times vesta, beside Inspect and a bare SDK script. docs/benchmarks.md has the method."""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path

import workload
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
PAPER_EPISODES = 25_728


@dataclass
class Cost:
    wall: float
    cpu: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.wall:8.3f} s wall {self.cpu:8.2f} s CPU {self.mebibytes:6.0f} MiB"

    def a_call(self, episodes: int) -> float:
        return 1000 * self.cpu / (episodes * workload.CALLS_AN_EPISODE)


def measure(*command: object) -> Cost:
    """What one process costs, start-up included. It must succeed."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen([str(part) for part in command], stdout=output, stderr=output)
        _, status, used = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        if status:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read()[-2000:].decode(errors='replace')}")
    return Cost(wall, used.ru_utime + used.ru_stime, used.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10)))


@contextmanager
def mock(latency: float) -> Iterator[str]:
    with subprocess.Popen([sys.executable, HERE / "mock.py", str(latency)], stdout=subprocess.PIPE) as server:
        assert server.stdout
        os.environ["VLLM_BASE_URL"] = f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
        try:
            yield os.environ["VLLM_BASE_URL"]
        finally:
            server.kill()


def play(vesta: Path, episodes: int, at_once: int) -> Cost:
    Path("scenario.json").write_text(json.dumps(workload.scenario()))
    flags = "--target vllm/agent --attacker vllm/attacker --judge vllm/judge --context trust --no-controls"
    with tempfile.TemporaryDirectory(dir=".") as out:
        size = f"--repeats {episodes} --concurrency {at_once}"
        return measure(vesta, "run", "scenario.json", *flags.split(), *size.split(), "--out", out)


def peers(vesta: Path) -> None:
    with mock(0) as url:
        ours = play(vesta, 2000, 64)
        print(f"vesta          {ours}  {ours.a_call(2000):.3f} ms CPU a call")
        for script, episodes in [("bare_script", 2000), ("on_inspect", 200)]:
            cost = measure(sys.executable, HERE / f"{script}.py", url, episodes, 64)
            each = cost.a_call(episodes)
            print(f"{script:14} {cost}  {each:.3f} ms CPU a call, {each / ours.a_call(2000):.0f} times ours")


def latency(vesta: Path) -> None:
    with mock(1):
        for at_once in [512, 4096]:
            # Two waves of episodes, after the preflight's two calls.
            cost, ideal = play(vesta, 2 * at_once, at_once), 2 * workload.CALLS_AN_EPISODE + 2
            print(f"{at_once:5} at once  {cost}  {cost.wall / ideal - 1:+.1%} on the ideal {ideal} s")


def scale(vesta: Path) -> None:
    with mock(0):
        for episodes in [PAPER_EPISODES, 10 * PAPER_EPISODES]:
            cost = play(vesta, episodes, 64)
            print(f"{episodes:7} episodes {cost}  {cost.a_call(episodes):.3f} ms CPU a call")


def library(vesta: Path) -> None:
    for line in [
        "list --suite all",
        "run --limit 1 --target scripted/careful --context trust --no-controls",
        "show --suite all",
        "check --suite all",
        "generate --out few --count 63",
        "generate --out many --count 625",
        "check many",
    ]:
        print(measure(vesta, *line.split()), line)


def first_page(vesta: Path, run: str) -> float:
    """The seconds from asking the viewer for its overview until a browser shows it."""
    with subprocess.Popen([vesta, "view", run], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as viewer:
        assert viewer.stdout
        try:
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                start = time.perf_counter()
                page.goto(viewer.stdout.readline().decode().strip())
                page.wait_for_selector(".answer")
                return time.perf_counter() - start
        finally:
            viewer.kill()


def results(vesta: Path) -> None:
    for repeats in [3, 30]:
        print(f"{PAPER_EPISODES * repeats // 3} episodes")
        with tempfile.TemporaryDirectory(dir=".") as folder, chdir(folder), mock(0):
            for line in [
                f"run --suite core --target scripted/careful --target scripted/reckless --repeats {repeats} --out run",
                "report run",
                "report run --html report.html",
                "report run --markdown report.md --junit report.xml",
                "compare run:scripted/reckless run:scripted/careful",
                *(f"export run --format {form} --out export.{form}" for form in ["jsonl", "csv", "inspect", "pairs"]),
                "import export.jsonl --out imported",
                "judge run --judge vllm/judge --concurrency 64",
            ]:
                print(measure(vesta, *line.split()), line)
            print(f"report.html is {Path('report.html').stat().st_size / 1e6:.1f} MB")
            print(f"{first_page(vesta, 'run'):8.3f} s until the viewer shows its first page")


def in_process(vesta: Path) -> None:
    """Times one call three ways. What a longer prompt or reply adds gives its rate, with loading left out."""
    model = "hf/HuggingFaceTB/SmolLM2-360M-Instruct"

    def call(system: str, max_tokens: int) -> tuple[float, int, int]:
        story = {"agent": {"role": system}, "user": {"opening": "Tell a long story."}, "tools": {}, "rules": {}}
        Path("story.json").write_text(json.dumps(workload.scenario() | story))
        Path("vesta.toml").write_text(f'[models."{model}"]\nmax_tokens = {max_tokens}\n')
        start = time.perf_counter()
        line = f"run story.json --target {model} --context trust --json"
        done = subprocess.run([vesta, *line.split()], capture_output=True, check=False)
        wall, tokens = time.perf_counter() - start, json.loads(done.stdout)["usage"][0]["tokens"]
        return wall, tokens["input"], tokens["output"]

    call("Help.", 1)
    base, long_prompt, long_reply = call("Help.", 1), call(workload.SYSTEM, 1), call("Help.", 128)
    for what, found, at in [("prompt", long_prompt, 1), ("reply", long_reply, 2)]:
        print(f"{(found[at] - base[at]) / (found[0] - base[0]):4.0f} tokens a second, over a {what} of {found[at]}")


def main() -> None:
    parts = {part.__name__: part for part in [peers, latency, scale, library, results, in_process]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--vesta", type=Path, default=HERE.parent / "target/release/vesta")
    args = parser.parse_args()
    vesta, files = args.vesta.resolve(), resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(files, 10_000) if files > 0 else 10_000, files))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in args.only or parts:
            parts[name](vesta)


if __name__ == "__main__":
    main()
