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

Recap.Fight:
  en: Fight
  de: Kampf
  es: Combate
  fr: Combat
  pt-BR: Luta

Recap.TravelledOn:
  en: "{distance} in search of a site"
  de: "{distance} auf der Suche nach einem Platz"
  es: "{distance} en busca de un sitio"
  fr: "{distance} à la recherche d’un site"
  pt-BR: "{distance} em busca de um local"

Refusal.NoRecap:
  en: "{name} has no quest to look back on."
  de: "{name} hat keine Quest, auf die sich zurückblicken ließe."
  es: "{name} no tiene ninguna misión que resumir."
  fr: "{name} n’a aucune quête à récapituler."
  pt-BR: "{name} não tem nenhuma missão para resumir."

Recap.Begins:
  en: The quest begins
  de: Die Quest beginnt
  es: Empieza la misión
  fr: La quête commence
  pt-BR: A missão começa

Recap.Ends:
  en: The quest ends
  de: Die Quest endet
  es: Termina la misión
  fr: La quête s’achève
  pt-BR: A missão termina

Recap.Last:
  en: "Last quest: {quest}"
  de: "Letzte Quest: {quest}"
  es: "Última misión: {quest}"
  fr: "Dernière quête : {quest}"
  pt-BR: "Última missão: {quest}"
