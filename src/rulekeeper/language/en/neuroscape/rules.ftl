### The rules of NeuroScape, in our own words. Their standings and sources are in rules/neuroscape.toml.

## 1. General

rule-1-1 = The text of a card overrides a general rule.
rule-1-2 = When one effect allows something and another forbids it, the ban wins, whichever came first.
rule-1-3 = Carry out as much of an instruction as is possible. "If you do" requires that the earlier part really happened.
rule-1-4 = "You" is the controller of the card or ability; for a card that was played, it is the player who played it. "You" is never a target.
rule-1-5 = A type or quality named without a zone means persistents in play. The exceptions are types that are never in play (scripts and mainframes), effects on costs, and verbs that only make sense elsewhere, such as "counter" and "play".
rule-1-6 = A name used in an ability can mean every object with that name. For gear, see §11.6.
rule-1-7 = In card text, a name in square brackets means any card of that name. A card's own name without brackets means that very object.
rule-1-8 = After all changes, a RAM cost or a port level is never below 0. Attack may be negative, and the character then deals 0 damage.
rule-1-9 = When both players must choose at the same time, the active player (the one whose turn it is) chooses first.
rule-1-10 = The only die is a twenty-sided one. It is rolled to find the first player, for Psychosis, for Unstable and for some cards. Abilities that say "whenever you roll" see every roll made during play.

## 2. Decks

rule-2-1 = A player brings one mainframe, a cyberdeck of 50 to 255 cards and a RAM deck of exactly 25 cards.
rule-2-2 = The cyberdeck holds only characters, programs and gear, and the RAM deck holds only RAM. The Genesis set has one RAM card, Basic RAM.
rule-2-3 = A sideboard holds up to 12 cards, and also up to one spare mainframe in a slot of its own.
rule-2-4 = The cyberdeck, sideboard and RAM deck together hold at most 4 cards of one name. Basic RAM is exempt, and so is Nanobot Swarm in the cyberdeck, by its own text.
rule-2-5 = Factions mix freely in a deck, whatever the mainframe. Iconic cards have the normal limit of 4.
rule-2-6 = In draft (3 packs, passed left, right, then left) and in sealed play (6 packs), the cyberdeck has 30 or more cards with no limit on cards of one name. The RAM deck has 25 cards, and Basic RAM is supplied. A mainframe is optional; a player without one uses a blank one.

## 3. Starting and ending

rule-3-1 = The mainframes go face up into their zones, both decks are shuffled, and the RAM banks start empty. Each player starts with 20 mainframe health and 20 bioframe health.
rule-3-2 = Before hands are drawn, each player rolls a twenty-sided die, rolling again on a tie. The player with the higher roll chooses who starts.
rule-3-3 = Each player draws 5 cards. Beginning with the starting player, each may then mulligan once: put any number of cards from hand under the cyberdeck in a chosen order, then draw that many. The deck is not shuffled.
rule-3-4 = On the first turn of the game, the starting player has only 1 choice between drawing and installing. Every other turn has 2 such choices.
rule-3-5 = A player whose mainframe health or bioframe health is 0 or less loses the game. This is a state-based action.
rule-3-6 = If both players lose at the same time, the game is a draw.
rule-3-7 = A player may concede at any moment, and a card such as Alice, Dreamwalker may declare a winner. Bailout replaces only a loss caused by health, and does so as often as needed during that turn.
rule-3-8 = Drawing from an empty cyberdeck does nothing, and nobody loses for it. A cost that requires a draw cannot then be paid.
rule-3-9 = Installing from an empty RAM deck does nothing. An empty deck may still be chosen in the Draw/Install step.
rule-3-10 = When the game ends, the players reveal the face-down cards that they own in play and in purge. Hands stay hidden.
rule-3-11 = At the table, an endless loop of mandatory actions is a draw. Rulekeeper ends such a game as unfinished.

## 4. Zones and objects

