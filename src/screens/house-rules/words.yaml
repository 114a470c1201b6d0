Rules.Title:
  en: House rules
  de: Hausregeln
  es: Reglas de la casa
  fr: Règles maison
  pt-BR: Regras da casa

Rules.Open:
  en: Edit the house rules
  de: Hausregeln bearbeiten
  es: Editar las reglas de la casa
  fr: Modifier les règles maison
  pt-BR: Editar as regras da casa

Rules.Hint:
  en: Terrains, odds, limits, prices and tables.
  de: Gelände, Chancen, Grenzen, Preise und Tabellen.
  es: Terrenos, probabilidades, límites, precios y tablas.
  fr: Terrains, probabilités, limites, prix et tables.
  pt-BR: Terrenos, chances, limites, preços e tabelas.

Rules.Section.rests:
  en: Rests
  de: Rasten
  es: Descansos
  fr: Repos
  pt-BR: Descansos

Rules.Chances:
  en: Chance of a yes, in percent
  de: Chance auf ein Ja, in Prozent
  es: Probabilidad de un sí, en porcentaje
  fr: Chances d’un oui, en pourcentage
  pt-BR: Chance de um sim, em porcentagem

Rules.Populations:
  en: Population, in steps of likelihood
  de: Besiedlung, in Wahrscheinlichkeitsstufen
  es: Población, en grados de probabilidad
  fr: Peuplement, en crans de probabilité
  pt-BR: População, em graus de probabilidade

Rules.Band:
  en: Band {number}
  de: Bereich {number}
  es: Tramo {number}
  fr: Tranche {number}
  pt-BR: Faixa {number}

Rules.BandHint:
  en: A blank end is open.
  de: "Ein leeres Feld bedeutet: keine Grenze."
  es: Un extremo en blanco no tiene límite.
  fr: "Une borne vide signifie : sans limite."
  pt-BR: Um extremo em branco fica sem limite.

Rules.AddTerrain:
  en: Add a terrain
  de: Gelände hinzufügen
  es: Añadir terreno
  fr: Ajouter un terrain
  pt-BR: Adicionar terreno

Rules.AddBand:
  en: Add a band
  de: Bereich hinzufügen
  es: Añadir tramo
  fr: Ajouter une tranche
  pt-BR: Adicionar faixa

Rules.NewTerrain:
  en: New terrain
  de: Neues Gelände
  es: Nuevo terreno
  fr: Nouveau terrain
  pt-BR: Novo terreno

Rules.BuiltIn:
  en: Built-in table
  de: Mitgelieferte Tabelle
  es: Tabla incluida
  fr: Table intégrée
  pt-BR: Tabela incluída

Rules.MissingTable:
  en: Missing table
  de: Fehlende Tabelle
  es: Tabla no encontrada
  fr: Table introuvable
  pt-BR: Tabela não encontrada

Rules.DropHint:
  en: Drop any roll table on a table field.
  de: Zieh eine beliebige Würfeltabelle auf ein Tabellenfeld.
  es: Arrastra cualquier tabla de tiradas a un campo de tabla.
  fr: Déposez une table aléatoire sur un champ de table.
  pt-BR: Arraste qualquer tabela de rolagem para um campo de tabela.

Rules.Forecast:
  en: Forecast
  de: Prognose
  es: Pronóstico
  fr: Prévisions
  pt-BR: Previsão

Rules.TrialBonus:
  en: Survival bonus
  de: Bonus auf Überlebenskunst
  es: Bonificador de Supervivencia
  fr: Bonus de Survie
  pt-BR: Bônus de Sobrevivência

Rules.TrialTent:
  en: With a tent
  de: Mit Zelt
  es: Con tienda
  fr: Avec une tente
  pt-BR: Com tenda

Rules.Import:
  en: Import
  de: Importieren
  es: Importar
  fr: Importer
  pt-BR: Importar

Rules.Export:
  en: Export
  de: Exportieren
  es: Exportar
  fr: Exporter
  pt-BR: Exportar

Rules.Reset:
  en: Reset to the defaults
  de: Standardwerte
  es: Restablecer valores
  fr: Valeurs par défaut
  pt-BR: Restaurar padrões

Rules.Save:
  en: Save
  de: Speichern
  es: Guardar
  fr: Enregistrer
  pt-BR: Salvar

Rules.Problem.stored:
  en: The stored rules cannot be read, so these are the defaults. Saving replaces them.
  de: Die gespeicherten Regeln sind nicht lesbar, daher stehen hier die Standardwerte. Speichern ersetzt die alten Regeln.
  es: No se pueden leer las reglas guardadas, así que estas son las predeterminadas. Al guardar se sustituyen las anteriores.
  fr: "Les règles enregistrées sont illisibles : voici les valeurs par défaut. Enregistrer remplacera les anciennes règles."
  pt-BR: Não é possível ler as regras salvas, então estas são as regras padrão. Salvar substitui as anteriores.

Rules.Problem.file:
  en: That file was not imported.
  de: Die Datei wurde nicht importiert.
  es: No se ha importado el archivo.
  fr: Ce fichier n’a pas été importé.
  pt-BR: O arquivo não foi importado.

