terrain: Open water
wakes:
  - id: flying-fish
    kind: harmless
    weight: 2
    name: Flying fish
    text: A flying fish arrives in your bedding at speed, and seems to feel that the fault is yours.
  - id: stowaway-booby
    kind: harmless
    weight: 2
    name: The stowaway booby
    text: A booby has landed on your feet and gone to sleep. Move it, and it walks back. It has flown four hundred miles and is not going to discuss this.
  - id: something-rolling
    kind: harmless
    weight: 2
    name: Something rolling
    text: Somewhere aboard, a small thing rolls across, stops, and rolls back with every swell. A [[/check ability=int skill=inv dc=12]] check finds it; it is a nutmeg, and nobody brought one.
  - id: other-stars
    kind: odd
    weight: 2
    name: The other stars
    text: The stars in the water are not the ones in the sky, and among them hangs the underside of another boat. Someone aboard it is leaning over with a sextant, taking a sight on you.
  - id: bells-for-a-birth
    kind: odd
    weight: 2
    name: Bells for a birth
    text: Bells are ringing far beneath the keel, and presently a sugared almond bobs up, then dozens. It would be manners to drop something down for the baby.
  - id: island-tiptoes
    kind: odd
    weight: 2
    name: The island tiptoes
    text: An island is sliding past against the current with its one lighthouse shuttered. The keeper puts a finger to her lips; a [[/check ability=wis skill=ins dc=12]] check tells you that it is the next island she does not want woken.
  - id: squid-to-the-light
    kind: helpful
    weight: 2
    name: Squid to the light
    text: Squid are hurling themselves aboard after the moon's gleam on the wet planks. Gather two days' food. The ink will come out eventually.
    gives: { food: 2 }
  - id: spring-in-the-sea
    kind: helpful
    weight: 2
    name: The spring in the sea
    text: The hull starts to chuckle over a smooth boil in the water, which proves to be a fresh spring rising from the seabed, and you dip two days' water before you drift off it.
    gives: { water: 2 }
  - id: over-the-side
    kind: dangerous
    weight: 1
    name: Over the side
    text: The enemy comes over the side, 10 feet away, and the deck tips so far that everyone must succeed on a [[/save ability=dex dc=11]] saving throw or slide down to meet it, prone.
  - id: knock-from-below
    kind: dangerous
    weight: 1
    name: A knock from below
    text: A blow from below starts a plank, and the enemy is coming round for another. The sea is coming in. A [[/check ability=str dc=12]] check, as an action, stops the leak. After four rounds unstopped, the deck is awash and a day's food is spoiled.
  - id: anchor-line
    kind: dangerous
    weight: 1
    name: The anchor line
    text: An enemy has fouled the anchor line and is towing you towards the reef. You strike in three rounds, for [[/damage formula=2d4 type=bludgeoning]] damage to everyone aboard. Cutting the line takes one action, and one anchor.
  - id: loose-spar
    kind: dangerous
    weight: 1
    name: The loose spar
    text: An enemy comes aboard 15 feet away and parts a lashing. At the end of each round a spar sweeps the deck, and anyone standing must succeed on a [[/save ability=dex dc=11]] saving throw or take [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: burning-wake
    kind: dangerous
    weight: 1
    name: A burning wake
    text: The sea is alight with green fire, and an enemy is streaking through it straight at you from 90 feet. It dives at 30. A [[/check ability=wis skill=prc dc=13]] check tells which side it will come up, and anyone who fails is attacked with advantage in the first round.
  - id: stinging-tide
    kind: dangerous
    weight: 1
    name: Stinging tide
    text: The enemy closes from 30 feet through a drift of jellyfish, so that going overboard now costs [[/damage formula=2d4 type=poison]] damage as well.
  - id: water-cask
    kind: dangerous
    weight: 1
    name: The water cask
    text: An enemy rushes in from 20 feet and knocks the water cask over the side. It is floating, and so far the bung is in. It drifts 10 feet farther each round. Fetch it with a [[/check ability=str skill=ath dc=12]] check, or everyone is a day's water short.
  - id: into-the-weed
    kind: dangerous
    weight: 1
    name: Into the weed
    text: You have drifted into a meadow of floating weed, thick enough to crawl on, and an enemy is 40 feet out in it. There is no leaving until someone has spent three actions cutting the hull free.
wilderness:
  - id: dolphins-verdict
    kind: harmless
    weight: 2
    name: Dolphins' verdict
    text: Dolphins race in to ride your bow wave, wait a while for it to begin, and leave.
  - id: turtles-passenger
    kind: harmless
    weight: 2
    name: The turtle's passenger
    text: A turtle paddles by with a tern standing on its back. The tern looks at your vessel, and then at its own. It seems satisfied.
  - id: shouted-news
    kind: harmless
    weight: 2
    name: Shouted news
    text: An outrigger passes on the other tack, and its crew bellow all the news of the islands in eleven seconds. A [[/check ability=wis skill=prc dc=12]] check catches that someone has married either a chief or a reef.
  - id: hole-in-the-sea
    kind: odd
    weight: 2
    name: The hole in the sea
    text: There is a round hole in the sea, as wide as a barrel, with dry sides and a ladder. A sign on a cork float apologises for the inconvenience.
  - id: line-on-the-chart
    kind: odd
    weight: 2
    name: The line on the chart
    text: A dotted line crosses the water from horizon to horizon, each dash as long as an oar. A man in a rowing boat is repainting it, and asks you to cross at a gap.
  - id: becalmed-wind
    kind: odd
    weight: 2
    name: The becalmed wind
    text: A small wind lies on the water, exhausted, ruffling a patch the size of a tablecloth. Lift it aboard in a shirt with a [[/check ability=dex dc=12]] check, and it sighs in your sail until it sees an island that it knows.
  - id: coconuts-adrift
    kind: helpful
    weight: 2
    name: Coconuts adrift
    text: A string of green coconuts comes bobbing along on its way to found an island, and is good for a day's food and a day's water.
    gives: { food: 1, water: 1 }
  - id: swell-reader
    kind: helpful
    weight: 2
    name: The swell reader
    text: An old woman lying in the bottom of a canoe tells you, without opening her eyes, that you are going the wrong way. Lie down and let her explain the swells. You have advantage on your next check to find your way at sea.
  - id: gap-in-the-reef
    kind: dangerous
    weight: 1
    name: The gap in the reef
    text: There is one gap in the reef, and the enemy is in it, 60 feet ahead. The surf will carry you there in two rounds, ready or not. Whoever steers must succeed on a [[/check ability=wis skill=sur dc=12]] check, or the coral deals everyone [[/damage formula=1d6 type=slashing]] damage.
  - id: derelict
    kind: dangerous
    weight: 1
    name: The derelict
    text: A dismasted ship drifts alongside and locks her wreckage with yours. An enemy is aboard, 20 feet away. The wreck is also sinking. You have four rounds to cut loose, with an action and a [[/check ability=str dc=13]] check, before she takes your vessel with her.
  - id: whirlpool
    kind: dangerous
    weight: 1
    name: The whirlpool
    text: You and the enemy are 40 feet apart on opposite sides of a whirlpool, and 10 feet closer every round until someone pulls clear with a [[/check ability=str skill=ath dc=14]] check.
  - id: man-on-a-barrel
    kind: dangerous
    weight: 1
    name: Man on a barrel
    text: A castaway is waving from a barrel, 80 feet off, and not in greeting. The enemy will reach him in three rounds. A [[/check ability=dex dc=12]] check lands a line on him from 30 feet, and brings the enemy in behind him.
  - id: bait-ball
    kind: dangerous
    weight: 1
    name: The bait ball
    text: "Ten thousand sardines have decided to hide under you, and the enemy that they are hiding from is 30 feet away. The gannets are diving regardless: each round, anyone without cover must succeed on a [[/save ability=dex dc=10]] saving throw or take [[/damage formula=1d4 type=piercing]] damage."
  - id: hard-aground
    kind: dangerous
    weight: 1
    name: Hard aground
    text: You run on to a sandbar, throwing everyone who fails a [[/save ability=dex dc=11]] saving throw prone, 50 feet from an enemy that knew it was there.
  - id: waterspout
    kind: dangerous
    weight: 1
    name: The waterspout
    text: An enemy is closing from 60 feet on one side, and a waterspout from the other. The spout arrives in [[/r 1d4]] rounds. Anyone not holding on must then succeed on a [[/save ability=str dc=13]] saving throw or be flung 20 feet into the sea. For a while afterwards it rains fish.
  - id: smoking-sea
    kind: dangerous
    weight: 1
    name: The smoking sea
    text: An enemy comes from 40 feet through steam and floating pumice, where a new island is on its way up. Nobody can see beyond 15 feet, and a turn in the water costs [[/damage formula=1d6 type=fire]] damage.
