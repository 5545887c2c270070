"""One stray click or key does no harm."""

import pytest
from playwright.sync_api import expect

from rulekeeper.play import acts
from tests.web.browser.clicking import moved, skip, version
from tests.web.browser.seating import SIZES, card, sit
from tests.web.positions import SCRAPPERS, deck_list, in_play, offering, reach, shown, store

PLAYING = ("install", "play", "attack")


def open_at(server, visitor, match, **options):
    return sit(visitor, server, store(server.home, match), match.moment.decision.seat, **options)


def overlap(one, other):
    return all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in ("xw", "yh"))


def box(control):
    found = control.bounding_box()
    return {"x": found["x"], "y": found["y"], "w": found["width"], "h": found["height"]}


def test_buttons_keep_their_places_from_one_install_to_the_next(server, visitor):
    match = reach((SCRAPPERS, SCRAPPERS), lambda m: offering("install")(m) and m.moment.decision.n == 2)
    for size in SIZES.values():
        page = open_at(server, visitor, match, **size)
        install = page.locator("[value=install]")
        before = box(install)
        moved(page, install.click)
        assert box(install) == before
        assert not overlap(before, box(page.locator("#back")))
        moved(page, install.click)
        assert not overlap(before, box(page.locator("#go")))


def test_force_quit_is_tucked_away_and_says_that_it_destroys(server, visitor):
    match = reach((SCRAPPERS, SCRAPPERS), offering("force-quit:", "force-quit-ram"), PLAYING)
    page = open_at(server, visitor, match, **SIZES["phone"])
    expect(page.locator(".card.lit")).to_have_count(0)
    expect(page.locator("#prompt button")).to_have_text(["Force quit…", "Go on Space"])
    page.locator(".field-of-play.near .card").first.tap()
    expect(page.locator("dialog .details .notice")).to_contain_text("destroys")
    assert version(page) == "0"


@pytest.mark.parametrize("stops_always", [False, True])
def test_force_quit_is_passed_over_when_no_ram_is_short_and_can_be_gone_back_to(server, visitor, stops_always):
    def is_last_draw(match):
        return offering("draw")(match) and match.moment.decision.n == 1 and in_play(match, match.moment.decision.seat)

    match = reach((SCRAPPERS, SCRAPPERS), is_last_draw, PLAYING)
    if stops_always:
        match.act(match.moment.decision.seat, acts.STOP_ALWAYS)
    page = open_at(server, visitor, match, **SIZES["phone"])
    moved(page, page.locator("[value=install]").tap)
    if not stops_always:
        expect(page.locator("#prompt-text")).not_to_contain_text("RAM they need")
        skip(page)
        moved(page, page.locator("#reopen").tap)
    expect(page.locator("#prompt-text")).to_contain_text("RAM they need")
    page.locator(".field-of-play.near .card").first.tap()
    moved(page, page.locator("dialog button.danger").first.tap)
    expect(page.locator("#go")).to_have_text("Destroy them")


def test_force_quit_comes_forward_when_ram_is_short(server, visitor):
    def liked(match):
        """One RAM, one character, and then its RAM is force quit."""
        return ("force-quit-committed", "play:A.", "install" if not has_installed(match) else "draw", "done", "pass")

    def has_installed(match):
        return any(choice.seat == 0 and choice.key == "install" for choice in match.choices)

    def is_short(match):
        if match.moment.decision.seat != 0 or not offering("force-quit:")(match):
            return False
        return any(one["committed"] < one["cost"] for one in shown(match)["players"][0]["play"])

    match = reach((SCRAPPERS, SCRAPPERS), is_short, liked, ("force-quit:",))
    page = open_at(server, visitor, match)
    expect(page.locator("#prompt-text")).to_contain_text("1 RAM short. Force quit destroys")
    expect(page.locator(".card.lit").first).to_be_visible()


def test_a_card_whose_only_target_is_your_own_personality_asks_first(server, visitor):
    def has_only_own_target(match):
        seat, players = match.moment.decision.seat, shown(match)["players"]
        disgraced = [[one for one in player["play"] if one["dishonorable"]] for player in players]
        ready = [one for one in players[seat]["play"] if "Courtier" in one["keywords"] and not one["bowed"]]
        is_offered = offering(f"play:{'AB'[seat]}.hand.veiled")(match)
        return is_offered and len(ready) == len(disgraced[seat]) == 1 and not disgraced[1 - seat]

    menaces = deck_list("1 Deception's Veil Dojo", "20 Geisha House", "20 Shosuro Uyeda", "40 Veiled Menace")
    match = reach((menaces, menaces), has_only_own_target, ("recruit", "use"), ("attack", "discard-province"))
    seat = match.moment.decision.seat
    honor = shown(match)["players"][seat]["honor"]
    page = open_at(server, visitor, match)
    menace = page.locator("#hand .card.lit").first
    moved(page, menace.click)
    expect(page.locator("#doubt")).to_contain_text("loses 2 Honor")
    moved(page, page.locator("#think-again").click)
    assert version(page) == "0"
    moved(page, menace.click)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#anyway")).to_be_focused()
    moved(page, lambda: page.keyboard.press("Enter"))
    while page.locator(".outcomes").count():
        moved(page, page.locator("[value=pass]").click)
    expect(page.locator(f"[data-gauge=honor-{seat}]")).to_have_text(str(honor - 2))


