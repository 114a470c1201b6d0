Way.campsite:
  en: A night outdoors
  de: Eine Nacht im Freien
  es: Una noche al raso
  fr: Une nuit dehors
  pt-BR: Uma noite ao relento

Take.campsite:
  en: Find a campsite
  de: Lagerplatz suchen
  es: Buscar dónde acampar
  fr: Chercher où camper
  pt-BR: Procurar onde acampar

Site.Check.normal:
  en: Survival {bonus} against DC {dc}
  de: Überlebenskunst {bonus} gegen SG {dc}
  es: Supervivencia {bonus} contra CD {dc}
  fr: Survie {bonus} contre DD {dc}
  pt-BR: Sobrevivência {bonus} contra CD {dc}

Site.Check.advantage:
  en: Survival {bonus} with advantage against DC {dc}
  de: Überlebenskunst {bonus} mit Vorteil gegen SG {dc}
  es: Supervivencia {bonus} con ventaja contra CD {dc}
  fr: Survie {bonus} avec avantage contre DD {dc}
  pt-BR: Sobrevivência {bonus} com vantagem contra CD {dc}

Site.Check.disadvantage:
  en: Survival {bonus} with disadvantage against DC {dc}
  de: Überlebenskunst {bonus} mit Nachteil gegen SG {dc}
  es: Supervivencia {bonus} con desventaja contra CD {dc}
  fr: Survie {bonus} avec désavantage contre DD {dc}
  pt-BR: Sobrevivência {bonus} com desvantagem contra CD {dc}

Site.Precipitation:
  en: "{chance} chance of rain or snow"
  de: "{chance} Chance auf Regen oder Schnee"
  es: "{chance} de probabilidad de lluvia o nieve"
  fr: "{chance} de risque de pluie ou de neige"
  pt-BR: "{chance} de chance de chuva ou neve"

Site.NoTent:
  en: "No tent: in rain or snow you must build a bivouac"
  de: "Kein Zelt: Bei Regen oder Schnee musst du ein Biwak bauen"
  es: "Sin tienda: con lluvia o nieve hay que construir un refugio"
  fr: "Pas de tente : sous la pluie ou la neige, il faudra construire un abri"
  pt-BR: "Sem barraca: com chuva ou neve é preciso construir um abrigo"

Site.Tent:
  en: "{tents}: room for {sleeps}"
  de: "{tents}: Platz für {sleeps}"
  es: "{tents}: sitio para {sleeps}"
  fr: "{tents} : de la place pour {sleeps}"
  pt-BR: "{tents}: espaço para {sleeps}"

Site.TooFewTents:
  en: "{tents}: room for only {sleeps} of {campers}"
  de: "{tents}: Platz für nur {sleeps} von {campers}"
  es: "{tents}: solo hay sitio para {sleeps} de {campers}"
  fr: "{tents} : de la place pour seulement {sleeps} sur {campers}"
  pt-BR: "{tents}: só há espaço para {sleeps} de {campers}"

Odds.About:
  en: about {chance}
  de: ca. {chance}
  es: aprox. {chance}
  fr: env. {chance}
  pt-BR: aprox. {chance}

Odds.campsite:
  en: Campsite
  de: Lagerplatz
  es: Buen sitio
  fr: Campement
  pt-BR: Bom local

Odds.interrupted:
  en: Disturbance
  de: Störung
  es: Interrupción
  fr: Réveil
  pt-BR: Interrupção

Odds.longRest:
  en: "Long rest"
  de: "Lange Rast"
  es: "Descanso largo"
  fr: "Repos long"
  pt-BR: "Descanso longo"

Odds.bivouac:
  en: Bivouac
  de: Biwak
  es: Refugio
  fr: Abri
  pt-BR: Abrigo

Field.spell:
  en: A shelter spell has been cast
  de: Ein Zauber bietet Unterschlupf
  es: Se ha lanzado un conjuro de refugio
  fr: Un sort d’abri a été lancé
  pt-BR: Uma magia de abrigo foi conjurada

Field.waive:
  en: Skip the forced travel
  de: Weiterziehen erlassen
  es: Omitir el viaje obligatorio
  fr: Dispenser du trajet imposé
  pt-BR: Dispensar a viagem obrigatória

Action.search:
  en: Roll Survival
  de: Auf Überlebenskunst würfeln
  es: Tirar Supervivencia
  fr: Faire un test de Survie
  pt-BR: Rolar Sobrevivência

Action.stay:
  en: Rest anyway
  de: Trotzdem rasten
  es: Descansar de todos modos
  fr: Se reposer quand même
  pt-BR: Descansar mesmo assim

