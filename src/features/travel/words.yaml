Way.travel:
  en: Travel
  de: Reise
  es: Viaje
  fr: Voyage
  pt-BR: Viagem

Odds.discovery:
  en: Settlement
  de: Siedlung
  es: Poblado
  fr: Localité
  pt-BR: Povoado

Field.heading:
  en: Heading
  de: Richtung
  es: Rumbo
  fr: Direction
  pt-BR: Rumo

Field.mile:
  en: Distance in miles
  de: Strecke in Meilen
  es: Distancia en millas
  fr: Distance en miles
  pt-BR: Distância em milhas

Field.kilometer:
  en: Distance in kilometres
  de: Strecke in Kilometern
  es: Distancia en kilómetros
  fr: Distance en kilomètres
  pt-BR: Distância em quilômetros

Field.settlementName:
  en: What is it called?
  de: Wie heißt der Ort?
  es: ¿Cómo se llama?
  fr: Quel est son nom ?
  pt-BR: Como se chama?

Field.settlement:
  en: Settlement
  de: Siedlung
  es: Poblado
  fr: Localité
  pt-BR: Povoado

Action.setOut:
  en: Set out
  de: Aufbrechen
  es: Partir
  fr: Partir
  pt-BR: Partir

Action.name:
  en: Arrive
  de: Ankommen
  es: Llegar
  fr: Arriver
  pt-BR: Chegar

Action.passBy:
  en: Pass it by
  de: Vorbeiziehen
  es: Pasar de largo
  fr: Passer son chemin
  pt-BR: Passar direto

Card.Leg.away:
  en: "{distance} out · {terrain}"
  de: "{distance} weiter · {terrain}"
  es: "{distance} de ida · {terrain}"
  fr: "Aller : {distance} · {terrain}"
  pt-BR: "{distance} de ida · {terrain}"

Card.Leg.back:
  en: "{distance} back · {terrain}"
  de: "{distance} zurück · {terrain}"
  es: "{distance} de vuelta · {terrain}"
  fr: "Retour : {distance} · {terrain}"
  pt-BR: "{distance} de volta · {terrain}"

Card.Leg.to:
  en: "{distance} to {settlement} · {terrain}"
  de: "{distance} bis {settlement} · {terrain}"
  es: "{distance} hasta {settlement} · {terrain}"
  fr: "{distance} vers {settlement} · {terrain}"
  pt-BR: "{distance} até {settlement} · {terrain}"

Card.MayCloseInn:
  en: This may take you past the limit of {settlement}'s inn.
  de: Das kann dich aus der Reichweite des Gasthauses ({settlement}) führen.
  es: Podrías superar el límite de la posada ({settlement}).
  fr: Vous risquez de dépasser la limite de l’auberge ({settlement}).
  pt-BR: Você pode passar do limite da estalagem ({settlement}).

Story.DiscoveryRoll:
  en: "d100 {die} against {chance} for a settlement: {answer}."
  de: "W100 {die} gegen {chance} für eine Siedlung: {answer}."
  es: "d100 {die} contra {chance} para un poblado: {answer}."
  fr: "d100 {die} contre {chance} pour une localité : {answer}."
  pt-BR: "d100 {die} contra {chance} para um povoado: {answer}."

Story.Discovery.yes:
  en: "Roofs ahead: a settlement"
  de: "Dächer in Sicht: eine Siedlung"
  es: "Tejados a la vista: un poblado"
  fr: "Des toits au loin : une localité"
  pt-BR: "Telhados à vista: um povoado"

Story.Discovery.no:
  en: No settlement in sight
  de: Keine Siedlung in Sicht
  es: Ningún poblado a la vista
  fr: Aucune localité en vue
  pt-BR: Nenhum povoado à vista

Story.Named:
  en: It is called {settlement}
  de: Der Ort heißt {settlement}
  es: Se llama {settlement}
  fr: L’endroit s’appelle {settlement}
  pt-BR: O lugar se chama {settlement}

Outcome.travelled:
  en: Leg travelled
  de: Etappe zurückgelegt
  es: Etapa recorrida
  fr: Étape parcourue
  pt-BR: Trecho percorrido

Outcome.arrived:
  en: Arrived at {settlement}
  de: "Ankunft: {settlement}"
  es: Llegada a {settlement}
  fr: "Arrivée : {settlement}"
  pt-BR: "Chegada: {settlement}"

Travel.Title:
  en: "Travel: {name}"
  de: "Reise: {name}"
  es: "Viaje: {name}"
  fr: "Voyage : {name}"
  pt-BR: "Viagem: {name}"

Travel.AtSpeed:
  en: At {speed} ft
  de: Bei {speed} Fuß
  es: A {speed} pies
  fr: Vitesse de {speed} pieds
  pt-BR: Com {speed} pés

Travel.Range:
  en: "{day} a day; an inn stays open within {limit}"
  de: "{day} am Tag; ein Gasthaus bleibt bis {limit} Entfernung offen"
  es: "{day} al día; una posada sigue abierta en un radio de {limit}"
  fr: "{day} par jour ; une auberge reste ouverte dans un rayon de {limit}"
  pt-BR: "{day} por dia; uma estalagem segue aberta num raio de {limit}"

