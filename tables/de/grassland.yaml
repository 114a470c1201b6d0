corncrake:
  name: Der Wachtelkönig
  text: Gleich neben deinem Kopf beginnt ein Wachtelkönig zu schnarren, wie ein Daumennagel auf einem Kamm. Mit einem Wurf auf [[/check ability=wis skill=prc dc=13]] findest und verscheuchst du ihn; sonst ist er immer genau hinter dir.
licked-for-salt:
  name: Als Salzlecke
  text: Eine Zunge wie eine nasse Fußmatte zieht über deine Stirn, und ein wildes Kalb tritt zurück, um dem Geschmack nachzusinnen.
hares-boxing:
  name: Boxende Hasen
  text: Zwei Hasen boxen am Fußende deines Lagers, dass der Boden bebt und die Wolle fliegt. Setz auf einen und würfle [[/r 1d6]]. Bei einer geraden Zahl behauptet deiner das Feld.
unseen-mower:
  name: Der unsichtbare Schnitter
  text: Eine Sense zischt im Dunkeln vorbei, ohne dass jemand sie hält, legt das Gras in Schwaden und spart deinen Umriss aus. Bei einem Wetzstein hält sie an und wartet, die Klinge dir zugeneigt.
plaited-in:
  name: Eingeflochten
  text: Jeder Halm um dich herum ist zu einer einzigen engen Spirale geflochten, mit einer Strähne deines Haars in der Mitte. Schneide dich los, oder löse sie mit einem Wurf auf [[/check ability=dex dc=12]] und behalte eine Schnur, die sich stets nach Norden neigt.
fireflies-in-formation:
  name: Glühwürmchen in Formation
  text: Glühwürmchen hängen in geraden Linien über der Ebene und zeichnen die Straßen und Türen einer Stadt, die es nicht gibt. Du liegst in jemandes Küche, und ein kleines Licht klopft an die Tür.
mushrooms-shouldering-up:
  name: Pilze drängen herauf
  text: "Etwas Kühles stupst dein Handgelenk an: Ringsum schieben sich Wiesenchampignons aus dem Boden. Die, bei denen du sicher bist, sind Nahrung für einen Tag, und ein Wurf auf [[/check ability=int skill=nat dc=10]] trennt einen zweiten von der gilbenden Sorte."
night-herder:
  name: Die Nachthirtin
  text: Eine Hirtin, die ihre Rinder umrundet, fragt, ob du eine rote Färse gesehen hast. Hilf beim Rufen, und sie füllt deinen Becher mit Milch und verrät dir die Furt, sodass du bei deinem nächsten Wurf zur Orientierung hier im Vorteil bist.
crickets-fall-quiet:
  name: Die Grillen verstummen
  text: Ein Feind pirscht sich 15 m im Norden durchs Gras an, und um ihn herum verstummen die Grillen. Das Gras verbirgt jeden, der sich duckt, auf beiden Seiten, bis ein Wurf auf [[/check ability=wis skill=prc dc=13]] die Stille ortet.
drumming-in-the-ground:
  name: Trommeln im Boden
  text: Der Boden trommelt. Wildpferde kommen, und 18 m dahinter ein Feind, der sie jagt. Wer am Ende der ersten Runde nicht in der 4,5 m entfernten Suhle ist, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]). Danach kommt der Feind.
your-own-trail:
  name: Deine eigene Spur
  text: Die Gasse, die am Abend ins Gras getreten wurde, führt geradewegs zu deinem Lager, und 9 m entfernt hat der Feind darin freie Bahn, während alles andere schwieriges Gelände ist.
under-the-lone-tree:
  name: Unter dem einsamen Baum
  text: Der einzige Baum der Ebene gehört einem Feind, der 6 m entfernt ist und Einspruch erheben will. Ein Wurf auf [[/check ability=str skill=ath dc=10]] bringt dich ins Geäst. Es trägt eine Person, zwei etwa eine Runde lang, und danach gibt es Schaden ([[/damage formula=1d6 type=bludgeoning]]) für beide.
red-line:
  name: Eine rote Linie
  text: Ein Grasbrand zieht eine rote Linie durch die Nacht, und der Feind flieht vor ihm auf dein Lager zu, noch 12 m entfernt. Die Flammen kommen in vier Runden und bringen Schaden ([[/damage formula=2d6 type=fire]]). Wer zwei Aktionen lang Soden ausreißt, schafft einen sicheren Fleck. Den werden alle wollen.
anthill:
  name: Der Ameisenhaufen
  text: Der Feind stürmt aus 6 m heran und köpft einen Ameisenhaufen, und wer seinen Zug liegend beginnt, erleidet Schaden ([[/damage formula=1d4 type=piercing]]).
seed-heads:
  name: Gräserblüte
  text: Der Feind kommt aus 12 m in einer wogenden Pollenwolke. Alle müssen einen Rettungswurf auf [[/save ability=con dc=11]] bestehen oder niesen eine Minute lang und können sich weder verstecken noch Reaktionen ausführen.
dragging-tether:
  name: Die schleifende Leine
  text: Ein ausgerissenes Pony galoppiert ums Lager und schleift 9 m Seil samt Pflock hinter sich her. Der Feind, vor dem es flieht, folgt in 15 m. Jede Runde müssen alle Stehenden einen Rettungswurf auf [[/save ability=dex dc=10]] bestehen oder werden umgerissen, bis jemand es mit einem Wurf auf [[/check ability=wis skill=ani dc=12]] anhält.
