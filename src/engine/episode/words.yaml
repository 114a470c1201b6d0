Approval.needless:
  en: No approval needed.
  de: Keine Genehmigung nötig.
  es: No hace falta aprobación.
  fr: Aucune approbation requise.
  pt-BR: Não precisa de aprovação.

Approval.waiting:
  en: "A GM approves long rests."
  de: "Die SL genehmigt lange Rasten."
  es: "Un DM aprueba los descansos largos."
  fr: "Un MJ approuve les repos longs."
  pt-BR: "Um Mestre aprova os descansos longos."

Approval.unreviewed:
  en: "No GM online: no approval needed."
  de: "Keine SL online: keine Genehmigung nötig."
  es: "Sin DM en línea: no hace falta aprobación."
  fr: "Aucun MJ en ligne : pas besoin d’approbation."
  pt-BR: "Sem Mestre online: não precisa de aprovação."

Field.override:
  en: Override the limits
  de: Grenzen aufheben
  es: Ignorar los límites
  fr: Ignorer les limites
  pt-BR: Ignorar os limites

Action.approve:
  en: Approve
  de: Genehmigen
  es: Aprobar
  fr: Approuver
  pt-BR: Aprovar

Action.deny:
  en: Deny
  de: Ablehnen
  es: Denegar
  fr: Refuser
  pt-BR: Negar

Action.goAhead:
  en: Go ahead without a GM
  de: Ohne SL fortfahren
  es: Seguir sin DM
  fr: Continuer sans MJ
  pt-BR: Seguir sem Mestre

Action.withdraw:
  en: Withdraw
  de: Zurückziehen
  es: Cancelar
  fr: Retirer la demande
  pt-BR: Cancelar

Action.review:
  en: Mark as reviewed
  de: Als geprüft markieren
  es: Marcar como revisado
  fr: Marquer comme vérifié
  pt-BR: Marcar como revisado

Action.clock:
  en: "Advance the clock to {time}, day {day}"
  de: "Uhr vorstellen auf {time}, Tag {day}"
  es: "Adelantar el reloj a las {time}, día {day}"
  fr: "Avancer l’horloge à {time}, jour {day}"
  pt-BR: "Avançar o relógio para {time}, dia {day}"

Story.Approved:
  en: Approved by {gm}
  de: Genehmigt von {gm}
  es: Aprobado por {gm}
  fr: Approuvé par {gm}
  pt-BR: Aprovado por {gm}

Story.WentAhead:
  en: Went ahead without a GM
  de: Ohne SL fortgefahren
  es: Siguió sin DM
  fr: A continué sans MJ
  pt-BR: Seguiu sem Mestre

Story.Hidden:
  en: Rolled in private
  de: Verdeckt gewürfelt
  es: Tirada privada
  fr: Jet privé
  pt-BR: Rolagem privada

Outcome.withdrawn:
  en: Withdrawn
  de: Zurückgezogen
  es: Cancelado
  fr: Demande retirée
  pt-BR: Cancelado

Outcome.denied:
  en: Denied by {gm}
  de: Abgelehnt von {gm}
  es: Denegado por {gm}
  fr: Refusé par {gm}
  pt-BR: Negado por {gm}

Tag.Unreviewed:
  en: Unreviewed
  de: Ungeprüft
  es: Sin revisar
  fr: Non vérifié
  pt-BR: Sem revisão

Tag.Reviewed:
  en: Reviewed by {gm}
  de: Geprüft von {gm}
  es: Revisado por {gm}
  fr: Vérifié par {gm}
  pt-BR: Revisado por {gm}

Tag.Override:
  en: GM override
  de: Ausnahme der SL
  es: Excepción del DM
  fr: Dérogation du MJ
  pt-BR: Exceção do Mestre

Tag.ClockMoved:
  en: Clock advanced
  de: Uhr vorgestellt
  es: Reloj adelantado
  fr: Horloge avancée
  pt-BR: Relógio avançado

Settings.Approval.Name:
  en: Approval
  de: Genehmigung
  es: Aprobación
  fr: Approbation
  pt-BR: Aprovação

Settings.Approval.Hint:
  en: When a player's long rest, end of a quest or arrival at a settlement waits for a GM.
  de: Wann eine lange Rast, das Ende einer Quest oder die Ankunft in einer Siedlung auf die SL warten muss.
  es: Cuándo debe esperar a un DM el descanso largo, el fin de misión o la llegada a un poblado de un jugador.
  fr: Quand le repos long, la fin de quête ou l’arrivée dans une localité d’un joueur doit attendre un MJ.
  pt-BR: Quando o descanso longo, o fim de missão ou a chegada de um jogador a um povoado aguarda um Mestre.