Rules.Problem.draft:
  en: These rules cannot be saved yet.
  de: Diese Regeln lassen sich noch nicht speichern.
  es: Estas reglas aún no se pueden guardar.
  fr: Ces règles ne peuvent pas encore être enregistrées.
  pt-BR: Estas regras ainda não podem ser salvas.

Rules.RemoveNamed:
  en: Remove {name}
  de: „{name}“ entfernen
  es: Quitar «{name}»
  fr: Supprimer « {name} »
  pt-BR: Remover “{name}”

Rule.name:
  en: Name
  de: Name
  es: Nombre
  fr: Nom
  pt-BR: Nome

Rule.dc:
  en: DC
  de: SG
  es: CD
  fr: DD
  pt-BR: CD

Rule.precipitation:
  en: Rain or snow
  de: Regen oder Schnee
  es: Lluvia o nieve
  fr: Pluie ou neige
  pt-BR: Chuva ou neve

Rule.habitat:
  en: Creatures
  de: Kreaturen
  es: Criaturas
  fr: Créatures
  pt-BR: Criaturas

Rule.wakes:
  en: What wakes you
  de: Was dich weckt
  es: Lo que te despierta
  fr: Ce qui vous réveille
  pt-BR: O que acorda você

Rule.wilderness:
  en: Wilderness encounter
  de: Begegnung in der Wildnis
  es: Encuentro en la naturaleza
  fr: Rencontre en pleine nature
  pt-BR: Encontro nos ermos

Rule.from:
  en: From
  de: Von
  es: Desde
  fr: De
  pt-BR: De

Rule.to:
  en: To
  de: Bis
  es: Hasta
  fr: À
  pt-BR: Até

Rule.likelihood:
  en: Likelihood
  de: Wahrscheinlichkeit
  es: Probabilidad
  fr: Probabilité
  pt-BR: Probabilidade

Rule.shortRests:
  en: Short rests per long rest
  de: Kurze Rasten je langer Rast
  es: Descansos cortos por cada largo
  fr: Repos courts par repos long
  pt-BR: Descansos curtos por longo

Rule.innPrice:
  en: Inn price in gp
  de: Gasthauspreis in GM
  es: Precio de la posada en po
  fr: Prix de l’auberge en PO
  pt-BR: Preço da estalagem em po

Rule.tentSleeps:
  en: Sleepers per tent
  de: Plätze je Zelt
  es: Plazas por tienda
  fr: Places par tente
  pt-BR: Lugares por tenda

Rule.bivouacPenalty:
  en: Added to a bivouac's DC
  de: SG-Zuschlag für ein Biwak
  es: Aumento de la CD del refugio
  fr: Ajout au DD d’un abri
  pt-BR: Acréscimo à CD do abrigo

Rule.patienceMinutes:
  en: Minutes to wait for a GM
  de: Wartezeit auf die SL, Minuten
  es: Minutos de espera a un DM
  fr: Minutes d’attente d’un MJ
  pt-BR: Minutos de espera pelo Mestre

Rule.longRestWithoutCampsite:
  en: Long rest without a campsite
  de: Lange Rast ohne Lagerplatz
  es: Descanso largo sin buen sitio
  fr: Repos long sans campement
  pt-BR: Descanso longo sem bom local

Rule.poorNightCounts:
  en: A poor night counts as a short rest
  de: Eine schlechte Nacht zählt als kurze Rast
  es: Una mala noche cuenta como descanso corto
  fr: Une mauvaise nuit compte comme un repos court
  pt-BR: Uma noite ruim conta como descanso curto

Rule.travelHours:
  en: Hours of travel a day
  de: Reisestunden am Tag
  es: Horas de viaje al día
  fr: Heures de voyage par jour
  pt-BR: Horas de viagem por dia

Rule.innRange:
  en: Inn range, % of a day's travel
  de: Gasthaus-Reichweite, % einer Tagesreise
  es: Radio de la posada, % de una jornada
  fr: Rayon de l’auberge, % d’un jour de voyage
  pt-BR: Raio da estalagem, % de um dia de viagem

Rule.encounterChance:
  en: Encounter chance, %
  de: Begegnungschance, %
  es: Probabilidad de encuentro, %
  fr: Chances de rencontre, %
  pt-BR: Chance de encontro, %

Rule.discoveryChance:
  en: Discovery chance, % a mile
  de: Entdeckungschance, % je Meile
  es: Probabilidad de hallazgo, % por milla
  fr: Chances de découverte, % par mile
  pt-BR: Chance de descoberta, % por milha

Rule.travelOnDie:
  en: Die for miles travelled on
  de: Würfel für Meilen beim Weiterziehen
  es: Dado de millas al seguir viajando
  fr: Dé des miles en reprenant la route
  pt-BR: Dado de milhas ao seguir viagem

Rule.homeSettlement:
  en: Home settlement
  de: Heimatsiedlung
  es: Poblado de origen
  fr: Localité de départ
  pt-BR: Povoado de origem

