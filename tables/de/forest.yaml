acorn-barrage:
  name: Eichelhagel
  text: Eicheln prallen dir eine nach der anderen auf die Rippen, aus der übervollen Speisekammer einer Haselmaus im Ast über dir. Rück dein Lager beiseite, oder sammle alles auf und leg es hin, wo die Besitzerin herankommt.
badgers-right-of-way:
  name: Wegerecht des Dachses
  text: Ein Dachs klettert lieber murrend über dich hinweg, als einen Pfad zu verlassen, den seine Familie seit hundert Jahren benutzt.
groaning-beeches:
  name: Ächzende Buchen
  text: Zwei Buchen sind über Kreuz gewachsen und ächzen bei jedem Lufthauch wie ein schlechtes Scharnier. Mit einem Wurf auf [[/check ability=str skill=ath dc=10]] kommst du hinauf und polsterst die Stelle mit Moos; misslingt er, lernst du die Melodie.
green-footprints:
  name: Grüne Fußspuren
  text: Abdrücke nackter Füße, leuchtend von Pilzen, umrunden dein Lager und führen zu einer hohlen Ulme. Folgst du ihnen, findest du den Holzschuh eines Kindes, noch warm, und daneben Platz für den zweiten.
midnight-axe:
  name: Die Axt um Mitternacht
  text: Eine Axt schlägt zu, ein Baum kracht nieder, und dann fällt derselbe Baum noch einmal. Das Geräusch führt zu einem uralten Stumpf mit einer rostigen Klinge darin; ein Wurf auf [[/check ability=str dc=12]] zieht sie heraus, und jemand seufzt erleichtert.
ivy-measurements:
  name: Der Efeu nimmt Maß
  text: Efeu hat sich säuberlich an deinen Arm, um deine Brust und innen an dein Bein gelegt und zieht sich gerade zurück. Halt für das letzte Maß still, oder knick die Ranke und erfahre nie, was da geschneidert wird.
windfall-pears:
  name: Fallbirnen
  text: Dumpfe Plumpser führen dich zu einem wilden Birnbaum, der seine Ernte ins Moos wirft. Du kannst den Schnecken Nahrung für einen Tag wegschnappen, mit einem Wurf auf [[/check ability=dex skill=slt dc=10]] zwischen den schläfrigen Wespen sogar für zwei.
charcoal-burner:
  name: Die Köhlerin
  text: Eine Köhlerin, die sich zwischen zwei Gängen zum Meiler wach läuft, tritt beinahe auf dich. Für ein paar Neuigkeiten erklärt sie dir die hiesigen Wegzeichen, und du bist bei deinem nächsten Wurf zur Orientierung in diesem Wald im Vorteil.
bracken-parting:
  name: Der Farn teilt sich
  text: Ein Feind kriecht durch den Farn auf das Lager zu, noch 12 m entfernt. Alles im Farn hat Teildeckung, und der einzige kahle Fleck ist der, den du dir zum Schlafen ausgesucht hast.
pigeons-put-up:
  name: Aufgescheuchte Tauben
  text: Tauben klatschen aus einem Baum, dann aus einem näheren, dann aus deinem. Der Feind folgt 9 m dahinter. In der ersten Runde besteht die Luft aus Flügeln, und Fernkampfangriffe sind im Nachteil.
across-the-brook:
  name: Über den Bach
  text: Der Feind kommt über den 9 m entfernten Bach, wo nur ein glitschiger Stamm trocken hinüberführt, und wer darauf getroffen wird, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder geht baden.
your-pack-moves:
  name: Dein Rucksack wandert
  text: Ein Feind zerrt einen Rucksack am Riemen auf ein 4,5 m entferntes Dickicht zu. Wem er gehört, der holt ihn als Aktion mit einem Wurf auf [[/check ability=str skill=ath dc=12]] zurück. Dazu muss man in Reichweite des Diebes stehen. Nach zwei Runden steckt er in den Dornen, und der Kampf auch.
widow-maker:
  name: Der Witwenmacher
  text: "Der Feind rennt 6 m weiter gegen die tote Ulme, und der Ast über dem Lager knackt. Am Ende der zweiten Runde fällt er: Wer noch bei den Decken ist, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder erleidet Schaden ([[/damage formula=2d6 type=bludgeoning]])."
hornets-as-well:
  name: Und dazu Hornissen
  text: Auf seinen letzten 7,5 m bricht der Feind durch ein Hornissennest. Die Hornissen geben allen die Schuld. Wer seinen Zug beendet, ohne sich 3 m bewegt zu haben, erleidet Schaden ([[/damage formula=1d4 type=piercing]]), egal auf welcher Seite.
puffball-ring:
  name: Bovistenring
  text: Der Feind stürmt aus 9 m durch ein Beet reifer Boviste, und alle im Lager müssen einen Rettungswurf auf [[/save ability=con dc=11]] bestehen oder sind bis zum Ende ihres ersten Zuges blind.
poachers-wires:
  name: Die Schlingen des Wilderers
  text: Der Feind ist 12 m entfernt und nähert sich merkwürdig behutsam. Ein Wilderer hat jede Lücke dieses Dickichts verdrahtet. Wer das Lager verlässt, muss einen Wurf auf [[/check ability=wis skill=prc dc=12]] bestehen oder ist am Knöchel festgesetzt, bis er dem Knoten eine Aktion widmet. Hereingekommen bist du mit Glück.
pigs-at-pannage:
  name: Schweine in der Mast
  text: Vierzig Schweine mit gekerbten Ohren füllen den Weg und knuspern Bucheckern, während ihr Hirte an einem Stamm schnarcht. Wate hindurch und lass dich gründlich beschnüffeln, oder weck ihn und hör dir jeden Stammbaum an.
