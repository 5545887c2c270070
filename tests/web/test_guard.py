import asyncio
import time

import pytest

from rulekeeper.core.errors import InputError
from rulekeeper.web.limits import Denied, read_limits
from rulekeeper.web.service.store import Store
from rulekeeper.web.service.workers import Lane
from tests.web.servers import friends, opened

NEW_GAME = {"deck": "hacker", "opponent": "friend"}


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.example"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
        {"host": "other.example"},
    ],
)
def test_another_site_cannot_act_for_a_player(client, headers):
    seat, _ = friends(client)
    form = {"version": 1, "key": "concede"}
    assert client.post(f"/games/{seat.id}/choose", data=form, headers=seat.browser | headers).status_code == 403
    assert seat.state()["result"] is None


def test_the_published_address_is_let_in_and_is_used_in_invites(home):
    with opened(Store(home), url="https://cards.example") as client:
        headers = {"host": "cards.example", "origin": "https://cards.example"}
        page = client.post("/games", data=NEW_GAME, headers=headers, follow_redirects=False)
        cookie = {"cookie": page.headers["set-cookie"].partition(";")[0]}
        waiting = client.get(page.headers["location"], headers=headers | cookie).text
    assert f"https://cards.example{page.headers['location']}/invite/" in waiting
    assert "only on this machine" not in waiting


def test_an_invite_on_loopback_says_how_far_it_works(client):
    assert "works only on this machine" in client.post("/games", data=NEW_GAME).text


def test_pages_may_load_only_from_this_server_and_scripts_cannot_read_the_token(client):
    answer = client.post("/games", data=NEW_GAME, follow_redirects=False)
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    assert all("HttpOnly" in cookie and "SameSite=lax" in cookie for cookie in answer.headers.get_list("set-cookie"))


def test_a_request_over_the_size_limit_is_refused_however_it_is_sent(home):
    with opened(Store(home), request_bytes=100) as client:
        answers = [client.post("/api/judge", content=body) for body in (b"x" * 101, iter([b"x" * 60] * 2))]
    assert [answer.status_code for answer in answers] == [413, 413]
    assert "100 bytes" in answers[0].json()["error"]


def test_requests_over_the_rate_limit_are_refused(home):
    with opened(Store(home), requests_per_minute=2) as client:
        assert [client.get("/api/games/none").status_code for _ in range(3)] == [404, 404, 429]


def test_finishing_a_game_makes_room_for_another(home):
    with opened(Store(home), games_per_client=1) as client:
        seat, _ = friends(client)
        assert client.post("/api/games", json=NEW_GAME).status_code == 429
        seat.choose("concede")
        assert client.post("/api/games", json=NEW_GAME).status_code == 200


def test_work_over_its_time_limit_is_stopped_and_the_lane_goes_on():
    async def attempt():
        lane = Lane(1, seconds=0.2)
        with pytest.raises(Denied) as denied:
            await lane.run(time.sleep, 600)
        lane.seconds = 60
        return denied.value.status, await lane.run(abs, -3)

    assert asyncio.run(attempt()) == (503, 3)


def test_limits_can_be_set():
    assert read_limits(["bot_seconds=60"]).bot_seconds == 60


@pytest.mark.parametrize("setting", ["bot_seconds", "bot_seconds=0", "bot_seconds=-1", "bots=3"])
def test_a_faulty_limit_is_refused(setting):
    with pytest.raises(InputError):
        read_limits([setting])
