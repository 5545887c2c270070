"""Scripts that would be misread if they were said step by step."""

import pytest

from rulekeeper import games
from rulekeeper.language.wording import Wording

ONE_ARMY = "Has(your & personality & InArmyOf(monk) & InArmyOf(courtier), force, 1)"
ONE_SOURCE = "Battle(AdditionalAction(only=From(terrain), cards=in_hand))"
DISCOUNT = "Open(Target(personality & in_provinces), Bring(target, less=2), Penalize(target, gold_cost, 2))"
DECLINED = (
    "Open(TheyMay(defender, Destroy(Some(follower, chooser=defender, ref=chosen))), "
    "If(not Happened(When(destroyed, chosen, by=this_action)), Draw()))"
)
OFFER = (
    "Open(Lasting(On(After(engages), AdditionalAction(cards=in_hand & terrain)), "
    "whilst=not Happened(When(announced, terrain, by=your_action & as_additional))))"
)
ONE_PROVINCE = (
    "Open(AdditionalAttack(WillNot(When(province_destroyed, others & province, "
    "provided=Happened(When(province_destroyed, player=defender), phase)))))"
)
PROVINCES = (
    "Resolves(If(Exists(that_origin), Do(Choose(province & ~that_origin, least=2), "
    "ReduceTo(chosen, province_strength, 0))))"
)
OPTION = "Open(If(in_battle, Either(Draw(), GainHonor(1)), Draw()))"
BOTH = "Open(Target(item), Target(item, ref=second_target), Destroy(target | second_target))"
LEGAL = "Reaction(Before(targeted, self), Redirect(Some(your & samurai & those_cards)))"
THEIR_PICK = "Open(Target(item), TheyPick(defender, Bow(target), Move(target)))"
SHOT = "Reaction(Before(shot), Either(Alter(2), Alter(-2)))"
ANY_CARD = "Battle(Target(enemy), Bow(target), Move(target))"
ONCE = "Open(Target(item), Lasting(Negates(When(straightens, target)), once=true, whilst=Is(target, in_play)))"
ONE_FOR_ALL = "Open(Either(Modify(province, province_strength, 1), Modify(province, province_strength, -1)))"
TWO_NAMED = (
    "Reaction(After(destroyed, your & personality), Target(personality), Straighten(target), Rehonor(that_card))"
)
ALL_OF_THEM = "Battle(Target(enemy & follower, least=Count(enemy & follower)), Bow(target))"

CASES = [
    ("Open(Target(item), LoseHonor(3), Destroy(target))", "hr", "boda Časti. Uništite Metu."),
    (SHOT, "en", "After a Ranged Attack targets a card: Increase or reduce its strength by 2."),
    (SHOT, "hr", "Nakon što karta postane Meta Ranged Attacka"),
    (ANY_CARD, "en", "its unit home"),
    (ANY_CARD, "hr", "njezinu jedinicu u dom"),
    (ONCE, "en", "negate its next straightening"),
    (ONCE, "hr", "sve dok je Meta u igri, poništite njezino sljedeće uspravljanje"),
    (ONE_FOR_ALL, "fr", "Au choix, donnez +1"),
    (TWO_NAMED, "hr", "prvospomenutoj Personality karti"),
    (ALL_OF_THEM, "hr", "sve protivničke Follower karte"),
    (ONE_ARMY, "en", "in an army that has both a Monk and a Courtier"),
    (ONE_ARMY, "fr", "dont l’armée compte à la fois un Monk et un Courtier"),
    (ONE_SOURCE, "en", "from a Terrain in your hand"),
    (ONE_SOURCE, "hr", "s Terrain karte u svojoj ruci"),
    (DISCOUNT, "en", "it keeps that lower Gold Cost this turn"),
    (DECLINED, "en", "If no card was destroyed this way"),
    (DECLINED, "hr", "Ako na taj način nije uništena nijedna karta"),
    (OFFER, "en", "(one such action in all)"),
    (ONE_PROVINCE, "fr", "vous ne pouvez pas détruire plus d’une province"),
    (PROVINCES, "fr", "Si cette carte est dans une province"),
    (PROVINCES, "fr", "choisissez 2 autres provinces"),
    (OPTION, "en", "or gain 1 Honor (only if"),
    (BOTH, "fr", "Détruisez les deux cibles."),
    (LEGAL, "en", "legal targets instead."),
    (THEIR_PICK, "fr", "vous l’inclinez ou vous"),
    (THEIR_PICK, "hr", "naklanjate"),
    ("Open(Cost(Bow(self), unless=not in_battle), Draw())", "fr", "(seulement si une bataille est en cours)"),
    ("Open(May(Do(Choose(item), Either(Bow(chosen), Destroy(chosen)))))", "en", "; if you do, "),
]


@pytest.mark.parametrize(("script", "lang", "words"), CASES)
def test_a_script_is_said_by_what_it_comes_to(script, lang, words):
    phrase = games.ruleset("l5r").reader().read(script).phrase()
    assert words in Wording(lang, "l5r").paragraphs([phrase])
