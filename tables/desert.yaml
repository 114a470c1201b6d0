terrain: Desert
wakes:
  - id: jerboa-in-residence
    kind: harmless
    weight: 2
    name: Jerboa in residence
    text: A jerboa is moving into your spare clothing, one mouthful of grass at a time. Tip it out now, or let it finish and negotiate in the morning.
  - id: dune-hums
    kind: harmless
    weight: 2
    name: The dune hums
    text: The dune above you begins to boom on one low note that you feel in your teeth. It is only sand sliding; climb up and come down on your heels, and you can play it yourself.
  - id: boulder-cracks
    kind: harmless
    weight: 2
    name: A boulder cracks
    text: A report like a snapped plank brings you upright. A boulder has split in the night's cold. You are the first ever to see the small stone seashell at its heart.
  - id: vanished-sea
    kind: odd
    weight: 2
    name: The vanished sea
    text: You wake to the creak of oars, and the keel of a galley slides by 30 feet overhead, where the sea used to be. A sounding line drags past your hand, slowly enough to catch.
  - id: sand-keeps-accounts
    kind: odd
    weight: 2
    name: Sand keeps accounts
    text: With a dry scratching, columns of figures are writing themselves in the sand. A [[/check ability=int skill=inv dc=12]] check shows them to be every mouthful of water you have drunk here, with a space left for your signature.
  - id: salt-guest
    kind: odd
    weight: 2
    name: The salt guest
    text: A kneeling figure of salt has appeared beside your bed, holding out an empty cup. Pour in a little water and it whispers the name of a buried city before it slumps; refuse, and it turns to face the next horizon.
  - id: one-nights-flowering
    kind: helpful
    weight: 2
    name: One night's flowering
    text: A scent like cold melon wakes you as a cactus opens its flowers, with last season's fruit still hanging below. There is a day's food on it, and a [[/check ability=wis skill=sur dc=10]] check picks it without taking [[/damage formula=1 type=piercing]] damage.
    gives: { food: 1 }
  - id: wild-asses-digging
    kind: helpful
    weight: 2
    name: Wild asses digging
    text: Wild asses have pawed a pit in the bend of a gully, and if you wait your turn it will yield a day's water.
    gives: { water: 1 }
  - id: down-the-slip-face
    kind: dangerous
    weight: 1
    name: Down the slip face
    text: The enemy comes down the dune from 40 feet above and brings the dune with it. Everyone in the camp must succeed on a [[/save ability=str dc=11]] saving throw or be buried to the waist, restrained until they spend an action digging.
  - id: salt-crust-breaking
    kind: dangerous
    weight: 1
    name: Salt crust breaking
    text: An enemy is crossing the salt flat, 60 feet from the camp, and the crust cracks at every step. There is brine under it. Anyone who stays on one spot for two turns goes through, and takes [[/damage formula=1d4 type=slashing]] damage from the edges.
  - id: buried-and-waiting
    kind: dangerous
    weight: 1
    name: Buried and waiting
    text: A drift that was not there at dusk sheds its sand and turns out to be an enemy, 15 feet away, between you and where you left the water.
  - id: along-the-ruined-wall
    kind: dangerous
    weight: 1
    name: Along the ruined wall
    text: An enemy is scraping along the far side of the mud-brick wall that shelters the camp. It is making for a breach 25 feet away. The wall is very old. A [[/check ability=str skill=ath dc=13]] check, as an action, tips it over for [[/damage formula=2d6 type=bludgeoning]] damage; fail, and it falls on your side.
  - id: cholla-in-the-dark
    kind: dangerous
    weight: 1
    name: Cholla in the dark
    text: An enemy comes from 30 feet away through a stand of jumping cactus, scattering the joints all over the camp. Anyone who moves without a light takes [[/damage formula=1d4 type=piercing]] damage for every 10 feet.
  - id: rain-somewhere-else
    kind: dangerous
    weight: 1
    name: Rain somewhere else
    text: The enemy is running down the dry wash, 60 feet from the camp, and there is a rumble behind. It has rained in the hills. In three rounds, anyone not up the bank must succeed on a [[/save ability=str dc=13]] saving throw or take [[/damage formula=2d6 type=bludgeoning]] damage. Any pack left below goes a mile downstream.
  - id: smell-of-water
    kind: dangerous
    weight: 1
    name: The smell of water
    text: An enemy has smelt your water from miles off and is now 30 feet from the skins, where it will spill a day's supply every round until it is driven off.
  - id: stars-go-out
    kind: dangerous
    weight: 1
    name: The stars go out
    text: A wall of dust is putting out the stars, and an enemy is running just ahead of it, 50 feet away. From the second round nobody can see beyond 10 feet. Anyone with an uncovered face must then succeed on a [[/save ability=con dc=11]] saving throw or lose an action to coughing.
