Column.Character:
  en: Character
  de: Charakter
  es: Personaje
  fr: Personnage
  pt-BR: Personagem

Column.Time:
  en: Time
  de: Zeit
  es: Fecha
  fr: Date
  pt-BR: Data

Column.Way:
  en: Way
  de: Art
  es: Tipo
  fr: Type
  pt-BR: Tipo

Column.Where:
  en: Where
  de: Ort
  es: Lugar
  fr: Lieu
  pt-BR: Local

Column.Rolls:
  en: Rolls
  de: Würfe
  es: Tiradas
  fr: Jets
  pt-BR: Rolagens

Column.Outcome:
  en: Outcome
  de: Ergebnis
  es: Resultado
  fr: Résultat
  pt-BR: Resultado

Column.Cost:
  en: Cost
  de: Kosten
  es: Coste
  fr: Coût
  pt-BR: Custo

Column.Approver:
  en: Decided by
  de: Entschieden von
  es: Decidido por
  fr: Décidé par
  pt-BR: Decidido por

Column.Notes:
  en: Notes
  de: Hinweise
  es: Notas
  fr: Notes
  pt-BR: Notas

Column.Quest:
  en: Quest
  de: Quest
  es: Misión
  fr: Quête
  pt-BR: Missão

Column.Open:
  en: In progress
  de: Im Gange
  es: En curso
  fr: En cours
  pt-BR: Em andamento

Ledger.Title:
  en: Camp ledger
  de: Lagerbuch
  es: Diario de campamento
  fr: Registre du camp
  pt-BR: Diário do acampamento

Ledger.Short:
  en: Ledger
  de: Lagerbuch
  es: Diario
  fr: Registre
  pt-BR: Diário

Ledger.Open:
  en: Open the ledger
  de: Lagerbuch öffnen
  es: Abrir el diario
  fr: Ouvrir le registre
  pt-BR: Abrir o diário

Ledger.Hint:
  en: "Each character's rests and history, and the requests that wait for you."
  de: "Rasten und Verlauf aller Charaktere, und die Anfragen, die auf dich warten."
  es: "Los descansos y el historial de cada personaje, y las solicitudes que te esperan."
  fr: "Les repos et l’historique de chaque personnage, et les demandes qui vous attendent."
  pt-BR: "Os descansos e o histórico de cada personagem, e os pedidos que esperam por você."

Ledger.Waiting:
  en: Waiting for you
  de: Wartet auf dich
  es: Solicitudes pendientes
  fr: Demandes en attente
  pt-BR: Aguardando você

Ledger.Unreviewed:
  en: Went ahead unreviewed
  de: Ungeprüft erfolgt
  es: Siguieron sin revisión
  fr: Sans vérification
  pt-BR: Seguiram sem revisão

Ledger.ReviewAll:
  en: Mark all as reviewed
  de: Alle als geprüft markieren
  es: Marcar todo como revisado
  fr: Tout marquer comme vérifié
  pt-BR: Marcar tudo como revisado

Ledger.TickAll:
  en: Select everyone
  de: Alle auswählen
  es: Seleccionar a todos
  fr: Tout sélectionner
  pt-BR: Selecionar todos

Ledger.Grant:
  en: Grant settlement
  de: Siedlung aufdecken
  es: Revelar poblado
  fr: Révéler la localité
  pt-BR: Revelar povoado

Ledger.Export:
  en: Export history
  de: Verlauf exportieren
  es: Exportar historial
  fr: Exporter l’historique
  pt-BR: Exportar histórico

Ledger.Reset:
  en: Reset record
  de: Daten zurücksetzen
  es: Restablecer registro
  fr: Réinitialiser le dossier
  pt-BR: Redefinir registro

Ledger.Restless:
  en: Must travel on before camping
  de: Muss vor dem Lagern weiterziehen
  es: Debe viajar antes de acampar
  fr: Doit reprendre la route avant de camper
  pt-BR: Precisa viajar antes de acampar

Ledger.ClosedInns:
  en: "Inn closed: {settlements}"
  de: "Gasthaus gesperrt: {settlements}"
  es: "Posada cerrada: {settlements}"
  fr: "Auberge fermée : {settlements}"
  pt-BR: "Estalagem fechada: {settlements}"

Ledger.Known:
  en: Knows {settlements}.
  de: "Bekannt: {settlements}."
  es: Conoce {settlements}.
  fr: Connaît {settlements}.
  pt-BR: Conhece {settlements}.

Ledger.Away.mile:
  en: Miles from the settlement
  de: Meilen bis zur Siedlung
  es: Millas desde el poblado
  fr: Miles depuis la localité
  pt-BR: Milhas desde o povoado

