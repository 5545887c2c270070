"""Agreement, word order and joining in French, on scripts that each show one rule."""

import pytest

from rulekeeper import games
from rulekeeper.language.wording import Wording

CASES = {
    "Open(Target(enemy & (follower | personality) & UpTo(force, 2)), Bow(target))": (
        "Open : Ciblez une carte Follower ou Personality ennemie ayant une Force de 2 ou moins : Inclinez-la."
    ),
    "Open(Target(enemy & (follower | (personality & ~With(follower))) & UpTo(force, 2)), Bow(target))": (
        "Open : Ciblez une carte ennemie (Follower ou Personality sans Follower) "
        "ayant une Force de 2 ou moins : Inclinez-la."
    ),
    "Open(Target(terrain | region), Destroy(target))": "Open : Ciblez un Terrain ou une Region : Détruisez la cible.",
    "Open(Bow(bowed & gold_producing))": "Open : Inclinez chaque Holding incliné produisant de l’Or.",
    "Open(Target(unbowed & honorable & enemy & human & personality), Bow(target))": (
        "Open : Ciblez une Personality humaine ennemie redressée et honorable : Inclinez-la."
    ),
    "Open(Target(personality & ~WithToken('Fire')), Bow(target))": (
        "Open : Ciblez une Personality sans jeton Fire : Inclinez-la."
    ),
    "Open(Target(your & personality, most=any_number), Straighten(target))": (
        "Open : Ciblez une ou plusieurs de vos Personalities : Redressez-les."
    ),
    "Open(Target(personality), Give(target, 'Naval'), Give(your & follower, 'Cavalry'))": (
        "Open : Ciblez une Personality : Donnez-lui le mot-clé Naval. "
        "Donnez le mot-clé Cavalry à chacun de vos Followers."
    ),
    "Open(Target(personality), If(Is(target, Keyword('Naval')), Bow(target)))": (
        "Open : Ciblez une Personality : Si elle a le mot-clé Naval, inclinez-la."
    ),
    "Open(Target(enemy & card), If(Is(target, attachment), Destroy(target)))": (
        "Open : Ciblez une carte ennemie : Si c’est un attachement, détruisez la cible."
    ),
    "Open(Target(personality & UpTo(unit_force, 6)), Bow(target))": (
        "Open : Ciblez une Personality dont l’unité a une Force de 6 ou moins : Inclinez-la."
    ),
    "Open(If(NoneOf(region) and in_battle, Draw()))": (
        "Open : S’il n’y a aucune Region et si une bataille est en cours, piochez une carte."
    ),
    "Open(If(not Happened(When(destroyed, samurai)), Draw()))": (
        "Open : Si aucun Samurai n’a été détruit ce tour-ci, piochez une carte."
    ),
    "Has(self, force, 2, provided=your_turn and in_battle)": (
        "Cette carte a +2F tant que c’est votre tour et qu’une bataille est en cours."
    ),
    "Open(Lasting(MayNot(When(bows, self)), MayNot(When(moves, self))))": (
        "Open : Jusqu’à la fin du tour, cette carte ne peut pas s’incliner ni se déplacer."
    ),
    "MayNot(When(challenges, self, other=your & samurai))": "Cette carte ne peut défier aucun de vos Samurai.",
    "Open(Next(Before(draws, you), GainHonor(1)))": (
        "Open : D’ici la fin du tour, la prochaine fois que vous allez piocher une carte, gagnez 1 point d’Honneur."
    ),
    "Open(Bow(Some(your & follower & AttachedTo(self))))": (
        "Open : Inclinez un de vos Followers attachés à cette carte."
    ),
    "Open(Target(follower | item), Bow(target))": "Open : Ciblez un Follower ou un Item : Inclinez-le.",
    "Open(LoseHonor(1, attacker), Draw(1, attacker))": (
        "Open : L’Attaquant perd 1 point d’Honneur. L’Attaquant pioche une carte."
    ),
    "Open(If(in_battle, Do(LoseHonor(1, attacker), Draw(1, attacker))))": (
        "Open : Si une bataille est en cours, l’Attaquant perd 1 point d’Honneur, puis pioche une carte."
    ),
    "Open(ForPlayers(each_player, Do(Target(personality & ~OwnedBy(the_player), chooser=the_player), "
    "GiveToken(target, 'Fire'))))": (
        "Open : Chaque joueur cible une Personality qu’il ne possède pas, puis il lui donne un jeton Fire."
    ),
    "Open(If(not Happened(When(destroyed, another_player)), Draw()))": (
        "Open : Si aucune carte de votre adversaire n’a été détruite ce tour-ci, piochez une carte."
    ),
    "Open(Target(personality), Either(Bow(target), LoseHonor(1, attacker)))": (
        "Open : Ciblez une Personality : Au choix, inclinez-la ; ou bien l’Attaquant perd 1 point d’Honneur."
    ),
}


@pytest.mark.parametrize(("script", "text"), CASES.items())
def test_a_script_reads_as_a_french_player_would_write_it(script, text):
    phrase = games.ruleset("l5r").reader().read(script).phrase()
    assert Wording("fr", "l5r").paragraphs([phrase]) == text
