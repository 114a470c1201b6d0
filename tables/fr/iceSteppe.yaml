lemming-traffic:
  name: Trafic de lemmings
  text: Un lemming débouche de la neige dans votre manche et vous hurle dessus parce que vous êtes là.
ice-sings:
  name: La glace chante
  text: Un lac gelé se resserre dans le froid et lance de longs hululements et des notes de corde d’une rive à l’autre. Faites-y ricocher une pierre et il vous répond, ou tirez quelque chose sur vos oreilles.
frozen-to-the-ground:
  name: Gelé au sol
  text: "Vous essayez de vous retourner, en vain : votre haleine a soudé votre col au sol. Arrachez-le avec un test [[/check ability=str dc=10]], ou dégelez-le dans votre poing sous l’œil d’un renard blanc, assis là."
last-years-words:
  name: Paroles de l’an passé
  text: De petites perles de glace fondent à votre chaleur, et chacune libère un mot prononcé ici il y a longtemps. Vous avez déjà « enterré », « sous » et « ne le dis jamais » ; une douzaine d’autres sont à portée de main, dans le désordre.
lantern-under-ice:
  name: Lanterne sous la glace
  text: Une lanterne passe sous la glace où vous dormez, portée par quelqu’un qui marche la tête en bas sur l’autre face. La silhouette s’arrête, s’agenouille et frotte un rond pour vous regarder ; vous pourriez faire signe, ou frapper.
snow-sentry:
  name: La sentinelle de neige
  text: Quelqu’un a bâti près de vous un bonhomme de neige tourné vers le dehors, auquel on a soigneusement donné vos traits. Son bras vient de tomber, et il a le torse fraîchement lacéré ; réparez-le, ou découvrez ce qui se passe sans lui.
musk-ox-wool:
  name: Laine de bœuf musqué
  text: Des bœufs musqués se sont rangés autour de vous en grognant et se grattent aux rochers. Ramassez leur laine avec un test [[/check ability=wis skill=ani dc=11]] pour avoir l’avantage à votre prochain jet de sauvegarde contre le froid.
foxs-larder:
  name: Le garde-manger du renard
  text: Des grattements furieux vous réveillent, et un renard détale d’un trou plein d’ombles gelés, tombés de quelque traîneau perdu. Il y a là deux jours de nourriture, même en laissant sa part à l’inventeur du trésor.
squeaking-snow:
  name: La neige crisse
  text: "La neige est si froide qu’elle crisse, et elle crisse sous un ennemi, à 18 m. Par une telle nuit, l’acier mord des deux bouts : quiconque saisit du métal sans avoir passé une action à enfiler des moufles subit des dégâts ([[/damage formula=1d4 type=cold]])."
ring-tightens:
  name: Le cercle se resserre
  text: Une tranchée fraîche a été creusée dans la neige autour du camp, puis une deuxième à l’intérieur. La troisième est en cours, à 9 m. Dans les tranchées, l’ennemi a un abri partiel et le champ libre. Partout ailleurs, on enfonce jusqu’aux cuisses, et c’est un terrain difficile.
cracks-running-ahead:
  name: Les fissures devancent
  text: Le joli terrain plat où vous campez est un étang gelé. Un ennemi le traverse, à 18 m, précédé de fissures. Dès le deuxième round, quiconque finit son tour à côté de quelqu’un doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou passer au travers et subir des dégâts ([[/damage formula=2d4 type=cold]]).
through-the-drift:
  name: À travers la congère
  text: L’ennemi traverse de part en part la congère qui abrite le camp, et chacun doit réussir un jet de sauvegarde [[/save ability=str dc=11]] ou être entravé dessous jusqu’à ce qu’il passe une action à creuser.
frozen-laces:
  name: Lacets gelés
  text: L’ennemi est à 15 m, et toutes les bottes du camp ont gelé, dures comme des seaux. En enfiler une paire prend une action. S’en passer vaut des dégâts ([[/damage formula=1d4 type=cold]]) à chaque round.
ground-blizzard:
  name: La poudrerie
  text: Les ennemis arrivent de 9 m dans un fleuve de neige soufflée qui monte à la taille, cache tout ce qui s’accroupit et emporte tout ce qu’on lâche.
lead-opens:
  name: La glace s’ouvre
  text: Dans un long gémissement, la glace se sépare, vous et l’ennemi d’un côté, les sacs de l’autre. Le chenal fait 1,50 m. Il s’élargit de 1,50 m par round. Le sauter demande un test [[/check ability=str skill=ath dc=12]], et le manquer vaut des dégâts ([[/damage formula=2d4 type=cold]]).
cold-itself:
  name: Le froid lui-même
  text: L’ennemi reste à 18 m, bien emmitouflé dans le noir, et laisse travailler la nuit. Tous les trois rounds, quiconque est hors de ses couvertures doit réussir un jet de sauvegarde [[/save ability=con dc=11]] ou subir des dégâts ([[/damage formula=1d6 type=cold]]).