rule-4 = Each player has a cyberdeck and a RAM deck, which are ordered and hidden from everyone, and a hand, which only its owner sees and which has no size limit. The sizes of all three are public. Each player also has a mainframe zone, a RAM bank for uncommitted RAM, a recycle bin (the discard pile) and a purge zone for cards removed from the game. The players share the arena (characters, gear, protocols and committed RAM), the environment zone and the cache, where cards and abilities wait in order to resolve. All those zones are public. Only the RAM banks, the arena and the environment zone are in play, though a mainframe's ability works from its zone.
rule-4-1 = A persistent is a card or token in play: a character, gear, a protocol, an environment or RAM. Scripts and mainframes are never persistents.
rule-4-2 = A persistent is either refreshed (upright) or running (sideways). Separately from that, it is either spent or not (§11.3).
rule-4-3 = Persistents enter play refreshed and unspent, unless an effect says otherwise.
rule-4-4 = An object that changes zone becomes a new object and remembers nothing: it has no counters, damage or effects, and actions aimed at the old object do not reach it.
rule-4-5 = A card always goes to its owner's hand, deck, recycle bin or purge. A cost that is set while a card is being played still applies once the card is in play.
rule-4-run = To run something is to turn it sideways. Something that is already running cannot be run: as a cost this cannot be paid, and as an effect nothing happens.
rule-4-refresh = To refresh something is to turn it upright, so that it is no longer running.
rule-4-reboot = To reboot a persistent is to make it no longer spent. Rebooting does not refresh it, and refreshing does not reboot it.
rule-4-bin = To bin a card is to put it into its owner's recycle bin. This is not destruction, so nothing that stops, replaces or watches for destruction applies.
rule-4-destroy = To destroy a persistent is to put it into its owner's recycle bin in a way that counts as destruction.
rule-4-force-quit = To force quit is to destroy a persistent of your own during your Force Quit step (§8.4).
rule-4-purge = To purge a card is to put it into purge, out of the game. This is not destruction.
rule-4-counter = To counter a card or ability is to remove it from the cache unresolved. A countered card is binned, and nothing is refunded.
rule-4-draw = To draw is to put the top card of your cyberdeck into your hand. Cards are drawn one at a time, but replacement effects treat "draw N" as one instruction.
rule-4-install = To install is to put the top card of your RAM deck into your RAM bank, refreshed unless the effect says otherwise. Installing does not use the cache.
rule-4-discard = To discard is to move a card from your hand to the recycle bin. Binning a card from a deck is not discarding.
rule-4-search = To search is to look through the cyberdeck and then shuffle it. A search for a card of a given description may find nothing.

## 5. Cards

rule-5 = A character stays in the arena, attacks, blocks and ties up RAM. A program is a script, which resolves once and is then binned, a protocol, which stays attached to a mainframe, or an environment, which stays in the environment zone. Gear (cyberware, weapons and tethers) stays attached to a character. Each player has one mainframe from the start, and RAM is the resource that pays for cards. Tarots and drugs are scripts; viruses, trojans and datashards are protocols.
rule-5-1 = A playable card has a RAM cost. It may also have a faction requirement, shown by its "REQ" icons: the synergy needed to play it (§7.2).
rule-5-2 = A character has attack, defence, an attack type (blue for mainframe damage, red for bioframe damage) and four gear ports. It usually has activated abilities too, each with a name and a cost.
rule-5-3 = The main factions are Hacker, Cybernetic, Corpo, Dustrunner, Mystic, Thrasher, Nanobot and Wonderland. The minor ones, which some lists call tags, are A.I., Anarchist, Animal, Gambler, Government, Mech, Politician, Raver and Robot. A card has no faction, one or several. "Null" in a card list means no faction.
rule-5-4 = A player cannot control two iconic objects of the same name. The second one is not created, or stays in the zone that it would come from. If several would arrive together, the player chooses one and bins the rest.
rule-5-5 = You cannot play an iconic card, or gain control of one, while you control an iconic object of that name in play or on the cache. The rest of an effect that would give you control still happens. Each player may have their own, and objects of that name that are not iconic do not count.

## 6. RAM

rule-6-1 = To pay RAM, run that many refreshed, uncommitted RAM in your bank. RAM paid for programs, gear and abilities is only run, and comes back in your next Refresh step. So RAM used on your turn is missing on your opponent's turn.
rule-6-2 = RAM paid for a character is committed to it and follows it into the arena. It pays for nothing else while it is attached, but it is still a persistent that can be targeted and destroyed.
rule-6-3 = When a character leaves play or is countered, each RAM committed to it returns, running, to the bank of that RAM's owner.
rule-6-4 = If a character was force quit, its RAM returns to the bank refreshed.
rule-6-5 = A character in play with less committed RAM than its current cost takes the difference from its controller's bank: refreshed RAM first, then running RAM. This auto-commit is a state-based action and is not optional.
rule-6-6 = If the bank cannot cover all the characters that are short of RAM, it is emptied and their controller chooses which character gets what. The check repeats, so RAM that reaches the bank later is taken at once. RAM is never moved from one character to another.
rule-6-7 = If a character has more committed RAM than its cost, its controller picks the excess, which returns to its owner's bank running. This is a state-based action.
rule-6-8 = A character that is short of RAM stays in play, and attacks, blocks and activates abilities normally. If any of a player's characters is still short at that player's System Check, their mainframe becomes Unstable (§19.unstable).
rule-6-9 = Destroyed RAM, whether it was in the bank or committed, goes to its owner's recycle bin and not to the RAM deck.
rule-6-10 = A character that is played for free or put into play auto-commits its full cost, unless an effect sets that cost, usually to 0.

