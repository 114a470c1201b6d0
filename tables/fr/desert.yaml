jerboa-in-residence:
  name: Une gerboise emménage
  text: Une gerboise s’installe dans vos vêtements de rechange, une bouchée d’herbe à la fois. Délogez-la tout de suite, ou laissez-la finir et négociez demain matin.
dune-hums:
  name: La dune chante
  text: La dune au-dessus de vous se met à gronder sur une note grave qui vous vibre dans les dents. Ce n’est que du sable qui glisse ; montez, redescendez sur les talons, et vous en jouerez vous-même.
boulder-cracks:
  name: Un rocher éclate
  text: Un claquement de planche brisée vous redresse d’un coup. Le froid de la nuit a fendu un rocher. Personne avant vous n’a vu le petit coquillage de pierre qu’il avait au cœur.
vanished-sea:
  name: La mer disparue
  text: Un grincement d’avirons vous réveille, et la quille d’une galère glisse à 9 m au-dessus de vous, là où était la mer. Une ligne de sonde frôle votre main, assez lentement pour être saisie.
sand-keeps-accounts:
  name: Le sable tient les comptes
  text: Avec un grattement sec, des colonnes de chiffres s’écrivent toutes seules dans le sable. Un test [[/check ability=int skill=inv dc=12]] révèle qu’il s’agit de chaque gorgée d’eau que vous avez bue ici, avec un blanc pour votre signature.
salt-guest:
  name: L’hôte de sel
  text: Une silhouette de sel est apparue à genoux près de votre couche et tend une coupe vide. Versez-y un peu d’eau et elle murmure le nom d’une cité ensevelie avant de s’affaisser ; refusez, et elle se tourne vers l’horizon suivant.
one-nights-flowering:
  name: Floraison d’une nuit
  text: "Un parfum de melon frais vous réveille : un cactus ouvre ses fleurs, au-dessus des fruits de la saison passée. Il y a là un jour de nourriture, et un test [[/check ability=wis skill=sur dc=10]] permet de le cueillir sans subir de dégâts ([[/damage formula=1 type=piercing]])."
wild-asses-digging:
  name: Les ânes sauvages creusent
  text: Des ânes sauvages ont gratté un trou au coude d’une ravine, et si vous attendez votre tour, il donnera un jour d’eau.
down-the-slip-face:
  name: Du haut de la dune
  text: L’ennemi dévale la dune depuis 12 m et amène la dune avec lui. Chacun au camp doit réussir un jet de sauvegarde [[/save ability=str dc=11]] ou être enseveli jusqu’à la taille, entravé jusqu’à ce qu’il passe une action à creuser.
salt-crust-breaking:
  name: La croûte de sel se brise
  text: Un ennemi traverse le lac de sel, à 18 m du camp, et la croûte craque à chaque pas. Dessous, c’est de la saumure. Quiconque reste deux tours au même endroit passe au travers et subit des dégâts ([[/damage formula=1d4 type=slashing]]) sur les bords.
buried-and-waiting:
  name: À l’affût sous le sable
  text: Un monticule qui n’était pas là au crépuscule secoue son sable et se révèle être un ennemi, à 4,50 m, entre vous et l’endroit où vous avez laissé l’eau.
along-the-ruined-wall:
  name: Le long du mur en ruine
  text: Un ennemi longe l’autre face du mur de brique crue qui abrite le camp. Il se dirige vers une brèche, à 7,50 m. Le mur est très vieux. Une action et un test [[/check ability=str skill=ath dc=13]] le renversent, avec des dégâts ([[/damage formula=2d6 type=bludgeoning]]) ; en cas d’échec, il tombe de votre côté.
cholla-in-the-dark:
  name: Cactus dans le noir
  text: L’ennemi arrive de 9 m à travers un massif de cactus sauteurs et en sème les tronçons dans tout le camp. Quiconque se déplace sans lumière subit des dégâts ([[/damage formula=1d4 type=piercing]]) tous les 3 m.
rain-somewhere-else:
  name: Il a plu ailleurs
  text: L’ennemi dévale l’oued à sec, à 18 m du camp, et quelque chose gronde derrière. Il a plu dans les collines. Dans trois rounds, quiconque n’est pas sur la berge doit réussir un jet de sauvegarde [[/save ability=str dc=13]] ou subir des dégâts ([[/damage formula=2d6 type=bludgeoning]]). Tout sac resté en bas part loin en aval.
smell-of-water:
  name: L’odeur de l’eau
  text: Les ennemis ont senti votre eau à des lieues et ne sont plus qu’à 9 m des outres, où ils en répandront un jour par round jusqu’à ce qu’on les chasse.
stars-go-out:
  name: Les étoiles s’éteignent
  text: Un mur de poussière éteint les étoiles, et l’ennemi court juste devant, à 15 m. Dès le deuxième round, personne ne voit au-delà de 3 m. Quiconque a le visage découvert doit alors réussir un jet de sauvegarde [[/save ability=con dc=11]] ou perdre une action à tousser.
