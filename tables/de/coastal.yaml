crab-with-a-spoon:
  name: Krabbe mit Löffel
  text: Ein stetes Klimpern erweist sich als Strandkrabbe, die einen Löffel über die Kiesel schleift, womöglich deinen. Erhebe Einspruch, oder folge ihr zu einer Spalte mit elf weiteren.
seals-snore:
  name: Die Robbe schnarcht
  text: Ein paar Schritte weiter ist eine Robbe an Land gerobbt und schnarcht wie eine Säge in nassem Holz. Klatschst du, geht sie mit gekränktem Blick. Lässt du sie, kommen zwei dazu.
shearwaters-come-home:
  name: Die Sturmtaucher kommen heim
  text: Der Rasen unter dir bricht in Gegacker aus, als die Sturmtaucher in ihre Höhlen heimkehren. Einer steht auf deiner Brust und wartet, bis du begreifst, auf wessen Haustür du liegst.
roll-call-offshore:
  name: Appell auf See
  text: Draußen hinter der Brandung ruft ein Bootsmann Namen auf, und jeder wird von unter Wasser beantwortet. Der letzte ist deiner, und er ruft ihn noch zweimal, zunehmend ungeduldig.
tide-waits:
  name: Die Flut wartet
  text: "Die Stille weckt dich: Eine Welle ist mitten im Brechen stehen geblieben, und ein Hering hängt darin. Du hast etwa eine Minute, um sie zu berühren, den Fisch zu nehmen oder weit zurückzutreten."
folded-sealskin:
  name: Ein gefaltetes Robbenfell
  text: Jemand hat dir ein feuchtes, gefaltetes Robbenfell unter den Kopf geschoben, und am anderen Ende des Strandes suchen Laternen. Halt es versteckt, bis sie vorbei sind, oder ruf sie her und frag, wem es gehört.
sprats-ashore:
  name: Sprotten an Land
  text: Was wie Beifall klingt, ist ein Schwarm Sprotten, der sich vor den Makrelen auf den Sand wirft. Schöpf schnell, und du hast Nahrung für einen Tag, mit einem Wurf auf [[/check ability=dex dc=10]] für zwei.
bait-digger:
  name: Die Wurmgräberin
  text: "Eine Wurmgräberin stupst dich mit dem Forkenstiel an: Die Flut wird heute Nacht dein Lager erreichen. Trägst du nach dem Umzug ihre Eimer, schenkt sie dir Schnur und Haken, so gut wie eine Angelausrüstung."
crunch-of-shingle:
  name: Knirschender Kies
  text: Ein Feind schleicht 12 m entfernt über den Kies und bewegt sich nur, wenn eine Welle das Knirschen übertönt. Die Kiesbank ist schwieriges Gelände, und niemand kann darauf leise sein, auch du nicht.
out-of-the-surf:
  name: Aus der Brandung
  text: Ein Feind, den du für treibenden Tang gehalten hast, erreicht 9 m entfernt das Flachwasser und kommt weiter. Die Welle dahinter auch. Am Ende jeder zweiten Runde müssen alle am Strand einen Rettungswurf auf [[/save ability=str dc=11]] bestehen oder werden 3 m seewärts gezogen.
on-the-cliff-path:
  name: Auf dem Klippenpfad
  text: Der Feind ist 15 m hoch auf dem einzigen Pfad, der von diesem Strand führt, und schickt so viel Kreide voraus, dass alle im Lager einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen müssen oder Schaden ([[/damage formula=1d6 type=bludgeoning]]) erleiden.
cave-was-occupied:
  name: Die Höhle war bewohnt
  text: Die Ebbe hat 9 m vom Lager einen Höhleneingang freigelegt. Etwas Nasses und Feindseliges kriecht heraus. Eine morsche Spiere stützt die Decke. Eine Aktion und ein Wurf auf [[/check ability=str dc=14]] reißen sie weg, und alles im Eingang erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
spring-tide:
  name: Springflut
  text: Das Meer ist hinter dem Lager herumgekommen und hat eine Insel daraus gemacht, und am anderen Ende ist der Feind gelandet. Die Insel misst 12 m. Sie verliert 3 m pro Runde, bis alle knietief zwischen deinem treibenden Gepäck kämpfen.
blowhole:
  name: Das Blasloch
  text: Der Feind kommt aus 9 m, vorbei an einem Loch im Fels, das zu gurgeln begonnen hat. In [[/r 1d4]] Runden bläst es und fügt allen im Umkreis von 3 m Schaden ([[/damage formula=1d8 type=bludgeoning]]) zu.
lit-by-the-sea:
  name: Meeresleuchten
  text: Heute Nacht blitzt der nasse Sand bei jedem Schritt blau auf, sodass sich der Feind in 18 m Entfernung nicht verstecken kann, und du dich auch nicht.
nets-on-the-poles:
  name: Netze auf den Stangen
  text: Der Feind kracht 6 m entfernt durch die Trockenstangen eines Fischers. 30 m Heringsnetz fallen aufs Lager. Alle müssen einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder sind festgesetzt, bis sie sich mit einer Aktion befreien. Zu einem zerschnittenen Netz wird es morgen Fragen geben.
gull-artillery:
  name: Möwenartillerie
  text: Möwen werfen Muscheln auf die Felsen, um sie zu knacken, und eine findet, dein Kopf tue es auch.