Action.bivouac:
  en: Build a bivouac
  de: Biwak bauen
  es: Construir un refugio
  fr: Construire un abri
  pt-BR: Construir um abrigo

Action.spell:
  en: A shelter spell is cast
  de: Unterschlupf zaubern
  es: Lanzar conjuro de refugio
  fr: Lancer un sort d’abri
  pt-BR: Conjurar magia de abrigo

Action.travelOn:
  en: Travel on
  de: Weiterziehen
  es: Seguir viajando
  fr: Reprendre la route
  pt-BR: Seguir viagem

Action.brokenShort:
  en: Short rest only
  de: Nur kurze Rast
  es: Solo descanso corto
  fr: Repos court seulement
  pt-BR: Só descanso curto

Action.brokenNone:
  en: No rest
  de: Keine Rast
  es: Sin descanso
  fr: Aucun repos
  pt-BR: Sem descanso

Action.giveUp:
  en: Give up
  de: Aufgeben
  es: Desistir
  fr: Abandonner
  pt-BR: Desistir

Card.BivouacNext:
  en: "In this weather, you will need a bivouac or a shelter spell."
  de: "Bei diesem Wetter brauchst du ein Biwak oder einen Zauber als Unterschlupf."
  es: "Con este tiempo necesitarás un refugio, construido o conjurado."
  fr: "Par ce temps, il vous faudra un abri, construit ou magique."
  pt-BR: "Com este tempo, você precisará de um abrigo, construído ou mágico."

Story.Waived:
  en: No need to travel on first
  de: Kein Weiterziehen nötig
  es: No hace falta viajar antes
  fr: Inutile de reprendre la route d’abord
  pt-BR: Não é preciso viajar antes

Story.NoSecondTry:
  en: The last night gave no long rest, so this one starts by travelling on
  de: Die letzte Nacht brachte keine lange Rast, daher heißt es erst weiterziehen
  es: La última noche no hubo descanso largo, así que primero hay que seguir viajando
  fr: "La dernière nuit n’a pas donné de repos long : il faut d’abord reprendre la route"
  pt-BR: A última noite não rendeu descanso longo, então primeiro é preciso seguir viagem

Story.Check.normal:
  en: Survival {total} (d20 {d20}, {bonus})
  de: Überlebenskunst {total} (W20 {d20}, {bonus})
  es: Supervivencia {total} (d20 {d20}, {bonus})
  fr: Survie {total} (d20 {d20}, {bonus})
  pt-BR: Sobrevivência {total} (d20 {d20}, {bonus})

Story.Check.advantage:
  en: Survival {total} (d20 {d20} with advantage, {bonus})
  de: Überlebenskunst {total} (W20 {d20} mit Vorteil, {bonus})
  es: Supervivencia {total} (d20 {d20} con ventaja, {bonus})
  fr: Survie {total} (d20 {d20} avec avantage, {bonus})
  pt-BR: Sobrevivência {total} (d20 {d20} com vantagem, {bonus})

Story.Check.disadvantage:
  en: Survival {total} (d20 {d20} with disadvantage, {bonus})
  de: Überlebenskunst {total} (W20 {d20} mit Nachteil, {bonus})
  es: Supervivencia {total} (d20 {d20} con desventaja, {bonus})
  fr: Survie {total} (d20 {d20} avec désavantage, {bonus})
  pt-BR: Sobrevivência {total} (d20 {d20} com desvantagem, {bonus})

Story.Search.yes:
  en: A good place to camp
  de: Ein guter Lagerplatz
  es: Un buen sitio para acampar
  fr: Un bon endroit où camper
  pt-BR: Um bom lugar para acampar

Story.Search.no:
  en: No campsite here
  de: Hier gibt es keinen Lagerplatz
  es: Aquí no hay dónde acampar
  fr: Nulle part où camper ici
  pt-BR: Não há onde acampar aqui

Story.Search.Detail:
  en: "{check} against DC {dc}: {terrain}. Margin {margin}."
  de: "{check} gegen SG {dc}: {terrain}. Differenz {margin}."
  es: "{check} contra CD {dc}: {terrain}. Margen {margin}."
  fr: "{check} contre DD {dc} : {terrain}. Marge {margin}."
  pt-BR: "{check} contra CD {dc}: {terrain}. Margem {margin}."

Story.Bivouac.yes:
  en: The bivouac holds
  de: Das Biwak hält
  es: El refugio aguanta
  fr: L’abri tient bon
  pt-BR: O abrigo aguenta

