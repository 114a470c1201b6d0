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
  en: "This may take you too far from {settlement} to return to its inn."
  de: "Das kann dich zu weit von {settlement} wegführen, um ins Gasthaus zurückzukehren."
  es: "Podrías alejarte demasiado de {settlement} para volver a su posada."
  fr: "Vous risquez de trop vous éloigner pour revenir à l’auberge ({settlement})."
  pt-BR: "Você pode se afastar demais de {settlement} para voltar à estalagem."

Story.DiscoveryRoll:
  en: "d100 {die} against {chance} for a settlement: {answer}."
  de: "W100 {die} gegen {chance} für eine Siedlung: {answer}."
  es: "d100 {die} contra {chance} para un poblado: {answer}."
  fr: "d100 {die} contre {chance} pour une localité : {answer}."
  pt-BR: "d100 {die} contra {chance} para um povoado: {answer}."

Story.Discovery.yes:
  en: "A settlement in sight"
  de: "Eine Siedlung in Sicht"
  es: "Un poblado a la vista"
  fr: "Une localité en vue"
  pt-BR: "Um povoado à vista"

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
  en: "Travelled"
  de: "Strecke zurückgelegt"
  es: "Trayecto completado"
  fr: "Trajet accompli"
  pt-BR: "Trajeto concluído"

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

Travel.NoSpeed:
  en: To travel by {name}, enter a travel speed on its sheet.
  de: Um mit {name} zu reisen, trage auf dem Bogen des Fahrzeugs eine Reisegeschwindigkeit ein.
  es: Para viajar en {name}, indica una velocidad de viaje en su hoja.
  fr: Pour voyager avec {name}, indiquez une vitesse de voyage sur sa fiche.
  pt-BR: Para viajar com {name}, informe uma velocidade de viagem na ficha do veículo.

Travel.AtSpeed:
  en: At {speed}
  de: Bei {speed}
  es: A {speed}
  fr: À {speed}
  pt-BR: A {speed}

Way.rename:
  en: "Settlement renamed"
  de: "Siedlung umbenannt"
  es: "Poblado renombrado"
  fr: "Localité renommée"
  pt-BR: "Povoado renomeado"

Outcome.renamed:
  en: Renamed
  de: Umbenannt
  es: Nombre cambiado
  fr: Nom changé
  pt-BR: Nome alterado

Travel.Renamed:
  en: "{from} is now {to}"
  de: "{from} heißt jetzt {to}"
  es: "{from} ahora se llama {to}"
  fr: "{from} s’appelle désormais {to}"
  pt-BR: "{from} agora se chama {to}"

Travel.Rename:
  en: Correct a settlement's name
  de: Den Namen einer Siedlung berichtigen
  es: Corregir el nombre de un poblado
  fr: Corriger le nom d’une localité
  pt-BR: Corrigir o nome de um povoado

Field.newName:
  en: New name
  de: Neuer Name
  es: Nombre nuevo
  fr: Nouveau nom
  pt-BR: Novo nome

Action.rename:
  en: Rename
  de: Umbenennen
  es: Renombrar
  fr: Renommer
  pt-BR: Renomear

Field.by:
  en: Travelling by
  de: Fortbewegung
  es: Medio de viaje
  fr: Moyen de voyage
  pt-BR: Meio de viagem

Field.pace:
  en: Pace
  de: Tempo
  es: Ritmo
  fr: Allure
  pt-BR: Ritmo

Travel.By.walk:
  en: On foot
  de: Zu Fuß
  es: A pie
  fr: À pied
  pt-BR: A pé

Travel.By.fly:
  en: Flying
  de: Fliegend
  es: Volando
  fr: En vol
  pt-BR: Voando

Travel.By.swim:
  en: Swimming
  de: Schwimmend
  es: Nadando
  fr: À la nage
  pt-BR: Nadando

Travel.Pace.slow:
  en: Slow
  de: Langsam
  es: Lento
  fr: Lente
  pt-BR: Lento

Travel.Pace.normal:
  en: Normal
  de: Normal
  es: Normal
  fr: Normale
  pt-BR: Normal