## 7. Synergy and mainframes

rule-7-1 = Your synergy in a faction is the number of persistents of that faction that you control. Cards on the cache, mainframes and face-down cards give none. Tokens count, and a card with two factions counts once for each.
rule-7-2 = A faction requirement is checked only when the card is played. Nothing is spent to meet it, and losing the synergy later changes nothing.
rule-7-3 = A mainframe's ability has tiers. A tier is operational while its owner has the faction synergy shown and at least as many persistents as its hexagon shows. Neither RAM nor the mainframe itself is counted.
rule-7-4 = The lead-in line of a mainframe applies to every tier. A tier marked "Instead" replaces the lower tier. One marked "+" adds to it, as part of the same ability or as a separate one. With "Or", the controller picks one operational tier as the trigger goes on the cache. A trigger uses the tiers that were operational when its event happened.
rule-7-5 = A mainframe is not a persistent, so it cannot be force quit or destroyed. It can hold counters and three protocols.

## 8. The turn

rule-8 = A turn has five phases in a fixed order: Initialize, Deploy, Netcheck, Combat and Reset. Players get priority only in Deploy and in the three swift checks of Combat. At other times triggers resolve with no chance to act.
rule-8-1 = System Check is the first step of Initialize. The active player's characters are checked for missing RAM (§6.8). In order, effects that last "until your next System Check" end, Unstable is resolved if it is due, and "on System Check" abilities trigger.
rule-8-2 = Refresh is the second step of Initialize. The active player refreshes and reboots everything they control. The other player's cards stay as they are.
rule-8-3 = Draw/Install is the third step of Initialize. The active player makes 2 choices (1 on the first turn of the game), each time either drawing 1 card or installing 1 RAM refreshed. They see the first result before the second choice, and cannot skip a choice.
rule-8-4 = Force Quit is the fourth step of Initialize. The active player may pick any persistents they control, including RAM and environments. All are destroyed together, without using the cache, with one attempt for each.
rule-8-5 = In the Deploy phase the active player has priority, and may play any number of cards and abilities. When they pass with the cache empty, the phase ends at once and the other player does not get priority.
rule-8-6 = In the Netcheck phase, "on Netcheck" abilities trigger and resolve. Nobody gets priority and there is no swift check, unless an effect makes one. "On Netcheck" means every turn; "on your Netcheck" means only the controller's turn.
rule-8-7 = The Combat phase follows Netcheck: attackers are declared, then blockers, and then damage is dealt (§15).
rule-8-8 = In the Reset phase, "on turn end" triggers resolve first. Then damage is removed from all characters, and then "until turn end" and "this turn" effects end. Nobody discards.
rule-8-9 = Nothing happens between turns: there are no events, nobody gets priority, and state-based actions are not checked.
rule-8-10 = An extra turn is a full turn that comes right after the current one. Of several extra turns, the newest is taken first. The normal order then resumes.

## 9. Priority, swift checks and the cache

rule-9-1 = A Swift card of any type can be played whenever its player has priority. Any other card can be played only in its player's own Deploy phase, with the cache empty.
rule-9-2 = Every activated ability has swift timing: it can be used whenever its controller has priority.
rule-9-3 = A swift check opens when a card is played or an ability is activated, and at the start of each of the three combat steps. The player whose turn it is not gets priority first.
rule-9-4 = In a swift check a player adds one action or passes, and either way priority goes to the other player. Nobody can hold priority. Adding an action resets the count of passes.
rule-9-5 = After two passes in a row the cache resolves from the top: last in, first out. After each action, state-based actions are checked and its triggers resolve before the next action does.
rule-9-6 = Once the cache starts to resolve, all of it resolves. Nobody gets priority between two actions.
rule-9-7 = When the cache has resolved in the Deploy phase, the active player has priority again. In Combat, the swift check is then over and the step goes on.
rule-9-8 = An ability on the cache is an object of its own. It resolves even if its source is gone, using the last known information about that source.
rule-9-9 = An ability on the cache is neither a card nor a program. Only effects that name abilities or actions can counter or redirect it.

