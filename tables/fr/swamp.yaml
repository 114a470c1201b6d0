lead-frog:
  name: Le chef de chœur
  text: Un crapaud-buffle, assis sur votre sac, relance tout le marais chaque fois que le silence revient. Attrapez-le avec un test [[/check ability=dex dc=12]] et portez-le ailleurs, ou attendez son extinction de voix.
bog-belches:
  name: La tourbière rote
  text: La mare voisine enfle et lâche une longue bulle mouillée qui sent l’œuf de l’an dernier. Une autre se prépare. Vous pouvez la percer d’un bâton ou vous mettre au vent.
eels-crossing:
  name: Passage d’anguilles
  text: Des dizaines d’anguilles voyagent par voie de terre entre deux mares, et leur itinéraire passe par vos tibias. Levez les jambes pour faire une arche, ou restez immobile et faites partie du paysage.
leather-sleeper:
  name: Le dormeur de cuir
  text: Un corps brun de tourbe a fait surface près de vous, une corde au cou, et demande d’une voix pâteuse si la moisson a été bonne. Dites oui et il s’enfonce en souriant ; dites non et il commence à sortir pour s’excuser.
island-wanders:
  name: L’île se promène
  text: Les roseaux défilent, car votre îlot a remonté ses racines et pagaie. Sautez, ou laissez-vous porter pendant qu’il rend visite à un autre îlot, s’appuie un moment contre lui et regagne sa place.
lights-gone-astray:
  name: Follets égarés
  text: Trois feux follets flottent à votre chevet, pâlots et visiblement gênés de s’être eux-mêmes perdus. Indiquez-leur l’eau profonde ou la terre ferme, en songeant à qui ils pourraient y rencontrer.
rattling-trap:
  name: La nasse qui cogne
  text: Une nasse d’osier oubliée cogne contre une racine, bourrée d’écrevisses. Videz-la pour un jour de nourriture ; un test [[/check ability=dex skill=slt dc=10]] vous épargne un pinçon et ses dégâts ([[/damage formula=1 type=piercing]]).
leech-gatherer:
  name: Le ramasseur de sangsues
  text: Un vieil homme, jambes nues dans l’eau, ramasse des sangsues et s’excuse du clapotis. Tenez son bocal et il vous donne une graisse amère, qui vaut l’avantage à votre prochain jet de sauvegarde contre le poison d’ici un jour.
wake-in-the-duckweed:
  name: Sillage à fleur d’eau
  text: Un ennemi nage dans les lentilles d’eau, à 12 m, droit vers le camp. D’ici, lentilles et gazon se ressemblent, et quiconque parcourt plus de 3 m doit réussir un test [[/check ability=wis skill=prc dc=12]] ou se retrouver avec de l’eau par-dessus la tête.
sucking-mud:
  name: La vase aspire
  text: Un ennemi patauge vers vous dans la vase, à 9 m derrière les roseaux. Il restera embourbé deux rounds encore. Vous pourriez aller en profiter. Il faut un jet de sauvegarde [[/save ability=str dc=12]] pour ne pas finir entravé à côté.
mat-dips:
  name: Le radeau de mousse penche
  text: "La mousse flottante s’incline : un ennemi vient d’embarquer, à 7,50 m. Elle portera tout ce monde [[/r 1d4]] rounds. Ensuite, quiconque n’a pas gagné la berge, 4,50 m derrière, nage, et les bagages aussi."
herons-alarm:
  name: L’alarme du héron
  text: Un héron s’envole en hurlant quand l’ennemi bouscule le saule mort, à 9 m, et chacun au camp doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou recevoir l’arbre et ses dégâts ([[/damage formula=1d8 type=bludgeoning]]).
marsh-gas:
  name: Gaz des marais
  text: Les ennemis brassent la mare, à 9 m, et toute la surface s’est mise à pétiller. Toute flamme à 3 m ou moins de l’eau l’embrase, avec des dégâts ([[/damage formula=2d4 type=fire]]) pour quiconque est aussi près, et le camp est aussi près.
midges-first:
  name: Les moucherons d’abord
  text: L’ennemi, à 12 m, amène son nuage de moucherons personnel, et quiconque commence son tour à 1,50 m de lui doit réussir un jet de sauvegarde [[/save ability=con dc=10]] ou attaquer avec le désavantage.
leech-pool:
  name: La mare aux sangsues
  text: L’ennemi tient le seul passage sec pour quitter cet îlot, à 6 m. Dans les autres, on a de l’eau aux genoux, et elle frétille. Quiconque finit son tour dans l’eau subit des dégâts ([[/damage formula=1d4 type=piercing]]).
camp-sinks:
  name: Le camp s’enfonce
  text: Le camp s’enfonce depuis le crépuscule, si doucement que personne n’en a été gêné. Voilà l’ennemi à 12 m. Se lever demande un test [[/check ability=str skill=ath dc=10]]. Toute arme posée sur le sol est maintenant dessous, et il faut une action pour la retrouver.
