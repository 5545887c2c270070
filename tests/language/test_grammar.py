"""What each grammar must get right, on scripts whose wording a speaker of the language would write the same way."""

import pytest

from rulekeeper import games
from rulekeeper.core.messages import Message
from rulekeeper.language.faults import WordingFault
from rulekeeper.language.wording import Wording

ENGLISH = {
    "Battle(Target(enemy & personality), Cost(Bow(self)), Bow(target), Dishonor(target))": (
        "Battle: Bow this card: Bow and dishonor a target enemy Personality."
    ),
    "Open(Target(personality & Below(force, Stat(self, force))), Move(target))": (
        "Open: Move home a target Personality with lower Force than this card."
    ),
    "Open(Target(your & personality, most=any_number), Straighten(target))": (
        "Open: Straighten one or more of your target Personalities."
    ),
    "Open(Target(personality), Penalize(target, force, Stat(self, chi)), Bow(target))": (
        "Open: Give a target Personality a Force penalty equal to this card's Chi. Bow the target."
    ),
    "Open(Modify(self, force, 2), Modify(self, chi, -1), Give(self, 'Naval'))": (
        "Open: Give this card +2F/-1C and Naval."
    ),
    "Has(self, force, 2, provided=Is(self, attacking & ~With(follower)))": (
        "Has +2F while it is attacking and has no Followers."
    ),
    "Open(Provided(NoneOf(your & samurai)), GainHonor(Count(ring)))": (
        "Open: If you do not control a Samurai: Gain 1 Honor for each Ring."
    ),
    "Battle(Ranged(Depending(Is(self, dishonorable), 5, 3)))": (
        "Battle: Ranged 3 Attack (5 if this card is dishonorable)."
    ),
    "On(After(wins_battle, you, least=1), Draw())": (
        "After you win a battle that destroys a province or an enemy unit: Draw a card."
    ),
    "Open(ForPlayers(each_player, Do(Search(ring, who=the_player), ToHand(found))))": (
        "Open: For each player, that player searches their Fate deck"
        " for a Ring (show it), then put it in that player's hand."
    ),
    "Open(Next(Before(turn_begins, you), Draw(), until=end_of_game))": (
        "Open: Before your next turn begins, draw a card."
    ),
    "Open(If(not Happened(When(destroyed, samurai)), Create(follower, force=1, count=2, onto=self)))": (
        "Open: If no Samurai was destroyed this turn, create two 1F Followers, attached to this card."
    ),
    "Allows(When(pays_otherwise, self))": "",
    "Open(Target(personality & With(follower)), Bow(target))": ("Open: Bow a target Personality with a Follower."),
    "Open(Target(personality), Challenge(self, target))": "Open: This card challenges a target Personality.",
    "Open(Target(personality & Keyword('Duelist')), If(Is(target, Keyword('Naval')), Bow(target)))": (
        "Open: Target a Duelist: If it is Naval, bow it."
    ),
    "Open(If(your_turn, Do(LoseHonor(1, defender), Draw(1, defender), GainHonor(1))))": (
        "Open: If it is your turn, the Defender loses 1 Honor, they draw a card, and you gain 1 Honor."
    ),
    "Has(your & (personality | follower), force, 1)": "Your Personalities and Followers have +1F.",
    "On(After(destroyed, self, provided=in_battle), Draw())": (
        "After this card is destroyed during a battle: Draw a card."
    ),
    "Open(Target(personality), Lasting(Negates(When(straightens, target))))": (
        "Open: Target a Personality: This turn, negate its straightening."
    ),
    "Open(If(your_turn, Firmly(Move(self)), Move(self)))": (
        "Open: Move this card home (this cannot be negated if it is your turn)."
    ),
    "Open(IfDone(Move(self), Draw()))": "Open: Move this card home; if it moved, draw a card.",
    "Open(Bow(personality & those_performers))": "Open: Bow each Personality that performed the action.",
    "Open(If(Tokens(self, 'Fire') > 0, Bow(UnitOf(self))))": "Open: If this card has a Fire token, bow this unit.",
    "Open(Modify(your & province, province_strength, 2))": "Open: Give your provinces +2 strength.",
    "Open(Draw(), Target(item), Destroy(target))": "Open: Draw a card. Destroy a target Item.",
    "Open(Target(personality), Bow(target & attacking))": "Open: Target a Personality: If it is attacking, bow it.",
    "Open(If(Count(your & ring) > Count(enemy & ring), Draw()))": (
        "Open: If you control more Rings than your opponent, draw a card."
    ),
    "Open(Lasting(MayNot(When(bows, self)), MayNot(When(moves, self))))": (
        "Open: This turn, this card cannot bow or move."
    ),
    "Open(If(CauseIs(that, battle_resolution), Draw()))": "Open: If the cause is a battle resolution, draw a card.",
    "Open(Destroy(Some(In(focused))))": "Open: Destroy one of your focused cards.",
    "Battle(Performer(samurai, targeted=True), Target(enemy & personality), Bow(target))": (
        "Battle: Target your performing Samurai: Bow a target enemy Personality."
    ),
}
FRENCH = {
    "Open(Target(item), May(Bow(target)))": "Open : Ciblez un Item : Vous pouvez l’incliner.",
    "Open(Target(enemy & bowed & personality), Destroy(target))": (
        "Open : Ciblez une Personality ennemie inclinée : Détruisez-la."
    ),
    "Open(Target(your & follower), Modify(target, force, 1))": "Open : Ciblez un de vos Followers : Donnez-lui +1F.",
    "Open(Look(Top(2, fate, defender)))": "Open : Regardez les 2 cartes du dessus du deck Fate du Défenseur.",
    "On(Before(destroyed, ring), Draw())": "Avant qu’un Ring soit détruit : Piochez une carte.",
    "Open(If(NoneOf(your & region), Draw(2)))": "Open : Si vous ne contrôlez pas de Region, piochez 2 cartes.",
    "Open(Modify(self, force, 2))": "Open : Donnez +2F à cette carte.",
    "Open(Bow(item & Below(force, Stat(self, force))))": (
        "Open : Inclinez chaque Item ayant une Force inférieure à celle de cette carte."
    ),
    "Open(Create(follower, force=1, onto=self))": "Open : Créez un Follower 1F et attachez-le à cette carte.",
    "Open(If(your_turn and in_battle, Draw()))": (
        "Open : Si c’est votre tour et si une bataille est en cours, piochez une carte."
    ),
}
CROATIAN = {
    "Open(Draw(1), Draw(3), Draw(5), Draw(22))": (
        "Open: Izvucite kartu. Izvucite 3 karte. Izvucite 5 karata. Izvucite 22 karte."
    ),
    "Open(Target(your & dishonorable & personality), May(Bow(target)))": (
        "Open: Označite kao Metu svoju Nečasnu Personality kartu: Možete je nakloniti."
    ),
    "Open(If(Is(self, bowed), LoseHonor(2, defender)))": (
        "Open: Ako je ova karta naklonjena, Branitelj gubi 2 boda Časti."
    ),
    "Open(Destroy(follower & UpTo(force, 2)))": "Open: Uništite svaku Follower kartu sa Silom 2 ili manje.",
    "Negates(When(bows, self))": "Poništite svaki naklon ove karte.",
    "MayNot(When(targeted, your & ring))": "Vaše Ring karte ne mogu postati Meta.",
    "Open(Target(item), TheyMay(defender, Bow(target)))": (
        "Open: Označite kao Metu Item kartu: Branitelj je može nakloniti."
    ),
    "Open(Create(follower, force=1, onto=self))": "Open: Stvorite 1F Follower kartu i pridružite je ovoj karti.",
    "Open(Rehonor(your & personality))": "Open: Vratite čast svakoj svojoj Personality karti.",
}
CASES = [(lang, *case) for lang, cases in (("en", ENGLISH), ("fr", FRENCH), ("hr", CROATIAN)) for case in cases.items()]


@pytest.mark.parametrize(("lang", "script", "text"), CASES)
def test_a_script_reads_as_a_player_would_write_it(lang, script, text):
    phrase = games.ruleset("l5r").reader().read(script).phrase()
    assert Wording(lang, "l5r").paragraphs([phrase]) == text


def test_a_message_that_lacks_an_argument_is_reported():
    with pytest.warns(WordingFault, match="player"):
        Wording("hr").say(Message("log-concedes"))


def test_a_phrase_with_no_message_is_reported_and_shown_as_its_script():
    phrase = games.ruleset("l5r").reader().read("Seppuku(self)").phrase()
    with pytest.warns(WordingFault):
        assert Wording("fr", "neuroscape").phrase(phrase) == "Seppuku(self)"
