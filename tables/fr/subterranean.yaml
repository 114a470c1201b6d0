patient-drip:
  name: La goutte patiente
  text: Une goutte a trouvé votre front et y commence une stalagmite.
crickets-inspection:
  name: L’inspection du grillon
  text: Un grillon des cavernes vous passe le visage en revue avec des antennes longues comme la main. Ne bougez pas et il va contrôler vos bagages ; tressaillez, et deux cents autres sautent du plafond.
bats-changing-shift:
  name: La relève des chauves-souris
  text: Une colonie de chauves-souris rentre au logis à un doigt de votre nez, et y met dix bonnes minutes. Restez à plat et comptez-les, puis décidez si votre couchage est à secouer ou à laver.
early-echo:
  name: L’écho en avance
  text: Votre propre voix vous réveille en demandant qui va là, plus loin dans le tunnel. Le silence qui suit a l’air d’attendre ; vous pouvez fournir les mots, ou découvrir ce qui arrive sinon.
knocking-from-within:
  name: On frappe de l’intérieur
  text: Trois coups résonnent dans la roche pleine près de votre tête, puis un silence, puis trois autres. Répondez, et il s’ouvre une fente mince comme un fil, par où quelqu’un glisse une minuscule facture mouillée.
painted-hunt:
  name: La chasse peinte
  text: Des cerfs d’ocre courent sur la paroi dans un léger trottinement, poursuivis par des chasseurs d’ocre. Un faon s’arrête près de vous, tremblant ; vous pourriez le couvrir de la main le temps qu’ils passent.
glow-worm-harvest:
  name: Récolte de vers luisants
  text: La voûte s’éclaire lentement de bleu à mesure que des vers luisants déroulent leurs fils. Attirez-en dans une flasque avec un test [[/check ability=dex skill=slt dc=10]], et ils émettent une lumière faible dans un rayon de 3 m pendant un jour.
warm-draught:
  name: Un souffle tiède
  text: Un air tiède vous souffle dans le cou, venu d’une fissure derrière des gravats. Déplacez les pierres et vous trouvez un suintement chaud et une niche de mineur contenant une flasque d’huile, cinq bougies et un reste de savon.
ripples-on-the-pool:
  name: Rides sur le bassin
  text: "Le bassin dormant près du camp se met à clapoter : l’ennemi le traverse, à 15 m. L’eau qui déborde rend la calcite lisse comme du verre, et quiconque va à plus de la moitié de sa vitesse doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou glisser dedans."
grit-from-the-shaft:
  name: Du sable dans le puits
  text: Du puits au-dessus du camp tombe du sable, puis du gravier, puis l’ennemi lui-même, et quiconque est dessous doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
way-you-came:
  name: Le chemin de l’aller
  text: Les ennemis bouchent le passage d’entrée, à 12 m. Derrière vous s’ouvre une chatière que personne n’a explorée. On y passe avec un test [[/check ability=dex skill=acr dc=12]]. On n’y passe pas avec un sac.
thin-partition:
  name: Cloison mince
  text: La draperie de calcite près du camp sonne sous les coups d’un ennemi et se fend de haut en bas. Elle tiendra encore un round. Puis elle éclate et inflige des dégâts ([[/damage formula=2d4 type=slashing]]) à quiconque est à 3 m ou moins de ce côté-ci.
bad-air:
  name: Air vicié
  text: L’ennemi, à 9 m, a crevé une poche d’air vicié, qui s’étale au ras du sol. Les flammes s’éteignent, et quiconque commence son tour allongé doit réussir un jet de sauvegarde [[/save ability=con dc=12]] ou être empoisonné jusqu’au suivant.
ceiling-of-needles:
  name: Un plafond d’aiguilles
  text: L’ennemi est à 12 m, sous les mêmes dix mille aiguilles de pierre que vous. Elles bourdonnent. Tout cri, coup de tonnerre ou choc sur du métal en fait tomber. L’auteur du bruit subit des dégâts ([[/damage formula=1d6 type=piercing]]).
sump-rises:
  name: Le siphon monte
  text: Le ruisseau a monté et poussé les ennemis sur votre corniche, qui mesure 9 m et en cède 1,50 à l’eau à chaque round.
every-tunnel-at-once:
  name: Tous les tunnels à la fois
  text: Cinq tunnels se rejoignent au camp, et le bruit d’un ennemi qui charge sort de tous. Un test [[/check ability=wis skill=prc dc=13]] désigne le bon. Quiconque se trompe est attaqué avec l’avantage au premier round.
stone-organ:
  name: Orgue de pierre
  text: Une rangée de stalactites sonne sur différentes notes quand votre équipement les frôle, et l’usure de cinq d’entre elles trahit un air favori. Un test [[/check ability=cha skill=prf dc=12]] le retrouve ; c’est une chanson à boire.
