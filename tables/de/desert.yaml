jerboa-in-residence:
  name: Springmaus zieht ein
  text: Eine Springmaus zieht in deine Ersatzkleidung ein, ein Maulvoll Gras nach dem anderen. Schüttle sie jetzt heraus, oder lass sie fertig werden und verhandle am Morgen.
dune-hums:
  name: Die Düne summt
  text: Die Düne über dir beginnt auf einem tiefen Ton zu dröhnen, den du in den Zähnen spürst. Es ist nur rutschender Sand; steig hinauf und komm auf den Fersen herunter, dann spielst du sie selbst.
boulder-cracks:
  name: Ein Fels springt
  text: Ein Knall wie von einem brechenden Brett lässt dich hochfahren. Ein Felsblock ist in der Nachtkälte gesprungen. Niemand vor dir hat je die kleine steinerne Muschel in seinem Herzen gesehen.
vanished-sea:
  name: Das verschwundene Meer
  text: Du erwachst vom Knarren von Rudern, und 9 m über dir, wo früher das Meer war, gleitet der Kiel einer Galeere vorbei. Eine Lotleine schleift an deiner Hand entlang, langsam genug zum Zugreifen.
sand-keeps-accounts:
  name: Der Sand führt Buch
  text: Mit trockenem Kratzen schreiben sich Zahlenkolonnen in den Sand. Ein Wurf auf [[/check ability=int skill=inv dc=12]] zeigt, dass es jeder Schluck Wasser ist, den du hier getrunken hast, mit Platz für deine Unterschrift.
salt-guest:
  name: Der Gast aus Salz
  text: Neben deinem Lager kniet plötzlich eine Gestalt aus Salz und hält dir einen leeren Becher hin. Gieß etwas Wasser hinein, und sie flüstert den Namen einer begrabenen Stadt, ehe sie zusammensinkt; weigere dich, und sie wendet sich dem nächsten Horizont zu.
one-nights-flowering:
  name: Blüte einer Nacht
  text: Ein Duft wie kalte Melone weckt dich, als ein Kaktus seine Blüten öffnet, unter denen noch die Früchte des Vorjahrs hängen. Das ist Nahrung für einen Tag, und mit einem Wurf auf [[/check ability=wis skill=sur dc=10]] pflückst du sie ohne Schaden ([[/damage formula=1 type=piercing]]).
wild-asses-digging:
  name: Wildesel graben
  text: Wildesel haben in der Biegung einer Rinne ein Loch gescharrt, und wenn du wartest, bis du dran bist, gibt es Wasser für einen Tag her.
down-the-slip-face:
  name: Den Rutschhang herab
  text: Der Feind kommt aus 12 m Höhe die Düne herab und bringt die Düne mit. Alle im Lager müssen einen Rettungswurf auf [[/save ability=str dc=11]] bestehen oder stecken bis zur Hüfte im Sand, festgesetzt, bis sie eine Aktion lang graben.
salt-crust-breaking:
  name: Die Salzkruste bricht
  text: Ein Feind überquert 18 m vor dem Lager die Salzpfanne, und die Kruste knackt bei jedem Schritt. Darunter ist Sole. Wer zwei Züge auf einem Fleck bleibt, bricht ein und erleidet an den Kanten Schaden ([[/damage formula=1d4 type=slashing]]).
buried-and-waiting:
  name: Vergraben auf der Lauer
  text: Eine Wehe, die am Abend noch nicht da war, schüttelt 4,5 m entfernt ihren Sand ab und entpuppt sich als Feind, zwischen dir und der Stelle, wo das Wasser liegt.
along-the-ruined-wall:
  name: An der verfallenen Mauer
  text: Ein Feind schabt an der Rückseite der Lehmmauer entlang, die das Lager schützt. Er will zu einer 7,5 m entfernten Bresche. Die Mauer ist sehr alt. Eine Aktion und ein Wurf auf [[/check ability=str skill=ath dc=13]] kippen sie um, mit Schaden ([[/damage formula=2d6 type=bludgeoning]]); misslingt er, fällt sie auf deine Seite.
cholla-in-the-dark:
  name: Kakteen im Dunkeln
  text: Der Feind kommt aus 9 m durch ein Feld Springkakteen und verstreut deren Glieder im ganzen Lager. Wer sich ohne Licht bewegt, erleidet alle 3 m Schaden ([[/damage formula=1d4 type=piercing]]).
rain-somewhere-else:
  name: Regen anderswo
  text: Der Feind rennt 18 m vom Lager das trockene Flussbett herab, und hinter ihm grollt es. In den Bergen hat es geregnet. Wer in drei Runden nicht auf der Böschung ist, muss einen Rettungswurf auf [[/save ability=str dc=13]] bestehen oder erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]]). Was an Gepäck unten bleibt, reist anderthalb Kilometer flussabwärts.
smell-of-water:
  name: Der Geruch von Wasser
  text: Der Feind hat dein Wasser von weit her gewittert und ist noch 9 m von den Schläuchen entfernt, wo er jede Runde einen Tagesvorrat verschütten wird, bis man ihn vertreibt.
stars-go-out:
  name: Die Sterne erlöschen
  text: Eine Staubwand löscht die Sterne, und knapp vor ihr läuft der Feind, 15 m entfernt. Ab der zweiten Runde sieht niemand weiter als 3 m. Wer das Gesicht nicht bedeckt hat, muss dann einen Rettungswurf auf [[/save ability=con dc=11]] bestehen oder verhustet eine Aktion.
