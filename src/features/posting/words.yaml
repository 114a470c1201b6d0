Post.Copy:
  en: Copy
  de: Kopieren
  es: Copiar
  fr: Copier
  pt-BR: Copiar

Post.CopyPart:
  en: Copy part {part} of {parts}
  de: Teil {part} von {parts} kopieren
  es: Copiar parte {part} de {parts}
  fr: Copier la partie {part} sur {parts}
  pt-BR: Copiar parte {part} de {parts}

Post.Copied:
  en: Copied, ready to paste.
  de: Kopiert, bereit zum Einfügen.
  es: Copiado, listo para pegar.
  fr: Copié, prêt à coller.
  pt-BR: Copiado, pronto para colar.

Post.CopiedPart:
  en: Part {part} of {parts} copied.
  de: Teil {part} von {parts} kopiert.
  es: Parte {part} de {parts} copiada.
  fr: Partie {part} sur {parts} copiée.
  pt-BR: Parte {part} de {parts} copiada.

Post.InParts:
  en: This is too long for one Discord message, so it comes in parts.
  de: Das ist zu lang für eine Discord-Nachricht und kommt daher in Teilen.
  es: Es demasiado largo para un mensaje de Discord, así que va en partes.
  fr: "C’est trop long pour un seul message Discord : le voici en plusieurs parties."
  pt-BR: É longo demais para uma mensagem do Discord, então vem em partes.

Post.Save:
  en: Save as a journal entry
  de: Als Journaleintrag speichern
  es: Guardar como entrada de diario
  fr: Enregistrer dans un journal
  pt-BR: Salvar como registro de diário

Recap.Open:
  en: Recap
  de: Rückblick
  es: Resumen
  fr: Récapitulatif
  pt-BR: Resumo

Recap.Title:
  en: "Recap: {quest}"
  de: "Rückblick: {quest}"
  es: "Resumen: {quest}"
  fr: "Récapitulatif : {quest}"
  pt-BR: "Resumo: {quest}"

Recap.Day:
  en: Day {day}
  de: Tag {day}
  es: Día {day}
  fr: Jour {day}
  pt-BR: Dia {day}

Recap.Days.one:
  en: "{count} day"
  de: "{count} Tag"
  es: "{count} día"
  fr: "{count} jour"
  pt-BR: "{count} dia"

Recap.Days.other:
  en: "{count} days"
  de: "{count} Tage"
  es: "{count} días"
  fr: "{count} jours"
  pt-BR: "{count} dias"

Recap.Nights.one:
  en: "{count} night"
  de: "{count} Nacht"
  es: "{count} noche"
  fr: "{count} nuit"
  pt-BR: "{count} noite"

Recap.Nights.other:
  en: "{count} nights"
  de: "{count} Nächte"
  es: "{count} noches"
  fr: "{count} nuits"
  pt-BR: "{count} noites"

Recap.Fights.one:
  en: "{count} fight"
  de: "{count} Kampf"
  es: "{count} combate"
  fr: "{count} combat"
  pt-BR: "{count} luta"

Recap.Fights.other:
  en: "{count} fights"
  de: "{count} Kämpfe"
  es: "{count} combates"
  fr: "{count} combats"
  pt-BR: "{count} lutas"

Refusal.NoRecap:
  en: "{name} has not been on a quest yet."
  de: "{name} war noch auf keiner Quest."
  es: "{name} aún no ha estado en ninguna misión."
  fr: "{name} n’a encore fait aucune quête."
  pt-BR: "{name} ainda não esteve em nenhuma missão."

Recap.Last:
  en: "Last quest: {quest}"
  de: "Letzte Quest: {quest}"
  es: "Última misión: {quest}"
  fr: "Dernière quête : {quest}"
  pt-BR: "Última missão: {quest}"

Recap.WithRolls:
  en: "With rolls"
  de: "Mit Würfen"
  es: "Con tiradas"
  fr: "Avec les jets"
  pt-BR: "Com rolagens"

Journal.Add:
  en: "Add a note"
  de: "Notiz hinzufügen"
  es: "Añadir una nota"
  fr: "Ajouter une note"
  pt-BR: "Adicionar uma nota"

Journal.Title:
  en: "Note: {name}"
  de: "Notiz: {name}"
  es: "Nota: {name}"
  fr: "Note : {name}"
  pt-BR: "Nota: {name}"

Journal.Day:
  en: "Day of the quest"
  de: "Tag der Quest"
  es: "Día de la misión"
  fr: "Jour de la quête"
  pt-BR: "Dia da missão"

Journal.Text:
  en: "Note"
  de: "Notiz"
  es: "Nota"
  fr: "Note"
  pt-BR: "Nota"

