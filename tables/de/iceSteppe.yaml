lemming-traffic:
  name: Lemmingverkehr
  text: Ein Lemming gräbt sich aus dem Schnee in deinen Ärmel und schreit dich an, weil du da bist.
ice-sings:
  name: Das Eis singt
  text: Ein gefrorener See in der Nähe spannt sich in der Kälte und schickt lange Juchzer und Saitenklänge von Ufer zu Ufer. Lass einen Stein darüberschlittern, und er antwortet dir, oder zieh dir etwas über die Ohren.
frozen-to-the-ground:
  name: Festgefroren
  text: Du willst dich umdrehen und kannst nicht, denn dein Atem hat deinen Kragen am Boden festgefroren. Reiß dich mit einem Wurf auf [[/check ability=str dc=10]] los, oder tau ihn in der Faust auf, während ein weißer Fuchs dasitzt und zusieht.
last-years-words:
  name: Worte vom Vorjahr
  text: Kleine Eisperlen tauen an deiner Wärme, und jede gibt ein Wort frei, das hier vor langer Zeit gesprochen wurde. Bisher hast du „vergraben“, „unter“ und „niemals verraten“; ein Dutzend weitere liegt in Reichweite, in keiner bestimmten Reihenfolge.
lantern-under-ice:
  name: Laterne unter dem Eis
  text: Unter dem Eis, auf dem du liegst, zieht eine Laterne vorbei, getragen von jemandem, der kopfüber auf der anderen Seite geht. Die Gestalt hält an, kniet nieder und reibt ein Guckloch frei, um dich anzusehen; du könntest winken oder klopfen.
snow-sentry:
  name: Der Schneeposten
  text: Jemand hat neben dir eine Schneefigur gebaut, den Blick nach außen, mit deinen sorgsam getroffenen Zügen. Eben ist ihr der Arm abgefallen, und vorn hat sie frische Kratzspuren; flick sie, oder finde heraus, was ohne sie passiert.
musk-ox-wool:
  name: Moschusochsenwolle
  text: Moschusochsen haben sich grunzend um dich aufgestellt und scheuern sich an den Felsen. Sammle ihre Wolle mit einem Wurf auf [[/check ability=wis skill=ani dc=11]], und du bist bei deinem nächsten Rettungswurf gegen Kälte im Vorteil.
foxs-larder:
  name: Die Speisekammer des Fuchses
  text: Wütendes Scharren weckt dich, und ein Fuchs flieht aus einer Grube voll gefrorener Saiblinge von irgendeinem verlorenen Schlitten. Das ist Nahrung für zwei Tage, selbst nach Abzug des Finderlohns.
squeaking-snow:
  name: Quietschender Schnee
  text: "Der Schnee ist so kalt, dass er quietscht, und er quietscht unter einem Feind in 18 m Entfernung. In so einer Nacht beißt Stahl an beiden Enden: Wer Metall anfasst, ohne erst eine Aktion auf Fäustlinge zu verwenden, erleidet Schaden ([[/damage formula=1d4 type=cold]])."
ring-tightens:
  name: Der Ring wird enger
  text: Rings ums Lager ist ein frischer Graben durch den Schnee gepflügt, und darin ein zweiter. Der dritte entsteht gerade, in 9 m Abstand. In den Gräben hat der Feind Teildeckung und freie Bahn. Alles andere ist schenkeltief und schwieriges Gelände.
cracks-running-ahead:
  name: Risse eilen voraus
  text: Der schöne ebene Lagerplatz ist ein gefrorener Teich. Aus 18 m kommt ein Feind herüber, und Risse eilen ihm voraus. Wer ab der zweiten Runde seinen Zug neben jemandem beendet, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder bricht ein und erleidet Schaden ([[/damage formula=2d4 type=cold]]).
through-the-drift:
  name: Durch die Wehe
  text: Der Feind kommt mitten durch die Wehe, die das Lager schützt, und alle müssen einen Rettungswurf auf [[/save ability=str dc=11]] bestehen oder sind darunter festgesetzt, bis sie eine Aktion lang graben.
frozen-laces:
  name: Gefrorene Senkel
  text: Der Feind ist 15 m entfernt, und jeder Stiefel im Lager ist hart wie ein Eimer gefroren. Sich in ein Paar zu zwängen kostet eine Aktion. Ohne gibt es jede Runde Schaden ([[/damage formula=1d4 type=cold]]).
ground-blizzard:
  name: Schneefegen
  text: Der Feind kommt aus 9 m in einem hüfthohen Strom aus Treibschnee, der alles verbirgt, was sich duckt, und alles fortträgt, was man fallen lässt.
lead-opens:
  name: Das Eis reißt auf
  text: Mit langem Stöhnen teilt sich das Eis, du und der Feind auf der einen Seite, das Gepäck auf der anderen. Der Spalt ist 1,5 m breit. Er wächst pro Runde um 1,5 m. Der Sprung erfordert einen Wurf auf [[/check ability=str skill=ath dc=12]], und ein Fehlsprung bedeutet Schaden ([[/damage formula=2d4 type=cold]]).
cold-itself:
  name: Die Kälte selbst
  text: Der Feind hält 18 m Abstand, gut in Dunkelheit gehüllt, und lässt die Nacht die Arbeit tun. Jede dritte Runde muss, wer nicht in seinen Decken steckt, einen Rettungswurf auf [[/save ability=con dc=11]] bestehen oder erleidet Schaden ([[/damage formula=1d6 type=cold]]).
