crab-with-a-spoon:
  name: Crabe à la cuillère
  text: Ce tintement régulier, c’est un crabe qui traîne sur les galets une cuillère, peut-être la vôtre. Contestez, ou suivez-le jusqu’à une fissure qui en contient onze autres.
seals-snore:
  name: Le phoque ronfle
  text: Un phoque s’est hissé à quelques pas et ronfle comme une scie dans du bois mouillé. Tapez des mains, et il part d’un air blessé. Laissez-le, et deux autres le rejoignent.
shearwaters-come-home:
  name: Le retour des puffins
  text: "Le gazon se met à caqueter sous vous : les puffins regagnent leurs terriers. L’un d’eux patiente sur votre poitrine, le temps que vous compreniez sur la porte de qui vous dormez."
roll-call-offshore:
  name: L’appel au large
  text: Au-delà des brisants, un bosco fait l’appel, et à chaque nom on répond de sous l’eau. Le dernier est le vôtre, et il le répète deux fois, de plus en plus impatient.
tide-waits:
  name: La marée attend
  text: "Le silence vous réveille : une vague s’est arrêtée en plein déferlement, un hareng suspendu dedans. Vous avez une minute environ pour la toucher, prendre le poisson ou reculer pour de bon."
folded-sealskin:
  name: Une peau de phoque pliée
  text: Quelqu’un a glissé sous votre tête une peau de phoque humide et pliée, et des lanternes fouillent l’autre bout de la plage. Cachez-la jusqu’à ce qu’elles soient passées, ou appelez-les et demandez à qui elle est.
sprats-ashore:
  name: Sprats à la côte
  text: Ce bruit d’applaudissements est un banc de sprats qui se jette sur le sable pour fuir les maquereaux. Faites vite et vous avez un jour de nourriture, ou deux avec un test [[/check ability=dex dc=10]].
bait-digger:
  name: La pêcheuse de vers
  text: "Une pêcheuse de vers vous pousse du manche de sa fourche : cette nuit, la marée atteindra votre couche. Après avoir déménagé, portez ses seaux et elle vous donne une ligne et des hameçons, qui valent du matériel de pêche."
crunch-of-shingle:
  name: Crissement de galets
  text: Un ennemi approche sur les galets, à 12 m, et n’avance que lorsqu’une vague couvre le crissement. La grève est un terrain difficile, et personne ne peut y être discret, pas même vous.
out-of-the-surf:
  name: Sorti des vagues
  text: Un ennemi que vous preniez pour du goémon atteint les hauts-fonds, à 9 m, et continue d’avancer. La vague derrière lui aussi. Tous les deux rounds, à la fin du round, chacun sur la plage doit réussir un jet de sauvegarde [[/save ability=str dc=11]] ou être entraîné de 3 m vers le large.
on-the-cliff-path:
  name: Sur le sentier de la falaise
  text: L’ennemi est à 15 m de haut sur le seul sentier qui quitte cette plage, et se fait précéder de tant de craie que chacun au camp doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
cave-was-occupied:
  name: La grotte était habitée
  text: Le jusant a découvert une grotte à 9 m du camp. Il en sort quelque chose d’humide et d’hostile. Un espar pourri en soutient la voûte. Une action et un test [[/check ability=str dc=14]] l’arrachent, et tout ce qui est dans l’entrée subit des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
spring-tide:
  name: Grande marée
  text: La mer a contourné le camp pour en faire une île, et les ennemis ont débarqué à l’autre bout. L’île mesure 12 m. Elle en perd 3 par round, jusqu’à ce que tout le monde se batte dans l’eau jusqu’aux genoux, parmi vos bagages flottants.
blowhole:
  name: Le trou du souffleur
  text: L’ennemi arrive de 9 m, le long d’un trou dans les rochers qui s’est mis à se gargariser. Dans [[/r 1d4]] rounds, il souffle et inflige des dégâts ([[/damage formula=1d8 type=bludgeoning]]) à quiconque est à 3 m ou moins.
lit-by-the-sea:
  name: Éclairé par la mer
  text: Cette nuit, le sable mouillé s’allume en bleu à chaque pas, si bien que l’ennemi, à 18 m, ne peut pas se cacher, et vous non plus.
nets-on-the-poles:
  name: Filets au séchoir
  text: L’ennemi renverse les perches d’un pêcheur, à 6 m. 30 m de filet à harengs s’abattent sur le camp. Chacun doit réussir un jet de sauvegarde [[/save ability=dex dc=12]] ou être entravé jusqu’à ce qu’il se dégage par une action. Un filet coupé suscitera des questions demain matin.
gull-artillery:
  name: Artillerie de goélands
  text: Les goélands lâchent des moules sur les rochers pour les casser, et l’un d’eux a décidé que votre tête ferait l’affaire.
