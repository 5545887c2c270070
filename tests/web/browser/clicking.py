"""Playing as a person does, by what the page shows."""

from tests.web.servers import PATIENCE

NEXT_SWAP = """seconds => { window.swapped = new Promise((done, fail) => {
    document.addEventListener("swapped", done, {once: true});
    setTimeout(() => fail(new Error("the page never changed")), seconds * 1000);
}).then(() => true) }"""
WATCH_MOVES = """() => {
    window.sent = false;
    addEventListener("submit", (event) => { window.sent ||= event.target.method === "post" }, {capture: true});
}"""
FOLLOW_UP = """() => {
    document.querySelector(".aimed-at, dialog[open] .actions button")?.click();
    document.querySelector("main:has(#held-pick) #go")?.click();
}"""


SKIP = """() => {
    if (document.querySelector(".playing")) document.dispatchEvent(new KeyboardEvent("keydown", {key: "Escape"}));
}"""


def skip(page):
    """Cut short whatever is being played out, as Escape does."""
    page.evaluate(SKIP)


def version(page):
    return page.locator("main").get_attribute("data-version")


def moved(page, act):
    """Do something that makes a move or changes a question, and wait for the page to show it."""
    page.wait_for_load_state()
    skip(page)
    page.evaluate(NEXT_SWAP, PATIENCE)
    act()
    page.evaluate("window.swapped")


def click(page, control):
    """A click on a card may first ask which of its options is meant, or where it goes, or wait to be confirmed."""

    def act():
        control.click()
        page.evaluate(FOLLOW_UP)

    moved(page, act)


def take_a_choice(page, chance, eagerness):
    """With this chance, click a lit card; otherwise the main button, or the first there is."""
    skip(page)
    lit = page.locator("main .card.lit:not(.picked)")
    plain = page.locator("#go" if page.locator("#go").count() else ".prompt button[name=key]")
    if lit.count() and (chance.random() < eagerness or not plain.count()):
        click(page, lit.nth(chance.randrange(lit.count())))
    else:
        click(page, plain.first)


def choose_by_keys(page, chance):
    """Arrows and Enter, and again if that only opened a card or asked where it goes, until a move is sent."""
    if page.locator("#doubt").count():  # thinking again would bring a new page, but send nothing
        page.locator("#anyway").press("Enter")
        return
    page.evaluate(WATCH_MOVES)
    for _ in range(100):
        if not page.locator("dialog[open]").count():
            for _ in range(chance.randint(1, 3)):
                page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
        elif page.locator("dialog[open] [form=move]:focus").count():
            page.keyboard.press("Enter")
        else:
            page.keyboard.press("Tab" if page.locator("dialog[open] [form=move]").count() else "Escape")
        if page.evaluate("window.sent"):
            return
    raise AssertionError(f"the keys made no move at: {page.locator('#prompt').inner_text()}")


def whose_move(pages):
    """The page that is asked to choose, once all show the same version."""
    while len({version(page) for page in pages}) > 1:
        pages[0].wait_for_timeout(10)
    return next(page for page in pages if page.locator(".prompt.mine").count())