Travel.Pace.fast:
  en: Fast
  de: Schnell
  es: Rápido
  fr: Rapide
  pt-BR: Rápido

Travel.AtPace.slow:
  en: Slow pace
  de: Langsames Tempo
  es: Ritmo lento
  fr: Allure lente
  pt-BR: Ritmo lento

Travel.AtPace.fast:
  en: Fast pace
  de: Schnelles Tempo
  es: Ritmo rápido
  fr: Allure rapide
  pt-BR: Ritmo rápido

Travel.InnClosed:
  en: The inn at {settlement} is closed until the next long rest.
  de: "{settlement}: Das Gasthaus ist bis zur nächsten langen Rast gesperrt."
  es: La posada de {settlement} está cerrada hasta el próximo descanso largo.
  fr: "{settlement} : l’auberge est fermée jusqu’au prochain repos long."
  pt-BR: "{settlement}: a estalagem está fechada até o próximo descanso longo."

Travel.Way.Limit:
  en: "Inn's limit: {distance}"
  de: "Gasthausgrenze: {distance}"
  es: "Límite de la posada: {distance}"
  fr: "Limite de l’auberge : {distance}"
  pt-BR: "Limite da estalagem: {distance}"

Travel.Way.End:
  en: this leg ends {distance} out
  de: diese Etappe endet {distance} entfernt
  es: esta etapa termina a {distance}
  fr: cette étape finit à {distance}
  pt-BR: este trecho termina a {distance}

Card.Leg.toward:
  en: "{distance} toward {settlement} · {terrain}"
  de: "{distance} in Richtung {settlement} · {terrain}"
  es: "{distance} hacia {settlement} · {terrain}"
  fr: "{distance} en direction de {settlement} · {terrain}"
  pt-BR: "{distance} rumo a {settlement} · {terrain}"

Action.campHere:
  en: Camp here
  de: Hier lagern
  es: Acampar aquí
  fr: Camper ici
  pt-BR: Acampar aqui

Action.planLeg:
  en: Plan the next leg
  de: Nächste Etappe planen
  es: Planear la próxima etapa
  fr: Préparer la prochaine étape
  pt-BR: Planejar o próximo trecho

Action.anotherLeg:
  en: Another leg
  de: Noch eine Etappe
  es: Otra etapa
  fr: Une autre étape
  pt-BR: Outro trecho

Action.stopHere:
  en: Stop here
  de: Hier anhalten
  es: Detenerse aquí
  fr: S’arrêter ici
  pt-BR: Parar aqui

Refusal.CannotTravel:
  en: "{name} is in no state to travel alone."
  de: "{name} kann in diesem Zustand nicht allein reisen."
  es: "{name} no está en condiciones de viajar sin compañía."
  fr: "{name} n’est pas en état de voyager sans aide."
  pt-BR: "{name} não está em condições de viajar sem companhia."

Refusal.LegTooShort:
  en: A leg is at least {shortest}.
  de: Eine Etappe ist mindestens {shortest} lang.
  es: Una etapa mide al menos {shortest}.
  fr: Une étape fait au moins {shortest}.
  pt-BR: Um trecho tem pelo menos {shortest}.

Refusal.StillFar:
  en: "{settlement} is {distance} away, and a leg is at least {shortest}."
  de: "{settlement} ist {distance} entfernt, und eine Etappe ist mindestens {shortest} lang."
  es: "{settlement} está a {distance}, y una etapa mide al menos {shortest}."
  fr: "{settlement} est à {distance}, et une étape fait au moins {shortest}."
  pt-BR: "{settlement} fica a {distance}, e um trecho tem pelo menos {shortest}."

Refusal.KnownElsewhere:
  en: "{settlement} is {distance} from here. Give this settlement another name."
  de: "{settlement} ist {distance} von hier entfernt. Gib dieser Siedlung einen anderen Namen."
  es: "{settlement} está a {distance} de aquí. Dale otro nombre a este poblado."
  fr: "{settlement} est à {distance} d’ici. Donnez un autre nom à cette localité."
  pt-BR: "{settlement} fica a {distance} daqui. Dê outro nome a este povoado."

