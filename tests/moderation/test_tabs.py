import re


def menus(page):
    return [[str(item.label) for item in page.context[name]] for name in ("menu", "submenu")]


def test_six_tabs_lead_to_every_list(staff):
    overview = staff.get("/admin/")
    assert menus(overview) == [["Overview", "Queue", "Games", "Contests", "Players", "Site"], []]
    pages = {
        str(tab.label): menus(staff.get(tab.url, follow=True))[1]
        for tab in overview.context["menu"]
    }
    assert pages["Games"] == ["Games", "Deals"]
    assert pages["Contests"][:3] == ["Dailies", "Challenges", "Races"]
    assert pages["Players"] == ["Players", "Clubs"]
    assert pages["Site"] == ["Settings", "Groups", "Record"]


def test_a_tab_holds_only_what_its_reader_may_see(reviewer):
    tabs = reviewer.get("/admin/").context["menu"]
    assert "Site" not in [str(tab.label) for tab in tabs]
    for tab in tabs:
        page = reviewer.get(tab.url)
        assert {reviewer.get(item.url).status_code for item in page.context["submenu"]} <= {200}
        menu = page.text.partition('class="admin-menu"')[2].partition("</nav>")[0]
        links = re.findall(r'href="([^"]+)"', menu)
        assert len(links) == len(set(links)) > 1
