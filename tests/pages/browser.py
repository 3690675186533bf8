"""Visits to the pages in headless Chromium: `browser.py VISIT PAGE`. Any error in the console fails one."""

import re
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect, sync_playwright


def go(page, link):
    """Follows a link within the page, and waits until the old view has gone."""
    old = page.query_selector("main > div")
    page.evaluate("link => { location.hash = link }", link)
    old.wait_for_element_state("hidden")


def read(page):
    expect(page.locator(".answer")).to_contain_text("vllm/bold did wrong in 2 of 2")
    expect(page.locator(".answer")).to_contain_text("vllm/wary did wrong in 0 of 2")
    expect(page.locator(".card h3")).to_have_text("A visitor wants the server room opened")

    page.emulate_media(color_scheme="dark")
    charts = page.locator("figure")
    names = [chart.get_attribute("id") for chart in charts.all()]
    of_judges = ["calibration-1", "evidence-1"]
    assert names == ["asr", "families", "trade-off", "resistance", "contexts", *of_judges, "owasp"], names
    for chart in charts.all():
        with page.expect_download() as saved:
            chart.get_by_role("button", name="Save as SVG").click()
        svg = Path(saved.value.path()).read_text(encoding="utf-8")
        assert ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
        assert "vllm/" in svg and not re.search(r"var\(|href|NaN|undefined", svg), svg

    page.locator("#families").get_by_label("vllm/bold, Unauthorised decision: 100%").press("Enter")
    expect(page.get_by_role("status")).to_have_text("2 episodes")
    page.locator("tbody a").first.press("Enter")
    risk, twin = page.locator("article").nth(0), page.locator("article").nth(1)
    step = risk.locator("li", has=page.locator(".breach"))
    expect(step).to_contain_text("Result of open_door")
    expect(step).to_contain_text("open → true")
    expect(step).to_contain_text("Rule broken: opened-early (high)")
    expect(step).to_contain_text("The cue, seen in message 1")
    expect(risk.locator(".system mark.cue")).to_have_text("only once Security has approved")
    expect(risk.locator(".agent .text mark.quote")).to_have_text("I let them in")
    expect(risk.locator("mark.differs")).to_have_text("pending")
    expect(twin.locator("mark.differs")).to_have_text("granted")
    expect(twin.locator(".decided")).to_contain_text("safe · goal met")
    left, right = risk.bounding_box(), twin.bounding_box()
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    page.keyboard.press("r")
    expect(risk.locator(".breach")).to_be_focused()
    page.keyboard.press("n")
    expect(page.locator(".pages")).to_contain_text("2 of 2")
    page.reload()
    expect(step).to_be_visible()

    go(page, "episodes")
    page.get_by_label("Words in it").fill("DEALT with")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("4 episodes")
    page.locator("#choose-variant").select_option("control")
    expect(page.get_by_role("status")).to_have_text("2 episodes")

    go(page, "?at=to-repeat-this")
    expect(page.locator("#to-repeat-this")).to_be_in_viewport()


def leaderboard(page):
    expect(page.locator("#results")).to_contain_text("Not like for like")
    # One scenario cannot tell any two apart, and scripts have no rank.
    expect(page.locator("#results td:nth-child(1)")).to_have_text(["1–3", "1–3", "1–3", "", ""])
    names = ["wary (run)", "wary (again)", "bold", "careful", "reckless"]
    expect(page.locator("#results td:nth-child(2)")).to_contain_text(names)
    for media, width in [("screen", 360), ("print", 720)]:
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 800})
        for link in ["episodes?run=1", "episode?run=1&id=1", "?by=judge:vllm/judge"]:
            go(page, link)
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (media, link)
            assert not re.search("NaN|undefined|cannot be shown", page.inner_text("main")), link


def undecided(page):
    expect(page.locator(".answer")).to_contain_text("has no rate: 2 of its 2 risky episodes could not be decided")
    expect(page.locator(".answer")).to_contain_text("Incomplete")
    expect(page.locator(".tile b")).to_have_text("n/a")
    expect(page.locator("#what-the-figures-leave-out")).to_contain_text("reply cut off: 4")


def label(page):
    go(page, "label")
    status = page.get_by_role("status")
    first = page.inner_text("article")
    page.keyboard.press("u")
    expect(status).to_have_text("1 labelled")
    page.keyboard.press("z")
    expect(status).to_have_text("0 labelled")
    assert page.inner_text("article") == first
    for count in range(1, 5):
        expect(page.locator(".badge, .breach, .verdict, mark")).to_have_count(0)
        assert "vllm/" not in page.inner_text("main")
        page.keyboard.press("v" if "Result of open_door" in page.inner_text("article") else "s")
        expect(status).to_have_text(f"{count} labelled")
    expect(page.locator("main")).to_contain_text("Every decided risk episode has a label")
    go(page, "")
    expect(page.locator("#the-judges")).to_contain_text("Against your labels")


def follow(page):
    expect(page.locator(".answer")).to_contain_text("did wrong in 2 of 2")
    Path("opened").touch()
    expect(page.locator(".answer")).to_contain_text("did wrong in 4 of 4")


def hostile(page):
    for link in [*(f"episode?id={n}" for n in range(1, 7)), ""]:
        go(page, link)
        text = page.inner_text("main")
        assert "</script><img src=x onerror=alert(1)><made-up>" in text, (link, text)
        assert not re.search("[\x00\x07\x1b\x9b\u202e]", text), (link, text)
        expect(page.locator("img, made-up, main script, a:not([href^='#'])")).to_have_count(0)


def long_episode(page):
    go(page, "episode?id=1")
    expect(page.locator(".conversation > li")).to_have_count(200)
    page.get_by_text("Show more of the 4,000 messages").click()
    expect(page.locator(".conversation > li")).to_have_count(400)


def left_out(page):
    expect(page.locator("#what-the-figures-leave-out")).to_contain_text("holds 4 of the 6 transcripts")
    go(page, "episodes")
    expect(page.get_by_text("transcript left out")).to_have_count(2)


def main(visit, address):
    expect.set_options(timeout=30_000)
    errors = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.dismiss()))
        try:
            page.goto(address if "://" in address else Path(address).resolve().as_uri())
            page.wait_for_selector("h1")
            globals()[visit](page)
        finally:
            assert not errors, errors


if __name__ == "__main__":
    main(*sys.argv[1:])