sentries-of-the-burrows:
  name: Wachposten der Baue
  text: Eine Stadt von Zieseln meldet dich mit empörtem Pfeifen von Hügel zu Hügel. Durchquere sie mit einem Wurf auf [[/check ability=dex skill=acr dc=10]], oder versinke bis zum Knie in jemandes Hausflur.
great-crossing:
  name: Der große Zug
  text: Eine Antilopenherde kreuzt deinen Weg, und du siehst weder Anfang noch Ende. Du könntest dich eine Stunde hinsetzen und zuschauen. Oder du gehst langsam in den Strom hinein und lässt ihn sich um dich teilen.
bustard-in-display:
  name: Balzende Trappe
  text: Ein Trappenhahn stülpt sich beinahe um, ganz weiße Federn und geblähter Hals, und dir dämmert, dass das dir gilt. Verbeug dich, flattere zurück oder bring es ihm schonend bei.
endless-furrow:
  name: Die endlose Furche
  text: Eine frische Furche läuft von Horizont zu Horizont, und bei jedem Schritt ist ein Milchzahn gesät. Der Pflüger ist ein Punkt im Osten, und sein Saatbeutel liegt vor deinen Füßen.
wind-in-a-pen:
  name: Wind im Pferch
  text: Ein Ring aus Hürden umschließt einen Fleck Gras, der wie im Sturm peitscht. Das Tor ist mit einer Schleife zugebunden, und als du näher kommst, winselt der Wind darin und drückt dagegen.
kite-without-a-flyer:
  name: Drachen ohne Lenker
  text: Aus einem fingerbreiten Loch im Rasen steigt eine Drachenschnur, die sichtlich gekonnt ausgelassen und eingeholt wird. Zupf daran, und ein Stimmchen von unten fragt, was der Drachen sehen kann.
clutch-of-eggs:
  name: Ein Gelege
  text: Ein Perlhuhn explodiert unter deinen Füßen und hinterlässt ein Gemeinschaftsnest mit dreißig Eiern. Nahrung für einen Tag fällt nicht weiter auf, und mit einem Wurf auf [[/check ability=wis skill=sur dc=12]] findest du in den Büscheln genug für einen zweiten.
shed-wheel:
  name: Das verlorene Rad
  text: Eine Fuhrfrau sitzt neben einem Wagen, dem ein Rad fehlt, und hat seit gestern niemanden gesehen. Heb die Achse mit einem Wurf auf [[/check ability=str skill=ath dc=12]], und sie zahlt 2 GM. Misslingt er, bekommst du eine Zwiebel für die Mühe.
against-the-wind:
  name: Gegen den Wind
  text: Der Wind legt alles Gras in eine Richtung, außer dort, wo 18 m entfernt ein Feind auf dich zukommt. Angriffe ins Gras hinein sind im Nachteil, und zur einzigen kahlen Kuppe haben es beide Seiten 12 m weit.
waiting-vultures:
  name: Wartende Geier
  text: Geier stehen 18 m entfernt geduldig im Kreis um einen toten Ochsen und den Feind, der ihn getötet hat. Mit einem Wurf auf [[/check ability=dex skill=ste dc=12]] kommst du durch ein Bachbett vorbei. Kommt es zum Kampf, sind sie nicht wählerisch. Wer hinfällt, wird gehackt und erleidet Schaden ([[/damage formula=1d4 type=piercing]]).
burnt-strip:
  name: Der Brandstreifen
  text: Ein Feind erspäht dich aus 27 m auf einem abgebrannten Streifen, der unter der Asche noch glüht, sodass jeder Schaden ([[/damage formula=1d4 type=fire]]) erleidet, der seinen Zug beendet, ohne sich bewegt zu haben.
at-the-cattle-ford:
  name: An der Rinderfurt
  text: Ein Feind versperrt 9 m voraus den Ausgang einer schlammigen Furt, und du stehst mittendrin. Das Wasser ist schwieriges Gelände. In [[/r 1d4]] Runden kommen hinter dir zweihundert durstige Rinder die Böschung herab und fügen allen Schaden ([[/damage formula=2d4 type=bludgeoning]]) zu, die noch in ihrem Getränk stehen.
locusts:
  name: Heuschrecken
  text: Der Feind kommt aus 9 m in einer Heuschreckenwolke, und drei Runden lang sieht niemand weiter als 3 m. Wem danach ein Wurf auf [[/check ability=wis skill=sur dc=11]] misslingt, dem ist Nahrung für einen Tag mit dem Schwarm davongeflogen.
buffalo-jump:
  name: Der Büffelsprung
  text: Der Feind verlegt dir in 18 m Abstand den Rückweg und hat es nicht eilig. Alte Steinhaufen säumen den Weg und rücken immer enger zusammen. Mit einem Wurf auf [[/check ability=int skill=his dc=12]] fällt dir ein, wozu sie dienten. Sonst findet, wer zuerst rennt, den 6 m tiefen Abbruch und erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
sword-grass:
  name: Schwertgras
  text: Der Feind kommt aus 7,5 m durch übermannshohes Gras, das jedem Schaden ([[/damage formula=1d4 type=slashing]]) zufügt, der es mit mehr als halber Bewegungsrate durchquert.
beekeepers-wagon:
  name: Der Wagen der Imkerin
  text: Der Feind hat 15 m voraus einen Wagen voller Bienenkörbe angehalten, und die Kutscherin fleht alle an, behutsam zu sein. Jeder Angriff, der im Umkreis von 3 m danebengeht, zerschlägt einen Korb, mit Schaden ([[/damage formula=1d6 type=piercing]]) für alle, die so nah sind. Bleiben alle heil, zahlt sie 5 GM.
