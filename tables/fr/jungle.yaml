leafcutter-road:
  name: La route des fourmis
  text: Une colonne de fourmis coupe-feuille traverse votre poitrine, chacune avec sa jolie voile verte. Depuis peu, certaines voiles ont la couleur de votre couverture.
dawn-chorus-early:
  name: L’aubade en avance
  text: Un singe hurleur a pris la lune pour le matin et en informe dix kilomètres carrés.
frog-in-the-cup:
  name: Une rainette dans la tasse
  text: Un mâle de rainette a découvert que votre tasse le fait paraître deux fois plus gros. Expulsez-le avec un test [[/check ability=dex skill=slt dc=10]]. Sinon, ça marche, et à minuit il a cinq admiratrices.
figs-rehearsal:
  name: Le figuier répète
  text: Un figuier étrangleur a fait pousser près de vous un treillis creux, exactement à votre forme et dans votre position de sommeil. Il a laissé le côté ouvert, et mis un peu de mousse à l’endroit de la tête.
yesterdays-parrots:
  name: Les perroquets d’hier
  text: Au-dessus de vous, des perroquets tiennent conseil à voix basse dans une langue morte avec sa cité. L’un d’eux a le rôle du roi, et tous se taisent et vous regardent quand vient le tour de l’ambassadeur.
orchids-likeness:
  name: Le portrait de l’orchidée
  text: Une orchidée s’ouvre à votre oreille avec une petite toux mouillée, et elle a votre visage. Un test [[/check ability=int skill=nat dc=12]] vous apprend que ces fleurs imitent ce qu’elles espèrent attirer ; il reste quarante boutons.
tipping-leaves:
  name: Les feuilles basculent
  text: Une broméliacée grande comme un baquet se penche lentement et commence à se vider sur vos pieds. Faites vite, et c’est deux jours d’eau, têtards déduits.
rubber-tapper:
  name: La saigneuse d’hévéas
  text: Une saigneuse vous enjambe pendant sa tournée de nuit, une lampe au chapeau. Tenez son échelle et elle enduit vos bottes de latex. Jusqu’à ce qu’il s’use, demain soir, la boue n’est pas un terrain difficile pour vous.
army-arrives:
  name: La légion arrive
  text: Tout ce que la jungle a de petit traverse le camp en courant, puis vient quelque chose de gros et d’hostile, à 9 m. Tout cela fuit les fourmis légionnaires. Elles arrivent dans trois rounds. Quiconque est encore au sol subit alors des dégâts ([[/damage formula=2d4 type=piercing]]) à chaque round.
down-the-lianas:
  name: Par les lianes
  text: L’ennemi tombe de la canopée, 9 m plus haut, en entraînant tant de lianes que chacun doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou être entravé jusqu’à ce qu’il passe une action à couper.
cannonball-tree:
  name: L’arbre à boulets
  text: L’ennemi percute le tronc qui domine le camp, à 4,50 m, et les fruits sont mûrs et aussi lourds qu’ils en ont l’air. À la fin de chaque round, un combattant tiré au sort doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
between-the-buttresses:
  name: Entre les contreforts
  text: Le camp est niché entre deux racines hautes de 3 m, et les ennemis viennent d’en fermer l’ouverture. Rien ne peut vous prendre à revers. Vous ne pouvez pas sortir non plus, à moins d’un test [[/check ability=str skill=ath dc=13]].
river-comes-in:
  name: Le fleuve s’invite
  text: Le fleuve est monté sans bruit entre les arbres, et l’ennemi avec lui, à 12 m. Dans deux rounds, le camp est un terrain difficile. Dans quatre, tout ce qui n’est pas suspendu est en route pour la mer.
little-bright-frogs:
  name: Petites grenouilles vives
  text: L’ennemi, parti de 7,50 m, fait tomber des feuilles des dizaines de ravissantes petites grenouilles, et quiconque finit son tour allongé doit réussir un jet de sauvegarde [[/save ability=con dc=12]] ou subir des dégâts ([[/damage formula=2d4 type=poison]]).
cicadas:
  name: Cigales
  text: Les cigales démarrent comme une scierie à l’instant où l’ennemi arrive à 9 m. Tout le monde est assourdi, et on ne réveille un dormeur qu’en le secouant.
game-trail:
  name: La coulée
  text: La bande si commodément dégagée où vous campez est une piste, et les ennemis la suivent, à 12 m. Les chasseurs la connaissent aussi. Près des couvertures, un jeune arbre hérissé de pointes est tendu en arrière. Un test [[/check ability=wis skill=prc dc=12]] trouve la corde ; qui la déclenche subit des dégâts ([[/damage formula=2d4 type=piercing]]).