beetles-labour:
  name: Käfers Mühe
  text: Ein Käfer rollt eine Mistkugel eine Düne hinauf, den Spuren nach zum neunten Mal. Du könntest die Kugel nach oben tragen, auch wenn er sie dann vielleicht wieder hinunterrollt.
rolling-thornbushes:
  name: Rollende Dornbüsche
  text: Dutzende toter Dornbüsche kugeln über die Ebene, einer davon mit Strohhut. Mit einem Wurf auf [[/check ability=dex dc=10]] schnappst du ihn dir im Vorbeirollen, und er passt beinahe.
distant-tower:
  name: Der ferne Turm
  text: Der Wachturm, auf den du seit einer Stunde zugehst, erweist sich als schulterhoher Termitenhügel.
glass-footprints:
  name: Gläserne Fußspuren
  text: Eine Fußspur kreuzt deinen Weg, jeder Abdruck zu grünem Glas geschmolzen, und der jüngste tickt noch vor Hitze. Heble einen mit einem Wurf auf [[/check ability=dex dc=12]] heraus, oder erleide Schaden ([[/damage formula=1d4 type=fire]]) und lass ihn in Scherben zurück.
stranded-ferry:
  name: Die gestrandete Fähre
  text: Ein Fährmann sitzt in einem Boot auf einem Meer aus Kies und verlangt ein Kupferstück für die Überfahrt. Zahlst du, rudert er eine Minute lang sehr gekonnt auf der Stelle; gehst du vorbei, bist du plötzlich nass bis zum Hals.
ear-of-sandstone:
  name: Ein Ohr aus Sandstein
  text: Der Wind hat ein gemeißeltes Ohr freigelegt, groß wie ein Karren, der Gehörgang voller Sand. Grab es frei, und eine Stimme tief unter deinen Füßen bittet dich, die letzten vierhundert Jahre zu wiederholen.
capped-cistern:
  name: Die gedeckte Zisterne
  text: Drei gestapelte Steine markieren eine Platte mit abgegriffener Kante, und darunter liegt eine Zisterne. Ein geduldig durch den Spalt getauchter Lappen bringt dir Wasser für zwei Tage. Ein Wurf auf [[/check ability=str dc=10]] schiebt die Platte weg und bringt dir obendrein eine Wäsche.
salt-caravan:
  name: Salzkarawane
  text: Eine Kamelkarawane hält, während die Treiber mit einer verrutschten Last kämpfen. Pack mit an, und sie geben dir Datteln, Nahrung für einen Tag, und ein Kopftuch, mit dem du bei deinem nächsten Rettungswurf gegen Hitze im Vorteil bist.
held-waterhole:
  name: Das besetzte Wasserloch
  text: Das einzige Wasserloch weit und breit liegt 24 m tiefer in einem Kessel aus rotem Fels, und ein Feind bewacht es. Mit einem Wurf auf [[/check ability=dex skill=ste dc=13]] kommst du ungesehen durch eine Spalte hinab. Der Umweg kostet jeden Wasser für einen Tag.
keeping-pace:
  name: Im Gleichschritt
  text: Der Feind auf deiner Fährte versteckt sich nicht länger und ist 45 m hinter dir. Ein Tafelfels mit nur einem Aufstieg steht 27 m voraus, und wer in dieser Hitze spurtet, muss einen Rettungswurf auf [[/save ability=con dc=10]] bestehen oder erhält eine Stufe Erschöpfung.
slot-canyon:
  name: Die Felsspalte
  text: Der Feind biegt 9 m voraus um die Ecke, in einer Schlucht von Schulterbreite, in der man an anderen nur über deren Kopf vorbeikommt, mit einem Wurf auf [[/check ability=str skill=ath dc=12]].
among-the-tomb-fronts:
  name: Zwischen den Grabfassaden
  text: Der Feind kommt aus einem Felsengrab, an dem du schon vorbei bist, 10,5 m hinter dir. Der nächste Eingang wäre leicht zu halten. Seine Schwelle ist verdächtig wenig abgetreten. Ein Wurf auf [[/check ability=int skill=inv dc=12]] findet die Platte, bevor die Pfeile Schaden ([[/damage formula=2d4 type=piercing]]) anrichten.
nearer-than-it-looks:
  name: Näher als gedacht
  text: Die Luftspiegelung zeigt den Feind weit draußen und kopfüber, doch es sind 12 m. Jeder Angriff über mehr als 3 m ist im Nachteil, bis dem Angreifer als Aktion ein Wurf auf [[/check ability=wis skill=prc dc=12]] gelingt.
dust-devil:
  name: Der Staubteufel
  text: Der Feind kommt aus 15 m, und ein Staubteufel kommt auch. Am Ende jeder Runde zieht er über einen zufällig bestimmten Kämpfer. Der muss einen Rettungswurf auf [[/save ability=str dc=12]] bestehen oder fliegt 3 m weit und landet liegend.
black-glass:
  name: Schwarzes Glas
  text: Der Feind rückt aus 12 m über ein Feld aus Obsidianscherben an, wo jeder Sturz Schaden ([[/damage formula=1d6 type=slashing]]) bedeutet.
last-camel:
  name: Das letzte Kamel
  text: Eine Händlerin steht auf ihrem knienden Kamel und drischt mit einem Sonnenschirm um sich. Der Feind umkreist sie, 24 m von dir. In drei Runden geht das Kamel durch. Es trägt ihr ganzes Wasser, und dann braucht sie die Hälfte von deinem.