beetles-labour:
  name: Le labeur du scarabée
  text: Un scarabée roule une boule de crottin vers le haut d’une dune, et d’après les traces, c’est son neuvième essai. Vous pourriez porter la boule au sommet, quitte à le voir la redescendre.
rolling-thornbushes:
  name: Buissons roulants
  text: Des dizaines d’épineux morts déboulent sur la plaine, dont un coiffé d’un chapeau de paille. Un test [[/check ability=dex dc=10]] permet de l’attraper au passage, et il vous va presque.
distant-tower:
  name: La tour lointaine
  text: La tour de guet dont vous approchez depuis une heure se révèle être une termitière qui vous arrive à l’épaule.
glass-footprints:
  name: Empreintes de verre
  text: Une ligne de pas croise votre route, chacun fondu en verre vert, et le plus récent cliquette encore de chaleur. Détachez-en un avec un test [[/check ability=dex dc=12]], ou subissez des dégâts ([[/damage formula=1d4 type=fire]]) et laissez-le en morceaux.
stranded-ferry:
  name: Le bac échoué
  text: Un passeur, assis dans sa barque sur une mer de gravier, demande une pièce de cuivre pour la traversée. Payez, et il rame sur place une minute avec beaucoup d’art ; passez outre, et vous ruisselez soudain jusqu’au cou.
ear-of-sandstone:
  name: Une oreille de grès
  text: Le vent a dégagé une oreille sculptée, grande comme une charrette, au conduit bouché de sable. Débouchez-la, et une voix loin sous vos pieds vous prie de répéter les quatre cents dernières années.
capped-cistern:
  name: La citerne couverte
  text: Trois pierres empilées signalent une dalle au bord usé par les mains, et dessous se trouve une citerne. Un chiffon patiemment trempé par la fente vous donne deux jours d’eau. Un test [[/check ability=str dc=10]] fait glisser la dalle et vous offre la toilette en plus.
salt-caravan:
  name: Caravane de sel
  text: Une file de chameaux s’arrête pendant que les chameliers se débattent avec une charge qui a glissé. Donnez un coup d’épaule et ils vous offrent un jour de nourriture en dattes, et un chèche qui donne l’avantage à votre prochain jet de sauvegarde contre la chaleur.
held-waterhole:
  name: Le point d’eau occupé
  text: Le seul point d’eau en vue est 24 m plus bas, dans une cuvette de roche rouge, et un ennemi le garde. Un test [[/check ability=dex skill=ste dc=13]] permet d’y descendre par une faille sans se faire voir. Le détour coûte à chacun un jour d’eau.
keeping-pace:
  name: Au même pas
  text: L’ennemi qui vous suit a cessé de se cacher et n’est plus qu’à 45 m. Un rocher plat à un seul accès se dresse 27 m devant, et quiconque se précipite par cette chaleur doit réussir un jet de sauvegarde [[/save ability=con dc=10]] ou subir un niveau d’épuisement.
slot-canyon:
  name: Le défilé
  text: Les ennemis débouchent à 9 m dans un canyon large d’un corps, où l’on ne dépasse quelqu’un qu’en lui passant par-dessus la tête, avec un test [[/check ability=str skill=ath dc=12]].
among-the-tomb-fronts:
  name: Parmi les tombeaux
  text: L’ennemi jaillit d’un tombeau rupestre que vous avez déjà dépassé, 10,50 m derrière. La porte suivante serait facile à tenir. Son seuil est étrangement peu usé. Un test [[/check ability=int skill=inv dc=12]] trouve la dalle avant que les fléchettes n’infligent leurs dégâts ([[/damage formula=2d4 type=piercing]]).
nearer-than-it-looks:
  name: Plus près qu’il n’y paraît
  text: Le mirage montre l’ennemi très loin et la tête en bas, mais il est à 12 m. Toute attaque à plus de 3 m a le désavantage tant que son auteur n’a pas réussi, par une action, un test [[/check ability=wis skill=prc dc=12]].
dust-devil:
  name: Le tourbillon
  text: L’ennemi arrive de 15 m, et un tourbillon de poussière arrive aussi. À la fin de chaque round, il passe sur un combattant tiré au sort. Celui-ci doit réussir un jet de sauvegarde [[/save ability=str dc=12]] ou être projeté à 3 m et tomber à terre.
black-glass:
  name: Verre noir
  text: L’ennemi approche, à 12 m, sur un champ d’obsidienne brisée où chaque chute vaut des dégâts ([[/damage formula=1d6 type=slashing]]).
last-camel:
  name: Le dernier chameau
  text: Debout sur son chameau baraqué, une marchande distribue des coups d’ombrelle. Les ennemis la cernent, à 24 m de vous. Dans trois rounds, le chameau s’enfuira. Il porte toute son eau, et il lui faudra alors la moitié de la vôtre.
