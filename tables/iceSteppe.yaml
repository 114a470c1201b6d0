terrain: Ice Steppe
wakes:
  - kind: harmless
    name: Lemming traffic
    text: A lemming tunnels out of the snow into your sleeve and screams at you for being there. Hold your arm still so that it can leave by the collar, or shake it out and be screamed at again.
  - kind: harmless
    name: The ice sings
    text: A frozen lake nearby is tightening in the cold, sending long whoops and twangs from shore to shore. Skim a stone across it and it answers you, or pull something over your ears.
  - kind: harmless
    name: Frozen to the ground
    text: You try to turn over and cannot, for your breath has frozen your collar to the ground. Tear free with a DC 10 Strength check, or thaw it in your fist while a white fox sits and watches.
  - kind: odd
    name: Last year's words
    text: Small beads of ice are thawing against your warmth, each releasing a word spoken here long ago. So far you have 'buried', 'under' and 'never tell'; a dozen more lie within reach, in no particular order.
  - kind: odd
    name: Lantern under ice
    text: A lantern passes beneath the ice you lie on, carried by someone walking upside down on its other face. They stop, kneel and rub a clear patch to look at you; you could wave, or knock.
  - kind: odd
    name: The snow sentry
    text: Someone has built a figure of snow beside you, facing outwards, with your features carefully done. Its arm has just fallen off, and it has fresh gouges down its front; mend it, or find out what happens without it.
  - kind: helpful
    name: Musk ox wool
    text: Musk oxen have drawn up around you, grunting, and are scratching themselves on the rocks. Gather their shed wool with a DC 11 Wisdom (Animal Handling) check for advantage on your next saving throw against cold.
  - kind: helpful
    name: Fox's larder
    text: Furious digging wakes you, and a fox bolts from a pit of frozen char, scattered from some lost sledge. There are two days' food here, or one if you think the finder deserves a share.
  - kind: dangerous
    name: Squeaking snow
    text: The snow is so cold that it squeaks under any weight, and it is squeaking 80 feet away, ever closer. You lie unseen behind a drift, but the moment you move you will be heard just as clearly.
  - kind: dangerous
    name: The ring tightens
    text: You wake to find a fresh trench ploughed through the snow around your camp, and a second inside the first. The third circuit is being made now, 30 feet out; an ice-sheathed boulder would guard your back.
  - kind: dangerous
    name: Cracks running ahead
    text: A crack shoots across the frozen pond beside you, driven by weight coming straight over from 60 feet away. You have been spotted, but the middle is thin, and a heavy stone there would force a long detour.
  - kind: dangerous
    name: Through the drift
    text: The drift you are sheltering behind begins to collapse, dug at from the other side. Only 10 feet of snow separate you from the attack; you have one round to ready yourself or get out on to the hard crust.
wilderness:
  - kind: harmless
    name: The snow takes off
    text: A patch of snow ahead blinks, mutters and turns out to be thirty ptarmigan. A DC 13 Wisdom (Perception) check lets you walk through without flushing any; otherwise the whole lot goes up in your face.
  - kind: harmless
    name: Wind-rolled snow
    text: The wind has rolled the snow into hundreds of hollow scrolls, lying about the plain like a spilt library. Pick your way between them, or see how large you can make one before it breaks.
  - kind: harmless
    name: Reindeer in tow
    text: A young reindeer falls in behind you, ankles clicking, to save itself the work of breaking trail. Step aside and stare at it long enough, and it grudgingly takes a turn in front.
  - kind: odd
    name: A circle of summer
    text: Ten paces of flowering meadow lie in the snow, complete with bees, centred on a nail driven into the ground. Enjoy it for a minute, or draw the nail with a DC 12 Strength check and carry off a thing that stays warm for a day.
  - kind: odd
    name: Footprints in advance
    text: Tracks exactly like yours lead on ahead, already half filled with drift. They stop, scuffle and make a wide detour round a perfectly smooth patch of snow; you can do the same, or not.
  - kind: odd
    name: The mammoth's eye
    text: A mammoth stands inside a wall of blue ice, saddled, and its eye follows you. A rolled message is tucked in the harness, an arm's length in; an hour's chipping gets you a plea for reinforcements.
  - kind: helpful
    name: The fishing holes
    text: A fisher with more holes in the ice than hands waves you towards a jerking line. Land the burbot with a DC 10 Dexterity check and it is yours, two days' food; lose it, and she still gives you a mug of broth.
  - kind: helpful
    name: The wrecked sledge
    text: A broken runner sticks out of a drift, marking a sledge abandoned winters ago. Dig for a few minutes and you can take a blanket, a flask of oil and slitted bone goggles that are worth 1 gp.
  - kind: dangerous
    name: Nowhere to hide
    text: You and the threat sight each other across 200 feet of level white, and the distance starts to close. A pressure ridge of tumbled ice lies 50 feet to your right, the only cover before the horizon.
  - kind: dangerous
    name: Between gusts
    text: A gust drops its load of blown snow and shows you danger 30 feet away, before the next hides it again. You may have been glimpsed; a DC 12 Dexterity (Stealth) check lets you shift ground before the air clears.
  - kind: dangerous
    name: The red drag mark
    text: A red smear crosses the snow and ends behind a frost mound 60 feet away, where the killing has only just finished. You are unnoticed, with deep powder to the left and a quiet strip of bare gravel to the right.
  - kind: dangerous
    name: The river road
    text: You are making good time on a frozen river when an ambush breaks from under the cut bank, 40 feet ahead. Anyone who dashes on the ice must succeed on a DC 10 Dexterity saving throw or fall prone; a stony islet is 15 feet away.
