goat-wants-straps:
  name: La chèvre veut des sangles
  text: Une chèvre des montagnes mange la sangle de votre sac, salée de sueur, sans hâte ni honte. Reprenez-la avec un test [[/check ability=wis skill=ani dc=10]], ou tirez, et récupérez-la plus courte d’un pouce.
far-off-rockfall:
  name: Éboulement lointain
  text: Un éperon lâche de l’autre côté de la vallée, et les blocs font des étincelles jusqu’en bas. Vous ne risquez rien ; regardez jusqu’au bout, ou levez-vous pour considérer pensivement ce sous quoi vous dormez.
pikas-haystack:
  name: Le foin du pika
  text: Un pika vous hurle dessus à bout portant, car votre oreiller est son foin pour l’hiver.
peaks-in-conversation:
  name: Conversation au sommet
  text: À un grondement du sommet répond un autre pic, et ce sont indéniablement des phrases. Avec un test [[/check ability=wis skill=ins dc=13]], vous comprenez que le vôtre se plaint d’une démangeaison, à peu près là où vous dormez.
ropes-end:
  name: Le bout de la corde
  text: Une corde gelée tombe des ténèbres à côté de vous, et une voix enjouée crie que c’est votre tour. Personne n’a fait de tels nœuds depuis un siècle ; grimpez, et vous ne trouvez qu’un piton et un nom.
stones-going-home:
  name: Les pierres rentrent chez elles
  text: Des cailloux remontent la pente en file indienne près de votre tête, vers la paroi d’où ils sont tombés. L’un d’eux cliquette, coincé sous votre sac ; libérez-le, ou gardez une pierre qui tire toujours vers ce sommet.
crystal-pocket:
  name: Four à cristaux
  text: Le gel fait sauter une écaille de la paroi et ouvre une poche de quartz fumé. Un test [[/check ability=dex dc=12]] en dégage un cristal entier valant 3 PO ; en cas d’échec, vous avez des éclats valant 5 PA.
early-porter:
  name: La porteuse matinale
  text: Une porteuse partie bien avant l’aube pose une charge deux fois grande comme elle et demande à partager votre vire. Faites-lui de la place, et elle vous montre un pas de repos qui donne l’avantage à votre prochain test de Force (Athlétisme) pour grimper.
along-the-ledge:
  name: Le long de la vire
  text: Un ennemi suit la vire qui mène au camp, à 12 m, et fait rouler des pierres dans le vide. La corniche fait 1,50 m de large. Quiconque y est touché doit réussir un jet de sauvegarde [[/save ability=str dc=11]] ou tomber sur la suivante et subir des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
scree-running:
  name: Le pierrier s’ébranle
  text: Le pierrier au-dessus du camp se met à couler, l’ennemi le dévale à sa suite depuis 18 m, et chacun doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou subir les dégâts ([[/damage formula=1d6 type=bludgeoning]]) des premières pierres.
gap-goes-dark:
  name: La brèche s’obscurcit
  text: Le vent cesse de souffler entre les blocs qui vous abritent, parce que la brèche vient d’être bouchée. L’ennemi est à 4,50 m. Pas la place ici de manier quoi que ce soit à deux mains. L’autre sortie, c’est une cheminée, et un test [[/check ability=str skill=ath dc=12]].
on-the-switchbacks:
  name: Dans les lacets
  text: Les ennemis sont sur le sentier en zigzag, à 9 m sous le camp mais à 45 par les lacets. Chaque rocher poussé avec un test [[/check ability=str skill=ath dc=12]] inflige des dégâts ([[/damage formula=1d8 type=bludgeoning]]) et emporte un bout du chemin de demain.
loaded-slope:
  name: La pente chargée
  text: L’ennemi traverse le névé 18 m au-dessus du camp, et le névé s’est mis à craquer. Le tonnerre, un cri ou la fin du quatrième round le fera partir. Quiconque n’est pas derrière le gros rocher doit alors réussir un jet de sauvegarde [[/save ability=str dc=13]] ou subir des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
thin-air:
  name: Air raréfié
  text: L’ennemi arrive de 9 m, à une altitude où quiconque se bat trois rounds de suite doit réussir un jet de sauvegarde [[/save ability=con dc=11]] ou passer le quatrième à respirer.
over-the-edge:
  name: Au bord du vide
  text: L’ennemi surgit à 6 m et envoie rouler un sac. Celui-ci s’arrête au bord du vide, retenu par une sangle et une touffe. Il partira à la fin du deuxième round. Une action et un test [[/check ability=dex dc=11]] épargnent à son propriétaire deux heures d’escalade.
black-ice:
  name: Verglas
  text: Depuis le crépuscule, l’eau de fonte a gagné les rochers et gelé, tout autour du camp et sous l’ennemi, à 9 m. Quiconque parcourt plus de 3 m en un tour doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou tomber à terre.
