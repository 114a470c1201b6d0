terrain: Jungle
wakes:
  - id: leafcutter-road
    kind: harmless
    weight: 2
    name: Leafcutter road
    text: A column of leafcutter ants is crossing your chest, each with a neat green sail. Lately some of the sails have been the colour of your blanket.
  - id: dawn-chorus-early
    kind: harmless
    weight: 2
    name: The dawn chorus, early
    text: A howler monkey has mistaken the moon for morning and is telling four square miles about it.
  - id: frog-in-the-cup
    kind: harmless
    weight: 2
    name: Frog in the cup
    text: A tree frog has found that your cup makes him sound twice the size. Evict him with a [[/check ability=dex skill=slt dc=10]] check. Otherwise it works, and by midnight there are five admirers.
  - id: figs-rehearsal
    kind: odd
    weight: 2
    name: The fig's rehearsal
    text: A strangler fig has grown a hollow lattice beside you, in your exact shape and sleeping position. It has left the side open, and put in some moss where the head goes.
  - id: yesterdays-parrots
    kind: odd
    weight: 2
    name: Yesterday's parrots
    text: Parrots overhead are quietly holding a council in a language that died with its city. One of them has the part of the king, and they all pause and look at you when it is the ambassador's turn.
  - id: orchids-likeness
    kind: odd
    weight: 2
    name: The orchid's likeness
    text: An orchid opens by your ear with a small wet cough, and it has your face. A [[/check ability=int skill=nat dc=12]] check tells you that such flowers mimic whatever they hope to attract; there are forty more buds.
  - id: tipping-leaves
    kind: helpful
    weight: 2
    name: The tipping leaves
    text: A bromeliad the size of a washtub leans slowly over and starts to empty itself on your feet. Be quick, and it is two days' water, less the tadpoles.
    gives: { water: 2 }
  - id: rubber-tapper
    kind: helpful
    weight: 2
    name: The rubber tapper
    text: A tapper on her night round steps over you, a lamp on her hat. Hold her ladder and she paints your boots with latex. Until it wears off tomorrow night, mud is not difficult terrain for you.
  - id: army-arrives
    kind: dangerous
    weight: 1
    name: The army arrives
    text: Everything small in the jungle is running through the camp, and then something large and hostile, from 30 feet. All of it is fleeing the army ants. They arrive in three rounds. Anyone still on the ground then takes [[/damage formula=2d4 type=piercing]] damage a round.
  - id: down-the-lianas
    kind: dangerous
    weight: 1
    name: Down the lianas
    text: The enemy drops from the canopy 30 feet above, bringing down so much liana that everyone must succeed on a [[/save ability=dex dc=12]] saving throw or be restrained until they spend an action cutting.
  - id: cannonball-tree
    kind: dangerous
    weight: 1
    name: Cannonball tree
    text: An enemy slams into the trunk above the camp, 15 feet away, and the fruit is ripe and as heavy as it looks. At the end of each round one combatant, picked at random, must succeed on a [[/save ability=dex dc=11]] saving throw or take [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: between-the-buttresses
    kind: dangerous
    weight: 1
    name: Between the buttresses
    text: The camp lies between two buttress roots 10 feet high, and an enemy has just closed the open end. Nothing can get behind you. Nor can you get out, short of a [[/check ability=str skill=ath dc=13]] check.
  - id: river-comes-in
    kind: dangerous
    weight: 1
    name: The river comes in
    text: The river has risen among the trees without a sound, and the enemy has come with it, 40 feet off. In two rounds the camp is difficult terrain. In four, anything not hung up is on its way to the sea.
  - id: little-bright-frogs
    kind: dangerous
    weight: 1
    name: Little bright frogs
    text: An enemy charges from 25 feet and shakes dozens of tiny, beautiful frogs out of the leaves, and anyone who ends a turn lying down must succeed on a [[/save ability=con dc=12]] saving throw or take [[/damage formula=2d4 type=poison]] damage.
  - id: cicadas
    kind: dangerous
    weight: 1
    name: Cicadas
    text: The cicadas start up like a sawmill just as an enemy comes within 30 feet. Everyone is deafened, and a sleeper can be woken only by shaking.
  - id: game-trail
    kind: dangerous
    weight: 1
    name: The game trail
    text: That conveniently clear strip you camped on is a trail, and an enemy is 40 feet along it. Hunters know it too. A bent sapling is tied back beside the bedding, studded with spikes. A [[/check ability=wis skill=prc dc=12]] check finds the cord; whoever trips it takes [[/damage formula=2d4 type=piercing]] damage.
wilderness:
  - id: sloth-crossing
    kind: harmless
    weight: 2
    name: Sloth crossing
    text: A sloth is crossing the path, and has been for some time.
  - id: dancing-floor
    kind: harmless
    weight: 2
    name: The dancing floor
    text: A small black bird has swept a patch of ground perfectly clean, and you have walked on it. He stares at the footprint. Tidy up with a [[/check ability=dex skill=slt dc=10]] check and he performs the whole dance, at you, coldly.
  - id: salt-for-butterflies
    kind: harmless
    weight: 2
    name: Salt for butterflies
    text: Hundreds of blue butterflies settle on you to drink your sweat. For a few minutes you are the finest thing in the jungle, and cannot scratch.
  - id: swept-road
    kind: odd
    weight: 2
    name: The swept road
    text: Forty yards of paved road run between the trees, with a milestone, and not a leaf lies on them. The milestone gives the distance to a city as 'not yet'.
  - id: monkeys-customs-post
    kind: odd
    weight: 2
    name: Monkeys' customs post
    text: Monkeys have lowered a bamboo pole across the path, and one wears the remains of an official hat. Declare something with a [[/check ability=cha skill=per dc=12]] check and he stamps your hand with a fruit; the next troop asks to see it.
  - id: stone-heads-cold
    kind: odd
    weight: 2
    name: The stone head's cold
    text: A stone head as tall as a house lies among the ferns, with a sapling growing from one nostril and its eyes screwed half shut. You could pull the sapling out, but you would want to stand to one side.
  - id: lost-garden
    kind: helpful
    weight: 2
    name: The lost garden
    text: The huts have gone back to the forest, but nobody told the plantains. Cut two days' food. A [[/check ability=wis skill=prc dc=10]] check lets you leave the spider behind.
    gives: { food: 2 }
  - id: water-vine
    kind: helpful
    weight: 2
    name: Water vine
    text: A passing hunter watches you sweat for a while, then slashes a vine and holds it over your flask until you have a day's water.
    gives: { water: 1 }
  - id: green-wall
    kind: dangerous
    weight: 1
    name: The green wall
    text: You cut through a wall of leaves and find the enemy 5 feet away, with your blade stuck in a stem until you succeed on a [[/check ability=str dc=11]] check.
  - id: log-over-the-gorge
    kind: dangerous
    weight: 1
    name: The log over the gorge
    text: A mossy trunk spans a gorge, and an enemy starts across from the other end, 40 feet off. The termites have been here first. It will bear two for three rounds. After that it is 20 feet to the river, and [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: busy-ford
    kind: dangerous
    weight: 1
    name: The busy ford
    text: An enemy reaches the bank 30 feet behind while you are thigh deep in a brown river. The little fish have been no bother so far. Anyone who ends a turn in the water while wounded takes [[/damage formula=1d6 type=piercing]] damage from them.
  - id: wait-a-while
    kind: dangerous
    weight: 1
    name: Wait-a-while
    text: The enemy comes from 30 feet through a tangle of hooked rattan. Anyone who moves must succeed on a [[/save ability=dex dc=12]] saving throw or choose between stopping and [[/damage formula=1d4 type=slashing]] damage.
  - id: temple-stair
    kind: dangerous
    weight: 1
    name: The temple stair
    text: The enemy holds the top of a ruined stair, 40 feet up, beside a stone ball that has waited centuries for a nudge. It comes down in the second round. Anyone on the steps must succeed on a [[/save ability=dex dc=13]] saving throw or take [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: corpse-flower
    kind: dangerous
    weight: 1
    name: The corpse flower
    text: An enemy has been drawn to a flower the size of a cartwheel, 30 feet ahead, and anyone who comes within 15 feet of the smell must succeed on a [[/save ability=con dc=12]] saving throw or be poisoned until they leave.
  - id: mudslide
    kind: dangerous
    weight: 1
    name: Mudslide
    text: The slope lets go, and everyone who fails a [[/save ability=dex dc=12]] saving throw descends 60 feet on their back. An enemy waits at the bottom, and whatever you were holding is down there too, somewhere.
  - id: botanist
    kind: dangerous
    weight: 1
    name: The botanist
    text: A botanist is sketching an orchid, 50 feet ahead, and asks you not to block the light. He has not looked behind him. The enemy will reach him in two rounds. It takes a [[/check ability=cha skill=itm dc=12]] check to make him leave before he has finished the leaf.
