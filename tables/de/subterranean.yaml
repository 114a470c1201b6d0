patient-drip:
  name: Der geduldige Tropfen
  text: Ein Tropfen hat deine Stirn gefunden und legt dort einen Stalagmiten an.
crickets-inspection:
  name: Die Grille inspiziert
  text: Eine Höhlengrille tastet dein Gesicht mit handlangen Fühlern ab. Hältst du still, geht sie zur Prüfung deines Gepäcks über; zuckst du, springen zweihundert weitere von der Decke.
bats-changing-shift:
  name: Schichtwechsel der Fledermäuse
  text: Eine Fledermauskolonie strömt eine Handbreit über deiner Nase heimwärts und lässt sich dafür volle zehn Minuten Zeit. Bleib flach liegen und zähl mit, und entscheide danach, ob deine Decke geschüttelt oder gewaschen gehört.
early-echo:
  name: Das verfrühte Echo
  text: Dich weckt deine eigene Stimme, die ein Stück den Tunnel hinab fragt, wer da sei. Die Stille danach wirkt erwartungsvoll; du kannst die Worte nachliefern oder herausfinden, was passiert, wenn du es nicht tust.
knocking-from-within:
  name: Klopfen von innen
  text: Im massiven Fels neben deinem Kopf klopft es dreimal, dann Pause, dann wieder dreimal. Klopf zurück, und ein haarfeiner Riss tut sich auf, durch den jemand eine winzige, nasse Rechnung schiebt.
painted-hunt:
  name: Die gemalte Jagd
  text: Ockerhirsche laufen leise trappelnd die Wand entlang, gehetzt von Ockerjägern. Ein Kalb bleibt zitternd neben dir stehen; du könntest es mit der Hand zudecken, bis sie vorbei sind.
glow-worm-harvest:
  name: Glühwürmchenernte
  text: Die Decke leuchtet langsam blau auf, als Glühwürmer ihre Fäden herablassen. Lock mit einem Wurf auf [[/check ability=dex skill=slt dc=10]] ein paar in eine Flasche, und sie spenden einen Tag lang dämmriges Licht im Radius von 3 m.
warm-draught:
  name: Ein warmer Zug
  text: Aus einem Spalt hinter Geröll haucht dir warme Luft in den Nacken. Räum die Steine weg, und du findest ein heißes Rinnsal und eine Bergmannsnische mit einer Flasche Öl, fünf Kerzen und einem Rest Seife.
ripples-on-the-pool:
  name: Wellen im Becken
  text: "Das stille Becken neben dem Lager schwappt an den Rand, denn aus 15 m kommt der Feind herüber. Die Nässe macht den Sinter spiegelglatt: Wer mehr als die halbe Bewegungsrate nutzt, muss einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder rutscht hinein."
grit-from-the-shaft:
  name: Grus aus dem Schacht
  text: Aus dem Schacht über dem Lager rieselt Grus, dann Kies, dann der Feind selbst, und wer darunter ist, muss einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder erleidet Schaden ([[/damage formula=1d6 type=bludgeoning]]).
way-you-came:
  name: Der Weg, den du kamst
  text: Der Feind füllt 12 m entfernt den Gang, durch den du gekommen bist. Hinter dir liegt ein Kriechgang, den niemand erkundet hat. Mit einem Wurf auf [[/check ability=dex skill=acr dc=12]] passt du hindurch. Gepäck passt nicht.
thin-partition:
  name: Dünne Trennwand
  text: Der Kalzitvorhang neben dem Lager erklingt unter den Schlägen eines Feindes und reißt von oben bis unten. Eine Runde hält er noch. Dann birst er und fügt auf dieser Seite allen im Umkreis von 3 m Schaden ([[/damage formula=2d4 type=slashing]]) zu.
bad-air:
  name: Matte Wetter
  text: Der Feind hat 9 m entfernt eine Blase schlechter Luft angebrochen, und sie sammelt sich am Boden. Flammen erlöschen, und wer seinen Zug liegend beginnt, muss einen Rettungswurf auf [[/save ability=con dc=12]] bestehen oder ist bis zu seinem nächsten vergiftet.
ceiling-of-needles:
  name: Eine Decke aus Nadeln
  text: Der Feind ist 12 m entfernt, unter denselben zehntausend Steinnadeln wie du. Sie summen. Jeder Schrei, jeder Donner und jeder klirrende Hieb auf Metall holt ein paar herunter. Wer den Lärm gemacht hat, erleidet Schaden ([[/damage formula=1d6 type=piercing]]).
sump-rises:
  name: Das Wasser steigt
  text: Der Bach ist gestiegen und hat den Feind auf dein Sims getrieben, das 9 m lang ist und jede Runde 1,5 m ans Wasser verliert.
every-tunnel-at-once:
  name: Alle Tunnel zugleich
  text: Fünf Tunnel treffen sich am Lager, und der Lärm eines anstürmenden Feindes kommt aus allen. Ein Wurf auf [[/check ability=wis skill=prc dc=13]] findet den richtigen. Wer falsch rät, wird in der ersten Runde mit Vorteil angegriffen.
stone-organ:
  name: Steinorgel
  text: Eine Reihe Stalaktiten erklingt in verschiedenen Tönen, als deine Ausrüstung sie streift, und fünf abgegriffene verraten ein Lieblingsstück. Mit einem Wurf auf [[/check ability=cha skill=prf dc=12]] bekommst du es heraus; es ist ein Trinklied.
