"""Croatian card text, one script for each rule of its grammar."""

import pytest

from rulekeeper import games
from rulekeeper.language.wording import Wording

CLITICS = {
    "Open(Target(item), TheyMay(ControllerOf(target), Bow(target)))": (
        "Open: Označite kao Metu Item kartu: Njezin kontrolor može je nakloniti."
    ),
    "Open(Target(item), TheyMay(defender, Bow(target), otherwise=Draw()))": (
        "Open: Označite kao Metu Item kartu: Branitelj je može nakloniti; ako to ne učini, izvucite kartu."
    ),
    "Open(Target(item), Cost(Bow(target)), Draw())": (
        "Open: Označite kao Metu i naklonite Item kartu: Izvucite kartu."
    ),
    "Open(Target(item), If(your_turn, Do(TakeFavor(defender), Bow(target))))": (
        "Open: Označite kao Metu Item kartu: Ako ste na potezu, Branitelj uzima Carsku Naklonost, zatim je naklonite."
    ),
    "Open(Target(item), Either(Bow(target), Straighten(target), Destroy(target)))": (
        "Open: Označite kao Metu Item kartu: Po izboru, naklonite je ili je uspravite ili je uništite."
    ),
    "Open(Target(item), Lasting(MayNot(When(straightens, target))))": (
        "Open: Označite kao Metu Item kartu: U ovom potezu ona se ne može uspraviti."
    ),
    "Open(Lasting(MayNot(When(bows, self)), MayNot(When(moves, self))))": (
        "Open: U ovom potezu vrijedi: ova karta ne može se nakloniti niti se pomaknuti."
    ),
    "Open(If(in_battle and (your_turn or Is(self, bowed)), Draw()))": (
        "Open: Ako je Bitka u tijeku i ako ste na potezu ili je ova karta naklonjena, izvucite kartu."
    ),
    "Has(self, force, 2, provided=in_battle and your_turn)": (
        "Ova karta ima +2F dok je Bitka u tijeku i dok ste na potezu."
    ),
    "On(After(turn_begins, you), Draw())": "Nakon što počne vaš potez: Izvucite kartu.",
}
AGREEMENT = {
    "Open(GainHonor(Count(your & ring)))": "Open: Dobijte 1 bod Časti za svaku svoju Ring kartu.",
    "Open(Performer(samurai, least=2), Draw(), GainHonor(Stat(performer, chi)))": (
        "Open: Odaberite kao izvođače 2 svoje Samurai karte: Izvucite kartu. "
        "Dobijte onoliko Časti koliko iznosi ukupni Chi izvođača."
    ),
    "Has(your & personality, force, Stat(it, chi))": (
        "Svaka vaša Personality karta ima bonus na Silu jednak svojem Chiju."
    ),
    "Open(Modify(self, force, Count(your & ring) + 1))": (
        "Open: Dajte ovoj karti bonus na Silu jednak broju svojih Ring karata plus 1."
    ),
    "Open(GainHonor(Count(your & ring) + 1))": (
        "Open: Dobijte onoliko Časti koliko iznosi broj vaših Ring karata plus 1."
    ),
    "Open(Modify(Some(personality, 2), force, 1))": "Open: Dajte +1F dvjema Personality kartama.",
    "Open(If(Count(In(hand)) >= 3, Draw()))": "Open: Ako postoje barem 3 karte u vašoj ruci, izvucite kartu.",
    "Open(If(Count(In(hand)) >= 5, Draw()))": "Open: Ako postoji barem 5 karata u vašoj ruci, izvucite kartu.",
    "Open(Modify(self, force, Stat(self, chi) + Stat(self, personal_honor)))": (
        "Open: Dajte ovoj karti bonus na Silu jednak zbroju njezinog Chija i njezine Osobne Časti."
    ),
    "Open(If(Is(self, ~With(follower)), Draw()))": "Open: Ako ova karta nema nijednu Follower kartu, izvucite kartu.",
    "Open(Target(here & personality & ~With(follower)), Draw())": (
        "Open: Označite kao Metu Personality kartu bez Follower karata na trenutačnom bojištu: Izvucite kartu."
    ),
}
REFERENCE = {
    "Open(Bow(in_unit & UpTo(force, 2)))": (
        "Open: Naklonite svaku Personality ili Attachment kartu sa Silom 2 ili manje."
    ),
    "Open(Lasting(On(After(turn_begins, you), Draw()), until=end_of_game))": (
        "Open: Do kraja partije, svaki put nakon što počne vaš potez, izvucite kartu."
    ),
    "Open(Target(item), Cost(Bow(self)), Destroy(target))": (
        "Open: Naklonite ovu kartu te označite kao Metu Item kartu: Uništite Metu."
    ),
    "Open(Target(item), Draw(), Destroy(target))": (
        "Open: Označite kao Metu Item kartu: Izvucite kartu. Uništite Metu."
    ),
    "Open(Performer(samurai, targeted=True), Target(province), Destroy(target))": (
        "Open: Označite kao Mete svoju Samurai kartu (izvođač) i provinciju: Uništite označenu provinciju."
    ),
    "Open(Bow(BearerOf(self)), Move(BearerOf(self)))": "Open: Naklonite nositelja. Pošaljite ga u dom.",
}


@pytest.mark.parametrize(("script", "text"), (CLITICS | AGREEMENT | REFERENCE).items())
def test_a_script_reads_as_a_croatian_player_would_write_it(script, text):
    phrase = games.ruleset("l5r").reader().read(script).phrase()
    assert Wording("hr", "l5r").paragraphs([phrase]) == text
