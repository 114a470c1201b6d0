Way.companion:
  en: A night outdoors
  de: Eine Nacht im Freien
  es: Una noche al raso
  fr: Une nuit dehors
  pt-BR: Uma noite ao relento

Note.forfeits:
  en: Resting now gives up your place in the party's night.
  de: Wer jetzt rastet, gibt den Platz in der Nacht der Gruppe auf.
  es: Si descansas ahora, pierdes tu sitio en la noche del grupo.
  fr: Vous reposer maintenant vous retire de la nuit du groupe.
  pt-BR: Se descansar agora, você perde seu lugar na noite do grupo.

Party.With:
  en: With the party
  de: Mit der Gruppe
  es: Con el grupo
  fr: Avec le groupe
  pt-BR: Com o grupo

Party.Alone:
  en: Alone
  de: Allein
  es: En solitario
  fr: En solo
  pt-BR: Por conta própria

Party.Leader:
  en: Leader
  de: Führung
  es: Líder
  fr: Guide
  pt-BR: Líder

Party.Best:
  en: "Best at Survival: {name}, {bonus}."
  de: "Am besten in Überlebenskunst: {name}, {bonus}."
  es: "Mejor en Supervivencia: {name}, {bonus}."
  fr: "Meilleur bonus de Survie : {name}, {bonus}."
  pt-BR: "Melhor em Sobrevivência: {name}, {bonus}."

Action.restAll:
  en: Rest everyone
  de: Alle rasten lassen
  es: Descanso para todos
  fr: Repos pour tout le monde
  pt-BR: Descanso para todos

Card.LedBy:
  en: Led by {name}
  de: "Führung: {name}"
  es: "Líder: {name}"
  fr: "Guide : {name}"
  pt-BR: "Líder: {name}"

Card.Someone:
  en: someone who is gone
  de: jemand, der nicht mehr da ist
  es: alguien que ya no está
  fr: quelqu’un qui n’est plus là
  pt-BR: alguém que se foi

Share.waiting:
  en: With the party
  de: Bei der Gruppe
  es: Con el grupo
  fr: Avec le groupe
  pt-BR: Com o grupo

Share.ready:
  en: Can rest now
  de: Kann jetzt rasten
  es: Ya puede descansar
  fr: Peut se reposer
  pt-BR: Já pode descansar

Share.restedSince:
  en: Has rested since
  de: Hat inzwischen gerastet
  es: Ya ha descansado después
  fr: A pris un repos depuis
  pt-BR: Já descansou depois disso

Share.busy:
  en: Has a night of their own in progress
  de: Hat eine eigene Nacht begonnen
  es: Tiene su propia noche en curso
  fr: A déjà sa propre nuit en cours
  pt-BR: Tem sua própria noite em andamento

Share.unreadable:
  en: Their record cannot be read
  de: Die Daten sind nicht lesbar
  es: No se puede leer su registro
  fr: Son dossier est illisible
  pt-BR: Não é possível ler seu registro

Share.missed:
  en: No rest
  de: Keine Rast
  es: Sin descanso
  fr: Aucun repos
  pt-BR: Sem descanso

Refusal.NoOwnMember:
  en: You own no character in {name}.
  de: In der Gruppe „{name}“ gehört dir kein Charakter.
  es: No tienes ningún personaje en el grupo «{name}».
  fr: Aucun personnage du groupe « {name} » ne vous appartient.
  pt-BR: Você não tem nenhum personagem no grupo “{name}”.

Action.catchUp:
  en: Catch up
  de: Aufholen
  es: Ponerse al día
  fr: Rattraper
  pt-BR: Pôr-se em dia

Action.catchUpFor:
  en: Catch up for {coins}
  de: Aufholen für {coins}
  es: Ponerse al día por {coins}
  fr: Rattraper pour {coins}
  pt-BR: Pôr-se em dia por {coins}

Action.putBack:
  en: Put back
  de: Wieder aufnehmen
  es: Readmitir
  fr: Réintégrer
  pt-BR: Readmitir

Action.putBackLeader:
  en: Put back {name}
  de: "{name} wieder aufnehmen"
  es: Readmitir a {name}
  fr: Réintégrer {name}
  pt-BR: Readmitir {name}

Outcome.Ended.joined:
  en: Joined the party's request
  de: Der Anfrage der Gruppe angeschlossen
  es: Se unió a la petición del grupo
  fr: A rejoint la demande du groupe
  pt-BR: Juntou-se ao pedido do grupo

Gain.hitPoints:
  en: Hit points {amount}
  de: Trefferpunkte {amount}
  es: Puntos de golpe {amount}
  fr: Points de vie {amount}
  pt-BR: Pontos de vida {amount}

Gain.hitDice:
  en: Hit dice {amount}
  de: Trefferwürfel {amount}
  es: Dados de golpe {amount}
  fr: Dés de vie {amount}
  pt-BR: Dados de vida {amount}

Gain.slots:
  en: Spell slots {amount}
  de: Zauberplätze {amount}
  es: Espacios de conjuro {amount}
  fr: Emplacements de sort {amount}
  pt-BR: Espaços de magia {amount}

Gain.uses:
  en: Uses {amount}
  de: Anwendungen {amount}
  es: Usos {amount}
  fr: Utilisations {amount}
  pt-BR: Usos {amount}

Gain.exhaustion:
  en: Exhaustion {amount}
  de: Erschöpfung {amount}
  es: Agotamiento {amount}
  fr: Épuisement {amount}
  pt-BR: Exaustão {amount}

Party.Roster:
  en: Who comes along
  de: Wer mitkommt
  es: Quién viene
  fr: Qui vient
  pt-BR: Quem vai junto

Party.Leads:
  en: Leads the party
  de: Führt die Gruppe
  es: Guía al grupo
  fr: Guide le groupe
  pt-BR: Lidera o grupo

Party.Away:
  en: What the party did meanwhile
  de: Was die Gruppe inzwischen getan hat
  es: Lo que hizo el grupo mientras tanto
  fr: Ce que le groupe a fait entre-temps
  pt-BR: O que o grupo fez nesse meio-tempo

Party.MustMoveOn:
  en: Must travel on before camping
  de: Muss vor dem Lagern weiterziehen
  es: Debe seguir viajando antes de acampar
  fr: Doit reprendre la route avant de camper
  pt-BR: Precisa seguir viagem antes de acampar

Party.Waiting.one:
  en: "{count} rest to catch up on"
  de: "{count} Rast nachzuholen"
  es: "{count} descanso pendiente"
  fr: "{count} repos à rattraper"
  pt-BR: "{count} descanso pendente"

Party.Waiting.other:
  en: "{count} rests to catch up on"
  de: "{count} Rasten nachzuholen"
  es: "{count} descansos pendientes"
  fr: "{count} repos à rattraper"
  pt-BR: "{count} descansos pendentes"