Journal.Hint:
  en: "Up to {limit} characters. The note goes into the recap, where you can edit or remove it."
  de: "Bis zu {limit} Zeichen. Die Notiz kommt in den Rückblick, wo du sie ändern oder entfernen kannst."
  es: "Hasta {limit} caracteres. La nota va al resumen, donde puedes editarla o quitarla."
  fr: "Jusqu’à {limit} caractères. La note va dans le récapitulatif, où vous pouvez la modifier ou la supprimer."
  pt-BR: "Até {limit} caracteres. A nota vai para o resumo, onde você pode editá-la ou removê-la."

Journal.Save:
  en: "Save"
  de: "Speichern"
  es: "Guardar"
  fr: "Enregistrer"
  pt-BR: "Salvar"

Journal.Edit:
  en: "Edit"
  de: "Bearbeiten"
  es: "Editar"
  fr: "Modifier"
  pt-BR: "Editar"

Journal.Remove:
  en: "Remove"
  de: "Entfernen"
  es: "Quitar"
  fr: "Supprimer"
  pt-BR: "Remover"

Journal.ConfirmRemove:
  en: "Remove this note?"
  de: "Diese Notiz entfernen?"
  es: "¿Quitar esta nota?"
  fr: "Supprimer cette note ?"
  pt-BR: "Remover esta nota?"

Refusal.EmptyNote:
  en: "Write something in the note first."
  de: "Schreibe zuerst etwas in die Notiz."
  es: "Escribe algo en la nota primero."
  fr: "Écrivez d’abord quelque chose dans la note."
  pt-BR: "Escreva algo na nota primeiro."

Refusal.NoteTooLong:
  en: "A note can have at most {limit} characters, and this one has {length}."
  de: "Eine Notiz darf höchstens {limit} Zeichen haben, diese hat {length}."
  es: "Una nota puede tener como máximo {limit} caracteres, y esta tiene {length}."
  fr: "Une note peut compter au plus {limit} caractères, et celle-ci en compte {length}."
  pt-BR: "Uma nota pode ter no máximo {limit} caracteres, e esta tem {length}."

Account.Began:
  en: "The quest began."
  de: "Die Quest begann."
  es: "Comenzó la misión."
  fr: "La quête a commencé."
  pt-BR: "A missão começou."

Account.Ended:
  en: "The quest ended."
  de: "Die Quest endete."
  es: "Terminó la misión."
  fr: "La quête s’est terminée."
  pt-BR: "A missão terminou."

Account.Travelled:
  en: "Travelled {distance} {where}."
  de: "{distance} {where} zurückgelegt."
  es: "Viaje de {distance} {where}."
  fr: "Trajet de {distance} {where}."
  pt-BR: "Viagem de {distance} {where}."

Account.Discovered:
  en: "Discovered {settlement}."
  de: "{settlement} entdeckt."
  es: "Se descubrió {settlement}."
  fr: "Découverte de {settlement}."
  pt-BR: "Descoberta de {settlement}."

Account.Arrived:
  en: "Arrived at {settlement}."
  de: "In {settlement} angekommen."
  es: "Llegada a {settlement}."
  fr: "Arrivée à {settlement}."
  pt-BR: "Chegada a {settlement}."

Account.Inn:
  en: "Stayed at the inn in {settlement}."
  de: "Im Gasthaus in {settlement} übernachtet."
  es: "Noche en la posada de {settlement}."
  fr: "Nuit à l’auberge de {settlement}."
  pt-BR: "Noite na estalagem de {settlement}."

Account.InnPaid:
  en: "Stayed at the inn in {settlement} for {coins}."
  de: "Für {coins} im Gasthaus in {settlement} übernachtet."
  es: "Noche en la posada de {settlement} por {coins}."
  fr: "Nuit à l’auberge de {settlement} pour {coins}."
  pt-BR: "Noite na estalagem de {settlement} por {coins}."

Account.Safe:
  en: "Stayed somewhere safe."
  de: "An einem sicheren Ort übernachtet."
  es: "Estancia en un lugar seguro."
  fr: "Séjour en lieu sûr."
  pt-BR: "Estadia em um lugar seguro."

Account.SafeAt:
  en: "Stayed somewhere safe ({where})."
  de: "An einem sicheren Ort übernachtet ({where})."
  es: "Estancia en un lugar seguro ({where})."
  fr: "Séjour en lieu sûr ({where})."
  pt-BR: "Estadia em um lugar seguro ({where})."

Account.Rain:
  en: "It rained that night."
  de: "In der Nacht regnete es."
  es: "Esa noche llovió."
  fr: "Il a plu cette nuit-là."
  pt-BR: "Choveu naquela noite."

Account.Dry:
  en: "The night was dry."
  de: "Die Nacht war trocken."
  es: "La noche fue seca."
  fr: "La nuit a été sèche."
  pt-BR: "A noite foi seca."

