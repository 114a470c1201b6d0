leafcutter-road:
  name: Blattschneiderstraße
  text: Eine Kolonne Blattschneiderameisen überquert deine Brust, jede mit einem adretten grünen Segel. Seit Kurzem haben manche Segel die Farbe deiner Decke.
dawn-chorus-early:
  name: Morgenkonzert, verfrüht
  text: Ein Brüllaffe hält den Mond für den Morgen und teilt das zehn Quadratkilometern mit.
frog-in-the-cup:
  name: Frosch im Becher
  text: Ein Laubfrosch hat entdeckt, dass er in deinem Becher doppelt so groß klingt. Setz ihn mit einem Wurf auf [[/check ability=dex skill=slt dc=10]] vor die Tür. Sonst wirkt es, und um Mitternacht sind fünf Verehrerinnen da.
figs-rehearsal:
  name: Die Feige übt
  text: Eine Würgefeige hat neben dir ein hohles Geflecht wachsen lassen, genau in deiner Gestalt und Schlafhaltung. Die Seite hat sie offen gelassen und dort, wo der Kopf hinkommt, etwas Moos eingelegt.
yesterdays-parrots:
  name: Papageien von gestern
  text: Über dir halten Papageien leise Rat, in einer Sprache, die mit ihrer Stadt gestorben ist. Einer hat die Rolle des Königs, und alle verstummen und sehen dich an, als der Gesandte an der Reihe ist.
orchids-likeness:
  name: Das Ebenbild der Orchidee
  text: Neben deinem Ohr öffnet sich mit einem feuchten Hüsteln eine Orchidee, und sie hat dein Gesicht. Ein Wurf auf [[/check ability=int skill=nat dc=12]] sagt dir, dass solche Blüten nachahmen, was sie anlocken wollen; es gibt noch vierzig Knospen.
tipping-leaves:
  name: Die kippenden Blätter
  text: Eine Bromelie, groß wie ein Waschzuber, neigt sich langsam und entleert sich auf deine Füße. Bist du schnell, ist das Wasser für zwei Tage, abzüglich der Kaulquappen.
rubber-tapper:
  name: Die Kautschukzapferin
  text: Eine Zapferin steigt auf ihrer Nachtrunde über dich hinweg, eine Lampe am Hut. Halt ihre Leiter, und sie streicht deine Stiefel mit Kautschuk ein. Bis der morgen Nacht abgelaufen ist, gilt Schlamm für dich nicht als schwieriges Gelände.
army-arrives:
  name: Das Heer rückt an
  text: Alles Kleine im Dschungel rennt durchs Lager, und dann, aus 9 m, etwas Großes und Feindseliges. Das alles flieht vor den Wanderameisen. Sie kommen in drei Runden. Wer dann noch am Boden ist, erleidet jede Runde Schaden ([[/damage formula=2d4 type=piercing]]).
down-the-lianas:
  name: An den Lianen herab
  text: Der Feind stürzt aus 9 m Höhe aus den Kronen und reißt so viele Lianen mit, dass alle einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen müssen oder festgesetzt sind, bis sie sich mit einer Aktion freischneiden.
cannonball-tree:
  name: Kanonenkugelbaum
  text: Der Feind rammt 4,5 m entfernt den Stamm über dem Lager, und die Früchte sind reif und so schwer, wie sie aussehen. Am Ende jeder Runde muss ein zufällig bestimmter Kämpfer einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder erleidet Schaden ([[/damage formula=1d6 type=bludgeoning]]).
between-the-buttresses:
  name: Zwischen den Brettwurzeln
  text: Das Lager liegt zwischen zwei 3 m hohen Brettwurzeln, und der Feind hat soeben das offene Ende geschlossen. Nichts kann dir in den Rücken fallen. Hinaus kommst du aber auch nicht, außer mit einem Wurf auf [[/check ability=str skill=ath dc=13]].
river-comes-in:
  name: Der Fluss kommt herein
  text: Der Fluss ist lautlos zwischen die Bäume gestiegen, und mit ihm kam der Feind, noch 12 m entfernt. In zwei Runden ist das Lager schwieriges Gelände. In vier ist alles, was nicht hängt, unterwegs zum Meer.
little-bright-frogs:
  name: Kleine bunte Frösche
  text: Der Feind stürmt aus 7,5 m heran und schüttelt Dutzende winziger, wunderschöner Frösche aus dem Laub, und wer seinen Zug liegend beendet, muss einen Rettungswurf auf [[/save ability=con dc=12]] bestehen oder erleidet Schaden ([[/damage formula=2d4 type=poison]]).
cicadas:
  name: Zikaden
  text: Die Zikaden legen los wie ein Sägewerk, gerade als der Feind auf 9 m heran ist. Alle sind taub, und wer schläft, ist nur durch Rütteln zu wecken.
game-trail:
  name: Der Wildwechsel
  text: Der praktische freie Streifen, auf dem du lagerst, ist ein Wechsel, und 12 m weiter ist der Feind darauf unterwegs. Auch Jäger kennen ihn. Neben den Decken ist ein junger Baum voller Spieße zurückgebunden. Ein Wurf auf [[/check ability=wis skill=prc dc=12]] findet die Schnur; wer sie auslöst, erleidet Schaden ([[/damage formula=2d4 type=piercing]]).
