ewe-at-your-back:
  name: Une brebis dans le dos
  text: Une brebis s’est calée contre votre échine et rumine bruyamment à votre oreille. Repoussez-la et tout le troupeau vous en parlera, ou acceptez la chaleur et l’odeur.
slow-slide:
  name: La lente glissade
  text: Vous vous réveillez 1,5 m plus bas qu’au coucher, avec tout votre couchage, et le voyage continue.
molehill-rising:
  name: Taupinière en travaux
  text: Le sol se soulève sous votre joue et une taupe fait surface, ses mains roses d’abord, au milieu de vos affaires. Elle a remonté une bille d’argile, qui est à vous si vous voulez bien tamiser le tas.
barrow-supper:
  name: Souper au tumulus
  text: Des couverts tintent dans le tertre vert derrière vous, et une voix étouffée porte un toast à l’invité du toit. Répondez, ou taisez-vous et écoutez-les deviner qui vous êtes.
chalk-horse-missing:
  name: Le cheval de craie a disparu
  text: Des sabots ébranlent le gazon, et le cheval blanc taillé dans le versant d’en face n’y est plus. Une traînée de craie mouillée longe votre couche et descend au ruisseau, où boit quelque chose de très grand.
one-stone-more:
  name: Une pierre de plus
  text: "Sept pierres levées cernaient ce creux à votre coucher, et un raclement vous réveille devant huit. Un test [[/check ability=int skill=rel dc=12]] vous rappelle l’usage : saluer la nouvelle venue par son nom, quitte à l’inventer."
spring-breaks-out:
  name: Une source jaillit
  text: Un gargouillis dans l’herbe devient une source claire, à une main de votre tête. Vous pouvez puiser deux jours d’eau, sans compter celle de votre couverture.
lost-sheepdog:
  name: La chienne de berger égarée
  text: Une chienne de berger vous réveille de la truffe, un collet à la patte. Libérez-la avec un test [[/check ability=wis skill=ani dc=10]] et elle reste jusqu’à l’aube, vous donnant d’ici là l’avantage aux tests de Sagesse (Perception).
flock-in-flight:
  name: Troupeau en fuite
  text: Des moutons déferlent sur le camp sans un bêlement, 18 m devant l’ennemi qui les a dispersés. Quiconque est sur leur passage doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou subir des dégâts ([[/damage formula=1d4 type=bludgeoning]]) et tomber à terre.
wall-comes-down:
  name: Le mur s’écroule
  text: L’ennemi enfonce le mur de pierres sèches à 9 m, et l’éboulement court le long du mur vers le camp. Il arrive à la fin du premier round. Quiconque s’abrite encore à son pied subit des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
trouble-from-below:
  name: Les ennuis montent
  text: L’ennemi gravit les schistes 12 m sous le camp, et le rocher qui balaierait la ravine en infligeant des dégâts ([[/damage formula=2d6 type=bludgeoning]]) ne demande qu’une action et un test [[/check ability=str skill=ath dc=13]].
working-the-hollows:
  name: Creux après creux
  text: Un ennemi fouille le versant, un creux à la fois. Il atteindra le vôtre dans deux rounds. Chacun peut filer par la crête avec un test [[/check ability=dex skill=ste dc=12]]. Ce qui restera sera examiné à fond.
warren-gives:
  name: La garenne cède
  text: Le camp est sur le toit d’une garenne, qui tenait bon jusqu’à l’arrivée de l’ennemi, à 7,50 m. Quiconque parcourt plus de 4,50 m en un tour doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou s’enfoncer jusqu’au genou et s’arrêter là.
mist-in-the-dip:
  name: Brume dans le creux
  text: La brume a rempli le vallon à hauteur de grand chapeau, si bien que personne ne voit au-delà de 1,50 m, et vous entendez un ennemi respirer à 6 m.
old-lead-shaft:
  name: Le vieux puits de mine
  text: Les ennemis arrivent de 9 m, et le gazon qui vous en sépare résonne comme un tambour. Il pousse sur des planches. Le deuxième à y passer doit réussir un jet de sauvegarde [[/save ability=dex dc=13]] ou chuter de 6 m dans un puits et subir des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
bulls-field:
  name: Le pré du taureau
  text: L’ennemi est entré par la barrière, à 15 m. Cela réveille le taureau, dont personne n’avait parlé. À la fin de chaque round, il encorne celui qui s’est le plus déplacé et lui inflige des dégâts ([[/damage formula=1d8 type=bludgeoning]]). Une action et un test [[/check ability=wis skill=ani dc=13]] l’intéressent à la personne de votre choix.
runaway-cheese:
  name: Fromage en cavale
  text: Une meule de fromage vous dépasse en bondissant, suivie d’assez loin par un fromager. Arrêtez-la avec un test [[/check ability=dex dc=12]] pour mériter sa gratitude, ou regardez-la avec lui franchir la rivière.
