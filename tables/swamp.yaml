terrain: Swamp
wakes:
  - id: lead-frog
    kind: harmless
    weight: 2
    name: The lead frog
    text: One bullfrog, seated on your pack, is starting the whole marsh off again each time it falls quiet. Catch him with a [[/check ability=dex dc=12]] check and carry him elsewhere, or wait for his voice to give out.
  - id: bog-belches
    kind: harmless
    weight: 2
    name: The bog belches
    text: The pool beside you swells and lets go a long, wet bubble that smells of last year's eggs. Another is building. You can lance it with a stick or move upwind.
  - id: eels-crossing
    kind: harmless
    weight: 2
    name: Eels crossing
    text: Dozens of eels are travelling overland between two pools, and their route lies across your shins. Lift your legs to make an arch, or lie still and be part of the landscape.
  - id: leather-sleeper
    kind: odd
    weight: 2
    name: The leather sleeper
    text: A peat-brown body has surfaced beside you, a cord around its neck, and asks drowsily whether the harvest was good. Say yes and it sinks, smiling; say no and it begins to climb out to apologise.
  - id: island-wanders
    kind: odd
    weight: 2
    name: The island wanders
    text: Reeds are sliding past, for your hummock has pulled up its roots and is paddling. Hop off, or ride along as it visits another hummock, leans against it a while and returns to its place.
  - id: lights-gone-astray
    kind: odd
    weight: 2
    name: Lights gone astray
    text: Three marsh lights hover at your bedside, dim and clearly embarrassed, having lost their own way. Point them towards deep water or towards firm ground, and consider whom they may meet there.
  - id: rattling-trap
    kind: helpful
    weight: 2
    name: The rattling trap
    text: A forgotten wicker trap is knocking against a root, crammed with crayfish. Empty it for a day's food; a [[/check ability=dex skill=slt dc=10]] check spares you a pinch worth [[/damage formula=1 type=piercing]] damage.
    gives: { food: 1 }
  - id: leech-gatherer
    kind: helpful
    weight: 2
    name: The leech gatherer
    text: An old man stands bare-legged in the shallows, gathering leeches, and apologises for the splashing. Hold his jar and he gives you a bitter grease, good for advantage on your next saving throw against poison within a day.
  - id: wake-in-the-duckweed
    kind: dangerous
    weight: 1
    name: Wake in the duckweed
    text: An enemy is swimming through the duckweed, 40 feet out and making for the camp. Weed and turf look alike from here, and anyone who moves more than 10 feet must succeed on a [[/check ability=wis skill=prc dc=12]] check or step into water over their head.
  - id: sucking-mud
    kind: dangerous
    weight: 1
    name: Sucking mud
    text: An enemy is squelching towards you through deep mud, 30 feet away behind the reeds. It will be stuck for two more rounds. You could go out and make use of that. It takes a [[/save ability=str dc=12]] saving throw not to end up restrained alongside.
  - id: mat-dips
    kind: dangerous
    weight: 1
    name: The mat dips
    text: You have camped on floating moss, and it tilts as an enemy climbs aboard, 25 feet away. It will bear you all for [[/r 1d4]] rounds. Then everyone who has not made the bank, 15 feet behind, is swimming, and so is the luggage.
  - id: herons-alarm
    kind: dangerous
    weight: 1
    name: Heron's alarm
    text: A heron goes up shrieking as something hostile crashes through the dead willow, 30 feet away, and everyone in the camp must succeed on a [[/save ability=dex dc=11]] saving throw or take [[/damage formula=1d8 type=bludgeoning]] damage as the tree falls.
  - id: marsh-gas
    kind: dangerous
    weight: 1
    name: Marsh gas
    text: An enemy is churning through the pool 30 feet away, and the whole surface has begun to fizz. Any flame within 10 feet of the water lights it, for [[/damage formula=2d4 type=fire]] damage to everyone that near, and the camp is that near.
  - id: midges-first
    kind: dangerous
    weight: 1
    name: Midges first
    text: The enemy, 40 feet off, brings a private cloud of midges, and anyone who starts a turn within 5 feet must succeed on a [[/save ability=con dc=10]] saving throw or attack with disadvantage.
  - id: leech-pool
    kind: dangerous
    weight: 1
    name: The leech pool
    text: An enemy has taken the only dry way off this hummock, 20 feet away. The other ways are knee deep and wriggling with leeches. Anyone who ends a turn in the water takes [[/damage formula=1d4 type=piercing]] damage.
  - id: camp-sinks
    kind: dangerous
    weight: 1
    name: The camp sinks
    text: The camp has been sinking since dusk, so gently that nobody was troubled. Now the enemy is 40 feet away. Getting up takes a [[/check ability=str skill=ath dc=10]] check. Any weapon laid on the ground has sunk into it, and takes an action to find.
