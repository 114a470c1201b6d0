terrain: Subterranean
wakes:
  - kind: harmless
    name: The patient drip
    text: A drip has found your forehead and is starting a stalagmite there. Move a foot to the left, or set a cup under it and listen to the note climb as it fills.
  - kind: harmless
    name: Cricket's inspection
    text: A cave cricket is going over your face with feelers as long as your hand. Hold still and it moves on to audit your luggage; flinch, and two hundred more leap off the ceiling.
  - kind: harmless
    name: Bats changing shift
    text: A colony of bats streams home a few inches above your nose, taking a full ten minutes about it. Lie flat and count them, and afterwards decide whether your bedding needs shaking or washing.
  - kind: odd
    name: The early echo
    text: You are woken by your own voice asking who is there, from some way down the tunnel. The silence that follows feels expectant; you can supply the words, or find out what happens if you do not.
  - kind: odd
    name: Knocking from within
    text: Three knocks sound inside the solid rock by your head, then a pause, then three more. Knock back and a thread-thin crack opens, through which someone slides a tiny, wet invoice.
  - kind: odd
    name: The painted hunt
    text: Ochre deer are running along the wall with a faint patter, chased by ochre hunters. One fawn stops beside you, trembling; you could cover it with your hand until they pass.
  - kind: helpful
    name: Glow-worm harvest
    text: The roof slowly lights up blue as glow-worms let down their threads. Coax some into a flask with a DC 10 Dexterity (Sleight of Hand) check, and they shed dim light in a 10-foot radius for a day.
  - kind: helpful
    name: A warm draught
    text: Warm air begins to breathe across your neck from a crack behind some rubble. Shift the stones and you find a hot seep and a miner's niche holding a flask of oil, five candles and a sliver of soap.
  - kind: dangerous
    name: Ripples on the pool
    text: The still pool beside you begins to lap at its rim. The disturbance is wading over from the far side, 50 feet away, and has not yet found you; a row of stalagmites screens the only place to land.
  - kind: dangerous
    name: Grit from the shaft
    text: Grit sifts down from the shaft in the roof, followed by a long scrape. Danger is 30 feet up and descending, giving you one round to get out from under it or to ready a welcome.
  - kind: dangerous
    name: The way you came
    text: A stone you left balanced in the entrance passage falls over. Your way back is cut off, 40 feet away, and you have been detected; behind you is a crawl you have not explored.
  - kind: dangerous
    name: Thin partition
    text: The calcite curtain beside your bed rings under a blow, and a crack runs from top to bottom. It will last one more round, with the threat just 10 feet beyond; a stout pillar stands across the chamber.
wilderness:
  - kind: harmless
    name: Stone organ
    text: A rank of stalactites rings in different notes as your gear brushes past, and wear on five of them shows a favourite tune. A DC 12 Charisma (Performance) check picks it out; it is a drinking song.
  - kind: harmless
    name: Blind fish
    text: White, eyeless fish gather at the edge of a pool, following your footfalls along the bank. Drop in a crumb, or a finger, and they take it with the same grave courtesy.
  - kind: harmless
    name: Disputed arrows
    text: Chalk arrows at a fork point both ways, annotated by two explorers with a mounting dislike of each other. Choose a side; the passages rejoin after a hundred paces, where the argument ends in a drawn heart.
  - kind: odd
    name: Rooted from below
    text: Tree roots rise from the floor of this cavern and grope at the air, as though a forest were growing downwards beneath it. Put your ear to one and you hear birdsong; tug it and something tugs back.
  - kind: odd
    name: The dripstone dinner
    text: A table laid for six lies under an inch of flowstone, along with five of the diners. The sixth chair is clean and drawn back, and the soup in front of it is steaming.
  - kind: odd
    name: Pool on the ceiling
    text: A pool lies on the roof, with drips falling up into it and a coin glinting on its bed. A DC 13 Strength (Athletics) check climbs to the silver piece; fail, and you fall the usual way for 1d4 bludgeoning damage.
  - kind: helpful
    name: The abandoned rigging
    text: A rope hangs beside an easy way down, left by someone who did not notice it. A DC 10 Intelligence (Investigation) check tells you which 50 feet are sound; either way, you can work three pitons loose.
  - kind: helpful
    name: The fungus terrace
    text: Pale caps grow in tended beds beside a stone bowl and a notice in four scripts. Leave a copper or a scrap of anything that rots, and you may cut a day's food and draw from the gardener's clean cistern.
  - kind: dangerous
    name: Span over nothing
    text: A rib of stone 5 feet wide crosses a chasm, and as you reach it the crossing is contested from the other end, 50 feet away. Each side knows of the other, and yours has boulders to shelter behind.
  - kind: dangerous
    name: Below the gallery
    text: Your passage opens on to a ledge 20 feet above a lair, and the lair is in use. A waterfall masks your noise; a DC 11 Dexterity (Stealth) check takes you along to the exit, provided you show no light.
  - kind: dangerous
    name: The extra echo
    text: You stop, and the echo of your progress carries on a little too long. The pursuit is 60 feet back and gaining; just ahead, old pit props pinch the tunnel to a gap that only one can hold.
  - kind: dangerous
    name: Out of the squeeze
    text: You drag yourself out of a crawl and find the chamber occupied, with the threat 20 feet away and just turning towards you. You are prone, with a heap of fallen slabs to your right and the hole at your heels.