Account.Campsite:
  en: "Made camp {where}."
  de: "Lager {where} aufgeschlagen."
  es: "Se acampó {where}."
  fr: "Camp dressé {where}."
  pt-BR: "Acampamento montado {where}."

Account.NoCampsite:
  en: "Found no good campsite {where}."
  de: "Keinen guten Lagerplatz {where} gefunden."
  es: "No hubo un buen sitio para acampar {where}."
  fr: "Aucun bon emplacement de camp {where}."
  pt-BR: "Não houve um bom lugar para acampar {where}."

Account.MovedOn:
  en: "Moved on {distance}."
  de: "{distance} weitergezogen."
  es: "Avance de {distance} más."
  fr: "Encore {distance} de marche."
  pt-BR: "Mais {distance} de caminhada."

Account.Stayed:
  en: "Stayed there anyway."
  de: "Trotzdem dort geblieben."
  es: "Aun así se pasó allí la noche."
  fr: "La nuit s’est quand même passée là."
  pt-BR: "Mesmo assim, a noite foi passada ali."

Account.Shelter.tent:
  en: "Sheltered in a tent."
  de: "Ein Zelt bot Schutz."
  es: "Una tienda dio refugio."
  fr: "Une tente a servi d’abri."
  pt-BR: "Uma tenda serviu de abrigo."

Account.Shelter.spell:
  en: "A spell gave shelter."
  de: "Ein Zauber bot Schutz."
  es: "Un conjuro dio refugio."
  fr: "Un sort a servi d’abri."
  pt-BR: "Uma magia serviu de abrigo."

Account.Bivouac:
  en: "Built a bivouac for shelter."
  de: "Zum Schutz ein Biwak gebaut."
  es: "Se construyó un vivac como refugio."
  fr: "Un bivouac a été construit pour s’abriter."
  pt-BR: "Um bivaque foi construído como abrigo."

Account.NoBivouac:
  en: "Tried to build a bivouac, but failed."
  de: "Der Bau eines Biwaks misslang."
  es: "No se logró construir un vivac."
  fr: "La construction d’un bivouac a échoué."
  pt-BR: "Não foi possível construir um bivaque."

Account.Quiet:
  en: "Nothing disturbed the camp."
  de: "Nichts störte das Lager."
  es: "Nada perturbó el campamento."
  fr: "Rien n’a troublé le camp."
  pt-BR: "Nada perturbou o acampamento."

Account.Met.wakes:
  en: "Woken in the night: {what}"
  de: "In der Nacht geweckt: {what}"
  es: "Sobresalto en la noche: {what}"
  fr: "Réveil dans la nuit : {what}"
  pt-BR: "Despertar no meio da noite: {what}"

Account.Met.wilderness:
  en: "On the way: {what}"
  de: "Unterwegs: {what}"
  es: "Por el camino: {what}"
  fr: "En chemin : {what}"
  pt-BR: "No caminho: {what}"

Account.Foes:
  en: "Faced {foes}."
  de: "Gegner: {foes}."
  es: "Enemigos: {foes}."
  fr: "Adversaires : {foes}."
  pt-BR: "Inimigos: {foes}."

Account.Surprised:
  en: "The camp was taken by surprise."
  de: "Das Lager wurde überrascht."
  es: "El campamento fue sorprendido."
  fr: "Le camp a été surpris."
  pt-BR: "O acampamento foi surpreendido."

Account.Alarm:
  en: "{name} raised the alarm in time."
  de: "{name} schlug rechtzeitig Alarm."
  es: "{name} dio la alarma a tiempo."
  fr: "{name} a donné l’alerte à temps."
  pt-BR: "{name} deu o alarme a tempo."

Account.Ending.won:
  en: "Won the fight."
  de: "Der Kampf wurde gewonnen."
  es: "Se ganó el combate."
  fr: "Le combat a été gagné."
  pt-BR: "O combate foi vencido."

Account.Ending.fought:
  en: "There was a fight."
  de: "Es kam zum Kampf."
  es: "Hubo un combate."
  fr: "Il y a eu un combat."
  pt-BR: "Houve um combate."

Account.Ending.avoided:
  en: "Avoided a fight."
  de: "Ein Kampf wurde vermieden."
  es: "Se evitó el combate."
  fr: "Le combat a été évité."
  pt-BR: "O combate foi evitado."

Account.Xp:
  en: "It was worth {xp} XP."
  de: "Er brachte {xp} EP."
  es: "Valió {xp} PX."
  fr: "Il a rapporté {xp} PX."
  pt-BR: "Valeu {xp} XP."