snow-takes-off:
  name: La neige s’envole
  text: Une plaque de neige cligne des yeux, marmonne et se révèle être trente lagopèdes. Un test [[/check ability=wis skill=prc dc=13]] permet de traverser sans en lever un seul ; sinon, toute la bande vous part à la figure.
wind-rolled-snow:
  name: Rouleaux de neige
  text: Le vent a roulé la neige en centaines de parchemins creux, épars sur la plaine comme une bibliothèque renversée. Faufilez-vous entre eux, ou voyez jusqu’où vous pouvez en grossir un avant qu’il casse.
reindeer-in-tow:
  name: Un renne à la remorque
  text: Un jeune renne vous emboîte le pas, chevilles cliquetantes, pour s’épargner de faire la trace. Écartez-vous et fixez-le. Au bout d’une longue minute, il prend son tour en tête, de mauvaise grâce.
circle-of-summer:
  name: Un rond d’été
  text: Dix pas de prairie en fleurs, abeilles comprises, s’étendent dans la neige autour d’un clou planté dans le sol. Profitez-en une minute, ou arrachez le clou avec un test [[/check ability=str dc=12]] et emportez un objet qui reste chaud tout un jour.
footprints-in-advance:
  name: Empreintes en avance
  text: Des traces identiques aux vôtres vous précèdent, déjà à demi comblées. Elles s’arrêtent, piétinent et font un large détour autour d’une plaque de neige parfaitement lisse ; vous pouvez en faire autant, ou pas.
mammoths-eye:
  name: L’œil du mammouth
  text: Un mammouth sellé se tient dans un mur de glace bleue, et son œil vous suit. Un message roulé est glissé dans le harnais, à un bras de profondeur ; une heure de piochage vous vaut une demande de renforts.
fishing-holes:
  name: Les trous de pêche
  text: Une pêcheuse qui a plus de trous dans la glace que de mains vous désigne une ligne qui tressaute. Elle paie votre aide d’un jour de nourriture. Sortez la lotte avec un test [[/check ability=dex dc=10]], et cela en fait un second.
wrecked-sledge:
  name: Le traîneau brisé
  text: Un patin cassé dépasse d’une congère et signale un traîneau abandonné depuis des hivers. Creusez quelques minutes et vous avez une couverture, une flasque d’huile et des lunettes d’os à fentes valant 1 PO.
nowhere-to-hide:
  name: Nulle part où se cacher
  text: L’ennemi et vous vous apercevez à travers 60 m de blancheur plate, dans une réverbération qui impose le désavantage aux attaques à distance de quiconque rate un jet de sauvegarde [[/save ability=con dc=11]].
between-gusts:
  name: Entre deux rafales
  text: Une rafale lâche sa neige et vous montre l’ennemi à 9 m, avant que la suivante le cache. Tout le monde est aveuglé un round sur deux, et un test [[/check ability=dex skill=ste dc=12]] vous permet alors d’être ailleurs quand cela se dégage.
red-drag-mark:
  name: La traînée rouge
  text: Une traînée rouge traverse la neige et finit derrière une butte gelée, à 18 m. À côté gît une moufle. Derrière la butte, un ennemi tient un voyageur, dont on entend faiblement les jurons. Les jurons en ont encore pour [[/r 1d4]] rounds.
river-road:
  name: La route du fleuve
  text: Vous filez bon train sur une rivière gelée quand une embuscade sort de sous la berge, à 12 m. Le difficile est de s’arrêter. Chacun doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou y arriver sur-le-champ, à terre.
snow-bridges:
  name: Ponts de neige
  text: L’ennemi est à 15 m, derrière de longs creux vaguement bleutés dans la neige. Un test [[/check ability=wis skill=sur dc=12]] trouve un passage entre eux ; qui traverse sans cela tombe dans une crevasse et subit des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
icicle-gallery:
  name: La galerie des glaçons
  text: L’ennemi, parti de 9 m, vous accule à une cascade gelée, où chaque coup manqué fait pleuvoir des dégâts ([[/damage formula=1d6 type=piercing]]) sur celui qui l’a porté.
empty-sledge:
  name: Le traîneau vide
  text: Huit chiens passent en trombe avec un traîneau sans conducteur. L’ennemi qui a eu le conducteur les suit à 24 m. Un test [[/check ability=dex skill=acr dc=13]] vous met à bord, où il y a de la place pour six, s’ils ne sont pas fiers. Ratez, et vous accueillez la poursuite à plat ventre.
overflow:
  name: De l’eau sous la neige
  text: "Les ennemis approchent, à 12 m, et la neige grisaille sous vos pieds : il y a de l’eau dessous. Quiconque reste immobile un tour est trempé jusqu’au tibia. Faute de se sécher dans l’heure, il doit réussir un jet de sauvegarde [[/save ability=con dc=12]] ou subir un niveau d’épuisement."
