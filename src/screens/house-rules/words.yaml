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
  en: "Choose a starting point, switch parts on or off, and change limits, prices and terrains."
  de: "Wähle einen Ausgangspunkt, schalte Teile ein oder aus und ändere Limits, Preise und Gelände."
  es: "Elige un punto de partida, activa o desactiva partes y cambia límites, precios y terrenos."
  fr: "Choisissez un point de départ, activez ou désactivez des parties, et modifiez limites, prix et terrains."
  pt-BR: "Escolha um ponto de partida, ative ou desative partes e altere limites, preços e terrenos."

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
  en: "Steps that population adds to the likelihood of a disturbance"
  de: "Stufen, um die die Besiedlung eine Störung wahrscheinlicher macht"
  es: "Grados que la población suma a la probabilidad de una interrupción"
  fr: "Crans que le peuplement ajoute à la probabilité d’un réveil"
  pt-BR: "Graus que a população soma à probabilidade de uma interrupção"

Rules.Band:
  en: Band {number}
  de: Bereich {number}
  es: Tramo {number}
  fr: Tranche {number}
  pt-BR: Faixa {number}

Rules.BandHint:
  en: "Leave From or To blank for no limit."
  de: "Ein leeres Feld bedeutet: keine Grenze."
  es: "Un extremo en blanco no tiene límite."
  fr: "Une borne vide signifie : sans limite."
  pt-BR: "Um extremo em branco fica sem limite."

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
  en: "Drop any roll table on a table field. A result with a creature in it offers a fight. On any other result, a GM can click “This is a fight” and pick the creatures."
  de: "Zieh eine beliebige Würfeltabelle auf ein Tabellenfeld. Ein Ergebnis mit einer Kreatur bietet einen Kampf an. Bei jedem anderen kann die SL auf „Das ist ein Kampf“ klicken und die Kreaturen wählen."
  es: "Arrastra cualquier tabla de tiradas a un campo de tabla. Un resultado con una criatura ofrece un combate. En cualquier otro, un DM puede pulsar «Esto es un combate» y elegir las criaturas."
  fr: "Déposez une table aléatoire sur un champ de table. Un résultat qui contient une créature propose un combat. Pour tout autre, un MJ peut cliquer sur « C’est un combat » et choisir les créatures."
  pt-BR: "Arraste qualquer tabela de rolagem para um campo de tabela. Um resultado com uma criatura oferece uma luta. Em qualquer outro, um Mestre pode clicar em “Isto é uma luta” e escolher as criaturas."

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

Rules.Tab.terrains:
  en: Terrains
  de: Gelände
  es: Terrenos
  fr: Terrains
  pt-BR: Terrenos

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
  en: "For players who adventure alone: a long rest takes an inn, a campsite or the free rest between quests."
  de: "Für Einzelabenteuer: Eine lange Rast braucht ein Gasthaus, einen Lagerplatz oder die freie Rast zwischen Quests."
  es: "Para quien se aventura en solitario: un descanso largo exige una posada, un campamento o el descanso gratuito entre misiones."
  fr: "Pour l’aventure en solo : un repos long demande une auberge, un campement ou le repos gratuit entre deux quêtes."
  pt-BR: "Para quem se aventura sozinho: um descanso longo exige uma estalagem, um acampamento ou o descanso gratuito entre missões."

Rules.StartNote.wilderness:
  en: "For a party that travels: watches every night, food and water, and half speed in difficult terrain."
  de: "Für eine reisende Gruppe: Wachen in jeder Nacht, Nahrung und Wasser, halbes Tempo in schwierigem Gelände."
  es: "Para un grupo que viaja: guardias cada noche, comida y agua, y media velocidad en terreno difícil."
  fr: "Pour un groupe qui voyage : tours de garde chaque nuit, nourriture et eau, vitesse réduite de moitié en terrain difficile."
  pt-BR: "Para um grupo que viaja: vigias toda noite, comida e água, e metade da velocidade em terreno difícil."

Rules.StartNote.havens:
  en: "For dungeons: a long rest takes an inn or a place that you mark or approve as safe, and there are no quests."
  de: "Für Dungeons: Eine lange Rast braucht ein Gasthaus oder einen Ort, den du als sicher markierst oder genehmigst; Quests gibt es nicht."
  es: "Para mazmorras: un descanso largo exige una posada o un lugar que marques o apruebes como seguro, y no hay misiones."
  fr: "Pour les donjons : un repos long demande une auberge ou un lieu que vous marquez ou approuvez comme sûr, et il n’y a pas de quêtes."
  pt-BR: "Para masmorras: um descanso longo exige uma estalagem ou um lugar que você marque ou aprove como seguro, e não há missões."

Rules.AddNamed:
  en: Add {name}
  de: "{name} hinzufügen"
  es: Añadir {name}
  fr: Ajouter {name}
  pt-BR: Adicionar {name}

