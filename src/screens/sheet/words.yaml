Camp:
  en: Camp
  de: Lager
  es: Campamento
  fr: Camp
  pt-BR: Acampamento

Keys.camp:
  en: "Open Camp"
  de: "Lager öffnen"
  es: "Abrir el Campamento"
  fr: "Ouvrir le Camp"
  pt-BR: "Abrir o Acampamento"

Keys.travel:
  en: "Open Travel"
  de: "Reise öffnen"
  es: "Abrir el Viaje"
  fr: "Ouvrir le Voyage"
  pt-BR: "Abrir a Viagem"

Keys.ledger:
  en: "Open the camp ledger"
  de: "Lagerbuch öffnen"
  es: "Abrir el diario de campamento"
  fr: "Ouvrir le registre du camp"
  pt-BR: "Abrir o diário do acampamento"

Standing.Open:
  en: "Not finished: {title}"
  de: "Nicht abgeschlossen: {title}"
  es: "Sin terminar: {title}"
  fr: "Non terminé : {title}"
  pt-BR: "Não concluído: {title}"
