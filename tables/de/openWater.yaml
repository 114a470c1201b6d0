flying-fish:
  name: Fliegender Fisch
  text: Ein fliegender Fisch trifft mit Schwung in deinen Decken ein und scheint zu finden, das sei deine Schuld.
stowaway-booby:
  name: Der blinde Passagier
  text: Ein Tölpel ist auf deinen Füßen gelandet und eingeschlafen. Setzt du ihn weg, watschelt er zurück. Er ist sechshundert Kilometer geflogen und wird das nicht diskutieren.
something-rolling:
  name: Da rollt etwas
  text: Irgendwo an Bord rollt mit jeder Welle etwas Kleines hinüber, hält an und rollt zurück. Ein Wurf auf [[/check ability=int skill=inv dc=12]] findet es; es ist eine Muskatnuss, und niemand hat eine mitgebracht.
other-stars:
  name: Die anderen Sterne
  text: Die Sterne im Wasser sind nicht die am Himmel, und zwischen ihnen hängt die Unterseite eines anderen Bootes. Dort beugt sich jemand mit einem Sextanten über Bord und peilt dich an.
bells-for-a-birth:
  name: Glocken zur Geburt
  text: Tief unter dem Kiel läuten Glocken, und bald ploppt eine Zuckermandel herauf, dann Dutzende. Es würde sich gehören, etwas für das Kind hinabzuwerfen.
island-tiptoes:
  name: Die Insel auf Zehenspitzen
  text: Eine Insel gleitet gegen die Strömung vorbei, ihr einziger Leuchtturm abgeblendet. Die Wärterin legt den Finger an die Lippen; ein Wurf auf [[/check ability=wis skill=ins dc=12]] verrät dir, dass es die Nachbarinsel ist, die nicht aufwachen soll.
squid-to-the-light:
  name: Kalmare zum Licht
  text: Kalmare werfen sich an Bord, dem Mondglanz auf den nassen Planken nach. Sammle Nahrung für zwei Tage. Die Tinte geht irgendwann wieder raus.
spring-in-the-sea:
  name: Die Quelle im Meer
  text: Der Rumpf gluckst über einer glatten Wallung im Wasser, die sich als Süßwasserquelle vom Meeresgrund erweist, und du schöpfst Wasser für zwei Tage, ehe du abtreibst.
over-the-side:
  name: Über die Bordwand
  text: Der Feind kommt 3 m entfernt über die Bordwand, und das Deck neigt sich so weit, dass alle einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen müssen oder ihm liegend entgegenrutschen.
knock-from-below:
  name: Ein Klopfen von unten
  text: Ein Stoß von unten sprengt eine Planke, und der Feind wendet für den nächsten. Das Meer kommt herein. Eine Aktion und ein Wurf auf [[/check ability=str dc=12]] stopfen das Leck. Bleibt es vier Runden offen, steht das Deck unter Wasser, und Nahrung für einen Tag ist verdorben.
anchor-line:
  name: Die Ankerleine
  text: Der Feind hat sich in der Ankerleine verfangen und schleppt dich aufs Riff zu. In drei Runden läufst du auf, mit Schaden ([[/damage formula=2d4 type=bludgeoning]]) für alle an Bord. Die Leine zu kappen kostet eine Aktion und einen Anker.
loose-spar:
  name: Die lose Spiere
  text: Der Feind kommt 4,5 m entfernt an Bord und zerreißt eine Zurrung. Am Ende jeder Runde fegt eine Spiere übers Deck, und alle Stehenden müssen einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder erleiden Schaden ([[/damage formula=1d6 type=bludgeoning]]).
burning-wake:
  name: Brennendes Kielwasser
  text: Das Meer leuchtet in grünem Feuer, und ein Feind schießt darin aus 27 m genau auf dich zu. Bei 9 m taucht er ab. Ein Wurf auf [[/check ability=wis skill=prc dc=13]] verrät, auf welcher Seite er hochkommt, und wem er misslingt, der wird in der ersten Runde mit Vorteil angegriffen.
stinging-tide:
  name: Nesselflut
  text: Der Feind naht aus 9 m durch einen Quallenteppich, sodass Überbordgehen jetzt auch noch Schaden ([[/damage formula=2d4 type=poison]]) bedeutet.
water-cask:
  name: Das Wasserfass
  text: Ein Feind stürmt aus 6 m heran und stößt das Wasserfass über Bord. Es schwimmt, und noch steckt der Spund. Jede Runde treibt es 3 m weiter. Hol es mit einem Wurf auf [[/check ability=str skill=ath dc=12]], oder allen fehlt Wasser für einen Tag.
into-the-weed:
  name: In den Tang
  text: Du bist in eine Wiese aus Treibtang geraten, dick genug zum Daraufkriechen, und 12 m weiter steckt der Feind darin. Fort kommt hier niemand, ehe jemand drei Aktionen lang den Rumpf freigeschnitten hat.
dolphins-verdict:
  name: Das Urteil der Delfine
  text: Delfine jagen heran, um auf deiner Bugwelle zu reiten, warten eine Weile, dass sie anfängt, und ziehen ab.
