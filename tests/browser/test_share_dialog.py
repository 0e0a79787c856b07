import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE

BUTTON = """() => {
    const button = Object.assign(document.createElement("button"), { textContent: "Invite" });
    Object.assign(button.dataset, { shareUrl: "/daily", shareTitle: "Send", shareText: "<b>Hi" });
    document.querySelector("main").replaceChildren(button);
}"""


@pytest.fixture(scope="module")
def script(site):
    code = "from django.templatetags.static import static; print(static('js/share/main.js'))"
    return site.shell(code)


def open_dialog(page, site, script):
    page.goto(f"{site.url}/rules")
    page.add_script_tag(url=script, type="module")
    page.evaluate(BUTTON)
    page.get_by_role("button", name="Invite").click()
    return page.get_by_role("dialog", name="Send")


def test_a_link_is_offered_as_a_qr_code_and_copied(new_page, site, script, axe):
    page = new_page(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    with page.expect_response("**/qr.svg?path=%2Fdaily") as code:
        dialog = open_dialog(page, site, script)
    assert code.value.ok
    expect(dialog).to_contain_text("<b>Hi")
    dialog.get_by_role("button", name="Copy link").click()
    expect(dialog.get_by_role("status")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}/daily"
    assert axe(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("#share-link")).to_have_count(0)
    expect(page.get_by_role("button", name="Invite")).to_be_focused()


def test_a_phone_has_its_share_sheet_and_copies_over_plain_http(new_page, site, script):
    page = new_page(**PHONE, permissions=["clipboard-read"], reduced_motion="reduce")
    page.add_init_script("""
        navigator.share = async (data) => { window.shared = data };
        navigator.clipboard.writeText = undefined;""")
    dialog = open_dialog(page, site, script)
    dialog.get_by_role("button", name="Share", exact=True).tap()
    assert page.evaluate("window.shared") == {"url": f"{site.url}/daily", "text": "<b>Hi"}
    dialog.get_by_role("button", name="Copy link").tap()
    expect(dialog.get_by_role("status")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}/daily"