borrowed-tune:
  name: Die geborgte Melodie
  text: Ein Häher folgt dir von Ast zu Ast und ahmt einen knarrenden Karren und einen hustenden Mann nach. Pfeif ihm etwas vor; mit einem Wurf auf [[/check ability=cha skill=prf dc=12]] kommt dein Lied ins Repertoire.
fallen-giant:
  name: Gefallene Riesin
  text: Eine umgestürzte Linde versperrt den Weg. Außen herum stehen lauter Brennnesseln. Unten durch geht es auf dem Bauch, vorbei an den Initialen aller anderen, die keine Brennnesseln mochten.
door-in-the-yew:
  name: Die Tür in der Eibe
  text: In eine lebende Eibe ist eine bemalte Tür eingelassen, mit Stiefelkratzer und ohne Klinke. Klopfst du, fragt eine Stimme, ob der Krieg vorbei sei; sie scheint bereit, dir alles zu glauben.
one-winter-tree:
  name: Ein Baum im Winter
  text: Eine einzelne Esche steht kahl und mit Reif bepelzt da, gleich welche Jahreszeit ringsum herrscht. Greifst du in ihre Höhlung, musst du einen Rettungswurf auf [[/save ability=con dc=12]] bestehen oder erleidest Schaden ([[/damage formula=1d4 type=cold]]); so oder so ziehst du einen eisernen Schlüssel heraus.
antlers-in-rows:
  name: Geweihe in Reihen
  text: Auf einer Lichtung sind Abwurfstangen in Reihen gepflanzt, gejätet und angebunden wie Bohnen, und manche treiben aus. Eine volle Gießkanne steht bei der letzten Reihe, die schon die Spitzen hängen lässt.
split-bee-tree:
  name: Geborstener Bienenbaum
  text: Ein gebrochener Ast hat einen wilden Bienenstock freigelegt. Mit einem Wurf auf [[/check ability=wis skill=ani dc=12]] löst du Waben heraus, Nahrung für einen Tag; misslingt er, bekommst du sie trotzdem, und Schaden ([[/damage formula=1d4 type=piercing]]) dazu.
fletchers-coppice:
  name: Das Gehölz des Pfeilmachers
  text: Ein Pfeilmacher müht sich, mehr Haselruten zu bündeln, als er heben kann. Hilf ihm die Last auf die Schulter, und er zahlt nach deiner Wahl mit zehn Pfeilen, zehn Bolzen oder einem gut abgelagerten Kampfstab.
sunken-lane:
  name: Der Hohlweg
  text: Der Pfad senkt sich zwischen 3 m hohe, durchwurzelte Böschungen, und 9 m voraus lauert oben ein Feind. Er hat dort Teildeckung. Mit einem Wurf auf [[/check ability=str skill=ath dc=12]] erklimmst du die Wurzeln; misslingt er, reißen sie aus, und du liegst im Hohlweg.
clearing-already-taken:
  name: Lichtung schon besetzt
  text: In 18 m Entfernung liegt ein zertrümmerter Handkarren, und der Feind, der ihn zertrümmert hat, ist noch mit der Ladung beschäftigt. Die Kärrnerin liegt darunter und ist sehr leise. In drei Runden wird sie gefunden. Mit einem Wurf auf [[/check ability=dex skill=ste dc=12]] bist du vorher bei ihr, oder sicher vorbei.
trail-gone-double:
  name: Doppelte Fährte
  text: Als du wegen eines verpassten Abzweigs umkehrst, triffst du in 12 m Abstand auf das, was dir gefolgt ist, und zu beiden Seiten steht Schlehdorn, der je 1,5 m Durchzwängen Schaden ([[/damage formula=1d4 type=piercing]]) verursacht.
round-the-timber-stack:
  name: Hinter dem Holzstoß
  text: "Du biegst um einen Stapel gefällter Stämme und stehst 4,5 m vor dem Feind. Ein einziger Keil hält den Stapel: Eine Aktion und ein Wurf auf [[/check ability=str dc=13]] lassen ihn rollen, mit Schaden ([[/damage formula=2d6 type=bludgeoning]]) für alle hangabwärts, also derzeit für dich."
charcoal-mound:
  name: Der Meiler
  text: Der Feind bricht 12 m entfernt aus den Bäumen, jenseits eines flachen Grashügels, der still vor sich hin raucht. Es ist ein Kohlenmeiler. Wer ihn betritt, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder bricht ein und erleidet Schaden ([[/damage formula=2d4 type=fire]]).
somebodys-pit:
  name: Jemandes Grube
  text: Der Feind wartet 9 m weiter, hinter einem verdächtig ordentlichen Laubfleck, und wer den zuerst betritt, muss einen Rettungswurf auf [[/save ability=dex dc=13]] bestehen oder stürzt 3 m tief und erleidet Schaden ([[/damage formula=1d6 type=bludgeoning]]).
treed:
  name: Aufgebaumt
  text: Ein Pilzsammler ruft hoch aus einer Birke eine höfliche Warnung. Der Feind, der ihn hinaufgejagt hat, wartet an ihrem Fuß, 15 m von dir. Die Birke ist dünn und biegt sich. In [[/r 1d4]] Runden setzt sie ihn ab.
rookery-tells:
  name: Die Krähen petzen
  text: Eine Krähenkolonie folgt dir und meldet dem ganzen Wald, wo du bist, und ein Feind, der es gehört hat, ist noch 18 m entfernt. Niemand kann sich verstecken, bis die Vögel mit Nahrung für einen Tag oder einem Wurf auf [[/check ability=wis skill=ani dc=13]] bestochen sind.
