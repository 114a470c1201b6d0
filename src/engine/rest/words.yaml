Way.short:
  en: Short rest
  de: Kurze Rast
  es: Descanso corto
  fr: Repos court
  pt-BR: Descanso curto

Take.short:
  en: Short rest
  de: Kurze Rast
  es: Descanso corto
  fr: Repos court
  pt-BR: Descanso curto

Standing.ShortRests.one:
  en: "{count} short rest left"
  de: Noch {count} kurze Rast
  es: Queda {count} descanso corto
  fr: "{count} repos court restant"
  pt-BR: "Descansos curtos restantes: {count}"

Standing.ShortRests.other:
  en: "{count} short rests left"
  de: Noch {count} kurze Rasten
  es: Quedan {count} descansos cortos
  fr: "{count} repos courts restants"
  pt-BR: "Descansos curtos restantes: {count}"

Standing.ShortRestsTaken:
  en: Short rests taken
  de: Genutzte kurze Rasten
  es: Descansos cortos usados
  fr: Repos courts pris
  pt-BR: Descansos curtos feitos

Field.hitPoints:
  en: Hit points
  de: Trefferpunkte
  es: Puntos de golpe
  fr: Points de vie
  pt-BR: Pontos de vida

Field.hitDice:
  en: Hit dice
  de: Trefferwürfel
  es: Dados de golpe
  fr: Dés de vie
  pt-BR: Dados de vida

Field.slots:
  en: Spell slots
  de: Zauberplätze
  es: Espacios de conjuro
  fr: Emplacements de sort
  pt-BR: Espaços de magia

Field.exhaustion:
  en: Exhaustion
  de: Erschöpfung
  es: Cansancio
  fr: Épuisement
  pt-BR: Exaustão

Field.coins:
  en: Coins
  de: Münzen
  es: Monedas
  fr: Pièces
  pt-BR: Moedas

Field.resources:
  en: Resources
  de: Ressourcen
  es: Recursos
  fr: Ressources
  pt-BR: Recursos

Field.deletedItem:
  en: "A deleted item"
  de: "Ein gelöschter Gegenstand"
  es: "Un objeto eliminado"
  fr: "Un objet supprimé"
  pt-BR: "Um item excluído"

Field.shortRests:
  en: Short rests
  de: Kurze Rasten
  es: Descansos cortos
  fr: Repos courts
  pt-BR: Descansos curtos

Field.freeRestUsed:
  en: Free rest
  de: Freie Rast
  es: Descanso gratis
  fr: Repos gratuit
  pt-BR: Descanso grátis

Field.miles:
  en: Distance travelled
  de: Zurückgelegte Strecke
  es: Distancia recorrida
  fr: Distance parcourue
  pt-BR: Distância percorrida

Field.closedInns:
  en: Closed inns
  de: Gesperrte Gasthäuser
  es: Posadas cerradas
  fr: Auberges fermées
  pt-BR: Estalagens fechadas

Field.mustMoveOn:
  en: Last night's outcome
  de: Ausgang der letzten Nacht
  es: Resultado de la última noche
  fr: Issue de la dernière nuit
  pt-BR: Resultado da última noite

Action.rest.long:
  en: Take the long rest
  de: Lange Rast machen
  es: Hacer el descanso largo
  fr: Prendre le repos long
  pt-BR: Fazer o descanso longo

Action.rest.short:
  en: Take the short rest
  de: Kurze Rast machen
  es: Hacer el descanso corto
  fr: Prendre le repos court
  pt-BR: Fazer o descanso curto

Action.finish:
  en: Finish the rest
  de: Rast abschließen
  es: Terminar el descanso
  fr: Terminer le repos
  pt-BR: Concluir o descanso

Action.close:
  en: Leave it unfinished
  de: Rast abbrechen
  es: Dejar sin terminar
  fr: Laisser inachevé
  pt-BR: Deixar sem concluir

Action.undo:
  en: Undo
  de: Rückgängig
  es: Deshacer
  fr: Annuler
  pt-BR: Desfazer

Card.Subtitle.short:
  en: A pause to recover
  de: Eine Verschnaufpause
  es: Una pausa para reponerse
  fr: Une pause pour récupérer
  pt-BR: Uma pausa para se recuperar

Card.Subtitle.sheet:
  en: From the sheet
  de: Vom Charakterbogen
  es: Desde la hoja
  fr: Depuis la fiche
  pt-BR: Pela ficha