blind-fish:
  name: Poissons aveugles
  text: Des poissons blancs et sans yeux se pressent au bord d’un bassin et suivent vos pas le long de la rive. Offrez une miette. Offrez un doigt. Ils prennent l’un et l’autre avec la même grave courtoisie.
disputed-arrows:
  name: Flèches contestées
  text: À une fourche, des flèches à la craie indiquent les deux côtés, annotées par deux explorateurs qui se supportent de moins en moins. Choisissez votre camp ; les galeries se rejoignent au bout de cent pas, où la dispute s’achève sur un cœur dessiné.
rooted-from-below:
  name: Enraciné par en dessous
  text: Des racines montent du sol de cette caverne et tâtent l’air, comme si une forêt poussait dessous, la tête en bas. Collez-y l’oreille et vous entendez des oiseaux ; tirez, et quelque chose tire en retour.
dripstone-dinner:
  name: Le dîner pétrifié
  text: Une table mise pour six dort sous un pouce de calcite, ainsi que cinq des convives. La sixième chaise est propre et reculée, et devant elle la soupe fume.
pool-on-the-ceiling:
  name: Un bassin au plafond
  text: Un bassin repose sur la voûte, des gouttes y tombent vers le haut et une pièce brille au fond. Un test [[/check ability=str skill=ath dc=13]] permet de grimper jusqu’à cette pièce d’argent ; en cas d’échec, vous tombez dans le sens habituel et subissez des dégâts ([[/damage formula=1d4 type=bludgeoning]]).
abandoned-rigging:
  name: La corde abandonnée
  text: Une corde pend à côté d’une descente facile, laissée par quelqu’un qui ne l’avait pas remarquée. Un test [[/check ability=int skill=inv dc=10]] vous dit quels 15 m sont encore sains ; dans tous les cas, vous pouvez dégager trois pitons.
fungus-terrace:
  name: La terrasse aux champignons
  text: Des chapeaux pâles poussent en planches soignées, près d’un bol de pierre et d’un avis en quatre écritures. Laissez une pièce de cuivre ou n’importe quoi qui pourrisse, et vous pouvez couper un jour de nourriture et puiser un jour d’eau à la citerne du jardinier.
span-over-nothing:
  name: Une arche sur le vide
  text: Une arête de pierre large de 1,50 m franchit un gouffre, et un ennemi en tient l’autre bout, à 15 m. Quiconque y est touché doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou rester suspendu par les deux mains. Ce qu’elles tenaient met longtemps à atterrir.
below-the-gallery:
  name: Sous la galerie
  text: Votre corniche passe 6 m au-dessus d’un ennemi dans son repaire, et la franchir demande un test [[/check ability=dex skill=ste dc=11]] et pas la moindre lumière. En cas d’échec, vous avez le choix entre vous faire entendre et tomber, avec des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
extra-echo:
  name: L’écho de trop
  text: Vous vous arrêtez, et l’écho de vos pas continue un peu trop longtemps. On vous suit à 18 m. Juste devant, un seul vieil étai soutient la voûte. Une action et un test [[/check ability=str dc=13]] ferment le tunnel pour de bon, avec des dégâts ([[/damage formula=2d6 type=bludgeoning]]) pour quiconque rate alors un jet de sauvegarde [[/save ability=dex dc=11]].
out-of-the-squeeze:
  name: Au sortir de l’étroiture
  text: Le boyau vous dépose dans une salle occupée, à 6 m de l’ennemi, à terre, la tête la première et à raison d’une personne par round.
firedamp:
  name: Grisou
  text: Les ennemis sont à 12 m dans une galerie où l’air a un goût de silex et où les flammes brûlent hautes et bleues. Les premiers dégâts de feu infligés ici font tout sauter, avec des dégâts ([[/damage formula=2d6 type=fire]]) pour tout le monde.
ore-cart:
  name: Le wagonnet
  text: "Les rails à vos pieds se mettent à chanter. Un wagonnet chargé dévale le tunnel, 18 m devant l’ennemi qui l’a décalé. Chacun doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou subir des dégâts ([[/damage formula=2d4 type=bludgeoning]]). La voie remonte derrière vous : dans deux rounds, il repassera."
crust-of-floor:
  name: Un plancher en croûte
  text: L’ennemi arrive de 9 m sur un sol mince comme une croûte de tourte, qui fait chuter de 3 m deux personnes côte à côte, avec des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
spore-garden:
  name: Jardin de spores
  text: L’ennemi se lève d’un massif de champignons hauts jusqu’à la taille, à 7,50 m. Chaque coup porté là-dedans soulève une bouffée d’or. Son auteur doit réussir un jet de sauvegarde [[/save ability=con dc=11]] ou voir double, avec le désavantage à sa prochaine attaque.
