"""Everything that is said to people, in English, French and Croatian.

A language's folder holds Fluent files. Those in a game's subfolder speak for that game, and win over the
common ones. Card names and generated card text stay in English, as on the cards.
"""
