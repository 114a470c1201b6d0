terrain: Coastal
wakes:
  - kind: harmless
    name: Crab with a spoon
    text: A steady clinking turns out to be a shore crab dragging a spoon across the pebbles, possibly yours. Contest the matter, or follow it to a crevice holding eleven more.
  - kind: harmless
    name: The seal's snore
    text: A seal has hauled out a few yards away and snores like a saw in wet timber. Clap and it leaves with a wounded look; let it be and two more join it.
  - kind: harmless
    name: Shearwaters come home
    text: The turf under you erupts in cackling as shearwaters return to their burrows. One stands on your chest, waiting, until you work out whose doorway you are lying on.
  - kind: odd
    name: Roll call offshore
    text: Out beyond the surf a bosun is calling a roll, and each name is answered from under the water. The last name is yours, and he calls it twice more with growing impatience.
  - kind: odd
    name: The tide waits
    text: "Silence wakes you: one wave has stopped in the act of breaking, with a herring hanging inside it. You have about a minute to touch it, take the fish or stand well back."
  - kind: odd
    name: A folded sealskin
    text: Someone has tucked a damp, folded sealskin beneath your head, and lanterns are searching the far end of the beach. Keep it hidden until they pass, or call them over and ask whose it is.
  - kind: helpful
    name: Sprats ashore
    text: A sound like applause is a shoal of sprats flinging itself on to the sand ahead of the mackerel. Scoop quickly and you have a day's food, or two days' with a DC 10 Dexterity check.
  - kind: helpful
    name: The bait digger
    text: A bait digger prods you with her fork handle to say that tonight's tide will reach your bed. Help carry her buckets once you have moved, and she gives you a spare line and hooks, as good as fishing tackle.
  - kind: dangerous
    name: Crunch of shingle
    text: Shingle crunches whenever a wave breaks and stops whenever it draws back. The stalking has come within 40 feet; an upturned boat lies beside you, and nothing can cross those stones quietly, you included.
  - kind: dangerous
    name: Out of the surf
    text: A dark mass you took for drifting weed reaches the shallows and keeps coming, 60 feet away. You are unseen among the marram, for now, with a steep dune behind you and your own tracks leading straight here.
  - kind: dangerous
    name: On the cliff path
    text: Chalk patters on your face from the only path off this beach. Danger is descending, 50 feet above and aware of you; you can hold the narrow foot of the path or wade for the next cove.
  - kind: dangerous
    name: The cave was occupied
    text: The ebb has uncovered a cave mouth 30 feet from your bed, and wet scraping is coming out of it. A DC 13 Dexterity (Stealth) check puts you on the ledge over the entrance before you are noticed.
wilderness:
  - kind: harmless
    name: Gull artillery
    text: Gulls are dropping mussels on the rocks to crack them, and one has decided your head will serve. Run the next stretch, or stamp a few shells open and buy it off.
  - kind: harmless
    name: Beached figurehead
    text: A ship's figurehead lies in the wrack, pointing sternly at a rock pool. Stand her up to face the sea again, or look in the pool, where a blenny looks back.
  - kind: harmless
    name: Seaweed harvest
    text: A family is forking kelp on to a sledge and singing a round that is one voice short. Take the missing part, and a DC 10 Charisma (Performance) check decides whether they cheer or kindly sing louder.
  - kind: odd
    name: Anchor from above
    text: An anchor is ploughing slowly along the beach, its chain rising taut into the sky. Three tugs come down the links; you can tug back, or hook it under a rock and see who complains.
  - kind: odd
    name: Bottles in order
    text: Nine corked bottles lie evenly spaced along the tideline, each holding a note that describes what you did on reading the last. The ninth is sealed with black wax, and you need not open it.
  - kind: odd
    name: Low-water staircase
    text: The ebb reveals a carpeted stair going down into the sand, its brass rods freshly polished. Twelve steps down is a shut porthole with a bell pull, and the tide has already turned.
  - kind: helpful
    name: Wreck pickings
    text: A sea chest is wedged between two rocks, just clear of the swell. A DC 12 Strength (Athletics) check frees it, yielding 50 feet of sound rope and 1d4 gp; on a failure you save only the rope.
  - kind: helpful
    name: Sweet water
    text: Wading birds are bathing at one spot on the salt flat, where fresh water bubbles up through the sand. Fill your waterskin, and dig nearby for a day's worth of cockles if you do not mind cold hands.
  - kind: dangerous
    name: The closing causeway
    text: You are halfway over a tidal causeway when the far end is blocked, 90 feet ahead, and the advance begins. The stones are 10 feet wide, the water on each side is knee deep, and it is rising.
  - kind: dangerous
    name: Ribs of the wreck
    text: Movement shows between the ribs of a stranded hull, 60 feet down the beach. The surf has covered your approach so far; a line of rotten groynes offers cover for getting past or getting close.
  - kind: dangerous
    name: Hunted through dunes
    text: "Sand spills from the crest on your left, and a little later from the crest ahead: you are being headed off. The threat is 30 feet away and above you, while a gap on your right leads to firm, open beach."
  - kind: dangerous
    name: Round the headland
    text: You edge round the headland on a weedy shelf and come up against trouble 20 feet away, noticed as soon as you notice. Anyone who dashes here must succeed on a DC 10 Dexterity saving throw or fall prone.