blind-fish:
  name: Blinde Fische
  text: Weiße, augenlose Fische sammeln sich am Rand eines Beckens und folgen deinen Schritten am Ufer. Halt einen Krümel hinein. Halt einen Finger hinein. Sie nehmen beides mit derselben ernsten Höflichkeit.
disputed-arrows:
  name: Umstrittene Pfeile
  text: An einer Gabelung zeigen Kreidepfeile in beide Richtungen, kommentiert von zwei Forschern, die einander immer weniger leiden können. Wähl eine Seite; nach hundert Schritten treffen sich die Gänge wieder, und der Streit endet mit einem gemalten Herzen.
rooted-from-below:
  name: Von unten verwurzelt
  text: Baumwurzeln ragen aus dem Boden dieser Höhle und tasten in die Luft, als wüchse darunter ein Wald nach unten. Leg dein Ohr an eine, und du hörst Vögel singen; zieh daran, und etwas zieht zurück.
dripstone-dinner:
  name: Das Tropfsteindiner
  text: Eine für sechs gedeckte Tafel liegt unter fingerdickem Sinter, ebenso fünf der Gäste. Der sechste Stuhl ist sauber und zurückgezogen, und die Suppe davor dampft.
pool-on-the-ceiling:
  name: Teich an der Decke
  text: An der Decke liegt ein Teich, in den Tropfen hinauffallen und auf dessen Grund eine Münze blinkt. Mit einem Wurf auf [[/check ability=str skill=ath dc=13]] kletterst du zu dem Silberstück; misslingt er, fällst du in die übliche Richtung und erleidest Schaden ([[/damage formula=1d4 type=bludgeoning]]).
abandoned-rigging:
  name: Das verlassene Seil
  text: Ein Seil hängt neben einem bequemen Abstieg, zurückgelassen von jemandem, der ihn übersehen hat. Ein Wurf auf [[/check ability=int skill=inv dc=10]] verrät, welche 15 m noch taugen; so oder so kannst du drei Kletterhaken lösen.
fungus-terrace:
  name: Die Pilzterrasse
  text: Bleiche Hüte wachsen in gepflegten Beeten neben einer Steinschale und einem Aushang in vier Schriften. Lass ein Kupferstück oder irgendetwas da, das verrottet, und du darfst Nahrung für einen Tag schneiden und Wasser für einen Tag aus der Zisterne des Gärtners schöpfen.
span-over-nothing:
  name: Bogen über dem Nichts
  text: Eine 1,5 m breite Steinrippe überspannt einen Abgrund, und das andere Ende, 15 m entfernt, hält ein Feind. Wer darauf getroffen wird, muss einen Rettungswurf auf [[/save ability=dex dc=11]] bestehen oder hängt an beiden Händen. Was die vorher hielten, braucht lange bis unten.
below-the-gallery:
  name: Unter der Galerie
  text: Dein Sims verläuft 6 m über einem Feind in seinem Bau, und hinüber kommst du nur mit einem Wurf auf [[/check ability=dex skill=ste dc=11]] und ganz ohne Licht. Misslingt er, darfst du wählen, ob du gehört wirst oder stürzt und Schaden ([[/damage formula=2d6 type=bludgeoning]]) erleidest.
extra-echo:
  name: Ein Echo zu viel
  text: Du bleibst stehen, und das Echo deiner Schritte geht ein wenig zu lange weiter. Die Verfolgung ist 18 m hinter dir. Gleich vor dir hält ein einziger alter Grubenstempel die Decke. Eine Aktion und ein Wurf auf [[/check ability=str dc=13]] schließen den Tunnel für immer, mit Schaden ([[/damage formula=2d6 type=bludgeoning]]) für alle, denen dann ein Rettungswurf auf [[/save ability=dex dc=11]] misslingt.
out-of-the-squeeze:
  name: Aus der Engstelle
  text: Der Kriechgang entlässt dich 6 m vor der Bedrohung in eine bewohnte Kammer, liegend, kopfvoran und mit einem Durchsatz von einer Person pro Runde.
firedamp:
  name: Schlagende Wetter
  text: Der Feind ist 12 m weiter in einem Stollen, in dem die Luft nach Feuerstein schmeckt und Flammen hoch und blau brennen. Der erste Feuerschaden hier zündet sie, mit Schaden ([[/damage formula=2d6 type=fire]]) für alle.
ore-cart:
  name: Die Erzlore
  text: Die Schienen zu deinen Füßen beginnen zu singen. Eine volle Lore kommt den Tunnel herab, 18 m vor dem Feind, der sie losgetreten hat. Alle müssen einen Rettungswurf auf [[/save ability=dex dc=12]] bestehen oder erleiden Schaden ([[/damage formula=2d4 type=bludgeoning]]). Hinter dir steigt das Gleis an, in zwei Runden ist sie also zurück.
crust-of-floor:
  name: Nur eine Kruste
  text: Der Feind kommt aus 9 m über einen Boden, dünn wie Pastetenteig, durch den zwei, die nebeneinanderstehen, 3 m tief stürzen und Schaden ([[/damage formula=1d6 type=bludgeoning]]) erleiden.
spore-garden:
  name: Sporengarten
  text: Der Feind erhebt sich 7,5 m entfernt aus einem Beet hüfthoher Pilze. Jeder Hieb darin wirbelt ein goldenes Wölkchen auf. Wer zugeschlagen hat, muss einen Rettungswurf auf [[/save ability=con dc=11]] bestehen oder sieht doppelt und ist beim nächsten Angriff im Nachteil.
