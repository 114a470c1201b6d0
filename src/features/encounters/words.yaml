Odds.encounter:
  en: Encounter
  de: Begegnung
  es: Encuentro
  fr: Rencontre
  pt-BR: Encontro

Action.carryOn:
  en: "Continue"
  de: "Fortfahren"
  es: "Continuar"
  fr: "Continuer"
  pt-BR: "Continuar"

Action.draw:
  en: See what it is
  de: Nachsehen
  es: Ver qué es
  fr: Voir ce que c’est
  pt-BR: Ver o que é

Card.Danger:
  en: Danger
  de: Gefahr
  es: Peligro
  fr: Danger
  pt-BR: Perigo

Card.Foes:
  en: "{count} × {name}"
  de: "{count} × {name}"
  es: "{count} × {name}"
  fr: "{count} × {name}"
  pt-BR: "{count} × {name}"

Story.EncounterRoll:
  en: "d100 {die} against {chance} for an encounter: {answer}."
  de: "W100 {die} gegen {chance} für eine Begegnung: {answer}."
  es: "d100 {die} contra {chance} para un encuentro: {answer}."
  fr: "d100 {die} contre {chance} pour une rencontre : {answer}."
  pt-BR: "d100 {die} contra {chance} para um encontro: {answer}."

Story.Encounter.yes:
  en: "An encounter on the way"
  de: "Eine Begegnung unterwegs"
  es: "Un encuentro por el camino"
  fr: "Une rencontre en chemin"
  pt-BR: "Um encontro no caminho"

Story.Encounter.no:
  en: A quiet road
  de: Der Weg bleibt ruhig
  es: Un camino tranquilo
  fr: Une route tranquille
  pt-BR: Um caminho tranquilo

Table.wakes:
  en: What wakes you
  de: Was dich weckt
  es: Lo que te despierta
  fr: Ce qui vous réveille
  pt-BR: O que acorda você

Table.wilderness:
  en: Wilderness encounter
  de: Begegnung in der Wildnis
  es: Encuentro en la naturaleza
  fr: Rencontre en pleine nature
  pt-BR: Encontro nos ermos

Improvise.wakes:
  en: Something wakes you. Ask the oracle what it is.
  de: Etwas weckt dich. Frag das Orakel, was es ist.
  es: Algo te despierta. Pregunta al oráculo qué es.
  fr: Quelque chose vous réveille. Demandez à l’oracle ce que c’est.
  pt-BR: Algo acorda você. Pergunte ao oráculo o que é.

Improvise.wilderness:
  en: Something crosses your path. Ask the oracle what it is.
  de: Etwas kreuzt deinen Weg. Frag das Orakel, was es ist.
  es: Algo se cruza en tu camino. Pregunta al oráculo qué es.
  fr: Quelque chose croise votre route. Demandez à l’oracle ce que c’est.
  pt-BR: Algo cruza seu caminho. Pergunte ao oráculo o que é.

Notice.TableMissing:
  en: Make Camp's built-in table could not be read.
  de: Die mitgelieferte Tabelle von Make Camp war nicht lesbar.
  es: No se pudo leer la tabla incluida en Make Camp.
  fr: Impossible de lire la table intégrée de Make Camp.
  pt-BR: Não foi possível ler a tabela incluída no Make Camp.

Table.Language:
  en: en
  de: de
  es: es
  fr: fr
  pt-BR: pt-BR

Table.Danger:
  en: "Danger: {name}"
  de: "⚠ {name}"
  es: "⚠ {name}"
  fr: "⚠ {name}"
  pt-BR: "⚠ {name}"

Table.Unread:
  en: "The text of this result could not be loaded."
  de: "Der Text dieses Ergebnisses konnte nicht geladen werden."
  es: "No se pudo cargar el texto de este resultado."
  fr: "Le texte de ce résultat n’a pas pu être chargé."
  pt-BR: "Não foi possível carregar o texto deste resultado."

Notice.OwnTable.missing:
  en: The table “{table}” of {terrain} is missing, so the built-in table was used.
  de: Die Tabelle „{table}“ für {terrain} fehlt, daher wurde die mitgelieferte Tabelle verwendet.
  es: La tabla «{table}» de {terrain} ya no existe, así que se usó la tabla incluida.
  fr: La table « {table} » de {terrain} est introuvable, la table intégrée a donc été utilisée.
  pt-BR: A tabela “{table}” de {terrain} não foi encontrada, então a tabela incluída foi usada.

Notice.OwnTable.empty:
  en: The table “{table}” of {terrain} is empty or has nothing left to draw, so the built-in table was used.
  de: Die Tabelle „{table}“ für {terrain} ist leer oder aufgebraucht, daher wurde die mitgelieferte Tabelle verwendet.
  es: La tabla «{table}» de {terrain} está vacía o agotada, así que se usó la tabla incluida.
  fr: La table « {table} » de {terrain} est vide ou épuisée, la table intégrée a donc été utilisée.
  pt-BR: A tabela “{table}” de {terrain} está vazia ou esgotada, então a tabela incluída foi usada.

Notice.OwnTable.broken:
  en: The table “{table}” of {terrain} cannot be rolled or points at something that is gone, so the built-in table was used.
  de: Die Tabelle „{table}“ für {terrain} lässt sich nicht würfeln oder verweist auf etwas Gelöschtes, daher wurde die mitgelieferte Tabelle verwendet.
  es: La tabla «{table}» de {terrain} no se puede tirar o apunta a algo que ya no existe, así que se usó la tabla incluida.
  fr: La table « {table} » de {terrain} ne peut pas être tirée ou renvoie à un élément disparu, la table intégrée a donc été utilisée.
  pt-BR: A tabela “{table}” de {terrain} não pode ser rolada ou aponta para algo que não existe mais, então a tabela incluída foi usada.

Unusual.fight:
  en: A fight
  de: Ein Kampf
  es: Un combate
  fr: Un combat
  pt-BR: Um combate

Action.backToSleep:
  en: "Go back to sleep"
  de: "Weiterschlafen"
  es: "Volver a dormir"
  fr: "Se rendormir"
  pt-BR: "Voltar a dormir"

Table.Numbers:
  en: "two three four five six seven eight nine ten"
  de: "zwei drei vier fünf sechs sieben acht neun zehn"
  es: "dos tres cuatro cinco seis siete ocho nueve diez"
  fr: "deux trois quatre cinq six sept huit neuf dix"
  pt-BR: "dois três quatro cinco seis sete oito nove dez"

Card.WholeText:
  en: "Whole text"
  de: "Ganzer Text"
  es: "Texto completo"
  fr: "Texte complet"
  pt-BR: "Texto completo"

Unusual.avoided:
  en: "A danger, but no fight"
  de: "Eine Gefahr, aber kein Kampf"
  es: "Un peligro, pero sin combate"
  fr: "Un danger, mais pas de combat"
  pt-BR: "Um perigo, mas sem luta"