beached-figurehead:
  name: Gestrandete Galionsfigur
  text: Eine Galionsfigur liegt im Tang und zeigt streng auf einen Gezeitentümpel. Stell sie wieder mit dem Gesicht zum Meer auf, oder schau in den Tümpel, aus dem ein Schleimfisch zurückschaut.
seaweed-harvest:
  name: Tangernte
  text: Eine Familie gabelt Tang auf einen Schlitten und singt einen Kanon, dem eine Stimme fehlt. Übernimm sie, und ein Wurf auf [[/check ability=cha skill=prf dc=10]] entscheidet, ob man jubelt oder taktvoll lauter singt.
anchor-from-above:
  name: Anker von oben
  text: Ein Anker pflügt langsam den Strand entlang, und seine Kette steigt straff in den Himmel. Dreimal ruckt es von oben; du kannst zurückrucken oder ihn unter einen Felsen haken und sehen, wer sich beschwert.
bottles-in-order:
  name: Flaschen der Reihe nach
  text: Neun verkorkte Flaschen liegen in gleichen Abständen am Spülsaum, und in jeder steht, was du beim Lesen der vorigen getan hast. Die neunte ist mit schwarzem Wachs versiegelt, und du musst sie nicht öffnen.
low-water-staircase:
  name: Treppe bei Ebbe
  text: Die Ebbe enthüllt eine Treppe mit Läufer, die in den Sand hinabführt, die Messingstangen frisch poliert. Zwölf Stufen tiefer ist ein geschlossenes Bullauge mit Klingelzug, und die Flut hat schon eingesetzt.
wreck-pickings:
  name: Strandgut
  text: Eine Seekiste klemmt zwischen zwei Felsen, knapp über der Dünung. Ein Wurf auf [[/check ability=str skill=ath dc=12]] bekommt sie frei und bringt 15 m gutes Seil und [[/r 1d4]] GM; misslingt er, rettest du nur das Seil.
sweet-water:
  name: Süßes Wasser
  text: Watvögel baden an einer Stelle im Salzwatt, wo Süßwasser durch den Sand quillt. Schöpf Wasser für einen Tag. Wenn dich kalte Hände nicht stören, grab daneben, und die Herzmuscheln ergeben Nahrung für einen Tag.
closing-causeway:
  name: Der Damm geht unter
  text: Du bist mitten auf einem Gezeitendamm, als 18 m voraus ein Feind das Ende versperrt. Das Wasser steht dir an den Knöcheln. In zwei Runden ist es schwieriges Gelände. Ab der vierten müssen alle hier draußen jede Runde einen Rettungswurf auf [[/save ability=str dc=12]] bestehen oder werden fortgespült.
ribs-of-the-wreck:
  name: Die Rippen des Wracks
  text: Der Feind ist 18 m weiter in einen gestrandeten Rumpf gezogen und hat dort Teildeckung, die er einer einzigen Stütze verdankt. Schlag sie mit einem Wurf auf [[/check ability=str skill=ath dc=13]] weg, und das Deck kommt herunter, mit Schaden ([[/damage formula=2d6 type=bludgeoning]]).
hunted-through-dunes:
  name: Jagd durch die Dünen
  text: Sand rieselt vom Kamm zu deiner Linken, dann vom Kamm vor dir. Ein Feind schneidet dir in 9 m Abstand den Weg ab. Ein Wurf auf [[/check ability=wis skill=sur dc=12]] findet die Lücke zum festen Strand; sonst kämpfst du am Grund einer Schüssel aus schwierigem Gelände.
round-the-headland:
  name: Um die Landspitze
  text: Du schiebst dich um die Landspitze und stehst 6 m vor dem Feind, auf einem so veralgten Sims, dass jeder, der spurtet oder getroffen wird, einen Rettungswurf auf [[/save ability=dex dc=10]] bestehen muss oder hinfällt.
shining-sand:
  name: Der glänzende Sand
  text: Der Feind ist 15 m entfernt und nimmt den langen Weg um einen Fleck glänzenden Sandes. Wer den kurzen nimmt, muss einen Rettungswurf auf [[/save ability=str dc=12]] bestehen oder ist festgesetzt, bis ihn jemand herauszieht.
egg-collector:
  name: Die Eiersammlerin
  text: Eine Eiersammlerin hängt schreiend auf halber Höhe der Klippe. Der Feind hat das obere Ende ihres Seils gefunden, 18 m vor dir auf dem Pfad. In drei Runden reißt es. Die Eier hält sie immer noch fest.
urchin-pools:
  name: Seeigeltümpel
  text: Der Feind kommt aus 9 m über ein Riff voller Tümpel, wo die Seeigel jedem Schaden ([[/damage formula=1d6 type=piercing]]) zufügen, der gestoßen wird oder hinfällt.
dead-whale:
  name: Der tote Wal
  text: Einen gestrandeten Wal, prall wie eine Trommel, hat 12 m voraus der Feind in Besitz genommen. Der erste Fernkampfangriff, der danebengeht, trifft den Wal. Dann müssen alle im Umkreis von 9 m einen Rettungswurf auf [[/save ability=con dc=12]] bestehen oder sind eine Minute lang vergiftet.
