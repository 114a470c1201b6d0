Way.safe:
  en: "A rest somewhere safe"
  de: "Eine Rast an einem sicheren Ort"
  es: "Un descanso en un lugar seguro"
  fr: "Un repos en lieu sûr"
  pt-BR: "Um descanso em lugar seguro"

Take.safe:
  en: "Rest somewhere safe"
  de: "An einem sicheren Ort rasten"
  es: "Descansar en un lugar seguro"
  fr: "Se reposer en lieu sûr"
  pt-BR: "Descansar em lugar seguro"

Card.Subtitle.safe:
  en: "No cost and no roll"
  de: "Ohne Kosten und ohne Wurf"
  es: "Sin coste ni tirada"
  fr: "Sans frais ni jet"
  pt-BR: "Sem custo nem rolagem"

Action.letThemRest:
  en: "Let them rest here"
  de: "Hier rasten lassen"
  es: "Dejar que descansen aquí"
  fr: "Les laisser se reposer ici"
  pt-BR: "Deixar que descansem aqui"

Safe.Days:
  en: "Days of rest"
  de: "Tage der Rast"
  es: "Días de descanso"
  fr: "Jours de repos"
  pt-BR: "Dias de descanso"

Safe.Length.one:
  en: "{count} day"
  de: "{count} Tag"
  es: "{count} día"
  fr: "{count} jour"
  pt-BR: "{count} dia"

Safe.Length.other:
  en: "{count} days"
  de: "{count} Tage"
  es: "{count} días"
  fr: "{count} jours"
  pt-BR: "{count} dias"

Safe.Where:
  en: "Where?"
  de: "Wo?"
  es: "¿Dónde?"
  fr: "Où ?"
  pt-BR: "Onde?"

Safe.Marked:
  en: "This place is safe for a long rest."
  de: "Dieser Ort ist sicher für eine lange Rast."
  es: "Este lugar es seguro para un descanso largo."
  fr: "Ce lieu est sûr pour un repos long."
  pt-BR: "Este lugar é seguro para um descanso longo."

Safe.NeedsGm:
  en: "A GM must agree."
  de: "Die SL muss zustimmen."
  es: "Un DM debe aceptarlo."
  fr: "Un MJ doit accepter."
  pt-BR: "Um Mestre precisa concordar."

Refusal.NotDays:
  en: "Enter a whole number of days, from 1 to {limit}."
  de: "Gib eine ganze Zahl von Tagen ein, von 1 bis {limit}."
  es: "Escribe un número entero de días, de 1 a {limit}."
  fr: "Saisissez un nombre entier de jours, de 1 à {limit}."
  pt-BR: "Digite um número inteiro de dias, de 1 a {limit}."

Refusal.DaysNeedGm:
  en: "Only a GM can make a rest last several days."
  de: "Nur die SL kann eine Rast mehrere Tage dauern lassen."
  es: "Solo un DM puede hacer que un descanso dure varios días."
  fr: "Seul un MJ peut faire durer un repos plusieurs jours."
  pt-BR: "Só um Mestre pode fazer um descanso durar vários dias."