boot-collector:
  name: La collectionneuse de bottes
  text: La vase vous prend le pied et refuse d’en discuter. Un test [[/check ability=str dc=10]] vous libère aussitôt ; sinon, vous creusez, et déterrez les bottes gauches de trois autres personnes.
turtles-in-a-row:
  name: Tortues en rang
  text: Le tronc qu’il vous faut pour traverser est occupé par des tortues, qui s’en laissent tomber une à une, par ordre d’ancienneté.
bittern-in-hiding:
  name: Butor incognito
  text: Un butor se tient au milieu du chemin, le bec au ciel, et se balance, persuadé d’être un roseau. Jouez le jeu et passez de biais, ou dites-lui bonjour et mortifiez-le.
smoke-from-the-water:
  name: De la fumée sur l’eau
  text: Un mitron de cheminée dépasse d’une mare noire, il fume, et cela sent le lard. Appelez dedans, et une femme vous prie d’y glisser du petit bois sec, en promettant de s’en souvenir.
wrong-reflection:
  name: Le mauvais reflet
  text: Cette mare reflète un champ de blé, d’où un valet de ferme vous fixe avec horreur. Il lève une ardoise où l’on lit « Combien de temps nous reste-t-il ? » et attend votre réponse.
houses-old-legs:
  name: Les vieilles jambes de la maison
  text: Quatre pilotis passent au pas dans l’eau, des clous tordus au sommet et pas de maison. Ils s’arrêtent et s’accroupissent près de vous, pleins d’espoir ; chassez-les, ou suivez-les pendant qu’ils la cherchent dans les roseaux.
sunken-trackway:
  name: Le chemin englouti
  text: Votre pied trouve, juste sous l’eau, des planches posées par des gens disparus depuis longtemps. Suivez les piquets avec un test [[/check ability=wis skill=sur dc=11]], et vous ignorez le terrain difficile du marais pendant une demi-heure.
cranberry-hollow:
  name: Le creux aux canneberges
  text: Un creux de mousse rouge est perlé de canneberges, mais il tremble dès qu’on s’y appuie. Cueillez un jour de nourriture depuis le bord, ou rampez avec un test [[/check ability=dex skill=acr dc=12]] pour en avoir trois, sans risquer plus qu’un bain.
broken-boardwalk:
  name: Passerelle brisée
  text: La passerelle vient d’être défoncée, et un ennemi guette dans les roseaux près de la brèche, à 9 m. Un test [[/check ability=str skill=ath dc=12]] permet de la sauter. Trop court, et vous voilà dans la vase jusqu’à la poitrine, avec l’état entravé jusqu’à y consacrer une action, exactement là où l’on vous attendait.
drowned-chapel:
  name: La chapelle noyée
  text: Un ennemi patauge dans une chapelle à demi engloutie, plantée sur l’unique chaussée, à 18 m. Un test [[/check ability=dex skill=ste dc=13]] permet de se glisser sous les fenêtres. La cloche pend toujours, à une corde aussi pourrie que le reste. Coupez-la, et ce qui est dans l’entrée subit des dégâts ([[/damage formula=2d8 type=bludgeoning]]).
caught-waist-deep:
  name: De l’eau jusqu’à la taille
  text: La poursuite jaillit des laîches 15 m derrière alors que vous avez de l’eau à la taille et vos affaires sur la tête, et libérer une main avant la berge noie un jour de nourriture.
behind-the-moss:
  name: Derrière la mousse
  text: Vous écartez un rideau de mousse et trouvez l’ennemi à 4,50 m. Un cyprès pourri penche sur tout le monde ; une action et un test [[/check ability=str dc=13]] l’abattent, avec des dégâts ([[/damage formula=2d6 type=bludgeoning]]) du côté de votre choix.
tussock-to-tussock:
  name: De motte en motte
  text: L’ennemi approche, à 12 m, sur une fondrière où l’on ne tient que sur des mottes grandes comme des tabourets. Quiconque est touché doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou tomber à terre dans la bourbe.
eel-catcher:
  name: La pêcheuse d’anguilles
  text: Une pêcheuse d’anguilles pousse vers vous aussi vite que le peut une plate. Les ennemis sont à 6 m derrière elle et à 18 m de vous. La plate est percée et tiendra trois rounds. Il y a une place pour un passager, de préférence muni d’un seau.
fever-water:
  name: Eau à fièvres
  text: L’ennemi jaillit d’une mare verte, à 6 m, en arrosant tout le monde, et quiconque rate un jet de sauvegarde [[/save ability=con dc=11]] est empoisonné une heure.
moved-markers:
  name: Les jalons déplacés
  text: Les piquets qui marquent le bon chemin mènent à une langue de terre bordée de tourbière sur trois côtés. L’ennemi occupe maintenant le quatrième, à 12 m. Une action et un test [[/check ability=wis skill=sur dc=13]] retrouvent le vrai chemin sous l’eau.