## 10. Playing cards, costs and targets

rule-10-1 = To play a card, check its timing, its faction requirement and the iconic limit, and put it on the cache. Choose its modes, the value of X, whether it is reversed, its targets and its gear ports. Work out the cost and pay all of it together. The card now counts as played, even if it is countered later, and "when you play" triggers resolve before it does.
rule-10-2 = To find a cost, take the printed cost, apply effects that set it, then apply increases and reductions; the result is never below 0. An additional cost, such as paying health or running or destroying something, is paid on top, even when the RAM is waived.
rule-10-3 = If a card is played without paying its RAM cost and its text does not define X, then X must be 0. A cost that is merely reduced to 0 leaves the choice of X free.
rule-10-4 = On resolution, a character enters the arena, gear and protocols attach, and an environment enters its zone. A script is carried out in written order and then binned.
rule-10-5 = Putting something into play or creating it is not playing it: it does not use the cache, needs no faction requirement and triggers nothing that watches for a play. "On enter" abilities do trigger.
rule-10-6 = Only the word "target" targets, except that gear and protocols also target their host. Naming a faction or affecting "all" does not target. Targets are chosen as the card goes on the cache, and with no legal target the card cannot be played.
rule-10-7 = "Any target" means a character or a player. "Up to" a number allows 0. One object cannot be chosen twice for the same "target" phrase.
rule-10-8 = Targets are checked again on resolution, and illegal ones are skipped. If all of them are illegal, the action does not resolve at all: a card is binned, an ability vanishes, and costs stay paid.
rule-10-9 = Effects that change targets work only on objects on the cache, and do not change who controls those objects.
rule-10-10 = New targets must be legal for the original controller and equal in number to the old ones, and at least one must change if any can. Modes, X and costs stay as they were.
rule-10-11 = An action that is found to be illegal before it is on the cache is undone: its RAM is refreshed and any health paid is restored, which is not a gain of health. If it is found to be illegal afterwards, the rules counter it and nothing is refunded.
rule-10-12 = A restriction that arrives later does not undo a play that was legal when it was made.
rule-10-procedure = At the table, a card revealed by mistake goes back where it was if it can. A shortcut may be interrupted, and never skips state-based actions, triggers, decisions or replacement effects. After a dispute, rewind to the last point on which the players agreed.

## 11. Abilities and triggers

rule-11-1 = An ability is activated (it has a name banner and a cost), triggered (it begins with "when", "whenever" or "on") or passive. Passive abilities never use the cache and cannot be countered.
rule-11-2 = The cost of activating an ability can include RAM, the run symbol (run the source) and an additional cost. The steps are those of playing a card (§10.1).
rule-11-3 = Activating an ability makes the persistent spent. It can activate none of its abilities until it reboots, even if it gains or loses some.
rule-11-4 = The source of an activated ability must be refreshed, even if the cost has no run symbol. An ability without the symbol leaves its source refreshed, so it can still attack or block.
rule-11-5 = A character may activate abilities and attack on the turn it enters play.
rule-11-6 = An activated ability on gear belongs to the host character: the host is its source, runs for it and becomes spent. Where the ability names the gear, it means that one card.
rule-11-7 = Triggers go on top of the cache and resolve before anyone gets priority, down to the first action that is not a trigger. They open no swift check.
rule-11-8 = The active player orders all simultaneous triggers, those of both players. The last one placed resolves first, and triggers that arise meanwhile go on top.
rule-11-9 = The controller of each trigger picks its targets as it is placed on the cache, before any of them resolves. A trigger with no legal target does nothing. A "may" is decided on resolution.
rule-11-10 = A delayed trigger, such as "on turn end" inside an effect, fires once and does not need its source. It affects an object only if that is still the same object (§4.4).
rule-11-11 = Objects that leave play together still trigger. The game looks back to just before the event to see what existed, what abilities it had and who controlled it.
rule-11-12 = Persistents that leave play in one event still count for synergy during that event.
rule-11-13 = Linked abilities, such as one that says "that character", share information only within one object. The information is lost on a change of zone, and is never shared with a copy or with another object of the same name.

## 12. Gear

