Way.free:
  en: Free long rest
  de: Freie lange Rast
  es: Descanso largo gratis
  fr: Repos long gratuit
  pt-BR: Descanso longo grátis

Way.quest:
  en: End of a quest
  de: Ende einer Quest
  es: Fin de una misión
  fr: Fin de quête
  pt-BR: Fim de uma missão

Take.free:
  en: Free long rest
  de: Freie lange Rast
  es: Descanso largo gratis
  fr: Repos long gratuit
  pt-BR: Descanso longo grátis

Standing.Free.ready:
  en: Free rest ready
  de: Freie Rast verfügbar
  es: Descanso gratis disponible
  fr: Repos gratuit disponible
  pt-BR: Descanso grátis disponível

Standing.Free.freeRestUsed:
  en: Free rest used
  de: Freie Rast verbraucht
  es: Descanso gratis usado
  fr: Repos gratuit utilisé
  pt-BR: Descanso grátis usado

Standing.Free.onQuest:
  en: "On a quest: no free rest"
  de: "Quest läuft: keine freie Rast"
  es: "En misión: sin descanso gratis"
  fr: "En quête : pas de repos gratuit"
  pt-BR: "Em missão: sem descanso grátis"

Quest.Start:
  en: Start quest
  de: Quest beginnen
  es: Iniciar misión
  fr: Lancer la quête
  pt-BR: Iniciar missão

Quest.End:
  en: End quest
  de: Quest beenden
  es: Terminar misión
  fr: Finir la quête
  pt-BR: Encerrar missão

Quest.Name:
  en: Quest name
  de: Name der Quest
  es: Nombre de la misión
  fr: Nom de la quête
  pt-BR: Nome da missão

Quest.Unnamed:
  en: Unnamed quest
  de: Namenlose Quest
  es: Misión sin nombre
  fr: Quête sans nom
  pt-BR: Missão sem nome

Card.Subtitle.free:
  en: Between quests
  de: Zwischen zwei Quests
  es: Entre misiones
  fr: Entre deux quêtes
  pt-BR: Entre missões

Outcome.questEnded:
  en: "Quest ended: the free rest is back"
  de: "Quest beendet: Die freie Rast ist wieder da"
  es: "Misión terminada: vuelve el descanso gratis"
  fr: "Quête finie : le repos gratuit est de retour"
  pt-BR: "Missão encerrada: o descanso grátis voltou"

Obstacle.freeRestUsed:
  en: Already used. It comes back when a quest ends.
  de: Schon verbraucht. Am Ende einer Quest gibt es sie wieder.
  es: Ya se ha usado. Vuelve al terminar una misión.
  fr: Déjà utilisé. Il revient à la fin d’une quête.
  pt-BR: Já foi usado. Volta ao fim de uma missão.

Obstacle.onQuest:
  en: Not during a quest.
  de: Nicht während einer Quest.
  es: No durante una misión.
  fr: Pas pendant une quête.
  pt-BR: Não durante uma missão.

Refusal.OnQuest:
  en: "{name} is already on a quest."
  de: "{name} ist schon auf einer Quest."
  es: "{name} ya está en una misión."
  fr: "{name} a déjà une quête en cours."
  pt-BR: "{name} já está em uma missão."

Refusal.NoQuest:
  en: "{name} is not on a quest."
  de: "{name} ist auf keiner Quest."
  es: "{name} no está en ninguna misión."
  fr: "{name} n’a pas de quête en cours."
  pt-BR: "{name} não está em uma missão."

Way.questStart:
  en: Start of a quest
  de: Beginn einer Quest
  es: Inicio de una misión
  fr: Début d’une quête
  pt-BR: Início de uma missão

Outcome.questStarted:
  en: Quest started
  de: Quest begonnen
  es: Misión iniciada
  fr: Quête commencée
  pt-BR: Missão iniciada

Unusual.freeRests:
  en: "{count} free rests in a day"
  de: "{count} freie Rasten an einem Tag"
  es: "{count} descansos gratis en un día"
  fr: "{count} repos gratuits en un jour"
  pt-BR: "{count} descansos grátis em um dia"
