goat-wants-straps:
  name: Die Ziege will Riemen
  text: Eine Bergziege frisst den schweißsalzigen Riemen deines Rucksacks, ohne Eile und ohne Scham. Gewinn ihn mit einem Wurf auf [[/check ability=wis skill=ani dc=10]] zurück, oder zieh und bekomm ihn zwei Fingerbreit kürzer wieder.
far-off-rockfall:
  name: Ferner Felssturz
  text: Jenseits des Tals löst sich ein Pfeiler, und die Blöcke schlagen bis unten Funken. Du bist weit genug weg; sieh bis zum Ende zu, oder steh auf und betrachte nachdenklich, worunter du liegst.
pikas-haystack:
  name: Das Heu des Pfeifhasen
  text: Ein Pfeifhase schreit dich aus nächster Nähe an, denn dein Kopfkissen ist sein Winterheu.
peaks-in-conversation:
  name: Gipfel im Gespräch
  text: Ein Grollen vom Gipfel über dir wird von einem anderen beantwortet, unverkennbar in ganzen Sätzen. Mit einem Wurf auf [[/check ability=wis skill=ins dc=13]] verstehst du, dass deiner über ein Jucken klagt, ungefähr da, wo du liegst.
ropes-end:
  name: Das Ende des Seils
  text: Aus dem Dunkel fällt ein gefrorenes Seil neben dich, und eine fröhliche Stimme ruft herab, du seist dran. Solche Knoten hat seit hundert Jahren niemand geknüpft; kletterst du, findest du nur einen Haken und einen Namen.
stones-going-home:
  name: Steine auf dem Heimweg
  text: Kiesel rollen im Gänsemarsch an deinem Kopf vorbei bergauf, zurück zu der Wand, aus der sie gefallen sind. Einer klemmt klickend unter deinem Rucksack; befreie ihn, oder behalte einen Stein, der immer zu diesem Gipfel strebt.
crystal-pocket:
  name: Kristallkluft
  text: Der Frost sprengt eine Schuppe von der Felswand und öffnet eine Kluft voll Rauchquarz. Mit einem Wurf auf [[/check ability=dex dc=12]] löst du einen ganzen Kristall im Wert von 3 GM; misslingt er, bekommst du Splitter für 5 SM.
early-porter:
  name: Die frühe Trägerin
  text: Eine Trägerin, lange vor dem Morgen unterwegs, setzt eine Last von ihrer doppelten Größe ab und bittet um Platz auf deinem Sims. Rückst du, zeigt sie dir einen Rastschritt, mit dem du bei deinem nächsten Wurf auf Stärke (Athletik) zum Klettern im Vorteil bist.
along-the-ledge:
  name: Das Sims entlang
  text: Ein Feind kommt 12 m entfernt über das Sims, das zum Lager führt, und tritt Steine in die Tiefe. Das Band ist 1,5 m breit. Wer darauf getroffen wird, muss einen Rettungswurf auf [[/save ability=str dc=11]] bestehen oder stürzt aufs nächste und erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
scree-running:
  name: Das Geröll läuft
  text: Das Geröll über dem Lager kommt ins Rutschen, der Feind fährt aus 18 m hinterher, und alle müssen einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder erleiden durch die ersten Steine Schaden ([[/damage formula=1d6 type=bludgeoning]]).
gap-goes-dark:
  name: Die Lücke wird dunkel
  text: Der Wind in der Lücke zwischen deinen schützenden Felsen hört auf, denn die Lücke ist jetzt gefüllt. Der Feind ist 4,5 m entfernt. Hier drin ist kein Platz, etwas Zweihändiges zu schwingen. Der andere Ausgang ist ein Kamin, und ein Wurf auf [[/check ability=str skill=ath dc=12]].
on-the-switchbacks:
  name: In den Serpentinen
  text: Der Feind ist auf dem Zickzackpfad, 9 m unter dem Lager, aber 45 m über die Kehren. Jeder Fels, den du mit einem Wurf auf [[/check ability=str skill=ath dc=12]] hinabrollst, verursacht Schaden ([[/damage formula=1d8 type=bludgeoning]]) und nimmt ein Stück des morgigen Weges mit.
loaded-slope:
  name: Der geladene Hang
  text: Der Feind quert 18 m über dem Lager das Schneefeld, und das Schneefeld hat zu knarren begonnen. Donner, ein Schrei oder das Ende der vierten Runde lösen es. Wer dann nicht hinter dem großen Felsen ist, muss einen Rettungswurf auf [[/save ability=str dc=13]] bestehen oder erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
thin-air:
  name: Dünne Luft
  text: Der Feind kommt aus 9 m, in einer Höhe, in der jeder, der drei Runden am Stück kämpft, einen Rettungswurf auf [[/save ability=con dc=11]] bestehen muss oder die vierte nur mit Atmen verbringt.
over-the-edge:
  name: Über die Kante
  text: Der Feind kommt aus 6 m und bringt einen Rucksack ins Rollen. Er bleibt an der Kante liegen, gehalten von einem Riemen und einem Grasbüschel. Am Ende der zweiten Runde fällt er. Eine Aktion und ein Wurf auf [[/check ability=dex dc=11]] ersparen seinem Besitzer zwei Stunden Kletterei.
black-ice:
  name: Blankeis
  text: Seit dem Abend ist Schmelzwasser über die Felsen gekrochen und gefroren, rings ums Lager und auch unter dem 9 m entfernten Feind. Wer sich in einem Zug mehr als 3 m bewegt, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder fällt hin.
