acorn-barrage:
  name: Pluie de glands
  text: Des glands rebondissent un à un sur vos côtes, tombés du garde-manger trop plein d’un loir, dans la branche au-dessus. Déplacez votre couchage, ou ramassez le tout et laissez-le à portée du propriétaire.
badgers-right-of-way:
  name: Le droit de passage du blaireau
  text: Un blaireau vous escalade en grommelant plutôt que de quitter un sentier que sa famille emprunte depuis un siècle.
groaning-beeches:
  name: Hêtres gémissants
  text: Deux hêtres ont poussé l’un contre l’autre et grincent comme un mauvais gond au moindre souffle. Un test [[/check ability=str skill=ath dc=10]] vous permet de monter garnir la jointure de mousse ; en cas d’échec, vous apprenez l’air.
green-footprints:
  name: Empreintes vertes
  text: Des empreintes de pieds nus, luisantes de champignons, font le tour de votre couche et mènent à un orme creux. Suivez-les et vous trouvez un sabot d’enfant, encore tiède, et à côté la place de l’autre.
midnight-axe:
  name: La hache de minuit
  text: Une hache mord, un arbre s’abat, puis le même arbre tombe de nouveau. Le bruit mène à une souche ancienne où est fichée une lame rouillée ; un test [[/check ability=str dc=12]] l’en retire, et quelqu’un soupire de soulagement.
ivy-measurements:
  name: Le lierre prend vos mesures
  text: Du lierre s’est soigneusement posé le long de votre bras, autour de votre poitrine et sur votre entrejambe, et voilà qu’il se retire. Ne bougez pas pour la dernière mesure, ou cassez la tige et ne sachez jamais ce qu’on vous taillait.
windfall-pears:
  name: Poires tombées
  text: Des chocs sourds vous mènent à un poirier sauvage qui lâche sa récolte dans la mousse. Vous pouvez ramasser un jour de nourriture avant les limaces, ou deux avec un test [[/check ability=dex skill=slt dc=10]] parmi les guêpes assoupies.
charcoal-burner:
  name: La charbonnière
  text: Une charbonnière, qui marche pour rester éveillée entre deux rondes à sa meule, manque de vous piétiner. Contre quelques nouvelles, elle vous explique les marques des arbres, ce qui vous donne l’avantage à votre prochain test pour vous orienter dans ces bois.
bracken-parting:
  name: Les fougères s’écartent
  text: Un ennemi rampe dans les fougères vers le camp, à 12 m. Tout ce qui s’y trouve a un abri partiel, et le seul endroit dégagé est celui où vous avez choisi de dormir.
pigeons-put-up:
  name: Envol de ramiers
  text: Des ramiers jaillissent d’un arbre, puis d’un plus proche, puis du vôtre. L’ennemi les suit à 9 m. Pendant le premier round, l’air n’est plus que plumes, et les attaques à distance ont le désavantage.
across-the-brook:
  name: Par-delà le ruisseau
  text: L’ennemi franchit le ruisseau, à 9 m, où le seul passage à sec est un tronc gluant sur lequel quiconque est touché doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou finir à l’eau.
your-pack-moves:
  name: Votre sac s’en va
  text: Un ennemi tire un sac par sa sangle vers un fourré à 4,50 m. Son propriétaire peut le reprendre par une action et un test [[/check ability=str skill=ath dc=12]]. Il faut pour cela se tenir à portée du voleur. Après deux rounds, le sac est dans les ronces, et le combat aussi.
widow-maker:
  name: La faiseuse de veuves
  text: "Les ennemis percutent l’orme mort, à 6 m, et la branche au-dessus du camp craque. Elle tombe à la fin du deuxième round : quiconque est encore près des couvertures doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou subir des dégâts ([[/damage formula=2d6 type=bludgeoning]])."
hornets-as-well:
  name: Et des frelons en prime
  text: Sur ses derniers 7,50 m, l’ennemi traverse un nid de frelons. Les frelons en veulent à tout le monde. Quiconque finit son tour sans s’être déplacé de 3 m subit des dégâts ([[/damage formula=1d4 type=piercing]]), quel que soit son camp.
puffball-ring:
  name: Rond de vesses-de-loup
  text: L’ennemi charge depuis 9 m à travers un tapis de vesses-de-loup bien mûres, et chacun au camp doit réussir un jet de sauvegarde [[/save ability=con dc=11]] ou être aveuglé jusqu’à la fin de son premier tour.
poachers-wires:
  name: Les collets du braconnier
  text: L’ennemi est à 12 m et approche avec une curieuse prudence. Un braconnier a piégé chaque trouée de ce fourré. Quiconque quitte le camp doit réussir un test [[/check ability=wis skill=prc dc=12]] ou être entravé par la cheville jusqu’à ce qu’il consacre une action au nœud. Seule la chance vous a permis d’entrer.