Travel.Nowhere:
  en: No settlement discovered yet
  de: Noch keine Siedlung entdeckt
  es: Aún no se ha descubierto ningún poblado
  fr: Aucune localité découverte
  pt-BR: Nenhum povoado descoberto ainda

Travel.At:
  en: In {settlement}
  de: "Vor Ort: {settlement}"
  es: En {settlement}
  fr: "Sur place : {settlement}"
  pt-BR: "Local: {settlement}"

Travel.From:
  en: "{distance} from {settlement}"
  de: "{settlement}: {distance} entfernt"
  es: A {distance} de {settlement}
  fr: "{settlement} est à {distance}"
  pt-BR: "{settlement} fica a {distance}"

Travel.Onward:
  en: Onward
  de: Weiter
  es: Adelante
  fr: Droit devant
  pt-BR: Em frente

Travel.Away:
  en: Away from the settlement
  de: Weg von der Siedlung
  es: Alejarse del poblado
  fr: S’éloigner de la localité
  pt-BR: Afastar-se do povoado

Travel.Back:
  en: Back the way you came
  de: Denselben Weg zurück
  es: Volver por el mismo camino
  fr: Revenir sur ses pas
  pt-BR: Voltar pelo mesmo caminho

Travel.Arrive:
  en: Arrive at {settlement}
  de: "Ziel: {settlement}"
  es: Llegar a {settlement}
  fr: Rejoindre {settlement}
  pt-BR: Ir até {settlement}

Travel.ClosesInn:
  en: This goes farther than {limit} from {settlement}, which closes its inn until your next long rest.
  de: "{settlement} liegt dann mehr als {limit} entfernt. Das sperrt das Gasthaus dort bis zu deiner nächsten langen Rast."
  es: "{settlement} quedará a más de {limit}, lo que cierra su posada hasta tu próximo descanso largo."
  fr: "{settlement} sera à plus de {limit}, ce qui ferme son auberge jusqu’à votre prochain repos long."
  pt-BR: "{settlement} ficará a mais de {limit}, o que fecha a estalagem de lá até seu próximo descanso longo."

Notice.Arrived:
  en: "{name} has arrived at {settlement}."
  de: "{name} hat {settlement} erreicht."
  es: "{name} ha llegado a {settlement}."
  fr: "{name} a atteint {settlement}."
  pt-BR: "{name} alcançou {settlement}."

Refusal.NoName:
  en: Give the settlement a name.
  de: Gib der Siedlung einen Namen.
  es: Ponle un nombre al poblado.
  fr: Donnez un nom à la localité.
  pt-BR: Dê um nome ao povoado.

Refusal.UnknownSettlement:
  en: “{settlement}” has not been discovered.
  de: Die Siedlung „{settlement}“ wurde noch nicht entdeckt.
  es: El poblado «{settlement}» no se ha descubierto.
  fr: La localité « {settlement} » n’a pas été découverte.
  pt-BR: O povoado “{settlement}” não foi descoberto.

Refusal.AlreadyThere:
  en: "{name} has no distance to go back."
  de: "{name} hat keinen Rückweg vor sich."
  es: "{name} no tiene camino que desandar."
  fr: "{name} n’a aucun chemin à refaire."
  pt-BR: "{name} não tem caminho de volta a percorrer."

Refusal.NoDistance:
  en: Enter a distance above 0.
  de: Gib eine Strecke über 0 ein.
  es: Introduce una distancia mayor que 0.
  fr: Saisissez une distance supérieure à 0.
  pt-BR: Informe uma distância maior que 0.

Refusal.LegTooLong:
  en: "{distance} is more than a day's travel of {day}."
  de: Die Strecke ({distance}) ist länger als eine Tagesreise ({day}).
  es: La distancia ({distance}) supera una jornada de viaje ({day}).
  fr: La distance ({distance}) dépasse un jour de voyage ({day}).
  pt-BR: A distância ({distance}) passa de um dia de viagem ({day}).

Refusal.NoSpeed:
  en: "{name} cannot travel at a speed of 0."
  de: "{name} kann mit einer Bewegungsrate von 0 nicht reisen."
  es: "{name} no puede viajar con una velocidad de 0."
  fr: "{name} ne peut pas voyager avec une vitesse de 0."
  pt-BR: "{name} não pode viajar com deslocamento 0."

Refusal.TooFarToArrive:
  en: "{settlement} is more than a day away. Head back the way you came first."
  de: "{settlement} ist mehr als eine Tagesreise entfernt. Geh erst denselben Weg zurück."
  es: "{settlement} está a más de una jornada. Vuelve primero por el mismo camino."
  fr: "{settlement} est à plus d’un jour de voyage. Revenez d’abord sur vos pas."
  pt-BR: "{settlement} fica a mais de um dia de viagem. Primeiro volte pelo mesmo caminho."