Card.AtLimit:
  en: "No short rests are left, so anything less than a long rest gives nothing."
  de: "Es sind keine kurzen Rasten übrig, daher bringt nur eine lange Rast etwas."
  es: "No quedan descansos cortos, así que solo un descanso largo sirve de algo."
  fr: "Il ne reste aucun repos court : seul un repos long apporte quelque chose."
  pt-BR: "Não restam descansos curtos, então só um descanso longo adianta."

Story.Forgo:
  en: "No short rests are left, so the night passes with no recovery"
  de: "Es sind keine kurzen Rasten übrig, daher vergeht die Nacht ohne Erholung"
  es: "No quedan descansos cortos, así que la noche pasa sin recuperación"
  fr: "Il ne reste aucun repos court : la nuit passe sans récupération"
  pt-BR: "Não restam descansos curtos, então a noite passa sem recuperação"

Outcome.long:
  en: Long rest
  de: Lange Rast
  es: Descanso largo
  fr: Repos long
  pt-BR: Descanso longo

Outcome.short:
  en: Short rest
  de: Kurze Rast
  es: Descanso corto
  fr: Repos court
  pt-BR: Descanso curto

Outcome.none:
  en: No rest
  de: Keine Rast
  es: Sin descanso
  fr: Aucun repos
  pt-BR: Sem descanso

Outcome.undone:
  en: Undone by a GM
  de: Von der SL rückgängig gemacht
  es: Deshecho por un DM
  fr: Annulé par un MJ
  pt-BR: Desfeito por um Mestre

Obstacle.shortRestLimit.one:
  en: "No short rests left: {count} is allowed between long rests."
  de: "Keine kurze Rast mehr übrig: Zwischen langen Rasten ist {count} erlaubt."
  es: "No quedan descansos cortos: se permite {count} entre descansos largos."
  fr: "Plus de repos court : {count} est autorisé entre deux repos longs."
  pt-BR: "Não restam descansos curtos: o limite é {count} entre descansos longos."

Obstacle.shortRestLimit.other:
  en: "No short rests left: {count} are allowed between long rests."
  de: "Keine kurze Rast mehr übrig: Zwischen langen Rasten sind {count} erlaubt."
  es: "No quedan descansos cortos: se permiten {count} entre descansos largos."
  fr: "Plus de repos court : {count} sont autorisés entre deux repos longs."
  pt-BR: "Não restam descansos curtos: o limite é {count} entre descansos longos."

Obstacle.unconscious:
  en: No long rest at 0 hit points.
  de: Keine lange Rast bei 0 Trefferpunkten.
  es: No hay descanso largo con 0 puntos de golpe.
  fr: Pas de repos long à 0 point de vie.
  pt-BR: Não há descanso longo com 0 pontos de vida.

Confirm.FightTitle:
  en: Still in combat
  de: Noch im Kampf
  es: Aún en combate
  fr: Toujours en combat
  pt-BR: Ainda em combate

Confirm.Fight:
  en: "{name} is still in a combat. Is the fight over?"
  de: "{name} kämpft noch. Ist der Kampf vorbei?"
  es: "{name} sigue en un combate. ¿Ha terminado la lucha?"
  fr: "{name} participe encore à un combat. Est-il terminé ?"
  pt-BR: "{name} ainda está em um combate. A luta acabou?"

Confirm.RevertTitle:
  en: Transformed
  de: Verwandelt
  es: Con otra forma
  fr: Sous une autre forme
  pt-BR: Em outra forma

Confirm.Revert:
  en: "{name} is transformed, and changing back would lose what the night restores. Change back now and rest?"
  de: "{name} ist verwandelt, und bei der Rückverwandlung ginge verloren, was die Nacht wiederherstellt. Jetzt zurückverwandeln und rasten?"
  es: "{name} tiene otra forma y, al dejarla, perdería lo recuperado durante la noche. ¿Volver ahora a la forma original y descansar?"
  fr: "{name} est sous une autre forme, et la quitter ferait perdre les bienfaits de la nuit. Reprendre sa forme d’origine maintenant et se reposer ?"
  pt-BR: "{name} está em outra forma e, ao deixá-la, perderia o que a noite recupera. Voltar agora à forma original e descansar?"

Confirm.UndoTitle:
  en: "Undo"
  de: "Rückgängig machen"
  es: "Deshacer"
  fr: "Annuler"
  pt-BR: "Desfazer"

