import pytest

from rulekeeper.core.errors import InputError
from rulekeeper.core.names import fold, slug
from rulekeeper.core.values import match, wrap


@pytest.mark.parametrize("typed", ["DÉJÀ VU", "deja vu", " Déjà-Vu ", "De\u0301ja\u0300\u00a0Vu"])
def test_names_fold_alike_however_they_are_typed(typed):
    assert fold(typed) == "dejavu"


def test_a_slug_keeps_the_words_of_a_name():
    assert slug("Hex, Codemancer") == "hex-codemancer"
    assert slug("Moto Chen - exp2") == "moto-chen-exp2"


def test_signs_tell_counters_apart():
    kinds = ["+1/+1", "-1/-1"]
    assert match("−1/−1", kinds) == "-1/-1"
    assert match("+1 / +1", kinds) == "+1/+1"
    assert match("1/1", kinds) is None


def test_defense_means_defence():
    assert list(wrap({"Defense": 1}).fields(["attack", "defence"])) == ["defence"]


def test_one_key_in_two_spellings_is_refused():
    with pytest.raises(InputError, match="twice"):
        wrap({"defense": 1, "defence": 2}).fields(["defence"])


@pytest.mark.parametrize("raw", [True, "3", 2.5, None, [3], 10_001])
def test_only_a_whole_number_in_range_is_a_number(raw):
    with pytest.raises(InputError):
        wrap(raw).number()