rule-12-1 = A character has four gear ports: head, body, left arm and right arm. Each has a level, from 1 to 3 in Genesis, where 0 means no port. Gear shows a level for each port that it can use. On a character the top edge is the head; on gear the edges are mirrored.
rule-12-2 = Gear takes one empty port that it can use and whose level is at least the gear's level. It never displaces other gear.
rule-12-3 = Gear targets a character that its player controls, or any character if the gear is Malicious. If it cannot attach on resolution, it is binned.
rule-12-4 = Gear that is not Malicious is binned if it is on a character with a different controller. This is a state-based action.
rule-12-5 = When its host leaves play, gear is destroyed; tethers have their own rule (§19.tether). Gear is binned if the level of its port has become too low. Gear moves only through an effect.
rule-12-6 = Attached cards do not keep targeting their host, so a character that gains Cloaked keeps its gear.

## 13. Protocols, face-down cards and environments

rule-13-1 = A protocol targets a mainframe. It can target only its own player's mainframe unless its text says otherwise, as the text of viruses and trojans does.
rule-13-2 = A mainframe has three protocol slots. A protocol that resolves when no slot is free is binned, and nothing is displaced.
rule-13-3 = The protocols of both players fill a mainframe's slots alike. A full mainframe is not a legal target for a protocol.
rule-13-4 = A protocol stays under the control of the player who played it and counts for their synergy, whichever mainframe holds it.
rule-13-5 = A face-down trojan keeps its types, subtypes and tags, and has no faction. It has no name or abilities, costs 2, and still counts as a persistent and a program. Its controller may look at it.
rule-13-6 = There is one environment for the whole table. An environment that resolves destroys the old one; if the old one cannot leave, the new one is binned. Multiverse lifts this limit.
rule-13-7 = An environment is controlled by the player who played it, and gives them synergy. Its text applies to both players.

## 14. Damage and health

rule-14-1 = All damage is either mainframe damage or bioframe damage. Dealt to a player, it lowers the matching health. On a character, both kinds add up to one total.
rule-14-2 = Damage stays marked on a character until the Reset phase. It does not lower the character's defence.
rule-14-3 = When damage is dealt, replacement effects apply first and then prevention, and all the damage is dealt at once. State-based actions are then checked, even in the middle of an effect. The rest of the effect follows, and triggers come last.
rule-14-4 = An attack hits when it deals at least 1 combat damage. Damage that is fully prevented triggers nothing. Damage from a duel or from Psychosis is combat damage.
rule-14-5 = Damage keeps its source, its type and its controller after the source has left play.
rule-14-6 = Something destroyed by an effect was destroyed by that effect's controller. With lethal damage it is the controller of the last source of damage, with a force quit it is its own controller, and with Unstable it is nobody.
rule-14-7 = Health has no maximum. Losing or paying health is not damage and cannot be prevented. You can pay only as much health as you have, and paying all of it loses the game. Setting health is a gain or a loss of the difference.

## 15. Combat

rule-15 = Combat goes in this order: a swift check, the declaration of attackers, a swift check, the declaration of blockers, a swift check, and damage.
rule-15-1 = The active player declares any number of refreshed characters as attackers, all together, and runs those without Stamina. Running an attacker afterwards does nothing.
rule-15-2 = Attacking costs no RAM, and an attack is always aimed at the opponent, never at a character. Spent characters may attack. A character that "must attack if able" has to be declared.
rule-15-3 = Psychosis checks follow the declaration of attackers. A character that fails stays running but is not an attacker. "When it attacks" abilities then trigger for the others.
rule-15-4 = Each blocker blocks one attacker. Several blockers may block the same attacker.
rule-15-5 = Only refreshed characters can block, and blocking does not run them. Attack type does not matter. Restrictions such as Stealth, "can't block" and "2 or more blockers" are checked only when blockers are declared. As many "must block" requirements as possible must be met.
rule-15-6 = A character leaves combat if it leaves play or changes controller. A blocker that becomes running stops blocking: it neither deals nor takes combat damage.
rule-15-7 = An attacker that has no blocker left at the damage step, even if it was blocked earlier, deals its attack as damage to the defending player, against the health that matches its attack type.
rule-15-8 = A blocked attacker deals its damage to its blockers, divided as the active player likes: there is no order, and no share has to be lethal. Every blocker deals its full attack to the attacker.
rule-15-9 = All combat damage is dealt at the same time and uses current values. State-based actions follow, then triggers, and then the Reset phase, with no further priority.
rule-15-10 = All three swift checks of combat happen even if nobody attacks.