Ledger.Away.kilometer:
  en: Kilometres from the settlement
  de: Kilometer bis zur Siedlung
  es: Kilómetros desde el poblado
  fr: Kilomètres depuis la localité
  pt-BR: Quilômetros desde o povoado

Ledger.Unreadable.damaged:
  en: The record is damaged at “{field}”.
  de: Die Daten sind bei „{field}“ beschädigt.
  es: El registro está dañado en «{field}».
  fr: Le dossier est endommagé au champ « {field} ».
  pt-BR: O registro está danificado em “{field}”.

Ledger.Unreadable.newer:
  en: A newer Make Camp wrote this record.
  de: Diese Daten stammen aus einer neueren Version von Make Camp.
  es: Este registro es de una versión más reciente de Make Camp.
  fr: Ce dossier vient d’une version plus récente de Make Camp.
  pt-BR: Este registro é de uma versão mais recente do Make Camp.

Ledger.FreeRestUnused:
  en: Free rest unused
  de: Freie Rast ungenutzt
  es: Descanso gratis sin usar
  fr: Repos gratuit non utilisé
  pt-BR: Descanso grátis não usado

Confirm.ResetTitle:
  en: Reset the record
  de: Daten zurücksetzen
  es: Restablecer el registro
  fr: Réinitialiser le dossier
  pt-BR: Redefinir o registro

Confirm.Reset:
  en: Erase {name}'s rest counts, quest, settlements and history? This cannot be undone.
  de: "{name}: Rastzähler, Quest, Siedlungen und Verlauf löschen? Das lässt sich nicht rückgängig machen."
  es: "{name}: ¿borrar sus contadores de descanso, su misión, sus poblados y su historial? No se puede deshacer."
  fr: "{name} : effacer ses compteurs de repos, sa quête, ses localités et son historique ? C’est irréversible."
  pt-BR: "{name}: apagar os contadores de descanso, a missão, os povoados e o histórico? Isso não pode ser desfeito."

Refusal.NotACount:
  en: Enter a whole number, 0 or more.
  de: Gib eine ganze Zahl ab 0 ein.
  es: Introduce un número entero, 0 o más.
  fr: Saisissez un nombre entier, 0 ou plus.
  pt-BR: Informe um número inteiro, 0 ou mais.

Refusal.NobodyTicked:
  en: Select at least one character first.
  de: Wähle zuerst mindestens einen Charakter aus.
  es: Primero selecciona al menos un personaje.
  fr: Sélectionnez d’abord au moins un personnage.
  pt-BR: Primeiro selecione ao menos um personagem.

Column.Player:
  en: Player
  de: Spieler
  es: Jugador
  fr: Joueur
  pt-BR: Jogador

Column.LastPlayed:
  en: Last played
  de: Zuletzt gespielt
  es: Última partida
  fr: Dernière partie
  pt-BR: Última vez

Column.Day:
  en: Day of the quest
  de: Tag der Quest
  es: Día de la misión
  fr: Jour de la quête
  pt-BR: Dia da missão

Ledger.Tab.attention:
  en: Needs you
  de: Braucht dich
  es: Te necesita
  fr: À traiter
  pt-BR: Precisa de você

Ledger.Tab.characters:
  en: Characters
  de: Charaktere
  es: Personajes
  fr: Personnages
  pt-BR: Personagens

Ledger.Tab.history:
  en: History
  de: Verlauf
  es: Historial
  fr: Historique
  pt-BR: Histórico

Ledger.Search:
  en: Search
  de: Suchen
  es: Buscar
  fr: Rechercher
  pt-BR: Buscar

Ledger.Filter.player:
  en: By player
  de: Nach Spieler
  es: Por jugador
  fr: Par joueur
  pt-BR: Por jogador

Ledger.Filter.quest:
  en: By quest
  de: Nach Quest
  es: Por misión
  fr: Par quête
  pt-BR: Por missão

Ledger.Filter.settlement:
  en: By settlement
  de: Nach Siedlung
  es: Por poblado
  fr: Par localité
  pt-BR: Por povoado

Ledger.All:
  en: All
  de: Alle
  es: Todos
  fr: Tous
  pt-BR: Todos

Ledger.NoMatch:
  en: No character matches.
  de: Kein Charakter passt.
  es: Ningún personaje coincide.
  fr: Aucun personnage ne correspond.
  pt-BR: Nenhum personagem corresponde.

Ledger.Nothing:
  en: Nothing needs you. All is quiet.
  de: Nichts braucht dich. Alles ist ruhig.
  es: Nada te necesita. Todo está tranquilo.
  fr: Rien à traiter. Tout est calme.
  pt-BR: Nada precisa de você. Tudo tranquilo.