Policy.whenOnline:
  en: When a GM is online
  de: Wenn eine SL online ist
  es: Cuando hay un DM en línea
  fr: Quand un MJ est en ligne
  pt-BR: Quando há um Mestre online

Policy.always:
  en: Always
  de: Immer
  es: Siempre
  fr: Toujours
  pt-BR: Sempre

Policy.never:
  en: Never
  de: Nie
  es: Nunca
  fr: Jamais
  pt-BR: Nunca

Refusal.Obstacle:
  en: "{name}: {reason}"
  de: "{name}: {reason}"
  es: "{name}: {reason}"
  fr: "{name} : {reason}"
  pt-BR: "{name}: {reason}"

Refusal.NightOpen:
  en: "{name} already has a rest or a journey in progress. Click Camp to finish it or give it up."
  de: "Für {name} läuft schon eine Rast oder eine Reise. Du kannst sie unter „Lager“ abschließen oder aufgeben."
  es: "{name} ya tiene un descanso o un viaje en curso. Haz clic en «Campamento» para terminarlo o abandonarlo."
  fr: "{name} a déjà un repos ou un voyage en cours. Cliquez sur « Camp » pour le terminer ou y renoncer."
  pt-BR: "{name} já tem um descanso ou uma viagem em andamento. Clique em “Acampamento” para concluir ou desistir."

Refusal.NameTooLong:
  en: A name can have at most {limit} characters.
  de: Ein Name darf höchstens {limit} Zeichen haben.
  es: Un nombre puede tener {limit} caracteres como máximo.
  fr: Un nom ne peut pas dépasser {limit} caractères.
  pt-BR: Um nome pode ter no máximo {limit} caracteres.

Way.correction:
  en: Correction
  de: Korrektur
  es: Corrección
  fr: Correction
  pt-BR: Correção

Outcome.corrected:
  en: Corrected by {gm}
  de: Korrigiert von {gm}
  es: Corregido por {gm}
  fr: Corrigé par {gm}
  pt-BR: Corrigido por {gm}

Outcome.Ended.otherRest:
  en: Ended by a rest from the sheet
  de: Durch eine Rast vom Bogen beendet
  es: Terminó por un descanso desde la hoja
  fr: Terminé par un repos depuis la fiche
  pt-BR: Encerrado por um descanso pela ficha

Outcome.Ended.wentOn:
  en: "Left unfinished"
  de: "Nicht zu Ende gespielt"
  es: "Sin terminar"
  fr: "Laissé inachevé"
  pt-BR: "Não concluído"

Outcome.Ended.cleared:
  en: Cleared by a GM
  de: Von der SL aufgehoben
  es: Anulado por un DM
  fr: Annulé par un MJ
  pt-BR: Anulado por um Mestre

Tag.Conflict:
  en: Conflict
  de: Konflikt
  es: Conflicto
  fr: Conflit
  pt-BR: Conflito

Conflict.denial:
  en: "{gm} denied this, but the denial did not arrive in time."
  de: "{gm} hat dies abgelehnt, doch die Ablehnung kam nicht rechtzeitig an."
  es: "{gm} lo denegó, pero la negativa no llegó a tiempo."
  fr: "{gm} l’a refusé, mais le refus n’est pas arrivé à temps."
  pt-BR: "{gm} negou, mas a recusa não chegou a tempo."

Conflict.outOfOrder:
  en: "Two people acted at the same moment, and one action came too late."
  de: "Zwei Personen haben gleichzeitig gehandelt, und eine Aktion kam zu spät."
  es: "Dos personas actuaron a la vez, y una de las acciones llegó tarde."
  fr: "Deux personnes ont agi en même temps, et l’une des actions est arrivée trop tard."
  pt-BR: "Duas pessoas agiram ao mesmo tempo, e uma das ações chegou tarde demais."

Conflict.overwrite:
  en: "A rest that was not counted still changed the sheet. Check these values: {values}."
  de: "Eine nicht gezählte Rast hat den Bogen trotzdem verändert. Prüfe diese Werte: {values}."
  es: "Un descanso que no se contó cambió la ficha de todos modos. Revisa estos valores: {values}."
  fr: "Un repos non comptabilisé a tout de même modifié la fiche. Vérifiez ces valeurs : {values}."
  pt-BR: "Um descanso não contado alterou a ficha mesmo assim. Confira estes valores: {values}."

