"""Common shapes of L5R scripts, and how an English player would say them."""

import pytest

from rulekeeper import games
from rulekeeper.language.cards.speaker import Speaker
from rulekeeper.language.cards.text import FUNCTIONS
from rulekeeper.language.wording import Wording

TARGETS = {
    "Battle(Target(enemy & personality), Bow(UnitOf(target)))": "Battle: Bow a target enemy unit.",
    "Open(Target(personality), Give(target, 'Naval'))": "Open: Give Naval to a target Personality.",
    "Open(Target(item), Target(personality, second_target), Bow(target), Straighten(second_target))": (
        "Open: Bow a target Item. Straighten a target Personality."
    ),
    "Open(Target(item, least=0, most=1), Destroy(target))": "Open: You may destroy a target Item.",
    "Open(Target(personality & Below(chi, Stat(self, chi))), Bow(target), If(your_turn, Destroy(target)))": (
        "Open: Bow a target Personality with lower Chi than this card. If it is your turn, destroy the target."
    ),
    "Open(Performer(monk), Straighten(performer))": "Open: Straighten your performing Monk.",
    "Open(TargetPerformer(monk), Straighten(performer))": "Open: Target your performing Monk: Straighten it.",
    "Open(TargetPerformer(monk), Target(personality), If(your_turn, Bow(target)))": (
        "Open: Target your performing Monk and a Personality: If it is your turn, bow the second target."
    ),
    "Open(TargetPerformer(monk), Target(item), If(your_turn, Bow(target)))": (
        "Open: Target your performing Monk and an Item: If it is your turn, bow the Item."
    ),
    "Battle(Target(enemy & personality, chooser=enemy_leader), Destroy(target))": (
        "Battle: Your opponent targets their Personality: Destroy it."
    ),
    "Open(Target(personality, targets, most=2), GiveToken(targets, 'Fire'))": (
        "Open: Give each of 1 or 2 target Personalities a Fire token."
    ),
}
NOUNS = {
    "AttachesOnlyTo('Crab Clan')": "Attaches only to a Crab Clan Personality.",
    "On(After(wins_duel, your & With('Weapon')), Draw())": (
        "After your Personality with a Weapon wins a duel: Draw a card."
    ),
    "Open(Bow(follower & UpTo(force, 2)))": "Open: Bow each Follower with 2F or less.",
    "Open(Target(personality), Destroy(AttachedTo(target)))": (
        "Open: Target a Personality: Destroy each of its attachments."
    ),
    "Open(ToHand(Some(ring & in_discard)))": "Open: Put a Ring from your discard pile in your hand.",
    "Open(Look(Top(3)), ToBottom(Some(seen, 0, 1)))": (
        "Open: Look at the top 3 cards of your Fate deck. You may put one of them on the bottom of your deck."
    ),
    "Open(If(Exists(your & Titled('Oishi')), Draw()))": "Open: If you control Oishi, draw a card.",
    "Open(LoseHonor(5, PlayersWho(FamilyHonor(the_player) >= 21)))": (
        "Open: Each player with Family Honor 21 or more loses 5 Honor."
    ),
    "Battle(AdditionalAction(only=an_action & From(terrain)))": (
        "Battle: You may take an additional Battle action from a Terrain."
    ),
}
CLAUSES = {
    "On(After(battle_resolves, provided=province_fell), Draw())": (
        "After a battle resolves that destroyed a province: Draw a card."
    ),
    "Has(self, force, 2, provided=Exists(samurai & Opposing(self)))": "Has +2F while opposing a Samurai.",
    "Reaction(Before(resolves), Lasting(Immune(self, that_action)))": (
        "Reaction: Before an action resolves: Negate all effects on this card from that action."
    ),
    "Open(Modify(self, force, 2), If(your_turn, Modify(self, force, 3)))": (
        "Open: Give this card +2F. If it is your turn, give it another +3F."
    ),
    "Open(Next(After(turn_ends), Draw(), until=end_of_game))": "Open: After this turn ends, draw a card.",
    "Open(Search(ring), PutIntoPlay(found))": "Open: Search your Fate deck for a Ring. Put it into play.",
    "On(After(destroyed, your & province, by=TakenBy(another_player)), Draw())": (
        "After your opponent destroys your province: Draw a card."
    ),
    "Has(self, force, 2, provided=Is(self, defending))": "Has +2F while defending.",
    "WillNot(When(bows, self, by=battle_resolution))": "Battle resolutions cannot bow this card.",
    "Reaction(After(targeted, self, by=others_action), NegateMovement(self, until=end_of_turn))": (
        "Reaction: After your opponent's action targets this card: Negate its movement by that action."
    ),
    "Open(Performer(monk), Cost(DiscardFromHand()), If(your_turn, Move(performer)))": (
        "Open: Choose your performing Monk and discard a card: If it is your turn, move the performer home."
    ),
    "Open(NegateNext(When(straightens, self), until=end_of_game))": (
        "Open: Negate this card's next straightening this game."
    ),
    "Open(TheyMay(defender, GainHonor(2), otherwise=Bow(self)))": (
        "Open: The Defender may let you gain 2 Honor; if they don't, bow this card."
    ),
    "Battle(Ranged(2 + Depending(Is(it, 'Shadowlands'), 1)))": (
        "Battle: Ranged 2 Attack (3 against a Shadowlands card)."
    ),
    "Open(If(FamilyHonor() > FamilyHonor(another_player), Draw()))": (
        "Open: If you have more Family Honor than your opponent, draw a card."
    ),
    "Open(Bow(personality & (Below(force, Stat(self, force)) | Below(chi, Stat(self, chi)))))": (
        "Open: Bow each Personality with lower Force or lower Chi than this card."
    ),
    "Battle(Target(enemy & personality), Challenge(self, target, Destroy(loser)))": (
        "Battle: This card challenges a target enemy Personality. Destroy the loser."
    ),
}
TIMES = {
    "On(After(engages, provided=Same(you, attacker)), Draw())": (
        "After a battle begins, if you are the Attacker: Draw a card."
    ),
    "Open(Target(personality), Lasting(MayNot(When(assigns, target))))": (
        "Open: A target Personality cannot assign this turn."
    ),
    "Open(Target(province), Next(Before(engages, at=target), Lasting(Has(self, force, 2), until=end_of_battle)))": (
        "Open: Target a province: During the next battle at the province this turn, this card has +2F."
    ),
    "Open(Next(Before(draws, you), GainHonor(1)))": (
        "Open: This turn, the next time you are about to draw a card, gain 1 Honor."
    ),
    "Open(Lasting(WillNot(When(refills, player=you, provided=During(action) and Same(you, active_player))),"
    " until=NextTurn(ends)))": "Open: Your provinces cannot be refilled in your next Action Phase.",
    "On(Before(resolves, by='Ninja'), NegateAction())": "Negate the effects of Ninja actions.",
    "FocusEffect(May(Do(Modify(self, focus, -1), Next(After(duel_ends), Draw()))))": (
        "Focus Effect: You may give this card -1 Focus Value; if you do, after this duel ends, draw a card."
    ),
}
NOTES = {
    "Open(Target(item & ControlledBy(PlayersWho(Happened(When(draws, the_player))))), Bow(target))": (
        "Open: Bow a target Item (if its controller drew a card this turn)."
    ),
    "Open(If(Is(self, bowed), If(your_turn, Draw(), GainHonor(1)), Bow(self)))": (
        "Open: If this card is unbowed, bow it; otherwise, if it is your turn, draw a card; otherwise, gain 1 Honor."
    ),
    "Adjusts(When(follower_requirement, other=self), 0, maximum)": "Ignores the Honor Requirement of a Follower.",
    "Open(Cost(Note(Depending(Is(self, here), 1)), Destroy(self)), If(x == 1, Draw()))": (
        "Open: Destroy this card: If it was in the battle, draw a card."
    ),
    "Open(Let(group, bowed & item), Note(Count(group)), Destroy(group), GainHonor(x))": (
        "Open: Destroy each bowed Item. Gain 1 Honor for each of those cards."
    ),
    "Open(Let(group, your & holding), Lasting(MayNot(When(bows, group))))": (
        "Open: This turn, your Holdings now in play cannot bow."
    ),
    "Open(Let(group, top_card), IfDone(Draw(), Show(group)))": (
        "Open: Draw a card; if this succeeds, show the card drawn."
    ),
    "Open(Target(item, targets, least=Count(item)), Bow(targets))": "Open: Target all Items: Bow them.",
    "Resolves(ForPlayers(PlayersWho(Count(ring & ControlledBy(the_player)) >= 2),"
    " TheyMay(the_player, Draw(1, the_player))))": "Each player with 2 or more Rings may draw a card.",
}
PAIRS = {
    ("Produce(2)", "Produce(2 + Count(ring))"): "Bow this card: Produce 2 Gold, plus 1 for each Ring.",
    ("MayNot(When(assigns, self))", "WillNot(When(moves, self, at=battlefield))"): (
        "Cannot assign or move to a battlefield."
    ),
    ("Negates(When(moves, at=this_province))", "Negates(When(moves, origin=this_province))"): (
        "If a Personality would move to or from this battlefield, negate the movement."
    ),
}


def worded(*scripts):
    reader = games.ruleset("l5r").reader()
    return Wording("en", "l5r").paragraphs([reader.read(script).phrase() for script in scripts])


@pytest.mark.parametrize(("script", "text"), (TARGETS | NOUNS | CLAUSES | TIMES | NOTES).items())
def test_a_script_reads_as_an_english_player_would_write_it(script, text):
    assert worded(script) == text


@pytest.mark.parametrize(("scripts", "text"), PAIRS.items())
def test_two_paragraphs_that_say_one_thing_are_one(scripts, text):
    assert worded(*scripts) == text


def test_no_card_leaves_a_pick_undescribed():
    """A description that waits for its card to be named is lost if no message names it."""
    lost = []
    for card in games.ruleset("l5r").cards().values():
        for phrase in card.phrases():
            speaker = Speaker("en", "l5r", FUNCTIONS)
            speaker.say(phrase, frozenset({"paragraph"}))
            lost += [card.name] * len(speaker.memory.awaited)
    assert lost == []
