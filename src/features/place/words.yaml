TYPES.RegionBehavior.make-camp.place:
  en: "Make Camp: place"
  de: "Make Camp: Ort"
  es: "Make Camp: lugar"
  fr: "Make Camp : lieu"
  pt-BR: "Make Camp: local"

Site.FromMap:
  en: The GM's map sets this place
  de: Die Karte der SL legt diesen Ort fest
  es: El mapa del DM fija este lugar
  fr: La carte du MJ définit ce lieu
  pt-BR: O mapa do Mestre define este local

Terrain.forest:
  en: Forest
  de: Wald
  es: Bosque
  fr: Forêt
  pt-BR: Floresta

Terrain.hills:
  en: Hills
  de: Hügel
  es: Colinas
  fr: Collines
  pt-BR: Colinas

Terrain.coastal:
  en: Coastal
  de: Küste
  es: Costa
  fr: Littoral
  pt-BR: Costa

Terrain.desert:
  en: Desert
  de: Wüste
  es: Desierto
  fr: Désert
  pt-BR: Deserto

Terrain.grassland:
  en: Grassland
  de: Grasland
  es: Pradera
  fr: Plaine
  pt-BR: Planície

Terrain.subterranean:
  en: Subterranean
  de: Unter Tage
  es: Subterráneo
  fr: Souterrain
  pt-BR: Subterrâneo

Terrain.swamp:
  en: Swamp
  de: Sumpf
  es: Pantano
  fr: Marais
  pt-BR: Pântano

Terrain.mountain:
  en: Mountain
  de: Gebirge
  es: Montaña
  fr: Montagne
  pt-BR: Montanha

Terrain.iceSteppe:
  en: Ice Steppe
  de: Eissteppe
  es: Estepa helada
  fr: Steppe glacée
  pt-BR: Estepe gelada

Terrain.jungle:
  en: Jungle
  de: Dschungel
  es: Selva
  fr: Jungle
  pt-BR: Selva

Terrain.openWater:
  en: Open water
  de: Offenes Wasser
  es: Aguas abiertas
  fr: Pleine mer
  pt-BR: Águas abertas

Population.deserted:
  en: Deserted
  de: Verlassen
  es: Zona despoblada
  fr: Zone inhabitée
  pt-BR: Área desabitada

Population.wild:
  en: Wild
  de: Wildnis
  es: Zona salvaje
  fr: Zone sauvage
  pt-BR: Área selvagem

Population.settled:
  en: Settled
  de: Besiedelt
  es: Zona habitada
  fr: Zone habitée
  pt-BR: Área habitada

Population.crowded:
  en: Crowded
  de: Dicht besiedelt
  es: Zona muy poblada
  fr: Zone populeuse
  pt-BR: Área populosa

Weather.oracle:
  en: Ask the oracle
  de: Orakel befragen
  es: Consultar al oráculo
  fr: Consulter l’oracle
  pt-BR: Consultar o oráculo

Weather.dry:
  en: Dry
  de: Trocken
  es: Tiempo seco
  fr: Temps sec
  pt-BR: Tempo seco

Weather.wet:
  en: Rain or snow
  de: Regen oder Schnee
  es: Lluvia o nieve
  fr: Pluie ou neige
  pt-BR: Chuva ou neve

Weather.seenDry:
  en: "As it is: dry"
  de: "Wie jetzt: trocken"
  es: "El actual: seco"
  fr: "Actuelle : temps sec"
  pt-BR: "O atual: seco"

Weather.seenWet:
  en: "As it is: rain or snow"
  de: "Wie jetzt: Regen oder Schnee"
  es: "El actual: lluvia o nieve"
  fr: "Actuelle : pluie ou neige"
  pt-BR: "O atual: chuva ou neve"

Field.terrain:
  en: Terrain
  de: Gelände
  es: Terreno
  fr: Terrain
  pt-BR: Terreno

Field.population:
  en: Population
  de: Besiedlung
  es: Población
  fr: Peuplement
  pt-BR: População

Field.weather:
  en: Weather
  de: Wetter
  es: Tiempo
  fr: Météo
  pt-BR: Tempo

Card.Place:
  en: "{terrain} · {population}"
  de: "{terrain} · {population}"
  es: "{terrain} · {population}"
  fr: "{terrain} · {population}"
  pt-BR: "{terrain} · {population}"

Story.Sky.gm:
  en: The GM's choice.
  de: Entscheidung der SL.
  es: Decisión del DM.
  fr: Choix du MJ.
  pt-BR: Escolha do Mestre.

