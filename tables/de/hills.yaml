ewe-at-your-back:
  name: Ein Schaf im Rücken
  text: Ein Mutterschaf hat sich an dein Rückgrat gelegt und kaut laut neben deinem Ohr. Schieb es weg und hör dir an, was die ganze Herde dazu meint, oder nimm die Wärme samt Geruch.
slow-slide:
  name: Die langsame Talfahrt
  text: Du erwachst 1,5 m unterhalb der Stelle, an der du dich hingelegt hast, mit allen Decken und noch immer unterwegs.
molehill-rising:
  name: Ein Maulwurfshügel entsteht
  text: Der Boden hebt sich unter deiner Wange, und mitten in deinen Sachen taucht ein Maulwurf auf, die rosa Hände voran. Er hat eine Tonmurmel zutage gefördert, die dir gehört, wenn du den Haufen sieben magst.
barrow-supper:
  name: Abendessen im Hügelgrab
  text: Im grünen Hügel hinter dir klappert Besteck, und eine gedämpfte Stimme bringt einen Trinkspruch auf den Gast auf dem Dach aus. Ruf eine Antwort hinab, oder schweig und hör zu, wie sie raten, wer du bist.
chalk-horse-missing:
  name: Kreidepferd vermisst
  text: Hufschläge erschüttern den Rasen, und das weiße Pferd im Hang gegenüber ist nicht mehr da. Eine Spur nasser Kreide führt an deinem Lager vorbei zum Bach hinunter, wo etwas sehr Großes trinkt.
one-stone-more:
  name: Ein Stein mehr
  text: "Sieben Menhire umstanden diese Senke, als du dich hinlegtest, und ein Knirschen weckt dich zu achten. Mit einem Wurf auf [[/check ability=int skill=rel dc=12]] fällt dir der Brauch ein: Man grüßt den Neuen mit Namen, notfalls mit einem erfundenen."
spring-breaks-out:
  name: Eine Quelle bricht auf
  text: Ein Gluckern im Rasen wird zur klaren Quelle, eine Handbreit neben deinem Kopf. Du kannst Wasser für zwei Tage schöpfen, das in deiner Decke nicht mitgerechnet.
lost-sheepdog:
  name: Die verirrte Hütehündin
  text: Eine Hütehündin stupst dich wach, am Bein eine Drahtschlinge. Befreist du sie mit einem Wurf auf [[/check ability=wis skill=ani dc=10]], bleibt sie bis zum Morgen, und so lange bist du bei Würfen auf Weisheit (Wahrnehmung) im Vorteil.
flock-in-flight:
  name: Herde auf der Flucht
  text: Schafe strömen ohne ein Blöken durchs Lager, 18 m vor dem Feind, der sie aufgescheucht hat. Wer im Weg ist, muss einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder erleidet Schaden ([[/damage formula=1d4 type=bludgeoning]]) und wird umgeworfen.
wall-comes-down:
  name: Die Mauer fällt
  text: Der Feind bricht 9 m weiter durch die Trockenmauer, und der Einsturz läuft an ihr entlang aufs Lager zu. Am Ende der ersten Runde ist er da. Wer dann noch im Windschatten der Mauer ist, erleidet Schaden ([[/damage formula=1d6 type=bludgeoning]]).
trouble-from-below:
  name: Ärger von unten
  text: Der Feind erklimmt 12 m unter dem Lager den Schiefer, und der Felsblock, der die Rinne mit Schaden ([[/damage formula=2d6 type=bludgeoning]]) ausfegen würde, braucht nur eine Aktion und einen Wurf auf [[/check ability=str skill=ath dc=13]].
working-the-hollows:
  name: Senke für Senke
  text: Ein Feind sucht den Hang ab, eine Mulde nach der anderen. In zwei Runden erreicht er deine. Mit einem Wurf auf [[/check ability=dex skill=ste dc=12]] kann sich jeder über die Kuppe stehlen. Was zurückbleibt, wird gründlich durchwühlt.
warren-gives:
  name: Der Bau gibt nach
  text: Das Lager steht auf dem Dach eines Kaninchenbaus, der sich wacker hielt, bis 7,5 m weiter der Feind eintraf. Wer sich in einem Zug mehr als 4,5 m bewegt, muss einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder bricht bis zum Knie ein und kommt nicht weiter.
mist-in-the-dip:
  name: Nebel in der Mulde
  text: Nebel füllt die Senke bis über Zylinderhöhe, sodass niemand weiter als 1,5 m sieht, und in 6 m Entfernung hörst du einen Feind atmen.
old-lead-shaft:
  name: Der alte Bleischacht
  text: Der Feind naht aus 9 m, und der Rasen dazwischen dröhnt wie eine Trommel. Er wächst auf Brettern. Wer ihn als Zweiter überquert, muss einen Rettungswurf auf [[/save ability=dex dc=13]] bestehen oder stürzt 6 m tief in einen Schacht und erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
bulls-field:
  name: Die Weide des Stiers
  text: Der Feind ist 15 m entfernt durchs Gatter gekommen. Davon erwacht der Stier, den niemand erwähnt hatte. Am Ende jeder Runde nimmt er auf die Hörner, wer sich am weitesten bewegt hat, und verursacht Schaden ([[/damage formula=1d8 type=bludgeoning]]). Eine Aktion und ein Wurf auf [[/check ability=wis skill=ani dc=13]] lenken sein Interesse auf jemanden deiner Wahl.
