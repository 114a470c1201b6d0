terrain: Desert
wakes:
  - kind: harmless
    name: Jerboa in residence
    text: A jerboa is moving into your spare clothing, one mouthful of grass at a time. Tip it out now, or let it finish and negotiate in the morning.
  - kind: harmless
    name: The dune hums
    text: The dune above you begins to boom on one low note that you feel in your teeth. It is only sand sliding; climb up and come down on your heels, and you can play it yourself.
  - kind: harmless
    name: A boulder cracks
    text: A report like a snapped plank comes from a boulder splitting in the night's cold. Look inside and you are the first ever to see the small stone seashell at its heart.
  - kind: odd
    name: The vanished sea
    text: You wake to the creak of oars, and the keel of a galley slides by thirty feet overhead, where the sea used to be. A sounding line drags past your hand, slowly enough to catch.
  - kind: odd
    name: Sand keeps accounts
    text: With a dry scratching, columns of figures are writing themselves in the sand. A DC 12 Intelligence (Investigation) check shows them to be every mouthful of water you have drunk here, with a space left for your signature.
  - kind: odd
    name: The salt guest
    text: A kneeling figure of salt has appeared beside your bed, holding out an empty cup. Pour in a little water and it whispers the name of a buried city before it slumps; refuse, and it turns to face the next horizon.
  - kind: helpful
    name: One night's flowering
    text: A scent like cold melon wakes you as a cactus opens its flowers, with last season's fruit still hanging below. A DC 10 Wisdom (Survival) check picks a day's food; fail, and it also costs you 1 piercing damage.
  - kind: helpful
    name: Wild asses digging
    text: Wild asses are pawing a pit in the bend of a gully, and presently you hear them drinking. Wait your turn and deepen the hole by an arm's length, and you can fill your waterskin.
  - kind: dangerous
    name: Down the slip face
    text: Sand hisses down the dune behind you and heaps against your shoulder. The cause is 40 feet above and descending on you fast; the slope is difficult terrain, but hard gravel begins a few strides away.
  - kind: dangerous
    name: Salt crust breaking
    text: Out on the salt pan the crust is breaking, crack by crack, in a line that will end at your bed. You have 90 feet of warning and have not been seen, but the only cover is one low shelf of rock.
  - kind: dangerous
    name: Buried and waiting
    text: A drift that was not there when you lay down shifts, 20 feet away, and begins to shed its sand. You have a moment before the ambush knows you are awake, and a thorn brake stands within reach.
  - kind: dangerous
    name: Along the ruined wall
    text: Scraping travels along the other side of the mud-brick wall you are lying against, making for a breach 25 feet away. You can reach the breach first, or slip off with a DC 13 Dexterity (Stealth) check.
wilderness:
  - kind: harmless
    name: Beetle's labour
    text: A beetle is rolling a ball of dung up a dune, and by the tracks this is its ninth attempt. You could carry the ball to the top, although it may then start rolling it back.
  - kind: harmless
    name: Rolling thornbushes
    text: Dozens of dead thornbushes come bowling over the plain, one of them wearing a straw hat. A DC 10 Dexterity check snatches it as it passes, and it very nearly fits.
  - kind: harmless
    name: The distant tower
    text: The watchtower you have been approaching for an hour turns out to be a termite mound, shoulder high. Other deceived travellers have pushed buttons into it, and there is room for one of yours.
  - kind: odd
    name: Glass footprints
    text: A line of footprints crosses your path, each fused into green glass, and the newest still ticks with heat. Prise one up with a DC 12 Dexterity check, or take 1d4 fire damage and leave it in pieces.
  - kind: odd
    name: The stranded ferry
    text: A ferryman sits in a boat on a sea of gravel and asks a copper for the crossing. Pay, and he rows in place for a minute with great skill; walk past, and you find yourself soaked to the neck.
  - kind: odd
    name: An ear of sandstone
    text: The wind has uncovered a carved ear as big as a cart, its canal choked with sand. Dig it clear, and a voice far beneath your feet asks you to repeat the last four hundred years.
  - kind: helpful
    name: The capped cistern
    text: Three stacked stones mark a slab with a hand-worn edge. A DC 10 Strength check slides it off a cistern of cool water; fail, and you must dip patiently through the crack with a rag.
  - kind: helpful
    name: Salt caravan
    text: A string of camels halts while the drivers struggle with a slipped load. Lend a shoulder and they give you a day's dates and a headcloth, good for advantage on your next saving throw against heat.
  - kind: dangerous
    name: The held waterhole
    text: The only waterhole in sight lies in a bowl of red rock, and it has been claimed. You are 80 feet above the danger and unnoticed; a cleft leads down under cover, or you can go thirsty and go round.
  - kind: dangerous
    name: Keeping pace
    text: A speck on your back trail has stopped whenever you stopped, and now it has given up pretending. The gap is 150 feet and shrinking, and a flat-topped rock with one way up stands 60 feet ahead.
  - kind: dangerous
    name: Slot canyon
    text: The canyon narrows until you can touch both walls, and the sound of an approach comes round the bend 30 feet ahead. You have been heard too; a DC 12 Strength (Athletics) check gets you up to a ledge.
  - kind: dangerous
    name: Among the tomb fronts
    text: You are passing a row of rock-cut tombs when danger spills from a doorway you have already passed, 35 feet behind. Fallen columns give half cover here, and the road ahead is open but bare.
