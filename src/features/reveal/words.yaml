Reveal.First:
  en: Show me encounters first
  de: Begegnungen zuerst mir zeigen
  es: Ver yo primero los encuentros
  fr: Voir les rencontres en premier
  pt-BR: Ver os encontros primeiro

Reveal.Stirs:
  en: Something stirs
  de: Etwas regt sich
  es: Algo se mueve
  fr: Quelque chose approche
  pt-BR: Algo se mexe

Reveal.Unrevealed:
  en: "Not revealed: the others see only that something stirs."
  de: "Nicht aufgedeckt: Die anderen sehen nur, dass sich etwas regt."
  es: "Sin revelar: los demás solo ven que algo se mueve."
  fr: "Non révélé : les autres voient seulement que quelque chose approche."
  pt-BR: "Não revelado: os outros só veem que algo se mexe."

Reveal.Show:
  en: Reveal
  de: Aufdecken
  es: Revelar
  fr: Révéler
  pt-BR: Revelar

Reveal.Again:
  en: Draw again
  de: Neu ziehen
  es: Tirar de nuevo
  fr: Tirer à nouveau
  pt-BR: Sortear de novo

Reveal.Choose:
  en: Choose another
  de: Anderes wählen
  es: Elegir otro
  fr: Choisir autre chose
  pt-BR: Escolher outro

Reveal.Result:
  en: Result
  de: Ergebnis
  es: Resultado
  fr: Résultat
  pt-BR: Resultado

Reveal.Keep:
  en: "Keep this result"
  de: "Dieses Ergebnis behalten"
  es: "Mantener este resultado"
  fr: "Garder ce résultat"
  pt-BR: "Manter este resultado"

Reveal.AsInResult:
  en: "The result's own foes"
  de: "Die Gegner des Ergebnisses"
  es: "Los enemigos del resultado"
  fr: "Les ennemis du résultat"
  pt-BR: "Os inimigos do resultado"