runaway-cheese:
  name: Käse auf der Flucht
  text: Ein Käselaib springt an dir vorbei, in einigem Abstand gefolgt von einem Senner. Halt ihn mit einem Wurf auf [[/check ability=dex dc=12]] auf und verdien dir Dank, oder sieh mit dem Mann zu, wie er über den Fluss setzt.
third-false-summit:
  name: Der dritte falsche Gipfel
  text: Du erreichst den Gipfel und findest dahinter noch einen. Es gibt einen Steinhaufen, errichtet von ebenso Enttäuschten. Du darfst einen Stein dazulegen. Manche wurden sichtlich geworfen.
whistled-gossip:
  name: Gepfiffener Tratsch
  text: "Zwei Hirten unterhalten sich pfeifend quer übers Tal, und es geht eindeutig um dich. Ein Wurf auf [[/check ability=wis skill=ins dc=12]] verrät dir das Wesentliche: Sie wetten, welchen Zauntritt du verfehlst."
uphill-stream:
  name: Der Bach bergauf
  text: "Ein Bach eilt munter den Hang hinauf und trägt Zweige zu einem Spalt im Gipfel. Ein Spielzeugboot kommt vorbei, als Segel ein Zettel: „Schickt mehr Schnur“; du könntest es abfangen und eine Antwort dazuschreiben."
gate-without-walls:
  name: Gatter ohne Mauer
  text: Ein Weidegatter steht allein im offenen Moor, und jeder Schafpfad weit und breit macht einen Bogen, um hindurchzuführen. Geh durch und schließ es hinter dir, oder geh außen herum und hör, wie sich der Riegel trotzdem hebt.
breathing-knoll:
  name: Die atmende Kuppe
  text: Der Rasen dieser Kuppe hebt und senkt sich etwa einmal pro Minute, und aus den Kaninchenlöchern seufzt warme Luft. Jemand hat oben einen Spaten stecken lassen, und jedes Mal, wenn er wackelt, stockt der Atem.
drovers-shelf:
  name: Das Fach der Viehtreiber
  text: Hinter einer markierten Platte in der Mauer verwahren Viehtreiber Haferfladen und ein Kerbholz. Nimm Nahrung für einen Tag und schneide eine Kerbe, zum Zeichen, dass du der Straße einen Gefallen schuldest.
beacon-platform:
  name: Die Signalwarte
  text: Ins Geländer einer alten Signalwarte sind die Höhenzüge ringsum geschnitzt. Studiere sie mit einem Wurf auf [[/check ability=int skill=inv dc=10]]; gelingt er, bist du bei deinem nächsten Wurf zur Orientierung in diesen Hügeln im Vorteil.
against-the-skyline:
  name: Gegen den Himmel
  text: Du überschreitest den Kamm, bestens sichtbar für den Feind 36 m unter dir, und die alten Wälle, die Dreivierteldeckung böten, liegen genau auf halbem Weg.
packhorse-bridge:
  name: Die Saumbrücke
  text: Die Brücke über die Klamm ist 1,5 m breit, und ihr anderes Ende, 12 m entfernt, hält ein Feind. Den Packkörben zuliebe hat sie keine Brüstung. Wer darauf getroffen wird, muss einen Rettungswurf auf [[/save ability=str dc=11]] bestehen oder stürzt in den Bach und erleidet Schaden ([[/damage formula=1d6 type=bludgeoning]]).
quarry-floor:
  name: Am Grund des Steinbruchs
  text: Der Pfad säumt einen alten Steinbruch, auf dessen Grund sich 6 m tiefer etwas Feindseliges regt. Mit einem Wurf auf [[/check ability=dex skill=ste dc=12]] kommst du vorbei; misslingt er, liefert dich die Kante unten ab, samt Schaden ([[/damage formula=2d6 type=bludgeoning]]).
behind-the-lime-kiln:
  name: Hinter dem Kalkofen
  text: Ein Feind bricht aus dem Ginster hinter einem alten Kalkofen, 7,5 m entfernt. Den engen Ofenbogen kann einer allein halten. Dort liegt allerdings knöcheltief Branntkalk. Wer seinen Zug darin beendet, muss einen Rettungswurf auf [[/save ability=con dc=12]] bestehen oder ist bis zum Ende seines nächsten blind.
burning-the-heather:
  name: Heidebrand
  text: Jemand brennt die Heide ab, und die Flammen treiben den Feind aus 18 m genau auf dich zu. Sie folgen drei Runden später und fügen allen Schaden ([[/damage formula=2d4 type=fire]]) zu, die den Bach zu deiner Linken nicht erreicht haben.
loaded-wain:
  name: Der volle Heuwagen
  text: Auf dem steilen Weg über dir steht ein verkeilter Heuwagen, und der Feind, der aus 15 m herabkommt, hat soeben den Keil weggestoßen. Alle auf dem Weg müssen einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder erleiden Schaden ([[/damage formula=2d4 type=bludgeoning]]). Danach gibt es überall Heu und Teildeckung für alle.
wet-grass:
  name: Nasses Gras
  text: Der Feind kommt aus 12 m über einen Hang, so steil und glatt, dass jeder, der im Nahkampf danebenschlägt, einen Rettungswurf auf [[/save ability=dex dc=10]] bestehen muss oder 6 m hinabrutscht.
shepherds-boy:
  name: Der Hirtenjunge
  text: Ein Junge stemmt den Rücken gegen das Tor eines Pferchs. Auf der anderen Seite ist der Feind, 21 m von dir. Er hält noch [[/r 1d4]] Runden durch. Er hat diese Woche schon zweimal um Hilfe geschrien, und sonst kommt niemand.
