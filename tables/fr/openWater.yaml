flying-fish:
  name: Poisson volant
  text: Un poisson volant arrive à vive allure dans votre couchage, et semble estimer que vous êtes en tort.
stowaway-booby:
  name: Le passager clandestin
  text: Un fou s’est posé sur vos pieds et s’est endormi. Déplacez-le, et il revient à pied. Il a volé six cents kilomètres et n’a pas l’intention d’en discuter.
something-rolling:
  name: Quelque chose roule
  text: Quelque part à bord, une petite chose roule, s’arrête et repart en sens inverse à chaque lame. Un test [[/check ability=int skill=inv dc=12]] la trouve ; c’est une noix de muscade, et personne n’en a apporté.
other-stars:
  name: Les autres étoiles
  text: Les étoiles dans l’eau ne sont pas celles du ciel, et parmi elles flotte le dessous d’un autre bateau. Quelqu’un s’y penche avec un sextant et fait le point sur vous.
bells-for-a-birth:
  name: Cloches de baptême
  text: Des cloches sonnent loin sous la quille, et bientôt une dragée remonte, puis des dizaines. Il serait poli de laisser tomber quelque chose pour le bébé.
island-tiptoes:
  name: L’île sur la pointe des pieds
  text: Une île glisse à contre-courant, son unique phare masqué. La gardienne met un doigt sur ses lèvres ; un test [[/check ability=wis skill=ins dc=12]] vous apprend que c’est l’île voisine qu’il ne faut pas réveiller.
squid-to-the-light:
  name: Calmars à la lumière
  text: Des calmars se jettent à bord, attirés par la lune sur les planches mouillées. Ramassez deux jours de nourriture. L’encre finira par partir.
spring-in-the-sea:
  name: La source dans la mer
  text: La coque se met à glousser sur un bouillon lisse, qui se révèle être une source d’eau douce montant du fond, et vous puisez deux jours d’eau avant de dériver.
over-the-side:
  name: Par-dessus le plat-bord
  text: L’ennemi monte à bord, à 3 m, et le pont gîte tant que chacun doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou glisser à sa rencontre, à terre.
knock-from-below:
  name: On frappe en dessous
  text: Un coup venu d’en bas disjoint un bordé, et l’ennemi vire pour en porter un autre. La mer entre. Une action et un test [[/check ability=str dc=12]] aveuglent la voie d’eau. Après quatre rounds sans cela, le pont est noyé et un jour de nourriture est gâté.
anchor-line:
  name: La ligne de mouillage
  text: L’ennemi s’est pris dans la ligne de mouillage et vous remorque vers le récif. Vous talonnez dans trois rounds, avec des dégâts ([[/damage formula=2d4 type=bludgeoning]]) pour tout le monde à bord. Couper la ligne coûte une action, et une ancre.
loose-spar:
  name: L’espar fou
  text: Les ennemis montent à bord, à 4,50 m, et rompent une saisine. À la fin de chaque round, un espar balaie le pont, et quiconque est debout doit réussir un jet de sauvegarde [[/save ability=dex dc=11]] ou subir des dégâts ([[/damage formula=1d6 type=bludgeoning]]).
burning-wake:
  name: Un sillage de feu
  text: La mer brûle d’un feu vert, et un ennemi fonce droit sur vous depuis 27 m. À 9 m, il plonge. Un test [[/check ability=wis skill=prc dc=13]] dit de quel bord il remontera, et quiconque le rate est attaqué avec l’avantage au premier round.
stinging-tide:
  name: Marée urticante
  text: L’ennemi approche, à 9 m, dans un banc de méduses, si bien que passer par-dessus bord vaut désormais des dégâts ([[/damage formula=2d4 type=poison]]) en prime.
water-cask:
  name: Le baril d’eau
  text: Un ennemi charge depuis 6 m et envoie le baril d’eau à la mer. Il flotte, et pour l’instant la bonde tient. Il dérive de 3 m par round. Repêchez-le avec un test [[/check ability=str skill=ath dc=12]], ou il manquera à chacun un jour d’eau.
into-the-weed:
  name: Dans les sargasses
  text: Vous avez dérivé dans une prairie d’algues flottantes, assez épaisse pour qu’on y rampe, et l’ennemi s’y trouve, à 12 m. Impossible de partir tant que personne n’a passé trois actions à dégager la coque.
dolphins-verdict:
  name: Le verdict des dauphins
  text: Des dauphins accourent pour jouer dans votre vague d’étrave, attendent un moment qu’elle commence, et s’en vont.