third-false-summit:
  name: Troisième faux sommet
  text: Vous atteignez le sommet et en découvrez un autre derrière. Il y a un cairn, élevé par d’autres déçus. Vous pouvez y ajouter une pierre. Certaines ont manifestement été jetées.
whistled-gossip:
  name: Commérages sifflés
  text: "Deux bergers conversent en sifflant d’un versant à l’autre, et il est clairement question de vous. Un test [[/check ability=wis skill=ins dc=12]] vous en donne l’essentiel : ils parient sur l’échalier que vous allez rater."
uphill-stream:
  name: Le ruisseau qui monte
  text: Un ru remonte la pente d’un bon pas et porte des brindilles à une fissure du sommet. Passe un petit bateau dont la voile est un billet, « Envoyez encore de la ficelle » ; vous pourriez l’attraper et y ajouter une réponse.
gate-without-walls:
  name: Barrière sans murs
  text: Une barrière se dresse seule sur la lande, et toutes les sentes de moutons à des lieues à la ronde font un détour pour y passer. Franchissez-la et refermez derrière vous, ou contournez-la et entendez le loquet se lever quand même.
breathing-knoll:
  name: La butte qui respire
  text: Le gazon de cette butte monte et descend environ une fois par minute, et les terriers soupirent un air tiède. Quelqu’un a laissé une bêche plantée au sommet, et le souffle se bloque chaque fois qu’elle oscille.
drovers-shelf:
  name: La cache des bouviers
  text: Derrière une dalle marquée du mur, les bouviers gardent des galettes d’avoine et un bâton de taille. Prenez un jour de nourriture, et faites une encoche pour dire que vous devez un service à la route.
beacon-platform:
  name: La plate-forme du fanal
  text: Les crêtes alentour sont gravées sur la rambarde d’un vieux fanal. Étudiez-la et faites un test [[/check ability=int skill=inv dc=10]] ; une réussite vous donne l’avantage à votre prochain test pour vous orienter dans ces collines.
against-the-skyline:
  name: Sur la ligne de crête
  text: Vous passez la crête bien en vue des ennemis, 36 m plus bas, et les vieux remparts qui offriraient un abri important sont exactement à mi-chemin.
packhorse-bridge:
  name: Le pont muletier
  text: Le pont sur le ravin fait 1,50 m de large, et un ennemi en tient l’autre bout, à 12 m. On l’a bâti sans parapets, pour ménager les paniers. Quiconque y est touché doit réussir un jet de sauvegarde [[/save ability=str dc=11]] ou tomber dans le torrent et subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
quarry-floor:
  name: Au fond de la carrière
  text: Le sentier longe une carrière abandonnée au fond de laquelle, 6 m plus bas, remue quelque chose d’hostile. Un test [[/check ability=dex skill=ste dc=12]] vous fait passer ; en cas d’échec, le rebord vous y livre, avec des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
behind-the-lime-kiln:
  name: Derrière le four à chaux
  text: Un ennemi jaillit des ajoncs derrière un vieux four à chaux, à 7,50 m. La voûte du four est assez étroite pour qu’une personne la tienne. On y a aussi de la chaux vive jusqu’aux chevilles. Quiconque y finit son tour doit réussir un jet de sauvegarde [[/save ability=con dc=12]] ou être aveuglé jusqu’à la fin du suivant.
burning-the-heather:
  name: Écobuage
  text: Quelqu’un brûle la bruyère, et les flammes rabattent l’ennemi droit sur vous, depuis 18 m. Elles suivent à trois rounds et infligent des dégâts ([[/damage formula=2d4 type=fire]]) à quiconque n’a pas atteint le ruisseau sur votre gauche.
loaded-wain:
  name: La charrette de foin
  text: Une charrette de foin est calée dans le raidillon au-dessus de vous, et l’ennemi, qui descend à 15 m, vient de faire sauter la cale. Quiconque est dans le chemin doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou subir des dégâts ([[/damage formula=2d4 type=bludgeoning]]). Ensuite, il y a du foin partout et un abri partiel pour tous.
wet-grass:
  name: Herbe mouillée
  text: L’ennemi arrive de 12 m sur une pente si raide et si glissante que quiconque rate une attaque au corps à corps doit réussir un jet de sauvegarde [[/save ability=dex dc=10]] ou dévaler 6 m.
shepherds-boy:
  name: Le petit berger
  text: Un garçon tient fermée, avec son dos, la porte d’un enclos. Les ennemis sont de l’autre côté, à 21 m de vous. Il peut tenir [[/r 1d4]] rounds. Il a déjà crié au secours deux fois cette semaine, et personne d’autre ne viendra.