Ledger.Unusual:
  en: Worth a look
  de: Einen Blick wert
  es: Merece un vistazo
  fr: Mérite un coup d’œil
  pt-BR: Merece uma olhada

Ledger.Quiet:
  en: Nothing unusual
  de: Nichts Ungewöhnliches
  es: Nada fuera de lo común
  fr: Rien d’inhabituel
  pt-BR: Nada de incomum

Ledger.Times:
  en: "{count} × {title}"
  de: "{count} × {title}"
  es: "{count} × {title}"
  fr: "{count} × {title}"
  pt-BR: "{count} × {title}"

Ledger.Since:
  en: since {date}
  de: seit {date}
  es: desde el {date}
  fr: depuis le {date}
  pt-BR: desde {date}

Ledger.More:
  en: Show more
  de: Mehr zeigen
  es: Mostrar más
  fr: Afficher plus
  pt-BR: Mostrar mais

Ledger.Selected:
  en: "{count} of {total} selected"
  de: "{count} von {total} ausgewählt"
  es: "{count} de {total} seleccionados"
  fr: "{count} sur {total} sélectionnés"
  pt-BR: "{count} de {total} selecionados"

Ledger.Progress:
  en: "{done} of {total} characters"
  de: "{done} von {total} Charakteren"
  es: "{done} de {total} personajes"
  fr: "{done} personnages sur {total}"
  pt-BR: "{done} de {total} personagens"

Ledger.IAmAway:
  en: I am away
  de: Ich bin abwesend
  es: Estoy ausente
  fr: Je ne suis pas là
  pt-BR: Estou ausente

Ledger.StillAway:
  en: Make Camp has you marked as away, so players do not wait for you.
  de: Du bist in Make Camp als abwesend markiert, daher wartet niemand auf dich.
  es: Make Camp te tiene como ausente, así que los jugadores no te esperan.
  fr: "Make Camp indique que vous n’êtes pas là : les joueurs ne vous attendent pas."
  pt-BR: O Make Camp marca você como ausente, então os jogadores não esperam por você.

Ledger.Backlog.one:
  en: "{count} entry in the camp ledger needs you."
  de: "{count} Eintrag im Lagerbuch braucht dich."
  es: "{count} entrada del diario de campamento te necesita."
  fr: "{count} entrée du registre du camp vous attend."
  pt-BR: "{count} entrada do diário do acampamento precisa de você."

Ledger.Backlog.other:
  en: "{count} entries in the camp ledger need you."
  de: "{count} Einträge im Lagerbuch brauchen dich."
  es: "{count} entradas del diario de campamento te necesitan."
  fr: "{count} entrées du registre du camp vous attendent."
  pt-BR: "{count} entradas do diário do acampamento precisam de você."

Ledger.Lost.one:
  en: "The history was full, so {count} old entry was removed."
  de: "Der Verlauf war voll, daher wurde {count} alter Eintrag entfernt."
  es: "El historial estaba lleno, así que se eliminó {count} entrada antigua."
  fr: "L’historique était plein : {count} ancienne entrée a été supprimée."
  pt-BR: "O histórico estava cheio, então {count} entrada antiga foi removida."

Ledger.Lost.other:
  en: "The history was full, so {count} old entries were removed."
  de: "Der Verlauf war voll, daher wurden {count} alte Einträge entfernt."
  es: "El historial estaba lleno, así que se eliminaron {count} entradas antiguas."
  fr: "L’historique était plein : {count} anciennes entrées ont été supprimées."
  pt-BR: "O histórico estava cheio, então {count} entradas antigas foram removidas."

Ledger.MoreFailed.one:
  en: "{count} more character could not be changed."
  de: "{count} weiterer Charakter konnte nicht geändert werden."
  es: "No se pudo cambiar {count} personaje más."
  fr: "{count} autre personnage n’a pas pu être modifié."
  pt-BR: "Não foi possível alterar mais {count} personagem."

Ledger.MoreFailed.other:
  en: "{count} more characters could not be changed."
  de: "{count} weitere Charaktere konnten nicht geändert werden."
  es: "No se pudieron cambiar {count} personajes más."
  fr: "{count} autres personnages n’ont pas pu être modifiés."
  pt-BR: "Não foi possível alterar mais {count} personagens."

Ledger.Hidden:
  en: "{count} hidden by the search"
  de: "{count} durch die Suche ausgeblendet"
  es: "{count} sin mostrar por la búsqueda"
  fr: "{count} hors de la recherche"
  pt-BR: "{count} fora da busca"
