Rules.Section.watches:
  en: Watches
  de: Wachen
  es: Guardias
  fr: Tours de garde
  pt-BR: Turnos de vigia

Rule.watches:
  en: Who keeps watch
  de: Wer Wache hält
  es: Quién monta guardia
  fr: Qui monte la garde
  pt-BR: Quem monta vigia

Rule.watchRainPenalty:
  en: Perception lost in rain or snow
  de: Abzug auf Wahrnehmung bei Regen oder Schnee
  es: Percepción perdida con lluvia o nieve
  fr: Perception perdue sous la pluie ou la neige
  pt-BR: Percepção perdida com chuva ou neve

Rule.watchSleepPenalty:
  en: Perception lost while asleep
  de: Abzug auf Wahrnehmung im Schlaf
  es: Percepción perdida al dormir
  fr: Perception perdue pendant le sommeil
  pt-BR: Percepção perdida ao dormir

Watches.Kept.party:
  en: Two or more campers
  de: Gruppen ab zwei Personen
  es: Dos o más acampados
  fr: Deux campeurs ou plus
  pt-BR: Dois ou mais acampados

Watches.Kept.always:
  en: Everyone, even alone
  de: Alle, auch allein
  es: Todos, incluso a solas
  fr: Tout le monde, même seul
  pt-BR: Todos, mesmo a sós

Watches.Kept.never:
  en: Nobody
  de: Niemand
  es: Nadie
  fr: Personne
  pt-BR: Ninguém

Watches.Watch:
  en: Watch {number}
  de: Wache {number}
  es: Guardia {number}
  fr: Tour de garde {number}
  pt-BR: Vigia {number}

Watches.Awake:
  en: "{watch}: {name} is awake."
  de: "{watch}: {name} ist wach."
  es: "{watch}: {name} está en vela."
  fr: "{watch} : {name} veille."
  pt-BR: "{watch}: {name} está de guarda."

Watches.Asleep:
  en: "{watch}: nobody is awake."
  de: "{watch}: Niemand ist wach."
  es: "{watch}: nadie está en vela."
  fr: "{watch} : personne ne veille."
  pt-BR: "{watch}: ninguém está de guarda."

Watches.Surprised:
  en: The camp is surprised
  de: Das Lager wird überrascht
  es: El campamento es sorprendido
  fr: Le camp est surpris
  pt-BR: O acampamento é surpreendido

Watches.Ready:
  en: The camp is not surprised
  de: Das Lager wird nicht überrascht
  es: El campamento no es sorprendido
  fr: Le camp n’est pas surpris
  pt-BR: O acampamento não é surpreendido

Watches.Contest:
  en: Stealth {total} (d20 {d20}, {bonus}) against passive Perception {perception} ({parts}).
  de: Heimlichkeit {total} (W20 {d20}, {bonus}) gegen passive Wahrnehmung {perception} ({parts}).
  es: Sigilo {total} (d20 {d20}, {bonus}) contra Percepción pasiva {perception} ({parts}).
  fr: Discrétion {total} (d20 {d20}, {bonus}) contre Perception passive {perception} ({parts}).
  pt-BR: Furtividade {total} (d20 {d20}, {bonus}) contra Percepção passiva {perception} ({parts}).

Watches.Passive:
  en: "{name} {passive}"
  de: "{name} {passive}"
  es: "{name} {passive}"
  fr: "{name} {passive}"
  pt-BR: "{name} {passive}"

Watches.Rain:
  en: rain or snow {penalty}
  de: Regen oder Schnee {penalty}
  es: lluvia o nieve {penalty}
  fr: pluie ou neige {penalty}
  pt-BR: chuva ou neve {penalty}

Watches.Sleep:
  en: asleep {penalty}
  de: im Schlaf {penalty}
  es: durmiendo {penalty}
  fr: sommeil {penalty}
  pt-BR: dormindo {penalty}

Watches.NoStatBlock:
  en: The foes have no stat block to read, so they roll with no bonus.
  de: Für die Gegner sind keine Spielwerte lesbar, daher würfeln sie ohne Bonus.
  es: No hay un perfil de los enemigos que leer, así que tiran sin bonificador.
  fr: "Le profil des ennemis est introuvable : ils lancent sans bonus."
  pt-BR: Não há ficha dos inimigos para ler, então eles rolam sem bônus.

Watches.NoPerception:
  en: "{name} has no Perception on the sheet, so it counts as {passive}."
  de: "{name} hat keine Wahrnehmung auf dem Bogen, daher zählt sie als {passive}."
  es: "{name} no tiene Percepción en la hoja, así que cuenta como {passive}."
  fr: "{name} n’a pas de Perception sur sa fiche : elle compte pour {passive}."
  pt-BR: "{name} não tem Percepção na ficha, então ela conta como {passive}."

Watches.Warded:
  en: Inside a shelter spell, nobody is surprised.
  de: In einem Schutzzauber wird niemand überrascht.
  es: Dentro de un conjuro de refugio no se sorprende a nadie.
  fr: Dans un sort d’abri, personne n’est surpris.
  pt-BR: Dentro de uma magia de abrigo, ninguém é surpreendido.

Cause.notWatches:
  en: "{detail} is not party, always or never."
  de: "{detail} ist weder party noch always noch never."
  es: "{detail} no es party, always ni never."
  fr: "{detail} n’est ni party, ni always, ni never."
  pt-BR: "{detail} não é party, always nem never."

Watches.Title:
  en: Watches
  de: Wachen
  es: Guardias
  fr: Tours de garde
  pt-BR: Turnos de vigia

Watches.Nobody:
  en: Nobody
  de: Niemand
  es: Nadie
  fr: Personne
  pt-BR: Ninguém

Watches.Option:
  en: "{name} (Perception {passive})"
  de: "{name} (Wahrnehmung {passive})"
  es: "{name} (Percepción {passive})"
  fr: "{name} (Perception passive {passive})"
  pt-BR: "{name} (Percepção {passive})"

Watches.Reset:
  en: Order by Perception
  de: Nach Wahrnehmung ordnen
  es: Ordenar por Percepción
  fr: Trier par Perception
  pt-BR: Ordenar por Percepção

Watches.Unfit:
  en: "{name} is in no state to stand watch."
  de: "{name} kann keine Wache halten."
  es: "{name} no está en condiciones de montar guardia."
  fr: "{name} n’est pas en état de monter la garde."
  pt-BR: "{name} não está em condições de vigiar."

Watches.Sleepless:
  en: "{name} needs no sleep, and can stand two watches."
  de: "{name} braucht keinen Schlaf und kann zwei Wachen halten."
  es: "{name} no necesita dormir y puede hacer dos guardias."
  fr: "{name} n’a pas besoin de dormir et peut tenir deux tours de garde."
  pt-BR: "{name} não precisa dormir e pode cumprir dois turnos."
