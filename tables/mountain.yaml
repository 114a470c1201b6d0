terrain: Mountain
wakes:
  - kind: harmless
    name: Goat wants straps
    text: A mountain goat is eating the sweat-salted strap of your pack, without hurry or shame. Win it back with a DC 10 Wisdom (Animal Handling) check, or haul, and recover it an inch shorter.
  - kind: harmless
    name: Far-off rockfall
    text: A buttress lets go across the valley, and the boulders strike sparks all the way down. You are well clear; watch to the end, or get up and take a thoughtful look at what you are lying under.
  - kind: harmless
    name: Pika's haystack
    text: A pika is shrieking at you from a foot away, because your pillow is its winter hay. Give it back, or keep it and feel it being withdrawn one stalk at a time.
  - kind: odd
    name: Peaks in conversation
    text: A rumble from the summit above is answered by another peak, in what are unmistakably sentences. With a DC 13 Wisdom (Insight) check you gather that yours is complaining of an itch, about where you are lying.
  - kind: odd
    name: The rope's end
    text: A frozen rope drops beside you from the darkness, and a cheerful voice calls down that it is your turn. The knots are of a kind nobody has tied for a century; climb, and you find only a piton and a name.
  - kind: odd
    name: Stones going home
    text: Pebbles are rolling uphill past your head, in single file, back to the crag they fell from. One is trapped under your pack and clicking; free it, or keep a stone that always strains towards this summit.
  - kind: helpful
    name: Crystal pocket
    text: Frost pops a flake off the rock wall, opening a pocket of smoky quartz. A DC 12 Dexterity check works out a whole crystal worth 3 gp; on a failure you get chips worth 5 sp.
  - kind: helpful
    name: The early porter
    text: A porter starting long before dawn sets down a load twice her size and asks to share your ledge. Make room, and she shows you a resting step that gives you advantage on your next Strength (Athletics) check to climb.
  - kind: dangerous
    name: Along the ledge
    text: Stones are dropping off the ledge that leads to your bed, each one nearer. The threat is 40 feet away and knows you are here, but must come round a corner where the shelf is only 5 feet wide.
  - kind: dangerous
    name: Scree running
    text: The scree above you starts to run, with an attack riding down behind it from 60 feet up. Get under the overhang beside you with a DC 11 Dexterity saving throw, or take 1d4 bludgeoning damage from the first stones.
  - kind: dangerous
    name: The gap goes dark
    text: The wind through the gap in your sheltering boulders stops, because the gap has been filled. Danger is 15 feet away and has not yet made you out; a narrow chimney behind you leads to the top of the rocks.
  - kind: dangerous
    name: On the switchbacks
    text: A clatter carries up from the zigzag path, 30 feet below you but 150 by the bends. The threat is climbing steadily, unaware of you, and you have time to hide, clear out or line up some rocks.
wilderness:
  - kind: harmless
    name: Chough escort
    text: A pair of choughs tumble alongside you, riding the updraught at the level of your knees. Toss a crumb over the edge and they take it upside down, then fetch their relations.
  - kind: harmless
    name: The summit tin
    text: A dented tin in a cairn holds a roll of names and remarks, most of them about knees. Add your own, and note that one person has signed forty times, each time swearing never again.
  - kind: harmless
    name: Waterfall blown back
    text: A thin waterfall leaps off the cliff ahead, meets the wind and comes down on the path in bucketfuls. Time your run with a DC 11 Wisdom (Perception) check, or arrive on the other side very much awake.
  - kind: odd
    name: Ship on the col
    text: A fishing boat sits wedged in the pass, its nets out and its barnacles still alive. The skipper leans over to ask whether you think the tide will be long.
  - kind: odd
    name: The hermit's basket
    text: A basket descends the cliff on a cord, holding a slate that reads 'I have forgotten the question'. Chalk one and send it up; after a long pause, you hear either weeping or laughter.
  - kind: odd
    name: The frozen shout
    text: A bubble the size of a head is trapped in a tongue of old ice, quivering. Crack it and a voice from long ago bellows that the silver is under the third cairn; from here you can see two.
  - kind: helpful
    name: Iron rungs
    text: Old miners' rungs climb a cliff that would take hours to go round, and a grappling hook hangs at the top for the taking. Spot the loose rung with a DC 10 Wisdom (Perception) check, or slip for 1 bludgeoning damage.
  - kind: helpful
    name: Pilgrims' niche
    text: A wayside shrine holds barley cakes and felt mittens under a carved instruction to take what you need. Have a day's food, or the mittens for advantage on your next saving throw against cold.
  - kind: dangerous
    name: The pass is held
    text: The pass narrows to a notch, and the notch is occupied, 90 feet up a bare slope. You have been seen and are being waited for; a gully on the left offers a hidden way up with a DC 13 Strength (Athletics) check.
  - kind: dangerous
    name: Halfway across
    text: "The rope bridge gives a lurch that is none of your doing: trouble has reached the end you just left, 40 feet back. Solid rock is 20 feet ahead, and the planks allow only single file."
  - kind: dangerous
    name: Beside the tarn
    text: You look over a lip of moraine and find danger at the edge of a tarn, 70 feet below, among the remains of someone's baggage. You are unnoticed, and boulders as big as barns run all the way round the shore.
  - kind: dangerous
    name: Over the top
    text: You get your elbows over the top of a rock step and find the terrace taken, the threat 20 feet off and already moving. Haul yourself up beside a stunted pine, or drop back to the broad shelf 6 feet below.