Story.Bivouac.no:
  en: "The bivouac fails: no camping here"
  de: "Das Biwak hält nicht: hier kein Lager"
  es: "El refugio cede: no se puede acampar aquí"
  fr: "L’abri cède : impossible de camper ici"
  pt-BR: "O abrigo cede: não dá para acampar aqui"

Story.Bivouac.Detail:
  en: "{check} against DC {dc}: {terrain} {base}, bivouac {penalty}."
  de: "{check} gegen SG {dc}: {terrain} {base}, Biwak {penalty}."
  es: "{check} contra CD {dc}: {terrain} {base}, refugio {penalty}."
  fr: "{check} contre DD {dc} : {terrain} {base}, abri {penalty}."
  pt-BR: "{check} contra CD {dc}: {terrain} {base}, abrigo {penalty}."

Story.Weather.yes:
  en: Rain or snow sets in
  de: Regen oder Schnee setzt ein
  es: Empieza a llover o a nevar
  fr: La pluie ou la neige s’installe
  pt-BR: Começa a chover ou a nevar

Story.Weather.no:
  en: The night is dry
  de: Die Nacht bleibt trocken
  es: No llueve ni nieva
  fr: La nuit est sèche
  pt-BR: Não chove nem neva

Story.Shelter.tent:
  en: "Sheltered in a tent"
  de: "Geschützt im Zelt"
  es: "Al abrigo de una tienda"
  fr: "À l’abri sous la tente"
  pt-BR: "Ao abrigo de uma barraca"

Story.Shelter.spell:
  en: "Sheltered by a spell"
  de: "Geschützt durch einen Zauber"
  es: "Al abrigo de un conjuro"
  fr: "À l’abri grâce à un sort"
  pt-BR: "Ao abrigo de uma magia"

Story.Stay:
  en: Resting here anyway
  de: Trotzdem wird hier gerastet
  es: Se descansa aquí de todos modos
  fr: On se repose ici quand même
  pt-BR: O descanso será aqui mesmo

Story.TravelOn:
  en: "Travelled on {distance}: {terrain}"
  de: "{distance} weitergezogen: {terrain}"
  es: "{distance} más adelante: {terrain}"
  fr: "{distance} plus loin : {terrain}"
  pt-BR: "{distance} adiante: {terrain}"

Story.Interruption.yes:
  en: Woken in the night
  de: Aus dem Schlaf gerissen
  es: Un sobresalto en plena noche
  fr: Réveil en pleine nuit
  pt-BR: Um sobressalto no meio da noite

Story.Interruption.no:
  en: "An undisturbed night"
  de: "Eine ungestörte Nacht"
  es: "Una noche tranquila"
  fr: "Une nuit tranquille"
  pt-BR: "Uma noite tranquila"

Story.InterruptionSource:
  en: From margin {margin} and population {population}.
  de: Aus Differenz ({margin}) und Besiedlung ({population}).
  es: Según el margen ({margin}) y la población ({population}).
  fr: Selon la marge ({margin}) et le peuplement ({population}).
  pt-BR: Conforme a margem ({margin}) e a população ({population}).

Story.Broken.short:
  en: "The night was cut short: a short rest only"
  de: "Die Nacht wurde abgebrochen: nur eine kurze Rast"
  es: "La noche se interrumpió: solo un descanso corto"
  fr: "La nuit a été écourtée : un repos court seulement"
  pt-BR: "A noite foi interrompida: só um descanso curto"

Story.Broken.none:
  en: "The night was cut short"
  de: "Die Nacht wurde abgebrochen"
  es: "La noche se interrumpió"
  fr: "La nuit a été écourtée"
  pt-BR: "A noite foi interrompida"

Story.FullRest.yes:
  en: "Slept well without a campsite"
  de: "Auch ohne Lagerplatz gut geschlafen"
  es: "Buen sueño aun sin campamento"
  fr: "Bien dormi, même sans campement"
  pt-BR: "Bom sono mesmo sem acampamento"

Story.FullRest.no:
  en: "Slept badly: a short rest only"
  de: "Schlecht geschlafen: nur eine kurze Rast"
  es: "Mal sueño: solo un descanso corto"
  fr: "Mal dormi : un repos court seulement"
  pt-BR: "Sono ruim: só um descanso curto"

Story.Asked.weather:
  en: Rain or snow?
  de: Regen oder Schnee?
  es: ¿Lluvia o nieve?
  fr: Pluie ou neige ?
  pt-BR: Chuva ou neve?

Story.Asked.interruption:
  en: Disturbed?
  de: Gestört?
  es: ¿Interrupción?
  fr: Nuit troublée ?
  pt-BR: Interrupção?

