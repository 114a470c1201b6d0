terrain: Ice Steppe
wakes:
  - id: lemming-traffic
    kind: harmless
    weight: 2
    name: Lemming traffic
    text: A lemming tunnels out of the snow into your sleeve and screams at you for being there.
  - id: ice-sings
    kind: harmless
    weight: 2
    name: The ice sings
    text: A frozen lake nearby is tightening in the cold, sending long whoops and twangs from shore to shore. Skim a stone across it and it answers you, or pull something over your ears.
  - id: frozen-to-the-ground
    kind: harmless
    weight: 2
    name: Frozen to the ground
    text: You try to turn over and cannot, for your breath has frozen your collar to the ground. Tear free with a [[/check ability=str dc=10]] check, or thaw it in your fist while a white fox sits and watches.
  - id: last-years-words
    kind: odd
    weight: 2
    name: Last year's words
    text: Small beads of ice are thawing against your warmth, each releasing a word spoken here long ago. So far you have 'buried', 'under' and 'never tell'; a dozen more lie within reach, in no particular order.
  - id: lantern-under-ice
    kind: odd
    weight: 2
    name: Lantern under ice
    text: A lantern passes beneath the ice you lie on, carried by someone walking upside down on its other face. They stop, kneel and rub a clear patch to look at you; you could wave, or knock.
  - id: snow-sentry
    kind: odd
    weight: 2
    name: The snow sentry
    text: Someone has built a figure of snow beside you, facing outwards, with your features carefully done. Its arm has just fallen off, and it has fresh gouges down its front; mend it, or find out what happens without it.
  - id: musk-ox-wool
    kind: helpful
    weight: 2
    name: Musk ox wool
    text: Musk oxen have drawn up around you, grunting, and are scratching themselves on the rocks. Gather their shed wool with a [[/check ability=wis skill=ani dc=11]] check for advantage on your next saving throw against cold.
  - id: foxs-larder
    kind: helpful
    weight: 2
    name: Fox's larder
    text: Furious digging wakes you, and a fox bolts from a pit of frozen char, scattered from some lost sledge. There are two days' food here, even after you leave the finder a share.
    gives: { food: 2 }
  - id: squeaking-snow
    kind: dangerous
    weight: 1
    name: Squeaking snow
    text: "The snow is so cold that it squeaks, and it is squeaking under an enemy 60 feet away. On such a night steel bites both ways: anyone who grabs metal without first spending an action on mittens takes [[/damage formula=1d4 type=cold]] damage."
  - id: ring-tightens
    kind: dangerous
    weight: 1
    name: The ring tightens
    text: A fresh trench has been ploughed through the snow around the camp, and a second inside the first. The third is being made now, 30 feet out. In the trenches the enemy has half cover and a clear run. Everywhere else is thigh deep, and difficult terrain.
  - id: cracks-running-ahead
    kind: dangerous
    weight: 1
    name: Cracks running ahead
    text: The nice flat place you camped on is a frozen pond. An enemy is crossing it from 60 feet away, with cracks running ahead. From the second round, anyone who ends a turn next to someone else must succeed on a [[/save ability=dex dc=12]] saving throw or go through for [[/damage formula=2d4 type=cold]] damage.
  - id: through-the-drift
    kind: dangerous
    weight: 1
    name: Through the drift
    text: The enemy comes straight through the drift that shelters the camp, and everyone must succeed on a [[/save ability=str dc=11]] saving throw or be restrained under it until they spend an action digging.
  - id: frozen-laces
    kind: dangerous
    weight: 1
    name: Frozen laces
    text: An enemy is 50 feet away, and every boot in the camp has frozen as hard as a bucket. Forcing a pair on takes an action. Going without costs [[/damage formula=1d4 type=cold]] damage a round.
  - id: ground-blizzard
    kind: dangerous
    weight: 1
    name: The ground blizzard
    text: An enemy comes from 30 feet inside a waist-high river of blown snow, which hides anything that crouches and carries off anything that is dropped.
  - id: lead-opens
    kind: dangerous
    weight: 1
    name: The lead opens
    text: With a long groan the ice parts, leaving you and the enemy on one side and the packs on the other. The gap is 5 feet wide. It grows by 5 feet a round. Jumping it takes a [[/check ability=str skill=ath dc=12]] check, and missing costs [[/damage formula=2d4 type=cold]] damage.
  - id: cold-itself
    kind: dangerous
    weight: 1
    name: The cold itself
    text: The enemy keeps 60 feet off, well wrapped in the dark, and lets the night do the work. Every third round, anyone out of their bedding must succeed on a [[/save ability=con dc=11]] saving throw or take [[/damage formula=1d6 type=cold]] damage.