sloth-crossing:
  name: Passage de paresseux
  text: Un paresseux traverse le chemin, et ce depuis un moment.
dancing-floor:
  name: La piste de danse
  text: Un petit oiseau noir a balayé à la perfection un carré de sol, et vous avez marché dessus. Il fixe l’empreinte. Réparez cela avec un test [[/check ability=dex skill=slt dc=10]] et il vous exécute toute sa danse, froidement.
salt-for-butterflies:
  name: Du sel pour les papillons
  text: Des centaines de papillons bleus se posent sur vous pour boire votre sueur. Pendant quelques minutes, vous êtes la plus belle chose de la jungle, et vous ne pouvez pas vous gratter.
swept-road:
  name: La route balayée
  text: Quarante pas de route pavée courent entre les arbres, avec une borne, et pas une feuille n’y traîne. Pour la distance jusqu’à une cité, la borne indique « pas encore ».
monkeys-customs-post:
  name: La douane des singes
  text: Des singes ont abaissé un bambou en travers du chemin, et l’un d’eux porte les restes d’un képi. Déclarez quelque chose avec un test [[/check ability=cha skill=per dc=12]] et il vous tamponne la main avec un fruit ; la troupe suivante demande à voir le tampon.
stone-heads-cold:
  name: Le rhume de la tête de pierre
  text: Une tête de pierre haute comme une maison gît dans les fougères, les yeux plissés, un arbrisseau dans une narine. Vous pourriez l’arracher, mais mieux vaudrait vous tenir de côté.
lost-garden:
  name: Le jardin perdu
  text: Les cases sont retournées à la forêt, mais personne n’a prévenu les plantains. Coupez deux jours de nourriture. Un test [[/check ability=wis skill=prc dc=10]] vous permet de ne pas emporter l’araignée.
water-vine:
  name: La liane à eau
  text: Un chasseur de passage vous regarde transpirer un moment, puis tranche une liane et la tient sur votre gourde jusqu’à ce que vous ayez un jour d’eau.
green-wall:
  name: Le mur vert
  text: Vous taillez dans un mur de feuilles et trouvez l’ennemi à 1,50 m, votre lame coincée dans une tige tant que vous ne réussissez pas un test [[/check ability=str dc=11]].
log-over-the-gorge:
  name: Le tronc sur la gorge
  text: Un tronc moussu enjambe une gorge, et les ennemis s’y engagent par l’autre bout, à 12 m. Les termites sont passés avant. Il portera deux personnes pendant trois rounds. Ensuite, c’est 6 m jusqu’à la rivière, et des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
busy-ford:
  name: Le gué fréquenté
  text: L’ennemi atteint la rive 9 m derrière vous, qui avez de l’eau brune jusqu’aux cuisses. Jusqu’ici, les petits poissons n’ont gêné personne. Quiconque finit son tour blessé dans l’eau subit des dégâts ([[/damage formula=1d6 type=piercing]]).
wait-a-while:
  name: Attends-un-peu
  text: L’ennemi arrive de 9 m dans un fouillis de rotin crochu. Quiconque se déplace doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou choisir entre s’arrêter et subir des dégâts ([[/damage formula=1d4 type=slashing]]).
temple-stair:
  name: L’escalier du temple
  text: L’ennemi tient le haut d’un escalier en ruine, à 12 m, près d’une boule de pierre qui attend une chiquenaude depuis des siècles. Elle descend au deuxième round. Quiconque est sur les marches doit réussir un jet de sauvegarde [[/save ability=dex dc=13]] ou subir des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
corpse-flower:
  name: La fleur cadavre
  text: Une fleur grande comme une roue de charrette a attiré les ennemis, à 9 m, et quiconque approche à 4,50 m de l’odeur doit réussir un jet de sauvegarde [[/save ability=con dc=12]] ou être empoisonné jusqu’à ce qu’il s’éloigne.
mudslide:
  name: Coulée de boue
  text: La pente lâche, et quiconque rate un jet de sauvegarde [[/save ability=dex dc=12]] descend 18 m sur le dos. L’ennemi est en bas, et tout ce qu’on tenait en main aussi, quelque part.
botanist:
  name: Le botaniste
  text: Un botaniste dessine une orchidée, à 15 m, et vous prie de ne pas lui cacher la lumière. Il n’a pas regardé derrière lui. L’ennemi l’atteindra dans deux rounds. Il faut un test [[/check ability=cha skill=itm dc=12]] pour le faire partir avant qu’il ait fini la feuille.
