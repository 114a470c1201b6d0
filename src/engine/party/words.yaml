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
  en: "a deleted character"
  de: "ein gelöschter Charakter"
  es: "un personaje eliminado"
  fr: "un personnage supprimé"
  pt-BR: "um personagem excluído"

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
  en: "Has taken another rest since"
  de: "Hat seitdem anders gerastet"
  es: "Ha hecho otro descanso desde entonces"
  fr: "A pris un autre repos depuis"
  pt-BR: "Fez outro descanso desde então"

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
  en: "Offer the rest again"
  de: "Rast erneut anbieten"
  es: "Volver a ofrecer el descanso"
  fr: "Reproposer le repos"
  pt-BR: "Oferecer o descanso de novo"

Action.putBackLeader:
  en: "Offer {name} the rest again"
  de: "{name} die Rast erneut anbieten"
  es: "Volver a ofrecer el descanso a {name}"
  fr: "Reproposer le repos à {name}"
  pt-BR: "Oferecer o descanso de novo a {name}"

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

Action.skip:
  en: "Skip this rest"
  de: "Diese Rast auslassen"
  es: "Saltarse este descanso"
  fr: "Passer ce repos"
  pt-BR: "Pular este descanso"

Outcome.skipped:
  en: "Skipped this rest"
  de: "Hat diese Rast ausgelassen"
  es: "Se saltó este descanso"
  fr: "A passé ce repos"
  pt-BR: "Pulou este descanso"

Share.skipping:
  en: "Skips this rest"
  de: "Lässt diese Rast aus"
  es: "Se salta este descanso"
  fr: "Passe ce repos"
  pt-BR: "Pula este descanso"

Confirm.Skip:
  en: "{name} cannot take the party's last rest. {reason} Skip it?"
  de: "{name} kann die letzte Rast der Gruppe nicht nehmen. {reason} Auslassen?"
  es: "{name} no puede tomar el último descanso del grupo. {reason} ¿Saltárselo?"
  fr: "{name} ne peut pas prendre le dernier repos du groupe. {reason} Le passer ?"
  pt-BR: "{name} não pode fazer o último descanso do grupo. {reason} Pular?"

Confirm.CatchUp:
  en: "Catch up now? The days that you missed cannot raise exhaustion above 5."
  de: "Jetzt aufholen? Die verpassten Tage erhöhen die Erschöpfung höchstens auf 5."
  es: "¿Ponerse al día ahora? Los días de ausencia no suben el cansancio por encima de 5."
  fr: "Rattraper maintenant ? Les jours manqués ne portent pas l’épuisement au-delà de 5."
  pt-BR: "Pôr-se em dia agora? Os dias de ausência não elevam a exaustão acima de 5."

Confirm.EarlierRests.one:
  en: "{count} earlier rest"
  de: "{count} frühere Rast"
  es: "{count} descanso anterior"
  fr: "{count} repos précédent"
  pt-BR: "{count} descanso anterior"

Confirm.EarlierRests.other:
  en: "{count} earlier rests"
  de: "{count} frühere Rasten"
  es: "{count} descansos anteriores"
  fr: "{count} repos précédents"
  pt-BR: "{count} descansos anteriores"

Action.goOnWithout:
  en: "Go on without {name}"
  de: "Ohne {name} weitermachen"
  es: "Seguir sin {name}"
  fr: "Continuer sans {name}"
  pt-BR: "Seguir sem {name}"

Refusal.PartyBusy:
  en: "{name} is leading the party's rest or journey. Wait for it to end, or go on without {name} from its card."
  de: "{name} führt gerade die Rast oder Reise der Gruppe. Warte bis zum Ende, oder mach auf ihrer Karte ohne {name} weiter."
  es: "{name} dirige el descanso o el viaje del grupo. Espera a que termine, o sigue sin {name} desde su tarjeta."
  fr: "{name} mène le repos ou le voyage du groupe. Attendez la fin, ou continuez sans {name} depuis sa carte."
  pt-BR: "{name} está liderando o descanso ou a viagem do grupo. Espere terminar, ou siga sem {name} pelo cartão."

Refusal.NotInGroup:
  en: "{name} is not in a group with {leader}, and you do not own {name}."
  de: "{name} ist in keiner Gruppe mit {leader}, und {name} gehört dir nicht."
  es: "{name} no está en un grupo con {leader}, y {name} no te pertenece."
  fr: "{name} n'est dans aucun groupe avec {leader}, et {name} ne vous appartient pas."
  pt-BR: "{name} não está em um grupo com {leader}, e {name} não pertence a você."

Story.Joined:
  en: "Joined the party: {names}"
  de: "Zur Gruppe gestoßen: {names}"
  es: "Se unen al grupo: {names}"
  fr: "Ont rejoint le groupe : {names}"
  pt-BR: "Juntaram-se ao grupo: {names}"

Story.LaterWounds:
  en: "Damage taken after this rest stays: {count}"
  de: "Schaden nach dieser Rast bleibt: {count}"
  es: "El daño recibido tras este descanso se mantiene: {count}"
  fr: "Les dégâts subis après ce repos restent : {count}"
  pt-BR: "O dano sofrido após este descanso permanece: {count}"

Tag.Jumped:
  en: "Joined from somewhere else"
  de: "Von anderswo dazugestoßen"
  es: "Se unió desde otro lugar"
  fr: "A rejoint depuis un autre endroit"
  pt-BR: "Juntou-se vindo de outro lugar"

Outcome.Ended.undone:
  en: "Undone by a GM"
  de: "Von der SL rückgängig gemacht"
  es: "Deshecho por un DM"
  fr: "Annulé par un MJ"
  pt-BR: "Desfeito por um Mestre"

Undo.FreeRest:
  en: "the free long rest comes back"
  de: "die freie lange Rast kommt zurück"
  es: "se recupera el descanso largo gratuito"
  fr: "le repos long gratuit est rendu"
  pt-BR: "o descanso longo gratuito volta"

Provisions.Without.food.one:
  en: "{count} day without food"
  de: "{count} Tag ohne Essen"
  es: "{count} día sin comida"
  fr: "{count} jour sans nourriture"
  pt-BR: "{count} dia sem comida"

Provisions.Without.food.other:
  en: "{count} days without food"
  de: "{count} Tage ohne Essen"
  es: "{count} días sin comida"
  fr: "{count} jours sans nourriture"
  pt-BR: "{count} dias sem comida"

Provisions.Without.water.one:
  en: "{count} day without water"
  de: "{count} Tag ohne Wasser"
  es: "{count} día sin agua"
  fr: "{count} jour sans eau"
  pt-BR: "{count} dia sem água"

Provisions.Without.water.other:
  en: "{count} days without water"
  de: "{count} Tage ohne Wasser"
  es: "{count} días sin agua"
  fr: "{count} jours sans eau"
  pt-BR: "{count} dias sem água"

Provisions.ExhaustionAhead:
  en: "exhaustion {level}"
  de: "Erschöpfung {level}"
  es: "agotamiento {level}"
  fr: "épuisement {level}"
  pt-BR: "exaustão {level}"