turtles-passenger:
  name: La passagère de la tortue
  text: Une tortue passe, une sterne debout sur le dos. La sterne regarde votre embarcation, puis la sienne. Elle semble satisfaite.
shouted-news:
  name: Nouvelles à la criée
  text: Une pirogue à balancier passe sur l’autre bord, et son équipage beugle toutes les nouvelles des îles en onze secondes. Un test [[/check ability=wis skill=prc dc=12]] permet de saisir que quelqu’un a épousé soit un calife, soit un récif.
hole-in-the-sea:
  name: Le trou dans la mer
  text: Il y a dans la mer un trou rond, large comme un tonneau, avec des parois sèches et une échelle. Un écriteau sur un flotteur de liège s’excuse pour la gêne occasionnée.
line-on-the-chart:
  name: La ligne sur la carte
  text: Un pointillé traverse l’eau d’un horizon à l’autre, chaque tiret long comme un aviron. Un homme en barque est en train de le repeindre, et vous prie de passer dans un intervalle.
becalmed-wind:
  name: Le vent encalminé
  text: Un petit vent gît sur l’eau, épuisé, et ride une surface grande comme une nappe. Hissez-le à bord dans une chemise avec un test [[/check ability=dex dc=12]], et il soupire dans votre voile jusqu’à ce qu’il voie une île de sa connaissance.
coconuts-adrift:
  name: Noix de coco à la dérive
  text: Un chapelet de noix de coco vertes passe en dansant, parti fonder une île, et vaut un jour de nourriture et un jour d’eau.
swell-reader:
  name: La liseuse de houle
  text: Une vieille femme couchée au fond d’une pirogue vous dit, sans ouvrir les yeux, que vous faites fausse route. Allongez-vous et laissez-la vous expliquer la houle. Vous avez l’avantage à votre prochain test pour vous orienter en mer.
gap-in-the-reef:
  name: La passe
  text: Le récif n’a qu’une passe, et l’ennemi est dedans, à 18 m. Les brisants vous y porteront dans deux rounds, que cela vous plaise ou non. Qui tient la barre doit réussir un test [[/check ability=wis skill=sur dc=12]], sans quoi le corail inflige des dégâts ([[/damage formula=1d6 type=slashing]]) à tous.
derelict:
  name: L’épave errante
  text: Un navire démâté dérive bord à bord et emmêle ses débris à votre embarcation. Les ennemis sont dessus, à 6 m. En outre, il coule. Vous avez quatre rounds pour vous dégager, par une action et un test [[/check ability=str dc=13]], avant qu’il vous entraîne.
whirlpool:
  name: Le maelström
  text: L’ennemi et vous tournez à 12 m l’un de l’autre autour d’un tourbillon, et 3 m plus près à chaque round jusqu’à ce que quelqu’un s’en arrache avec un test [[/check ability=str skill=ath dc=14]].
man-on-a-barrel:
  name: L’homme au tonneau
  text: Un naufragé agite les bras sur un tonneau, à 24 m, et ce n’est pas pour saluer. L’ennemi l’atteindra dans trois rounds. Un test [[/check ability=dex dc=12]] lui fait parvenir un filin à 9 m, et ramène les ennemis à sa suite.
bait-ball:
  name: La boule de sardines
  text: "Dix mille sardines ont décidé de se cacher sous vous, et l’ennemi qu’elles fuient est à 9 m. Les fous plongent quand même : à chaque round, quiconque n’a pas d’abri doit réussir un jet de sauvegarde [[/save ability=dex dc=10]] ou subir des dégâts ([[/damage formula=1d4 type=piercing]])."
hard-aground:
  name: Échouage
  text: Vous donnez sur un banc de sable, ce qui jette à terre quiconque rate un jet de sauvegarde [[/save ability=dex dc=11]], à 15 m d’un ennemi qui en connaissait l’existence.
waterspout:
  name: La trombe
  text: Les ennemis approchent d’un bord, à 18 m, et une trombe de l’autre. La trombe arrive dans [[/r 1d4]] rounds. Quiconque ne se cramponne pas doit alors réussir un jet de sauvegarde [[/save ability=str dc=13]] ou être jeté à la mer, à 6 m. Ensuite, il pleut des poissons pendant un moment.
smoking-sea:
  name: La mer qui fume
  text: L’ennemi arrive de 12 m à travers la vapeur et les ponces flottantes, là où une île nouvelle est en train de monter. Personne ne voit au-delà de 4,50 m, et un tour dans l’eau vaut des dégâts ([[/damage formula=1d6 type=fire]]).