Rules.Tab.basics:
  en: "Basics"
  de: "Grundlagen"
  es: "Básico"
  fr: "Essentiel"
  pt-BR: "Básico"

Rules.Tab.advanced:
  en: "Advanced"
  de: "Erweitert"
  es: "Avanzado"
  fr: "Avancé"
  pt-BR: "Avançado"

Rules.Welcome:
  en: "Make Camp is ready. Which resting rules fit your table?"
  de: "Make Camp ist bereit. Welche Rastregeln passen zu deiner Runde?"
  es: "Make Camp está listo. ¿Qué reglas de descanso encajan con tu mesa?"
  fr: "Make Camp est prêt. Quelles règles de repos conviennent à votre table ?"
  pt-BR: "O Make Camp está pronto. Quais regras de descanso combinam com a sua mesa?"

Rules.ChooseStart:
  en: "Choose a starting point"
  de: "Ausgangspunkt wählen"
  es: "Elegir un punto de partida"
  fr: "Choisir un point de départ"
  pt-BR: "Escolher um ponto de partida"

Rules.InUse:
  en: "In use."
  de: "In Gebrauch."
  es: "En uso."
  fr: "Utilisé."
  pt-BR: "Em uso."

Rules.InUseChanged:
  en: "In use, with your changes."
  de: "In Gebrauch, mit deinen Änderungen."
  es: "En uso, con tus cambios."
  fr: "Utilisé, avec vos modifications."
  pt-BR: "Em uso, com as suas alterações."

Rules.Custom:
  en: "Your own rules are in use."
  de: "Deine eigenen Regeln sind in Gebrauch."
  es: "Se usan tus propias reglas."
  fr: "Vos propres règles sont utilisées."
  pt-BR: "As suas próprias regras estão em uso."

Rules.Start.shortRests:
  en: "Short-rest limit only"
  de: "Nur Limit für kurze Rasten"
  es: "Solo límite de descansos cortos"
  fr: "Limite de repos courts seule"
  pt-BR: "Só limite de descansos curtos"

Rules.StartNote.shortRests:
  en: "For any other campaign: short rests are counted, and dnd5e's long rest is left alone."
  de: "Für jede andere Kampagne: Kurze Rasten werden gezählt, die lange Rast von dnd5e bleibt unverändert."
  es: "Para cualquier otra campaña: se cuentan los descansos cortos y el descanso largo de dnd5e no cambia."
  fr: "Pour toute autre campagne : les repos courts sont comptés, et le repos long de dnd5e reste inchangé."
  pt-BR: "Para qualquer outra campanha: os descansos curtos são contados e o descanso longo do dnd5e não muda."

Rule.limitLongRests:
  en: "Limit long rests"
  de: "Lange Rasten beschränken"
  es: "Limitar los descansos largos"
  fr: "Limiter les repos longs"
  pt-BR: "Limitar os descansos longos"

Rule.quests:
  en: "Quests"
  de: "Quests"
  es: "Misiones"
  fr: "Quêtes"
  pt-BR: "Missões"

Rule.travel:
  en: "Travel and inns"
  de: "Reisen und Gasthäuser"
  es: "Viajes y posadas"
  fr: "Voyages et auberges"
  pt-BR: "Viagens e estalagens"

Rule.campsites:
  en: "Campsites"
  de: "Lagerplätze"
  es: "Campamentos"
  fr: "Campements"
  pt-BR: "Acampamentos"

RuleHint.homeSettlement:
  en: "Every character starts here and can use its inn. If blank, they must find a settlement first."
  de: "Jeder Charakter beginnt hier und kann das Gasthaus nutzen. Ohne Eintrag muss erst eine Siedlung gefunden werden."
  es: "Todos los personajes empiezan aquí y pueden usar su posada. Si está vacío, antes deben encontrar un poblado."
  fr: "Chaque personnage commence ici et peut utiliser son auberge. Si ce champ est vide, il faut d’abord trouver une localité."
  pt-BR: "Todo personagem começa aqui e pode usar a estalagem. Se ficar vazio, é preciso achar um povoado antes."

RuleHint.shortRests:
  en: "Any long rest resets the count."
  de: "Jede lange Rast setzt den Zähler zurück."
  es: "Cualquier descanso largo reinicia la cuenta."
  fr: "Tout repos long remet le compte à zéro."
  pt-BR: "Qualquer descanso longo zera a contagem."

RuleHint.limitLongRests:
  en: "A player's long rest button opens Camp. If off, it works as it does in dnd5e."
  de: "Die Schaltfläche für die lange Rast öffnet für Spieler das Lager. Ausgeschaltet wirkt sie wie in dnd5e."
  es: "El botón de descanso largo de un jugador abre el Campamento. Si se desactiva, funciona como en dnd5e."
  fr: "Le bouton de repos long d’un joueur ouvre le Camp. Sinon, il fonctionne comme dans dnd5e."
  pt-BR: "O botão de descanso longo do jogador abre o Acampamento. Se desativado, funciona como no dnd5e."

