lead-frog:
  name: Der Vorsänger
  text: Ein Ochsenfrosch sitzt auf deinem Rucksack und stimmt den ganzen Sumpf neu an, sobald es still wird. Fang ihn mit einem Wurf auf [[/check ability=dex dc=12]] und trag ihn woandershin, oder warte, bis ihm die Stimme versagt.
bog-belches:
  name: Das Moor rülpst
  text: Der Tümpel neben dir schwillt an und entlässt eine lange, nasse Blase, die nach den Eiern vom Vorjahr riecht. Die nächste ist schon in Arbeit. Du kannst sie mit einem Stock anstechen oder gegen den Wind umziehen.
eels-crossing:
  name: Aalwechsel
  text: Dutzende Aale reisen über Land von einem Tümpel zum anderen, und ihre Route führt über deine Schienbeine. Heb die Beine zum Torbogen, oder lieg still und sei Landschaft.
leather-sleeper:
  name: Der lederne Schläfer
  text: Neben dir ist ein torfbrauner Leichnam aufgetaucht, einen Strick um den Hals, und fragt schläfrig, ob die Ernte gut war. Sag ja, und er versinkt lächelnd; sag nein, und er klettert heraus, um sich zu entschuldigen.
island-wanders:
  name: Die Insel wandert
  text: Schilf gleitet vorbei, denn deine Bülte hat die Wurzeln eingezogen und paddelt. Spring ab, oder fahr mit, während sie eine andere Bülte besucht, sich eine Weile anlehnt und an ihren Platz zurückkehrt.
lights-gone-astray:
  name: Verirrte Irrlichter
  text: Drei Irrlichter schweben an deinem Lager, matt und sichtlich verlegen, denn sie haben sich selbst verirrt. Weise sie zum tiefen Wasser oder zum festen Grund, und bedenke, wen sie dort treffen könnten.
rattling-trap:
  name: Die klappernde Reuse
  text: Eine vergessene Weidenreuse schlägt gegen eine Wurzel, randvoll mit Krebsen. Leere sie, und du hast Nahrung für einen Tag; ein Wurf auf [[/check ability=dex skill=slt dc=10]] erspart dir ein Zwicken samt Schaden ([[/damage formula=1 type=piercing]]).
leech-gatherer:
  name: Der Egelsammler
  text: Ein alter Mann steht mit nackten Beinen im Flachen, sammelt Blutegel und entschuldigt sich für das Geplätscher. Halt sein Glas, und er gibt dir ein bitteres Fett, mit dem du bei deinem nächsten Rettungswurf gegen Gift binnen eines Tages im Vorteil bist.
wake-in-the-duckweed:
  name: Spur in der Entengrütze
  text: Ein Feind schwimmt 12 m entfernt durch die Entengrütze auf das Lager zu. Grütze und Rasen sehen von hier gleich aus, und wer sich mehr als 3 m bewegt, muss einen Wurf auf [[/check ability=wis skill=prc dc=12]] bestehen oder tritt in Wasser, das ihm über den Kopf geht.
sucking-mud:
  name: Schmatzender Schlamm
  text: Ein Feind stapft 9 m entfernt hinter dem Schilf durch schmatzenden Schlamm. Er steckt noch zwei Runden fest. Du könntest hingehen und das ausnutzen. Es braucht einen Rettungswurf auf [[/save ability=str dc=12]], um nicht gleich daneben festgesetzt zu sein.
mat-dips:
  name: Der Schwingrasen kippt
  text: Das schwimmende Moos neigt sich, als 7,5 m entfernt ein Feind zusteigt. Es trägt alle noch [[/r 1d4]] Runden. Dann schwimmt, wer das Ufer 4,5 m hinter dir nicht erreicht hat, und das Gepäck auch.
herons-alarm:
  name: Der Reiher schlägt Alarm
  text: Ein Reiher fliegt kreischend auf, als der Feind 9 m entfernt die tote Weide umrennt, und alle im Lager müssen einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder erleiden durch den Baum Schaden ([[/damage formula=1d8 type=bludgeoning]]).
marsh-gas:
  name: Sumpfgas
  text: Der Feind wühlt sich 9 m entfernt durch den Tümpel, und die ganze Oberfläche beginnt zu sprudeln. Jede Flamme bis 3 m vom Wasser entzündet sie, mit Schaden ([[/damage formula=2d4 type=fire]]) für alle, die so nah sind, und das Lager ist so nah.
midges-first:
  name: Erst die Mücken
  text: Der Feind, noch 12 m entfernt, bringt seine eigene Mückenwolke mit, und wer seinen Zug im Umkreis von 1,5 m beginnt, muss einen Rettungswurf auf [[/save ability=con dc=10]] bestehen oder greift mit Nachteil an.
leech-pool:
  name: Der Egeltümpel
  text: Der Feind hat 6 m entfernt den einzigen trockenen Weg von dieser Bülte besetzt. Die anderen Wege sind knietief und wimmeln. Wer seinen Zug im Wasser beendet, erleidet Schaden ([[/damage formula=1d4 type=piercing]]).
camp-sinks:
  name: Das Lager sinkt
  text: Das Lager sinkt seit dem Abend, so sanft, dass es niemanden gestört hat. Jetzt ist der Feind 12 m entfernt. Aufstehen erfordert einen Wurf auf [[/check ability=str skill=ath dc=10]]. Jede Waffe, die auf dem Boden lag, liegt nun darunter, und die Suche kostet eine Aktion.
