terrain: Hills
wakes:
  - kind: harmless
    name: Ewe at your back
    text: A ewe has settled against your spine and is chewing loudly beside your ear. Shove her off and hear about it from the whole flock, or accept the warmth and the smell.
  - kind: harmless
    name: The slow slide
    text: You wake six feet downhill of where you lay down, having slid gently over the turf with all your bedding. Climb back and build a kerb of stones, or see where you are by morning.
  - kind: harmless
    name: Molehill rising
    text: The ground heaves under your cheek and a mole surfaces, pink hands first, in the middle of your belongings. It has turned up a clay marble, yours if you care to sift the heap.
  - kind: odd
    name: Barrow supper
    text: Cutlery clinks inside the green mound behind you, and a muffled voice proposes a toast to the guest on the roof. Call down a reply, or keep quiet and listen to them guess who you are.
  - kind: odd
    name: Chalk horse missing
    text: Hoofbeats shake the turf, and the white horse cut in the opposite slope is no longer there. A trail of wet chalk passes your bed and leads down to the stream, where something very large is drinking.
  - kind: odd
    name: One stone more
    text: "Seven standing stones ringed this hollow when you lay down, and a grinding noise wakes you to eight. A DC 12 Intelligence (Religion) check recalls the custom: greet the newcomer by name, inventing one if need be."
  - kind: helpful
    name: Spring breaks out
    text: A gurgle in the turf becomes a clear spring, running a hand's breadth from your head. Move your things and fill every container you have; the watercress it uncovers will do for breakfast.
  - kind: helpful
    name: The lost sheepdog
    text: A collie noses you awake, trailing a snare wire from one leg. Free her with a DC 10 Wisdom (Animal Handling) check and she stays until dawn, giving you advantage on Wisdom (Perception) checks while she does.
  - kind: dangerous
    name: Flock in flight
    text: Sheep pour through your camp and away downhill without a bleat. What scattered them is 60 feet up the slope and has not yet picked you out from the stragglers; a ruined fold stands 20 feet to your left.
  - kind: dangerous
    name: The wall comes down
    text: Coping stones thud from the drystone wall 30 feet away as a crossing is forced. The intrusion is aimed straight at you, but the only level approach runs between two banks of gorse.
  - kind: dangerous
    name: Trouble from below
    text: Shale slithers in the gully beneath your bed, each slip a little higher than the last. You hold the top of a 40-foot slope, with loose rocks to hand, and the climb has only just begun.
  - kind: dangerous
    name: Working the hollows
    text: The hillside is being searched, one dip at a time, and yours is next but one. With 50 feet in hand, you can ready yourself here or slip over the brow with a DC 12 Dexterity (Stealth) check.
wilderness:
  - kind: harmless
    name: Runaway cheese
    text: A wheel of cheese bounds past you, followed at some distance by a dairyman. Stop it with a DC 12 Dexterity check to earn his thanks, or stand with him and watch it clear the river.
  - kind: harmless
    name: Third false summit
    text: You gain the top and find another top behind it, with a cairn built by the similarly disappointed. Add a stone and press on, or stop to read the remarks scratched on the others.
  - kind: harmless
    name: Whistled gossip
    text: "Two shepherds are conversing in whistles across the valley, and the subject is plainly you. A DC 12 Wisdom (Insight) check gives you the gist: they have a bet on which stile you will miss."
  - kind: odd
    name: The uphill stream
    text: A beck runs briskly up the slope, carrying twigs to a crack in the summit. A toy boat comes by with a note for a sail, reading 'Send more string'; you could catch it and add a reply.
  - kind: odd
    name: Gate without walls
    text: A field gate stands alone on open moor, and every sheep track for miles bends to pass through it. Go through and close it behind you, or walk round and hear the latch lift anyway.
  - kind: odd
    name: The breathing knoll
    text: The turf of this knoll rises and falls about once a minute, and warm air sighs from the rabbit holes. Someone has left a spade stuck in the top, and the breath catches each time it wobbles.
  - kind: helpful
    name: Drovers' shelf
    text: Behind a marked slab in the wall, drovers keep oatcakes, a tinderbox and a tally stick. Take a day's food or the tinderbox, and cut a notch to show that you owe the road a favour.
  - kind: helpful
    name: The beacon platform
    text: An old beacon platform has the surrounding ridges carved around its rail. Study it and make a DC 10 Intelligence (Investigation) check; success gives you advantage on your next check to find your way in these hills.
  - kind: dangerous
    name: Against the skyline
    text: You crest the ridge and know at once that you have been seen from below. The rush starts 120 feet down the slope, giving you time to reach a ring of tumbled ramparts or drop back the way you came.
  - kind: dangerous
    name: The packhorse bridge
    text: The way over the gill is a bridge 5 feet wide, and the far end is held against you, 40 feet off. You have been noticed but not yet approached; stepping stones lie downstream, in plain view.
  - kind: dangerous
    name: Quarry floor
    text: "The path skirts a disused quarry, and there is hostile movement on its floor, 30 feet below. You are unseen so far, but the edge is rotten: a DC 12 Dexterity (Stealth) check passes without dislodging a stone."
  - kind: dangerous
    name: Behind the lime kiln
    text: The gorse behind an old lime kiln bursts apart, and the attack is coming from 25 feet away. The kiln's arch is a few strides off, narrow enough to defend and with no other way out.