sloth-crossing:
  name: Faultierwechsel
  text: Ein Faultier überquert den Weg, und zwar schon länger.
dancing-floor:
  name: Der Tanzboden
  text: Ein kleiner schwarzer Vogel hat ein Stück Boden makellos gefegt, und du bist darübergelaufen. Er starrt auf den Abdruck. Räum mit einem Wurf auf [[/check ability=dex skill=slt dc=10]] auf, und er tanzt dir den ganzen Tanz vor, eisig.
salt-for-butterflies:
  name: Salz für Falter
  text: Hunderte blauer Falter lassen sich auf dir nieder, um deinen Schweiß zu trinken. Ein paar Minuten lang bist du das Prächtigste im Dschungel und kannst dich nicht kratzen.
swept-road:
  name: Die gefegte Straße
  text: Vierzig Schritt gepflasterte Straße laufen zwischen den Bäumen hindurch, samt Meilenstein, und kein Blatt liegt darauf. Der Stein gibt die Entfernung zu einer Stadt mit „noch nicht“ an.
monkeys-customs-post:
  name: Die Zollstation der Affen
  text: Affen haben eine Bambusstange über den Weg gesenkt, und einer trägt die Reste einer Dienstmütze. Verzolle etwas mit einem Wurf auf [[/check ability=cha skill=per dc=12]], und er stempelt dir die Hand mit einer Frucht; die nächste Horde will den Stempel sehen.
stone-heads-cold:
  name: Der Steinkopf hat Schnupfen
  text: Ein haushoher Steinkopf liegt im Farn, die Augen halb zugekniffen, und aus einem Nasenloch wächst ein Bäumchen. Du könntest es herausziehen, solltest dabei aber seitlich stehen.
lost-garden:
  name: Der vergessene Garten
  text: Die Hütten sind wieder Wald geworden, aber den Kochbananen hat es niemand gesagt. Schneide Nahrung für zwei Tage. Mit einem Wurf auf [[/check ability=wis skill=prc dc=10]] lässt du die Spinne da.
water-vine:
  name: Wasserliane
  text: Ein Jäger sieht dir eine Weile beim Schwitzen zu, kappt dann eine Liane und hält sie über deine Flasche, bis du Wasser für einen Tag hast.
green-wall:
  name: Die grüne Wand
  text: Du schlägst dich durch eine Blätterwand und stehst 1,5 m vor dem Feind, und deine Klinge steckt in einem Stängel, bis dir ein Wurf auf [[/check ability=str dc=11]] gelingt.
log-over-the-gorge:
  name: Der Stamm über der Schlucht
  text: Ein bemooster Stamm überspannt eine Schlucht, und vom 12 m entfernten anderen Ende kommt der Feind herüber. Die Termiten waren zuerst da. Zwei trägt er drei Runden lang. Danach sind es 6 m bis zum Fluss, und Schaden ([[/damage formula=2d6 type=bludgeoning]]).
busy-ford:
  name: Die belebte Furt
  text: Der Feind erreicht 9 m hinter dir das Ufer, während du schenkeltief in einem braunen Fluss stehst. Die kleinen Fische haben bisher nicht gestört. Wer seinen Zug verwundet im Wasser beendet, erleidet Schaden ([[/damage formula=1d6 type=piercing]]).
wait-a-while:
  name: Wart-ein-Weilchen
  text: Der Feind kommt aus 9 m durch ein Gewirr aus hakigem Rattan. Wer sich bewegt, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder zwischen Stehenbleiben und Schaden ([[/damage formula=1d4 type=slashing]]) wählen.
temple-stair:
  name: Die Tempeltreppe
  text: Der Feind hält 12 m höher das Ende einer verfallenen Treppe, neben einer Steinkugel, die seit Jahrhunderten auf einen Schubs wartet. In der zweiten Runde kommt sie. Wer auf den Stufen ist, muss einen Rettungswurf auf [[/save ability=dex dc=13]] bestehen oder erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
corpse-flower:
  name: Die Aasblume
  text: Eine wagenradgroße Blüte hat 9 m voraus den Feind angelockt, und wer dem Geruch auf 4,5 m nahe kommt, muss einen Rettungswurf auf [[/save ability=con dc=12]] bestehen oder ist vergiftet, bis er sich entfernt.
mudslide:
  name: Schlammlawine
  text: Der Hang gibt nach, und wem ein Rettungswurf auf [[/save ability=dex dc=12]] misslingt, der fährt 18 m auf dem Rücken hinab. Unten ist der Feind, und irgendwo auch alles, was man in den Händen hatte.
botanist:
  name: Der Botaniker
  text: Ein Botaniker zeichnet 15 m voraus eine Orchidee und bittet dich, aus dem Licht zu gehen. Umgedreht hat er sich nicht. In zwei Runden erreicht ihn der Feind. Es braucht einen Wurf auf [[/check ability=cha skill=itm dc=12]], damit er geht, bevor das Blatt fertig ist.