Refusal.NameTaken:
  en: Another settlement is called {settlement}.
  de: Eine andere Siedlung heißt schon {settlement}.
  es: Ya hay otro poblado llamado {settlement}.
  fr: Une autre localité s’appelle déjà {settlement}.
  pt-BR: Outro povoado já se chama {settlement}.

Rule.shortestLeg:
  en: Shortest leg, in miles
  de: Kürzeste Etappe, in Meilen
  es: Etapa más corta, en millas
  fr: Étape la plus courte, en miles
  pt-BR: Trecho mais curto, em milhas

Travel.Today:
  en: "{left} of {day} today"
  de: "Heute noch {left} von {day}"
  es: "Quedan {left} de {day} hoy"
  fr: "Encore {left} sur {day} aujourd’hui"
  pt-BR: "Restam {left} de {day} hoje"

Travel.ForcedMarch:
  en: "Forced march"
  de: "Gewaltmarsch"
  es: "Marcha forzada"
  fr: "Marche forcée"
  pt-BR: "Marcha forçada"

Travel.Saves:
  en: "Each traveller makes a Constitution save for each extra hour (DC {dcs}). Each failure is a level of exhaustion."
  de: "Alle Reisenden legen für jede weitere Stunde einen Konstitutionsrettungswurf ab (SG {dcs}). Jeder Fehlschlag bringt eine Erschöpfungsstufe."
  es: "Cada viajero hace una salvación de Constitución por cada hora adicional (CD {dcs}). Cada fallo da un nivel de agotamiento."
  fr: "Chaque voyageur fait un jet de sauvegarde de Constitution par heure supplémentaire (DD {dcs}). Chaque échec donne un niveau d’épuisement."
  pt-BR: "Cada viajante faz uma salvaguarda de Constituição por hora extra (CD {dcs}). Cada falha dá um nível de exaustão."

Travel.HeldPace:
  en: "The group's sheet holds the party to a slow pace."
  de: "Der Gruppenbogen gibt ein langsames Tempo vor."
  es: "La hoja del grupo impone un ritmo lento."
  fr: "La fiche du groupe impose un rythme lent."
  pt-BR: "A ficha do grupo impõe um ritmo lento."

Action.notTravel:
  en: "Not travel"
  de: "Keine Reise"
  es: "No es un viaje"
  fr: "Pas un voyage"
  pt-BR: "Não é viagem"

Outcome.notTravel:
  en: "The token's move was not travel"
  de: "Die Bewegung des Tokens war keine Reise"
  es: "El movimiento de la ficha no fue un viaje"
  fr: "Le déplacement du jeton n’était pas un voyage"
  pt-BR: "O movimento do token não foi uma viagem"

Travel.ToToken:
  en: "To the token on the map"
  de: "Zum Token auf der Karte"
  es: "Hasta la ficha en el mapa"
  fr: "Jusqu’au jeton sur la carte"
  pt-BR: "Até o token no mapa"

Travel.StillAhead:
  en: "That leaves {distance} to the token."
  de: "Bis zum Token bleiben dann {distance}."
  es: "Quedarán {distance} hasta la ficha."
  fr: "Il restera {distance} jusqu’au jeton."
  pt-BR: "Faltarão {distance} até o token."

Obstacle.tokenMoved:
  en: "The token has moved on the map. Travel there first."
  de: "Das Token wurde auf der Karte bewegt. Reise zuerst dorthin."
  es: "La ficha se ha movido en el mapa. Viaja allí primero."
  fr: "Le jeton a bougé sur la carte. Voyagez d’abord jusque-là."
  pt-BR: "O token se moveu no mapa. Viaje até lá primeiro."

Note.notTravel:
  en: "Accepts the token's new place without a journey."
  de: "Übernimmt den neuen Ort des Tokens ohne Reise."
  es: "Acepta la nueva posición de la ficha sin viaje."
  fr: "Accepte la nouvelle position du jeton sans voyage."
  pt-BR: "Aceita a nova posição do token sem viagem."
