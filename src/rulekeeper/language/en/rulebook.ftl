### Words about the rules: how far each can be trusted, where it comes from, and looking one up.

rulebook-standing-binding = binding
rulebook-standing-confirmed = confirmed
rulebook-standing-peer = from another engine
rulebook-standing-later = from a later edition
rulebook-standing-assumed = assumed

rulebook-source-encyclopedie = Encyclopédie, entry { $reference }
rulebook-source-cr = CR { $reference }, second-hand

rulebook-in-part = in part { $standing }
rulebook-nothing-found = No rule matches "{ $query }". Try a rule such as 18.2 or HON-5, a section such as 18 or HON, or fewer words.