wilderness:
  - id: boot-collector
    kind: harmless
    weight: 2
    name: The boot collector
    text: The mud takes hold of your foot and will not discuss it. A [[/check ability=str dc=10]] check frees you at once; otherwise you dig, and turn up three other people's left boots.
  - id: turtles-in-a-row
    kind: harmless
    weight: 2
    name: Turtles in a row
    text: The log you need for crossing is occupied by turtles, who drop off one by one, in order of seniority.
  - id: bittern-in-hiding
    kind: harmless
    weight: 2
    name: Bittern in hiding
    text: A bittern stands in the middle of the path with its beak to the sky, swaying, convinced that it is a reed. Play along and edge past, or say good day and mortify it.
  - id: smoke-from-the-water
    kind: odd
    weight: 2
    name: Smoke from the water
    text: A chimney pot sticks out of a black pool, smoking, and you can smell bacon. Call down it and a woman asks you to drop in some dry kindling, promising to remember the kindness.
  - id: wrong-reflection
    kind: odd
    weight: 2
    name: The wrong reflection
    text: This pool reflects a wheatfield, with a farmhand staring up at you in horror. He holds up a slate reading 'How long have we got?' and waits for your answer.
  - id: houses-old-legs
    kind: odd
    weight: 2
    name: House's old legs
    text: Four wooden stilts wade past in step, with bent nails at their tops and no house. They stop and crouch hopefully beside you; shoo them on, or follow as they search the reeds for it.
  - id: sunken-trackway
    kind: helpful
    weight: 2
    name: The sunken trackway
    text: Your foot finds planks a few inches under the water, laid by people long gone. Follow the pegs with a [[/check ability=wis skill=sur dc=11]] check, and you ignore the marsh's difficult terrain for the next half hour.
  - id: cranberry-hollow
    kind: helpful
    weight: 2
    name: Cranberry hollow
    text: A hollow of red moss is strung with cranberries, but it quakes when you lean on it. Pick a day's food from the edge, or crawl out with a [[/check ability=dex skill=acr dc=12]] check for three days', risking only a soaking.
    gives: { food: 1 }
  - id: broken-boardwalk
    kind: dangerous
    weight: 1
    name: Broken boardwalk
    text: The boardwalk has been freshly smashed, and an enemy is waiting in the reeds beside the gap, 30 feet ahead. A [[/check ability=str skill=ath dc=12]] check clears the gap. Fall short, and you are chest deep in mud, restrained until you spend an action, exactly where you were expected.
  - id: drowned-chapel
    kind: dangerous
    weight: 1
    name: The drowned chapel
    text: An enemy is splashing about in a half-sunk chapel that stands on the only causeway, 60 feet on. A [[/check ability=dex skill=ste dc=13]] check creeps by under the windows. The bell still hangs inside, by a rope as rotten as the rest. Cut it, and whatever is in the doorway takes [[/damage formula=2d8 type=bludgeoning]] damage.
  - id: caught-waist-deep
    kind: dangerous
    weight: 1
    name: Caught waist deep
    text: A pursuer breaks from the sedge 50 feet behind while you are waist deep with your gear over your head, and freeing a hand before you reach the bank soaks a day's food.
  - id: behind-the-moss
    kind: dangerous
    weight: 1
    name: Behind the moss
    text: You push through a curtain of hanging moss and find an enemy 15 feet away. A rotten cypress leans over you both; a [[/check ability=str dc=13]] check, as an action, drops it for [[/damage formula=2d6 type=bludgeoning]] damage on the side you choose.
  - id: tussock-to-tussock
    kind: dangerous
    weight: 1
    name: Tussock to tussock
    text: The enemy closes from 40 feet over a mire where the only footing is tussocks the size of stools. Anyone hit must succeed on a [[/save ability=dex dc=11]] saving throw or land prone in the ooze.
  - id: eel-catcher
    kind: dangerous
    weight: 1
    name: The eel catcher
    text: An eel catcher is poling towards you as fast as a punt will go. An enemy is 20 feet behind her and 60 from you. The punt is holed, and has three rounds left in it. She has room for one passenger and would prefer one with a bucket.
  - id: fever-water
    kind: dangerous
    weight: 1
    name: Fever water
    text: The enemy bursts from a green pool 20 feet away, drenching everyone, and whoever fails a [[/save ability=con dc=11]] saving throw is poisoned for an hour.
  - id: moved-markers
    kind: dangerous
    weight: 1
    name: The moved markers
    text: The stakes that mark the safe path have led you out on to a spit with bog on three sides. An enemy is now on the fourth, 40 feet back. A [[/check ability=wis skill=sur dc=13]] check, as an action, finds the true path under the water.
