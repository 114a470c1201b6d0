terrain: Swamp
wakes:
  - kind: harmless
    name: The lead frog
    text: One bullfrog, seated on your pack, is starting the whole marsh off again each time it falls quiet. Catch him with a DC 12 Dexterity check and carry him elsewhere, or wait for his voice to give out.
  - kind: harmless
    name: The bog belches
    text: The pool beside you swells and lets go a long, wet bubble that smells of last year's eggs. Another is building; you can lance it with a stick or move upwind.
  - kind: harmless
    name: Eels crossing
    text: Dozens of eels are travelling overland between two pools, and their route lies across your shins. Lift your legs to make an arch, or lie still and be part of the landscape.
  - kind: odd
    name: The leather sleeper
    text: A peat-brown body has surfaced beside you, a cord around its neck, and asks drowsily whether the harvest was good. Say yes and it sinks, smiling; say no and it begins to climb out to apologise.
  - kind: odd
    name: The island wanders
    text: Reeds are sliding past, for your hummock has pulled up its roots and is paddling. Hop off, or ride along as it visits another hummock, leans against it a while and returns to its place.
  - kind: odd
    name: Lights gone astray
    text: Three marsh lights hover at your bedside, dim and clearly embarrassed, having lost their own way. Point them towards deep water or towards firm ground, and consider whom they may meet there.
  - kind: helpful
    name: The rattling trap
    text: A forgotten wicker trap is knocking against a root, crammed with crayfish. Empty it for a day's food; a DC 10 Dexterity (Sleight of Hand) check spares you a pinch worth 1 piercing damage.
  - kind: helpful
    name: The leech gatherer
    text: An old man stands bare-legged in the shallows, gathering leeches, and apologises for the splashing. Hold his jar and he gives you a bitter grease, good for advantage on your next saving throw against poison within a day.
  - kind: dangerous
    name: Wake in the duckweed
    text: A black lane is opening through the duckweed, 40 feet out and aimed at your patch of firm ground. You have been found, but the only easy landing is a gap between two alders.
  - kind: dangerous
    name: Sucking mud
    text: Mud sucks and lets go, sucks and lets go, somewhere behind the reeds 30 feet away. The approach is slow and uncertain of your position; keep hidden with a DC 12 Dexterity (Stealth) check, or strike while it is mired.
  - kind: dangerous
    name: The mat dips
    text: "The floating moss beneath you tilts, and cold water runs into your bedding: new weight has come aboard, 25 feet away. Every move either side makes can be felt, and solid bank lies 15 feet behind you."
  - kind: dangerous
    name: Heron's alarm
    text: A heron goes up shrieking from the dead willow, and branches start to snap beneath its nest. The danger is 70 feet off and heading your way along a bank, with thigh-deep water on both sides of it.
wilderness:
  - kind: harmless
    name: The boot collector
    text: The mud takes hold of your foot and will not discuss it. A DC 10 Strength check frees you at once; otherwise you dig, and turn up three other people's left boots.
  - kind: harmless
    name: Turtles in a row
    text: The log you need for crossing is occupied from end to end by turtles. Wait while they drop off one by one, in order of seniority, or wade beside it under their gaze.
  - kind: harmless
    name: Bittern in hiding
    text: A bittern stands in the middle of the path with its beak to the sky, swaying, convinced that it is a reed. Play along and edge past, or say good day and mortify it.
  - kind: odd
    name: Smoke from the water
    text: A chimney pot sticks out of a black pool, smoking, and you can smell bacon. Call down it and a woman asks you to post in some dry kindling, promising to remember the kindness.
  - kind: odd
    name: The wrong reflection
    text: This pool reflects a wheatfield, with a farmhand staring up at you in horror. He holds up a slate reading 'How long have we got?' and waits for your answer.
  - kind: odd
    name: House's old legs
    text: Four wooden stilts wade past in step, with bent nails at their tops and no house. They stop and crouch hopefully beside you; shoo them on, or follow as they search the reeds for it.
  - kind: helpful
    name: The sunken trackway
    text: Your foot finds planks a few inches under the water, laid by people long gone. Follow the pegs with a DC 11 Wisdom (Survival) check, and you ignore the marsh's difficult terrain for the next mile.
  - kind: helpful
    name: Cranberry hollow
    text: A hollow of red moss is strung with cranberries, but it quakes when you lean on it. Pick a day's food from the edge, or crawl out with a DC 12 Dexterity (Acrobatics) check for three days', risking only a soaking.
  - kind: dangerous
    name: Broken boardwalk
    text: The boardwalk ahead has been freshly smashed, and the reeds beside the gap are stirring, 30 feet away. You are expected; the planks behind you are sound, and the mud on either hand is difficult terrain.
  - kind: dangerous
    name: The drowned chapel
    text: Splashing echoes inside a half-sunk chapel that stands on the only causeway, 60 feet on. The threat within does not know of you; you can creep by under the windows with a DC 13 Dexterity (Stealth) check or hold the door.
  - kind: dangerous
    name: Caught waist deep
    text: You are waist deep in a channel, gear held overhead, when the pursuit breaks from the sedge 50 feet behind. A tangle of climbable roots is 15 feet ahead, and the water will slow any wader as much as you.
  - kind: dangerous
    name: Behind the moss
    text: You push through a curtain of hanging moss and find danger 15 feet away, as startled as you are. A rotten cypress leans over the ground between; a DC 13 Strength check, as an action, brings it down as a barrier.
