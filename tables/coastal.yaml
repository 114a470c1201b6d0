terrain: Coastal
wakes:
  - id: crab-with-a-spoon
    kind: harmless
    weight: 2
    name: Crab with a spoon
    text: A steady clinking turns out to be a shore crab dragging a spoon across the pebbles, possibly yours. Contest the matter, or follow it to a crevice holding eleven more.
  - id: seals-snore
    kind: harmless
    weight: 2
    name: The seal's snore
    text: A seal has hauled out a few yards away and snores like a saw in wet timber. Clap, and it leaves with a wounded look. Let it be, and two more join it.
  - id: shearwaters-come-home
    kind: harmless
    weight: 2
    name: Shearwaters come home
    text: The turf under you erupts in cackling as shearwaters return to their burrows. One stands on your chest, waiting, until you work out whose doorway you are lying on.
  - id: roll-call-offshore
    kind: odd
    weight: 2
    name: Roll call offshore
    text: Out beyond the surf a bosun is calling a roll, and each name is answered from under the water. The last name is yours, and he calls it twice more with growing impatience.
  - id: tide-waits
    kind: odd
    weight: 2
    name: The tide waits
    text: "Silence wakes you: one wave has stopped in the act of breaking, with a herring hanging inside it. You have about a minute to touch it, take the fish or stand well back."
  - id: folded-sealskin
    kind: odd
    weight: 2
    name: A folded sealskin
    text: Someone has tucked a damp, folded sealskin beneath your head, and lanterns are searching the far end of the beach. Keep it hidden until they pass, or call them over and ask whose it is.
  - id: sprats-ashore
    kind: helpful
    weight: 2
    name: Sprats ashore
    text: A sound like applause is a shoal of sprats flinging itself on to the sand ahead of the mackerel. Scoop quickly and you have a day's food, or two days' with a [[/check ability=dex dc=10]] check.
    gives: { food: 1 }
  - id: bait-digger
    kind: helpful
    weight: 2
    name: The bait digger
    text: A bait digger prods you with her fork handle to say that tonight's tide will reach your bed. Help carry her buckets once you have moved, and she gives you a spare line and hooks, as good as fishing tackle.
  - id: crunch-of-shingle
    kind: dangerous
    weight: 1
    name: Crunch of shingle
    text: An enemy is creeping up the shingle, 40 feet away, and moves only when a breaking wave covers the crunch. The bank is difficult terrain, and nobody on it can be quiet, you included.
  - id: out-of-the-surf
    kind: dangerous
    weight: 1
    name: Out of the surf
    text: An enemy that you took for drifting weed reaches the shallows, 30 feet away, and keeps coming. So does the wave behind it. At the end of every second round, everyone on the beach must succeed on a [[/save ability=str dc=11]] saving throw or be dragged 10 feet seaward.
  - id: on-the-cliff-path
    kind: dangerous
    weight: 1
    name: On the cliff path
    text: An enemy is 50 feet up the only path off this beach, and sends down enough chalk ahead of it that everyone in the camp must succeed on a [[/save ability=dex dc=11]] saving throw or take [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: cave-was-occupied
    kind: dangerous
    weight: 1
    name: The cave was occupied
    text: The falling tide has uncovered a cave mouth 30 feet from the camp. Something wet and hostile is crawling out of it. A rotten spar props up the roof. A [[/check ability=str dc=14]] check, as an action, pulls it away and drops [[/damage formula=2d6 type=bludgeoning]] damage on whatever is in the doorway.
  - id: spring-tide
    kind: dangerous
    weight: 1
    name: Spring tide
    text: The sea has come round behind the camp and made it an island, and an enemy has landed at the other end. The island is 40 feet across. It loses 10 feet a round, until you are all fighting knee deep among your floating luggage.
  - id: blowhole
    kind: dangerous
    weight: 1
    name: The blowhole
    text: The enemy comes from 30 feet away, past a hole in the rocks that has started to gargle. In [[/r 1d4]] rounds it blows, dealing [[/damage formula=1d8 type=bludgeoning]] damage to everyone within 10 feet.
  - id: lit-by-the-sea
    kind: dangerous
    weight: 1
    name: Lit by the sea
    text: Tonight the wet sand flashes blue at every step, so that the enemy, 60 feet off, cannot hide, and neither can you.
  - id: nets-on-the-poles
    kind: dangerous
    weight: 1
    name: Nets on the poles
    text: An enemy crashes through a fisherman's drying poles, 20 feet away. 100 feet of herring net comes down on the camp. Everyone must succeed on a [[/save ability=dex dc=12]] saving throw or be restrained until they spend an action getting out. A cut net will be asked about in the morning.
wilderness:
  - id: gull-artillery
    kind: harmless
    weight: 2
    name: Gull artillery
    text: Gulls are dropping mussels on the rocks to crack them, and one has decided your head will serve.
  - id: beached-figurehead
    kind: harmless
    weight: 2
    name: Beached figurehead
    text: A ship's figurehead lies in the wrack, pointing sternly at a rock pool. Stand her up to face the sea again, or look in the pool, where a blenny looks back.
  - id: seaweed-harvest
    kind: harmless
    weight: 2
    name: Seaweed harvest
    text: A family is forking kelp on to a sledge and singing a round that is one voice short. Take the missing part, and a [[/check ability=cha skill=prf dc=10]] check decides whether they cheer or kindly sing louder.
  - id: anchor-from-above
    kind: odd
    weight: 2
    name: Anchor from above
    text: An anchor is ploughing slowly along the beach, its chain rising taut into the sky. Three tugs come down the links; you can tug back, or hook it under a rock and see who complains.
  - id: bottles-in-order
    kind: odd
    weight: 2
    name: Bottles in order
    text: Nine corked bottles lie evenly spaced along the tideline, each holding a note that describes what you did on reading the last. The ninth is sealed with black wax, and you need not open it.
  - id: low-water-staircase
    kind: odd
    weight: 2
    name: Low-water staircase
    text: The ebb reveals a carpeted stair going down into the sand, its brass rods freshly polished. Twelve steps down is a shut porthole with a bell pull, and the tide has already turned.
  - id: wreck-pickings
    kind: helpful
    weight: 2
    name: Wreck pickings
    text: A sea chest is wedged between two rocks, just clear of the swell. A [[/check ability=str skill=ath dc=12]] check frees it, yielding 50 feet of sound rope and [[/r 1d4]] gp; on a failure you save only the rope.
  - id: sweet-water
    kind: helpful
    weight: 2
    name: Sweet water
    text: Wading birds are bathing at one spot on the salt flat, where fresh water bubbles up through the sand. Draw a day's water. Dig nearby, if you do not mind cold hands, and the cockles make a day's food.
    gives: { food: 1, water: 1 }
  - id: closing-causeway
    kind: dangerous
    weight: 1
    name: The closing causeway
    text: You are halfway over a tidal causeway when an enemy blocks the far end, 60 feet ahead. The water is at your ankles. In two rounds it will be difficult terrain. From the fourth, everyone still out here must succeed on a [[/save ability=str dc=12]] saving throw each round or be swept off.
  - id: ribs-of-the-wreck
    kind: dangerous
    weight: 1
    name: Ribs of the wreck
    text: An enemy has moved into a stranded hull 60 feet down the beach, where it has half cover and a single prop to thank for it. Knock that out with a [[/check ability=str skill=ath dc=13]] check and the deck comes down for [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: hunted-through-dunes
    kind: dangerous
    weight: 1
    name: Hunted through dunes
    text: Sand spills from the crest on your left, then from the crest ahead. An enemy is cutting you off, 30 feet out. A [[/check ability=wis skill=sur dc=12]] check finds the gap to the firm beach; otherwise you fight at the bottom of a bowl of difficult terrain.
  - id: round-the-headland
    kind: dangerous
    weight: 1
    name: Round the headland
    text: You edge round the headland and meet an enemy at 20 feet, on a shelf so weedy that anyone who dashes or is hit must succeed on a [[/save ability=dex dc=10]] saving throw or fall prone.
  - id: shining-sand
    kind: dangerous
    weight: 1
    name: The shining sand
    text: The enemy is 50 feet away and taking the long way round a patch of shining sand. Anyone who takes the short way must succeed on a [[/save ability=str dc=12]] saving throw or be restrained until hauled out.
  - id: egg-collector
    kind: dangerous
    weight: 1
    name: The egg collector
    text: An egg collector hangs halfway down the cliff, shouting. An enemy has found the top end of her rope, 60 feet along the path from you. It will part in three rounds. She is still holding the eggs.
  - id: urchin-pools
    kind: dangerous
    weight: 1
    name: Urchin pools
    text: The enemy comes from 30 feet across a reef of rock pools, where anyone who is shoved or falls prone takes [[/damage formula=1d6 type=piercing]] damage from the urchins.
  - id: dead-whale
    kind: dangerous
    weight: 1
    name: The dead whale
    text: A stranded whale, swollen tight as a drum, has been claimed by the enemy 40 feet ahead. The first ranged attack that misses hits the whale. Everyone within 30 feet of it must then succeed on a [[/save ability=con dc=12]] saving throw or be poisoned for a minute.