wilderness:
  - id: beetles-labour
    kind: harmless
    weight: 2
    name: Beetle's labour
    text: A beetle is rolling a ball of dung up a dune, and by the tracks this is its ninth attempt. You could carry the ball to the top, although it may then start rolling it back.
  - id: rolling-thornbushes
    kind: harmless
    weight: 2
    name: Rolling thornbushes
    text: Dozens of dead thornbushes come bowling over the plain, one of them wearing a straw hat. A [[/check ability=dex dc=10]] check snatches it as it passes, and it very nearly fits.
  - id: distant-tower
    kind: harmless
    weight: 2
    name: The distant tower
    text: The watchtower you have been approaching for an hour turns out to be a termite mound, shoulder high.
  - id: glass-footprints
    kind: odd
    weight: 2
    name: Glass footprints
    text: A line of footprints crosses your path, each fused into green glass, and the newest still ticks with heat. Prise one up with a [[/check ability=dex dc=12]] check, or take [[/damage formula=1d4 type=fire]] damage and leave it in pieces.
  - id: stranded-ferry
    kind: odd
    weight: 2
    name: The stranded ferry
    text: A ferryman sits in a boat on a sea of gravel and asks a copper for the crossing. Pay, and he rows in place for a minute with great skill; walk past, and you find yourself soaked to the neck.
  - id: ear-of-sandstone
    kind: odd
    weight: 2
    name: An ear of sandstone
    text: The wind has uncovered a carved ear as big as a cart, its canal choked with sand. Dig it clear, and a voice far beneath your feet asks you to repeat the last four hundred years.
  - id: capped-cistern
    kind: helpful
    weight: 2
    name: The capped cistern
    text: Three stacked stones mark a slab with a hand-worn edge, and under it is a cistern. A rag dipped patiently through the crack gets you two days' water. A [[/check ability=str dc=10]] check slides the slab off and gets you a wash as well.
    gives: { water: 2 }
  - id: salt-caravan
    kind: helpful
    weight: 2
    name: Salt caravan
    text: A string of camels halts while the drivers struggle with a slipped load. Lend a shoulder and they give you a day's food in dates, and a headcloth that is good for advantage on your next saving throw against heat.
    gives: { food: 1 }
  - id: held-waterhole
    kind: dangerous
    weight: 1
    name: The held waterhole
    text: The only waterhole in sight lies 80 feet below in a bowl of red rock, and an enemy is guarding it. A [[/check ability=dex skill=ste dc=13]] check takes you down a cleft unseen. Going round costs everyone a day's water.
  - id: keeping-pace
    kind: dangerous
    weight: 1
    name: Keeping pace
    text: The enemy that has been following you has given up hiding, and is 150 feet behind. A flat-topped rock with one way up stands 90 feet ahead, and anyone who dashes in this heat must succeed on a [[/save ability=con dc=10]] saving throw or gain a level of exhaustion.
  - id: slot-canyon
    kind: dangerous
    weight: 1
    name: Slot canyon
    text: An enemy comes round the bend 30 feet ahead in a canyon one body wide, where the only way past anyone is over their head, with a [[/check ability=str skill=ath dc=12]] check.
  - id: among-the-tomb-fronts
    kind: dangerous
    weight: 1
    name: Among the tomb fronts
    text: An enemy comes out of a rock-cut tomb that you have already passed, 35 feet behind. The next doorway would be easy to hold. Its threshold is suspiciously unworn. A [[/check ability=int skill=inv dc=12]] check finds the plate before the darts deal [[/damage formula=2d4 type=piercing]] damage.
  - id: nearer-than-it-looks
    kind: dangerous
    weight: 1
    name: Nearer than it looks
    text: The mirage puts the enemy half a mile off and upside down, but the distance is 40 feet. Every attack beyond 10 feet has disadvantage until its maker spends an action on a successful [[/check ability=wis skill=prc dc=12]] check.
  - id: dust-devil
    kind: dangerous
    weight: 1
    name: The dust devil
    text: The enemy comes from 50 feet, and a dust devil is arriving too. At the end of each round it crosses one combatant, picked at random. They must succeed on a [[/save ability=str dc=12]] saving throw or be thrown 10 feet and land prone.
  - id: black-glass
    kind: dangerous
    weight: 1
    name: Black glass
    text: The enemy closes from 40 feet over a field of broken obsidian, where every fall costs [[/damage formula=1d6 type=slashing]] damage.
  - id: last-camel
    kind: dangerous
    weight: 1
    name: The last camel
    text: A merchant stands on top of her kneeling camel, laying about her with a parasol. An enemy is circling her, 80 feet from you. In three rounds the camel will bolt. It is carrying all her water, and she will then need half of yours.
