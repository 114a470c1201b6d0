terrain: Subterranean
wakes:
  - id: patient-drip
    kind: harmless
    weight: 2
    name: The patient drip
    text: A drip has found your forehead and is starting a stalagmite there.
  - id: crickets-inspection
    kind: harmless
    weight: 2
    name: Cricket's inspection
    text: A cave cricket is going over your face with feelers as long as your hand. Hold still and it moves on to audit your luggage; flinch, and two hundred more leap off the ceiling.
  - id: bats-changing-shift
    kind: harmless
    weight: 2
    name: Bats changing shift
    text: A colony of bats streams home a few inches above your nose, taking a full ten minutes about it. Lie flat and count them, and afterwards decide whether your bedding needs shaking or washing.
  - id: early-echo
    kind: odd
    weight: 2
    name: The early echo
    text: You are woken by your own voice asking who is there, from some way down the tunnel. The silence that follows feels expectant; you can supply the words, or find out what happens if you do not.
  - id: knocking-from-within
    kind: odd
    weight: 2
    name: Knocking from within
    text: Three knocks sound inside the solid rock by your head, then a pause, then three more. Knock back and a thread-thin crack opens, through which someone slides a tiny, wet invoice.
  - id: painted-hunt
    kind: odd
    weight: 2
    name: The painted hunt
    text: Ochre deer are running along the wall with a faint patter, chased by ochre hunters. One fawn stops beside you, trembling; you could cover it with your hand until they pass.
  - id: glow-worm-harvest
    kind: helpful
    weight: 2
    name: Glow-worm harvest
    text: The roof slowly lights up blue as glow-worms let down their threads. Coax some into a flask with a [[/check ability=dex skill=slt dc=10]] check, and they shed dim light in a 10-foot radius for a day.
  - id: warm-draught
    kind: helpful
    weight: 2
    name: A warm draught
    text: Warm air begins to breathe across your neck from a crack behind some rubble. Shift the stones and you find a hot seep and a miner's niche holding a flask of oil, five candles and a sliver of soap.
  - id: ripples-on-the-pool
    kind: dangerous
    weight: 1
    name: Ripples on the pool
    text: "The still pool beside the camp begins to lap at its rim, as an enemy crosses from 50 feet away. The slop turns the flowstone to glass: anyone who moves at more than half speed must succeed on a [[/save ability=dex dc=11]] saving throw or slide in."
  - id: grit-from-the-shaft
    kind: dangerous
    weight: 1
    name: Grit from the shaft
    text: Grit sifts from the shaft above the camp, then gravel, then an enemy, and anyone underneath must succeed on a [[/save ability=dex dc=12]] saving throw or take [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: way-you-came
    kind: dangerous
    weight: 1
    name: The way you came
    text: An enemy has filled the passage you came in by, 40 feet away. Behind you is a crawl that nobody has explored. It takes a [[/check ability=dex skill=acr dc=12]] check to get through. It does not take packs.
  - id: thin-partition
    kind: dangerous
    weight: 1
    name: Thin partition
    text: An enemy is battering the thin wall of stone beside the camp, which cracks from top to bottom. It will last one more round. Then it bursts, dealing [[/damage formula=2d4 type=slashing]] damage to everyone within 10 feet on this side.
  - id: bad-air
    kind: dangerous
    weight: 1
    name: Bad air
    text: The enemy, 30 feet off, has broken through into a pocket of bad air, and it is pooling along the floor. Flames go out, and anyone who starts a turn lying down must succeed on a [[/save ability=con dc=12]] saving throw or be poisoned until their next turn.
  - id: ceiling-of-needles
    kind: dangerous
    weight: 1
    name: A ceiling of needles
    text: An enemy is 40 feet away, under the same ten thousand stone needles as you. They are humming. Any shout, thunder or ringing blow on metal brings some down. Whoever made the noise takes [[/damage formula=1d6 type=piercing]] damage.
  - id: sump-rises
    kind: dangerous
    weight: 1
    name: The sump rises
    text: The stream has risen and driven an enemy up on to your ledge, which is 30 feet long and loses 5 feet to the water every round.
  - id: every-tunnel-at-once
    kind: dangerous
    weight: 1
    name: Every tunnel at once
    text: Five tunnels meet at the camp, and the sound of a charging enemy comes out of all of them. A [[/check ability=wis skill=prc dc=13]] check picks the right one. Anyone who picks wrong is attacked with advantage in the first round.
wilderness:
  - id: stone-organ
    kind: harmless
    weight: 2
    name: Stone organ
    text: A rank of stalactites rings in different notes as your gear brushes past, and wear on five of them shows a favourite tune. A [[/check ability=cha skill=prf dc=12]] check picks it out; it is a drinking song.
  - id: blind-fish
    kind: harmless
    weight: 2
    name: Blind fish
    text: White, eyeless fish gather at the edge of a pool, following your footfalls along the bank. Drop in a crumb. Drop in a finger. They take either with the same grave courtesy.
  - id: disputed-arrows
    kind: harmless
    weight: 2
    name: Disputed arrows
    text: Chalk arrows at a fork point both ways, annotated by two explorers with a mounting dislike of each other. Choose a side; the passages rejoin after a hundred paces, where the argument ends in a drawn heart.
  - id: rooted-from-below
    kind: odd
    weight: 2
    name: Rooted from below
    text: Tree roots rise from the floor of this cavern and grope at the air, as though a forest were growing downwards beneath it. Put your ear to one and you hear birdsong; tug it and something tugs back.
  - id: dripstone-dinner
    kind: odd
    weight: 2
    name: The dripstone dinner
    text: A table laid for six lies under an inch of flowstone, along with five of the diners. The sixth chair is clean and drawn back, and the soup in front of it is steaming.
  - id: pool-on-the-ceiling
    kind: odd
    weight: 2
    name: Pool on the ceiling
    text: A pool lies on the roof, with drips falling up into it and a coin glinting on its bed. A [[/check ability=str skill=ath dc=13]] check climbs to the silver piece; fail, and you fall the usual way for [[/damage formula=1d4 type=bludgeoning]] damage.
  - id: abandoned-rigging
    kind: helpful
    weight: 2
    name: The abandoned rigging
    text: A rope hangs beside an easy way down, left by someone who did not notice it. A [[/check ability=int skill=inv dc=10]] check tells you which 50 feet are sound; either way, you can work three pitons loose.
  - id: fungus-terrace
    kind: helpful
    weight: 2
    name: The fungus terrace
    text: Pale caps grow in tended beds beside a stone bowl and a notice in four scripts. Leave a copper or a scrap of anything that rots, and you may cut a day's food and draw a day's water from the gardener's cistern.
    gives: { food: 1, water: 1 }
  - id: span-over-nothing
    kind: dangerous
    weight: 1
    name: Span over nothing
    text: A rib of stone 5 feet wide crosses a chasm, and an enemy holds the far end, 50 feet away. Anyone hit on it must succeed on a [[/save ability=dex dc=11]] saving throw or be left hanging by both hands. Whatever those were holding takes a long time to land.
  - id: below-the-gallery
    kind: dangerous
    weight: 1
    name: Below the gallery
    text: Your ledge runs 20 feet above an enemy in its lair, and crossing it takes a [[/check ability=dex skill=ste dc=11]] check and no light at all. Fail, and you may choose between being heard and falling for [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: extra-echo
    kind: dangerous
    weight: 1
    name: The extra echo
    text: You stop, and the echo of your steps carries on a little too long. A pursuer is 60 feet back. Just ahead, one old pit prop holds up the roof. A [[/check ability=str dc=13]] check, as an action, closes the tunnel for good, with [[/damage formula=2d6 type=bludgeoning]] damage for anyone who then fails a [[/save ability=dex dc=11]] saving throw.
  - id: out-of-the-squeeze
    kind: dangerous
    weight: 1
    name: Out of the squeeze
    text: The crawl lets you out into a chamber 20 feet from an enemy, prone, head first and at the rate of one person a round.
  - id: firedamp
    kind: dangerous
    weight: 1
    name: Firedamp
    text: An enemy is 40 feet down a gallery where the air is full of mine gas and flames burn tall and blue. The first fire damage dealt here sets it off, for [[/damage formula=2d6 type=fire]] damage to everyone.
  - id: ore-cart
    kind: dangerous
    weight: 1
    name: The ore cart
    text: The rails at your feet begin to sing. A loaded cart is coming down the tunnel, 60 feet ahead of the enemy that dislodged it. Everyone must succeed on a [[/save ability=dex dc=12]] saving throw or take [[/damage formula=2d4 type=bludgeoning]] damage. The track rises behind you, so in two rounds it will be back.
  - id: crust-of-floor
    kind: dangerous
    weight: 1
    name: A crust of floor
    text: The enemy comes from 30 feet over a floor as thin as piecrust, which drops any two who stand side by side 10 feet, for [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: spore-garden
    kind: dangerous
    weight: 1
    name: Spore garden
    text: An enemy rises from a bed of waist-high fungi, 25 feet away. Every blow struck among them raises a puff of gold. Whoever struck must succeed on a [[/save ability=con dc=11]] saving throw or see double, with disadvantage on their next attack.