## 16. State-based actions

rule-16 = State-based actions are checked whenever a player would get priority, when an action is put on the cache, after an action resolves, at the start of each step and phase, and after each turn-based action. Those that apply happen together, and the check repeats until nothing changes. Only then are triggers placed on the cache.
rule-16-1 = A player with 0 or less mainframe health or bioframe health loses the game.
rule-16-2 = A character whose defence is 0 or less is binned. It is not destroyed.
rule-16-3 = A character is destroyed when its defence is above 0 and the damage marked on it is at least equal to that defence.
rule-16-4 = Gear that is attached illegally, or has lost its host, leaves play (§12.4, §12.5).
rule-16-5 = RAM attached to something that is no longer a character in play or on the cache returns to its owner's bank running.
rule-16-6 = The +1/+1 counters and -1/-1 counters on one persistent cancel each other in pairs.
rule-16-7 = A token that is out of play ceases to exist, and so does a copy of a script that is off the cache.
rule-16-8 = A character that is short of RAM commits more from the bank, and one with too much returns the excess (§6.5 to §6.7).

## 17. Continuous, replacement and control effects

rule-17 = An object's characteristics are always worked out afresh: start from its base characteristics and apply the continuous effects, layer by layer (§17.layers).
rule-17-layers = Continuous effects apply in layers. Layer 1 is copy effects and layer 2 is control. Layers 3 to 5 are probably text, type and faction. Layer 6 adds and removes abilities, in timestamp order. Layer 7 first sets RAM costs, port levels and attack types, and then modifies them. Layer 8 is attack and defence, in this order: setting base values, modifying base values, setting current values, other changes such as +2/+2, counters, and swapping current attack and defence.
rule-17-1 = Timestamps order effects only within one layer or sublayer, where the oldest applies first.
rule-17-2 = An object gets a timestamp when it enters a zone or is created, and a new one when it gains or loses an ability. A mainframe's timestamp never changes with synergy.
rule-17-3 = An effect that depends on another effect in the same layer applies after it. Effects that depend on each other in a circle apply in timestamp order.
rule-17-4 = "Loses all abilities" removes printed abilities and those granted earlier, but not those granted later. It does not undo past effects or touch abilities that are already on the cache.
rule-17-5 = Continuous effects already apply as a persistent enters play, before "on enter" triggers are checked.
rule-17-6 = A passive ability follows the current state of the game. An "until turn end" effect on a group fixes that group when it resolves, and outlives its source. Wall of Death is an exception, and also covers later arrivals.
rule-17-7 = Effects worded "if … would …, instead", "enters with" or "enters refreshed" are replacement effects. They do not use the cache, and nobody can respond to them.
rule-17-8 = If several replacement effects apply, the affected player, or the controller of the affected object, picks their order. One that no longer fits is skipped. Replacement comes before prevention.
rule-17-9 = Each replacement effect applies only once to an event. When damage can't be prevented, the other parts of a prevention effect still happen, so Firewall still gets its counter.
rule-17-10 = A change of control never changes the owner. If the character is later short of RAM, it takes it from its new controller's bank. RAM that is freed goes to the bank of that RAM's owner.
rule-17-11 = A character that changes controller is still the same object: it keeps its damage, counters and committed RAM, and stays running or spent if it was. It leaves combat. Its gear does not change controller, and so is binned unless it is Malicious (§12.4). The newest control effect wins.

## 18. Tokens and copies