pigs-at-pannage:
  name: Cochons à la glandée
  text: Quarante cochons aux oreilles entaillées occupent le chemin et croquent des faînes, tandis que leur porcher ronfle contre un tronc. Traversez et faites-vous renifler à fond, ou réveillez-le et écoutez la généalogie de chacun.
borrowed-tune:
  name: L’air emprunté
  text: Un geai vous suit de branche en branche en imitant une charrette qui grince et un homme qui tousse. Sifflez-lui quelque chose ; avec un test [[/check ability=cha skill=prf dc=12]], votre air entre au répertoire.
fallen-giant:
  name: Géant abattu
  text: Un tilleul renversé barre la piste. Le détour n’est qu’orties. Par-dessous, c’est à plat ventre, le long des initiales de tous ceux qui n’aimaient pas les orties non plus.
door-in-the-yew:
  name: La porte dans l’if
  text: Une porte peinte est encastrée dans un if vivant, avec un décrottoir et pas de poignée. Frappez, et une voix demande si la guerre est finie ; elle semble disposée à croire tout ce que vous direz.
one-winter-tree:
  name: Un seul arbre en hiver
  text: Un frêne se dresse, nu et fourré de givre, quelle que soit la saison alentour. Plongez la main dans son creux et faites un jet de sauvegarde [[/save ability=con dc=12]], sous peine de dégâts ([[/damage formula=1d4 type=cold]]) ; dans tous les cas, vous en tirez une clé de fer.
antlers-in-rows:
  name: Ramures en rangs
  text: Des bois de cerf sont plantés en rangs dans une clairière, désherbés et tuteurés comme des haricots, et certains bourgeonnent. Un arrosoir plein attend près du dernier rang, qui commence à piquer du nez.
split-bee-tree:
  name: L’arbre aux abeilles
  text: Une branche cassée a mis à nu une ruche sauvage. Avec un test [[/check ability=wis skill=ani dc=12]], vous en tirez des rayons valant un jour de nourriture ; en cas d’échec, vous les avez quand même, avec des dégâts ([[/damage formula=1d4 type=piercing]]).
fletchers-coppice:
  name: Le taillis du fléchier
  text: Un fléchier s’échine à lier plus de baguettes de noisetier qu’il ne peut en soulever. Aidez-le à charger son fagot et il vous paie, au choix, de dix flèches, de dix carreaux ou d’un bâton bien sec.
sunken-lane:
  name: Le chemin creux
  text: Le sentier s’enfonce entre des talus de 3 m noués de racines, et un ennemi guette au sommet, 9 m plus loin. Là-haut, il a un abri partiel. Un test [[/check ability=str skill=ath dc=12]] permet de grimper aux racines ; en cas d’échec, elles cèdent et vous laissent à terre dans le chemin.
clearing-already-taken:
  name: Clairière déjà prise
  text: Une charrette à bras gît en morceaux à 18 m, et l’ennemi qui l’a brisée s’affaire encore dans le chargement. La charretière est dessous et se fait toute petite. Elle sera découverte dans trois rounds. Un test [[/check ability=dex skill=ste dc=12]] vous permet d’arriver à elle avant, ou de passer sans encombre.
trail-gone-double:
  name: Piste en double
  text: En rebroussant chemin vers un embranchement manqué, vous tombez à 12 m sur ce qui vous suivait, entre deux haies de prunelliers qui infligent des dégâts ([[/damage formula=1d4 type=piercing]]) pour chaque 1,50 m forcé.
round-the-timber-stack:
  name: Derrière la pile de bois
  text: "Vous contournez une pile de troncs et trouvez les ennemis à 4,50 m. Une seule cale tient la pile : une action et un test [[/check ability=str dc=13]] la font rouler, avec des dégâts ([[/damage formula=2d6 type=bludgeoning]]) pour quiconque est en contrebas, c’est-à-dire vous, pour l’instant."
charcoal-mound:
  name: La meule de charbon
  text: L’ennemi sort des arbres à 12 m, derrière un tertre gazonné qui fume tranquillement. C’est une meule de charbonnier. Quiconque y pose le pied doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou passer au travers et subir des dégâts ([[/damage formula=2d4 type=fire]]).
somebodys-pit:
  name: La fosse de quelqu’un
  text: L’ennemi attend à 9 m, derrière un tapis de feuilles un peu trop bien rangé où le premier à passer doit réussir un jet de sauvegarde [[/save ability=dex dc=13]] ou chuter de 3 m et subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
treed:
  name: Perché
  text: Du haut d’un bouleau, un cueilleur de champignons vous lance un avertissement poli. L’ennemi qui l’y a fait grimper attend au pied, à 15 m de vous. Le bouleau est mince, et il plie. Dans [[/r 1d4]] rounds, il le déposera.
rookery-tells:
  name: Les freux rapportent
  text: Une colonie de freux vous suit en annonçant votre position à tout le bois, et un ennemi qui les a entendus n’est plus qu’à 18 m. Personne ne peut se cacher tant que les oiseaux n’ont pas été achetés par un jour de nourriture ou un test [[/check ability=wis skill=ani dc=13]].