chough-escort:
  name: Dohlengeleit
  text: Zwei Alpendohlen purzeln auf Kniehöhe im Aufwind neben dir her. Wirf einen Krümel über die Kante, und sie fangen ihn in Rückenlage und holen dann die Verwandtschaft.
summit-tin:
  name: Die Gipfeldose
  text: Eine verbeulte Dose in einem Steinmann enthält eine Rolle mit Namen und Bemerkungen, meist über Knie. Für deinen ist noch Platz. Jemand hat vierzigmal unterschrieben. Jedes Mal mit „Nie wieder“.
waterfall-blown-back:
  name: Verwehter Wasserfall
  text: Ein dünner Wasserfall springt vor dir von der Wand, trifft auf den Wind und kommt eimerweise auf dem Pfad herunter. Pass mit einem Wurf auf [[/check ability=wis skill=prc dc=11]] den Moment ab, oder komm drüben sehr wach an.
ship-on-the-col:
  name: Schiff auf dem Joch
  text: Ein Fischerboot klemmt im Pass, die Netze ausgebracht, die Seepocken noch lebendig. Der Schiffer beugt sich herüber und fragt, ob die Flut deiner Meinung nach noch lange braucht.
hermits-basket:
  name: Der Korb des Einsiedlers
  text: "An einer Schnur kommt ein Korb die Wand herab, darin eine Tafel: „Ich habe die Frage vergessen“. Schreib eine auf und schick sie hoch; nach langer Pause hörst du Weinen oder Lachen."
frozen-shout:
  name: Der gefrorene Ruf
  text: In einer Zunge alten Eises zittert eine kopfgroße Blase. Schlag sie auf, und eine Stimme von einst brüllt, das Silber liege unter dem dritten Steinmann; von hier aus siehst du zwei.
iron-rungs:
  name: Eiserne Sprossen
  text: Alte Bergmannssprossen führen eine Wand hinauf, deren Umgehung Stunden kosten würde, und oben hängt ein herrenloser Enterhaken. Erkenne die lose Sprosse mit einem Wurf auf [[/check ability=wis skill=prc dc=10]], oder rutsch ab und erleide Schaden ([[/damage formula=1 type=bludgeoning]]).
pilgrims-niche:
  name: Die Pilgernische
  text: In einem Bildstock liegen Gerstenfladen und Filzfäustlinge unter der gemeißelten Anweisung, zu nehmen, was man braucht. Die Fladen sind Nahrung für einen Tag, und mit den Fäustlingen bist du bei deinem nächsten Rettungswurf gegen Kälte im Vorteil.
pass-is-held:
  name: Der Pass ist besetzt
  text: Ein Feind hält den Pass, 27 m einen kahlen Hang hinauf, und es kommen schon Steine. Wer seinen Zug im Freien beendet, muss einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder erleidet Schaden ([[/damage formula=1d6 type=bludgeoning]]). Eine Rinne zur Linken bietet Schutz und verlangt einen Wurf auf [[/check ability=str skill=ath dc=13]].
halfway-across:
  name: Auf halbem Weg
  text: Die Hängebrücke macht einen Ruck, der nicht von dir kommt. Der Feind hat sie 12 m hinter dir betreten, und fester Fels liegt 12 m voraus. Die Seile halten das drei Runden aus. Wer dann noch darauf ist, schwingt gegen die Wand und erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]).
beside-the-tarn:
  name: Am Bergsee
  text: Der Feind durchwühlt 21 m unter dir an einem Bergsee jemandes Gepäck. Der Jemand sitzt blau gefroren auf einem Felsen in der Mitte, und Schwimmen kostet pro Strecke Schaden ([[/damage formula=1d6 type=cold]]).
over-the-top:
  name: Über den Rand
  text: Du bekommst die Ellbogen über eine Felsstufe und findest die Terrasse besetzt, den Feind 6 m entfernt und zwischen dir und freien Händen noch einen Wurf auf [[/check ability=str skill=ath dc=12]].
wind-gap:
  name: Die Windscharte
  text: Der Feind begegnet dir in 12 m Abstand auf einem Sattel, durch den der Wind wie ein Fuhrwerk fährt. Fernkampfangriffe sind im Nachteil. Am Ende jeder Runde müssen alle Stehenden einen Rettungswurf auf [[/save ability=str dc=10]] bestehen oder werden 3 m auf den Abgrund zugeschoben, der 7,5 m entfernt ist.
humming-ridge:
  name: Der summende Grat
  text: Der Feind versperrt 15 m voraus den Grat, gerade als sich dein Haar aufstellt und jede Schnalle zu summen beginnt. In [[/r 1d4]] Runden erleidet Schaden ([[/damage formula=2d8 type=lightning]]), wer am höchsten steht.
mule-train:
  name: Der Maultierzug
  text: Sechs beladene Maultiere preschen 12 m vor dem Feind den Pfad herab, und wem ein Rettungswurf auf [[/save ability=dex dc=12]] misslingt, den nehmen sie 9 m mit zurück.
cloud-comes-down:
  name: Die Wolke senkt sich
  text: Du bekommst den Feind einmal gut zu sehen, 18 m weiter auf dem Kamm. Dann senkt sich die Wolke. Niemand sieht weiter als 1,5 m. Wer mehr als die halbe Bewegungsrate nutzt, muss einen Wurf auf [[/check ability=wis skill=sur dc=12]] bestehen oder tritt irgendwo ins Leere und erleidet Schaden ([[/damage formula=1d6 type=bludgeoning]]).
