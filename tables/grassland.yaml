terrain: Grassland
wakes:
  - id: corncrake
    kind: harmless
    weight: 2
    name: The corncrake
    text: A corncrake starts rasping right beside your head, like a thumbnail dragged along a comb. A [[/check ability=wis skill=prc dc=13]] check finds and flushes it; otherwise it is always just behind you.
  - id: licked-for-salt
    kind: harmless
    weight: 2
    name: Licked for salt
    text: A tongue like a wet doormat drags across your forehead, and a wild calf stands back to consider the flavour.
  - id: hares-boxing
    kind: harmless
    weight: 2
    name: Hares boxing
    text: Two hares are boxing at the foot of your bed, thumping the ground and shedding tufts of fur. Pick one to back and roll [[/r 1d6]]. On an even number, yours holds the field.
  - id: unseen-mower
    kind: odd
    weight: 2
    name: The unseen mower
    text: A scythe swishes past in the dark with nobody holding it, laying the grass in swathes and sparing your outline. It halts beside a whetstone and waits, tilting its blade towards you.
  - id: plaited-in
    kind: odd
    weight: 2
    name: Plaited in
    text: Every stalk around you has been plaited into one tight spiral, with a lock of your hair worked into the centre. Cut yourself loose, or unpick it with a [[/check ability=dex dc=12]] check and keep a cord that always leans north.
  - id: fireflies-in-formation
    kind: odd
    weight: 2
    name: Fireflies in formation
    text: Fireflies hang over the plain in straight lines, marking out the streets and doorways of a town that is not there. You are lying in somebody's kitchen, and one small light is knocking at the door.
  - id: mushrooms-shouldering-up
    kind: helpful
    weight: 2
    name: Mushrooms shouldering up
    text: "Something cool nudges your wrist: field mushrooms are coming up all around you. The ones you are sure of make a day's food, and a [[/check ability=int skill=nat dc=10]] check sorts a second day's from the yellow-staining kind."
    gives: { food: 1 }
  - id: night-herder
    kind: helpful
    weight: 2
    name: The night herder
    text: A herder circling her cattle stops to ask whether you have seen a red heifer. Help call it in and she fills your cup with milk and tells you where the ford is, giving you advantage on your next check to find your way here.
  - id: crickets-fall-quiet
    kind: dangerous
    weight: 1
    name: Crickets fall quiet
    text: An enemy is stalking you through the grass, 50 feet to the north, and the crickets fall silent around it. The grass hides anyone who keeps low, on either side, until a [[/check ability=wis skill=prc dc=13]] check finds them by that silence.
  - id: drumming-in-the-ground
    kind: dangerous
    weight: 1
    name: Drumming in the ground
    text: The ground is drumming. Wild horses are stampeding at the camp, with an enemy 60 feet behind them. At the end of the first round, anyone not in the hollow 15 feet away must succeed on a [[/save ability=dex dc=12]] saving throw or take [[/damage formula=2d6 type=bludgeoning]] damage. The enemy arrives next.
  - id: your-own-trail
    kind: dangerous
    weight: 1
    name: Your own trail
    text: The lane trampled through the grass at dusk leads straight to your bed, and the enemy is 30 feet along it, with a clear run where everything else is difficult terrain.
  - id: under-the-lone-tree
    kind: dangerous
    weight: 1
    name: Under the lone tree
    text: The only tree on the plain belongs to an enemy, now 20 feet away and coming to object. A [[/check ability=str skill=ath dc=10]] check gets you into the branches. They will bear one person, and two for about a round, after which it is [[/damage formula=1d6 type=bludgeoning]] damage each.
  - id: red-line
    kind: dangerous
    weight: 1
    name: A red line
    text: A grass fire is drawing a red line across the night, and an enemy is fleeing it through your camp, 40 feet off. The flames arrive in four rounds, for [[/damage formula=2d6 type=fire]] damage. Two actions spent tearing up turf make a patch safe. Everybody will want it.
  - id: anthill
    kind: dangerous
    weight: 1
    name: The anthill
    text: An enemy charges from 20 feet and kicks the top off an anthill, and anyone who starts a turn lying down takes [[/damage formula=1d4 type=piercing]] damage.
  - id: seed-heads
    kind: dangerous
    weight: 1
    name: Seed heads
    text: An enemy comes from 40 feet away in a rolling cloud of pollen. Everyone must succeed on a [[/save ability=con dc=11]] saving throw or sneeze for a minute, unable to hide or take reactions.
  - id: dragging-tether
    kind: dangerous
    weight: 1
    name: The dragging tether
    text: A runaway pony gallops round the camp, trailing 30 feet of rope and a stake. The enemy that it ran from is 50 feet behind. Each round, everyone standing must succeed on a [[/save ability=dex dc=10]] saving throw or be tripped, until someone stops it with a [[/check ability=wis skill=ani dc=12]] check.
