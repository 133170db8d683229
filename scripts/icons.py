"""Draws the icons of the installed site and of its notifications, from the cards' coin."""

from pathlib import Path

from testbed.chromium import chromium

WEB = Path(__file__).parent.parent / "api" / "web"

# Android may crop an icon to the circle of its middle 80%.
ON_BAIZE = """<body style="margin: 0; height: 100vh; display: grid; place-items: center;
    background: #26493a"><div style="width: 68vw; height: 68vh">{coin}</div>"""
# Android keeps only the outline of a badge.
BADGE = """<body style="margin: 0"><svg viewBox="-16 -16 32 32" style="display: block">
    <circle r="14" fill="none" stroke="#fff" stroke-width="2.5"/>
    <path d="M0 -11L3 -3L11 0L3 3L0 11L-3 3L-11 0L-3 -3Z" fill="#fff"/></svg>"""


def main() -> None:
    icon = ON_BAIZE.format(coin=(WEB / "cards" / "icon.svg").read_text())
    drawings = [(f"icon-{size}", size, icon) for size in (180, 192, 512)] + [("badge", 96, BADGE)]
    with chromium() as browser:
        for name, size, html in drawings:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<!doctype html>{html}")
            page.screenshot(path=WEB / "app" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