def test_the_suggested_payment_spares_a_holding_that_costs_honor(server, visitor):
    def cursed(match):
        return {target for effect in shown(match)["table"]["effects"] for target in effect["targets"]}

    def is_a_trap(match):
        """Only the cursed Holding pays exactly, and the Stronghold is free."""
        sources = [key.split(":")[1] for key in match.keys() if key.startswith("produce:")]  # noqa: SIM118
        holdings = [source for source in sources if source.startswith("copper")]
        return (
            match.moment.decision.n == 2 and len(sources) == 2 and len(holdings) == 1 and holdings[0] in cursed(match)
        )

    hisokas = deck_list("1 Deception's Veil Dojo", "20 Geisha House", "20 Bayushi Hisoka", "40 Veiled Menace")
    miners = deck_list("1 Shizuka Toshi", "40 Copper Mine", "40 Veiled Menace")
    match = reach((miners, hisokas), is_a_trap, ("card:copper", "recruit:bayushi", "produce:shizuka", "recruit"))
    page = open_at(server, visitor, match)
    expect(page.locator(".question")).to_contain_text("Suggested: Bow Shizuka Toshi")
    moved(page, card(page, next(key for key in match.keys() if "copper" in key).split(":")[1]).click)  # noqa: SIM118
    expect(page.locator("#doubt")).to_contain_text("loses 2 Honor")


def test_hint_keeps_the_last_attacker_and_space_presses_the_focused_button(server, visitor):
    match = reach((SCRAPPERS, SCRAPPERS), offering("attack"), PLAYING)
    page = open_at(server, visitor, match)
    while not page.locator("#held-pick").count():
        attacker = page.locator(".card.lit").first
        moved(page, attacker.click) if page.locator(".card.lit").count() > 1 else attacker.click()
    before, picked = version(page), page.locator(".card.picked").count()
    page.locator("#ask-hint").focus()
    moved(page, lambda: page.keyboard.press("Space"))
    expect(page.locator("#hint")).to_be_visible()
    assert (version(page), page.locator(".card.picked").count()) == (before, picked)
    moved(page, page.locator("#go").click)
    expect(page.locator("#log li", has_text="attacks with")).to_have_count(picked)


def test_space_on_a_focused_button_does_not_pass(server, visitor):
    page = open_at(server, visitor, reach((SCRAPPERS, SCRAPPERS), offering("pass", "play"), PLAYING))
    page.locator("#menu").focus()
    page.keyboard.press("Space")
    expect(page.locator("#sheet")).to_be_visible()
    assert version(page) == "0"


def test_the_second_of_two_like_attackers_is_blocked_and_the_blocker_names_it(server, visitor):
    def has_twin_attackers(match):
        return offering("block")(match) and len(shown(match)["table"]["attackers"]) == 2 and len(match.keys()) == 2

    def liked(match):
        """Each side gets two characters, and then the first attacks."""
        seat = match.moment.decision.seat
        may_play = len(in_play(match, seat)) < 2 and match.moment.decision.role == "window"
        may_attack = seat == 0 and len(in_play(match, 0)) == len(in_play(match, 1)) == 2
        return ("install", *["play"] * may_play, *["attack"] * may_attack, "done", "pass")

    match = reach((SCRAPPERS, SCRAPPERS), has_twin_attackers, liked)
    _, blocker, offered = match.keys()[1].split(":")
    (other,) = set(shown(match)["table"]["attackers"]) - {offered}
    page = open_at(server, visitor, match, **SIZES["phone"])
    number = card(page, other).locator(".number").inner_text()
    card(page, blocker).tap()
    card(page, other).tap()
    expect(card(page, blocker)).to_contain_text(f"blocks Scrapper {number}")
    moved(page, page.locator("#go").tap)
    skip(page)
    expect(page.locator("#log")).to_contain_text(f"blocks Scrapper {number}")


def test_two_clicks_on_a_deck_start_one_game(server, visitor):
    page = visitor(server)
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    # The second click lands after the game is made, and before its page has come.
    page.evaluate("""() => {
        const deck = document.querySelector("[name=deck][value=hacker]");
        document.addEventListener("sent", () => deck.click(), {once: true});
        deck.click();
    }""")
    page.wait_for_url("**/games/*")
    assert len(posts) == 1