Confirm.GoOnTitle:
  en: "Give up what is unfinished?"
  de: "Unerledigtes aufgeben?"
  es: "¿Renunciar a lo pendiente?"
  fr: "Renoncer à ce qui est en cours ?"
  pt-BR: "Desistir do que está pendente?"

Confirm.GoOn:
  en: "{name} has not finished: {rests}. If you do something else now, that is lost. Go on anyway?"
  de: "Für {name} ist noch offen: {rests}. Wenn du jetzt etwas anderes tust, verfällt das. Trotzdem fortfahren?"
  es: "{name} tiene pendiente: {rests}. Si haces otra cosa ahora, se pierde. ¿Seguir de todos modos?"
  fr: "{name} n’a pas terminé : {rests}. Si vous faites autre chose maintenant, ce sera perdu. Continuer quand même ?"
  pt-BR: "{name} ainda não concluiu: {rests}. Se você fizer outra coisa agora, isso se perde. Continuar mesmo assim?"

Confirm.Stake:
  en: "{title} ({where}; {stake})"
  de: "{title} ({where}; {stake})"
  es: "{title} ({where}; {stake})"
  fr: "{title} ({where} ; {stake})"
  pt-BR: "{title} ({where}; {stake})"

Confirm.InProgress:
  en: not over yet
  de: noch nicht vorbei
  es: aún sin terminar
  fr: pas encore terminé
  pt-BR: ainda não terminou

Tag.Late:
  en: Caught up late
  de: Spät nachgeholt
  es: Puesto al día tarde
  fr: Rattrapé tard
  pt-BR: Posto em dia tarde

Field.reason:
  en: Reason, if you deny
  de: Grund, falls du ablehnst
  es: Motivo, si lo deniegas
  fr: Motif, en cas de refus
  pt-BR: Motivo, se negar

Story.Reason:
  en: "{gm} says"
  de: "{gm} sagt"
  es: "{gm} dice"
  fr: "{gm} dit"
  pt-BR: "{gm} diz"

Refusal.ReasonTooLong:
  en: A reason can have at most {limit} characters.
  de: Ein Grund darf höchstens {limit} Zeichen haben.
  es: Un motivo puede tener como máximo {limit} caracteres.
  fr: Un motif peut compter au plus {limit} caractères.
  pt-BR: Um motivo pode ter no máximo {limit} caracteres.

Confirm.PastLimitTitle:
  en: Past the limit
  de: Über dem Limit
  es: Por encima del límite
  fr: Au-delà de la limite
  pt-BR: Acima do limite

Confirm.PastLimit:
  en: The limit of short rests is {limit}. Set {name}'s count to {count} all the same?
  de: Das Limit für kurze Rasten ist {limit}. Den Zähler von {name} trotzdem auf {count} setzen?
  es: El límite de descansos cortos es {limit}. ¿Poner de todos modos la cuenta de {name} en {count}?
  fr: La limite de repos courts est de {limit}. Mettre quand même le compte de {name} à {count} ?
  pt-BR: O limite de descansos curtos é {limit}. Definir mesmo assim a contagem de {name} como {count}?

Action.bareClock:
  en: "Only {length}"
  de: "Nur {length}"
  es: "Solo {length}"
  fr: "Seulement {length}"
  pt-BR: "Apenas {length}"

Settings.Clock.Name:
  en: "Move the clock automatically"
  de: "Uhr automatisch vorstellen"
  es: "Adelantar el reloj automáticamente"
  fr: "Avancer l’horloge automatiquement"
  pt-BR: "Avançar o relógio automaticamente"

Settings.Clock.Hint:
  en: "The active GM's browser advances the clock after each rest or leg that this GM runs or approves."
  de: "Der Browser der aktiven SL stellt die Uhr nach jeder Rast oder Etappe vor, die sie leitet oder genehmigt."
  es: "El navegador del DM activo adelanta el reloj tras cada descanso o etapa que dirige o aprueba."
  fr: "Le navigateur du MJ actif avance l’horloge après chaque repos ou étape qu’il mène ou approuve."
  pt-BR: "O navegador do mestre ativo avança o relógio após cada descanso ou trecho que ele conduz ou aprova."