rule-18-tokens = A token has only what the effect that creates it gives it. Otherwise it costs 0, has no ports and no abilities, and is not iconic. It is owned by the player for whom it is created, and enters play refreshed. To double tokens is to create as many again.
rule-18-1 = Some effects create a copy of a character: a double built on that character's base characteristics.
rule-18-2 = Unless the effect says otherwise, the copy gets all the base characteristics of the copied character.
rule-18-3 = The copy gets neither the current state of the copied character nor the changes made to that character during the game.
rule-18-4 = Base characteristics are the values printed on a card, or those defined for a token. They are the template for the copy.
rule-18-5 = The copy has the same base RAM cost as the copied character.
rule-18-6 = As the copy enters play, its controller must at once commit RAM to it equal to its base RAM cost, as if they had just played the character.
rule-18-7 = The RAM given to a copy is committed RAM, and stays with the copy for as long as the copy is in play.
rule-18-8 = Nothing that was added to the original or suffered by it carries over to the copy: not its gear, its counters, its damage or any other change from the game.
rule-18-9 = The copy therefore enters play free of the gear, counters, damage and temporary effects that affect the original.
rule-18-10 = A copy enters play refreshed, unless the effect that creates it explicitly says otherwise.
rule-18-11 = A copy can itself be copied. The new copy takes the base characteristics of that first copy, which need not be those of the original card or token.
rule-18-12 = If the base characteristics of the first copy were changed (its cost, attack or defence, for example), a copy of that copy gets the changed values. Changed base characteristics can thus be handed on.
rule-18-13 = A copy reproduces the base template of whatever is directly copied, never its whole state. Damage, gear, counters and other ordinary changes belong to each character separately.
rule-18-14 = A copy of a character is a token. Its base characteristics are its name, types, factions, whether it is iconic, RAM cost, faction requirement, attack, defence, attack type, ports and printed abilities. They are fixed when it is created, and later changes to the original do not reach it. If the original has left play, its last known base characteristics are used.
rule-18-15 = Exceptions written in the effect that creates a copy, such as being non-iconic or being 1/1, become part of that copy's base characteristics. These are the changes that a copy of the copy inherits (§18.12).
rule-18-16 = No continuous effect is copied, even one that sets a cost or speaks of base values, as Gigadyne Amp and Supersymmetry do. Gained abilities are not copied either. Effects that cover the copy itself apply to it normally.
rule-18-17 = A copy is still created when its controller does not have enough RAM. It takes refreshed RAM, then running RAM, and stays short of the rest (§6.5 to §6.8). If several copies are created at once, their controller shares out the RAM that there is.
rule-18-18 = A copy that leaves play goes to the zone named, where abilities that trigger on leaving play or on destruction see it, and then it ceases to exist. Its RAM returns to the bank running, or refreshed if the copy was force quit.
rule-18-19 = A copy of an iconic character is iconic. So it is not created for a player who controls an iconic character of that name, unless the effect makes the copy non-iconic.
rule-18-20 = A copy knows nothing of the choices recorded by the original's linked abilities. It knows only its own.
rule-18-21 = A copy enters play unspent and gives synergy. Its own "enters with" effects apply.
rule-18-22 = A copy is created, not played. It has no faction requirement to meet and no additional cost to pay, and it triggers nothing that watches for a play. Its "on enter" abilities do trigger.
rule-18-23 = Spinal Splitter triggers once its host has passed any Psychosis check and is attacking. The two copies enter play running and attacking, commit RAM, and trigger no "when it attacks" ability. The host and the copies then each roll with 10 more Psychosis; one that fails hits its controller and leaves combat. The host keeps that Psychosis while it stays in play, and it adds up with each attack. The copies are purged at turn end, even if the gear is gone.
rule-18-24 = A player who copies a script, as with Rubber Ducky, plays the copy at once for no RAM, with X as 0 and with targets and modes of their own choice. Requirements and additional costs still apply, and a copy that cannot be played vanishes. The copy goes on top of the cache, resolves before the original, and then ceases to exist.
rule-18-25 = When Script Kiddie copies an ability, that ability and its cost replace CTRL+C until Script Kiddie leaves play, even if the character it came from leaves first. Copying the ability does not activate it, and Script Kiddie is spent.

## 19. Keywords