beached-figurehead:
  name: Figure de proue échouée
  text: Une figure de proue gît dans le varech et désigne une flaque d’un doigt sévère. Redressez-la face à la mer, ou regardez dans la flaque, d’où une blennie vous regarde.
seaweed-harvest:
  name: Récolte du goémon
  text: Une famille charge du goémon sur un traîneau en chantant un canon auquel il manque une voix. Prenez-la, et un test [[/check ability=cha skill=prf dc=10]] décide s’ils vous acclament ou s’ils ont la bonté de chanter plus fort.
anchor-from-above:
  name: Une ancre venue d’en haut
  text: Une ancre laboure lentement la plage, sa chaîne tendue vers le ciel. Trois secousses descendent le long des maillons ; vous pouvez y répondre, ou la coincer sous un rocher pour voir qui proteste.
bottles-in-order:
  name: Bouteilles dans l’ordre
  text: Neuf bouteilles bouchées sont alignées à intervalles réguliers sur la laisse de mer, chacune avec un billet décrivant ce que vous avez fait en lisant le précédent. La neuvième est cachetée de cire noire, et rien ne vous oblige à l’ouvrir.
low-water-staircase:
  name: L’escalier de basse mer
  text: Le jusant révèle un escalier à tapis qui descend dans le sable, ses tringles de laiton fraîchement astiquées. Douze marches plus bas, il y a un hublot fermé et un cordon de sonnette, et la marée remonte déjà.
wreck-pickings:
  name: Droit de bris
  text: Un coffre de marin est coincé entre deux rochers, juste hors de la houle. Un test [[/check ability=str skill=ath dc=12]] le dégage et rapporte 15 m de bonne corde et [[/r 1d4]] PO ; en cas d’échec, vous ne sauvez que la corde.
sweet-water:
  name: Eau douce
  text: Des échassiers se baignent en un point de l’estran où l’eau douce sourd du sable. Puisez un jour d’eau. Creusez à côté, si vous ne craignez pas d’avoir froid aux mains, et les coques font un jour de nourriture.
closing-causeway:
  name: La chaussée se referme
  text: Vous êtes au milieu d’une chaussée submersible quand un ennemi en barre le bout, à 18 m. Vous avez de l’eau aux chevilles. Dans deux rounds, ce sera un terrain difficile. À partir du quatrième, quiconque est encore là doit réussir un jet de sauvegarde [[/save ability=str dc=12]] à chaque round ou être emporté.
ribs-of-the-wreck:
  name: Les côtes de l’épave
  text: Les ennemis ont emménagé dans une coque échouée, à 18 m, où ils jouissent d’un abri partiel qu’ils doivent à un seul étai. Faites-le sauter avec un test [[/check ability=str skill=ath dc=13]] et le pont s’effondre en infligeant des dégâts ([[/damage formula=2d6 type=bludgeoning]]).
hunted-through-dunes:
  name: Traque dans les dunes
  text: Du sable coule de la crête à votre gauche, puis de celle d’en face. Un ennemi vous coupe la route, à 9 m. Un test [[/check ability=wis skill=sur dc=12]] trouve la trouée vers la plage ferme ; sinon, vous combattez au fond d’une cuvette de terrain difficile.
round-the-headland:
  name: Au détour du cap
  text: Vous contournez le cap et trouvez les ennemis à 6 m, sur une corniche si couverte d’algues que quiconque se précipite ou est touché doit réussir un jet de sauvegarde [[/save ability=dex dc=10]] ou tomber à terre.
shining-sand:
  name: Le sable qui brille
  text: L’ennemi est à 15 m et fait un grand détour autour d’une plaque de sable brillant. Quiconque prend le raccourci doit réussir un jet de sauvegarde [[/save ability=str dc=12]] ou être entravé jusqu’à ce qu’on l’en tire.
egg-collector:
  name: La dénicheuse
  text: Une ramasseuse d’œufs pend à mi-falaise en criant. L’ennemi a trouvé le haut de sa corde, à 18 m de vous sur le sentier. La corde cédera dans trois rounds. La femme n’a pas lâché les œufs.
urchin-pools:
  name: Flaques à oursins
  text: L’ennemi arrive de 9 m sur un platier criblé de flaques, où les oursins infligent des dégâts ([[/damage formula=1d6 type=piercing]]) à quiconque est bousculé ou tombe à terre.
dead-whale:
  name: La baleine morte
  text: L’ennemi s’est approprié, à 12 m, une baleine échouée, tendue comme un tambour. La première attaque à distance ratée touche la baleine. Quiconque en est à 9 m ou moins doit alors réussir un jet de sauvegarde [[/save ability=con dc=12]] ou être empoisonné une minute.