Account.Without.food:
  en: "Went without food."
  de: "Es gab nichts zu essen."
  es: "No hubo comida."
  fr: "Il n’y avait rien à manger."
  pt-BR: "Não houve comida."

Account.Without.water:
  en: "Went without water."
  de: "Es gab nichts zu trinken."
  es: "No hubo agua."
  fr: "Il n’y avait rien à boire."
  pt-BR: "Não houve água."

Account.Rest.long:
  en: "Took a long rest."
  de: "Eine lange Rast gemacht."
  es: "Descanso largo."
  fr: "Repos long."
  pt-BR: "Descanso longo."

Account.Rest.short:
  en: "Took a short rest."
  de: "Eine kurze Rast gemacht."
  es: "Descanso corto."
  fr: "Repos court."
  pt-BR: "Descanso curto."

Account.Rest.poor:
  en: "Got only a short rest."
  de: "Es reichte nur für eine kurze Rast."
  es: "Solo hubo un descanso corto."
  fr: "Seulement un repos court."
  pt-BR: "Houve apenas um descanso curto."

Account.Rest.none:
  en: "Got no rest."
  de: "Keine Rast gefunden."
  es: "No hubo descanso."
  fr: "Aucun repos."
  pt-BR: "Não houve descanso."

Account.Rest.gaveUp:
  en: "Gave up on resting."
  de: "Die Rast aufgegeben."
  es: "Se renunció a descansar."
  fr: "Repos abandonné."
  pt-BR: "O descanso foi abandonado."

Account.Rest.skipped:
  en: "Skipped the rest."
  de: "Die Rast ausgelassen."
  es: "Se omitió el descanso."
  fr: "Repos non pris."
  pt-BR: "O descanso foi pulado."

Account.Rest.died:
  en: "Died of hunger or thirst."
  de: "An Hunger oder Durst gestorben."
  es: "Murió de hambre o sed."
  fr: "Mort de faim ou de soif."
  pt-BR: "Morreu de fome ou sede."

Account.Oracle:
  en: "Asked the oracle: “{question}” The answer was {answer}."
  de: "Frage an das Orakel: „{question}“ Die Antwort war {answer}."
  es: "Pregunta al oráculo: «{question}» La respuesta fue {answer}."
  fr: "Question à l’oracle : « {question} » La réponse a été {answer}."
  pt-BR: "Pergunta ao oráculo: “{question}” A resposta foi {answer}."

Account.In.other:
  en: "in {terrain}"
  de: "im Gelände {terrain}"
  es: "en {terrain}"
  fr: "en terrain {terrain}"
  pt-BR: "em {terrain}"

Account.In.forest:
  en: "in the forest"
  de: "im Wald"
  es: "en el bosque"
  fr: "en forêt"
  pt-BR: "na floresta"

Account.In.hills:
  en: "in the hills"
  de: "im Hügelland"
  es: "en las colinas"
  fr: "dans les collines"
  pt-BR: "nas colinas"

Account.In.coastal:
  en: "on the coast"
  de: "an der Küste"
  es: "en la costa"
  fr: "sur la côte"
  pt-BR: "no litoral"

Account.In.desert:
  en: "in the desert"
  de: "in der Wüste"
  es: "en el desierto"
  fr: "dans le désert"
  pt-BR: "no deserto"

Account.In.grassland:
  en: "on the grassland"
  de: "im Grasland"
  es: "en la pradera"
  fr: "dans la prairie"
  pt-BR: "na pradaria"

Account.In.subterranean:
  en: "underground"
  de: "unter der Erde"
  es: "bajo tierra"
  fr: "sous terre"
  pt-BR: "no subterrâneo"

Account.In.swamp:
  en: "in the swamp"
  de: "im Sumpf"
  es: "en el pantano"
  fr: "dans le marais"
  pt-BR: "no pântano"

Account.In.mountain:
  en: "in the mountains"
  de: "im Gebirge"
  es: "en la montaña"
  fr: "en montagne"
  pt-BR: "nas montanhas"

Account.In.iceSteppe:
  en: "on the ice steppe"
  de: "in der Eissteppe"
  es: "en la estepa helada"
  fr: "dans la steppe glacée"
  pt-BR: "na estepe gelada"

Account.In.jungle:
  en: "in the jungle"
  de: "im Dschungel"
  es: "en la jungla"
  fr: "dans la jungle"
  pt-BR: "na selva"

Account.In.openWater:
  en: "on open water"
  de: "auf offenem Wasser"
  es: "en aguas abiertas"
  fr: "au large"
  pt-BR: "em águas abertas"

Account.Snow:
  en: "It snowed that night."
  de: "In der Nacht schneite es."
  es: "Esa noche nevó."
  fr: "Il a neigé cette nuit-là."
  pt-BR: "Nevou naquela noite."
