corncrake:
  name: Le râle des genêts
  text: Un râle des genêts se met à grincer tout près de votre tête, comme un ongle sur un peigne. Un test [[/check ability=wis skill=prc dc=13]] permet de le trouver et de le lever ; sinon, il est toujours juste derrière vous.
licked-for-salt:
  name: Pierre à lécher
  text: Une langue pareille à un paillasson mouillé vous passe sur le front, et un veau sauvage recule pour en méditer la saveur.
hares-boxing:
  name: Boxe de lièvres
  text: Deux lièvres boxent au pied de votre couche, martelant le sol et semant des touffes de poil. Choisissez votre champion et lancez [[/r 1d6]]. Sur un nombre pair, il reste maître du terrain.
unseen-mower:
  name: Le faucheur invisible
  text: Une faux que personne ne tient passe en sifflant dans le noir, couche l’herbe en andains et épargne votre silhouette. Elle s’arrête près d’une pierre à aiguiser et attend, la lame inclinée vers vous.
plaited-in:
  name: Dans la tresse
  text: Toutes les tiges autour de vous ont été tressées en une spirale serrée, avec une mèche de vos cheveux au centre. Coupez, ou défaites-la avec un test [[/check ability=dex dc=12]] et gardez une cordelette qui penche toujours vers le nord.
fireflies-in-formation:
  name: Lucioles en formation
  text: Des lucioles flottent en lignes droites sur la plaine et tracent les rues et les portes d’une ville qui n’est pas là. Vous dormez dans la cuisine de quelqu’un, et une petite lumière frappe à la porte.
mushrooms-shouldering-up:
  name: Les champignons poussent
  text: "Quelque chose de frais vous touche le poignet : des rosés des prés sortent tout autour de vous. Ceux qui ne font aucun doute donnent un jour de nourriture, et un test [[/check ability=int skill=nat dc=10]] en trie un second parmi ceux qui jaunissent."
night-herder:
  name: La vachère de nuit
  text: Une vachère qui fait le tour de ses bêtes vous demande si vous avez vu une génisse rousse. Aidez à la rappeler et elle remplit votre tasse de lait et vous indique le gué, ce qui vous donne l’avantage à votre prochain test pour vous orienter ici.
crickets-fall-quiet:
  name: Les grillons se taisent
  text: Un ennemi vous traque dans l’herbe, 15 m au nord, et les grillons se taisent sur son passage. L’herbe cache quiconque reste baissé, dans les deux camps, jusqu’à ce qu’un test [[/check ability=wis skill=prc dc=13]] repère le silence.
drumming-in-the-ground:
  name: Le sol tambourine
  text: Le sol tambourine. Des chevaux sauvages arrivent, suivis à 18 m par un ennemi. À la fin du premier round, quiconque n’est pas dans la souille, à 4,50 m, doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou subir des dégâts ([[/damage formula=2d6 type=bludgeoning]]). L’ennemi arrive ensuite.
your-own-trail:
  name: Votre propre trace
  text: Le couloir foulé dans l’herbe au crépuscule mène droit à votre couche, et l’ennemi, à 9 m, y a le champ libre quand tout le reste est un terrain difficile.
under-the-lone-tree:
  name: Sous l’arbre solitaire
  text: Le seul arbre de la plaine appartient à un ennemi, qui est à 6 m et vient protester. Un test [[/check ability=str skill=ath dc=10]] vous hisse dans les branches. Elles portent une personne, ou deux pendant un round environ, après quoi ce sont des dégâts ([[/damage formula=1d6 type=bludgeoning]]) pour chacune.
red-line:
  name: Une ligne rouge
  text: Un feu d’herbes tire un trait rouge dans la nuit, et l’ennemi, à 12 m, le fuit en passant par votre camp. Les flammes arrivent dans quatre rounds, avec leurs dégâts ([[/damage formula=2d6 type=fire]]). Deux actions passées à arracher le gazon mettent un carré à l’abri. Tout le monde le voudra.
anthill:
  name: La fourmilière
  text: L’ennemi, parti de 6 m, décapite une fourmilière, et quiconque commence son tour allongé subit des dégâts ([[/damage formula=1d4 type=piercing]]).
seed-heads:
  name: Graminées en fleur
  text: Les ennemis arrivent de 12 m dans un nuage de pollen. Chacun doit réussir un jet de sauvegarde [[/save ability=con dc=11]] ou éternuer une minute, sans pouvoir se cacher ni jouer de réaction.
dragging-tether:
  name: La longe qui traîne
  text: Un poney échappé galope autour du camp en traînant 9 m de corde et un piquet. L’ennemi qu’il fuit est à 15 m derrière. À chaque round, quiconque est debout doit réussir un jet de sauvegarde [[/save ability=dex dc=10]] ou être fauché, jusqu’à ce qu’on l’arrête avec un test [[/check ability=wis skill=ani dc=12]].