wilderness:
  - id: snow-takes-off
    kind: harmless
    weight: 2
    name: The snow takes off
    text: A patch of snow ahead blinks, mutters and turns out to be thirty ptarmigan. A [[/check ability=wis skill=prc dc=13]] check lets you walk through without flushing any; otherwise the whole lot goes up in your face.
  - id: wind-rolled-snow
    kind: harmless
    weight: 2
    name: Wind-rolled snow
    text: The wind has rolled the snow into hundreds of hollow scrolls, lying about the plain like a spilt library. Pick your way between them, or see how large you can make one before it breaks.
  - id: reindeer-in-tow
    kind: harmless
    weight: 2
    name: Reindeer in tow
    text: A young reindeer falls in behind you, ankles clicking, to save itself the work of breaking trail. Step aside and stare at it. After a long minute, it grudgingly takes a turn in front.
  - id: circle-of-summer
    kind: odd
    weight: 2
    name: A circle of summer
    text: Ten paces of flowering meadow lie in the snow, complete with bees, centred on a nail driven into the ground. Enjoy it for a minute, or draw the nail with a [[/check ability=str dc=12]] check and carry off a thing that stays warm for a day.
  - id: footprints-in-advance
    kind: odd
    weight: 2
    name: Footprints in advance
    text: Tracks exactly like yours lead on ahead, already half filled with drift. They stop, scuffle and make a wide detour round a perfectly smooth patch of snow; you can do the same, or not.
  - id: mammoths-eye
    kind: odd
    weight: 2
    name: The mammoth's eye
    text: A mammoth stands inside a wall of blue ice, saddled, and its eye follows you. A rolled message is tucked in the harness, an arm's length in; an hour's chipping gets you a plea for reinforcements.
  - id: fishing-holes
    kind: helpful
    weight: 2
    name: The fishing holes
    text: A fisher with more holes in the ice than hands waves you towards a jerking line. She pays a day's food for the help. Land the burbot with a [[/check ability=dex dc=10]] check, and that makes a second.
    gives: { food: 1 }
  - id: wrecked-sledge
    kind: helpful
    weight: 2
    name: The wrecked sledge
    text: A broken runner sticks out of a drift, marking a sledge abandoned winters ago. Dig for a few minutes and you can take a blanket, a flask of oil and slitted bone goggles that are worth 1 gp.
  - id: nowhere-to-hide
    kind: dangerous
    weight: 1
    name: Nowhere to hide
    text: You and the enemy sight each other across 200 feet of level white, in a glare that gives disadvantage on ranged attacks to anyone who fails a [[/save ability=con dc=11]] saving throw.
  - id: between-gusts
    kind: dangerous
    weight: 1
    name: Between gusts
    text: A gust drops its load of snow and shows you an enemy 30 feet away, before the next hides it again. Everyone is blinded in every second round, when a [[/check ability=dex skill=ste dc=12]] check lets you be somewhere else by the time it clears.
  - id: red-drag-mark
    kind: dangerous
    weight: 1
    name: The red drag mark
    text: A red smear crosses the snow and ends behind a frost mound 60 feet away. Beside it lies a mitten. Behind the mound an enemy has hold of a traveller, who is faintly swearing. The traveller can last [[/r 1d4]] rounds.
  - id: river-road
    kind: dangerous
    weight: 1
    name: The river road
    text: You are making good time on a frozen river when an ambush breaks from under the bank, 40 feet ahead. Stopping is the difficulty. Everyone must succeed on a [[/save ability=dex dc=11]] saving throw or arrive there at once, prone.
  - id: snow-bridges
    kind: dangerous
    weight: 1
    name: Snow bridges
    text: The enemy is 50 feet away, beyond some long, faintly blue dips in the snow. A [[/check ability=wis skill=sur dc=12]] check picks a way between them; anyone else who crosses drops into a crevasse for [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: icicle-gallery
    kind: dangerous
    weight: 1
    name: The icicle gallery
    text: The enemy pins you from 30 feet against a frozen waterfall, where every blow that misses brings down [[/damage formula=1d6 type=piercing]] damage in icicles on whoever swung.
  - id: empty-sledge
    kind: dangerous
    weight: 1
    name: The empty sledge
    text: Eight dogs tear past with a sledge and no driver. The enemy that got the driver is 80 feet behind them. A [[/check ability=dex skill=acr dc=13]] check gets you aboard, and there is room for six who are not proud. Miss, and you meet the pursuer lying down.
  - id: overflow
    kind: dangerous
    weight: 1
    name: Overflow
    text: "An enemy closes from 40 feet, and the snow underfoot turns grey: there is water beneath it. Anyone who stands still for a turn is wet to the shin. Unless they dry off within the hour, they must succeed on a [[/save ability=con dc=12]] saving throw or gain a level of exhaustion."