chough-escort:
  name: Escorte de chocards
  text: "Deux chocards cabriolent à côté de vous dans l’ascendance, à hauteur de vos genoux. Jetez une miette dans le vide : ils l’attrapent sur le dos, puis vont chercher la famille."
summit-tin:
  name: La boîte du sommet
  text: Dans un cairn, une boîte cabossée contient un rouleau de noms et de remarques, surtout à propos de genoux. Il reste de la place pour le vôtre. Quelqu’un a signé quarante fois. Chaque fois en jurant que c’était la dernière.
waterfall-blown-back:
  name: Cascade rabattue
  text: Une mince cascade saute de la falaise, rencontre le vent et retombe à seaux sur le sentier. Choisissez votre moment avec un test [[/check ability=wis skill=prc dc=11]], ou arrivez de l’autre côté sans la moindre envie de dormir.
ship-on-the-col:
  name: Un bateau sur le col
  text: Un bateau de pêche est coincé dans le col, filets dehors et bernacles bien vivantes. Le patron se penche pour demander si, à votre avis, la marée va tarder.
hermits-basket:
  name: Le panier de l’ermite
  text: Un panier descend la falaise au bout d’une corde, avec une ardoise où l’on lit « J’ai oublié la question ». Écrivez-en une et renvoyez-le ; après un long silence, vous entendez des pleurs, ou un rire.
frozen-shout:
  name: Le cri gelé
  text: Une bulle grosse comme une tête frémit, prise dans une langue de vieille glace. Brisez-la, et une voix de jadis beugle que l’argent est sous le troisième cairn ; d’ici, vous en voyez deux.
iron-rungs:
  name: Échelons de fer
  text: De vieux échelons de mineurs gravissent une falaise qu’il faudrait des heures pour contourner, et un grappin attend preneur en haut. Repérez l’échelon descellé avec un test [[/check ability=wis skill=prc dc=10]], ou glissez et subissez des dégâts ([[/damage formula=1 type=bludgeoning]]).
pilgrims-niche:
  name: La niche des pèlerins
  text: Un oratoire abrite des galettes d’orge et des moufles de feutre, sous une inscription qui invite à prendre le nécessaire. Les galettes font un jour de nourriture, et les moufles donnent l’avantage à votre prochain jet de sauvegarde contre le froid.
pass-is-held:
  name: Le col est tenu
  text: Un ennemi tient le col, en haut de 27 m de pente nue, et les pierres descendent déjà. Quiconque finit son tour à découvert doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]). Un couloir sur la gauche est abrité, et demande un test [[/check ability=str skill=ath dc=13]].
halfway-across:
  name: À mi-chemin
  text: Le pont de corde fait une embardée qui ne vous doit rien. Les ennemis s’y sont engagés 12 m derrière vous, et le rocher est 12 m devant. Les cordes supporteront cela trois rounds. Quiconque est encore dessus va ensuite heurter la falaise et subit des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
beside-the-tarn:
  name: Au bord du lac
  text: L’ennemi fouille les bagages de quelqu’un au bord d’un petit lac, 21 m plus bas. Le quelqu’un est sur un rocher au milieu, bleu de froid, et la traversée à la nage vaut des dégâts ([[/damage formula=1d6 type=cold]]) à l’aller comme au retour.
over-the-top:
  name: Le rétablissement
  text: Vous passez les coudes par-dessus un ressaut et trouvez la terrasse prise, l’ennemi à 6 m, et encore un test [[/check ability=str skill=ath dc=12]] à réussir avant d’avoir les mains libres.
wind-gap:
  name: La brèche du vent
  text: L’ennemi vous rencontre à 12 m sur une selle où le vent passe comme une charrette. Les attaques à distance ont le désavantage. À la fin de chaque round, quiconque est debout doit réussir un jet de sauvegarde [[/save ability=str dc=10]] ou être poussé de 3 m vers le vide, qui est à 7,50 m.
humming-ridge:
  name: L’arête bourdonne
  text: Les ennemis barrent l’arête à 15 m, juste au moment où vos cheveux se dressent et où chaque boucle se met à bourdonner. Dans [[/r 1d4]] rounds, celui qui se tient le plus haut subit des dégâts ([[/damage formula=2d8 type=lightning]]).
mule-train:
  name: Le convoi de mules
  text: Six mules chargées dévalent le sentier, 12 m devant l’ennemi, et quiconque rate un jet de sauvegarde [[/save ability=dex dc=12]] est ramené 9 m en arrière.
cloud-comes-down:
  name: Le nuage descend
  text: Vous avez le temps de bien voir l’ennemi, à 18 m sur la crête. Puis le nuage descend. Personne ne voit au-delà de 1,50 m. Quiconque va à plus de la moitié de sa vitesse doit réussir un test [[/check ability=wis skill=sur dc=12]] ou tomber de quelque chose et subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