sentries-of-the-burrows:
  name: Sentinelles des terriers
  text: Une ville de spermophiles vous signale de butte en butte par des couinements outrés. Traversez-la avec un test [[/check ability=dex skill=acr dc=10]], ou enfoncez-vous jusqu’au genou dans le vestibule de quelqu’un.
great-crossing:
  name: La grande traversée
  text: Un troupeau d’antilopes coupe votre route, et vous n’en voyez ni le début ni la fin. Vous pourriez vous asseoir une heure et regarder. Ou entrer lentement dans le courant et le laisser s’ouvrir autour de vous.
bustard-in-display:
  name: Parade d’outarde
  text: Une outarde mâle se retourne presque comme un gant, tout en plumes blanches et gorge gonflée, et vous comprenez peu à peu que c’est pour vous. Saluez, battez des bras ou éconduisez-le en douceur.
endless-furrow:
  name: Le sillon sans fin
  text: Un sillon frais court d’un horizon à l’autre, semé à chaque pas d’une dent de lait. Le laboureur n’est qu’un point à l’est, et il a laissé tomber son sac de semence à vos pieds.
wind-in-a-pen:
  name: Du vent dans un enclos
  text: Un cercle de claies enferme un carré d’herbe qui s’agite comme en pleine tempête. La porte est nouée d’un ruban, et à votre approche, le vent gémit et s’y presse.
kite-without-a-flyer:
  name: Cerf-volant sans maître
  text: La ficelle d’un cerf-volant sort d’un trou large comme le doigt, filée et ramenée avec un talent évident. Pincez-la, et une petite voix d’en bas demande ce que voit le cerf-volant.
clutch-of-eggs:
  name: Une couvée
  text: Une pintade explose sous vos pieds et laisse un nid collectif de trente œufs. Prenez un jour de nourriture sans que cela se voie, ou fouillez les touffes avec un test [[/check ability=wis skill=sur dc=12]] pour en trouver un second.
shed-wheel:
  name: La roue perdue
  text: Une charretière est assise près d’un chariot qui a perdu sa roue, et n’a vu personne depuis hier. Soulevez l’essieu avec un test [[/check ability=str skill=ath dc=12]] et elle vous paie 2 PO. En cas d’échec, elle vous donne un oignon pour la peine.
against-the-wind:
  name: Contre le vent
  text: Le vent couche toute l’herbe du même côté, sauf là où un ennemi la fend dans votre direction, à 18 m. Les attaques visant l’herbe ont le désavantage, et la seule butte pelée est à 12 m de chaque camp.
waiting-vultures:
  name: Les vautours attendent
  text: Des vautours font patiemment cercle autour d’un bœuf mort et de l’ennemi qui l’a tué, à 18 m. Un test [[/check ability=dex skill=ste dc=12]] vous fait passer par le lit d’un ruisseau. Si l’on en vient aux coups, ils ne sont pas difficiles. Quiconque tombe à terre reçoit des coups de bec et des dégâts ([[/damage formula=1d4 type=piercing]]).
burnt-strip:
  name: La bande brûlée
  text: Un ennemi vous repère à 27 m sur une bande brûlée encore chaude sous la cendre, où quiconque finit son tour sans avoir bougé subit des dégâts ([[/damage formula=1d4 type=fire]]).
at-the-cattle-ford:
  name: Au gué du bétail
  text: Un ennemi barre la sortie d’un gué boueux, à 9 m, alors que vous êtes au milieu. L’eau est un terrain difficile. Dans [[/r 1d4]] rounds, deux cents bêtes assoiffées descendent la berge derrière vous et infligent des dégâts ([[/damage formula=2d4 type=bludgeoning]]) à quiconque traîne encore dans leur boisson.
locusts:
  name: Criquets
  text: L’ennemi arrive de 9 m dans un nuage de criquets, et pendant trois rounds personne ne voit à plus de 3 m. Ensuite, quiconque rate un test [[/check ability=wis skill=sur dc=11]] constate qu’un jour de nourriture est parti avec l’essaim.
buffalo-jump:
  name: Le saut des bisons
  text: Les ennemis vous coupent la retraite, à 18 m, sans se presser. De vieux cairns bordent le passage des deux côtés et se resserrent. Un test [[/check ability=int skill=his dc=12]] vous rappelle à quoi ils servaient. Sinon, le premier qui court trouve l’à-pic de 6 m, et des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
sword-grass:
  name: Herbe-rasoir
  text: L’ennemi arrive de 7,50 m dans une herbe plus haute que vous, qui inflige des dégâts ([[/damage formula=1d4 type=slashing]]) à quiconque la traverse à plus de la moitié de sa vitesse.
beekeepers-wagon:
  name: Le chariot de l’apicultrice
  text: L’ennemi a arrêté un chariot de ruches, à 15 m, et la conductrice supplie tout le monde d’y aller doucement. Toute attaque ratée à 3 m ou moins du chariot brise une ruche, avec des dégâts ([[/damage formula=1d6 type=piercing]]) pour quiconque est aussi près. Elle paie 5 PO si aucune n’est cassée.
