terrain: Forest
wakes:
  - kind: harmless
    name: Acorn barrage
    text: Acorns bounce off your ribs, one at a time, from a dormouse's overfilled larder in the bough above. Shift your bedding, or gather up the spill and leave it where the owner can reach it.
  - kind: harmless
    name: Badger's right of way
    text: A badger stands at your feet, grumbling, because you are lying across a path its family has used for a century. Roll aside, or stay put and be climbed over.
  - kind: harmless
    name: Groaning beeches
    text: Two beeches have grown across each other and groan like a bad hinge whenever the air stirs. A DC 10 Strength (Athletics) check gets you up to pad the join with moss; fail, and you learn the tune.
  - kind: odd
    name: Green footprints
    text: Bare footprints, glowing with fungus, circle your bed and lead to a hollow elm. Follow them and you find a child's wooden shoe, still warm, and a space beside it for the other.
  - kind: odd
    name: The midnight axe
    text: An axe bites, a tree crashes down, and then the same tree falls again. Track the sound to an ancient stump with a rusted blade in it; a DC 12 Strength check pulls it free, and someone sighs with relief.
  - kind: odd
    name: Ivy measurements
    text: Ivy has laid itself neatly along your arm, around your chest and down your inside leg, and is now withdrawing. Hold still for the last measurement, or snap the stem and never learn what is being made.
  - kind: helpful
    name: Windfall pears
    text: Soft thuds lead you to a wild pear tree dropping its crop into the moss. You can gather a day's food before the slugs do, or two days' with a DC 10 Dexterity (Sleight of Hand) check among the drowsy wasps.
  - kind: helpful
    name: The charcoal burner
    text: A charcoal burner, walking to stay awake between turns at her kiln, nearly treads on you. Trade her some news and she explains the local blazes, giving you advantage on your next check to find your way in these woods.
  - kind: dangerous
    name: Bracken parting
    text: The bracken is parting in a slow line towards your bed, 40 feet off and closing. A fallen oak lies at your back, chest high, and you have time to get behind it or to arm yourself, but not both.
  - kind: dangerous
    name: Pigeons put up
    text: Roosting pigeons clatter out of one tree, then a nearer one, marking an approach now 60 feet away. You have not been found yet; a DC 13 Dexterity (Stealth) check gets you into the holly unseen.
  - kind: dangerous
    name: Across the brook
    text: A stone turns over in the brook, and you realise you have been watched from the far bank for some time. Between you and the threat lie 30 feet of shallows and one slimy log.
  - kind: dangerous
    name: Your pack moves
    text: Your pack is sliding away through the leaf litter, hauled by its strap towards a thicket 15 feet off. Grab it and you give yourself away; lie still and you can choose your moment.
wilderness:
  - kind: harmless
    name: Pigs at pannage
    text: Forty pigs with notched ears fill the path, crunching beech mast, while their herder snores against a trunk. Wade through and be thoroughly sniffed, or wake him and hear the pedigree of each.
  - kind: harmless
    name: The borrowed tune
    text: A jay follows you from branch to branch, imitating a creaking cart and a man's cough. Whistle it something; with a DC 12 Charisma (Performance) check, your tune goes into the repertoire.
  - kind: harmless
    name: Fallen giant
    text: A toppled lime blocks the track, its root plate standing as tall as a cottage. Walk the long way round through the nettles, or crawl under and add your mark to those cut in the underside.
  - kind: odd
    name: Door in the yew
    text: A painted door is set into a living yew, with a boot scraper and no handle. Knock, and a voice asks whether the war is over; it seems prepared to believe whatever you say.
  - kind: odd
    name: One winter tree
    text: A single ash stands bare and furred with frost, whatever the season around it. Reach into its hollow and make a DC 12 Constitution saving throw, taking 1d4 cold damage on a failure; either way, you draw out an iron key.
  - kind: odd
    name: Antlers in rows
    text: Shed antlers are planted in rows across a clearing, weeded and staked like beans, and some are budding. A full watering can stands by the last row, which is beginning to droop.
  - kind: helpful
    name: Split bee tree
    text: A broken limb has laid open a wild hive. With a DC 12 Wisdom (Animal Handling) check you ease out comb worth a day's food; on a failure you get it anyway, along with 1d4 piercing damage.
  - kind: helpful
    name: The fletcher's coppice
    text: A fletcher is struggling to bind more hazel rods than he can lift. Help him shoulder the load and he pays you with your choice of ten arrows, ten bolts or a well-seasoned quarterstaff.
  - kind: dangerous
    name: The sunken lane
    text: The path sinks between root-bound banks 10 feet high, and soil trickles from the lip ahead. An ambush waits up there, 30 feet on; you can back out, run the gap or climb the roots to meet it.
  - kind: dangerous
    name: Clearing already taken
    text: Through the last hazels you see a wrecked handcart and, 60 feet away, the cause of the wreck still busy with the load. You are unnoticed, and a DC 12 Dexterity (Stealth) check takes you round or closer.
  - kind: dangerous
    name: Trail gone double
    text: Doubling back for a missed turning, you find your own tracks freshly trampled over. The pursuit comes into view 80 feet away, leaving you a moment to pick between a climbable oak and a gap in the blackthorn.
  - kind: dangerous
    name: Round the timber stack
    text: You round a stack of felled trunks and meet trouble at 15 feet, with equal astonishment on both sides. One wedge holds the stack; a DC 13 Strength check, as an action, spills the logs between you.