rule-19 = A keyword stands for a rule. The keywords are Swift, Biovamp, Datavamp, Cloaked, Divine, Feedback, Index, Malicious, Mirage, Overrun, Psychosis, Stealth, Trojan, Tether, Vision, Stamina, Unstable, Duel and Reversed.
rule-19-swift = A Swift card can be played whenever its player has priority (§9.1).
rule-19-biovamp = When the attack of a character with Biovamp hits a player for bioframe damage, its controller gains that much bioframe health. This is a trigger, and several instances of Biovamp count as one.
rule-19-datavamp = When the attack of a character with Datavamp hits a player for mainframe damage, its controller gains that much mainframe health. This is a trigger, and several instances of Datavamp count as one.
rule-19-cloaked = Something that is Cloaked cannot be targeted by either player. Effects that do not target still reach it.
rule-19-divine = To Divine a number, look at that many cards from the top of your cyberdeck. You must put one into your hand, and you bin the rest. This is not drawing.
rule-19-feedback = Whenever a character with Feedback is dealt damage, it deals that much bioframe damage to the controller of the source. It uses the full amount and works even if the character is destroyed. This is not combat damage.
rule-19-index = To Index a number for a kind of card, reveal that many cards from the top of your cyberdeck. You may put one card of that kind into your hand, and you bin the rest. This is not drawing.
rule-19-malicious = Malicious gear may attach to any character. The player who played it keeps control of it.
rule-19-mirage = When an opponent targets something with Mirage, its controller may return it to its owner's hand. This is a trigger, so it resolves before the action that targeted it.
rule-19-overrun = Overrun works only while the character is attacking and blocked. It deals each blocker damage equal to that blocker's defence less the damage already marked on it, and the rest goes to the defending player. If there is no excess, the damage is divided as usual.
rule-19-psychosis = A character with Psychosis must pass a roll of the die whenever it would attack or be run. If it fails, it deals its attack to its own controller (§19.1 to §19.5).
rule-19-stealth = A character with Stealth can be blocked only by characters with Vision, even where its reminder text leaves Vision out.
rule-19-trojan = A trojan is played face down on the mainframe of a target player. In any swift check after the turn it was played, its controller may activate it by paying the ability's cost, turning it face up and binning it, all as costs. "This player" on a trojan is the owner of that mainframe.
rule-19-tether = A tether is gear that attaches to two characters. If one of them leaves play, the tether goes to the same zone; if both leave together, its controller picks which one it follows. A tether on fewer than two characters is binned. It takes an arm port on each character and cannot close a loop. A tether chain is all the characters linked through tethers.
rule-19-vision = A character with Vision can block characters with Stealth.
rule-19-stamina = A character with Stamina does not run when it attacks. It must still be refreshed to attack.
rule-19-unstable = When a mainframe becomes Unstable, its player at once rolls a twenty-sided die for each character and program they control, naming it before the roll. After the last roll, all those that rolled 10 or less are destroyed together, with no source. The mainframe then stops being Unstable. Environments and face-down trojans are programs; there is no roll for gear or RAM.
rule-19-duel = In a duel, two characters deal their attack to each other at the same time, as combat damage. A character that duels itself deals its attack once. Running, Stealth and Overrun do not matter, and if either character is gone no damage is dealt.
rule-19-reversed = A tarot may be played reversed only if an effect allows it. The pink part of its text is then replaced by the text after the word REVERSED. Its cost is the same.
rule-19-1 = When a character with Psychosis would attack, or would become run in any other way, its controller rolls a twenty-sided die. A roll lower than its Psychosis fails; a roll equal to it or higher passes.
rule-19-2 = A character that fails a Psychosis check deals its attack to its own controller as combat damage. Its attack does not happen, or its own ability is removed from the cache. Costs stay paid.
rule-19-3 = If another effect runs a character with Psychosis, the roll and any damage still happen, but that effect succeeds. The same holds when the character is run to pay for another card.
rule-19-4 = Psychosis from all sources adds up to one number, and there is one roll for each event. At 0 or less there is no roll. Doubling applies last, to the current total.
rule-19-5 = A character that is immune to Psychosis never rolls. There is no roll for blocking, for an ability without the run symbol, or for running a character that is already running, but there is one for attacking with Stamina. Rolls happen on the spot and do not use the cache. Removing an ability through Psychosis is not countering it.

## 20. Counters

rule-20 = Counters are markers on a persistent or a mainframe. The +1/+1, -1/-1, Corruption, Bleed, Armor, Spirit and Invert counters have rules of their own; other counters do only what cards say.
rule-20-stat = Each +1/+1 or -1/-1 counter changes a character's attack and defence for as long as it stays. The two kinds cancel each other in pairs (§16.6).
rule-20-corruption = Corruption counters sit on a mainframe. On its owner's Netcheck, that player takes 1 mainframe damage for each counter, as one instance of damage. The counters stay.
rule-20-bleed = On its controller's Netcheck, a character gets one -1/-1 counter for each Bleed counter on it. The Bleed counters stay.
rule-20-armor = If a character with an Armor counter would be destroyed, remove one Armor counter and all its damage instead. Armor applies to a force quit, but does not help against being binned, purged or destroyed to pay a cost.
rule-20-spirit = The RAM cost of a character with a Spirit counter is set to 0. If it would leave play it is purged instead, and so is not destroyed. This applies to a force quit, but not to destruction that pays a cost.
rule-20-invert = Each Invert counter swaps the character's attack type once, after any effects that set it.
rule-20-named = Mark, breach, fracture, interest, drink, rage, mosh, anicca and tea party counters have no rule of their own. They matter only to cards that refer to them.
