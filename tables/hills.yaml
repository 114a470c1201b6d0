terrain: Hills
wakes:
  - id: ewe-at-your-back
    kind: harmless
    weight: 2
    name: Ewe at your back
    text: A ewe has settled against your spine and is chewing loudly beside your ear. Shove her off and hear about it from the whole flock, or accept the warmth and the smell.
  - id: slow-slide
    kind: harmless
    weight: 2
    name: The slow slide
    text: You wake 5 feet downhill of where you lay down, with all your bedding, and still travelling.
  - id: molehill-rising
    kind: harmless
    weight: 2
    name: Molehill rising
    text: The ground heaves under your cheek and a mole surfaces, pink hands first, in the middle of your belongings. It has turned up a clay marble, yours if you care to sift the heap.
  - id: barrow-supper
    kind: odd
    weight: 2
    name: Barrow supper
    text: Cutlery clinks inside the green mound behind you, and a muffled voice proposes a toast to the guest on the roof. Call down a reply, or keep quiet and listen to them guess who you are.
  - id: chalk-horse-missing
    kind: odd
    weight: 2
    name: Chalk horse missing
    text: Hoofbeats shake the turf, and the white horse cut in the opposite slope is no longer there. A trail of wet chalk passes your bed and leads down to the stream, where something very large is drinking.
  - id: one-stone-more
    kind: odd
    weight: 2
    name: One stone more
    text: "Seven standing stones ringed this hollow when you lay down, and a grinding noise wakes you to eight. A [[/check ability=int skill=rel dc=12]] check recalls the custom: greet the newcomer by name, inventing one if need be."
  - id: spring-breaks-out
    kind: helpful
    weight: 2
    name: Spring breaks out
    text: A gurgle in the turf becomes a clear spring, running a hand's breadth from your head. You can draw two days' water, not counting what is in your blanket.
    gives: { water: 2 }
  - id: lost-sheepdog
    kind: helpful
    weight: 2
    name: The lost sheepdog
    text: A collie noses you awake, trailing a snare wire from one leg. Free her with a [[/check ability=wis skill=ani dc=10]] check and she stays until dawn, giving you advantage on Wisdom (Perception) checks while she does.
  - id: flock-in-flight
    kind: dangerous
    weight: 1
    name: Flock in flight
    text: Sheep pour through the camp without a bleat, 60 feet ahead of the enemy that scattered them. Everyone in their way must succeed on a [[/save ability=dex dc=11]] saving throw or take [[/damage formula=1d4 type=bludgeoning]] damage and be knocked prone.
  - id: wall-comes-down
    kind: dangerous
    weight: 1
    name: The wall comes down
    text: The enemy comes through the drystone wall 30 feet away, and the collapse runs along it towards the camp. It arrives at the end of the first round. Anyone still in the wall's lee takes [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: trouble-from-below
    kind: dangerous
    weight: 1
    name: Trouble from below
    text: An enemy is climbing the shale 40 feet below the camp, and the boulder that would sweep the gully for [[/damage formula=2d6 type=bludgeoning]] damage needs only an action and a [[/check ability=str skill=ath dc=13]] check.
  - id: working-the-hollows
    kind: dangerous
    weight: 1
    name: Working the hollows
    text: An enemy is searching the hillside, one dip at a time. It will reach yours in two rounds. Anyone can slip over the brow with a [[/check ability=dex skill=ste dc=12]] check. Whatever they leave behind will be gone through thoroughly.
  - id: warren-gives
    kind: dangerous
    weight: 1
    name: The warren gives
    text: The camp is on the roof of a rabbit warren, which was bearing up until the enemy arrived, 25 feet away. Anyone who moves more than 15 feet in a turn must succeed on a [[/save ability=dex dc=11]] saving throw or go in to the knee and stop there.
  - id: mist-in-the-dip
    kind: dangerous
    weight: 1
    name: Mist in the dip
    text: Mist has filled the hollow to the height of a tall hat, so that nobody can see beyond 5 feet, and you can hear an enemy breathing 20 feet away.
  - id: old-lead-shaft
    kind: dangerous
    weight: 1
    name: The old lead shaft
    text: An enemy comes on from 30 feet away, and the turf between you booms like a drum. It is growing on planks. The second time anyone crosses, they must succeed on a [[/save ability=dex dc=13]] saving throw or drop 20 feet down a mine shaft for [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: bulls-field
    kind: dangerous
    weight: 1
    name: The bull's field
    text: An enemy has come in by the gate, 50 feet away. This wakes the bull, whom nobody had mentioned. At the end of each round he tosses whoever moved farthest, for [[/damage formula=1d8 type=bludgeoning]] damage. A [[/check ability=wis skill=ani dc=13]] check, as an action, interests him in someone of your choosing.
wilderness:
  - id: runaway-cheese
    kind: harmless
    weight: 2
    name: Runaway cheese
    text: A wheel of cheese bounds past you, followed at some distance by a dairyman. Stop it with a [[/check ability=dex dc=12]] check to earn his thanks, or stand with him and watch it clear the river.
  - id: third-false-summit
    kind: harmless
    weight: 2
    name: Third false summit
    text: You gain the top and find another top behind it. There is a cairn, built by the similarly disappointed. You may add a stone. Some of them have clearly been thrown.
  - id: whistled-gossip
    kind: harmless
    weight: 2
    name: Whistled gossip
    text: "Two shepherds are conversing in whistles across the valley, and the subject is plainly you. A [[/check ability=wis skill=ins dc=12]] check gives you the gist: they have a bet on which stile you will miss."
  - id: uphill-stream
    kind: odd
    weight: 2
    name: The uphill stream
    text: A stream runs briskly up the slope, carrying twigs to a crack in the summit. A toy boat comes by with a note for a sail, reading 'Send more string'; you could catch it and add a reply.
  - id: gate-without-walls
    kind: odd
    weight: 2
    name: Gate without walls
    text: A field gate stands alone on open moor, and every sheep track for miles bends to pass through it. Go through and close it behind you, or walk round and hear the latch lift anyway.
  - id: breathing-knoll
    kind: odd
    weight: 2
    name: The breathing knoll
    text: The turf of this knoll rises and falls about once a minute, and warm air sighs from the rabbit holes. Someone has left a spade stuck in the top, and the breath catches each time it wobbles.
  - id: drovers-shelf
    kind: helpful
    weight: 2
    name: Drovers' shelf
    text: Behind a marked slab in the wall, drovers keep oatcakes and a tally stick. Take a day's food, and cut a notch to show that you owe the road a favour.
    gives: { food: 1 }
  - id: beacon-platform
    kind: helpful
    weight: 2
    name: The beacon platform
    text: An old beacon platform has the surrounding ridges carved around its rail. Study it and make a [[/check ability=int skill=inv dc=10]] check; success gives you advantage on your next check to find your way in these hills.
  - id: against-the-skyline
    kind: dangerous
    weight: 1
    name: Against the skyline
    text: You crest the ridge in full view of an enemy 120 feet below, and the old ramparts that would give three-quarters cover stand exactly halfway between you.
  - id: packhorse-bridge
    kind: dangerous
    weight: 1
    name: The packhorse bridge
    text: The bridge over the ravine is 5 feet wide, and an enemy holds its far end, 40 feet off. It was built without parapets, to spare the panniers. Anyone hit on it must succeed on a [[/save ability=str dc=11]] saving throw or fall into the stream for [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: quarry-floor
    kind: dangerous
    weight: 1
    name: Quarry floor
    text: The path skirts a disused quarry where an enemy is prowling, 20 feet below. A [[/check ability=dex skill=ste dc=12]] check gets you by; fail, and the edge delivers you there, with [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: behind-the-lime-kiln
    kind: dangerous
    weight: 1
    name: Behind the lime kiln
    text: An enemy bursts from the gorse behind an old lime kiln, 25 feet away. The kiln's arch is narrow enough for one to hold. It is also ankle deep in quicklime. Whoever ends a turn there must succeed on a [[/save ability=con dc=12]] saving throw or be blinded until the end of their next turn.
  - id: burning-the-heather
    kind: dangerous
    weight: 1
    name: Burning the heather
    text: Someone is burning off the heather, and the flames are driving an enemy straight at you from 60 feet. The flames follow three rounds behind, dealing [[/damage formula=2d4 type=fire]] damage to anyone who has not reached the stream on your left.
  - id: loaded-wain
    kind: dangerous
    weight: 1
    name: The loaded wain
    text: A hay wagon stands chocked on the steep lane above you, and the enemy, coming down from 50 feet, has just knocked out the chock. Everyone in the lane must succeed on a [[/save ability=dex dc=12]] saving throw or take [[/damage formula=2d4 type=bludgeoning]] damage. After that there is hay everywhere, and half cover for all.
  - id: wet-grass
    kind: dangerous
    weight: 1
    name: Wet grass
    text: The enemy comes from 40 feet along a slope so steep and slick that anyone who misses with a melee attack must succeed on a [[/save ability=dex dc=10]] saving throw or slide 20 feet down it.
  - id: shepherds-boy
    kind: dangerous
    weight: 1
    name: The shepherd's boy
    text: A boy is holding the gate of a sheepfold shut with his back. An enemy is at the other side of it, 70 feet from you. He can last [[/r 1d4]] rounds. He has cried for help twice before this week, and nobody else is coming.