Story.Sky.calendaria:
  en: From Calendaria.
  de: Laut Calendaria.
  es: Según Calendaria.
  fr: D’après Calendaria.
  pt-BR: Segundo o Calendaria.

Story.Sky.scene:
  en: From the scene's weather.
  de: Laut Wetter der Szene.
  es: Según el tiempo de la escena.
  fr: D’après la météo de la scène.
  pt-BR: Segundo o clima da cena.

Story.Sky.kept:
  en: Unchanged since giving up.
  de: Seit dem Aufgeben unverändert.
  es: Sin cambios desde que se desistió.
  fr: Rien n’a changé depuis l’abandon.
  pt-BR: Sem mudança desde a desistência.

Map.Legend:
  en: Make Camp
  de: Make Camp
  es: Make Camp
  fr: Make Camp
  pt-BR: Make Camp

Map.Unset:
  en: Not set
  de: Nicht festgelegt
  es: Sin definir
  fr: Non défini
  pt-BR: Não definido

Map.Hint:
  en: "For characters with a token here. A region's “Make Camp: place” behaviour comes first."
  de: "Gilt für Charaktere mit einem Token hier. Das Verhalten „Make Camp: Ort“ einer Region hat Vorrang."
  es: "Para los personajes con un token aquí. El comportamiento «Make Camp: lugar» de una región tiene prioridad."
  fr: "Pour les personnages qui ont un token ici. Le comportement « Make Camp : lieu » d’une région est prioritaire."
  pt-BR: "Para personagens com um token aqui. O comportamento “Make Camp: local” de uma região tem prioridade."

Region.FIELDS.terrain.label:
  en: Terrain
  de: Gelände
  es: Terreno
  fr: Terrain
  pt-BR: Terreno

Region.FIELDS.population.label:
  en: Population
  de: Besiedlung
  es: Población
  fr: Peuplement
  pt-BR: População

Region.FIELDS.settlement.label:
  en: Settlement
  de: Siedlung
  es: Poblado
  fr: Localité
  pt-BR: Povoado

Region.FIELDS.settlement.hint:
  en: A character whose token enters has discovered it and arrived.
  de: Betritt ein Token die Region, hat sein Charakter die Siedlung entdeckt und erreicht.
  es: El personaje cuyo token entra descubre el poblado y llega a él.
  fr: Un personnage dont le token entre ici découvre la localité et y arrive.
  pt-BR: O personagem cujo token entra descobre o povoado e chega a ele.

Refusal.UnknownTerrain:
  en: There is no terrain called “{terrain}”.
  de: Es gibt kein Gelände namens „{terrain}“.
  es: No hay ningún terreno llamado «{terrain}».
  fr: Aucun terrain ne s’appelle « {terrain} ».
  pt-BR: Não há terreno chamado “{terrain}”.

Refusal.UnknownPopulation:
  en: “{population}” is not a population that you can choose.
  de: „{population}“ ist keine Besiedlung, die du wählen kannst.
  es: «{population}» no es una población que puedas elegir.
  fr: « {population} » n’est pas un peuplement que vous pouvez choisir.
  pt-BR: “{population}” não é uma população que você possa escolher.

Place.Removed:
  en: Removed terrain
  de: Entferntes Gelände
  es: Terreno eliminado
  fr: Terrain supprimé
  pt-BR: Terreno removido

Place.ChooseAnother:
  en: This terrain is no longer in the house rules. Choose another.
  de: Dieses Gelände steht nicht mehr in den Hausregeln. Wähle ein anderes.
  es: Este terreno ya no está en las reglas de la casa. Elige otro.
  fr: Ce terrain ne figure plus dans les règles maison. Choisissez-en un autre.
  pt-BR: Este terreno não está mais nas regras da casa. Escolha outro.

Region.FIELDS.safe.label:
  en: "Safe place"
  de: "Sicherer Ort"
  es: "Lugar seguro"
  fr: "Lieu sûr"
  pt-BR: "Lugar seguro"

Region.FIELDS.safe.hint:
  en: "Characters can take a long rest here, with no cost and no roll."
  de: "Charaktere können hier eine lange Rast machen, ohne Kosten und ohne Wurf."
  es: "Los personajes pueden hacer aquí un descanso largo, sin coste ni tirada."
  fr: "Les personnages peuvent prendre ici un repos long, sans frais ni jet."
  pt-BR: "Os personagens podem fazer aqui um descanso longo, sem custo nem rolagem."