wilderness:
  - id: sentries-of-the-burrows
    kind: harmless
    weight: 2
    name: Sentries of the burrows
    text: A town of ground squirrels passes word of you from mound to mound in outraged squeaks. Cross it with a [[/check ability=dex skill=acr dc=10]] check, or lose a leg to the knee in someone's front hall.
  - id: great-crossing
    kind: harmless
    weight: 2
    name: The great crossing
    text: A herd of antelope is crossing your way, and you can see neither end of it. You could sit for an hour and watch. Or you could walk slowly into the stream, and let it part around you.
  - id: bustard-in-display
    kind: harmless
    weight: 2
    name: Bustard in display
    text: A bustard turns himself nearly inside out, all white plumes and swollen throat, and it dawns on you that this is for your benefit. Bow, flap back or let him down gently.
  - id: endless-furrow
    kind: odd
    weight: 2
    name: The endless furrow
    text: One fresh furrow runs from horizon to horizon, sown at every pace with a milk tooth. The ploughman is a dot to the east, and he has dropped his seed bag at your feet.
  - id: wind-in-a-pen
    kind: odd
    weight: 2
    name: Wind in a pen
    text: A ring of hurdles encloses a patch of grass that thrashes as if in a gale. The gate is tied with a ribbon, and when you come near, the wind inside whines and presses against it.
  - id: kite-without-a-flyer
    kind: odd
    weight: 2
    name: Kite without a flyer
    text: A kite string rises from a hole in the turf no wider than a finger, paying out and reeling in with evident skill. Pluck it, and a small voice below asks what the kite can see.
  - id: clutch-of-eggs
    kind: helpful
    weight: 2
    name: Clutch of eggs
    text: A guineafowl explodes from under your feet, leaving a communal nest of thirty eggs. Take a day's food without being missed, or search the tussocks with a [[/check ability=wis skill=sur dc=12]] check for a second day's.
    gives: { food: 1 }
  - id: shed-wheel
    kind: helpful
    weight: 2
    name: The shed wheel
    text: A carter sits beside a wagon with its wheel off, having seen nobody since yesterday. Lift the axle with a [[/check ability=str skill=ath dc=12]] check and she pays 2 gp. Fail, and she gives you an onion for the effort.
  - id: against-the-wind
    kind: dangerous
    weight: 1
    name: Against the wind
    text: The wind lays all the grass one way, except where an enemy is cutting through it towards you, 60 feet off. Attacks into the grass have disadvantage, and the one bare knoll is 40 feet ahead of you both.
  - id: waiting-vultures
    kind: dangerous
    weight: 1
    name: Waiting vultures
    text: Vultures stand in a patient ring round a dead ox and the enemy that killed it, 60 feet away. A [[/check ability=dex skill=ste dc=12]] check takes you past along a creek bed. If it comes to blows, the vultures are not particular. Anyone who falls prone is pecked for [[/damage formula=1d4 type=piercing]] damage.
  - id: burnt-strip
    kind: dangerous
    weight: 1
    name: The burnt strip
    text: An enemy sights you from 90 feet across a burnt strip that is still hot under the ash, where anyone who ends a turn without moving takes [[/damage formula=1d4 type=fire]] damage.
  - id: at-the-cattle-ford
    kind: dangerous
    weight: 1
    name: At the cattle ford
    text: An enemy bars the way out of a muddy ford, 30 feet ahead, with you in the middle of it. The water is difficult terrain. In [[/r 1d4]] rounds two hundred thirsty cattle come down the bank behind you, dealing [[/damage formula=2d4 type=bludgeoning]] damage to whoever is still in their drink.
  - id: locusts
    kind: dangerous
    weight: 1
    name: Locusts
    text: The enemy arrives from 30 feet inside a cloud of locusts, and nobody can see more than 10 feet for three rounds. Afterwards, anyone who fails a [[/check ability=wis skill=sur dc=11]] check finds that a day's food has left with the swarm.
  - id: buffalo-jump
    kind: dangerous
    weight: 1
    name: The buffalo jump
    text: An enemy is cutting off your retreat, 60 feet off, and is in no hurry. Old cairns line the way on both sides, drawing closer together. A [[/check ability=int skill=his dc=12]] check recalls that hunters built them to drive herds over a cliff. Otherwise the first to run finds the 20-foot drop, and [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: sword-grass
    kind: dangerous
    weight: 1
    name: Sword grass
    text: The enemy comes from 25 feet through grass taller than you are, which deals [[/damage formula=1d4 type=slashing]] damage to anyone who moves through it at more than half speed.
  - id: beekeepers-wagon
    kind: dangerous
    weight: 1
    name: The beekeeper's wagon
    text: An enemy has stopped a wagon of beehives 50 feet ahead, and the driver is begging everyone to be gentle. Any attack that misses within 10 feet of it breaks a hive, for [[/damage formula=1d6 type=piercing]] damage to all that close. She pays 5 gp if none is broken.