Story.Asked.fullRest:
  en: "Long rest?"
  de: "Lange Rast?"
  es: "¿Descanso largo?"
  fr: "Repos long ?"
  pt-BR: "Descanso longo?"

Outcome.gaveUp:
  en: Gave up
  de: Aufgegeben
  es: Desistió
  fr: Abandon
  pt-BR: Desistiu

Obstacle.noSurvival:
  en: This character has no Survival skill to search with.
  de: Diesem Charakter fehlt für die Suche die Fertigkeit Überlebenskunst.
  es: Este personaje no tiene la habilidad Supervivencia para buscar.
  fr: Ce personnage n’a pas la compétence Survie pour chercher.
  pt-BR: Este personagem não tem a perícia Sobrevivência para procurar.

Refusal.NoSurvival:
  en: "{name} has no Survival skill to search with."
  de: "{name} hat keine Fertigkeit Überlebenskunst für die Suche."
  es: "{name} no tiene la habilidad Supervivencia para buscar."
  fr: "{name} n’a pas la compétence Survie pour chercher."
  pt-BR: "{name} não tem a perícia Sobrevivência para procurar."

Action.tent:
  en: Pitch the tent
  de: Zelt aufschlagen
  es: Montar la tienda
  fr: Monter la tente
  pt-BR: Armar a tenda

Site.FromRuling:
  en: The GM's ruling sets this place
  de: Die Entscheidung der SL legt diesen Ort fest
  es: La decisión del DM fija este lugar
  fr: La décision du MJ définit ce lieu
  pt-BR: A decisão do Mestre define este local

Rule.bestOutdoors:
  en: Best rest outdoors
  de: Beste Rast im Freien
  es: Mejor descanso al aire libre
  fr: Meilleur repos en plein air
  pt-BR: Melhor descanso ao ar livre

BestOutdoors.long:
  en: Long rest
  de: Lange Rast
  es: Descanso largo
  fr: Repos long
  pt-BR: Descanso longo

BestOutdoors.short:
  en: Short rest
  de: Kurze Rast
  es: Descanso corto
  fr: Repos court
  pt-BR: Descanso curto

Odds.shortRest:
  en: Short rest
  de: Kurze Rast
  es: Descanso corto
  fr: Repos court
  pt-BR: Descanso curto

Cause.notRestLength:
  en: "{detail} is neither long nor short."
  de: "{detail} ist weder long noch short."
  es: "{detail} no es long ni short."
  fr: "{detail} n’est ni long ni short."
  pt-BR: "{detail} não é long nem short."

Story.ShortAtBest:
  en: "Camping gives a short rest at best"
  de: "Ein Lager gibt höchstens eine kurze Rast"
  es: "Acampar da como mucho un descanso corto"
  fr: "Camper donne au mieux un repos court"
  pt-BR: "Acampar dá no máximo um descanso curto"

Card.NothingLeft:
  en: "{name} has no short rests left, so this night gives them no rest."
  de: "{name} hat keine kurze Rast mehr übrig, daher bringt diese Nacht keine Erholung."
  es: A {name} no le quedan descansos cortos, así que esta noche no le da descanso.
  fr: "{name} n’a plus de repos court : cette nuit ne lui apporte aucun repos."
  pt-BR: "{name} não tem mais descansos curtos, então esta noite não lhe dá descanso."

Action.stayInBivouac:
  en: Rest anyway, in a bivouac
  de: Trotzdem rasten, im Biwak
  es: Descansar de todos modos, en un refugio
  fr: Se reposer quand même, sous un abri
  pt-BR: Descansar mesmo assim, em um abrigo

Unusual.spell:
  en: "Player says a shelter spell was cast"
  de: "Laut Spieler bietet ein Zauber Unterschlupf"
  es: "El jugador dice que se lanzó un conjuro de refugio"
  fr: "Sort d’abri lancé, selon le joueur"
  pt-BR: "O jogador diz que uma magia de abrigo foi conjurada"

Unusual.easier:
  en: Easier terrain than the last ({terrain})
  de: Leichteres Gelände als zuletzt ({terrain})
  es: Terreno más fácil que el anterior ({terrain})
  fr: Terrain plus facile que le précédent ({terrain})
  pt-BR: Terreno mais fácil que o anterior ({terrain})

Way.underground:
  en: "A night underground"
  de: "Eine Nacht unter Tage"
  es: "Una noche bajo tierra"
  fr: "Une nuit sous terre"
  pt-BR: "Uma noite no subterrâneo"

Field.handOver:
  en: "The player rolls"
  de: "Spieler würfelt"
  es: "Tira el jugador"
  fr: "Le joueur lance"
  pt-BR: "O jogador rola"