RuleHint.quests:
  en: "Characters start and end quests, and get one free long rest between quests."
  de: "Charaktere beginnen und beenden Quests und erhalten dazwischen eine freie lange Rast."
  es: "Los personajes empiezan y terminan misiones, y tienen un descanso largo gratuito entre ellas."
  fr: "Les personnages commencent et terminent des quêtes, avec un repos long gratuit entre deux."
  pt-BR: "Os personagens iniciam e encerram missões, com um descanso longo gratuito entre elas."

RuleHint.travel:
  en: "Characters travel, discover settlements and pay for a long rest at an inn."
  de: "Charaktere reisen, entdecken Siedlungen und bezahlen im Gasthaus für eine lange Rast."
  es: "Los personajes viajan, descubren poblados y pagan un descanso largo en una posada."
  fr: "Les personnages voyagent, découvrent des localités et paient un repos long à l’auberge."
  pt-BR: "Os personagens viajam, descobrem povoados e pagam por um descanso longo na estalagem."

RuleHint.innPrice:
  en: "Each character pays this for one long rest."
  de: "So viel zahlt jeder Charakter für eine lange Rast."
  es: "Cada personaje paga esto por un descanso largo."
  fr: "Chaque personnage paie ce prix pour un repos long."
  pt-BR: "Cada personagem paga isto por um descanso longo."

RuleHint.campsites:
  en: "Characters can roll Survival to sleep outdoors, and risk bad weather and encounters."
  de: "Charaktere können auf Überlebenskunst würfeln, um draußen zu schlafen, und riskieren Unwetter und Begegnungen."
  es: "Los personajes pueden tirar Supervivencia para dormir al raso, con riesgo de mal tiempo y encuentros."
  fr: "Les personnages peuvent faire un jet de Survie pour dormir dehors, au risque d’intempéries et de rencontres."
  pt-BR: "Os personagens podem rolar Sobrevivência para dormir ao ar livre, com risco de mau tempo e encontros."

RuleHint.bestOutdoors:
  en: "Choose a short rest to keep long rests for inns and safe places."
  de: "Wähle die kurze Rast, damit es lange Rasten nur in Gasthäusern und an sicheren Orten gibt."
  es: "Elige el descanso corto para reservar los largos a posadas y lugares seguros."
  fr: "Choisissez le repos court pour réserver les repos longs aux auberges et aux lieux sûrs."
  pt-BR: "Escolha o descanso curto para reservar os longos a estalagens e lugares seguros."

RuleHint.watches:
  en: "A character on watch can notice danger in time, so that nobody is surprised."
  de: "Wer Wache hält, kann Gefahr rechtzeitig bemerken, sodass niemand überrascht wird."
  es: "Quien hace guardia puede notar el peligro a tiempo, para que nadie quede sorprendido."
  fr: "Le personnage de garde peut repérer le danger à temps, pour que personne ne soit surpris."
  pt-BR: "Quem está de vigia pode notar o perigo a tempo, para que ninguém seja surpreendido."

RuleHint.food:
  en: "Each character eats one ration a day. Going without leads to exhaustion."
  de: "Jeder Charakter isst eine Ration am Tag. Hunger führt zu Erschöpfung."
  es: "Cada personaje come una ración al día. No comer causa cansancio."
  fr: "Chaque personnage mange une ration par jour. S’en priver mène à l’épuisement."
  pt-BR: "Cada personagem come uma ração por dia. Ficar sem comer causa exaustão."

RuleHint.water:
  en: "Each character drinks one waterskin a day. Going without leads to exhaustion."
  de: "Jeder Charakter trinkt einen Wasserschlauch am Tag. Durst führt zu Erschöpfung."
  es: "Cada personaje bebe un odre al día. No beber causa cansancio."
  fr: "Chaque personnage boit une outre par jour. S’en priver mène à l’épuisement."
  pt-BR: "Cada personagem bebe um odre por dia. Ficar sem beber causa exaustão."

Rules.Section.campsites:
  en: "Campsites"
  de: "Lagerplätze"
  es: "Campamentos"
  fr: "Campements"
  pt-BR: "Acampamentos"

Rules.Section.encounters:
  en: "Encounters"
  de: "Begegnungen"
  es: "Encuentros"
  fr: "Rencontres"
  pt-BR: "Encontros"

Rule.restUntilMorning:
  en: "A night lasts until morning"
  de: "Eine Nacht dauert bis zum Morgen"
  es: "La noche dura hasta la mañana"
  fr: "Une nuit dure jusqu’au matin"
  pt-BR: "A noite dura até de manhã"

Rule.speedFactor:
  en: "Speed factor"
  de: "Tempofaktor"
  es: "Factor de velocidad"
  fr: "Facteur de vitesse"
  pt-BR: "Fator de velocidade"
