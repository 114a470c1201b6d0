terrain: Forest
wakes:
  - id: acorn-barrage
    kind: harmless
    weight: 2
    name: Acorn barrage
    text: Acorns bounce off your ribs, one at a time, from a dormouse's overfilled larder in the bough above. Shift your bedding, or gather up the spill and leave it where the owner can reach it.
  - id: badgers-right-of-way
    kind: harmless
    weight: 2
    name: Badger's right of way
    text: A badger, grumbling, climbs over you rather than leave a path its family has used for a century.
  - id: groaning-beeches
    kind: harmless
    weight: 2
    name: Groaning beeches
    text: Two beeches have grown across each other and groan like a bad hinge whenever the air stirs. A [[/check ability=str skill=ath dc=10]] check gets you up to pad the join with moss; fail, and you learn the tune.
  - id: green-footprints
    kind: odd
    weight: 2
    name: Green footprints
    text: Bare footprints, glowing with fungus, circle your bed and lead to a hollow elm. Follow them and you find a child's wooden shoe, still warm, and a space beside it for the other.
  - id: midnight-axe
    kind: odd
    weight: 2
    name: The midnight axe
    text: An axe bites, a tree crashes down, and then the same tree falls again. Track the sound to an ancient stump with a rusted blade in it; a [[/check ability=str dc=12]] check pulls it free, and someone sighs with relief.
  - id: ivy-measurements
    kind: odd
    weight: 2
    name: Ivy measurements
    text: Ivy has laid itself neatly along your arm, around your chest and down your inside leg, and is now withdrawing. Hold still for the last measurement, or snap the stem and never learn what is being made.
  - id: windfall-pears
    kind: helpful
    weight: 2
    name: Windfall pears
    text: Soft thuds lead you to a wild pear tree dropping its crop into the moss. You can gather a day's food before the slugs do, or two days' with a [[/check ability=dex skill=slt dc=10]] check among the drowsy wasps.
    gives: { food: 1 }
  - id: charcoal-burner
    kind: helpful
    weight: 2
    name: The charcoal burner
    text: A charcoal burner, walking to stay awake between turns at her kiln, nearly treads on you. Trade her some news and she explains the local blazes, giving you advantage on your next check to find your way in these woods.
  - id: bracken-parting
    kind: dangerous
    weight: 1
    name: Bracken parting
    text: An enemy is creeping through the bracken towards the camp, 40 feet off. Anything in the bracken has half cover, and the only bare ground is the patch you chose to sleep on.
  - id: pigeons-put-up
    kind: dangerous
    weight: 1
    name: Pigeons put up
    text: Roosting pigeons clatter out of one tree, then a nearer one, then yours. The enemy that startled them is 30 feet away. For the first round the air is all wings, and ranged attacks have disadvantage.
  - id: across-the-brook
    kind: dangerous
    weight: 1
    name: Across the brook
    text: The enemy comes over the brook, 30 feet away, where one slimy log is the only dry crossing and anyone hit while on it must succeed on a [[/save ability=dex dc=12]] saving throw or go in.
  - id: your-pack-moves
    kind: dangerous
    weight: 1
    name: Your pack moves
    text: An enemy has a pack by the strap, and is hauling it towards a thicket 15 feet off. Its owner can win it back with a [[/check ability=str skill=ath dc=12]] check, as an action. That means standing within reach of the thief. After two rounds the pack is in the thorns, and so is the fight.
  - id: widow-maker
    kind: dangerous
    weight: 1
    name: The widow-maker
    text: "An enemy blunders into the dead elm 20 feet away, and the limb above the camp cracks. At the end of the second round it falls: anyone still by the bedding must succeed on a [[/save ability=dex dc=12]] saving throw or take [[/damage formula=2d6 type=bludgeoning]] damage."
  - id: hornets-as-well
    kind: dangerous
    weight: 1
    name: Hornets as well
    text: On its way in, from 25 feet off, the enemy goes through a hornets' nest. The hornets blame everybody. Whoever ends a turn without having moved 10 feet takes [[/damage formula=1d4 type=piercing]] damage, on either side.
  - id: puffball-ring
    kind: dangerous
    weight: 1
    name: Puffball ring
    text: The enemy charges from 30 feet through a bed of ripe puffballs, and everyone in the camp must succeed on a [[/save ability=con dc=11]] saving throw or be blinded until the end of their first turn.
  - id: poachers-wires
    kind: dangerous
    weight: 1
    name: The poacher's wires
    text: An enemy is 40 feet away and picking its way in with curious care. A poacher has wired every gap in this thicket. Anyone who leaves the camp must succeed on a [[/check ability=wis skill=prc dc=12]] check or be restrained by the ankle until they spend an action on the knot. It was luck that got you in.