Rule.terrains:
  en: Terrains
  de: Gelände
  es: Terrenos
  fr: Terrains
  pt-BR: Terrenos

Rule.margins:
  en: Disturbance by Survival margin
  de: Störung nach Differenz bei Überlebenskunst
  es: Interrupción según el margen de Supervivencia
  fr: Réveil selon la marge de Survie
  pt-BR: Interrupção conforme a margem de Sobrevivência

Notice.Loaded:
  en: Loaded into the editor. Save to use these rules.
  de: In den Editor geladen. Speichere, um diese Regeln zu verwenden.
  es: Reglas cargadas en el editor. Guarda para usarlas.
  fr: Règles chargées dans l’éditeur. Enregistrez pour les utiliser.
  pt-BR: Regras carregadas no editor. Salve para usá-las.

Notice.Saved:
  en: The house rules are saved.
  de: Die Hausregeln sind gespeichert.
  es: Se han guardado las reglas de la casa.
  fr: Les règles maison sont enregistrées.
  pt-BR: As regras da casa foram salvas.

Refusal.NotATable:
  en: Only a roll table can be dropped here.
  de: Hier lässt sich nur eine Würfeltabelle ablegen.
  es: Aquí solo se puede soltar una tabla de tiradas.
  fr: Seule une table aléatoire peut être déposée ici.
  pt-BR: Só é possível soltar aqui uma tabela de rolagem.

Rules.DiscardTitle:
  en: Unsaved changes
  de: Ungespeicherte Änderungen
  es: Cambios sin guardar
  fr: Modifications non enregistrées
  pt-BR: Alterações não salvas

Rules.Discard:
  en: Close the editor and lose your changes?
  de: Den Editor schließen und die Änderungen verwerfen?
  es: ¿Cerrar el editor y perder los cambios?
  fr: Fermer l’éditeur et perdre vos modifications ?
  pt-BR: Fechar o editor e perder as alterações?

Rules.Section.travel:
  en: Travel
  de: Reisen
  es: Viaje
  fr: Voyage
  pt-BR: Viagem

Rules.Tab.rests:
  en: Rests and travel
  de: Rasten und Reisen
  es: Descansos y viajes
  fr: Repos et voyage
  pt-BR: Descansos e viagens

Rules.Tab.terrains:
  en: Terrains
  de: Gelände
  es: Terrenos
  fr: Terrains
  pt-BR: Terrenos

Rules.Tab.provisions:
  en: Provisions
  de: Proviant
  es: Provisiones
  fr: Provisions
  pt-BR: Provisões

Rules.Tab.odds:
  en: Odds
  de: Chancen
  es: Probabilidades
  fr: Probabilités
  pt-BR: Chances

Rules.StartFrom:
  en: Starting points
  de: Ausgangspunkte
  es: Puntos de partida
  fr: Points de départ
  pt-BR: Pontos de partida

Rules.StartHint:
  en: Each replaces every rule but the terrains and the home settlement.
  de: Jeder ersetzt alle Regeln außer dem Gelände und der Heimatsiedlung.
  es: Cada uno sustituye todas las reglas salvo los terrenos y el asentamiento de origen.
  fr: Chacun remplace toutes les règles, sauf les terrains et la localité d’origine.
  pt-BR: Cada um substitui todas as regras, exceto os terrenos e o povoado de origem.

Rules.Start.dragonsmoke:
  en: Dragonsmoke rules
  de: Dragonsmoke-Regeln
  es: Reglas de Dragonsmoke
  fr: Règles de Dragonsmoke
  pt-BR: Regras de Dragonsmoke

Rules.Start.wilderness:
  en: Wilderness campaign
  de: Wildniskampagne
  es: Campaña en tierras salvajes
  fr: Campagne en terres sauvages
  pt-BR: Campanha nos ermos

Rules.Start.havens:
  en: Safe havens
  de: Sichere Zufluchten
  es: Refugios seguros
  fr: Havres sûrs
  pt-BR: Refúgios seguros

Rules.StartNote.dragonsmoke:
  en: The defaults.
  de: Die Standardwerte.
  es: Los valores predeterminados.
  fr: Les valeurs par défaut.
  pt-BR: Os valores padrão.

Rules.StartNote.wilderness:
  en: Watches every night, and food and water.
  de: Jede Nacht Wachen, dazu Nahrung und Wasser.
  es: Guardias todas las noches, y comida y agua.
  fr: Des tours de garde chaque nuit, des vivres et de l’eau.
  pt-BR: Vigias toda noite, e comida e água.

Rules.StartNote.havens:
  en: A night outdoors is a short rest at best.
  de: Eine Nacht im Freien ist höchstens eine kurze Rast.
  es: Una noche al raso es, como mucho, un descanso corto.
  fr: Une nuit dehors vaut au mieux un repos court.
  pt-BR: Uma noite ao relento é, no máximo, um descanso curto.

Rules.AddNamed:
  en: Add {name}
  de: "{name} hinzufügen"
  es: Añadir {name}
  fr: Ajouter {name}
  pt-BR: Adicionar {name}
