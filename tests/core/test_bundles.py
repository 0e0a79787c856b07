import subprocess

import pytest
from django.core.management import CommandError

from eightoff_site.http import bundles
from games.core import modules
from tests.harness.services import require


@pytest.fixture
def sources(monkeypatch):
    files = {}
    monkeypatch.setattr(modules, "source_of", files.__getitem__)
    return files


def node(*arguments, **options):
    done = subprocess.run(["node", *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_joined_scripts_do_what_their_sources_do(sources, tmp_path):
    require("node")
    sources["count.js"] = (
        "// A `stray one.\nlet count = 0;\n/** Counts. */\nexport const next = () => ++count;\n"
        "export const text = `\n// kept\n`;\nconsole.log('count ran');\n"
    )
    sources["a/later.js"] = (
        'import { next } from "../count.js";\nexport async function get() { return next(); }\n'
    )
    sources["a/part.js"] = 'export const load = () => import("./later.js");\n'
    sources["main.js"] = (
        'import {\n  next as step,\n  text,\n} from "./count.js";\n'
        'import { load } from "./a/part.js";\n'
        "console.log(step(), text);\nload().then(({ get }) => get()).then(console.log);\n"
    )
    printed = []
    for folder, text_of in [("plain", sources.get), ("joined", bundles.Joiner().script)]:
        (tmp_path / folder / "a").mkdir(parents=True)
        (tmp_path / folder / "package.json").write_text('{"type": "module"}')
        for name in sources if folder == "plain" else ["main.js", "a/later.js"]:
            (tmp_path / folder / name).write_text(text_of(name))
        printed.append(node(tmp_path / folder / "main.js"))
    assert printed == ["count ran\n1 \n// kept\n\n2\n"] * 2
    assert modules.loaded_later("main.js") == {"a/later.js"}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let live = 1;", "export let live"),
        ("export default 1;", "export default"),
        ('export { one } from "./other.js";', "export { one }"),
        ('import * as all from "./other.js";', r"import \* as all"),
        ('import { one } from "a-package";', "a-package"),
        ("const one = await fetch();", "await fetch"),
        ("new URL(import.meta.url);", "import.meta"),
        ('import { two } from "./other.js";', "two, which other.js does not export"),
        ('import "./main.js";', "main.js → main.js"),
    ],
)
def test_what_cannot_be_joined_is_named(sources, source, cause):
    sources |= {"main.js": source, "other.js": "export const one = 1;"}
    with pytest.raises(CommandError, match=cause):
        bundles.Joiner().script("main.js")


def test_a_stylesheet_takes_in_its_imports_in_order_and_their_addresses_still_work(sources):
    sources["css/play/all.css"] = '@import "../fonts.css";\nb { top: 0 }\n'
    sources["css/fonts.css"] = '/* Suits. */\na { src: url("../fonts/suits.woff2") }'
    joined = bundles.stylesheet("css/play/all.css")
    assert joined == 'a { src: url("./../../fonts/suits.woff2") }\nb { top: 0 }\n'
