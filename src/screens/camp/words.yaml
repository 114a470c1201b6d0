CampTitle:
  en: "Camp: {name}"
  de: "Lager: {name}"
  es: "Campamento: {name}"
  fr: "Camp : {name}"
  pt-BR: "Acampamento: {name}"

History.Title:
  en: History
  de: Verlauf
  es: Historial
  fr: Historique
  pt-BR: Histórico

History.Empty:
  en: No rests yet.
  de: Noch keine Rast.
  es: Aún no hay descansos.
  fr: Aucun repos pour l’instant.
  pt-BR: Nenhum descanso ainda.
