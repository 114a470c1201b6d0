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

Reveal.UseResult:
  en: Use this result
  de: Dieses Ergebnis nehmen
  es: Usar este resultado
  fr: Prendre ce résultat
  pt-BR: Usar este resultado

Reveal.Creature:
  en: Creature
  de: Kreatur
  es: Criatura
  fr: Créature
  pt-BR: Criatura

Reveal.Count:
  en: How many
  de: Anzahl
  es: Cantidad
  fr: Combien
  pt-BR: Quantidade

Reveal.UseCreature:
  en: Use this creature
  de: Diese Kreatur nehmen
  es: Usar esta criatura
  fr: Prendre cette créature
  pt-BR: Usar esta criatura

Reveal.NoCreatures:
  en: There is no creature in the world, or in a compendium that these players can see.
  de: Weder die Welt noch ein für diese Spieler sichtbares Kompendium enthält eine Kreatur.
  es: No hay ninguna criatura en el mundo ni en un compendio que estos jugadores puedan ver.
  fr: Il n’y a aucune créature dans le monde ni dans un compendium visible de ces joueurs.
  pt-BR: Não há nenhuma criatura no mundo nem em um compêndio que estes jogadores possam ver.

Refusal.FoeCount:
  en: The number of foes must be a whole number from 1 to {most}.
  de: Die Zahl der Gegner muss eine ganze Zahl von 1 bis {most} sein.
  es: El número de enemigos debe ser un entero de 1 a {most}.
  fr: Le nombre d’ennemis doit être un entier de 1 à {most}.
  pt-BR: O número de inimigos deve ser um inteiro de 1 a {most}.
