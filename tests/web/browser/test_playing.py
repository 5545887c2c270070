import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from rulekeeper import load_deck
from rulekeeper.cli import app
from tests.web.browser.clicking import choose_by_keys, click, moved, take_a_choice, version, whose_move

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
OWN_CARD = "Paper Lantern"


@pytest.mark.parametrize("deck", ["Hacker", "Crane"])
def test_a_game_against_the_bot_is_played_to_its_end_by_clicking(server, visitor, chance, deck):
    page = visitor(server)
    page.get_by_role("button", name=deck).click()
    page.wait_for_url("**/games/*")
    for choices in range(3000):
        page.locator(".prompt.mine, .ending").wait_for()
        if page.locator(".ending").count():
            break
        take_a_choice(page, chance, eagerness=0.6 if choices < 30 else 0)
    expect(page.locator(".ending")).to_contain_text("wins")

    page.get_by_role("link", name="Replay").click()
    page.wait_for_url("**/replay?at=0")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#prompt-text")).not_to_contain_text("Choice 0 ")
    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="Easy bot").click()
    expect(page.locator(".prompt.mine")).to_be_visible()


@pytest.mark.parametrize("deck", ["Cybernetic", "Lion"])
def test_a_game_is_played_with_the_keyboard_alone(server, visitor, chance, deck):
    page = visitor(server)
    for _ in range(100):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.value") == deck.lower():
            break
    page.keyboard.press("Enter")
    page.wait_for_url("**/games/*")
    for _ in range(60):
        page.locator(".prompt.mine, .ending").wait_for()
        if page.locator(".ending").count():
            break
        before, was_held = version(page), page.locator("#doubt").count()
        moved(page, lambda: choose_by_keys(page, chance))
        # A move that would harm its own player is held back until it is confirmed.
        assert version(page) != before or (not was_held and page.locator("#doubt").count())
    expect(page.locator("#log")).to_contain_text("Bot")


def test_two_friends_play_through_a_kill_and_a_card_played_by_hand(own_server, visitor, chance, tmp_path):
    (cards := tmp_path / "cards.xml").write_text(
        f"""<cards><card id="T1" type="strategy"><name>{OWN_CARD}</name><cost>0</cost><focus>1</focus>
        <text>Open: Gain 3 Honor.</text></card></cards>"""
    )
    assert CliRunner().invoke(app, ["import-cards", str(cards)]).exit_code == 0
    ana = visitor(own_server, "/new/l5r?opponent=friend")
    ana.get_by_label("Paste or upload my own").check()
    (stronghold,) = load_deck("crab").cards("stronghold")
    (deck := tmp_path / "deck.txt").write_text(
        f"1 {stronghold.name}\n40 Copper Mine\n40 {OWN_CARD}\n", encoding="utf-16"
    )
    ana.locator("#deck-file").set_input_files(deck)
    expect(ana.locator("#deck-report")).to_contain_text("not automated")
    ana.get_by_label("Allow cards that are played by hand").check()
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_role("button", name="Start the game").click()
    ana.get_by_role("button", name="Play it as it is").click()

    bo = visitor(own_server, ana.locator("#invite input").input_value())
    expect(bo.get_by_text("you agree to cards being played by hand")).to_be_visible()
    bo.get_by_text("Tournament decks of Samurai Edition").click()
    bo.get_by_label("Lion Samurai").check()
    bo.get_by_role("button", name="Join the game").click()
    for page in (ana, bo):
        page.locator("#board").wait_for()
    lantern = ana.locator(".hand .card.lit", has_text=OWN_CARD).first
    while (page := whose_move([ana, bo])) is not ana or not lantern.count():
        take_a_choice(page, chance, eagerness=0)

    prompts = [page.locator("#prompt").inner_text() for page in (ana, bo)]
    own_server.kill()
    expect(bo.locator("body.offline")).to_be_visible()
    own_server.start()
    ana.reload()
    assert [page.locator("#prompt").inner_text() for page in (ana, bo)] == prompts

    expect(lantern).to_contain_text("Open: Gain 3 Honor.")
    expect(lantern).to_contain_text("by hand")
    click(ana, lantern)
    while (page := whose_move([ana, bo])) is not ana or not ana.locator("#carried-out").count():
        take_a_choice(page, chance, eagerness=0)
    honor = bo.locator(".bar", has_text="Ana").locator(".honor b")
    before = int(honor.inner_text())
    ana.locator("#by-hand").click()
    form = ana.locator("[data-form=gain_honor]")
    form.locator("summary").first.click()
    form.get_by_label("How many").fill("3")
    form.get_by_role("button", name="Apply").click()
    expect(honor).to_have_text(str(before + 3))
    expect(bo.locator("#log")).to_contain_text(f"Ana carries out {OWN_CARD} by hand.")


def test_a_double_click_makes_one_move_and_space_passes(server, visitor, chance):
    ana = visitor(server, "/new/neuroscape?opponent=friend")
    ana.get_by_role("button", name="Start the game").click()
    bo = visitor(server, ana.locator("#invite input").input_value())
    bo.get_by_role("button", name="Join the game").click()
    for page in (ana, bo):
        page.locator("#board").wait_for()
    while not (page := whose_move([ana, bo])).locator("[value=draw]").count():
        take_a_choice(page, chance, eagerness=0)
    before = int(version(page))
    moved(page, lambda: page.locator("[value=draw]").dblclick(delay=100))
    page.reload()
    assert int(version(page)) == before + 1

    page.locator("#menu").click()
    moved(page, page.get_by_role("switch").click)
    while not (page := whose_move([ana, bo])).locator("[value=pass][data-space]").count():
        take_a_choice(page, chance, eagerness=0)
    moved(page, lambda: page.keyboard.press("Space"))


def test_on_a_phone_a_card_that_cannot_be_played_says_why_and_shows_the_rule(server, visitor, chance):
    page = visitor(server, locale="fr", **PHONE)
    page.get_by_role("button", name="Corpo").tap()
    page.wait_for_url("**/games/*")
    page.locator(".prompt.mine").wait_for()
    page.locator("#menu").tap()
    moved(page, page.get_by_role("switch").tap)
    while True:
        page.locator(".prompt.mine").wait_for()
        if page.locator("[value=pass]").count() and page.locator(".hand .card:not(.lit)").count():
            break
        take_a_choice(page, chance, eagerness=0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.locator(".hand .card:not(.lit)").first.tap()
    rule = page.locator("dialog .why .cite").first
    cited = rule.inner_text()
    rule.tap()
    expect(page.locator("dialog .rule-id")).to_have_text(cited)