snow-takes-off:
  name: Der Schnee fliegt auf
  text: Ein Schneefleck vor dir blinzelt, brummelt und erweist sich als dreißig Schneehühner. Mit einem Wurf auf [[/check ability=wis skill=prc dc=13]] kommst du hindurch, ohne eines aufzuscheuchen; sonst fliegt dir die ganze Schar ins Gesicht.
wind-rolled-snow:
  name: Schneerollen
  text: Der Wind hat den Schnee zu Hunderten hohler Schriftrollen gewickelt, die wie eine verschüttete Bibliothek auf der Ebene liegen. Such dir einen Weg hindurch, oder probier aus, wie groß eine wird, ehe sie bricht.
reindeer-in-tow:
  name: Rentier im Schlepptau
  text: Ein junges Rentier reiht sich mit klickenden Fesseln hinter dir ein, um sich das Spuren zu sparen. Tritt beiseite und starr es an. Nach einer langen Minute übernimmt es widerwillig die Führung.
circle-of-summer:
  name: Ein Kreis Sommer
  text: Zehn Schritt Blumenwiese liegen samt Bienen im Schnee, rund um einen Nagel im Boden. Genieß es eine Minute, oder zieh den Nagel mit einem Wurf auf [[/check ability=str dc=12]] und nimm etwas mit, das einen Tag lang warm bleibt.
footprints-in-advance:
  name: Spuren im Voraus
  text: Spuren, genau wie deine, führen voraus, schon halb zugeweht. Sie halten an, scharren und machen einen weiten Bogen um eine vollkommen glatte Schneefläche; du kannst es ebenso machen, oder nicht.
mammoths-eye:
  name: Das Auge des Mammuts
  text: In einer Wand aus blauem Eis steht ein gesatteltes Mammut, und sein Auge folgt dir. Im Geschirr steckt eine gerollte Botschaft, eine Armlänge tief; eine Stunde Hacken bringt dir eine Bitte um Verstärkung.
fishing-holes:
  name: Die Eislöcher
  text: Eine Fischerin mit mehr Eislöchern als Händen winkt dich zu einer zuckenden Schnur. Sie lohnt die Hilfe mit Nahrung für einen Tag. Landest du die Quappe mit einem Wurf auf [[/check ability=dex dc=10]], reicht es für einen zweiten.
wrecked-sledge:
  name: Das Schlittenwrack
  text: Eine gebrochene Kufe ragt aus einer Wehe und verrät einen vor Wintern aufgegebenen Schlitten. Grab ein paar Minuten, und du hast eine Decke, eine Flasche Öl und eine geschlitzte Schneebrille aus Knochen im Wert von 1 GM.
nowhere-to-hide:
  name: Nirgends Deckung
  text: Du und der Feind erblickt einander über 60 m ebenes Weiß, in einem Gleißen, das jedem Nachteil auf Fernkampfangriffe gibt, dem ein Rettungswurf auf [[/save ability=con dc=11]] misslingt.
between-gusts:
  name: Zwischen den Böen
  text: Eine Bö lässt ihren Schnee fallen und zeigt dir 9 m entfernt den Feind, ehe die nächste ihn wieder verbirgt. In jeder zweiten Runde sind alle blind, und mit einem Wurf auf [[/check ability=dex skill=ste dc=12]] bist du woanders, wenn es aufklart.
red-drag-mark:
  name: Die rote Schleifspur
  text: Eine rote Spur zieht sich über den Schnee und endet 18 m entfernt hinter einem Frosthügel. Daneben liegt ein Fäustling. Hinter dem Hügel hat ein Feind einen Reisenden gepackt, man hört leise Flüche. Die Flüche reichen noch für [[/r 1d4]] Runden.
river-road:
  name: Die Flussstraße
  text: Du kommst auf einem gefrorenen Fluss gut voran, als 12 m voraus ein Hinterhalt unter dem Ufer hervorbricht. Das Schwierige ist das Anhalten. Alle müssen einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder treffen umgehend dort ein, liegend.
snow-bridges:
  name: Schneebrücken
  text: Der Feind ist 15 m entfernt, hinter einigen langen, bläulichen Mulden im Schnee. Ein Wurf auf [[/check ability=wis skill=sur dc=12]] findet einen Weg dazwischen; wer ohne ihn hinübergeht, stürzt in eine Spalte und erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
icicle-gallery:
  name: Die Eiszapfengalerie
  text: Der Feind drängt dich aus 9 m gegen einen gefrorenen Wasserfall, wo jeder Fehlschlag Schaden ([[/damage formula=1d6 type=piercing]]) auf den herabregnen lässt, der ausgeholt hat.
empty-sledge:
  name: Der leere Schlitten
  text: Acht Hunde rasen mit einem Schlitten ohne Lenker vorbei. Der Feind, der den Lenker erwischt hat, folgt 24 m dahinter. Mit einem Wurf auf [[/check ability=dex skill=acr dc=13]] bist du an Bord, und es ist Platz für sechs, die nicht eitel sind. Misslingt er, empfängst du die Verfolgung im Liegen.
overflow:
  name: Wasser unterm Schnee
  text: "Der Feind rückt aus 12 m an, und der Schnee unter deinen Füßen wird grau: Darunter steht Wasser. Wer einen Zug lang stillsteht, ist nass bis zum Schienbein. Trocknet er sich nicht binnen einer Stunde, muss er einen Rettungswurf auf [[/save ability=con dc=12]] bestehen oder erhält eine Stufe Erschöpfung."