wilderness:
  - id: pigs-at-pannage
    kind: harmless
    weight: 2
    name: Pigs at pannage
    text: Forty pigs with notched ears fill the path, crunching beech mast, while their herder snores against a trunk. Wade through and be thoroughly sniffed, or wake him and hear the pedigree of each.
  - id: borrowed-tune
    kind: harmless
    weight: 2
    name: The borrowed tune
    text: A jay follows you from branch to branch, imitating a creaking cart and a man's cough. Whistle it something; with a [[/check ability=cha skill=prf dc=12]] check, your tune goes into the repertoire.
  - id: fallen-giant
    kind: harmless
    weight: 2
    name: Fallen giant
    text: A toppled lime blocks the track. The way round is all nettles. The way under is on your stomach, past the initials of everyone else who disliked nettles.
  - id: door-in-the-yew
    kind: odd
    weight: 2
    name: Door in the yew
    text: A painted door is set into a living yew, with a boot scraper and no handle. Knock, and a voice asks whether the war is over; it seems prepared to believe whatever you say.
  - id: one-winter-tree
    kind: odd
    weight: 2
    name: One winter tree
    text: A single ash stands bare and furred with frost, whatever the season around it. Reach into its hollow and make a [[/save ability=con dc=12]] saving throw, taking [[/damage formula=1d4 type=cold]] damage on a failure; either way, you draw out an iron key.
  - id: antlers-in-rows
    kind: odd
    weight: 2
    name: Antlers in rows
    text: Shed antlers are planted in rows across a clearing, weeded and staked like beans, and some are budding. A full watering can stands by the last row, which is beginning to droop.
  - id: split-bee-tree
    kind: helpful
    weight: 2
    name: Split bee tree
    text: A broken limb has laid open a wild hive. With a [[/check ability=wis skill=ani dc=12]] check you ease out comb worth a day's food; on a failure you get it anyway, along with [[/damage formula=1d4 type=piercing]] damage.
    gives: { food: 1 }
  - id: fletchers-coppice
    kind: helpful
    weight: 2
    name: The fletcher's coppice
    text: A fletcher is struggling to bind more hazel rods than he can lift. Help him shoulder the load and he pays you with your choice of ten arrows, ten bolts or a well-seasoned quarterstaff.
  - id: sunken-lane
    kind: dangerous
    weight: 1
    name: The sunken lane
    text: The path sinks between root-bound banks 10 feet high, and an enemy lies in wait on top, 30 feet ahead. It has half cover up there. A [[/check ability=str skill=ath dc=12]] check climbs the roots; fail, and they come away and leave you prone in the lane.
  - id: clearing-already-taken
    kind: dangerous
    weight: 1
    name: Clearing already taken
    text: A handcart lies wrecked 60 feet away, with the enemy that wrecked it still busy among the load. The carter is underneath, keeping very quiet. She will be found in three rounds. A [[/check ability=dex skill=ste dc=12]] check gets you to her first, or safely past.
  - id: trail-gone-double
    kind: dangerous
    weight: 1
    name: Trail gone double
    text: Doubling back for a missed turning, you meet what has been following you, 40 feet away, with blackthorn on both sides that deals [[/damage formula=1d4 type=piercing]] damage for every 5 feet forced through it.
  - id: round-the-timber-stack
    kind: dangerous
    weight: 1
    name: Round the timber stack
    text: "You round a stack of felled trunks and meet an enemy at 15 feet. One wedge holds the stack: a [[/check ability=str dc=13]] check, as an action, spills it for [[/damage formula=2d6 type=bludgeoning]] damage to everyone downhill, which at present is you."
  - id: charcoal-mound
    kind: dangerous
    weight: 1
    name: The charcoal mound
    text: An enemy breaks from the trees 40 feet away, across a low turfed mound that is quietly smoking. It is a charcoal kiln. Whoever steps on it must succeed on a [[/save ability=dex dc=12]] saving throw or go through for [[/damage formula=2d4 type=fire]] damage.
  - id: somebodys-pit
    kind: dangerous
    weight: 1
    name: Somebody's pit
    text: The enemy waits 30 feet up the path, beyond a suspiciously tidy patch of leaves where the first to cross must succeed on a [[/save ability=dex dc=13]] saving throw or drop 10 feet for [[/damage formula=1d6 type=bludgeoning]] damage.
  - id: treed
    kind: dangerous
    weight: 1
    name: Treed
    text: A mushroom picker calls a polite warning from high in a birch. The enemy that chased him up is at the foot of it, 50 feet from you. The birch is thin, and bending. In [[/r 1d4]] rounds it will set him down.
  - id: rookery-tells
    kind: dangerous
    weight: 1
    name: The rookery tells
    text: A flock of rooks follows you overhead, announcing your position to the whole wood, and an enemy that heard them is now 60 feet away. Nobody can hide until the birds are bought off with a day's food or a [[/check ability=wis skill=ani dc=13]] check.