Confirm.Undo:
  en: "Undo “{title}” for {name}? The world clock stays where it is."
  de: "„{title}“ für {name} rückgängig machen? Die Weltzeit bleibt, wie sie ist."
  es: "¿Deshacer «{title}» para {name}? El reloj del mundo no cambia."
  fr: "Annuler « {title} » pour {name} ? L'horloge du monde ne change pas."
  pt-BR: "Desfazer “{title}” para {name}? O relógio do mundo não muda."

Notice.PastLimit:
  en: This short rest takes {name} past the limit. It is recorded as a GM override.
  de: Mit dieser kurzen Rast überschreitet {name} die Grenze. Sie wird als Ausnahme der SL vermerkt.
  es: Con este descanso corto, {name} supera el límite. Se anota como excepción del DM.
  fr: Avec ce repos court, {name} dépasse la limite. Il est noté comme une dérogation du MJ.
  pt-BR: Com este descanso curto, {name} passa do limite. Ele é registrado como exceção do Mestre.

Notice.Undone:
  en: "“{title}” is undone for {name}. The world clock stays where it is."
  de: "„{title}“ ist für {name} rückgängig gemacht. Die Weltzeit bleibt, wie sie ist."
  es: "Se ha deshecho «{title}» para {name}. El reloj del mundo no cambia."
  fr: "« {title} » est annulé pour {name}. L'horloge du monde ne change pas."
  pt-BR: "“{title}” foi desfeito para {name}. O relógio do mundo não muda."

Refusal.RestTaken:
  en: "This rest has already been taken or ended, in another window or by someone else."
  de: "Diese Rast wurde schon gemacht oder beendet, in einem anderen Fenster oder von jemand anderem."
  es: "Este descanso ya se hizo o se terminó, en otra ventana o por otra persona."
  fr: "Ce repos a déjà été pris ou terminé, dans une autre fenêtre ou par quelqu’un d’autre."
  pt-BR: "Este descanso já foi feito ou encerrado, em outra janela ou por outra pessoa."

Refusal.HurtSince:
  en: "You took damage during this rest. Finish it, then take another to spend more hit dice."
  de: "Du hast während dieser Rast Schaden erlitten. Schließe sie ab und mach eine neue, um weitere Trefferwürfel zu nutzen."
  es: "Has sufrido daño durante este descanso. Termínalo y haz otro para gastar más dados de golpe."
  fr: "Vous avez subi des dégâts pendant ce repos. Terminez-le, puis prenez-en un autre pour dépenser d’autres dés de vie."
  pt-BR: "Você sofreu dano durante este descanso. Conclua-o e faça outro para gastar mais dados de vida."

Refusal.AskInCamp:
  en: This rest needs approval. Ask for it in Camp.
  de: Diese Rast muss genehmigt werden. Frag sie unter „Lager“ an.
  es: Este descanso necesita aprobación. Solicítalo en «Campamento».
  fr: Ce repos doit être approuvé. Demandez-le dans « Camp ».
  pt-BR: Este descanso precisa de aprovação. Peça em “Acampamento”.

Refusal.UndoFormGone:
  en: Nothing was undone, because the form in which {name} rested is gone.
  de: Nichts wurde rückgängig gemacht, denn die Gestalt, in der {name} gerastet hat, gibt es nicht mehr.
  es: No se deshizo nada porque la forma con la que {name} descansó ya no existe.
  fr: Rien n’a été annulé, car la forme sous laquelle {name} a pris ce repos n’existe plus.
  pt-BR: Nada foi desfeito porque a forma em que {name} descansou não existe mais.

Confirm.MaximumTitle:
  en: Changed hit point maximum
  de: Verändertes TP-Maximum
  es: Máximo de PG modificado
  fr: Maximum de PV modifié
  pt-BR: Máximo de PV alterado

Confirm.Maximum:
  en: "{name}'s hit point maximum is changed by {change}. Does this rest end that?"
  de: "{name}: Das Trefferpunktemaximum ist um {change} verändert. Endet das mit dieser Rast?"
  es: "{name} tiene el máximo de puntos de golpe modificado en {change}. ¿Termina con este descanso?"
  fr: "{name} : le maximum de points de vie est modifié de {change}. Ce repos y met-il fin ?"
  pt-BR: "{name} está com o máximo de pontos de vida alterado em {change}. Este descanso encerra isso?"

Confirm.MaximumEnds:
  en: It ends
  de: Es endet
  es: Termina
  fr: Il y met fin
  pt-BR: Encerra