turtles-passenger:
  name: Der Fahrgast der Schildkröte
  text: Eine Schildkröte paddelt vorbei, auf dem Rücken eine Seeschwalbe. Die betrachtet dein Gefährt, dann ihr eigenes. Sie wirkt zufrieden.
shouted-news:
  name: Gebrüllte Neuigkeiten
  text: Ein Auslegerboot zieht auf dem anderen Bug vorbei, und die Besatzung brüllt in elf Sekunden sämtliche Neuigkeiten der Inseln herüber. Mit einem Wurf auf [[/check ability=wis skill=prc dc=12]] verstehst du, dass jemand entweder einen Grafen oder einen Hafen geheiratet hat.
hole-in-the-sea:
  name: Das Loch im Meer
  text: Im Meer ist ein rundes Loch, so breit wie ein Fass, mit trockenen Wänden und einer Leiter. Ein Schild auf einem Korkschwimmer bittet, die Unannehmlichkeiten zu entschuldigen.
line-on-the-chart:
  name: Die Linie auf der Karte
  text: Eine gestrichelte Linie läuft von Horizont zu Horizont übers Wasser, jeder Strich so lang wie ein Ruder. Ein Mann im Ruderboot streicht sie gerade nach und bittet dich, eine Lücke zu benutzen.
becalmed-wind:
  name: Der Wind in der Flaute
  text: Ein kleiner Wind liegt erschöpft auf dem Wasser und kräuselt einen tischtuchgroßen Fleck. Heb ihn mit einem Wurf auf [[/check ability=dex dc=12]] in einem Hemd an Bord, und er seufzt in deinem Segel, bis er eine Insel sieht, die er kennt.
coconuts-adrift:
  name: Treibende Kokosnüsse
  text: Eine Kette grüner Kokosnüsse dümpelt vorbei, unterwegs zur Gründung einer Insel, und ergibt Nahrung und Wasser für je einen Tag.
swell-reader:
  name: Die Dünungsleserin
  text: Eine alte Frau, die auf dem Boden eines Kanus liegt, sagt dir mit geschlossenen Augen, dass du falsch fährst. Leg dich hin und lass dir die Dünung erklären. Bei deinem nächsten Wurf zur Orientierung auf See bist du im Vorteil.
gap-in-the-reef:
  name: Die Lücke im Riff
  text: Das Riff hat eine einzige Lücke, und darin ist der Feind, 18 m voraus. Die Brandung trägt dich in zwei Runden hin, ob du willst oder nicht. Wer steuert, muss einen Wurf auf [[/check ability=wis skill=sur dc=12]] bestehen, sonst fügen die Korallen allen Schaden ([[/damage formula=1d6 type=slashing]]) zu.
derelict:
  name: Das treibende Wrack
  text: Ein entmastetes Schiff treibt längsseits und verhakt seine Trümmer bei dir. An Bord ist ein Feind, 6 m entfernt. Außerdem sinkt es. Du hast vier Runden, dich mit einer Aktion und einem Wurf auf [[/check ability=str dc=13]] loszuhauen, ehe es dein Gefährt mitnimmt.
whirlpool:
  name: Der Strudel
  text: Du und der Feind kreist 12 m voneinander entfernt um einen Strudel, und jede Runde 3 m enger, bis sich jemand mit einem Wurf auf [[/check ability=str skill=ath dc=14]] freirudert.
man-on-a-barrel:
  name: Mann auf Fass
  text: Ein Schiffbrüchiger winkt 24 m entfernt von einem Fass, und nicht zum Gruß. In drei Runden erreicht ihn der Feind. Ein Wurf auf [[/check ability=dex dc=12]] bringt aus 9 m eine Leine zu ihm und holt den Feind gleich mit ein.
bait-ball:
  name: Der Sardinenball
  text: "Zehntausend Sardinen haben beschlossen, sich unter dir zu verstecken, und der Feind, vor dem sie fliehen, ist 9 m entfernt. Die Basstölpel stoßen trotzdem herab: Jede Runde muss, wer keine Deckung hat, einen Rettungswurf auf [[/save ability=dex dc=10]] bestehen oder erleidet Schaden ([[/damage formula=1d4 type=piercing]])."
hard-aground:
  name: Aufgelaufen
  text: Du läufst auf eine Sandbank, was jeden umwirft, dem ein Rettungswurf auf [[/save ability=dex dc=11]] misslingt, 15 m vor einem Feind, der von ihr wusste.
waterspout:
  name: Die Wasserhose
  text: Von der einen Seite naht aus 18 m der Feind, von der anderen eine Wasserhose. Sie ist in [[/r 1d4]] Runden da. Wer sich dann nicht festhält, muss einen Rettungswurf auf [[/save ability=str dc=13]] bestehen oder fliegt 6 m weit ins Meer. Danach regnet es eine Weile Fische.
smoking-sea:
  name: Das rauchende Meer
  text: Der Feind kommt aus 12 m durch Dampf und treibenden Bimsstein, wo gerade eine neue Insel auftaucht. Niemand sieht weiter als 4,5 m, und ein Zug im Wasser bedeutet Schaden ([[/damage formula=1d6 type=fire]]).
