terrain: Mountain
wakes:
  - id: goat-wants-straps
    kind: harmless
    weight: 2
    name: Goat wants straps
    text: A mountain goat is eating the sweat-salted strap of your pack, without hurry or shame. Win it back with a [[/check ability=wis skill=ani dc=10]] check, or haul, and recover it an inch shorter.
  - id: far-off-rockfall
    kind: harmless
    weight: 2
    name: Far-off rockfall
    text: A buttress lets go across the valley, and the boulders strike sparks all the way down. You are well clear; watch to the end, or get up and take a thoughtful look at what you are lying under.
  - id: pikas-haystack
    kind: harmless
    weight: 2
    name: Pika's haystack
    text: A pika is shrieking at you from a foot away, because your pillow is its winter hay.
  - id: peaks-in-conversation
    kind: odd
    weight: 2
    name: Peaks in conversation
    text: A rumble from the summit above is answered by another peak, in what are unmistakably sentences. With a [[/check ability=wis skill=ins dc=13]] check you gather that yours is complaining of an itch, about where you are lying.
  - id: ropes-end
    kind: odd
    weight: 2
    name: The rope's end
    text: A frozen rope drops beside you from the darkness, and a cheerful voice calls down that it is your turn. The knots are of a kind nobody has tied for a century; climb, and you find only a piton and a name.
  - id: stones-going-home
    kind: odd
    weight: 2
    name: Stones going home
    text: Pebbles are rolling uphill past your head, in single file, back to the crag they fell from. One is trapped under your pack and clicking; free it, or keep a stone that always strains towards this summit.
  - id: crystal-pocket
    kind: helpful
    weight: 2
    name: Crystal pocket
    text: Frost pops a flake off the rock wall, opening a pocket of smoky quartz. A [[/check ability=dex dc=12]] check works out a whole crystal worth 3 gp; on a failure you get chips worth 5 sp.
  - id: early-porter
    kind: helpful
    weight: 2
    name: The early porter
    text: A porter starting long before dawn sets down a load twice her size and asks to share your ledge. Make room, and she shows you a resting step that gives you advantage on your next Strength (Athletics) check to climb.
  - id: along-the-ledge
    kind: dangerous
    weight: 1
    name: Along the ledge
    text: An enemy is coming along the ledge that leads to the camp, 40 feet away, knocking stones into the dark. The shelf is 5 feet wide. Anyone hit on it must succeed on a [[/save ability=str dc=11]] saving throw or drop to the next one for [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: scree-running
    kind: dangerous
    weight: 1
    name: Scree running
    text: The scree above the camp starts to run, with the enemy riding down behind it from 60 feet, and everyone must succeed on a [[/save ability=dex dc=11]] saving throw or take [[/damage formula=1d6 type=bludgeoning]] damage from the first stones.
  - id: gap-goes-dark
    kind: dangerous
    weight: 1
    name: The gap goes dark
    text: The wind through the gap in your sheltering boulders stops, because the gap has been filled. An enemy is 15 feet away. There is no room in here to swing anything two-handed. The other way out is up a crack in the rock, which takes a [[/check ability=str skill=ath dc=12]] check.
  - id: on-the-switchbacks
    kind: dangerous
    weight: 1
    name: On the switchbacks
    text: An enemy is on the zigzag path, 30 feet below the camp but 150 by the bends. Each rock rolled with a [[/check ability=str skill=ath dc=12]] check deals [[/damage formula=1d8 type=bludgeoning]] damage, and takes away a piece of tomorrow's path.
  - id: loaded-slope
    kind: dangerous
    weight: 1
    name: The loaded slope
    text: The enemy is crossing the snowfield above the camp, 60 feet up, and the snowfield has begun to creak. Thunder, a shout or the end of the fourth round will bring it down. Anyone not behind the big rock must then succeed on a [[/save ability=str dc=13]] saving throw or take [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: thin-air
    kind: dangerous
    weight: 1
    name: Thin air
    text: The enemy comes from 30 feet, at a height where anyone who fights three rounds running must succeed on a [[/save ability=con dc=11]] saving throw or spend the fourth just breathing.
  - id: over-the-edge
    kind: dangerous
    weight: 1
    name: Over the edge
    text: An enemy arrives from 20 feet away and sends a pack rolling. It stops on the brink, held by one strap and a tuft. It will go at the end of the second round. A [[/check ability=dex dc=11]] check, as an action, saves its owner a two-hour climb.
  - id: black-ice
    kind: dangerous
    weight: 1
    name: Black ice
    text: Meltwater has crept across the rocks since dusk and frozen, all round the camp and under the enemy 30 feet away. Anyone who moves more than 10 feet in a turn must succeed on a [[/save ability=dex dc=12]] saving throw or fall prone.
wilderness:
  - id: chough-escort
    kind: harmless
    weight: 2
    name: Chough escort
    text: A pair of choughs tumble alongside you, riding the updraught at the level of your knees. Toss a crumb over the edge and they take it upside down, then fetch their relations.
  - id: summit-tin
    kind: harmless
    weight: 2
    name: The summit tin
    text: A dented tin in a cairn holds a roll of names and remarks, most of them about knees. There is room for yours. One person has signed forty times. Each time, they swear never again.
  - id: waterfall-blown-back
    kind: harmless
    weight: 2
    name: Waterfall blown back
    text: A thin waterfall leaps off the cliff ahead, meets the wind and comes down on the path in bucketfuls. Time your run with a [[/check ability=wis skill=prc dc=11]] check, or arrive on the other side very much awake.
  - id: ship-on-the-col
    kind: odd
    weight: 2
    name: Ship on the col
    text: A fishing boat sits wedged in the pass, its nets out and its barnacles still alive. The skipper leans over to ask whether you think the tide will be long.
  - id: hermits-basket
    kind: odd
    weight: 2
    name: The hermit's basket
    text: A basket descends the cliff on a cord, holding a slate that reads 'I have forgotten the question'. Chalk one and send it up; after a long pause, you hear either weeping or laughter.
  - id: frozen-shout
    kind: odd
    weight: 2
    name: The frozen shout
    text: A bubble the size of a head is trapped in a tongue of old ice, quivering. Crack it and a voice from long ago bellows that the silver is under the third cairn; from here you can see two.
  - id: iron-rungs
    kind: helpful
    weight: 2
    name: Iron rungs
    text: Old miners' rungs climb a cliff that would take hours to go round, and a grappling hook hangs at the top for the taking. Spot the loose rung with a [[/check ability=wis skill=prc dc=10]] check, or slip for [[/damage formula=1 type=bludgeoning]] damage.
  - id: pilgrims-niche
    kind: helpful
    weight: 2
    name: Pilgrims' niche
    text: A wayside shrine holds barley cakes and felt mittens under a carved instruction to take what you need. The cakes are a day's food, and the mittens give advantage on your next saving throw against cold.
    gives: { food: 1 }
  - id: pass-is-held
    kind: dangerous
    weight: 1
    name: The pass is held
    text: An enemy holds the pass, 90 feet up a bare slope, and stones are already coming down. Anyone who ends a turn in the open must succeed on a [[/save ability=dex dc=11]] saving throw or take [[/damage formula=1d6 type=bludgeoning]] damage. A gully on the left is sheltered, and climbing it takes a [[/check ability=str skill=ath dc=13]] check.
  - id: halfway-across
    kind: dangerous
    weight: 1
    name: Halfway across
    text: The rope bridge gives a lurch that is none of your doing. An enemy has stepped on to it 40 feet behind you, and the far side is 40 feet ahead. The ropes will stand three rounds of this. Anyone still aboard then swings into the cliff for [[/damage formula=2d6 type=bludgeoning]] damage.
  - id: beside-the-tarn
    kind: dangerous
    weight: 1
    name: Beside the tarn
    text: An enemy is going through someone's baggage beside a mountain lake, 70 feet below. The someone is on a rock in the middle, blue with cold, and swimming out costs [[/damage formula=1d6 type=cold]] damage each way.
  - id: over-the-top
    kind: dangerous
    weight: 1
    name: Over the top
    text: You get your elbows over a rock step and find an enemy 20 feet off, with both your hands busy until you pull yourself up with a [[/check ability=str skill=ath dc=12]] check.
  - id: wind-gap
    kind: dangerous
    weight: 1
    name: The wind gap
    text: The enemy meets you at 40 feet on a saddle where the wind comes through like a cart. Ranged attacks have disadvantage. At the end of each round, anyone standing must succeed on a [[/save ability=str dc=10]] saving throw or be pushed 10 feet towards the drop, which is 25 feet away.
  - id: humming-ridge
    kind: dangerous
    weight: 1
    name: The humming ridge
    text: An enemy bars the ridge 50 feet ahead, just as your hair lifts and every buckle starts to hum. In [[/r 1d4]] rounds, whoever stands highest takes [[/damage formula=2d8 type=lightning]] damage.
  - id: mule-train
    kind: dangerous
    weight: 1
    name: The mule train
    text: Six laden mules are bolting down the path, 40 feet ahead of the enemy, and anyone who fails a [[/save ability=dex dc=12]] saving throw is carried 30 feet back the way they came.
  - id: cloud-comes-down
    kind: dangerous
    weight: 1
    name: Cloud comes down
    text: You get one good look at the enemy, 60 feet along the crest. Then the cloud comes down. Nobody can see past 5 feet. Anyone who moves at more than half speed must succeed on a [[/check ability=wis skill=sur dc=12]] check or step off something, for [[/damage formula=1d6 type=bludgeoning]] damage.