Confirm.MaximumStays:
  en: Keep it
  de: Behalten
  es: Conservarlo
  fr: Le garder
  pt-BR: Manter

Notice.Finished:
  en: "{name}'s rest was cut off, and is now finished."
  de: "{name}: Die unterbrochene Rast ist jetzt abgeschlossen."
  es: El descanso de {name} quedó a medias y ya se ha completado.
  fr: "{name} : le repos interrompu est maintenant terminé."
  pt-BR: O descanso de {name} foi interrompido e agora está concluído.

Notice.StillResting:
  en: "{name} is still taking another rest."
  de: "{name} rastet gerade noch."
  es: "{name} aún está en otro descanso."
  fr: "{name} prend encore un autre repos."
  pt-BR: "{name} ainda está em outro descanso."

Obstacle.dead:
  en: The dead do not rest.
  de: Tote rasten nicht.
  es: Los muertos no descansan.
  fr: Les morts ne se reposent pas.
  pt-BR: Os mortos não descansam.

Field.spent:
  en: "{name} (spent)"
  de: "{name} (verbraucht)"
  es: "{name} (gastado)"
  fr: "{name} (dépensé)"
  pt-BR: "{name} (gasto)"

Field.deathSaves:
  en: Death saves
  de: Todesrettungswürfe
  es: Salvaciones contra muerte
  fr: Jets de sauvegarde contre la mort
  pt-BR: Salvaguardas contra morte

Refusal.FormEnded:
  en: "{name} has left that form, so no rest was taken. Rest from their own sheet."
  de: "{name} hat diese Gestalt verlassen, daher fand keine Rast statt. Raste über den eigenen Charakterbogen."
  es: "{name} ya dejó esa forma, así que no hubo descanso. Descansa desde su propia ficha."
  fr: "{name} a quitté cette forme, donc aucun repos n’a été pris. Lancez le repos depuis sa propre fiche."
  pt-BR: "{name} já deixou essa forma, então não houve descanso. Descanse pela ficha original."

Action.takeOver:
  en: "Take over"
  de: "Übernehmen"
  es: "Tomar el control"
  fr: "Prendre le relais"
  pt-BR: "Assumir"

Card.WaitingForBrowser:
  en: "Waiting for {user}'s browser"
  de: "Wartet auf den Browser von {user}"
  es: "Esperando al navegador de {user}"
  fr: "En attente du navigateur de {user}"
  pt-BR: "Aguardando o navegador de {user}"

Refusal.WaitingForBrowser:
  en: "{user}'s browser is running this rest. After a minute you can take it over in Camp."
  de: "Der Browser von {user} führt diese Rast aus. Nach einer Minute kannst du sie im Lager übernehmen."
  es: "El navegador de {user} está ejecutando este descanso. Pasado un minuto puedes tomar el control en el Campamento."
  fr: "Le navigateur de {user} exécute ce repos. Après une minute, vous pourrez prendre le relais dans le Camp."
  pt-BR: "O navegador de {user} está executando este descanso. Após um minuto, você pode assumi-lo no Acampamento."

Refusal.Reload:
  en: "The connection dropped and this page missed a change. Reload the page to go on with Make Camp."
  de: "Die Verbindung war unterbrochen, und diese Seite hat eine Änderung verpasst. Lade die Seite neu, um mit Make Camp weiterzumachen."
  es: "La conexión se cortó y esta página se perdió un cambio. Recarga la página para seguir con Make Camp."
  fr: "La connexion a été coupée et cette page a manqué un changement. Rechargez la page pour continuer avec Make Camp."
  pt-BR: "A conexão caiu e esta página perdeu uma alteração. Recarregue a página para continuar com o Make Camp."

Refusal.Disconnected:
  en: "There is no connection to the server. Try again in a moment."
  de: "Es besteht keine Verbindung zum Server. Versuche es gleich noch einmal."
  es: "No hay conexión con el servidor. Inténtalo de nuevo en un momento."
  fr: "Il n'y a pas de connexion au serveur. Réessayez dans un instant."
  pt-BR: "Não há conexão com o servidor. Tente de novo em instantes."

Refusal.StoresBusy:
  en: "Others are taking food from {name} right now. Try again."
  de: "Andere nehmen gerade Proviant von {name}. Versuche es noch einmal."
  es: "Otros están tomando comida de {name} ahora mismo. Inténtalo de nuevo."
  fr: "D'autres prennent des vivres de {name} en ce moment. Réessayez."
  pt-BR: "Outros estão pegando comida de {name} agora. Tente de novo."
