from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_accounts import new_name, sign_up, submit
from tests.harness.visitors import PASSWORD


def test_a_newcomer_joins_by_the_link_and_the_owner_sees_it_at_once(site, page, new_page, axe):
    def check(shown):
        assert axe(shown) == []
        width = shown.evaluate("document.documentElement.scrollWidth")
        assert width == shown.viewport_size["width"]

    owner, newcomer = new_name(), new_name().ljust(30, "w")
    sign_up(page, site, owner, then="/clubs")
    check(page)
    submit(page, "Create", name="W" * 40)
    page.get_by_role("button", name="Invite").click()
    link = page.get_by_role("dialog").get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")

    phone = new_page(**PHONE, color_scheme="dark", reduced_motion="reduce")
    phone.goto(link)
    check(phone)
    phone.locator("main").get_by_role("link", name="Sign up").tap()
    submit(phone, "Sign up", username=newcomer, password1=PASSWORD, password2=PASSWORD)
    submit(phone, "Join the club")
    check(phone)

    page.locator("#club-members").get_by_role("link", name=newcomer).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(newcomer)
    page.go_back()
    page.locator("main").get_by_role("link", name="Settings").click()
    page.get_by_label("New owner").select_option(label=newcomer)
    submit(page, "Hand over")
    submit(page, "Hand over")
    expect(phone.get_by_role("button", name="Invite")).to_be_visible()

    phone.goto(f"{phone.url}/settings")
    check(phone)
    phone.goto(f"{site.url}/players/{newcomer}")
    submit(phone, "Show my history")
    expect(phone.get_by_role("button", name="Hide my history")).to_be_visible()
    check(phone)


def test_a_removed_members_open_page_closes(site, page, new_page):
    sign_up(page, site, new_name(), then="/clubs")
    submit(page, "Create", name="Closing")
    link = page.get_by_role("button", name="Invite").get_attribute("data-share-url")
    member = new_page()
    sign_up(member, site, new_name(), then=link)
    submit(member, "Join the club")

    page.goto(f"{page.url}/settings")
    page.get_by_role("link", name="Remove").click()
    submit(page, "Remove")
    expect(member.get_by_text("you are not one of its members")).to_be_visible()
