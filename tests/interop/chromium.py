"""Open the files of the current folder in headless Chromium: chromium.py player|images TITLE."""

import base64
import json
import shutil
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

DECODE = """async ([data, type]) => {
  const decoder = new ImageDecoder({ data: Uint8Array.from(atob(data), (c) => c.charCodeAt(0)), type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const track = decoder.tracks.selectedTrack, milliseconds = [], images = [];
  for (let frameIndex = 0; frameIndex < track.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
    [canvas.width, canvas.height] = [image.displayWidth, image.displayHeight];
    canvas.getContext("2d").drawImage(image, 0, 0);
    images.push(canvas.toDataURL().split(",")[1]);
    milliseconds.push(image.duration / 1000);
  }
  return { plays: track.repetitionCount + 1, milliseconds, images };
}"""


def address(name):
    return Path(name).resolve().as_uri()


def images(browser, title):
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(address("a.svg"))
    assert page.title() == title
    page.screenshot(path="shown.png")
    found = {}
    for name, kind in [("gif", "image/gif"), ("apng", "image/png")]:
        data = base64.b64encode(Path(f"a.{name}").read_bytes()).decode()
        found[name] = page.evaluate(DECODE, [data, kind])
        for number, image in enumerate(found[name].pop("images")):
            Path(f"{name}-{number}.png").write_bytes(base64.b64decode(image))
    print(json.dumps(found))


def player(browser, title):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(address("a.html"))
    caption, play = page.locator("#caption"), page.locator("#play")

    def is_at(text):
        expect(caption).to_contain_text(text)

    assert page.title() == title == page.locator("h1").text_content()
    expect(play).to_have_text("Pause")
    page.clock.run_for(850)
    is_at("Step 2 of")
    play.click()
    page.clock.run_for(5000)
    is_at("Step 2 of")
    for control, text in [("#next", "Step 3 of"), ("#previous", "Step 2 of")]:
        page.click(control)
        is_at(text)
    keys = [
        ("ArrowRight", "Step 3 of"),
        ("End", "Solved"),
        ("Home", "Start"),
        ("ArrowLeft", "Start"),
    ]
    for key, text in keys:
        page.keyboard.press(key)
        is_at(text)
    page.keyboard.press("Space")
    expect(play).to_have_text("Pause")
    play.click()
    expect(play).to_have_text("Play")
    page.select_option("#speed", "4")
    page.locator("#scrub").fill("10")
    is_at("Step 10 of")
    page.keyboard.press("Space")
    page.clock.run_for(350)
    is_at("Step 13 of")
    page.clock.run_for(60_000)
    is_at("Solved")
    expect(play).to_have_text("Play")

    page.goto("about:blank")
    page.goto(address("a.html") + "#step=20")
    is_at("Step 20 of")
    page.clock.run_for(5000)
    is_at("Step 20 of")
    view = [int(number) for number in page.get_attribute("#picture", "viewBox").split()]
    exact = f"position: fixed; padding: 0; min-height: 0; width: {view[2]}px; height: {view[3]}px"
    page.locator("#picture").evaluate("(picture, exact) => (picture.style.cssText = exact)", exact)
    page.locator("#picture").screenshot(path="shown.png", style="nav, #panel { display: none }")
    assert not errors and all(url.startswith(address("a.html")) for url in requests)
    print(json.dumps(view))

    calm = browser.new_page(reduced_motion="reduce")
    calm.goto(address("a.html"))
    expect(calm.locator("#counter")).to_have_text("Start")
    expect(calm.locator("#play")).to_have_text("Play")


with sync_playwright() as playwright:
    program = shutil.which("chromium")
    assert program, "chromium is not on the PATH"
    chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
    {"player": player, "images": images}[sys.argv[1]](chromium, sys.argv[2])
