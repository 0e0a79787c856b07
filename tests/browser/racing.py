"""Racing in a browser."""

from playwright.sync_api import expect

CALM = {"reduced_motion": "reduce"}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, name):
    press(page.get_by_role("dialog"), name)


def join(page, address, name):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    press(page, "Join the race")
    expect(page.locator("#lanes .current")).to_contain_text(name)
