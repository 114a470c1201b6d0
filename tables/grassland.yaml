terrain: Grassland
wakes:
  - kind: harmless
    name: The corncrake
    text: A corncrake starts rasping a yard from your head, like a thumbnail dragged along a comb. A DC 13 Wisdom (Perception) check finds and flushes it; otherwise it is always just behind you.
  - kind: harmless
    name: Licked for salt
    text: A tongue like a wet doormat drags across your forehead, and a wild calf stands back to consider the flavour. Offer it a palm instead, or sit up and send it bucking to its mother.
  - kind: harmless
    name: Hares boxing
    text: "Two hares are boxing at the foot of your bed, thumping the ground and shedding tufts of fur. Pick one to back and roll any die: on an even number, yours holds the field."
  - kind: odd
    name: The unseen mower
    text: A scythe swishes past in the dark with nobody holding it, laying the grass in swathes and sparing your outline. It halts beside a whetstone and waits, tilting its blade towards you.
  - kind: odd
    name: Plaited in
    text: Every stalk around you has been plaited into one tight spiral, with a lock of your hair worked into the centre. Cut yourself loose, or unpick it with a DC 12 Dexterity check and keep a cord that always leans north.
  - kind: odd
    name: Fireflies in formation
    text: Fireflies hang over the plain in straight lines, marking out the streets and doorways of a town that is not there. You are lying in somebody's kitchen, and one small light is knocking at the door.
  - kind: helpful
    name: Mushrooms shouldering up
    text: "Something cool nudges your wrist: field mushrooms are coming up all around you. A DC 10 Intelligence (Nature) check sorts a day's food from the yellow-staining sort; fail, and you dare not trust any."
  - kind: helpful
    name: The night herder
    text: A herder circling her cattle stops to ask whether you have seen a red heifer. Help call it in and she fills your cup with milk and tells you where the ford is, giving you advantage on your next check to find your way here.
  - kind: dangerous
    name: Crickets fall quiet
    text: The crickets have stopped in a patch to the north, and the patch is moving. It is 50 feet away and circling inwards; the grass hides anyone lying flat, so neither side has an exact fix on the other.
  - kind: dangerous
    name: Drumming in the ground
    text: You feel the charge through the ground before you hear it, 120 feet out and coming directly at you. A waist-deep wallow lies 15 feet away, the only dent in miles of plain.
  - kind: dangerous
    name: Your own trail
    text: The lane you trampled through the grass at dusk points straight to your bed, and it is being followed. With 60 feet to spare, a DC 12 Dexterity (Stealth) check lets you step aside and watch the danger pass.
  - kind: dangerous
    name: Under the lone tree
    text: You are not alone in making for the only tree on the plain. The discovery is mutual and hostile, at 20 feet, with the broad trunk between you and a low branch just overhead.
wilderness:
  - kind: harmless
    name: Sentries of the burrows
    text: A town of ground squirrels passes word of you from mound to mound in outraged squeaks. Cross it with a DC 10 Dexterity (Acrobatics) check, or lose a leg to the knee in someone's front hall.
  - kind: harmless
    name: The great crossing
    text: A herd of antelope is crossing your way, and you can see neither end of it. Sit for an hour and watch, or walk slowly into the stream and let it part around you.
  - kind: harmless
    name: Bustard in display
    text: A bustard turns himself nearly inside out, all white plumes and swollen throat, and it dawns on you that this is for your benefit. Bow, flap back or let him down gently.
  - kind: odd
    name: The endless furrow
    text: One fresh furrow runs from horizon to horizon, sown at every pace with a milk tooth. The ploughman is a dot to the east, and he has dropped his seed bag at your feet.
  - kind: odd
    name: Wind in a pen
    text: A ring of hurdles encloses a patch of grass that thrashes as if in a gale. The gate is tied with a ribbon, and when you come near, the wind inside whines and presses against it.
  - kind: odd
    name: Kite without a flyer
    text: A kite string rises from a hole in the turf no wider than a finger, paying out and reeling in with evident skill. Pluck it, and a small voice below asks what the kite can see.
  - kind: helpful
    name: Clutch of eggs
    text: A guineafowl explodes from under your feet, leaving a communal nest of thirty eggs. Take a day's food without being missed, or search the tussocks with a DC 12 Wisdom (Survival) check for a second day's.
  - kind: helpful
    name: The shed wheel
    text: A carter sits beside a wagon with its wheel off, having seen nobody since yesterday. Lift the axle with a DC 12 Strength (Athletics) check and she pays 2 gp; fail, and she shares her onions for the effort.
  - kind: dangerous
    name: Against the wind
    text: The wind lays all the grass one way, except for a streak that is cutting across it to intercept you. It is 60 feet off, and a bare rocky knoll 40 feet ahead would force the attack into the open.
  - kind: dangerous
    name: Waiting vultures
    text: Vultures stand in a patient ring, unwilling to go nearer a dead ox, and then you see why. The danger is 90 feet away and turned from you; a shallow creek bed would take you past, or very close.
  - kind: dangerous
    name: The burnt strip
    text: You are well out on a stretch of burnt stubble when you are sighted from its far edge, 150 feet away. The rush begins at once, and the tall grass you left is 60 feet behind you.
  - kind: dangerous
    name: At the cattle ford
    text: As you wade a muddy ford, the willows on the far bank shake and the way out is barred, 30 feet ahead. The water is difficult terrain, but a gravel bar just upstream offers firm footing and a drift log.