boot-collector:
  name: Der Stiefelsammler
  text: Der Schlamm packt deinen Fuß und lässt nicht mit sich reden. Ein Wurf auf [[/check ability=str dc=10]] befreit dich sofort; sonst gräbst du und findest die linken Stiefel dreier anderer Leute.
turtles-in-a-row:
  name: Schildkröten in Reihe
  text: Der Stamm, den du zum Überqueren brauchst, ist von Schildkröten besetzt, die sich einzeln fallen lassen, nach Dienstalter.
bittern-in-hiding:
  name: Getarnte Rohrdommel
  text: Eine Rohrdommel steht mitten auf dem Weg, den Schnabel zum Himmel, und wiegt sich in der Überzeugung, Schilf zu sein. Spiel mit und drück dich vorbei, oder wünsch ihr guten Tag und blamiere sie zutiefst.
smoke-from-the-water:
  name: Rauch aus dem Wasser
  text: Aus einem schwarzen Tümpel ragt ein rauchender Schornstein, und es riecht nach Speck. Ruf hinunter, und eine Frau bittet dich, etwas trockenes Reisig einzuwerfen; sie werde es dir nicht vergessen.
wrong-reflection:
  name: Das falsche Spiegelbild
  text: Dieser Tümpel spiegelt ein Weizenfeld, aus dem ein Knecht entsetzt zu dir heraufstarrt. Er hält eine Tafel hoch, auf der „Wie lange haben wir noch?“ steht, und wartet auf deine Antwort.
houses-old-legs:
  name: Die alten Beine des Hauses
  text: Vier Holzstelzen waten im Gleichschritt vorbei, oben krumme Nägel und kein Haus. Sie halten an und gehen hoffnungsvoll neben dir in die Hocke; scheuch sie weiter, oder folge ihnen, während sie im Schilf danach suchen.
sunken-trackway:
  name: Der versunkene Bohlenweg
  text: Dein Fuß findet eine Handbreit unter Wasser Bohlen, verlegt von längst Vergangenen. Folge den Pflöcken mit einem Wurf auf [[/check ability=wis skill=sur dc=11]], und du ignorierst für die nächste halbe Stunde das schwierige Gelände des Sumpfes.
cranberry-hollow:
  name: Die Moosbeerensenke
  text: Eine Senke aus rotem Moos hängt voller Moosbeeren, doch sie bebt, wenn du dich aufstützt. Pflück vom Rand Nahrung für einen Tag, oder kriech mit einem Wurf auf [[/check ability=dex skill=acr dc=12]] hinaus und hol genug für drei, wobei du nur ein Bad riskierst.
broken-boardwalk:
  name: Der zerschlagene Steg
  text: Der Steg ist frisch zerschlagen, und 9 m voraus lauert neben der Lücke ein Feind im Schilf. Mit einem Wurf auf [[/check ability=str skill=ath dc=12]] setzt du hinüber. Springst du zu kurz, steckst du bis zur Brust im Schlamm, festgesetzt, bis du eine Aktion aufwendest, und genau dort, wo man dich erwartet hat.
drowned-chapel:
  name: Die ertrunkene Kapelle
  text: Ein Feind platscht in einer halb versunkenen Kapelle, die 18 m weiter auf dem einzigen Damm steht. Mit einem Wurf auf [[/check ability=dex skill=ste dc=13]] schleichst du unter den Fenstern vorbei. Drinnen hängt noch die Glocke, an einem Seil, so morsch wie der Rest. Kappst du es, erleidet alles in der Tür Schaden ([[/damage formula=2d8 type=bludgeoning]]).
caught-waist-deep:
  name: Hüfttief erwischt
  text: Die Verfolgung bricht 15 m hinter dir aus den Seggen, während du hüfttief watest, die Ausrüstung über dem Kopf, und wer vor dem Ufer eine Hand frei macht, ertränkt Nahrung für einen Tag.
behind-the-moss:
  name: Hinter dem Moos
  text: Du schiebst dich durch einen Vorhang aus Moos und findest 4,5 m vor dir einen Feind. Eine morsche Zypresse neigt sich über beide Seiten; eine Aktion und ein Wurf auf [[/check ability=str dc=13]] fällen sie, mit Schaden ([[/damage formula=2d6 type=bludgeoning]]) für die Seite deiner Wahl.
tussock-to-tussock:
  name: Von Bülte zu Bülte
  text: Der Feind rückt aus 12 m über ein Moor an, in dem nur schemelgroße Grasbülten Halt bieten. Wer getroffen wird, muss einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder landet liegend im Modder.
eel-catcher:
  name: Die Aalfischerin
  text: Eine Aalfischerin stakt auf dich zu, so schnell ein Kahn eben kann. Der Feind ist 6 m hinter ihr und 18 m von dir. Der Kahn leckt und macht es noch drei Runden. Sie hat Platz für einen Fahrgast und hätte gern einen mit Eimer.
fever-water:
  name: Fieberwasser
  text: Der Feind bricht 6 m entfernt aus einem grünen Tümpel und durchnässt alle, und wem ein Rettungswurf auf [[/save ability=con dc=11]] misslingt, der ist eine Stunde lang vergiftet.
moved-markers:
  name: Die versetzten Pfähle
  text: Die Pfähle, die den sicheren Weg markieren, haben dich auf eine Landzunge mit Moor an drei Seiten geführt. An der vierten ist jetzt der Feind, 12 m hinter dir. Eine Aktion und ein Wurf auf [[/check ability=wis skill=sur dc=13]] finden den wahren Weg unter dem Wasser.
